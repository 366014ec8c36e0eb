//! `labday cinema`

mod args;
mod change;
mod file;
mod map;
mod pick;
mod report;

use labday::cinema::{Error, Hall, Request};

pub use args::Args;
use args::{Command, HallArgs, read_seats};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::store::Store;

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let has_file = args.file.file.is_some();
    let store = Store::<Hall>::new(args.file);
    let load = |hall: HallArgs| match hall.layout {
        Some(_) if has_file => Err(Failure::usage(
            "--layout is used instead of a file; give either --layout or --file",
        )),
        Some(layout) => hall.setup.apply(layout),
        None => store.read(),
    };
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
        Command::Book {
            choice,
            name,
            reference,
        } => change::save(&store, console, |hall| {
            let request = Request {
                choice: choice.read()?,
                name,
                reference,
            };
            change::book(hall, request)
        }),
        Command::Release { seats, name } => change::save(&store, console, |hall| match &name {
            Some(name) if seats.is_empty() => Ok(hall.release_booking(name)?.into()),
            Some(name) => Ok(hall.release_from(name, &read_seats(&seats)?)?.into()),
            None => change::release(hall, read_seats(&seats)?),
        }),
        Command::Exchange { choice, name } => change::save(&store, console, |hall| {
            change::exchange(hall, &name, &choice.read()?)
        }),
        Command::Block { seats } => change::save(&store, console, |hall| {
            change::block(hall, read_seats(&seats)?)
        }),
        Command::Unblock { seats } => change::save(&store, console, |hall| {
            change::unblock(hall, read_seats(&seats)?)
        }),
        Command::Map { hall, numbers } => map::report(&load(hall)?, numbers, console),
        Command::Stats { hall, row } => match row {
            Some(row) => report::row_stats(&load(hall)?, row, console),
            None => report::stats(&load(hall)?, console),
        },
        Command::Best { length, mut hall } => {
            let length = length.map_or_else(|| hall.setup.take_length(), Ok)?;
            report::seats(&load(hall)?.best_block(length)?, console)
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
        Command::Pick { name } => pick::run(&store, name, console),
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match &error {
            Error::Taken(_) => Self::no("seat_taken", error).advise("nothing was booked"),
            Error::Blocked { .. } => Self::no("seat_blocked", error).advise("nothing was booked"),
            Error::CannotBlock(_) => Self::no("seat_taken", error).advise("nothing was blocked"),
            Error::NotInBooking(..) => {
                Self::no("not_in_booking", error).advise("nothing was released")
            }
            Error::NoBlock { .. } => Self::no("no_block", error),
            Error::BadSeats { missing, .. } if missing.is_empty() => {
                Self::fault("repeated_seat", error).advise("name each seat once")
            }
            Error::BadSeats { .. } => Self::fault("no_such_seat", error)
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
