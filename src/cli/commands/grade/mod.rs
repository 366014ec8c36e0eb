//! `labday grade`: a mark for each student in the download of a course server.

mod feedback;
mod summary;

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::marking::{self, Options, parse_exercise};
use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::grader::hand_in::{self, Download, HandIn, Request, Student, without_dot};
use crate::cli::grader::{Exercise, Report, Verdict};
use crate::cli::reports::json;
use crate::cli::reports::text::totals;
use crate::cli::spreadsheet::{self, guard};
use crate::cli::wording::quoted_path;
use feedback::Feedback;
use summary::Summary;

#[derive(clap::Args)]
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

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let wanted = [args.exercise];
    let request = Request {
        wanted: &wanted,
        known: &hand_in::known_exercises(&wanted, crate::cli::grader::exercises::EXERCISES)?,
        server: None,
        ids: &Default::default(),
    };
    let class = Download::read(&args.export, &request)?;
    let hand_ins = &class.hand_ins;
    let prepare = |folder| Feedback::new(folder, &args.export);
    let mut feedback = args.feedback.map(prepare).transpose()?;
    for stray in class.strays.iter().map(|path| quoted_path(path)) {
        console.note(format!("{stray} is left out: it is no student's"));
    }

    let (mut summary, mut table) = (Summary::new(&class.students), Vec::new());
    marking::run(hand_ins, &args.options.settings(false), |index, report| {
        let (student, hand_in) = (&class.students[index], &hand_ins[index]);
        let row = summary.add(student, &report, hand_in.unused.len());
        let mut printed = Ok(());
        if args.csv {
            table.push(cells(student, &report));
        } else {
            let line = console.report_line(row, || to_json(student, hand_in, &report));
            printed = line.and_then(|_| Ok(console.flush()?));
        }
        match &mut feedback {
            // Everybody gets feedback even if the output is cut short, as by `head`.
            Some(feedback) => feedback.write(&class.root, student, hand_in, report),
            None => printed,
        }
    })?;

    let totals = totals(&summary.verdicts, "student");
    if args.csv {
        let checks = args.exercise.checks.iter().map(|check| check.name);
        let header = ["student", "id", "verdict", "score", "compiles"];
        spreadsheet::print(console, header.into_iter().chain(checks), table)?;
        console.note(totals);
    } else if !console.wants_json() {
        write!(console, "\n{totals}\n{}", summary.shared_failures())?;
    }
    Ok(Status::answer(!summary.verdicts.contains(&Verdict::Error)))
}

fn to_json(student: &Student, hand_in: &HandIn, report: &Report) -> Value {
    let mut all = json!({"student": student.name, "id": student.id});
    for (key, value) in json::report(report).as_object().into_iter().flatten() {
        all[key] = value.clone();
    }
    let unused = hand_in.unused.iter().map(|path| without_dot(path));
    all["unused"] = unused.map(|path| path.to_string_lossy()).collect();
    all
}

fn cells(student: &Student, report: &Report) -> Vec<String> {
    // A gradebook must find a server's number as it is, and a spreadsheet leaves that alone.
    let id = match student.id.parse::<u32>() {
        Ok(number) if number.to_string() == student.id => student.id.clone(),
        _ => guard(&student.id),
    };
    let (verdict, score) = (report.verdict().word(), summary::mark(report));
    let mut cells = vec![
        guard(&student.name),
        id,
        verdict.into(),
        score.unwrap_or_default(),
    ];
    let checks = report.checks.iter().take(1 + report.exercise.checks.len());
    cells.extend(checks.map(|check| json::status(&check.grade).to_owned()));
    cells
}
