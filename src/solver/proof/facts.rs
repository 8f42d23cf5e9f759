//! What a search has settled so far, and the reasoning behind each cell.

use super::Technique;
use super::around::Around;
use super::steps::{By, NamedPattern};
use crate::board::{Cell, CellMap, Position, Tile};
use crate::solver::{Analysis, Odds};

const NONE: u32 = u32::MAX;

/// What a covered cell holds. Every argument about one has its mirror image about the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    Safe,
    Mine,
}

impl Content {
    pub const BOTH: [Self; 2] = [Self::Mine, Self::Safe];

    pub fn opposite(self) -> Self {
        match self {
            Self::Safe => Self::Mine,
            Self::Mine => Self::Safe,
        }
    }
}

/// The cells of which any one is to be proved.
#[derive(Clone, Copy)]
pub(super) struct Goal<'a> {
    /// In reading order.
    pub among: &'a [Cell],
    pub content: Content,
    pub focus: Cell,
}

impl Goal<'_> {
    pub fn distance(self, cell: Cell) -> u32 {
        u32::from(cell.row.abs_diff(self.focus.row)).pow(2)
            + u32::from(cell.col.abs_diff(self.focus.col)).pow(2)
    }

    /// The nearest of these cells that would meet the goal by holding `content`.
    pub fn met_by(self, content: Content, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        let wanted =
            |cell: &Cell| content == self.content && self.among.binary_search(cell).is_ok();
        cells.filter(wanted).min_by_key(|&cell| self.distance(cell))
    }

    /// How far that cell is from the focus; further than any if there is none.
    pub fn rank(self, content: Content, cells: impl Iterator<Item = Cell>) -> u32 {
        self.met_by(content, cells).map_or(u32::MAX, |cell| self.distance(cell))
    }

    pub fn nearest(self, count: usize) -> Vec<Cell> {
        let mut cells = self.among.to_vec();
        cells.sort_by_key(|&cell| self.distance(cell));
        cells.truncate(count);
        cells
    }
}

/// An open cell that touches a covered one, less the confirmed flags around it.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub cell: Cell,
    pub covered: Around,
    /// Those of them that are not settled.
    pub unknown: Around,
    /// How many of the unknown cells are mines. A false supposition can make it impossible.
    mines: i32,
    in_scope: bool,
}

impl Number {
    /// How many of its unknown cells hold this.
    pub fn needs(&self, content: Content) -> i32 {
        match content {
            Content::Mine => self.mines,
            Content::Safe => self.unknown.len() - self.mines,
        }
    }
}

/// A step before its sum is worked out.
#[derive(Clone)]
pub(super) struct Draft {
    pub by: By,
    pub uses: Vec<usize>,
    /// Without it, the claim is about all the cells that the step reads and does not take off.
    pub settles: Option<(Content, Vec<Cell>)>,
    /// The supposition that it refutes.
    pub closes: Option<usize>,
    /// The steps that lead to it, counted once for each way that they do.
    pub cost: u32,
    /// The hardest among those steps.
    pub technique: Technique,
    pub pattern: Option<NamedPattern>,
}

/// Where a stage of the search ends.
pub(super) enum Outcome {
    /// This cell meets the goal, by this draft.
    Proved(Cell, usize),
    /// This draft reads something that cannot be met.
    Conflict(usize),
    Stuck,
}

pub(super) struct Facts<'a> {
    pub position: &'a Position,
    pub analysis: &'a Analysis,
    among: &'a [Cell],
    pub numbers: Vec<Number>,
    /// The numbers that the search may read.
    pub scope: Vec<usize>,
    /// Those that have lost an unknown cell since they were last read.
    pub changed: Vec<usize>,
    pub drafts: Vec<Draft>,
    /// The settled cells, in the order that they were.
    pub trail: Vec<Cell>,
    /// The covered cells, less the confirmed flags, in reading order.
    pub covered: Vec<Cell>,
    pub flags: Vec<Cell>,
    /// For an open cell its number; for a covered one the draft that settles it.
    index: CellMap<u32>,
}

impl<'a> Facts<'a> {
    pub fn new(position: &'a Position, analysis: &'a Analysis, goal: Goal<'a>) -> Self {
        let (grid, tiles) = (position.grid(), &position.tiles);
        let mut facts = Self {
            position,
            analysis,
            among: goal.among,
            numbers: Vec::new(),
            scope: Vec::new(),
            changed: Vec::new(),
            drafts: Vec::new(),
            trail: Vec::new(),
            covered: Vec::new(),
            flags: Vec::new(),
            index: CellMap::filled(grid, NONE),
        };
        for (row, tiles) in (0..).zip(tiles.rows()) {
            for (col, _) in (0..).zip(tiles).filter(|(_, tile)| !tile.is_open()) {
                let cell = Cell::new(row, col);
                if facts.is_flag(cell) { &mut facts.flags } else { &mut facts.covered }.push(cell);
            }
        }
        for &cell in &facts.covered {
            for near in grid.neighbours(cell) {
                let Tile::Open(shown) = tiles[near] else { continue };
                if facts.index[near] == NONE {
                    facts.index[near] = facts.numbers.len() as u32;
                    let flags = grid.neighbours(near).filter(|&cell| facts.is_flag(cell)).count();
                    let (covered, unknown) = Default::default();
                    let mines = i32::from(shown) - flags as i32;
                    facts.numbers.push(Number {
                        cell: near,
                        covered,
                        unknown,
                        mines,
                        in_scope: true,
                    });
                }
                let number = &mut facts.numbers[facts.index[near] as usize];
                number.covered.insert(near, cell);
                number.unknown = number.covered;
            }
        }
        facts.scope = (0..facts.numbers.len()).collect();
        facts.changed = facts.scope.clone();
        facts
    }

    /// Whether the player has flagged it and the solver agrees, so that it needs no showing. A flag
    /// on the mine that is to be proved is no reason for it.
    pub fn is_flag(&self, cell: Cell) -> bool {
        self.position.tiles[cell] == Tile::Flag
            && self.analysis.odds(cell) == Some(Odds::Mine)
            && self.among != [cell]
    }

    pub fn number_at(&self, cell: Cell) -> Option<usize> {
        let index = self.index[cell];
        (index != NONE && self.position.tiles[cell].is_open()).then_some(index as usize)
    }

    /// The numbers around a covered cell, in scope or not.
    pub fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.position.grid().neighbours(cell).filter_map(|near| self.number_at(near))
    }

    pub fn is_in_scope(&self, number: usize) -> bool {
        self.numbers[number].in_scope
    }

    pub fn set_scope(&mut self, scope: Vec<usize>) {
        self.scope.iter().for_each(|&number| self.numbers[number].in_scope = false);
        scope.iter().for_each(|&number| self.numbers[number].in_scope = true);
        self.scope = scope;
    }

    /// The other numbers in scope that share an unknown cell with this one.
    pub fn linked(&self, number: usize) -> impl Iterator<Item = usize> {
        let (grid, Number { cell, unknown, .. }) = (self.position.grid(), self.numbers[number]);
        let span = |middle: u16, side: u16| middle.saturating_sub(2)..(middle + 3).min(side);
        span(cell.row, grid.rows())
            .flat_map(move |row| span(cell.col, grid.cols()).map(move |col| Cell::new(row, col)))
            .filter_map(|near| self.number_at(near))
            .filter(move |&index| {
                let other = &self.numbers[index];
                index != number
                    && other.in_scope
                    && !(unknown.moved(cell, other.cell) & other.unknown).is_empty()
            })
    }

    /// The draft that settles a covered cell, and what the cell holds.
    pub fn settled(&self, cell: Cell) -> Option<(usize, Content)> {
        let draft = Some(self.index[cell]).filter(|&index| index != NONE)? as usize;
        Some((draft, self.drafts[draft].settles.as_ref()?.0))
    }

    /// The drafts that settle any of these cells, once each; with `only`, those that settle them so.
    pub fn settling(&self, cells: impl Iterator<Item = Cell>, only: Option<Content>) -> Vec<usize> {
        let mut drafts: Vec<usize> = (cells.filter_map(|cell| self.settled(cell)))
            .filter(|&(_, content)| only.is_none_or(|only| only == content))
            .map(|(draft, _)| draft)
            .collect();
        drafts.sort_unstable();
        drafts.dedup();
        drafts
    }

    /// The drafts that settle cells around a number.
    pub fn taken_off(&self, number: usize, only: Option<Content>) -> Vec<usize> {
        let Number { cell, covered, unknown, .. } = self.numbers[number];
        self.settling((covered - unknown).cells(cell), only)
    }

    /// The technique and the cost of a step that uses these drafts.
    pub fn weigh(&self, own: Technique, uses: &[usize]) -> (Technique, u32) {
        uses.iter().map(|&used| &self.drafts[used]).fold((own, 1), |(technique, cost), used| {
            (technique.max(used.technique), cost.saturating_add(used.cost))
        })
    }

    pub fn draft(&mut self, by: By, own: Technique, uses: Vec<usize>) -> usize {
        let (technique, cost) = self.weigh(own, &uses);
        let (settles, closes, pattern) = (None, None, None);
        self.drafts.push(Draft { by, uses, settles, closes, cost, technique, pattern });
        self.drafts.len() - 1
    }

    /// Makes the draft settle those of the cells that nothing has yet, so that no two overlap.
    pub fn settle(&mut self, draft: usize, content: Content, cells: impl Iterator<Item = Cell>) {
        let cells: Vec<Cell> = cells.filter(|&cell| self.index[cell] == NONE).collect();
        for &cell in &cells {
            self.index[cell] = draft as u32;
            self.trail.push(cell);
            for near in self.position.grid().neighbours(cell) {
                let Some(index) = self.number_at(near) else { continue };
                let number = &mut self.numbers[index];
                number.unknown.remove(near, cell);
                number.mines -= i32::from(content == Content::Mine);
                self.changed.extend(number.in_scope.then_some(index));
            }
        }
        self.drafts[draft].settles = Some((content, cells));
    }

    /// Goes back to when the trail was this long, and every number had been read.
    pub fn undo(&mut self, length: usize) {
        self.changed.clear();
        for cell in self.trail.split_off(length) {
            let was_mine = matches!(self.settled(cell), Some((_, Content::Mine)));
            self.index[cell] = NONE;
            for near in self.position.grid().neighbours(cell) {
                let Some(index) = self.number_at(near) else { continue };
                self.numbers[index].unknown.insert(near, cell);
                self.numbers[index].mines += i32::from(was_mine);
            }
        }
    }

    /// The drafts that this one rests on, and itself, in order; of those, the ones from `first` on.
    pub fn support(&self, last: usize, first: usize) -> Vec<usize> {
        let (mut open, mut support) = (std::collections::BinaryHeap::from([last]), Vec::new());
        while let Some(index) = open.pop().filter(|&index| index >= first) {
            if support.last() != Some(&index) {
                support.push(index);
                open.extend(self.drafts[index].uses.iter().chain(&self.drafts[index].closes));
            }
        }
        support.reverse();
        support
    }
}
