//! Tests for reading other programs' recordings. They use one small game built in each format, plus
//! real recordings when those are available.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::common::Home;
use crate::program::{run, run_with};

/// The mines on a board of 2 rows and 4 columns, as zero-based `[column, row]` pairs.
const MINES: [[u8; 2]; 2] = [[2, 0], [2, 1]];
/// The left-button events: the time in milliseconds, whether it's a press, and the x and y pixel.
const CLICKS: [(u16, bool, u8, u8); 6] = [
    (0, true, 8, 8),
    (0, false, 8, 8),
    (700, true, 56, 8),
    (800, false, 56, 8),
    (1400, true, 56, 24),
    (1500, false, 56, 24),
];

pub fn avf() -> Vec<u8> {
    let mut file = vec![52, 0, 0, 0, 0, 6, 3, 1, 0, 2];
    file.extend(MINES.iter().flat_map(|[col, row]| [row + 1, col + 1]));
    file.extend(b"\x7f\x05[3|W4H2M2|1.1.2026.1:00:00:0000|1.1:00:09:000|B9T9.99]\x09\x09\x09");
    for (ms, down, x, y) in CLICKS {
        file.extend([
            if down { 3 } else { 5 },
            0,
            (ms / 1000 + 1) as u8,
            x,
            (ms % 1000 / 10) as u8,
            0,
            0,
            y,
        ]);
    }
    [&file[..], &[0; 8], b"cs=0123456789abcdef\rAda\rArbiter"].concat()
}

pub fn rmv() -> Vec<u8> {
    let board = [&[0, 0, 0, 0, 4, 2, 0, 2][..], MINES.as_flattened()].concat();
    let mut events = Vec::new();
    for (ms, down, x, y) in &CLICKS[1..] {
        events.extend([
            if *down { 2 } else { 3 },
            0,
            (ms >> 8) as u8,
            *ms as u8,
            0,
            0,
            x + 12,
            0,
            y + 56,
        ]);
    }
    events.extend([16, 0, 9, 9]);
    let lengths =
        [0, 0, 0, 0, 0, 6, 0, board.len() as u8, 0, 0, 0, 4, 0, 0, 0, events.len() as u8, 0, 0];
    [&b"*rmv\0\x01\0\0\0\0"[..], &lengths, b"\0\x01\x03Ada", &board, &[0, 0, 0, 3], &events]
        .concat()
}

pub fn evf() -> Vec<u8> {
    let mut file =
        b"\x03\x80\0\x02\x04\0\x02\x10\0\0\0\x09\0\x09\x09program\0Ada\0\0\0\0\0\0\0\x22".to_vec();
    for (ms, down, x, y) in CLICKS {
        file.extend([if down { 2 } else { 3 }, 0, (ms >> 8) as u8, ms as u8, 0, x, 0, y]);
    }
    [file, vec![255]].concat()
}

pub fn mvf() -> Vec<u8> {
    let mut file = [&[4, 2, 0, 2][..], MINES.as_flattened(), &[0, 0]].concat();
    for (ms, down, x, y) in CLICKS {
        file.extend([(ms / 1000) as u8, (ms % 1000 / 10) as u8, down.into(), 0, x, 0, y, 0]);
    }
    [&file[..], &[0, 1, 50], format!("{:100}0123456789", "Ada").as_bytes()].concat()
}

pub fn rawvf() -> Vec<u8> {
    let mut file = "RawVF_Version: Rev5\nPlayer: Ada\nWidth: 4\nHeight: 2\nTime: 9.99\nBoard:\n00*0\n00*0\nEvents:\n".to_owned();
    for (ms, down, x, y) in CLICKS {
        let (seconds, kind) = (f64::from(ms) / 1000.0, if down { "lc" } else { "lr" });
        file += &format!("{seconds:.2} {kind} {} {} ({x} {y})\n", x / 16 + 1, y / 16 + 1);
    }
    file.into_bytes()
}

fn recordings() -> [(&'static str, Vec<u8>); 5] {
    [("AVF", avf()), ("RMV", rmv()), ("EVF", evf()), ("MVF", mvf()), ("RAWVF", rawvf())]
}

#[test]
fn stats_are_computed_from_the_events_and_stored_values_are_ignored() {
    let home = Home::new();
    for (format, bytes) in recordings() {
        home.file(&format!("game.{format}"), bytes);
        let review = run(&home, &format!("review game.{format} --json"), "").json();
        let figures = ["rows", "cols", "mines", "player", "won", "time_ms", "bbbv", "left"]
            .map(|name| review[name].clone());
        assert_eq!(json!(figures), json!([2, 4, 2, "Ada", true, 1500, 3, 3]), "{format}");
    }
}

#[test]
fn a_truncated_or_garbled_file_is_reported_with_its_format_and_location() {
    let home = Home::new();
    for (format, bytes) in recordings().into_iter().chain([
        ("MBF", vec![4, 2, 0, 2, 2, 0, 2, 1]),
        ("RON", b"// Minesweeper replay\n(version: 1, ".to_vec()),
    ]) {
        let kept = if format == "RON" { 30 } else { 0 };
        let garbled = [&bytes[..kept], &[0xFF; 300]].concat();
        for broken in [&bytes[..kept.max(bytes.len() / 3)], &garbled] {
            home.file(&format!("game.{format}"), broken);
            let refused = run(&home, &format!("review game.{format}"), "");
            let has_place = refused.err.contains("at byte ") || refused.err.contains("on line ");
            assert!(
                refused.code == 1 && refused.err.contains(&format!("{format} file")) && has_place,
                "{}",
                refused.err
            );
        }
    }
}

/// Returns the directory of real recordings. If it's missing, prints that the test is skipped.
#[allow(clippy::explicit_write, reason = "the harness swallows what `eprintln!` says")]
pub fn real_recordings() -> Option<PathBuf> {
    use std::io::Write;
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/replays");
    if !dir.is_dir() {
        writeln!(std::io::stderr(), "SKIPPED: there are no real recordings in {dir:?}").unwrap();
        return None;
    }
    Some(dir)
}

/// Returns a copy of the file with the first occurrence of `old` replaced by `new`.
pub fn edited(file: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = file.windows(old.len()).position(|run| run == old).unwrap();
    [&file[..at], new, &file[at + old.len()..]].concat()
}

#[test]
fn real_recordings_give_the_same_stats_as_other_readers() {
    let Some(dir) = real_recordings() else { return };
    let expected = std::fs::read(dir.join("expected.json")).unwrap();
    let (home, expected): (_, Value) = (Home::new(), serde_json::from_slice(&expected).unwrap());
    let files = expected["files"].as_object().unwrap();
    assert!(!files.is_empty());
    for (name, file) in files {
        let review =
            run_with(&home, &["review", "--json", dir.join(name).to_str().unwrap()], "").json();
        let figures = "rows cols mines player won time_ms bbbv bbbv_solved openings islands left right double effective";
        // A board file only has some of these stats, so skip any with no expected value.
        for (figure, value) in
            figures.split(' ').filter_map(|figure| Some((figure, file["expected"].get(figure)?)))
        {
            assert_eq!(&review[figure], value, "{figure} of {name}");
        }
    }
}

#[test]
fn a_text_replay_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    home.file("game.rawvf", rawvf());
    run(&home, "convert game.rawvf game.ron", "");
    for name in ["game.rawvf", "game.ron"] {
        let clean = std::fs::read_to_string(home.dir().with_file_name(name)).unwrap();
        let review = || run(&home, &format!("review {name} --json"), "").json();
        let expected = review();
        for saved in
            ["\r\n", "\r", " \n\n"].map(|end| format!("\u{feff}{}", clean.replace('\n', end)))
        {
            home.file(name, saved);
            assert_eq!(review(), expected, "{name}");
        }
    }
}

#[test]
fn a_rawvf_may_mix_its_line_ends() {
    let home = Home::new();
    let mixed = edited(&edited(&rawvf(), b"4\n", b"4\r"), b"Board:\n", b"Board:\r\n");
    home.file("game.rawvf", &mixed);
    assert_eq!(run(&home, "review game.rawvf --json", "").json()["won"], true);
    home.file("game.rawvf", edited(&mixed, b"00*0", b"00?0"));
    assert!(run(&home, "review game.rawvf", "").err.contains("(on line 7)"));
}

#[test]
fn arbiters_board_is_an_mbf() {
    let home = Home::new();
    home.file("board.abf", [4, 2, 0, 2, 2, 0, 2, 1]);
    assert_eq!(run(&home, "generate --board board.abf", "").out, "..X.\n..X.\n");
    let Some(dir) = real_recordings() else { return };
    let real = dir.join("arbiter-board-01.abf");
    assert_eq!(
        run_with(&home, &["review", "--json", real.to_str().unwrap()], "").json()["bbbv"],
        137
    );
}

#[test]
fn an_avf_may_begin_anywhere_on_a_large_board() {
    let home = Home::new();
    let (moved, down, up) = (1, 3, 5);
    let places = [8_u16, 257, 259, 520, 777, 1595];
    for (x, y) in places.into_iter().flat_map(|x| places.map(|y| (x, y))) {
        for codes in [&[down, up][..], &[moved, down, up]] {
            let mut file = vec![52, 0, 0, 0, 0, 6, 99, 99, 0, 1, 10, 10];
            file.extend(b"\x7f\x05[3|W100H100M1|B1T1.00]\x0c\x07\x0b\x08\x03");
            let [[x_high, x_low], [y_high, y_low]] = [x, y].map(u16::to_be_bytes);
            for &code in codes {
                file.extend([code, x_high, 1, x_low, 0, y_high, 0, y_low]);
            }
            home.file(
                "wide.avf",
                [&file[..], &[0; 8], b"cs=0123456789abcdef\rAda\rArbiter"].concat(),
            );
            assert_eq!(run(&home, "convert wide.avf wide.ron --force", "").err, "", "{x} {y}");
            let replay = std::fs::read_to_string(home.dir().with_file_name("wide.ron")).unwrap();
            assert!(replay.contains(&format!("Open({},{})", y / 16 + 1, x / 16 + 1)), "{x} {y}");
        }
    }
}

#[test]
fn a_short_name_is_read_in_the_code_page_of_the_players_language() {
    use encoding_rs::{GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
    let home = Home::new();
    for (language, encoding, names) in [
        // The GBK bytes of the last name in this list also happen to be valid UTF-8.
        ("zh-CN", GBK, "张伟 王芳 李娜 刘洋 陈静 杨帆 赵磊 郭靖 谢强"),
        ("ja", SHIFT_JIS, "田中 佐藤 鈴木 山田 林 翔 ゆい"),
        ("de", WINDOWS_1252, "Jörg Müller Weiß Özil"),
        ("es", WINDOWS_1252, "Iñaki Muñoz Peña Ángel"),
        ("fr", WINDOWS_1252, "Zoé Noël Loïc Hélène Anaïs"),
        ("ja", GBK, "王嘉宁"),
        ("de", GBK, "王嘉宁"),
        ("ja", WINDOWS_1252, "Müller Muñoz"),
        ("zh-CN", WINDOWS_1252, "Müller Muñoz"),
        ("zh-CN", UTF_8, "张伟"),
        ("ja", UTF_8, "田中"),
        ("de", UTF_8, "Jörg 张伟"),
    ] {
        for name in names.split(' ') {
            home.file("game.avf", edited(&avf(), b"Ada", &encoding.encode(name).0));
            let review = run(&home, &format!("review game.avf --json --lang {language}"), "");
            assert_eq!(review.json()["player"], name);
        }
    }
    home.file("game.evf", edited(&evf(), b"Ada", "Юля".as_bytes()));
    assert_eq!(run(&home, "review game.evf --json --lang zh", "").json()["player"], "Юля");
}
