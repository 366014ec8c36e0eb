//! How a command ends.

use std::fmt::Display;
use std::io;
use std::path::Path;

use labday::ParseError;

use super::wording::quoted_path;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// The exit codes, on which scripts depend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Done, or yes.
    Done = 0,
    /// A sound request to which the answer is no.
    No = 1,
    /// The call, its input or a file is at fault.
    Fault = 2,
    /// The file stayed locked, and nothing changed.
    Locked = 3,
}

impl Status {
    pub fn answer(is_yes: bool) -> Self {
        if is_yes { Self::Done } else { Self::No }
    }
}

/// Why a command stopped. Every failure has an exit code and a stable code for `--json`.
#[derive(Debug)]
pub struct Failure {
    pub status: Status,
    pub code: &'static str,
    pub message: String,
}

impl Failure {
    pub fn new(status: Status, code: &'static str, message: impl Display) -> Self {
        Self {
            status,
            code,
            message: message.to_string(),
        }
    }

    pub fn no(code: &'static str, message: impl Display) -> Self {
        Self::new(Status::No, code, message)
    }

    pub fn fault(code: &'static str, message: impl Display) -> Self {
        Self::new(Status::Fault, code, message)
    }

    /// The words of the call do not go together.
    pub fn usage(message: impl Display) -> Self {
        Self::fault("usage", message)
    }

    /// A value is unreadable, makes no sense or is past a limit.
    pub fn invalid(message: impl Display) -> Self {
        Self::fault("invalid_input", message)
    }

    /// A file or a folder cannot be read.
    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        let path = quoted_path(path);
        Self::fault("read_failed", format!("cannot read {path}: {error}"))
    }

    /// A file or a folder cannot be written.
    pub fn unwritable(code: &'static str, path: &Path, error: &io::Error) -> Self {
        Self::fault(code, format!("cannot write {}: {error}", quoted_path(path)))
    }

    /// Adds what would work.
    pub fn advise(mut self, advice: impl Display) -> Self {
        self.message += &format!("; {advice}");
        self
    }

    /// A failure that needs no message, such as a reader of the output that has gone away.
    pub fn silent(status: Status) -> Self {
        Self::new(status, "", "")
    }

    pub fn is_silent(&self) -> bool {
        self.message.is_empty()
    }
}

/// A failed write of the output. Errors of files are worded where they occur.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::silent(Status::Done),
            _ => Self::fault("write_failed", format!("cannot write the output: {error}")),
        }
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::invalid(error)
    }
}
