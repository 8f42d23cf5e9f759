use std::io::Write;
use std::ops::ControlFlow;

use super::{Stop, progress_bar};
use crate::board::{Cell, Grid};
use crate::deal::{self, Dice};
use crate::formats::board;
use crate::game::{Layout, Mode};
use crate::options::{BoardOptions, Boards, Failure, count};
use crate::store::Table;
use crate::text::tr;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardOptions,
    #[arg(long, value_name = "ROW,COL", conflicts_with_all = ["board", "code"], help = tr!("help-start"))]
    start: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with_all = ["board", "code"], help = tr!("help-count"))]
    count: u64,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Stop> {
    let (Table { spec, mode }, first_click, seed) = match options.board.without_settings()? {
        Boards::Dealt { table, first_click, seed } => (table, first_click, seed),
        Boards::Known(layout) => return write_board(out, &layout),
    };
    let start = options
        .start
        .as_deref()
        .map_or(Ok(spec.grid().centre()), |text| start_cell(text, spec.grid()))?;
    let mut dice = Dice::from_seed(seed);
    for index in 0..options.count {
        let layout = match mode {
            Mode::Classic => deal::classic(spec, start, first_click, &mut dice),
            Mode::NoGuess => {
                let mut show = progress_bar();
                let dealt = deal::no_guess(spec, start, first_click, &mut dice, |share| {
                    show(share);
                    ControlFlow::Continue(())
                });
                dealt.map_err(|_| Failure::Failed(tr!("generate-no-board")))?
            }
        };
        if index > 0 {
            writeln!(out)?;
        }
        write_board(out, &layout)?;
    }
    Ok(())
}

fn write_board(out: &mut impl Write, layout: &Layout) -> Result<(), Stop> {
    Ok(board::lines(layout).try_for_each(|line| writeln!(out, "{line}"))?)
}

pub fn start_cell(text: &str, grid: Grid) -> Result<Cell, Failure> {
    (text.split_once([',', '，']))
        .and_then(|(row, col)| grid.numbered_cell(count(row).ok()?, count(col).ok()?))
        .ok_or_else(|| {
            Failure::Usage(tr!("start-off-board", rows = grid.rows(), cols = grid.cols()))
        })
}
