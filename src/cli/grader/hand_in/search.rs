//! Finding every solution in the files and folders that the user names.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{self, Path, PathBuf};

use super::export::Export;
use super::file::{File, Store};
use super::prefix::take_prefixes;
use super::student::{Student, near_miss};
use super::upload::Upload;
use super::{HandIn, require, without_dot};
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::wording::{few, join, quoted_path, wrap};

/// A compiled class in one of these is no sign of a missing source.
const BUILD_FOLDERS: [&str; 5] = ["bin", "build", "classes", "out", "target"];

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
    found: Found,
    store: Store,
    /// The real paths of the folders that have been seen, which ends a loop of links.
    visited: HashSet<PathBuf>,
}

/// The solutions in these Java files, folders and ZIPs. It compiles and prints nothing.
pub fn solutions(paths: &[PathBuf]) -> Result<Found> {
    let mut search = Search::default();
    let mut named = BTreeMap::<_, Vec<_>>::new();
    let mut fruitful = HashSet::new();
    for path in paths {
        require(
            path,
            "name a file such as Cinema.java, or nothing to search this folder",
        )?;
        let mut file = File::on_disk(path.clone());
        if file.is_folder() || file.is("zip") {
            let before = search.found.hand_ins.len();
            search.visited.clear();
            search.visit(folder_of(path), vec![file], false);
            fruitful.extend((search.found.hand_ins.len() > before).then(|| path.clone()));
        } else {
            file.version.is_wanted = true;
            named.entry(folder_of(path)).or_default().push(file);
        }
    }
    // A named file needs those beside it. Each folder is read once, however many are named.
    for (folder, mut files) in named {
        let paths: HashSet<_> = files.iter().map(|file| file.path.clone()).collect();
        let beside = File::in_folder(folder).unwrap_or_default().into_iter();
        files.extend(beside.filter(|file| !paths.contains(&file.path)));
        files.retain(|file| file.version.is_wanted || file.is("java") || file.is("jar"));
        search.visit(folder, files, true);
    }

    let mut found = search.found;
    for hand_in in &found.hand_ins {
        let used = hand_in.files.iter().map(|file| &file.path);
        fruitful.extend(used.chain(&hand_in.unused).cloned());
    }
    let mut seen = HashSet::new();
    found
        .hand_ins
        .retain(|one| seen.insert((one.exercise.name, real(&one.path))));
    found
        .hand_ins
        .sort_by(|one, other| without_dot(&one.path).cmp(without_dot(&other.path)));
    let barren = few(paths
        .iter()
        .filter(|&path| !fruitful.contains(path))
        .map(|path| quoted_path(path)));
    found.missing = (!barren.is_empty()).then(|| no_solution(&barren));
    Ok(found)
}

fn no_solution(paths: &str) -> Failure {
    let files = EXERCISES.iter().flat_map(|exercise| exercise.files);
    let names = join(files.map(|file| format!("{}.java", file.class)), ", ");
    let advice = format!(
        "labday looks in folders and ZIPs for {names}, and for other .java files with a class of \
         such a name. `labday start` writes a skeleton."
    );
    let message = format!(
        "found no solution in {paths}\n{}",
        wrap(&advice, 80).trim_end()
    );
    Failure::fault("no_solution", message)
}

impl Search {
    /// Searches some entries of a folder. If `is_choosy`, only what is wanted counts.
    fn visit(&mut self, folder: &Path, entries: Vec<File>, is_choosy: bool) {
        let counts = |file: &File| !is_choosy || file.version.is_wanted;
        let (uploads, entries): (Vec<_>, Vec<_>) = entries
            .into_iter()
            .partition(|file| Upload::parse(&file.name).is_some());
        let (mut folders, loose): (Vec<_>, Vec<_>) = entries.into_iter().partition(File::is_folder);
        let (mut zips, loose): (Vec<_>, Vec<_>) =
            loose.into_iter().partition(|file| file.is("zip"));
        let jars = Vec::from_iter(loose.iter().filter(|file| file.is("jar")).cloned());
        let before = self.found.hand_ins.len();

        let uploads = uploads.into_iter().flat_map(File::with_descendants);
        let mut export = Export::new(folder, uploads.collect());
        export
            .students
            .retain(|student| student.files.iter().any(counts));
        export.jars = jars;
        self.visit_students(export);

        // A ZIP beside a student's own solution is the handout, or a copy that is to be handed in.
        if self.visit_loose(loose, &counts) {
            zips.clear();
        }
        let mut solutions = self.found.hand_ins.split_off(before);
        solutions.retain(|solution| solution.files.iter().any(counts));
        self.found.hand_ins.append(&mut solutions);

        zips.retain(|zip| {
            !folders
                .iter()
                .any(|unpacked| unpacked.path == zip.path.with_extension(""))
        });
        zips.into_iter().for_each(|zip| self.visit_zip(zip));
        // A folder that can be reached in two ways is reported under its own name.
        folders.sort_by_cached_key(|folder| folder.path.is_symlink());
        for File { path, .. } in folders {
            if self
                .visited
                .insert(fs::canonicalize(&path).unwrap_or(path.clone()))
            {
                match File::in_folder(&path) {
                    Ok(entries) => self.visit(&path, entries, false),
                    Err(error) => self.leave_out(&path, &error.to_string()),
                }
            }
        }
    }

    /// Each prefix is a student, and the files without one serve them all. Returns whether these
    /// hold a solution themselves.
    fn visit_loose(&mut self, files: Vec<File>, counts: &impl Fn(&File) -> bool) -> bool {
        let sources = files.iter().filter(|file| file.is("java"));
        let sources: HashSet<_> = sources.map(|file| file.path.with_extension("")).collect();
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (prefix, file) in take_prefixes(files) {
            groups
                .entry(prefix.unwrap_or_default())
                .or_default()
                .push(file);
        }
        let mut shared = groups.get("").cloned().unwrap_or_default();
        let mut has_own = false;
        for (prefix, files) in &groups {
            let solutions = HandIn::among(files);
            for file in files.iter().filter(|file| counts(file)) {
                let is_beside_source = match file.is("java") {
                    true => !solutions.is_empty(),
                    false => sources.contains(&file.path.with_extension("").with_extension("")),
                };
                let is_built = file.is("class")
                    && BUILD_FOLDERS
                        .iter()
                        .any(|name| file.path.iter().any(|part| part == *name));
                if let Some(why) = near_miss(file).filter(|_| !is_beside_source && !is_built) {
                    self.leave_out(&file.path, &why);
                }
            }
            for mut solution in solutions {
                if prefix.is_empty() {
                    has_own = true;
                    shared
                        .retain(|file| solution.spare.iter().any(|spare| spare.path == file.path));
                } else {
                    solution.spare.extend_from_slice(&shared);
                }
                solution.is_open = true;
                self.found.hand_ins.push(solution);
            }
        }
        has_own
    }

    fn visit_zip(&mut self, zip: File) {
        let mut export = Export::new(&zip.path, zip.in_zip().unwrap_or_default());
        if !export.is_a_class() {
            let name = zip.path.display().to_string();
            export.students = vec![Student::new(name.clone(), name, vec![zip])];
            export.jars.clear();
        }
        self.visit_students(export);
    }

    fn visit_students(&mut self, export: Export) {
        for student in &export.students {
            match student.solutions(None, &export.jars, &self.store) {
                Ok(solutions) => self.found.hand_ins.extend(solutions),
                Err(absence) => self.leave_out(student.path(), absence.message()),
            }
        }
    }

    fn leave_out(&mut self, path: &Path, why: &str) {
        let path = quoted_path(without_dot(path));
        self.found.notes.push(format!("{path} is left out: {why}"));
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// One spelling for all the paths that lead to a file. A link to a file is a file of its own.
fn real(file: &Path) -> PathBuf {
    let file = path::absolute(file).unwrap_or(file.to_owned());
    let folder = fs::canonicalize(folder_of(&file));
    folder.map_or(file.clone(), |folder| {
        folder.join(file.file_name().unwrap_or_default())
    })
}
