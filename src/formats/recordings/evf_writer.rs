//! Writes EVF 4: mouse events that play the same game under the classic rules.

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
    // Another program's game is played here on a known board, whatever it was there.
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
    // The format has no other way to say that the date is unknown than 0.
    let end = replay.date.map_or(0, |date| date.as_microsecond().max(0) as u64);
    let ours = format!("{OUR_PROGRAM} {}", env!("CARGO_PKG_VERSION"));
    let (converted, programs) = match replay.program.as_deref() {
        // The last is the name's first encoding, which may be left out.
        Some(source) => (CONVERTED, vec![source, &ours, ""]),
        None => (0, vec![ours.as_str()]),
    };
    let won = if game.status() == Status::Won { WON } else { 0 };
    let is_ranked = game.practice().is_none() || replay.ranked_as.is_some();
    // The format has no mark for a pause, and the time alone would claim too much.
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
    // No tournament or unique id follows the player.
    for text in programs.into_iter().chain([&replay.player, "", ""]) {
        file.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    let none = 0_u16.to_be_bytes();
    // No device id, the mines, no metrics, the events and their end, no checksum.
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

/// Plays the game and its equivalent without question marks side by side, and refuses where they part.
fn events(replay: &Replay, last: &Arc<Layout>) -> Result<Vec<u8>, WriteError> {
    let game = &replay.game;
    let mut spare = replay.recount.as_ref().map(Recount::spare_clicks).unwrap_or_default();
    // Each takes two events, and the file has to stay readable.
    if spare.iter().map(|clicks| clicks.count).sum::<usize>() > MAX_EVENTS / 4 {
        return Err(WriteError::TooLong);
    }
    let rules = Rules { question_marks: QuestionMarks::Off, ..Rules::default() };
    let (mut ours, mut theirs) =
        (Game::new(game.setup()), Game::new(Setup { rules, ..game.setup() }));
    let mut list = List::default();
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
            // The last layout fits every number that was opened, wherever the mines were before.
            Action::Lay(_) => {
                theirs.apply(Event { time_ms: 0, action: Action::Lay(last.clone()) }).ok();
            }
            Action::Point(point) => list.add(event.time_ms, Gesture::Moved, point),
            _ => {}
        }
        for played in moves {
            let effect =
                theirs.apply(Event { time_ms: event.time_ms, action: Action::Move(played) });
            // After a left click on a flag before the start, the most used reader thinks the button held.
            let is_idle = matches!(played, Move::Open(_)) && theirs.status() == Status::Ready;
            if effect.is_ok() && !is_idle {
                list.click(event.time_ms, played);
            } else if is_idle && replay.recount.is_some() {
                list.click_in_vain(event.time_ms, Button::Left, &theirs);
            }
        }
        while let Some(clicks) = spare.pop_if(|clicks| clicks.after_events <= index + 1) {
            (0..clicks.count)
                .for_each(|_| list.click_in_vain(event.time_ms, clicks.button, &theirs));
        }
        if is_move && ours.opened().len() != theirs.opened().len() {
            return Err(WriteError::QuestionMark);
        }
    }
    match (game.status(), list.point) {
        (Status::Won, _) if theirs.status() != Status::Won => {
            return Err(WriteError::WinByFlags);
        }
        // An unfinished game lasts until its last event.
        (Status::Playing | Status::Paused, Some(point)) => {
            list.add(game.time_ms(), Gesture::Moved, point)
        }
        _ => {}
    }
    Ok(list.bytes)
}

/// What does the same where a question mark is a plainly covered cell.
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

/// Each event is written as its steps from the one before.
#[derive(Default)]
struct List {
    bytes: Vec<u8>,
    time_ms: u64,
    /// Where the pointer last was on the board.
    point: Option<Point>,
    pixels: [i16; 2],
}

impl List {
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

    /// A click that counts but does nothing: a right click on an open cell, or a click off the board.
    fn click_in_vain(&mut self, time_ms: u64, button: Button, game: &Game) {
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
        // The most used reader accepts no middle press as the first event.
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
