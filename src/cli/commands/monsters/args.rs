//! The arguments of `labday monsters`.

use labday::monsters::hunt::Hunt;
use labday::monsters::{Playground, Size, Species};
use labday::{Name, Place};

use crate::cli::commands::arguments::{OneOf, parse_count};
use crate::cli::commands::game_options::PlayArgs;
use crate::cli::store::FileArg;

/// Examples that run by themselves, on a file that nobody needs.
macro_rules! on_a_demo_playground {
    ($($example:literal),* $(,)?) => {
        examples!(
            "labday monsters new --size 4x6 -f demo.json --force",
            "labday monsters place owlbear Thunderscream 1:1 --health 10 -f demo.json",
            $(concat!("labday monsters ", $example, " -f demo.json")),*
        )
    };
}

#[derive(clap::Args)]
#[command(after_help = concat!(
    "Without a command, this starts a hunt. The commands keep a playground in a file.\n\n",
    on_a_demo_playground!("hit 2:1 8"),
    "\n  labday monsters --size 8x12",
))]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The hunt's rows and columns, from 6x6 to 20x30
    #[arg(long, default_value = "8x12", value_parser = hunt_size)]
    pub size: Size,

    #[command(flatten)]
    pub play: PlayArgs,

    #[command(flatten)]
    pub file: FileArg,
}

/// Whatever is wrong with the size of a hunt, its own range is the one to give.
fn hunt_size(text: &str) -> Result<Size, String> {
    let min = Hunt::MIN_SIZE;
    let max = Hunt::MAX_SIZE;
    text.parse()
        .map_err(|_| format!("a hunt needs a size from {min} to {max}, as ROWSxCOLUMNS"))
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create the file of an empty playground
    #[command(after_help = on_a_demo_playground!())]
    New {
        /// Rows and columns, such as 4x6
        #[arg(long)]
        size: Size,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Put a monster in an empty cell
    #[command(after_help = on_a_demo_playground!("place wumpus Horrorface 2:3"))]
    Place {
        /// Its species
        #[arg(value_parser = OneOf(Species::ALL))]
        species: Species,
        /// Its name
        name: Name,
        /// Its cell, as ROW:COLUMN
        place: Place,
        /// Its health [default: the species' full health]
        #[arg(long, value_name = "N", value_parser = parse_count(u32::MAX))]
        health: Option<u32>,
    },
    /// Take a monster off the playground
    #[command(after_help = on_a_demo_playground!("remove 1:1"))]
    Remove {
        /// The monster's cell, as ROW:COLUMN
        place: Place,
    },
    /// Print the playground
    #[command(after_help = on_a_demo_playground!("map"))]
    Map(MapArg),
    /// List the monsters
    #[command(after_help = on_a_demo_playground!("list --json"))]
    List(MapArg),
    /// Hit every monster at most 1 cell from the player
    #[command(after_help = concat!(
        on_a_demo_playground!("hit 2:1 8"),
        "\n  labday monsters hit 2:1 8 --map ....../.O..../...W..",
    ))]
    Hit(AttackArgs),
    /// Burn every monster at most 2 cells from the player
    #[command(after_help = on_a_demo_playground!("burn 3:3 8"))]
    Burn(AttackArgs),
    /// Heal a monster, up to its full health
    #[command(after_help = on_a_demo_playground!("heal 1:1 20"))]
    Heal {
        /// The monster's cell, as ROW:COLUMN
        place: Place,
        /// The health that it gains
        #[arg(value_parser = parse_count(u32::MAX))]
        points: u32,
    },
}

#[derive(clap::Args)]
pub struct AttackArgs {
    /// The player's cell, as ROW:COLUMN
    pub place: Place,
    /// The damage, which some species halve
    #[arg(value_parser = parse_count(u32::MAX))]
    pub damage: u32,
    #[command(flatten)]
    pub map: MapArg,
}

/// A playground given in place of a file.
#[derive(clap::Args)]
pub struct MapArg {
    /// Use this playground in place of a file: rows of W, O, D and . joined by /
    #[arg(long, value_name = "ROWS")]
    pub map: Option<Playground>,
}
