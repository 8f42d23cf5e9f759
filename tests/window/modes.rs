//! Tests choosing a mode, and the messages about guesses.

use egui::PointerButton::Primary;
use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use minesweeper::board::BoardSpec;
use minesweeper::game::{Grade, Mode, Status};
use minesweeper::session::BoardSource;
use minesweeper::stats::Category;

use crate::common::{Home, at, layout};
use crate::driver::Window;

fn on(home: &Home, rows: &str, strict: bool) -> Window {
    let mut session = home.session();
    session.start_as(BoardSource::Known(layout(rows), Mode::Fair), strict);
    Window::new(session)
}

#[test]
fn the_picker_chooses_mode_grade_and_strictness_and_later_runs_keep_them() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    let chosen = |window: &Window| (window.game().setup().mode, window.game().setup().strict);
    for (name, mode, strict) in [
        ("Mode", Mode::Classic, false),
        ("Strict", Mode::Classic, false),
        ("Fair", Mode::Fair, false),
        ("Strict", Mode::Fair, true),
        ("No guess", Mode::NoGuess(None), true),
        ("Hard", Mode::NoGuess(Some(Grade::Hard)), true),
    ] {
        window.click(name);
        assert_eq!(chosen(&window), (mode, strict), "{name}");
    }
    drop(window);
    assert_eq!(chosen(&Window::new(home.session())), (Mode::NoGuess(Some(Grade::Hard)), true));
}

#[test]
fn strict_play_waits_for_the_next_game_and_the_no_guess_shortcut_toggles() {
    let home = Home::new();
    let mut window = on(&home, "X. X. .. .. S.", false);
    window.click_cells(Primary, &[at(5, 1)]);
    window.click("Mode");
    window.click("Strict");
    let detail = window.0.get_by_label("Strict").accesskit_node().description();
    assert!(detail.unwrap().contains("apply from the next game"));
    assert_eq!((window.game().status(), window.game().setup().strict), (Status::Playing, false));
    window.keys(&[Key::Escape]);
    for mode in [Mode::NoGuess(None), Mode::Fair] {
        window.press(Modifiers::COMMAND, Key::G);
        assert_eq!((window.game().setup().mode, window.game().setup().strict), (mode, true));
    }
}

#[test]
fn guesses_in_one_frame_apply_in_order_and_forced_ones_are_reported() {
    let home = Home::new();
    let mut window = on(&home, "X. X. .. .. S.", false);
    window.click_cells(Primary, &[at(5, 1)]);
    window.keys(&[Key::H]);
    window.wait_for("You have to guess now");
    assert!(!window.shows("risk"));
    window.click_cells(Primary, &[at(2, 1)]);
    window.wait_for("Forced guess");

    let mut window = on(&home, "X. X. .. .. S.", false);
    window.click_cells(Primary, &[at(5, 1), at(2, 1), at(1, 1)]);
    assert_eq!(window.game().opened()[6..], [at(2, 1), at(1, 1)]);
    window.wait_for("You had to guess twice");
}

#[test]
fn a_strict_loss_says_why_and_shows_the_safe_move() {
    let home = Home::new();
    let mut window = on(&home, "X.... ..... ...X. X.... ..... S....", true);
    window.click_cells(Primary, &[at(6, 1)]);
    window.keys(&[Key::H]);
    window.wait_for("There’s a safe cell");
    assert!(window.shows("You don’t need to guess right now"));
    window.click_cells(Primary, &[at(1, 5)]);
    assert_eq!(window.game().status(), Status::Lost);
    window.wait_for("You could have safely opened the ticked cell");
    assert!(window.shows("an unnecessary guess always loses"));
}

#[test]
fn the_nearest_grade_is_offered_and_dealt_from_the_same_cell() {
    let home = Home::new();
    let mut session = home.session();
    let spec = BoardSpec::new(1, 9, 1).unwrap();
    session.choose(Category { spec, mode: Mode::NoGuess(Some(Grade::Evil)) });
    let mut window = Window::new(session);
    window.click_cells(Primary, &[at(1, 1)]);
    window.wait_for("Couldn’t generate a board at Evil difficulty");
    window.click("Play Easy");
    window.wait_for("Row 1, column 1: empty");
    assert_eq!(window.game().setup().mode, Mode::NoGuess(Some(Grade::Easy)));
}

#[test]
fn a_saved_board_starts_immediately_and_fair_play_states_its_size_limit() {
    let home = Home::new();
    let mut window = on(&home, "X. .. S.", false);
    window.press(Modifiers::COMMAND, Key::Num4);
    window.fill("Rows", "200");
    window.fill("Columns", "200");
    assert!(window.shows("Fair and Strict only work on boards with up to"));
    window.click("20 × 30, 130 mines");
    let setup = window.game().setup();
    assert_eq!((setup.spec, setup.mode), (BoardSpec::new(20, 30, 130).unwrap(), Mode::Fair));
}
