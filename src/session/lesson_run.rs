//! A lesson of the course: its worked example, and then its exercises until all are solved.

use std::collections::BTreeSet;

use super::exercise::{self, Tries};
use super::{Changes, Exercise, ExerciseInput, Loading, Pager, Reaction};
use crate::puzzles::{Lesson, Problem};
use crate::solver::proof::{Hint, HintPage};
use crate::solver::{Analysis, Solver};
use crate::stats::Learnt;
use crate::store::Profile;

pub struct LessonRun {
    pub lesson: &'static Lesson,
    pub stage: LessonStage,
    /// The analysis of the worked example, which `proof` explains.
    pub analysis: Analysis,
    pub proof: Hint,
    pub changes: Changes,
    unsolved: BTreeSet<usize>,
}

pub enum LessonStage {
    /// Shows the example and describes what to look for.
    Idea,
    Proof(Pager),
    /// Shows the solved example and the rule to remember.
    Rule,
    Exercise(usize, Box<Exercise>),
    Done,
}

impl LessonRun {
    /// Resumes where the player left off. A finished lesson starts again.
    pub fn new(lesson: &'static Lesson, profile: &Profile) -> Self {
        let (learnt, example) = (profile.learnt(), &lesson.example);
        let (analysis, unsolved) = (analyse(example), learnt.unsolved(lesson).collect());
        let proof = exercise::simplest(&mut Solver::new(), example, &analysis, &example.answers)
            .expect("an example has an answer");
        let (stage, changes) = (LessonStage::Idea, Changes::default());
        let mut run = Self { lesson, stage, analysis, proof, changes, unsolved };
        if run.unsolved.is_empty() {
            run.unsolved.extend(0..lesson.exercises.len());
        } else if learnt.0.contains(&Learnt::Example(lesson.topic)) {
            run.pose_from(0);
        }
        run
    }

    pub fn apply(&mut self, input: ExerciseInput) -> Option<Reaction> {
        let (topic, last_page) = (self.lesson.topic, self.proof.page_count().saturating_sub(1));
        match (&mut self.stage, input) {
            (&mut LessonStage::Exercise(index, ref mut exercise), _) => {
                let reaction = exercise.apply(input);
                if exercise.is_solved() && self.unsolved.remove(&index) {
                    self.changes.push(move |profile| profile.learn(Learnt::Exercise(topic, index)));
                }
                if reaction == Some(Reaction::Finished) {
                    self.pose_from(index + 1);
                }
                return reaction;
            }
            (_, ExerciseInput::Play(_)) | (LessonStage::Done, _) => {}
            (LessonStage::Idea, ExerciseInput::Previous) => {}
            (LessonStage::Idea, _) => self.open_proof(0),
            (LessonStage::Proof(pager), ExerciseInput::Previous) => {
                if !pager.turn_back() {
                    self.stage = LessonStage::Idea;
                }
            }
            (LessonStage::Proof(pager), _) => {
                if pager.turn() && !pager.is_open() {
                    self.stage = LessonStage::Rule;
                }
            }
            (LessonStage::Rule, ExerciseInput::Previous) => self.open_proof(last_page),
            (LessonStage::Rule, _) => {
                self.changes.push(move |profile| profile.learn(Learnt::Example(topic)));
                self.pose_from(0);
            }
        }
        None
    }

    fn open_proof(&mut self, page: usize) {
        let proof = Loading::ready(Some(self.proof.clone()).into());
        self.stage = LessonStage::Proof(Pager::open(HintPage::Step(page), proof));
    }

    /// Starts the next unsolved exercise from `index`. It wraps around, so missed exercises come up
    /// again after the others.
    fn pose_from(&mut self, index: usize) {
        let next = self.unsolved.range(index..).next().or(self.unsolved.first());
        self.stage = next.map_or(LessonStage::Done, |&index| {
            let problem = &self.lesson.exercises[index];
            let exercise = Exercise::new(problem.clone(), analyse(problem), Tries::Two);
            LessonStage::Exercise(index, exercise.into())
        });
    }
}

fn analyse(problem: &Problem) -> Analysis {
    Solver::new().analyse(&problem.position).expect("a lesson's position has a layout")
}
