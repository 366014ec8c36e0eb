//! What the name of an entry tells, whichever server has made it.

use crate::cli::grader::hand_in::file::Version;

/// What a student gets their feedback as, after the server's part of the name.
pub const FEEDBACK: &str = "labday-feedback.txt";

#[derive(Clone, Debug, Default)]
pub struct Upload {
    pub name: String,
    /// The uploads that have the same id are one student's.
    pub id: String,
    pub id_kind: IdKind,
    /// The name that the student gave the file. A folder that the server made has none.
    pub file: String,
    pub version: Version,
    /// The date as the name has it, if it has one.
    pub date: String,
    /// Whether it replaces all the student's earlier uploads, and not just that of its name.
    pub replaces_all: bool,
    /// Whether it only says that the student has handed something in.
    pub is_receipt: bool,
    pub is_late: bool,
    /// The name under which the server takes feedback on it back in a ZIP.
    pub feedback_entry: Option<String>,
    /// Why the name may have been misread, as a clause.
    pub doubt: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum IdKind {
    /// It is the name of a folder or an archive, or a prefix.
    #[default]
    FromName,
    /// The server knows the student by it.
    FromServer,
    /// It tells nothing certain of who the student is, as when the marking is anonymous.
    Unknown,
}

impl Upload {
    pub fn new(name: &str, id: &str, file: &str) -> Self {
        Self {
            name: name.to_owned(),
            id: id.to_owned(),
            id_kind: IdKind::FromServer,
            file: file.to_owned(),
            ..Self::default()
        }
    }
}

/// The number that a text starts with, and what follows the underscore after it.
pub fn split_number(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.split_once('_')?;
    if digits.starts_with('+') {
        return None;
    }
    Some((digits.parse().ok()?, rest))
}

/// The longest start that all the texts share and that ends in an underscore. It may be empty.
pub fn shared_start<'a>(texts: &[&'a str]) -> &'a str {
    let Some(first) = texts.first() else {
        return "";
    };
    let mut starts = first.match_indices('_').map(|(index, _)| &first[..=index]);
    let longest = starts.rfind(|start| texts.iter().all(|text| text.starts_with(start)));
    longest.unwrap_or_default()
}
