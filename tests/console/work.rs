//! Import and lesson workloads for tests to interrupt with a kill, a full disk or another instance.

use std::fs;
use std::path::PathBuf;

use minesweeper::board::Tile;
use minesweeper::game::Move;
use minesweeper::puzzles::{Lesson, Problem, Task};
use minesweeper::session::{ExerciseInput, LessonRun, LessonStage};
use minesweeper::stats::Learnt;
use minesweeper::store::Profile;

use crate::common::{self, Home, rawvf};

/// Writes a folder of recorded wins with the given times. Their mouse paths are so long that a few
/// games fill one block of a pack.
pub fn long_games(home: &Home, folder: &str, times: impl Iterator<Item = u32>) -> PathBuf {
    let (mut chance, folder) = (common::chance(1), home.dir().with_file_name(folder));
    let step = |_| format!("0 mv ({} 8)\n", rand::RngExt::random_range(&mut chance, 0..64));
    let path: String = (0..9000).map(step).collect();
    fs::create_dir(&folder).unwrap();
    for ms in times {
        let text = rawvf("Ada", ms).replace("0 lr (8 8)\n", &format!("0 lr (8 8)\n{path}"));
        fs::write(folder.join(format!("{ms}.rawvf")), text).unwrap();
    }
    folder
}

/// Returns the times of the imported wins, fastest first. Also checks that each win has a replay
/// and that the fastest are on the leaderboard.
pub fn imported_times(home: &Home) -> Vec<u64> {
    let dir = home.store();
    let (history, mut read_replay) = (dir.read_history().unwrap(), dir.replay_reader());
    let mut times = Vec::new();
    for played in history.games().filter(|played| !played.origin.is_own()) {
        assert_eq!(read_replay(played.game).unwrap().game.time_ms(), played.stats.time_ms);
        times.push(played.stats.time_ms);
    }
    times.sort();
    let records = dir.read_leaderboard().unwrap();
    let records = records.all().filter(|score| !score.origin.is_own());
    assert_eq!(Vec::from_iter(records.map(|score| score.time_ms)), times[..times.len().min(10)]);
    let notices = dir.take_notices();
    assert!(notices.is_empty(), "{notices:?}");
    times
}

/// Completes a lesson without any mistakes. Calls `shown` for each step at the point where the
/// window would show it as done.
pub fn take_lesson(lesson: &'static Lesson, profile: &mut Profile, mut shown: impl FnMut(Learnt)) {
    let mut run = LessonRun::new(lesson, profile);
    while !matches!(run.stage, LessonStage::Done) {
        let mut done =
            matches!(run.stage, LessonStage::Rule).then_some(Learnt::Example(lesson.topic));
        if let LessonStage::Exercise(index, trial) = &run.stage {
            done = Some(Learnt::Exercise(lesson.topic, *index));
            let Problem { task, position, answers } = &trial.problem;
            let mines = trial.analysis.mines().iter().copied();
            let flags = mines.filter(|&mine| position.tiles[mine] == Tile::Covered).map(Move::Mark);
            let moves: Vec<Move> = match task {
                Task::FlagMine => vec![Move::Mark(answers[0])],
                Task::Chord => flags.chain(position.grid().cells().map(Move::Chord)).collect(),
                _ => vec![Move::Open(answers[0])],
            };
            moves.into_iter().for_each(|played| _ = run.apply(ExerciseInput::Play(played)));
        }
        run.apply(ExerciseInput::Next);
        run.changes.store(profile);
        done.into_iter().for_each(&mut shown);
    }
}
