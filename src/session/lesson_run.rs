//! A lesson of the course: its worked example, and then its exercises until all are solved.

use std::collections::BTreeSet;

use super::lesson_exercise::{Ending, Trial, TrialState, Tried, analyse, prove};
use crate::game::Move;
use crate::puzzles::Lesson;
use crate::solver::Analysis;
use crate::solver::proof::{Hint, HintPage};
use crate::stats::Learnt;
use crate::store::Profile;

const FIRST_PAGE: HintPage = HintPage::Step(0);

pub struct LessonRun {
    pub lesson: &'static Lesson,
    pub stage: LessonStage,
    /// Of the example.
    pub analysis: Analysis,
    pub proof: Hint,
    unsolved: BTreeSet<usize>,
}

pub enum LessonStage {
    /// The example, with what to look for.
    Idea,
    Proof(HintPage),
    /// The example solved, with the rule to remember.
    Rule,
    Exercise(usize, Box<Trial>),
    Done,
}

impl LessonRun {
    /// From where the player left it. One that was finished begins again.
    pub fn new(lesson: &'static Lesson, profile: &Profile) -> Self {
        let (learnt, analysis) = (profile.learnt(), analyse(&lesson.example));
        let proof = prove(&lesson.example, &analysis, &lesson.example.answers);
        let unsolved = learnt.unsolved(lesson).collect();
        let mut run = Self { lesson, stage: LessonStage::Idea, analysis, proof, unsolved };
        if run.unsolved.is_empty() {
            run.unsolved.extend(0..lesson.exercises.len());
        } else if learnt.0.contains(&Learnt::Example(lesson.topic)) {
            run.pose_from(0);
        }
        run
    }

    pub fn play(&mut self, played: Move, profile: &mut Profile) -> Option<Tried> {
        let LessonStage::Exercise(index, trial) = &mut self.stage else { return None };
        let tried = trial.play(played);
        if trial.is_solved() && self.unsolved.remove(index) {
            profile.learn(Learnt::Exercise(self.lesson.topic, *index));
        }
        tried
    }

    /// To the next page or exercise. A question waits for its answer.
    pub fn advance(&mut self, profile: &mut Profile) {
        match &mut self.stage {
            LessonStage::Idea => self.stage = LessonStage::Proof(FIRST_PAGE),
            LessonStage::Proof(page) => {
                self.stage = page.after(&self.proof).map_or(LessonStage::Rule, LessonStage::Proof)
            }
            LessonStage::Rule => {
                profile.learn(Learnt::Example(self.lesson.topic));
                self.pose_from(0);
            }
            LessonStage::Exercise(index, trial) => {
                let TrialState::Answered { proof, page, .. } = &mut trial.state else { return };
                *page = page.and_then(|page| page.after(proof));
                if page.is_none() {
                    let next = *index + 1;
                    self.pose_from(next);
                }
            }
            LessonStage::Done => {}
        }
    }

    /// Gives up a question, opens an answer's proof, or turns the page.
    pub fn explain(&mut self, profile: &mut Profile) {
        let LessonStage::Exercise(_, trial) = &mut self.stage else { return self.advance(profile) };
        match &mut trial.state {
            TrialState::Asking { .. } => trial.end(Ending::GaveUp),
            TrialState::Answered { page: page @ None, .. } => *page = Some(FIRST_PAGE),
            TrialState::Answered { .. } => self.advance(profile),
        }
    }

    pub fn turn_back(&mut self) {
        match &mut self.stage {
            LessonStage::Proof(page) => {
                self.stage = page.previous().map_or(LessonStage::Idea, LessonStage::Proof)
            }
            LessonStage::Rule => {
                self.stage =
                    LessonStage::Proof(HintPage::Step(self.proof.page_count().saturating_sub(1)))
            }
            LessonStage::Exercise(_, trial) => {
                if let TrialState::Answered { page, .. } = &mut trial.state {
                    *page = page.and_then(HintPage::previous);
                }
            }
            LessonStage::Idea | LessonStage::Done => {}
        }
    }

    /// One that was missed comes round again after the others.
    fn pose_from(&mut self, index: usize) {
        let next = self.unsolved.range(index..).next().or(self.unsolved.first());
        self.stage = next.map_or(LessonStage::Done, |&index| {
            LessonStage::Exercise(index, Trial::new(&self.lesson.exercises[index]).into())
        });
    }
}
