//! The screens that teach: the first lesson, and a lesson of the course.

mod board;
mod commentary;
mod course;
mod first;

pub use course::CourseLesson;
pub use first::FirstLesson;
