//! Requests for seats that are safe to send twice.
//!
//! A reference is an idempotency key. The hall keeps a receipt for it, also after the seats have
//! been released or exchanged. Otherwise a retry that comes late would book them again.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::{fmt, mem};

use super::{Choice, Error, Hall, Seats};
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

impl Hall {
    /// Books the chosen seats, and returns them. If the same request was carried out before under
    /// the same reference, this books nothing and returns the same seats as then.
    ///
    /// # Errors
    ///
    /// [`Error::ReferenceUsed`], [`Error::BookingChanged`], and those of
    /// [`best_block`](Self::best_block) and [`book_all`](Self::book_all), which do not use up the
    /// reference.
    pub fn submit(
        &mut self,
        choice: &Choice,
        name: Option<Name>,
        reference: Option<Reference>,
    ) -> Result<Seats, Error> {
        if let Some(key) = &reference
            && let Some(receipt) = self.receipts.get(key)
        {
            let is_same_choice = match choice {
                Choice::Best(length) => {
                    receipt.is_best && receipt.seats.places().count() == *length
                }
                Choice::Seats(seats) => {
                    !receipt.is_best && receipt.seats.sorted() == seats.sorted()
                }
            };
            return if !is_same_choice || receipt.name != name {
                Err(Error::ReferenceUsed(key.clone()))
            } else if receipt.has_changed {
                Err(Error::BookingChanged(key.clone()))
            } else {
                Ok(receipt.seats.clone())
            };
        }

        let seats = self.choose(choice)?;
        self.book_all(&seats, name.clone())?;
        if let Some(reference) = reference {
            let receipt = Receipt {
                name,
                seats: seats.clone(),
                is_best: matches!(choice, Choice::Best(_)),
                has_changed: false,
            };
            self.receipts.insert(reference, receipt);
        }
        Ok(seats)
    }

    /// The receipt of each reference.
    pub fn receipts(&self) -> &BTreeMap<Reference, Receipt> {
        &self.receipts
    }

    /// Adds the receipt of a saved hall, after its bookings. A receipt that does not fit them
    /// counts as changed.
    ///
    /// # Errors
    ///
    /// [`Error::ReferenceUsed`] if the reference has a receipt already, and those of
    /// [`release_all`](Self::release_all).
    pub fn restore_receipt(&mut self, key: Reference, mut receipt: Receipt) -> Result<(), Error> {
        self.check(&receipt.seats)?;
        if self.receipts.contains_key(&key) {
            return Err(Error::ReferenceUsed(key));
        }
        let seats = Vec::from_iter(receipt.seats.places());
        let is_in = |id| seats.iter().all(|&seat| self.booking_at(seat) == Some(id));
        let booking = self.booking_at(seats[0]).filter(|&id| is_in(id));
        receipt.has_changed |= !booking.is_some_and(|id| {
            let entry = &self.ledger.entries[id];
            // A booking without a name never grows, so a larger one is somebody else's.
            entry.name == receipt.name && (entry.name.is_some() || entry.seats == seats.len())
        });
        receipt.seats = receipt.seats.with_notation(self.notation());
        self.receipts.insert(key, receipt);
        Ok(())
    }

    /// Marks each receipt that has lost a seat. This must follow every change that vacates seats.
    pub(super) fn update_receipts(&mut self) {
        let mut receipts = mem::take(&mut self.receipts);
        for receipt in receipts.values_mut() {
            receipt.has_changed |= receipt.seats.places().any(|seat| self.is_vacant(seat));
        }
        self.receipts = receipts;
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
