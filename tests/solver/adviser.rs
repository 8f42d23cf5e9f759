use minesweeper::board::{Cell, Level, Position, Tile};
use minesweeper::solver::{Adviser, Analysis, Guess, Part, Solver, Why};

use crate::brute::{covered, position, small};
use crate::exhaustive::Exhaustive;
use crate::positions::{Chance, dealt, play, played, showing, spec, winding};

fn analysed(position: &Position) -> Analysis {
    Solver::new().analyse(position).unwrap()
}

fn guess(position: &Position) -> Guess {
    Adviser::new().guess(position, &analysed(position)).unwrap()
}

fn fifty_fifty(position: &Position, cell: Cell) -> Option<Vec<Cell>> {
    Adviser::new().fifty_fifty(position, &analysed(position), cell)
}

fn cells(places: &[(u16, u16)]) -> Vec<Cell> {
    places.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

/// The position of a board whose `X` are mines, `*` covered safe cells and `.` open ones.
fn drawn(rows: &str) -> Position {
    let symbols: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let symbol = |cell: Cell| symbols[usize::from(cell.row)][usize::from(cell.col)];
    let mut drawn = position(&rows.replace(['X', '.'], "*"), rows.matches('X').count() as u32);
    let grid = drawn.grid();
    for cell in grid.cells().filter(|&cell| symbol(cell) == b'.') {
        let mines = grid.neighbours(cell).filter(|&near| symbol(near) == b'X').count();
        drawn.tiles[cell] = Tile::Open(mines as u8);
    }
    drawn
}

/// Small positions that need a guess, each with its oracle.
fn stuck(seed: u64) -> impl Iterator<Item = (Position, Analysis, Exhaustive)> {
    let mut chance = Chance(seed);
    std::iter::repeat_with(move || small(&mut chance)).filter_map(|position| {
        let analysis = analysed(&position);
        let is_stuck = analysis.safe().is_empty() && analysis.safest().is_some();
        let oracle = is_stuck.then(|| Exhaustive::of(&position))?;
        (oracle.layouts.len() <= 120).then_some((position, analysis, oracle))
    })
}

#[test]
fn the_chance_of_winning_is_that_of_an_exhaustive_search() {
    let (mut adviser, mut endgames, mut not_the_safest) = (Adviser::new(), 0, 0);
    for (position, analysis, mut oracle) in stuck(1).take(1500) {
        for cell in covered(&position) {
            let chance = adviser.winning_chance(&position, &analysis, cell);
            assert_eq!(chance, Some(oracle.chance_after(cell)), "{cell:?} of {position:?}");
        }
        let (guess, best) = (adviser.guess(&position, &analysis).unwrap(), oracle.best_chance());
        assert_eq!(oracle.chance_after(guess.cell), best, "{guess:?} of {position:?}");
        if let Why::Endgame { chance } = guess.why {
            assert_eq!(chance, best, "{position:?}");
            endgames += 1;
            not_the_safest += usize::from(oracle.chance_after(analysis.safest().unwrap()) < best);
        }
    }
    assert!(endgames > 500 && not_the_safest > 50, "{endgames}, {not_the_safest}");
}

#[test]
fn a_pocket_is_played_without_loss() {
    let (mut chance, mut adviser, mut pockets) = (Chance(4), Adviser::without(Part::Endgame), 0);
    for _ in 0..20_000 {
        let mut random = || ['X', 'X', '*', '*', '.'][chance.below(5)];
        let rows: String = ("???..?? ".repeat(3).chars())
            .map(|symbol| if symbol == '?' { random() } else { symbol })
            .collect();
        let position = drawn(&rows);
        if let Some(Guess { cell, why: Why::Pocket { .. }, .. }) =
            adviser.guess(&position, &analysed(&position))
        {
            let mut oracle = Exhaustive::of(&position);
            assert_eq!(oracle.chance_after(cell), oracle.best_chance(), "{rows}");
            pockets += 1;
        }
    }
    assert!(pockets > 10, "{pockets}");
}

#[test]
fn the_look_ahead_loses_under_half_of_what_the_safest_cell_does_in_endgames() {
    let (mut exact, mut learned) = (Adviser::new(), Adviser::without(Part::Endgame));
    let (mut lost_by_look_ahead, mut lost_by_safest, mut endgames) = (0.0, 0.0, 0);
    for position in (0..400).flat_map(|seed| played(spec(8, 8, 13), seed)) {
        let analysis = analysed(&position);
        if let Some(Guess { why: Why::Endgame { chance }, .. }) = exact.guess(&position, &analysis)
        {
            let mut lost =
                |cell| chance - exact.winning_chance(&position, &analysis, cell).unwrap();
            lost_by_look_ahead += lost(learned.guess(&position, &analysis).unwrap().cell);
            lost_by_safest += lost(analysis.safest().unwrap());
            endgames += 1;
        }
    }
    assert!(endgames > 50, "{endgames}");
    assert!(2.0 * lost_by_look_ahead < lost_by_safest, "{lost_by_look_ahead}, {lost_by_safest}");
}

#[test]
fn fifty_fifties_are_those_that_listing_the_layouts_finds() {
    let (mut chance, mut adviser, mut found) = (Chance(3), Adviser::new(), 0);
    for position in std::iter::repeat_with(|| small(&mut chance)).take(2000) {
        let (analysis, oracle) = (analysed(&position), Exhaustive::of(&position));
        let covered = covered(&position);
        for (bit, &cell) in covered.iter().enumerate() {
            let differs = |layout: &u32, other: usize| (layout >> bit ^ layout >> other) & 1;
            let first = &oracle.layouts[0];
            let is_tied = |&other: &usize| {
                oracle.layouts.iter().all(|layout| differs(layout, other) == differs(first, other))
            };
            let tied: Vec<Cell> =
                (0..covered.len()).filter(is_tied).map(|bit| covered[bit]).collect();
            let expected = oracle.is_fifty_fifty(&tied).then_some(tied);
            found += usize::from(expected.is_some());
            assert_eq!(adviser.fifty_fifty(&position, &analysis, cell), expected, "{position:?}");
        }
    }
    assert!(found > 200, "{found}");
}

const PAIR: &str = "
    X*X..X****
    ..X..X****
    .....X***X";
const CHAIN: &str = "
    X...X**
    *...X**
    ....X*X
    X...X**
    *...X**";
const SQUARE: &str = "
    X..X..X**
    .X*...X**
    .*X...X*X
    X..X..X**";
/// No number touches the corner: only the mine total ties it to the others.
const CORNER_SQUARE: &str = "
    X*..
    *X..
    ..X.
    ....";

#[test]
fn each_kind_of_fifty_fifty_is_found() {
    for (rows, expected) in [
        (PAIR, cells(&[(0, 0), (0, 1)])),
        (CHAIN, cells(&[(0, 0), (1, 0), (3, 0), (4, 0)])),
        (SQUARE, cells(&[(1, 1), (1, 2), (2, 1), (2, 2)])),
        (CORNER_SQUARE, cells(&[(0, 0), (0, 1), (1, 0), (1, 1)])),
    ] {
        let position = drawn(rows);
        for &cell in &expected {
            assert_eq!(fifty_fifty(&position, cell).as_ref(), Some(&expected), "{rows}");
        }
        // All but the last have safer cells.
        let Guess { cell, risk, why, .. } = guess(&position);
        assert!(expected.contains(&cell), "{rows}");
        assert_eq!((risk, why), (0.5, Why::FiftyFifty { cells: expected }), "{rows}");
    }
}

#[test]
fn a_look_alike_that_another_cell_can_resolve_is_no_fifty_fifty() {
    let pair = "
        X*X****
        ..*****
        ..X***X";
    let chain = "
        X....X**
        *....X**
        .....X*X
        X....X**
        *.XXXX**
        *X******";
    let square = "
        X..X..X**
        .X*...X**
        .*X...X*X
        X..*..X**";
    for (rows, cell) in
        [(pair, Cell::new(0, 0)), (chain, Cell::new(0, 0)), (square, Cell::new(1, 1))]
    {
        let position = drawn(rows);
        let risk = analysed(&position).odds(cell).unwrap().probability();
        assert!((risk - 0.5).abs() < 1e-12, "{rows}: {risk}");
        assert_eq!(fifty_fifty(&position, cell), None, "{rows}");
    }
}

#[test]
fn a_fifty_fifty_is_known_while_other_cells_are_safe() {
    let position = drawn("X*X...*.. ..X...... ........X");
    let analysis = analysed(&position);
    assert_eq!(analysis.safe(), [Cell::new(0, 6)]);
    assert_eq!(Adviser::new().guess(&position, &analysis), None);
    assert_eq!(fifty_fifty(&position, Cell::new(0, 1)), Some(cells(&[(0, 0), (0, 1)])));
    assert_eq!(fifty_fifty(&position, Cell::new(0, 6)), None);
}

#[test]
fn a_guess_does_not_depend_on_earlier_ones_or_on_flags() {
    let (mut kept, mut guesses) = (Adviser::new(), 0);
    let boards = [Level::Expert.spec(), spec(8, 8, 16)].into_iter().cycle();
    for mut position in boards.zip(0..40).flat_map(|(spec, seed)| played(spec, seed)) {
        let analysis = analysed(&position);
        let Some(first) = kept.guess(&position, &analysis) else { continue };
        position.tiles[first.cell] = Tile::Flag;
        assert_eq!(guess(&position), first);
        guesses += 1;
    }
    assert!(guesses > 50, "{guesses}");
}

/// The hint says "the safest" of the one reason, and "not the safest" of the other.
#[test]
fn the_reason_for_a_guess_agrees_with_its_risk() {
    let (mut adviser, mut safest, mut riskier) = (Adviser::new(), 0, 0);
    for position in (0..60).flat_map(|seed| played(Level::Expert.spec(), seed)) {
        let analysis = analysed(&position);
        let Some(guess) = adviser.guess(&position, &analysis) else { continue };
        let risk = |cell| analysis.odds(cell).unwrap().probability();
        assert!((guess.risk - risk(guess.cell)).abs() < 1e-9, "{guess:?}");
        let is_safest = covered(&position).into_iter().all(|cell| risk(cell) > guess.risk - 1e-9);
        if matches!(guess.why, Why::Safest | Why::Prospects) {
            assert_eq!(guess.why == Why::Safest, is_safest, "{guess:?}");
            *(if is_safest { &mut safest } else { &mut riskier }) += 1;
        }
    }
    assert!(safest > 10 && riskier > 10, "{safest}, {riskier}");
}

#[test]
fn with_no_budget_the_guess_is_the_safest_cell() {
    let mut guesses = 0;
    for position in (0..20).flat_map(|seed| played(Level::Expert.spec(), seed)) {
        let analysis = analysed(&position);
        if let Some(guess) = Adviser::with_budget(0).guess(&position, &analysis) {
            assert_eq!((Some(guess.cell), guess.why), (analysis.safest(), Why::Safest));
            guesses += 1;
        }
    }
    assert!(guesses > 20, "{guesses}");
}

#[test]
fn the_largest_board_and_estimated_odds_get_a_guess() {
    let layout = dealt(spec(1000, 1000, 200_000), 1);
    let lone = layout.grid().cells().find(|&cell| layout.number(cell) == Some(2));
    assert!(guess(&showing(&layout, |cell| Some(cell) == lone)).risk < 0.21);

    let position = winding(16);
    let analysis = Solver::with_budget(0).analyse(&position).unwrap();
    assert!(!analysis.is_exact() && analysis.safe().is_empty());
    let guess = Adviser::new().guess(&position, &analysis).unwrap();
    assert_eq!((Some(guess.cell), guess.why), (analysis.safest(), Why::Safest));
}

#[test]
fn the_adviser_wins_more_games_than_the_safest_cell() {
    let mut adviser = Adviser::new();
    let mut wins = |advised: bool| {
        let mut choose = |position: &Position, analysis: &Analysis| match analysis.safe() {
            [] if advised => {
                Vec::from_iter(adviser.guess(position, analysis).map(|guess| guess.cell))
            }
            [] => Vec::from_iter(analysis.safest()),
            safe => safe.to_vec(),
        };
        (0..1500).filter(|&seed| play(&dealt(spec(9, 9, 20), seed), &mut choose)).count()
    };
    let (advised, safest) = (wins(true), wins(false));
    assert!(advised > safest + 30, "{advised} against {safest}");
}
