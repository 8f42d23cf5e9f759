//! Settles what one or two numbers do: by the easiest technique first, and then by the fewest steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Technique;
use super::around::Around;
use super::facts::{Content, Facts, Goal, Number, Outcome, USUAL_SIZE, Uses};
use super::steps::{By, NamedPattern, Pattern};
use crate::board::Cell;
use crate::solver::budget::{Budget, BudgetError};

const STEPS_TO_READ: u64 = 20;
const STEPS_TO_PAIR: u64 = 200;

/// Cells around a number that all hold the same.
struct Finding {
    number: usize,
    /// The cells around it that were settled when this was found.
    settled: Around,
    /// The second number, and the same for it.
    other: Option<(usize, Around)>,
    content: Content,
    cells: Around,
    technique: Technique,
    pattern: Option<Box<NamedPattern>>,
}

impl Finding {
    /// One number alone takes off only the cells that meet it.
    fn uses(&self, facts: &Facts<'_>) -> Uses {
        let only = self.other.is_none().then_some(self.content.opposite());
        facts.settling_around(self.number, self.settled, only)
    }
}

/// The order of findings: technique, steps, size of the groups, distance from the focus, age.
/// They are packed from the highest bits down, since comparing them is most of a queue's work.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u128);

impl Rank {
    fn new(technique: Technique, cost: u32, size: i32, distance: u32, index: usize) -> Self {
        let high = (technique as u64) << 40 | u64::from(cost) << 8 | size as u64;
        Self(u128::from(high) << 64 | u128::from(distance) << 32 | index as u128)
    }

    fn index(self) -> usize {
        self.0 as u32 as usize
    }

    fn is_single(self) -> bool {
        self.0 >> 104 == Technique::OneNumber as u128
    }
}

struct Queue {
    findings: Vec<Finding>,
    order: BinaryHeap<Reverse<Rank>>,
}

impl Queue {
    fn push(&mut self, facts: &Facts<'_>, goal: Option<Goal<'_>>, finding: Finding) {
        let number = &facts.numbers[finding.number];
        let (mut technique, mut cost) = facts.weigh(finding.technique, &finding.uses(facts));
        let mut size = 0;
        if let Some((other, settled)) = finding.other {
            let (hardest, more) =
                facts.weigh(technique, &facts.settling_around(other, settled, None));
            (technique, cost) = (hardest, cost.saturating_add(more));
            size = facts.numbers[other].unknown.len();
        }
        let distance =
            goal.map_or(0, |goal| goal.rank(finding.content, finding.cells.cells(number.cell)));
        self.order.push(Reverse(Rank::new(technique, cost, size, distance, self.findings.len())));
        self.findings.push(finding);
    }

    fn has_single(&self) -> bool {
        self.order.peek().is_some_and(|Reverse(rank)| rank.is_single())
    }
}

impl Facts<'_> {
    /// Goes on from the numbers that have changed. There is no goal under a supposition.
    pub fn settle_locally(
        &mut self,
        goal: Option<Goal<'_>>,
        budget: &mut Budget,
    ) -> Result<Outcome, BudgetError> {
        let order = BinaryHeap::with_capacity(USUAL_SIZE);
        let mut queue = Queue { findings: Vec::with_capacity(USUAL_SIZE), order };
        let mut unpaired = Vec::with_capacity(USUAL_SIZE);
        loop {
            self.changed.sort_unstable();
            self.changed.dedup();
            budget.spend(self.changed.len() as u64 * STEPS_TO_READ)?;
            for &number in &self.changed {
                let is_broken = |&content: &Content| self.numbers[number].needs(content) < 0;
                if let Some(content) = Content::BOTH.into_iter().find(is_broken) {
                    let (cell, uses) =
                        (self.numbers[number].cell, self.taken_off(number, Some(content)));
                    let draft = self.draft(By::Refute(Some(cell)), Technique::ThreeOrMore, &uses);
                    return Ok(Outcome::Conflict(draft));
                }
                if let Some(finding) = self.single(number) {
                    queue.push(self, goal, finding);
                }
            }
            unpaired.append(&mut self.changed);
            if !queue.has_single() {
                self.queue_pairs(&mut unpaired, &mut queue, goal, budget)?;
            }
            let Some(Reverse(next)) = queue.order.pop() else { return Ok(Outcome::Stuck) };
            if let Some(proved) = self.apply(&mut queue.findings[next.index()], goal) {
                return Ok(proved);
            }
        }
    }

    fn queue_pairs(
        &self,
        unpaired: &mut Vec<usize>,
        queue: &mut Queue,
        goal: Option<Goal<'_>>,
        budget: &mut Budget,
    ) -> Result<(), BudgetError> {
        unpaired.retain(|&number| !self.numbers[number].unknown.is_empty());
        unpaired.sort_unstable();
        unpaired.dedup();
        for &number in unpaired.iter() {
            budget.spend(STEPS_TO_PAIR)?;
            let is_new = |other: &usize| *other > number || unpaired.binary_search(other).is_err();
            for other in self.linked(number).filter(is_new) {
                for content in Content::BOTH {
                    for (number, other) in [(number, other), (other, number)] {
                        if let Some(finding) = self.pair(number, other, content) {
                            queue.push(self, goal, finding);
                        }
                    }
                }
            }
        }
        unpaired.clear();
        Ok(())
    }

    fn single(&self, index: usize) -> Option<Finding> {
        let number = Some(&self.numbers[index]).filter(|number| !number.unknown.is_empty())?;
        let met = Content::BOTH.into_iter().find(|&content| number.needs(content) == 0)?;
        Some(Finding {
            number: index,
            settled: number.settled(),
            other: None,
            content: met.opposite(),
            cells: number.unknown,
            technique: Technique::OneNumber,
            pattern: None,
        })
    }

    /// The second number puts into the shared cells all that the first needs of `met`.
    fn pair(&self, first: usize, second: usize, met: Content) -> Option<Finding> {
        let (number, other) = (&self.numbers[first], &self.numbers[second]);
        let group = other.unknown.moved(other.cell, number.cell);
        let (shared, cells) =
            (other.needs(met) - (group - number.unknown).len(), number.unknown - group);
        let takes_both = shared > 0 && other.needs(met.opposite()) > 0;
        (shared == number.needs(met) && takes_both && !cells.is_empty()).then(|| {
            let pattern = match met {
                Content::Mine => self.pattern(number, other),
                Content::Safe => self.pattern(other, number),
            };
            Finding {
                number: first,
                settled: number.settled(),
                other: Some((second, other.settled())),
                content: met.opposite(),
                cells,
                technique: pattern.as_ref().map_or(Technique::TwoNumbers, NamedPattern::technique),
                pattern: pattern.map(Box::new),
            }
        })
    }

    /// The name of a pair in which `needy` puts as many mines into the shared cells as `full` has.
    fn pattern(&self, full: &Number, needy: &Number) -> Option<NamedPattern> {
        let grid = self.position.grid();
        let offset = |to: u16, from: u16| to as i16 - from as i16;
        let (down, right) =
            (offset(needy.cell.row, full.cell.row), offset(needy.cell.col, full.cell.col));
        if down.abs() + right.abs() != 1 {
            return None;
        }
        let nth = |steps: i16| {
            let Cell { row, col } = full.cell;
            Cell::new(row.wrapping_add_signed(down * steps), col.wrapping_add_signed(right * steps))
        };
        let across = |cell: Cell| if down == 0 { cell.row } else { cell.col };
        let wall = across(needy.unknown.cells(needy.cell).next()?);
        let along_wall = |steps: i16| {
            let cell = Some(nth(steps)).filter(|&cell| grid.contains(cell))?;
            let number = &self.numbers[self.number_at(cell)?];
            let is_along = number.unknown.cells(cell).all(|near| across(near) == wall);
            is_along.then(|| number.needs(Content::Mine))
        };
        let needs = [full, needy].map(|number| number.needs(Content::Mine));
        let (pattern, length) = match (needs, [1, 2, 3].map(along_wall)) {
            ([1, 1], _) => (Pattern::OneOne, 2),
            ([1, 2], [Some(2), Some(1), _]) => (Pattern::OneTwoOne, 3),
            ([1, 2], [Some(2), Some(2), Some(1)]) => (Pattern::OneTwoTwoOne, 4),
            ([1, 2], _) => (Pattern::OneTwo, 2),
            _ => return None,
        };
        let numbers: Vec<Cell> = (0..length).map(nth).collect();
        let mut taken_off: Vec<Cell> = numbers
            .iter()
            .flat_map(|&cell| self.position.unopened_around(cell))
            .filter(|&cell| {
                self.is_flag(cell) || matches!(self.settled(cell), Some((_, Content::Mine)))
            })
            .collect();
        taken_off.sort_unstable();
        taken_off.dedup();
        Some(NamedPattern { pattern, numbers, taken_off })
    }

    fn apply(&mut self, finding: &mut Finding, goal: Option<Goal<'_>>) -> Option<Outcome> {
        let number = self.numbers[finding.number];
        let news = Some(finding.cells & number.unknown).filter(|news| !news.is_empty())?;
        let mut uses = finding.uses(self);
        if let Some((other, settled)) = finding.other {
            let (by, taken_off) =
                (By::Number(self.numbers[other].cell), self.settling_around(other, settled, None));
            uses.push(self.draft(by, Technique::OneNumber, &taken_off));
        }
        let draft = self.draft(By::Number(number.cell), finding.technique, &uses);
        self.drafts[draft].pattern = finding.pattern.take();
        self.settle(draft, finding.content, news.cells(number.cell));
        Some(Outcome::Proved(goal?.met_by(finding.content, news.cells(number.cell))?, draft))
    }
}
