//! The seat picker.

use labday::Place;
use labday::cinema::{Hall, Notation, Seats};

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
        .shows("no seat here")
        .press("< < < > ")
        .shows("2 seats selected");
    assert_eq!(window.click("Book"), Flow::Leave);
    assert_eq!(hall.to_string(), "X.X\n....X\n");
}

#[test]
fn the_picker_centres_rows_and_shows_aisles_labels_and_blocked_seats() {
    let mut hall = "2+2,4,1"
        .parse::<Hall>()
        .unwrap()
        .with_notation(Notation::Letters);
    hall.block(&"B4".parse().unwrap()).unwrap();
    let mut window = Window::new(Picker::new(String::new(), &mut hall).unwrap());
    window.click("#");
    window
        .shows("B4 is blocked")
        .shows("     1   2   3   4 ")
        .shows("A  ○   ○       ○   ○")
        .shows("B    ○   ○   ○  [#]")
        .shows("C          ○");
    // The right half of a staggered seat lies in the grid's next cell.
    window.click("]");
    window.shows("Cursor on B4");
    window
        .press("^ ")
        .shows("Selected: A3")
        .shows("1   2       3   4");
    assert_eq!(window.click("Book"), Flow::Leave);
    assert_eq!(hall.to_string(), ".. X.\n...#\n.\n");
}

#[test]
fn the_picker_survives_every_window() {
    for layout in ["0", "1", "0,9,0", "1+1,15,16", "1000x1", "999x1000,999"] {
        survives(Window::new(
            Picker::new("Title".repeat(40), &mut layout.parse::<Hall>().unwrap()).unwrap(),
        ));
    }
}
