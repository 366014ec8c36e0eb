//! Choosing the files and jars that a solution needs, and compiling them.
//!
//! A file beside the solution joins it only when javac misses a class that it declares. So tests
//! and other labs in the same folder do no harm, even if they do not compile.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, io};

use tempfile::TempPath;

use super::file::{File, is_damage};
use super::solution::HandIn;
use crate::cli::grader::java::{CompileErrorKind, Error, Jvm, Result, SourceFile};
use crate::cli::grader::program::Program;

struct Project<'a> {
    hand_in: &'a HandIn,
    program: Program,
    /// The files that may yet be needed.
    spare: Vec<SourceFile>,
    /// Why a spare file could not be read. That only matters if a class turns out to be missing.
    unread: Option<Error>,
}

/// The jars of a solution. The temporary copies among them last as long as this does.
pub struct Jars {
    pub paths: Vec<PathBuf>,
    _copies: Vec<TempPath>,
}

/// Compiles a solution with the libraries on a class path.
pub fn compile(hand_in: &HandIn, class_path: &[PathBuf], jvm: &mut Jvm) -> Result<Program> {
    let mut project = Project {
        hand_in,
        program: Program::default(),
        spare: Vec::new(),
        unread: None,
    };
    for file in hand_in.spare.iter().filter(|file| file.is("java")) {
        project.offer(file, |_| true);
    }
    let mut program = project.compile(class_path, jvm)?;
    // javac may name a library, and a report must not tell where the teacher keeps it.
    let folders = class_path.iter().filter_map(|entry| entry.parent());
    for folder in folders.filter(|folder| folder.file_name().is_some()) {
        let folder = folder.join("").display().to_string();
        for error in &mut program.compiled.errors {
            error.text = error.text.replace(&folder, "");
        }
    }
    Ok(program)
}

impl Project<'_> {
    fn compile(mut self, class_path: &[PathBuf], jvm: &mut Jvm) -> Result<Program> {
        let exercise = self.hand_in.exercise;
        for file in &self.hand_in.files {
            self.include(read(file)?);
        }
        if let Some((class, text)) = exercise.supplied() {
            self.look_for(class)?;
            if !self.has(class) && !self.has_in_other_case(class) {
                self.supply(class, &text);
            }
            let is_given = self.program.supplied.is_some() || exercise.handed_out().is_some();
            self.program.given_file = is_given.then(|| format!("{class}.java"));
        }
        for class in exercise.classes() {
            self.look_for(class)?;
        }

        loop {
            let compiled = jvm.compile(&self.program.sources, class_path)?;
            let before = self.program.sources.len();
            let mut misses_something = false;
            for error in &compiled.errors {
                if let CompileErrorKind::MissingPackage(package) = &error.kind {
                    self.offer_package(package);
                }
                if let CompileErrorKind::MissingName(name)
                | CompileErrorKind::MissingPackage(name) = &error.kind
                {
                    misses_something = true;
                    self.look_for(name)?;
                }
            }
            if self.program.sources.len() > before {
                continue;
            }
            if let Some(error) = self.unread.filter(|_| misses_something) {
                return Err(error);
            }
            self.program.compiled = compiled;
            return Ok(self.program);
        }
    }

    fn has_in_other_case(&self, class: &str) -> bool {
        let mut types = self.program.sources.iter().flat_map(|source| &source.types);
        types.any(|own| own.eq_ignore_ascii_case(class))
    }

    /// Whether a file declares a class, or should do so by its name. Then no other takes its place.
    fn has(&self, class: &str) -> bool {
        let mut sources = self.program.sources.iter();
        sources.any(|source| source.declares(class) || source.name == format!("{class}.java"))
    }

    /// Includes the spare file that declares a class, or all the spare files of a package.
    fn look_for(&mut self, name: &str) -> Result<()> {
        if self.has(name) {
            return Ok(());
        }
        let file_name = format!("{name}.java");
        self.spare.sort_by_key(|spare| spare.name != file_name);
        while let Some(index) = self.spare.iter().position(|spare| {
            let package = &spare.package;
            let mut users = self.program.sources.iter();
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
            let source = read(file)?;
            if !source.declares(name) {
                self.include(source);
            }
        }
        Ok(())
    }

    /// Adds a file to the spare ones, if it passes a test.
    fn offer(&mut self, file: &File, is_wanted: impl Fn(&SourceFile) -> bool) {
        match file.source() {
            Ok(source) => self.spare.extend(Some(source).filter(is_wanted)),
            Err(error) => self.unread = Some(unreadable(&file.name, &error)),
        }
    }

    fn include(&mut self, source: SourceFile) {
        let imports = source.imports.clone();
        self.program.sources.push(source);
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
        let main = match path::absolute(&self.hand_in.path) {
            Ok(main) => main,
            Err(error) => {
                self.unread = Some(unreadable("the current folder", &error));
                return;
            }
        };
        let own_package = &self.program.sources[0].package;
        let depth = own_package.split_terminator('.').count();
        let parts: Vec<_> = package.split('.').collect();
        for root in main.ancestors().skip(1).take(depth + 1) {
            for first in 0..parts.len() {
                match with_ending(&root.join(parts[first..].join("/")), "java") {
                    Ok(files) => {
                        for file in &files {
                            self.offer(file, |source| source.package == package);
                        }
                    }
                    Err(error) => {
                        self.unread = Some(unreadable(&format!("the package {package}"), &error));
                    }
                }
            }
        }
    }

    fn supply(&mut self, class: &'static str, text: &str) {
        let text = match self.program.sources[0].package.as_str() {
            "" => text.to_owned(),
            package => format!("package {package}; {text}"),
        };
        self.program
            .sources
            .push(SourceFile::new(&format!("{class}.java"), &text));
        self.program.supplied = Some(class);
    }
}

/// The entries of several class paths. As for `java`, `lib/*` stands for the jars in `lib`, and an
/// empty entry for the current folder. They are absolute, since the JVM runs in another folder.
pub fn class_path(lists: impl Iterator<Item = OsString>) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for list in lists {
        for entry in env::split_paths(&list) {
            let entry = path::absolute(Path::new(".").join(entry))?;
            match entry.parent().filter(|_| entry.ends_with("*")) {
                Some(folder) => {
                    entries.extend(with_ending(folder, "jar")?.into_iter().map(|it| it.path));
                }
                None => entries.push(entry),
            }
        }
    }
    Ok(entries)
}

impl Jars {
    pub fn of(hand_in: &HandIn) -> Result<Self> {
        let mut jars = hand_in.spare.clone();
        jars.retain(|file| file.is("jar"));
        if hand_in.is_open {
            let lib = with_ending(&hand_in.path.with_file_name("lib"), "jar");
            jars.extend(lib.map_err(|error| unreadable("lib", &error))?);
        }
        let mut paths = Vec::new();
        let mut copies = Vec::new();
        for jar in jars {
            let copy = match jar.temporary_copy() {
                Ok(copy) => copy,
                // A damaged jar is left out, since it may not be needed.
                Err(error) if is_damage(&error) => continue,
                Err(error) => {
                    return Err(Error::Lost(format!(
                        "{} cannot be copied: {error}",
                        jar.name
                    )));
                }
            };
            let path = path::absolute(copy.as_deref().unwrap_or(&jar.path));
            paths.push(path.map_err(|error| unreadable(&jar.name, &error))?);
            copies.extend(copy);
        }
        Ok(Self {
            paths,
            _copies: copies,
        })
    }
}

fn read(file: &File) -> Result<SourceFile> {
    file.source()
        .map_err(|error| unreadable(&file.name, &error))
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::Lost(format!("{name} cannot be read: {error}"))
}

/// The files of a folder that have an ending. There are none if there is no such folder.
fn with_ending(folder: &Path, ending: &str) -> io::Result<Vec<File>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut files = File::in_folder(folder)?;
    files.retain(|file| file.is(ending));
    Ok(files)
}
