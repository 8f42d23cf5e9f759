//! Runs the peer programs through `peers.py`.

use std::io::Write;
use std::process::{Command, Stdio};

use minesweeper::board::{BoardSpec, Cell, CellMap, Position, Tile};
use minesweeper::game::Layout;

use crate::Fallible;

/// The result of running `ms_toollib` on a position.
pub struct PeerOdds {
    pub seconds: f64,
    /// The chance of a mine in each cell, in reading order.
    pub chances: Vec<f64>,
}

/// The result of one call to a board generator.
pub struct Deal {
    pub seconds: f64,
    /// The board, or `None` if the generator failed.
    pub layout: Option<Layout>,
}

fn ask(jobs: impl Iterator<Item = String>) -> Fallible<Vec<String>> {
    let mut python = Command::new("python3")
        .args(["-c", include_str!("peers.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(|error| format!("python3 runs the peers, and did not start: {error}"))?;
    let jobs: String = jobs.map(|job| job + "\n").collect();
    python.stdin.take().ok_or("python3 takes no input")?.write_all(jobs.as_bytes())?;
    let output = python.wait_with_output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    Ok(String::from_utf8(output.stdout)?.lines().map(str::to_owned).collect())
}

/// Formats a position as text, with one row per line.
pub fn text(position: &Position) -> String {
    let symbol =
        |tile: &Tile| if let Tile::Open(number) = tile { char::from(b'0' + number) } else { '*' };
    position.tiles.rows().map(|row| row.iter().map(symbol).collect::<String>() + "\n").collect()
}

/// Calls `cal_probability_onboard` `passes` times on each position and keeps the best time. A
/// position gives `None` if the call fails.
pub fn toollib_odds(positions: &[Position], passes: usize) -> Fallible<Vec<Option<PeerOdds>>> {
    let job = |position: &Position| {
        format!("odds {passes} {} {}", position.mines, text(position).replace('\n', " "))
    };
    let read = |line: &String| {
        let numbers = line.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        Ok(numbers
            .split_first()
            .map(|(&seconds, chances)| PeerOdds { seconds, chances: chances.to_vec() }))
    };
    ask(positions.iter().map(job))?.iter().map(read).collect()
}

/// The click counts that `ms_toollib` finds for a board.
pub struct PeerClicks {
    /// The CPU time taken by `cal_rzini(board, 100)`.
    pub seconds: f64,
    /// The results of `cal_rzini`, `cal_zini` and `cal_hzini`, in that order.
    pub clicks: [u32; 3],
}

pub fn toollib_clicks(layouts: &[Layout]) -> Fallible<Vec<PeerClicks>> {
    let job = |layout: &Layout| {
        let symbol = |cell| layout.number(cell).map_or('X', |number| char::from(b'0' + number));
        let numbers = CellMap::from_fn(layout.grid(), symbol);
        let rows: Vec<String> = numbers.rows().map(|row| row.iter().collect()).collect();
        format!("clicks {}", rows.join(" "))
    };
    let read = |line: &String| {
        let [seconds, random, zini, human] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("a peer answered {line:?}").into());
        };
        let clicks = [random.parse()?, zini.parse()?, human.parse()?];
        Ok(PeerClicks { seconds: seconds.parse()?, clicks })
    };
    ask(layouts.iter().map(job))?.iter().map(read).collect()
}

/// Deals boards with `ms_toollib`'s `laymine_solvable_adjust`.
pub fn toollib_deals(spec: BoardSpec, starts: &[Cell]) -> Fallible<Vec<Deal>> {
    deals(
        spec,
        starts.iter().map(|start| format!("adjust {} {} {}", size(spec), start.row, start.col)),
    )
}

/// Deals boards with `sgt-mines`, which picks its own start cells.
pub fn sgt_deals(spec: BoardSpec, boards: usize) -> Fallible<Vec<Deal>> {
    deals(spec, (0..boards).map(|seed| format!("sgt {} {seed}", size(spec))))
}

/// Returns the mean time in seconds that `sgt-mines` takes per board, with one process dealing all
/// the boards.
pub fn sgt_seconds(spec: BoardSpec, boards: usize) -> Fallible<f64> {
    Ok(ask(std::iter::once(format!("sgt-seconds {} {boards}", size(spec))))?.concat().parse()?)
}

fn size(spec: BoardSpec) -> String {
    format!("{} {} {}", spec.grid().rows(), spec.grid().cols(), spec.mines())
}

fn deals(spec: BoardSpec, jobs: impl Iterator<Item = String>) -> Fallible<Vec<Deal>> {
    let read = |line: &String| {
        let [seconds, solvable, row, col, cells] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("a peer answered {line:?}").into());
        };
        let mut cells = cells.bytes();
        let mines = CellMap::from_fn(spec.grid(), |_| cells.next() == Some(b'1'));
        let layout = Layout::new(&mines, Some(Cell::new(row.parse()?, col.parse()?))).ok();
        let layout = layout.filter(|layout| solvable == "1" && layout.spec() == spec);
        Ok(Deal { seconds: seconds.parse()?, layout })
    };
    ask(jobs)?.iter().map(read).collect()
}
