//! Controls for choosing a board size and a mode.

use egui::Ui;

use super::{choice, pick};
use crate::board::{BoardSpec, Level};
use crate::game::Mode;
use crate::stats::Category;
use crate::text::{self, tr};

/// Returns the options for a level switch, where `None` means a custom board.
pub fn level_options(custom: String) -> Vec<(Option<Level>, String)> {
    Level::ALL
        .map(|level| (Some(level), text::level(level)))
        .into_iter()
        .chain([(None, custom)])
        .collect()
}

/// Draws the level switch, and returns the known custom boards to pass to `mode_or_custom`.
pub fn levels(
    ui: &mut Ui,
    table: &mut Category,
    known: impl IntoIterator<Item = Category>,
) -> Vec<Category> {
    let (named, mut customs): (Vec<Category>, Vec<Category>) =
        known.into_iter().chain([*table]).partition(|table| has_name(table.spec));
    customs.sort();
    customs.dedup();
    let small = named.iter().find(|table| table.spec == BoardSpec::SMALL_BEGINNER);
    let boards: Vec<_> = (small.map(|table| (Some(table.spec), "8 × 8".to_owned())).into_iter())
        .chain(Level::ALL.map(|level| (Some(level.spec()), text::level(level))))
        .chain((!customs.is_empty()).then(|| (None, tr!("level-custom"))))
        .collect();
    match choice(ui, &tr!("board"), &boards, Some(table.spec).filter(|&spec| has_name(spec))) {
        Some(Some(spec)) => table.spec = spec,
        Some(None) => *table = customs.first().copied().unwrap_or(*table),
        None => {}
    }
    customs
}

pub fn mode_or_custom(ui: &mut Ui, table: &mut Category, customs: Vec<Category>) {
    if !has_name(table.spec) {
        let options: Vec<_> =
            customs.into_iter().map(|table| (table, text::table(table))).collect();
        pick(ui, &tr!("custom-board"), &options, table);
    } else {
        let modes = Mode::ALL.map(|mode| (mode, text::mode(mode)));
        pick(ui, &tr!("mode"), &modes, &mut table.mode);
    }
}

fn has_name(spec: BoardSpec) -> bool {
    spec.level().is_some() || spec == BoardSpec::SMALL_BEGINNER
}
