//! Why Java gave no answer, through no fault of the program.

use crate::cli::failure::Failure;

pub type Result<T, E = Error> = std::result::Result<T, E>;

pub enum Error {
    /// The JVM was killed, or the driver failed, for this reason. A second try may work.
    Lost(String),
    /// The whole command has to end.
    Fatal(Failure),
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Fatal(failure)
    }
}
