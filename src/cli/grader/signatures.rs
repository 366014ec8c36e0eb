//! Whether a solution has the classes and the methods that its skeleton has.

use super::exercise::{Check, Exercise};
use super::finding::{Finding, Grade};
use super::java::{Class, Method, Signature};
use super::program::Program;

const NO_RETURN_TYPE: &str = "A constructor has no return type, not even void.";

/// The first class that a check needs and the solution lacks.
pub fn missing_class(exercise: &Exercise, check: &Check, program: Program) -> Option<&'static str> {
    let main = check.methods.is_empty().then_some(exercise.files[0].class);
    let mut classes = check.methods.iter().map(|method| method.class).chain(main);
    classes.find(|&class| program.class(class).is_none())
}

pub fn no_such_class(name: &str, exercise: &Exercise, program: Program) -> Grade {
    let others = program.classes.iter().map(|class| class.name.as_str());
    let others = others.filter(|&other| !exercise.classes().any(|class| class == other));
    let rule = "The class must have exactly this name, and be outside any other class.";
    missing(
        &format!("class {name}"),
        nearest(name, others, |other| other),
        rule,
    )
    .fail()
}

/// Fails unless the class of each constructor implements the interface.
pub fn require_interface(constructors: &[Method], interface: &str, program: Program) -> Grade {
    let mut classes = constructors
        .iter()
        .filter_map(|new| program.class(new.class));
    let Some(Class { name, .. }) = classes.find(|class| !class.is_a(interface)) else {
        return Grade::Pass;
    };
    let wanted = format!("class {name} implements {interface}");
    let rule = format!("A test may keep a {name} in a variable of the type {interface}.");
    Finding::new(wanted, format!("class {name}"), rule).fail()
}

/// Fails for a method that is missing, and warns of one that is private.
pub fn grade(exercise: &Exercise, check: &Check, program: Program) -> Grade {
    let mut grade = Grade::Pass;
    for &method in check.methods {
        let (Some(class), wanted) = (program.class(method.class), exercise.signature(method))
        else {
            continue;
        };
        let is_false_constructor =
            |found: &Signature| found.name() == method.name && found.result().is_some();
        if method.is_constructor()
            && let Some(found) = class.methods().find(is_false_constructor)
        {
            grade = Finding::new(format!("public {}", wanted.0), found.0, NO_RETURN_TYPE).warn();
        }
        match class.methods().rfind(|found| found.serves_as(wanted)) {
            None => return no_such_method(class, wanted, exercise).fail(),
            Some(found) if found.is("private") => {
                let rule = "A test in another class cannot call what is private.";
                grade = Finding::new(format!("public {}", wanted.0), found.0, rule).warn();
            }
            Some(_) => {}
        }
    }
    grade
}

fn no_such_method(class: &Class, wanted: Signature, exercise: &Exercise) -> Finding {
    let name = wanted.name();
    let could_be_meant = |found: &Signature| {
        found.name() == name || exercise.methods().all(|task| task.name != found.name())
    };
    let mut candidates: Vec<_> = class.methods().filter(could_be_meant).collect();
    // Of two with one name the later one wins, which should be the one with the right parameters.
    candidates.sort_by_key(|found| found.has_parameters_of(wanted));
    let nearest = nearest(name, candidates.into_iter(), Signature::name);
    let rule = format!("{} must have exactly this signature.", class.name);
    let mut finding = missing(
        &format!("public {}", wanted.0),
        nearest.map(|found| found.0),
        &rule,
    );
    match (nearest, wanted.result()) {
        (None, _) => {}
        (Some(found), _) if found.name() != name => finding.hint("Check the spelling of its name."),
        (Some(found), _) if !found.has_parameters_of(wanted) => {
            finding.hint("The types of its parameters must be the same, in the same order.");
        }
        (_, None) => finding.hint(NO_RETURN_TYPE),
        (Some(found), Some(result)) if !found.has_result_of(wanted) => {
            finding.hint(format!("The return type of {name} must be {result}."));
        }
        _ => finding.hint(format!(
            "{name} must be static: add that word after public."
        )),
    }
    finding
}

fn missing(wanted: &str, nearest: Option<&str>, rule: &str) -> Finding {
    let got = nearest.map_or("nothing like it".to_owned(), |nearest| {
        format!("none; the nearest is {nearest}")
    });
    Finding::new(wanted, got, rule)
}

/// The candidate whose name is most like `wanted`, if it is like it at all.
fn nearest<'a, T: Copy>(
    wanted: &str,
    candidates: impl Iterator<Item = T>,
    name: impl Fn(T) -> &'a str,
) -> Option<T> {
    const NEAR: f64 = 0.55;
    let likeness = |candidate| {
        let other = name(candidate).to_lowercase();
        strsim::normalized_damerau_levenshtein(&other, &wanted.to_lowercase())
    };
    candidates
        .filter(|&candidate| likeness(candidate) >= NEAR)
        .max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)))
}
