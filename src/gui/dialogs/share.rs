use egui::Ui;

use super::start_row;
use crate::formats::code;
use crate::gui::look::{Palette, regular};
use crate::gui::widgets::{self, Button, heading};
use crate::session::{BoardSource, Session};
use crate::text::{self, tr};

/// A longer code is only ever pasted, and that plays it at once.
const MOST_TYPED: usize = 2000;

pub struct Share {
    /// As when the dialog opened, so that nothing in it jumps at the copying.
    would_unrank: bool,
    copied: bool,
    typed: String,
    take_focus: bool,
}

impl Share {
    pub fn new(session: &Session) -> Self {
        let (live, game) = (session.live(), session.live().game());
        let counts = game.practice().is_none() || live.daily().is_some();
        let would_unrank = counts && game.layout().is_some() && !game.status().is_over();
        Self { would_unrank, copied: false, typed: String::new(), take_focus: true }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let game = session.live().game();
        heading(ui, tr!("share-this"));
        let is_laid = game.layout().is_some();
        widgets::note(ui, if is_laid { tr!("share-detail") } else { tr!("share-unlaid") });
        if self.would_unrank {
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
        if !ui.is_sizing_pass() && std::mem::take(&mut self.take_focus) {
            field.request_focus();
        }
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
