use egui::Key::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, C, End, Enter, F, Home as HomeKey, PageUp, Space,
};
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use minesweeper::game::Status;

use crate::common::Home;
use crate::driver::{BOARD, Window};

#[test]
fn a_game_is_won_by_keys_alone() {
    let home = Home::new();
    let mut window = Window::new(home.session_on(BOARD));
    window.keys(&[PageUp, End, ArrowRight, Space, HomeKey, F, ArrowRight, C]);
    assert_eq!(window.picture(), "F1.. 11.. *111 ****");
    assert!(window.0.get_by_label("Row 1, column 2: 1").is_focused());
    window.keys(&[ArrowDown, ArrowDown, ArrowDown, ArrowLeft, F, ArrowUp, ArrowRight, Enter]);
    assert_eq!(window.game().status(), Status::Won);
}

#[test]
fn shortcuts_undo_redo_pause_and_start_anew() {
    let home = Home::new();
    let mut window = Window::new(home.session_on(BOARD));
    window.keys(&[Space]);
    assert_eq!(window.picture(), "*1.. *1.. *111 ****", "the cursor begins on the start cell");
    window.keys(&[HomeKey, F]);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.game().flags(), 0);
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.game().flags(), 1);
    window.keys(&[Key::P, F]);
    assert_eq!((window.game().status(), window.game().flags()), (Status::Paused, 1));
    window.keys(&[Space]);
    assert_eq!(window.game().status(), Status::Playing);
    for (modifiers, key) in [(Modifiers::NONE, Key::F2), (Modifiers::COMMAND, Key::N)] {
        let before = window.session().live().id();
        window.press(modifiers, key);
        assert_ne!(window.session().live().id(), before);
    }
}

#[test]
fn space_on_another_control_opens_no_cell() {
    let home = Home::new();
    let mut window = Window::new(home.session_on(BOARD));
    window.0.get_by_label("Scores").focus();
    window.settle();
    window.keys(&[Space]);
    assert!(window.shows("No wins yet"));
    assert_eq!(window.game().status(), Status::Ready);
}
