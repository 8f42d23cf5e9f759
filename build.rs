//! Embeds the icon and version information in the Windows executables.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    // The translation macros read these files, and Cargo can't track that by itself.
    println!("cargo::rerun-if-changed=assets/i18n");
    // A build script runs on the host, so `cfg!(windows)` would be wrong when cross-compiling.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // The version comes from Cargo.toml.
        winresource::WindowsResource::new()
            .set_icon("assets/icon.ico")
            .set("ProductName", "Minesweeper")
            .set("FileDescription", "Minesweeper")
            .compile()?;
    }
    Ok(())
}
