//! What a hall remembers of a request, so that it is safe to send twice.

use std::fmt;
use std::str::FromStr;

use super::Seats;
use crate::text::is_unprintable;
use crate::{Name, ParseError};

/// What a hall remembers of a request that had a reference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// The name in the request.
    pub name: Option<Name>,
    /// The seats that it booked.
    pub seats: Seats,
    /// Whether it asked for the best block, and not for particular seats.
    pub is_best: bool,
    /// Whether any of those seats has left the booking, even if it has come back since.
    pub has_changed: bool,
}

/// The key that identifies a request, such as an order number. Letter case and spaces count.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reference(String);

impl Reference {
    /// The most characters in a reference.
    pub const MAX_LENGTH: usize = 200;
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for Reference {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let most = Self::MAX_LENGTH;
        if text.trim().is_empty() || text.chars().count() > most || text.contains(is_unprintable) {
            let advice = format!("write 1 to {most} printable characters, such as order-17");
            return Err(ParseError::new(text, "a reference", advice));
        }
        Ok(Self(text.to_owned()))
    }
}
