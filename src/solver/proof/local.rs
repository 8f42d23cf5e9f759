//! Settles what one or two numbers do: by the easiest technique first, and then by the fewest steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Technique;
use super::around::Around;
use super::facts::{Content, Facts, Goal, Outcome};
use super::steps::{By, NamedPattern};
use crate::solver::budget::{Budget, BudgetError};

const STEPS_TO_READ: u64 = 20;
const STEPS_TO_PAIR: u64 = 200;

/// Cells around a number that all hold the same.
struct Finding {
    number: usize,
    uses: Vec<usize>,
    /// The second number, and the drafts that are taken off it.
    other: Option<(usize, Vec<usize>)>,
    content: Content,
    cells: Around,
    technique: Technique,
    pattern: Option<Box<NamedPattern>>,
}

/// The order of findings: technique, steps, size of the groups, distance from the focus.
type Rank = (Technique, u32, i32, u32);

#[derive(Default)]
struct Queue {
    findings: Vec<Finding>,
    order: BinaryHeap<Reverse<(Rank, usize)>>,
}

impl Queue {
    fn push(&mut self, facts: &Facts<'_>, goal: Option<Goal<'_>>, finding: Finding) {
        let number = &facts.numbers[finding.number];
        let (mut technique, mut cost) = facts.weigh(finding.technique, &finding.uses);
        let mut size = 0;
        if let Some((other, uses)) = &finding.other {
            let (hardest, more) = facts.weigh(technique, uses);
            (technique, cost) = (hardest, cost.saturating_add(more));
            size = facts.numbers[*other].unknown.len();
        }
        let distance =
            goal.map_or(0, |goal| goal.rank(finding.content, finding.cells.cells(number.cell)));
        self.order.push(Reverse(((technique, cost, size, distance), self.findings.len())));
        self.findings.push(finding);
    }

    fn has_single(&self) -> bool {
        matches!(self.order.peek(), Some(Reverse(((Technique::OneNumber, ..), _))))
    }
}

impl Facts<'_> {
    /// Goes on from the numbers that have changed. There is no goal under a supposition.
    pub fn settle_locally(
        &mut self,
        goal: Option<Goal<'_>>,
        budget: &mut Budget,
    ) -> Result<Outcome, BudgetError> {
        let (mut queue, mut unpaired) = (Queue::default(), Vec::new());
        loop {
            self.changed.sort_unstable();
            self.changed.dedup();
            budget.spend(self.changed.len() as u64 * STEPS_TO_READ)?;
            for &number in &self.changed {
                let is_broken = |&content: &Content| self.numbers[number].needs(content) < 0;
                if let Some(content) = Content::BOTH.into_iter().find(is_broken) {
                    let (cell, uses) =
                        (self.numbers[number].cell, self.taken_off(number, Some(content)));
                    let draft = self.draft(By::Refute(Some(cell)), Technique::ThreeOrMore, uses);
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
            let Some(Reverse((_, next))) = queue.order.pop() else { return Ok(Outcome::Stuck) };
            if let Some(proved) = self.apply(&mut queue.findings[next], goal) {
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
            uses: self.taken_off(index, Some(met)),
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
                uses: self.taken_off(first, None),
                other: Some((second, self.taken_off(second, None))),
                content: met.opposite(),
                cells,
                technique: pattern.as_ref().map_or(Technique::TwoNumbers, NamedPattern::technique),
                pattern: pattern.map(Box::new),
            }
        })
    }

    fn apply(&mut self, finding: &mut Finding, goal: Option<Goal<'_>>) -> Option<Outcome> {
        let number = self.numbers[finding.number];
        let news = Some(finding.cells & number.unknown).filter(|news| !news.is_empty())?;
        let mut uses = std::mem::take(&mut finding.uses);
        if let Some((other, taken_off)) = finding.other.take() {
            let by = By::Number(self.numbers[other].cell);
            uses.push(self.draft(by, Technique::OneNumber, taken_off));
        }
        let draft = self.draft(By::Number(number.cell), finding.technique, uses);
        self.drafts[draft].pattern = finding.pattern.take().map(|pattern| *pattern);
        self.settle(draft, finding.content, news.cells(number.cell));
        Some(Outcome::Proved(goal?.met_by(finding.content, news.cells(number.cell))?, draft))
    }
}
