//! Compiling and running Java with the user's JDK. Nothing here knows an exercise.
//!
//! The work is done by a driver, whose source is in `driver/`. `Driver.java` describes the
//! protocol.

mod class;
mod code;
mod jdk;
mod process;
mod reply;
mod source;
mod value;

use std::fmt::Write;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

pub use class::{Class, Field, Signature};
pub use code::{Call, Code, Method};
pub use process::{Error, HEAP_MIB, Options, Result};
pub use reply::*;
pub use source::Source;
pub use value::Value;

use crate::cli::failure::Failure;
use crate::cli::signal::Signal;
use crate::cli::wording::join;
use code::{Orders, escape};
use process::Process;

/// A JVM that holds one compiled program. If the program ends the JVM, another takes its place.
pub struct Jvm<'a> {
    /// The JDK's major version, such as 17.
    pub version: u32,
    launcher: PathBuf,
    options: Options,
    signal: &'a Signal,
    process: Option<Process<'a>>,
    /// The request that gives the program to a new process.
    compile_request: Option<String>,
}

pub struct Statement<'a> {
    pub code: &'a Code,
    pub question: Question,
    /// Whether the later statements make no sense if this one throws.
    pub is_needed: bool,
    pub is_traced: bool,
}

/// What to answer for a statement.
pub enum Question {
    Nothing,
    Value,
    /// What it prints, which should have this length.
    Output(usize),
}

/// How statements are run.
pub struct Conditions {
    /// What `System.lineSeparator()` returns.
    pub line_separator: &'static str,
    /// Whatever these methods print is left out of every [`Question::Output`].
    pub muted: Vec<&'static str>,
    /// Whether the static fields are reset before each group of statements.
    pub is_fresh: bool,
    /// No statement starts after this.
    pub deadline: SystemTime,
    /// The name of a file whose lines are never traced, or nothing.
    pub hidden_file: String,
}

impl<'a> Jvm<'a> {
    /// Starts the first `java` that can run the driver. A JRE or an old JDK cannot, because it has
    /// to compile the driver first.
    pub fn find(options: Options, signal: &'a Signal) -> Result<Self, Failure> {
        let mut first_refusal = None;
        // Each gets a second try, since it may have been killed as it started.
        for launcher in jdk::launchers().iter().flat_map(|java| [java; 2]) {
            match Process::start(launcher, options, signal) {
                Ok((process, version)) => {
                    return Ok(Self {
                        launcher: launcher.clone(),
                        options,
                        signal,
                        version,
                        process: Some(process),
                        compile_request: None,
                    });
                }
                Err(Error::Fatal(failure)) => return Err(failure),
                Err(Error::Lost(why)) => _ = first_refusal.get_or_insert((launcher.clone(), why)),
            }
        }
        Err(jdk::no_jdk(first_refusal))
    }

    pub fn time_limit(&self) -> Duration {
        self.options.time_limit
    }

    /// Replaces the program.
    pub fn compile(&mut self, sources: &[Source], class_path: &[PathBuf]) -> Result<Compiled> {
        if self.compile_request.take().is_some() {
            let is_spoilt = |used: &mut Process| !matches!(used.ask("inspect"), Ok(Ok(true)));
            self.process.take_if(is_spoilt);
        }
        let class_path = join(class_path.iter().map(|entry| entry.display()), "\n");
        let files = sources.iter().flat_map(|file| [&file.name, &file.text]);
        let fields = [&class_path].into_iter().chain(files);
        let request = format!("compile\t{}", join(fields.map(|text| escape(text)), "\t"));
        let mut process = self.take_process()?;
        let Ok(compiled) = process.ask(&request)? else {
            let why = "javac gave up: it ran out of time or memory";
            return Ok(Compiled::failure(why.to_owned()));
        };
        (self.process, self.compile_request) = (Some(process), Some(request));
        Ok(compiled)
    }

    /// The package to import a class of the JDK from, if it is one that beginners use.
    pub fn package_of(&mut self, class: &str) -> Result<Option<String>> {
        let mut process = self.take_process()?;
        let package = process.ask(&format!("locate\t{class}"))?;
        self.process = Some(process);
        Ok(package.ok().filter(|package: &String| !package.is_empty()))
    }

    /// Runs groups of statements, and returns the answers of each, up to the first that runs away.
    /// A group has fewer answers than statements if the time is up, or if a needed one throws.
    pub fn run(
        &mut self,
        groups: &[Vec<Statement>],
        conditions: &Conditions,
    ) -> Result<Vec<Vec<Outcome>>> {
        // It is not worth starting a JVM only to run nothing.
        if SystemTime::now() >= conditions.deadline || groups.iter().all(Vec::is_empty) {
            return Ok(vec![Vec::new(); groups.len()]);
        }
        let mut process = self.take_process()?;
        let requests = groups.iter().map(|group| run_request(group, conditions));
        process.send(&join(requests, "\n"));
        let mut replies = Vec::new();
        while replies.len() < groups.len() {
            replies.push(process.receive()?);
            match replies.last().and_then(|outcomes| outcomes.last()) {
                Some((Err(trouble), _)) if trouble.ends_the_jvm() => return Ok(replies),
                Some((Err(trouble), _)) if trouble.is_runaway() => break,
                _ => {}
            }
        }
        self.process = Some(process);
        Ok(replies)
    }

    /// The caller gives the process back only if all goes well, so a broken one is never reused.
    fn take_process(&mut self) -> Result<Process<'a>> {
        if let Some(process) = self.process.take() {
            return Ok(process);
        }
        let (mut process, _) = Process::start(&self.launcher, self.options, self.signal)?;
        if let Some(request) = &self.compile_request {
            let lost = |_| Error::Lost("javac gave up".to_owned());
            process.ask::<Compiled>(request)?.map_err(lost)?;
        }
        Ok(process)
    }
}

fn run_request(statements: &[Statement], conditions: &Conditions) -> String {
    let deadline = conditions.deadline.duration_since(SystemTime::UNIX_EPOCH);
    let mut request = format!(
        "run\t{}\t{}\t{}\t{}\t{}",
        escape(conditions.line_separator),
        conditions.muted.join(","),
        conditions.is_fresh,
        deadline.unwrap_or_default().as_millis(),
        conditions.hidden_file,
    );
    for statement in statements {
        let question = match statement.question {
            Question::Nothing => "nothing",
            Question::Value => "value",
            Question::Output(length) => &length.to_string(),
        };
        let traced = if statement.is_traced { "~" } else { "" };
        let needed = if statement.is_needed { "!" } else { "" };
        let code = Orders(statement.code);
        write!(request, "\t{question} {traced}{needed}{code}").expect("a String takes any text");
    }
    request
}
