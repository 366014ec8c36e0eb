//! The calls of `Probe.java`, which watches the reference from inside the JVM.

use crate::cli::grader::java::{Answer, Code, Method, SourceFile, Value};

const BEGIN: Method = Method::new("Probe", "List", "begin", &["String", "boolean"]).made_static();
const REPORT: Method = Method::new("Probe", "List", "report", &["Object[]"]).made_static();
pub const METHODS: [Method; 2] = [BEGIN, REPORT];

/// What the probe has seen since it was last asked.
pub struct Reading<'a> {
    /// Why the call is outside the task, or nothing.
    pub outside: &'a str,
    /// The exceptions that the reference has made itself.
    pub own_exceptions: &'a [Value],
    /// A fingerprint of the objects and the static fields.
    pub state: i64,
    /// The number of each statement that ran, and how often it did.
    pub reached: Vec<(usize, usize)>,
}

pub fn source() -> SourceFile {
    SourceFile::new("Probe.java", include_str!("java/Probe.java"))
}

/// Whether a copy with probes makes a set or a map whose order differs from one JVM to the next.
pub fn has_unfixed_order(with_probes: &str) -> bool {
    with_probes.contains("labday.Probe.order")
}

/// Starts a case. Its answer is a [`Reading`].
pub fn begin(qualified_name: &str, reverses_order: bool) -> Code {
    BEGIN
        .call()
        .with(qualified_name)
        .with(reverses_order)
        .into()
}

/// Asks for a [`Reading`] of the objects in these variables.
pub fn report(variables: Vec<String>) -> Code {
    let objects = variables.into_iter().map(Value::Variable).collect();
    REPORT
        .call()
        .with(Code::new_array("Object", objects))
        .into()
}

impl<'a> Reading<'a> {
    pub fn of(answer: &'a Answer) -> Option<Self> {
        let [outside, own_exceptions, state, pairs] = answer.as_ref().ok()?.elements() else {
            return None;
        };
        let mut reached = Vec::new();
        for pair in pairs.elements() {
            if let [Value::Int(statement), Value::Int(times)] = *pair.elements() {
                reached.push((statement as usize, times as usize));
            }
        }
        Some(Self {
            outside: outside.text(),
            own_exceptions: own_exceptions.elements(),
            state: state.as_int()?,
            reached,
        })
    }
}
