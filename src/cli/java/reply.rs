//! What the driver answers.

use super::Class;

/// The answers to a group of statements, up to the first that went wrong.
pub struct Reply {
    /// Each answer ends with a tab.
    answers: String,
    pub trouble: Option<Trouble>,
}

/// Why a statement gave no answer.
#[derive(Clone, Debug)]
pub struct Trouble {
    pub kind: TroubleKind,
    /// The type and message of an exception.
    pub message: String,
    /// The program's own lines that were running, the innermost first.
    pub frames: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TroubleKind {
    Exception,
    ReadsInput,
    EndlessOutput,
    Timeout,
    OutOfMemory,
    Exit,
    /// The JVM ended without a reply, so any statement of the group may be the cause.
    Crash,
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub method: String,
    pub file: String,
    pub line: usize,
}

/// One of javac's errors, as javac prints it.
pub struct CompileError(pub String);

impl Reply {
    pub(super) fn parse(line: Option<String>) -> Self {
        let mut answers = line.unwrap_or_else(|| "!crash".to_owned());
        let start = if answers.starts_with('!') {
            Some(0)
        } else {
            answers.find("\t!").map(|tab| tab + 1)
        };
        let trouble = start.map(|start| Trouble::parse(&answers.split_off(start)));
        Self { answers, trouble }
    }

    /// One Java literal per statement, or an empty text where nothing was asked.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        self.answers.split_terminator('\t')
    }

    /// Reads the reply to a request to compile.
    pub(super) fn into_classes(self) -> Result<Vec<Class>, Vec<CompileError>> {
        if let Some(trouble) = &self.trouble {
            let reason = match trouble.kind {
                TroubleKind::Exception => &trouble.message,
                _ => "it ran out of time or memory",
            };
            return Err(vec![CompileError(format!("javac gave up: {reason}"))]);
        }
        let errors: Vec<_> = self
            .answers()
            .filter_map(|answer| answer.strip_prefix("error "))
            .map(|error| CompileError(unquote(error)))
            .collect();
        if errors.is_empty() {
            Ok(Class::parse_all(self.answers()))
        } else {
            Err(errors)
        }
    }
}

impl Trouble {
    fn parse(text: &str) -> Self {
        let fields: Vec<&str> = text.split('\t').collect();
        let kind = match fields[0] {
            "!exception" => TroubleKind::Exception,
            "!input" => TroubleKind::ReadsInput,
            "!output" => TroubleKind::EndlessOutput,
            "!timeout" => TroubleKind::Timeout,
            "!memory" => TroubleKind::OutOfMemory,
            "!exit" => TroubleKind::Exit,
            _ => TroubleKind::Crash,
        };
        let frames = fields.get(2..).unwrap_or_default().chunks_exact(3);
        let frames = frames.map(|frame| Frame {
            method: unquote(frame[0]),
            file: unquote(frame[1]),
            line: frame[2].parse().unwrap_or_default(),
        });
        Self {
            kind,
            message: unquote(fields.get(1).unwrap_or(&"")),
            frames: frames.collect(),
        }
    }
}

impl TroubleKind {
    pub fn ends_the_jvm(self) -> bool {
        matches!(
            self,
            Self::Timeout | Self::OutOfMemory | Self::Exit | Self::Crash
        )
    }
}

impl CompileError {
    /// The name in a "cannot find symbol".
    pub fn missing_symbol(&self) -> Option<&str> {
        let mut lines = self.0.lines().rev();
        let line = lines.find(|line| line.trim_start().starts_with("symbol:"))?;
        line.split_whitespace().last()
    }

    /// The name in a "package ... does not exist".
    pub fn missing_package(&self) -> Option<&str> {
        let (_, rest) = self.0.lines().next()?.split_once("error: package ")?;
        rest.strip_suffix(" does not exist")
    }
}

/// The text of a string literal. One with half of a surrogate pair stays as it is.
fn unquote(literal: &str) -> String {
    serde_json::from_str(literal).unwrap_or_else(|_| literal.to_owned())
}
