//! The saved form of a hall.
//!
//! Version 2 adds aisles, letters, blocked seats and receipts, and version 3 a receipt's `changed`.
//! All of them are optional, so one record reads every version.

use anyhow::{Context, Result};
use labday::Name;
use labday::cinema::{Hall, Notation, Receipt, Seats};
use serde::{Deserialize, Serialize};

use crate::cli::store::Saved;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    kind: String,
    version: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lettered: bool,
    rows: Vec<RowRecord>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    blocked: String,
    bookings: Vec<BookingRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    receipts: Vec<ReceiptRecord>,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "a row must be a length or a list of lengths")]
enum RowRecord {
    Length(usize),
    Sections(Vec<usize>),
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct BookingRecord {
    name: Option<String>,
    seats: String,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct ReceiptRecord {
    #[serde(rename = "ref")]
    reference: String,
    name: Option<String>,
    seats: String,
    best: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    changed: bool,
}

impl Saved for Hall {
    const KIND: &str = "cinema";
    const NEW: &str = "new --layout 9,8,5";
    const VERSION: u64 = 3;

    type Record = Record;

    fn to_record(&self) -> Record {
        let rows = (0..self.rows()).map(|row| match self.sections(row) {
            [] | [_] => RowRecord::Length(self.seats_in_row(row)),
            sections => RowRecord::Sections(sections.to_vec()),
        });
        let bookings = self.bookings().into_iter().map(|booking| BookingRecord {
            name: booking.name.as_ref().map(Name::to_string),
            seats: booking.seats.to_string(),
        });
        let receipts = self.receipts().iter().map(|(key, receipt)| ReceiptRecord {
            reference: key.to_string(),
            name: receipt.name.as_ref().map(Name::to_string),
            seats: receipt.seats.to_string(),
            best: receipt.is_best,
            changed: receipt.has_changed,
        });
        Record {
            kind: Self::KIND.to_owned(),
            version: Self::VERSION,
            lettered: self.notation() == Notation::Letters,
            rows: rows.collect(),
            blocked: self.blocked().to_string(),
            bookings: bookings.collect(),
            receipts: receipts.collect(),
        }
    }

    fn from_record(record: Record) -> Result<Self> {
        let mut hall = Self::with_aisles(record.rows.into_iter().map(|row| match row {
            RowRecord::Length(length) => vec![length],
            RowRecord::Sections(sections) => sections,
        }))?;
        if record.lettered {
            hall = hall.with_notation(Notation::Letters);
        }
        add_blocked(&mut hall, &record.blocked).context("blocked seats")?;
        for (number, booking) in (1..).zip(record.bookings) {
            add_booking(&mut hall, booking).with_context(|| format!("booking {number}"))?;
        }
        for (number, receipt) in (1..).zip(record.receipts) {
            add_receipt(&mut hall, receipt).with_context(|| format!("receipt {number}"))?;
        }
        Ok(hall)
    }
}

fn add_blocked(hall: &mut Hall, seats: &str) -> Result<()> {
    let seats: Seats = seats.parse()?;
    if !seats.is_empty() {
        hall.block(&seats)?;
    }
    Ok(())
}

fn add_booking(hall: &mut Hall, record: BookingRecord) -> Result<()> {
    Ok(hall.book_all(&record.seats.parse()?, read_name(record.name)?)?)
}

fn add_receipt(hall: &mut Hall, record: ReceiptRecord) -> Result<()> {
    let receipt = Receipt {
        name: read_name(record.name)?,
        seats: record.seats.parse()?,
        is_best: record.best,
        has_changed: record.changed,
    };
    Ok(hall.restore_receipt(record.reference.parse()?, receipt)?)
}

fn read_name(name: Option<String>) -> Result<Option<Name>> {
    Ok(name.map(|name| name.parse()).transpose()?)
}
