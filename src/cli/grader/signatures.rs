//! Whether a solution has the classes and the methods that its skeleton has.

use super::exercise::{Check, Exercise};
use super::finding::{Finding, Grade};
use super::java::{Class, Method, Signature};
use super::program::Program;

const NO_RETURN_TYPE: &str = "A constructor has no return type, not even void.";

/// The first class that a check needs and the solution lacks.
pub fn missing_class(
    exercise: &Exercise,
    check: &Check,
    program: &Program,
) -> Option<&'static str> {
    let main = check.methods.is_empty().then_some(exercise.files[0].class);
    let mut classes = check.methods.iter().map(|method| method.class).chain(main);
    classes.find(|&class| program.class(class).is_none())
}

pub fn no_such_class(name: &str, exercise: &Exercise, program: &Program) -> Finding {
    let others = program.compiled.classes.iter().map(|class| &*class.name);
    let others = others.filter(|&other| !exercise.classes().any(|class| class == other));
    let rule = "The class must have exactly this name, and be outside any other class.";
    let nearest = nearest(name, others, |other| other);
    missing(&format!("class {name}"), nearest, rule)
}

/// Finds a constructor whose class does not implement the interface.
pub fn unimplemented(interface: &str, by: &[Method], program: &Program) -> Option<Finding> {
    let mut classes = by.iter().filter_map(|new| program.class(new.class));
    let Class { name, .. } =
        classes.find(|class| !class.ancestry.iter().any(|a| a == interface))?;
    let wanted = format!("class {name} implements {interface}");
    let rule = format!("A test may keep a {name} in a variable of the type {interface}.");
    Some(Finding::new(wanted, format!("class {name}"), rule))
}

/// Fails for a method that is missing, and warns of one that is private.
pub fn grade(exercise: &Exercise, check: &Check, program: &Program) -> Grade {
    let mut grade = Grade::Pass;
    for &method in check.methods {
        let class = program.class(method.class).expect("no class is missing");
        let (wanted, methods) = (exercise.signature(method), || class.methods.iter());
        let warn = |found, rule| Finding::new(format!("public {}", wanted.0), found, rule).warn();
        let has_type = |found: &&Signature| found.name() == method.name && found.result().is_some();
        if let Some(found) = methods().find(has_type).filter(|_| method.is_constructor()) {
            grade = warn(&found.0, NO_RETURN_TYPE);
        }
        let Some(found) = methods().rfind(|found| mismatch(found, &wanted).is_none()) else {
            return no_such_method(class, &wanted, exercise).fail();
        };
        if found.is("private") {
            let rule = "A test in another class cannot call what is private.";
            grade = warn(&found.0, rule);
        }
    }
    grade
}

/// Why a call that is written for `wanted` would not compile with `found`.
fn mismatch(found: &Signature, wanted: &Signature) -> Option<String> {
    let name = wanted.name();
    Some(match wanted.result() {
        _ if found.name() != name => "Check the spelling of its name.".to_owned(),
        _ if found.parameters() != wanted.parameters() => {
            "The types of its parameters must be the same, in the same order.".to_owned()
        }
        None if found.result().is_some() => NO_RETURN_TYPE.to_owned(),
        // A result that nobody wants may have any type.
        Some(result) if result != "void" && found.result() != Some(result) => {
            format!("The return type of {name} must be {result}.")
        }
        _ if found.is("static") || !wanted.is("static") => return None,
        _ => format!("{name} must be static: add that word after public."),
    })
}

fn no_such_method(class: &Class, wanted: &Signature, exercise: &Exercise) -> Finding {
    let (name, tasks) = (wanted.name(), exercise.methods());
    let mut candidates = Vec::from_iter(&class.methods);
    candidates.retain(|one| one.name() == name || tasks.iter().all(|task| task.name != one.name()));
    // Of two with one name the later one wins, which should be the one with the right parameters.
    candidates.sort_by_key(|found| found.parameters() == wanted.parameters());
    let nearest = nearest(name, candidates.into_iter(), Signature::name);
    let mut rule = format!("{} must have exactly this signature.", class.name);
    if let Some(hint) = nearest.and_then(|found| mismatch(found, wanted)) {
        rule += &format!(" {hint}");
    }
    let wanted = format!("public {}", wanted.0);
    missing(&wanted, nearest.map(|found| &*found.0), &rule)
}

fn missing(wanted: &str, nearest: Option<&str>, rule: &str) -> Finding {
    let got = nearest.map(|nearest| format!("none; the nearest is {nearest}"));
    Finding::new(wanted, got.as_deref().unwrap_or("nothing like it"), rule)
}

/// The candidate whose name is most like `wanted`, if it is like it at all.
fn nearest<'a, T: ?Sized>(
    wanted: &str,
    candidates: impl Iterator<Item = &'a T>,
    name: fn(&T) -> &str,
) -> Option<&'a T> {
    const NEAR: f64 = 0.55;
    let likeness = |candidate| {
        let other = name(candidate).to_lowercase();
        strsim::normalized_damerau_levenshtein(&other, &wanted.to_lowercase())
    };
    let near = candidates.filter(|&candidate| likeness(candidate) >= NEAR);
    near.max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)))
}
