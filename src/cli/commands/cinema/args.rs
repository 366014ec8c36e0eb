//! The arguments of `labday cinema`.

use labday::Name;
use labday::cinema::{Choice, Hall, Notation, Reference, Seats};

use crate::cli::commands::arguments::parse_count;
use crate::cli::failure::{Failure, Result};
use crate::cli::store::FileArg;
use crate::cli::wording::{join, shell_word};

/// Examples that first create a file of their own, so that they are safe to try.
macro_rules! on_a_demo_hall {
    ($($example:literal),+ $(,)?) => {
        examples!(
            "labday cinema new --layout 9,8,5 -f demo.json --force",
            $(concat!("labday cinema ", $example, " -f demo.json")),+
        )
    };
}

const SEATS_HELP: &str = "Seats or ranges, such as 0:2-4,1:0 or A3-5,B1";

#[derive(clap::Args)]
#[command(after_help = on_a_demo_hall!("book --best 4 --name Ada", "map --numbers"))]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,

    #[command(flatten)]
    pub file: FileArg,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create the file of a hall
    #[command(after_help = on_a_demo_hall!(
        "new --layout 4+4,10x5+8+5 --lettered --force",
        "map --numbers",
    ))]
    New {
        /// Row lengths, such as 9,8,5; 20x30 is 20 rows of 30, and 4+4 is a row with an aisle
        #[arg(long)]
        layout: Hall,
        #[command(flatten)]
        setup: SetupArgs,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    #[command(flatten)]
    Change(Change),
    /// Print the seat map: . is vacant, X is booked and # is blocked
    #[command(after_help = examples!("labday cinema map --layout 9,8,5 --booked 0:2-4 --numbers"))]
    Map {
        #[command(flatten)]
        hall: HallArgs,
        /// Label the rows and the columns
        #[arg(long)]
        numbers: bool,
    },
    /// Count rows, seats and vacancies
    #[command(after_help = examples!(
        "labday cinema stats --layout 9,8,5",
        "labday cinema stats --layout 9,8,5 --booked 0:2-4 --row 0 --json",
    ))]
    Stats {
        #[command(flatten)]
        hall: HallArgs,
        /// Count only this row, given as a number from 0: row C is 2
        #[arg(long, value_name = "R", allow_negative_numbers = true, value_parser = parse_row)]
        row: Option<i64>,
    },
    /// Find the best N adjacent seats, without booking them
    #[command(override_usage = "labday cinema best <N> [OPTIONS]")]
    #[command(after_help = examples!("labday cinema best 4 --layout 20x30 --booked 9:10-19"))]
    Best {
        /// How many seats
        #[arg(value_name = "N", value_parser = parse_count(Hall::MAX_ROW_LENGTH))]
        length: usize,
        #[command(flatten)]
        hall: HallArgs,
    },
    /// Print the door list, which shows who has which seats
    #[command(after_help = on_a_demo_hall!("book --best 2 --name Ada", "bookings --by-name --csv"))]
    Bookings {
        /// Sort by name, and not by the time of booking
        #[arg(long)]
        by_name: bool,
        /// Print CSV for a spreadsheet
        #[arg(long)]
        csv: bool,
    },
    /// Choose and book seats on a full-screen map
    #[command(after_help = on_a_demo_hall!("pick --name Ada"))]
    Pick {
        /// Whose booking it is
        #[arg(long)]
        name: Option<Name>,
    },
}

#[derive(clap::Subcommand)]
pub enum Change {
    /// Book all the given seats or none, or the best block
    #[command(after_help = on_a_demo_hall!("book 0:2-4 1:0 --name Ada", "book --best 3 --ref order-17"))]
    Book {
        #[command(flatten)]
        choice: ChoiceArgs,
        /// Whose booking it is; booking again under a name adds to it
        #[arg(long)]
        name: Option<Name>,
        /// A key that makes a retry safe: the same request with the same key books only once
        #[arg(long = "ref")]
        key: Option<Reference>,
    },
    /// Release seats, or a whole booking
    #[command(after_help = on_a_demo_hall!(
        "book 0:2-5 --name Ada",
        "release 0:5",
        "release 0:4 --name Ada",
        "release --name Ada",
    ))]
    #[group(required = true, multiple = true)]
    Release {
        #[arg(help = SEATS_HELP)]
        seats: Vec<String>,
        /// Release this whole booking, or only the SEATS of it [required without SEATS]
        #[arg(long)]
        name: Option<Name>,
    },
    /// Replace the seats of a booking; it may keep some of them
    #[command(after_help = on_a_demo_hall!(
        "book 0:2-4 --name Ada",
        "exchange 0:3-6 --name Ada",
        "exchange --best 2 --name Ada",
    ))]
    Exchange {
        #[command(flatten)]
        choice: ChoiceArgs,
        /// Whose booking it is
        #[arg(long)]
        name: Name,
    },
    /// Block broken or held seats, so that nobody can book them
    #[command(after_help = on_a_demo_hall!("block 0:0-1", "map"))]
    Block {
        #[arg(required = true, help = SEATS_HELP)]
        seats: Vec<String>,
    },
    /// Make blocked seats vacant again
    #[command(after_help = on_a_demo_hall!("block 0:0-1", "unblock 0:1"))]
    Unblock {
        #[arg(required = true, help = SEATS_HELP)]
        seats: Vec<String>,
    },
}

/// Either particular seats or the best ones.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct ChoiceArgs {
    #[arg(help = SEATS_HELP)]
    seats: Vec<String>,
    /// Choose the best N adjacent seats [required without SEATS]
    #[arg(long, value_name = "N", value_parser = parse_count(Hall::MAX_ROW_LENGTH))]
    best: Option<usize>,
}

impl ChoiceArgs {
    pub fn read(&self, name: Option<&Name>) -> Result<Choice> {
        if let Some(length) = self.best {
            return Ok(Choice::Best(length));
        }
        let words = self.seats.join(" ");
        if let Ok(count) = words.trim_start_matches("best ").parse::<usize>() {
            let failure = Failure::invalid(format!("{words:?} is not a seat, such as 1:0 or B1"));
            return Err(failure.advise(format!(
                "for the best seats side by side, write --best {count}"
            )));
        }
        Ok(Choice::Seats(read_seats_beside_name(&self.seats, name)?))
    }
}

/// A hall that is given instead of a file.
#[derive(clap::Args)]
pub struct HallArgs {
    /// Use a hall with these row lengths instead of a file, such as 9,8,5 or 20x30 or 4+4
    #[arg(long)]
    pub layout: Option<Hall>,
    #[command(flatten)]
    pub setup: SetupArgs,
}

/// The options that go with `--layout`.
#[derive(clap::Args)]
pub struct SetupArgs {
    /// Seats that are booked from the start, such as 0:2-4,1:0
    #[arg(long, value_name = "SEATS", requires = "layout", num_args = 1..)]
    booked: Vec<Seats>,
    /// Seats that are blocked from the start
    #[arg(long, value_name = "SEATS", requires = "layout", num_args = 1..)]
    blocked: Vec<Seats>,
    /// Print seats as labels such as C7, and not as 2:6
    #[arg(long, requires = "layout")]
    lettered: bool,
}

impl SetupArgs {
    pub fn apply(&self, mut hall: Hall) -> Result<Hall> {
        if self.lettered {
            hall = hall.with_notation(Notation::Letters);
        }
        let blocked: Seats = join(&self.blocked, ",").parse()?;
        let booked: Seats = join(&self.booked, ",").parse()?;
        if !blocked.is_empty() {
            hall.block(&blocked)?;
        }
        if !booked.is_empty() {
            hall.book_all(&booked, None)?;
        }
        Ok(hall)
    }
}

pub fn read_seats(words: &[String]) -> Result<Seats> {
    words.join(",").parse().map_err(|error| {
        let failure = Failure::invalid(error);
        match words.iter().find(|word| word.ends_with(".json")) {
            Some(file) => failure.advise(format!("for a file, write --file {}", shell_word(file))),
            None => failure,
        }
    })
}

/// Reads the seats of a command that has `--name`, where words without a digit may be meant for that.
pub fn read_seats_beside_name(words: &[String], name: Option<&Name>) -> Result<Seats> {
    let is_name = |word: &&String| {
        word.contains(char::is_alphabetic)
            && !word.contains(char::is_numeric)
            && !word.ends_with(".json")
    };
    let stray = join(words.iter().filter(is_name), " ");
    read_seats(words).map_err(|failure| {
        if stray.is_empty() {
            failure
        } else if name.is_some() {
            failure.advise("a name that has spaces goes in quotes")
        } else {
            failure.advise(format!("for a name, write --name {}", shell_word(&stray)))
        }
    })
}

fn parse_row(text: &str) -> Result<i64, String> {
    if text.starts_with(char::is_alphabetic) {
        return Err("write a whole number from 0, such as 2 for row C".to_owned());
    }
    parse_count(i64::MAX)(text)
}
