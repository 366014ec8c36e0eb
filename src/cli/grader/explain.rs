//! Putting a miss or javac's errors into words, with the likely cause where it is clear.

use std::collections::HashSet;
use std::time::Duration;

use super::finding::Finding;
use super::java::{Code, CompileError, Field, HEAP_MIB, Jvm, Line, Result, Trouble, TroubleKind};
use super::program::Program;
use super::script::Step;
use super::trace;
use super::trial::{Miss, Trial};
use crate::cli::wording::{count, join};

/// The body of each method that a skeleton leaves to the student, and the exception that it gives.
pub const PLACEHOLDER: &str = r#"throw new UnsupportedOperationException("not written yet");"#;
const UNWRITTEN: &str = "UnsupportedOperationException: not written yet";
const DELETE_IT: &str = "The skeleton's line with `throw` is still there. Delete it.";

/// A miss, with the `looks` before it that it needs.
pub fn miss(
    trial: &Trial,
    miss: &Miss,
    looks: &[usize],
    program: &Program,
    time_limit: Duration,
) -> Finding {
    let (script, step) = (&trial.script, &trial.script.steps[miss.step]);
    let shown = trial.steps_to(miss, looks);
    let shown = Vec::from_iter(shown.map(|at| (&script.steps[at].code, &trial.events[at])));
    let expected = step.expected.as_ref().map(ToString::to_string);
    let expected = expected.as_deref().unwrap_or("a normal return");
    let mut finding = Finding::new(expected, "", miss.flaw.rule);
    finding.setting.clone_from(&script.setting);
    finding.case = shown.iter().map(|&(code, _)| code.clone()).collect();
    finding.can_repeat = script.writer.is_some();
    finding.trace = trace::of(shown, program);
    if script.steps[miss.step + 1..].iter().all(Step::only_looks) {
        finding.picture.clone_from(&script.picture);
    }
    match &trial.answers[miss.step] {
        Ok(value) => finding.got = value.to_string(),
        Err(trouble) => describe(trouble, program, time_limit, &mut finding),
    }
    if let shared @ [Field { owner, .. }, ..] = &shared_fields(&finding.case, program)[..] {
        let fields = shared.iter().map(|field| &field.declaration);
        let fields = join(fields, "` and the static field `");
        let hint = format!("All objects of {owner} share the static field `{fields}`.");
        finding.hint(hint);
    }
    finding
}

fn describe(trouble: &Trouble, program: &Program, time_limit: Duration, finding: &mut Finding) {
    let limit = format!("the time limit of {} s", time_limit.as_secs_f64());
    let memory = format!("{HEAP_MIB} MiB of memory");
    let what = match trouble.kind {
        TroubleKind::Exception | TroubleKind::NotRun => &trouble.message,
        TroubleKind::EndlessRecursion => "StackOverflowError: the recursion does not end",
        TroubleKind::ReadsInput => "a read of System.in (stdin), where nobody types",
        TroubleKind::ClosesOutput => "a close of System.out, after which nothing can be printed",
        TroubleKind::EndlessOutput => "endless printing (over 4 MiB of output in one call)",
        TroubleKind::Timeout => &format!("no answer within {limit}, as from an endless loop"),
        TroubleKind::Oversleeps => &format!("a sleep past {limit}"),
        TroubleKind::OutOfMemory => &format!("OutOfMemoryError: the {memory} are used up"),
        TroubleKind::Exit => "a call of System.exit, which ends the whole program",
    };
    // An exception's message may have any length.
    finding.got = what.chars().take(300).collect();
    if trouble.kind == TroubleKind::ClosesOutput {
        finding.hint("Closing a writer closes the stream below it too. Call flush() instead.");
    }
    if let Some(field) = null_field(&trouble.message) {
        finding.hint(format!(
            "The field {field} is null. The constructor has to set it, and must not declare a \
             variable of that name."
        ));
    }
    for line in &trouble.lines {
        let Some(code) = program.code_at(line) else {
            continue;
        };
        let place = format!("{}:{}", line.file, line.number);
        finding.stack.push(format!("at {place}:  {code}"));
        if program.given_file.as_ref() != Some(&line.file) {
            finding.place.get_or_insert(place);
        }
    }
    if let (UNWRITTEN, [line, ..]) = (&*trouble.message, &trouble.lines[..]) {
        finding.is_unwritten = code_before(line, program).is_none_or(|code| code.ends_with('{'));
        if !finding.is_unwritten {
            finding.hint(DELETE_IT);
        }
    }
}

/// The field in `... because "this.board" is null`.
fn null_field(message: &str) -> Option<&str> {
    let (_, field) = message.strip_suffix("\" is null")?.rsplit_once("\"this.")?;
    Some(field).filter(|field| !field.contains(['.', '[', '(']))
}

/// The nearest line above that holds code.
fn code_before<'a>(line: &Line, program: &'a Program) -> Option<&'a str> {
    let file = || line.file.clone();
    let above = (1..line.number).map(|number| Line {
        file: file(),
        number,
    });
    let mut codes = above.filter_map(|line| program.code_at(&line));
    codes.rfind(|code| !code.is_empty() && !code.starts_with(['/', '*']))
}

/// The static fields that are no constants, if the calls make two objects that have them.
fn shared_fields<'a>(case: &[Code], program: &'a Program) -> Vec<&'a Field> {
    let made = case.iter().flat_map(Code::new_objects);
    let can_change = |field: &Field| !field.is("final") || field.declaration.contains('[');
    let (mut once, mut twice) = (HashSet::new(), HashSet::new());
    let mut fields = Vec::from_iter(made.flat_map(|class| program.fields(class)));
    fields.retain(|field| field.is("static") && can_change(field));
    fields.retain(|&field| !once.insert(field) && twice.insert(field));
    fields
}

/// javac's first errors, of which those that miss the same name count as one.
pub fn compile_errors(program: &Program, jvm: &mut Jvm) -> Result<Finding> {
    const SHOWN: usize = 3;
    let (mut errors, mut missed) = (Vec::from_iter(&program.compiled.errors), HashSet::new());
    errors.retain(|error| error.missing_symbol().is_none_or(|s| missed.insert(s)));
    let mut text = join(errors.iter().take(SHOWN).map(|error| &error.0), "\n");
    if errors.len() > SHOWN {
        text += &format!("\nand {}", count(errors.len() - SHOWN, "more error"));
    }
    let mut hints = Vec::new();
    for error in errors.iter().take(SHOWN) {
        hints.extend(cause(error, program, jvm)?.filter(|hint| !hints.contains(hint)));
    }
    hints.push("Correct the first error first.".to_owned());
    hints.push(format!("This was compiled with JDK {}.", jvm.version));
    Ok(Finding::new("no errors", text, hints.join(" ")))
}

fn cause(error: &CompileError, program: &Program, jvm: &mut Jvm) -> Result<Option<String>> {
    const NO_IO: &str = "IO.println needs JDK 25. Write System.out.println instead.";
    const NO_LIBRARY: &str = "If a library is missing, put its .jar beside the file or in lib/, or \
        name it with --class-path or in CLASSPATH.";
    if let Some(line) = error.unreachable_line() {
        let near = [program.code_at(&line), code_before(&line, program)];
        let is_left = near.iter().flatten().any(|code| code.contains(PLACEHOLDER));
        return Ok(is_left.then(|| DELETE_IT.to_owned()));
    }
    Ok(match error.missing_symbol() {
        Some("IO") => Some(NO_IO.to_owned()),
        Some(name) => jvm.package_of(name)?.map(|package| {
            format!("Add the line `import {package}.{name};` at the top of the file.")
        }),
        None => error.missing_package().map(|_| NO_LIBRARY.to_owned()),
    })
}
