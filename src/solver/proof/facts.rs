//! What a search has settled so far, and the reasoning behind each cell.

use std::ops::Range;

use super::Technique;
use super::around::Around;
use super::steps::{By, NamedPattern};
use crate::board::{Cell, Position, Tile};
use crate::solver::count::ShortList;
use crate::solver::propagate::bits;
use crate::solver::{Analysis, Odds, PaddedGrid};

const NONE: u32 = u32::MAX;
/// Room that spares most searches on an Expert board from growing a list.
pub(super) const USUAL_SIZE: usize = 192;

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
    /// The nearest of these cells that would meet the goal by holding `content`.
    pub fn met_by(self, content: Content, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        if content != self.content {
            return None;
        }
        let wanted = |cell: &Cell| self.among.binary_search(cell).is_ok();
        cells.filter(wanted).min_by_key(|&cell| cell.squared_distance(self.focus))
    }

    /// How far that cell is from the focus; further than any if there is none.
    pub fn rank(self, content: Content, cells: impl Iterator<Item = Cell>) -> u32 {
        self.met_by(content, cells).map_or(u32::MAX, |cell| cell.squared_distance(self.focus))
    }

    pub fn nearest(self, count: usize) -> Vec<Cell> {
        let mut cells = self.among.to_vec();
        cells.sort_by_key(|&cell| cell.squared_distance(self.focus));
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
    pub in_scope: bool,
}

impl Number {
    pub fn settled(&self) -> Around {
        self.covered - self.unknown
    }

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
    /// In [`Facts::used`].
    uses: Range<usize>,
    /// Without it, the claim is about all the cells that the step reads and does not take off.
    /// The range is in [`Facts::claimed`].
    settles: Option<(Content, Range<usize>)>,
    /// The supposition that it refutes.
    pub closes: Option<usize>,
    /// The steps that lead to it, counted once for each way that they do.
    pub cost: u32,
    /// The hardest among those steps.
    pub technique: Technique,
    pub pattern: Option<Box<NamedPattern>>,
}

/// The drafts that one number takes off. They share its neighbours, so there are at most eight.
pub(super) type Uses = ShortList<usize>;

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
    /// What the drafts use and settle, end to end, so that a draft allocates nothing.
    used: Vec<usize>,
    claimed: Vec<Cell>,
    padded: PaddedGrid,
    /// For each place, its number.
    number_index: Vec<u32>,
    /// For each place, the draft that settles it.
    draft_index: Vec<u32>,
}

/// The places around a cell, each with that cell as it is seen from there.
fn facing(padded: PaddedGrid, cell: Cell) -> impl Iterator<Item = (usize, Around)> {
    let places = padded.around(padded.place(cell));
    (0..8).map(move |side| (places[side], Around::EACH[7 - side]))
}

impl<'a> Facts<'a> {
    pub fn new(position: &'a Position, analysis: &'a Analysis, goal: Goal<'a>) -> Self {
        let padded = PaddedGrid::of(position.grid());
        let mut facts = Self {
            position,
            analysis,
            among: goal.among,
            numbers: Vec::with_capacity(USUAL_SIZE),
            scope: Vec::new(),
            changed: Vec::with_capacity(USUAL_SIZE),
            drafts: Vec::with_capacity(USUAL_SIZE),
            trail: Vec::with_capacity(USUAL_SIZE),
            covered: Vec::with_capacity(USUAL_SIZE),
            flags: Vec::new(),
            used: Vec::with_capacity(USUAL_SIZE),
            claimed: Vec::with_capacity(USUAL_SIZE),
            padded,
            number_index: vec![NONE; padded.len()],
            draft_index: vec![NONE; padded.len()],
        };
        let mut is_open = vec![false; padded.len()];
        for ((row, tiles), places) in (0..).zip(position.tiles.rows()).zip(padded.rows()) {
            for ((col, &tile), is_open) in (0..).zip(tiles).zip(&mut is_open[places]) {
                let cell = Cell::new(row, col);
                match tile {
                    Tile::Open(_) => *is_open = true,
                    Tile::Flag if facts.is_flag(cell) => facts.flags.push(cell),
                    _ => facts.covered.push(cell),
                }
            }
        }
        for &cell in &facts.covered {
            let places = padded.around(padded.place(cell));
            let open = (0..8).fold(0, |open, side| open | u8::from(is_open[places[side]]) << side);
            for side in bits(open.into()) {
                let index = &mut facts.number_index[places[side]];
                if *index == NONE {
                    let cell = padded.cell(places[side]);
                    let Tile::Open(shown) = position.tiles[cell] else { continue };
                    *index = facts.numbers.len() as u32;
                    let (covered, unknown) = Default::default();
                    facts.numbers.push(Number {
                        cell,
                        covered,
                        unknown,
                        mines: shown.into(),
                        in_scope: true,
                    });
                }
                let number = &mut facts.numbers[*index as usize];
                number.covered = number.covered | Around::EACH[7 - side];
                number.unknown = number.covered;
            }
        }
        for place in facts.flags.iter().flat_map(|&flag| padded.around(padded.place(flag))) {
            if let Some(number) = facts.numbers.get_mut(facts.number_index[place] as usize) {
                number.mines -= 1;
            }
        }
        facts.scope = (0..facts.numbers.len()).collect();
        facts.changed.extend(&facts.scope);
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
        self.number_in(self.padded.place(cell))
    }

    fn number_in(&self, place: usize) -> Option<usize> {
        let index = self.number_index[place];
        (index != NONE).then_some(index as usize)
    }

    /// The numbers around a covered cell, in scope or not.
    pub fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = usize> {
        facing(self.padded, cell).filter_map(|(place, _)| self.number_in(place))
    }

    pub fn set_scope(&mut self, scope: Vec<usize>) {
        self.scope.iter().for_each(|&number| self.numbers[number].in_scope = false);
        scope.iter().for_each(|&number| self.numbers[number].in_scope = true);
        self.scope = scope;
    }

    /// The other numbers in scope that share an unknown cell with this one.
    pub fn linked(&self, number: usize) -> impl Iterator<Item = usize> {
        let Number { cell, unknown, .. } = self.numbers[number];
        (unknown.widened().places(self.padded, cell))
            .filter_map(|place| self.number_in(place))
            .filter(move |&index| index != number && self.numbers[index].in_scope)
    }

    /// The draft that settles a covered cell, and what the cell holds.
    pub fn settled(&self, cell: Cell) -> Option<(usize, Content)> {
        self.settled_in(self.padded.place(cell))
    }

    fn settled_in(&self, place: usize) -> Option<(usize, Content)> {
        let draft = self.draft_index[place] as usize;
        Some((draft, self.drafts.get(draft)?.settles.as_ref()?.0))
    }

    pub fn uses(&self, draft: usize) -> &[usize] {
        &self.used[self.drafts[draft].uses.clone()]
    }

    /// The cells that a draft settles, and what they hold.
    pub fn settles(&self, draft: usize) -> Option<(Content, &[Cell])> {
        let (content, cells) = self.drafts[draft].settles.clone()?;
        Some((content, &self.claimed[cells]))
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
    pub fn taken_off(&self, number: usize, only: Option<Content>) -> Uses {
        self.settling_around(number, self.numbers[number].settled(), only)
    }

    /// As [`Self::settling`], for some of the cells around a number.
    #[inline]
    pub fn settling_around(&self, number: usize, cells: Around, only: Option<Content>) -> Uses {
        let mut uses = Uses::default();
        for place in cells.places(self.padded, self.numbers[number].cell) {
            let Some((draft, content)) = self.settled_in(place) else { continue };
            if only.is_none_or(|only| only == content) && !uses.contains(&draft) {
                uses.push(draft);
            }
        }
        uses
    }

    /// The technique and the cost of a step that uses these drafts.
    pub fn weigh(&self, own: Technique, uses: &[usize]) -> (Technique, u32) {
        uses.iter().map(|&used| &self.drafts[used]).fold((own, 1), |(technique, cost), used| {
            (technique.max(used.technique), cost.saturating_add(used.cost))
        })
    }

    pub fn draft(&mut self, by: By, own: Technique, uses: &[usize]) -> usize {
        let (technique, cost) = self.weigh(own, uses);
        self.used.extend(uses);
        let uses = self.used.len() - uses.len()..self.used.len();
        let (settles, closes, pattern) = (None, None, None);
        self.drafts.push(Draft { by, uses, settles, closes, cost, technique, pattern });
        self.drafts.len() - 1
    }

    /// Makes the draft settle those of the cells that nothing has yet, so that no two overlap.
    pub fn settle(&mut self, draft: usize, content: Content, cells: impl Iterator<Item = Cell>) {
        let first = self.claimed.len();
        for cell in cells {
            let index = &mut self.draft_index[self.padded.place(cell)];
            if *index != NONE {
                continue;
            }
            *index = draft as u32;
            self.trail.push(cell);
            self.claimed.push(cell);
            for (place, seen) in facing(self.padded, cell) {
                let Some(index) = self.number_in(place) else { continue };
                let number = &mut self.numbers[index];
                number.unknown = number.unknown - seen;
                number.mines -= i32::from(content == Content::Mine);
                if number.in_scope {
                    self.changed.push(index);
                }
            }
        }
        self.drafts[draft].settles = Some((content, first..self.claimed.len()));
    }

    /// Makes the draft claim what a cell holds, which the search goes on not knowing.
    pub fn claim(&mut self, draft: usize, content: Content, cell: Cell) {
        self.drafts[draft].settles = Some((content, self.claimed.len()..self.claimed.len() + 1));
        self.claimed.push(cell);
    }

    /// Goes back to when the trail was this long, and every number had been read.
    pub fn undo(&mut self, length: usize) {
        self.changed.clear();
        for cell in self.trail.split_off(length) {
            let was_mine = matches!(self.settled(cell), Some((_, Content::Mine)));
            self.draft_index[self.padded.place(cell)] = NONE;
            for (place, seen) in facing(self.padded, cell) {
                let Some(index) = self.number_in(place) else { continue };
                let number = &mut self.numbers[index];
                number.unknown = number.unknown | seen;
                number.mines += i32::from(was_mine);
            }
        }
    }

    /// The drafts that this one rests on, and itself, in order; of those, the ones from `first` on.
    pub fn support(&self, last: usize, first: usize) -> Vec<usize> {
        let (mut open, mut support) = (std::collections::BinaryHeap::from([last]), Vec::new());
        while let Some(index) = open.pop().filter(|&index| index >= first) {
            if support.last() != Some(&index) {
                support.push(index);
                open.extend(self.uses(index).iter().chain(&self.drafts[index].closes));
            }
        }
        support.reverse();
        support
    }
}
