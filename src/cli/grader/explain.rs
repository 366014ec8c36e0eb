//! Putting a wrong answer or javac's errors into words, with the likely cause where it is clear.

use std::time::Duration;

use super::case::{Expected, Rule, Step};
use super::finding::{Finding, Shown};
use super::java::{
    Cause, Code, CompileError, CompileErrorKind, Crash, Field, HEAP_MIB, Jvm, Method, Result,
    SourceLine,
};
use super::program::Program;
use super::run::Run;
use super::runner::Runner;
use super::trace;
use crate::cli::wording::join;

/// The body of each method that a skeleton leaves to the student.
pub const PLACEHOLDER: &str = r#"throw new UnsupportedOperationException("not written yet");"#;
const DELETE_IT: &str = "The skeleton's line with `throw` is still there. Delete it.";

/// The finding for a run in which the last of the `shown` steps has gone wrong.
pub fn wrong_answer(run: &Run, shown: &[usize], rule: Rule, runner: &Runner) -> Finding {
    let program = runner.program;
    let steps = run.steps();
    let last = *shown.last().expect("the wrong step is shown");
    let traced = shown
        .iter()
        .filter_map(|&at| Some((&steps[at].code, run.reply(at)?)));
    let mut finding = Finding {
        setting: run.case.setting.clone(),
        case: shown.iter().map(|&at| steps[at].code.clone()).collect(),
        is_random: run.case.is_random,
        expected: expected(run, last),
        rule: rule.to_owned(),
        trace: trace::of(traced, program),
        ..Finding::default()
    };
    if steps[last + 1..].iter().all(Step::only_looks) {
        finding.picture.clone_from(&run.case.picture);
    }
    let must_throw = matches!(steps[last].expected, Expected::Throws(_));
    let method = steps[last].method;
    if let Some(crash) = run.crash(last) {
        describe(crash, program, runner.time_limit(), &mut finding);
    } else if must_throw && (method.is_void() || method.is_constructor()) {
        finding.got = Shown::Words("a normal return".to_owned());
    } else if let Some(value) = run.value(last) {
        finding.got = Shown::Value(value.clone());
    }
    finding.hints.extend(shared_fields(&finding.case, program));
    finding
        .hints
        .extend(unwritten_in_one_class(&finding.case, method, program));
    finding
}

/// The finding for the first wrong step of a short case, if there is one.
pub fn first_wrong_answer(run: &Run, runner: &Runner) -> Option<Finding> {
    let wrong = run.first_wrong_step()?;
    let shown: Vec<usize> = (0..=wrong).collect();
    Some(wrong_answer(run, &shown, run.steps()[wrong].rule, runner))
}

pub fn unwritten(method: Method, line: &SourceLine, program: &Program) -> Finding {
    let rule = "Replace the line with `throw` by your own code. The comment above it has the task.";
    let mut finding = Finding::new(method, "not written yet", rule);
    finding.is_unwritten = true;
    finding.place = Some(line.clone());
    let code = program.code_at(line).unwrap_or_default();
    finding.stack.push((line.clone(), code.to_owned()));
    finding
}

fn expected(run: &Run, step: usize) -> Shown {
    let words = match &run.steps()[step].expected {
        Expected::Nothing => "a normal return".to_owned(),
        Expected::Object => "an object".to_owned(),
        Expected::Throws(class) => class.clone(),
        Expected::SignOf(number) => match number.as_int() {
            Some(..=-1) => "a negative number".to_owned(),
            Some(1..) => "a positive number".to_owned(),
            _ => "0".to_owned(),
        },
        Expected::Exactly(_) | Expected::Like(_) | Expected::Quoting(_) => {
            let value = run.expected_value(step).expect("these have a value");
            return Shown::Value(value.into_owned());
        }
    };
    Shown::Words(words)
}

fn describe(crash: &Crash, program: &Program, time_limit: Duration, finding: &mut Finding) {
    let limit = format!("the time limit of {} s", time_limit.as_secs_f64());
    let memory = format!("{HEAP_MIB} MiB of memory");
    let what = match &crash.cause {
        Cause::Exception(exception) => &exception.to_string(),
        Cause::EndlessRecursion => "StackOverflowError: the recursion does not end",
        Cause::ReadsInput => "a read of System.in (stdin), where nobody types",
        Cause::ClosesOutput => "a close of System.out, after which nothing can be printed",
        Cause::EndlessOutput => "endless printing (over 4 MiB of output in one call)",
        Cause::Timeout => &format!("no answer within {limit}, as from an endless loop"),
        Cause::Oversleeps => &format!("a sleep past {limit}"),
        Cause::OutOfMemory => &format!("OutOfMemoryError: the {memory} are used up"),
        Cause::Exit => "a call of System.exit, which ends the whole program",
    };
    finding.got = Shown::Words(what.to_owned());
    if crash.cause == Cause::ClosesOutput {
        finding.hint("Closing a writer closes the stream below it too. Call flush() instead.");
    }
    if let Some(field) = crash.null_field() {
        finding.hint(format!(
            "The field {field} is null. The constructor has to set it, and must not declare a \
             variable of that name."
        ));
    }
    for line in &crash.stack {
        let Some(code) = program.code_at(line) else {
            continue;
        };
        finding.stack.push((line.clone(), code.to_owned()));
        if program.given_file.as_ref() != Some(&line.file) {
            finding.place.get_or_insert(line.clone());
        }
    }
    if finding
        .stack
        .first()
        .is_some_and(|(_, code)| code.contains(PLACEHOLDER))
    {
        finding.hint(DELETE_IT);
    }
}

/// A hint on the static fields that are no constants, if the calls make two objects that have them.
fn shared_fields(case: &[Code], program: &Program) -> Option<String> {
    let mut seen: Vec<&Field> = Vec::new();
    let mut shared: Vec<&Field> = Vec::new();
    for class in case.iter().flat_map(Code::new_objects) {
        for field in program.fields(class) {
            let can_change = !field.is("final") || field.type_name.ends_with("[]");
            if field.is("static") && can_change && seen.contains(&field) && !shared.contains(&field)
            {
                shared.push(field);
            }
            seen.push(field);
        }
    }
    let owner = &shared.first()?.owner;
    let fields = join(&shared, "` and the static field `");
    Some(format!(
        "All objects of {owner} share the static field `{fields}`."
    ))
}

/// A hint on a method that several classes have, if one that the calls use has not written it.
fn unwritten_in_one_class(case: &[Code], method: Method, program: &Program) -> Option<String> {
    case.iter().flat_map(Code::new_objects).find_map(|class| {
        let line = program
            .member_named(Method { class, ..method })?
            .placeholder
            .as_ref()?;
        Some(format!(
            "In {class}, {} is not written yet, at {line}.",
            method.name
        ))
    })
}

/// javac's errors, of which those that miss the same name count as one.
pub fn compile_errors(program: &Program, jvm: &mut Jvm) -> Result<Finding> {
    let mut errors: Vec<CompileError> = Vec::new();
    for error in &program.compiled.errors {
        let misses_a_name = matches!(error.kind, CompileErrorKind::MissingName(_));
        if !misses_a_name || errors.iter().all(|earlier| earlier.kind != error.kind) {
            errors.push(error.clone());
        }
    }
    let mut sentences = Vec::new();
    for source in program.sources.iter().filter(|source| source.has_bad_bytes) {
        sentences.push(format!(
            "{} is not UTF-8. In your editor, choose the encoding UTF-8 and save it again.",
            source.name
        ));
    }
    for error in errors.iter().take(Shown::MAX_ERRORS) {
        sentences.extend(cause(error, program, jvm)?.filter(|cause| !sentences.contains(cause)));
    }
    sentences.push("Correct the first error first.".to_owned());
    sentences.push(format!("This was compiled with JDK {}.", jvm.version));
    Ok(Finding {
        got: Shown::CompileErrors(errors),
        ..Finding::new("no errors", "", sentences.join(" "))
    })
}

fn cause(error: &CompileError, program: &Program, jvm: &mut Jvm) -> Result<Option<String>> {
    const NO_IO: &str = "IO.println needs JDK 25. Write System.out.println instead.";
    const NO_LIBRARY: &str = "If a library is missing, put its .jar beside the file or in lib/, or \
        name it with --class-path or in CLASSPATH.";
    Ok(match &error.kind {
        CompileErrorKind::Unreachable => {
            let is_left = error
                .line
                .as_ref()
                .is_some_and(|line| is_at_placeholder(line, program));
            is_left.then(|| DELETE_IT.to_owned())
        }
        CompileErrorKind::MissingName(name) if name == "IO" => Some(NO_IO.to_owned()),
        CompileErrorKind::MissingName(name) => jvm.package_of(name)?.map(|package| {
            format!("Add the line `import {package}.{name};` at the top of the file.")
        }),
        CompileErrorKind::MissingPackage(_) => Some(NO_LIBRARY.to_owned()),
        CompileErrorKind::Other => None,
    })
}

/// Whether the skeleton's line is this one, or the nearest one above that holds code.
fn is_at_placeholder(line: &SourceLine, program: &Program) -> bool {
    let upwards = (1..=line.number).rev().filter_map(|number| {
        let file = line.file.clone();
        program.code_at(&SourceLine { file, number })
    });
    let with_code = upwards.filter(|code| !code.is_empty() && !code.starts_with(['/', '*']));
    with_code.take(2).any(|code| code.contains(PLACEHOLDER))
}
