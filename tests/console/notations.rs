//! Tests for reading boards and positions in the various ways people write and save them.

use std::fs;

use crate::common::{Home, shared};
use crate::program::{command, run};

/// Encodes the text in three ways: as Unix tools, Notepad and a spreadsheet's "Unicode text" option
/// would save it.
fn saved(text: &str) -> [Vec<u8>; 3] {
    let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [text.into(), windows.into(), wide]
}

#[test]
fn every_shared_sample_reads_the_same_as_its_clean_version() {
    let Some(dir) = shared("notations") else { return };
    let home = Home::new();
    let answer = |name: &str, bytes: &[u8]| {
        home.file(name, bytes);
        if name.starts_with("position") {
            return run(&home, &format!("solve {name} --mines 3 --json"), "");
        }
        let converted = run(&home, &format!("convert {name} out.txt"), "");
        let out = fs::read_to_string(home.dir().with_file_name("out.txt")).unwrap();
        fs::remove_file(home.dir().with_file_name("out.txt")).unwrap();
        crate::program::Run { out, ..converted }
    };
    let mut samples = 0;
    for entry in fs::read_dir(&dir).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let Some((kind, _)) = name.split_once('-') else { continue };
        let clean = format!("{kind}-clean.txt");
        let expected = answer(&clean, &fs::read(dir.join(&clean)).unwrap()).out;
        for bytes in saved(&fs::read_to_string(dir.join(&name)).unwrap()) {
            let given = answer(&name, &bytes);
            assert_eq!(given.err.is_empty(), !name.contains("unclear"), "{name}: {}", given.err);
            let is_refused = given.code == 1 && given.err.contains(", column ");
            assert!(given.out == expected || (name.contains("unclear") && is_refused), "{name}");
        }
        samples += 1;
    }
    assert!(samples >= 20);
}

#[test]
fn the_mine_total_can_be_in_the_file_and_a_mismatch_gives_a_warning() {
    let home = Home::new();
    let pasted = "1 | 1 *\n2 | * *\n3 | * *\nMines left: 2   Flags: 0/2   Time: 0:04\n";
    let (own, same) = (run(&home, "solve -", pasted), run(&home, "solve - --mines 2", pasted));
    assert_eq!((own.code, &own.out, &*own.err, &*same.err), (0, &same.out, "", ""));
    let other = run(&home, "solve - --mines 1", pasted);
    assert!(
        other.code == 0
            && other.out != own.out
            && other.err.contains("mine count in the text is 2")
    );
    let missing = run(&home, "solve -", "1*\n**\n");
    assert!(missing.code == 2 && missing.err.contains("Use --mines"), "{}", missing.err);
}

#[test]
fn a_line_that_is_skipped_as_a_title_is_reported() {
    let home = Home::new();
    home.file("board.txt", "oo.X\nS..X.\n....X\n");
    for arguments in ["convert board.txt out.mbf", "play --board board.txt"] {
        assert!(
            run(&home, arguments, "")
                .err
                .contains("board.txt: Line 1 was skipped because it looks like a title")
        );
    }
}

#[test]
fn a_code_can_be_inside_a_message_or_a_link() {
    let home = Home::new();
    let board = |code| command(&home, &["generate", "--code", code]).output().unwrap().stdout;
    assert_eq!(board("Beat ||MS-40J0J554JVZNE3V4B5Q1VZ8||!"), board("MS-40J0J554JVZNE3V4B5Q1VZ8"));
    assert_eq!(board("https://llamasweeper.com/#/game/board-editor?b=32&m=gg"), b"X..\n..X\n");
}
