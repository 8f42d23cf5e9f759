//! Tests custom shortcuts, and custom boards that are saved to shortcuts.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use minesweeper::board::BoardSpec;
use minesweeper::game::Status;

use crate::common::Home;
use crate::driver::{BOARD, Window};

fn choosing(window: &mut Window, row: &str) {
    window.keys(&[Key::F1]);
    window.activate("Change keys");
    window.activate(row);
}

#[test]
fn a_custom_key_replaces_the_default_is_shown_everywhere_and_is_saved() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    choosing(&mut window, "Pause: P");
    window.keys(&[Key::ShiftLeft]);
    window.press(Modifiers::ALT, Key::J);
    window.activate("Cursor up: ↑");
    window.keys(&[Key::I]);
    drop(window);
    assert!(home.read("settings.ron").contains(r#""pause": "Alt+J""#));

    let mut window = Window::new(home.session_on(BOARD));
    window.keys(&[Key::Space, Key::P]);
    assert_eq!(window.game().status(), Status::Playing);
    window.press(Modifiers::ALT, Key::J);
    assert!(window.game().status() == Status::Paused && window.spoken().contains("press Alt+J"));
    window.keys(&[Key::F1]);
    assert!(window.shows("Alt+J") && window.shows("I, ↓, ←, →"));
}

#[test]
fn a_conflict_is_named_and_the_key_is_taken_only_when_asked_again() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    choosing(&mut window, "Flag: F");
    window.press(Modifiers::COMMAND, Key::Q);
    assert!(window.shows("Ctrl+Q is the key for “Quit”"));
    for (key, name) in [(Key::Space, "Space"), (Key::ArrowUp, "↑"), (Key::Home, "Home")] {
        window.keys(&[key, key]);
        assert!(window.shows(&format!("{name} is needed")), "{name}");
    }
    window.keys(&[Key::F2, Key::Escape]);
    assert!(window.shows("Flag: F") && window.session().profile.settings().keys.is_empty());

    // The row still has the focus, so Enter starts choosing a key again.
    window.keys(&[Key::Enter, Key::F2, Key::F2]);
    assert!(window.shows("Flag: F2") && window.shows("New game: Ctrl+N"));
    window.activate("Chord: C");
    window.keys(&[Key::F2, Key::F2]);
    assert!(window.shows("Chord: F2") && window.0.query_by_label("Flag: F").is_some());
    window.activate("New game: Ctrl+N");
    window.activate("Usual key");
    assert!(window.shows("New game: F2, Ctrl+N") && window.shows("Chord: C"));
    window.activate("Hint: H");
    window.0.get_by_label("No key").click_accesskit();
    window.settle();
    assert!(window.shows("Hint: No key"));
    window.activate("Reset all");
    assert!(window.shows("Hint: H"));
}

#[test]
fn an_invalid_stored_key_falls_back_to_the_default() {
    let home = Home::new();
    let mut session = home.session();
    let keys = [("flag", "Hyper+Ö"), ("hint", "Tab"), ("teleport", "F")];
    session.profile.change_settings(move |all| {
        all.keys = keys.map(|(name, key)| (name.to_owned(), key.to_owned())).into();
    });
    let mut window = Window::new(session);
    window.keys(&[Key::F]);
    assert_eq!(window.game().flags(), 1);
    choosing(&mut window, "Hint: H");
}

#[test]
fn saved_boards_keep_their_keys() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.press(Modifiers::COMMAND, Key::Num5);
    assert_eq!(Ok(window.game().setup().spec), BoardSpec::new(8, 8, 10));
    window.press(Modifiers::COMMAND, Key::Num8);
    window.fill("Mines", "12");
    window.activate("Save this one");
    window.activate("Remove 20 × 30");
    drop(window);

    let mut window = Window::new(home.session());
    window.press(Modifiers::COMMAND, Key::Num8);
    assert_eq!(Ok(window.game().setup().spec), BoardSpec::new(8, 8, 12));
    window.press(Modifiers::COMMAND, Key::Num6);
    window.click("Beginner 8 × 8");
    assert_eq!(Ok(window.game().setup().spec), BoardSpec::new(8, 8, 10));
    assert!(!window.shows("Saved boards"));
}
