//! Tests the scores, custom board and settings dialogs.

use egui::PointerButton::{Primary, Secondary};
use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;
use minesweeper::board::{BoardSpec, Level};
use minesweeper::game::{FirstClick, QuestionMarks, Status};
use minesweeper::stats::Name;
use minesweeper::store::{ReducedMotion, Theme};

use crate::common::{Home, at, covered};
use crate::driver::{BOARD, Window};

#[test]
fn a_new_score_is_saved_immediately_and_can_be_renamed_in_place() {
    let home = Home::new();
    let mut session = home.session();
    home.win(&mut session, 9000);
    home.begin(&mut session);
    let mut window = Window::new(session);
    home.wait_ms(4321);
    window.click_cells(Primary, &covered(window.game(), false));
    window.click("View scores");
    assert!(window.shows("0:09.000") && window.shows("0:04.321"));
    window.fill("Player name", &"Zoë".repeat(20));
    window.keys(&[Key::Tab]);

    let stored = home.session();
    let names: Vec<&str> = stored
        .profile
        .leaderboard()
        .scores(stored.live().table())
        .iter()
        .map(|score| score.name.as_str())
        .collect();
    assert_eq!(names, ["Zoë".repeat(13) + "Z", "Player".to_owned()]);
    window.click("Beginner");
    assert!(window.shows("No wins yet"));
}

#[test]
fn clearing_a_table_asks_first_and_can_be_undone() {
    let home = Home::new();
    let mut session = home.session();
    home.win(&mut session, 9000);
    let mut window = Window::new(session);
    window.click("Scores");
    for (answer, kept) in [("Cancel", true), ("Clear scores", false)] {
        window.click("Clear scores…");
        assert!(home.read("leaderboard.ron").contains("9000"));
        window.click(answer);
        assert_eq!(
            (home.read("leaderboard.ron").contains("9000"), window.shows("Scores cleared")),
            (kept, !kept)
        );
    }
    window.click("Restore cleared scores");
    assert!(home.read("leaderboard.ron").contains("9000") && window.shows("0:09.000"));
    assert!(!window.shows("Restore cleared scores"));
}

#[test]
fn a_custom_board_is_checked_as_it_is_typed() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.click("Custom…");
    window.fill("Rows", "1001");
    assert!(window.shows("The number of rows must be between 1 and 1000."));
    window.fill("Rows", "5");
    window.fill("Mines", "45");
    assert!(window.shows("must have between 1 and 44"));
    window.click("Start game");
    assert_eq!(window.game().setup().spec, Level::Beginner.spec());
    window.fill("Mines", "7");
    assert!(window.shows("15.6% of the cells are mines."));
    window.keys(&[Key::Enter]);
    assert_eq!(
        (window.game().setup().spec, window.game().status()),
        (BoardSpec::new(5, 9, 7).unwrap(), Status::Ready)
    );
    assert!(!window.shows("Custom board"));
}

#[test]
fn no_change_of_view_theme_or_setting_changes_the_game() {
    let home = Home::new();
    let mut window = Window::new(home.session_on(BOARD));
    window.click_cells(Primary, &[at(1, 4)]);
    window.click_cells(Secondary, &[at(1, 1), at(4, 4), at(4, 4)]);
    let before = (window.picture(), window.game().setup());

    window.press(Modifiers::COMMAND, Key::Comma);
    home.wait_ms(30_000);
    for control in ["Safe cell only", "Question marks", "Win by flagging"] {
        window.activate(control);
    }
    window.fill("Player name", "Ann");
    assert!(window.shows("Your changes will apply from the next game."));
    for control in ["Display", "Theme", "Dark", "Reduce motion", "On", "Controls"] {
        window.click(control);
    }
    window.activate("Left-click chording");
    window.click("Close");
    window
        .0
        .input_mut()
        .viewports
        .values_mut()
        .for_each(|viewport| viewport.native_pixels_per_point = Some(2.0));
    window.settle();
    window.0.set_size(vec2(900.0, 500.0));
    window.0.run_steps(6);
    assert_eq!((window.picture(), window.game().setup()), before);
    assert_eq!((window.game().status(), window.session().live().time_ms()), (Status::Playing, 0));

    let stored = home.session().profile.settings().clone();
    let rules = crate::common::rules(FirstClick::Safe, QuestionMarks::Off, true);
    assert_eq!((stored.rules, stored.theme, stored.name), (rules, Theme::Dark, Name::new("Ann")));
    assert!(!stored.left_click_chords && stored.reduced_motion == ReducedMotion::On);
    assert!(stored.window.is_some_and(|size| size.width > size.height), "{:?}", stored.window);
}

#[test]
fn the_settings_change_the_level_immediately() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.click("Menu");
    window.click("Settings");
    window.click("Expert");
    assert_eq!(window.game().setup().spec, Level::Expert.spec());
}

#[test]
fn a_narrow_window_turns_the_level_switch_into_a_drop_down() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.0.set_size(vec2(340.0, 440.0));
    window.settle();
    window.0.get_by_role_and_label(Role::ComboBox, "Level").click();
    window.settle();
    window.click("Intermediate");
    assert_eq!(window.game().setup().spec, Level::Intermediate.spec());
    window.keys(&[Key::F1]);
    assert!(window.shows("Open every cell that isn’t a mine"));
}

#[test]
fn a_newer_leaderboard_is_not_shown_as_empty() {
    let home = Home::new();
    home.write("leaderboard.ron", "(version: 4)");
    let mut window =
        Window::with(egui_kittest::Harness::builder().allow_missing_glyphs(), home.session());
    window.click("Scores");
    assert!(
        window.shows("was saved by a newer version of Minesweeper") && !window.shows("No wins yet")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_program_points_to_the_terminal_game() {
    let home = Home::new();
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    let output = program.env_clear().env("MINESWEEPER_DATA_DIR", home.dir()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(said.contains("minesweeper-cli play") && !said.contains(".rs:"), "{said}");
}
