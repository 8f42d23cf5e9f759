//! Simulates games as a person would play them: the nearest easy move comes first, and there are
//! pauses, mistakes and a wandering pointer.

use minesweeper::board::{BoardSpec, Cell, CellMap, Tile};
use minesweeper::deal::{self, Dice};
use minesweeper::game::{FirstClick, Game, Layout, Move, Rules, Status};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Chance;

pub const CELL_PX: i32 = 16;
/// A typical mouse reports every 8 ms, but some formats can only store hundredths of a second.
const SAMPLE_MS: u32 = 10;

/// A kind of mouse event. The values match the event codes in EVF and RMV.
#[derive(Clone, Copy, PartialEq)]
pub enum GameKind {
    Moved = 1,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
}

pub struct Sample {
    pub ms: u32,
    pub kind: GameKind,
    pub at: [i32; 2],
}

pub struct Recording {
    pub layout: Layout,
    pub samples: Vec<Sample>,
    pub won: bool,
}

struct Hand<'a> {
    chance: &'a mut Chance,
    /// How slowly the player moves: 1 is an expert's pace, and higher values are slower.
    slowness: f64,
    samples: Vec<Sample>,
    ms: u32,
    at: [i32; 2],
}

impl Hand<'_> {
    fn note(&mut self, kind: GameKind, after_ms: u32) {
        self.ms += after_ms;
        self.samples.push(Sample { ms: self.ms, kind, at: self.at });
    }

    fn wait(&mut self, ms: std::ops::Range<f64>) {
        self.ms += (self.chance.random_range(ms) * self.slowness) as u32 / SAMPLE_MS * SAMPLE_MS;
    }

    /// Moves the pointer to near the cell's centre along a slight curve, fastest in the middle.
    fn go_to(&mut self, cell: Cell, corner: [i32; 2]) {
        let to = pixels(cell).map(|centre| centre + self.chance.random_range(-5..=5));
        let [across, down] = [0, 1].map(|axis| f64::from(to[axis] - self.at[axis]));
        let steps = (6.0 + across.hypot(down).sqrt() * 1.6) * self.slowness.sqrt();
        let (from, bend) = (self.at, self.chance.random_range(-0.8..0.8));
        for step in 1..=steps as u32 {
            let share = f64::from(step) / steps.floor();
            let (along, aside) =
                (share * share * (3.0 - 2.0 * share), share * (1.0 - share) * bend);
            let moved = [across * along - down * aside, down * along + across * aside];
            let at = [0, 1].map(|it| (from[it] + moved[it].round() as i32).clamp(0, corner[it]));
            if std::mem::replace(&mut self.at, at) == at {
                self.ms += SAMPLE_MS;
            } else {
                self.note(GameKind::Moved, SAMPLE_MS);
            }
        }
    }

    fn click(&mut self, played: Move) {
        let kinds: &[GameKind] = match played {
            Move::Open(_) => &[GameKind::LeftDown, GameKind::LeftUp],
            Move::Mark(_) => &[GameKind::RightDown, GameKind::RightUp],
            Move::Chord(_) => {
                &[GameKind::LeftDown, GameKind::RightDown, GameKind::RightUp, GameKind::LeftUp]
            }
        };
        for &kind in kinds {
            let held = self.chance.random_range(1..5);
            self.note(kind, held * SAMPLE_MS);
        }
    }
}

fn pixels(cell: Cell) -> [i32; 2] {
    [cell.col, cell.row].map(|at| i32::from(at) * CELL_PX + CELL_PX / 2)
}

pub fn play(spec: BoardSpec, slowness: f64, uses_flags: bool, chance: &mut Chance) -> Recording {
    let grid = spec.grid();
    let start = Cell::new(chance.random_range(0..grid.rows()), chance.random_range(0..grid.cols()));
    let layout =
        deal::classic(spec, start, FirstClick::Safe, &mut Dice::from_seed(chance.random()));
    let (mut game, mut mines) =
        (Game::with_layout(layout.clone(), Rules::default()), CellMap::filled(grid, false));
    let corner = [grid.cols(), grid.rows()].map(|side| i32::from(side) * CELL_PX - 1);
    let mut hand = Hand { chance, slowness, samples: Vec::new(), ms: 0, at: pixels(start) };
    game.play(Move::Open(start)).expect("a first move");
    hand.note(GameKind::LeftDown, 0);
    hand.note(GameKind::LeftUp, 0);
    while !game.status().is_over() {
        let at = hand.at;
        let distance = |cell| (0..2).map(|it| (pixels(cell)[it] - at[it]).pow(2)).sum::<i32>();
        let easy = easy_moves(&game, &mut mines, uses_flags);
        let slips = hand.chance.random_bool(0.0015);
        let played = match easy.into_iter().min_by_key(|played| distance(played.cell())) {
            Some(played) if !slips => played,
            _ => {
                hand.wait(150.0..700.0);
                let fails = slips || hand.chance.random_bool(0.06);
                let covered = grid.cells().filter(|&it| game.position().tiles[it] == Tile::Covered);
                let best = |&it: &Cell| (layout.is_mine(it) != fails, distance(it));
                Move::Open(covered.min_by_key(best).expect("the game is not over"))
            }
        };
        hand.wait(0.0..90.0);
        hand.go_to(played.cell(), corner);
        hand.click(played);
        game.play(played).expect("a move on the board");
    }
    // A chord ends the game when the first button is released, so drop the second release.
    if let [.., before, _] = &hand.samples[..]
        && before.kind == GameKind::RightUp
    {
        hand.samples.pop();
    }
    Recording { layout, samples: hand.samples, won: game.status() == Status::Won }
}

/// Returns the moves that can be deduced from one number alone. `mines` keeps track of the mines
/// found so far.
fn easy_moves(game: &Game, mines: &mut CellMap<bool>, uses_flags: bool) -> Vec<Move> {
    let (tiles, mut moves) = (&game.position().tiles, Vec::new());
    let closed = |cell| game.grid().neighbours(cell).filter(|&near| !tiles[near].is_open());
    let numbers = || {
        let number =
            |cell| if let Tile::Open(it @ 1..) = tiles[cell] { Some((cell, it)) } else { None };
        game.opened().iter().copied().filter_map(number)
    };
    for (cell, _) in numbers().filter(|&(cell, number)| closed(cell).count() == usize::from(number))
    {
        closed(cell).for_each(|near| mines[near] = true);
    }
    for (cell, number) in numbers() {
        let safe = closed(cell).filter(|&near| !mines[near]);
        if closed(cell).filter(|&near| mines[near]).count() != usize::from(number) {
            continue;
        }
        let unflagged = closed(cell).find(|&near| mines[near] && tiles[near] != Tile::Flag);
        match (safe.clone().count(), unflagged) {
            (2.., Some(mine)) if uses_flags => moves.push(Move::Mark(mine)),
            (1.., None) => moves.push(Move::Chord(cell)),
            _ => moves.extend(safe.map(Move::Open)),
        }
    }
    moves
}
