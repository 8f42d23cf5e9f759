//! The About dialog. `.ci/play_by_orca.py` checks that its button starts a file manager.

use egui::{Key, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::common::Home;
use crate::driver::Window;

/// The directory's name is Chinese, and the test harness has no system fonts.
fn window(home: &Home) -> Window {
    Window::with(Harness::builder().allow_missing_glyphs(), home.session())
}

#[test]
fn about_shows_and_speaks_the_version_the_licences_and_the_data_directory() {
    let home = Home::new();
    let mut window = window(&home);
    window.menu("About Minesweeper");
    assert!(window.shows(concat!("Version ", env!("CARGO_PKG_VERSION"))));
    let dir = home.dir().display().to_string();
    for words in [&dir, "MIT licence", "Inter typeface", "THIRD-PARTY-NOTICES.txt"] {
        assert!(window.shows(words), "{words}");
        assert!(window.spoken().contains(words), "{}", window.spoken());
    }
    window.keys(&[Key::Escape]);
    assert!(!window.shows("Open folder"));
}

#[test]
fn opening_a_data_directory_that_does_not_exist_says_so() {
    let home = Home::new();
    let mut window = window(&home);
    window.menu("About Minesweeper");
    // The test must never start a real file manager.
    std::fs::remove_dir_all(home.dir()).ok();
    assert!(!home.dir().exists() && !window.shows("doesn’t exist yet"));
    window.0.get_by_role_and_label(Role::Button, "Open folder").focus();
    window.settle();
    window.keys(&[Key::Enter]);
    window.wait_for("doesn’t exist yet");

    window.keys(&[Key::Escape]);
    window.menu("About Minesweeper");
    assert!(!window.shows("doesn’t exist yet"));
    window.click("Open folder");
    window.wait_for("doesn’t exist yet");
}
