//! Checks proofs in the format that `solve --json` prints. It shares no code with the solver.

use std::collections::BTreeSet;

use minesweeper::board::{Cell, Position, Tile};
use serde::Deserialize;

/// A row and a column, both numbered from 1.
type RowAndColumn = [u16; 2];

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub by: String,
    #[serde(deserialize_with = "Option::deserialize")]
    pub number: Option<RowAndColumn>,
    pub uses: Vec<usize>,
    pub cells: Vec<RowAndColumn>,
    pub least: usize,
    pub most: usize,
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn cell([row, col]: RowAndColumn) -> Cell {
    Cell::new(row - 1, col - 1)
}

/// Checks that the steps prove `target` to be a mine or safe, according to `is_mine`. `mines` lists
/// the certain mines, which are used to confirm flags.
pub fn check(
    position: &Position,
    mines: &[Cell],
    steps: &[Claim],
    (target, is_mine): (Cell, bool),
) -> Result<(), String> {
    let (mut suppositions, mut is_usable) = (Vec::<usize>::new(), Vec::new());
    let mut unused = BTreeSet::new();
    for (index, step) in steps.iter().enumerate() {
        let fault = |fault: String| format!("step {index}: {fault}");
        let groups = step.uses.iter().map(|&used| {
            unused.remove(&used);
            (is_usable.get(used) == Some(&true)).then(|| &steps[used])
        });
        let groups: Vec<&Claim> =
            groups.collect::<Option<_>>().ok_or_else(|| fault("uses what it may not".into()))?;
        let open = suppositions.last().map(|&open| &steps[open]);
        check_step(position, mines, step, &groups, open).map_err(fault)?;
        match step.by.as_str() {
            "suppose" => suppositions.push(index),
            "refute" => is_usable[suppositions.pop().expect("checked with the step")..].fill(false),
            _ => {}
        }
        is_usable.push(true);
        unused.insert(index);
    }
    let last = steps.last().ok_or("no steps")?;
    require(suppositions.is_empty(), "a supposition is left open")?;
    require(unused.len() == 1, "a step is not used")?;
    require(last.cells.iter().any(|&place| cell(place) == target), "it ends elsewhere")?;
    require(
        if is_mine { last.least == last.cells.len() } else { last.most == 0 },
        "it settles nothing",
    )
}

fn check_step(
    position: &Position,
    mines: &[Cell],
    step: &Claim,
    groups: &[&Claim],
    open: Option<&Claim>,
) -> Result<(), String> {
    let (grid, tiles) = (position.grid(), &position.tiles);
    let claimed: BTreeSet<Cell> = step.cells.iter().copied().map(cell).collect();
    require(!claimed.is_empty() && claimed.len() == step.cells.len(), "no set of cells")?;
    require(step.least <= step.most && step.most <= claimed.len(), "no range of mines")?;
    let (read, count): (Vec<Cell>, usize) = match (step.by.as_str(), step.number.map(cell)) {
        ("suppose", None) => {
            let is_one = claimed.len() == 1 && step.least == step.most && groups.is_empty();
            return require(
                is_one && !tiles[cell(step.cells[0])].is_open(),
                "not one covered cell",
            );
        }
        ("number" | "refute", Some(number)) => match tiles[number] {
            Tile::Open(count) => (grid.neighbours(number).collect(), count.into()),
            _ => return Err("no number there".into()),
        },
        ("total" | "refute", None) => (grid.cells().collect(), position.mines as usize),
        _ => return Err("no such kind of step".into()),
    };
    let (flags, mut rest): (BTreeSet<Cell>, BTreeSet<Cell>) = (read.into_iter())
        .filter(|&cell| !tiles[cell].is_open())
        .partition(|cell| tiles[*cell] == Tile::Flag && mines.binary_search(cell).is_ok());
    let read = rest.clone();

    // Collect every possible number of mines that the flags and groups can contribute to this
    // number or total.
    let mut sums = BTreeSet::from([flags.len()]);
    for group in groups {
        let (inside, outside): (Vec<Cell>, Vec<Cell>) =
            group.cells.iter().copied().map(cell).partition(|cell| read.contains(cell));
        require(!inside.is_empty(), "a group lies elsewhere")?;
        require(inside.iter().all(|cell| rest.remove(cell)), "groups overlap")?;
        let fits = |here: &usize| *here <= group.most && here + outside.len() >= group.least;
        let shares: Vec<usize> = (0..=inside.len()).filter(fits).collect();
        sums = sums.iter().flat_map(|sum| shares.iter().map(move |here| sum + here)).collect();
    }
    let lefts = sums.iter().filter_map(|&sum| count.checked_sub(sum));
    let lefts: Vec<usize> = lefts.filter(|&left| left <= rest.len()).collect();

    if step.by == "refute" {
        let open = open.ok_or("nothing is supposed")?;
        let is_opposite =
            step.cells == open.cells && [step.least, step.most] == [1 - open.least; 2];
        return require(lefts.is_empty() && is_opposite, "it refutes nothing");
    }
    require(claimed.is_subset(&rest) && !lefts.is_empty(), "the claim is not about what is left")?;
    let others = rest.len() - claimed.len();
    let follows = |&left: &usize| {
        left.saturating_sub(others) >= step.least && left.min(claimed.len()) <= step.most
    };
    require(lefts.iter().all(follows), "the claim does not follow")
}
