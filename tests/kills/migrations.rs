use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::program::{Running, command};
use crate::{alone, common, kill_within, released};

#[test]
fn a_kill_in_the_middle_of_a_migration_loses_nothing() {
    let _alone = alone();
    let (mut chance, mut stages) = (common::chance(8), BTreeMap::new());
    let mut took = Duration::ZERO;
    for round in 0..common::rounds("KILLS", 60) {
        // `play` migrates the settings, the leaderboard and a game; `history` the rest.
        let (home, arguments) =
            (released::home(), [&["play", "--resume"][..], &["history"]][round % 2]);
        let began = Instant::now();
        let mut console = Running::start(command(&home, arguments));
        if round == 0 {
            console.answer();
            took = began.elapsed();
        }
        kill_within(&mut console, took, &mut chance);
        let files = ["settings.ron", "leaderboard.ron", "history.log"];
        let migrated = files.into_iter().filter(|file| !home.read(file).contains("no_guess"));
        *stages.entry(migrated.collect::<Vec<_>>()).or_insert(0) += 1;
        released::assert_kept(&home);
    }
    common::say(&format!("migrated at the kill: {stages:#?}"));
}
