//! The player's progress through the lessons.

use serde::{Deserialize, Serialize};

use crate::puzzles::{COURSE, Lesson, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Learnt {
    /// The player won, skipped or declined the introductory lesson.
    FirstLesson,
    Example(Topic),
    /// A solved exercise, given by its topic and its zero-based index in the lesson.
    Exercise(Topic, usize),
}

/// The steps the player has completed, in order and without duplicates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress(pub Vec<Learnt>);

impl FromIterator<Learnt> for LessonProgress {
    fn from_iter<I: IntoIterator<Item = Learnt>>(facts: I) -> Self {
        let mut steps = Vec::new();
        for learnt in facts {
            steps.extend((!steps.contains(&learnt)).then_some(learnt));
        }
        Self(steps)
    }
}

impl LessonProgress {
    /// Returns the lesson the player worked on most recently or, if that one is complete, the first
    /// incomplete lesson.
    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        let latest = self.0.iter().rev().find_map(|learnt| match *learnt {
            Learnt::Example(topic) | Learnt::Exercise(topic, _) => Some(topic),
            Learnt::FirstLesson => None,
        });
        let undone = COURSE.iter().filter(|lesson| self.unsolved(lesson).next().is_some());
        undone.min_by_key(|lesson| Some(lesson.topic) != latest)
    }

    /// Returns the indexes of the lesson's unsolved exercises.
    pub fn unsolved(&self, lesson: &Lesson) -> impl Iterator<Item = usize> {
        (0..lesson.exercises.len())
            .filter(|&index| !self.0.contains(&Learnt::Exercise(lesson.topic, index)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_started_lesson_stays_next_until_it_is_complete() {
        let (first, begun) = (COURSE[0].topic, &COURSE[6]);
        let next = |learnt: &LessonProgress| learnt.next_lesson().map(|lesson| lesson.topic);
        let mut learnt = LessonProgress(vec![Learnt::FirstLesson]);
        for index in 0..begun.exercises.len() {
            assert_eq!(next(&learnt), Some(if index == 0 { first } else { begun.topic }));
            learnt.0.push(Learnt::Exercise(begun.topic, index));
        }
        assert_eq!(next(&learnt), Some(first));
    }
}
