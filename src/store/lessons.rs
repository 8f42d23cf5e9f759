//! How far the player has come in the lessons.

use serde::{Deserialize, Serialize};

use super::FileKind;
use super::document::{List, Record};
use crate::puzzles::{Lesson, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Learnt {
    /// It was won, skipped or declined.
    FirstLesson,
    Example(Topic),
    /// Counted from 0.
    Exercise(Topic, usize),
}

impl Record for Learnt {
    const KIND: FileKind = FileKind::Lessons;
}

impl List<Learnt> {
    /// The lesson's exercises that are still to be solved.
    pub fn unsolved(&self, lesson: &Lesson) -> impl Iterator<Item = usize> {
        (0..lesson.exercises.len())
            .filter(|&index| !self.0.contains(&Learnt::Exercise(lesson.topic, index)))
    }
}
