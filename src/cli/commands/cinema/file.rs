//! The saved form of a hall.

use anyhow::{Context, Result};
use labday::Name;
use labday::cinema::Hall;
use serde::{Deserialize, Serialize};

use crate::cli::store::Saved;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    kind: String,
    version: u64,
    rows: Vec<usize>,
    bookings: Vec<BookingRecord>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct BookingRecord {
    name: Option<String>,
    seats: String,
}

impl Saved for Hall {
    const KIND: &str = "cinema";
    const NEW: &str = "new --layout 9,8,5";
    const VERSION: u64 = 1;

    type Record = Record;

    fn to_record(&self) -> Record {
        let bookings = self.bookings().into_iter().map(|booking| BookingRecord {
            name: booking.name().map(Name::to_string),
            seats: booking.seats().to_string(),
        });
        Record {
            kind: Self::KIND.to_owned(),
            version: Self::VERSION,
            rows: (0..self.rows()).map(|row| self.seats_in_row(row)).collect(),
            bookings: bookings.collect(),
        }
    }

    fn from_record(record: Record) -> Result<Self> {
        let mut hall = Self::new(record.rows)?;
        for (index, BookingRecord { name, seats }) in record.bookings.iter().enumerate() {
            let mut book = || -> Result<()> {
                Ok(hall.book_all(&seats.parse()?, name.as_deref().map(Name::new).transpose()?)?)
            };
            book().with_context(|| format!("booking {}", index + 1))?;
        }
        Ok(hall)
    }
}
