//! The review's header, with Back, the title, the panel toggle, the star and the export menu.

use egui::Ui;

use crate::formats::{Contents, Format};
use crate::game::Game;
use crate::gui::bindings::{self, Destination, KeyAction, ReviewAction};
use crate::gui::layout::PageLayout;
use crate::gui::parts;
use crate::gui::screen::{Command, FileRequest, Host};
use crate::gui::theme::{Icon, canvas};
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT};
use crate::replay::{Difficulty, Replay};
use crate::stats::GameId;
use crate::text::{self, tr};

/// Draws the header. For one of the player's stored games, `starred` holds its id and its star.
pub fn show(
    ui: &mut Ui,
    replay: &Replay,
    starred: Option<&mut (GameId, bool)>,
    has_panel: bool,
    host: &mut Host<'_>,
) {
    let (narrow, export) = (PageLayout::new(canvas(ui), 0.0).narrow, Button::quiet(tr!("export")));
    let summary = (!narrow).then(|| Button::quiet(tr!("summary")));
    let width = summary.as_ref().map_or(CONTROL_HEIGHT, |summary| summary.width(ui))
        + export.width(ui)
        + starred.as_ref().map_or(0.0, |_| CONTROL_HEIGHT);
    let game = text::replay_title(replay);
    let ui = &mut parts::header(
        ui,
        host,
        if narrow { game } else { tr!("review-title", game = game) },
        width,
    );

    let toggle = match summary {
        Some(summary) => ui.add(summary),
        None => widgets::icon_button(ui, Icon::List, tr!("summary")),
    };
    ui.accesskit_node_builder(toggle.id, |node| node.set_toggled(has_panel.into()));
    host.send_if(toggle.clicked(), ReviewAction::Summary);
    if let Some((game, filled)) = starred {
        let icon = if *filled { Icon::FilledStar } else { Icon::Star };
        let star = widgets::icon_button(ui, icon, tr!("star"));
        *filled ^= star.clicked();
        ui.accesskit_node_builder(star.id, |node| node.set_toggled((*filled).into()));
        host.send_if(star.clicked(), Command::Star(*game, *filled));
    }
    let analyse = KeyAction::Open(Destination::Analysis);
    let item = |name, format: Format| (name, format.extension().to_uppercase(), Some(Some(format)));
    let items = vec![
        (tr!("analysis-from-review"), bindings::key_for(ui, analyse), Some(None)),
        item(tr!("export-ron"), Format::Ron),
        item(tr!("export-evf"), Format::Evf),
        item(tr!("export-mbf"), Format::Mbf),
    ];
    let button = ui.add(export);
    match widgets::menu(ui, &button, &tr!("export"), items) {
        Some(Some(format)) => export_as(format, replay.clone(), host),
        Some(None) => host.send(analyse),
        None => {}
    }
}

fn export_as(format: Format, replay: Replay, host: &mut Host<'_>) {
    let write = move |_, _: &_| {
        let name = offered_name(&replay.game);
        let bytes = format
            .write(&Contents::Replay(replay.into()))
            .map_err(|why| text::write_error(format, why))?;
        Ok(FileRequest::Save { name, format, bytes })
    };
    parts::load(host, tr!("not-exported"), write, |request, host| {
        host.send(Command::Pick(request))
    });
}

/// Suggests a file name, such as `Expert_61.250s_3BV-150`.
fn offered_name(game: &Game) -> String {
    let (spec, time_ms) = (game.setup().spec, game.time_ms());
    let custom = || format!("{}x{}-{}", spec.grid().rows(), spec.grid().cols(), spec.mines());
    let board = spec.level().map_or_else(custom, text::level);
    let bbbv = game.layout().map_or(0, |layout| Difficulty::of(layout, |_| false).bbbv);
    format!("{board}_{}.{:03}s_3BV-{bbbv}", time_ms / 1000, time_ms % 1000)
}
