use super::{CellMap, Position, Tile};

/// A position that may still lack its mine total.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Draft {
    pub tiles: CellMap<Tile>,
    pub mines: Option<u32>,
}

impl From<Position> for Draft {
    fn from(Position { tiles, mines }: Position) -> Self {
        Self { tiles, mines: Some(mines) }
    }
}
