//! A file that is on the disk or in a ZIP.
//!
//! Nothing is ever written under the name of an entry. What is unpacked goes into temporary files
//! that have no name, and which the system removes however labday ends.

use std::fs;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use encoding_rs::Encoding;
use tempfile::{SpooledTempFile, TempPath};
use zip::ZipArchive;

use super::upload::Version;
use crate::cli::failure::Failure;
use crate::cli::grader::java::Source;
use crate::cli::input::{MIB, check_size};
use crate::cli::wording::quoted_path;

/// The limits on what is unpacked for one student.
pub const MAX_SIZE: usize = 256 * MIB;
const MAX_ENTRIES: usize = 20_000;
const MAX_NESTING: usize = 4;
const MAX_NAME: usize = 1024;

type Archive = Arc<Mutex<ZipArchive<BufReader<fs::File>>>>;

#[derive(Clone)]
pub struct File {
    /// For a file in a ZIP, the path of the ZIP and then the name of the entry.
    pub path: PathBuf,
    /// The name without what a server or a teacher has added to it.
    pub(super) name: String,
    pub(super) version: Version,
    size: u64,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Folder,
    OnDisk,
    /// The entry with this index.
    Packed(Archive, usize),
    /// Unpacked, from this byte on.
    Stored(Store, u64),
    Unreadable(String),
}

/// Unpacked files, one after the other. So no ZIP has to stay open, however large the class is.
#[derive(Clone)]
pub struct Store(Arc<Mutex<SpooledTempFile>>);

/// What has been taken out of one student's ZIPs so far.
#[derive(Default)]
struct Unpacked {
    files: Vec<File>,
    entries: usize,
    size: u64,
}

impl File {
    fn new(path: PathBuf, size: u64, content: Content) -> Self {
        Self {
            name: path.file_name().unwrap_or_default().display().to_string(),
            path,
            version: Version::default(),
            size,
            content,
        }
    }

    pub(super) fn on_disk(path: PathBuf) -> Self {
        match fs::metadata(&path) {
            Ok(found) if found.is_dir() => Self::new(path, 0, Content::Folder),
            Ok(found) if found.is_file() => Self::new(path, found.len(), Content::OnDisk),
            Ok(_) => Self::new(path, 0, Content::Folder).spoilt("it is not a regular file"),
            Err(error) => Self::new(path, 0, Content::Folder).spoilt(error),
        }
    }

    fn spoilt(self, why: impl ToString) -> Self {
        let content = Content::Unreadable(why.to_string());
        Self { content, ..self }
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    /// Whether it is a file whose name has this ending, in any letter case.
    pub(super) fn is(&self, ending: &str) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        extension.eq_ignore_ascii_case(ending) && !self.is_folder()
    }

    /// Whether it is an archive that labday cannot open.
    pub(super) fn is_other_archive(&self) -> bool {
        let endings = ["7z", "gz", "rar", "tar", "tgz"];
        endings.iter().any(|ending| self.is(ending))
    }

    /// Why it cannot be read, if that is known without a try.
    pub(super) fn trouble(&self) -> Option<&str> {
        match &self.content {
            _ if self.is_other_archive() => Some("it is not a ZIP, so unpack it first"),
            Content::Unreadable(why) => Some(why),
            _ => None,
        }
    }

    /// How much has to be unpacked for it.
    pub(super) fn cost(&self) -> u64 {
        let is_needed = self.is("java") || self.is("jar") || self.is("zip");
        match self.content {
            Content::Packed(..) if is_needed => self.size,
            _ => 0,
        }
    }

    pub(super) fn source(&self, encoding: Option<&'static Encoding>) -> io::Result<Source> {
        check_size(self.size, MIB)?;
        let mut bytes = Vec::new();
        self.copy_to(&mut bytes)?;
        Ok(Source::decode(&self.name, &bytes, encoding))
    }

    /// The classes that it declares, if it is a Java file.
    pub(super) fn types(&self) -> Vec<String> {
        let source = self.is("java").then(|| self.source(None).ok()).flatten();
        source.map_or(Vec::new(), |source| source.types)
    }

    /// A copy that another program can open, unless the file is on the disk already.
    pub(super) fn temporary_copy(&self) -> io::Result<Option<TempPath>> {
        if matches!(self.content, Content::OnDisk) {
            return Ok(None);
        }
        let mut builder = tempfile::Builder::new();
        let mut copy = builder.prefix("labday-").suffix(".jar").tempfile()?;
        self.copy_to(&mut copy)?;
        Ok(Some(copy.into_temp_path()))
    }

    /// Returns the number of bytes.
    fn copy_to(&self, target: &mut impl Write) -> io::Result<u64> {
        // A ZIP may lie about the size, so no more than one byte beyond it is read.
        let mut copy = |from: &mut dyn Read| io::copy(&mut from.take(self.size + 1), target);
        let copied = match &self.content {
            Content::OnDisk => copy(&mut fs::File::open(&self.path)?)?,
            Content::Packed(archive, index) => copy(&mut lock(archive).by_index(*index)?)?,
            Content::Stored(store, start) => {
                let mut store = lock(&store.0);
                store.seek(SeekFrom::Start(*start))?;
                copy(&mut (&mut *store).take(self.size))?
            }
            Content::Unreadable(why) => return Err(io::Error::other(why.clone())),
            Content::Folder => 0,
        };
        if copied > self.size {
            return Err(io::Error::other("it is larger than it claims to be"));
        }
        Ok(copied)
    }

    /// What a folder on the disk holds, sorted by name and without what is hidden.
    pub(super) fn in_folder(folder: &Path) -> io::Result<Vec<Self>> {
        let mut files = Vec::new();
        // The path "" stands for the current folder too.
        for entry in fs::read_dir(Path::new(".").join(folder))? {
            files.push(Self::on_disk(folder.join(entry?.file_name())));
        }
        files.retain(|file| !is_hidden(&file.name));
        files.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(files)
    }

    /// It and all that is below it on the disk. A link there could lead to another student's files.
    pub(super) fn with_descendants(self) -> Vec<Self> {
        let children = match self.is_folder().then(|| Self::in_folder(&self.path)) {
            Some(Err(error)) => return vec![self.spoilt(error)],
            Some(Ok(children)) => children,
            None => Vec::new(),
        };
        let mut files = vec![self];
        for child in children {
            if child.path.is_symlink() {
                files.push(child.spoilt("it is a link, which labday does not follow"));
            } else {
                files.extend(child.with_descendants());
            }
        }
        files
    }

    /// The entries of a ZIP, without what is hidden. None of them is unpacked yet.
    pub(super) fn in_zip(&self) -> io::Result<Vec<Self>> {
        let bytes = if matches!(self.content, Content::OnDisk) {
            fs::File::open(&self.path)?
        } else {
            let mut copy = tempfile::tempfile()?;
            self.copy_to(&mut copy)?;
            copy
        };
        let archive = ZipArchive::new(BufReader::new(bytes))
            .map_err(|error| io::Error::other(format!("it is damaged, or no ZIP ({error})")))?;
        let (entries, archive) = (archive.metadata(), Arc::new(Mutex::new(archive)));
        let mut files = Vec::new();
        for index in 0..entries.len() {
            let entry = entries.entry(index)?;
            let name = entry.name()?;
            let parts = name.split(['/', '\\']);
            let parts = Vec::from_iter(parts.filter(|part| !matches!(*part, "" | "." | "..")));
            if parts.is_empty() || name.len() > MAX_NAME || parts.iter().copied().any(is_hidden) {
                continue;
            }
            let content = match (entry.is_dir(), entry.encrypted()) {
                (true, _) => Content::Folder,
                (_, true) => Content::Unreadable("it is encrypted with a password".to_owned()),
                _ => Content::Packed(Arc::clone(&archive), index),
            };
            let mut path = self.path.clone().into_os_string();
            path.push(format!("/{}", parts.join("/")));
            files.push(Self {
                version: self.version,
                ..Self::new(path.into(), entry.size(), content)
            });
        }
        Ok(files)
    }
}

impl Default for Store {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(tempfile::spooled_tempfile(4 * MIB))))
    }
}

impl Store {
    /// One student's files, with each ZIP replaced by what it holds. It fails past a limit.
    pub fn unpack(&self, files: Vec<File>) -> io::Result<Vec<File>> {
        let mut unpacked = Unpacked::default();
        self.unpack_into(&mut unpacked, files, 0)?;
        Ok(unpacked.files)
    }

    fn unpack_into(&self, all: &mut Unpacked, files: Vec<File>, depth: usize) -> io::Result<()> {
        let costs = files.iter().map(File::cost);
        all.size = costs.fold(all.size, u64::saturating_add);
        check_size(all.size, MAX_SIZE)?;
        all.entries += files.len();
        if all.entries > MAX_ENTRIES {
            let message = format!("it is over the limit of {MAX_ENTRIES} files");
            return Err(io::Error::other(message));
        }
        for file in files {
            if !file.is("zip") {
                all.files.push(self.keep(file));
                continue;
            }
            let too_deep = format!("it is over the limit of {MAX_NESTING} ZIPs inside each other");
            match (depth < MAX_NESTING).then(|| file.in_zip()) {
                Some(Ok(entries)) => self.unpack_into(all, entries, depth + 1)?,
                Some(Err(error)) => all.files.push(file.spoilt(error)),
                None => all.files.push(file.spoilt(too_deep)),
            }
        }
        Ok(())
    }

    /// Takes a file out of its ZIP, if javac can use it.
    fn keep(&self, mut file: File) -> File {
        if !matches!(file.content, Content::Packed(..)) {
            return file;
        } else if !file.is("java") && !file.is("jar") {
            return file.spoilt("it has not been unpacked");
        }
        let mut bytes = lock(&self.0);
        let start = bytes.seek(SeekFrom::End(0));
        let stored = start.and_then(|start| Ok((start, file.copy_to(&mut *bytes)?)));
        (file.content, file.size) = match stored {
            Ok((start, size)) => (Content::Stored(self.clone(), start), size),
            Err(error) => (Content::Unreadable(error.to_string()), 0),
        };
        file
    }
}

/// A path as it is shown: `Cinema.java` for `./Cinema.java`.
pub fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

/// Fails unless something is at a path that the user has named.
pub fn require(path: &Path, advice: &str) -> Result<(), Failure> {
    match path.metadata() {
        Ok(_) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let message = format!("there is no file or folder {}", quoted_path(path));
            Err(Failure::fault("no_file", message).advise(advice))
        }
        Err(error) => Err(Failure::unreadable(path, &error)),
    }
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no thread panics while it reads")
}
