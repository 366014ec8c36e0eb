//! Blame on a made-up counter, with answers that are written by hand. No JVM is needed.
//!
//! A case is written as its changes, each with the answers of the queries after it:
//! `new 0 0 f | add 1 1 t`. The queries are `value` and `copy`, which are witnesses, and `isPositive`.
//! Some cases have a fourth, the witness `echo`, which rests on `value`.
//! An answer may be `!` for a throw in that method, `!value` for one inside `value`, or `null` for a
//! throw that names a null field, or `endless`. `add` makes the counter 1 higher, `skip` is an
//! `add` that must do nothing, and `reset` sets it to 0.

use std::sync::Arc;

use super::{Blame, Standing};
use crate::cli::grader::case::Case;
use crate::cli::grader::exercise::Check;
use crate::cli::grader::java::{Answer, Cause, Crash, Exception, Method, Reply, Value};
use crate::cli::grader::run::Run;
use crate::cli::wording::join;

const NEW: Method = Method::constructor("new", &[]);
const VALUE: Method = Method::new("new", "int", "value", &[]);
const COPY: Method = Method::new("new", "int", "copy", &[]);
const IS_POSITIVE: Method = Method::new("new", "boolean", "isPositive", &[]);
const ECHO: Method = Method::new("new", "int", "echo", &[]);
const ADD: Method = Method::new("new", "void", "add", &[]);
const RESET: Method = Method::new("new", "void", "reset", &[]);

const CHECKS: &[Check] = &[
    Check::task(&[NEW]),
    Check::task(&[VALUE]),
    Check::task(&[COPY]),
    Check::task(&[IS_POSITIVE]).resting_on(&[VALUE]),
    Check::task(&[ADD]),
    Check::task(&[RESET]),
    Check::task(&[ECHO]).resting_on(&[VALUE]),
];

const RIGHT: &str = "new 0 0 f | add 1 1 t | skip 1 1 t | add 2 2 t | reset 0 0 f";

fn answer(word: &str, method: Method) -> Answer {
    let crash = |message: &str, inside: &str| {
        let mut methods = vec![inside.to_owned(), method.name.to_owned()];
        methods.retain(|name| !name.is_empty());
        Crash {
            cause: Cause::Exception(Exception {
                classes: vec!["Error".to_owned()],
                message: message.to_owned(),
            }),
            stack: Vec::new(),
            methods,
        }
    };
    match (word, word.strip_prefix('!')) {
        (_, Some(inside)) => Err(crash("", inside)),
        ("null", _) => Err(crash("because \"this.count\" is null", "")),
        ("endless", _) => Err(Crash {
            cause: Cause::Timeout,
            ..crash("", "")
        }),
        ("t" | "f", _) => Ok((word == "t").into()),
        _ => Ok(word.parse::<i32>().unwrap().into()),
    }
}

/// A query whose answer is `-` is not asked, which makes it a case with one query.
fn run(text: &str) -> Run {
    let mut case = Case::default();
    let mut answers = Vec::new();
    let mut count = 0;
    for part in text.split(" | ") {
        let words: Vec<&str> = part.split(' ').collect();
        match words[0] {
            "new" => case.create("c", NEW.call(), "is new").is_idle = false,
            "skip" => case.change(ADD.on("c"), "adds nothing").is_idle = true,
            "add" => {
                count += 1;
                case.change(ADD.on("c"), "adds");
            }
            _ => {
                count = 0;
                case.change(RESET.on("c"), "resets");
            }
        }
        answers.push(Ok(Value::Null));
        case.state = Some(count.to_string().into());
        for (&word, method) in words[1..].iter().zip([VALUE, COPY, IS_POSITIVE, ECHO]) {
            if word == "-" {
                case.has_one_query = true;
                continue;
            }
            if method == IS_POSITIVE {
                case.ask(method.on("c"), count > 0, "is above 0");
            } else {
                case.witness(method.on("c"), count, "is the count");
            }
            answers.push(answer(word, method));
        }
    }
    let replies = answers.into_iter().map(|answer| {
        Some(Reply {
            answer,
            events: Vec::new(),
        })
    });
    Run::new(Arc::new(case), replies.collect())
}

/// The checks that do not pass, if each of these cases is run ten times.
fn verdicts(cases: &[&str]) -> String {
    let runs: Vec<Run> = cases.repeat(10).into_iter().map(run).collect();
    let blame = Blame::new(CHECKS, &runs);
    let mut verdicts = Vec::new();
    for check in CHECKS {
        let assessment = blame.assess(check, true);
        let name = |method: Option<Method>| method.map_or("time", |method| method.name);
        let verdict = match assessment.standing {
            Standing::Passed => continue,
            Standing::Failed => match assessment.faults[0].1.other_suspect {
                Some(other) => format!("or {} fails", other.name),
                None => "fails".to_owned(),
            },
            Standing::RightSoFar(obstacle) => format!("is right but for {}", name(obstacle)),
            Standing::Unjudged(obstacle) => format!("rests on {}", name(obstacle)),
        };
        verdicts.push(format!("{} {verdict}", check.name));
    }
    join(verdicts, ", ")
}

#[test]
fn each_rule_of_blame_has_its_case() {
    let table: &[(&str, &[&str], &str)] = &[
        ("nothing is wrong", &[RIGHT], ""),
        (
            "a query that is wrong alone answers for itself",
            &[RIGHT, "new 0 0 f | add 1 1 f"],
            "isPositive fails",
        ),
        (
            "a witness that is wrong alone may show half a change",
            &[RIGHT, "new 0 0 f | add 1 7 t"],
            "copy or add fails",
        ),
        (
            "a change fails if all its witnesses are wrong, and that ends its run",
            &[RIGHT, "new 0 0 f | add 5 5 t | reset 4 4 t"],
            "add fails",
        ),
        (
            "a change fails if a query gives two answers for one state",
            &[RIGHT, "new 0 0 f | add 1 1 t | skip 1 2 t"],
            "add fails",
        ),
        (
            "a change also fails if two witnesses are wrong of which neither rests on the other",
            &[
                RIGHT,
                "new 0 0 f 0 | add 0 0 t 1",
                "new 0 0 f 0 | add 1 1 t 1",
            ],
            "add or value fails",
        ),
        (
            "a witness that rests on the wrong one does not count as a second",
            &[
                RIGHT,
                "new 0 0 f 0 | add 0 1 t 0",
                "new 0 0 f 0 | add 1 1 t 1",
            ],
            "value or add fails",
        ),
        (
            "a witness that has been wrong before proves nothing, so both methods are named",
            &[RIGHT, "new 0 9 f | add 0 9 f"],
            "copy fails, add or value fails",
        ),
        (
            "a kind of change that has failed takes the blame where only one witness objects",
            &[RIGHT, "new 0 0 f | add 5 5 t", "new 0 0 f | add 1 5 t"],
            "add fails",
        ),
        (
            "it also does so where only one query is asked",
            &[
                RIGHT,
                "new 0 0 f | add 5 5 t",
                "new - - - | add - - - | add 9 - -",
            ],
            "add fails",
        ),
        (
            "but not if that would hide its only fault",
            &[RIGHT, "new 0 0 f | add 1 7 t | add 1 1 t"],
            "copy or add fails, add or value fails",
        ),
        (
            "a query that never ends convicts no change",
            &[RIGHT, "new 0 0 f | add endless"],
            "value or add fails",
        ),
        (
            "a change without a witness is shown by the calls after it",
            &[
                "new 0 0 f | add 1 1 t | skip 1 1 t | reset | add 1 1 t",
                "new 0 0 t",
            ],
            "isPositive fails",
        ),
        (
            "witnesses that have been wrong do not confirm a change with the answer of an empty method",
            &[
                "new 0 0 f | add 1 1 t | skip 1 1 t",
                "new 9 9 f | add 9 9 t | reset 0 0 f",
            ],
            "value or new fails, copy or new fails, reset rests on value",
        ),
        (
            "one query is too little to blame a change",
            &[RIGHT, "new - - - | add 9 - -"],
            "value or add fails",
        ),
        (
            "a method is judged on the cases in which the one that it rests on is right",
            &[RIGHT, "new 0 0 f | add 0 1 f"],
            "value or add fails",
        ),
        (
            "if there are none, it is not judged",
            &["new 0 0 f | add 0 1 f | add 2 2 t | reset 0 0 f"],
            "value or add fails, isPositive rests on value",
        ),
        (
            "a fault of its own is told all the same",
            &[RIGHT, "new 0 0 f | add 0 1 f", "new 0 0 t"],
            "value or add fails, isPositive fails",
        ),
        (
            "a crash inside another method that fails belongs to that one",
            &[RIGHT, "new ! !value f"],
            "value or new fails",
        ),
        (
            "two crashes are two faults",
            &[RIGHT, "new ! 0 !"],
            "value or new fails, isPositive or new fails",
        ),
        (
            "a null field is the constructor's fault, and nothing else is ok",
            &["new null null null | add null null null | reset null null null"],
            "new fails, value rests on new, copy rests on new, isPositive rests on new, \
             add rests on new, reset rests on new",
        ),
        (
            "with an empty add, reset is not tested, and nor is the constructor",
            &["new 0 0 f | skip 0 0 f | add 0 0 f | reset 0 0 f"],
            "new rests on add, value is right but for add, copy is right but for add, \
             isPositive is right but for add, add fails, reset rests on add",
        ),
    ];
    for (rule, cases, expected) in table {
        assert_eq!(verdicts(cases), *expected, "{rule}");
    }
}

#[test]
fn the_share_is_the_mean_over_the_rules_and_nothing_for_a_constant_answer() {
    let share = |cases: &[&str], check: usize| {
        let runs: Vec<Run> = cases.iter().copied().map(run).collect();
        Blame::new(CHECKS, &runs).assess(&CHECKS[check], true).share
    };
    let is_positive = 3;
    let add = 4;
    assert_eq!(share(&["new 0 0 f | add 1 1 t | skip 2 2 t"], add), 0.5);
    assert_eq!(share(&["new 0 0 f | skip 0 0 f | add 0 0 f"], add), 0.0);
    assert_eq!(
        share(
            &["new 0 0 f | add 1 1 t | add 2 2 f | add 3 3 t"],
            is_positive
        ),
        0.75
    );
    assert_eq!(
        share(
            &["new 0 0 t | add 1 1 t | add 2 2 t | add 3 3 t"],
            is_positive
        ),
        0.0
    );
}

#[test]
fn a_check_of_which_too_few_cases_ran_does_not_pass() {
    let mut runs = vec![run(RIGHT)];
    runs.extend((0..10).map(|_| Run::new(run(RIGHT).case, Vec::new())));
    let blame = Blame::new(CHECKS, &runs);
    assert_eq!(blame.assess(&CHECKS[1], false).standing, Standing::Passed);
    assert_eq!(
        blame.assess(&CHECKS[5], false).standing,
        Standing::RightSoFar(None)
    );
}
