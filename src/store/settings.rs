use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{FileKind, Name, Table};
use crate::board::{BoardSpec, Level};
use crate::formats::stored::{InvalidError, StoredRules};
use crate::game::{Mode, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// What a new game is played on.
    pub table: Table,
    /// The custom board that was last played, to offer it again.
    pub custom: Option<BoardSpec>,
    pub rules: Rules,
    pub left_click_chords: bool,
    pub swapped_buttons: bool,
    /// Whether the open-or-flag toggle shows even before the screen is touched.
    pub flag_toggle: bool,
    pub theme: Theme,
    /// The size of the interface in percent, within [`Self::SCALES`].
    pub scale: u16,
    /// A language tag, or `None` to follow the system.
    pub language: Option<String>,
    pub animations: bool,
    pub name: Option<Name>,
    pub window: Option<WindowSize>,
}

impl Settings {
    pub const SCALES: [u16; 6] = [80, 100, 125, 150, 175, 200];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            table: Table { spec: Level::Beginner.spec(), mode: Mode::Classic },
            custom: None,
            rules: Rules::default(),
            left_click_chords: true,
            swapped_buttons: false,
            flag_toggle: false,
            theme: Theme::System,
            scale: 100,
            language: None,
            animations: true,
            name: None,
            window: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
    Classic,
    HighContrast,
}

/// The size, in points, is that of the window when it is not maximised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
}

/// A setting that the file leaves out has its default.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredSettings {
    version: u64,
    board: Table,
    custom: Option<Table>,
    #[serde(with = "StoredRules")]
    rules: Rules,
    left_click_chords: bool,
    swapped_buttons: bool,
    flag_toggle: bool,
    theme: Theme,
    scale: u16,
    language: Option<String>,
    animations: bool,
    name: String,
    window: Option<WindowSize>,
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
        StoredSettings {
            version: Self::KIND.version(),
            board: self.table,
            custom: self.custom.map(|spec| Table { spec, mode: Mode::Classic }),
            rules: self.rules,
            left_click_chords: self.left_click_chords,
            swapped_buttons: self.swapped_buttons,
            flag_toggle: self.flag_toggle,
            theme: self.theme,
            scale: self.scale,
            language: self.language.clone(),
            animations: self.animations,
            name: self.name.as_ref().map_or("", Name::as_str).to_owned(),
            window: self.window,
        }
    }

    fn restore(stored: StoredSettings) -> Result<Self, InvalidError> {
        let name = Some(stored.name.trim()).filter(|name| !name.is_empty());
        Ok(Self {
            table: stored.board,
            custom: stored.custom.map(|table| table.spec),
            rules: stored.rules,
            left_click_chords: stored.left_click_chords,
            swapped_buttons: stored.swapped_buttons,
            flag_toggle: stored.flag_toggle,
            theme: stored.theme,
            scale: stored.scale.clamp(Self::SCALES[0], Self::SCALES[Self::SCALES.len() - 1]),
            language: stored.language,
            animations: stored.animations,
            name: name.map(|name| Name::new(name).ok_or(InvalidError)).transpose()?,
            window: stored.window,
        })
    }
}
