use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Figure, Name, Table};
use crate::board::{BoardSpec, Grid, Level};
use crate::game::{Mode, Rules};

/// By the name of a command, its key as `Ctrl+Shift+K`. An empty one is none.
pub type ChosenKeys = BTreeMap<String, String>;

/// Beginner as world rankings play it, a dense board beyond Expert, and a long game.
const FIRST_SAVED_BOARDS: [[u64; 3]; 3] = [[8, 8, 10], [20, 30, 130], [50, 50, 500]];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// What a new game is played on.
    pub table: Table,
    /// The custom board that was last played, to offer it again.
    pub custom: Option<BoardSpec>,
    /// Each slot has a key.
    pub saved_boards: [Option<BoardSpec>; 5],
    pub keys: ChosenKeys,
    /// Whether fair and no-guess games are strict.
    pub strict: bool,
    pub rules: Rules,
    /// Whether Competition rules are on.
    pub competition: bool,
    /// As the player set them. [`Self::assists`] has those in force.
    pub chosen_assists: Assists,
    pub left_click_chords: bool,
    pub swapped_buttons: bool,
    /// Whether the open-or-flag toggle shows even before the screen is touched.
    pub flag_toggle: bool,
    /// How long a finger rests on a cell to flag it, one of [`Self::LONG_PRESSES_MS`].
    pub long_press_ms: u16,
    pub sound: bool,
    /// In percent, one of [`Self::VOLUMES`].
    pub volume: u8,
    pub theme: Theme,
    /// The size of the interface in percent, within [`Self::SCALES`].
    pub scale: u16,
    /// In the screen's pixels, within [`Self::CELL_SIZES`]. Without one, cells fill the window.
    pub cell_size: Option<u16>,
    /// Whether the counters stand beside the game.
    pub counters: bool,
    pub figures: BTreeSet<Figure>,
    /// A language tag, or `None` to follow the system.
    pub language: Option<String>,
    pub reduced_motion: ReducedMotion,
    pub name: Option<Name>,
    /// As it was last seen.
    pub window: Option<WindowSize>,
    /// The sizes that the player has chosen, the latest first.
    pub board_windows: Vec<BoardWindow>,
}

impl Settings {
    pub const SCALES: [u16; 6] = [80, 100, 125, 150, 175, 200];
    pub const CELL_SIZES: [u16; 14] = [16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 40, 48, 56, 64];
    pub const LONG_PRESSES_MS: [u16; 6] = [200, 300, 400, 600, 800, 1200];
    pub const VOLUMES: [u8; 5] = [20, 40, 60, 80, 100];
    const MOST_BOARD_WINDOWS: usize = 16;

    /// Whether the player wants to hear of 3BV and its kin.
    pub fn is_for_speed(&self) -> bool {
        self.counters || self.competition
    }

    pub fn window_for(&self, grid: Grid) -> Option<BoardWindow> {
        self.board_windows.iter().copied().find(|window| window.is_for(grid))
    }

    pub fn set_window_for(&mut self, grid: Grid, WindowSize { width, height, .. }: WindowSize) {
        self.board_windows.retain(|window| !window.is_for(grid));
        let window = BoardWindow { rows: grid.rows(), cols: grid.cols(), width, height };
        self.board_windows.insert(0, window);
        self.board_windows.truncate(Self::MOST_BOARD_WINDOWS);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            table: Table { spec: Level::Beginner.spec(), mode: Mode::Classic },
            custom: None,
            saved_boards: std::array::from_fn(|slot| {
                let &[rows, cols, mines] = FIRST_SAVED_BOARDS.get(slot)?;
                BoardSpec::new(rows, cols, mines).ok()
            }),
            keys: ChosenKeys::new(),
            strict: false,
            rules: Rules::default(),
            competition: false,
            chosen_assists: Assists::default(),
            left_click_chords: true,
            swapped_buttons: false,
            flag_toggle: false,
            long_press_ms: 400,
            sound: false,
            volume: 60,
            theme: Theme::System,
            scale: 100,
            cell_size: None,
            counters: false,
            figures: Figure::all().filter(|figure| figure.is_usual()).collect(),
            language: None,
            reduced_motion: ReducedMotion::System,
            name: None,
            window: None,
            board_windows: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    /// The neighbours of the number under the pointer light up.
    pub neighbours: bool,
    /// A number with too many flags around it is marked.
    pub flag_warning: bool,
    /// A chord on a number with only mines left around it flags them.
    pub flag_chord: bool,
    pub autopilot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
    Classic,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReducedMotion {
    System,
    On,
    Off,
}

/// The window's size, in points, for boards of one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardWindow {
    pub rows: u16,
    pub cols: u16,
    pub width: u16,
    pub height: u16,
}

impl BoardWindow {
    fn is_for(self, grid: Grid) -> bool {
        (self.rows, self.cols) == (grid.rows(), grid.cols())
    }
}

/// The size, in points, is that of the window when it is not maximised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
}
