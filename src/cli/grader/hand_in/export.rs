//! Sorting the files of a whole class by student.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::file::{File, MAX_SIZE};
use super::prefix::take_prefixes;
use super::student::Student;
use super::upload::Upload;
use crate::cli::grader::exercise::Exercise;
use crate::cli::grader::exercises::EXERCISES;

/// The endings of a server's index and of the teacher's own files.
const NO_HAND_IN: [&str; 8] = ["csv", "html", "json", "jsonl", "md", "txt", "xlsx", "xml"];

pub struct Export {
    /// The folder or ZIP whose entries are the students'.
    pub root: PathBuf,
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The jars at the top that are nobody's, and so serve everybody.
    pub jars: Vec<File>,
    /// The other files at the top that are nobody's, apart from the server's index.
    pub strays: Vec<PathBuf>,
}

impl Export {
    /// Takes all the files below `root`. It looks through a few folders that only wrap the class.
    pub fn new(root: &Path, files: Vec<File>) -> Self {
        let export = Self::sort(root, files);
        export.inside_wrapper(4).unwrap_or(export)
    }

    /// Whether it holds several students, and not the folders of one student's project.
    pub fn is_a_class(&self) -> bool {
        let is_solution = |file: &File| {
            let mut classes = EXERCISES.iter().map(|exercise| exercise.files[0]);
            file.is("zip") || classes.any(|class| class.is_called(&file.name))
        };
        let holders = self.students.iter();
        let holders = Vec::from_iter(holders.filter(|one| one.files.iter().any(is_solution)));
        self.students.iter().any(|student| student.is_from_server)
            || holders.len() > 1 && !holders.iter().any(|one| matches!(&*one.id, "" | "src"))
    }

    fn inside_wrapper(&self, levels: usize) -> Option<Self> {
        let only = match &self.students[..] {
            [only] if !only.is_from_server && levels > 0 => only,
            _ => return None,
        };
        let (wrapper, _) = split(&self.root, &only.files.first()?.path)?;
        let files = match &only.files[..] {
            [zip] if zip.is("zip") && zip.cost() <= MAX_SIZE as u64 => zip.in_zip().ok()?,
            files => files.to_vec(),
        };
        let inner = Self::sort(&self.root.join(wrapper), files);
        if inner.is_a_class() {
            return Some(inner);
        }
        inner.inside_wrapper(levels - 1)
    }

    fn sort(root: &Path, files: Vec<File>) -> Self {
        let (mut owners, mut loose) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        let mut add = |name: &str, id: &str, file, slot| {
            let owner = (name.to_owned(), id.to_owned());
            owners.entry(owner).or_default().push((file, slot));
        };
        for mut file in files {
            let Some((top, below)) = split(root, &file.path) else {
                continue;
            };
            if let Some(upload) = Upload::parse(&top) {
                let part = (!upload.is_whole).then(|| Path::new(&upload.file).join(&below));
                if below.as_os_str().is_empty() && !upload.file.is_empty() {
                    file.name = upload.file;
                }
                file.version.time = upload.version.time;
                file.version.number = upload.version.number;
                add(
                    upload.student,
                    upload.id,
                    file,
                    Some(part.unwrap_or_default()),
                );
            } else if file.is_folder() || !below.as_os_str().is_empty() {
                add(&top, &top, file, None);
            } else {
                loose.push(file);
            }
        }

        let (mut jars, mut strays) = (Vec::new(), Vec::new());
        for (prefix, file) in take_prefixes(loose) {
            match owner_of_loose(prefix, &file) {
                Some(name) => add(&name, &name, file, None),
                None if file.is("jar") => jars.push(file),
                None if file.name == "index.html" => {}
                None => strays.push(file.path),
            }
        }
        let owners = owners.into_iter();
        let mut students = Vec::from_iter(owners.map(|((name, id), all)| student(name, id, all)));
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        Self {
            root: root.to_owned(),
            students,
            jars,
            strays,
        }
    }
}

/// The student of a file at the top that no server has named.
fn owner_of_loose(prefix: Option<String>, file: &File) -> Option<String> {
    let stem = file.path.file_stem()?.display().to_string();
    let mut given = EXERCISES.iter().filter_map(Exercise::handed_out);
    let is_handed_out = given.any(|given| given.is_called(&file.name));
    match (prefix.as_deref(), stem.rsplit_once('_')) {
        _ if file.is("zip") => Some(stem),
        (Some(""), _) if is_handed_out => None,
        (Some(prefix), _) => Some(prefix.trim_end_matches(['_', '-', ' ']).to_owned()),
        _ if file.is("java") => Some(stem),
        _ if file.is("jar") => None,
        (None, Some((prefix, _))) => Some(prefix.to_owned()),
        _ if NO_HAND_IN.iter().any(|ending| file.is(ending)) => None,
        _ => Some(stem.trim_end_matches(".tar").to_owned()),
    }
}

/// The first part of a path below the root, and the rest.
fn split(root: &Path, path: &Path) -> Option<(String, PathBuf)> {
    let mut parts = path.strip_prefix(root).ok()?.iter();
    Some((parts.next()?.display().to_string(), parts.collect()))
}

/// Of the files that a server has put in one slot, only the latest counts.
type Slot = Option<PathBuf>;

fn student(name: String, id: String, mut files: Vec<(File, Slot)>) -> Student {
    let (mut student, mut latest) = (Student::default(), HashMap::new());
    (student.name, student.id) = (name, id);
    files.sort_by_key(|(file, _)| file.version);
    for (file, slot) in files.into_iter().rev() {
        student.is_from_server |= slot.is_some();
        if file.version == *latest.entry(slot).or_insert(file.version) {
            student.files.push(file);
        } else if file.is("java") || file.is("zip") {
            student.replaced.insert(file.path);
        }
    }
    student
}
