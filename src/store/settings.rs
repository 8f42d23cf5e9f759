use serde::{Deserialize, Serialize};

use super::data_dir::VERSION;
use super::document::Document;
use super::{Name, Table};
use crate::board::{BoardSpec, Level};
use crate::formats::record::{StoredBoard, StoredRules};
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
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
}

/// A setting that the file leaves out has its default. A misspelt one is damage, so that the player hears of it.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredSettings {
    version: u32,
    board: StoredBoard,
    custom: Option<StoredBoard>,
    rules: StoredRules,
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
        Self::from(&Settings::default())
    }
}

impl From<&Settings> for StoredSettings {
    fn from(settings: &Settings) -> Self {
        Self {
            version: VERSION,
            board: StoredBoard::new(settings.table.spec, settings.table.mode),
            custom: settings.custom.map(|spec| StoredBoard::new(spec, Mode::Classic)),
            rules: settings.rules.into(),
            left_click_chords: settings.left_click_chords,
            swapped_buttons: settings.swapped_buttons,
            flag_toggle: settings.flag_toggle,
            theme: settings.theme,
            scale: settings.scale,
            language: settings.language.clone(),
            animations: settings.animations,
            name: settings.name.as_ref().map_or("", Name::as_str).to_owned(),
            window: settings.window,
        }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.ron";
    const RECORD_DEPTH: usize = 1;

    fn stored(&self) -> impl Serialize {
        StoredSettings::from(self)
    }

    fn parse(text: &str) -> Option<Self> {
        let stored: StoredSettings = ron::from_str(text).ok()?;
        let (spec, mode) = stored.board.restore().ok()?;
        Some(Self {
            table: Table { spec, mode },
            custom: stored.custom.map(StoredBoard::restore).transpose().ok()?.map(|(spec, _)| spec),
            rules: stored.rules.into(),
            left_click_chords: stored.left_click_chords,
            swapped_buttons: stored.swapped_buttons,
            flag_toggle: stored.flag_toggle,
            theme: stored.theme,
            scale: stored.scale.clamp(Self::SCALES[0], Self::SCALES[Self::SCALES.len() - 1]),
            language: stored.language,
            animations: stored.animations,
            name: if stored.name.trim().is_empty() { None } else { Some(Name::new(&stored.name)?) },
            window: stored.window,
        })
    }

    fn salvage<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut sound = String::new();
        let mut settings = Self::default();
        // Far more lines than there are settings: past that, the file is not a settings file.
        for line in lines.take(200) {
            let with_line = format!("{sound}{},\n", line.trim_end_matches(','));
            if let Some(parsed) = Self::parse(&format!("({with_line})")) {
                (sound, settings) = (with_line, parsed);
            }
        }
        settings
    }
}
