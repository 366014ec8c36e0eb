//! What a ZIP, a tar or a tar.gz file holds. Nothing is ever written under the name of an entry.

use std::fs;
use std::io::{self, BufReader, Read, Seek};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::file::{Content, File, damage, is_damage, is_hidden, lock, new_spool};
use super::walk::LINK;
use crate::cli::input::check_size;

const MAX_NAME: usize = 1024;
const START_OF_ZIP: &[u8] = b"PK";
const START_OF_GZIP: &[u8] = b"\x1F\x8B";

/// The files and folders in an archive, without what is hidden. A tar file can be read only as a
/// whole, so it may have at most `limit` bytes once it is unpacked.
pub fn open(archive: &File, limit: usize) -> io::Result<Vec<File>> {
    if archive.is_any_of(&["7z", "rar"]) {
        return Err(damage("it is not a ZIP or a tar file, so unpack it first"));
    }
    if archive.is_packed() {
        check_size(archive.size, limit)?;
    }
    let mut bytes = seekable(archive)?;
    let mut start = Vec::new();
    (&mut bytes).take(4).read_to_end(&mut start)?;
    bytes.rewind()?;

    // Autolab gives every hand-in the same name, so the ending may be that of another kind.
    let files = if start.starts_with(START_OF_GZIP) {
        read_tar(archive, MultiGzDecoder::new(bytes), limit)
    } else if start.starts_with(START_OF_ZIP) || archive.is("zip") {
        read_zip(archive, bytes)
    } else {
        read_tar(archive, bytes, limit)
    };
    files.map_err(|error| {
        if is_damage(&error) && error.kind() != io::ErrorKind::FileTooLarge {
            damage("it is damaged, or no ZIP or tar file")
        } else {
            error
        }
    })
}

fn seekable(archive: &File) -> io::Result<fs::File> {
    if matches!(archive.content, Content::OnDisk) {
        return fs::File::open(&archive.path);
    }
    let mut copy = tempfile::tempfile()?;
    archive.copy_to(&mut copy)?;
    copy.rewind()?;
    Ok(copy)
}

fn read_zip(archive: &File, bytes: fs::File) -> io::Result<Vec<File>> {
    let zip = ZipArchive::new(BufReader::new(bytes))?;
    let entries = zip.metadata();
    let zip = Arc::new(Mutex::new(zip));
    let mut files = Vec::new();
    for index in 0..entries.len() {
        let entry = entries.entry(index)?;
        let content = if entry.is_dir() {
            Content::Folder
        } else if entry.encrypted() {
            Content::unreadable(&damage("it is encrypted with a password"))
        } else {
            Content::Zipped(Arc::clone(&zip), index)
        };
        files.extend(inside(archive, &entry.name()?, entry.size(), content));
    }
    Ok(files)
}

fn read_tar(archive: &File, bytes: impl Read, limit: usize) -> io::Result<Vec<File>> {
    let spool = new_spool();
    let mut unpacked = lock(&spool);
    let mut bytes = bytes.take((limit as u64).saturating_add(1));
    check_size(io::copy(&mut bytes, &mut *unpacked)?, limit)?;
    unpacked.rewind()?;

    let mut files = Vec::new();
    for entry in tar::Archive::new(&mut *unpacked).entries()? {
        let entry = entry?;
        let kind = entry.header().entry_type();
        let content = if kind.is_dir() {
            Content::Folder
        } else if kind.is_file() {
            Content::Spooled(Arc::clone(&spool), entry.raw_file_position())
        } else if kind.is_pax_global_extensions() {
            // `git archive` puts the name of the commit here.
            continue;
        } else if kind.is_symlink() || kind.is_hard_link() {
            Content::unreadable(&damage(LINK))
        } else {
            Content::unreadable(&damage("it is not a regular file"))
        };
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        files.extend(inside(archive, &name, entry.size(), content));
    }
    Ok(files)
}

/// The entry of an archive that has this name, unless it is to be ignored.
fn inside(archive: &File, name: &str, size: u64, content: Content) -> Option<File> {
    let parts: Vec<&str> = name
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "." | ".."))
        .collect();
    if parts.is_empty() || name.len() > MAX_NAME || parts.iter().any(|part| is_hidden(part)) {
        return None;
    }
    // On Windows, `join` would let a part such as `C:` replace the whole path.
    let mut path = archive.path.clone().into_os_string();
    path.push(format!("/{}", parts.join("/")));
    Some(File {
        version: archive.version,
        ..File::new(PathBuf::from(path), size, content)
    })
}
