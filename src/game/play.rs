use std::sync::Arc;

use super::autopilot::Autopilot;
use super::clicks::Counts;
use super::field::{Change, Field};
use super::{
    Action, Effect, Event, Layout, Look, Mines, Move, Outcome, Practice, Refusal, Rules, Ruling,
    Setup, Status,
};
use crate::board::{Cell, Grid, Position, Tile};

/// A move after the first click that changed something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub played: Move,
    pub change: Change,
    pub ruling: Option<Ruling>,
    /// It came from the click that made the step before.
    pub same_click: bool,
}

/// A game of Minesweeper, and the record that led to it.
///
/// ```
/// use minesweeper::board::Level;
/// use minesweeper::deal::{self, Dice};
/// use minesweeper::game::{Action, Event, FirstClick, Game, Move, Setup, Status};
///
/// let spec = Level::Expert.spec();
/// let start = spec.grid().centre();
/// let layout = deal::classic(spec, start, FirstClick::Area, &mut Dice::from_seed(7));
///
/// let mut game = Game::new(Setup::new(spec));
/// for action in [Action::Lay(layout.into()), Action::Move(Move::Open(start))] {
///     game.apply(Event { time_ms: 0, action })?;
/// }
/// assert_eq!(game.status(), Status::Playing);
/// assert!(game.opened().len() >= 9);
/// # Ok::<(), minesweeper::game::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    events: Vec<Event>,
    pub(super) layout: Option<Arc<Layout>>,
    pub(super) field: Field,
    pub(super) status: Status,
    pub(super) steps: Vec<Step>,
    /// Each move of the mines since the first click that stands, and how many of the steps came before it.
    pub(super) moved_mines: Vec<(usize, Arc<Mines>)>,
    /// The layout before the latest of those.
    pub(super) previous_layout: Option<Arc<Layout>>,
    pub(super) undone: Vec<Step>,
    pub(super) autopilot: Autopilot,
    /// The first help that was taken.
    pub(super) help: Option<Practice>,
    first_outcome: Option<Outcome>,
    was_paused: bool,
    pub(super) counts: Counts,
}

impl Game {
    /// A game with no events yet.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            events: Vec::new(),
            layout: None,
            field: Field::covered(setup.spec),
            status: Status::Ready,
            steps: Vec::new(),
            moved_mines: Vec::new(),
            previous_layout: None,
            undone: Vec::new(),
            autopilot: Autopilot::default(),
            help: setup.rules.win_by_flags.then_some(Practice::WinByFlags),
            first_outcome: None,
            was_paused: false,
            counts: Counts::default(),
        }
    }

    /// A game on a known layout, with nothing open yet. No mine is moved for the first click.
    ///
    /// ```
    /// use minesweeper::board::Cell;
    /// use minesweeper::game::{Game, Layout, Move, Rules, Status};
    ///
    /// let layout: Layout = "...\n..X".parse()?;
    /// let mut game = Game::with_layout(layout, Rules::default());
    /// game.play(Move::Open(Cell::new(0, 0)))?;
    /// game.play(Move::Open(Cell::new(0, 2)))?;
    /// assert_eq!(game.status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_layout(layout: impl Into<Arc<Layout>>, rules: Rules) -> Self {
        let layout = layout.into();
        let setup = Setup { rules, ..Setup::new(layout.spec()) };
        Self::replay(setup, [Event { time_ms: 0, action: Action::Lay(layout) }])
            .expect("the setup was made from the layout")
    }

    /// The game that a record describes.
    pub fn replay(setup: Setup, events: impl IntoIterator<Item = Event>) -> Result<Self, Refusal> {
        let mut game = Self::new(setup);
        for event in events {
            game.apply(event)?;
        }
        Ok(game)
    }

    /// Makes a move without advancing the clock.
    pub fn play(&mut self, played: Move) -> Result<Effect, Refusal> {
        self.apply(Event { time_ms: self.time_ms(), action: Action::Move(played) })
    }

    /// Makes the event happen and adds it to the record.
    pub fn apply(&mut self, event: Event) -> Result<Effect, Refusal> {
        let runs = self.status == Status::Playing;
        if event.time_ms < self.time_ms() || (!runs && event.time_ms != self.time_ms()) {
            return Err(if self.status.is_over() { Refusal::Over } else { Refusal::WrongTime });
        }
        let effect = match &event.action {
            Action::Lay(layout) => self.lay(layout),
            Action::MoveMines(mines) => self.move_mines(mines),
            Action::Judge(_) | Action::SameClick => self.switch(Status::Playing, Status::Playing),
            Action::Autopilot => self.run_autopilot(),
            Action::Move(played) => self.make_move(*played),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Pause => self.switch(Status::Playing, Status::Paused),
            Action::Resume => self.switch(Status::Paused, Status::Playing),
            Action::Hint => self.take_help(Practice::Hint),
            Action::Odds => self.take_help(Practice::Odds),
            Action::Disclose if self.status.is_over() => Err(Refusal::Over),
            Action::Disclose => {
                self.help.get_or_insert(Practice::KnownBoard);
                Ok(Effect::Noted)
            }
            Action::Point(point) if !self.grid().contains(point.cell()) => Err(Refusal::OffBoard),
            Action::Point(_) | Action::Tick => self.switch(Status::Playing, Status::Playing),
        }?;
        self.was_paused |= self.status == Status::Paused;
        self.counts.note(&event.action, effect);
        if self.is_blank() {
            self.counts = Counts::default();
        }
        // A tick says nothing once a later event carries the time.
        self.events.pop_if(|last| last.action == Action::Tick);
        self.events.push(event);
        if self.status.is_over() && self.first_outcome.is_none() {
            self.first_outcome = Some(Outcome {
                won: self.status == Status::Won,
                ranked: self.practice().is_none(),
                paused: self.was_paused(),
                competition: self.is_competition() && self.practice().is_none(),
                helped: self.help.is_some(),
                time_ms: self.time_ms(),
                events: self.events.len(),
            });
        }
        Ok(effect)
    }

    /// What was fixed before the first event.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The shape of the board.
    pub fn grid(&self) -> Grid {
        self.setup.spec.grid()
    }

    /// The record so far.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The mines as they lie now, once they are laid.
    pub fn layout(&self) -> Option<&Arc<Layout>> {
        self.layout.as_ref()
    }

    /// What the player knows. A mine that was hit is still covered here.
    pub fn position(&self) -> &Position {
        &self.field.position
    }

    /// Every open cell, in the order in which it opened.
    pub fn opened(&self) -> &[Cell] {
        &self.field.opened
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The clock at the latest event.
    pub fn time_ms(&self) -> u64 {
        self.events.last().map_or(0, |event| event.time_ms)
    }

    /// The first reason why the game is not ranked, if it is not.
    #[doc(hidden)]
    pub fn practice(&self) -> Option<Practice> {
        let at_once =
            (self.status == Status::Won && self.steps.is_empty()).then_some(Practice::FirstClick);
        self.setup.known.then_some(Practice::KnownBoard).or(self.help).or(at_once)
    }

    /// The first help that was taken, whether or not the game was ranked before.
    pub(crate) fn help(&self) -> Option<Practice> {
        self.help
    }

    /// The moves after the first click that changed something, and have not been undone.
    pub(crate) fn later_moves(&self) -> usize {
        self.steps.len()
    }

    /// Whether the clock ever stood.
    pub(crate) fn was_paused(&self) -> bool {
        self.was_paused
    }

    /// Whether it began under Competition rules and has kept them. To quit or replace a game stops its clock.
    #[doc(hidden)]
    pub fn is_competition(&self) -> bool {
        self.setup.competition && !self.was_paused && self.help.is_none()
    }

    /// How the game first ended. Undoing a loss does not erase it.
    #[doc(hidden)]
    pub fn first_outcome(&self) -> Option<Outcome> {
        self.first_outcome
    }

    /// How each guess that has not been undone was judged, in order.
    #[doc(hidden)]
    pub fn rulings(&self) -> impl Iterator<Item = (Move, Ruling)> {
        self.steps.iter().filter_map(|step| Some((step.played, step.ruling?)))
    }

    /// How the latest move that stands was judged, if it was.
    #[doc(hidden)]
    pub fn last_ruling(&self) -> Option<Ruling> {
        self.steps.last()?.ruling
    }

    /// The flags on the board. A win shows every mine as one.
    pub fn flags(&self) -> u32 {
        match self.status {
            Status::Won => self.setup.spec.mines(),
            _ => self.field.flags,
        }
    }

    /// Mines less flags, which can be negative.
    pub fn mines_left(&self) -> i64 {
        i64::from(self.setup.spec.mines()) - i64::from(self.flags())
    }

    /// Whether [`Action::Undo`] would be accepted.
    pub fn can_undo(&self) -> bool {
        matches!(self.status, Status::Playing | Status::Lost) && !self.steps.is_empty()
    }

    /// Whether [`Action::Redo`] would be accepted.
    pub fn can_redo(&self) -> bool {
        self.status == Status::Playing && !self.undone.is_empty()
    }

    /// What the cell shows. Panics if it is off the board.
    #[inline]
    pub fn look(&self, cell: Cell) -> Look {
        let tile = self.field.position.tiles[cell];
        let Some(layout) = self.layout.as_ref().filter(|_| self.status.is_over()) else {
            return Look::Tile(tile);
        };
        match (layout.is_mine(cell), tile) {
            (true, _) if self.status == Status::Won => Look::Tile(Tile::Flag),
            (true, _) if self.field.exploded.contains(&cell) => Look::Exploded,
            (true, Tile::Covered | Tile::Question) => Look::Mine,
            (false, Tile::Flag) => Look::WrongFlag,
            _ => Look::Tile(tile),
        }
    }

    /// Before the first cell opens, clicks count only while a flag stands.
    pub(crate) fn is_blank(&self) -> bool {
        self.status == Status::Ready && self.flags() == 0
    }

    fn lay(&mut self, layout: &Arc<Layout>) -> Result<Effect, Refusal> {
        if self.layout.is_some() || layout.spec() != self.setup.spec {
            return Err(Refusal::WrongLayout);
        }
        self.replace_layout(Arc::clone(layout));
        Ok(Effect::Noted)
    }

    fn move_mines(&mut self, mines: &Arc<Mines>) -> Result<Effect, Refusal> {
        let takes_moves = matches!(self.status, Status::Ready | Status::Playing);
        let start =
            self.layout.as_ref().filter(|_| takes_moves).ok_or(Refusal::WrongMoment)?.start();
        if mines.grid() != self.grid() {
            return Err(Refusal::WrongLayout);
        }
        let map = mines.to_map();
        // A start that the player passed over is a cell like any other, and can take a mine.
        let start = start.and_then(|start| {
            if map[start] { self.field.opened.first().copied() } else { Some(start) }
        });
        let layout = (Layout::new(&map, start).ok())
            .filter(|layout| layout.spec() == self.setup.spec && self.field.fits(layout))
            .ok_or(Refusal::WrongLayout)?;
        self.previous_layout = self.replace_layout(layout.into());
        if self.status == Status::Playing {
            self.moved_mines.push((self.steps.len(), Arc::clone(mines)));
        }
        Ok(Effect::Noted)
    }

    pub(super) fn replace_layout(&mut self, layout: Arc<Layout>) -> Option<Arc<Layout>> {
        self.field.judge_flags(&layout);
        self.layout.replace(layout)
    }

    fn switch(&mut self, from: Status, to: Status) -> Result<Effect, Refusal> {
        if self.status != from {
            return Err(Refusal::WrongMoment);
        }
        self.status = to;
        Ok(Effect::Noted)
    }

    fn take_help(&mut self, help: Practice) -> Result<Effect, Refusal> {
        self.require_open_to_moves()?;
        self.help.get_or_insert(help);
        Ok(Effect::Noted)
    }
}
