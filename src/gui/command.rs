//! What the player can ask of the window, by button, menu or key.

use std::rc::Rc;
use std::sync::Arc;

use jiff::civil::Date;

use crate::board::{Cell, Level, Tile};
use crate::formats::Format;
use crate::game::{Game, Mode, Move, Point, Rules};
use crate::puzzles::Lesson;
use crate::puzzles::Wanted;
use crate::replay::Replay;
use crate::session::{BoardSource, Edit, ImportTask};
use crate::store::{GameId, Name, Settings, Table, Unfinished};
use crate::text::LanguageTag;

#[derive(Clone)]
pub enum Command {
    Move(Move),
    /// Notes where the pointer is, for the replay.
    Point(Point),
    Start(BoardSource),
    StartFrom(Box<Game>),
    /// Plays this game's board against its ghost.
    Race(Arc<Game>),
    Choose(Table),
    PlayDaily(Date, Level),
    NewGame,
    Level(Level),
    /// The board that is saved in this slot.
    SavedBoard(usize),
    TryAgain,
    BringBack,
    Unfinished,
    Resume(Unfinished),
    DeleteUnfinished(Unfinished),
    /// Sets the open-or-flag toggle.
    Flagging(bool),
    Undo,
    Redo,
    /// Pauses, or resumes.
    Pause,
    /// Asks for a hint, or for its next step.
    Hint,
    /// Goes back a step in a hint.
    HintBack,
    /// Shows the odds, or hides them.
    Odds,
    /// Puts a hint away, or cancels a deal.
    Dismiss,
    Mode(Mode),
    Strict(bool),
    Competition(bool),
    /// Switches no-guess boards on or off.
    NoGuess,
    /// After a deal that found no board: in this mode, from this cell.
    DealAgain(Mode, Cell),
    SayNeighbours,
    SayStatus,
    /// Of the game that has just ended.
    ReviewGame,
    /// Reviews a kept replay.
    Watch(GameId),
    Puzzles(Wanted),
    Progress,
    /// The list of all games.
    Games,
    Learn,
    OpenLesson(&'static Lesson),
    FirstLesson,
    /// It is not offered again.
    SkipFirstLesson,
    /// Leaves a screen for the one under it.
    Back,
    OpenFile,
    /// Asks the clipboard for its text.
    Paste,
    /// Takes the position in sight onto the analysis board.
    Analyse,
    Import(ImportCommand),
    Daily,
    Share,
    CustomBoard,
    Scores,
    Settings,
    Keys,
    /// Shows the counters, or hides them.
    Counters,
    /// Lists them where the window has room for only a few.
    AllCounters,
    ChooseFigures,
    Help,
    Notices,
    ClearNotices,
    Quit,
    /// Quits though a game or a result cannot be saved.
    QuitUnsaved,
    CopyCode,
    CopyLink,
    /// Of a day's boards.
    CopyResults(String),
    ChangeSettings(Rc<dyn Fn(&mut Settings)>),
    /// Plays a sound, to show how loud they are.
    PreviewSound,
    ChangeRules(Rules),
    Language(Option<LanguageTag>),
    RenameScore(GameId, Name),
    ClearScores(Table),
    Star(GameId, bool),
    Export(Box<Replay>, Format),
    Menu,
    /// Up by so many lines and pages.
    Scroll(f32, f32),
    Board(BoardCommand),
    Lesson(LessonCommand),
    Review(ReviewCommand),
    Puzzle(PuzzleCommand),
    Analysis(AnalysisCommand),
}

impl Command {
    pub fn change_settings(change: impl Fn(&mut Settings) + 'static) -> Self {
        Self::ChangeSettings(Rc::new(change))
    }
}

/// What Competition rules turn away.
#[derive(Clone, Copy)]
pub enum Barred {
    Pause,
    Help,
}

/// What makes a game practice.
#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Undo,
    Hint,
    Odds,
    Retry,
    Analysis,
}

#[derive(Clone, Copy)]
pub enum BoardCommand {
    /// Down and right by so many cells, as far as the edge.
    Cursor(i32, i32),
    Open,
    Mark,
    Chord,
    ZoomIn,
    ZoomOut,
    Fit,
    /// Down and right by so many strides.
    Pan(f32, f32),
}

#[derive(Clone)]
pub enum ImportCommand {
    Show,
    PickFiles,
    PickFolder,
    Run(ImportTask),
    Stop,
}

#[derive(Clone, Copy)]
pub enum LessonCommand {
    Move(Move),
    /// To the next page, exercise or lesson.
    Next,
    /// Shows the answer, or why it is so.
    Explain,
    StepBack,
    /// Shows the worked example again.
    Example,
}

#[derive(Clone, Copy)]
pub enum ReviewCommand {
    PlayOrPause,
    To(usize),
    /// To just before this event of the record.
    ToEvent(usize),
    /// To this click of the game, also from the best route.
    Click(usize),
    /// On or back by so many moves.
    By(isize),
    Mistake {
        next: bool,
    },
    Moment {
        next: bool,
    },
    /// Shows the summary, or hides it.
    Summary,
    /// On or back by so many of its tabs.
    Tab(isize),
    /// Shows all of the pointer's path, or no longer.
    WholePath,
    Why,
    /// Goes back a step in the proof.
    StepBack,
    TryFromHere,
    BestRoute {
        from_start: bool,
    },
    CloseRoute,
    Race,
    Speed(u8),
}

#[derive(Clone, Copy)]
pub enum PuzzleCommand {
    /// Answers with this cell.
    Open(Cell),
    Flag(Cell),
    /// Gives up, turns the proof's page, or goes on to the next puzzle.
    Advance,
    /// Goes back a step in the proof.
    StepBack,
    /// To the next puzzle, with no proof.
    Next,
    /// After a run that ends: another timed one, or else rated puzzles.
    More,
}

#[derive(Clone)]
pub enum AnalysisCommand {
    Choose(Cell),
    Edit(Edit),
    /// Sets the cursor's cell, and goes on to the next.
    Type(Tile),
    Cover,
    CoverPrevious,
    Clear,
    Undo,
    Redo,
    /// Moves the focus.
    ToTotal,
    ToBoard,
    /// Begins a proof, or turns its page.
    Why,
    StepBack,
    Copy,
    /// As a `.mine` text.
    CopyMine,
}
