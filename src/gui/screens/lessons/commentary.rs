//! What the strip says in a lesson of the course.

use crate::board::Position;
use crate::gui::command::{Command, LessonCommand};
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::Button;
use crate::puzzles::{Lesson, Task};
use crate::session::{Ending, LessonRun, LessonStage, Remark, Trial, TrialState};
use crate::solver::proof::{Hint, HintPage};
use crate::text::{self, OwnControls, Said, tr};

const NEXT: Command = Command::Lesson(LessonCommand::Next);
const BACK: Command = Command::Lesson(LessonCommand::StepBack);
const EXPLAIN: Command = Command::Lesson(LessonCommand::Explain);

pub fn strip(run: &LessonRun, own: &OwnControls) -> Strip<Command> {
    let (words, example) = (text::lesson(run.lesson.topic), &run.lesson.example.position);
    match &run.stage {
        LessonStage::Idea => Strip::saying(tr!("course-idea"), words.idea)
            .with(Button::primary(tr!("hint-next")), Some(NEXT)),
        &LessonStage::Proof(page) => proof(&run.proof, page, example),
        LessonStage::Rule => Strip::saying(tr!("course-rule"), words.rule)
            .with(Button::plain(tr!("hint-back")), Some(BACK))
            .with(Button::primary(tr!("course-try")), Some(NEXT)),
        LessonStage::Exercise(_, trial) => exercise(run.lesson, trial, own),
        LessonStage::Done => {
            let onwards = match run.lesson.following() {
                Some(_) => tr!("course-next-lesson"),
                None => tr!("course-all-lessons"),
            };
            Strip::saying(tr!("course-done"), words.rule).with(Button::primary(onwards), Some(NEXT))
        }
    }
}

/// Back always leads somewhere here, from the first page too.
fn proof(hint: &Hint, page: HintPage, position: &Position) -> Strip<Command> {
    let next = || Button::primary(tr!("hint-next"));
    Strip { buttons: Vec::new(), ..Strip::of_hint(hint, page, position, [BACK, NEXT], next()) }
        .with(Button::plain(tr!("hint-back")), Some(BACK))
        .with(next(), Some(NEXT))
}

fn exercise(lesson: &Lesson, trial: &Trial, own: &OwnControls) -> Strip<Command> {
    let (task, answers) = (trial.exercise.task, &trial.exercise.answers);
    match &trial.state {
        &TrialState::Asking { miss, remark } => {
            let Said { title: asked, body: how } = text::task(task, own);
            let strip = match (remark, miss) {
                (Some(Remark::OtherMove), _) => {
                    let task = Said { title: asked, body: how }.in_one_line();
                    Strip { warns: true, ..Strip::saying(tr!("course-other-move"), task) }
                }
                (Some(Remark::GivenFlag), _) => Strip::saying(asked, tr!("course-given-flag")),
                (Some(Remark::Futile(why)), _) => Strip::saying(asked, text::futile(why)),
                (None, Some(miss)) => {
                    let advice = [tr!("course-try-again"), text::lesson(lesson.topic).rule];
                    let title = text::miss(task, miss.odds);
                    Strip { warns: true, ..Strip::saying(title, text::paragraph(advice)) }
                }
                (None, None) => {
                    let counter = tr!("mines-left", count = trial.exercise.position.mines_left());
                    let said = Said {
                        title: asked.clone(),
                        body: text::paragraph([how.clone(), counter]),
                    };
                    Strip { spoken: Some(said.in_one_line()), ..Strip::saying(asked, how) }
                }
            };
            strip.with(Button::plain(tr!("course-show")), Some(EXPLAIN))
        }
        TrialState::Answered { proof: hint, page: Some(page), .. } => {
            proof(hint, *page, &trial.exercise.position)
        }
        TrialState::Answered { ending, page: None, .. } => {
            let shown = |title: String| {
                let answer = tr!("course-answer-at", cells = text::places(answers));
                let body = text::paragraph([answer, tr!("course-comes-again")]);
                let spoken = Some(Said { title: title.clone(), body }.in_one_line());
                let body = text::paragraph([tr!("course-answer-shown"), tr!("course-comes-again")]);
                Strip { spoken, ..Strip::saying(title, body) }
            };
            match ending {
                Ending::Right(_) => Strip::saying(tr!("course-right"), praise(task)),
                Ending::Wrong(miss) => Strip { warns: true, ..shown(text::miss(task, miss.odds)) },
                Ending::GaveUp => shown(text::task(task, own).title),
            }
            .with(Button::plain(tr!("hint-why")), Some(EXPLAIN))
            .with(Button::primary(tr!("hint-next")), Some(NEXT))
        }
    }
}

fn praise(task: Task) -> String {
    match task {
        Task::FlagMine => tr!("course-right-mine"),
        Task::OpenSafe => tr!("course-right-safe"),
        Task::Chord => tr!("course-right-chord"),
        Task::OpenFiftyFifty | Task::OpenSafest => tr!("course-right-guess"),
    }
}
