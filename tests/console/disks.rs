//! A real disk that is full or read-only: a small one, which only the game's process has mounted.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::common::{self, Home};
use crate::program::{Running, TINY, command_under};

fn can_run(home: &Home, wrapper: &[&str]) -> bool {
    let can =
        command_under(home, wrapper, &["--version"]).output().is_ok_and(|ran| ran.status.success());
    if !can {
        common::say("skipped: `unshare` cannot mount a disk here");
    }
    can
}

/// A tiny game, and the way to its disk from outside.
fn on_small_disk(home: &Home, options: &str) -> Option<(Running, PathBuf)> {
    fs::create_dir(home.dir()).unwrap();
    let script = format!(
        "mount -t tmpfs -o size=256k,{options} none \"$MINESWEEPER_DATA_DIR\" && exec \"$@\""
    );
    let wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c", &script, "sh"];
    if !can_run(home, &wrapper) {
        return None;
    }
    let mut console = Running::start(command_under(home, &wrapper, &TINY));
    console.answer();
    let disk = format!("/proc/{}/root{}", console.0.id(), home.dir().display());
    Some((console, disk.into()))
}

/// With no further move, until the leaderboard, the history and the replays all have this many games.
fn wait_until_stored(disk: &std::path::Path, games: usize) {
    let count =
        |file| fs::read_to_string(disk.join(file)).unwrap_or_default().matches("time_ms").count();
    let replays = || fs::read_dir(disk.join("replays")).map_or(0, Iterator::count);
    for _ in 0..3000 {
        if [count("leaderboard.ron").min(10), count("history.log"), replays()]
            == [games.min(10), games, games]
        {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    panic!("the games were never stored");
}

fn assert_said(console: Running, cause: &str) {
    let said = console.finish();
    let lines: Vec<&str> = said.lines().collect();
    assert!(
        matches!(lines[..], [first, last] if first.contains(cause) && last.contains("works again")),
        "{said}"
    );
}

#[test]
fn on_a_full_disk_the_game_goes_on_says_so_and_saves_once_there_is_room() {
    let home = Home::new();
    let Some((mut console, disk)) = on_small_disk(&home, "rw") else { return };
    assert!(console.win().contains("best time"));
    fs::write(disk.join("filler"), [0; 300_000]).unwrap_err();
    // Enough for the history to outgrow its last block in the middle of a line.
    for _ in 0..24 {
        console.ask("n");
        assert!(console.win().contains("could not be saved yet"));
    }
    fs::remove_file(disk.join("filler")).unwrap();
    wait_until_stored(&disk, 25);
    assert_said(console, "the disk is full");
}

#[test]
fn on_a_read_only_disk_the_game_goes_on_says_so_and_saves_once_it_may() {
    let home = Home::new();
    let Some((mut console, disk)) = on_small_disk(&home, "ro") else { return };
    assert!(console.win().contains("could not be saved yet"));
    let mut remount = Command::new("nsenter");
    remount.args([
        "--target",
        &console.0.id().to_string(),
        "--user",
        "--mount",
        "--preserve-credentials",
    ]);
    assert!(
        remount.args(["mount", "-o", "remount,rw"]).arg(home.dir()).status().unwrap().success()
    );
    wait_until_stored(&disk, 1);
    assert_said(console, "read-only");
}

#[test]
fn quitting_with_an_unsaved_win_asks_first() {
    let home = Home::new();
    let Some((mut console, _)) = on_small_disk(&home, "ro") else { return };
    console.win();
    assert!(console.ask("q").contains("q again"));
    assert_eq!(console.ask("q").trim(), "");
    assert!(console.finish().contains("could not be saved before quitting"));
}

#[test]
fn a_game_on_a_read_only_disk_resumes() {
    let home = Home::new();
    home.session_on("X... ...X").act(common::open(1, 2)).unwrap();
    let script = "d=$MINESWEEPER_DATA_DIR; mount --bind \"$d\" \"$d\" && mount -o remount,bind,ro \"$d\" && exec \"$@\"";
    let wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"];
    if !can_run(&home, &wrapper) {
        return;
    }
    let mut console = Running::start(command_under(&home, &wrapper, &["play", "--resume"]));
    assert!(console.answer().contains("1 | * 1 * *"));
    assert!(console.ask("1 1 1").contains("1 | F 1 * *"));
    assert!(console.finish().contains("read-only"));
}
