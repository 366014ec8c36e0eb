//! The arguments of `labday rowing`.

use std::path::PathBuf;

use anyhow::Context;
use encoding_rs::Encoding;
use labday::Name;
use labday::rowing::{Boat, Club, Member, Seat};

use crate::cli::commands::arguments::parse_count;
use crate::cli::store::FileArg;

/// Examples that run by themselves, on a file that nobody needs.
macro_rules! on_a_demo_club {
    ($($example:literal),* $(,)?) => {
        examples!(
            "labday rowing new -f demo.json --force",
            "labday rowing add-boat Freja 1x -f demo.json",
            $(concat!("labday rowing ", $example, " -f demo.json")),*
        )
    };
}

#[derive(clap::Args)]
#[command(after_help = on_a_demo_club!("assign Freja 'Ida Holm' --age 44", "sheet"))]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,

    #[command(flatten)]
    pub file: FileArg,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create the file of a club
    #[command(after_help = on_a_demo_club!())]
    New {
        /// The year in which ages are counted [default: this year]
        #[arg(long, value_name = "YEAR", value_parser = parse_count(*Club::SEASONS.end()))]
        season: Option<i32>,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Print the season, or change it, which changes every age
    #[command(after_help = on_a_demo_club!("season 2030", "season"))]
    Season {
        /// The new season
        #[arg(value_parser = parse_count(*Club::SEASONS.end()))]
        year: Option<i32>,
    },
    #[command(flatten)]
    Change(Change),
    /// Add the members in a CSV file from a spreadsheet
    #[command(after_help = concat!(
        on_a_demo_club!(),
        "\n  printf 'Name;Born\\nIda Holm;1982\\n' | labday rowing import - -f demo.json",
    ))]
    Import(ImportArgs),
    /// Print the roster
    #[command(after_help = on_a_demo_club!("add-member 'Ida Holm' --age 44", "members", "members --csv"))]
    Members {
        /// Print CSV, for a spreadsheet or for `import`
        #[arg(long)]
        csv: bool,
    },
    /// Print a boat, one line per seat
    #[command(after_help = on_a_demo_club!("show Freja"))]
    Show(BoatArg),
    /// Tell whether a boat is full: yes with exit code 0, or no with 1
    #[command(after_help = on_a_demo_club!("assign Freja 'Ida Holm' --age 44", "full Freja"))]
    Full(BoatArg),
    /// Print the line-up: seats, average age, masters category and who is ashore
    #[command(after_help = on_a_demo_club!("assign Freja 'Ida Holm' --age 44", "sheet"))]
    Sheet {
        /// Print only this boat, and not who is ashore
        boat: Option<Name>,
        /// Print CSV for a spreadsheet, one row per seat
        #[arg(long)]
        csv: bool,
    },
}

#[derive(clap::Subcommand)]
pub enum Change {
    /// Add an empty boat
    #[command(after_help = on_a_demo_club!("add-boat Saga 4x+", "add-boat Dragon 20"))]
    AddBoat {
        /// The boat's name
        boat: Name,
        /// A number of seats, or a class: 1x, 2x, 2-, 2+, 4x, 4x-, 4x+, 4-, 4+, 8+, 8x+
        #[arg(value_name = "SEATS|CLASS")]
        kind: Boat,
    },
    /// Remove a boat; its crew stays on the roster
    #[command(after_help = on_a_demo_club!("remove-boat Freja"))]
    RemoveBoat(BoatArg),
    /// Put a member on the roster
    #[command(after_help = on_a_demo_club!("add-member 'Ida Holm' --age 44"))]
    AddMember {
        /// The member's name
        name: Name,
        /// The age that the member reaches in the season
        #[arg(long, value_name = "N", value_parser = parse_count(Member::MAX_AGE))]
        age: u32,
    },
    /// Correct a member's name or age; the member keeps every seat
    #[command(after_help = on_a_demo_club!(
        "add-member 'Ida Hlom' --age 44",
        "edit-member 'Ida Hlom' --new-name 'Ida Holm'",
    ))]
    EditMember {
        #[command(flatten)]
        member: MemberArgs,
        #[command(flatten)]
        edit: Edit,
    },
    /// Take a member off the roster and out of every boat
    #[command(after_help = on_a_demo_club!("add-member 'Ida Holm' --age 44", "remove-member 'Ida Holm'"))]
    RemoveMember(MemberArgs),
    /// Seat a member in a boat; with --age, a new member joins the roster too
    #[command(after_help = on_a_demo_club!("assign Freja 'Ida Holm' --age 44 --seat bow"))]
    Assign {
        /// The boat's name
        boat: Name,
        #[command(flatten)]
        member: MemberArgs,
        /// A number, bow, stroke or cox [default: the first empty seat]
        #[arg(long)]
        seat: Option<Seat>,
    },
    /// Take a member out of a boat
    #[command(after_help = on_a_demo_club!("assign Freja 'Ida Holm' --age 44", "unassign Freja 'Ida Holm'"))]
    Unassign {
        /// The boat's name
        boat: Name,
        #[command(flatten)]
        member: MemberArgs,
    },
    /// Swap two seats, empty ones too, within a boat or across boats
    #[command(after_help = on_a_demo_club!(
        "add-boat Saga 4+",
        "assign Freja 'Ida Holm' --age 44",
        "swap Freja:1 Saga:stroke",
    ))]
    Swap {
        /// One seat
        #[arg(value_name = "BOAT:SEAT", value_parser = boat_and_seat)]
        one: (Name, Seat),
        /// The other seat
        #[arg(value_name = "BOAT:SEAT", value_parser = boat_and_seat)]
        other: (Name, Seat),
    },
}

#[derive(clap::Args)]
pub struct BoatArg {
    /// The boat's name
    pub boat: Name,
}

#[derive(clap::Args)]
pub struct MemberArgs {
    /// The member's name
    pub name: Name,
    /// The member's age in the season, to choose between members with the same name
    #[arg(long, value_name = "N", value_parser = parse_count(Member::MAX_AGE))]
    pub age: Option<u32>,
}

#[derive(clap::Args)]
#[group(required = true)]
pub struct Edit {
    /// The name from now on [required without --new-age]
    #[arg(long, value_name = "NEW")]
    pub new_name: Option<Name>,
    /// The age from now on [required without --new-name]
    #[arg(long, value_name = "N", value_parser = parse_count(Member::MAX_AGE))]
    pub new_age: Option<u32>,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A CSV file with names, and ages or dates of birth; - reads stdin
    #[arg(value_name = "ROSTER.csv")]
    pub roster: PathBuf,
    /// Tell what would be added, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Add the good rows and name the bad ones; without this, a bad row means that nobody is added
    #[arg(long)]
    pub skip_bad: bool,
    /// The file's encoding, such as windows-1252, unless it has a byte order mark
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    pub encoding: &'static Encoding,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("name an encoding such as utf-8, windows-1252, windows-1250 or macintosh")
}

fn boat_and_seat(text: &str) -> anyhow::Result<(Name, Seat)> {
    // From the right, since a boat's name may hold a colon.
    let parts = text.rsplit_once(':');
    let (boat, seat) = parts.context("write BOAT:SEAT, such as Freja:bow")?;
    Ok((boat.parse()?, seat.parse()?))
}
