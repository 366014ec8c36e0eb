//! What the driver sees while it traces a statement. `Tracer.java` writes it.

/// Something that has happened in one run of a method.
#[derive(Clone, Debug)]
pub struct Event {
    pub kind: EventKind,
    /// Tells this run from the others in the statement.
    pub frame: usize,
    /// How many of the program's methods are running, this one included.
    pub depth: usize,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// The method begins: `exists(row = 0, column = 2)`.
    Call,
    /// A line is about to run: `Cinema.java:47`.
    Line,
    /// A local variable has changed: `i = 1`.
    Local,
    /// A field or an element has changed: `booked[0][2] = true`.
    Field,
    /// The method ends with a value: `true`.
    Returns,
    /// The statement is too long to trace, and runs on.
    Unseen,
}

impl Event {
    pub(super) fn parse(field: &str) -> Option<Self> {
        let mut words = field.strip_prefix('@')?.splitn(4, ' ');
        let kind = match words.next()? {
            "call" => EventKind::Call,
            "line" => EventKind::Line,
            "local" => EventKind::Local,
            "field" => EventKind::Field,
            "returns" => EventKind::Returns,
            _ => EventKind::Unseen,
        };
        Some(Self {
            kind,
            frame: words.next()?.parse().ok()?,
            depth: words.next()?.parse().ok()?,
            text: serde_json::from_str(words.next()?).unwrap_or_default(),
        })
    }
}
