//! Paints a proof's diagram over the cells. If the explanation in the strip is far away, a caption
//! repeats its title next to the diagram.

use std::collections::BTreeSet;

use egui::{Align, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::Block;
use super::diagram::{Diagram, Group, Reach, Ring, Settled, Standing};
use super::geometry::Geometry;
use super::overlay::ProofPage;
use crate::board::{Cell, Position};
use crate::gui::theme::{Atlas, Palette, Sprite, bold};
use crate::text::{self, Pointing};

/// The opacity of the veil over cells that are irrelevant to the current page.
const DIMMING: f32 = 0.68;
const SMALLEST_LABEL: f32 = 9.0;

pub struct DiagramPainter<'a> {
    pub painter: &'a Painter,
    pub geometry: &'a Geometry,
    pub atlas: &'a Atlas,
}

impl DiagramPainter<'_> {
    pub fn paint(&self, diagram: &Diagram, position: &Position) {
        let (palette, visible) = (self.atlas.palette, self.geometry.visible());
        self.dim(|cell| diagram.needs(cell, position));
        self.fill(diagram, &visible);
        for (place, group) in diagram.groups.iter().enumerate() {
            let overlaps = |earlier: &&Group| !earlier.cells.is_disjoint(&group.cells);
            let depth = diagram.groups[..place].iter().filter(overlaps).count();
            self.outline(group, depth, &visible);
        }
        for (&cell, &settled) in diagram.settled.iter().filter(|(cell, _)| visible.contains(**cell))
        {
            self.mark(cell, settled);
        }
        if let Reach::Around { number, framed: true } = diagram.reach {
            let frame = self.geometry.block_rect(&Block::around(number, 1, self.geometry.grid));
            let dots = Shape::dotted_line(&corners(frame), palette.accent, 5.0, 1.4);
            self.painter.extend(dots);
        }
        for (&cell, &ring) in &diagram.rings {
            let (width, ink) = match ring {
                Ring::Read => (self.line() * 1.6, palette.accent),
                Ring::Broken => (self.line() * 1.6, palette.flag),
                Ring::Source(group) => (self.line() * 0.7, palette.group(group)),
                Ring::Mentioned => (self.line() * 0.7, palette.accent),
            };
            let radius = self.geometry.cell * 0.48 - width;
            self.painter.circle_stroke(self.geometry.rect(cell).center(), radius, (width, ink));
        }
        let mut taken: BTreeSet<Cell> = diagram.settled.keys().copied().collect();
        let mut smallest_first: Vec<&Group> = diagram.groups.iter().collect();
        smallest_first.sort_by_key(|group| group.cells.len());
        for group in smallest_first {
            self.label(diagram, group, &visible, &mut taken);
        }
    }

    fn line(&self) -> f32 {
        (self.geometry.cell / 18.0).clamp(1.8, 4.0)
    }

    fn dim(&self, is_lit: impl Fn(Cell) -> bool) {
        let (mut mesh, veil) =
            (egui::Mesh::default(), self.atlas.palette.card.gamma_multiply(DIMMING));
        for cell in self.geometry.visible().cells().filter(|&cell| !is_lit(cell)) {
            mesh.add_colored_rect(self.geometry.rect(cell), veil);
        }
        self.painter.add(mesh);
    }

    fn fill(&self, diagram: &Diagram, visible: &Block) {
        let (atlas, palette, mut mesh) = (self.atlas, self.atlas.palette, self.atlas.mesh());
        let mut add = |cell, sprite, tint| {
            if visible.contains(cell) {
                atlas.add(&mut mesh, self.geometry.corner(cell), sprite, tint);
            }
        };
        let pale = |ink, share| palette.card.lerp_to_gamma(ink, share);
        for group in &diagram.groups {
            let tint =
                pale(palette.group_tint(group.index), if group.is_supposed { 0.5 } else { 1.0 });
            group.cells.iter().for_each(|&cell| add(cell, Sprite::Plain, tint));
        }
        for (&cell, settled) in &diagram.settled {
            match (settled.is_mine, settled.standing) {
                (true, Standing::Proved) => {
                    add(cell, Sprite::Plain, pale(palette.flag, 0.25));
                    add(cell, Sprite::Flag, Color32::WHITE);
                }
                (true, _) => {
                    add(cell, Sprite::Plain, pale(palette.flag, 0.12));
                    add(cell, Sprite::Mine, Color32::WHITE.gamma_multiply(0.45));
                }
                (false, Standing::Proved) => {}
                (false, _) => add(cell, Sprite::Plain, pale(palette.safe, 0.12)),
            }
        }
        self.painter.add(mesh);
    }

    /// Paints the border, tick and question mark of a cell that is deduced or assumed.
    fn mark(&self, cell: Cell, Settled { is_mine, standing, is_new }: Settled) {
        let (palette, side) = (self.atlas.palette, self.geometry.cell);
        let rect = self.geometry.rect(cell).shrink(self.line() * 0.8);
        if standing != Standing::Proved {
            let ink = if is_mine { palette.flag } else { palette.safe };
            self.stroke(&corners(rect), Stroke::new(self.line() * 0.8, ink), true);
            if !is_mine {
                let tick = [vec2(-0.2, 0.02), vec2(-0.06, 0.16), vec2(0.2, -0.16)];
                let tick = tick.map(|point| rect.center() + point * side).to_vec();
                self.painter.line(tick, Stroke::new(self.line(), ink.gamma_multiply(0.7)));
            }
        }
        if is_new && (is_mine || standing != Standing::Proved) {
            let stroke = (self.line(), palette.accent);
            self.painter.rect_stroke(rect, side / 8.0, stroke, StrokeKind::Outside);
        }
        if standing == Standing::Supposition {
            let radius = (side * 0.24).max(6.0);
            let centre = rect.right_top() + vec2(-0.5, 0.5) * radius;
            self.painter.circle_filled(centre, radius, palette.text);
            self.painter.text(centre, Align2::CENTER_CENTER, "?", bold(radius * 1.6), palette.card);
        }
    }

    /// Outlines a group. `depth` is the number of earlier groups that it overlaps, and insets the
    /// outline so that the lines don't coincide.
    fn outline(&self, group: &Group, depth: usize, visible: &Block) {
        let stroke = Stroke::new(self.line(), self.atlas.palette.group(group.index));
        let inset = stroke.width * (0.5 + 1.2 * depth as f32);
        let radius = self.geometry.cell / 8.0;
        for &cell in group.cells.iter().filter(|&&cell| visible.contains(cell)) {
            let has = |way: Vec2| beside(cell, way).is_some_and(|near| group.cells.contains(&near));
            let (centre, half) = (self.geometry.rect(cell).center(), self.geometry.cell / 2.0);
            for out in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
                if has(out) {
                    continue;
                }
                let edge = centre + out * (half - inset);
                // Extend the edge to meet its neighbour at an inner corner, or curve it halfway
                // round an outer corner.
                let end = |along: Vec2| match (has(along), has(along + out)) {
                    (true, false) => vec![edge + along * half],
                    (true, true) => vec![edge + along * (half + inset + stroke.width / 2.0)],
                    (false, _) => {
                        let hub = edge + along * (half - inset - radius) - out * radius;
                        let turn = |angle: f32| out * angle.cos() + along * angle.sin();
                        [0.0, 0.3, 0.6, 0.9].map(|angle| hub + turn(angle) * radius).to_vec()
                    }
                };
                let path: Vec<Pos2> =
                    end(out.rot90()).into_iter().rev().chain(end(-out.rot90())).collect();
                self.stroke(&path, stroke, group.is_supposed);
            }
        }
    }

    fn stroke(&self, path: &[Pos2], stroke: Stroke, dashed: bool) {
        let dash = self.geometry.cell / 7.0;
        if dashed {
            self.painter.extend(Shape::dashed_line(path, stroke, dash, dash * 0.7));
        } else {
            self.painter.line(path.to_vec(), stroke);
        }
    }

    /// Labels a group. Its largest connected piece gets the letter and the mine count, and the
    /// other pieces get only the letter.
    fn label(&self, diagram: &Diagram, group: &Group, visible: &Block, taken: &mut BTreeSet<Cell>) {
        let (palette, side) = (self.atlas.palette, self.geometry.cell);
        let letter = text::group_letter(group.index);
        let mut count = Some(match (group.least, group.most) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}–{most}"),
        });
        let pieces = pieces(group.cells.iter().copied().filter(|&cell| visible.contains(cell)));
        // Omit the count if every piece is a single cell, where it would seem to apply to that cell
        // alone.
        count.take_if(|_| pieces.len() > 1 && pieces[0].len() == 1);
        for piece in pieces {
            let place = label_place(diagram, &piece, taken);
            taken.extend(place);
            let room = self.geometry.rect(place[0]).union(self.geometry.rect(place[1]));
            let size = (side * 0.42).min(side * 0.1 + 9.5).max(SMALLEST_LABEL);
            let laid = |words: String| {
                let mut job =
                    egui::text::LayoutJob::simple(words, bold(size), palette.card, f32::INFINITY);
                job.halign = Align::Center;
                job.sections[0].format.line_height = Some(size);
                self.painter.layout_job(job)
            };
            let words = match count.take() {
                None => laid(letter.clone()),
                Some(count) => Some(laid(format!("{letter}: {count}")))
                    .filter(|line| line.size().x + 2.0 <= room.width())
                    .unwrap_or_else(|| laid(format!("{letter}\n{count}"))),
            };
            let padding = ((room.size() - words.size()) / 2.0)
                .clamp(vec2(2.0, 1.0), vec2(size * 0.5, size * 0.3));
            let pill = Rect::from_center_size(room.center(), words.size() + 2.0 * padding);
            self.painter.rect_filled(pill, size * 0.6, palette.group(group.index));
            self.painter.galley(pill.center() - words.rect.center().to_vec2(), words, palette.card);
        }
    }
}

impl Palette {
    /// Returns a group's colour. Each colour contrasts with the card, as text or as a background.
    fn group(&self, index: usize) -> Color32 {
        [self.warning, self.digits[3], self.digits[5], self.digits[7]][index % 4]
    }

    /// Returns a group's pale fill. Amber is a special case, because blending would turn it brown.
    fn group_tint(&self, index: usize) -> Color32 {
        match self.group(index) {
            ink if ink == self.warning => self.risk,
            ink => self.card.lerp_to_gamma(ink, 0.3),
        }
    }
}

fn corners(rect: Rect) -> [Pos2; 5] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()]
}

fn beside(cell: Cell, way: Vec2) -> Option<Cell> {
    let row = cell.row.checked_add_signed(way.y as i16)?;
    Some(Cell::new(row, cell.col.checked_add_signed(way.x as i16)?))
}

/// Splits the cells into pieces that are connected by their sides, largest first.
fn pieces(cells: impl Iterator<Item = Cell>) -> Vec<BTreeSet<Cell>> {
    let (mut left, mut pieces) = (cells.collect::<BTreeSet<_>>(), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut piece, mut queue) = (BTreeSet::new(), vec![first]);
        while let Some(cell) = queue.pop() {
            piece.insert(cell);
            let ways = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
            queue.extend(ways.into_iter().filter_map(|way| left.take(&beside(cell, way)?)));
        }
        pieces.push(piece);
    }
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    pieces
}

/// Chooses two adjacent cells for a label, or the same cell twice. In order of priority, it prefers
/// cells that are unused, in no other group, side by side, and near the middle.
fn label_place(diagram: &Diagram, piece: &BTreeSet<Cell>, taken: &BTreeSet<Cell>) -> [Cell; 2] {
    let at = |cell: Cell| vec2(cell.col.into(), cell.row.into());
    let middle = piece.iter().fold(Vec2::ZERO, |sum, &cell| sum + at(cell)) / piece.len() as f32;
    let is_shared = |cell: &Cell| {
        diagram.groups.iter().filter(|group| group.cells.contains(cell)).nth(1).is_some()
    };
    let places = piece.iter().flat_map(|&cell| {
        let ways = [Vec2::RIGHT, Vec2::DOWN, Vec2::ZERO].into_iter().enumerate();
        ways.filter_map(move |(rank, way)| Some((rank, [cell, *piece.get(&beside(cell, way)?)?])))
    });
    let best = places.min_by_key(|&(rank, place)| {
        let distance = (at(place[0]) + at(place[1]) - 2.0 * middle).length_sq() as u32;
        (place.iter().any(|cell| taken.contains(cell)), place.iter().any(is_shared), rank, distance)
    });
    best.expect("a piece has a cell").1
}

/// A board up to this size, in points, is close enough to the strip to need no caption.
const NEAR_BOARD: f32 = 600.0;
/// Cells within this many points of the start of the strip's text need no caption.
const NEAR_CELLS: f32 = 260.0;
/// The furthest that a caption may be from its cells, in points.
const FARTHEST: f32 = 280.0;
const WIDEST: f32 = 250.0;
const PADDING: Vec2 = vec2(10.0, 6.0);

/// Paints the page's title as close to its subject as possible without hiding any relevant cells.
pub fn caption(painter: &Painter, geometry: &Geometry, shown: &ProofPage<'_>, position: &Position) {
    let subject = geometry.rect(shown.subject()).center();
    // Keep all of a circled number's neighbours visible, so that the reader can check the count.
    let is_ringed = |cell| shown.diagram.rings.contains_key(&cell);
    let needed = |cell| {
        shown.diagram.needs(cell, position)
            || cell == shown.hint.cell()
            || position.grid().neighbours(cell).any(is_ringed)
    };
    let (palette, window) = (Palette::of(painter.ctx()), geometry.window);
    if window.size().max_elem() <= NEAR_BOARD || window.left_bottom().distance(subject) < NEAR_CELLS
    {
        return;
    }
    let title = text::hint(shown.hint, shown.page, position, Pointing::Drawing).title;
    let words = painter.layout(title, bold(14.0), palette.card, WIDEST);
    let size = words.size() + 2.0 * PADDING;
    let stride = (geometry.cell / 2.0).max(12.0);
    let strides = (FARTHEST / stride) as i16;
    let offsets = || (-strides..=strides).map(|count| f32::from(count) * stride);
    let mut places: Vec<Rect> = (offsets().flat_map(|y| offsets().map(move |x| vec2(x, y))))
        .map(|offset| Rect::from_center_size(subject + offset, size))
        .filter(|&place| window.shrink(2.0).contains_rect(place))
        .collect();
    let cost =
        |place: &Rect| place.distance_to_pos(subject) + place.center().distance(subject) / 4.0;
    places.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let under =
        |place: &Rect| -> Block { Geometry { window: place.expand(6.0), ..*geometry }.visible() };
    if let Some(&place) = places.iter().find(|place| !under(place).cells().any(needed)) {
        painter.rect(place, 8.0, palette.text, (1.5, palette.card), StrokeKind::Outside);
        painter.galley(place.min + PADDING, words, palette.card);
    }
}
