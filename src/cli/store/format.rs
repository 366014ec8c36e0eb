//! What all saved files have in common: JSON that names its kind and its version.

use std::io;
use std::path::Path;

use anyhow::anyhow;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cli::failure::{Failure, Result};
use crate::cli::input;

/// A value that is kept in a file.
pub trait Saved: Sized {
    /// The file's `kind`, which is also the exercise's name.
    const KIND: &str;
    /// An example of the subcommand that creates the file.
    const NEW: &str;
    /// The latest format version of this kind. Every earlier one must stay readable.
    const VERSION: u64;

    /// The file's JSON. It refuses unknown keys, since saving would drop them.
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;

    /// Builds the value with the library's own constructors, so a file can break no rule.
    fn from_record(record: Self::Record) -> anyhow::Result<Self>;

    /// Reads the JSON of any version up to the latest. A kind overrides this once an old version
    /// no longer fits its `Record`.
    fn upgrade(_version: u64, json: &str) -> anyhow::Result<Self::Record> {
        Ok(serde_json::from_str(json)?)
    }
}

/// Loosely typed, so that another program's JSON is reported as the wrong kind and not as damaged.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a JSON object")]
struct Header {
    kind: Value,
    version: Value,
}

pub fn encode<T: Saved>(content: &T) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&content.to_record())?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub fn decode<T: Saved>(bytes: &[u8], path: &Path) -> Result<T> {
    let damaged = |cause: anyhow::Error| {
        Failure::fault("damaged_file", format!("{path:?} is damaged: {cause:#}"))
            .advise("repair it, or restore a copy")
    };
    let text = input::decode(bytes).ok_or_else(|| damaged(anyhow!("it is not UTF-8 text")))?;
    if text.trim().is_empty() {
        return Err(damaged(anyhow!("it is empty")).advise("`new --force` starts again"));
    }
    let header: Header = serde_json::from_str(&text).map_err(|error| damaged(error.into()))?;
    if header.kind != T::KIND {
        let kind = header
            .kind
            .as_str()
            .map_or("it names no kind".to_owned(), |kind| {
                format!("its kind is {kind:?}")
            });
        let message = format!("{path:?} is not a {} file: {kind}", T::KIND);
        return Err(Failure::fault("wrong_kind", message).advise("name another with --file"));
    }
    match header.version.as_u64() {
        Some(0) | None => Err(damaged(anyhow!("its version is not a whole number from 1"))),
        Some(version) if version <= T::VERSION => T::upgrade(version, &text)
            .and_then(T::from_record)
            .map_err(damaged),
        Some(newer) => {
            let message = format!(
                "{path:?} has format version {newer}, and this labday reads up to {}",
                T::VERSION
            );
            Err(Failure::fault("newer_version", message).advise("use a newer labday"))
        }
    }
}
