//! Property tests that play random actions on random boards.

use minesweeper::board::{BoardSpec, Cell, Tile};
use minesweeper::deal::{self, Dice};
use minesweeper::game::{Action, Effect, Event, FirstClick, Game, Move, QuestionMarks, Status};
use proptest::prelude::*;

use crate::common;
use crate::common::{picture, seeded};

prop_compose! {
    /// Generates a random game just after its first click.
    fn started()(rows in 1..9_u16, cols in 2..9_u16)(
        spec in (1..u64::from(rows * cols)).prop_flat_map(|most| 1..=most)
            .prop_map(move |mines| BoardSpec::new(rows.into(), cols.into(), mines).unwrap()),
        start in (0..rows, 0..cols).prop_map(|(row, col)| Cell::new(row, col)),
        first_click in prop::sample::select(vec![FirstClick::Area, FirstClick::Safe]),
        question_marks in prop::sample::select(vec![QuestionMarks::On, QuestionMarks::Off]),
        win_by_flags in any::<bool>(),
        seed in any::<u64>(),
    ) -> Game {
        let layout = deal::classic(spec, start, first_click, &mut Dice::from_seed(seed));
        let setup = common::setup(spec, common::rules(first_click, question_marks, win_by_flags));
        let actions = [Action::Lay(layout.into()), Action::Move(Move::Open(start))];
        Game::replay(setup, actions.map(|action| Event { time_ms: 0, action })).unwrap()
    }
}

fn actions() -> impl Strategy<Value = Vec<(Action, u64)>> {
    let cell = || (0..8_u16, 0..8_u16).prop_map(|(row, col)| Cell::new(row, col));
    let action = prop_oneof![
        4 => cell().prop_map(|cell| Action::Move(Move::Open(cell))),
        4 => cell().prop_map(|cell| Action::Move(Move::Mark(cell))),
        4 => cell().prop_map(|cell| Action::Move(Move::Chord(cell))),
        3 => Just(Action::Undo),
        3 => prop::sample::select(vec![Action::Redo, Action::Pause, Action::Resume, Action::Resume, Action::Tick]),
    ];
    prop::collection::vec((action, 0..900_u64), 0..120)
}

fn act(game: &mut Game, (action, wait_ms): (Action, u64)) -> Option<Effect> {
    let time_ms = game.time_ms() + if game.status() == Status::Playing { wait_ms } else { 0 };
    game.apply(Event { time_ms, action }).ok()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_first_click_is_safe_and_the_numbers_count_the_mines(game in started()) {
        let (layout, grid) = (game.layout().unwrap(), game.grid());
        prop_assert_ne!(game.status(), Status::Lost);
        prop_assert_eq!(grid.cells().filter(|&cell| layout.is_mine(cell)).count() as u32, game.setup().spec.mines());
        for cell in grid.cells().filter(|&cell| !layout.is_mine(cell)) {
            let touching = |other: &Cell| other.row.abs_diff(cell.row) <= 1 && other.col.abs_diff(cell.col) <= 1;
            let mines = grid.cells().filter(touching).filter(|&other| layout.is_mine(other)).count();
            prop_assert_eq!(layout.number(cell), Some(mines as u8));
        }
    }

    #[test]
    fn undo_restores_and_redo_repeats(mut game in started(), actions in actions()) {
        for action in actions {
            let before = picture(&game);
            if matches!(act(&mut game, action), Some(Effect::Opened(_) | Effect::Marked(_))) && game.status() != Status::Won {
                let mut copy = game.clone();
                act(&mut copy, (Action::Undo, 0)).unwrap();
                prop_assert_eq!(picture(&copy), before);
                act(&mut copy, (Action::Redo, 0)).unwrap();
                prop_assert_eq!((picture(&copy), copy.status()), (picture(&game), game.status()));
            }
        }
    }

    #[test]
    fn replaying_the_events_gives_the_same_game(mut game in started(), actions in actions()) {
        for action in actions {
            act(&mut game, action);
        }
        prop_assert_eq!(Game::replay(game.setup(), game.events().to_vec()), Ok(game));
    }

    #[test]
    fn the_counts_match_the_board(mut game in started(), actions in actions()) {
        for action in actions {
            act(&mut game, action);
            let shown = picture(&game);
            let open = game.position().tiles.iter().filter(|(_, tile)| matches!(tile, Tile::Open(_))).count();
            prop_assert_eq!(game.opened().len(), open);
            if game.status() != Status::Lost {
                prop_assert_eq!(game.flags() as usize, shown.matches('F').count());
            }
        }
    }
}
