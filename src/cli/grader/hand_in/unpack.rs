//! Opening the archives of one student, within limits.

use std::io::{self, Seek, SeekFrom};
use std::sync::Arc;

use super::archive;
use super::file::{Content, File, Spool, damage, is_damage, lock};
use super::walk::LINK;
use crate::cli::input::{MIB, check_size};

pub const MAX_SIZE: usize = 256 * MIB;
const MAX_FILES: usize = 20_000;
const MAX_NESTING: usize = 4;

/// One student's files, with each archive replaced by what it holds. The code is copied to `spool`,
/// so that no archive has to stay open, however large the class is.
///
/// A damaged file stays in the list, as unreadable. A limit or labday's own trouble is an error.
pub fn unpack(files: Vec<File>, spool: &Spool) -> io::Result<Vec<File>> {
    let mut unpacker = Unpacker {
        spool,
        unpacked: Vec::new(),
        count: 0,
        size: 0,
    };
    unpacker.add_all(files, 0)?;
    Ok(unpacker.unpacked)
}

struct Unpacker<'a> {
    spool: &'a Spool,
    unpacked: Vec<File>,
    /// The files and the bytes that count towards the limits so far.
    count: usize,
    size: u64,
}

impl Unpacker<'_> {
    /// `depth` is the number of archives around the files.
    fn add_all(&mut self, files: Vec<File>, depth: usize) -> io::Result<()> {
        self.count_towards_limits(&files)?;
        for file in files {
            if file.is_link {
                self.add_unreadable(file, damage(LINK))?;
            } else if file.is_archive() {
                match open(&file, depth) {
                    Ok(inside) => self.add_all(inside, depth + 1)?,
                    Err(error) => self.add_unreadable(file, error)?,
                }
            } else if !file.is_packed() {
                self.unpacked.push(file);
            } else if file.is_code() {
                match self.copy(&file) {
                    Ok(copy) => self.unpacked.push(copy),
                    Err(error) => self.add_unreadable(file, error)?,
                }
            } else {
                self.add_unreadable(file, damage("it has not been unpacked"))?;
            }
        }
        Ok(())
    }

    fn count_towards_limits(&mut self, files: &[File]) -> io::Result<()> {
        for file in files {
            if file.is_packed() && (file.is_code() || file.is_archive()) {
                self.size = self.size.saturating_add(file.size);
            }
        }
        self.count += files.len();
        if self.count > MAX_FILES {
            return Err(damage(format!("it is over the limit of {MAX_FILES} files")));
        }
        check_size(self.size, MAX_SIZE)
    }

    fn add_unreadable(&mut self, file: File, error: io::Error) -> io::Result<()> {
        if !is_damage(&error) {
            return Err(error);
        }
        self.unpacked.push(file.into_unreadable(&error));
        Ok(())
    }

    fn copy(&self, file: &File) -> io::Result<File> {
        let mut spool = lock(self.spool);
        let start = spool.seek(SeekFrom::End(0))?;
        Ok(File {
            size: file.copy_to(&mut *spool)?,
            content: Content::Spooled(Arc::clone(self.spool), start),
            ..file.clone()
        })
    }
}

fn open(file: &File, depth: usize) -> io::Result<Vec<File>> {
    if depth == MAX_NESTING {
        let why = format!("it is over the limit of {MAX_NESTING} archives inside each other");
        return Err(damage(why));
    }
    archive::open(file, MAX_SIZE)
}
