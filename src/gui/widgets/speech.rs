//! What a screen reader is told without being asked, through one live node.

use egui::accesskit::Live;
use egui::{Context, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

use crate::text;

#[derive(Clone, Default)]
struct Speech {
    waiting: Vec<String>,
    narrated: String,
    spoken: String,
}

fn with<R>(ctx: &Context, work: impl FnOnce(&mut Speech) -> R) -> R {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

pub fn say(ctx: &Context, words: String) {
    with(ctx, |speech| speech.waiting.push(words));
}

/// For what stands on the screen frame after frame: it is said when it changes.
pub fn narrate(ctx: &Context, words: String) {
    with(ctx, |speech| {
        if speech.narrated != words {
            speech.narrated.clone_from(&words);
            speech.waiting.extend(Some(words).filter(|words| !words.is_empty()));
        }
    });
}

/// Ends a frame.
pub fn show(ui: &Ui) {
    let waiting = with(ui, |speech| std::mem::take(&mut speech.waiting));
    if !waiting.is_empty() {
        let words = text::paragraph(waiting);
        // Only a change is announced, and the same thing can happen twice.
        with(ui, |speech| speech.spoken = if speech.spoken == words { words + " " } else { words });
    }
    let nowhere = Rect::from_min_size(ui.content_rect().left_bottom(), Vec2::ZERO);
    let response = ui.interact(nowhere, Id::unique("speech"), Sense::hover());
    let spoken = with(ui, |speech| speech.spoken.clone());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &spoken));
    ui.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}
