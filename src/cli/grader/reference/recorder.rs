//! Running plans on the reference, to see what each call does.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::observed::{Ending, Observed};
use super::outline::{Outline, refuse};
use super::plan::{self, CodeWriter, Plan, PlannedCall};
use super::probe::{self, Reading};
use super::recording::{keep, method};
use crate::cli::grader::java::{
    Answer, Code, Conditions, Crash, Error, Jvm, Method, Names, Reply, Result, SourceFile,
    Statement, Wanted,
};
use crate::cli::grader::runner::Budget;

const BATCH: usize = 100;
/// A longer answer would make a report that nobody can read.
const MAX_ANSWER: usize = 20_000;
/// How often the JVM may have to be ended, which takes seconds each time.
const MAX_STOPS: usize = 6;

pub struct Recorder<'a, 'j> {
    /// The statements that run when the static fields get their first values.
    pub setup_statements: BTreeSet<usize>,
    outline: &'a Outline,
    methods: Vec<Method>,
    conditions: Conditions,
    /// The fingerprint of the static fields before any call.
    first_state: Option<i64>,
    /// How often the JVM has had to be ended.
    stops: usize,
    /// Unless the reference names NaN or infinity, such an answer comes from a division by 0.
    may_be_infinite: bool,
    /// Whether `Set.of` and `Map.of` are to give their elements in the other order.
    reverses_order: bool,
    jvm: &'a mut Jvm<'j>,
}

/// The Java of a plan.
struct PlanCode {
    /// For each call: the variables for its arguments, the call itself, what it has printed, what
    /// those variables hold, and the report of the probe. One more statement begins the plan.
    statements: Vec<Code>,
    /// How many variables each call has.
    variables: Vec<usize>,
}

impl<'a, 'j> Recorder<'a, 'j> {
    /// Compiles the reference with its probes.
    pub fn new(
        source: &SourceFile,
        outline: &'a Outline,
        class_path: &[PathBuf],
        jvm: &'a mut Jvm<'j>,
    ) -> Result<Self> {
        let files = [
            SourceFile::new(&source.name, &outline.with_probes),
            probe::source(),
        ];
        if let Some(error) = jvm.compile(&files, class_path)?.errors.first() {
            let why = format!("labday's copy of it does not compile: {}", error.text);
            return Err(Error::Lost(why));
        }
        let class = keep(outline.class());
        let mut methods = Vec::new();
        for head in &outline.heads {
            methods.push(method(class, &head.signature));
        }
        let with_probe = methods.iter().copied().chain(probe::METHODS);
        jvm.bind(&Names::exact(with_probe))?;
        Ok(Self {
            setup_statements: BTreeSet::new(),
            outline,
            methods,
            conditions: Conditions {
                budget_millis: Budget::FOR_A_SOLUTION.as_secs() * 1000,
                ..Conditions::default()
            },
            first_state: None,
            stops: 0,
            reverses_order: false,
            may_be_infinite: source.text.contains("NaN") || source.text.contains("_INFINITY"),
            jvm,
        })
    }

    /// Whether a call has been seen to change a static field.
    pub fn has_static_state(&self) -> bool {
        self.conditions.resets
    }

    pub fn has_had_to_restart(&self) -> bool {
        self.stops > 0
    }

    /// What each call of each plan has done, up to the call that ends its case.
    pub fn observe(&mut self, plans: &[Plan]) -> Result<Vec<Vec<Observed>>> {
        let mut all = Vec::new();
        while all.len() < plans.len() {
            all.extend(self.observe_some(&plans[all.len()..])?);
        }
        Ok(all)
    }

    /// Refuses a reference whose answers depend on the order of `Set.of` or `Map.of`. A second JVM
    /// would show that only now and then. It has to be the last use of the recorder.
    pub fn require_any_order(&mut self, plans: &[Plan], first: &[Vec<Observed>]) -> Result<()> {
        if !probe::has_unfixed_order(&self.outline.with_probes) {
            return Ok(());
        }
        self.reverses_order = true;
        self.conditions.resets = true;
        for (first, second) in first.iter().zip(self.observe(plans)?) {
            if let Some((call, _)) = first.iter().zip(&second).find(|(a, b)| a.contradicts(b)) {
                let name = self.outline.heads[call.call.method].signature.in_words();
                return Err(refuse(format!(
                    "{name} gives different answers on two runs, since it depends on the order of \
                     Set.of or Map.of. Use a List, a TreeSet or a TreeMap there"
                )));
            }
        }
        Ok(())
    }

    /// The same as [`observe`](Self::observe) for only the first few plans. It ends early after a
    /// plan that has to be stopped.
    pub fn observe_some(&mut self, plans: &[Plan]) -> Result<Vec<Vec<Observed>>> {
        let batch = plans.iter().take(BATCH);
        let codes: Vec<PlanCode> = batch.map(|plan| self.code_of(plan)).collect();
        let cases: Vec<_> = codes.iter().map(PlanCode::to_statements).collect();
        let replies = self.jvm.run(&cases, &self.conditions)?.cases;

        // Giving each plan new static fields is slow, so that starts only when it is needed.
        if !self.conditions.resets && !self.start_alike(&replies) {
            self.conditions.resets = true;
            return Ok(Vec::new());
        }
        let mut all = Vec::new();
        for (index, replies) in replies.iter().enumerate() {
            all.push(self.read_plan(&plans[index], &codes[index], replies)?);
        }
        Ok(all)
    }

    /// Whether all plans have found the static fields as the very first one did.
    fn start_alike(&mut self, replies: &[Vec<Reply>]) -> bool {
        for begin in replies.iter().filter_map(|plan| plan.first()) {
            if let Some(start) = Reading::of(&begin.answer)
                && *self.first_state.get_or_insert(start.state) != start.state
            {
                return false;
            }
        }
        true
    }

    fn code_of(&self, plan: &[PlannedCall]) -> PlanCode {
        let mut statements = vec![probe::begin(
            &self.outline.qualified_name,
            self.reverses_order,
        )];
        let mut variables = Vec::new();
        let mut writer = CodeWriter::default();
        for (index, call) in plan.iter().enumerate() {
            let signature = &self.outline.heads[call.method].signature;
            let code = writer.write(call, signature, self.methods[call.method]);
            variables.push(code.declarations.len());
            statements.extend(code.declarations);
            statements.extend([code.call, Code::Printed]);
            statements.extend(code.contents);
            statements.push(probe::report(plan::objects(&plan[..=index])));
        }
        PlanCode {
            statements,
            variables,
        }
    }

    fn read_plan(
        &mut self,
        plan: &Plan,
        code: &PlanCode,
        replies: &[Reply],
    ) -> Result<Vec<Observed>> {
        let Some((begin, mut rest)) = replies.split_first() else {
            return Err(refuse("it is too slow to get through its own cases"));
        };
        let mut state = self.read_begin(begin)?;
        let mut all = Vec::new();
        for (call, &variables) in plan.iter().zip(&code.variables) {
            // Each variable is declared and read, and then there are the call, its output and the probe.
            let statements = 2 * variables + 3;
            let Some((own, later)) = rest.split_at_checked(statements) else {
                if let Some(Err(crash)) = rest.last().map(|reply| &reply.answer) {
                    self.count_stop(call, crash)?;
                    all.push(Observed::stopped(call, state, crash));
                }
                break;
            };
            let Some(observed) = self.read_call(call, state, &own[variables..]) else {
                break;
            };
            let is_last = observed.ends_the_case();
            state = observed.state_after;
            all.push(observed);
            if is_last {
                break;
            }
            rest = later;
        }
        Ok(all)
    }

    /// Returns the state in which a plan begins.
    fn read_begin(&mut self, reply: &Reply) -> Result<i64> {
        let Some(reading) = Reading::of(&reply.answer) else {
            return Err(refuse("it fails while it sets its static fields"));
        };
        for (statement, _) in reading.reached {
            self.setup_statements.insert(statement);
        }
        Ok(reading.state)
    }

    fn count_stop(&mut self, call: &PlannedCall, crash: &Crash) -> Result<()> {
        self.stops += usize::from(crash.ends_the_jvm());
        if self.stops > MAX_STOPS {
            let name = self.outline.heads[call.method].signature.in_words();
            let advice = "Keep its arguments small with @range";
            let why = format!("{name} often runs out of time or memory. {advice}");
            return Err(refuse(why));
        }
        Ok(())
    }

    fn read_call(
        &self,
        call: &PlannedCall,
        state_before: i64,
        replies: &[Reply],
    ) -> Option<Observed> {
        let [result, printed, arguments @ .., report] = replies else {
            return None;
        };
        let report = Reading::of(&report.answer)?;
        let value = |reply: &Reply| reply.answer.clone().ok();
        let mut observed = Observed {
            call: call.clone(),
            ending: self.ending_of(call, &result.answer, &report),
            printed: value(printed)?.text().to_owned(),
            arguments_after: arguments.iter().map(value).collect::<Option<_>>()?,
            state_before,
            state_after: report.state,
            reached: report.reached,
        };
        if observed.answer_size() > MAX_ANSWER {
            observed.ending = Ending::Outside("its answer is too long".to_owned());
        }
        Some(observed)
    }

    fn ending_of(&self, call: &PlannedCall, answer: &Answer, report: &Reading) -> Ending {
        if !report.outside.is_empty() {
            return Ending::Outside(report.outside.to_owned());
        }
        match answer {
            Ok(value) => {
                let is_infinite = value.as_double().is_some_and(|number| !number.is_finite());
                if is_infinite && !self.may_be_infinite {
                    return Ending::Outside(format!("it returns {value}"));
                }
                Ending::Returns(value.clone())
            }
            Err(crash) => {
                let declared = &self.outline.heads[call.method].tags.throws;
                Ending::of_crash(crash, declared, report.own_exceptions)
            }
        }
    }
}

impl PlanCode {
    fn to_statements(&self) -> Vec<Statement<'_>> {
        self.statements.iter().map(statement).collect()
    }
}

fn statement(code: &Code) -> Statement<'_> {
    let is_argument = matches!(code, Code::Let(_, value) if matches!(**value, Code::New(..)));
    Statement {
        code,
        wanted: if is_argument {
            Wanted::Nothing
        } else {
            Wanted::Value
        },
        is_needed: false,
        is_traced: false,
        printed_length: (*code != Code::Printed).then_some(MAX_ANSWER),
    }
}
