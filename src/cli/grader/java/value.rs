//! The values that go into Java and come back.

use std::fmt::{self, Display, Write};

use labday::expr::Number;
use serde::Deserialize;

use crate::cli::wording::join;

/// It prints as a Java literal, and an array as `[1, 2]`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Value {
    Null,
    Boolean(bool),
    Int(i32),
    /// The bits of a double, so that 0.0 is not -0.0 and all NaNs are alike.
    Double(u64),
    Char(char),
    Text(String),
    Array(Vec<Value>),
    /// The object in the variable of this name.
    Variable(String),
}

impl Value {
    pub fn variable(name: impl Into<String>) -> Self {
        Self::Variable(name.into())
    }

    /// Empty unless it is a string.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            _ => "",
        }
    }

    /// None unless it is an array.
    pub fn elements(&self) -> &[Self] {
        match self {
            Self::Array(elements) => elements,
            _ => &[],
        }
    }
}

macro_rules! convert {
    ($($name:ident: $type:ty => $value:expr,)+) => {$(
        impl From<$type> for Value {
            fn from($name: $type) -> Self {
                $value
            }
        }
    )+};
}

convert! {
    truth: bool => Self::Boolean(truth),
    number: i32 => Self::Int(number),
    number: u32 => Self::Int(number.try_into().expect("the cases are small")),
    number: usize => Self::Int(number.try_into().expect("the cases are small")),
    number: f64 => Self::Double(if number.is_nan() { f64::NAN } else { number }.to_bits()),
    letter: char => Self::Char(letter),
    text: &str => Self::Text(text.to_owned()),
    text: String => Self::Text(text),
}

impl<T: Into<Self>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        Self::Array(elements.into_iter().map(Into::into).collect())
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Boolean(truth) => truth.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Double(bits) => Number(f64::from_bits(*bits)).fmt(f),
            Self::Char(letter) => write_quoted(&letter.to_string(), '\'', f),
            Self::Text(text) => write_quoted(text, '"', f),
            Self::Array(elements) => write!(f, "[{}]", join(elements, ", ")),
            Self::Variable(name) => name.fmt(f),
        }
    }
}

/// All that is not ASCII is escaped, so that letters which look alike can be told apart.
fn write_quoted(text: &str, quote: char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_char(quote)?;
    for unit in text.encode_utf16() {
        match u8::try_from(unit).map(char::from) {
            Ok(c) if c == quote || "\n\r\t\\".contains(c) => c.escape_default().fmt(f)?,
            Ok(c @ ' '..='~') => f.write_char(c)?,
            _ => write!(f, "\\u{unit:04x}")?,
        }
    }
    f.write_char(quote)
}
