//! Checks the fewest-clicks search against known answers and a brute-force search.

use std::collections::HashSet;
use std::path::Path;

use minesweeper::board::{BoardSpec, Cell, Tile};
use minesweeper::deal::{self, Dice};
use minesweeper::game::{Effect, FirstClick, Game, Layout, Move, QuestionMarks, Status};
use minesweeper::replay::{Fewest, fewest_clicks, fewest_clicks_from, human_zini, zini};
use minesweeper::solver::Cancel;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::common::{self, chance, covered};

pub fn dealt(rows: u64, cols: u64, mines: u64, seed: u64, questions: QuestionMarks) -> Game {
    let spec = BoardSpec::new(rows, cols, mines).unwrap();
    let layout = deal::classic(spec, Cell::new(0, 0), FirstClick::Safe, &mut Dice::from_seed(seed));
    Game::with_layout(layout, common::rules(FirstClick::Safe, questions, false))
}

pub fn fewest_from(game: &Game) -> Fewest {
    let questions = game.setup().rules.question_marks;
    fewest_clicks_from(game.layout().unwrap(), &game.position().tiles, questions, None)
}

/// Asserts that every click in the route has an effect, and that the route wins the game.
fn assert_wins(mut game: Game, route: &[Move]) {
    for &played in route {
        assert!(!matches!(game.play(played).unwrap(), Effect::Futile(_)), "{played:?}");
    }
    assert_eq!(game.status(), Status::Won);
}

/// Picks a random move that doesn't lose. It may place a wrong mark, but never chords on a wrong
/// flag.
pub fn careless_move(game: &Game, chance: &mut impl rand::Rng) -> Move {
    let cell = *game.grid().cells().collect::<Vec<_>>().choose(chance).unwrap();
    match (game.layout().unwrap().is_mine(cell), chance.random_range(0..6)) {
        (true, _) | (_, 0) => Move::Mark(cell),
        _ if game.position().tiles[cell].is_open() && !touches_wrong_flag(game, cell) => {
            Move::Chord(cell)
        }
        _ => Move::Open(cell),
    }
}

fn touches_wrong_flag(game: &Game, cell: Cell) -> bool {
    let (tiles, layout) = (&game.position().tiles, game.layout().unwrap());
    game.grid().neighbours(cell).any(|near| tiles[near] == Tile::Flag && !layout.is_mine(near))
}

#[test]
fn the_shared_boards_get_their_known_answers() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/fewest-clicks.jsonl");
    let Ok(lines) = std::fs::read_to_string(&path) else {
        return common::say("skipped: no ../shared/fewest-clicks.jsonl");
    };
    for line in lines.lines() {
        let known: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(known["board"].clone()).unwrap();
        let layout: Layout = rows.join("\n").parse().unwrap();
        let fewest = fewest_clicks(&layout, None);
        assert_eq!(
            [zini(&layout), human_zini(&layout), fewest.count()].map(u64::from),
            ["zini", "human_zini", "fewest_clicks"].map(|name| known[name].as_u64().unwrap()),
            "{rows:?}"
        );
        assert!(fewest.exact);
        assert_wins(Game::with_layout(layout, Default::default()), &fewest.clicks);
    }
}

/// Finds the fewest clicks by breadth-first search over all moves, except for marking safe cells.
fn brute_force_fewest(game: &Game) -> u32 {
    let (mut games, mut seen) = (vec![game.clone()], HashSet::new());
    let mut clicks = 0;
    while games.iter().all(|game| game.status() != Status::Won) {
        clicks += 1;
        for game in std::mem::take(&mut games) {
            let is_mine = |cell| game.layout().unwrap().is_mine(cell);
            let tiles = &game.position().tiles;
            for (cell, &tile) in tiles.iter() {
                let played = match (tile, is_mine(cell)) {
                    (Tile::Flag, true) => continue,
                    (Tile::Open(_), _) if touches_wrong_flag(&game, cell) => continue,
                    (Tile::Open(_), _) => Move::Chord(cell),
                    (Tile::Covered, false) => Move::Open(cell),
                    _ => Move::Mark(cell),
                };
                let mut next = game.clone();
                next.play(played).unwrap();
                if seen.insert(next.position().tiles.clone()) {
                    games.push(next);
                }
            }
        }
    }
    clicks
}

#[test]
fn small_games_match_a_brute_force_search_from_any_position() {
    let mut with_chords = 0;
    for seed in 0..common::rounds("FEWEST_BOARDS", 150) as u64 {
        let (rows, cols, mines) =
            [(3, 4, 2), (4, 4, 2), (3, 5, 3), (2, 7, 2), (4, 4, 3)][seed as usize % 5];
        let questions = [QuestionMarks::Off, QuestionMarks::On][seed as usize % 2];
        let (mut game, mut chance) = (dealt(rows, cols, mines, seed, questions), chance(seed));
        for _ in 0..seed % 7 {
            if !game.status().is_over() {
                game.play(careless_move(&game, &mut chance)).unwrap();
            }
        }
        let fewest = fewest_from(&game);
        assert_eq!(
            (fewest.count(), fewest.exact),
            (brute_force_fewest(&game), true),
            "seed {seed}"
        );
        with_chords += usize::from(fewest.clicks.iter().any(|it| matches!(it, Move::Chord(_))));
        assert_wins(game, &fewest.clicks);
    }
    assert!(with_chords > 30, "only {with_chords} routes chord");
}

/// If the search pruned wrongly, it would be unlikely to make the same mistake on a rotated board.
#[test]
fn a_rotated_board_takes_as_many_clicks_and_no_click_saves_two() {
    for seed in 0..common::rounds("FEWEST_BOARDS", 150) as u64 / 15 {
        let mut game = dealt(11, 14, 20 + seed % 16, seed, QuestionMarks::On);
        let (layout, mut chance) = (game.layout().unwrap().clone(), chance(seed));
        let symbol = |row, col| if layout.is_mine(Cell::new(row, col)) { 'X' } else { '.' };
        let turned: Vec<String> =
            (0..14).map(|col| (0..11).rev().map(|row| symbol(row, col)).collect()).collect();
        let mut before = fewest_from(&game).count();
        assert_eq!(fewest_clicks(&turned.join("\n").parse().unwrap(), None).count(), before);
        while covered(&game, false).len() > 80 {
            game.play(careless_move(&game, &mut chance)).unwrap();
            let after = fewest_from(&game);
            assert!(after.count() + 1 >= before, "seed {seed}");
            assert_wins(game.clone(), &after.clicks);
            before = after.count();
        }
    }
}

#[test]
fn a_board_too_large_to_search_or_a_cancelled_search_gives_a_bound_that_wins() {
    let cancelled = Cancel::default();
    cancelled.set();
    for (side, cancel) in [(150, None), (16, Some(&cancelled))] {
        let game = dealt(side, side, side * side / 5, 1, QuestionMarks::Off);
        let layout = game.layout().unwrap();
        let bound = fewest_clicks(layout, cancel);
        assert!(!bound.exact && bound.count() <= zini(layout));
        assert_wins(game, &bound.clicks);
    }
}
