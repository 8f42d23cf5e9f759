//! Tests the basic rules: opening, marking, chording, winning, losing, pausing and undo.

use minesweeper::board::{BoardSpec, SpecError};
use minesweeper::game::{
    Action, Effect, Event, FirstClick, Futile, Game, Practice, QuestionMarks, Refusal, Rules,
    Setup, Status,
};

use crate::common::{chord, layout, mark, open, picture};

const CORNERS: &str = "X... .... .... X..X";

fn game_with(rules: Rules, rows: &str, actions: &[Action]) -> Game {
    let layout = layout(rows);
    let mut game = Game::new(crate::common::setup(layout.spec(), rules));
    for action in [Action::Lay(layout)].iter().chain(actions) {
        act(&mut game, action.clone()).unwrap();
    }
    game
}

fn game(rows: &str, actions: &[Action]) -> Game {
    game_with(Rules::default(), rows, actions)
}

fn act(game: &mut Game, action: Action) -> Result<Effect, Refusal> {
    game.apply(Event { time_ms: game.time_ms(), action })
}

#[test]
fn a_zero_spreads_up_to_the_numbers() {
    assert_eq!(picture(&game(CORNERS, &[open(1, 4)])), "*1.. *1.. *111 ****");
}

#[test]
fn marks_cycle_with_and_without_the_question_mark() {
    let after = |question_marks, marks| {
        picture(&game_with(
            crate::common::rules(FirstClick::Area, question_marks, false),
            "X.",
            &vec![mark(1, 1); marks],
        ))
    };
    assert_eq!([1, 2, 3].map(|marks| after(QuestionMarks::On, marks)), ["F*", "?*", "**"]);
    assert_eq!([1, 2].map(|marks| after(QuestionMarks::Off, marks)), ["F*", "**"]);
}

#[test]
fn a_marked_cell_is_never_opened() {
    let mut game = game(CORNERS, &[mark(1, 3), mark(2, 3), mark(2, 3)]);
    assert_eq!(act(&mut game, open(1, 3)), Ok(Effect::Futile(Futile::Protected)));
    assert_eq!(act(&mut game, open(2, 3)), Ok(Effect::Futile(Futile::Protected)));
    assert_eq!(game.status(), Status::Ready, "marks do not start the clock");
    act(&mut game, open(1, 4)).unwrap();
    assert_eq!(picture(&game), "**F. **?. **11 ****");
    assert_eq!(act(&mut game, mark(1, 4)), Ok(Effect::Futile(Futile::AlreadyOpen)));
}

#[test]
fn a_chord_needs_exactly_its_flags_and_spares_question_marks() {
    let mut game = game(CORNERS, &[open(1, 2), mark(2, 1), mark(2, 1)]);
    assert_eq!(
        act(&mut game, chord(1, 2)),
        Ok(Effect::Futile(Futile::FlagsDiffer { number: 1, flags: 0 }))
    );
    assert_eq!(act(&mut game, chord(3, 3)), Ok(Effect::Futile(Futile::NotOpen)));
    act(&mut game, mark(1, 1)).unwrap();
    act(&mut game, chord(1, 2)).unwrap();
    assert_eq!(picture(&game), "F1.. ?1.. *111 ****");
}

#[test]
fn a_chord_that_opens_the_last_unmarked_safe_cell_and_a_mine_loses_wherever_the_mine_lies() {
    let around = [(1, 1), (1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2), (3, 3)];
    for (mine, flag) in around.into_iter().flat_map(|mine| around.map(|flag| (mine, flag))) {
        let symbol = |row, col| if (row, col) == mine { "X" } else { "." };
        let rows = [1, 2, 3].map(|row| [1, 2, 3].map(|col| symbol(row, col)).concat()).join(" ");
        let game = game(&rows, &[open(2, 2), mark(flag.0, flag.1), chord(2, 2)]);
        assert_eq!(game.status(), if flag == mine { Status::Won } else { Status::Lost }, "{rows}");
    }
}

#[test]
fn a_win_shows_the_mines_as_flags_and_is_final() {
    let mut game = game("X.. ...", &[open(1, 3), open(2, 1)]);
    assert_eq!(
        (game.status(), picture(&game).as_str(), game.mines_left()),
        (Status::Won, "F1. 11.", 0)
    );
    assert_eq!(act(&mut game, Action::Undo), Err(Refusal::Over));
}

#[test]
fn a_loss_shows_the_mines_the_hit_and_the_wrong_flags() {
    let game = game(CORNERS, &[open(1, 4), mark(1, 1), mark(4, 2), open(4, 4)]);
    assert_eq!((game.status(), picture(&game).as_str()), (Status::Lost, "F1.. *1.. *111 X!*#"));
}

#[test]
fn after_the_end_the_board_is_inert_and_the_clock_still() {
    let mut game = game(CORNERS, &[open(1, 4)]);
    game.apply(Event { time_ms: 700, action: open(1, 1) }).unwrap();
    let ended = game.clone();
    for action in [open(4, 2), mark(4, 2), chord(1, 2), Action::Tick, Action::Pause, Action::Redo] {
        for time_ms in [700, 900] {
            assert!(game.apply(Event { time_ms, action: action.clone() }).is_err());
        }
    }
    assert_eq!(game, ended);
}

#[test]
fn the_counter_goes_negative() {
    assert_eq!(game("X...", &[mark(1, 1), mark(1, 2), mark(1, 3)]).mines_left(), -2);
}

#[test]
fn winning_by_flags_needs_the_option_and_no_wrong_flags() {
    let by_flags = crate::common::rules(FirstClick::Area, QuestionMarks::On, true);
    let flags = [open(1, 2), mark(4, 2), mark(1, 1), mark(4, 1), mark(4, 4)];
    let mut won = game_with(by_flags, CORNERS, &flags);
    assert_eq!(won.status(), Status::Playing);
    act(&mut won, mark(4, 2)).unwrap();
    assert_eq!((won.status(), won.practice()), (Status::Won, Some(Practice::WinByFlags)));
    assert_eq!(game(CORNERS, &[&flags[..], &[mark(4, 2)]].concat()).status(), Status::Playing);
}

#[test]
fn undo_goes_back_to_just_after_the_first_click_and_skips_futile_moves() {
    let mut game =
        game(CORNERS, &[mark(4, 4), open(1, 4), mark(1, 1), open(1, 4), chord(3, 2), open(4, 1)]);
    assert_eq!((game.status(), game.practice()), (Status::Lost, None));
    act(&mut game, Action::Undo).unwrap();
    assert_eq!((game.status(), game.practice()), (Status::Playing, Some(Practice::Undo)));
    act(&mut game, Action::Undo).unwrap();
    assert_eq!(picture(&game), "*1.. *1.. *111 ***F");
    assert_eq!(act(&mut game, Action::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(game.first_outcome().map(|first| (first.won, first.ranked)), Some((false, true)));

    act(&mut game, Action::Redo).unwrap();
    act(&mut game, open(1, 4)).unwrap();
    assert!(game.can_redo(), "a futile move leaves redo alone");
    act(&mut game, open(2, 1)).unwrap();
    assert_eq!(act(&mut game, Action::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn a_paused_game_takes_no_move_and_no_time() {
    let mut game = game(CORNERS, &[open(1, 4), Action::Pause]);
    assert_eq!(act(&mut game, open(2, 1)), Err(Refusal::Paused));
    assert_eq!(game.apply(Event { time_ms: 5, action: Action::Resume }), Err(Refusal::WrongTime));
}

#[test]
fn events_that_cannot_happen_are_refused() {
    let mut game = Game::new(Setup::new(layout(CORNERS).spec()));
    assert_eq!(act(&mut game, open(1, 4)), Err(Refusal::NotLaid));
    assert_eq!(act(&mut game, mark(5, 1)), Err(Refusal::OffBoard));
    assert_eq!(act(&mut game, Action::Lay(layout("X."))), Err(Refusal::WrongLayout));
    assert_eq!(game.events(), []);
}

#[test]
fn sizes_are_checked_at_their_limits() {
    assert!(BoardSpec::new(1, 2, 1).is_ok() && BoardSpec::new(1000, 1000, 999_999).is_ok());
    assert_eq!(BoardSpec::new(0, 5, 1), Err(SpecError::Rows));
    assert_eq!(BoardSpec::new(65_537, 5, 1), Err(SpecError::Rows));
    assert_eq!(BoardSpec::new(5, 1001, 1), Err(SpecError::Cols));
    assert_eq!(BoardSpec::new(1, 1, 1), Err(SpecError::SingleCell));
    assert_eq!(BoardSpec::new(5, 5, 0), Err(SpecError::Mines { most: 24 }));
}

#[test]
fn the_largest_board_opens_in_one_move() {
    let rows = format!("X{} {}", ".".repeat(999), format!("{} ", ".".repeat(1000)).repeat(999));
    assert_eq!(game(&rows, &[open(500, 500)]).status(), Status::Won);
}
