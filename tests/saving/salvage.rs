//! Every file of a whole data directory, damaged in each way at each line.

use std::fs;
use std::path::Path;

use minesweeper::formats;
use minesweeper::game::Action;
use minesweeper::store::{Damage, Notice};

use crate::common::{Home, mark, open, picture};
use crate::released::{self, respelt};

/// Reads all that is stored, and gives the damaged files that the player is told about.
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

/// What is left of a file, in its own spelling, once its `damaged` form has been reported and kept
/// untouched. Saving must go on.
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
        "history" => home.history().iter().map(formats::records::line).collect(),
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

/// The values of a record, without the brackets and the names around them that differ by release.
fn values(record: &str) -> String {
    let record = respelt(record).replace(' ', "").replace("Card", "");
    record.trim_matches(['(', ')', ',']).to_owned()
}

/// A line without its time, which moves when the first click is lost. Brackets are no records, and
/// nor are undo, redo, the clock and replacing, which lean on the lines before them.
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
fn a_garbled_line_costs_no_other() {
    for (file, text) in released::files() {
        let lines: Vec<&str> = text.lines().collect();
        // A replay's rules and its clicks are one record each, on several lines.
        let first_event = lines.iter().position(|line| *line == "events:[").unwrap_or(0);
        for index in (0..lines.len()).filter(|&index| !lines[index].starts_with("//")) {
            let (before, after) = (lines[..index].join("\n"), lines[index + 1..].join("\n"));
            let damaged = [before.as_bytes(), b"\n@\xff\0\n", after.as_bytes(), b"\n"].concat();
            let mended = mended(&file, &damaged);
            // Without its mines, or the seed that they are to come from, there is no game.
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
fn line_ends_a_byte_order_mark_and_comments_are_no_damage() {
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
fn salvage_invents_no_move_and_takes_back_no_other() {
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
