//! Compiling and running Java with the user's JDK. Nothing here knows an exercise.
//!
//! The work is done by a driver, whose source is in `driver/`. `Driver.java` describes the
//! protocol.

mod class;
mod code;
mod jdk;
mod method;
mod process;
mod reply;
mod request;
mod source;
mod types;
mod value;

use std::path::PathBuf;
use std::time::Duration;

use serde::de::{DeserializeOwned, IgnoredAny};

pub use class::{Class, Field, Member};
pub use code::{Call, Code};
pub use method::Method;
pub use process::{Error, HEAP_MIB, Options, Purpose, Result};
pub use reply::*;
pub use request::{Conditions, Names, Statement, Wanted};
pub use source::{SourceFile, SourceLine};
pub use types::{Shape, Type, unboxed};
pub use value::Value;

use crate::cli::failure::Failure;
use crate::cli::signal::Signal;
use process::Process;
use request::Request;

/// A JVM that holds one compiled program. If the program ends the JVM, another takes its place.
pub struct Jvm<'a> {
    /// The JDK's major version, such as 17.
    pub version: u32,
    launcher: PathBuf,
    options: Options,
    signal: &'a Signal,
    process: Option<Process<'a>>,
    /// Whether the process has run an earlier program, which may have kept some of its memory.
    is_used: bool,
    /// The requests that give the program to a new process.
    setup: Vec<Request>,
    /// Whether the process has run the present program.
    has_run: bool,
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
                        version,
                        launcher: launcher.clone(),
                        options,
                        signal,
                        process: Some(process),
                        is_used: false,
                        setup: Vec::new(),
                        has_run: false,
                    });
                }
                Err(Error::Fatal(failure)) => return Err(failure),
                Err(Error::Lost(why)) => {
                    first_refusal.get_or_insert((launcher.clone(), why));
                }
            }
        }
        Err(jdk::no_jdk(first_refusal))
    }

    pub fn time_limit(&self) -> Duration {
        self.options.time_limit
    }

    /// Replaces the program.
    pub fn compile(&mut self, files: &[SourceFile], class_path: &[PathBuf]) -> Result<Compiled> {
        self.setup.clear();
        if self.has_run {
            let is_clean =
                |used: &mut Process| matches!(used.ask(&Request::new("inspect")), Ok(true));
            self.process.take_if(|used| !is_clean(used));
            self.is_used = true;
            self.has_run = false;
        }
        let class_path: Vec<_> = class_path
            .iter()
            .map(|path| path.to_string_lossy())
            .collect();
        let files: Vec<_> = files.iter().map(|file| [&file.name, &file.text]).collect();
        let request = Request::new("compile").with(&class_path).with(&files);
        let compiled = self.ask(&request)?;
        self.setup.push(request);
        Ok(compiled)
    }

    /// Tells the driver what to call for each method of the exercise.
    pub fn bind(&mut self, names: &Names) -> Result<()> {
        let request = Request::new("bind").with(names);
        self.ask::<bool>(&request)?;
        self.setup.push(request);
        Ok(())
    }

    /// The package to import a class of the JDK from, if it is one that beginners use.
    pub fn package_of(&mut self, class: &str) -> Result<Option<String>> {
        let package: String = self.ask(&Request::new("locate").with(&class))?;
        Ok(Some(package).filter(|package| !package.is_empty()))
    }

    /// What javac knows of a teacher's file, which has just been compiled.
    pub fn read_reference<T: DeserializeOwned>(&mut self, file: &SourceFile) -> Result<T> {
        self.ask(&Request::new("read").with(&[&file.name, &file.text]))
    }

    /// Runs the statements of some cases, up to the first one that has to be stopped.
    pub fn run(&mut self, cases: &[Vec<Statement>], conditions: &Conditions) -> Result<Replies> {
        let mut process = self.take_process()?;
        let request = process.known.request(cases, conditions);
        let replies: Replies = process.ask(&request)?;
        self.process = Some(process);
        self.has_run = true;
        let last = replies.cases.last().and_then(|case| case.last());
        if let Some(Err(crash)) = last.map(|reply| &reply.answer)
            && crash.ends_the_jvm()
        {
            self.process = None;
            if self.is_used && crash.cause == Cause::OutOfMemory {
                return Err(Error::Lost(
                    "earlier solutions have used up the memory of the JVM".to_owned(),
                ));
            }
        }
        Ok(replies)
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        let mut process = self.take_process()?;
        let reply = process.ask(request)?;
        self.process = Some(process);
        Ok(reply)
    }

    /// The caller gives the process back only if it has answered, so a broken one is never used again.
    fn take_process(&mut self) -> Result<Process<'a>> {
        if let Some(process) = self.process.take() {
            return Ok(process);
        }
        let (mut process, _) = Process::start(&self.launcher, self.options, self.signal)?;
        self.is_used = false;
        for request in &self.setup {
            process.ask::<IgnoredAny>(request)?;
        }
        Ok(process)
    }
}
