//! The cells of a game: what a move does to them, and how that is taken back.

use super::{Futile, Layout, Move, QuestionMarks};
use crate::board::{BoardSpec, Cell, CellMap, Position, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field {
    pub position: Position,
    /// Every open cell, in the order it opened. Its tail is the queue of a spreading area, and
    /// undo closes the tail again, so neither recurses or copies the board.
    pub opened: Vec<Cell>,
    /// The mines that the fatal move hit; a chord can hit several.
    pub exploded: Vec<Cell>,
    pub flags: u32,
    /// Those on safe cells, once the mines are laid.
    wrong_flags: u32,
}

/// What it takes to revert one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Opened { open_before: usize },
    Marked { cell: Cell, before: Tile },
}

impl Field {
    pub fn covered(spec: BoardSpec) -> Self {
        let tiles = CellMap::filled(spec.grid(), Tile::Covered);
        Self {
            position: Position { tiles, mines: spec.mines() },
            opened: Vec::new(),
            exploded: Vec::new(),
            flags: 0,
            wrong_flags: 0,
        }
    }

    /// Whether the layout has every open cell's number.
    pub fn fits(&self, layout: &Layout) -> bool {
        let tiles = &self.position.tiles;
        self.opened.iter().all(|&cell| layout.number(cell).map(Tile::Open) == Some(tiles[cell]))
    }

    /// Flags can be set before there are mines, and mines can move under them.
    pub fn judge_flags(&mut self, layout: &Layout) {
        let flags = self.position.tiles.iter().filter(|&(_, &tile)| tile == Tile::Flag);
        self.wrong_flags =
            flags.take(self.flags as usize).filter(|&(cell, _)| !layout.is_mine(cell)).count()
                as u32;
    }

    pub fn mark(
        &mut self,
        cell: Cell,
        questions: QuestionMarks,
        layout: Option<&Layout>,
    ) -> Result<Change, Futile> {
        let before = self.position.tiles[cell];
        let after = match before {
            Tile::Open(_) => return Err(Futile::AlreadyOpen),
            Tile::Covered => Tile::Flag,
            Tile::Flag if questions == QuestionMarks::On => Tile::Question,
            Tile::Flag | Tile::Question => Tile::Covered,
        };
        self.set_mark(cell, after, layout);
        Ok(Change::Marked { cell, before })
    }

    /// The cells that a move opens directly, which for a mark is none.
    pub fn targets(&self, played: Move) -> Result<Vec<Cell>, Futile> {
        match (played, self.position.tiles[played.cell()]) {
            (Move::Chord(cell), _) => chord_targets(&self.position, cell),
            (Move::Mark(_), _) => Err(Futile::NothingToOpen),
            (Move::Open(cell), Tile::Covered) => Ok(vec![cell]),
            (Move::Open(_), Tile::Flag | Tile::Question) => Err(Futile::Protected),
            (Move::Open(_), Tile::Open(_)) => Err(Futile::AlreadyOpen),
        }
    }

    pub fn open(&mut self, targets: &[Cell], layout: &Layout) -> Change {
        let open_before = self.opened.len();
        self.opened.reserve_exact(layout.spec().safe_cells() - open_before);
        for &cell in targets {
            self.uncover(cell, layout);
        }
        let mut next = open_before;
        while let Some(&cell) = self.opened.get(next) {
            next += 1;
            if self.position.tiles[cell] == Tile::Open(0) {
                for neighbour in layout.grid().neighbours(cell) {
                    if self.position.tiles[neighbour] == Tile::Covered {
                        self.uncover(neighbour, layout);
                    }
                }
            }
        }
        Change::Opened { open_before }
    }

    pub fn revert(&mut self, change: Change, layout: Option<&Layout>) {
        match change {
            Change::Marked { cell, before } => self.set_mark(cell, before, layout),
            Change::Opened { open_before } => {
                self.exploded.clear();
                for cell in self.opened.drain(open_before..) {
                    self.position.tiles[cell] = Tile::Covered;
                }
            }
        }
    }

    pub fn flags_match(&self) -> bool {
        self.flags == self.position.mines && self.wrong_flags == 0
    }

    /// Opens a covered cell, and spreads along its row at once, which keeps the queue's cells side
    /// by side in memory.
    fn uncover(&mut self, cell: Cell, layout: &Layout) {
        if self.uncover_alone(cell, layout) {
            for col in (0..cell.col).rev() {
                if !self.uncover_alone(Cell { col, ..cell }, layout) {
                    break;
                }
            }
            for col in cell.col + 1..layout.grid().cols() {
                if !self.uncover_alone(Cell { col, ..cell }, layout) {
                    break;
                }
            }
        }
    }

    /// Whether a zero was opened.
    #[inline]
    pub fn uncover_alone(&mut self, cell: Cell, layout: &Layout) -> bool {
        if self.position.tiles[cell] != Tile::Covered {
            return false;
        }
        let Some(number) = layout.number(cell) else {
            self.exploded.push(cell);
            return false;
        };
        self.position.tiles[cell] = Tile::Open(number);
        self.opened.push(cell);
        number == 0
    }

    pub fn set_mark(&mut self, cell: Cell, mark: Tile, layout: Option<&Layout>) {
        let before = std::mem::replace(&mut self.position.tiles[cell], mark);
        let recount =
            |flags| flags + u32::from(mark == Tile::Flag) - u32::from(before == Tile::Flag);
        self.flags = recount(self.flags);
        if layout.is_some_and(|layout| !layout.is_mine(cell)) {
            self.wrong_flags = recount(self.wrong_flags);
        }
    }
}

/// The cells that a chord opens.
pub(crate) fn chord_targets(position: &Position, cell: Cell) -> Result<Vec<Cell>, Futile> {
    let Tile::Open(number) = position.tiles[cell] else {
        return Err(Futile::NotOpen);
    };
    let flags = position.around(cell, Tile::Flag).count() as u8;
    let targets: Vec<Cell> = position.around(cell, Tile::Covered).collect();
    if targets.is_empty() {
        Err(Futile::NothingToOpen)
    } else if flags != number {
        Err(Futile::FlagsDiffer { number, flags })
    } else {
        Ok(targets)
    }
}
