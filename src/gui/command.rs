//! What the player can ask of the window, by button, menu or key.

use egui::os::OperatingSystem;
use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::board::{Cell, Level};
use crate::store::GameId;
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Level(Level),
    TryAgain,
    BringBack,
    Undo,
    Redo,
    /// Pauses, or resumes.
    Pause,
    /// Asks for a hint, or for its next step.
    Hint,
    /// Shows the odds, or hides them.
    Odds,
    /// Puts a hint away, or cancels a deal.
    Dismiss,
    /// Switches the mode, on or off.
    NoGuess,
    DealAgain(Cell),
    Fit,
    SayNeighbours,
    SayStatus,
    /// Of the game that has just ended.
    Review,
    /// Reviews a kept replay.
    Watch(GameId),
    Puzzles,
    Progress,
    /// Leaves a screen for the one under it.
    Back,
    OpenFile,
    Daily,
    Share,
    CustomBoard,
    Scores,
    Settings,
    Help,
    Notices,
    ClearNotices,
    Quit,
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

/// Ctrl is Cmd on a Mac. Of a command's shortcuts, Windows shows the first and other systems the last.
const SHORTCUTS: &[(Command, Modifiers, Key)] = &[
    (Command::NewGame, PLAIN, Key::F2),
    (Command::NewGame, CTRL, Key::N),
    (Command::Level(Level::Beginner), CTRL, Key::Num1),
    (Command::Level(Level::Intermediate), CTRL, Key::Num2),
    (Command::Level(Level::Expert), CTRL, Key::Num3),
    (Command::CustomBoard, CTRL, Key::Num4),
    (Command::TryAgain, CTRL, Key::R),
    (Command::BringBack, CTRL, Key::B),
    (Command::Undo, CTRL, Key::Z),
    (Command::Redo, CTRL, Key::Y),
    (Command::Redo, CTRL_SHIFT, Key::Z),
    (Command::Pause, PLAIN, Key::P),
    (Command::Hint, PLAIN, Key::H),
    (Command::Odds, PLAIN, Key::O),
    (Command::Dismiss, PLAIN, Key::Escape),
    (Command::NoGuess, CTRL, Key::G),
    (Command::SayNeighbours, PLAIN, Key::N),
    (Command::SayStatus, PLAIN, Key::S),
    (Command::Review, PLAIN, Key::R),
    (Command::Progress, CTRL, Key::I),
    (Command::Puzzles, CTRL, Key::T),
    (Command::OpenFile, CTRL, Key::O),
    (Command::Daily, CTRL, Key::D),
    (Command::Scores, CTRL, Key::L),
    (Command::Settings, CTRL, Key::Comma),
    (Command::Help, PLAIN, Key::F1),
    (Command::Quit, CTRL, Key::Q),
];

impl Command {
    pub fn of_event(event: &Event) -> Option<Self> {
        let &Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else {
            return None;
        };
        // French and Czech keyboards type other signs with the digits' keys.
        let is_digit = |key: &Key| matches!(key, Key::Num1 | Key::Num2 | Key::Num3 | Key::Num4);
        // The number pad has the same keys, and without Num Lock they are not meant as digits.
        let is_pad = matches!(key, Key::End | Key::ArrowDown | Key::PageDown | Key::ArrowLeft);
        let key = physical_key.filter(|physical| is_digit(physical) && !is_pad).unwrap_or(key);
        (SHORTCUTS.iter())
            .find(|&&(_, wanted, wanted_key)| key == wanted_key && modifiers.matches_exact(wanted))
            .map(|&(command, ..)| command)
            .filter(|command| !repeat || matches!(command, Self::Undo | Self::Redo))
    }

    /// Whether it means something on every screen.
    pub fn is_global(self) -> bool {
        matches!(self, Self::OpenFile | Self::Settings | Self::Help)
    }

    /// The shortcut as the platform writes it; empty if there is none.
    pub fn shortcut(self, ctx: &Context) -> String {
        // The board's view reads this key itself, on every screen.
        if self == Self::Fit {
            return "0".to_owned();
        }
        let mut own = SHORTCUTS.iter().filter(|&&(command, ..)| command == self);
        let shown = if ctx.os() == OperatingSystem::Windows { own.next() } else { own.next_back() };
        shown.map_or_else(String::new, |&(_, modifiers, key)| {
            ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key))
                .replace("Comma", ",")
                .replace("Ctrl", &tr!("key-ctrl"))
                .replace("Shift", &tr!("key-shift"))
        })
    }
}
