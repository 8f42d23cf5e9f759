//! How the game looks: colours, type and art.

mod art;
mod atlas;
mod classic;
mod desktop;
mod fonts;
mod lettering;
mod palette;
pub mod segments;
mod shapes;
mod sprite;
mod style;
mod system_fonts;
mod zoom;

pub use art::{Drawing, icon};
pub use atlas::Atlas;
pub use classic::{Relief, bevel, square_off};
pub use desktop::{animates, follow_desktop};
pub use fonts::{bold, install_fonts, regular, semibold};
pub use palette::{GOLD, MINT, ON_BRIGHT, Palette, Tiles};
pub use sprite::Sprite;
pub use style::apply_theme;
pub use system_fonts::SystemFonts;
pub use zoom::{SMALLEST_WINDOW, canvas, growth, growth_for, growths};
