//! Tests the details that are specific to the classic and high-contrast themes.

use egui::{CornerRadius, Event, Key, Modifiers, Shape};
use egui_kittest::kittest::Queryable;
use minesweeper::store::Theme;

use crate::common::Home;
use crate::driver::Window;

fn is_rounded(shape: &Shape) -> bool {
    match shape {
        Shape::Vec(shapes) => shapes.iter().any(is_rounded),
        Shape::Rect(rect) => rect.corner_radius != CornerRadius::ZERO,
        _ => false,
    }
}

#[test]
fn only_the_classic_theme_has_no_rounded_corners() {
    for theme in [Theme::Classic, Theme::Light] {
        let home = Home::new();
        let mut session = home.session();
        session.profile.change_settings(move |settings| settings.theme = theme);
        home.win(&mut session, 5000);
        let mut window = Window::new(session);
        let plain = [Key::F10, Key::R].map(|key| (Modifiers::NONE, key));
        let others = [Key::Comma, Key::L, Key::I, Key::T].map(|key| (Modifiers::COMMAND, key));
        for (modifiers, key) in plain.into_iter().chain(others) {
            window.press(modifiers, key);
            let rounded = window.0.output().shapes.iter().any(|it| is_rounded(&it.shape));
            assert_eq!(rounded, theme == Theme::Light, "{key:?}");
            window.keys(&[Key::Escape]);
        }
    }
}

fn in_theme(home: &Home, theme: Theme) -> Window {
    let mut session = home.session();
    session.profile.change_settings(move |settings| settings.theme = theme);
    Window::new(session)
}

#[test]
fn a_scroll_bar_has_a_bevelled_handle_in_the_classic_theme() {
    let home = Home::new();
    let mut window = in_theme(&home, Theme::Classic);
    window.press(Modifiers::COMMAND, Key::T);
    window.settle();
    let bar = window.0.get_by_role(egui::Role::ScrollBar).rect();
    let is_handle = |shape: &Shape| matches!(shape, Shape::Mesh(mesh) if bar.expand(1.0).contains_rect(mesh.calc_bounds()));
    assert!(window.0.output().shapes.iter().any(|it| is_handle(&it.shape)));
}

#[test]
fn the_menu_item_under_the_pointer_stands_out_in_high_contrast() {
    let home = Home::new();
    let mut window = in_theme(&home, Theme::HighContrast);
    window.click("Menu");
    let [item, other] = ["Settings", "Quit"].map(|name| window.0.get_by_label(name).rect());
    window.frame([Event::PointerMoved(item.center())]);
    window.settle();
    let is_outlined = |place: egui::Rect| {
        window.0.output().shapes.iter().any(|it| {
            matches!(&it.shape, Shape::Rect(drawn) if drawn.rect == place && !drawn.stroke.is_empty())
        })
    };
    assert!(is_outlined(item) && !is_outlined(other));
}
