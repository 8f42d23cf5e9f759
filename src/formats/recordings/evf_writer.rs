//! Writes EVF version 4, as mouse events that reproduce the game under the classic rules.

use std::sync::Arc;

use super::evf::{CONVERTED, FAIR, GESTURES, WAIT};
use super::recorded::OUR_PROGRAM;
use crate::board::{Cell, Tile};
use crate::formats::{MAX_EVENTS, WriteError};
use crate::game::{
    Action, Effect, Event, Game, Layout, Mode, Move, Point, QuestionMarks, Rules, Setup, Status,
};
use crate::input::Button;
use crate::replay::{Difficulty, Gesture, Recount, Replay};

const CELL_PX: u8 = 16;
const WON: u8 = 0x80;

pub fn write(replay: &Replay) -> Result<Vec<u8>, WriteError> {
    let game = &replay.game;
    let layout =
        game.layout().filter(|_| game.status() != Status::Ready).ok_or(WriteError::NoMoves)?;
    let [rows, cols] = super::mbf::sides(layout)?;
    let time_ms = u32::try_from(game.time_ms()).map_err(|_| WriteError::TooLong)?;
    let events = events(replay, layout)?;
    // Imported games are always marked as known boards, so restore the mode they were ranked in.
    let setup = match replay.ranked_as {
        Some(mode) => Setup { mode, known: false, ..game.setup() },
        None => game.setup(),
    };
    let mode: u16 = match setup {
        Setup { known: true, .. } => 1,
        Setup { mode: Mode::Classic, .. } => 0,
        Setup { mode: Mode::NoGuess(_), strict: false, .. } => 5,
        Setup { mode: Mode::NoGuess(_), strict: true, .. } => 6,
        Setup { mode: Mode::Fair, strict: true, .. } => 7,
        Setup { mode: Mode::Fair, strict: false, .. } => 8,
    };
    // EVF has no value for an unknown date, so use 0.
    let end = replay.date.map_or(0, |date| date.as_microsecond().max(0) as u64);
    let ours = format!("{OUR_PROGRAM} {}", env!("CARGO_PKG_VERSION"));
    let (converted, programs) = match replay.program.as_deref() {
        // The last field is the original encoding of the player's name, which can be empty.
        Some(source) => (CONVERTED, vec![source, &ours, ""]),
        None => (0, vec![ours.as_str()]),
    };
    let won = if game.status() == Status::Won { WON } else { 0 };
    let is_ranked = game.practice().is_none() || replay.ranked_as.is_some();
    // EVF can't record a pause, so a paused game would look faster than it was. Don't mark it fair.
    let fair = if is_ranked && !game.was_paused() { FAIR } else { 0 };

    let mut file = vec![4, won | fair | converted, 0, rows, cols];
    file.extend((layout.spec().mines() as u16).to_be_bytes());
    file.push(CELL_PX);
    file.extend(mode.to_be_bytes());
    file.extend((Difficulty::of(layout, |_| false).bbbv as u16).to_be_bytes());
    file.extend(time_ms.to_be_bytes());
    file.extend(b"XX");
    file.extend(
        [end.saturating_sub(u64::from(time_ms) * 1000), end].map(u64::to_be_bytes).concat(),
    );
    // The tournament id and unique id after the player's name are left empty.
    for text in programs.into_iter().chain([&replay.player, "", ""]) {
        file.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    let none = 0_u16.to_be_bytes();
    // The rest is an empty device id, the mines, no metrics, the events, their terminator and an
    // empty checksum.
    Ok([&file[..], &none, &bitmap(layout), &none, &events, &[0], &none].concat())
}

fn bitmap(layout: &Layout) -> Vec<u8> {
    let grid = layout.grid();
    let mut bitmap = vec![0; grid.area().div_ceil(8)];
    for index in grid.cells().filter(|&cell| layout.is_mine(cell)).map(|cell| grid.index(cell)) {
        bitmap[index / 8] |= 0x80 >> (index % 8);
    }
    bitmap
}

/// Encodes the events. This replays the game alongside an equivalent one without question marks,
/// and fails if the two diverge.
fn events(replay: &Replay, last: &Arc<Layout>) -> Result<Vec<u8>, WriteError> {
    let game = &replay.game;
    let mut spare = replay.recount.as_ref().map(Recount::spare_clicks).unwrap_or_default();
    // Each spare click takes two events, and the file must stay within our own event limit.
    if spare.iter().map(|clicks| clicks.count).sum::<usize>() > MAX_EVENTS / 4 {
        return Err(WriteError::TooLong);
    }
    let rules = Rules { question_marks: QuestionMarks::Off, ..Rules::default() };
    let (mut ours, mut theirs) =
        (Game::new(game.setup()), Game::new(Setup { rules, ..game.setup() }));
    let mut list = EventEncoder::default();
    for (index, event) in game.events().iter().enumerate() {
        let moves = match event.action {
            Action::Undo | Action::Redo => return Err(WriteError::Undo),
            Action::Autopilot => return Err(WriteError::Autopilot),
            Action::Move(played) => equivalent(played, &ours, &theirs),
            _ => Vec::new(),
        };
        let is_move = matches!(
            ours.apply(event.clone()),
            Ok(Effect::Opened(_) | Effect::Marked(_) | Effect::Futile(_))
        );
        match event.action {
            // Use the final layout, which fits every opened number even if the mines moved.
            Action::Lay(_) => {
                theirs.apply(Event { time_ms: 0, action: Action::Lay(last.clone()) }).ok();
            }
            Action::Point(point) => list.add(event.time_ms, Gesture::Moved, point),
            _ => {}
        }
        for played in moves {
            let effect =
                theirs.apply(Event { time_ms: event.time_ms, action: Action::Move(played) });
            // Leave out a left click on a flag before the start, because `ms_toollib` would think
            // that the button stayed down.
            let is_idle = matches!(played, Move::Open(_)) && theirs.status() == Status::Ready;
            if effect.is_ok() && !is_idle {
                list.click(event.time_ms, played);
            } else if is_idle && replay.recount.is_some() {
                list.wasted_click(event.time_ms, Button::Left, &theirs);
            }
        }
        while let Some(clicks) = spare.pop_if(|clicks| clicks.after_events <= index + 1) {
            (0..clicks.count)
                .for_each(|_| list.wasted_click(event.time_ms, clicks.button, &theirs));
        }
        if is_move && ours.opened().len() != theirs.opened().len() {
            return Err(WriteError::QuestionMark);
        }
    }
    match (game.status(), list.point) {
        (Status::Won, _) if theirs.status() != Status::Won => {
            return Err(WriteError::WinByFlags);
        }
        // Add a final event so that an unfinished game keeps its full duration.
        (Status::Playing | Status::Paused, Some(point)) => {
            list.add(game.time_ms(), Gesture::Moved, point)
        }
        _ => {}
    }
    Ok(list.bytes)
}

/// Returns the moves that have the same effect under rules where question marks don't protect
/// cells.
fn equivalent(played: Move, ours: &Game, theirs: &Game) -> Vec<Move> {
    let targets = |game: &Game| {
        game.would_open(&Action::Move(played)).map(|(_, targets)| targets).unwrap_or_default()
    };
    match played {
        Move::Mark(cell) if ours.position().tiles[cell] == Tile::Question => Vec::new(),
        Move::Open(_) | Move::Chord(_) if targets(ours) != targets(theirs) => {
            let mut cells = targets(ours);
            cells.sort_by_key(|&cell| ours.layout().is_some_and(|layout| layout.is_mine(cell)));
            cells.into_iter().map(Move::Open).collect()
        }
        _ => vec![played],
    }
}

/// The encoded events. Each stores its time and position as deltas from the previous event.
#[derive(Default)]
struct EventEncoder {
    bytes: Vec<u8>,
    time_ms: u64,
    /// Where the pointer last was on the board.
    point: Option<Point>,
    pixels: [i16; 2],
}

impl EventEncoder {
    fn click(&mut self, time_ms: u64, played: Move) {
        let cell: Cell = played.cell();
        let point =
            self.point.filter(|point| point.cell() == cell).unwrap_or(Point::centre_of(cell));
        let button = match played {
            Move::Open(_) => Button::Left,
            Move::Mark(_) => Button::Right,
            Move::Chord(_) => Button::Middle,
        };
        self.add(time_ms, Gesture::Down(button), point);
        self.add(time_ms, Gesture::Up(button), point);
    }

    /// Writes a click that is counted but has no effect: either a right click on an open cell or a
    /// click off the board.
    fn wasted_click(&mut self, time_ms: u64, button: Button, game: &Game) {
        let is_on_open = self.point.is_some_and(|at| game.position().tiles[at.cell()].is_open());
        let pixels = match self.point.filter(|_| is_on_open && button == Button::Right) {
            Some(point) => in_pixels(point),
            None => [game.grid().cols(), game.grid().rows()]
                .map(|side| side as i16 * i16::from(CELL_PX)),
        };
        self.write(time_ms, Gesture::Down(button), pixels);
        self.write(time_ms, Gesture::Up(button), pixels);
    }

    fn add(&mut self, time_ms: u64, gesture: Gesture, point: Point) {
        // `ms_toollib` rejects a middle press as the first event, so write a movement before it.
        if self.bytes.is_empty() && gesture == Gesture::Down(Button::Middle) {
            self.add(time_ms, Gesture::Moved, point);
        }
        self.point = Some(point);
        self.write(time_ms, gesture, in_pixels(point));
    }

    fn write(&mut self, time_ms: u64, gesture: Gesture, pixels: [i16; 2]) {
        let mut gap = time_ms - std::mem::replace(&mut self.time_ms, time_ms);
        while gap > 255 {
            let wait = u16::try_from(gap).unwrap_or(u16::MAX);
            self.bytes.push(WAIT);
            self.bytes.extend(wait.to_be_bytes());
            gap -= u64::from(wait);
        }
        let code = GESTURES.iter().take_while(|&&other| other != gesture).count() + 1;
        self.bytes.extend([code as u8, gap as u8]);
        let from = std::mem::replace(&mut self.pixels, pixels);
        self.bytes
            .extend([0, 1].map(|axis| (pixels[axis] - from[axis]).to_be_bytes()).as_flattened());
    }
}

fn in_pixels(point: Point) -> [i16; 2] {
    point.in_cells().map(|cells| (cells * f32::from(CELL_PX)) as i16)
}
