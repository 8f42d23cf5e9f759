//! Choosing a board and a mode.

use egui::Ui;

use super::{choice, drop_down};
use crate::board::Level;
use crate::game::Mode;
use crate::store::Table;
use crate::text::{self, tr};

/// The options of a level switch. `None` is a custom board.
pub fn level_options(custom: String) -> Vec<(Option<Level>, String)> {
    Level::ALL
        .map(|level| (Some(level), text::level(level)))
        .into_iter()
        .chain([(None, custom)])
        .collect()
}

/// Offers the levels, and the custom boards among those `known`.
pub fn show(ui: &mut Ui, table: &mut Table, known: impl IntoIterator<Item = Table>) {
    let customs = levels(ui, table, known);
    mode_or_custom(ui, table, customs);
}

/// The first of the two controls. Returns the custom boards, for the second.
pub fn levels(
    ui: &mut Ui,
    table: &mut Table,
    known: impl IntoIterator<Item = Table>,
) -> Vec<Table> {
    let mut customs: Vec<Table> =
        known.into_iter().chain([*table]).filter(|table| table.spec.level().is_none()).collect();
    customs.sort();
    customs.dedup();
    let mut levels = level_options(tr!("level-custom"));
    levels.retain(|(level, _)| level.is_some() || !customs.is_empty());
    match choice(ui, &tr!("board"), &levels, table.spec.level()) {
        Some(Some(level)) => table.spec = level.spec(),
        Some(None) => *table = customs.first().copied().unwrap_or(*table),
        None => {}
    }
    customs
}

pub fn mode_or_custom(ui: &mut Ui, table: &mut Table, customs: Vec<Table>) {
    if table.spec.level().is_none() {
        let options: Vec<_> =
            customs.into_iter().map(|table| (table, text::table(table))).collect();
        *table = drop_down(ui, &tr!("custom-board"), &options, *table).unwrap_or(*table);
    } else {
        let modes = Mode::ALL.map(|mode| (mode, text::mode(mode)));
        table.mode = drop_down(ui, &tr!("mode"), &modes, table.mode).unwrap_or(table.mode);
    }
}
