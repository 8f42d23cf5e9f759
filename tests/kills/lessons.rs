//! Tests that kill the process during a lesson.

use std::io::{BufRead, BufReader};
use std::process::Command;
use std::time::Instant;

use minesweeper::puzzles::COURSE;
use minesweeper::store::{DataDir, Profile};

use crate::common::{self, Home};
use crate::program::Running;
use crate::work::take_lesson;
use crate::{alone, kill_within};

/// The console game has no lessons, so the test runs itself as a child process that takes them.
/// This environment variable gives the child its data directory.
const LEARNER: &str = "KILLED_LEARNER";

#[test]
fn every_step_of_a_lesson_shown_as_done_survives_a_kill_without_duplicates() {
    if let Some(dir) = std::env::var_os(LEARNER) {
        let mut profile = Profile::open(DataDir::new(Some(dir.as_ref())));
        for lesson in &COURSE[..3] {
            take_lesson(lesson, &mut profile, |learnt| common::say(&format!("{learnt:?}")));
        }
        return;
    }
    let _alone = alone();
    // Starts the child and waits for its first step. Returns the child, an iterator over the steps
    // that it reports, and the current time.
    let begin = |home: &Home| {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.arg("every_step_of_a_lesson").env(LEARNER, home.dir());
        let mut learner = Running::start(command);
        let stderr = BufReader::new(learner.0.stderr.take().unwrap());
        let mut shown = stderr.lines().map(Result::unwrap).peekable();
        shown.peek().unwrap();
        (learner, shown, Instant::now())
    };
    let home = Home::new();
    let (learner, shown, began) = begin(&home);
    let (all, took) = (Vec::from_iter(shown), began.elapsed());
    learner.finish();

    let (mut chance, mut counts) = (common::chance(10), std::collections::BTreeSet::new());
    for _ in 0..common::rounds("KILLS", 60) {
        let home = Home::new();
        let (mut learner, shown, _) = begin(&home);
        kill_within(&mut learner, took, &mut chance);
        let mut profile = Profile::open(home.store());
        let stored = Vec::from_iter(profile.learnt().0.iter().map(|learnt| format!("{learnt:?}")));
        let shown = shown.count();
        assert!(all.starts_with(&stored) && stored.len() >= shown, "{stored:?} for {shown} steps");
        assert!(profile.take_notices().is_empty());
        counts.insert(shown);
    }
    common::say(&format!("steps shown at the kill, of {}: {counts:?}", all.len()));
}
