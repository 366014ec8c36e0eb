//! A case, and the answers that a solution has given to it.

use std::borrow::Cow;
use std::sync::Arc;

use super::case::{Case, Expected, Rule, Step};
use super::java::{Answer, Crash, Reply, Value};

#[derive(Clone)]
pub struct Run {
    pub case: Arc<Case>,
    /// One for each step, or `None` for a step that was not run.
    replies: Vec<Option<Reply>>,
    comparisons: Vec<Comparison>,
}

/// How an answer compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Right,
    /// It differs in a way that the handout allows, perhaps with a warning.
    Allowed(Option<Rule>),
    Wrong,
    NotRun,
}

impl Run {
    /// The steps past the last reply have not been run.
    pub fn new(case: Arc<Case>, mut replies: Vec<Option<Reply>>) -> Self {
        replies.resize(case.steps.len(), None);
        let mut run = Self {
            case,
            replies,
            comparisons: Vec::new(),
        };
        run.comparisons = (0..run.replies.len()).map(|at| run.compare(at)).collect();
        run
    }

    pub fn steps(&self) -> &[Step] {
        &self.case.steps
    }

    pub fn answer(&self, step: usize) -> Option<&Answer> {
        self.replies[step].as_ref().map(|reply| &reply.answer)
    }

    pub fn value(&self, step: usize) -> Option<&Value> {
        self.answer(step)?.as_ref().ok()
    }

    pub fn crash(&self, step: usize) -> Option<&Crash> {
        self.answer(step)?.as_ref().err()
    }

    pub fn reply(&self, step: usize) -> Option<&Reply> {
        self.replies[step].as_ref()
    }

    pub fn comparison(&self, step: usize) -> Comparison {
        self.comparisons[step]
    }

    pub fn is_wrong(&self, step: usize) -> bool {
        self.comparisons[step] == Comparison::Wrong
    }

    /// Whether the step was run, and gave the right answer or one that is allowed.
    pub fn is_accepted(&self, step: usize) -> bool {
        matches!(
            self.comparisons[step],
            Comparison::Right | Comparison::Allowed(_)
        )
    }

    /// Whether every step was run, and not even one warns.
    pub fn is_all_right(&self) -> bool {
        let mut comparisons = self.comparisons.iter();
        comparisons.all(|it| matches!(it, Comparison::Right | Comparison::Allowed(None)))
    }

    pub fn first_wrong_step(&self) -> Option<usize> {
        (0..self.replies.len()).find(|&step| self.is_wrong(step))
    }

    /// Whether it can be run again, in the same or a simpler form.
    pub fn can_repeat(&self) -> bool {
        let mut crashes = (0..self.replies.len()).filter_map(|step| self.crash(step));
        !self.case.is_random && !crashes.any(Crash::is_runaway)
    }

    /// The value that a step must give in this run, if there is just one.
    pub fn expected_value(&self, step: usize) -> Option<Cow<'_, Value>> {
        match &self.steps()[step].expected {
            Expected::Quoting(text) => {
                let mut own_lines = self.value(step).map_or("", Value::text).lines();
                let mut quoted = String::new();
                for line in text.text().lines() {
                    quoted += &self.quote(line, own_lines.next().unwrap_or_default(), step);
                    quoted.push('\n');
                }
                Some(Cow::Owned(quoted.into()))
            }
            other => other.value().map(Cow::Borrowed),
        }
    }

    /// A line whose end is replaced by the solution's own answer to the query that it quotes.
    /// If two queries fit equally well, as for twins, the solution's own line may quote either.
    fn quote(&self, line: &str, own_line: &str, before: usize) -> String {
        let mut fitting = Vec::new();
        for (index, step) in self.steps()[..before].iter().enumerate() {
            let own = match self.value(index) {
                Some(Value::Text(own)) => own.as_str(),
                // A query that the solution need not have gives null too, and is not quoted.
                Some(Value::Null) if step.alternative.is_none() => "null",
                _ => continue,
            };
            if let Some(Value::Text(right)) = step.expected.value()
                && step.can_be_quoted()
                && line.ends_with(right)
            {
                fitting.push((right, own));
            }
        }
        let fit = |&(right, own): &(&String, &str)| (right.len(), own_line.ends_with(own));
        match fitting.into_iter().max_by_key(fit) {
            Some((right, own)) => format!("{}{own}", &line[..line.len() - right.len()]),
            None => line.to_owned(),
        }
    }

    fn compare(&self, index: usize) -> Comparison {
        let step = &self.steps()[index];
        let Some(answer) = self.answer(index) else {
            return Comparison::NotRun;
        };
        let is_right = match (&step.expected, answer) {
            (Expected::Throws(class), Err(crash)) => {
                crash.exception().is_some_and(|it| it.is_a(class))
            }
            (Expected::Throws(_), Ok(_)) | (_, Err(_)) => false,
            (Expected::Nothing, Ok(_)) => true,
            (Expected::Object, Ok(got)) => *got != Value::Null,
            (Expected::Exactly(right), Ok(got)) => right == got,
            (Expected::Like(right), Ok(got)) => right.is_like(got),
            (Expected::SignOf(right), Ok(got)) => {
                right.as_int().map(i64::signum) == got.as_int().map(i64::signum)
            }
            (Expected::Quoting(right), Ok(got)) => {
                // Where a query may answer as it likes, only its own answer is right.
                let mut quoted = self.steps()[..index].iter().filter(|it| it.can_be_quoted());
                let is_fixed = quoted.all(|query| query.alternative.is_none());
                is_fixed && right == got || self.expected_value(index).as_deref() == Some(got)
            }
        };
        if is_right {
            return Comparison::Right;
        }
        match (&step.alternative, answer) {
            (Some(other), Ok(got)) if (other.allows)(got) => Comparison::Allowed(other.warning),
            _ => Comparison::Wrong,
        }
    }
}
