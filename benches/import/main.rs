//! Measures the CPU time of an import compared with `ms_toollib`, and the disk space it uses
//! compared with the original recordings.
//!
//! If a folder is given as an argument, this writes the recordings there and measures nothing.

mod games;
mod writers;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use jiff::{SignedDuration, Timestamp};
use minesweeper::board::BoardSpec;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const GAMES: u64 = 10_000;
const LEVELS: [(&str, [u64; 3]); 3] =
    [("beginner", [8, 8, 10]), ("intermediate", [16, 16, 40]), ("expert", [16, 30, 99])];
/// Each simulated player's name, their slowness in their latest games, and whether they use flags.
const PLAYERS: [(&str, f64, bool); 4] = [
    ("Mara Lind", 1.0, true),
    ("mara_nf", 1.1, false),
    ("Jonas", 2.2, true),
    ("Wen Qi", 0.6, true),
];
const FIRST_SECOND: i64 = 1_400_000_000;
const YEARS: SignedDuration = SignedDuration::from_hours(12 * 365 * 24);

/// Writes the simulated recordings to `folder/FORMAT/LEVEL/`.
fn write_recordings(folder: &Path) -> Result<(), Box<dyn Error>> {
    for number in 0..GAMES {
        let chance = &mut Xoshiro256PlusPlus::seed_from_u64(number);
        let (extension, write) = writers::FORMATS[number as usize % writers::FORMATS.len()];
        let (name, [rows, cols, mines]) = LEVELS[number as usize % LEVELS.len()];
        let (player, slowness, flags) =
            PLAYERS[[0, 0, 0, 0, 0, 1, 1, 2, 2, 3][chance.random_range(0..10)]];
        // The players get faster over the years, and have good and bad days.
        let age = number as f64 / GAMES as f64;
        let slowness = slowness * (1.0 + 3.0 * (1.0 - age).powi(2)) * chance.random_range(0.8..1.3);
        let game = games::play(BoardSpec::new(rows, cols, mines)?, slowness, flags, chance);
        let start = Timestamp::from_second(FIRST_SECOND + YEARS.mul_f64(age).as_secs())?;
        let file = writers::File { game: &game, player, start, level: (number % 3) as u8 };
        let folder = folder.join(extension).join(name);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("{number:05}.{extension}")), write(&file))?;
    }
    Ok(())
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    if let Some(folder) = std::env::args().skip(1).find(|word| !word.starts_with('-')) {
        return write_recordings(&PathBuf::from(folder)).map(|()| ExitCode::SUCCESS);
    }
    let folder = tempfile::TempDir::new()?;
    write_recordings(folder.path())?;
    let measured = Command::new("python3")
        .args(["-c", include_str!("measure.py"), env!("CARGO_BIN_EXE_minesweeper-cli")])
        .arg(folder.path())
        .status()?;
    Ok(if measured.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
