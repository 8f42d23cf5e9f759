//! Tests playing and navigating with the keyboard alone.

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
fn shortcuts_undo_redo_pause_and_start_a_new_game() {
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

#[test]
fn enter_plays_again_but_not_immediately_after_the_game_ends() {
    let home = Home::new();
    let mut window = Window::new(home.session_on("S.X ..."));
    let enter = |pressed| key(Key::Enter, None, pressed, Modifiers::NONE);
    window.keys(&[Key::Enter, Key::End]);
    window.frame([enter(true), enter(false), enter(true), enter(false)]);
    assert_eq!(window.game().status(), Status::Lost);
    window.settle();
    window.keys(&[Key::Enter]);
    assert_eq!(window.game().status(), Status::Ready);
}

#[test]
fn level_shortcuts_use_the_physical_key() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.frame([key(Key::Quote, Some(Key::Num3), true, Modifiers::COMMAND)]);
    window.frame([key(ArrowDown, Some(Key::Num2), true, Modifiers::COMMAND)]);
    assert_eq!(window.game().grid().cols(), 30, "the number pad's arrow is no 2");
}

#[test]
fn f10_opens_the_menu() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.keys(&[Key::F10]);
    assert!(window.shows("How to play"));
    window.keys(&[Key::F10, Enter]);
    assert!(
        window.session().live().saved().is_touched(),
        "closing it gives the board the keys again"
    );
}

#[test]
fn tabbing_out_of_a_menu_closes_it() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.keys(&[Key::F10, Key::Tab]);
    assert!(window.shows("How to play"));
    window.press(Modifiers::SHIFT, Key::Tab);
    window.press(Modifiers::SHIFT, Key::Tab);
    assert!(!window.shows("How to play"));
}

fn key(key: Key, physical_key: Option<Key>, pressed: bool, modifiers: Modifiers) -> egui::Event {
    egui::Event::Key { key, physical_key, pressed, repeat: false, modifiers }
}
