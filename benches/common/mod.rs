//! Generates a synthetic history that resembles years of games by a speed player.

use jiff::Timestamp;
use minesweeper::board::Level;
use minesweeper::game::Mode;
use minesweeper::replay::{Clicks, GameStats};
use minesweeper::store::{
    Batch, DataDir, GameId, Leaderboard, Name, Origin, Played, Profile, Score, Table,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

/// Creates a data directory with `count` results across every level and two modes, and their
/// scores.
pub fn with_results(count: i64) -> TempDir {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let result = |index: i64| {
        let spec = Level::ALL[chance.random_range(0..3)].spec();
        let bbbv = spec.mines() + chance.random_range(0..spec.mines() * 3 / 2);
        let (won, is_own) = (chance.random_bool(0.4), index > count / 2);
        let solved = if won { bbbv } else { chance.random_range(1..bbbv) };
        let clicks = solved + chance.random_range(0..bbbv);
        Played {
            game: GameId::random(),
            table: Table { spec, mode: [Mode::Classic, Mode::Fair][chance.random_range(0..2)] },
            won,
            ranked: true,
            date: Timestamp::from_second(1_500_000_000 + 1000 * index).expect("a date"),
            player: Name::new("Ada").expect("a name"),
            stats: GameStats {
                time_ms: u64::from(solved) * chance.random_range(250..900),
                bbbv,
                bbbv_solved: solved,
                clicks: Clicks { left: clicks, right: 0, double: 0 },
                effective: Some(solved),
                no_flags: chance.random_bool(0.3),
                ..GameStats::default()
            },
            loss: None,
            daily: false,
            competition: is_own && chance.random_bool(0.5),
            origin: if is_own { Origin::Own } else { Origin::Imported(Batch(1)) },
        }
    };
    let (dir, results) =
        (TempDir::new().expect("a directory"), Vec::from_iter((0..count).map(result)));
    let lines = results.iter().map(|played| ron::to_string(played).expect("RON") + "\n");
    let history = "(version:2)\n".to_owned() + &String::from_iter(lines);
    std::fs::write(dir.path().join("history.log"), history).expect("a writable directory");
    Profile::open(DataDir::new(Some(dir.path())))
        .change(move |all: &mut Leaderboard| all.add(results.iter().filter_map(Score::of)));
    dir
}
