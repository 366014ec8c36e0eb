//! The roster as labday writes it.

use labday::rowing::Club;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::spreadsheet;

/// Prints the roster as CSV. The year of birth is what an import reads, in any season.
pub fn export(club: &Club, console: &mut Console) -> Result<Status> {
    let season = club.season();
    let rows = club.members().map(|member| {
        [
            spreadsheet::guard(member.name()),
            member.year_of_birth(season).to_string(),
            member.age().to_string(),
        ]
    });
    let age = format!("Age in {season}");
    spreadsheet::print(console, ["Name", "Year of birth", &age], rows)
}

/// Whether [`export`] wrote the text, in which case every name is right as it stands, even `Total`.
/// A spreadsheet that saves the file again leaves out these quotes.
pub fn is_export(text: &str) -> bool {
    text.starts_with(r#""Name","Year of birth","Age in "#)
}
