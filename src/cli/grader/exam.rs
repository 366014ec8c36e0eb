//! Running cases on one solution, within its budget of time.

use std::collections::HashSet;
use std::mem;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use rand::SeedableRng;

use super::case::{self, Model};
use super::dice::Random;
use super::explain;
use super::finding::{Finding, Grade};
use super::java::{
    Code, Conditions, Jvm, Method, Outcome, Question, Result, Statement, Trouble, TroubleKind,
};
use super::program::Program;
use super::script::{Role, Script, Step};
use super::trace::{self, TracedCall};
use super::trial::{Miss, Trial};

pub const BUDGET: Duration = Duration::from_secs(20);

/// Cases are sent in batches of this size, to save waiting for each reply.
const BATCH: usize = 40;

pub struct Exam<'a, 'j> {
    pub program: &'a Program,
    pub random: Random,
    pub conditions: Conditions,
    /// What the grades are drawn from, the simplest first.
    pub trials: Vec<Trial>,
    /// Whether the budget ran out before all cases had been run.
    pub is_cut_short: bool,
    /// The methods whose calls are traced.
    pub traced: &'static [Method],
    /// The methods that have run away, each with whether that only warned.
    pub runaways: Vec<(Method, bool)>,
    methods: Vec<Method>,
    /// The methods that have given an answer.
    answered: HashSet<&'static str>,
    jvm: &'a mut Jvm<'j>,
}

impl<'a, 'j> Exam<'a, 'j> {
    /// The `methods` are those that the exercise asks for.
    pub fn new(
        program: &'a Program,
        methods: Vec<Method>,
        seed: u64,
        jvm: &'a mut Jvm<'j>,
    ) -> Self {
        // A debugging print in one of these must not spoil the output of a method that calls it.
        let mut muted = vec!["<clinit>", "toString", "description"];
        muted.extend(methods.iter().filter(|m| !m.prints).map(|m| m.name));
        Self {
            program,
            random: Random::seed_from_u64(seed),
            conditions: Conditions {
                line_separator: "\n",
                muted,
                is_fresh: false,
                deadline: SystemTime::now() + BUDGET,
                hidden_file: program.given_file.clone().unwrap_or_default(),
            },
            trials: Vec::new(),
            is_cut_short: false,
            traced: &[],
            runaways: Vec::new(),
            methods,
            answered: HashSet::new(),
            jvm,
        }
    }

    pub fn has_time(&self) -> bool {
        !self.time_left().is_zero()
    }

    pub fn time_left(&self) -> Duration {
        let left = self.conditions.deadline.duration_since(SystemTime::now());
        left.unwrap_or_default()
    }

    /// Tries random cases that start from a model.
    pub fn test(&mut self, start: &impl Model) -> Result<()> {
        // Resetting static fields is slow, so it starts with the first failure, which then has to
        // show again. If it does not, it needed the cases before it, and counts all the same.
        let mut before_resets = Vec::new();
        for batch in case::generate(start, &self.methods, &mut self.random).chunks(BATCH) {
            let mut trials = self.try_all(batch)?;
            let is_first = !self.conditions.is_fresh && self.runaways.is_empty();
            let has_failed = trials.iter().any(Trial::has_failed);
            if has_failed && is_first && self.program.compiled.has_static_state {
                self.conditions.is_fresh = true;
                before_resets = mem::replace(&mut trials, self.try_all(batch)?);
            }
            self.trials.extend(trials);
        }
        self.conditions.is_fresh = true;

        let trials = &mut self.trials;
        if !trials.iter().any(Trial::has_failed) {
            trials.extend(before_resets);
        }
        // Full cases tell better whose fault it is, but a runaway is met only once.
        let is_full = |trial: &Trial| !trial.script.is_thin;
        if trials.iter().any(|one| is_full(one) && one.has_failed()) {
            trials.retain(|trial| is_full(trial) || trial.runaway().is_some());
        }
        Ok(())
    }

    /// Runs one script, whose trial does not count unless it is added to the others.
    pub fn attempt(&mut self, script: impl Into<Rc<Script>>) -> Result<Trial> {
        Ok(self.try_all(&[script.into()])?.remove(0))
    }

    /// The grade of a script that is written by hand, if it goes wrong.
    pub fn grade(&mut self, script: Script) -> Result<Option<Grade>> {
        let trial = self.attempt(script)?;
        let grade = |miss| self.explain(&trial, miss, &[]).grade(miss.flaw.is_warning);
        Ok(trial.misses.first().map(grade))
    }

    /// A miss in words, with the `looks` before it that it needs.
    pub fn explain(&self, trial: &Trial, miss: &Miss, looks: &[usize]) -> Finding {
        explain::miss(trial, miss, looks, self.program, self.jvm.time_limit())
    }

    /// Runs a case again, and traces all of it.
    pub fn trace(&mut self, case: &[Code]) -> Result<Vec<TracedCall>> {
        let statements = case.iter().map(|code| Statement {
            code,
            question: Question::Nothing,
            is_needed: false,
            is_traced: true,
        });
        self.conditions.is_fresh = true;
        let outcomes = self.jvm.run(&[statements.collect()], &self.conditions)?;
        let events = outcomes[0].iter().map(|(_, events)| events);
        Ok(trace::of(case.iter().zip(events), self.program))
    }

    fn try_all(&mut self, scripts: &[Rc<Script>]) -> Result<Vec<Trial>> {
        let steps = Vec::from_iter(scripts.iter().map(|script| script.steps.iter().collect()));
        let mut trials = Vec::new();
        for (script, outcomes) in scripts.iter().zip(self.run(&steps)?) {
            let mut trial = Trial::new(Rc::clone(script), outcomes);
            // A change is cleared if the answer comes right once the other queries are left out.
            if let Some(miss) = trial.misses.last().filter(|miss| miss.culprit != miss.step)
                && self.has_time()
                && !self.fails_with_looks(&trial, miss, &[])?
            {
                trial.judge(false);
            }
            // Once a failure has been traced, only a moment is spent on finding a simpler one.
            if trial.failures().any(|m| self.traced.contains(&m.method)) {
                let moment = Duration::from_secs(self.runaways.is_empty().into());
                self.conditions.deadline -= self.time_left().saturating_sub(moment);
            }
            trials.push(trial);
        }
        Ok(trials)
    }

    /// Whether a miss comes again when only these of the looks before it are kept.
    pub fn fails_with_looks(
        &mut self,
        trial: &Trial,
        miss: &Miss,
        looks: &[usize],
    ) -> Result<bool> {
        let kept = trial.steps_to(miss, looks);
        let kept = Vec::from_iter(kept.map(|index| &trial.script.steps[index]));
        let last = kept.len() - 1;
        let outcomes = self.run(&[kept])?.remove(0);
        let is_wrong = |(answer, _): &Outcome| trial.script.steps[miss.step].flaw(answer).is_some();
        Ok(outcomes.get(last).is_some_and(is_wrong))
    }

    /// The outcomes of each list of steps. A method that has run away is not called again.
    fn run(&mut self, scripts: &[Vec<&Step>]) -> Result<Vec<Vec<Outcome>>> {
        let mut all = Vec::new();
        while all.len() < scripts.len() {
            let (rest, started) = (&scripts[all.len()..], SystemTime::now());
            let runaways = self.runaways.clone();
            // If a runaway only warned, just the calls that would only warn are left out.
            let may_run = |step: &Step| {
                !runaways.iter().any(|&(method, only_warned)| {
                    method == step.method && (!only_warned || step.caution.is_some())
                })
            };
            let groups = Vec::from_iter(rest.iter().map(|steps| {
                let steps = steps.iter().take_while(|s| s.is_query() || may_run(s));
                let steps = steps.filter(|step| may_run(step));
                steps.map(|step| statement(step, self.traced)).collect()
            }));
            for (steps, given) in rest.iter().zip(self.jvm.run(&groups, &self.conditions)?) {
                let mut given = given.into_iter();
                let outcomes = steps.iter().map_while(|step| match may_run(step) {
                    true => given.next(),
                    false => Some((Err(Trouble::NOT_RUN), Vec::new())),
                });
                let mut outcomes = outcomes.collect();
                self.learn(steps, &mut outcomes, started.elapsed().unwrap_or_default());
                all.push(outcomes);
            }
        }
        Ok(all)
    }

    /// Notes which methods answer and which run away, and whether the steps were cut short.
    fn learn(&mut self, steps: &[&Step], outcomes: &mut Vec<Outcome>, waited: Duration) {
        for (index, (step, (answer, _))) in steps.iter().zip(&*outcomes).enumerate() {
            let has_answered = || self.answered.contains(step.method.name);
            match answer {
                Ok(_) => _ = self.answered.insert(step.method.name),
                // A method that sleeps through the limit here, but has answered before, is only slow.
                Err(trouble) if trouble.kind == TroubleKind::Oversleeps && has_answered() => {
                    self.is_cut_short = true;
                    return outcomes.truncate(index);
                }
                Err(trouble) if trouble.is_runaway() => {
                    // Waiting for a runaway is no reason to try less of the rest.
                    self.conditions.deadline += waited.min(self.jvm.time_limit());
                    return self.runaways.push((step.method, step.caution.is_some()));
                }
                Err(_) => {}
            }
        }
        self.is_cut_short |= outcomes.len() < steps.len() && !self.has_time();
    }
}

fn statement<'a>(step: &'a Step, traced: &[Method]) -> Statement<'a> {
    Statement {
        code: &step.code,
        question: match &step.expected {
            None => Question::Nothing,
            Some(output) if step.is_query() && step.method.prints => {
                Question::Output(output.text().encode_utf16().count())
            }
            Some(_) => Question::Value,
        },
        is_needed: !step.is_query(),
        is_traced: step.role != Role::Evidence && traced.contains(&step.method),
    }
}
