//! One running driver, and its pipes.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, mem, thread};

use serde::de::DeserializeOwned;
use tempfile::TempDir;

use super::request::{KnownStatements, Request};
use crate::cli::failure::Failure;
use crate::cli::input::MIB;
use crate::cli::signal::Signal;
use crate::cli::wording::lines;

pub const HEAP_MIB: usize = 256;

/// The class with `main` comes first.
const DRIVER: &[&str] = &[
    include_str!("driver/Driver.java"),
    include_str!("driver/Classes.java"),
    include_str!("driver/Interpreter.java"),
    include_str!("driver/Json.java"),
    include_str!("driver/Placeholders.java"),
    include_str!("driver/Program.java"),
    include_str!("driver/Reply.java"),
    include_str!("driver/Stopwatch.java"),
    include_str!("driver/Streams.java"),
    include_str!("driver/Values.java"),
];

const TRACER: &[&str] = &[
    include_str!("driver/Tracer.java"),
    include_str!("driver/Changes.java"),
];

const REFERENCE_READER: &[&str] = &[
    include_str!("driver/Reference.java"),
    include_str!("driver/Probes.java"),
    include_str!("driver/Survey.java"),
];

/// The system chooses the port, and the agent prints it.
const DEBUGGING_AGENT: &str =
    "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0";

const OPTIONS: &[&str] = &[
    // With less room at the start, javac is held up by several collections.
    "-Xms128m",
    "-Xmn64m",
    "-XX:MetaspaceSize=64m",
    // Otherwise these reserve over 1 GiB of address space, which `ulimit -v` may not allow.
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:ReservedCodeCacheSize=48m",
    // Most code runs only briefly, so the simplest collector and compiler are the fastest.
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    // Whatever the JVM writes must be in the scratch folder, where it starts.
    "-XX:-UsePerfData",
    "-Djava.io.tmpdir=.",
    "-Djava.awt.headless=true",
    "-Dfile.encoding=UTF-8",
    "-Dline.separator=\n",
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
];

/// These would add to the options above, or contradict them.
const JAVA_VARIABLES: [&str; 4] = [
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
];

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why Java gave no answer, through no fault of the program.
pub enum Error {
    /// The JVM was killed, or labday or its driver failed, for this reason. A second try may work.
    Lost(String),
    /// The whole command has to end.
    Fatal(Failure),
}

#[derive(Clone, Copy)]
pub struct Options {
    /// How long one call may take.
    pub time_limit: Duration,
    pub purpose: Purpose,
}

/// The driver is compiled each time that it starts, so it has only the parts that are needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Check,
    Trace,
    ReadReference,
}

/// A line from the process.
enum Output {
    Reply(String),
    /// One of the first lines that are no reply. If the JVM cannot start, they tell why.
    Complaint(String),
}

/// Dropping it ends the process and all that it started, and removes its folder.
pub struct Process<'a> {
    pub known: KnownStatements,
    child: Child,
    lines: Receiver<Output>,
    complaint: String,
    signal: &'a Signal,
    _scratch: TempDir,
}

impl<'a> Process<'a> {
    /// Starts the driver, and returns it with the major version of its JDK.
    pub fn start(java: &Path, options: Options, signal: &'a Signal) -> Result<(Self, u32)> {
        let scratch = write_driver(options).map_err(|error| {
            let message = format!("cannot write to the folder for temporary files: {error}");
            Error::Fatal(Failure::fault("write_failed", message))
        })?;
        let tag = format!("{:016x}", RandomState::new().hash_one(()));
        let (child, output) =
            spawn(java, scratch.path(), options).map_err(|error| Error::Lost(error.to_string()))?;
        let (sender, lines) = mpsc::channel();
        let reader_tag = tag.clone();
        thread::spawn(move || forward(output, &reader_tag, &sender));
        let mut process = Self {
            known: KnownStatements::default(),
            child,
            lines,
            complaint: String::new(),
            signal,
            _scratch: scratch,
        };
        let version = process.ask(&Request::new(&tag))?;
        let greeting = mem::take(&mut process.complaint);
        if options.purpose == Purpose::Trace {
            let (_, rest) = greeting.split_once("address: ").unwrap_or_default();
            let port = rest.split(' ').next().unwrap_or_default();
            process.ask::<bool>(&Request::new("attach").with(&port))?;
        }
        Ok((process, version))
    }

    /// Sends a request, and waits for its reply.
    pub fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        if let Some(pipe) = &mut self.child.stdin {
            // If the JVM has ended, the missing reply shows it.
            let _ = pipe
                .write_all(&request.0)
                .and_then(|()| pipe.write_all(b"\n"));
        }
        // If the driver has failed, the reply is a sentence and no JSON.
        let reply = self.next_line()?;
        serde_json::from_str(&reply).map_err(|_| Error::Lost(format!("{reply:.200}")))
    }

    fn next_line(&mut self) -> Result<String> {
        let mut has_ended = false;
        while self.signal.caught().is_none() {
            match self.lines.recv_timeout(Duration::from_millis(50)) {
                Ok(Output::Reply(reply)) => return Ok(reply),
                Ok(Output::Complaint(complaint)) => self.complaint += &complaint,
                // A process that the program started may keep the pipe open.
                Err(RecvTimeoutError::Timeout) if !has_ended => {
                    has_ended = !matches!(self.child.try_wait(), Ok(None));
                }
                Err(_) => return Err(Error::Lost(self.last_words())),
            }
        }
        let failure = Failure::fault("interrupted", "the check was interrupted");
        Err(Error::Fatal(failure))
    }

    /// What the JVM has said, or else how it has ended.
    fn last_words(&mut self) -> String {
        match self.child.wait() {
            Ok(status) if self.complaint.is_empty() => format!("the JVM ended with {status}"),
            _ => self.complaint.trim().to_owned(),
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        // These fail only if the processes have ended already.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Writes the driver as one file, since JDKs before 22 can launch no more than that.
fn write_driver(options: Options) -> io::Result<TempDir> {
    let is_import = |line: &&str| line.starts_with("import ");
    let extra = match options.purpose {
        Purpose::Check => &[],
        Purpose::Trace => TRACER,
        Purpose::ReadReference => REFERENCE_READER,
    };
    let all = DRIVER.iter().chain(extra).flat_map(|file| file.lines());
    let imports: BTreeSet<_> = all.clone().filter(is_import).collect();
    let text = lines(imports) + &lines(all.filter(|line| !is_import(line)));
    let scratch = TempDir::with_prefix("labday-")?;
    fs::write(scratch.path().join("Driver.java"), text)?;
    Ok(scratch)
}

fn spawn(java: &Path, scratch: &Path, options: Options) -> io::Result<(Child, PipeReader)> {
    let (output, writer) = io::pipe()?;
    let millis = options.time_limit.as_millis().clamp(1, i64::MAX as u128);
    let mut command = Command::new(java);
    command
        .arg(format!("-Xmx{HEAP_MIB}m"))
        .args(OPTIONS)
        .args((options.purpose == Purpose::Trace).then_some(DEBUGGING_AGENT))
        .args(["Driver.java", &millis.to_string()])
        .current_dir(scratch)
        // In a locale without UTF-8, Java cannot open a jar with an accent in its path.
        .env("LC_ALL", "C.UTF-8")
        // Otherwise glibc reserves 64 MiB of address space for each thread.
        .env("MALLOC_ARENA_MAX", "2")
        .stdin(Stdio::piped())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    for variable in JAVA_VARIABLES {
        command.env_remove(variable);
    }
    // In a group of its own, it can be ended together with whatever it starts.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    Ok((command.spawn()?, output))
}

/// Passes on the lines that start with the tag, until the pipe closes.
fn forward(output: PipeReader, tag: &str, sender: &Sender<Output>) -> Option<()> {
    const MAX_LINE: u64 = 64 * MIB as u64;
    let mut output = BufReader::with_capacity(1 << 16, output);
    let mut complaints = 0;
    loop {
        let mut bytes = Vec::new();
        let mut limited = output.by_ref().take(MAX_LINE);
        if limited.read_until(b'\n', &mut bytes).ok()? == 0 {
            return None;
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_end_matches('\n');
        if let Some(reply) = line.strip_prefix(tag) {
            sender.send(Output::Reply(reply.to_owned())).ok()?;
        } else if complaints < 2 && !line.is_empty() {
            complaints += 1;
            sender
                .send(Output::Complaint(format!("{line:.200} ")))
                .ok()?;
        }
    }
}
