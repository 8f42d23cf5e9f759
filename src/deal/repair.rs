//! Makes a board solvable by moving mines from where logic sticks.
//!
//! A deduction from one or two numbers settles every cell that it depends on, so moving a mine
//! between two unknown cells never undoes one. Play therefore goes on after each move, and starts
//! again only when what is left is walled in by mines, or too small to move anything in.
//!
//! Every choice depends on which cells are settled and never on the order in which that happened,
//! so making the solver faster cannot change a board.

use super::dealer::{Bias, Dealer};
use super::{Dice, NoBoard};
use crate::solver::Mark;

/// Moves that settle nothing are taken back this many times in a row. After that they stay, so
/// that they can add up.
const CAREFUL_TRIES: u32 = 48;
/// After this many, play starts again.
const MOST_TRIES: u32 = 96;
/// With this many mines too many in the unknown part, a careful move always brings one out.
const DECISIVE_EXCESS: i64 = 4;
/// The cells that are considered for the far end of a move.
const PARTNERS: usize = 4;
/// Past this size of bias, a careful move may not add to it.
const FREE_BIAS: i64 = 100;

// The budget. A step is one cell played.
const BASE_STEPS: u64 = 20_000_000;
const STEPS_PER_CELL: u64 = 120;
const STEPS_PER_TRY: u64 = 12;

/// The part of the progress that settling every cell once stands for.
const SETTLED_SHARE: f32 = 0.5;

/// Deals a board and changes it until it is solvable.
pub(super) fn repair(dealer: &mut Dealer, dice: &mut Dice) -> Result<(), NoBoard> {
    let area = dealer.spec.grid().area() as u64;
    dealer.poll_cancel()?;
    dealer.shuffle(dice);
    repair_within(dealer, dice, &mut 0, BASE_STEPS + STEPS_PER_CELL * area)
}

/// Changes the board in hand until it is solvable, or `steps` passes the budget.
pub(super) fn repair_within(
    dealer: &mut Dealer,
    dice: &mut Dice,
    steps: &mut u64,
    budget: u64,
) -> Result<(), NoBoard> {
    let area = dealer.spec.grid().area() as u64;
    let mut repair = Repair {
        dealer,
        dice,
        stuck: Vec::new(),
        pools: Default::default(),
        steps,
        budget,
        leeway: 0,
    };
    loop {
        repair.dealer.restart()?;
        // The only way out, so every board has been played from the start as it is dealt.
        if repair.dealer.is_cleared() {
            return Ok(());
        }
        repair.spend(area)?;
        if !repair.play_on()? {
            // Walled in early: fewer mines must be brought to the edge, or the wall is built again.
            repair.leeway += i64::from(repair.dealer.constraints.unknown_cells() as u64 > area / 2);
            repair.breach_walls()?;
        }
    }
}

struct Repair<'a, 'b> {
    dealer: &'a mut Dealer<'b>,
    dice: &'a mut Dice,
    /// Every number with an unknown neighbour, and some that no longer have one.
    stuck: Vec<u32>,
    /// Every unknown safe cell and every unknown mine, and some that no longer are.
    pools: [Vec<u32>; 2],
    steps: &'a mut u64,
    budget: u64,
    /// How many mines more than its share the unknown part may hold.
    leeway: i64,
}

impl Repair<'_, '_> {
    fn spend(&mut self, steps: u64) -> Result<(), NoBoard> {
        *self.steps += steps;
        if *self.steps > self.budget {
            return Err(NoBoard::GaveUp);
        }
        let unknown =
            self.dealer.constraints.unknown_cells() as f32 / self.dealer.spec.grid().area() as f32;
        let spent = *self.steps as f32 / self.budget as f32;
        self.dealer.report(SETTLED_SHARE * (1.0 - unknown) + (1.0 - SETTLED_SHARE) * spent)
    }

    /// Moves mines and plays until the board is cleared. False if it sticks for good.
    fn play_on(&mut self) -> Result<bool, NoBoard> {
        self.stuck.clear();
        self.fill_pools();
        let mut failures = 0;
        while !self.dealer.is_cleared() {
            self.note_opened();
            let Some(number) = self.draw_stuck().filter(|_| failures < MOST_TRIES) else {
                return Ok(false);
            };
            self.spend(STEPS_PER_TRY)?;
            let careful = failures < CAREFUL_TRIES;
            failures = if self.try_move(number, careful)? { 0 } else { failures + 1 };
        }
        Ok(true)
    }

    fn fill_pools(&mut self) {
        self.pools.iter_mut().for_each(Vec::clear);
        let Dealer { padded, constraints, mines, .. } = &*self.dealer;
        for place in padded.body().filter(|&place| constraints.mark(place) == Mark::Unknown) {
            self.pools[usize::from(mines[place])].push(place as u32);
        }
    }

    fn note_opened(&mut self) {
        let known = self.stuck.len();
        self.dealer.constraints.take_new_clues(&mut self.stuck);
        self.stuck[known..].sort_unstable();
    }

    fn draw_stuck(&mut self) -> Option<usize> {
        draw(&mut self.stuck, self.dice, |place| self.dealer.constraints.unknown_around(place) != 0)
    }

    fn draw_unknown(&mut self, mine: bool) -> Option<usize> {
        let Dealer { constraints, mines, .. } = &*self.dealer;
        draw(&mut self.pools[usize::from(mine)], self.dice, |place| {
            constraints.mark(place) == Mark::Unknown && mines[place] == u8::from(mine)
        })
    }

    /// Whether to bring a mine to where logic sticks, or take one away. Always taking would pile
    /// them up where play ends, so the more crowded the unknown part, the likelier it is to bring.
    fn should_bring(&mut self) -> bool {
        let (spec, unknown) = (self.dealer.spec, self.dealer.constraints.unknown_cells() as u64);
        let share = u64::from(spec.mines()) * unknown / spec.grid().area() as u64;
        let excess = self.dealer.mines_left() as i64 - share as i64 - self.leeway;
        (self.dice.below(2 * DECISIVE_EXCESS as usize) as i64) < DECISIVE_EXCESS + excess
    }

    /// Of a few unknown cells to swap with `near`, the one that leaves the least bias, and that bias.
    fn draw_partner(&mut self, near: usize) -> Option<(usize, Bias)> {
        let bring = self.dealer.mines[near] == 0;
        let here = self.dealer.bias_of_mine(near);
        let candidates = (0..PARTNERS).map_while(|_| {
            let far = self.draw_unknown(bring)?;
            let there = self.dealer.bias_of_mine(far);
            Some((far, self.dealer.bias + if bring { here - there } else { there - here }))
        });
        candidates.min_by_key(|(_, bias)| bias.size())
    }

    /// Moves a mine to or from a cell beside this number. True if something is then settled.
    fn try_move(&mut self, number: usize, careful: bool) -> Result<bool, NoBoard> {
        let bring = if careful { self.should_bring() } else { self.dice.below(3) == 0 };
        let Dealer { padded, constraints, mines, .. } = &*self.dealer;
        let unknown = constraints.unknown_cells();
        let cells = || {
            let around = padded.masked(number, constraints.unknown_around(number));
            around.filter(|&place| (mines[place] == 0) == bring)
        };
        let near = cells().nth(self.dice.below(cells().count()));
        let near = near.expect("a stuck number has both a mine and a safe cell around it");
        let Some((far, bias)) = self.draw_partner(near) else {
            return Ok(false);
        };
        if careful && bias.size() > self.dealer.bias.size().max(FREE_BIAS) {
            return Ok(false);
        }
        let (from, to) = if bring { (far, near) } else { (near, far) };
        self.move_mine(from, to);
        self.dealer.deduce()?;
        let settled = self.dealer.constraints.unknown_cells() < unknown;
        if !settled && careful {
            self.move_mine(to, from);
        } else {
            self.pools[0].push(from as u32);
            self.pools[1].push(to as u32);
        }
        Ok(settled)
    }

    fn move_mine(&mut self, from: usize, to: usize) {
        self.dealer.shift(from, to);
        self.dealer.constraints.move_mine(from, to);
    }

    /// Trades some of the unknown safe cells for known mines, mostly those that wall them in.
    fn breach_walls(&mut self) -> Result<(), NoBoard> {
        self.fill_pools();
        self.dealer.poll_cancel()?;
        let Dealer { padded, constraints, mines, .. } = &*self.dealer;
        let all = padded.body().filter(|&place| mines[place] == 1);
        let mut all: Vec<u32> = all.map(|place| place as u32).collect();
        let mut walls = all.clone();
        walls.retain(|&place| {
            constraints.mark(place as usize) == Mark::Mine
                && constraints.unknown_around(place as usize) != 0
        });
        // A third at a time, since one door can open a whole region.
        for _ in 0..walls.len().clamp(1, self.pools[0].len()).div_ceil(3) {
            self.dealer.poll_cancel()?;
            let Some(to) = self.draw_unknown(false) else { break };
            let Dealer { padded, constraints, mines, .. } = &*self.dealer;
            let close =
                padded.around(to).into_iter().filter(|&near| constraints.mark(near) == Mark::Mine);
            let mut close: Vec<u32> = close.map(|near| near as u32).collect();
            // Now and then a mine from anywhere, or a cell can go back and forth for ever.
            let skipped = if self.dice.below(16) == 0 { 2 } else { 0 };
            let mut sources = [&mut close, &mut walls, &mut all].into_iter().skip(skipped);
            if let Some(from) =
                sources.find_map(|places| draw(places, self.dice, |place| mines[place] == 1))
            {
                self.dealer.shift(from, to);
            }
        }
        Ok(())
    }
}

/// A random place that is still `wanted`. Those found not to be are dropped on the way.
fn draw(places: &mut Vec<u32>, dice: &mut Dice, wanted: impl Fn(usize) -> bool) -> Option<usize> {
    while !places.is_empty() {
        let index = dice.below(places.len());
        if wanted(places[index] as usize) {
            return Some(places[index] as usize);
        }
        places.swap_remove(index);
    }
    None
}

/// Each move is tested by playing the whole board, up to this many cells in all.
const CELLS_TO_PLAY: usize = 200_000;
/// A move takes the best of this many mines to the best of as many safe cells.
const CHOICES: usize = 8;

/// Removes the bias from a repaired board, by moves that keep it solvable at a wanted depth.
pub(super) fn debias(dealer: &mut Dealer, dice: &mut Dice) -> Result<(), NoBoard> {
    for _ in 0..CELLS_TO_PLAY / dealer.spec.grid().area() {
        let before = dealer.bias;
        if before.is_slight() {
            break;
        }
        let from = best(dealer, dice, true, |mine| before - mine);
        let Some((from, lifted)) = from else { continue };
        let Some((to, after)) = best(dealer, dice, false, |mine| lifted + mine) else { continue };
        if after.size() < before.size() {
            dealer.shift(from, to);
            dealer.restart()?;
            if !dealer.is_wanted() {
                dealer.shift(to, from);
            }
        }
    }
    Ok(())
}

/// Among a few mines, or a few safe cells, the one that leaves the least bias, and that bias.
fn best(
    dealer: &Dealer,
    dice: &mut Dice,
    mine: bool,
    outcome: impl Fn(Bias) -> Bias,
) -> Option<(usize, Bias)> {
    (0..8 * CHOICES)
        .map(|_| dealer.draw_candidate(dice))
        .filter(|&place| dealer.mines[place] == u8::from(mine))
        .take(CHOICES)
        .map(|place| (place, outcome(dealer.bias_of_mine(place))))
        .min_by_key(|(_, bias)| bias.size())
}
