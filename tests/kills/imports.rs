//! Tests that kill the process while it's running or undoing an import.

use std::collections::BTreeMap;
use std::fs;
use std::time::Instant;

use crate::common::{self, Home};
use crate::program::{Running, command, run_with};
use crate::work::{imported_times, long_games};
use crate::{alone, kill_within};

#[test]
fn a_kill_during_an_import_or_its_undo_leaves_no_partial_or_duplicate_games() {
    let _alone = alone();
    let (home, mut chance, mut stages) = (Home::new(), common::chance(9), BTreeMap::new());
    long_games(&home, "first", 1008..1012);
    long_games(&home, "second", 1000..1010);
    let [first, second, back] =
        [&["import", "first"][..], &["import", "second"], &["import", "--take-back", "1"]];
    let took = [first, second, back].map(|arguments| {
        let began = Instant::now();
        assert_eq!(run_with(&home, arguments, "").code, 0);
        began.elapsed()
    });
    for round in 0..common::rounds("KILLS", 60) / 3 {
        fs::remove_dir_all(home.dir()).unwrap();
        let (earlier, killed, kept, after) = match round % 2 {
            0 => (&[first][..], second, 1008..1012, 1000..1012),
            _ => (&[first, second][..], back, 1000..1010, 1000..1010),
        };
        earlier.iter().for_each(|arguments| drop(run_with(&home, arguments, "")));
        let mut console = Running::start(command(&home, killed));
        kill_within(&mut console, took[earlier.len()], &mut chance);

        let (times, after) = (imported_times(&home), Vec::from_iter(after));
        assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");
        assert!(kept.into_iter().all(|time| times.contains(&time)), "{times:?}");
        assert!(console.answer().is_empty() || times == after, "{times:?}");
        *stages.entry((killed[1], times.len())).or_insert(0) += 1;
        run_with(&home, killed, "");
        assert_eq!(imported_times(&home), after);
    }
    common::say(&format!("games at the kill: {stages:?}"));
}
