//! The marks as a server takes them back. Whoever is not among them is named on stderr.

use std::io::{self, Write};

use super::mark::{Mark, label};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result};
use crate::cli::gradebook::{Gradebook, Target};
use crate::cli::grader::hand_in::{IdKind, Server};
use crate::cli::wording::{count, one_line};

/// Refuses a sheet whose ids are not those of the download.
pub fn require_same_server(gradebook: &Gradebook, download: Server) -> Result<()> {
    // These have no sheet of their own, and name students by email or by a login.
    let fits_any = matches!(
        download,
        Server::Autolab | Server::Gradescope | Server::Other
    );
    let sheet = gradebook.server();
    if fits_any || download == sheet {
        return Ok(());
    }
    let message = format!("the download is from {download}, but the sheet is from {sheet}");
    Err(Failure::usage(message).advise("export the sheet from the same course"))
}

/// Returns whether every mark is in the sheet.
pub fn print_gradebook(
    gradebook: &Gradebook,
    target: &Target,
    download: Server,
    marks: &[Mark],
    console: &mut Console,
) -> Result<bool> {
    let scores: Vec<_> = marks
        .iter()
        .map(|mark| (mark.student, mark.score()))
        .collect();
    let filled = gradebook.fill(target, download, &scores);
    console.write_all(&filled.bytes)?;

    let mut placed = 0;
    for (mark, obstacle) in marks.iter().zip(&filled.obstacles) {
        match obstacle {
            Some(obstacle) => tell_not_placed(mark, obstacle, console),
            None => placed += 1,
        }
    }
    console.note(format!(
        "placed {placed} of {} in \"{}\", out of {}; the sheet has {} without a hand-in",
        count(marks.len(), "mark"),
        one_line(&target.title),
        target.maximum(),
        count(filled.rows_without_hand_in, "row"),
    ));
    Ok(placed == marks.len())
}

/// Prints `email,score`, and returns whether everybody is in the list.
///
/// Autolab refuses the whole list for one row that it does not know. So there is no header, no byte
/// order mark and no apostrophe before an email.
pub fn print_for_autolab(marks: &[Mark], maximum: f64, console: &mut Console) -> Result<bool> {
    let mut list = csv::Writer::from_writer(Vec::new());
    let mut listed = 0;
    for mark in marks {
        if mark.student.id_kind != IdKind::FromServer {
            tell_not_placed(mark, "Autolab has not named this hand-in", console);
        } else if let Some(score) = mark.score() {
            let row = [
                one_line(&mark.student.id),
                score.out_of(maximum).to_string(),
            ];
            list.write_record(row).map_err(io::Error::from)?;
            listed += 1;
        } else {
            tell_not_placed(mark, "the verdict is error", console);
        }
    }
    list.flush()?;
    console.write_all(list.get_ref())?;
    Ok(listed == marks.len())
}

/// The note has what the teacher needs to enter the mark by hand, or to put the hand-in right.
fn tell_not_placed(mark: &Mark, obstacle: &str, console: &mut Console) {
    let student = label(mark.student);
    let note = match mark.score() {
        Some(score) => format!("the mark of {student}, {score} of 100, is not placed: {obstacle}"),
        None => format!(
            "{student} has no mark: {}",
            mark.error().unwrap_or(obstacle)
        ),
    };
    console.note(one_line(&note));
}
