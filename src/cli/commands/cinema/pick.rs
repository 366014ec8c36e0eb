//! `labday cinema pick`, which connects the seat picker to the saved file.

use labday::Name;
use labday::cinema::{Choice, Hall, Seats};

use super::change::{self, Outcome};
use super::report;
use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::store::Store;
use crate::cli::tui::{self, BoxOffice};

struct SavedHall<'a> {
    store: &'a Store<Hall>,
    name: Option<Name>,
    console: &'a mut Console,
    /// This is printed when the picker has closed, because it would be lost on the full screen.
    booked: Option<Outcome>,
}

impl BoxOffice for SavedHall<'_> {
    fn hall(&self) -> Result<Hall> {
        self.store.read()
    }

    fn book(&mut self, seats: Seats) -> Result<()> {
        let (choice, name) = (Choice::Seats(seats), self.name.clone());
        let book = |hall: &mut Hall| change::book(hall, &choice, name, None);
        self.booked = Some(self.store.change(self.console, book)?);
        Ok(())
    }
}

pub fn run(store: &Store<Hall>, name: Option<Name>, console: &mut Console) -> Result<Status> {
    let title = match &name {
        Some(name) => format!("Pick seats for {name}"),
        None => "Pick seats".to_owned(),
    };
    let mut hall = SavedHall {
        store,
        name,
        console,
        booked: None,
    };
    tui::cinema(title, &mut hall)?;
    if let Some(outcome) = hall.booked {
        return outcome.report(console);
    }
    console.note("nothing was booked");
    console.report("", || report::SeatsJson::new(&Seats::default()))
}
