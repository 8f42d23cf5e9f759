//! Tests how the time between moves is split into thinking and travel, and what techniques cost.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::Path;

use minesweeper::board::Level;
use minesweeper::game::{Action, Event, Game, Setup};
use minesweeper::replay::{self, Cost, Need, Replay, Skills, Timing, Wait};
use minesweeper::solver::proof::Technique::{self, OneNumber, OneOne, OneTwoOne};

use crate::common::{chord, layout, mark, open, say};

fn played(rows: &str, events: &[(u64, Action)]) -> Game {
    let layout = layout(rows);
    let (setup, laid) = (Setup::new(layout.spec()), [(0, Action::Lay(layout))]);
    let events = laid.iter().chain(events).cloned();
    Game::replay(setup, events.map(|(time_ms, action)| Event { time_ms, action })).unwrap()
}

fn waits(game: &Game) -> Vec<Wait> {
    replay::opening_moves(game).iter().map(|opening| opening.wait).collect()
}

fn needs(game: &Game) -> Vec<Need> {
    let mut needs = Vec::new();
    replay::needs(game, |need| {
        needs.push(need);
        ControlFlow::Continue(())
    });
    needs
}

/// Builds a game from RAWVF events on one row of 16-pixel cells, after a click on the first cell.
fn recorded(events: &str) -> Game {
    let home = crate::common::Home::new();
    let head = "RawVF_Version: Rev5\nWidth: 8\nHeight: 1\nMines: 3\nBoard:\n0*0*0*00\nEvents:\n";
    let events = ["0.00 lc 8", "0.00 lr 8"].into_iter().chain(events.split(", ")).map(|event| {
        let (what, x) = event.rsplit_once(' ').unwrap();
        format!("{what} {} 1 ({x} 8)\n", x.parse::<u32>().unwrap() / 16 + 1)
    });
    let file = home.file("game.rawvf", head.to_owned() + &events.collect::<String>());
    minesweeper::read_replay(file).unwrap().game
}

#[test]
fn only_moving_towards_the_click_counts_as_travel() {
    let split = |events: &str| {
        let wait = waits(&recorded(&format!("{events}, 3.00 lc 72, 3.00 lr 72")))[0];
        (wait.thinking_ms, wait.travel_ms.unwrap())
    };
    let straight = "0.05 mv 24, 0.10 mv 40, 0.15 mv 56, 0.20 mv 72";
    assert_eq!(split(straight), (2800, 200));
    // Moving back and covering the same ground again counts as thinking, not travel.
    let wandering = "0.05 mv 24, 0.10 mv 40, 0.15 mv 24, 0.20 mv 8, 0.25 mv 40, 0.30 mv 72";
    assert_eq!(split(wandering), (2850, 150));
    // Resting on the way isn't travel, except for the one step that ends the rest.
    assert_eq!(split("0.05 mv 40, 2.00 mv 56, 2.05 mv 72"), (2800, 200));
}

#[test]
fn touch_input_has_no_travel_time() {
    let tapped = recorded("1.00 lc 40, 1.00 lr 40, 3.00 lc 72, 3.00 lr 72");
    let split: Vec<_> = waits(&tapped).iter().map(|it| (it.thinking_ms, it.travel_ms)).collect();
    assert_eq!(split, [(1000, None), (2000, None)]);
}

#[test]
fn reading_a_hint_is_not_thinking() {
    let events = [
        (0, open(1, 1)),
        (2000, open(2, 1)),
        (2500, Action::Hint),
        (9000, open(3, 1)),
        (9100, Action::Pause),
        (9100, Action::Resume),
        (9300, open(3, 2)),
    ];
    let game = played("S... .X.X ....", &events);
    let split: Vec<_> =
        waits(&game).iter().map(|it| (it.thinking_ms, it.hint_ms, it.is_broken)).collect();
    assert_eq!(split, [(2000, 0, false), (500, 6500, true), (300, 0, true)]);
    assert_eq!(replay::longest_pause(&replay::opening_moves(&game)), Some(0));
}

#[test]
fn a_moves_technique_includes_finding_the_flags_placed_before_it() {
    let on_a_wall = |actions: &[Action]| {
        let actions = [open(3, 1)].into_iter().chain(actions.iter().cloned());
        needs(&played(".X.X. ..... S....", &actions.map(|it| (0, it)).collect::<Vec<_>>()))
    };
    let [pattern, plain] = [OneTwoOne, OneNumber].map(Need::Deduction);
    assert_eq!(on_a_wall(&[open(1, 2)]), [Need::Guess]);
    let by_chord = on_a_wall(&[mark(1, 2), mark(1, 4), chord(2, 1), chord(2, 3)]);
    assert!(by_chord[0] > plain && by_chord[0] <= pattern && by_chord[1] == plain, "{by_chord:?}");
}

/// Returns the timing for part of an Expert game, with half-second one-number moves and 1-1 pattern
/// moves that take `patterns_ms`.
fn timing(cleared: u32, patterns_ms: &[u64]) -> Timing {
    let waited = |thinking_ms| Wait { thinking_ms, ..Wait::default() };
    let mut moves = vec![(OneNumber, waited(500)); 5];
    moves.push((OneOne, Wait { is_broken: true, ..waited(50_000) }));
    moves.extend(patterns_ms.iter().map(|&took_ms| (OneOne, waited(took_ms))));
    Timing::new(Level::Expert.spec(), cleared, &moves).unwrap()
}

#[test]
fn a_cost_is_for_a_whole_game_and_needs_enough_cases() {
    let costs = |games: &[Timing]| -> Vec<(Technique, u64)> {
        Cost::of(games).iter().map(|cost| (cost.technique, cost.each_game_ms)).collect()
    };
    let slow = [1500, 2500, 1500, 2500];
    assert_eq!(costs(&vec![timing(1000, &slow); 3]), [(OneOne, 6000)]);
    assert_eq!(costs(&vec![timing(500, &slow); 3]), [(OneOne, 12_000)]);
    assert_eq!(costs(&vec![timing(1000, &slow[..3]); 3]), [], "nine moves");
    assert_eq!(costs(&vec![timing(1000, &[2000; 9]); 2]), [], "two games");
    assert_eq!(costs(&vec![timing(100, &slow); 3]), [], "less than a board");
    assert_eq!(costs(&vec![timing(1000, &[500; 4]); 3]), [], "no slower");
    let one_long = [timing(1000, &[500; 6]), timing(1000, &[500; 6]), timing(1000, &[40_000])];
    assert_eq!(costs(&one_long), [], "it could be chance");
}

fn real_games() -> Vec<Replay> {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/replays");
    let Ok(files) = std::fs::read_dir(shared) else {
        say("skipped: the recordings are not in ../shared/replays");
        return Vec::new();
    };
    let paths = files.flatten().map(|file| file.path());
    let experts = paths.filter(|path| path.to_string_lossy().contains("-expert-"));
    experts.filter_map(|path| minesweeper::read_replay(path).ok()).collect()
}

#[test]
fn real_travel_times_survive_downsampling_and_patterns_take_more_thought() {
    let mut thoughts = BTreeMap::<bool, Vec<u64>>::new();
    for replay in real_games() {
        let mut next_ms = 0;
        let sparse = replay.game.events().iter().filter(|event| match event.action {
            Action::Point(_) if event.time_ms < next_ms => false,
            Action::Point(_) => {
                std::mem::replace(&mut next_ms, event.time_ms + 40) <= event.time_ms
            }
            _ => true,
        });
        let sparse = Game::replay(replay.game.setup(), sparse.cloned()).unwrap();
        let [whole, sparse] =
            [&replay.game, &sparse].map(|game| waits(game).into_iter().sum::<Wait>());
        let ratio = sparse.travel_ms.unwrap() as f64 / whole.travel_ms.unwrap() as f64;
        assert!((0.85..1.15).contains(&ratio), "{ratio}");
        assert_eq!(whole.own_ms(), sparse.own_ms());
        assert!(Skills::of(&replay).1.is_some(), "another program's game counts");
        for (wait, need) in waits(&replay.game).into_iter().zip(needs(&replay.game)) {
            if let Need::Deduction(technique) = need {
                thoughts.entry(technique > OneNumber).or_default().push(wait.thinking_ms);
            }
        }
    }
    let median = |mut all: Vec<u64>| {
        all.sort_unstable();
        all[all.len() / 2]
    };
    let medians: Vec<_> = thoughts.into_values().map(median).collect();
    assert!(medians.is_empty() || medians.len() == 2, "{medians:?}");
    assert!(medians.windows(2).all(|pair| pair[1] > 2 * pair[0]), "{medians:?}");
}
