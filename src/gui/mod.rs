//! The window. Only this module knows egui.

mod app;
mod board;
mod command;
mod commentary;
mod dialogs;
mod layout;
mod look;
mod status_bar;
mod strip;
mod top_bar;
mod widgets;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

pub use app::App;
pub use look::install_fonts;

use crate::live::{Overrides, Session, TimeSource};
use crate::options::{BoardOptions, CommonOptions, Failure};
use crate::text::tr;

#[derive(Parser)]
#[command(name = "minesweeper", version, about = tr!("help-window"))]
struct Arguments {
    #[command(flatten)]
    board: BoardOptions,
    #[arg(conflicts_with_all = ["level", "rows", "cols", "mines", "board", "seed", "no_guess"], help = tr!("help-replay"))]
    file: Option<PathBuf>,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn main() -> ExitCode {
    run(Arguments::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(Arguments { mut board, file, common }: Arguments) -> Result<(), Failure> {
    common.set_language();
    let choice = board.choice()?;
    let overrides = Overrides { first_click: board.first_click(), ..Overrides::default() };
    let mut session = Session::open(common.store(), overrides, TimeSource::system());
    if let Some(choice) = choice {
        session.start(choice.source(session.settings().table.spec));
    }
    let options = eframe::NativeOptions {
        viewport: window::viewport(&session),
        centered: true,
        ..Default::default()
    };
    let create = |creation: &eframe::CreationContext<'_>| -> Result<Box<dyn eframe::App>, _> {
        install_fonts(&creation.egui_ctx);
        Ok(Box::new(App::new(session)))
    };
    eframe::run_native("minesweeper", options, Box::new(create))
        .map_err(|error| Failure::Failed(tr!("no-window", cause = error.to_string())))
}
