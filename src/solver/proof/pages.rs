//! A proof as it is told: its steps in pages, and a letter for each group.

use std::collections::BTreeSet;

use super::{By, NamedPattern, Proof, Step};
use crate::board::Cell;

/// What a step says of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Safe,
    Mines,
    /// Some of them are mines. The proof's groups are counted from 0.
    Group(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Claim<'a> {
    pub step: &'a Step,
    pub finding: Finding,
    /// It holds only if a supposition does.
    pub is_supposed: bool,
}

#[derive(Clone, Debug)]
pub struct Page<'a> {
    pub point: Point<'a>,
    /// The suppositions that are open, outermost first.
    pub suppositions: Vec<Claim<'a>>,
    /// The pattern that this page completes.
    pub pattern: Option<NamedPattern>,
}

/// What one page shows.
#[derive(Clone, Debug)]
pub enum Point<'a> {
    /// Several numbers that touch only as many covered cells as they count.
    EasyMines(Vec<Claim<'a>>),
    Suppose(Claim<'a>),
    Sum(Reading<'a>, Claim<'a>),
    Contradiction(Reading<'a>),
    /// The opposite of what led to the page before.
    Refuted(Reading<'a>, Claim<'a>),
}

/// A number, or else the mine total, with what is taken off it.
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    pub number: Option<Cell>,
    pub flags: &'a [Cell],
    pub uses: Vec<Claim<'a>>,
}

impl Reading<'_> {
    /// Whether a mine there would count.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.number.is_none_or(|at| at.distance(cell) == 1)
    }
}

impl Claim<'_> {
    /// The number that it was read from.
    pub fn number(&self) -> Option<Cell> {
        match self.step.by {
            By::Number(number) => Some(number),
            _ => None,
        }
    }
}

impl Proof {
    #[doc(hidden)]
    pub fn pages(&self) -> Vec<Page<'_>> {
        let (claims, is_easy) = (self.claims(), self.easy_mines());
        let easy: Vec<Claim<'_>> =
            (0..claims.len()).filter(|&index| is_easy[index]).map(|index| claims[index]).collect();
        let folds = easy.len() > 1;
        let (mut pages, mut open) = (Vec::new(), Vec::new());
        let mut add = |point, open: &[_]| {
            pages.push(Page { point, suppositions: open.to_vec(), pattern: None })
        };
        if folds {
            add(Point::EasyMines(easy), &open);
        }
        for (&claim, _) in claims.iter().zip(is_easy).filter(|&(_, easy)| !(folds && easy)) {
            let reading = |number| Reading {
                number,
                flags: &claim.step.flags,
                uses: claim.step.uses.iter().map(|&used| claims[used]).collect(),
            };
            match claim.step.by {
                By::Number(_) | By::Total => add(Point::Sum(reading(claim.number()), claim), &open),
                By::Suppose => {
                    add(Point::Suppose(claim), &open);
                    open.push(claim);
                }
                By::Refute(number) => {
                    add(Point::Contradiction(reading(number)), &open);
                    open.pop();
                    add(Point::Refuted(reading(number), claim), &open);
                }
            }
        }
        if let Some(pattern) = self.pattern() {
            let completes = |page: &Page<'_>| {
                matches!(&page.point, Point::Sum(Reading { number: Some(number), uses, .. }, _)
                    if pattern.numbers.contains(number)
                        && uses.iter().any(|used| matches!(used.finding, Finding::Group(_))))
            };
            let place = pages.iter().rposition(completes).unwrap_or(pages.len() - 1);
            pages[place].pattern = Some(pattern);
        }
        pages
    }

    fn claims(&self) -> Vec<Claim<'_>> {
        let (mut open, mut rests_on) = (Vec::new(), Vec::<BTreeSet<usize>>::new());
        let (mut claims, mut groups) = (Vec::new(), 0);
        for (index, step) in self.steps.iter().enumerate() {
            let mut supposed: BTreeSet<usize> =
                step.uses.iter().flat_map(|&used| &rests_on[used]).copied().collect();
            match step.by {
                By::Suppose => {
                    open.push(index);
                    supposed.insert(index);
                }
                By::Refute(_) => {
                    open.pop();
                    supposed.retain(|supposition| open.contains(supposition));
                }
                By::Number(_) | By::Total => {}
            }
            let finding = if step.most == 0 {
                Finding::Safe
            } else if step.least as usize == step.cells.len() {
                Finding::Mines
            } else {
                groups += 1;
                Finding::Group(groups - 1)
            };
            claims.push(Claim { step, finding, is_supposed: !supposed.is_empty() });
            rests_on.push(supposed);
        }
        claims
    }

    /// For each step but the last, whether it finds mines with one number and other such mines alone.
    fn easy_mines(&self) -> Vec<bool> {
        let mut is_easy: Vec<bool> = Vec::new();
        for step in &self.steps {
            is_easy.push(
                matches!(step.by, By::Number(_))
                    && step.least as usize == step.cells.len()
                    && step.uses.iter().all(|&used| is_easy[used])
                    && is_easy.len() + 1 < self.steps.len(),
            );
        }
        is_easy
    }
}
