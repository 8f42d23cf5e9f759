//! Takes groups off numbers, and what is left off further numbers, by the fewest steps first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Technique;
use super::around::Around;
use super::facts::{Content, Facts, Goal, Outcome};
use super::steps::By;
use crate::board::Cell;
use crate::solver::Odds;
use crate::solver::budget::{Budget, BudgetError};

const STEPS_PER_GROUP: u64 = 400;
/// Far more than the rounding in a sum of eight odds.
const ROUNDING: f64 = 1e-7;

/// At most so many of some cells around a number hold `limited`; so the rest hold the opposite.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub number: usize,
    pub limited: Content,
    pub cells: Around,
    most: i32,
    pub cost: u32,
    /// The group that it is left of, and the one that was taken off that.
    parts: Option<(usize, usize)>,
    draft: Option<usize>,
}

impl Group {
    /// How many of its cells hold the opposite of `limited`, at least.
    pub fn least(&self) -> i32 {
        self.cells.len() - self.most
    }
}

/// The part of a group that lies around another number, with the least that it holds.
#[derive(Clone, Copy)]
struct Share {
    group: usize,
    cells: Around,
    least: i32,
}

/// What is known around one number about one content.
#[derive(Clone, Default)]
struct Known {
    limits: Vec<usize>,
    shares: Vec<Share>,
}

#[derive(Default)]
pub(super) struct Groups {
    pub all: Vec<Group>,
    /// Those that no cheaper one implies, cheapest first.
    pub kept: Vec<usize>,
    /// By steps, then cells taken off, then distance from the focus.
    queue: BinaryHeap<Reverse<(u32, i32, u32, usize)>>,
}

impl Groups {
    /// Stops at the goal, or under a supposition, which has no goal, at a conflict.
    pub fn search(
        &mut self,
        facts: &mut Facts<'_>,
        goal: Option<Goal<'_>>,
        budget: &mut Budget,
    ) -> Result<Outcome, BudgetError> {
        budget.spend(facts.numbers.len() as u64)?;
        let mut known = vec![[Known::default(), Known::default()]; facts.numbers.len()];
        for &number in facts.scope.iter().filter(|&&index| !facts.numbers[index].unknown.is_empty())
        {
            let (_, cost) = facts.weigh(Technique::OneNumber, &facts.taken_off(number, None));
            for limited in Content::BOTH {
                let (cells, most) =
                    (facts.numbers[number].unknown, facts.numbers[number].needs(limited));
                let group = Group { number, limited, cells, most, cost, parts: None, draft: None };
                self.push(facts, goal, group);
            }
        }
        // A proof without suppositions has no slack: each of its bounds is met in every layout.
        let needs_tight = goal.is_some() && facts.analysis.is_exact();
        while let Some(Reverse((.., index))) = self.queue.pop() {
            budget.spend(STEPS_PER_GROUP)?;
            let group = self.all[index];
            if let Some(outcome) = self.end(facts, goal, index) {
                return Ok(outcome);
            }
            let here = &mut known[group.number][group.limited as usize];
            let implies = |&old: &usize| {
                self.all[old].cells == group.cells && self.all[old].most <= group.most
            };
            if here.limits.iter().any(implies) {
                continue;
            }
            here.limits.push(index);
            self.kept.push(index);
            here.shares.iter().for_each(|&share| self.take_off(facts, goal, index, share));

            let (centre, content) = (facts.numbers[group.number].cell, group.limited.opposite());
            for other in facts.linked(group.number) {
                let number = &facts.numbers[other];
                let cells = group.cells.moved(centre, number.cell) & number.unknown;
                let share = Share { group: index, cells, least: cells.len() - group.most };
                let there = &mut known[other][content as usize];
                let shown_alone = (cells.len() - number.needs(group.limited)).max(0);
                if share.least <= shown_alone
                    || there.shares.iter().any(|old| old.cells == cells && old.least >= share.least)
                    || (needs_tight
                        && !is_tight(facts, cells.cells(number.cell), content, share.least))
                {
                    continue;
                }
                there.shares.push(share);
                there.limits.iter().for_each(|&limit| self.take_off(facts, goal, limit, share));
            }
        }
        Ok(Outcome::Stuck)
    }

    fn end(
        &mut self,
        facts: &mut Facts<'_>,
        goal: Option<Goal<'_>>,
        index: usize,
    ) -> Option<Outcome> {
        let Group { number, limited, cells, most, .. } = self.all[index];
        let centre = facts.numbers[number].cell;
        if most < 0 {
            return Some(Outcome::Conflict(self.read(facts, index)));
        }
        let cell = goal.filter(|_| most == 0)?.met_by(limited.opposite(), cells.cells(centre))?;
        let draft = self.read(facts, index);
        facts.settle(draft, limited.opposite(), cells.cells(centre));
        Some(Outcome::Proved(cell, draft))
    }

    fn take_off(&mut self, facts: &Facts<'_>, goal: Option<Goal<'_>>, from: usize, share: Share) {
        let whole = self.all[from];
        let rest = Group {
            cells: whole.cells - share.cells,
            most: whole.most - share.least,
            cost: whole.cost.saturating_add(self.all[share.group].cost),
            parts: Some((from, share.group)),
            draft: None,
            ..whole
        };
        if (share.cells - whole.cells).is_empty() && rest.least() > 0 {
            self.push(facts, goal, rest);
        }
    }

    fn push(&mut self, facts: &Facts<'_>, goal: Option<Goal<'_>>, group: Group) {
        let number = &facts.numbers[group.number];
        let distance = (goal.filter(|_| group.most == 0)).map_or(u32::MAX, |goal| {
            goal.rank(group.limited.opposite(), group.cells.cells(number.cell))
        });
        let taken = (number.unknown - group.cells).len();
        self.queue.push(Reverse((group.cost, taken, distance, self.all.len())));
        self.all.push(group);
    }

    /// The draft that claims a group. Nothing may have been settled since the search.
    pub fn draft(&mut self, facts: &mut Facts<'_>, index: usize) -> usize {
        // Not by recursion, since a chain can be as long as the board allows.
        let mut open = vec![index];
        while let Some(&next) = open.last() {
            if self.all[next].draft.is_some() {
                open.pop();
            } else if let Some(part) = self.parts(next).find(|&part| self.all[part].draft.is_none())
            {
                open.push(part);
            } else {
                self.all[next].draft = Some(self.read(facts, next));
            }
        }
        self.all[index].draft.expect("the loop ends with the first group drafted")
    }

    /// The groups that were taken off its number.
    fn parts(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.all[index].parts, |&(whole, _)| self.all[whole].parts)
            .map(|(_, part)| part)
    }

    /// Drafts the step that reads a group's number. It is a refutation if the group is impossible.
    fn read(&mut self, facts: &mut Facts<'_>, index: usize) -> usize {
        let Group { number, most, .. } = self.all[index];
        let cell = facts.numbers[number].cell;
        let by = if most < 0 { By::Refute(Some(cell)) } else { By::Number(cell) };
        let mut uses = facts.taken_off(number, None).to_vec();
        for part in self.parts(index).collect::<Vec<_>>() {
            uses.push(self.all[part].draft.unwrap_or_else(|| self.draft(facts, part)));
        }
        facts.draft(by, Technique::ThreeOrMore, &uses)
    }

    /// Settles the cells of the groups that leave no choice. False if there are none.
    pub fn settle_all(&mut self, facts: &mut Facts<'_>) -> bool {
        let mut settling = self.kept.clone();
        settling.retain(|&index| self.all[index].most == 0);
        let drafts: Vec<usize> = settling.iter().map(|&index| self.read(facts, index)).collect();
        for (&index, draft) in settling.iter().zip(drafts) {
            let Group { number, limited, cells, .. } = self.all[index];
            facts.settle(draft, limited.opposite(), cells.cells(facts.numbers[number].cell));
        }
        !settling.is_empty()
    }
}

/// Whether the cells hold on average no more than the least that they can.
fn is_tight(
    facts: &Facts<'_>,
    cells: impl Iterator<Item = Cell>,
    content: Content,
    least: i32,
) -> bool {
    let mines = cells.filter_map(|cell| facts.analysis.odds(cell)).map(Odds::probability);
    let expected: f64 =
        mines.map(|mine| if content == Content::Mine { mine } else { 1.0 - mine }).sum();
    expected < f64::from(least) + ROUNDING
}
