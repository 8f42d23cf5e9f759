//! Tests importing recordings and undoing an import.

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use crate::common::{Home, rawvf};
use crate::driver::Window;

fn best_times(window: &Window) -> Vec<u64> {
    window.session().profile.leaderboard().all().map(|score| score.time_ms).collect()
}

fn finish(window: &mut Window) {
    while window.session().importing.is_busy() {
        window.0.step();
    }
    window.settle();
}

#[test]
fn dropped_files_are_imported_counted_by_player_and_taken_back() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.drop_files([
        home.file("a.rawvf", rawvf("Ada", 900)),
        home.file("b.rawvf", rawvf("Bo", 500)),
        home.file("cut.avf", [52, 0]),
    ]);
    finish(&mut window);
    assert!(window.shows("Imported 2 games.") && window.shows("cut.avf: "));
    assert_eq!(best_times(&window), [500, 900]);

    window.click("Bo");
    finish(&mut window);
    assert_eq!(best_times(&window), [900]);

    window.activate("Remove…");
    window.click("Cancel");
    assert_eq!(home.history().len(), 2);
    window.activate("Remove…");
    window.0.get_by_label("Remove").click_accesskit();
    window.settle();
    finish(&mut window);
    assert!(window.shows("Removed 2 games.") && !window.shows("Past imports"));
    assert!(home.history().is_empty() && best_times(&window).is_empty());
}

#[test]
fn one_file_is_imported_while_the_dialog_is_open_and_that_fits_the_smallest_window() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    window.0.set_size(vec2(340.0, 480.0));
    window.drop_files([
        home.file(&format!("{}.rawvf", "long ".repeat(20)), rawvf(&"W".repeat(60), 900))
    ]);
    finish(&mut window);
    assert_eq!(home.history()[0].player.as_str(), "W".repeat(40));
    for name in ["Choose files", "Remove…", "WWW"] {
        assert!(window.0.get_by_label_contains(name).rect().right() < 340.0, "{name}");
    }
}

#[test]
fn the_answers_to_taking_back_come_into_sight_in_a_window_of_any_height() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    let file = |name| home.file(&format!("{name}.rawvf"), rawvf(name, 900));
    window.drop_files(["Ada", "Bo", "Cy", "Di", "Ed"].map(file));
    finish(&mut window);
    for height in (480_u16..800).step_by(20).map(f32::from) {
        window.0.set_size(vec2(564.0, height));
        window.settle();
        window.activate("Remove…");
        window.settle();
        let bottom = window.0.get_by_label("Remove").rect().bottom();
        assert!(bottom < height - 16.0, "{bottom} of {height}");
        window.click("Cancel");
    }
}
