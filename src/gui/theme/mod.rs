//! How the game looks: colours, type and art.

mod art;
mod atlas;
mod classic;
mod fonts;

mod palette;
pub mod segments;
mod sprite;
mod style;
mod zoom;

pub use art::{Drawing, Icon, icon};
pub use atlas::Atlas;
pub use classic::{Relief, bevel, square_off};
pub use fonts::{SystemFonts, bold, install_fonts, regular, semibold};
pub use palette::{GOLD, MINT, ON_BRIGHT, Palette, Tiles};
pub use sprite::Sprite;
pub use style::{animates, apply_theme, follow_desktop};
pub use zoom::{SMALLEST_WINDOW, canvas, growth, growth_for, growths};
