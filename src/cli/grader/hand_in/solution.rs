//! Which of one student's files are the solution.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::file::File;
use crate::cli::grader::exercise::Exercise;
use crate::cli::grader::exercises::EXERCISES;
use crate::cli::grader::report::Absence;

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
    /// The Java files and jars that the solution may need, the likeliest first.
    pub(super) spare: Vec<File>,
    /// Whether the folders around it on the disk may hold more of its files.
    pub(super) is_open: bool,
}

/// A file that could be the one for a class of an exercise.
struct Claim<'a> {
    class: &'static str,
    file: &'a File,
    is_named: bool,
}

impl HandIn {
    pub(super) fn new(exercise: &'static Exercise, path: &Path) -> Self {
        Self {
            exercise,
            path: path.to_owned(),
            files: Vec::new(),
            unused: BTreeSet::new(),
            absence: None,
            spare: Vec::new(),
            is_open: false,
        }
    }

    /// The solutions among one student's files, with at most one to each exercise.
    pub(super) fn among(files: &[File]) -> Vec<Self> {
        let claims: Vec<_> = files.iter().flat_map(Claim::all_of).collect();
        let solution = |exercise| Self::choose(exercise, &claims, files);
        EXERCISES.iter().filter_map(solution).collect()
    }

    fn choose(exercise: &'static Exercise, claims: &[Claim], all: &[File]) -> Option<Self> {
        let (mut used, mut unused) = (Vec::<&File>::new(), BTreeSet::new());
        for wanted in exercise.files {
            let claims = claims.iter().filter(|claim| claim.class == wanted.class);
            let folder = used.first().and_then(|file| file.path.parent());
            let best = claims.clone().min_by_key(|claim| claim.rank(folder));
            used.extend(best.map(|claim| claim.file));
            unused.extend(claims.map(|claim| claim.file.path.clone()));
        }
        used.dedup_by_key(|file| &file.path);
        unused.retain(|path| used.iter().all(|file| &file.path != path));

        let main = &used.first()?.path;
        let mut spare = all.to_vec();
        // A jar elsewhere may be an old build of the solution itself.
        let is_library = |folder: &Path| main.starts_with(folder) || folder.ends_with("lib");
        spare.retain(|file| {
            file.is("java") || file.is("jar") && file.path.parent().is_some_and(is_library)
        });
        spare.retain(|file| {
            !unused.contains(&file.path) && used.iter().all(|u| u.path != file.path)
        });
        spare.sort_by_key(|file| {
            let shared = file.path.iter().zip(main).take_while(|(a, b)| a == b);
            let nearness = (file.version.time, shared.count());
            (Reverse(nearness), file.path.iter().count())
        });
        Some(Self {
            files: used.iter().copied().cloned().collect(),
            unused,
            spare,
            ..Self::new(exercise, main)
        })
    }

    /// Of several solutions that one student has handed in, the least is the one that counts.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_named = |file: &File| self.exercise.files[0].is_called(&file.name);
        (!self.files.iter().any(is_named), self.path.iter().count())
    }
}

impl<'a> Claim<'a> {
    /// A file stands for the class that it is named after, whatever it holds, and for those that
    /// it declares. But a solution to one exercise may have a class with a name from another.
    fn all_of(file: &'a File) -> Vec<Self> {
        let types = file.types();
        let declares = |class| types.iter().any(|declared| declared == class);
        let home = EXERCISES.iter().find(|exercise| {
            let mut wanted = exercise.files.iter();
            wanted.any(|wanted| wanted.is_called(&file.name) && declares(wanted.class))
        });
        let exercises = home.map_or(EXERCISES, std::slice::from_ref);
        let wanted = exercises.iter().flat_map(|exercise| exercise.files);
        let mut claims = Vec::from_iter(wanted.map(|wanted| Self {
            class: wanted.class,
            file,
            is_named: file.is("java") && wanted.is_called(&file.name),
        }));
        claims.retain(|claim| claim.is_named || declares(claim.class));
        claims
    }

    /// The least wins: the latest, then the one with the exact name, then the one in the folder of
    /// the solution's first file, then the one with the highest number, then the shallowest.
    fn rank(&self, folder: Option<&Path>) -> impl Ord + use<'a> {
        let (path, version) = (&self.file.path, self.file.version);
        let is_exact = self.file.name.strip_suffix(".java") == Some(self.class);
        let merits = (version.is_wanted, version.time, is_exact, self.is_named);
        let is_beside = path.parent() == folder;
        (
            Reverse((merits, is_beside, version.number)),
            path.iter().count(),
            path,
        )
    }
}
