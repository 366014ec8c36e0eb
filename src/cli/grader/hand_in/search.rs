//! Finding every solution in the files and folders that the user names.

use std::collections::{BTreeMap, HashSet};
use std::mem;
use std::path::{Path, PathBuf};

use super::archive;
use super::class::{Class, take_uploads};
use super::file::{File, Spool, new_spool};
use super::found::{Found, LeftOut, no_solution};
use super::near_miss::{is_by_product, near_miss};
use super::prefix::take_prefixes;
use super::server::{Reading, Server};
use super::solution::HandIn;
use super::student::{Student, Unreadable};
use super::top::Top;
use super::unpack::MAX_SIZE;
use super::walk::{ANY_DEPTH, Entry, folder_of, require, walk};
use crate::cli::failure::Result;
use crate::cli::grader::exercise::Exercise;
use crate::cli::wording::{few, quoted_path};

struct Search<'a> {
    known: &'a [&'static Exercise],
    spool: Spool,
    hand_ins: Vec<HandIn>,
    left_out: LeftOut,
}

/// The solutions to these exercises in Java files, folders and archives. It compiles and prints
/// nothing.
pub fn solutions(paths: &[PathBuf], known: &[&'static Exercise]) -> Result<Found> {
    for path in paths {
        require(
            path,
            "name a file such as Cinema.java, or nothing to search this folder",
        )?;
    }
    let (containers, files): (Vec<File>, Vec<File>) = paths
        .iter()
        .map(|path| File::on_disk(path.clone()))
        .partition(|file| file.is_folder() || file.is_archive());
    let mut search = Search {
        known,
        spool: new_spool(),
        hand_ins: Vec::new(),
        left_out: LeftOut::default(),
    };
    let mut with_solution = search.visit_named_files(files);
    for container in containers {
        let before = search.hand_ins.len();
        search.visit_container(&container);
        if search.hand_ins.len() > before {
            with_solution.insert(container.path);
        }
    }

    let mut found = Found::new(search.hand_ins, search.left_out);
    let without_solution = paths.iter().filter(|&path| !with_solution.contains(path));
    let without_solution = few(without_solution.map(|path| quoted_path(path)));
    if !without_solution.is_empty() {
        found.missing = Some(no_solution(&without_solution, known));
    }
    Ok(found)
}

impl Search<'_> {
    /// A named file needs those beside it, so its whole folder is searched, and only what concerns
    /// it is kept. Returns the paths of the files that belong to a solution.
    fn visit_named_files(&mut self, named: Vec<File>) -> HashSet<PathBuf> {
        let paths: HashSet<PathBuf> = named.iter().map(|file| file.path.clone()).collect();
        let mut folders: BTreeMap<PathBuf, Vec<File>> = BTreeMap::new();
        for mut file in named {
            file.version.is_wanted = true;
            let folder = folder_of(&file.path).to_owned();
            folders.entry(folder).or_default().push(file);
        }
        for (folder, mut files) in folders {
            match walk(&folder, 1) {
                Ok(mut beside) => {
                    beside.retain(|file| file.is_code() && !paths.contains(&file.path));
                    files.extend(beside);
                    self.visit_folder(&folder, files);
                }
                Err(error) => self.left_out.add_unreadable(&files[0].path, &error),
            }
        }

        self.left_out.keep_only(&paths);
        self.hand_ins
            .retain(|hand_in| hand_in.files.iter().any(|file| file.version.is_wanted));
        let mut with_solution = HashSet::new();
        for hand_in in &self.hand_ins {
            with_solution.extend(hand_in.files.iter().map(|file| file.path.clone()));
            with_solution.extend(hand_in.unused.iter().cloned());
        }
        with_solution
    }

    fn visit_container(&mut self, container: &File) {
        if container.is_archive() {
            return self.visit_archive(container.clone());
        }
        match walk(&container.path, ANY_DEPTH) {
            Ok(files) => self.visit_folder(&container.path, files),
            Err(error) => self.left_out.add_unreadable(&container.path, &error),
        }
    }

    /// Takes all the files below the folder.
    fn visit_folder(&mut self, folder: &Path, files: Vec<File>) {
        let mut entries = Entry::group(folder, files);
        if let Some(reading) = clear_reading(&entries) {
            let (students, others) = take_uploads(entries, reading);
            let files = others.iter().map(|entry| &entry.file);
            let jars: Vec<File> = files.filter(|file| file.is("jar")).cloned().collect();
            self.visit_students(&students, &jars);
            entries = others;
        }

        let (mut folders, files): (Vec<Entry>, Vec<Entry>) = entries
            .into_iter()
            .partition(|entry| entry.file.is_folder());
        let (archives, loose): (Vec<File>, Vec<File>) = files
            .into_iter()
            .map(|entry| entry.file)
            .partition(File::is_archive);
        let has_solution = self.visit_loose(loose);

        let folder_paths: HashSet<&PathBuf> =
            folders.iter().map(|entry| &entry.file.path).collect();
        for archive in archives {
            // It is then likely to be the handout, or a copy of what is checked anyway.
            if has_solution || folder_paths.contains(&unpacked_path(&archive.path)) {
                self.left_out.add(
                    &archive.path,
                    "it looks like a copy, so name it to check it",
                );
            } else {
                self.visit_archive(archive);
            }
        }
        // A solution that can also be reached through a link is reported under its own name.
        folders.sort_by_cached_key(|entry| entry.file.path.is_symlink());
        for entry in folders {
            self.visit_folder(&entry.file.path, entry.below);
        }
    }

    /// Each prefix is a student, and the files without one serve them all. Returns whether these
    /// hold a solution themselves.
    fn visit_loose(&mut self, files: Vec<File>) -> bool {
        let mut groups: BTreeMap<String, Vec<File>> = BTreeMap::new();
        for (prefix, file) in take_prefixes(files, self.known) {
            let prefix = prefix.unwrap_or_default();
            groups.entry(prefix).or_default().push(file);
        }
        let mut shared = groups.remove("").unwrap_or_default();
        let solutions = self.loose_solutions(&shared);
        let has_solution = !solutions.is_empty();
        for solution in solutions {
            let spare: HashSet<&PathBuf> = solution.spare.iter().map(|file| &file.path).collect();
            shared.retain(|file| spare.contains(&file.path));
            self.hand_ins.push(solution);
        }
        shared.retain(File::is_code);
        for files in groups.values() {
            for mut solution in self.loose_solutions(files) {
                solution.spare.extend_from_slice(&shared);
                self.hand_ins.push(solution);
            }
        }
        has_solution
    }

    /// The solutions among files of one prefix. What may have been meant as one gets a note.
    fn loose_solutions(&mut self, files: &[File]) -> Vec<HandIn> {
        let mut solutions = HandIn::among(files, self.known);
        for file in files {
            if file.is("java") && !solutions.is_empty() {
                continue;
            }
            if let Some(error) = file.read_error() {
                self.left_out.add_unreadable(&file.path, &error);
            } else if let Some(why) = near_miss(file, self.known)
                && (file.is("java") || !is_by_product(file))
            {
                self.left_out.add(&file.path, &why);
            }
        }
        for solution in &mut solutions {
            solution.is_open = true;
        }
        solutions
    }

    /// An archive holds a whole class, or else it is one hand-in.
    fn visit_archive(&mut self, archive: File) {
        let top = archive::open(&archive, MAX_SIZE)
            .and_then(|files| Top::new(&archive.path, files).find_class(self.known));
        match top {
            Ok(Some(top)) => {
                let reading = clear_reading(&top.entries);
                let class = Class::new(top.entries, reading, self.known);
                self.visit_students(&class.students, &class.jars);
            }
            Ok(None) => {
                let student = Student::without_server(String::new(), vec![archive]);
                self.visit_students(&[student], &[]);
            }
            Err(error) => self.left_out.add_unreadable(&archive.path, &error),
        }
    }

    fn visit_students(&mut self, students: &[Student], jars: &[File]) {
        for student in students {
            if let Err(unreadable) = self.visit_student(student, jars) {
                self.left_out.add_hand_in(&student.path, &unreadable);
            }
        }
    }

    fn visit_student(&mut self, student: &Student, jars: &[File]) -> Result<(), Unreadable> {
        let mut contents = student.contents(self.known, jars, &self.spool)?;
        if contents.solutions.is_empty() {
            contents.require_readable(None)?;
            self.left_out
                .add(&student.path, &contents.describe(self.known));
        }
        for solution in mem::take(&mut contents.solutions) {
            contents.require_readable(Some(&solution))?;
            self.hand_ins.push(solution);
        }
        Ok(())
    }
}

/// A server's reading of the names, if there is no doubt of it. Without one, no files are put
/// together by a server's id, so no solution can be lost.
fn clear_reading(entries: &[Entry]) -> Option<Reading> {
    let mut readings = Server::best_readings(entries, &HashSet::new());
    let reading = readings.pop()?;
    (readings.is_empty() && reading.doubt.is_none()).then_some(reading)
}

/// `lab` for `lab.zip` and for `lab.tar.gz`.
fn unpacked_path(archive: &Path) -> PathBuf {
    let mut path = archive.with_extension("");
    if path.extension().is_some_and(|ending| ending == "tar") {
        path.set_extension("");
    }
    path
}
