//! What every screen and dialog is, and what it can ask of the window.
//!
//! A screen changes its own state freely. It gets only a shared reference to the session, so the
//! one way for it to change the game or the profile is to send a [`Command`].

use std::any::Any;

use egui::{Context, Event, Ui};
use jiff::civil::Date;

use crate::board::{Cell, Draft, Grid, Level, Position};
use crate::formats::Format;
use crate::formats::notation::Reading;
use crate::game::{Action, Game, Mode, Point, Rules};
use crate::gui::bindings::{self, Destination, KeyAction, ReviewAction, Scope};
use crate::platform::Sound;
use crate::session::{BoardSource, Changes, ImportTask, Session};
use crate::stats::{GameId, Name, Table};
use crate::store::{Claimed, Settings};
use crate::text::LanguageTag;

pub trait Screen: Any {
    fn form(&self) -> Form;

    /// A page gets the whole window, and a dialog gets the inside of its card.
    fn show(&mut self, ui: &mut Ui, host: &mut Host<'_>);

    /// Gets each raw input event, in order, while the screen is in front.
    fn handle(&mut self, event: &Event, host: &mut Host<'_>) {
        host.send_key(&[Scope::Screen], event);
    }

    /// Gets each action before the window does, and returns whether it has dealt with it.
    fn act(&mut self, _action: KeyAction, _host: &mut Host<'_>) -> bool {
        false
    }

    /// Runs in each frame while the screen is in sight, after the input and before drawing.
    fn update(&mut self, _host: &mut Host<'_>) {}

    /// The screen is about to be covered or closed, or the program is about to quit.
    fn leave(&mut self, _host: &mut Host<'_>) {}

    /// The page is in sight, and stored data has changed since it was opened or last reloaded.
    fn reload(&mut self, _session: &Session) {}

    /// The board that the window should grow to fit, if it isn't the game's.
    fn grid(&self) -> Option<Grid> {
        None
    }
}

/// How a screen is shown, and its title.
pub enum Form {
    Page(String),
    /// A card of this width over the nearest page.
    Dialog(String, f32),
    /// A dialog that starts nearer the top of the window, because it needs the height.
    TallDialog(String, f32),
    /// A small dialog that isn't worth coming back to, so whatever opens next replaces it.
    Notice(String),
}

pub enum Command {
    /// Acts as if the player had pressed the action's key.
    Key(KeyAction),
    Open(Box<dyn Screen>),
    /// Closes the screen in front.
    Close,
    /// Closes everything that covers the game.
    CloseAll,
    /// Opens the analysis board.
    Analyse(ToAnalyse),

    Act(Action),
    /// Notes where the pointer is, for the replay.
    Point(Point),
    Hint,
    HintBack,
    Odds,
    /// Puts a hint away, or cancels a deal.
    Dismiss,
    Flagging(bool),
    Copy(Shared),

    /// Starts a game on a particular board.
    Start(BoardSource),
    StartFrom(Box<Game>),
    Retry,
    /// Starts a game of this kind, which later runs open on too.
    Choose(Table),
    PlayDaily(Date, Level),
    /// After a deal that found no board, deals again in this mode from this cell.
    DealAgain(Mode, Cell),
    Resume(Box<Claimed>),
    Delete(Box<Claimed>),
    DeleteReplaced,

    Settings(Box<dyn Fn(&mut Settings)>),
    Rules(Rules),
    Strict(bool),
    Competition(bool),
    Language(Option<LanguageTag>),
    RenameScore(GameId, Name),
    ClearScores(Table),
    RestoreScores(Table),
    Star(GameId, bool),
    FirstLessonDone,
    KeepPosition(Draft),
    Store(Changes),
    Import(ImportTask),
    StopImport,

    Pick(FileRequest),
    Paste,
    Sound(Sound),
    /// Quits although a game or a result can't be saved.
    QuitUnsaved,
}

impl Command {
    /// Whether it can outdate what the screens under the sender have loaded.
    pub fn changes_records(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Delete(_)
                | DeleteReplaced
                | RenameScore(..)
                | ClearScores(_)
                | RestoreScores(_)
                | Star(..)
                | Store(_)
        )
    }
}

impl From<KeyAction> for Command {
    fn from(action: KeyAction) -> Self {
        Self::Key(action)
    }
}

impl From<Destination> for Command {
    fn from(destination: Destination) -> Self {
        Self::Key(KeyAction::Open(destination))
    }
}

impl From<ReviewAction> for Command {
    fn from(action: ReviewAction) -> Self {
        Self::Key(KeyAction::Review(action))
    }
}

pub enum ToAnalyse {
    AsItWasLeft,
    Pasted(Reading<Draft>),
    /// It doesn't replace the stored position unless the player edits it.
    FromGame(Position),
}

/// A way to pass the current board on.
pub enum Shared {
    Code,
    Link,
}

/// What one of the system's file dialogs is for.
pub enum FileRequest {
    Open,
    Recordings,
    Folder,
    /// A backup to merge.
    Backup,
    /// Where to save a backup.
    NewBackup,
    Save {
        name: String,
        format: Format,
        bytes: Vec<u8>,
    },
}

/// A screen's view of the window. The commands run as soon as the screen's method returns.
pub struct Host<'a> {
    pub ctx: &'a Context,
    pub session: &'a Session,
    /// Whether Back leads straight to the game.
    pub is_over_game: bool,
    pub commands: Vec<Command>,
}

impl<'a> Host<'a> {
    pub fn settings(&self) -> &'a Settings {
        self.session.profile.settings()
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub fn send_if(&mut self, condition: bool, command: impl Into<Command>) {
        self.commands.extend(condition.then(|| command.into()));
    }

    pub fn send_any(&mut self, command: Option<impl Into<Command>>) {
        self.commands.extend(command.map(Into::into));
    }

    /// Sends the action that the event gives in any of the scopes, and returns whether it gives one.
    pub fn send_key(&mut self, scopes: &[Scope], event: &Event) -> bool {
        let action = scopes.iter().find_map(|&scope| bindings::action(self.ctx, scope, event));
        self.send_any(action);
        action.is_some()
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.send(Command::Open(Box::new(screen)));
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.send(Command::Settings(Box::new(change)));
    }

    pub fn store(&mut self, changes: &mut Changes) {
        self.send_if(!changes.is_empty(), Command::Store(std::mem::take(changes)));
    }
}
