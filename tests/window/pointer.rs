//! Tests how mouse presses and releases become moves.

use egui::PointerButton::{Middle, Primary, Secondary};
use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers, TouchPhase, pos2, vec2};
use minesweeper::game::{Action, Move, Status};

use crate::common::{Home, at};
use crate::driver::{BOARD, Window, button, click};

const UNTOUCHED: &str = "**** **** **** ****";
const CHORDED: &str = "F1.. 11.. *111 ****";

#[test]
fn every_click_of_one_frame_lands_on_its_own_cell_in_order_and_shows_in_that_frame() {
    let home = Home::new();
    let mut window = Window::new(home.session());
    let cells: Vec<_> = window.game().grid().cells().collect();
    window.click_cells(Secondary, &cells);
    let played: Vec<_> = window.game().events().iter().map(|event| event.action.clone()).collect();
    assert_eq!(played, cells.into_iter().map(Move::Mark).map(Action::Move).collect::<Vec<_>>());
    assert!(window.shows("Row 9, column 9: flag") && window.shows("Mines left: -71"));
}

#[test]
fn a_click_that_slides_or_is_held_opens() {
    let home = Home::new();
    let mut window = Window::new(home.session_on(BOARD));
    let place = window.centre(at(1, 2));
    window.frame([button(Primary, true, place)]);
    window.0.run_steps(10);
    window.frame([
        Event::PointerMoved(place + vec2(20.0, 20.0)),
        button(Primary, false, place + vec2(20.0, 20.0)),
    ]);
    assert_eq!(window.picture(), "*1** **** **** ****");
}

#[test]
fn every_way_of_chording_chords() {
    let shifted = |pressed, pos| Event::PointerButton {
        pos,
        button: Primary,
        pressed,
        modifiers: Modifiers::SHIFT,
    };
    let ways: [&dyn Fn(egui::Pos2) -> Vec<Event>; 4] = [
        &|pos| click(Primary, pos).into(),
        &|pos| click(Middle, pos).into(),
        &|pos| vec![shifted(true, pos), shifted(false, pos)],
        &|pos| {
            [
                [button(Secondary, true, pos)].as_slice(),
                &click(Primary, pos),
                &[button(Secondary, false, pos)],
            ]
            .concat()
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        for left_click_chords in [true, false] {
            let home = Home::new();
            let mut session = home.session_on(BOARD);
            session
                .profile
                .change_settings(move |settings| settings.left_click_chords = left_click_chords);
            let mut window = Window::new(session);
            window.click_cells(Secondary, &[at(1, 1)]);
            window.click_cells(Primary, &[at(1, 2)]);
            window.frame(way(window.centre(at(1, 2))));
            assert_eq!(window.picture() == CHORDED, left_click_chords || index > 0, "way {index}");
        }
    }
}

#[test]
fn releasing_off_the_board_losing_the_focus_or_a_cancelled_touch_cancels() {
    let home = Home::new();
    let mut window = Window::new(home.session_on(BOARD));
    let (on, off) = (window.centre(at(1, 2)), pos2(3.0, 300.0));
    window.frame([button(Primary, true, on), button(Primary, false, off)]);
    window.frame([button(Primary, true, off), button(Primary, false, on)]);
    let touch = |phase| Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(0),
        phase,
        pos: on,
        force: None,
    };
    window.frame([touch(TouchPhase::Start), button(Primary, true, on)]);
    window.frame([touch(TouchPhase::Cancel), Event::PointerGone, button(Primary, false, on)]);
    window.frame([
        button(Primary, true, on),
        Event::WindowFocused(false),
        button(Primary, false, on),
    ]);
    assert_eq!(window.picture(), UNTOUCHED);
}

#[test]
fn a_held_button_survives_a_trip_out_of_the_window() {
    let home = Home::new();
    let mut window = Window::new(home.session_on(BOARD));
    let on = window.centre(at(1, 2));
    window.frame([button(Primary, true, on), Event::PointerGone]);
    window.frame([Event::PointerMoved(on), button(Primary, false, on)]);
    assert_eq!(window.picture(), "*1** **** **** ****");

    // If the release happens outside the window and is lost, the next click must still work.
    let corner = window.centre(at(1, 1));
    window.frame([button(Secondary, true, on), Event::PointerGone]);
    window.frame(click(Secondary, corner));
    assert_eq!(window.picture(), "F1** **** **** ****");
}

#[test]
fn a_second_button_chords_even_if_pressed_off_the_board() {
    for (first, second) in [(Primary, Secondary), (Secondary, Primary)] {
        let home = Home::new();
        let mut window = Window::new(home.session_on(BOARD));
        let (on, off) = (window.centre(at(1, 2)), pos2(3.0, 300.0));
        window.frame([button(first, true, on), button(second, true, off)]);
        window.frame([button(Primary, false, on), button(Secondary, false, on)]);
        let last = window.game().events().last().map(|event| event.action.clone());
        assert_eq!(last, Some(Action::Move(Move::Chord(at(1, 2)))));
    }
}

#[test]
fn a_click_on_or_beside_a_dialog_or_a_menu_is_no_move() {
    let home = Home::new();
    let mut window = Window::new(home.session_on(BOARD));
    let (under, beside) = (window.centre(at(1, 4)), window.centre(at(4, 1)));
    for (door, which, place) in [
        ("Scores", Secondary, under),
        ("Scores", Primary, beside),
        ("Menu", Secondary, under),
        ("Menu", Primary, beside),
    ] {
        window.click(door);
        window.frame([Event::PointerMoved(place), button(which, true, place)]);
        window.frame([button(which, false, place)]);
        window.keys(&[Key::Escape]);
    }
    assert_eq!(window.picture(), UNTOUCHED);
}

#[test]
fn the_click_that_resumes_opens_nothing() {
    let home = Home::new();
    let mut window = Window::new(home.session_on(BOARD));
    window.click_cells(Primary, &[at(1, 4)]);
    let mine = window.centre(at(1, 1));
    window.keys(&[Key::P]);
    window.frame([Event::PointerMoved(mine), button(Primary, true, mine)]);
    window.frame([button(Primary, false, mine)]);
    assert_eq!(window.game().status(), Status::Playing);
}

#[test]
fn control_click_marks_on_a_mac_only() {
    for (os, expected) in [(OperatingSystem::Mac, "*F**"), (OperatingSystem::Windows, "*1**")] {
        let home = Home::new();
        let mut window =
            Window::with(egui_kittest::Harness::builder().with_os(os), home.session_on(BOARD));
        let pos = window.centre(at(1, 2));
        let down = Event::PointerButton {
            pos,
            button: Primary,
            pressed: true,
            modifiers: Modifiers::CTRL,
        };
        window.frame([down, button(Primary, false, pos)]);
        assert!(window.picture().starts_with(expected));
    }
}
