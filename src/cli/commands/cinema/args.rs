//! The arguments of `labday cinema`.

use labday::Name;
use labday::cinema::Hall;

use crate::cli::commands::arguments::parse_count;
use crate::cli::store::FileArg;

/// Examples that run by themselves, on a file that nobody needs.
macro_rules! on_a_demo_hall {
    ($($example:literal),+ $(,)?) => {
        examples!(
            "labday cinema new --layout 9,8,5 -f demo-hall.json --force",
            $(concat!("labday cinema ", $example, " -f demo-hall.json")),+
        )
    };
}

#[derive(Debug, clap::Args)]
#[command(after_help = on_a_demo_hall!("book --best 4 --name Ada", "map --numbers"))]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,

    #[command(flatten)]
    pub file: FileArg,
}

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Create the file of a hall
    #[command(after_help = on_a_demo_hall!("map"))]
    New {
        /// Row lengths, such as 9,8,5; 20x30 stands for 20 rows of 30
        #[arg(long)]
        layout: Hall,
        /// Seats that are booked from the start, such as 0:2-4,1:0
        #[arg(long, value_name = "SEATS", num_args = 1..)]
        booked: Vec<String>,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Book all the given seats or none, or the best block
    #[command(after_help = on_a_demo_hall!("book 0:2-4 1:0 --name Ada", "book --best 3"))]
    Book {
        /// Places or ranges, such as 0:2-4,1:0
        #[arg(required_unless_present = "best")]
        seats: Vec<String>,
        /// Choose and book the best N adjacent seats
        #[arg(long, value_name = "N", conflicts_with = "seats", value_parser = parse_count(Hall::MAX_ROW_LENGTH))]
        best: Option<usize>,
        /// Whose booking it is; booking again under a name adds to it
        #[arg(long)]
        name: Option<Name>,
    },
    /// Release seats, or a whole booking
    #[command(after_help = on_a_demo_hall!("book 0:2-4 --name Ada", "release 0:4", "release --name Ada"))]
    Release {
        /// Places or ranges, such as 0:2-4,1:0
        #[arg(required_unless_present = "name")]
        seats: Vec<String>,
        /// Release every seat of this booking
        #[arg(long, conflicts_with = "seats")]
        name: Option<Name>,
    },
    /// Print the seat map: . is vacant and X is booked
    #[command(after_help = examples!("labday cinema map --layout 9,8,5 --booked 0:2-4 --numbers"))]
    Map {
        #[command(flatten)]
        hall: HallArgs,
        /// Add row and column numbers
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
        /// Count one row only
        #[arg(long, value_name = "R", allow_negative_numbers = true, value_parser = parse_count(i128::MAX))]
        row: Option<i128>,
    },
    /// Find the best N adjacent seats, without booking them
    // N comes first, since --booked would take it for a seat.
    #[command(override_usage = "labday cinema best <N> [OPTIONS]")]
    #[command(after_help = examples!("labday cinema best 4 --layout 20x30 --booked 9:10-19"))]
    Best {
        /// How many seats
        #[arg(value_name = "N", value_parser = parse_count(Hall::MAX_ROW_LENGTH))]
        length: usize,
        #[command(flatten)]
        hall: HallArgs,
    },
    /// Print the door list
    #[command(after_help = on_a_demo_hall!("book --best 2 --name Ada", "bookings"))]
    Bookings,
    /// Choose and book seats on a full-screen map
    #[command(after_help = on_a_demo_hall!("pick --name Ada"))]
    Pick {
        /// Whose booking it is
        #[arg(long)]
        name: Option<Name>,
    },
}

/// A hall given in place of a file.
#[derive(Debug, clap::Args)]
pub struct HallArgs {
    /// Use a hall with these row lengths, such as 9,8,5 or 20x30, in place of a file
    #[arg(long)]
    pub layout: Option<Hall>,
    /// The booked seats of that hall, such as 0:2-4,1:0
    #[arg(long, value_name = "SEATS", requires = "layout", num_args = 1..)]
    pub booked: Vec<String>,
}
