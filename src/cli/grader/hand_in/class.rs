//! Sorting the files of a whole class by student.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::file::File;
use super::prefix::take_prefixes;
use super::server::{Reading, Server};
use super::student::Student;
use super::walk::Entry;
use crate::cli::grader::exercise::Exercise;

/// The endings of a server's index and of the teacher's own files.
pub const NOTES: [&str; 11] = [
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
