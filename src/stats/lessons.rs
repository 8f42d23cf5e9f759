//! How far the player has come in the lessons.

use serde::{Deserialize, Serialize};

use crate::puzzles::{COURSE, Lesson, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Learnt {
    /// It was won, skipped or declined.
    FirstLesson,
    Example(Topic),
    /// Counted from 0.
    Exercise(Topic, usize),
}

/// Each step once, in the order in which they were taken.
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
    /// The lesson that was last worked on, unless it is done; or else the first that is not.
    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        let latest = self.0.iter().rev().find_map(|learnt| match *learnt {
            Learnt::Example(topic) | Learnt::Exercise(topic, _) => Some(topic),
            Learnt::FirstLesson => None,
        });
        let undone = COURSE.iter().filter(|lesson| self.unsolved(lesson).next().is_some());
        undone.min_by_key(|lesson| Some(lesson.topic) != latest)
    }

    /// The lesson's exercises that are still to be solved.
    pub fn unsolved(&self, lesson: &Lesson) -> impl Iterator<Item = usize> {
        (0..lesson.exercises.len())
            .filter(|&index| !self.0.contains(&Learnt::Exercise(lesson.topic, index)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_lesson_is_the_one_that_was_begun_until_it_is_done() {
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
