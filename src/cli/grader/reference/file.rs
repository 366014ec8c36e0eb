//! A published exercise: a [`Recording`] as JSON, packed with gzip.
//!
//! gzip keeps the file small, and its checksum finds damage that would otherwise change an answer.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::javadoc::MAX_POINTS;
use super::plan::PlannedCall;
use super::recording::{RecordedMethod, Recording};
use super::signature::Parameter;
use crate::cli::failure::{Failure, Result};
use crate::cli::input::{MIB, read_at_most};
use crate::cli::wording::quoted_path;

pub const ENDING: &str = "labday";

const KIND: &str = "exercise";
const VERSION: u64 = 1;
const MAX_SIZE: usize = 32 * MIB;

#[derive(Serialize, Deserialize)]
struct Published<T> {
    kind: String,
    version: u64,
    exercise: T,
}

impl Recording {
    pub fn to_bytes(&self) -> Vec<u8> {
        let published = Published {
            kind: KIND.to_owned(),
            version: VERSION,
            exercise: self,
        };
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        let json = serde_json::to_vec(&published).expect("every part can be written as JSON");
        packer.write_all(&json).expect("memory can be written to");
        packer.finish().expect("memory can be written to")
    }

    /// Reads a published exercise.
    pub fn open(path: &Path) -> Result<Self> {
        let name = quoted_path(path);
        let damaged = |cause: &dyn Display| {
            let message = format!("{name} is damaged, or is no published exercise: {cause}");
            Failure::fault("damaged_file", message).advise("get the file from your teacher again")
        };
        let packed = read(path, MAX_SIZE)?;
        let json =
            read_at_most(GzDecoder::new(&packed[..]), MAX_SIZE).map_err(|error| damaged(&error))?;
        let header: Published<serde::de::IgnoredAny> =
            serde_json::from_slice(&json).map_err(|error| damaged(&error))?;
        if header.kind != KIND || header.version == 0 {
            return Err(damaged(&"it has another kind of content"));
        }
        if header.version > VERSION {
            let version = header.version;
            let message = format!("{name} has format {version}, and labday reads up to {VERSION}");
            return Err(Failure::fault("newer_version", message).advise("use a newer labday"));
        }
        let published: Published<Self> =
            serde_json::from_slice(&json).map_err(|error| damaged(&error))?;
        if !published.exercise.is_consistent() {
            return Err(damaged(&"its parts do not fit together"));
        }
        Ok(published.exercise)
    }

    /// The names become the name of a file and the lines of a report, so they must be Java's.
    fn is_consistent(&self) -> bool {
        let mut calls = self.cases.iter().flatten();
        is_name(&self.class)
            && self.methods.iter().any(|method| method.points.is_some())
            && self.methods.iter().all(|method| self.is_fit_method(method))
            && !self.cases.is_empty()
            && calls.all(|recorded| self.is_fit_call(&recorded.call))
    }

    fn is_fit_method(&self, method: &RecordedMethod) -> bool {
        let signature = &method.signature;
        let has_names =
            |parameter: &Parameter| is_name(&parameter.name) && is_name(&parameter.erased);
        is_name(&signature.name)
            && signature.parameters.iter().all(has_names)
            && method.rests_on.iter().all(|&it| it < self.methods.len())
            && method.points.is_none_or(|points| points <= MAX_POINTS)
    }

    fn is_fit_call(&self, call: &PlannedCall) -> bool {
        let Some(method) = self.methods.get(call.method) else {
            return false;
        };
        let mut variables = call.target.iter().chain(&call.makes);
        call.arguments.len() >= method.signature.parameters.len() && variables.all(|it| is_name(it))
    }
}

fn is_name(name: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || "_$[]".contains(c);
    !name.is_empty() && name.chars().all(is_allowed)
}

/// The bytes of a file that the user has named.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let bytes = fs::File::open(path).and_then(|file| read_at_most(file, limit));
    bytes.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            Failure::fault("no_file", format!("there is no file {}", quoted_path(path)))
        }
        _ => Failure::unreadable(path, &error),
    })
}
