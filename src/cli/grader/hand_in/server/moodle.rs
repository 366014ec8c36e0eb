//! Moodle: `Full Name_ID_assignsubmission_file`, as a folder or before `_FILE`.
//!
//! The id belongs to the assignment, and is not the user's. A group has its own name and id there.

use super::upload::{FEEDBACK, Upload};
use crate::cli::grader::hand_in::prefix::is_number;

pub fn read(entry: &str) -> Option<Upload> {
    let (owner, rest) = entry.split_once("_assignsubmission_")?;
    let (name, id) = owner.rsplit_once('_')?;
    if !is_number(id) {
        return None;
    }
    // In place of `file`, a text that was typed in has `onlinetext`.
    let file = rest.split_once('_').map_or("", |(_kind, file)| file);
    // Moodle takes a name apart at its underscores.
    let owner = name.replace('_', " ");
    Some(Upload {
        feedback_entry: Some(format!("{owner}_{id}_assignsubmission_file_{FEEDBACK}")),
        ..Upload::new(name, id, file)
    })
}
