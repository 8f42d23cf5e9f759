//! Many copies of the game in one data directory.

use std::collections::BTreeSet;

use crate::common::Home;
use crate::program::{Running, WIN, command, run};

const COPIES: usize = 8;

#[test]
fn copies_that_finish_games_at_once_lose_none() {
    const GAMES: usize = 10;
    let home = Home::new();
    // Each has a board of its own, with one layout.
    let start = |mines: usize| {
        let (cols, mines) = ((mines + 2).to_string(), mines.to_string());
        Running::start(command(&home, &["play", "--rows", "1", "--cols", &cols, "--mines", &mines]))
    };
    let mut copies: Vec<Running> = (1..=COPIES).map(start).collect();
    copies.iter_mut().for_each(|copy| copy.send(&format!("{WIN}n\n").repeat(GAMES)));
    copies.into_iter().for_each(|copy| assert_eq!(copy.finish(), ""));

    let tables = run(&home, "scores --json", "").json();
    let sizes =
        tables.as_array().unwrap().iter().map(|table| table["entries"].as_array().unwrap().len());
    assert_eq!(sizes.collect::<Vec<_>>(), [GAMES; COPIES]);
    let history = run(&home, "history --json", "").json();
    let replays: BTreeSet<&str> =
        history.as_array().unwrap().iter().map(|game| game["replay"].as_str().unwrap()).collect();
    assert_eq!(replays.len(), COPIES * GAMES);
    assert_eq!(
        (home.read("history.log").lines().count(), home.journals().len()),
        (1 + COPIES * GAMES, 0)
    );
}

#[test]
fn copies_that_start_at_once_resume_each_game_once() {
    let home = Home::new();
    for cols in 10..10 + COPIES {
        run(&home, &format!("play --rows 2 --cols {cols} --mines 1"), "1 1 1\n");
    }
    // A game that has to be mended moves to a new file while the others look for it.
    for journal in home.journals().iter().step_by(2) {
        home.write(journal, home.read(journal) + "(0,Ma");
    }
    let start = |_| Running::start(command(&home, &["play", "--resume"]));
    let mut copies: Vec<Running> = (0..COPIES + 2).map(start).collect();
    let mut titles: Vec<String> = copies
        .iter_mut()
        .filter_map(|copy| Some(copy.answer().split_once(',')?.0.to_owned()))
        .collect();
    titles.sort();
    assert_eq!(titles, (10..10 + COPIES).map(|cols| format!("2 × {cols}")).collect::<Vec<_>>());
    let refused =
        copies.into_iter().map(Running::finish).filter(|said| said.contains("no unfinished game"));
    assert_eq!(refused.count(), 2);
}
