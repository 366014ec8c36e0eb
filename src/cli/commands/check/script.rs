//! A case as Java statements, with the answers that they must give.

use std::fmt::Display;
use std::rc::Rc;

use crate::cli::java::{Question, Reply, Trouble, TroubleKind};
use crate::cli::wording::join;

/// One thing to try on a solution.
pub trait Case: Clone {
    fn script(&self) -> Script;

    /// Cases that are a little simpler than this one, the simplest first.
    fn smaller(&self) -> Vec<Self>;

    /// The calls of earlier checks that this case rests on. If they go wrong too, then the bug is
    /// one that has been reported already.
    fn premise(&self) -> Option<Script> {
        None
    }

    fn picture(&self) -> String {
        String::new()
    }

    /// Whether it makes a second object, to see that the two do not affect each other.
    fn has_two_objects(&self) -> bool {
        false
    }
}

#[derive(Clone, Default)]
pub struct Script {
    pub steps: Vec<Step>,
}

type Test = Rc<dyn Fn(&str) -> bool>;

#[derive(Clone)]
pub struct Step {
    /// A statement without its semicolon, in the small part of Java that the driver reads.
    pub java: String,
    pub question: Question,
    /// A Java literal, or some words if there is a `test`.
    pub expected: String,
    test: Option<Test>,
    /// The sentence to show if the step goes wrong.
    pub rule: &'static str,
    /// A query should change nothing, so the other steps keep their answers without it.
    pub is_query: bool,
}

/// The first step of some scripts that went wrong.
pub struct Miss {
    pub script: usize,
    pub step: usize,
    pub got: Result<String, Trouble>,
}

impl Script {
    /// Adds a statement that makes or changes something, and must not throw.
    pub fn act(&mut self, java: impl Into<String>, rule: &'static str) -> &mut Step {
        let index = self.steps.len();
        self.steps.push(Step {
            java: java.into(),
            question: Question::Nothing,
            expected: String::new(),
            test: None,
            rule,
            is_query: false,
        });
        &mut self.steps[index]
    }

    /// Adds a query.
    pub fn ask(
        &mut self,
        java: impl Into<String>,
        expected: impl Display,
        rule: &'static str,
    ) -> &mut Step {
        let step = self.act(java, rule).returns(expected);
        step.is_query = true;
        step
    }

    /// Adds a query for the elements of an array. An object among them goes by its variable.
    pub fn ask_contents(
        &mut self,
        array: &str,
        expected: impl Display,
        rule: &'static str,
    ) -> &mut Step {
        let java = format!("java.util.Arrays.deepToString({array})");
        self.ask(java, expected, rule)
    }

    /// Adds a query whose job is to print `text`.
    pub fn ask_output(&mut self, java: &str, text: &str, rule: &'static str) -> &mut Step {
        let step = self.ask(java, quoted(text), rule);
        step.question = Question::Output;
        step
    }

    /// The first step that went wrong, if one did.
    pub fn judge(&self, reply: &Reply) -> Option<Miss> {
        let miss = |step, got| Miss {
            script: 0,
            step,
            got,
        };
        let mut answered = self.steps.iter().zip(reply.answers()).enumerate();
        if let Some((index, (_, answer))) = answered.find(|(_, (step, got))| !step.accepts(got)) {
            return Some(miss(index, Ok(answer.to_owned())));
        }
        let trouble = reply.trouble.clone()?;
        let last = self.steps.len().saturating_sub(1);
        let step = match trouble.kind {
            TroubleKind::Crash => last,
            _ => reply.answers().count().min(last),
        };
        Some(miss(step, Err(trouble)))
    }
}

impl Miss {
    /// Whether running its script again would take a long time.
    pub fn is_slow(&self) -> bool {
        let is_slow = |kind: TroubleKind| kind.ends_the_jvm() || kind == TroubleKind::EndlessOutput;
        self.got
            .as_ref()
            .is_err_and(|trouble| is_slow(trouble.kind))
    }
}

impl Step {
    pub fn returns(&mut self, expected: impl Display) -> &mut Self {
        self.question = Question::Value;
        self.expected = expected.to_string();
        self
    }

    /// Judges the answer by a test, where more than one is right.
    pub fn accepting(&mut self, test: impl Fn(&str) -> bool + 'static) {
        self.test = Some(Rc::new(test));
    }

    fn accepts(&self, answer: &str) -> bool {
        match &self.test {
            Some(test) => test(answer),
            None => answer == self.expected,
        }
    }
}

/// A Java string literal.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// An array, as the driver writes it.
pub fn array(elements: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", join(elements, ", "))
}
