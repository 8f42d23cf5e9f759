//! Runs the terminal program on worst-case files at and beyond each limit, with 512 MB of memory.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use minesweeper::formats::{Format, MAX_EVENTS, MAX_FILE_MIB};

const LARGEST: usize = (MAX_FILE_MIB as usize) << 20;
const STORED: [&str; 4] = ["settings.ron", "leaderboard.ron", "history/games-0.log", "games/1.log"];

pub fn report() {
    let dir = tempfile::tempdir().expect("a temporary directory");
    let dir = dir.path();
    let usual = capped(dir, "small.ron", replay(9, "").as_bytes(), &["review", "small.ron"]).0;
    let show = |name: &str, (seconds, said): (f64, String)| {
        println!("{name}: {seconds:.2} s, {:.0} times a small review: {said}", seconds / usual);
    };
    let review = |name: &str, bytes: &[u8]| capped(dir, name, bytes, &["review", name]);
    let marks = |count| replay(9, &"(0,Mark(1,2)),\n".repeat(count));
    show("A byte too many", review("a.avf", &vec![0; LARGEST + 1]));
    show("A million events", review("a.ron", marks(MAX_EVENTS - 2).as_bytes()));
    show("An event too many", review("a.ron", marks(MAX_EVENTS - 1).as_bytes()));
    show("Four million events", review("a.ron", marks(4 * MAX_EVENTS).as_bytes()));
    let clicks = "0.0 lc (1 1)\n".repeat(4 * MAX_EVENTS);
    show(
        "The same as RAWVF",
        review("a.rawvf", format!("Width:2\nHeight:1\nBoard:\n0*\n{clicks}").as_bytes()),
    );
    let laborious = replay(1000, &"(0,Open(9,9)),(0,Undo),\n".repeat(100_000));
    show("A million cells, undone 100,000 times", review("a.ron", laborious.as_bytes()));
    show(
        "A row too many",
        review("a.txt", format!("X{}\n", ".".repeat(999)).repeat(1001).as_bytes()),
    );
    let lattice =
        format!("{}\n{}\n", "*".repeat(1000), "*4".repeat(500)).repeat(499) + &"*".repeat(1000);
    let lattice = lattice.replace("4\n", "*\n");
    show(
        "Past the solver's budget",
        capped(dir, "a.txt", lattice.as_bytes(), &["solve", "a.txt", "--mines", "400000"]),
    );

    let fillings: [&[u8]; 7] = [b"\0", b"\xff", b"\xff\r", b"\n", b"X", b"(", b"/*\n"];
    let slowest = |cases: &mut dyn Iterator<Item = (f64, String)>| {
        cases.max_by(|a, b| a.0.total_cmp(&b.0)).expect("some cases")
    };
    for filling in fillings {
        let (bytes, name) = (filling.repeat(LARGEST / filling.len()), filling.escape_ascii());
        let mut opened = Format::ALL
            .into_iter()
            .map(|format| review(&format!("a.{}", format.extension()), &bytes));
        show(&format!("64 MiB of {name}, the slowest format"), slowest(&mut opened));
        let command = |file: &str| [if file.starts_with("history") { "history" } else { "play" }];
        let mut stored = STORED.into_iter().map(|file| capped(dir, file, &bytes, &command(file)));
        show(&format!("64 MiB of {name}, the slowest stored file"), slowest(&mut stored));
    }
}

fn replay(side: usize, events: &str) -> String {
    let rest = format!(",\"{}\"", ".".repeat(side)).repeat(side - 1);
    format!(
        "(version:1,player:\"\",date:None,clicks:(left:0,right:0,double:0),setup:(known:false,\
         board:(rows:{side},cols:{side},mines:2,no_guess:false),\
         rules:(first_click:Area,question_marks:On,win_by_flags:false)),\
         events:[(0,Lay([\".X.X{}\"{rest}])),(0,Open(1,1)),{events}])",
        ".".repeat(side - 4)
    )
}

/// Runs the program under the memory cap. Returns the seconds taken and the start of its stderr.
fn capped(dir: &Path, file: &str, bytes: &[u8], arguments: &[&str]) -> (f64, String) {
    fs::remove_dir_all(dir)
        .and_then(|()| fs::create_dir_all(dir.join("games")))
        .and_then(|()| fs::create_dir_all(dir.join("history")))
        .expect("an empty directory");
    fs::write(dir.join(file), bytes).expect("a writable directory");
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "ulimit -v 500000 && exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_minesweeper-cli"),
    ]);
    command
        .args(arguments)
        .args(["--lang", "en", "--data-dir", "."])
        .current_dir(dir)
        .stdout(Stdio::null());
    let began = Instant::now();
    let ran = command.output().expect("the program starts");
    let said = String::from_utf8_lossy(&ran.stderr).replace(&*dir.to_string_lossy(), "");
    assert!(matches!(ran.status.code(), Some(0 | 1)), "{file}: {said:.300}");
    (began.elapsed().as_secs_f64(), format!("{:.110}", said.trim()))
}
