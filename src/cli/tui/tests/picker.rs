//! The seat picker.

use labday::Place;
use labday::cinema::{Hall, Seats};

use super::{Window, survives};
use crate::cli::failure::Result;
use crate::cli::tui::cinema::{BoxOffice, Picker};
use crate::cli::tui::view::Flow;

impl BoxOffice for Hall {
    fn hall(&self) -> Result<Hall> {
        Ok(self.clone())
    }

    fn book(&mut self, seats: Seats) -> Result<()> {
        Ok(self.book_all(&seats, None)?)
    }
}

#[test]
fn the_picker_counts_and_books_vacant_seats() {
    let mut hall: Hall = "3,5".parse().unwrap();
    hall.book(Place::new(1, 4));
    let mut window = Window::new(Picker::new(String::new(), &mut hall).unwrap());
    window
        .shows("SCREEN")
        .press("\n")
        .shows("Select a seat first")
        .click("X");
    window
        .shows("1:4 is taken")
        .press("^ ")
        .shows("no seat at 0:4")
        .press("<< < < > ")
        .shows("2 seats selected");
    assert_eq!(window.click("Book"), Flow::Leave);
    assert_eq!(hall.to_string(), "X.X\n....X\n");
}

#[test]
fn the_picker_survives_every_window() {
    for layout in ["0", "1", "0,9,0", "1000x1", "1000x1000"] {
        survives(Window::new(
            Picker::new("Title".repeat(40), &mut layout.parse::<Hall>().unwrap()).unwrap(),
        ));
    }
}
