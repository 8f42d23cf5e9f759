/* A stand-in for ProcessPrng, which Rust uses for random numbers. Windows 10 has it, but Wine 8
   doesn't. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
