//! The arguments of `labday grade`.

use std::path::PathBuf;

use clap::{ArgAction, ArgGroup};

use crate::cli::commands::exercises::{ExerciseName, ExerciseParser};
use crate::cli::commands::marking::Options;
use crate::cli::grader::hand_in::Server;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("scaled").args(["gradebook", "autolab"]).conflicts_with("csv")))]
#[command(after_help = concat!(
    "It reads the downloads of the servers that --server lists. In any other, each folder, ",
    "archive or prefix of a file's name is a student. It needs a JDK, version 17 or later.\n\n",
    "To get the marks back into a server, add --gradebook with the sheet that you have exported ",
    "there, and --feedback with a name that ends in .zip. Then upload the output and the ZIP.\n\n",
    "This is no sandbox: the students' code runs with your rights. Run it inside a container ",
    "that has no network.\n\n",
    examples!(
        "labday start cinema class/ada",
        "labday grade cinema class",
        "labday grade cinema,expr class --csv --feedback feedback > marks.csv",
    ),
))]
pub struct Args {
    /// The exercise that was set, or several with commas between them
    #[arg(value_name = "EXERCISE", required = true, num_args = 1, action = ArgAction::Set)]
    #[arg(value_delimiter = ',', value_parser = ExerciseParser)]
    pub exercises: Vec<ExerciseName>,

    /// The folder or ZIP that holds the hand-ins
    pub export: PathBuf,

    /// The server that the hand-ins are from, if their names leave a doubt
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub server: Option<Server>,

    /// Print this sheet from Blackboard, Brightspace, Canvas or Moodle with the marks filled in
    #[arg(long, value_name = "SHEET")]
    pub gradebook: Option<PathBuf>,

    /// The column of the sheet to fill, if several can take marks
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    pub column: Option<String>,

    /// Replace the marks that the column already holds
    #[arg(long, requires = "gradebook")]
    pub overwrite: bool,

    /// Print the list of emails and scores that Autolab imports
    #[arg(long)]
    pub autolab: bool,

    /// The points for a full score, for --autolab or a sheet that has no maximum
    #[arg(long, value_name = "N", requires = "scaled", value_parser = parse_maximum)]
    pub out_of: Option<f64>,

    /// Print a table for a spreadsheet
    #[arg(long)]
    pub csv: bool,

    /// Write each student's report into this folder, or into a .zip for the server
    #[arg(long, value_name = "PATH")]
    pub feedback: Option<PathBuf>,

    #[command(flatten)]
    pub options: Options,
}

fn parse_maximum(text: &str) -> Result<f64, &'static str> {
    match text.trim().parse::<f64>() {
        Ok(points) if points > 0.0 && points.is_finite() => Ok(points),
        _ => Err("write a number of points above 0, such as 10 or 2.5"),
    }
}
