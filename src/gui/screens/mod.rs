//! What fills the window. A screen reads the session and returns commands.

mod analysis;
mod banner;
mod confetti;
mod games;
mod header;
mod learn;
mod lessons;
mod play;
mod progress;
mod puzzles;
mod review;
mod screen;
mod strip;

pub use analysis::AnalysisScreen;
pub use games::Games;
pub use learn::Learn;
pub use lessons::{CourseLesson, FirstLesson};
pub use play::{Blocked, Play};
pub use progress::Progress;
pub use puzzles::Puzzles;
pub use review::Review;
pub use screen::Screen;
