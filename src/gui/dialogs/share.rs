use egui::Ui;

use super::start_row;
use crate::formats::code;
use crate::gui::look::{Palette, regular};
use crate::gui::widgets::{self, Button, heading};
use crate::live::{BoardSource, Session};
use crate::text::{self, tr};

/// A longer code is only ever pasted, and that plays it at once.
const MOST_TYPED: usize = 2000;

#[derive(Default)]
pub struct Share {
    copied: bool,
    typed: String,
}

impl Share {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let game = session.live().game();
        heading(ui, tr!("share-this"));
        let is_laid = game.layout().is_some();
        widgets::note(ui, if is_laid { tr!("share-detail") } else { tr!("share-unlaid") });
        if is_laid
            && !game.status().is_over()
            && (game.practice().is_none() || session.live().daily().is_some())
        {
            ui.add(
                widgets::text(tr!("share-discloses"), regular(13.0), Palette::of(ui).warning)
                    .wrap(),
            );
        }
        ui.horizontal(|ui| {
            if ui.add_enabled(is_laid, Button::plain(tr!("copy-code"))).clicked()
                && let Some(code) = session.code()
            {
                ui.copy_text(code);
                crate::gui::speech::say(ui, tr!("code-copied"));
                self.copied = true;
            }
            if self.copied {
                widgets::note(ui, tr!("code-copied"));
            }
        });

        heading(ui, tr!("share-other"));
        let field = widgets::text_field(
            ui,
            &tr!("code"),
            &mut self.typed,
            "MS-…",
            ui.available_width(),
            MOST_TYPED,
        );
        let (entered, read) = (widgets::was_entered(&field), code::read(&self.typed));
        let verdict = match read {
            Ok(_) => Ok(String::new()),
            Err(_) if self.typed.trim().is_empty() => Err(String::new()),
            Err(error) => Err(text::code_error(error)),
        };
        let clicked = start_row::show(ui, verdict);
        if let Some((layout, mode)) = read.ok().filter(|_| clicked || entered) {
            session.start(BoardSource::Known(layout.into(), mode));
            ui.close();
        }
    }
}
