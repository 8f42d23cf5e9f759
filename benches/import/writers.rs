//! Minimal writers for other programs' formats. The output is just complete enough for this game
//! and `ms_toollib` to read it.

use std::fmt::Write;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use minesweeper::replay::Difficulty;

use crate::games::{CELL_PX, GameKind, Recording};

pub struct File<'a> {
    pub game: &'a Recording,
    pub player: &'a str,
    pub start: Timestamp,
    /// The level, where 0 is Beginner.
    pub level: u8,
}

type Writer = fn(&File<'_>) -> Vec<u8>;

pub const FORMATS: [(&str, Writer); 5] =
    [("avf", avf), ("evf", evf), ("rmv", rmv), ("mvf", mvf), ("rawvf", rawvf)];

impl File<'_> {
    fn ms(&self) -> u32 {
        self.game.samples.last().map_or(0, |last| last.ms)
    }

    fn end(&self) -> Timestamp {
        self.start + SignedDuration::from_millis(self.ms().into())
    }

    fn bbbv(&self) -> u16 {
        Difficulty::of(&self.game.layout, |_| false).bbbv as u16
    }

    /// Returns each mine as `[column, row]`, counting from `first`.
    fn mines(&self, first: u8) -> impl Iterator<Item = [u8; 2]> {
        let mines = self.game.layout.grid().cells().filter(|&it| self.game.layout.is_mine(it));
        mines.map(move |cell| [cell.col, cell.row].map(|at| at as u8 + first))
    }

    fn board(&self, first: u8) -> Vec<u8> {
        let grid = self.game.layout.grid();
        let size = [grid.cols() as u8, grid.rows() as u8, 0, self.mines(0).count() as u8];
        size.into_iter().chain(self.mines(first).flatten()).collect()
    }
}

fn local(moment: Timestamp) -> DateTime {
    TimeZone::system().to_datetime(moment)
}

fn u16s<const N: usize>(numbers: [i32; N]) -> impl Iterator<Item = u8> {
    numbers.into_iter().flat_map(|number| (number as u16).to_be_bytes())
}

fn u24(number: u32) -> [u8; 3] {
    let [_, rest @ ..] = number.to_be_bytes();
    rest
}

fn avf(file: &File<'_>) -> Vec<u8> {
    let mut bytes = vec![52, 30, 1, 12, 31, 3 + file.level];
    bytes.extend(file.mines(1).flat_map(|[col, row]| [row, col]));
    // Arbiter writes these undocumented bytes here, and `ms_toollib` needs them.
    bytes.extend(b"\x07\x06\x0b\x07\xd3\xd3\xd6\r\x08\x07\x19?BC\x0b\x0c\x06\x05\x03\x07\t\x7f8");
    let (start, end) = (local(file.start), local(file.end()));
    let (start, end) = (start.strftime("%-d.%-m.%Y.%T:0%3f"), end.strftime("%-d.%T:0%3f"));
    let (level, bbbv, seconds) = (file.level, file.bbbv(), f64::from(file.ms()) / 1000.0);
    bytes.extend(format!("[{level}|{start}|{end}|B{bbbv}T{:.2}]", seconds + 1.0).bytes());
    bytes.extend([12, 12, 4, 12, 3]);
    for sample in &file.game.samples {
        let [x, y, whole] = [sample.at[0], sample.at[1], sample.ms as i32 / 1000 + 1]
            .map(|number| (number as u16).to_be_bytes());
        let (code, hundredths) = ([1, 3, 5, 9, 17][sample.kind as usize - 1], sample.ms / 10 % 100);
        bytes.extend([code, x[0], whole[1], x[1], hundredths as u8, y[0], whole[0], y[1]]);
    }
    bytes.extend([1, 0, 0, 0, 0, 0, 0, 0].repeat(6));
    let trailer = format!("cs={:16}\rRealTime: {seconds:.2}\rSkin: 3.1\r{}\r", 0, file.player);
    [bytes, (trailer + "Minesweeper Arbiter 0.52.3").into_bytes()].concat()
}

fn evf(file: &File<'_>) -> Vec<u8> {
    let (layout, [cols, rows]) = (&file.game.layout, [0, 1].map(|at| file.board(0)[at]));
    let mut bytes = vec![4, if file.game.won { 0xE0 } else { 0x20 }, 0, rows, cols];
    bytes.extend([0, layout.spec().mines() as u8, CELL_PX as u8, 0, 0]);
    bytes.extend(file.bbbv().to_be_bytes().into_iter().chain(file.ms().to_be_bytes()));
    bytes.extend(b"XX");
    bytes.extend([file.start, file.end()].map(|it| it.as_microsecond().to_be_bytes()).concat());
    bytes.extend(format!("元3.2.1\0{}\0\0\0\0\x20{:32}", file.player, 0).bytes());
    let mines: Vec<bool> = layout.grid().cells().map(|cell| layout.is_mine(cell)).collect();
    bytes.extend(
        mines.chunks(8).map(|bits| bits.iter().fold(0, |all, &it| all << 1 | u8::from(it))),
    );
    bytes.extend([0, 0]);
    let (mut ms, mut at) = (0, [0, 0]);
    for sample in &file.game.samples {
        let mut step = sample.ms - std::mem::replace(&mut ms, sample.ms);
        if step > 255 {
            bytes.extend([255].into_iter().chain(u16s([std::mem::take(&mut step) as i32])));
        }
        let from = std::mem::replace(&mut at, sample.at);
        bytes.extend([sample.kind as u8, step as u8]);
        bytes.extend(u16s([at[0] - from[0], at[1] - from[1]]));
    }
    [bytes, vec![0, 0, 32], vec![7; 32]].concat()
}

/// Writes RMV version 2, without cell events. It's the most compact format, because it stores small
/// mouse movements as deltas.
fn rmv(file: &File<'_>) -> Vec<u8> {
    let (mut events, samples) = (Vec::new(), &file.game.samples);
    for (before, sample) in samples.iter().zip(&samples[1..]) {
        let [right, down] = [0, 1].map(|axis| sample.at[axis] - before.at[axis]);
        let (is_near, step) = ([right, down].iter().all(|it| it.abs() < 8), sample.ms - before.ms);
        if sample.kind == GameKind::Moved && is_near && step < 256 {
            events.extend([28, step as u8, (right << 4 | down & 15) as u8]);
        } else {
            events.extend([sample.kind as u8].into_iter().chain(u24(sample.ms)).chain([0]));
            events.extend(u16s(sample.at));
        }
    }
    events.extend([15 + u8::from(file.game.won)].into_iter().chain(u24(file.ms())).chain([0; 5]));
    let player = [&[0, 1, file.player.len() as u8], file.player.as_bytes()].concat();
    let board = [(file.start.as_second() as u32).to_be_bytes().to_vec(), file.board(0)].concat();
    let [low, high] = file.bbbv().to_le_bytes();
    let properties = [0, 0, 0, file.level, low, high, CELL_PX as u8];
    let program = b"Vienna Minesweeper - Release 5.0.0";
    let sections: [&[u8]; 6] = [program, &player, &board, &[0, 0], &properties, &[0, 0]];
    let body = [&sections.concat()[..], &events, &[7; 18]].concat();
    let mut bytes = [&b"*rmv\0\x02\x01\x05"[..], &(body.len() as u32 + 28).to_be_bytes()].concat();
    bytes.extend(u16s(sections.map(|section| section.len() as i32)));
    bytes.extend((events.len() as u32).to_be_bytes().into_iter().chain([0, 18]));
    [bytes, body].concat()
}

/// Writes the format of Minesweeper Clone 0.97, always with the same scrambling key.
fn mvf(file: &File<'_>) -> Vec<u8> {
    const KEY: u16 = 60590;
    const DIGITS_OF_KEY: &[u8; 40] = b"1455566604553889736215198161708371653276";
    let mut places: Vec<usize> = (0..40).collect();
    places.sort_by_key(|&place| DIGITS_OF_KEY[place]);
    let mut bytes =
        format!("\x11Minesweeper Clone\x092004-2005{:25}\x11version 0.97 beta   ", "").into_bytes();
    let (end, ms) = (local(file.end()), file.ms() as i32);
    bytes.extend([end.month(), end.day()].map(i8::cast_unsigned));
    bytes.extend(end.year().to_be_bytes());
    bytes.extend([end.hour(), end.minute(), end.second()].map(i8::cast_unsigned));
    bytes.extend([file.level + 1, 1].into_iter().chain(u16s([ms / 1000])));
    bytes.push((ms / 10 % 100) as u8);
    bytes.extend(u16s([file.bbbv().into(), file.bbbv().into(), 0, 0, 0]).chain([0]));
    bytes.extend(file.board(1).into_iter().chain([file.player.len() as u8]));
    bytes.extend(file.player.bytes().chain(KEY.to_be_bytes()));
    bytes.extend(u24(file.game.samples.len() as u32));
    let mut held = 0;
    for sample in &file.game.samples {
        held ^= [0, 4, 4, 1, 1][sample.kind as usize - 1];
        let ([x, y], ms) = (sample.at.map(|at| at as u64), u64::from(sample.ms));
        let bits = held | y << 3 | x << 12 | (ms / 10 % 100) << 21 | (ms / 1000) << 28;
        let shuffled: u64 = places.iter().zip(0..).map(|(to, from)| (bits >> from & 1) << to).sum();
        bytes.extend(&shuffled.to_le_bytes()[..5]);
    }
    [bytes, vec![7; 32]].concat()
}

fn rawvf(file: &File<'_>) -> Vec<u8> {
    let (layout, File { player, start, .. }) = (&file.game.layout, file);
    let (rows, cols) = (layout.grid().rows(), layout.grid().cols());
    let mut text =
        format!("Player: {player}\nTimestamp: {start}\nWidth: {cols}\nHeight: {rows}\nBoard:");
    for cell in layout.grid().cells() {
        text.extend((cell.col == 0).then_some('\n'));
        text.push(if layout.is_mine(cell) { '*' } else { '0' });
    }
    text += "\nEvents:\n";
    for sample in &file.game.samples {
        let (kind, [x, y]) = (["mv", "lc", "lr", "rc", "rr"][sample.kind as usize - 1], sample.at);
        let ([col, row], ms) = (sample.at.map(|at| at / CELL_PX + 1), sample.ms);
        writeln!(text, "{}.{:03} {kind} {col} {row} ({x} {y})", ms / 1000, ms % 1000).ok();
    }
    text.into_bytes()
}
