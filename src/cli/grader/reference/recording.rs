//! The recorded answers of a reference, and the exercise that they make.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::plan::{CodeWriter, PlannedCall};
use super::signature::Signature;
use crate::cli::grader::case::{Case, Expected, Rule, StepKind};
use crate::cli::grader::exercise::{Cases, Check, Exercise, JavaFile, Worth};
use crate::cli::grader::java::{Code, Method, Value};
use crate::cli::wording::one_line;

/// All that a student's solution is judged by. A published file holds it in this form.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub class: String,
    pub skeleton: String,
    pub(super) methods: Vec<RecordedMethod>,
    /// The simplest come first.
    pub(super) cases: Vec<RecordedCase>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct RecordedMethod {
    pub signature: Signature,
    /// The first sentence of its Javadoc, or nothing.
    pub rule: String,
    /// The constructor that javac adds has none, and is no check.
    pub points: Option<u32>,
    pub prints: bool,
    /// The numbers of the methods that it calls in the reference.
    pub rests_on: Vec<usize>,
}

pub type RecordedCase = Vec<RecordedCall>;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct RecordedCall {
    pub call: PlannedCall,
    pub kind: StepKind,
    pub expected: Expected,
    /// What it prints, if that is compared and is not its answer already.
    pub printed: Option<String>,
    /// What its arrays, lists, sets and maps hold afterwards.
    pub arguments_after: Vec<Value>,
    /// Calls with the same number have found their objects in the same state.
    pub state: usize,
    /// Whether it has changed nothing.
    pub is_idle: bool,
}

/// The sentences for what can go wrong in one method.
struct Rules {
    answer: Rule,
    exception: Rule,
    output: Rule,
    arguments: Rule,
}

impl Recording {
    pub fn case_count(&self) -> usize {
        self.cases.len()
    }

    /// The methods that return nothing, and that no case has seen doing anything.
    pub fn unseen_methods(&self) -> Vec<String> {
        let mut is_seen = vec![false; self.methods.len()];
        for case in &self.cases {
            for (index, recorded) in case.iter().enumerate() {
                is_seen[recorded.call.method] |= is_seen_in(recorded, &case[index + 1..]);
            }
        }
        let mut names = Vec::new();
        for (method, is_seen) in self.methods.iter().zip(is_seen) {
            if !is_seen && !method.signature.is_constructor() {
                names.push(method.signature.name.clone());
            }
        }
        names
    }

    pub fn to_exercise(&self) -> &'static Exercise {
        let class = keep(&self.class);
        let mut methods = Vec::new();
        for recorded in &self.methods {
            let prints = recorded.prints;
            methods.push(Method {
                prints,
                ..method(class, &recorded.signature)
            });
        }
        let rules: Vec<Rules> = self.methods.iter().map(Rules::of).collect();
        let mut cases = Vec::new();
        for calls in &self.cases {
            cases.push(Arc::new(self.case(calls, &methods, &rules)));
        }
        let skeleton = keep(&self.skeleton);
        Box::leak(Box::new(Exercise {
            name: class,
            files: vec![JavaFile { class, skeleton }].leak(),
            supplied: None,
            checks: self.checks(&methods).leak(),
            optional_methods: &[],
            cases: Cases::Recorded(cases.leak()),
        }))
    }

    fn checks(&self, methods: &[Method]) -> Vec<Check> {
        // The first check that needs an object also answers for the constructor that javac adds.
        let mut added_constructor = self.methods.iter().position(|it| it.points.is_none());
        let mut checks = Vec::new();
        for (recorded, &method) in self.methods.iter().zip(methods) {
            let Some(points) = recorded.points else {
                continue;
            };
            let mut own = vec![method];
            if recorded.signature.has_target() {
                own.extend(added_constructor.take().map(|number| methods[number]));
            }
            let rests_on: Vec<Method> = recorded.rests_on.iter().map(|&it| methods[it]).collect();
            let check = Check::new(check_name(method, methods), Worth::Task(points), own.leak());
            checks.push(check.resting_on(rests_on.leak()));
        }
        checks
    }

    fn case(&self, calls: &[RecordedCall], methods: &[Method], rules: &[Rules]) -> Case {
        let mut case = Case::default();
        let mut writer = CodeWriter::default();
        for recorded in calls {
            let number = recorded.call.method;
            let method = methods[number];
            let rules = &rules[number];
            let code = writer.write(&recorded.call, &self.methods[number].signature, method);
            for declaration in code.declarations {
                case.arrange(method, declaration, rules.answer);
            }

            let rule = match recorded.expected {
                Expected::Throws(_) => rules.exception,
                _ => rules.answer,
            };
            let has_object = recorded.call.target.is_some();
            case.state = has_object.then(|| recorded.state.to_string().into());
            let step = case.add(recorded.kind, method, code.call, rule);
            step.expected = recorded.expected.clone();
            step.is_idle = recorded.is_idle;
            step.has_unseen_calls = true;

            if let Some(text) = &recorded.printed {
                case.verify(method, Code::Printed, text.as_str().into(), rules.output);
            }
            for (contents, value) in code.contents.into_iter().zip(&recorded.arguments_after) {
                let step = case.add(StepKind::Evidence, method, contents, rules.arguments);
                step.expected = Expected::Like(value.clone());
            }
        }
        case
    }
}

impl Rules {
    fn of(method: &RecordedMethod) -> Self {
        let mut rule = one_line(&method.rule);
        if rule.is_empty() {
            let name = method.signature.in_words();
            rule = format!("What {name} does must match the teacher's solution.");
        } else if !rule.ends_with(['.', '!', '?']) {
            rule.push('.');
        }
        Self {
            exception: keep(&format!("{rule} Here it must throw, with any message.")),
            output: keep(&format!("{rule} What it prints counts too.")),
            arguments: keep(&format!(
                "{rule} What it leaves in its arguments counts too."
            )),
            answer: keep(&rule),
        }
    }
}

/// Whether a call has an answer, or has an effect that its arguments or the later calls could show.
fn is_seen_in(call: &RecordedCall, later: &[RecordedCall]) -> bool {
    let has_answer = |call: &RecordedCall| call.expected != Expected::Nothing;
    let can_show = !call.arguments_after.is_empty() || later.iter().any(has_answer);
    has_answer(call) || !call.is_idle && can_show
}

/// A method is named with its parameters only if it is overloaded.
fn check_name(method: Method, all: &[Method]) -> &'static str {
    if all.iter().filter(|other| other.name == method.name).count() > 1 {
        let parameters = method.parameters.join(", ");
        keep(&format!("{}({parameters})", method.name))
    } else if method.is_constructor() {
        "constructor"
    } else {
        method.name
    }
}

pub fn method(class: &'static str, signature: &Signature) -> Method {
    let parameters: Vec<&str> = signature
        .parameters
        .iter()
        .map(|it| keep(&it.erased))
        .collect();
    Method {
        name: keep(&signature.name),
        class,
        parameters: parameters.leak(),
        result: signature.result.as_deref().map(keep),
        is_static: signature.is_static,
        prints: false,
    }
}

/// A copy that lasts as long as the program, as an exercise does.
pub fn keep(text: &str) -> &'static str {
    text.to_owned().leak()
}
