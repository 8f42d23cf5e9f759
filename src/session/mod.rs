//! The state of the current game, review or exercise, including its clock and background jobs.
//! Nothing in this module draws anything.

mod analysis_board;
mod board_source;
mod changes;
mod clock;
mod counters;
mod exercise;
mod flag_chord;
mod importing;
mod lesson_game;
mod lesson_run;
mod live_game;
mod loading;
mod overview;
mod own_puzzles;
mod pager;
mod play;
mod playback;
mod puzzle_run;
mod rules;
mod seeker;
mod skills;
mod studies;
mod switching;

pub use analysis_board::{AnalysisBoard, AnalysisOutcome, Edit};
pub use board_source::BoardSource;
pub use changes::Changes;
pub use clock::TimeSource;
pub use counters::ReplayCounters;
pub use exercise::{Exercise, ExerciseInput, ExerciseState, Reaction, Remark};
pub use importing::{ImportOutcome, ImportTask, Importing};
pub use lesson_game::{LessonGame, Slip};
pub use lesson_run::{LessonRun, LessonStage};
pub use live_game::{Acted, Dealing, LiveGame};
pub use loading::{Loading, on_job_done};
pub use overview::{Overview, Today};
pub use own_puzzles::OwnPuzzles;
pub use pager::{Hinting, Pager};
pub use play::Session;
pub use playback::Playback;
pub use puzzle_run::{Answer, PuzzleRun, Question, Stage};
pub use rules::Overrides;
pub use skills::SkillSurvey;
pub use studies::{BestRoute, ClickStudy, StudiedClicks, TimeStudy};
