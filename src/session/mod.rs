//! What is going on now: a game, a review or a run of puzzles, with its clock and its background
//! jobs. Nothing here draws, or touches a file.

mod advice;
mod best_route;
mod board_source;
mod click_study;
mod clock;
mod flag_chord;
mod importing;
mod job;
mod lesson_exercise;
mod lesson_game;
mod lesson_run;
mod live_game;
mod overview;
mod own_puzzles;
mod play;
mod playback;
mod puzzle_run;
mod question;
mod shown;
mod skills;
mod time_study;

pub use advice::Hinting;
pub use best_route::BestRoute;
pub use board_source::BoardSource;
pub use click_study::{ClickStudy, StudiedClicks};
pub use clock::TimeSource;
pub use importing::{ImportOutcome, ImportTask, Importing};
pub use job::{Job, Waker};
pub use lesson_exercise::{Ending, Miss, Remark, Trial, TrialState, Tried};
pub use lesson_game::{LessonGame, Slip};
pub use lesson_run::{LessonRun, LessonStage};
pub use live_game::{Acted, Dealing, LiveGame};
pub use overview::{Overview, Today};
pub use own_puzzles::OwnPuzzles;
pub use play::{Overrides, Session};
pub use playback::Playback;
pub use puzzle_run::{PuzzleRun, Stage};
pub use question::{Answer, Question};
pub use skills::{SkillSurvey, Surveyed};
pub use time_study::TimeStudy;
