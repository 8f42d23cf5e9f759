//! Where the boards come from, for a command that never reads the player's settings.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::board::{BoardSpec, Cell, Grid, Level};
use crate::deal::{self, Dice};
use crate::game::{FirstClick, Layout, Mode};
use crate::platform::{BoardChoice, BoardOptions, ProgramError};
use crate::text::{count, tr};

pub enum Boards {
    Dealt(Dealt),
    Known(Arc<Layout>),
}

pub struct Dealt {
    pub spec: BoardSpec,
    mode: Mode,
    pub first_click: FirstClick,
    pub seed: u64,
}

impl Boards {
    /// What the options leave open gets its default.
    pub fn new(options: &BoardOptions) -> Result<Self, ProgramError> {
        let (spec, seed, mode) = match options.choice()? {
            None => (None, None, Mode::Classic),
            Some(BoardChoice::Dealt { spec, seed, mode }) => (spec, seed, mode),
            Some(BoardChoice::Known(layout, _)) => return Ok(Self::Known(layout)),
        };
        Ok(Self::Dealt(Dealt {
            spec: spec.unwrap_or(Level::Beginner.spec()),
            mode,
            first_click: options.first_click().unwrap_or_default(),
            seed: seed.unwrap_or_else(rand::random),
        }))
    }

    pub fn grid(&self) -> Grid {
        match self {
            Self::Dealt(dealt) => dealt.spec.grid(),
            Self::Known(layout) => layout.grid(),
        }
    }

    /// The cell that `--start` names.
    pub fn start_cell(&self, text: &str) -> Result<Cell, ProgramError> {
        let grid = self.grid();
        (text.split_once([',', '，']))
            .and_then(|(row, col)| grid.numbered_cell(count(row).ok()?, count(col).ok()?))
            .ok_or_else(|| {
                ProgramError::Usage(tr!("start-off-board", rows = grid.rows(), cols = grid.cols()))
            })
    }
}

impl Dealt {
    /// `None` if no board that needs no guess is found.
    pub fn deal(
        &self,
        start: Cell,
        dice: &mut Dice,
        mut progress: impl FnMut(f32),
    ) -> Option<Layout> {
        let report = |share| {
            progress(share);
            ControlFlow::Continue(())
        };
        match self.mode {
            Mode::Classic => Some(deal::classic(self.spec, start, self.first_click, dice)),
            Mode::NoGuess => deal::no_guess(self.spec, start, self.first_click, dice, report).ok(),
        }
    }
}
