//! Everything that a cell can show, in one texture, so that a whole board is one mesh.

use std::sync::Arc;

use egui::{Color32, Context, Id, Mesh, Pos2, Rect, TextureHandle, TextureOptions, Vec2, vec2};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use skrifa::instance::Size;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, MetadataProvider};

use super::fonts::{BOLD_WEIGHT, TYPEFACE};
use super::{Drawing, Palette, art};
use crate::board::Tile;
use crate::game::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    Open,
    Covered,
    /// A tile's shape in white, to be tinted.
    Plain,
    /// A tile's outline in white.
    Outline,
    /// A thinner one.
    Edge,
    Ring,
    DoubleRing,
    Dot,
    Tick,
    Flag,
    Mine,
    Blast,
    Cross,
    Start,
    Question,
    /// 1 to 8, in white.
    Digit(u8),
    /// 0 to 9, small and in white, to write odds with.
    Figure(u8),
}

impl Sprite {
    const FIXED: [Self; 15] = [
        Self::Open,
        Self::Covered,
        Self::Plain,
        Self::Outline,
        Self::Edge,
        Self::Ring,
        Self::DoubleRing,
        Self::Dot,
        Self::Tick,
        Self::Flag,
        Self::Mine,
        Self::Blast,
        Self::Cross,
        Self::Start,
        Self::Question,
    ];

    fn all() -> impl Iterator<Item = Self> {
        Self::FIXED.into_iter().chain((1..=8).map(Self::Digit)).chain((0..=9).map(Self::Figure))
    }

    #[inline]
    fn slot(self) -> usize {
        match self {
            Self::Digit(digit) => Self::FIXED.len() + usize::from(digit) - 1,
            Self::Figure(figure) => Self::FIXED.len() + 8 + usize::from(figure),
            _ => Self::FIXED.iter().take_while(|&&sprite| sprite != self).count(),
        }
    }
}

const SLOTS_ACROSS: usize = 6;
/// As a share of the cell.
const FIGURE_HEIGHT: f32 = 0.32;

pub struct Atlas {
    pub palette: &'static Palette,
    cell_px: u32,
    scale: f32,
    /// In points. A sprite is a grid line larger than its cell, so that neighbours share their line.
    sprite_size: Vec2,
    texture: TextureHandle,
    slots: Vec<Rect>,
}

impl Atlas {
    /// The atlas for cells of this many pixels. Each `user` keeps its latest one.
    pub fn cached(ctx: &Context, user: &'static str, cell_px: u32) -> Arc<Self> {
        let (id, palette, scale) =
            (Id::unique(("atlas", user)), Palette::of(ctx), ctx.pixels_per_point());
        let cached = ctx.data(|data| data.get_temp::<Arc<Self>>(id));
        cached
            .filter(|atlas| {
                (atlas.cell_px, atlas.scale, atlas.palette) == (cell_px, scale, palette)
            })
            .unwrap_or_else(|| {
                let atlas = Arc::new(Self::render(ctx, cell_px, palette));
                ctx.data_mut(|data| data.insert_temp(id, Arc::clone(&atlas)));
                atlas
            })
    }

    /// A grid line's width, in points.
    pub fn line_width(&self) -> f32 {
        self.sprite_size.x - self.cell_px as f32 / self.scale
    }

    pub fn mesh(&self) -> Mesh {
        Mesh::with_texture(self.texture.id())
    }

    /// Adds a sprite to the cell whose top left corner is `corner`.
    #[inline]
    pub fn add(&self, mesh: &mut Mesh, corner: Pos2, sprite: Sprite, tint: Color32) {
        mesh.add_rect_with_uv(
            Rect::from_min_size(corner, self.sprite_size),
            self.slots[sprite.slot()],
            tint,
        );
    }

    /// Adds what lies under the cell's symbol.
    #[inline]
    pub fn add_ground(&self, mesh: &mut Mesh, corner: Pos2, look: Look) {
        match look {
            Look::Tile(Tile::Open(_)) => self.add(mesh, corner, Sprite::Open, Color32::WHITE),
            Look::Exploded => self.add(mesh, corner, Sprite::Plain, self.palette.flag),
            _ => self.add(mesh, corner, Sprite::Covered, Color32::WHITE),
        }
    }

    #[inline]
    pub fn add_symbol(&self, mesh: &mut Mesh, corner: Pos2, look: Look) {
        let mut add = |sprite, tint| self.add(mesh, corner, sprite, tint);
        match look {
            Look::Tile(Tile::Covered | Tile::Open(0)) => {}
            Look::Tile(Tile::Open(number)) => {
                add(Sprite::Digit(number), self.palette.digits[usize::from(number) - 1])
            }
            Look::Tile(Tile::Flag) => add(Sprite::Flag, Color32::WHITE),
            Look::Tile(Tile::Question) => add(Sprite::Question, self.palette.text),
            Look::Mine => add(Sprite::Mine, Color32::WHITE),
            Look::Exploded => add(Sprite::Blast, Color32::WHITE),
            Look::WrongFlag => {
                add(Sprite::Flag, Color32::WHITE.gamma_multiply(0.7));
                add(Sprite::Cross, Color32::WHITE);
            }
        }
    }

    /// Adds a number up to 100 in small figures.
    pub fn add_figures(&self, mesh: &mut Mesh, corner: Pos2, number: u8, tint: Color32) {
        let advance = (self.cell_px as f32 * FIGURE_HEIGHT).round() * 0.87;
        let figures =
            &[number / 100, number / 10 % 10, number % 10][2 - number.max(1).ilog10() as usize..];
        for (&figure, index) in figures.iter().zip(0_u8..) {
            let shift_px =
                ((f32::from(index) - (figures.len() - 1) as f32 / 2.0) * advance).round();
            self.add(mesh, corner + vec2(shift_px / self.scale, 0.0), Sprite::Figure(figure), tint);
        }
    }

    fn render(ctx: &Context, cell_px: u32, palette: &'static Palette) -> Self {
        let shapes = Shapes::new(cell_px, palette);
        let side = shapes.side as u32;
        // A clear pixel between slots keeps a moving sprite from sampling its neighbour.
        let pitch = side as usize + 1;
        let size =
            [SLOTS_ACROSS, Sprite::all().count().div_ceil(SLOTS_ACROSS)].map(|slots| slots * pitch);
        let mut sheet = Pixmap::new(size[0] as u32, size[1] as u32).expect("the size is not zero");
        let whole = vec2(size[0] as f32, size[1] as f32);
        let slots = (Sprite::all().enumerate())
            .map(|(slot, sprite)| {
                let [x, y] =
                    [slot % SLOTS_ACROSS, slot / SLOTS_ACROSS].map(|place| (place * pitch) as i32);
                let picture = art::render(&shapes.svg(sprite), side, palette);
                sheet.draw_pixmap(
                    x,
                    y,
                    picture.as_ref(),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
                Rect::from_min_size(
                    (vec2(x as f32, y as f32) / whole).to_pos2(),
                    Vec2::splat(shapes.side) / whole,
                )
            })
            .collect();
        let scale = ctx.pixels_per_point();
        let texture = ctx.load_texture("cells", art::image(&sheet), TextureOptions::LINEAR);
        Self {
            palette,
            cell_px,
            scale,
            sprite_size: Vec2::splat(shapes.side / scale),
            texture,
            slots,
        }
    }
}

/// A cell's measures in whole pixels, so that its edges are sharp at every size.
struct Shapes {
    palette: &'static Palette,
    cell: f32,
    line: f32,
    side: f32,
    tile_inset: f32,
    tile: f32,
}

impl Shapes {
    fn new(cell_px: u32, palette: &'static Palette) -> Self {
        let cell = cell_px as f32;
        let line = (cell / 48.0).round().clamp(1.0, 2.0);
        let gap = (cell / 21.0).round().max(line);
        Self {
            palette,
            cell,
            line,
            side: cell + line,
            tile_inset: ((gap + line) / 2.0).ceil(),
            tile: cell - gap,
        }
    }

    fn svg(&self, sprite: Sprite) -> String {
        let Self { palette, cell, line, side, .. } = *self;
        let body = match sprite {
            Sprite::Open => format!(
                r#"<rect x="{0}" y="{0}" width="{cell}" height="{cell}" fill="none" stroke="{1}" stroke-width="{line}"/>"#,
                line / 2.0,
                palette.line.lerp_to_gamma(palette.card, 0.2).to_hex(),
            ),
            Sprite::Covered => {
                let edge = (cell / 20.0).round().max(1.0);
                self.tile(0.0, palette.covered_edge) + &self.tile(edge, palette.covered)
            }
            Sprite::Plain => self.tile(0.0, Color32::WHITE),
            Sprite::Outline => self.outline((cell / 14.0).round().max(2.0)),
            Sprite::Edge => self.outline((cell / 28.0).round().max(1.0)),
            Sprite::Ring => self.ring(0.445, 0.065),
            Sprite::DoubleRing => self.ring(0.46, 0.05) + &self.ring(0.365, 0.04),
            Sprite::Dot => self.ring(0.06, 0.12),
            Sprite::Tick => Drawing::Tick.svg().to_owned(),
            Sprite::Figure(figure) => self.glyph(char::from(b'0' + figure), FIGURE_HEIGHT),
            Sprite::Flag => Drawing::Flag.svg().to_owned(),
            Sprite::Mine => Drawing::Mine.svg().to_owned(),
            Sprite::Blast => Drawing::Blast.svg().to_owned(),
            Sprite::Cross => Drawing::Cross.svg().to_owned(),
            Sprite::Start => Drawing::Start.svg().to_owned(),
            Sprite::Question => self.glyph('?', 0.46),
            Sprite::Digit(digit) => self.glyph(char::from(b'0' + digit), 0.46),
        };
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{body}</svg>"#
        )
    }

    fn tile(&self, shorter_by: f32, fill: Color32) -> String {
        format!(
            r#"<rect x="{0}" y="{0}" width="{1}" height="{2}" rx="{3}" fill="{4}"/>"#,
            self.tile_inset,
            self.tile,
            self.tile - shorter_by,
            self.cell / 8.0,
            fill.to_hex(),
        )
    }

    fn outline(&self, width: f32) -> String {
        format!(
            r#"<rect x="{0}" y="{0}" width="{1}" height="{1}" rx="{2}" fill="none" stroke="white" stroke-width="{width}"/>"#,
            self.tile_inset + width / 2.0,
            self.tile - width,
            (self.cell / 8.0 - width / 2.0).max(0.0),
        )
    }

    /// Its radius and width are shares of the cell.
    fn ring(&self, radius: f32, width: f32) -> String {
        format!(
            r#"<circle cx="{0}" cy="{0}" r="{1}" fill="none" stroke="white" stroke-width="{2}"/>"#,
            self.side / 2.0,
            self.cell * radius,
            self.cell * width,
        )
    }

    /// A centred bold character, as tall as this share of the cell.
    fn glyph(&self, symbol: char, share: f32) -> String {
        let outline = || {
            let font = FontRef::new(TYPEFACE).ok()?;
            let weight = font.axes().location([("wght", BOLD_WEIGHT)]);
            let glyph = font.charmap().map(symbol)?;
            let mut pen = SvgPen::new();
            font.outline_glyphs().get(glyph)?.draw((Size::unscaled(), &weight), &mut pen).ok()?;
            let advance = font.glyph_metrics(Size::unscaled(), &weight).advance_width(glyph)?;
            Some((pen, advance, font.metrics(Size::unscaled(), &weight).cap_height?))
        };
        let (path, advance, cap_height) = outline().expect("the embedded typeface has digits");
        let height = (self.cell * share).round();
        let scale = height / cap_height;
        let (left, baseline) =
            ((self.side - advance * scale) / 2.0, ((self.side + height) / 2.0).floor());
        format!(
            r#"<path transform="matrix({scale} 0 0 -{scale} {left} {baseline})" fill="white" d="{path}"/>"#
        )
    }
}
