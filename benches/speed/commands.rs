//! The binary, from its start to its exit.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::{median, time};

pub const LABDAY: &str = env!("CARGO_BIN_EXE_labday");

/// A folder for the files of one benchmark. It is on the disk that holds the build, since the
/// system's temporary folder may be in memory, where a sync is free.
pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Self {
        let bench = Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        bench.write("input", "");
        bench
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let mut file = File::create(self.0.path().join(name)).unwrap();
        file.write_all(content.as_ref()).unwrap();
        file.sync_all().unwrap();
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split(' '))
            .current_dir(self.0.path());
        command
    }

    /// Times a program whose stdin is the file `input`.
    pub fn run(&self, program: &str, arguments: &str) -> Duration {
        let mut command = self.command(program, arguments);
        command
            .stdin(File::open(self.0.path().join("input")).unwrap())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let (status, taken) = time(|| command.status().unwrap());
        assert!(status.success(), "{program} {arguments}");
        taken
    }

    /// Times `bc -l`, if it is installed.
    pub fn bc(&self, runs: usize) -> Option<Duration> {
        let is_installed = Command::new("bc").arg("--version").output().is_ok();
        is_installed.then(|| median("bc -l", runs, || self.run("bc", "-l")))
    }
}

pub fn start() {
    let bench = Bench::new();
    bench.write("input", "1+2\n");
    bench.bc(501);
    for arguments in [
        "expr 1+2",
        "tictactoe check oox/.x./x..",
        "cinema best 4 --layout 9,8,5",
    ] {
        median(&format!("labday {arguments}"), 501, || {
            bench.run(LABDAY, arguments)
        });
    }
}
