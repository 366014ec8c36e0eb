//! Why a file, or one of its rows, cannot be read.

use labday::rowing::{self, Member};
use labday::{Name, NameError, text};

use crate::cli::wording::one_line;

/// Why no row of a file can be read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is a workbook; open it and save it as CSV")]
    Workbook,
    #[error(
        "line {0} is not {1} text; save the sheet as \"CSV UTF-8\", or name the file's encoding \
         with --encoding windows-1252 or the like"
    )]
    WrongEncoding(usize, &'static str),
    #[error("it is empty")]
    Empty,
    #[error(
        "line {0} has the columns {1}. A roster needs a header with Name (or First name and Last \
         name), and Age, Date of birth or Year of birth, between commas, semicolons or tabs"
    )]
    NoHeader(usize, String),
    #[error("line {0}: the columns {1} and {2} mean the same; rename or remove one")]
    SameColumns(usize, String, String),
    #[error(
        "line {0}: the column {1} may hold a part of the names in {2}; if it does, call it Last \
         name, Second last name or Middle name, and otherwise delete it"
    )]
    PartOfName(usize, String, String),
    #[error("line {0}: {1}")]
    BadHeader(usize, RowError),
}

/// Why a row is not a member.
#[derive(Debug, thiserror::Error)]
pub enum RowError {
    #[error(
        "a quote opens a cell here and does not close it, which spoils everything up to the end of line {0}"
    )]
    OpenQuote(usize),
    #[error("a quote stands alone here and on line {0}, which joins these lines; remove both")]
    DittoMarks(usize),
    #[error("{0} is under no header; put a cell that holds {1:?} in quotes")]
    ExtraCell(String, char),
    #[error("the name is missing")]
    NoName,
    #[error("{0} is not a name")]
    NotAName(String),
    #[error("{0} looks like a summary and not a member; delete the row")]
    Summary(String),
    #[error("{0} has garbled letters; check the name, and save the sheet as CSV UTF-8")]
    LostLetters(String),
    #[error("the name is given as both {0} and {1}; rename the columns that are not the member's")]
    TwoNames(String, String),
    #[error("{0} has no age or date of birth")]
    NoAge(Name),
    #[error("the age {0} is not a whole number of years")]
    NotAnAge(String),
    #[error("{0} is not a date or a year; write it like 1982-04-03 or 1982")]
    NotADate(String),
    #[error("{0} is a spreadsheet's day number; format the column as dates and save it again")]
    DayNumber(String),
    #[error("the year of {0} could be first or last; write it with four digits")]
    AmbiguousYear(String),
    #[error("the year of birth is given as both {0} and {1}")]
    TwoYears(i32, i32),
    #[error(
        "{0} has one birthday on line {1} and another on line {2}; to tell two people apart, add \
         an initial or a middle name"
    )]
    TwoPeople(Member, usize, usize),
    #[error("born in {0}, with the season {1}: {2}")]
    ImpossibleYear(i32, i32, rowing::Error),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Member(#[from] rowing::Error),
}

/// A cell as a message shows it: in quotes, and shortened if it is long.
pub fn quote(cell: &str) -> String {
    format!("\"{}\"", one_line(&text::shorten(cell)))
}
