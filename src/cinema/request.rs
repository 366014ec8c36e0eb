//! Requests for seats that are safe to send twice.
//!
//! A reference is an idempotency key. The hall keeps a receipt for it, also after the seats have
//! been released or exchanged. Otherwise a retry that comes late would book them again.

use std::fmt;
use std::str::FromStr;

use super::{Choice, Error, Hall, Seats};
use crate::text::is_unprintable;
use crate::{Name, ParseError};

/// A request to book seats.
#[derive(Clone, Debug)]
pub struct Request {
    /// Which seats to book.
    pub choice: Choice,
    /// Whose booking it is.
    pub name: Option<Name>,
    /// With a reference, the request books at most once, however often it is sent.
    pub reference: Option<Reference>,
}

/// What a request did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// It booked the seats.
    Booked,
    /// It changed nothing, because it had been carried out before.
    Repeated {
        /// The seats that it booked then, but that are no longer booked under its name.
        released: Seats,
    },
}

/// What a hall remembers of a request that had a reference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// The name in the request.
    pub name: Option<Name>,
    /// The seats that it booked.
    pub seats: Seats,
    /// Whether it asked for the best block, and not for particular seats.
    pub is_best: bool,
}

impl Receipt {
    fn is_for(&self, request: &Request) -> bool {
        let is_same_choice = match &request.choice {
            Choice::Best(length) => self.is_best && self.seats.places().count() == *length,
            Choice::Seats(seats) => !self.is_best && self.seats.sorted() == seats.sorted(),
        };
        is_same_choice && self.name == request.name
    }
}

impl Hall {
    /// Books what a request asks for. Returns the seats, and what the request did.
    ///
    /// If the same request was carried out before under the same reference, this books nothing and
    /// returns the same seats as then. A request that fails does not use up its reference.
    ///
    /// # Errors
    ///
    /// [`Error::ReferenceUsed`] if the reference belongs to a different request, and the errors of
    /// [`best_block`](Self::best_block) and [`book_all`](Self::book_all).
    pub fn submit(&mut self, request: Request) -> Result<(Seats, Effect), Error> {
        if let Some(reference) = &request.reference
            && let Some(receipt) = self.receipts.get(reference)
        {
            if !receipt.is_for(&request) {
                return Err(Error::ReferenceUsed(reference.clone()));
            }
            let released = self.not_booked_for(receipt.name.as_ref(), &receipt.seats);
            let seats = self.list(receipt.seats.places());
            return Ok((seats, Effect::Repeated { released }));
        }

        let seats = self.choose(&request.choice)?;
        self.book_all(&seats, request.name.clone())?;
        if let Some(reference) = request.reference {
            let receipt = Receipt {
                name: request.name,
                seats: seats.clone(),
                is_best: matches!(request.choice, Choice::Best(_)),
            };
            self.receipts.insert(reference, receipt);
        }
        Ok((seats, Effect::Booked))
    }

    /// Every receipt, in the order of the references.
    pub fn receipts(&self) -> impl Iterator<Item = (&Reference, &Receipt)> {
        self.receipts.iter()
    }

    /// Adds a receipt without booking anything. This is for rebuilding a hall that was saved.
    ///
    /// # Errors
    ///
    /// [`Error::ReferenceUsed`] if the reference has a receipt already, and [`Error::NoSeats`] or
    /// [`Error::BadSeats`] if the seats do not fit the hall.
    pub fn restore_receipt(&mut self, reference: Reference, receipt: Receipt) -> Result<(), Error> {
        self.check(&receipt.seats)?;
        if self.receipts.contains_key(&reference) {
            return Err(Error::ReferenceUsed(reference));
        }
        let seats = receipt.seats.with_notation(self.notation());
        self.receipts
            .insert(reference, Receipt { seats, ..receipt });
        Ok(())
    }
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
        let is_too_long = text.chars().count() > Self::MAX_LENGTH;
        if text.trim().is_empty() || is_too_long || text.contains(is_unprintable) {
            let advice = format!(
                "write 1 to {} printable characters, such as order-17",
                Self::MAX_LENGTH
            );
            return Err(ParseError::new(text, "a reference", advice));
        }
        Ok(Self(text.to_owned()))
    }
}
