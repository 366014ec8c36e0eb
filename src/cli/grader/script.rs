//! A case as Java statements, with the answers that they must give.

use std::rc::Rc;

use super::finding::{Finding, Grade};
use super::java::{Answer, Call, Code, Method, Question, Value};

#[derive(Clone, Default)]
pub struct Script {
    pub steps: Vec<Step>,
    /// Java comments on the object that the steps start from, if they do not make it themselves.
    pub setting: String,
    /// What `System.lineSeparator()` returns, if not `"\n"`.
    pub line_separator: Option<&'static str>,
    /// A drawing of what the steps have built.
    pub picture: String,
    /// Whether it asks too little to show which of several methods is at fault.
    pub is_thin: bool,
    /// The rule for a warning, once the steps have gone beyond what the handout states.
    caution: Option<&'static str>,
    /// The states that queries have looked at, and the one that they look at now.
    views: Vec<String>,
    view: Option<usize>,
    is_closed: bool,
}

#[derive(Clone)]
pub struct Step {
    pub code: Code,
    /// The method that answers for the step.
    pub method: Method,
    pub role: Role,
    pub question: Question,
    pub expected: Value,
    /// The sentence to show if the step goes wrong.
    pub rule: &'static str,
    /// If there is one, a wrong answer only warns, with this sentence.
    pub caution: Option<&'static str>,
    /// Steps with the same view look at the same object in the same state.
    pub view: Option<usize>,
    /// Common mistakes, each with the answer that it would give here.
    pub suspects: Vec<(&'static str, Value)>,
    leeway: Option<Leeway>,
}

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

/// The other answers that the handout allows.
#[derive(Clone)]
struct Leeway {
    allows: Rc<dyn Fn(&Value) -> bool>,
    warning: Option<&'static str>,
}

/// What is wrong with an answer.
#[derive(Clone, Copy)]
pub struct Flaw {
    pub is_warning: bool,
    pub rule: &'static str,
}

impl Flaw {
    pub fn grade(self, finding: Finding) -> Grade {
        if self.is_warning {
            finding.warn()
        } else {
            finding.fail()
        }
    }
}

impl Script {
    /// Adds `var variable = call`.
    pub fn create(&mut self, variable: &str, call: Call, rule: &'static str) -> &mut Step {
        self.set_up(call.method, Code::declare(variable, call), rule)
    }

    pub fn set_up(&mut self, method: Method, code: Code, rule: &'static str) -> &mut Step {
        self.push(Role::Setup, method, code, rule)
    }

    pub fn change(&mut self, call: Call, rule: &'static str) -> &mut Step {
        self.push(Role::Change, call.method, call.into(), rule)
    }

    pub fn ask(&mut self, call: Call, rule: &'static str) -> &mut Step {
        self.push(Role::Query, call.method, call.into(), rule)
    }

    pub fn witness(&mut self, call: Call, rule: &'static str) -> &mut Step {
        self.push(Role::Witness, call.method, call.into(), rule)
    }

    /// Adds evidence of what `method` has done.
    pub fn verify(
        &mut self,
        method: Method,
        code: impl Into<Code>,
        rule: &'static str,
    ) -> &mut Step {
        self.push(Role::Evidence, method, code.into(), rule)
    }

    /// Tells which object the next queries look at, and all that the model knows of its state.
    pub fn look_at(&mut self, variable: &str, state: &str) {
        let view = format!("{variable} {state}");
        let known = self.views.iter().position(|known| *known == view);
        self.view = Some(known.unwrap_or(self.views.len()));
        self.views.extend(known.is_none().then_some(view));
    }

    /// From here on the case is legal, but the handout does not speak of it.
    pub fn only_warn(&mut self, rule: &'static str) {
        self.caution = Some(rule);
    }

    /// Ends the case, because the handout leaves open what state the objects are in now.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// The script up to the last query of a method, and with no other query that can be spared.
    pub fn thin(mut self, method: Method) -> Option<Self> {
        let is_goal = |step: &Step| step.method == method && step.only_looks();
        self.steps
            .truncate(self.steps.iter().rposition(is_goal)? + 1);
        let goal = self.steps.pop()?;
        // Evidence with leeway ends a case in which the solution has taken another legal turn.
        let may_end = |step: &Step| step.role == Role::Evidence && step.leeway.is_some();
        self.steps
            .retain(|step| !step.only_looks() || may_end(step));
        self.steps.push(goal);
        self.is_thin = true;
        Some(self)
    }

    fn push(&mut self, role: Role, method: Method, code: Code, rule: &'static str) -> &mut Step {
        self.steps.push(Step {
            code,
            method,
            role,
            question: Question::Nothing,
            expected: Value::Null,
            rule,
            caution: self.caution,
            view: self
                .view
                .filter(|_| matches!(role, Role::Query | Role::Witness)),
            suspects: Vec::new(),
            leeway: None,
        });
        self.steps.last_mut().expect("it has just been added")
    }
}

impl Step {
    pub fn returns(&mut self, value: impl Into<Value>) -> &mut Self {
        (self.question, self.expected) = (Question::Value, value.into());
        self
    }

    pub fn prints(&mut self, text: String) -> &mut Self {
        let length = text.encode_utf16().count();
        (self.question, self.expected) = (Question::Output(length), text.into());
        self
    }

    /// Also accepts the answers that pass a test.
    pub fn or(&mut self, allows: impl Fn(&Value) -> bool + 'static) {
        let (allows, warning) = (Rc::new(allows), None);
        self.leeway = Some(Leeway { allows, warning });
    }

    /// Only warns of the answers that pass a test.
    pub fn or_warn(&mut self, rule: &'static str, allows: impl Fn(&Value) -> bool + 'static) {
        let (allows, warning) = (Rc::new(allows), Some(rule));
        self.leeway = Some(Leeway { allows, warning });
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
            (Ok(value), _) if *value == self.expected => return None,
            (Ok(value), Some(leeway)) if (leeway.allows)(value) => Some(leeway.warning?),
            _ => self.caution,
        };
        Some(Flaw {
            is_warning: warning.is_some(),
            rule: warning.unwrap_or(self.rule),
        })
    }
}
