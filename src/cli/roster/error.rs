//! Why a file, or one of its rows, cannot be read.

use std::fmt;

use labday::{Name, NameError, rowing, text};

use super::few::Few;

/// Why no row of a file can be read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is a workbook; open it and save it as CSV")]
    Workbook,
    #[error(
        "line {0} is not {1} text; correct it and save the file as CSV UTF-8, or name the encoding \
         of a file without a byte order mark with --encoding"
    )]
    WrongEncoding(usize, &'static str),
    #[error("it is not text, since line {0} holds a zero byte; save it as CSV UTF-8")]
    NotText(usize),
    #[error("it is empty")]
    Empty,
    #[error(
        "line {0} has the columns {1}. A roster needs a header with Name (or First name and Last \
         name), and Age, Date of birth or Year of birth, between commas, semicolons or tabs"
    )]
    NoHeader(usize, Few<Quoted>),
    #[error("line {0}: the columns {1} and {2} mean the same; rename or remove one")]
    SameColumns(usize, Quoted, Quoted),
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
    ExtraCell(Quoted, char),
    #[error("{0} is beside the name, under no header; give its column one")]
    BesideName(Quoted),
    #[error("the name is missing")]
    NoName,
    #[error("{0} is not a name")]
    NotAName(Quoted),
    #[error("{0} looks like a summary and not a member; delete the row")]
    Summary(Quoted),
    #[error("{0} has garbled letters; check the name, and save the sheet as CSV UTF-8")]
    LostLetters(Quoted),
    #[error("the name is given as both {0} and {1}; rename the columns that are not the member's")]
    TwoNames(Quoted, Quoted),
    #[error("{0} has no age or date of birth")]
    NoAge(Name),
    #[error("the age {0} is not a whole number of years")]
    NotAnAge(Quoted),
    #[error("{0} is not a date or a year; write it like 1982-04-03 or 1982")]
    NotADate(Quoted),
    #[error("{0} is a spreadsheet's day number; format the column as dates and save it again")]
    DayNumber(Quoted),
    #[error("the year of {0} could be first or last; write it with four digits")]
    AmbiguousYear(Quoted),
    #[error("the year of birth is given as both {0} and {1}")]
    TwoYears(i32, i32),
    #[error("born in {0}, with the season {1}: {2}")]
    ImpossibleYear(i32, i32, rowing::Error),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Member(#[from] rowing::Error),
}

/// A cell as a message shows it: in quotes, and shortened if it is long.
#[derive(Debug)]
pub struct Quoted(String);

impl From<&str> for Quoted {
    fn from(cell: &str) -> Self {
        Self(text::shorten(cell))
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}
