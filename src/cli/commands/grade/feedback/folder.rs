//! Feedback as files in a folder. It never holds two runs, and nothing in it is ever deleted.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{Letter, checksum, in_use, unwritable};
use crate::cli::failure::{Failure, Result};

const RECORD: &str = ".labday-feedback.json";

/// What the last run has written, so that the next can tell it from the teacher's own work.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    exercises: String,
    /// The checksum of each file, by its name.
    files: BTreeMap<String, u32>,
}

/// Makes the folder. It may hold an earlier run only if this one replaces all of that.
pub fn prepare(folder: &Path, exercises: &str, names: &[String]) -> Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| tempfile::tempfile_in(folder))
        .map_err(|error| unwritable(folder, &error))?;
    // Without a sound record, every file counts as the teacher's.
    let record = read(&folder.join(RECORD))?.unwrap_or_default();
    let record: Record = serde_json::from_slice(&record).unwrap_or_default();

    let new_names: HashSet<&String> = names.iter().collect();
    for name in record.files.keys() {
        if !folder.join(name).exists() {
            continue;
        }
        if record.exercises != exercises {
            let what = format!("holds the feedback on {}", record.exercises);
            return Err(in_use(folder, &what));
        }
        if !new_names.contains(name) {
            let what = "is from an earlier run, and its student is not in this download";
            return Err(in_use(&folder.join(name), what));
        }
    }
    for name in names {
        let path = folder.join(name);
        if let Some(bytes) = read(&path)?
            && record.files.get(name) != Some(&checksum(&bytes))
        {
            return Err(in_use(
                &path,
                "is not as labday wrote it, and would be lost",
            ));
        }
    }
    Ok(())
}

pub fn write(folder: &Path, exercises: &str, letters: &[Letter]) -> Result<()> {
    let mut record = Record {
        exercises: exercises.to_owned(),
        files: BTreeMap::new(),
    };
    for Letter { name, text } in letters {
        let path = folder.join(name);
        fs::write(&path, text).map_err(|error| unwritable(&path, &error))?;
        record
            .files
            .insert(name.to_string(), checksum(text.as_bytes()));
    }
    let path = folder.join(RECORD);
    let json = serde_json::to_vec(&record).expect("texts and numbers are valid JSON");
    fs::write(&path, json).map_err(|error| unwritable(&path, &error))
}

/// `None` if there is no such file.
fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Failure::unreadable(path, &error)),
    }
}
