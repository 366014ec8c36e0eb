//! `labday cinema`

mod args;
mod file;
mod report;

use std::collections::HashSet;

use labday::Name;
use labday::cinema::{Error, Hall, Seats};

pub use args::Args;
use args::{Command, HallArgs};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::store::Store;
use crate::cli::tui::{self, BoxOffice};
use crate::cli::wording::count;

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let has_file = args.file.file.is_some();
    let store = Store::<Hall>::new(args.file);
    let look_at = |hall: HallArgs| match hall.layout {
        Some(_) if has_file => Err(Failure::usage(
            "--layout stands in for a file; give either it or --file",
        )),
        Some(layout) => with_booked(layout, hall.booked),
        None => store.read(),
    };
    match args.command {
        Command::New {
            layout,
            booked,
            force,
        } => {
            let hall = with_booked(layout, booked)?;
            store.create(&hall, force, console)?;
            let (rows, seats) = (count(hall.rows(), "row"), count(hall.seats(), "seat"));
            let text = format!("Created {} with {seats} in {rows}.", store.name());
            console.report_line(text, || report::StatsJson::new(&hall))
        }
        Command::Book { seats, best, name } => {
            let seats = store.change(console, |hall| {
                let seats = match best {
                    Some(length) => hall.best_block(length)?,
                    None => read_seats(&seats)?,
                };
                hall.book_all(&seats, name)?;
                Ok(seats)
            })?;
            report::seats(&seats, console)
        }
        Command::Release {
            name: Some(name), ..
        } => {
            let seats = store.change(console, |hall| Ok(hall.release_booking(&name)?))?;
            report::seats(&seats, console)
        }
        Command::Release { seats, name: None } => {
            let seats = read_seats(&seats)?;
            let released = store.change(console, |hall| Ok(hall.release_all(&seats)?))?;
            let released: HashSet<_> = released.places().collect();
            let vacant: Seats = seats
                .places()
                .filter(|seat| !released.contains(seat))
                .collect();
            if !vacant.is_empty() {
                console.note(format_args!("vacant already: {vacant}"));
            }
            report::seats(&seats, console)
        }
        Command::Map { hall, numbers } => report::map(&look_at(hall)?, numbers, console),
        Command::Stats { hall, row: None } => report::stats(&look_at(hall)?, console),
        Command::Stats {
            hall,
            row: Some(row),
        } => report::row_stats(&look_at(hall)?, row, console),
        Command::Best { length, hall } => {
            report::seats(&look_at(hall)?.best_block(length)?, console)
        }
        Command::Bookings => report::bookings(&store.read()?, console),
        Command::Pick { name } => pick(&store, name, console),
    }
}

fn read_seats(words: &[String]) -> Result<Seats> {
    Ok(words.join(",").parse()?)
}

fn with_booked(mut hall: Hall, booked: Vec<String>) -> Result<Hall> {
    let seats = read_seats(&booked)?;
    if !seats.is_empty() {
        hall.book_all(&seats, None)?;
    }
    Ok(hall)
}

/// The saved hall, as the seat picker sees it.
struct Till<'a> {
    store: &'a Store<Hall>,
    name: Option<Name>,
    console: &'a mut Console,
    booked: Option<Seats>,
}

impl BoxOffice for Till<'_> {
    fn hall(&self) -> Result<Hall> {
        self.store.read()
    }

    fn book(&mut self, seats: Seats) -> Result<()> {
        self.store.change(self.console, |hall| {
            Ok(hall.book_all(&seats, self.name.clone())?)
        })?;
        self.booked = Some(seats);
        Ok(())
    }
}

fn pick(store: &Store<Hall>, name: Option<Name>, console: &mut Console) -> Result<Status> {
    let title = name.as_ref().map_or("Pick seats".to_owned(), |name| {
        format!("Pick seats for {name}")
    });
    let mut till = Till {
        store,
        name,
        console,
        booked: None,
    };
    tui::cinema(title, &mut till)?;
    if let Some(seats) = till.booked {
        return report::seats(&seats, console);
    }
    console.note("nothing was booked");
    console.report("", || report::SeatsJson::new(&Seats::default()))
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match &error {
            Error::Taken(_) => Self::no("seat_taken", error).advise("nothing was booked"),
            Error::NoBlock { .. } => Self::no("no_block", error),
            Error::BadSeats { missing, .. } if missing.is_empty() => {
                Self::fault("repeated_seat", error).advise("name each seat once")
            }
            Error::BadSeats { .. } => Self::fault("no_such_seat", error)
                .advise("rows and columns count from 0, as in `map --numbers`"),
            Error::NoSuchBooking(_) => {
                Self::fault("no_such_booking", error).advise("`labday cinema bookings` lists them")
            }
            _ => Self::invalid(error),
        }
    }
}
