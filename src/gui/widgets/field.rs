use egui::text::{CCursor, CCursorRange};
use egui::{Margin, Response, TextEdit, Ui};

/// A one-line text field as wide as `width`, which takes no more than `most_chars`.
pub fn text_field(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    placeholder: &str,
    width: f32,
    most_chars: usize,
) -> Response {
    let field = TextEdit::singleline(text)
        .id_salt(name)
        .hint_text(placeholder.to_owned())
        // Enter would give up the focus, even where the text is then refused.
        .return_key(None)
        .char_limit(most_chars)
        .margin(Margin::symmetric(9, 6))
        .desired_width(width);
    ui.add(field).accessible_name(name)
}

/// Selects the field's text, so that typing replaces it.
pub fn select_all(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(text.chars().count()),
    )));
    state.store(&field.ctx, field.id);
}

/// Whether Enter has just been pressed in the field.
pub fn was_entered(field: &Response) -> bool {
    field.has_focus()
        && !field.gained_focus()
        && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}
