//! The one walk through a folder on the disk, which `check`, `grade` and `--watch` share.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::file::{Content, File, damage, is_hidden};
use crate::cli::failure::Failure;
use crate::cli::wording::quoted_path;

pub const ANY_DEPTH: usize = usize::MAX;
pub const LINK: &str = "it is a link, which labday does not follow";

/// A file or a folder that lies directly in a folder or an archive.
#[derive(Clone)]
pub struct Entry {
    pub file: File,
    /// Everything below it, at any depth.
    pub below: Vec<File>,
}

/// All that is below a folder, down to a depth of `levels` and without what is hidden.
///
/// A link to a folder is followed only if it lies in the folder itself. One further down could
/// lead in a circle, or to another student's files.
pub fn walk(folder: &Path, levels: usize) -> io::Result<Vec<File>> {
    let mut files = Vec::new();
    for file in File::in_folder(folder)? {
        add(file, levels - 1, &mut files);
    }
    Ok(files)
}

/// Adds a file, and so many levels of what is below it.
fn add(file: File, levels: usize, files: &mut Vec<File>) {
    if !file.is_folder() || levels == 0 {
        files.push(file);
        return;
    }
    let children = match File::in_folder(&file.path) {
        Ok(children) => children,
        Err(error) => return files.push(file.into_unreadable(&error)),
    };
    files.push(file);
    for mut child in children {
        child.is_link = child.path.is_symlink();
        if child.is_link && child.is_folder() {
            files.push(child.into_unreadable(&damage(LINK)));
        } else {
            add(child, levels - 1, files);
        }
    }
}

/// The files whose change may change a report on these paths. A named file may need those beside
/// it, and those in a package or in `lib` below it.
pub fn files_to_watch(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut watched = Vec::new();
    for path in paths {
        let files = if path.is_dir() {
            walk(path, ANY_DEPTH)
        } else {
            walk(folder_of(path), 2)
        };
        // A folder that cannot be read has nothing to watch, and the search tells why.
        let mut files = files.unwrap_or_default();
        files.retain(|file| file.is_code() || file.is_archive());
        watched.extend(files.into_iter().map(|file| file.path));
    }
    watched
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

impl File {
    pub(super) fn on_disk(path: PathBuf) -> Self {
        let error = match fs::metadata(&path) {
            Ok(found) if found.is_dir() => return Self::new(path, 0, Content::Folder),
            Ok(found) if found.is_file() => return Self::new(path, found.len(), Content::OnDisk),
            Ok(_) => damage("it is not a regular file"),
            Err(error) if path.is_symlink() => damage(error),
            Err(error) => error,
        };
        Self::new(path, 0, Content::unreadable(&error))
    }

    /// What a folder on the disk holds, sorted by name and without what is hidden.
    pub(super) fn in_folder(folder: &Path) -> io::Result<Vec<Self>> {
        let mut files = Vec::new();
        // The path "" stands for the current folder too.
        for entry in fs::read_dir(Path::new(".").join(folder))? {
            let name = entry?.file_name();
            if !is_hidden(&name.to_string_lossy()) {
                files.push(Self::on_disk(folder.join(name)));
            }
        }
        files.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(files)
    }
}

impl Entry {
    /// Sorts all the files below a folder or an archive into its entries.
    pub fn group(root: &Path, files: Vec<File>) -> Vec<Self> {
        let mut entries = Vec::new();
        let mut folders: BTreeMap<PathBuf, Vec<File>> = BTreeMap::new();
        for file in files {
            let top = file
                .path
                .ancestors()
                .find(|path| path.parent() == Some(root));
            let top = top.expect("every file is below the root").to_owned();
            if top != file.path {
                // An archive need not list the folders that its files are in.
                folders.entry(top).or_default().push(file);
            } else if file.is_folder() {
                folders.entry(top).or_default();
            } else {
                let below = Vec::new();
                entries.push(Self { file, below });
            }
        }
        for (path, below) in folders {
            let file = File::new(path, 0, Content::Folder);
            entries.push(Self { file, below });
        }
        entries.sort_by(|one, other| one.file.path.cmp(&other.file.path));
        entries
    }

    /// It and everything below it.
    pub fn into_files(mut self) -> Vec<File> {
        self.below.insert(0, self.file);
        self.below
    }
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
