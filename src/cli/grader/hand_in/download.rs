//! The hand-ins of a whole class, as `grade` needs them.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::archive;
use super::class::Class;
use super::file::{File, Spool, new_spool};
use super::server::{IdKind, Reading, Server};
use super::solution::HandIn;
use super::student::{Contents, Student};
use super::top::Top;
use super::walk::{ANY_DEPTH, Entry, require, walk};
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::exercise::Exercise;
use crate::cli::grader::report::Absence;
use crate::cli::wording::{few, quoted_path};

/// How a download is to be read.
pub struct Request<'a> {
    /// The exercises that were set.
    pub wanted: &'a [&'static Exercise],
    /// These and the others whose solutions are to be recognised.
    pub known: &'a [&'static Exercise],
    /// The server, if the user has named it.
    pub server: Option<Server>,
    /// The ids in the gradebook, which settle some names that can be read in two ways.
    pub ids: &'a HashSet<String>,
}

pub struct Download {
    /// The folder or archive whose entries are the students'.
    pub root: PathBuf,
    pub server: Server,
    /// In the order of their names.
    pub students: Vec<Student>,
    /// For each student in turn, a hand-in for each wanted exercise.
    pub hand_ins: Vec<HandIn>,
    /// The jars at the top that are nobody's, and so serve everybody.
    pub libraries: Vec<PathBuf>,
    /// The other files at the top that are nobody's.
    pub strays: Vec<PathBuf>,
}

impl Download {
    /// Reads a folder or an archive.
    pub fn read(path: &Path, request: &Request) -> Result<Self> {
        require(path, "name the folder or the ZIP that holds the hand-ins")?;
        let top = find_top(path, request).map_err(|error| Failure::unreadable(path, &error))?;
        let reading = choose_reading(&top.entries, request)?;
        let server = reading
            .as_ref()
            .map_or(Server::Other, |reading| reading.server);
        let mut class = Class::new(top.entries, reading, request.known);
        if class.students.is_empty() {
            let message = format!("{} holds no hand-in", quoted_path(path));
            return Err(Failure::fault("no_solution", message));
        }
        match (request.server, server) {
            (Some(_), _) => {}
            (None, Server::Other) => require_no_inner_download(&class)?,
            (None, _) => require_all_fit(&class, server)?,
        }

        let spool = new_spool();
        let mut hand_ins = Vec::new();
        for student in &mut class.students {
            hand_ins.extend(hand_ins_of(student, &class.jars, request, &spool));
        }
        Ok(Self {
            root: top.path,
            server,
            students: class.students,
            hand_ins,
            libraries: class.jars.into_iter().map(|jar| jar.path).collect(),
            strays: class.strays,
        })
    }
}

fn find_top(path: &Path, request: &Request) -> io::Result<Top> {
    let files = if path.is_dir() {
        walk(path, ANY_DEPTH)?
    } else {
        archive::open(&File::on_disk(path.to_owned()), usize::MAX)?
    };
    let top = Top::new(path, files);
    Ok(top.find_class(request.known)?.unwrap_or(top))
}

/// One server's reading of all the names. `None` if no server has made them.
fn choose_reading(entries: &[Entry], request: &Request) -> Result<Option<Reading>> {
    match request.server {
        Some(Server::Other) => return Ok(None),
        Some(server) => {
            let reading = server.read(entries, request.ids);
            if reading.fitting_names() == 0 {
                let message = format!("no name in the download has the form that {server} gives");
                return Err(unclear(message).advise("leave out --server, or name another"));
            }
            return Ok(Some(reading));
        }
        None => {}
    }
    let mut readings = Server::best_readings(entries, request.ids);
    if let [one, other, ..] = &readings[..] {
        let one = one.server;
        let other = other.server;
        let message =
            format!("the names fit both {one} and {other}, which would give different students");
        let advice = format!("add --server {} or --server {}", one.word(), other.word());
        return Err(unclear(message).advise(advice));
    }
    let Some(reading) = readings.pop() else {
        return Ok(None);
    };
    if let Some(doubt) = &reading.doubt {
        return Err(poor_fit(reading.server, doubt));
    }
    if reading.may_be_chance() && reading.fitting_names() > 1 {
        return Err(poor_fit(
            reading.server,
            "then they all belong to one student",
        ));
    }
    Ok(Some(reading))
}

/// Refuses a class that the server's form of names explains only in part.
fn require_all_fit(class: &Class, server: Server) -> Result<()> {
    let students = class.students.iter();
    let odd = students.filter(|student| student.id_kind == IdKind::FromName);
    let odd = few(odd.map(|student| quoted_path(&student.path)));
    if !odd.is_empty() {
        return Err(poor_fit(server, &format!("not these: {odd}")));
    }
    Ok(())
}

/// Refuses a class in which a whole download, such as that of one section, would be one student.
fn require_no_inner_download(class: &Class) -> Result<()> {
    for student in &class.students {
        // What cannot be read is reported when the student is marked.
        if let Ok(Some(inside)) = Top::inside(student)
            && let Some(reading) = inside.as_download()
            && reading.students() > 1
        {
            let path = quoted_path(&student.path);
            let message = format!("{path} looks like a whole download from {}", reading.server);
            let advice = "grade it by itself, or add --server other if it is one student's";
            return Err(unclear(message).advise(advice));
        }
    }
    Ok(())
}

fn poor_fit(server: Server, doubt: &str) -> Failure {
    let message = format!("the names in the download look like {server}'s, but {doubt}");
    unclear(message).advise(format!(
        "add --server {} if it is from there, or --server other if each folder, archive or prefix \
         is a student",
        server.word()
    ))
}

fn unclear(message: String) -> Failure {
    Failure::fault("unclear_server", message)
}

/// A hand-in for each wanted exercise, whatever the student has handed in.
fn hand_ins_of(
    student: &mut Student,
    jars: &[File],
    request: &Request,
    spool: &Spool,
) -> Vec<HandIn> {
    let contents = student.contents(request.known, jars, spool);
    if let Some(date) = &student.unread_date
        && contents.as_ref().is_ok_and(Contents::depends_on_order)
    {
        let reason = format!("the date \"{date}\" cannot be read, so an earlier upload may count");
        student.review = Some(reason);
    }
    let mut hand_ins = Vec::new();
    for &exercise in request.wanted {
        let solution = match &contents {
            Ok(contents) => solution_to(exercise, contents, request),
            Err(unreadable) => Err(Absence::Error(unreadable.message.clone())),
        };
        hand_ins.push(solution.unwrap_or_else(|absence| HandIn {
            absence: Some(absence),
            unused: student.replaced.clone(),
            ..HandIn::new(exercise, &student.path)
        }));
    }
    hand_ins
}

fn solution_to(
    exercise: &Exercise,
    contents: &Contents,
    request: &Request,
) -> Result<HandIn, Absence> {
    let mut solutions = contents.solutions.iter();
    let solution = solutions.find(|solution| solution.exercise.name == exercise.name);
    if let Err(unreadable) = contents.require_readable(solution) {
        return Err(Absence::Error(unreadable.message));
    }
    match solution {
        Some(solution) => Ok(solution.clone()),
        None => Err(Absence::Missing(contents.describe(request.known))),
    }
}
