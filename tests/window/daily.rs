use egui::{Key, Modifiers, OutputCommand, PointerButton};
use egui_kittest::kittest::Queryable;
use jiff::ToSpan;
use jiff::civil::Date;
use minesweeper::board::Level;
use minesweeper::game::Status;

use crate::common::Home;
use crate::driver::Window;

fn today() -> Date {
    minesweeper::store::local_day(jiff::Timestamp::now())
}

fn win(window: &mut Window) {
    let start = window.session().live().start_cell().unwrap();
    let layout = window.game().layout().unwrap().clone();
    let safe = window.game().grid().cells().filter(|&cell| !layout.is_mine(cell));
    window
        .click_cells(PointerButton::Primary, &[start].into_iter().chain(safe).collect::<Vec<_>>());
    window.settle();
    assert_eq!(window.game().status(), Status::Won);
}

#[test]
fn a_win_shows_its_streak_can_be_copied_and_leads_to_the_next_level() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.activate("Today’s board");
    window.click("Play: Beginner");
    win(&mut window);
    window.wait_for("That begins a streak.");
    window.0.get_by_label("Copy result").click_accesskit();
    window.0.step();
    let [OutputCommand::CopyText(line)] = &window.0.output().platform_output.commands[..] else {
        panic!("nothing was copied")
    };
    assert!(line.starts_with("Minesweeper, daily board of ") && line.contains("Beginner: Won in "));
    assert!(!line.contains("MS-") && !line.contains('\n'), "{line}");
    window.settle();
    window.click("Next level");
    assert_eq!(window.session().live().daily(), Some((today(), Level::Intermediate)));
    window.keys(&[Key::F2]);
    window.wait_for("1 day in a row");
    window.wait_for("1 game today");
}

#[test]
fn the_arrows_reach_a_past_day_which_adds_to_no_streak() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    window.press(Modifiers::COMMAND, Key::D);
    window.press(Modifiers::SHIFT, Key::Tab);
    window.keys(&[Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft]);
    window.keys(&[Key::ArrowUp; 5]);
    window.keys(&[Key::Enter, Key::Enter]);
    let day = today().saturating_sub(36.days());
    assert_eq!(window.session().live().daily(), Some((day, Level::Beginner)));
    win(&mut window);
    window.wait_for("A past day adds to no streak.");
    assert_eq!(window.session().profile.daily_attempts().streak(day, Level::Beginner), 0);
}
