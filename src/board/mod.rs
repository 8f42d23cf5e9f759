//! What a player can see: the grid, its size and mine total, and the tiles on it.

mod cell_map;
mod draft;
mod error;
mod grid;
mod position;
mod spec;

pub use cell_map::CellMap;
#[doc(hidden)]
pub use draft::Draft;
pub use error::SpecError;
pub use grid::{Cell, Grid};
pub use position::{Position, Tile};
pub use spec::{BoardSpec, Level};
