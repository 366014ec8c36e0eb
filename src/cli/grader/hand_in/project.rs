//! Choosing the files and jars that a solution needs, and compiling them.
//!
//! A file beside the solution joins it only when javac misses a class that it declares. So tests
//! and other labs in the same folder do no harm, even if they do not compile.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use super::{HandIn, Label, entries, has_extension};
use crate::cli::grader::finding::Finding;
use crate::cli::grader::java::{self, Class, CompileError, Jvm, Source};

pub struct Project {
    /// The files that were compiled. The solution's own come first.
    pub sources: Vec<Source>,
    /// The names of those among them that labday has supplied.
    pub supplied: Vec<String>,
    pub warnings: Vec<Finding>,
    pub classes: Result<Vec<Class>, Vec<CompileError>>,
}

enum Stop {
    Errors(Vec<CompileError>),
    Java(java::Error),
}

impl Project {
    pub fn compile(hand_in: &HandIn, class_path: &[PathBuf], jvm: &mut Jvm) -> java::Result<Self> {
        let mut choice = Choice::new(hand_in);
        let classes = match choice.compile(class_path, jvm) {
            Ok(classes) => Ok(classes),
            Err(Stop::Errors(errors)) => Err(errors),
            Err(Stop::Java(error)) => return Err(error),
        };
        Ok(Self {
            sources: choice.sources,
            supplied: choice.supplied,
            warnings: Vec::new(),
            classes,
        })
    }
}

struct Choice<'a> {
    solution: &'a HandIn,
    /// The files to compile. The solution's own come first.
    pub sources: Vec<Source>,
    /// The names of those among them that labday has supplied.
    pub supplied: Vec<String>,
    /// The files that may yet be needed, and those among them that could not be read.
    spare: Vec<Source>,
    unreadable: Vec<PathBuf>,
}

impl<'a> Choice<'a> {
    pub fn new(solution: &'a HandIn) -> Self {
        Self {
            solution,
            sources: Vec::new(),
            supplied: Vec::new(),
            spare: Vec::new(),
            unreadable: Vec::new(),
        }
    }

    pub fn compile(&mut self, class_path: &[PathBuf], jvm: &mut Jvm) -> Result<Vec<Class>, Stop> {
        let (solution, folder) = (self.solution, self.solution.folder());
        self.offer(folder, None);
        for path in &solution.files {
            self.include(read(path)?);
        }
        if let Some((class, text)) = solution.exercise.supplied() {
            self.look_for(class)?;
            if !self.declares(class) {
                self.supply(class, &text);
            }
        }
        for class in solution.exercise.classes() {
            self.look_for(class)?;
        }

        let jars = [jars(folder), jars(&folder.join("lib"))].concat();
        let class_path = [class_path, &jars].concat();
        loop {
            let errors = match jvm
                .compile(&self.sources, &class_path)
                .map_err(Stop::Java)?
            {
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

    fn declares(&self, class: &str) -> bool {
        self.sources.iter().any(|source| source.declares(class))
    }

    /// Includes the spare file that declares a class, or all the spare files of a package.
    fn look_for(&mut self, name: &str) -> Result<(), Stop> {
        if self.declares(name) {
            return Ok(());
        }
        let is_named = |file: &str| file.rsplit('_').next() == Some(&format!("{name}.java"));
        self.spare.sort_by_key(|spare| !is_named(&spare.name));
        while let Some(index) = self.spare.iter().position(|spare| {
            let is_visible = self
                .sources
                .iter()
                .any(|user| user.package == spare.package || user.imports.contains(&spare.package));
            (spare.package == name || is_visible && spare.declares(name))
                && !spare.types.iter().any(|class| self.declares(class))
        }) {
            let source = self.spare.remove(index);
            self.include(source);
        }
        let mut unreadable = self.unreadable.iter();
        match unreadable.find(|path| is_named(&file_name(path))) {
            Some(path) if !self.declares(name) => read(path).map(drop),
            _ => Ok(()),
        }
    }

    fn include(&mut self, source: Source) {
        let imports = source.imports.clone();
        self.sources.push(source);
        imports
            .iter()
            .for_each(|package| self.offer_package(package));
    }

    /// The folder of `a.b` is `a/b` or just `b`, in the solution's folder or in the root of its
    /// package.
    fn offer_package(&mut self, package: &str) {
        if self.spare.iter().any(|spare| spare.package == package) {
            return;
        }
        let folder = path::absolute(self.solution.folder()).unwrap_or_default();
        let depth = self.sources[0].package.split_terminator('.').count();
        let parts: Vec<_> = package.split('.').collect();
        for root in folder.ancestors().take(depth + 1) {
            for first in 0..parts.len() {
                self.offer(&root.join(parts[first..].join("/")), Some(package));
            }
        }
    }

    /// Adds the Java files of a folder to the spare ones, unless they belong to another solution.
    fn offer(&mut self, folder: &Path, package: Option<&str>) {
        let HandIn {
            exercise, prefix, ..
        } = self.solution;
        let mut paths = entries(folder).unwrap_or_default();
        paths.retain(|path| {
            (file_name(path).starts_with(prefix) || !file_name(path).contains('_'))
                && has_extension(path, "java")
                && Label::of(path).is_none_or(|label| label.exercise.name != exercise.name)
                && path.is_file()
        });
        paths.sort_by_key(|path| !file_name(path).starts_with(prefix));
        for path in paths {
            let Ok(source) = Source::read(&path) else {
                self.unreadable.push(path);
                continue;
            };
            let has_other_prefix = source.types.iter().any(|class| {
                source
                    .name
                    .strip_suffix(&format!("{class}.java"))
                    .is_some_and(|rest| rest.ends_with('_') && rest != prefix)
            });
            if !has_other_prefix && package.is_none_or(|package| package == source.package) {
                self.spare.push(source);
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
}

/// The entries of several class paths. As for `java`, `lib/*` stands for the jars in `lib`.
pub fn class_path(lists: impl Iterator<Item = OsString>) -> Vec<PathBuf> {
    let expand = |entry: PathBuf| match entry.parent() {
        Some(folder) if entry.ends_with("*") => jars(folder),
        _ => vec![entry],
    };
    lists
        .flat_map(|list| env::split_paths(&list).collect::<Vec<_>>())
        .filter_map(|entry| path::absolute(entry).ok())
        .flat_map(expand)
        .collect()
}

/// Their paths are absolute, since the JVM runs in another folder.
fn jars(folder: &Path) -> Vec<PathBuf> {
    let all = path::absolute(folder).and_then(|folder| entries(&folder));
    let mut all = all.unwrap_or_default();
    all.retain(|path| has_extension(path, "jar") && path.is_file());
    all
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn read(path: &Path) -> Result<Source, Stop> {
    Source::read(path).map_err(|error| {
        Stop::Errors(vec![CompileError(format!(
            "cannot compile {}: {error}",
            file_name(path)
        ))])
    })
}
