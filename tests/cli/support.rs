//! A scratch folder to run the binary in, and checks on what it printed.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Once};
use std::{fs, thread};

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::contains;
use serde_json::Value;
use signal_hook::consts::SIGINT;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_labday");

pub fn data(path: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/data")
            .join(path),
    )
    .unwrap()
}

/// Runs a command that needs no file.
pub fn run(line: &str) -> Run {
    Folder::new().run(line)
}

pub fn feed(line: &str, input: impl Into<Vec<u8>>) -> Run {
    Folder::new().feed(line, input)
}

/// A script's `cargo test &` ignores SIGINT, and so would every process that a test starts. But a
/// signal that is handled is reset in a child, so this installs a handler that acts as the default.
fn let_children_be_interrupted() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let always = Arc::new(AtomicBool::new(true));
        signal_hook::flag::register_conditional_default(SIGINT, always).unwrap();
    });
}

pub struct Folder(TempDir);

impl Folder {
    /// Every process that is started after this obeys Ctrl-C, however the tests were started.
    pub fn new() -> Self {
        let_children_be_interrupted();
        Self(TempDir::new().unwrap())
    }

    /// A folder in which these commands have succeeded.
    pub fn after(lines: &[&str]) -> Self {
        let folder = Self::new();
        for line in lines {
            folder.run(line).exits(0);
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// The binary with the words of `line`. Single quotes keep words together.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        for (index, part) in line.split('\'').enumerate() {
            if index % 2 == 0 {
                command.args(part.split_whitespace());
            } else {
                command.arg(part);
            }
        }
        command.current_dir(self.0.path());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        let output = assert_cmd::Command::from_std(self.command(line))
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| str::from_utf8(bytes).unwrap().to_owned();
        Run {
            line: line.to_owned(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
            output,
        }
    }

    /// Checks that a command fails with this exit code and error code, and leaves `file` alone.
    #[track_caller]
    pub fn refuses(&self, file: &str, line: &str, exit: i32, code: &str) -> Run {
        let before = self.read(file);
        let run = self.run(&format!("{line} --json")).fails_with(exit, code);
        assert!(self.read(file) == before, "{line} changed {file}");
        run
    }
}

/// A finished run of the binary, with checks that can be chained.
#[derive(Debug)]
pub struct Run {
    line: String,
    output: Output,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    fn assert(&self) -> Assert {
        self.output
            .clone()
            .assert()
            .append_context("labday", self.line.clone())
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        self.assert().code(code);
        self
    }

    /// Success, with exactly this output and nothing on stderr.
    #[track_caller]
    pub fn prints(self, stdout: &str) {
        self.assert().success().stdout(stdout.to_owned()).stderr("");
    }

    /// These words are on stdout.
    #[track_caller]
    pub fn shows(self, words: &str) -> Self {
        self.assert().stdout(contains(words));
        self
    }

    /// These words are on stderr.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        self.assert().stderr(contains(words));
        self
    }

    #[track_caller]
    pub fn fails_with(self, exit: i32, code: &str) -> Self {
        let json = self.json();
        assert_eq!(json["error"], code, "{self:#?}");
        self.exits(exit).says(json["message"].as_str().unwrap())
    }

    /// The output, which must be one line of JSON.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.stdout.lines().count(), 1, "{self:#?}");
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub fn last_line(&self) -> &str {
        self.stdout.lines().last().unwrap_or_default()
    }
}

/// Says that the running test is skipped. Unlike `eprintln!`, this is not hidden when a test passes.
pub fn skip(needs: &str) {
    let test = thread::current().name().unwrap_or_default().to_owned();
    let line = format!("SKIPPED {test}: it needs {needs}\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
}
