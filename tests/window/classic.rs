use egui::{CornerRadius, Key, Modifiers, Shape};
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
fn nothing_has_round_corners_in_the_classic_theme_alone() {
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
