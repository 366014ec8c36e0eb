//! Choosing the files and jars that a solution needs, and compiling them.
//!
//! A file beside the solution joins it only when javac misses a class that it declares. So tests
//! and other labs in the same folder do no harm, even if they do not compile.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use encoding_rs::{BIG5, Encoding, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use tempfile::TempPath;

use super::file::File;
use super::solution::HandIn;
use super::warnings;
use crate::cli::grader::finding::Finding;
use crate::cli::grader::java::{self, Class, CompileError, Jvm, Source};

/// A few letters are too little to guess an encoding from, and a wrong guess can turn a letter into
/// a sign that Java refuses. So a solution fails to compile only if it does so in all of these.
const ENCODINGS: [&Encoding; 5] = [WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, SHIFT_JIS, BIG5];

pub struct Project {
    /// The files that were compiled. The solution's own come first.
    pub sources: Vec<Source>,
    /// The names of those among them that labday has supplied.
    pub supplied: Vec<String>,
    pub warnings: Vec<Finding>,
    pub classes: Result<Vec<Class>, Vec<CompileError>>,
    /// The jars that were taken out of a ZIP, which the JVM reads for as long as it runs the program.
    _jars: Vec<TempPath>,
}

enum Stop {
    Errors(Vec<CompileError>),
    Java(java::Error),
}

impl Project {
    pub fn compile(hand_in: &HandIn, class_path: &[PathBuf], jvm: &mut Jvm) -> java::Result<Self> {
        let (jars, copies) = jars_of(hand_in);
        let class_path = [class_path, &jars].concat();
        let mut attempt = |encoding| {
            let mut choice = Choice::new(hand_in, encoding);
            match choice.compile(&class_path, jvm) {
                Ok(classes) => Ok((choice, Ok(classes))),
                Err(Stop::Errors(errors)) => Ok((choice, Err(errors))),
                Err(Stop::Java(error)) => Err(error),
            }
        };
        let (mut choice, mut classes) = attempt(None)?;
        for encoding in ENCODINGS {
            if classes.is_err()
                && choice.sources.iter().any(|source| source.is_guessed)
                && let compiled @ (_, Ok(_)) = attempt(Some(encoding))?
            {
                (choice, classes) = compiled;
            }
        }
        // javac may name a library, and a report must not tell where the teacher keeps it.
        for CompileError(text) in classes.as_mut().err().into_iter().flatten() {
            for folder in class_path.iter().filter_map(|entry| entry.parent()) {
                if folder.file_name().is_some() {
                    *text = text.replace(&folder.join("").display().to_string(), "");
                }
            }
        }
        let compiled = classes.as_deref().unwrap_or_default();
        Ok(Self {
            warnings: warnings::all(
                hand_in.exercise,
                &choice.sources,
                &choice.supplied,
                compiled,
            ),
            sources: choice.sources,
            supplied: choice.supplied,
            classes,
            _jars: copies,
        })
    }
}

struct Choice<'a> {
    hand_in: &'a HandIn,
    /// The encoding of the files that are not Unicode, unless it is to be guessed.
    encoding: Option<&'static Encoding>,
    /// The files to compile. The solution's own come first.
    sources: Vec<Source>,
    supplied: Vec<String>,
    /// The files that may yet be needed.
    spare: Vec<Source>,
}

impl<'a> Choice<'a> {
    fn new(hand_in: &'a HandIn, encoding: Option<&'static Encoding>) -> Self {
        let spare = hand_in.spare.iter().filter(|file| file.is("java"));
        Self {
            hand_in,
            encoding,
            sources: Vec::new(),
            supplied: Vec::new(),
            spare: spare
                .filter_map(|file| file.source(encoding).ok())
                .collect(),
        }
    }

    fn compile(&mut self, class_path: &[PathBuf], jvm: &mut Jvm) -> Result<Vec<Class>, Stop> {
        let exercise = self.hand_in.exercise;
        for file in &self.hand_in.files {
            self.include(self.read(file)?);
        }
        if let Some((class, text)) = exercise.supplied() {
            self.look_for(class)?;
            if !self.has(class) {
                self.supply(class, &text);
            }
        }
        for class in exercise.classes() {
            self.look_for(class)?;
        }

        loop {
            let errors = match jvm.compile(&self.sources, class_path).map_err(Stop::Java)? {
                Ok(classes) => return Ok(classes),
                Err(errors) => errors,
            };
            let before = self.sources.len();
            for error in &errors {
                if let Some(package) = error.missing_package() {
                    self.offer_package(package);
                }
                if let Some(name) = error.missing_symbol().or(error.missing_package()) {
                    self.look_for(name)?;
                }
            }
            if self.sources.len() == before {
                return Err(Stop::Errors(errors));
            }
        }
    }

    /// Whether a file declares a class, or should do so by its name. Then no other takes its place.
    fn has(&self, class: &str) -> bool {
        let mut sources = self.sources.iter();
        sources.any(|source| source.declares(class) || source.name == format!("{class}.java"))
    }

    /// Includes the spare file that declares a class, or all the spare files of a package.
    fn look_for(&mut self, name: &str) -> Result<(), Stop> {
        if self.has(name) {
            return Ok(());
        }
        let file_name = format!("{name}.java");
        self.spare.sort_by_key(|spare| spare.name != file_name);
        while let Some(index) = self.spare.iter().position(|spare| {
            let is_visible = self
                .sources
                .iter()
                .any(|user| user.package == spare.package || user.imports.contains(&spare.package));
            (spare.package == name || is_visible && spare.declares(name))
                && !spare.types.iter().any(|class| self.has(class))
        }) {
            let source = self.spare.remove(index);
            self.include(source);
        }
        // A file that has the name but lacks the class, or cannot be read, is the fault to report.
        let named = self
            .hand_in
            .spare
            .iter()
            .find(|file| file.name == file_name);
        if let Some(file) = named.filter(|_| !self.has(name)) {
            let source = self.read(file)?;
            if !source.declares(name) {
                self.include(source);
            }
        }
        Ok(())
    }

    fn include(&mut self, source: Source) {
        let imports = source.imports.clone();
        self.sources.push(source);
        for package in &imports {
            self.offer_package(package);
        }
    }

    /// Adds the files of a package on the disk to the spare ones. The folder of `a.b` is `a/b` or
    /// just `b`, in the solution's folder or in the root of its package.
    fn offer_package(&mut self, package: &str) {
        if !self.hand_in.is_open || self.spare.iter().any(|spare| spare.package == package) {
            return;
        }
        let main = path::absolute(&self.hand_in.path).unwrap_or_default();
        let depth = self.sources[0].package.split_terminator('.').count();
        let parts: Vec<_> = package.split('.').collect();
        for root in main.ancestors().skip(1).take(depth + 1) {
            for first in 0..parts.len() {
                let files = with_ending(&root.join(parts[first..].join("/")), "java");
                let sources = files.filter_map(|file| file.source(self.encoding).ok());
                self.spare
                    .extend(sources.filter(|source| source.package == package));
            }
        }
    }

    fn supply(&mut self, class: &str, text: &str) {
        let text = match self.sources[0].package.as_str() {
            "" => text.to_owned(),
            package => format!("package {package}; {text}"),
        };
        let name = format!("{class}.java");
        self.sources.push(Source::new(&name, &text));
        self.supplied.push(name);
    }

    fn read(&self, file: &File) -> Result<Source, Stop> {
        file.source(self.encoding).map_err(|error| {
            let error = format!("cannot compile {}: {error}", file.name);
            Stop::Errors(vec![CompileError(error)])
        })
    }
}

/// The entries of several class paths. As for `java`, `lib/*` stands for the jars in `lib`, and an
/// empty entry for the current folder. They are absolute, since the JVM runs in another folder.
pub fn class_path(lists: impl Iterator<Item = OsString>) -> Vec<PathBuf> {
    let expand = |entry: PathBuf| match entry.parent() {
        Some(folder) if entry.ends_with("*") => {
            with_ending(folder, "jar").map(|jar| jar.path).collect()
        }
        _ => vec![entry],
    };
    lists
        .flat_map(|list| env::split_paths(&list).collect::<Vec<_>>())
        .filter_map(|entry| path::absolute(Path::new(".").join(entry)).ok())
        .flat_map(expand)
        .collect()
}

/// The absolute paths of the solution's own jars, and the temporary files among them.
fn jars_of(hand_in: &HandIn) -> (Vec<PathBuf>, Vec<TempPath>) {
    let mut jars = Vec::from_iter(hand_in.spare.iter().filter(|file| file.is("jar")).cloned());
    if hand_in.is_open {
        jars.extend(with_ending(&hand_in.path.with_file_name("lib"), "jar"));
    }
    let (mut paths, mut copies) = (Vec::new(), Vec::new());
    // A jar that cannot be read is left out, as a damaged one is, since it may not be needed.
    for jar in jars {
        if let Ok(copy) = jar.temporary_copy() {
            paths.extend(path::absolute(copy.as_deref().unwrap_or(&jar.path)));
            copies.extend(copy);
        }
    }
    (paths, copies)
}

fn with_ending(folder: &Path, ending: &'static str) -> impl Iterator<Item = File> + use<> {
    let files = File::in_folder(folder).unwrap_or_default();
    files.into_iter().filter(move |file| file.is(ending))
}
