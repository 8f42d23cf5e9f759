//! Tests zooming and panning a board that doesn't fit in the window.

use egui::PointerButton::Primary;
use egui::{Event, Key, Modifiers, Pos2, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;
use minesweeper::board::{BoardSpec, Cell};
use minesweeper::game::{Action, Mode, Move};
use minesweeper::session::BoardSource;
use minesweeper::stats::Category;

use crate::access::{finger, touch_down, touch_up};
use crate::common::Home;
use crate::driver::{Window, button, click};

const POINT: Pos2 = pos2(150.0, 250.0);

fn large(home: &Home) -> Window {
    let mut session = home.session();
    session.start(BoardSource::Seeded(
        Category { spec: BoardSpec::new(200, 200, 6000).expect("a board"), mode: Mode::Classic },
        1,
    ));
    Window::new(session)
}

/// Finds the cell at this point by right-clicking it.
fn cell_at(window: &mut Window, point: Pos2) -> Cell {
    window.frame(click(egui::PointerButton::Secondary, point));
    match window.game().events().last().map(|event| &event.action) {
        Some(&Action::Move(Move::Mark(cell))) => cell,
        other => panic!("{other:?}"),
    }
}

fn cell_width(window: &mut Window) -> f32 {
    let cell = cell_at(window, POINT);
    (window.centre(Cell { col: cell.col + 1, ..cell }) - window.centre(cell)).x
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let home = Home::new();
    let mut window = large(&home);
    let cell = cell_at(&mut window, POINT);
    let point = window.centre(cell);
    window.frame([Event::PointerMoved(point), Event::Zoom(2.0)]);
    assert!((window.centre(cell) - point).length() < 1.5);
    assert_eq!(cell_width(&mut window), 32.0);
    window.keys(&[Key::Minus]);
    assert_eq!(cell_width(&mut window), 25.0);
}

#[test]
fn panning_by_key_drag_touch_or_minimap_never_makes_a_move() {
    let home = Home::new();
    let mut window = large(&home);
    let start = cell_at(&mut window, POINT);
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    let keyed = cell_at(&mut window, POINT);
    assert!(keyed.row == start.row && keyed.col >= start.col + 10);

    let (to, modifiers) = (POINT + vec2(0.0, 80.0), Modifiers::ALT);
    window.frame([
        Event::ModifiersChanged(modifiers),
        Event::PointerMoved(POINT),
        Event::PointerButton { pos: POINT, button: Primary, pressed: true, modifiers },
    ]);
    window.frame([Event::PointerMoved(to)]);
    window.frame([Event::ModifiersChanged(Modifiers::NONE), button(Primary, false, to)]);
    assert_eq!(cell_at(&mut window, to), keyed);

    let (apart, shift) = (vec2(100.0, 0.0), vec2(64.0, 0.0));
    window.frame([touch_down(to), vec![finger(1, TouchPhase::Start, to + apart)]].concat());
    window.frame([]);
    window.frame([
        finger(0, TouchPhase::Move, to + shift),
        finger(1, TouchPhase::Move, to + apart + shift),
    ]);
    window.frame(
        [touch_up(to + shift), vec![finger(1, TouchPhase::End, to + apart + shift)]].concat(),
    );
    assert_eq!(cell_at(&mut window, to + shift), keyed);

    let corner = window.0.get_by_label("Board overview").rect().min + vec2(1.0, 1.0);
    window.frame([Event::PointerMoved(corner), button(Primary, true, corner)]);
    window.frame([button(Primary, false, corner)]);
    window.settle();
    assert!(window.shows("Row 1, column 1: covered") && window.game().opened().is_empty());
}

#[test]
fn a_fitted_board_has_no_minimap_and_a_click_zooms_in_instead_of_opening() {
    let home = Home::new();
    let mut window = large(&home);
    window.menu("Fit to window");
    assert!(!window.shows("Board overview"));
    window.frame([&[Event::PointerMoved(POINT)][..], &click(Primary, POINT)].concat());
    window.settle();
    assert!(window.shows("Board overview") && window.game().opened().is_empty());
    let Cell { row, col } = cell_at(&mut window, pos2(282.0, 374.0));
    assert!((45..60).contains(&row) && (40..55).contains(&col), "{row} {col}");
}

#[test]
fn cells_may_be_larger_than_a_texture_can_hold() {
    let home = Home::new();
    let builder = egui_kittest::Harness::builder().with_pixels_per_point(4.0);
    let mut window = Window::with(builder, home.session_on("S.X"));
    window.click_cells(egui::PointerButton::Primary, &[crate::common::at(1, 1)]);
    assert_eq!(window.picture(), ".1F");
}
