use std::process::Command;

use crate::common::Home;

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
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"));
    command
        .args(arguments)
        .env("MINESWEEPER_DATA_DIR", home.dir())
        .env("LC_ALL", "C")
        .env("LANGUAGE", "en");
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
