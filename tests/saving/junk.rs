//! Megabytes of junk in a stored file, which are passed over unread.

use std::fs;

use minesweeper::board::BoardSpec;
use minesweeper::game::{Action, Mode};
use minesweeper::store::{Notice, Played, Table};
use rand::Rng;

use crate::common::{self, Home, mark, open, won};

fn junk(bytes: usize) -> Vec<u8> {
    let mut junk = vec![0; bytes];
    common::chance(3).fill_bytes(&mut junk);
    junk
}

fn results(count: i64) -> Vec<Played> {
    (0..count).map(|second| won(second, 10_000 + second as u64, 50, 60)).collect()
}

#[test]
fn results_before_behind_and_between_junk_are_used_and_the_file_is_kept_whole() {
    let (home, results) = (Home::new(), results(2010));
    home.add_results(&results);
    let sound = home.read("history.log");
    let lines: Vec<&str> = sound.split_inclusive('\n').collect();
    let parts = [&lines[..5], &lines[5..2005], &lines[2005..]].map(|lines| lines.concat());
    for junk in [junk(2 << 20), vec![0; 2 << 20], b"(\n".repeat(1 << 20)] {
        let damaged = parts.each_ref().map(String::as_bytes).join(&[&junk[..], b"\n"].concat()[..]);
        home.write("history.log", &damaged);
        let dir = home.store();
        assert!(dir.read_history().unwrap().games().eq(&results));
        // A random letter on a line of its own is told too, as a name that is not known.
        let Some(Notice::Damaged(damage)) = dir.take_notices().pop() else { panic!("not told") };
        assert!(fs::read(damage.copy.unwrap()).unwrap() == damaged);
        assert!(home.read("history.log").starts_with(&sound));
    }
}

#[cfg(unix)]
#[test]
fn junk_in_the_place_of_a_file_is_kept_without_being_copied() {
    use std::os::unix::fs::MetadataExt;
    for name in ["settings.ron", "leaderboard.ron", "history.log", "lessons.ron", "games/1.log"] {
        let home = Home::new();
        home.write(name, junk(2 << 20));
        let file = home.dir().join(name).metadata().unwrap().ino();
        let mut session = home.session();
        session.profile.learnt();
        home.win(&mut session, 100);
        let notices = session.profile.take_notices();
        let [Notice::Damaged(damage)] = &notices[..] else { panic!("{notices:?}") };
        let copy = damage.copy.as_ref().unwrap();
        assert!(copy.metadata().unwrap().ino() == file && fs::read(copy).unwrap() == junk(2 << 20));
        assert!(home.history().len() == 1 && home.session().profile.take_notices().is_empty());
    }
}

#[test]
fn the_largest_board_is_not_taken_for_junk_in_any_encoding() {
    let (home, spec) = (Home::new(), BoardSpec::new(1000, 1000, 300_000).unwrap());
    let mut session = home.session();
    session.choose(Table { spec, mode: Mode::Classic });
    session.act(open(1, 1)).unwrap();
    (0..9000).for_each(|_| _ = session.act(mark(1000, 1000)));
    session.act(Action::Pause).unwrap();
    let events = session.live().game().events().len();
    drop(session);
    let journal = &home.journals()[0];
    let text = home.read(journal);
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), wide] {
        assert!(bytes.len() > 1 << 20);
        home.write(journal, bytes);
        let mut session = home.session();
        assert!(session.profile.take_notices().is_empty());
        assert_eq!(session.live().game().events().len(), events);
    }
}
