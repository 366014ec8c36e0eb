//! Running cases on one solution, within its budget of time.

use std::collections::HashSet;
use std::time::{Duration, SystemTime};

use rand::SeedableRng;

use super::case::{Case, Model};
use super::dice::{Random, size};
use super::explain;
use super::finding::{Finding, Grade};
use super::java::{
    Answer, Code, Conditions, Jvm, Method, Outcome, Question, Result, Statement, Trouble,
    TroubleKind,
};
use super::program::Program;
use super::script::{Role, Script, Step};
use super::trace::{self, TracedCall};
use super::trial::{Miss, Trial};

pub const BUDGET: Duration = Duration::from_secs(20);

const THIN_CASES: usize = 80;
const FULL_CASES: u32 = 320;
/// Cases are sent in batches of this size, to save waiting for each reply.
const BATCH: usize = 40;

pub struct Exam<'a, 'j> {
    pub program: Program<'a>,
    pub random: Random,
    pub conditions: Conditions,
    /// What the grades are drawn from, the simplest first.
    pub trials: Vec<Trial>,
    /// Whether the budget ran out before all cases had been run.
    pub is_cut_short: bool,
    /// The methods whose calls are traced.
    pub traced: &'static [Method],
    methods: Vec<Method>,
    /// The methods that have run away, each with whether that only warned.
    runaways: Vec<(Method, bool)>,
    /// The methods that have given an answer.
    answered: HashSet<&'static str>,
    jvm: &'a mut Jvm<'j>,
}

impl<'a, 'j> Exam<'a, 'j> {
    /// The `methods` are those that the exercise asks for.
    pub fn new(
        program: Program<'a>,
        methods: Vec<Method>,
        seed: u64,
        jvm: &'a mut Jvm<'j>,
    ) -> Self {
        // A debugging print in one of these must not spoil the output of a method that calls it.
        let is_silent = |name: &&str| !name.starts_with("print") && !name.starts_with("display");
        let mut muted = vec!["<clinit>", "toString", "description"];
        muted.extend(methods.iter().map(|method| method.name).filter(is_silent));
        Self {
            program,
            random: Random::seed_from_u64(seed),
            conditions: Conditions {
                line_separator: "\n",
                muted,
                is_fresh: false,
                deadline: SystemTime::now() + BUDGET,
                hidden_file: String::new(),
            },
            trials: Vec::new(),
            is_cut_short: false,
            traced: &[],
            methods,
            runaways: Vec::new(),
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

    pub fn has_met_a_runaway(&self) -> bool {
        !self.runaways.is_empty()
    }

    /// Tries random cases that start from a model.
    ///
    /// Thin cases come first, and each asks one method. They find what only shows when nothing else
    /// is asked, and they are all that a slow solution has time for. Full cases ask everything after
    /// each operation.
    pub fn test<M: Model>(&mut self, start: &M) -> Result<()> {
        let random = &mut self.random;
        let mut cases = Vec::new();
        for (number, &method) in self.methods.iter().cycle().take(THIN_CASES).enumerate() {
            let shortest = 1 + M::LONGEST * number as u32 / THIN_CASES as u32;
            let mut lengths = shortest..shortest + 4;
            cases.extend(lengths.find_map(|most| Case::random(start, most, Some(method), random)));
        }
        for number in 0..FULL_CASES {
            let longest = M::LONGEST.min(2 + 2 * M::LONGEST * number / FULL_CASES);
            cases.extend(Case::random(start, longest, None, random));
        }
        // A runaway cannot be shrunk, so it has to be met in a small case.
        cases.sort_by_cached_key(|(case, script)| (!script.is_thin, size(&case.choices)));

        // Resetting static fields is slow, so it starts with the first failure, which then has to
        // show again. If it does not, it needed the cases before it, and counts all the same.
        let mut before_resets = Vec::new();
        let mut cases = cases
            .into_iter()
            .map(|(case, script)| (Some(case), script))
            .peekable();
        while cases.peek().is_some() {
            let mut trials = self.try_all(cases.by_ref().take(BATCH).collect())?;
            let has_failed = trials.iter().any(Trial::has_failed);
            let is_first = !self.conditions.is_fresh && !self.has_met_a_runaway();
            if has_failed && is_first && self.jvm.has_static_state() {
                self.conditions.is_fresh = true;
                let again = trials
                    .iter()
                    .map(|trial| (trial.case.clone(), trial.script.clone()));
                let again = self.try_all(again.collect())?;
                before_resets = std::mem::replace(&mut trials, again);
            }
            self.trials.extend(trials);
        }
        self.conditions.is_fresh = true;

        if !self.trials.iter().any(Trial::has_failed) {
            self.trials.extend(before_resets);
        }
        // Full cases tell better whose fault it is, but a runaway is met only once.
        if self
            .trials
            .iter()
            .any(|trial| !trial.script.is_thin && trial.has_failed())
        {
            self.trials
                .retain(|trial| !trial.script.is_thin || runaway(&trial.answers).is_some());
        }
        Ok(())
    }

    /// Runs one script, whose trial does not count unless it is added to the others.
    pub fn attempt(&mut self, case: Option<Case>, script: Script) -> Result<Trial> {
        Ok(self.try_all(vec![(case, script)])?.remove(0))
    }

    /// The grade of a script that is written by hand.
    pub fn grade(&mut self, script: Script) -> Result<Grade> {
        self.conditions.line_separator = script.line_separator.unwrap_or("\n");
        let trial = self.attempt(None, script)?;
        self.conditions.line_separator = "\n";
        let grade = |miss: &Miss| miss.flaw.grade(self.explain(&trial, miss, &[]));
        Ok(trial.misses.first().map_or(Grade::Pass, grade))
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

    fn try_all(&mut self, cases: Vec<(Option<Case>, Script)>) -> Result<Vec<Trial>> {
        let scripts: Vec<_> = cases.iter().map(|(_, script)| &script.steps[..]).collect();
        let outcomes = self.run(&scripts)?;
        let mut trials = Vec::new();
        for ((case, script), outcomes) in cases.into_iter().zip(outcomes) {
            let mut trial = Trial::new(script, case, outcomes);
            // A change is cleared if the answer comes right once the other queries are left out.
            if let Some(miss) = trial.misses.last().filter(|miss| miss.culprit != miss.step) {
                let steps = &trial.script.steps[..=miss.step];
                if self.has_time() && !self.fails_without_looks(steps, |_| true)? {
                    trial.judge(false);
                }
            }
            // Once a failure has been traced, only a moment is spent on finding a simpler one.
            if trial
                .failures()
                .any(|miss| self.traced.contains(&miss.method))
            {
                let moment = Duration::from_secs((!self.has_met_a_runaway()).into());
                self.conditions.deadline -= self.time_left().saturating_sub(moment);
            }
            trials.push(trial);
        }
        Ok(trials)
    }

    /// Whether the last step goes wrong, when the chosen ones of the looks before it are left out.
    pub fn fails_without_looks(
        &mut self,
        steps: &[Step],
        is_chosen: impl Fn(usize) -> bool,
    ) -> Result<bool> {
        let last = steps.len() - 1;
        let is_kept =
            |&index: &usize| index == last || !(steps[index].only_looks() && is_chosen(index));
        let kept: Vec<_> = (0..=last)
            .filter(is_kept)
            .map(|index| steps[index].clone())
            .collect();
        let outcomes = self.run(&[&kept])?.remove(0);
        Ok(outcomes
            .get(kept.len() - 1)
            .is_some_and(|(answer, _)| steps[last].flaw(answer).is_some()))
    }

    /// The outcomes of each list of steps. A method that has run away is not called again.
    fn run(&mut self, scripts: &[&[Step]]) -> Result<Vec<Vec<Outcome>>> {
        let mut all = Vec::new();
        while all.len() < scripts.len() {
            let (rest, started) = (&scripts[all.len()..], SystemTime::now());
            let runaways = self.runaways.clone();
            let may_run = |step: &&Step| {
                let bans = |&(method, only_warned): &(Method, bool)| {
                    method == step.method && (!only_warned || step.caution.is_some())
                };
                !runaways.iter().any(bans)
            };
            let groups = rest.iter().map(|steps| {
                let steps = steps
                    .iter()
                    .take_while(|step| step.is_query() || may_run(step));
                steps
                    .filter(may_run)
                    .map(|step| statement(step, self.traced))
                    .collect()
            });
            let replies = self
                .jvm
                .run(&groups.collect::<Vec<_>>(), &self.conditions)?;
            for (steps, outcomes) in rest.iter().zip(replies) {
                let mut given = outcomes.into_iter();
                let outcomes = steps.iter().map_while(|step| match may_run(&step) {
                    true => given.next(),
                    false => Some((Err(Trouble::NOT_RUN), Vec::new())),
                });
                let mut outcomes: Vec<_> = outcomes.collect();
                self.forgive_sleep(steps, &mut outcomes);
                let answers = outcomes.iter().map(|(answer, _)| answer);
                if let Some(step) = runaway(answers).map(|index| &steps[index]) {
                    self.runaways.push((step.method, step.caution.is_some()));
                    // Waiting for a runaway is no reason to try less of the rest.
                    let waited = started.elapsed().unwrap_or_default();
                    self.conditions.deadline += waited.min(self.jvm.time_limit());
                } else {
                    self.is_cut_short |= outcomes.len() < steps.len() && !self.has_time();
                }
                all.push(outcomes);
            }
        }
        Ok(all)
    }

    /// A method that sleeps through the limit in one case, but has answered in another, is only slow.
    fn forgive_sleep(&mut self, steps: &[Step], outcomes: &mut Vec<Outcome>) {
        for (index, (step, (answer, _))) in steps.iter().zip(&*outcomes).enumerate() {
            match answer.as_ref().map_err(|trouble| trouble.kind) {
                Ok(_) => _ = self.answered.insert(step.method.name),
                Err(TroubleKind::Oversleeps) if self.answered.contains(step.method.name) => {
                    self.is_cut_short = true;
                    return outcomes.truncate(index);
                }
                Err(_) => {}
            }
        }
    }
}

fn statement<'a>(step: &'a Step, traced: &[Method]) -> Statement<'a> {
    Statement {
        code: &step.code,
        question: step.question,
        is_needed: !step.is_query(),
        is_traced: step.role != Role::Evidence && traced.contains(&step.method),
    }
}

/// The step that has run away, if one has.
pub fn runaway<'a>(answers: impl IntoIterator<Item = &'a Answer>) -> Option<usize> {
    answers
        .into_iter()
        .position(|answer| answer.as_ref().is_err_and(Trouble::is_runaway))
}
