//! What the model is told about one cell: its risk, and what its number is likely to settle.

use super::hypothesis::Hypothesis;
use super::survey::{Kind, Survey};
use crate::solver::propagate::{bits, count};

pub const CELL_FEATURES: usize = 28;
pub type CellFeatures = [f32; CELL_FEATURES];

/// A square of 7 by 7 around the cell, as bits, holds all that the numbers near it touch.
type Square = u64;
const ROW_BITS: usize = 8;
const CENTRE: Square = 1 << (3 * ROW_BITS + 3);
/// Risks this close are taken to be tied to each other.
const SAME_RISK: f32 = 1e-6;
/// A cell with less than this share of the best worth is not compared with the numbers near it.
const OUT_OF_REACH: f32 = 0.75;

/// A mask of neighbours as bits of the square, for a cell at this row and column of its inner 5 by 5.
#[inline]
fn spread(mask: u8, row: usize, col: usize) -> Square {
    let mask = u64::from(mask);
    let beside = (mask >> 3 & 1) | (mask >> 2 & 4);
    ((mask & 7) | beside << ROW_BITS | (mask >> 5) << (2 * ROW_BITS)) << (row * ROW_BITS + col)
}

pub(super) struct Neighbourhood<'a> {
    hypothesis: &'a Hypothesis,
    place: usize,
    /// The numbers within two steps that have an unknown neighbour, as bits of the inner 5 by 5.
    numbers: u64,
    /// The unknown neighbours, less those of each number that has no others.
    uncounted: Square,
}

/// What the numbers near a cell have in common with it.
struct Overlaps {
    /// The best chance that the cell's number, with one other, clears the cell's own side.
    clears_own: f32,
    /// The same for the other number's side.
    clears_other: f32,
    /// The chance that neither happens with any number.
    clears_none: f32,
    /// The cells of the numbers that touch the cell.
    siblings: Square,
    /// Those of them that are mines if the cell is safe.
    forced: Square,
    /// The cells of all the numbers.
    seen: Square,
}

impl Overlaps {
    const NONE: Self = Self {
        clears_own: 0.0,
        clears_other: 0.0,
        clears_none: 1.0,
        siblings: 0,
        forced: 0,
        seen: 0,
    };
}

impl<'a> Neighbourhood<'a> {
    pub fn of(hypothesis: &'a Hypothesis, place: usize) -> Self {
        let constraints = &hypothesis.constraints;
        // Once a hypothesis is counted, every number with an unknown neighbour is idle.
        let numbers =
            constraints.idle_in_square::<ROW_BITS>(place - 2 * constraints.padded.stride() - 2);
        let mut uncounted = spread(constraints.unknown_around(place), 2, 2);
        let all = Self { hypothesis, place, numbers, uncounted };
        for counted in all.numbers().map(|(_, cells)| cells & !CENTRE) {
            if counted & !uncounted == 0 {
                uncounted &= !counted;
            }
        }
        Self { uncounted, ..all }
    }

    /// Whether numbers nearby already count the unknown neighbours, so that the cell can show only
    /// one number. That is how nearly all dead cells arise.
    pub fn looks_dead(&self) -> bool {
        self.uncounted == 0
    }

    pub fn features(&self, survey: &Survey) -> CellFeatures {
        let (place, constraints) = (self.place, &self.hypothesis.constraints);
        let around = constraints.padded.around(place);
        let kinds: u32 = around.iter().map(|&near| 1 << (4 * survey.kinds[near] as u32)).sum();
        let beside = |kind: Kind| (kinds >> (4 * kind as u32) & 15) as f32;

        let (mut mines, mut variance, mut uncounted) = (0.0, 0.0, 0.0);
        for risk in self.risks(survey, self.uncounted) {
            (mines, variance, uncounted) =
                (mines + risk, variance + risk * (1.0 - risk), uncounted + 1.0);
        }
        let [all_clear, all_mines] = self.extremes(survey, self.uncounted);
        let risk = survey.risks[place];
        let is_even = (risk - 0.5).abs() < SAME_RISK;
        let may_be_next = is_even || survey.worth(place) >= OUT_OF_REACH * survey.best;
        let overlaps = if may_be_next { self.overlaps(survey) } else { Overlaps::NONE };
        let tied = |cells, wanted: f32| {
            let is_tied = |other: &f32| (other - wanted).abs() < SAME_RISK;
            self.risks(survey, cells & !CENTRE).filter(is_tied).count().min(4) as f32
        };
        let (is_live, closeness) = (f32::from(!self.looks_dead()), self.closeness(survey));
        [
            2.0 * risk,
            4.0 * survey.lone[place],
            4.0 * survey.owed[place].min(0.5),
            f32::from(is_even),
            closeness,
            is_live * closeness * closeness * closeness,
            is_live,
            f32::from(survey.kinds[place] == Kind::Interior),
            f32::from(count(constraints.unknown_around(place))) / 4.0 - 1.0,
            beside(Kind::Interior) / 3.0,
            beside(Kind::Safe) / 2.0,
            beside(Kind::OffBoard) / 3.0,
            beside(Kind::Mine) / 3.0,
            uncounted / 4.0 - 0.5,
            mines - 0.5,
            2.0 * variance - 1.0,
            2.0 * is_live * all_clear,
            2.0 * is_live * all_mines,
            2.0 * overlaps.clears_own,
            2.0 * overlaps.clears_other,
            2.0 * is_live * (1.0 - overlaps.clears_none * (1.0 - all_clear)),
            overlaps.forced.count_ones() as f32 / 2.0,
            overlaps.siblings.count_ones() as f32 / 6.0,
            tied(overlaps.siblings, risk) / 2.0,
            tied(overlaps.seen & !overlaps.siblings, risk) / 2.0,
            tied(overlaps.seen, 1.0 - risk) / 2.0,
            5.0 * self.hypothesis.interior_risk as f32 - 1.0,
            20.0 / (10.0 + self.hypothesis.interior as f32),
        ]
    }

    /// 1 for the best worth, and about half as much for each 8% less.
    fn closeness(&self, survey: &Survey) -> f32 {
        (0..3).fold((survey.worth(self.place) / survey.best).min(1.0), |base, _| base * base)
    }

    fn overlaps(&self, survey: &Survey) -> Overlaps {
        let constraints = &self.hypothesis.constraints;
        let mut found = Overlaps::NONE;
        for (number, all) in self.numbers() {
            let (cells, need) = (all & !CENTRE, constraints.need[number]);
            found.seen |= cells;
            if all != cells {
                found.siblings |= cells;
                found.forced |=
                    if need + 1 == count(constraints.unknown[number]) { cells } else { 0 };
            }
            let (own, shared, other) =
                (self.uncounted & !cells, self.uncounted & cells, cells & !self.uncounted);
            if shared == 0 || other == 0 {
                continue;
            }
            let ([own_clear, own_mines], [other_clear, other_mines]) =
                (self.extremes(survey, own), self.extremes(survey, other));
            let may_fill = own != 0 && other.count_ones() <= need.into();
            let clears_own = f32::from(may_fill) * own_clear * other_mines;
            let clears_other =
                f32::from(shared.count_ones() >= need.into()) * own_mines * other_clear;
            found.clears_own = found.clears_own.max(clears_own);
            found.clears_other = found.clears_other.max(clears_other);
            found.clears_none *= 1.0 - clears_own - clears_other;
        }
        found
    }

    /// Each number's place and its unknown neighbours.
    #[inline]
    fn numbers(&self) -> impl Iterator<Item = (usize, Square)> {
        let constraints = &self.hypothesis.constraints;
        let stride = constraints.padded.stride();
        bits(self.numbers).map(move |bit| {
            let (row, col) = (bit / ROW_BITS, bit % ROW_BITS);
            let number = self.place + row * stride + col - 2 * stride - 2;
            (number, spread(constraints.unknown_around(number), row, col))
        })
    }

    #[inline]
    fn risks(&self, survey: &Survey, cells: Square) -> impl Iterator<Item = f32> {
        let stride = self.hypothesis.constraints.padded.stride();
        bits(cells).map(move |bit| {
            survey.risks[self.place + bit / ROW_BITS * stride + bit % ROW_BITS - 3 * stride - 3]
        })
    }

    /// The chances that all these cells are safe and that all are mines, if they were independent.
    #[inline]
    fn extremes(&self, survey: &Survey, cells: Square) -> [f32; 2] {
        let both = |[clear, mines]: [f32; 2], risk| [clear * (1.0 - risk), mines * risk];
        self.risks(survey, cells).fold([1.0; 2], both)
    }
}
