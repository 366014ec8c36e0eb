//! Sorting the files of a whole class by student.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::archive;
use super::file::{File, is_damage};
use super::prefix::take_prefixes;
use super::server::{Reading, Server};
use super::student::Student;
use super::unpack::MAX_SIZE;
use super::walk::Entry;
use crate::cli::grader::exercise::Exercise;

/// The endings of a server's index and of the teacher's own files.
const NOTES: [&str; 11] = [
    "csv", "html", "json", "jsonl", "md", "tsv", "txt", "xls", "xlsx", "xml", "yml",
];

#[derive(Default)]
pub struct Class {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The jars at the top that are nobody's, and so serve everybody.
    pub jars: Vec<File>,
    /// The other files at the top that are nobody's, apart from the server's own.
    pub strays: Vec<PathBuf>,
}

/// The folder or archive whose entries are the students'.
pub struct Top {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
}

impl Class {
    /// Among the entries that the server has not named, each folder, archive or prefix is a student.
    pub fn new(entries: Vec<Entry>, reading: Option<Reading>, known: &[&'static Exercise]) -> Self {
        let mut class = Self::default();
        let mut others = entries;
        if let Some(reading) = reading {
            (class.students, others) = take_uploads(others, reading);
            // A sheet beside a server's files is the teacher's, whatever its name is like.
            for note in others.extract_if(.., |entry| entry.file.is_any_of(&NOTES)) {
                class.add_stray(note.file);
            }
        }
        class.add_by_name(others, known);
        class
            .students
            .sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
        class
    }

    fn add_by_name(&mut self, entries: Vec<Entry>, known: &[&'static Exercise]) {
        let mut owners: BTreeMap<String, Vec<File>> = BTreeMap::new();
        let mut loose = Vec::new();
        for entry in entries {
            // A folder that cannot be read is a student's all the same.
            if entry.file.is_folder() || entry.file.path.is_dir() {
                let owner = entry.file.name.clone();
                owners.entry(owner).or_default().extend(entry.into_files());
            } else {
                loose.push(entry.file);
            }
        }
        for (prefix, file) in take_prefixes(loose, known) {
            match owner_of_loose(prefix, &file, known) {
                Some(owner) => owners.entry(owner).or_default().push(file),
                None if file.is("jar") => self.jars.push(file),
                None => self.add_stray(file),
            }
        }
        for (name, files) in owners {
            self.students.push(Student::without_server(name, files));
        }
    }

    fn add_stray(&mut self, file: File) {
        if !Server::OWN_FILES.contains(&file.name.as_str()) {
            self.strays.push(file.path);
        }
    }
}

/// The students whom a server has named, and the entries that it has not named.
pub fn take_uploads(entries: Vec<Entry>, reading: Reading) -> (Vec<Student>, Vec<Entry>) {
    let mut by_id: BTreeMap<String, Vec<_>> = BTreeMap::new();
    let mut others = Vec::new();
    for (entry, uploads) in entries.into_iter().zip(reading.uploads) {
        if uploads.is_empty() {
            others.push(entry);
            continue;
        }
        for upload in uploads {
            let own = by_id.entry(upload.id.clone()).or_default();
            own.push((upload, entry.clone()));
        }
    }
    let students = by_id.into_values().map(Student::from_uploads).collect();
    (students, others)
}

/// The student of a file at the top that no server has named.
fn owner_of_loose(
    prefix: Option<String>,
    file: &File,
    known: &[&'static Exercise],
) -> Option<String> {
    let stem = file.path.file_stem()?.display().to_string();
    let stem = stem.trim_end_matches(".tar");
    if let Some(prefix) = prefix.filter(|_| !file.is("zip")) {
        let mut handed_out = known.iter().filter_map(|exercise| exercise.handed_out());
        if prefix.is_empty() && handed_out.any(|given| given.is_called(&file.name)) {
            return None;
        }
        return Some(prefix.trim_end_matches(['_', '-', ' ']).to_owned());
    }
    if file.is("java") || file.is_any_of(&["zip", "tar", "tgz", "gz"]) {
        return Some(stem.to_owned());
    }
    if file.is("jar") {
        return None;
    }
    match stem.rsplit_once('_') {
        Some((prefix, _)) => Some(prefix.to_owned()),
        None if file.is_any_of(&NOTES) => None,
        None => Some(stem.to_owned()),
    }
}

impl Top {
    /// Takes all the files below a folder or an archive.
    pub fn new(path: &Path, files: Vec<File>) -> Self {
        Self {
            path: path.to_owned(),
            entries: Entry::group(path, files),
        }
    }

    /// The place that holds a whole class, which may lie inside a few folders or archives that only
    /// wrap it. `None` if this looks like the project of one student.
    pub fn find_class(&self, known: &[&'static Exercise]) -> io::Result<Option<Self>> {
        const MAX_WRAPPERS: usize = 4;
        let mut path = self.path.clone();
        let mut entries = self.entries.clone();
        for _ in 0..=MAX_WRAPPERS {
            if !Server::best_readings(&entries, &HashSet::new()).is_empty() {
                return Ok(Some(Self { path, entries }));
            }
            let class = Class::new(entries.clone(), None, known);
            if has_several_solvers(&class, known) {
                return Ok(Some(Self { path, entries }));
            }
            let [only] = &class.students[..] else {
                break;
            };
            let Some(inner) = Self::inside(only)? else {
                break;
            };
            path = inner.path;
            entries = inner.entries;
        }
        Ok(None)
    }

    /// What the hand-in holds, if it is one folder or one sound archive.
    fn inside(student: &Student) -> io::Result<Option<Self>> {
        let (first, rest) = student.files.split_first().expect("it has a file");
        if first.is_folder() && rest.iter().all(|file| file.path.starts_with(&first.path)) {
            return Ok(Some(Self::new(&first.path, rest.to_vec())));
        }
        if !first.is_archive() || !rest.is_empty() {
            return Ok(None);
        }
        match archive::open(first, MAX_SIZE) {
            Ok(files) => Ok(Some(Self::new(&first.path, files))),
            // The damage is reported when the student is marked.
            Err(error) if is_damage(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// Whether several students seem to have a solution, as the folders of one project would not.
fn has_several_solvers(class: &Class, known: &[&'static Exercise]) -> bool {
    let may_be_solution = |file: &File| {
        let mut exercises = known.iter();
        file.is_archive() || exercises.any(|exercise| exercise.files[0].is_called(&file.name))
    };
    let mut solvers = Vec::new();
    for student in &class.students {
        if student.files.iter().any(may_be_solution) {
            solvers.push(student.name.as_str());
        }
    }
    solvers.len() > 1 && !solvers.contains(&"") && !solvers.contains(&"src")
}
