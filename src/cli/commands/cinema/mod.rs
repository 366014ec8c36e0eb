//! `labday cinema`

mod args;
mod change;
mod file;
mod map;
mod report;

use labday::cinema::{Error, Hall};

pub use args::Args;
use args::{Command, HallArgs};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::store::Store;

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let store = Store::<Hall>::new(args.file);

    match args.command {
        Command::New {
            layout,
            setup,
            force,
        } => {
            let hall = setup.apply(layout)?;
            store.create(&hall, force, console)?;
            report::created(&hall, &store.name(), console)
        }
        Command::Change(command) => {
            let changed = store.change(console, |hall| change::apply(command, hall))?;
            changed.report(console)
        }
        Command::Map { hall, numbers } => map::report(&load(hall, &store)?, numbers, console),
        Command::Stats { hall, row } => report::stats(&load(hall, &store)?, row, console),
        Command::Best { length, hall } => {
            report::seats(&load(hall, &store)?.best_block(length)?, console)
        }
        Command::Bookings { by_name, csv } => {
            let hall = store.read()?;
            let bookings = if by_name {
                hall.bookings_by_name()
            } else {
                hall.bookings()
            };
            if csv {
                report::bookings_csv(&bookings, console)
            } else {
                report::bookings(&bookings, console)
            }
        }
        Command::Pick { name } => change::pick(&store, name, console),
    }
}

/// The hall of `--layout`, or else the saved one.
fn load(hall: HallArgs, store: &Store<Hall>) -> Result<Hall> {
    if let Some(layout) = hall.layout {
        store.refuse_file_beside("--layout")?;
        return hall.setup.apply(layout);
    }
    store.read()
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match &error {
            Error::Taken(_) => Self::no("seat_taken", error).advise("nothing was booked"),
            Error::Blocked(_) => Self::no("seat_blocked", error).advise("nothing was booked"),
            Error::CannotBlock(_) => Self::no("seat_taken", error).advise("nothing was blocked"),
            Error::NotInBooking(..) => {
                Self::no("not_in_booking", error).advise("nothing was released")
            }
            Error::BookingChanged(_) => {
                Self::no("booking_changed", error).advise("nothing was booked")
            }
            Error::NoBlock { .. } => Self::no("no_block", error),
            Error::RepeatedSeats(_) => {
                Self::fault("repeated_seat", error).advise("name each seat once")
            }
            Error::NoSuchSeats(_) => Self::fault("no_such_seat", error)
                .advise("the first seat is 0:0 or A1, and `map --numbers` shows them all"),
            Error::NoSuchBooking(_) => {
                Self::fault("no_such_booking", error).advise("`labday cinema bookings` lists them")
            }
            Error::ReferenceUsed(_) => {
                Self::fault("ref_used", error).advise("give each new request its own --ref")
            }
            _ => Self::invalid(error),
        }
    }
}
