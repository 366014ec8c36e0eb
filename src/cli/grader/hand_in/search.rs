//! Finding every solution in the files and folders that the user names.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::export::Export;
use super::file::{File, Store, require, without_dot};
use super::prefix::take_prefixes;
use super::solution::HandIn;
use super::student::{Student, near_miss};
use super::upload::Upload;
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::wording::{few, join, quoted_path, wrap};

#[derive(Default)]
pub struct Found {
    /// In the order of their paths.
    pub hand_ins: Vec<HandIn>,
    /// What has been left out, and why.
    pub notes: Vec<String>,
    /// The failure to end with, if a path holds no solution.
    pub missing: Option<Failure>,
}

#[derive(Default)]
struct Search {
    hand_ins: Vec<HandIn>,
    left_out: Vec<(PathBuf, String)>,
    store: Store,
    /// The real paths of the folders that have been seen, which ends a loop of links.
    visited: HashSet<PathBuf>,
}

/// The solutions in these Java files, folders and ZIPs. It compiles and prints nothing.
pub fn solutions(paths: &[PathBuf]) -> Result<Found> {
    let advice = "name a file such as Cinema.java, or nothing to search this folder";
    paths.iter().try_for_each(|path| require(path, advice))?;
    let named = paths.iter().cloned().map(File::on_disk);
    let (files, containers): (Vec<_>, Vec<_>) =
        named.partition(|file| !file.is_folder() && !file.is("zip"));

    let mut search = Search::default();
    let mut fruitful = search.visit_named(files);
    for container in containers {
        let (before, path) = (search.hand_ins.len(), container.path.clone());
        search.visited.clear();
        search.visit(folder_of(&path), vec![container]);
        if search.hand_ins.len() > before {
            fruitful.insert(path);
        }
    }

    let (mut hand_ins, mut seen) = (search.hand_ins, HashSet::new());
    hand_ins.retain(|one| seen.insert((one.exercise.name, real(&one.path))));
    hand_ins.sort_by_cached_key(|one| without_dot(&one.path).to_owned());
    let notes = search.left_out.iter().map(|(path, why)| {
        let path = quoted_path(without_dot(path));
        format!("{path} is left out: {why}")
    });
    let barren = paths.iter().filter(|&path| !fruitful.contains(path));
    let barren = few(barren.map(|path| quoted_path(path)));
    Ok(Found {
        hand_ins,
        notes: notes.collect(),
        missing: (!barren.is_empty()).then(|| no_solution(&barren)),
    })
}

fn no_solution(paths: &str) -> Failure {
    let files = EXERCISES.iter().flat_map(|exercise| exercise.files);
    let names = join(files.map(|file| format!("{}.java", file.class)), ", ");
    let advice = format!(
        "labday looks in folders and ZIPs for {names}, and for other .java files with a class of \
         such a name. `labday start` writes a skeleton."
    );
    let advice = wrap(&advice, 80);
    let message = format!("found no solution in {paths}\n{}", advice.trim_end());
    Failure::fault("no_solution", message)
}

impl Search {
    /// A named file needs those beside it, so its whole folder is searched, and only what concerns
    /// it is kept. Returns the paths of the files that belong to a solution.
    fn visit_named(&mut self, named: Vec<File>) -> HashSet<PathBuf> {
        let paths: HashSet<_> = named.iter().map(|file| file.path.clone()).collect();
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        for mut file in named {
            file.version.is_wanted = true;
            let folder = folder_of(&file.path).to_owned();
            folders.entry(folder).or_default().push(file);
        }
        for (folder, named) in folders {
            let mut beside = File::in_folder(&folder).unwrap_or_default();
            beside.retain(|file| file.is("java") || file.is("jar"));
            beside.retain(|file| !paths.contains(&file.path));
            self.visit(&folder, [named, beside].concat());
        }

        let is_wanted = |file: &File| file.version.is_wanted;
        self.hand_ins.retain(|one| one.files.iter().any(is_wanted));
        self.left_out.retain(|(path, _)| paths.contains(path));
        let used = self.hand_ins.iter().flat_map(|one| &one.files);
        let unused = self.hand_ins.iter().flat_map(|one| &one.unused);
        used.map(|file| &file.path).chain(unused).cloned().collect()
    }

    /// Searches some entries of a folder.
    fn visit(&mut self, folder: &Path, mut entries: Vec<File>) {
        let mut take = |is_taken: fn(&File) -> bool| -> Vec<_> {
            entries.extract_if(.., |file| is_taken(file)).collect()
        };
        let uploads = take(|file| Upload::parse(&file.name).is_some());
        let (mut folders, zips) = (take(File::is_folder), take(|file| file.is("zip")));

        let uploads = uploads.into_iter().flat_map(File::with_descendants);
        let jars = entries.iter().filter(|file| file.is("jar")).cloned();
        self.visit_students(Export {
            jars: jars.collect(),
            ..Export::new(folder, uploads.collect())
        });

        let has_solution = self.visit_loose(entries);
        for zip in zips {
            let unpacked = zip.path.with_extension("");
            // It is then likely to be the handout, or a copy of what is checked anyway.
            if has_solution || folders.iter().any(|folder| folder.path == unpacked) {
                self.leave_out(&zip.path, "it looks like a copy, so name it to check it");
            } else {
                self.visit_zip(zip);
            }
        }

        // A folder that can be reached in two ways is reported under its own name.
        folders.sort_by_cached_key(|folder| folder.path.is_symlink());
        for File { path, .. } in folders {
            let real = fs::canonicalize(&path).unwrap_or(path.clone());
            if self.visited.insert(real) {
                match File::in_folder(&path) {
                    Ok(entries) => self.visit(&path, entries),
                    Err(error) => self.leave_out(&path, &error.to_string()),
                }
            }
        }
    }

    /// Each prefix is a student, and the files without one serve them all. Returns whether these
    /// hold a solution themselves.
    fn visit_loose(&mut self, files: Vec<File>) -> bool {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (prefix, file) in take_prefixes(files) {
            let prefix = prefix.unwrap_or_default();
            groups.entry(prefix).or_default().push(file);
        }
        let mut shared = groups.get("").cloned().unwrap_or_default();
        let mut has_solution = false;
        for (prefix, files) in &groups {
            let solutions = HandIn::among(files);
            for file in files {
                if let Some(why) = near_miss(file).filter(|_| !is_by_product(file, &solutions)) {
                    self.leave_out(&file.path, &why);
                }
            }
            for mut solution in solutions {
                if prefix.is_empty() {
                    has_solution = true;
                    let spare = &solution.spare;
                    shared.retain(|file| spare.iter().any(|other| other.path == file.path));
                } else {
                    solution.spare.extend_from_slice(&shared);
                }
                solution.is_open = true;
                self.hand_ins.push(solution);
            }
        }
        has_solution
    }

    fn visit_zip(&mut self, zip: File) {
        let mut export = Export::new(&zip.path, zip.in_zip().unwrap_or_default());
        if !export.is_a_class() {
            (export.students, export.jars) = (vec![Student::default()], Vec::new());
            export.students[0].files.push(zip);
        }
        self.visit_students(export);
    }

    fn visit_students(&mut self, export: Export) {
        for student in &export.students {
            match student.solutions(None, &export.jars, &self.store) {
                Ok(solutions) => self.hand_ins.extend(solutions),
                Err(absence) => self.leave_out(student.path(), absence.message()),
            }
        }
    }

    fn leave_out(&mut self, path: &Path, why: &str) {
        self.left_out.push((path.to_owned(), why.to_owned()));
    }
}

/// Whether a near miss is only what a compiler or an editor has left of a solution.
fn is_by_product(file: &File, solutions: &[HandIn]) -> bool {
    const BUILD_FOLDERS: [&str; 5] = ["bin", "build", "classes", "out", "target"];
    let is_built = |part: &OsStr| BUILD_FOLDERS.iter().any(|&name| part == name);
    if file.is("java") {
        return !solutions.is_empty();
    }
    let source = file.path.with_extension("").with_extension("java");
    source.exists() || file.is("class") && file.path.iter().any(is_built)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// One spelling for all the paths that lead to a file. A link to a file is a file of its own.
fn real(file: &Path) -> PathBuf {
    let folder = fs::canonicalize(Path::new(".").join(folder_of(file)));
    let name = file.file_name().unwrap_or_default();
    folder.map_or(file.to_owned(), |folder| folder.join(name))
}
