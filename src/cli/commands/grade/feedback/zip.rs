//! Feedback as the ZIP that a server takes back.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Letter, checksum, in_use, unwritable};
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::hand_in::Server;

/// Makes sure that the ZIP can be written. It may replace only labday's own on the same hand-ins.
pub fn prepare(
    path: &Path,
    exercises: &str,
    names: &[Option<String>],
    server: Server,
) -> Result<()> {
    if !matches!(
        server,
        Server::Brightspace | Server::Canvas | Server::Moodle
    ) {
        let message = "only Brightspace, Canvas and Moodle take feedback back as a ZIP";
        return Err(Failure::usage(message).advise("give --feedback the name of a folder"));
    }
    if path.exists() && !matches!(can_be_replaced(path, exercises, names), Ok(true)) {
        let what = format!("holds more than labday's feedback on {exercises} for these hand-ins");
        return Err(in_use(path, &what));
    }
    let folder = Path::new(".").join(path.with_file_name(""));
    fs::create_dir_all(&folder)
        .and_then(|()| tempfile::tempfile_in(&folder))
        .map_err(|error| unwritable(path, &error))?;
    Ok(())
}

/// Whether a ZIP is as labday wrote it, and holds only files that this run writes again.
fn can_be_replaced(path: &Path, exercises: &str, names: &[Option<String>]) -> io::Result<bool> {
    let mut old = ZipArchive::new(File::open(path)?)?;
    let mut checksums = Vec::new();
    for index in 0..old.len() {
        let entry = old.by_index(index)?;
        if !names.contains(&Some(entry.name()?.into_owned())) {
            return Ok(false);
        }
        checksums.push(entry.crc32());
    }
    Ok(old.comment() == comment(exercises, &checksums).as_bytes())
}

pub fn write(path: &Path, exercises: &str, letters: &[Letter]) -> Result<()> {
    pack(exercises, letters)
        .and_then(|bytes| fs::write(path, bytes))
        .map_err(|error| unwritable(path, &error))
}

fn pack(exercises: &str, letters: &[Letter]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut checksums = Vec::new();
    for letter in letters {
        zip.start_file(letter.name, SimpleFileOptions::default())?;
        zip.write_all(letter.text.as_bytes())?;
        checksums.push(checksum(letter.text.as_bytes()));
    }
    zip.set_comment(comment(exercises, &checksums))?;
    Ok(zip.finish()?.into_inner())
}

/// Programs that edit a ZIP keep its comment, so the comment has to tell what the files held.
fn comment(exercises: &str, checksums: &[u32]) -> String {
    let sum: u64 = checksums.iter().map(|&one| u64::from(one)).sum();
    format!("labday's feedback on {exercises}, with the checksum {sum}")
}
