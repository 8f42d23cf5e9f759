//! Checks a game's stats against those computed by `ms_toollib` 1.5.20, listed in `stats.csv`.

use std::path::Path;

use minesweeper::board::Cell;
use minesweeper::formats::{Contents, Format};
use minesweeper::game::{Action, Event, Game, Layout, Move, Rules};
use minesweeper::replay::{Clicks, Replay, Summary};

use crate::common::say;

fn replay(format: Format, file: &[u8]) -> Replay {
    let Contents::Replay(replay) = format.read(file).unwrap() else { panic!("a board") };
    *replay
}

fn real_recording(name: &str) -> Option<Replay> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/replays").join(name);
    let file = std::fs::read(&path).inspect_err(|_| say(&format!("SKIPPED: there is no {path:?}")));
    Some(replay(Format::of(&path).unwrap(), &file.ok()?))
}

fn stat(summary: &Summary, name: &str) -> Option<f64> {
    let (board, clicks) = (summary.stats, summary.stats.clicks);
    match name {
        "rtime" => Some(summary.stats.time_ms as f64 / 1000.0),
        "bbbv" => Some(board.bbbv.into()),
        "bbbv_solved" => Some(board.bbbv_solved.into()),
        "op" => Some(summary.openings.into()),
        "isl" => Some(summary.islands.into()),
        "left" => Some(clicks.left.into()),
        "right" => Some(clicks.right.into()),
        "double" => Some(clicks.double.into()),
        "ce" => summary.stats.effective.map(f64::from),
        "path" => Some(summary.path.pixels()),
        "etime" => summary.stats.pace_ms().map(|ms| ms as f64 / 1000.0),
        "bbbv_s" => summary.stats.speed(),
        "stnb" => summary.stnb(),
        "ioe" => summary.stats.efficiency(),
        "corr" => summary.stats.correctness(),
        "thrp" => summary.stats.throughput(),
        _ => panic!("no stat is called {name}"),
    }
}

#[test]
fn real_recordings_match_ms_toollib_stats_before_and_after_conversion() {
    let mut lines = include_str!("stats.csv").lines().map(|line| line.split(','));
    let names = lines.next().unwrap().skip(1);
    for mut line in lines {
        let file = line.next().unwrap();
        let Some(read) = real_recording(file) else { return };
        let summary = read.summary();
        for (name, theirs) in names.clone().zip(line.map(|value| value.parse::<f64>().unwrap())) {
            if name == "rce" {
                assert_eq!(summary.stats.no_flags, theirs == 0.0, "no flags in {file}");
                continue;
            }
            // Where a stat is undefined, `ms_toollib` gives 0 or infinity.
            let is_right = stat(&summary, name)
                .map_or(theirs == 0.0 || theirs.is_infinite(), |ours| (ours - theirs).abs() < 1e-3);
            assert!(is_right, "{name} of {file} is {:?}, not {theirs}", stat(&summary, name));
        }
        let ours = Format::of(Path::new("game.ron")).unwrap();
        let kept = replay(ours, &ours.write(&Contents::Replay(read.into())).unwrap());
        assert_eq!((kept.summary(), kept.clicks_at(&kept.game)), (summary, summary.stats.clicks));
    }
}

#[test]
fn a_flag_is_effective_once_and_only_on_a_mine() {
    let layout: Layout = "X...X.\n......".parse().unwrap();
    let mut game = Game::with_layout(layout, Rules::default());
    let mut after = |moves: &[Move]| {
        for &played in moves {
            game.apply(Event { time_ms: 0, action: Action::Move(played) }).unwrap();
        }
        let summary = Summary::of(&game, Clicks::of(&game));
        (summary.stats.clicks.total(), summary.stats.effective.unwrap(), summary.stats.no_flags)
    };
    let [mine, safe, number] = [(0, 0), (1, 0), (0, 1)].map(|(row, col)| Cell::new(row, col));
    assert_eq!(after(&[Move::Mark(mine); 3]), (0, 0, true), "taken back before the start");
    assert_eq!(after(&[Move::Open(number); 2]), (2, 1, true));
    assert_eq!(after(&[Move::Mark(safe); 3]), (5, 1, true));
    assert_eq!(after(&[Move::Mark(mine); 4]), (9, 2, false));
    assert_eq!(after(&[Move::Chord(number); 2]), (11, 3, false));
}
