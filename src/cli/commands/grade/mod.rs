//! `labday grade`: a mark for each student in the download of a course server.

mod feedback;
mod summary;

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::check::batch::{self, Options, parse_exercise};
use super::check::json::{ReportJson, status};
use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::grader::hand_in::{Download, Student, without_dot};
use crate::cli::grader::{Exercise, Report, Verdict};
use crate::cli::spreadsheet::{self, guard};
use crate::cli::wording::quoted_path;
use feedback::Feedback;
use summary::Summary;

#[derive(Debug, clap::Args)]
#[command(after_help = concat!(
    "It reads the downloads of Autolab, Canvas, Moodle and Brightspace. In any other, each ",
    "folder, ZIP or prefix of a file's name is a student. It needs a JDK, version 17 or later.\n\n",
    "This is no sandbox: the students' code runs with your rights. Run it inside a container ",
    "that has no network.\n\n",
    examples!(
        "labday start cinema class/ada",
        "labday grade cinema class",
        "labday grade cinema class --csv --feedback feedback > marks.csv",
    ),
))]
pub struct Args {
    /// The exercise that was set
    #[arg(ignore_case = true, value_parser = parse_exercise())]
    exercise: &'static Exercise,

    /// The folder or ZIP that holds the hand-ins
    export: PathBuf,

    /// Print a table for a spreadsheet or a gradebook
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Write a report for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,

    #[command(flatten)]
    options: Options,
}

#[derive(Serialize)]
struct Json<'a> {
    student: &'a str,
    id: &'a str,
    #[serde(flatten)]
    report: ReportJson<'a>,
    unused: Vec<String>,
}

impl<'a> Json<'a> {
    fn new(student: &'a Student, report: &'a Report, unused: &[PathBuf]) -> Self {
        let unused = unused.iter().map(|path| without_dot(path).display());
        Self {
            student: &student.name,
            id: &student.id,
            report: report.into(),
            unused: unused.map(|path| path.to_string()).collect(),
        }
    }
}

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let class = Download::read(&args.export, args.exercise)?;
    let prepare = |folder| Feedback::new(folder, &args.export);
    let mut feedback = args.feedback.map(prepare).transpose()?;
    for stray in class.strays.iter().map(|path| quoted_path(path)) {
        console.note(format!("{stray} is left out: it is no student's"));
    }

    let (mut summary, mut table) = (Summary::new(&class.students), Vec::new());
    let settings = args.options.settings();
    batch::run(&class.hand_ins, &settings, |index, report| {
        let (student, unused) = (&class.students[index], &class.hand_ins[index].unused);
        let row = summary.add(student, &report, unused.len());
        let printed = if args.csv {
            table.push(cells(student, &report));
            Ok(())
        } else {
            let json = || Json::new(student, &report, unused);
            let printed = console.report_line(row, json);
            printed.and_then(|_| Ok(console.flush()?))
        };
        match &mut feedback {
            // Everybody gets feedback even if the output is cut short, as by `head`.
            Some(feedback) => feedback.write(&class, index, report),
            None => printed,
        }
    })?;

    if args.csv {
        let checks = args.exercise.checks.iter().map(|check| check.name);
        let header = ["student", "id", "verdict", "score", "compiles"];
        spreadsheet::print(console, header.into_iter().chain(checks), table)?;
        console.note(summary.totals());
    } else if !console.wants_json() {
        let (totals, failures) = (summary.totals(), summary.shared_failures());
        write!(console, "\n{totals}\n{failures}")?;
    }
    Ok(if summary.has_error() {
        Status::No
    } else {
        Status::Done
    })
}

fn cells(student: &Student, report: &Report) -> Vec<String> {
    // A gradebook must find a server's number as it is, and a spreadsheet leaves that alone.
    let id = match student.id.parse::<u32>() {
        Ok(number) if number.to_string() == student.id => student.id.clone(),
        _ => guard(&student.id),
    };
    let score = match report.verdict() {
        // No mark is better than a wrong one.
        Verdict::Error => String::new(),
        _ => report.score().to_string(),
    };
    let checks = report.checks.iter().take(1 + report.exercise.checks.len());
    [
        guard(&student.name),
        id,
        summary::word(report.verdict()),
        score,
    ]
    .into_iter()
    .chain(checks.map(|check| status(&check.grade).to_owned()))
    .collect()
}
