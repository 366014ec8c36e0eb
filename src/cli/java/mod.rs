//! Compiling and running Java with the user's JDK. Nothing here knows an exercise.
//!
//! The work is done by a driver, whose source is in `driver/`. `Driver.java` describes the
//! protocol.

mod class;
mod process;
mod reply;
mod source;

use std::env;
use std::path::{self, PathBuf};
use std::time::Duration;

pub use class::{Class, Field, Signature};
pub use reply::{CompileError, Reply, Trouble, TroubleKind};
pub use source::Source;

use super::failure::{Failure, Result};
use super::signal::Signal;
use super::wording::join;
use process::Process;

/// What to answer for a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Nothing,
    Value,
    Output,
}

/// A JVM that holds one compiled program. If the program ends the JVM, another takes its place.
pub struct Jvm<'a> {
    launcher: PathBuf,
    time_limit: Duration,
    signal: &'a Signal,
    version: String,
    process: Option<Process<'a>>,
    /// The requests that bring a new process to where the last one was.
    compile_request: String,
    load_request: String,
}

impl<'a> Jvm<'a> {
    /// Starts the first `java`, in `JAVA_HOME` and then on `PATH`, that can run the driver. A JRE
    /// or an old JDK cannot, because it has to compile the driver first.
    pub fn find(time_limit: Duration, signal: &'a Signal) -> Result<Self> {
        let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = home.map(|home| PathBuf::from(home).join("bin"));
        let launchers = folders
            .into_iter()
            .chain(env::split_paths(&path))
            .filter_map(|folder| path::absolute(folder.join("java")).ok())
            .map(|java| java.with_extension(env::consts::EXE_EXTENSION))
            .filter(|java| java.is_file());
        let mut first_refusal = None;
        for launcher in launchers {
            match Process::start(&launcher, time_limit, signal) {
                Ok((process, version)) => {
                    return Ok(Self {
                        launcher,
                        time_limit,
                        signal,
                        version,
                        process: Some(process),
                        compile_request: String::new(),
                        load_request: String::new(),
                    });
                }
                Err(failure) if failure.code != process::NO_JDK => return Err(failure),
                Err(failure) => first_refusal = first_refusal.or(Some(failure.message)),
            }
        }
        let reason = first_refusal.unwrap_or("there is no `java` in JAVA_HOME or on PATH".into());
        Err(Failure::fault(
            process::NO_JDK,
            format_args!(
                "checking needs a JDK, version 17 or later, and a JRE is not enough: {reason}\n\
                 Install one from https://adoptium.net or with your package manager, for example \
                 `sudo apt install default-jdk`. If you have one, set JAVA_HOME to its folder."
            ),
        ))
    }

    /// The JDK's major version, such as `17`.
    pub fn version(&self) -> &str {
        &self.version
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// Replaces the program, and returns its top-level classes or javac's errors.
    pub fn compile(
        &mut self,
        sources: &[Source],
        class_path: &[PathBuf],
    ) -> Result<Result<Vec<Class>, Vec<CompileError>>> {
        let has_run = !self.load_request.is_empty();
        if has_run
            && let Some(process) = &mut self.process
            && process.ask("inspect")?.as_deref() != Some("clean")
        {
            self.process = None;
        }
        self.compile_request.clear();
        self.load_request.clear();

        let class_path = join(class_path.iter().map(|entry| entry.display()), "\n");
        let files = sources.iter().flat_map(|file| [&file.name, &file.text]);
        let fields = [&class_path].into_iter().chain(files);
        let request = format!("compile\t{}", join(fields.map(|text| escape(text)), "\t"));
        let reply = Reply::parse(self.process()?.ask(&request)?);
        self.compile_request = request;
        if reply.trouble.is_some() {
            self.process = None;
        }
        Ok(reply.into_classes())
    }

    /// Loads the classes afresh, which resets their static fields and forgets all variables.
    /// Whatever the `muted` methods print is left out of every [`Question::Output`].
    pub fn load(&mut self, line_separator: &str, muted: &[&str]) -> Result<()> {
        self.load_request = format!("load\t{}\t{}", escape(line_separator), muted.join("\t"));
        if let Some(process) = &mut self.process
            && process.ask(&self.load_request)?.as_deref() != Some("")
        {
            self.process = None;
        }
        Ok(())
    }

    /// Runs groups of statements, with one reply per group, up to the first that has trouble.
    pub fn run<'s>(
        &mut self,
        groups: impl Iterator<Item = impl Iterator<Item = (&'s str, Question)>>,
    ) -> Result<Vec<Reply>> {
        let (mut batch, mut count) = (String::new(), 0);
        for group in groups {
            batch += "run";
            for (statement, question) in group {
                batch += match question {
                    Question::Nothing => "\t ",
                    Question::Value => "\t=",
                    Question::Output => "\t>",
                };
                batch += statement;
            }
            batch += "\n";
            count += 1;
        }
        let process = self.process()?;
        process.send(batch.trim_end());
        let mut replies: Vec<Reply> = Vec::new();
        while replies.len() < count && replies.last().is_none_or(|last| last.trouble.is_none()) {
            replies.push(Reply::parse(process.receive()?));
        }
        let trouble = replies.last().and_then(|last| last.trouble.as_ref());
        if trouble.is_some_and(|trouble| trouble.kind.ends_the_jvm()) {
            self.process = None;
        }
        Ok(replies)
    }

    fn process(&mut self) -> Result<&mut Process<'a>> {
        let process = match self.process.take() {
            Some(process) => process,
            None => {
                let (mut process, _) =
                    Process::start(&self.launcher, self.time_limit, self.signal)?;
                for request in [&self.compile_request, &self.load_request] {
                    if !request.is_empty() {
                        process.ask(request)?;
                    }
                }
                process
            }
        };
        Ok(self.process.insert(process))
    }
}

/// Makes text fit in a field of a request.
fn escape(text: &str) -> String {
    text.replace('\\', r"\\")
        .replace('\t', r"\t")
        .replace('\n', r"\n")
        .replace('\r', r"\r")
}
