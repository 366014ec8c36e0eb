//! The one way to read and to change a saved file.
//!
//! A change takes the lock, reads, checks, changes, replaces the file atomically with a sync, and
//! only then returns. Readers need no lock, since they see either the old file or the new one.

#[cfg(unix)]
mod access;
#[cfg(unix)]
mod acl;
mod format;
mod lock;
mod replace;

use std::fs::{self, File};
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

pub use format::Saved;

use super::console::Console;
use super::failure::{Failure, Result};
use super::input::{self, MIB};
use super::wording;

const MAX_SIZE: usize = 256 * MIB;

/// The `--file` option.
#[derive(clap::Args)]
pub struct FileArg {
    /// The saved file [default: the exercise's name plus .json, in this folder]
    #[arg(long, short, global = true, value_name = "PATH", display_order = 99)]
    pub file: Option<PathBuf>,
}

/// The file that holds a `T`.
pub struct Store<T> {
    /// As the user gave it, for messages.
    path: PathBuf,
    is_default: bool,
    content: PhantomData<T>,
}

impl<T: Saved> Store<T> {
    pub fn new(arg: FileArg) -> Self {
        Self {
            is_default: arg.file.is_none(),
            path: arg.file.unwrap_or(format!("{}.json", T::KIND).into()),
            content: PhantomData,
        }
    }

    /// The path, quoted and safe to print.
    pub fn name(&self) -> String {
        wording::quoted_path(&self.path)
    }

    /// Refuses `--file` together with an option that is used instead of a file.
    pub fn refuse_file_beside(&self, option: &str) -> Result<()> {
        if self.is_default {
            return Ok(());
        }
        let message = format!("{option} is used instead of a file; give either {option} or --file");
        Err(Failure::usage(message))
    }

    pub fn read(&self) -> Result<T> {
        self.read_from(&self.path)
    }

    /// Applies `change` and saves the result, unless `change` fails.
    pub fn change<R>(
        &self,
        console: &mut Console,
        change: impl FnOnce(&mut T) -> Result<R>,
    ) -> Result<R> {
        // A path that is not there, or may not be changed, gets no lock file.
        let target = fs::canonicalize(&self.path).map_err(|error| self.unreadable(&error))?;
        self.check_writable(&target)?;
        let _lock = lock::acquire(&target, &self.name())?;
        let mut content = self.read_from(&target)?;
        let result = change(&mut content)?;
        self.write(&target, &content, console)?;
        Ok(result)
    }

    /// Saves new content. It replaces an existing file only if `force` is set.
    pub fn create(&self, content: &T, force: bool, console: &mut Console) -> Result<()> {
        let target = follow_links(&self.path).map_err(|error| self.unwritable(&error))?;
        self.check_replaceable(&target, force)?;
        let _lock = lock::acquire(&target, &self.name())?;
        // Another `new` may have come first.
        self.check_replaceable(&target, force)?;
        self.write(&target, content, console)
    }

    /// Not even `force` replaces a file of another kind, since its name must be a mistake.
    fn check_replaceable(&self, target: &Path, force: bool) -> Result<()> {
        if !target.exists() {
            return Ok(());
        }
        if !force {
            let message = format!("{} exists already; add --force to replace it", self.name());
            return Err(Failure::fault("file_exists", message));
        }
        match self.read_from(target) {
            Err(failure) if failure.code == format::WRONG_KIND => Err(failure),
            _ => self.check_writable(target),
        }
    }

    fn read_from(&self, target: &Path) -> Result<T> {
        let read = || {
            input::check_size(regular_file(target)?.len(), MAX_SIZE)?;
            input::read_at_most(File::open(target)?, MAX_SIZE)
        };
        let bytes = read().map_err(|error| self.unreadable(&error))?;
        format::decode(&bytes, &self.name())
    }

    fn write(&self, target: &Path, content: &T, console: &mut Console) -> Result<()> {
        let write = || {
            let text = serde_json::to_string_pretty(&content.to_record())? + "\n";
            input::check_size(text.len() as u64, MAX_SIZE)?;
            replace::replace(target, text.as_bytes())
        };
        console.mark_saved(write().map_err(|error| self.unwritable(&error))?);
        Ok(())
    }

    /// Replacing a file needs no permission on the file itself, so that permission is checked here.
    fn check_writable(&self, target: &Path) -> Result<()> {
        let metadata = regular_file(target).map_err(|error| self.unwritable(&error))?;
        let opened = File::options().write(true).open(target);
        let is_denied = opened.is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied);
        if metadata.permissions().readonly() || is_denied {
            let failure = Failure::fault("read_only", format!("{} is read-only", self.name()));
            return Err(failure.advise("make it writable to change it"));
        }
        Ok(())
    }

    fn unreadable(&self, error: &io::Error) -> Failure {
        if error.kind() != io::ErrorKind::NotFound {
            return Failure::unreadable(&self.path, error);
        }
        let mut command = format!("labday {} {}", T::KIND, T::NEW);
        if !self.is_default {
            command += &format!(" --file {}", wording::shell_path(&self.path));
        }
        Failure::fault("no_file", format!("there is no file {}", self.name()))
            .advise(format!("create it with: {command}"))
    }

    fn unwritable(&self, error: &io::Error) -> Failure {
        let message = format!("cannot save {}: {error}", self.name());
        Failure::fault("save_failed", message)
    }
}

/// Refuses folders, devices and pipes. Reading one could block, and saving would replace it.
fn regular_file(path: &Path) -> io::Result<fs::Metadata> {
    let metadata = fs::metadata(path)?;
    if metadata.is_file() {
        Ok(metadata)
    } else {
        Err(io::Error::other("it is not a regular file"))
    }
}

/// The path that symbolic links lead to, even if no file is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => match fs::read_link(path) {
            Ok(link) => follow_links(&path.with_file_name("").join(link)),
            Err(_) if path.with_file_name(".").is_dir() => Ok(path.to_owned()),
            Err(_) => Err(io::Error::other("its folder does not exist")),
        },
        resolved => resolved,
    }
}
