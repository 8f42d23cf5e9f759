//! Renders the vector art in `assets` at the exact pixel size at which it's displayed.

use egui::emath::GuiRounding;
use egui::{
    Color32, ColorImage, IconData, Id, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2,
};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    Flag,
    Mine,
    Blast,
    Cross,
    Start,
    Tick,
    FaceCalm,
    FaceTense,
    FaceWon,
    FaceLost,
}

impl Drawing {
    pub(super) fn svg(self) -> &'static str {
        match self {
            Self::Flag => include_str!("../../../assets/art/flag.svg"),
            Self::Mine => include_str!("../../../assets/art/mine.svg"),
            Self::Blast => include_str!("../../../assets/art/blast.svg"),
            Self::Cross => include_str!("../../../assets/art/cross.svg"),
            Self::Start => include_str!("../../../assets/art/start.svg"),
            Self::Tick => include_str!("../../../assets/art/tick.svg"),
            Self::FaceCalm => include_str!("../../../assets/art/face-calm.svg"),
            Self::FaceTense => include_str!("../../../assets/art/face-tense.svg"),
            Self::FaceWon => include_str!("../../../assets/art/face-won.svg"),
            Self::FaceLost => include_str!("../../../assets/art/face-lost.svg"),
        }
    }

    /// Paints the drawing into a square.
    pub fn paint(self, ui: &Ui, square: Rect) {
        paint(ui, square, Id::unique(self), Color32::WHITE, || self.svg().to_owned());
    }
}

/// A symbol in one colour, from `assets/art/icons.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Menu,
    List,
    Pause,
    Play,
    Close,
    Bin,
    Undo,
    Redo,
    Previous,
    Next,
    Alert,
    Star,
    FilledStar,
    Calendar,
    Learn,
    Progress,
    Tick,
    Submenu,
}

impl Icon {
    /// Paints the icon in a square whose `side` includes the margins, like a button's size.
    pub fn paint(self, ui: &Ui, centre: Pos2, side: f32, ink: Color32) {
        let svg =
            || include_str!("../../../assets/art/icons.svg").replace("SHOWN", &format!("{self:?}"));
        paint(
            ui,
            Rect::from_center_size(centre, Vec2::splat(side)),
            Id::unique(("icon", self)),
            ink,
            svg,
        );
    }
}

fn paint(ui: &Ui, square: Rect, id: Id, tint: Color32, svg: impl FnOnce() -> String) {
    let (palette, scale) = (Palette::of(ui), ui.pixels_per_point());
    let (side, id) = ((square.width() * scale).round() as u32, id.with(square.width() as u32));
    let cached = ui.data(|data| data.get_temp::<(u32, &Palette, TextureHandle)>(id));
    let texture = match cached.filter(|cached| (cached.0, cached.1) == (side, palette)) {
        Some((.., texture)) => texture,
        None => {
            let texture = ui.load_texture(
                "art",
                image(&render(&svg(), side, palette)),
                TextureOptions::LINEAR,
            );
            ui.data_mut(|data| data.insert_temp(id, (side, palette, texture.clone())));
            texture
        }
    };
    let rect =
        Rect::from_min_size(square.min.round_to_pixels(scale), Vec2::splat(side as f32 / scale));
    ui.painter().image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
}

pub fn icon() -> IconData {
    const SIDE: u32 = 128;
    let pixmap = render(include_str!("../../../assets/icon.svg"), SIDE, &super::palette::LIGHT);
    IconData { rgba: pixmap.take_demultiplied(), width: SIDE, height: SIDE }
}

/// Renders a square SVG. The CSS classes `ink`, `paper` and `flag` get the theme's colours.
pub(super) fn render(svg: &str, side: u32, palette: &Palette) -> Pixmap {
    let classes = [("ink", palette.text), ("paper", palette.card), ("flag", palette.flag)];
    let style_sheet = classes.map(|(class, colour)| {
        format!(".{class} {{ fill: {0} }} .{class}-line {{ stroke: {0} }}", colour.to_hex())
    });
    let options =
        usvg::Options { style_sheet: Some(style_sheet.concat()), ..usvg::Options::default() };
    let tree = usvg::Tree::from_str(svg, &options, &usvg::Resolvers::default())
        .expect("the art is our own");
    let mut pixmap = Pixmap::new(side.max(1), side.max(1)).expect("the size is not zero");
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

pub(super) fn image(pixmap: &Pixmap) -> ColorImage {
    let size = [pixmap.width() as usize, pixmap.height() as usize];
    ColorImage::from_rgba_premultiplied(size, pixmap.data())
}
