use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use crate::common::Home;

/// A board with one layout, whose safe cells are the first two.
pub const TINY: [&str; 7] = ["play", "--rows", "1", "--cols", "3", "--mines", "1"];
/// Wins it, ranked: a flag keeps the first click from winning.
pub const WIN: &str = "1 2 1\n1 1\n1 2 1\n1 2 1\n1 2\n";

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        assert_eq!(self.code, 0, "{}", self.err);
        serde_json::from_str(&self.out).expect("JSON")
    }

    /// What was printed in answer to each line of input.
    pub fn answers(&self) -> Vec<&str> {
        self.out.split("\n> \n").skip(1).collect()
    }
}

pub fn command(home: &Home, arguments: &[&str]) -> Command {
    command_under(home, &[], arguments)
}

/// `wrapper` is a command line that runs what follows it.
pub fn command_under(home: &Home, wrapper: &[&str], arguments: &[&str]) -> Command {
    let line = [wrapper, &[env!("CARGO_BIN_EXE_minesweeper-cli")], arguments].concat();
    let mut command = Command::new(line[0]);
    command.args(&line[1..]).env("MINESWEEPER_DATA_DIR", home.dir()).env("LC_ALL", "C");
    command.current_dir(home.dir().parent().expect("the temporary directory"));
    command
}

pub fn run_with(home: &Home, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::from_std(command(home, arguments));
    let output = command.write_stdin(input).output().expect("the program starts");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Run {
        code: output.status.code().expect("an exit code"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// `arguments` are separated by spaces.
pub fn run(home: &Home, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    run_with(home, &arguments.split_whitespace().collect::<Vec<_>>(), input)
}

/// A console game that is played a line at a time.
pub struct Running(pub Child);

impl Running {
    pub fn start(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(command.spawn().expect("the program starts"))
    }

    pub fn send(&mut self, line: &str) {
        self.0.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// What is printed up to the next prompt, or until the program ends.
    pub fn answer(&mut self) -> String {
        let (out, mut printed, mut chunk) =
            (self.0.stdout.as_mut().unwrap(), Vec::new(), [0; 4096]);
        while !printed.ends_with(b"\n> ")
            && let length @ 1.. = out.read(&mut chunk).unwrap()
        {
            printed.extend(&chunk[..length]);
        }
        String::from_utf8(printed).expect("UTF-8")
    }

    pub fn ask(&mut self, line: &str) -> String {
        self.send(line);
        self.answer()
    }

    /// Plays [`WIN`], and gives the last answer.
    pub fn win(&mut self) -> String {
        WIN.lines().fold(String::new(), |_, line| self.ask(line))
    }

    /// Ends the input, and gives what was written to standard error.
    pub fn finish(self) -> String {
        String::from_utf8(self.0.wait_with_output().unwrap().stderr).expect("UTF-8")
    }
}
