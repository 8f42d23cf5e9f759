//! Generates a synthetic history that resembles years of games by a speed player.

use jiff::Timestamp;
use minesweeper::board::Level;
use minesweeper::formats::ron_lines;
use minesweeper::game::Mode;
use minesweeper::replay::{Clicks, GameStats};
use minesweeper::stats::{Category, GameId, GameResult, Leaderboard, Name, Origin, Score};
use minesweeper::store::DataDir;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

/// Creates a release 2 data directory with `count` results across every level and two modes, and
/// their scores.
pub fn as_release_2(count: i64) -> TempDir {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let result = |index: i64| {
        let spec = Level::ALL[chance.random_range(0..3)].spec();
        let bbbv = spec.mines() + chance.random_range(0..spec.mines() * 3 / 2);
        let (won, is_recent) = (chance.random_bool(0.4), index > count / 2);
        let solved = if won { bbbv } else { chance.random_range(1..bbbv) };
        let clicks = solved + chance.random_range(0..bbbv);
        GameResult {
            game: GameId::try_from(format!("{:x}", chance.random::<u64>())).expect("an id"),
            table: Category { spec, mode: [Mode::Classic, Mode::Fair][chance.random_range(0..2)] },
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
            cleared: false,
            competition: is_recent && chance.random_bool(0.5),
            origin: Origin::Own,
        }
    };
    let (dir, results) =
        (TempDir::new().expect("a directory"), Vec::from_iter((0..count).map(result)));
    let history =
        "(version:2)\n".to_owned() + &String::from_iter(results.iter().map(ron_lines::line));
    let mut leaderboard = Leaderboard::default();
    leaderboard.add(results.iter().filter_map(Score::of));
    let scores = leaderboard.all().map(|score| ron_lines::line(score) + ",");
    let scores = format!("(version: 2, scores: [{}])", String::from_iter(scores));
    for (name, text) in [("history.log", history), ("leaderboard.ron", scores)] {
        std::fs::write(dir.path().join(name), text).expect("a writable directory");
    }
    dir
}

/// The same directory, migrated.
pub fn with_results(count: i64) -> TempDir {
    let dir = as_release_2(count);
    DataDir::new(Some(dir.path())).read_leaderboard().expect("a leaderboard");
    dir
}
