//! What all saved files have in common: JSON that names its kind and its version.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cli::failure::{Failure, Result};
use crate::cli::input;

pub const WRONG_KIND: &str = "wrong_kind";

/// A value that is kept in a file.
pub trait Saved: Sized {
    /// The file's `kind`, which is also the exercise's name.
    const KIND: &str;
    /// An example of the subcommand that creates the file.
    const NEW: &str;
    /// The format version that is saved. `Record` must read every earlier one too.
    const VERSION: u64;

    /// The file's JSON. It refuses unknown keys, since saving would drop them.
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;

    /// Builds the value with the library's own constructors, so a file can break no rule.
    fn from_record(record: Self::Record) -> anyhow::Result<Self>;
}

/// Loosely typed, so that another program's JSON is reported as the wrong kind and not as damaged.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a JSON object")]
struct Header {
    kind: Value,
    version: Value,
}

/// Reads the bytes of the file that messages call `name`.
pub fn decode<T: Saved>(bytes: &[u8], name: &str) -> Result<T> {
    let damaged = |cause: &dyn Display| {
        Failure::fault("damaged_file", format!("{name} is damaged: {cause:#}"))
            .advise("repair it, or restore a copy")
    };
    let text = input::decode(bytes).ok_or_else(|| damaged(&"it is not UTF-8 text"))?;
    if text.trim().is_empty() {
        return Err(damaged(&"it is empty").advise("`new --force` starts again"));
    }
    let Header { kind, version } = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
    if kind != T::KIND {
        let cause = match kind {
            Value::String(_) => format!("its kind is {kind}"),
            _ => "it names no kind".to_owned(),
        };
        let message = format!("{name} is not a {} file: {cause}", T::KIND);
        return Err(Failure::fault(WRONG_KIND, message).advise("name another with --file"));
    }
    let latest = T::VERSION;
    match version.as_u64() {
        Some(0) | None => Err(damaged(&"its version is not a whole number from 1")),
        Some(version) if version > latest => {
            let message = format!("{name} has format {version}, and labday reads up to {latest}");
            Err(Failure::fault("newer_version", message).advise("use a newer labday"))
        }
        Some(_) => {
            let record = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
            T::from_record(record).map_err(|error| damaged(&error))
        }
    }
}
