//! Fits a board into its room, scrolls it, and makes each cell a button.

use egui::accesskit::NodeId;
use egui::emath::GuiRounding;
use egui::scroll_area::{DragScroll, ScrollSource};
use egui::style::ScrollAnimation;
use egui::{
    Context, EventFilter, Id, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};

use super::geometry::{self, Block, CARD_PADDING, Geometry};
use super::overlay::Emphasis;
use super::{Overlay, Scene, paint};
use crate::board::{Cell, Grid};
use crate::game::Status;
use crate::gui::look::{Atlas, Palette};
use crate::solver::Odds;
use crate::text::{self, tr};

/// A screen reader takes seconds to walk more cells than this.
const MOST_WIDGETS: usize = 2500;
/// How far from the cursor cells are widgets when more than that show.
const WIDGET_REACH: u16 = 5;

pub struct BoardView {
    grid: Grid,
    /// Where the cells were last drawn, which is what the player is aiming at.
    geometry: Option<Geometry>,
    widgets: Block,
    cursor: Cell,
    /// The cursor shows from the first key to the next click.
    cursor_shown: bool,
    /// The cursor has moved, and is to take the focus and be scrolled to.
    follow_cursor: bool,
    /// Where the hint was when the view last scrolled to it.
    hint_in_view: Option<Rect>,
}

impl BoardView {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            geometry: None,
            widgets: Block::default(),
            cursor: grid.centre(),
            cursor_shown: false,
            follow_cursor: false,
            hint_in_view: None,
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn cell_at(&self, point: egui::Pos2) -> Option<Cell> {
        self.geometry?.cell_at(point)
    }

    /// The cell that an assistive tool means.
    pub fn cell_of_node(&self, node: NodeId) -> Option<Cell> {
        self.widgets.cells().chain([self.cursor]).find(|&cell| cell_id(cell).accesskit_id() == node)
    }

    /// Where keys act. A hidden cursor that was scrolled away from comes to the cells in sight.
    pub fn cursor(&self) -> Cell {
        match self.geometry.map(|geometry| geometry.visible()) {
            Some(visible)
                if !self.cursor_shown
                    && !self.follow_cursor
                    && visible.len() > 0
                    && !visible.contains(self.cursor) =>
            {
                visible.centre()
            }
            _ => self.cursor,
        }
    }

    pub fn show_cursor_at(&mut self, cell: Cell) {
        (self.cursor, self.cursor_shown, self.follow_cursor) = (cell, true, true);
    }

    /// Brings the cell into sight, and shows the cursor there only if keys are in use.
    pub fn put_cursor_at(&mut self, cell: Cell) {
        (self.cursor, self.follow_cursor) = (cell, true);
    }

    pub fn hide_cursor_at(&mut self, cell: Cell) {
        (self.cursor, self.cursor_shown) = (cell, false);
    }

    /// Whether no other control would take Space and Enter.
    pub fn has_keyboard(&self, ctx: &Context) -> bool {
        self.follow_cursor
            || ctx
                .memory(|memory| memory.focused())
                .is_none_or(|focused| focused == cell_id(self.cursor))
    }

    /// Draws the board centred in `room`, and returns its card.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, scene: Scene<'_>) -> Rect {
        let (palette, scale) = (Palette::of(ui), ui.pixels_per_point());
        let inner_room = room.shrink(CARD_PADDING).size().max(Vec2::ZERO);
        let cell_px = geometry::fitting_cell_px(self.grid, inner_room, scale);
        let cell = cell_px as f32 / scale;
        let extent = geometry::extent(self.grid, cell);

        // A scroll bar along one side takes room from the other.
        let bar = ui.spacing().scroll.allocated_width();
        let overflows =
            |extra: Vec2| [0, 1].map(|axis| extent[axis] + extra[axis] > inner_room[axis] + 0.01);
        let bars = |[across, down]: [bool; 2]| {
            vec2(if down { bar } else { 0.0 }, if across { bar } else { 0.0 })
        };
        let scrolls = overflows(bars(overflows(Vec2::ZERO)));
        let size = (extent + bars(scrolls)).min(inner_room);
        let inner = Rect::from_min_size((room.center() - size / 2.0).round_to_pixels(scale), size);
        let card = inner.expand(CARD_PADDING);
        let card =
            card.with_max_x(card.right() + 1.0 / scale).with_max_y(card.bottom() + 1.0 / scale);
        ui.painter().rect(
            card,
            10.0,
            palette.card,
            Stroke::new(1.0, palette.line),
            StrokeKind::Outside,
        );

        let atlas = Atlas::cached(ui, "board", cell_px);
        let builder = UiBuilder::new().id_salt("board").max_rect(inner);
        let mut ui = ui.new_child(
            builder.accessibility_role(Role::Group).accessibility_label(tr!("minefield")),
        );
        ScrollArea::new(scrolls)
            .id_salt(self.grid)
            .auto_shrink(false)
            .min_scrolled_width(0.0)
            .min_scrolled_height(0.0)
            .scroll_source(ScrollSource { drag: DragScroll::Never, ..ScrollSource::default() })
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysVisible)
            .animated(false)
            .show_viewport(&mut ui, |ui, _| {
                ui.set_min_size(extent);
                let window = Rect::from_min_size(inner.min, size - bars(scrolls));
                let origin = ui.max_rect().min.round_to_pixels(scale);
                let geometry = Geometry { grid: self.grid, origin, cell, window };
                self.geometry = Some(geometry);
                // The last row and column end in a grid line that lies just outside them.
                ui.set_clip_rect(Rect::from_min_size(
                    window.min,
                    window.size() + Vec2::splat(atlas.line_width()),
                ));
                self.show_cells(ui, &geometry, &atlas, scene);
            });
        card
    }

    fn show_cells(&mut self, ui: &mut Ui, geometry: &Geometry, atlas: &Atlas, scene: Scene<'_>) {
        if scene.game.status() == Status::Paused {
            self.widgets = Block::default();
            ui.painter().add(paint::hidden_mesh(geometry, atlas));
            return;
        }
        self.cursor = self.cursor();
        let visible = geometry.visible();
        self.widgets = if visible.len() <= MOST_WIDGETS {
            visible
        } else {
            Block::around(self.cursor, WIDGET_REACH, self.grid)
        };
        let cursor_out_of_sight =
            Some(self.cursor).filter(|&cursor| !self.widgets.contains(cursor));
        let mut tabbed_to = false;
        for cell in self.widgets.cells().chain(cursor_out_of_sight) {
            // The board is one stop in the tab order; arrows move within it.
            let sense = if cell == self.cursor { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(geometry.rect(cell), cell_id(cell), sense);
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, true, cell_name(cell, scene)));
            tabbed_to |=
                cell == self.cursor && response.gained_focus() && response.focused_via().is_some();
        }
        self.cursor_shown |= tabbed_to;
        if std::mem::take(&mut self.follow_cursor) || tabbed_to {
            ui.memory_mut(|memory| memory.request_focus(cell_id(self.cursor)));
            let with_neighbours = geometry.rect(self.cursor).expand(geometry.cell);
            ui.scroll_to_rect_animation(with_neighbours, None, ScrollAnimation::none());
        }
        let keep_focus = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(cell_id(self.cursor), keep_focus));

        let now = ui.time();
        let cursor = Some(self.cursor).filter(|_| self.cursor_shown && self.has_keyboard(ui));
        ui.painter().add(paint::mesh(scene, cursor, geometry, atlas, now));
        if let Some(region) = &scene.overlay.region {
            let (rect, accent) = (geometry.block_rect(region), atlas.palette.accent);
            ui.painter().rect(
                rect,
                geometry.cell / 6.0,
                accent.gamma_multiply(0.1),
                (2.5, accent),
                StrokeKind::Inside,
            );
        }
        self.scroll_to_hint(ui, geometry, scene.overlay);
        if scene.motion.progress(now).is_some() {
            ui.request_repaint();
        }
    }

    /// Once for each page, so that the player can scroll away again.
    fn scroll_to_hint(&mut self, ui: &Ui, geometry: &Geometry, overlay: &Overlay<'_>) {
        let region = overlay.region.iter().map(|region| geometry.block_rect(region));
        let on_screen = overlay
            .emphases
            .keys()
            .map(|&cell| geometry.rect(cell))
            .chain(region)
            .reduce(Rect::union);
        let on_board = on_screen.map(|rect| rect.translate(-geometry.origin.to_vec2()).round_ui());
        if std::mem::replace(&mut self.hint_in_view, on_board) != on_board
            && let Some(rect) = on_screen
        {
            ui.scroll_to_rect_animation(rect.expand(geometry.cell), None, ScrollAnimation::none());
        }
    }
}

fn cell_name(cell: Cell, scene: Scene<'_>) -> String {
    let name = text::cell(cell, scene.game.look(cell));
    let odds = match scene.overlay.emphases.get(&cell) {
        Some(Emphasis::Tick) => Some(Odds::Safe),
        Some(&Emphasis::Guess(odds)) => Some(odds),
        _ => scene.overlay.odds.and_then(|odds| odds.odds(cell)),
    };
    match odds {
        Some(Odds::Safe) => tr!("cell-safe", name = name),
        Some(odds) => tr!("cell-odds", name = name, risk = text::percent(odds.probability())),
        None => name,
    }
}

fn cell_id(cell: Cell) -> Id {
    Id::unique(cell)
}
