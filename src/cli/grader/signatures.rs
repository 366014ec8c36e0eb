//! Which of a solution's classes and methods stand for those of its exercise.
//!
//! One that has a near name is run under that name. Its check fails, but keeps most of its points.

use super::exercise::{Check, Exercise};
use super::explain;
use super::finding::{CheckStatus, Finding};
use super::java::{Class, Member, Method, Names, unboxed};
use super::program::Program;

const NO_RETURN_TYPE: &str = "A constructor has no return type, not even void.";
const CLASS_RULE: &str = "The class must have exactly this name, and be outside any other class.";

/// Finds the solution's own names for the classes that it seems to lack.
pub fn find_misspelt_classes(exercise: &Exercise, program: &mut Program) {
    let wanted = exercise.classes();
    for &class in &wanted {
        let mut spare: Vec<&Class> = program.compiled.classes.iter().collect();
        spare.retain(|other| wanted.iter().all(|it| program.own_name(it) != other.name));
        if program.class(class).is_none()
            && let Some(nearest) = nearest(class, spare, |other| &other.name)
        {
            program.misspelt_classes.insert(class, nearest.name.clone());
        }
    }
}

/// What the driver is to call for each method.
pub fn names(exercise: &Exercise, program: &Program) -> Names {
    let mut names = Names {
        classes: program.misspelt_classes.clone(),
        ..Names::default()
    };
    let mut bind = |method: Method, member: Option<&Member>| match member {
        Some(member) => {
            let class = program.own_name(method.class).to_owned();
            names
                .methods
                .insert(method, vec![class, member.key.clone()]);
        }
        None => {
            if method.is_constructor() {
                names.methods.insert(method, Vec::new());
            }
        }
    };
    for method in exercise.methods() {
        let member = best_member(method, exercise, program);
        bind(
            method,
            member.filter(|member| can_be_called(member, method, program)),
        );
    }
    for &method in exercise.optional_methods {
        let member = program.member_named(method);
        bind(
            method,
            member.filter(|member| can_be_called(member, method, program)),
        );
    }
    names
}

/// Fails for a class or a method that is missing, misspelt or not written yet, and warns of a method
/// that is private.
pub fn inspect(check: &Check, exercise: &Exercise, program: &Program) -> CheckStatus {
    let main_class = exercise.files[0].class;
    if check.methods.is_empty() && program.class(main_class).is_none() {
        return without_class(main_class, exercise, program);
    }
    let mut status = CheckStatus::Pass;
    for &method in check.methods {
        match inspect_method(method, check, exercise, program) {
            CheckStatus::Pass => {}
            warning @ CheckStatus::Warn(_) => status = warning,
            other => return other,
        }
    }
    status
}

fn inspect_method(
    method: Method,
    check: &Check,
    exercise: &Exercise,
    program: &Program,
) -> CheckStatus {
    // What is wrong with a class is told once, by the first check that needs the class.
    let first_user = exercise
        .methods()
        .into_iter()
        .find(|it| it.class == method.class);
    let tells_of_class = first_user.is_some_and(|it| check.methods.contains(&it));
    let wanted_class = format!("class {}", method.class);
    let Some(class) = program.class(method.class) else {
        if tells_of_class {
            return Finding::new(wanted_class, "nothing like it", CLASS_RULE).fail();
        }
        return without_class(method.class, exercise, program);
    };
    if class.name != method.class && tells_of_class {
        let got = format!("none; the nearest is {}", class.name);
        return Finding::new(wanted_class, got, CLASS_RULE).fail();
    }

    let rule = format!("{} must have exactly this signature.", method.class);
    let mut members = class.members.iter();
    let false_constructor = members.find(|it| it.name == class.name && it.result.is_some());
    let Some(member) = best_member(method, exercise, program) else {
        return Finding::new(method, "nothing like it", rule).fail();
    };
    if let Some(hint) = mismatch(member, method, program) {
        let mut finding = Finding::new(method, format!("none; the nearest is {member}"), rule);
        finding.hint(hint);
        finding.fail()
    } else if let Some(finding) = unwritten(method, program) {
        finding.fail()
    } else if member.is("private") {
        Finding::new(
            method,
            member,
            "A test in another class cannot call what is private.",
        )
        .warn()
    } else if let Some(other) = false_constructor.filter(|_| method.is_constructor()) {
        Finding::new(method, other, NO_RETURN_TYPE).warn()
    } else {
        CheckStatus::Pass
    }
}

/// If the solution has a class that labday cannot place, the student's work may be in there.
fn without_class(class: &'static str, exercise: &Exercise, program: &Program) -> CheckStatus {
    let wanted = exercise.classes();
    let is_unknown = |own: &Class| {
        let is_wanted = |&it: &&str| program.class(it).is_some_and(|found| found.is_a(&own.name));
        !wanted.iter().any(is_wanted) && Some(own.name.as_str()) != program.supplied
    };
    if program.compiled.classes.iter().any(is_unknown) {
        CheckStatus::Skipped(format!("there is no class {class}"))
    } else {
        CheckStatus::NoClass(class)
    }
}

/// The finding for a method that no class has written yet.
pub fn unwritten(method: Method, program: &Program) -> Option<Finding> {
    let name = own_name(method, program);
    let mut first = None;
    for class in &program.compiled.classes {
        if !class.is_a(program.own_name(method.class)) {
            continue;
        }
        for member in &class.members {
            if member.name == name
                && can_be_called(member, method, program)
                && !member.is("abstract")
            {
                first.get_or_insert(member.placeholder.as_ref()?);
            }
        }
    }
    Some(explain::unwritten(method, first?, program))
}

/// Finds a constructor whose class does not implement the interface.
pub fn unimplemented(interface: &str, by: &[Method], program: &Program) -> Option<Finding> {
    let mut classes = by.iter().filter_map(|new| program.class(new.class));
    let name = &classes
        .find(|class| !class.is_a(program.own_name(interface)))?
        .name;
    let wanted = format!("class {name} implements {interface}");
    let rule = format!("A test may keep a {name} in a variable of the type {interface}.");
    Some(Finding::new(wanted, format!("class {name}"), rule))
}

/// The member that is most like a method, if any is like it at all.
fn best_member<'a>(
    method: Method,
    exercise: &Exercise,
    program: &'a Program,
) -> Option<&'a Member> {
    let mut others = exercise.methods();
    others.retain(|&other| other != method && other.class == method.class);
    let is_taken = |member: &Member| {
        others.iter().any(|&other| {
            member.name == own_name(other, program)
                && (other.name != method.name || can_be_called(member, other, program))
        })
    };
    let mut members: Vec<&Member> = program.class(method.class)?.members.iter().collect();
    members
        .retain(|member| !is_taken(member) && (method.is_constructor() || member.result.is_some()));
    // Of several with one name the last one wins. As in Java, `int` wins over `Integer`.
    members.sort_by_key(|member| {
        let is_callable = can_be_called(member, method, program);
        let has_its_parameters = has_parameters_of(member, method, program);
        (
            is_callable,
            has_its_parameters,
            member.parameters == method.parameters,
        )
    });
    nearest(own_name(method, program), members, |member| &member.name)
}

/// A constructor has the name that the solution has given to its class.
fn own_name(method: Method, program: &Program) -> &str {
    if method.is_constructor() {
        program.own_name(method.class)
    } else {
        method.name
    }
}

fn can_be_called(member: &Member, method: Method, program: &Program) -> bool {
    member.result.is_none() == method.is_constructor() && has_parameters_of(member, method, program)
}

fn has_parameters_of(member: &Member, method: Method, program: &Program) -> bool {
    let mut pairs = member.parameters.iter().zip(method.parameters);
    member.parameters.len() == method.parameters.len()
        && pairs.all(|(own, wanted)| is_same_type(own, wanted, program))
}

fn is_same_type(own: &str, wanted: &str, program: &Program) -> bool {
    let element = wanted.trim_end_matches("[]");
    let wanted = wanted.replacen(element, program.own_name(element), 1);
    unboxed(own) == unboxed(&wanted)
}

/// Why a call that is written for `wanted` would not compile with `found`.
fn mismatch(found: &Member, wanted: Method, program: &Program) -> Option<String> {
    let name = wanted.name;
    if found.name != own_name(wanted, program) {
        return Some("Check the spelling of its name.".to_owned());
    }
    if !has_parameters_of(found, wanted, program) {
        return Some("The types of its parameters must be the same, in the same order.".to_owned());
    }
    match (wanted.result, &found.result) {
        (None, Some(_)) => return Some(NO_RETURN_TYPE.to_owned()),
        // A result that nobody wants may have any type.
        (Some(result), Some(own)) if !wanted.is_void() && !is_same_type(own, result, program) => {
            return Some(format!("The return type of {name} must be {result}."));
        }
        _ => {}
    }
    let lacks_static = wanted.is_static && !found.is("static");
    lacks_static.then(|| format!("{name} must be static: add that word after public."))
}

/// The candidate whose name is most like `wanted`, if it is like it at all.
fn nearest<'a, T>(wanted: &str, candidates: Vec<&'a T>, name: fn(&T) -> &String) -> Option<&'a T> {
    const NEAR: f64 = 0.55;
    let likeness = |candidate: &T| {
        if name(candidate) == wanted {
            return f64::INFINITY;
        }
        let other = name(candidate).to_lowercase();
        strsim::normalized_damerau_levenshtein(&other, &wanted.to_lowercase())
    };
    let near = candidates.into_iter().filter(|it| likeness(it) >= NEAR);
    near.max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
}
