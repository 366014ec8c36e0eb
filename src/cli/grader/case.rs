//! A case: Java statements, with the answers that they must give.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dice::{Choice, Dice};
use super::java::{Call, Code, Method, Value};

/// The sentence to show if a step goes wrong. It also tells which kind of input the step tries.
pub type Rule = &'static str;

/// Writes a case from the choices of the dice, unless they give none of its kind.
pub type Writer = Arc<dyn Fn(&mut Dice) -> Option<Case> + Send + Sync>;

#[derive(Clone, Default)]
pub struct Case {
    pub steps: Vec<Step>,
    /// The choices behind it, and the way to write it again from simpler ones.
    pub choices: Vec<Choice>,
    pub writer: Option<Writer>,
    /// Java comments on the object that the steps start from, if they do not make it themselves.
    pub setting: String,
    /// Whether it depends on what a solution has dealt at random, and so cannot be run again.
    pub is_random: bool,
    /// Whether it comes only with this seed. Such a case can find a fault, but hardly moves a score.
    pub is_from_seed: bool,
    /// A drawing of what the steps have built.
    pub picture: Option<String>,
    /// Whether it asks only one query, which is too little to tell which method is at fault.
    pub has_one_query: bool,
    /// Whether it has ended, because the handout leaves open what state the objects are in now.
    pub is_closed: bool,
    /// The [`Step::warning`] of the steps that are added next.
    pub warning: Option<Rule>,
    /// The [`Step::state`] of the queries that are added next.
    pub state: Option<Arc<str>>,
}

#[derive(Clone)]
pub struct Step {
    pub code: Code,
    /// The method that answers for the step.
    pub method: Method,
    pub kind: StepKind,
    pub expected: Expected,
    pub rule: Rule,
    /// If the step goes beyond what the handout states, a wrong answer only warns, with this rule.
    pub warning: Option<Rule>,
    /// Queries with the same text here ask the same object in the same state.
    pub state: Option<Arc<str>>,
    /// What is odd about the arguments, such as "a negative row".
    pub odd_input: Option<&'static str>,
    /// Whether it is a change that must leave everything as it is.
    pub is_idle: bool,
    /// Whether the methods that it rests on may be called with inputs that the case has not tried.
    pub has_unseen_calls: bool,
    /// Common mistakes, each with the answer that it would give here.
    pub mistakes: Vec<(&'static str, Value)>,
    /// The other answers that the handout allows.
    pub alternative: Option<Alternative>,
}

/// Published exercises hold it in this form, so a variant must keep its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    /// Prepares arguments, or changes an array without the solution's help.
    Arrange,
    /// Calls a constructor.
    Create,
    /// Calls a method that may change an object, or that makes one.
    Change,
    Query,
    Witness,
    /// Shows beyond doubt what the last call of its method has done, as the contents of an array do.
    Evidence,
}

/// Published exercises hold it in this form, so a variant must keep its name and its parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Expected {
    /// It only has to end normally.
    Nothing,
    Exactly(Value),
    /// Sets and maps may have any order, and doubles may be rounded.
    Like(Value),
    /// A text whose lines end with the answers of earlier queries. The solution's own answers take
    /// their place, so that a slip in those is not counted twice.
    Quoting(Value),
    /// Any number with the sign of this one, as from `compareTo`.
    SignOf(Value),
    /// An object, and not null.
    Object,
    /// An exception of this class or of a subclass.
    Throws(String),
}

#[derive(Clone)]
pub struct Alternative {
    pub allows: Arc<dyn Fn(&Value) -> bool + Send + Sync>,
    /// The warning that such an answer gets, if any.
    pub warning: Option<Rule>,
}

impl Case {
    /// The case that a writer gives with these dice.
    pub fn write(writer: &Writer, mut dice: Dice) -> Option<Self> {
        let mut case = writer(&mut dice)?;
        case.choices = dice.made;
        case.writer = Some(Arc::clone(writer));
        Some(case)
    }

    /// Adds `var variable = call`.
    pub fn create(&mut self, variable: &str, call: Call, rule: Rule) -> &mut Step {
        let method = call.method;
        let kind = if method.is_constructor() {
            StepKind::Create
        } else {
            StepKind::Change
        };
        self.add(kind, method, Code::declare(variable, call), rule)
    }

    /// Adds a statement of labday's own. If it throws, `method` has made something unfit.
    pub fn arrange(&mut self, method: Method, code: Code, rule: Rule) -> &mut Step {
        self.add(StepKind::Arrange, method, code, rule)
    }

    pub fn change(&mut self, call: Call, rule: Rule) -> &mut Step {
        self.add(StepKind::Change, call.method, call.into(), rule)
    }

    pub fn ask(&mut self, call: Call, answer: impl Into<Value>, rule: Rule) -> &mut Step {
        let step = self.add(StepKind::Query, call.method, call.into(), rule);
        step.returns(answer)
    }

    pub fn witness(&mut self, call: Call, answer: impl Into<Value>, rule: Rule) -> &mut Step {
        let step = self.add(StepKind::Witness, call.method, call.into(), rule);
        step.returns(answer)
    }

    /// Adds evidence of what `method` has done: some code, and the value that it must have.
    pub fn verify(&mut self, method: Method, code: Code, value: Value, rule: Rule) -> &mut Step {
        self.add(StepKind::Evidence, method, code, rule)
            .returns(value)
    }

    pub fn add(&mut self, kind: StepKind, method: Method, code: Code, rule: Rule) -> &mut Step {
        let mut step = Step::new(kind, method, code, rule);
        step.warning = self.warning;
        if step.is_query() {
            step.state.clone_from(&self.state);
        }
        self.steps.push(step);
        self.steps.last_mut().expect("it has just been added")
    }

    /// The case up to the last query of a method, and with no other query that can be spared.
    pub fn with_one_query(mut self, method: Method) -> Option<Self> {
        let is_goal = |step: &Step| step.method == method && step.only_looks();
        let goal = self.steps.iter().rposition(is_goal)?;
        self.steps.truncate(goal + 1);
        // Evidence only counts as a whole, and together with the call that it is about.
        let start = self
            .steps
            .iter()
            .rposition(|step| step.kind != StepKind::Evidence)?;
        let goal = self.steps.split_off(start);
        let quotes = matches!(goal[0].expected, Expected::Quoting(_));
        self.steps.retain(|step| {
            // Such evidence ends a case in which the solution has taken another legal turn.
            let may_end_it = step.kind == StepKind::Evidence && step.alternative.is_some();
            !step.only_looks() || may_end_it || quotes && step.can_be_quoted()
        });
        self.steps.extend(goal);
        self.has_one_query = true;
        Some(self)
    }
}

impl Step {
    pub fn new(kind: StepKind, method: Method, code: Code, rule: Rule) -> Self {
        Self {
            code,
            method,
            kind,
            expected: Expected::Nothing,
            rule,
            warning: None,
            state: None,
            odd_input: None,
            is_idle: false,
            has_unseen_calls: false,
            mistakes: Vec::new(),
            alternative: None,
        }
    }

    pub fn returns(&mut self, value: impl Into<Value>) -> &mut Self {
        self.expected = Expected::Exactly(value.into());
        self
    }

    /// Lets its expected text quote the solution's own answers.
    pub fn quoting(&mut self) {
        if let Expected::Exactly(text) = &self.expected {
            self.expected = Expected::Quoting(text.clone());
        }
    }

    /// Also accepts the answers that pass a test.
    pub fn or(&mut self, allows: impl Fn(&Value) -> bool + Send + Sync + 'static) {
        self.alternative = Some(Alternative {
            allows: Arc::new(allows),
            warning: None,
        });
    }

    /// Only warns of the answers that pass a test.
    pub fn or_warn(&mut self, rule: Rule, allows: impl Fn(&Value) -> bool + Send + Sync + 'static) {
        self.alternative = Some(Alternative {
            allows: Arc::new(allows),
            warning: Some(rule),
        });
    }

    pub fn is_query(&self) -> bool {
        matches!(self.kind, StepKind::Query | StepKind::Witness)
    }

    pub fn is_create_or_change(&self) -> bool {
        matches!(self.kind, StepKind::Create | StepKind::Change)
    }

    /// Whether it tries its method, and does not just prepare or inspect a call.
    pub fn is_call(&self) -> bool {
        self.is_query() || self.is_create_or_change()
    }

    /// Whether the other steps keep their answers without this one.
    pub fn only_looks(&self) -> bool {
        self.is_query() || self.kind == StepKind::Evidence
    }

    pub fn can_be_quoted(&self) -> bool {
        let is_text = matches!(self.expected, Expected::Exactly(Value::Text(_)));
        self.is_query() && is_text && !self.method.prints
    }

    /// Whether a method with an empty body would get it wrong.
    pub fn needs_work(&self) -> bool {
        let has_effect = self.is_create_or_change() && !self.is_idle;
        let has_answer = match &self.expected {
            Expected::Nothing => false,
            Expected::Object | Expected::Throws(_) => true,
            other => other.value().is_some_and(|value| !value.is_default()),
        };
        has_effect || has_answer
    }
}

impl Expected {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::Exactly(value)
            | Self::Like(value)
            | Self::Quoting(value)
            | Self::SignOf(value) => Some(value),
            Self::Nothing | Self::Object | Self::Throws(_) => None,
        }
    }
}
