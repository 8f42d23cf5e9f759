//! The minefield: where its cells are, how they are painted, and how they are played.

mod assists;
mod camera;
mod caption;
mod controls;
mod crop_edges;
mod ending;
mod figure;
mod geometry;
pub mod miniature;
mod minimap;
mod motion;
mod overlay;
mod overview;
mod paint;
mod paint_figure;
mod picture;
mod touch;
mod view;

pub use controls::{ClickSettings, Controls};
pub use geometry::{Block, CARD_PADDING};
pub use minimap::MINIMAP_WIDTH;
pub use motion::{Ending, Motion};
pub use overlay::{Emphasis, Overlay};
pub use picture::{Picture, Subject};
pub use view::BoardView;
