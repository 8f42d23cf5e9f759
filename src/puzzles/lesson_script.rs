//! Loads the board and steps of the first lesson from `assets/lessons/first.ron`.

use std::sync::{Arc, LazyLock};

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::lessons::symbols;
use crate::board::{Cell, CellMap};
use crate::game::{Layout, Move};

pub static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/lessons/first.ron")).expect("the lesson is our own")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    #[serde(rename = "rows", deserialize_with = "layout")]
    pub layout: Arc<Layout>,
    pub steps: Vec<ScriptStep>,
}

/// One step of the first lesson. `number` is the open cell that the step explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ScriptStep {
    Open {
        #[serde(deserialize_with = "cell")]
        cell: Cell,
    },
    Read {
        #[serde(deserialize_with = "cell")]
        number: Cell,
    },
    Flag {
        #[serde(deserialize_with = "cell")]
        number: Cell,
        #[serde(deserialize_with = "cell")]
        cell: Cell,
    },
    Safe {
        #[serde(deserialize_with = "cell")]
        number: Cell,
        #[serde(deserialize_with = "cell")]
        cell: Cell,
    },
    Chord {
        #[serde(deserialize_with = "cell")]
        number: Cell,
    },
}

impl ScriptStep {
    /// Returns the move that the player must make in this step, if any.
    pub fn wanted(self) -> Option<Move> {
        match self {
            Self::Open { cell } | Self::Safe { cell, .. } => Some(Move::Open(cell)),
            Self::Read { .. } => None,
            Self::Flag { cell, .. } => Some(Move::Mark(cell)),
            Self::Chord { number } => Some(Move::Chord(number)),
        }
    }

    pub fn number(self) -> Option<Cell> {
        match self {
            Self::Open { .. } => None,
            Self::Read { number }
            | Self::Flag { number, .. }
            | Self::Safe { number, .. }
            | Self::Chord { number } => Some(number),
        }
    }
}

fn cell<'de, D: Deserializer<'de>>(from: D) -> Result<Cell, D::Error> {
    let (row, col) = <(u16, u16)>::deserialize(from)?;
    let cell = row.checked_sub(1).zip(col.checked_sub(1)).map(|(row, col)| Cell::new(row, col));
    cell.ok_or_else(|| D::Error::custom("rows and columns are counted from 1"))
}

fn layout<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Layout>, D::Error> {
    let symbols = symbols(&Vec::deserialize(from)?, "X.").map_err(D::Error::custom)?;
    let mines = CellMap::from_fn(symbols.grid(), |cell| symbols[cell] == b'X');
    Layout::new(&mines, None).map(Arc::new).map_err(D::Error::custom)
}
