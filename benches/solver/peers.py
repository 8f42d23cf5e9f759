"""Runs the benchmark's peers. Reads one job per line of input and prints one answer per line."""

import hashlib
import os
import subprocess
import sys
import time

COVERED = 10


def toollib():
    try:
        import ms_toollib
    except ImportError:
        sys.exit("ms_toollib is missing: pip install ms_toollib==1.5.20")
    return ms_toollib


def odds(passes, mines, *rows):
    """Prints the best time in seconds and each cell's odds, or an empty line on failure."""
    board = [[COVERED if tile == "*" else int(tile) for tile in row] for row in rows]
    solve, times = toollib().cal_probability_onboard, []
    for _ in range(int(passes)):
        began = time.perf_counter()
        try:
            chances, _ = solve(board, int(mines))
        except RuntimeError:
            return print()
        times.append(time.perf_counter() - began)
    print(min(times), *(chance for row in chances for chance in row))


def clicks(*rows):
    """Prints the CPU time and result of the best of 100 random ZiNis, then ZiNi and Human ZiNi."""
    board, peer = [[-1 if cell == "X" else int(cell) for cell in row] for row in rows], toollib()
    began = time.process_time()
    best = peer.cal_rzini(board, 100)
    print(time.process_time() - began, best, peer.cal_zini(board), peer.cal_hzini(board))


def adjust(*numbers):
    """Deals a board and prints the time, whether it succeeded, the start cell and the mines."""
    rows, cols, mines, row, col = map(int, numbers)
    deal = toollib().laymine_solvable_adjust
    began = time.perf_counter()
    board, solvable = deal(rows, cols, mines, row, col)
    seconds = time.perf_counter() - began
    print(seconds, int(solvable), row, col, "".join("01"[cell < 0] for line in board for cell in line))


def unmask(data):
    """Decodes an sgt-mines board. Each half is XORed with a SHA-1 stream keyed by the other."""

    def toggle(half, key):
        blocks = range(len(half) // 20 + 1)
        stream = b"".join(hashlib.sha1(key + str(block).encode()).digest() for block in blocks)
        return bytes(byte ^ mask for byte, mask in zip(half, stream))

    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = toggle(second, first)
    return toggle(first, second) + second


def sgt_mines(*arguments):
    path = os.environ.get("PATH", "") + os.pathsep + "/usr/games"
    try:
        return subprocess.check_output(["sgt-mines", *arguments], env={"PATH": path}, text=True).strip()
    except FileNotFoundError:
        sys.exit("sgt-mines is missing: apt install sgt-puzzles")


def sgt(rows, cols, mines, seed):
    """Like `adjust`, but sgt-mines picks the start and times itself.

    The number of cells must be a multiple of 8.
    """
    game = f"{cols}x{rows}n{mines}#{seed}"
    col, row, board = sgt_mines("--generate", "1", game).split(":")[1].split(",")
    cells = "".join(f"{byte:08b}" for byte in unmask(bytes.fromhex(board[1:])))
    print(sgt_mines("--generate", "1", "--time-generation", game).split()[-1], 1, row, col, cells)


def sgt_seconds(rows, cols, mines, boards):
    """Prints the mean generation time that sgt-mines reports."""
    lines = sgt_mines("--generate", boards, "--time-generation", f"{cols}x{rows}n{mines}#1").splitlines()
    print(sum(float(line.split()[-1]) for line in lines) / len(lines))


for line in sys.stdin.readlines():
    job, *arguments = line.split()
    {"odds": odds, "clicks": clicks, "adjust": adjust, "sgt": sgt, "sgt-seconds": sgt_seconds}[job](*arguments)
