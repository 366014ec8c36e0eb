//! An exercise from one Java file: a teacher's right solution, called the reference.
//!
//! Its answers are recorded once, in a JVM of its own. Students are judged by that recording alone,
//! whether it has just been made or comes from a published file.

// From the reference to a recording.
mod cases;
mod explore;
mod queries;
mod select;

// Running calls on the reference.
mod examples;
mod observed;
mod probe;
mod recorder;
mod stand_in;

// Choosing the calls and their arguments.
mod arguments;
mod numbers;
mod plan;
mod planner;
mod texts;

// What the reference declares.
mod javadoc;
mod outline;
mod signature;
mod skeleton;

// The recording, as an exercise and as a file.
mod file;
mod recording;

use std::collections::BTreeSet;
use std::path::Path;

use rand::SeedableRng;

use super::checker::Settings;
use super::dice::Random;
use super::exercise::Cases;
use super::finding::{Finding, Shown};
use super::java::{self, CompileError, CompileErrorKind, Error, Jvm, Method, Purpose, SourceFile};
use super::program::Program;
use super::runner::{Budget, Runner};
use super::{explain, signatures};
use crate::cli::failure::{Failure, Result};
use crate::cli::input::MIB;
use crate::cli::signal::Signal;
use crate::cli::wording::{join, quoted_path};
use explore::Explorer;
pub use file::ENDING;
use outline::{Outline, refuse};
use recorder::Recorder;
pub use recording::Recording;

/// A recording, and where it may give a false sense of safety.
pub struct Recorded {
    pub recording: Recording,
    /// The lines of the reference with a statement that no case reaches, each with its number.
    pub unreached_lines: Vec<(usize, String)>,
}

/// Reads a reference, and records its answers to cases that are chosen by the seed.
pub fn record(path: &Path, settings: &Settings, signal: &Signal) -> Result<Recorded> {
    let bytes = file::read(path, MIB)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let source = SourceFile::decode(&name, &bytes);
    record_source(&source, settings, signal).map_err(|error| {
        let mut failure = match error {
            Error::Fatal(failure) => failure,
            Error::Lost(why) => Failure::fault("not_judged", format!("the JVM was lost: {why}")),
        };
        if failure.code != "no_jdk" {
            let name = quoted_path(path);
            failure.message = format!("{name} cannot be an exercise: {}", failure.message);
        }
        failure
    })
}

fn record_source(
    source: &SourceFile,
    settings: &Settings,
    signal: &Signal,
) -> java::Result<Recorded> {
    if source.has_bad_bytes {
        return Err(refuse(
            "it is not UTF-8. In your editor, choose the encoding UTF-8 and save it again",
        ));
    }
    let mut jvm = start_jvm(Purpose::ReadReference, settings, signal)?;
    compile(source, "it does not compile", settings, &mut jvm)?;
    let outline = Outline::read(source, &mut jvm)?;
    let examples = examples::read(&outline, &settings.class_path, &mut jvm)?;

    let mut random = Random::seed_from_u64(settings.seed);
    let mut recorder = Recorder::new(source, &outline, &settings.class_path, &mut jvm)?;
    let explorer = Explorer::explore(&outline, &examples, &mut random, &mut recorder)?;
    let (cases, reached) = cases::record(&explorer, &mut random, &mut recorder)?;
    let recording = Recording {
        class: outline.class().to_owned(),
        skeleton: skeleton::write(&outline, &cases),
        methods: cases::methods(&explorer.planner),
        cases,
    };
    let skeleton = SourceFile::new(&source.name, &recording.skeleton);
    let complaint = "its skeleton does not compile, since that has nothing but the heads";
    compile(&skeleton, complaint, settings, &mut jvm)?;
    drop(jvm);

    require_same_answers(source, &recording, settings, signal)?;
    Ok(Recorded {
        unreached_lines: unreached_lines(source, &outline, &reached),
        recording,
    })
}

fn start_jvm<'a>(
    purpose: Purpose,
    settings: &Settings,
    signal: &'a Signal,
) -> java::Result<Jvm<'a>> {
    let options = java::Options {
        time_limit: settings.time_limit,
        purpose,
    };
    Jvm::find(options, signal).map_err(Error::Fatal)
}

/// Compiles one file, or else refuses the reference with a complaint and javac's errors.
fn compile(
    source: &SourceFile,
    complaint: &str,
    settings: &Settings,
    jvm: &mut Jvm,
) -> java::Result<Program> {
    let sources = vec![source.clone()];
    let compiled = jvm.compile(&sources, &settings.class_path)?;
    if !compiled.errors.is_empty() {
        let is_missing =
            |error: &CompileError| matches!(error.kind, CompileErrorKind::MissingName(_));
        let mut advice = "";
        if compiled.errors.iter().any(is_missing) {
            advice = "\nAn exercise is one file, and cannot use a class from another.";
        }
        let errors = Shown::CompileErrors(compiled.errors);
        return Err(refuse(format!("{complaint}\n{errors}{advice}")));
    }
    Ok(Program {
        sources,
        compiled,
        ..Program::default()
    })
}

/// Judges the reference as a student would be. That takes a new JVM, since some things that vary,
/// such as the order of `Set.of`, are chosen once when a JVM starts.
fn require_same_answers(
    source: &SourceFile,
    recording: &Recording,
    settings: &Settings,
    signal: &Signal,
) -> java::Result<()> {
    let exercise = recording.to_exercise();
    let Cases::Recorded(cases) = exercise.cases else {
        unreachable!("a recording has recorded cases");
    };
    let mut jvm = start_jvm(Purpose::Check, settings, signal)?;
    let program = compile(source, "it does not compile", settings, &mut jvm)?;
    jvm.bind(&signatures::names(exercise, &program))?;
    let methods = exercise.methods();
    let mut runner = Runner::new(&program, &methods, Budget::FOR_A_SOLUTION, &mut jvm);
    for run in runner.run_all(cases)? {
        if let Some(step) = run.first_wrong_step()
            && let Some(finding) = explain::first_wrong_answer(&run, &runner)
        {
            return Err(different_answers(run.steps()[step].method, &finding));
        }
    }
    if runner.is_cut_short {
        return Err(refuse("it is too slow to get through its own cases"));
    }
    Ok(())
}

fn different_answers(method: Method, finding: &Finding) -> Error {
    let name = method.in_words();
    let calls = join(finding.calls(), "\n  ");
    let first = finding.expected.to_string();
    let second = finding.got.to_string();
    refuse(format!(
        "{name} gives different answers on two runs, so none can be demanded of a student\n  \
         {calls}\n  // first {first:.200}, then {second:.200}"
    ))
}

fn unreached_lines(
    source: &SourceFile,
    outline: &Outline,
    reached: &BTreeSet<usize>,
) -> Vec<(usize, String)> {
    let mut numbers = BTreeSet::new();
    for (statement, line) in outline.lines.iter().enumerate() {
        if !reached.contains(&statement) {
            numbers.insert(line);
        }
    }
    let mut unreached = Vec::new();
    for (number, code) in (1..).zip(source.text.lines()) {
        if numbers.contains(&number) {
            unreached.push((number, code.trim().to_owned()));
        }
    }
    unreached
}
