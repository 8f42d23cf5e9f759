//! The minefield: where its cells are, how they are painted, and how they are played.

mod controls;
mod geometry;
mod motion;
mod overlay;
mod paint;
mod view;

pub use controls::Controls;
pub use geometry::CARD_PADDING;
pub use motion::Motion;
pub use overlay::Overlay;
pub use paint::Scene;
pub use view::BoardView;
