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
use crate::cli::grader::java::{self, CompileError, Compiled, Jvm, Source};
use crate::cli::grader::program::Program;

/// A few letters are too little to guess an encoding from, and a wrong guess can turn a letter into
/// a sign that Java refuses. So a solution fails to compile only if it does so in all of these.
const ENCODINGS: [&Encoding; 5] = [WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, SHIFT_JIS, BIG5];

struct Project<'a> {
    hand_in: &'a HandIn,
    /// The encoding of the files that are not Unicode, unless it is to be guessed.
    encoding: Option<&'static Encoding>,
    program: Program,
    /// The files that may yet be needed.
    spare: Vec<Source>,
    /// Why a file that is needed cannot be read.
    unreadable: Option<String>,
}

/// Compiles a solution with the libraries on a class path.
pub fn compile(hand_in: &HandIn, class_path: &[PathBuf], jvm: &mut Jvm) -> java::Result<Program> {
    let mut attempt = |encoding| Project::new(hand_in, encoding).compile(class_path, jvm);
    let mut program = attempt(None)?;
    let is_guessed = program.sources.iter().any(|source| source.is_guessed);
    for encoding in ENCODINGS {
        if is_guessed && !program.compiled.errors.is_empty() {
            let other = attempt(Some(encoding))?;
            if other.compiled.errors.is_empty() {
                return Ok(other);
            }
        }
    }
    // javac may name a library, and a report must not tell where the teacher keeps it.
    let folders = class_path.iter().filter_map(|entry| entry.parent());
    for folder in folders.filter(|folder| folder.file_name().is_some()) {
        for CompileError(text) in &mut program.compiled.errors {
            *text = text.replace(&folder.join("").display().to_string(), "");
        }
    }
    Ok(program)
}

impl<'a> Project<'a> {
    fn new(hand_in: &'a HandIn, encoding: Option<&'static Encoding>) -> Self {
        let spare = hand_in.spare.iter().filter(|file| file.is("java"));
        Self {
            hand_in,
            encoding,
            program: Program::default(),
            spare: spare.flat_map(|file| file.source(encoding)).collect(),
            unreadable: None,
        }
    }

    fn compile(mut self, class_path: &[PathBuf], jvm: &mut Jvm) -> java::Result<Program> {
        let exercise = self.hand_in.exercise;
        for file in &self.hand_in.files {
            self.include_if(file, |_| true);
        }
        if let Some((class, text)) = exercise.supplied() {
            self.look_for(class);
            if !self.has(class) && self.unreadable.is_none() {
                self.supply(class, &text);
            }
            let is_given = self.program.supplied.is_some() || exercise.handed_out().is_some();
            self.program.given_file = is_given.then(|| format!("{class}.java"));
        }
        exercise.classes().for_each(|class| self.look_for(class));

        loop {
            let compiled = match self.unreadable.take() {
                Some(why) => Compiled::failure(why),
                None => jvm.compile(&self.program.sources, class_path)?,
            };
            let before = self.program.sources.len();
            for error in &compiled.errors {
                if let Some(package) = error.missing_package() {
                    self.offer_package(package);
                }
                if let Some(name) = error.missing_symbol().or(error.missing_package()) {
                    self.look_for(name);
                }
            }
            if self.program.sources.len() == before && self.unreadable.is_none() {
                self.program.compiled = compiled;
                return Ok(self.program);
            }
        }
    }

    /// Whether a file declares a class, or should do so by its name. Then no other takes its place.
    fn has(&self, class: &str) -> bool {
        let mut sources = self.program.sources.iter();
        sources.any(|source| source.declares(class) || source.name == format!("{class}.java"))
    }

    /// Includes the spare file that declares a class, or all the spare files of a package.
    fn look_for(&mut self, name: &str) {
        if self.has(name) {
            return;
        }
        let file_name = format!("{name}.java");
        self.spare.sort_by_key(|spare| spare.name != file_name);
        while let Some(index) = self.spare.iter().position(|spare| {
            let (mut users, package) = (self.program.sources.iter(), &spare.package);
            let is_visible =
                users.any(|user| user.package == *package || user.imports.contains(package));
            (spare.package == name || is_visible && spare.declares(name))
                && !spare.types.iter().any(|class| self.has(class))
        }) {
            let source = self.spare.remove(index);
            self.include(source);
        }
        // A file that has the name but lacks the class, or cannot be read, is the fault to report.
        let mut spare = self.hand_in.spare.iter();
        if let Some(file) = spare.find(|file| file.name == file_name && !self.has(name)) {
            self.include_if(file, |source| !source.declares(name));
        }
    }

    fn include_if(&mut self, file: &File, is_wanted: impl Fn(&Source) -> bool) {
        match file.source(self.encoding) {
            Ok(source) if is_wanted(&source) => self.include(source),
            Ok(_) => {}
            Err(error) => {
                let why = format!("cannot compile {}: {error}", file.name);
                self.unreadable.get_or_insert(why);
            }
        }
    }

    fn include(&mut self, source: Source) {
        let imports = source.imports.clone();
        self.program.sources.push(source);
        imports.iter().for_each(|name| self.offer_package(name));
    }

    /// Adds the files of a package on the disk to the spare ones. The folder of `a.b` is `a/b` or
    /// just `b`, in the solution's folder or in the root of its package.
    fn offer_package(&mut self, package: &str) {
        if !self.hand_in.is_open || self.spare.iter().any(|spare| spare.package == package) {
            return;
        }
        let main = path::absolute(&self.hand_in.path).unwrap_or_default();
        let own_package = &self.program.sources[0].package;
        let depth = own_package.split_terminator('.').count();
        let parts: Vec<_> = package.split('.').collect();
        for root in main.ancestors().skip(1).take(depth + 1) {
            for first in 0..parts.len() {
                let files = with_ending(&root.join(parts[first..].join("/")), "java");
                let sources = files.flat_map(|file| file.source(self.encoding));
                self.spare.extend(sources.filter(|s| s.package == package));
            }
        }
    }

    fn supply(&mut self, class: &'static str, text: &str) {
        let (name, sources) = (format!("{class}.java"), &mut self.program.sources);
        sources.push(match sources[0].package.as_str() {
            "" => Source::new(&name, text),
            package => Source::new(&name, &format!("package {package}; {text}")),
        });
        self.program.supplied = Some(class);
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

/// The absolute paths of the solution's own jars, and the temporary files among them. The JVM reads
/// those for as long as it runs the program.
pub fn jars_of(hand_in: &HandIn) -> (Vec<PathBuf>, Vec<TempPath>) {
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
