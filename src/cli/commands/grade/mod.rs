//! `labday grade`: a mark for each student in the download of a course server.

mod args;
mod data;
mod feedback;
mod mark;
mod summary;
mod upload;

use std::collections::HashSet;
use std::io::Write;
use std::mem;

use super::{exercises, marking};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::gradebook::{Gradebook, Target};
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::grader::hand_in::{Download, Request, Server, known_exercises};
use crate::cli::grader::{Exercise, Settings};
use crate::cli::wording::quoted_path;
pub use args::Args;
use feedback::Feedback;
use mark::Mark;

/// What goes to stdout.
enum Output {
    /// A line of text or JSON for each student, as soon as they are marked.
    Lines,
    Csv,
    Gradebook(Box<Gradebook>, Target),
    Autolab,
}

/// Whatever can be refused is refused before the first student is marked.
pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let output = Output::choose(&args, console)?;
    let settings = args.options.settings(false)?;
    let exercises = exercises::load(&args.exercises, &settings, console)?;
    let download = read_download(&args, &exercises, &output)?;
    let mut feedback = None;
    if let Some(path) = &args.feedback {
        feedback = Some(Feedback::prepare(
            path,
            &args.export,
            &download,
            &exercises,
        )?);
    }
    tell_how_it_is_read(&download, console);

    let mut marks = mark_all(&args, &settings, &download, &output, console)?;
    let is_complete = output.print(&args, &exercises, download.server, &marks, console);
    // Everybody gets feedback even if the output is cut short, as by `head`.
    if let Some(feedback) = feedback {
        feedback.write(&download.root, &mut marks, console)?;
    }
    Ok(Status::answer(is_complete?))
}

fn read_download(
    args: &Args,
    exercises: &[&'static Exercise],
    output: &Output,
) -> Result<Download> {
    let ids = match output {
        Output::Gradebook(gradebook, _) => gradebook.ids(),
        _ => HashSet::new(),
    };
    let request = Request {
        wanted: exercises,
        known: &known_exercises(exercises, EXERCISES)?,
        server: args.server,
        ids: &ids,
    };
    let download = Download::read(&args.export, &request)?;
    match output {
        Output::Gradebook(gradebook, _) => upload::require_same_server(gradebook, download.server)?,
        Output::Autolab if download.server != Server::Autolab => {
            let message = "--autolab needs the emails in a download from Autolab";
            return Err(Failure::usage(message).advise("use --gradebook or --csv for this one"));
        }
        _ => {}
    }
    Ok(download)
}

fn tell_how_it_is_read(download: &Download, console: &mut Console) {
    match download.server {
        Server::Other => console.note("each folder, archive or prefix is read as a student"),
        server => console.note(format!("the download is from {server}")),
    }
    for library in &download.libraries {
        let library = quoted_path(library);
        console.note(format!(
            "{library} is read as a library, and not as a student"
        ));
    }
    for stray in &download.strays {
        let stray = quoted_path(stray);
        console.note(format!("{stray} is left out: it is no student's"));
    }
}

fn mark_all<'a>(
    args: &Args,
    settings: &Settings,
    download: &'a Download,
    output: &Output,
    console: &mut Console,
) -> Result<Vec<Mark<'a>>> {
    let name_width = summary::name_width(&download.students);
    let mut marks = Vec::new();
    let mut reports = Vec::new();
    marking::run(&download.hand_ins, settings, |index, report| {
        reports.push(report);
        if reports.len() < args.exercises.len() {
            return Ok(());
        }
        let first_index = index + 1 - reports.len();
        let mark = Mark {
            student: &download.students[marks.len()],
            hand_ins: &download.hand_ins[first_index..=index],
            reports: mem::take(&mut reports),
        };
        if matches!(output, Output::Lines) {
            let printed = print_line(&mark, name_width, console);
            // Without a reader, only the feedback is worth going on for.
            if args.feedback.is_none() {
                printed?;
            }
        }
        marks.push(mark);
        Ok(())
    })?;
    Ok(marks)
}

fn print_line(mark: &Mark, name_width: usize, console: &mut Console) -> Result<()> {
    console.report_line(summary::row(mark, name_width), || data::to_json(mark))?;
    Ok(console.flush()?)
}

impl Output {
    fn choose(args: &Args, console: &Console) -> Result<Self> {
        let is_table = args.csv || args.autolab || args.gradebook.is_some();
        if is_table && console.wants_json() {
            let message = "--json cannot be used with --csv, --gradebook or --autolab";
            return Err(Failure::usage(message));
        }
        if let Some(path) = &args.gradebook {
            let gradebook = Gradebook::open(path)?;
            let target = gradebook.target(args.column.as_deref(), args.out_of, args.overwrite)?;
            Ok(Self::Gradebook(Box::new(gradebook), target))
        } else if args.autolab {
            Ok(Self::Autolab)
        } else if args.csv {
            Ok(Self::Csv)
        } else {
            Ok(Self::Lines)
        }
    }

    /// Prints what needs all the marks. Returns whether every student has a mark in the output.
    fn print(
        &self,
        args: &Args,
        exercises: &[&'static Exercise],
        server: Server,
        marks: &[Mark],
        console: &mut Console,
    ) -> Result<bool> {
        let mut is_complete = marks.iter().all(|mark| mark.score().is_some());
        match self {
            Self::Lines => {}
            Self::Csv => data::print_csv(marks, exercises, console)?,
            Self::Gradebook(gradebook, target) => {
                is_complete = upload::print_gradebook(gradebook, target, server, marks, console)?;
            }
            Self::Autolab => {
                let maximum = args.out_of.unwrap_or(100.0);
                is_complete = upload::print_for_autolab(marks, maximum, console)?;
            }
        }

        let mut paragraphs = vec![summary::totals(marks)];
        paragraphs.extend(summary::to_review(marks));
        if !matches!(self, Self::Lines) {
            console.note(paragraphs.join("\n"));
        } else if !console.wants_json() {
            paragraphs.extend(summary::shared_failures(marks));
            console.print_line(format!("\n{}", paragraphs.join("\n\n")))?;
        }
        Ok(is_complete)
    }
}
