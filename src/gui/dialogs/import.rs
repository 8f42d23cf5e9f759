//! Importing recordings: the work in hand, whose games count, and past imports.

use std::time::Duration;

use egui::style::ScrollAnimation;
use egui::{Align, Layout, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use crate::gui::command::{Command, ImportCommand};
use crate::gui::theme::{Palette, semibold};
use crate::gui::widgets::{self, Button, speech};
use crate::session::{ImportOutcome, ImportTask, Importing};
use crate::store::{Batch, ImportReport, ImportedPlayer, PastImport};
use crate::text::{self, tr};

const LISTED_FILES: usize = 5;
/// More are listed each time that the player asks.
const PAGE_OF_PLAYERS: usize = 5;
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct ImportForm {
    asking_about: Option<Batch>,
    /// How far down the form its answers were when they were last scrolled to.
    answers_at: Option<f32>,
    more_players: usize,
}

impl ImportForm {
    pub fn show(&mut self, ui: &mut Ui, importing: &Importing, commands: &mut Vec<Command>) {
        let mut given = Vec::new();
        widgets::note(ui, tr!("import-detail"));
        ui.add_space(4.0);
        match importing.progress() {
            Some([done, total]) => given.extend(progress(ui, done, total)),
            None => {
                given.extend(pickers(ui));
                importing.outcome.iter().for_each(|outcome| show_outcome(ui, outcome));
            }
        }
        if let Some(imports) = importing.imports.as_ref().filter(|it| !it.past.is_empty()) {
            // Tab passes the heading by, and a name alone does not say what its switch is for.
            let group = UiBuilder::new().accessibility_role(Role::Group);
            ui.scope_builder(group.accessibility_label(tr!("imports-counted")), |ui| {
                given.extend(self.players(ui, &imports.players, importing).map(ImportCommand::Run));
            });
            widgets::heading(ui, tr!("imports-past"));
            for past in &imports.past {
                let is_going =
                    |task: &_| matches!(task, ImportTask::TakeBack(it) if *it == past.batch);
                if !importing.tasks().any(is_going) {
                    given.extend(self.past_import(ui, past).map(ImportCommand::Run));
                }
            }
        }
        commands.extend(given.into_iter().map(Command::Import));
    }

    fn players(
        &mut self,
        ui: &mut Ui,
        players: &[ImportedPlayer],
        importing: &Importing,
    ) -> Option<ImportTask> {
        // A switch moves at once, though the records take a moment to follow.
        let counts = |player: &ImportedPlayer| {
            importing.tasks().fold(player.counts, |so_far, task| match task {
                ImportTask::Count { players, counts } if players.contains(&player.name) => *counts,
                _ => so_far,
            })
        };
        widgets::heading(ui, tr!("imports-counted"));
        let (listed, mut task) = (PAGE_OF_PLAYERS + self.more_players, None);
        for player in players.iter().take(listed) {
            let (name, on) = (text::player(&player.name), counts(player));
            if widgets::switch_row(ui, &name, Some(&tr!("import-games", count = player.games)), on)
            {
                task = Some(ImportTask::Count { players: vec![player.name.clone()], counts: !on });
            }
        }
        if players.len() > PAGE_OF_PLAYERS {
            ui.horizontal_wrapped(|ui| {
                if players.len() > listed && ui.add(Button::plain(tr!("imports-more"))).clicked() {
                    self.more_players += listed;
                }
                let any = players.iter().any(counts);
                let label = if any { tr!("imports-count-none") } else { tr!("imports-count-all") };
                if ui.add(Button::plain(label)).clicked() {
                    let names = players.iter().map(|player| player.name.clone());
                    task = Some(ImportTask::Count { players: names.collect(), counts: !any });
                }
            });
        }
        task
    }

    fn past_import(&mut self, ui: &mut Ui, past: &PastImport) -> Option<ImportTask> {
        let (sources, figures) = (text::import_sources(past), text::import_figures(past));
        let is_asking = self.asking_about == Some(past.batch);
        let name = [tr!("take-back"), sources.clone(), figures.clone()].join(&tr!("list-comma"));
        let size = vec2(ui.available_width(), 38.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if !is_asking && ui.add(Button::plain(tr!("take-back"))).accessible_name(name).clicked()
            {
                (self.asking_about, self.answers_at) = (Some(past.batch), None);
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let sources = widgets::text(sources, semibold(14.0), Palette::of(ui).text);
                // The button's name has both.
                speech::hide(&ui.add(sources.truncate()));
                speech::hide(&widgets::note(ui, figures));
            });
        });
        if !is_asking {
            return None;
        }
        say(ui, tr!("take-back-question", count = past.unshared), Palette::of(ui).text);
        let buttons = |ui: &mut Ui| {
            // The harmless answer comes first, and has the keyboard.
            let keep = ui.add(Button::plain(tr!("take-back-keep")));
            if widgets::focus::is_unclaimed(ui) {
                keep.request_focus();
            }
            let remove = ui.add(Button::danger(tr!("take-back-confirm"))).clicked();
            self.asking_about.take_if(|_| remove || keep.clicked());
            remove.then_some(ImportTask::TakeBack(past.batch))
        };
        let answers = ui.horizontal_wrapped(buttons);
        // They move down again when a scroll bar comes and the words above them wrap anew.
        let (rect, top) = (answers.response.rect, ui.min_rect().top());
        let at = rect.bottom() - top;
        if self.answers_at.replace(at).is_none_or(|last| (last - at).abs() > 1.0) {
            ui.scroll_to_rect_animation(rect.expand(4.0), None, ScrollAnimation::none());
        }
        answers.inner
    }
}

fn say(ui: &mut Ui, words: String, colour: egui::Color32) {
    widgets::paragraph(ui, &words, 14.0, colour);
    speech::narrate(ui, words);
}

fn pickers(ui: &mut Ui) -> Option<ImportCommand> {
    let buttons = |ui: &mut Ui| {
        let folder = ui.add(Button::primary(tr!("import-folder"))).clicked();
        let files = ui.add(Button::plain(tr!("import-files"))).clicked();
        folder.then_some(ImportCommand::PickFolder).or(files.then_some(ImportCommand::PickFiles))
    };
    ui.horizontal_wrapped(buttons).inner
}

fn progress(ui: &mut Ui, done: usize, total: usize) -> Option<ImportCommand> {
    ui.request_repaint_after(PROGRESS_EVERY);
    speech::narrate(ui, tr!("import-running"));
    let (palette, share) = (Palette::of(ui), done as f32 / total.max(1) as f32);
    let words = match total {
        0 => tr!("import-looking"),
        _ => tr!("import-progress", done = done, total = total),
    };
    let size = vec2(ui.available_width(), widgets::CONTROL_HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let stop = ui.add(Button::plain(tr!("import-stop"))).clicked();
        let (bar, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
        response.widget_info(|| WidgetInfo {
            value: Some((100.0 * f64::from(share)).round()),
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, tr!("import-running"))
        });
        ui.painter().rect_filled(bar, 4.0, palette.line);
        let filled = bar.with_max_x(bar.left() + (bar.width() * share).max(bar.height()));
        ui.painter().rect_filled(filled, 4.0, palette.accent);
        stop.then_some(ImportCommand::Stop)
    });
    widgets::paragraph(ui, words, 14.0, palette.text);
    widgets::note(ui, tr!("import-meanwhile"));
    row.inner
}

fn show_outcome(ui: &mut Ui, outcome: &ImportOutcome) {
    let palette = Palette::of(ui);
    ui.add_space(6.0);
    match outcome {
        ImportOutcome::Imported(report) => show_report(ui, report),
        &ImportOutcome::TakenBack(games) => {
            say(ui, tr!("import-taken-back", count = games), palette.text)
        }
        ImportOutcome::Failed(error) => say(ui, text::import_error(error), palette.warning),
    }
}

fn show_report(ui: &mut Ui, report: &ImportReport) {
    let (palette, refused) = (Palette::of(ui), &report.refused);
    let troubles = [
        report.error.as_ref().map(text::import_error),
        report.was_stopped.then(|| tr!("import-stopped")),
        (!refused.is_empty()).then(|| tr!("import-refused", count = refused.len())),
    ];
    let mut spoken = vec![text::import_outcome(report)];
    ui.add(widgets::text(&spoken[0], semibold(14.0), palette.text).wrap());
    for words in troubles.into_iter().flatten() {
        widgets::paragraph(ui, &words, 14.0, palette.warning);
        spoken.push(words);
    }
    speech::narrate(ui, spoken.join(" "));
    for (file, why) in refused.iter().take(LISTED_FILES) {
        let name = file.file_name().map_or(file.as_path(), std::path::Path::new);
        let line = widgets::note(ui, text::in_file(name, &text::recording_error(why)));
        widgets::tooltip(&line, || text::path(file));
    }
    if refused.len() > LISTED_FILES && ui.add(Button::plain(tr!("import-copy-refused"))).clicked() {
        let line = |(file, why): &(std::path::PathBuf, _)| {
            text::in_file(file, &text::recording_error(why)) + "\n"
        };
        ui.copy_text(refused.iter().map(line).collect());
        speech::say(ui, tr!("import-copied"));
    }
}
