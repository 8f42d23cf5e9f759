//! Tests that kill the process while it's migrating an older data directory.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::common::Home;
use crate::program::{Running, command, run};
use crate::{alone, common, kill_within, released};

#[test]
fn a_kill_in_the_middle_of_a_migration_loses_nothing() {
    let _alone = alone();
    let (mut chance, mut stages) = (common::chance(8), BTreeMap::new());
    let mut took = Duration::ZERO;
    for round in 0..common::rounds("KILLS", 60) {
        let (home, arguments) =
            (released::home(), [&["play", "--resume"][..], &["history"]][round % 2]);
        let began = Instant::now();
        let mut console = Running::start(command(&home, arguments));
        if round == 0 {
            console.answer();
            took = began.elapsed();
        }
        kill_within(&mut console, took, &mut chance);
        let stage = (home.history_files("").len(), home.dir().join("history.log").exists());
        *stages.entry(stage).or_insert(0) += 1;
        released::assert_kept(&home);
    }
    common::say(&format!("new files, and whether the old history was left: {stages:?}"));
}

#[test]
fn a_kill_in_the_migration_of_release_2_changes_nothing_that_the_player_sees() {
    let _alone = alone();
    let (mut chance, whole, began) = (common::chance(12), Home::released(2), Instant::now());
    run(&whole, "scores", "");
    let (took, expected) = (began.elapsed(), whole.contents());
    for _ in 0..common::rounds("KILLS", 60) {
        let home = Home::released(2);
        kill_within(&mut Running::start(command(&home, &["scores"])), took, &mut chance);
        assert_eq!(home.contents(), expected);
    }
}
