//! Which of one student's files are the solution.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use chrono::NaiveDateTime;

use super::file::File;
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::exercise::{Exercise, JavaFile};
use crate::cli::grader::report::Absence;

#[derive(Clone)]
pub struct HandIn {
    pub exercise: &'static Exercise,
    /// The path that stands for it in a report.
    pub path: PathBuf,
    /// The files that hold the classes of [`Exercise::files`], in that order. A class may have none.
    pub files: Vec<File>,
    /// The other copies and the earlier versions of these files.
    pub unused: BTreeSet<PathBuf>,
    /// Why there are no files, for a student who needs a report all the same.
    pub absence: Option<Absence>,
    /// The rank of its first class, if a file holds that.
    pub rank: Option<Rank>,
    /// The Java files and jars that the solution may need, the likeliest first.
    pub(super) spare: Vec<File>,
    /// Whether the folders around it on the disk may hold more of its files.
    pub(super) is_open: bool,
}

/// The one rule for copies of a class. The greatest counts, and the fields are compared in order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    is_wanted: bool,
    time: Option<NaiveDateTime>,
    likeness: Likeness,
    is_beside_first_file: bool,
    upload_number: u64,
    shallowness: Reverse<usize>,
    alphabetical: Reverse<PathBuf>,
}

/// How surely a file is the one for a class, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    ClassInOtherCase,
    Class,
    NameInOtherCase,
    Name,
}

/// A file, and the classes that it declares.
struct Candidate<'a> {
    file: &'a File,
    types: Vec<String>,
}

/// The exercises whose solutions are to be recognised: the wanted ones, and then the others.
/// It fails if an exercise is wanted twice.
pub fn known_exercises(
    wanted: &[&'static Exercise],
    others: impl IntoIterator<Item = &'static Exercise>,
) -> Result<Vec<&'static Exercise>> {
    let mut known: Vec<&Exercise> = Vec::new();
    // A teacher's own `Cinema` takes the place of labday's.
    let is_known = |known: &[&Exercise], exercise: &Exercise| {
        let mut classes = known.iter().map(|other| other.files[0].class);
        classes.any(|class| class.eq_ignore_ascii_case(exercise.files[0].class))
    };
    for &exercise in wanted {
        if is_known(&known, exercise) {
            let message = format!("the exercise {} is named twice", exercise.name);
            return Err(Failure::usage(message));
        }
        known.push(exercise);
    }
    for other in others {
        if !is_known(&known, other) {
            known.push(other);
        }
    }
    Ok(known)
}

impl HandIn {
    pub(super) fn new(exercise: &'static Exercise, path: &Path) -> Self {
        Self {
            exercise,
            path: path.to_owned(),
            files: Vec::new(),
            unused: BTreeSet::new(),
            absence: None,
            rank: None,
            spare: Vec::new(),
            is_open: false,
        }
    }

    /// The solutions among one student's files, with at most one to each exercise.
    pub(super) fn among(files: &[File], known: &[&'static Exercise]) -> Vec<Self> {
        let java_files = files.iter().filter(|file| file.is("java"));
        let candidates: Vec<Candidate> = java_files.map(Candidate::new).collect();
        let mut solutions = Vec::new();
        for &exercise in known {
            // A solution to one exercise may have a class with a name from another.
            let is_free = |candidate: &&Candidate| {
                candidate.belongs_to(exercise)
                    || !known.iter().any(|other| candidate.belongs_to(other))
            };
            let free: Vec<&Candidate> = candidates.iter().filter(is_free).collect();
            if let Some(mut solution) = Self::choose(exercise, &free) {
                solution.spare = solution.spare_among(files);
                solutions.push(solution);
            }
        }
        solutions
    }

    fn choose(exercise: &'static Exercise, candidates: &[&Candidate]) -> Option<Self> {
        let mut solution = Self::new(exercise, Path::new(""));
        for (index, wanted) in exercise.files.iter().enumerate() {
            let mut copies = Vec::new();
            for candidate in candidates {
                if let Some(rank) = candidate.rank(wanted, solution.files.first()) {
                    solution.unused.insert(candidate.file.path.clone());
                    copies.push((rank, candidate.file));
                }
            }
            if let Some((rank, file)) = copies.into_iter().max_by(|a, b| a.0.cmp(&b.0)) {
                if index == 0 {
                    solution.rank = Some(rank);
                }
                if !solution.uses(file) {
                    solution.files.push(file.clone());
                }
            }
        }
        for file in &solution.files {
            solution.unused.remove(&file.path);
        }
        solution.path = solution.files.first()?.path.clone();
        Some(solution)
    }

    pub(super) fn uses(&self, file: &File) -> bool {
        self.files.iter().any(|used| used.path == file.path)
    }

    /// The other files that the solution may need, with the latest and then the nearest first.
    fn spare_among(&self, files: &[File]) -> Vec<File> {
        // A jar elsewhere may be an old build of the solution itself.
        let holds_libraries =
            |folder: &Path| self.path.starts_with(folder) || folder.ends_with("lib");
        let mut spare = Vec::new();
        for file in files {
            let is_library = file.is("jar") && file.path.parent().is_some_and(holds_libraries);
            let is_copy = self.uses(file) || self.unused.contains(&file.path);
            if is_library || file.is("java") && !is_copy {
                spare.push(file.clone());
            }
        }
        spare.sort_by_key(|file| {
            let parts = file.path.iter().zip(&self.path);
            let shared_parts = parts.take_while(|(one, other)| one == other).count();
            let depth = file.path.iter().count();
            (Reverse(file.version.time), Reverse(shared_parts), depth)
        });
        spare
    }
}

impl<'a> Candidate<'a> {
    fn new(file: &'a File) -> Self {
        let types = file.types();
        Self { file, types }
    }

    fn declares_in_any_case(&self, class: &str) -> bool {
        self.types.iter().any(|own| own.eq_ignore_ascii_case(class))
    }

    /// Whether it has both the name and the class of one of the exercise's files.
    fn belongs_to(&self, exercise: &Exercise) -> bool {
        exercise.files.iter().any(|wanted| {
            wanted.is_called(&self.file.name) && self.declares_in_any_case(wanted.class)
        })
    }

    /// A file stands for the class that it is named after, whatever it holds, and for those that
    /// it declares.
    fn likeness(&self, wanted: &JavaFile) -> Option<Likeness> {
        if self.file.name == format!("{}.java", wanted.class) {
            Some(Likeness::Name)
        } else if wanted.is_called(&self.file.name) {
            Some(Likeness::NameInOtherCase)
        } else if self.types.iter().any(|own| *own == wanted.class) {
            Some(Likeness::Class)
        } else if self.declares_in_any_case(wanted.class) {
            Some(Likeness::ClassInOtherCase)
        } else {
            None
        }
    }

    /// `None` if the file does not stand for the class.
    fn rank(&self, wanted: &JavaFile, first_file: Option<&File>) -> Option<Rank> {
        let File { path, version, .. } = self.file;
        Some(Rank {
            is_wanted: version.is_wanted,
            time: version.time,
            likeness: self.likeness(wanted)?,
            is_beside_first_file: first_file
                .is_some_and(|first| first.path.parent() == path.parent()),
            upload_number: version.number,
            shallowness: Reverse(path.iter().count()),
            alphabetical: Reverse(path.clone()),
        })
    }
}
