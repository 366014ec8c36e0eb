//! A file that is on the disk or in an archive.

use std::fmt::Display;
use std::fs;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use chrono::NaiveDateTime;
use tempfile::{SpooledTempFile, TempPath};
use zip::ZipArchive;

use crate::cli::grader::java::SourceFile;
use crate::cli::input::{MIB, check_size};

pub type SharedZip = Arc<Mutex<ZipArchive<BufReader<fs::File>>>>;

/// Bytes in memory or, once they are many, in a temporary file. That file has no name, so the
/// system removes it however labday ends.
pub type Spool = Arc<Mutex<SpooledTempFile>>;

#[derive(Clone)]
pub struct File {
    /// For a file in an archive, the path of the archive and then the name of the entry.
    pub path: PathBuf,
    /// The name without what a server or a teacher has added to it.
    pub(super) name: String,
    pub(super) version: Version,
    /// Whether it is a link that a student may have made.
    pub(super) is_link: bool,
    pub(super) size: u64,
    pub(super) content: Content,
}

#[derive(Clone)]
pub enum Content {
    Folder,
    OnDisk,
    /// The entry with this index.
    Zipped(SharedZip, usize),
    /// The bytes from this position on.
    Spooled(Spool, u64),
    Unreadable(ErrorKind, String),
}

/// Of two uploads, the greater is the one that counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    /// Whether the user has asked for this very file.
    pub is_wanted: bool,
    pub time: Option<NaiveDateTime>,
    /// Files with different numbers may still have been handed in together.
    pub number: u64,
}

impl File {
    pub(super) fn new(path: PathBuf, size: u64, content: Content) -> Self {
        Self {
            name: path.file_name().unwrap_or_default().display().to_string(),
            path,
            version: Version::default(),
            is_link: false,
            size,
            content,
        }
    }

    pub(super) fn into_unreadable(self, error: &io::Error) -> Self {
        Self {
            content: Content::unreadable(error),
            ..self
        }
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    pub(super) fn is_packed(&self) -> bool {
        matches!(self.content, Content::Zipped(..) | Content::Spooled(..))
    }

    /// Whether it is a file whose name has this ending, in any letter case.
    pub(super) fn is(&self, ending: &str) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        extension.eq_ignore_ascii_case(ending) && !self.is_folder()
    }

    pub(super) fn is_any_of(&self, endings: &[&str]) -> bool {
        endings.iter().any(|ending| self.is(ending))
    }

    /// Whether it is an archive, though perhaps of a kind that labday cannot open.
    pub(super) fn is_archive(&self) -> bool {
        self.is_any_of(&["zip", "tar", "tgz", "gz", "7z", "rar"])
    }

    /// Whether javac can use it.
    pub(super) fn is_code(&self) -> bool {
        self.is_any_of(&["java", "jar"])
    }

    /// Why it cannot be read, if it may be or hold a solution.
    pub(super) fn read_error(&self) -> Option<io::Error> {
        let result = match &self.content {
            Content::Unreadable(..) if self.is_archive() || self.path.is_dir() => {
                self.copy_to(&mut io::sink()).map(drop)
            }
            _ => self.java_bytes().map(drop),
        };
        result.err()
    }

    pub(super) fn bytes(&self, limit: usize) -> io::Result<Vec<u8>> {
        check_size(self.size, limit)?;
        let mut bytes = Vec::new();
        self.copy_to(&mut bytes)?;
        Ok(bytes)
    }

    /// Nothing, unless it is a Java file.
    fn java_bytes(&self) -> io::Result<Vec<u8>> {
        if self.is("java") {
            self.bytes(MIB)
        } else {
            Ok(Vec::new())
        }
    }

    pub(super) fn source(&self) -> io::Result<SourceFile> {
        Ok(SourceFile::decode(&self.name, &self.java_bytes()?))
    }

    /// The classes that it declares. There are none if it has a [`read_error`](Self::read_error).
    pub(super) fn types(&self) -> Vec<String> {
        self.source().map_or(Vec::new(), |source| source.types)
    }

    /// A copy of a jar that the JVM can open, unless the jar is on the disk already. If it fails,
    /// [`is_damage`] tells whose fault that is.
    pub(super) fn temporary_copy(&self) -> io::Result<Option<TempPath>> {
        if matches!(self.content, Content::OnDisk) {
            // The JVM would pass over a jar that it may not read, and say nothing.
            fs::File::open(&self.path)?;
            return Ok(None);
        }
        let mut builder = tempfile::Builder::new();
        let mut copy = builder.prefix("labday-").suffix(".jar").tempfile()?;
        self.copy_to(copy.as_file_mut())?;
        Ok(Some(copy.into_temp_path()))
    }

    /// Returns the number of bytes.
    pub(super) fn copy_to(&self, target: &mut impl Write) -> io::Result<u64> {
        // A ZIP may lie about the size, so no more than one byte beyond it is read.
        let limit = self.size.saturating_add(1);
        let mut copy = |from: &mut dyn Read| io::copy(&mut from.take(limit), target);
        let copied = match &self.content {
            Content::OnDisk => copy(&mut fs::File::open(&self.path)?)?,
            Content::Zipped(zip, index) => copy(&mut lock(zip).by_index(*index)?)?,
            Content::Spooled(spool, start) => {
                let mut spool = lock(spool);
                spool.seek(SeekFrom::Start(*start))?;
                copy(&mut (&mut *spool).take(self.size))?
            }
            Content::Unreadable(kind, why) => return Err(io::Error::new(*kind, why.as_str())),
            Content::Folder => 0,
        };
        if copied > self.size {
            return Err(damage("it is larger than it claims to be"));
        }
        Ok(copied)
    }
}

impl Content {
    pub fn unreadable(error: &io::Error) -> Self {
        Self::Unreadable(error.kind(), error.to_string())
    }
}

/// An error that lies in what was handed in.
pub fn damage(why: impl Display) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, why.to_string())
}

/// Whether an error lies in what was handed in, as with a broken ZIP or a file past a limit. Any
/// other, such as a full disk or a missing right, is labday's own trouble and must cost no points.
pub fn is_damage(error: &io::Error) -> bool {
    match error.kind() {
        // The system has a limit of its own on the files that labday writes.
        ErrorKind::FileTooLarge => error.raw_os_error().is_none(),
        ErrorKind::InvalidData
        | ErrorKind::InvalidInput
        | ErrorKind::UnexpectedEof
        | ErrorKind::Unsupported
        | ErrorKind::Other => true,
        _ => false,
    }
}

/// A path as it is shown: `Cinema.java` for `./Cinema.java`.
pub fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

/// Whether a name is one that an operating system or a tool has put there.
pub fn is_hidden(name: &str) -> bool {
    // On Moodle, somebody who has only one name may have a dot for the other.
    let is_student = name.starts_with(". ") && name.contains("_assignsubmission_");
    name.starts_with('.') && !is_student || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
}

pub fn new_spool() -> Spool {
    Arc::new(Mutex::new(tempfile::spooled_tempfile(4 * MIB)))
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no thread panics while it reads")
}
