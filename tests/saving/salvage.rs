//! Tests that damage each line of each file in a data directory, in several ways, and check what
//! can be recovered.

use std::fs;
use std::path::Path;

use minesweeper::formats;
use minesweeper::game::Action;
use minesweeper::store::{Damage, Notice};

use crate::common::{Home, mark, open, picture};
use crate::released::{self, respelt};

/// Reads all the stored data, and returns the contents of each file that is reported as damaged.
fn open_everything(home: &Home) -> Vec<String> {
    let mut sessions = [home.session(), home.session()];
    let notices = sessions.iter_mut().flat_map(|session| session.profile.take_notices());
    let said = |notice| match notice {
        Notice::Damaged(Damage { copy: Some(copy), .. }) | Notice::Rebuilt { copy, .. } => {
            String::from_utf8_lossy(&fs::read(copy).unwrap()).into_owned()
        }
        other => panic!("{other:?}"),
    };
    notices.map(said).collect()
}

/// Overwrites `file` with `damaged`, and returns the recovered data as text in the current format.
/// Also checks that the damage is reported, an exact copy is kept, and saving still works.
fn mended(file: &Path, damaged: &[u8]) -> String {
    let home = released::home();
    home.write(file, damaged);
    assert_eq!(open_everything(&home), [String::from_utf8_lossy(damaged)], "{file:?}");
    let (dir, name) = (home.store(), file.file_stem().unwrap().to_str().unwrap());
    let mended = match name {
        _ if file.starts_with("replays") => {
            let replay = dir.read_replay(name.to_owned().try_into().unwrap());
            replay.map(|replay| formats::replay::write(&replay)).unwrap_or_default()
        }
        "history" => home.history().iter().map(formats::ron_lines::line).collect(),
        "daily" => home.logs("daily"),
        "starred" => home.logs("stars"),
        "practice" => home.logs("puzzles"),
        _ => fs::read_to_string(home.dir().join(file)).unwrap_or_default(),
    };
    let mut session = home.session();
    session.change_rules(Default::default());
    home.win(&mut session, 1);
    assert!(
        !session.profile.has_unsaved_result(session.live().id())
            && session.profile.take_notices().is_empty()
    );
    mended
}

/// Reduces a record to its values, removing the brackets and names that vary between releases.
fn values(record: &str) -> String {
    let record = respelt(record).replace(' ', "").replace("Card", "");
    record.trim_matches(['(', ')', ',']).to_owned()
}

/// Returns the line without its timestamp, which shifts if the first click is lost. Returns `None`
/// for lines that only open or close a bracket, and for undo, redo, clock and replacement events,
/// because those depend on earlier lines.
fn record(line: &str) -> Option<&str> {
    let line = line.strip_prefix('(').unwrap_or(line).trim_start_matches(char::is_numeric);
    let leaning = ["Undo", "Redo", "Pause", "Resume", "Tick", "Replaced", "BroughtBack"];
    let is_bracket = line.ends_with('[') || !line.contains(char::is_alphanumeric);
    (!is_bracket && !leaning.iter().any(|word| line.contains(word))).then_some(line)
}

fn assert_has<'a>(mended: &str, lines: impl Iterator<Item = &'a str>, damaged: &[u8]) {
    for wanted in lines.filter_map(record) {
        let is_kept = wanted.contains("version") || values(mended).contains(&values(wanted));
        assert!(is_kept, "{wanted} of\n{}\nis not in\n{mended}", String::from_utf8_lossy(damaged));
    }
}

#[test]
fn a_garbled_line_does_not_affect_other_lines() {
    for (file, text) in released::files() {
        let lines: Vec<&str> = text.lines().collect();
        // A replay's rules and its click counts each span several lines but form a single record.
        let first_event = lines.iter().position(|line| *line == "events:[").unwrap_or(0);
        for index in (0..lines.len()).filter(|&index| !lines[index].starts_with("//")) {
            let (before, after) = (lines[..index].join("\n"), lines[index + 1..].join("\n"));
            let damaged = [before.as_bytes(), b"\n@\xff\0\n", after.as_bytes(), b"\n"].concat();
            let mended = mended(&file, &damaged);
            // A game can't be recovered without its mines or the seed that generates them.
            if !lines[index].contains("Lay(") && !lines[index].contains("seed:Some") {
                let skipped = if index < first_event { first_event } else { 0 };
                let others = lines.iter().enumerate().skip(skipped).filter(|&(at, _)| at != index);
                assert_has(&mended, others.map(|(_, line)| *line), &damaged);
            }
        }
    }
}

#[test]
fn a_file_that_is_cut_short_keeps_its_whole_lines() {
    for (file, text) in released::files() {
        let cut = &text[..text.rfind(char::is_alphanumeric).unwrap()];
        let whole = cut.rsplit_once('\n').unwrap().0;
        assert_has(&mended(&file, cut.as_bytes()), whole.lines(), cut.as_bytes());
        mended(&file, b"");
    }
}

#[test]
fn line_endings_a_byte_order_mark_and_comments_are_not_treated_as_damage() {
    for encode in [
        |text: &str| text.as_bytes().to_vec(),
        |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let home = released::home();
        for (file, text) in released::files() {
            let edited = text.replace('\n', " // mine\r\n\r\n/* two\r\nlines */\r\n");
            home.write(file, encode(&format!("\u{feff}/* edited */\r\n{edited}")));
        }
        assert_eq!(open_everything(&home), [""; 0]);
        released::assert_whole(&home);
    }
}

#[test]
fn the_same_damage_is_copied_once() {
    let home = Home::new();
    for _ in 0..2 {
        home.write("history/games-0.log", "(version:3)\n@");
        home.history();
    }
    let kept =
        [1, 2].map(|it| home.dir().join(format!("history/games-0.log.damaged-{it}")).exists());
    assert_eq!(kept, [true, false]);
}

#[test]
fn salvage_never_invents_a_move_or_undoes_the_wrong_one() {
    let played = [open(1, 2), open(2, 1), open(2, 2), Action::Undo, mark(1, 1), open(1, 1)];
    for (sound, damaged, board) in [
        ("mines:1", "mines:2", "F1* 1** ***"),
        ("Open(1,2)", "@", "F** 1** ***"),
        ("Open(2,2)", "@", "F1* 1** ***"),
        ("Mark", "@", "*1* 1** ***"),
    ] {
        let home = Home::new();
        let mut session = home.session_on("X.. ... ..S");
        for action in played.clone() {
            session.act(action).unwrap();
            home.wait_ms(100);
        }
        drop(session);
        let journal = &home.journals()[0];
        home.write(journal, home.read(journal).replace(sound, damaged));
        assert_eq!(picture(home.session().live().game()), board, "without {sound}");
    }
}

#[test]
fn two_games_that_lose_the_line_end_between_them_are_both_kept() {
    let (file, text) =
        released::files().into_iter().find(|(file, _)| file == "history.log").unwrap();
    let damaged = text.replacen("None)\n", "None)\0\0", 1);
    assert_has(&mended(&file, damaged.as_bytes()), text.lines(), damaged.as_bytes());
}
