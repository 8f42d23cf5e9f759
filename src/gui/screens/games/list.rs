//! The rows that are in sight, and the one that has the keyboard.

use std::collections::HashSet;

use egui::{
    Align2, Color32, FocusDirection, Id, Key, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use super::row::{self, HEIGHT};
use crate::gui::theme::{Palette, semibold};
use crate::gui::widgets::{self, RADIUS, focus};
use crate::store::{Column, GameId, GameList};
use crate::text::tr;

/// Room for the focus ring of the first and the last row.
const RING: f32 = 4.0;

/// One choice of games, as it is listed.
pub struct List {
    /// Indexes into the games.
    pub rows: Vec<usize>,
    sorted_by: Column,
    /// The only row that Tab stops at. Arrows move it.
    cursor: usize,
    /// How far it is scrolled. It outlasts a review.
    offset: f32,
    /// The cursor's row was opened by key, and gets the keyboard back after the review.
    takes_focus: bool,
    /// The frame in which it was last drawn. It still is while a review loads.
    drawn_in: u64,
}

impl List {
    pub fn new(rows: Vec<usize>, sorted_by: Column) -> Self {
        Self { rows, sorted_by, cursor: 0, offset: 0.0, takes_focus: false, drawn_in: 0 }
    }

    /// Stays where an earlier list of nearly the same games was.
    pub fn go_on_from(&mut self, earlier: &Self) {
        self.cursor = earlier.cursor.min(self.rows.len().saturating_sub(1));
        (self.offset, self.takes_focus) = (earlier.offset, earlier.takes_focus);
        self.drawn_in = earlier.drawn_in;
    }

    /// The rows keep to the `column`. Returns the game to review.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        column: egui::Rangef,
        all: &GameList,
        stars: &HashSet<GameId>,
    ) -> Option<GameId> {
        let page = ui.available_rect_before_wrap();
        let frame = ui.cumulative_frame_nr();
        let is_back = std::mem::replace(&mut self.drawn_in, frame) + 1 < frame;
        let has_moved = self.follow_keys(ui, page.height())
            || (is_back && std::mem::take(&mut self.takes_focus));
        let (mut opened, area) = (None, ScrollArea::vertical().auto_shrink(false));
        let shown = area.vertical_scroll_offset(self.offset).show_viewport(ui, |ui, view| {
            ui.set_height(self.rows.len() as f32 * HEIGHT + 2.0 * RING);
            let in_sight = |y: f32| ((y / HEIGHT) as usize).min(self.rows.len());
            let sight = in_sight(view.top() - RING)..in_sight(view.bottom() + HEIGHT);
            let has_focus = ui.memory(|memory| memory.has_focus(id(self.cursor)));
            if !has_focus && !has_moved && !sight.is_empty() && !sight.contains(&self.cursor) {
                self.cursor = (sight.start + 1).min(sight.end - 1);
            }
            // The focus would be lost with its row.
            let hidden = Some(self.cursor).filter(|cursor| !sight.contains(cursor));
            for index in sight.chain(hidden) {
                // Far down the list, an `f32` has no digits left for a fraction of a point.
                let below = index as f64 * f64::from(HEIGHT) - f64::from(view.top());
                let top = page.top() + RING + below as f32;
                let rect = Rect::from_x_y_ranges(column, top..=top + HEIGHT);
                opened = self.row(ui, rect, index, all, stars).or(opened);
            }
        });
        self.offset = shown.state.clamped_offset().y;
        if has_moved {
            ui.memory_mut(|memory| memory.request_focus(id(self.cursor)));
        }
        opened
    }

    fn row(
        &mut self,
        ui: &Ui,
        rect: Rect,
        index: usize,
        all: &GameList,
        stars: &HashSet<GameId>,
    ) -> Option<GameId> {
        let (palette, played) = (Palette::of(ui), &all.games[self.rows[index]]);
        let (is_kept, is_starred) =
            (all.replays.contains(&played.game), stars.contains(&played.game));
        let sense = if index == self.cursor { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, id(index), sense);
        let name = || row::spoken(played, is_starred, self.sorted_by);
        response.widget_info(|| match is_kept {
            true => WidgetInfo::labeled(Role::Button, true, tr!("watch", game = name())),
            false => WidgetInfo::labeled(Role::Button, true, tr!("games-no-replay", game = name())),
        });
        ui.painter().hline(rect.x_range(), rect.top(), (1.0, palette.line));
        if is_kept {
            ui.painter().rect_filled(
                rect,
                RADIUS,
                palette.touched(Color32::TRANSPARENT, &response),
            );
            let right = rect.right_center() - vec2(8.0, 0.0);
            ui.painter().text(right, Align2::RIGHT_CENTER, "›", semibold(16.0), palette.quiet);
        }
        row::paint(ui, rect, played, is_starred, self.sorted_by);
        widgets::paint_focus_ring(ui, &response, RADIUS);
        (response.clicked() && is_kept).then(|| {
            (self.cursor, self.takes_focus) = (index, response.has_focus());
            played.game
        })
    }

    /// Returns whether a key has moved the cursor, which is then in sight.
    fn follow_keys(&mut self, ui: &Ui, height: f32) -> bool {
        let is_in_list = ui.memory(|memory| memory.has_focus(id(self.cursor)));
        let is_in_front = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        if !is_in_front || !(is_in_list || focus::is_unclaimed(ui)) || egui::Popup::is_any_open(ui)
        {
            return false;
        }
        let (page, all) = (((height / HEIGHT) as isize - 1).max(1), self.rows.len() as isize);
        // The first arrow only brings the keyboard to the list.
        let line = isize::from(is_in_list);
        let step = |event: &egui::Event| match event {
            egui::Event::Key { key, pressed: true, .. } => match key {
                Key::ArrowUp => Some(-line),
                Key::ArrowDown => Some(line),
                Key::PageUp => Some(-page),
                Key::PageDown => Some(page),
                Key::Home => Some(-all),
                Key::End => Some(all),
                _ => None,
            },
            _ => None,
        };
        let steps: Vec<isize> = ui.input(|input| input.events.iter().filter_map(step).collect());
        for &step in &steps {
            self.cursor = self.cursor.saturating_add_signed(step).min(self.rows.len() - 1);
            let top = self.cursor as f32 * HEIGHT;
            self.offset = self.offset.max(top + HEIGHT + 2.0 * RING - height).min(top);
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        !steps.is_empty()
    }
}

fn id(index: usize) -> Id {
    Id::unique(("listed game", index))
}
