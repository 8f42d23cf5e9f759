//! The settings as their file spells them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{
    Assists, BoardWindow, ChosenKeys, Figure, FileKind, Name, ReducedMotion, Settings, Table,
    Theme, WindowSize,
};
use crate::formats::stored::{InvalidError, StoredRules};
use crate::game::{Mode, Rules};

/// A setting that the file leaves out has its default.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredSettings {
    version: u64,
    board: Table,
    custom: Option<Table>,
    saved_boards: Vec<Option<Table>>,
    keys: ChosenKeys,
    strict: bool,
    #[serde(with = "StoredRules")]
    rules: Rules,
    competition: bool,
    assists: Assists,
    left_click_chords: bool,
    swapped_buttons: bool,
    flag_toggle: bool,
    long_press_ms: u16,
    sound: bool,
    volume: u8,
    theme: Theme,
    scale: u16,
    cell_size: Option<u16>,
    counters: bool,
    figures: BTreeSet<Figure>,
    language: Option<String>,
    /// Version 1's switch. Its default was no choice, so only `false` counts.
    #[serde(skip_serializing)]
    animations: bool,
    reduced_motion: ReducedMotion,
    name: String,
    window: Option<WindowSize>,
    board_windows: Vec<BoardWindow>,
}

impl Default for StoredSettings {
    fn default() -> Self {
        Settings::default().store()
    }
}

impl Document for Settings {
    const KIND: FileKind = FileKind::Settings;
    const LIST: Option<&str> = None;
    type Stored = StoredSettings;

    fn store(&self) -> StoredSettings {
        let classic = |spec| Table { spec, mode: Mode::Classic };
        StoredSettings {
            version: Self::KIND.version(),
            board: self.table,
            custom: self.custom.map(classic),
            saved_boards: self.saved_boards.iter().map(|saved| saved.map(classic)).collect(),
            keys: self.keys.clone(),
            strict: self.strict,
            rules: self.rules,
            competition: self.competition,
            assists: self.chosen_assists,
            left_click_chords: self.left_click_chords,
            swapped_buttons: self.swapped_buttons,
            flag_toggle: self.flag_toggle,
            long_press_ms: self.long_press_ms,
            sound: self.sound,
            volume: self.volume,
            theme: self.theme,
            scale: self.scale,
            cell_size: self.cell_size,
            counters: self.counters,
            figures: self.figures.clone(),
            language: self.language.clone(),
            animations: true,
            reduced_motion: self.reduced_motion,
            name: self.name.as_ref().map_or("", Name::as_str).to_owned(),
            window: self.window,
            board_windows: self.board_windows.clone(),
        }
    }

    fn restore(stored: StoredSettings) -> Result<Self, InvalidError> {
        let [smallest, .., largest] = Self::CELL_SIZES;
        let name = Some(stored.name.trim()).filter(|name| !name.is_empty());
        Ok(Self {
            table: stored.board,
            custom: stored.custom.map(|table| table.spec),
            saved_boards: std::array::from_fn(|slot| Some((*stored.saved_boards.get(slot)?)?.spec)),
            keys: stored.keys,
            strict: stored.strict,
            rules: stored.rules,
            competition: stored.competition,
            chosen_assists: stored.assists,
            left_click_chords: stored.left_click_chords,
            swapped_buttons: stored.swapped_buttons,
            flag_toggle: stored.flag_toggle,
            long_press_ms: nearest(Self::LONG_PRESSES_MS, stored.long_press_ms),
            sound: stored.sound,
            volume: nearest(Self::VOLUMES, stored.volume),
            theme: stored.theme,
            scale: stored.scale.clamp(Self::SCALES[0], Self::SCALES[Self::SCALES.len() - 1]),
            cell_size: stored.cell_size.map(|pixels| pixels.clamp(smallest, largest)),
            counters: stored.counters,
            figures: stored.figures,
            language: stored.language,
            reduced_motion: if stored.animations {
                stored.reduced_motion
            } else {
                ReducedMotion::On
            },
            name: name.map(|name| Name::new(name).ok_or(InvalidError)).transpose()?,
            window: stored.window,
            board_windows: stored.board_windows,
        })
    }
}

/// A value that was edited by hand becomes one that the dialog can show.
fn nearest<T: Copy + Into<i32>, const N: usize>(offered: [T; N], stored: T) -> T {
    offered.into_iter().min_by_key(|&it| it.into().abs_diff(stored.into())).unwrap_or(stored)
}
