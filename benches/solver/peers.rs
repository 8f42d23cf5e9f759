//! Runs the peers, through `peers.py`.

use std::io::Write;
use std::process::{Command, Stdio};

use minesweeper::board::{BoardSpec, Cell, CellMap, Position, Tile};
use minesweeper::game::Layout;

use crate::Fallible;

/// What `ms_toollib` made of a position.
pub struct PeerOdds {
    pub seconds: f64,
    /// In reading order.
    pub chances: Vec<f64>,
}

/// One call of a generator.
pub struct Deal {
    pub seconds: f64,
    /// `None` if it failed.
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

/// A position in its text format, a row a line.
pub fn text(position: &Position) -> String {
    let symbol =
        |tile: &Tile| if let Tile::Open(number) = tile { char::from(b'0' + number) } else { '*' };
    position.tiles.rows().map(|row| row.iter().map(symbol).collect::<String>() + "\n").collect()
}

/// The best of `passes` calls of `cal_probability_onboard` on each position; `None` where it fails.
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

/// What `ms_toollib` made of a board's clicks.
pub struct PeerClicks {
    /// Of CPU, for `cal_rzini(board, 100)`.
    pub seconds: f64,
    /// Its answer, and those of `cal_zini` and `cal_hzini`.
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

/// Boards from `laymine_solvable_adjust`.
pub fn toollib_deals(spec: BoardSpec, starts: &[Cell]) -> Fallible<Vec<Deal>> {
    deals(
        spec,
        starts.iter().map(|start| format!("adjust {} {} {}", size(spec), start.row, start.col)),
    )
}

/// Boards from `sgt-mines`, which picks its own start cells.
pub fn sgt_deals(spec: BoardSpec, boards: usize) -> Fallible<Vec<Deal>> {
    deals(spec, (0..boards).map(|seed| format!("sgt {} {seed}", size(spec))))
}

/// The mean seconds that `sgt-mines` takes for a board, all dealt by one process.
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
