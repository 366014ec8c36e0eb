//! Running cases on one solution, within its budget of time.

use std::time::{Duration, SystemTime};

use rand::SeedableRng;

use super::case::{Case, Model};
use super::dice::Random;
use super::explain;
use super::finding::Grade;
use super::java::{Answer, Conditions, Jvm, Method, Result, Statement, Trouble};
use super::program::Program;
use super::script::{Script, Step};
use super::trial::Trial;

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
    methods: Vec<Method>,
    /// The methods that have run away, each with whether that only warned.
    runaways: Vec<(Method, bool)>,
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
            },
            trials: Vec::new(),
            is_cut_short: false,
            methods,
            runaways: Vec::new(),
            jvm,
        }
    }

    pub fn has_time(&self) -> bool {
        SystemTime::now() < self.conditions.deadline
    }

    pub fn time_limit(&self) -> Duration {
        self.jvm.time_limit()
    }

    /// Tries random cases that start from a model.
    ///
    /// Thin cases come first, and take the methods in turn. They find what only shows when nothing
    /// else is asked, and they are all that a slow solution has time for. Full cases ask everything
    /// after each operation, and grow longer.
    pub fn test<M: Model>(&mut self, start: &M) -> Result<()> {
        let random = &mut self.random;
        let mut cases = Vec::new();
        for (number, &method) in self.methods.iter().cycle().take(THIN_CASES).enumerate() {
            let longest = 4 + M::LONGEST * number as u32 / THIN_CASES as u32;
            cases.extend((0..4).find_map(|_| Case::random(start, longest, Some(method), random)));
        }
        for number in 0..FULL_CASES {
            let longest = M::LONGEST.min(2 + 2 * M::LONGEST * number / FULL_CASES);
            cases.extend(Case::random(start, longest, None, random));
        }

        // Resetting static fields is slow, so it starts with the first failure, which then has to
        // show again. If it does not, it needed the cases before it, and counts all the same.
        let mut before_resets = Vec::new();
        let mut cases = cases
            .into_iter()
            .map(|(case, script)| (Some(case), script))
            .peekable();
        while cases.peek().is_some() {
            let mut trials = self.try_all(cases.by_ref().take(BATCH).collect())?;
            let has_failed = trials.iter().any(|trial| trial.failures().next().is_some());
            let is_first = !self.conditions.is_fresh && self.runaways.is_empty();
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

        let has_failed = |trial: &Trial| trial.failures().next().is_some();
        if !self.trials.iter().any(has_failed) {
            self.trials.extend(before_resets);
        }
        // Full cases tell better whose fault it is, but a runaway is met only once.
        if self
            .trials
            .iter()
            .any(|trial| !trial.script.is_thin && has_failed(trial))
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
        let trial = self.attempt(None, script);
        self.conditions.line_separator = "\n";
        Ok(self.grade_of(&trial?))
    }

    pub fn grade_of(&self, trial: &Trial) -> Grade {
        let Some(miss) = trial.misses.first() else {
            return Grade::Pass;
        };
        let finding = explain::miss(trial, miss, &[], self.program, self.time_limit());
        miss.flaw.grade(finding)
    }

    fn try_all(&mut self, cases: Vec<(Option<Case>, Script)>) -> Result<Vec<Trial>> {
        let scripts: Vec<_> = cases.iter().map(|(_, script)| &script.steps[..]).collect();
        let answers = self.run(&scripts)?;
        let mut trials = Vec::new();
        for ((case, script), answers) in cases.into_iter().zip(answers) {
            let mut trial = Trial::new(script, case, answers);
            // A change is cleared if the answer comes right once the other queries are left out.
            if let Some(miss) = trial.misses.last().filter(|miss| miss.culprit != miss.step) {
                let steps = &trial.script.steps[..=miss.step];
                if self.has_time() && !self.fails_without_looks(steps, |_| true)? {
                    trial.judge(false);
                }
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
        let answers = self.run(&[&kept])?.remove(0);
        Ok(answers
            .get(kept.len() - 1)
            .is_some_and(|answer| steps[last].flaw(answer).is_some()))
    }

    /// The answers to each list of steps. A method that has run away is not called again.
    fn run(&mut self, scripts: &[&[Step]]) -> Result<Vec<Vec<Answer>>> {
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
                steps.filter(may_run).map(statement).collect()
            });
            let replies = self
                .jvm
                .run(&groups.collect::<Vec<_>>(), &self.conditions)?;
            for (steps, answers) in rest.iter().zip(replies) {
                let mut given = answers.into_iter();
                let mut answers: Vec<Answer> = Vec::new();
                for step in *steps {
                    let answer = if may_run(&step) {
                        given.next()
                    } else {
                        Some(Err(Trouble::NOT_RUN))
                    };
                    let Some(answer) = answer else { break };
                    answers.push(answer);
                }
                if let Some(step) = runaway(&answers).map(|index| &steps[index]) {
                    self.runaways.push((step.method, step.caution.is_some()));
                    // Waiting for a runaway is no reason to try less of the rest.
                    let waited = started.elapsed().unwrap_or_default();
                    self.conditions.deadline += waited.min(self.jvm.time_limit());
                }
                self.is_cut_short |= answers.len() < steps.len() && !self.has_time();
                all.push(answers);
            }
        }
        Ok(all)
    }
}

fn statement(step: &Step) -> Statement<'_> {
    Statement {
        code: &step.code,
        question: step.question,
        is_needed: !step.is_query(),
    }
}

/// The step that has run away, if one has.
pub fn runaway(answers: &[Answer]) -> Option<usize> {
    answers
        .iter()
        .position(|answer| answer.as_ref().is_err_and(Trouble::is_runaway))
}
