//! Feedback as the ZIP that a server takes back.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Letter, in_use, unwritable};
use crate::cli::failure::{Failure, Result};
use crate::cli::grader::hand_in::Server;

/// Makes sure that the ZIP can be written, and replaces only labday's own on the same exercises.
pub fn prepare(path: &Path, exercises: &str, server: Server) -> Result<()> {
    if !matches!(
        server,
        Server::Brightspace | Server::Canvas | Server::Moodle
    ) {
        let message = "only Brightspace, Canvas and Moodle take feedback back as a ZIP";
        return Err(Failure::usage(message).advise("give --feedback the name of a folder"));
    }
    if path.exists() {
        let old = File::open(path).and_then(|file| Ok(ZipArchive::new(file)?));
        if !old.is_ok_and(|old| old.comment() == comment(exercises).as_bytes()) {
            let what = format!("exists, and is not labday's feedback on {exercises}");
            return Err(in_use(path, &what));
        }
    }
    let folder = Path::new(".").join(path.with_file_name(""));
    fs::create_dir_all(&folder)
        .and_then(|()| tempfile::tempfile_in(&folder))
        .map_err(|error| unwritable(path, &error))?;
    Ok(())
}

pub fn write(path: &Path, exercises: &str, letters: &[Letter]) -> Result<()> {
    pack(exercises, letters)
        .and_then(|bytes| fs::write(path, bytes))
        .map_err(|error| unwritable(path, &error))
}

fn pack(exercises: &str, letters: &[Letter]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(comment(exercises))?;
    for letter in letters {
        zip.start_file(letter.name, SimpleFileOptions::default())?;
        zip.write_all(letter.text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn comment(exercises: &str) -> String {
    format!("labday's feedback on {exercises}")
}
