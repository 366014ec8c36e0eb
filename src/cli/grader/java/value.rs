//! The values that go into Java and come back. `Values.java` is the other side.

use std::fmt::{self, Display, Write};

use labday::expr::Number;
use serde::{Deserialize, Serialize};

use crate::cli::wording::join;

/// It prints as a Java literal, and a container as Java's collections do.
///
/// Published exercises hold values in this form, so a variant must keep its name and its parts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    Null,
    Boolean(bool),
    /// A `byte`, a `short`, an `int` or a `long`.
    Int(i64),
    /// The bits of a double, so that 0.0 is not -0.0 and all NaNs are alike.
    Double(i64),
    Char(char),
    Text(String),
    /// An array or a list.
    List(Vec<Value>),
    Set(Vec<Value>),
    Map(Vec<(Value, Value)>),
    /// It holds one value or none.
    Optional(Vec<Value>),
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

    /// Empty unless it is an array, a list, a set or an `Optional`.
    pub fn elements(&self) -> &[Self] {
        match self {
            Self::List(elements) | Self::Set(elements) | Self::Optional(elements) => elements,
            _ => &[],
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_double(&self) -> Option<f64> {
        match *self {
            Self::Double(bits) => Some(f64::from_bits(bits.cast_unsigned())),
            _ => None,
        }
    }

    /// Any number as a double.
    pub fn as_number(&self) -> Option<f64> {
        self.as_double()
            .or(self.as_int().map(|number| number as f64))
    }

    /// About how many letters it takes to write it.
    pub fn size(&self) -> usize {
        match self {
            Self::Text(text) => text.len() + 2,
            Self::Map(entries) => entries
                .iter()
                .map(|(key, value)| key.size() + value.size() + 3)
                .sum(),
            Self::List(items) | Self::Set(items) | Self::Optional(items) => {
                items.iter().map(|item| item.size() + 2).sum()
            }
            _ => self.to_string().len(),
        }
    }

    /// Whether it is the object in a variable, or contains it.
    pub fn holds(&self, variable: &str) -> bool {
        match self {
            Self::Variable(name) => name == variable,
            Self::Map(entries) => entries.iter().any(|(_, value)| value.holds(variable)),
            _ => self.elements().iter().any(|item| item.holds(variable)),
        }
    }

    /// Whether a method with no real body would return or print it.
    pub fn is_default(&self) -> bool {
        match self {
            Self::Null | Self::Boolean(false) | Self::Int(0) | Self::Char('\0') => true,
            Self::Double(_) => self.as_double() == Some(0.0),
            Self::Text(text) => text.is_empty(),
            _ => false,
        }
    }

    /// Whether two values are equal, apart from the order of sets and maps and from rounding.
    pub fn is_like(&self, other: &Self) -> bool {
        if self == other {
            return true;
        }
        if let (Some(one), Some(other)) = (self.as_double(), other.as_double()) {
            return is_near(one, other);
        }
        match (self, other) {
            (Self::List(one), Self::List(other)) | (Self::Optional(one), Self::Optional(other)) => {
                one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a.is_like(b))
            }
            (Self::Set(one), Self::Set(other)) => can_be_paired(one, other, Self::is_like),
            (Self::Map(one), Self::Map(other)) => {
                can_be_paired(one, other, |a, b| a.0.is_like(&b.0) && a.1.is_like(&b.1))
            }
            // A method that returns a `Collection` may choose between a list and a set.
            (Self::Set(one), Self::List(other)) => can_be_paired(one, other, Self::is_like),
            _ => false,
        }
    }
}

/// The tolerance is wide enough for a `float`, which has about seven digits.
fn is_near(one: f64, other: f64) -> bool {
    const TOLERANCE: f64 = 1e-6;
    let scale = one.abs().max(other.abs()).max(1e-3);
    scale.is_finite() && (one - other).abs() <= TOLERANCE * scale
}

/// Whether each item has a partner of its own among the others.
fn can_be_paired<T>(items: &[T], others: &[T], is_like: impl Fn(&T, &T) -> bool) -> bool {
    let mut free: Vec<&T> = others.iter().collect();
    for item in items {
        let Some(partner) = free.iter().position(|other| is_like(item, other)) else {
            return false;
        };
        free.remove(partner);
    }
    free.is_empty()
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
    number: i32 => Self::Int(number.into()),
    number: u32 => Self::Int(number.into()),
    number: usize => Self::Int(number.try_into().expect("the cases are small")),
    letter: char => Self::Char(letter),
    text: &str => Self::Text(text.to_owned()),
    text: String => Self::Text(text),
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        let number = if number.is_nan() { f64::NAN } else { number };
        Self::Double(number.to_bits().cast_signed())
    }
}

impl<T: Into<Self>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        Self::List(elements.into_iter().map(Into::into).collect())
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Boolean(truth) => truth.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Double(bits) => Number(f64::from_bits(bits.cast_unsigned())).fmt(f),
            Self::Char(letter) => write_quoted(&letter.to_string(), '\'', f),
            Self::Text(text) => write_quoted(text, '"', f),
            Self::List(elements) => write!(f, "[{}]", join(elements, ", ")),
            Self::Set(elements) => write!(f, "[{}]", join(sorted(elements), ", ")),
            Self::Map(entries) => {
                let entries = sorted(entries).map(|(key, value)| format!("{key}={value}"));
                write!(f, "{{{}}}", join(entries, ", "))
            }
            Self::Optional(content) => match content.first() {
                Some(value) => write!(f, "Optional[{value}]"),
                None => f.write_str("Optional.empty"),
            },
            Self::Variable(name) => name.fmt(f),
        }
    }
}

/// In order, two sets are easier to compare by eye.
fn sorted<T: Ord>(items: &[T]) -> impl Iterator<Item = &T> {
    let mut items: Vec<&T> = items.iter().collect();
    items.sort();
    items.into_iter()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_order_in_sets_and_maps_and_rounding_are_ignored() {
        let list = |numbers: [i32; 2]| numbers.into_iter().collect::<Value>();
        let set = |numbers: &[i32]| Value::Set(numbers.iter().map(|&it| it.into()).collect());
        let entry = |(key, value): (i32, f64)| (key.into(), value.into());
        let map = |entries: [(i32, f64); 2]| Value::Map(entries.map(entry).to_vec());
        let one_map = map([(1, 0.3), (2, 1.0)]);
        for (one, other, is_like) in [
            (set(&[1, 2]), set(&[2, 1]), true),
            (set(&[1, 2]), set(&[1]), false),
            (list([1, 2]), list([2, 1]), false),
            (one_map.clone(), map([(2, 1.0), (1, 0.1 + 0.2)]), true),
            (one_map, map([(2, 0.3), (1, 1.0)]), false),
            (0.0.into(), (-1e-16).into(), true),
            (1.0.into(), 1.0001.into(), false),
            (f64::INFINITY.into(), 1e300.into(), false),
            (f64::NAN.into(), 0.0.into(), false),
        ] {
            assert_eq!(one.is_like(&other), is_like, "{one} and {other}");
        }
    }
}
