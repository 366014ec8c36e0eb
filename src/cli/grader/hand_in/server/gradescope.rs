//! Gradescope: folders such as `submission_1001`, beside a YAML file that tells whose they are.
//!
//! A program writes that file, always in this layout, so its few lines of interest are read as text:
//!
//! ```yaml
//! submission_1001:
//!   :submitters:
//!   - :name: Ida Holm
//!     :email: ida@example.edu
//! ```

use std::collections::HashMap;
use std::io;

use super::upload::{IdKind, Upload};
use crate::cli::grader::hand_in::file::{File, damage};
use crate::cli::grader::hand_in::prefix::is_number;
use crate::cli::grader::hand_in::unpack::MAX_SIZE;
use crate::cli::grader::hand_in::walk::Entry;
use crate::cli::input;

pub const METADATA: &str = "submission_metadata.yml";

#[derive(Default)]
struct Submitter {
    name: String,
    email: String,
}

/// The hand-in of a group counts for each of its members.
pub fn read(entries: &[Entry]) -> Vec<Vec<Upload>> {
    let Some(metadata) = entries.iter().find(|entry| entry.file.name == METADATA) else {
        return vec![Vec::new(); entries.len()];
    };
    let submitters = read_metadata(&metadata.file);
    let uploads = |entry: &Entry| uploads(&entry.file.name, &submitters);
    entries.iter().map(uploads).collect()
}

fn uploads(entry: &str, submitters: &io::Result<HashMap<String, Vec<Submitter>>>) -> Vec<Upload> {
    let Some(number) = entry
        .strip_prefix("submission_")
        .filter(|rest| is_number(rest))
    else {
        return Vec::new();
    };
    let unknown = |doubt: String| Upload {
        id_kind: IdKind::Unknown,
        doubt: Some(doubt),
        ..Upload::new(entry, entry, "")
    };
    let own = match submitters {
        Ok(submitters) => submitters.get(entry).map_or(&[][..], Vec::as_slice),
        Err(error) => return vec![unknown(format!("{METADATA} cannot be read: {error}"))],
    };
    if own.is_empty() || own.iter().any(|submitter| submitter.email.is_empty()) {
        return vec![unknown(format!("{METADATA} has no email for {entry}"))];
    }
    let mut uploads = Vec::new();
    for submitter in own {
        let mut upload = Upload::new(&submitter.name, &submitter.email, "");
        upload.version.number = number.parse().unwrap_or(u64::MAX);
        upload.replaces_all = true;
        uploads.push(upload);
    }
    uploads
}

/// The submitters of each folder.
fn read_metadata(file: &File) -> io::Result<HashMap<String, Vec<Submitter>>> {
    let bytes = file.bytes(MAX_SIZE)?;
    let text = input::decode(&bytes).ok_or_else(|| damage("it is not UTF-8"))?;
    let mut submitters: HashMap<String, Vec<Submitter>> = HashMap::new();
    let mut folder = "";
    let mut section = "";
    for line in text.lines().filter(|line| !line.is_empty()) {
        if !line.starts_with(' ') {
            folder = line.trim_end_matches(':');
        } else if line.starts_with("  :") {
            section = line.trim();
        } else if section == ":submitters:" {
            let own = submitters.entry(folder.to_owned()).or_default();
            if line.starts_with("  - ") {
                own.push(Submitter::default());
            }
            let field = line.trim_start_matches([' ', '-']).split_once(": ");
            match (own.last_mut(), field) {
                (Some(submitter), Some((":name", value))) => submitter.name = unquote(value),
                (Some(submitter), Some((":email", value))) => submitter.email = unquote(value),
                _ => {}
            }
        }
    }
    Ok(submitters)
}

fn unquote(value: &str) -> String {
    if let Some(inner) = value
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''))
    {
        return inner.replace("''", "'");
    }
    // A text in double quotes is written as in JSON, and any other stands as it is.
    serde_json::from_str(value).unwrap_or_else(|_| value.to_owned())
}
