//! A case as Java statements, with the answers that they must give.

use std::rc::Rc;

use super::dice::{Choice, Dice};
use super::java::{Answer, Call, Code, Method, Value};

/// The sentence to show if a step goes wrong.
pub type Rule = &'static str;

/// Writes a script from the choices of the dice, unless they give none of its kind.
pub type Writer = Rc<dyn Fn(&mut Dice) -> Option<Script>>;

#[derive(Clone, Default)]
pub struct Script {
    pub steps: Vec<Step>,
    /// The choices behind it, and the way to write it again from others. A script that has no
    /// writer cannot be run again.
    pub choices: Vec<Choice>,
    pub writer: Option<Writer>,
    /// Java comments on the object that the steps start from, if they do not make it themselves.
    pub setting: String,
    /// A drawing of what the steps have built.
    pub picture: Option<String>,
    /// Whether it asks too little to show which of several methods is at fault.
    pub is_thin: bool,
    /// Whether it has ended, because the handout leaves open what state the objects are in now.
    pub is_closed: bool,
    /// The rule for a warning, once the steps have gone beyond what the handout states.
    pub caution: Option<Rule>,
    /// The object that the next queries look at, and all that the model knows of its state.
    pub view: Option<Rc<str>>,
}

#[derive(Clone)]
pub struct Step {
    pub code: Code,
    /// The method that answers for the step.
    pub method: Method,
    pub role: Role,
    /// The right answer, unless it only has to end normally.
    pub expected: Option<Value>,
    pub rule: Rule,
    /// If there is one, a wrong answer only warns, with this sentence.
    pub caution: Option<Rule>,
    /// Steps with the same view look at the same object in the same state.
    pub view: Option<Rc<str>>,
    /// Common mistakes, each with the answer that it would give here.
    pub suspects: Vec<(&'static str, Value)>,
    /// The other answers that the handout allows, and the warning that they get.
    leeway: Option<(Test, Option<Rule>)>,
}

type Test = Rc<dyn Fn(&Value) -> bool>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Makes or arranges objects.
    Setup,
    /// Changes an object.
    Change,
    /// Asks something, and changes nothing.
    Query,
    /// A query that shows the effect of a change. If all witnesses are wrong, the change is.
    Witness,
    /// Shows beyond doubt what its method has done, as the contents of an array do.
    Evidence,
}

/// What is wrong with an answer.
#[derive(Clone, Copy)]
pub struct Flaw {
    pub is_warning: bool,
    pub rule: Rule,
}

impl Script {
    /// The script that a writer gives with these dice.
    pub fn write(writer: &Writer, mut dice: Dice) -> Option<Self> {
        let mut script = writer(&mut dice)?;
        (script.choices, script.writer) = (dice.made, Some(Rc::clone(writer)));
        Some(script)
    }

    /// Adds `var variable = call`.
    pub fn create(&mut self, variable: &str, call: Call, rule: Rule) -> &mut Step {
        self.set_up(call.method, Code::declare(variable, call), rule)
    }

    pub fn set_up(&mut self, method: Method, code: Code, rule: Rule) -> &mut Step {
        self.push(Role::Setup, method, code, rule)
    }

    pub fn change(&mut self, call: Call, rule: Rule) -> &mut Step {
        self.push(Role::Change, call.method, call.into(), rule)
    }

    pub fn ask(&mut self, call: Call, answer: impl Into<Value>, rule: Rule) -> &mut Step {
        let step = self.push(Role::Query, call.method, call.into(), rule);
        step.returns(answer)
    }

    pub fn witness(&mut self, call: Call, answer: impl Into<Value>, rule: Rule) -> &mut Step {
        let step = self.push(Role::Witness, call.method, call.into(), rule);
        step.returns(answer)
    }

    /// Adds evidence of what `method` has done: some code, and the value that it must have.
    pub fn verify(
        &mut self,
        method: Method,
        (code, value): (Code, Value),
        rule: Rule,
    ) -> &mut Step {
        self.push(Role::Evidence, method, code, rule).returns(value)
    }

    /// The script up to the last query of a method, and with no other query that can be spared.
    pub fn thin(mut self, method: Method) -> Option<Self> {
        let is_goal = |step: &Step| step.method == method && step.only_looks();
        let goal = self.steps.iter().rposition(is_goal)?;
        let goal = self.steps.drain(goal..).next()?;
        // Evidence with leeway ends a case in which the solution has taken another legal turn.
        let may_end = |step: &Step| step.role == Role::Evidence && step.leeway.is_some();
        let is_needed = |step: &Step| !step.only_looks() || may_end(step);
        self.steps.retain(is_needed);
        self.steps.push(goal);
        self.is_thin = true;
        Some(self)
    }

    fn push(&mut self, role: Role, method: Method, code: Code, rule: Rule) -> &mut Step {
        let is_query = matches!(role, Role::Query | Role::Witness);
        self.steps.push(Step {
            code,
            method,
            role,
            expected: None,
            rule,
            caution: self.caution,
            view: self.view.clone().filter(|_| is_query),
            suspects: Vec::new(),
            leeway: None,
        });
        self.steps.last_mut().expect("it has just been added")
    }
}

impl Step {
    pub fn returns(&mut self, value: impl Into<Value>) -> &mut Self {
        self.expected = Some(value.into());
        self
    }

    /// Also accepts the answers that pass a test.
    pub fn or(&mut self, allows: impl Fn(&Value) -> bool + 'static) {
        self.leeway = Some((Rc::new(allows), None));
    }

    /// Only warns of the answers that pass a test.
    pub fn or_warn(&mut self, rule: Rule, allows: impl Fn(&Value) -> bool + 'static) {
        self.leeway = Some((Rc::new(allows), Some(rule)));
    }

    /// Whether the other steps keep their answers without this one.
    pub fn only_looks(&self) -> bool {
        !matches!(self.role, Role::Setup | Role::Change)
    }

    /// Whether the later steps still make sense if this one goes wrong.
    pub fn is_query(&self) -> bool {
        matches!(self.role, Role::Query | Role::Witness)
    }

    pub fn flaw(&self, answer: &Answer) -> Option<Flaw> {
        let warning = match (answer, &self.leeway) {
            (Ok(value), _) if self.expected.iter().all(|right| right == value) => return None,
            (Ok(value), Some((allows, warning))) if allows(value) => Some((*warning)?),
            _ => self.caution,
        };
        let (is_warning, rule) = (warning.is_some(), warning.unwrap_or(self.rule));
        Some(Flaw { is_warning, rule })
    }
}
