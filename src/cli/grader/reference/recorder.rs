//! Running plans on the reference, to see what each call does.

use std::path::PathBuf;

use super::outline::Outline;
use super::plan::{self, CodeWriter, Plan, PlannedCall};
use super::recording::{keep, method};
use crate::cli::grader::java::{
    Answer, Code, Conditions, Crash, Error, Jvm, Method, Names, Reply, Result, SourceFile,
    Statement, Value, Wanted,
};
use crate::cli::grader::runner::Budget;

const BEGIN: Method = Method::new("Probe", "long", "begin", &["String"]).made_static();
const REPORT: Method = Method::new("Probe", "List", "report", &["Object[]"]).made_static();

const BATCH: usize = 200;
/// A longer answer would make a report that nobody can read.
const MAX_ANSWER: usize = 20_000;
/// Stopping a call takes seconds. After so many stops, no more plans with large numbers are tried.
const PATIENT_STOPS: usize = 1;
const MAX_STOPS: usize = 12;
const LARGE: u64 = 1000;

/// What the reference has done in one call.
#[derive(Clone)]
pub struct Observed {
    pub ending: Ending,
    pub printed: String,
    pub arguments_after: Vec<Value>,
    /// The fingerprints of all the objects and static fields.
    pub state_before: i64,
    state_after: i64,
    /// Each line that ran, and how often.
    pub lines: Vec<(usize, u64)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Ending {
    Returns(Value),
    /// An exception that belongs to the task.
    Throws(String),
    /// The input is outside the task, for this reason.
    Outside(String),
}

impl Observed {
    pub fn changes_state(&self) -> bool {
        self.state_before != self.state_after
    }

    pub fn changes_arguments(&self, call: &PlannedCall) -> bool {
        let is_container =
            |it: &&Value| matches!(it, Value::List(_) | Value::Set(_) | Value::Map(_));
        let mut before = call.arguments.iter().filter(is_container);
        let mut after = self.arguments_after.iter().filter(is_container);
        before.any(|before| after.next().is_none_or(|after| !before.is_like(after)))
    }

    /// Nothing can follow if the call has made no object where it should, or if it has thrown after
    /// a change. A student's solution may well throw before that change.
    pub fn ends_the_case(&self, call: &PlannedCall) -> bool {
        match self.ending {
            Ending::Returns(ref value) => call.makes.is_some() && *value == Value::Null,
            Ending::Throws(_) | Ending::Outside(_) => call.makes.is_some() || self.changes_state(),
        }
    }
}

pub struct Recorder<'a, 'j> {
    outline: &'a Outline,
    methods: Vec<Method>,
    conditions: Conditions,
    /// How often the JVM has had to be ended.
    stops: usize,
    jvm: &'a mut Jvm<'j>,
}

impl<'a, 'j> Recorder<'a, 'j> {
    /// Compiles the reference with its probes. If it `resets`, each plan gets new static fields.
    pub fn new(
        source: &SourceFile,
        outline: &'a Outline,
        resets: bool,
        class_path: &[PathBuf],
        jvm: &'a mut Jvm<'j>,
    ) -> Result<Self> {
        let files = [
            SourceFile::new(&source.name, &outline.with_probes),
            SourceFile::new("Probe.java", include_str!("java/Probe.java")),
        ];
        if let Some(error) = jvm.compile(&files, class_path)?.errors.first() {
            return Err(Error::Lost(format!(
                "labday's copy of it does not compile: {}",
                error.text
            )));
        }
        let class = keep(outline.class());
        let methods: Vec<Method> = outline
            .heads
            .iter()
            .map(|head| method(class, &head.signature, false))
            .collect();
        jvm.bind(&Names::exact(
            methods.iter().copied().chain([BEGIN, REPORT]),
        ))?;
        Ok(Self {
            outline,
            methods,
            conditions: Conditions {
                resets,
                budget_millis: Budget::FOR_A_SOLUTION.as_secs() * 1000,
                ..Conditions::default()
            },
            stops: 0,
            jvm,
        })
    }

    pub fn has_static_state(&self) -> bool {
        self.conditions.resets
    }

    /// What each call of each plan has done. A plan has fewer if one of its calls had to be stopped.
    pub fn observe(&mut self, plans: &[Plan]) -> Result<Vec<Vec<Observed>>> {
        let codes: Vec<Vec<Vec<Code>>> = plans.iter().map(|plan| self.code_of(plan)).collect();
        let mut all = Vec::new();
        while all.len() < plans.len() {
            let batch = all.len()..plans.len().min(all.len() + BATCH);
            let mut cases = Vec::new();
            for index in batch.clone() {
                let codes = codes[index]
                    .iter()
                    .flatten()
                    .filter(|_| self.dares(&plans[index]));
                cases.push(codes.map(statement).collect());
            }
            let replies = self.jvm.run(&cases, &self.conditions)?;
            for (index, replies) in batch.zip(replies.cases) {
                let crash = replies.last().and_then(|reply| reply.answer.as_ref().err());
                self.stops += usize::from(crash.is_some_and(Crash::ends_the_jvm));
                all.push(self.read(&plans[index], &codes[index], &replies));
            }
        }
        Ok(all)
    }

    fn dares(&self, plan: &Plan) -> bool {
        let mut arguments = plan.iter().flat_map(|call| &call.arguments);
        self.stops < PATIENT_STOPS || self.stops < MAX_STOPS && !arguments.any(is_large)
    }

    /// First the statement that begins the case, and then a list of statements for each call: its
    /// arguments, the call itself, its output, what the arguments hold, and the probe's report.
    fn code_of(&self, plan: &Plan) -> Vec<Vec<Code>> {
        let mut all = vec![vec![
            BEGIN
                .call()
                .with(self.outline.qualified_name.as_str())
                .into(),
        ]];
        let mut writer = CodeWriter::default();
        for (index, call) in plan.iter().enumerate() {
            let signature = &self.outline.heads[call.method].signature;
            let code = writer.write(call, signature, self.methods[call.method]);
            let objects = plan::objects(&plan[..=index])
                .into_iter()
                .map(Value::Variable);
            let report = REPORT
                .call()
                .with(Code::new_array("Object", objects.collect()));
            let mut statements = code.declarations;
            statements.extend([code.call, Code::Printed]);
            statements.extend(code.contents);
            statements.push(report.into());
            all.push(statements);
        }
        all
    }

    fn read(&self, plan: &Plan, codes: &[Vec<Code>], replies: &[Reply]) -> Vec<Observed> {
        let mut observed = Vec::new();
        let Some((begin, mut rest)) = replies.split_first() else {
            return observed;
        };
        let mut state = begin
            .answer
            .as_ref()
            .ok()
            .and_then(Value::as_int)
            .unwrap_or_default();
        for (call, statements) in plan.iter().zip(&codes[1..]) {
            let Some((own, later)) = rest.split_at_checked(statements.len()) else {
                break;
            };
            let output = statements.iter().position(|code| *code == Code::Printed);
            let output = output.expect("every call has its output read");
            let Some(now) = self.read_call(call, state, &own[output - 1].answer, &own[output..])
            else {
                break;
            };
            state = now.state_after;
            observed.push(now);
            rest = later;
        }
        observed
    }

    /// `later` has the replies for the output, the arguments and the report.
    fn read_call(
        &self,
        call: &PlannedCall,
        state_before: i64,
        answer: &Answer,
        later: &[Reply],
    ) -> Option<Observed> {
        let values: Option<Vec<&Value>> = later.iter().map(|it| it.answer.as_ref().ok()).collect();
        let [printed, ref arguments @ .., report] = values?[..] else {
            return None;
        };
        let [outside, own_exceptions, state, lines] = report.elements() else {
            return None;
        };
        let mut ending = match answer {
            Ok(value) => Ending::Returns(value.clone()),
            Err(crash) => self.ending_of(call, crash, own_exceptions.elements()),
        };
        if !outside.text().is_empty() {
            ending = Ending::Outside(outside.text().to_owned());
        } else if answer
            .iter()
            .chain([printed])
            .any(|it| it.to_string().len() > MAX_ANSWER)
        {
            ending = Ending::Outside("its answer is too long".to_owned());
        }
        let line = |pair: &Value| {
            let [line, times] = pair.elements() else {
                return None;
            };
            Some((line.as_int()? as usize, times.as_int()? as u64))
        };
        Some(Observed {
            ending,
            printed: printed.text().to_owned(),
            arguments_after: arguments.iter().copied().cloned().collect(),
            state_before,
            state_after: state.as_int()?,
            lines: lines.elements().iter().filter_map(line).collect(),
        })
    }

    /// An exception belongs to the task if the Javadoc declares it, or if the reference has made it.
    fn ending_of(&self, call: &PlannedCall, crash: &Crash, own: &[Value]) -> Ending {
        let Some(exception) = crash.exception() else {
            return Ending::Outside("it has to be stopped".to_owned());
        };
        let declared = &self.outline.heads[call.method].tags.throws;
        let mut classes = exception.classes.iter();
        if let Some(class) = classes.find(|class| declared.contains(class)) {
            Ending::Throws(class.clone())
        } else if own.iter().any(|class| class.text() == exception.classes[0]) {
            Ending::Throws(exception.classes[0].clone())
        } else {
            Ending::Outside(format!("it fails with {exception}"))
        }
    }
}

fn statement(code: &Code) -> Statement<'_> {
    let is_declaration = matches!(code, Code::Let(_, value) if matches!(**value, Code::New(..)));
    Statement {
        code,
        wanted: if is_declaration {
            Wanted::Nothing
        } else {
            Wanted::Value
        },
        is_needed: false,
        is_traced: false,
        printed_length: (*code != Code::Printed).then_some(MAX_ANSWER),
    }
}

fn is_large(value: &Value) -> bool {
    let is_large_number = value
        .as_int()
        .is_some_and(|number| number.unsigned_abs() > LARGE);
    is_large_number || value.elements().iter().any(is_large)
}
