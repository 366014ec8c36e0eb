//! Requests for seats that are safe to send twice.
//!
//! A reference is an idempotency key. The hall keeps a receipt for it, also after the seats have
//! been released or exchanged. Otherwise a retry that comes late would book them again.

use std::collections::BTreeMap;
use std::mem;

use super::{Choice, Error, Hall, Receipt, Reference, Seats};
use crate::Name;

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
            let booked = &receipt.seats;
            let is_same_choice = match choice {
                Choice::Best(length) => receipt.is_best && booked.places().count() == *length,
                Choice::Seats(seats) => !receipt.is_best && booked.sorted() == seats.sorted(),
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
        receipt.has_changed |= !self.still_holds(&receipt);
        receipt.seats = receipt.seats.with_notation(self.notation());
        self.receipts.insert(key, receipt);
        Ok(())
    }

    /// Whether the seats of a receipt are all in one booking, which could be that of its request.
    fn still_holds(&self, receipt: &Receipt) -> bool {
        let seats: Vec<_> = receipt.seats.places().collect();
        let Some(id) = self.ledger.booking_at(seats[0]) else {
            return false;
        };
        let entry = &self.ledger.entries[id];
        let has_every_seat = seats
            .iter()
            .all(|&seat| self.ledger.booking_at(seat) == Some(id));
        // A booking without a name never grows, so a larger one is somebody else's.
        let is_somebody_elses = entry.name.is_none() && entry.seats != seats.len();
        has_every_seat && entry.name == receipt.name && !is_somebody_elses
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
