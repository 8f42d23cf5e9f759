//! Tests for Metasweeper's EVFS files, each of which holds a set of recordings.

use minesweeper::formats::{
    Cause, ContentError, Contents, Format, Location, MAX_SET_GAMES, ReadError,
};
use minesweeper::game::Status;

use crate::common::Home;
use crate::program::run;
use crate::recordings::{edited, evf};

/// Builds a set from the given EVF files, following each with a checksum of the given length.
pub fn evfs(games: &[&[u8]], checksum_length: u8) -> Vec<u8> {
    let mut file = vec![0, 0, checksum_length];
    for game in games {
        file.extend("对局\0".bytes().chain((game.len() as u32).to_be_bytes()));
        file.extend([game, &vec![7; checksum_length.into()][..]].concat());
    }
    file
}

fn read(set: &[u8]) -> Vec<Result<Status, Cause>> {
    let outcome = |game| match game {
        Ok(Contents::Replay(replay)) => Ok(replay.game.status()),
        Err(ReadError::Content(Format::Evfs, error)) => Err(error.cause),
        other => panic!("{other:?}"),
    };
    Format::Evfs.read_each(set, "").map(outcome).collect()
}

#[test]
fn a_set_gives_its_wins_losses_and_restarts_in_order() {
    let won = evf();
    let lost = edited(&won, &[3, 0, 3, 32, 0, 56], &[3, 0, 3, 32, 0, 40]);
    let restarted = [&won[..won.len() - 17], &[255]].concat();
    for checksum_length in [0, 32] {
        let set = evfs(&[&lost, &restarted, &won], checksum_length);
        assert_eq!(read(&set), [Status::Lost, Status::Playing, Status::Won].map(Ok));
    }
    assert_eq!(read(&evfs(&[], 32)), []);
}

#[test]
fn damage_loses_only_the_affected_games() {
    let set = evfs(&[&evf(), &[9], &evf(), &evf()], 32);
    let expected = [Ok(Status::Won), Err(Cause::Foreign), Ok(Status::Won), Err(Cause::CutOff)];
    assert_eq!(read(&set[..set.len() - 40]), expected);

    // The error's offset is measured from the start of the set, not of the damaged game.
    let at = Location::Byte(evfs(&[&evf(), &[]], 32).len() - 32);
    let error = Format::Evfs.read_each(&set, "").find_map(Result::err);
    assert_eq!(
        error,
        Some(ReadError::Content(Format::Evfs, ContentError { at, cause: Cause::Foreign }))
    );
}

#[test]
fn a_set_of_another_version_or_with_too_many_games_is_refused_whole() {
    assert_eq!(read(&[&[1], &evfs(&[&evf()], 0)[1..]].concat()), [Err(Cause::Foreign)]);
    assert_eq!(read(&evfs(&vec![&[][..]; MAX_SET_GAMES], 0)).len(), MAX_SET_GAMES);
    assert_eq!(read(&evfs(&vec![&[][..]; MAX_SET_GAMES + 1], 0)), [Err(Cause::TooManyGames)]);
}

#[test]
fn reviewing_a_set_says_to_import_it() {
    let home = Home::new();
    home.file("games.evfs", evfs(&[&evf()], 32));
    let refused = run(&home, "review games.evfs", "");
    assert!(refused.code == 1 && refused.err.contains("Import it"), "{}", refused.err);
}
