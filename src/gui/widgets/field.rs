//! Text fields.

use egui::text::{CCursor, CCursorRange};
use egui::{Margin, Response, TextEdit, Ui};

use super::{Button, paragraph, speech, split_row};
use crate::gui::theme::Palette;
use crate::text::tr;

/// Draws a single-line text field that is `width` wide and accepts up to `most_chars` characters.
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
        // By default Enter drops the focus, but we want to keep it in case the text is rejected.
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

/// Buffers a field's text, so that it's saved once when the player finishes typing.
#[derive(Default)]
pub struct Typing(Option<String>);

impl Typing {
    /// Shows `stored` until the player types. Returns the field's response, and the new text once
    /// editing has finished.
    pub fn show(
        &mut self,
        stored: &str,
        field: impl FnOnce(&mut String) -> Response,
    ) -> (Response, Option<String>) {
        let mut text = self.0.clone().unwrap_or_else(|| stored.to_owned());
        let response = field(&mut text);
        self.0 = (response.changed() || self.0.is_some()).then_some(text);
        let finished = self.0.take_if(|_| !response.has_focus() || was_entered(&response));
        (response, finished)
    }

    /// Returns any unsaved text. Call this when the field is removed, since it then never sees that
    /// it has lost the focus.
    pub fn finish(&mut self) -> Option<String> {
        self.0.take()
    }
}

/// Draws the last row of a form: the Start button, and either a remark or the error that disables
/// it. Returns true if the button was clicked or `entered` is true, meaning Enter was pressed in a
/// field.
pub fn start_row(ui: &mut Ui, verdict: Result<String, String>, entered: bool) -> bool {
    if let Err(why) = &verdict {
        speech::narrate(ui, why.clone());
        if entered {
            speech::say(ui, why.clone());
        }
    }
    let (palette, Ok(words) | Err(words)) = (Palette::of(ui), &verdict);
    let colour = if verdict.is_ok() { palette.quiet } else { palette.flag };
    let button = |ui: &mut Ui| ui.add_enabled(verdict.is_ok(), Button::primary(tr!("start-game")));
    let remark = |ui: &mut Ui| speech::hide(&paragraph(ui, words, 13.0, colour));
    split_row(ui, remark, |ui| speech::describing(ui, words, button)).clicked() || entered
}
