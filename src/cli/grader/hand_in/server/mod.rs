//! How the course servers name the entries of a download. Each module knows the form of one.
//!
//! A server reads all the names together, since one name alone can often be read in several ways.

mod autolab;
mod blackboard;
mod brightspace;
mod canvas;
mod gradescope;
mod moodle;
#[cfg(test)]
mod tests;
mod upload;

use std::collections::HashSet;
use std::fmt;

use clap::ValueEnum;

use super::walk::Entry;
pub use upload::{IdKind, Upload};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Server {
    Autolab,
    Blackboard,
    Brightspace,
    Canvas,
    Gradescope,
    Moodle,
    Other,
}

/// What the names of a download mean if one server has made them.
pub struct Reading {
    pub server: Server,
    /// For each entry, an upload for each student whose it is. An entry that does not fit has none.
    pub uploads: Vec<Vec<Upload>>,
    /// What speaks against this reading, as a clause.
    pub doubt: Option<String>,
}

impl Server {
    /// What the servers put beside the hand-ins.
    pub const OWN_FILES: [&str; 2] = ["index.html", gradescope::METADATA];

    /// The readings that fit the most names. There is none if no name fits any server.
    pub(super) fn best_readings(entries: &[Entry], ids: &HashSet<String>) -> Vec<Reading> {
        let servers = Self::value_variants().iter();
        let mut readings: Vec<Reading> = servers.map(|server| server.read(entries, ids)).collect();
        let most = readings
            .iter()
            .map(Reading::fitting_names)
            .max()
            .unwrap_or(0);
        readings.retain(|reading| most > 0 && reading.fitting_names() == most);
        if readings.len() > 1 {
            readings.retain(|reading| !reading.may_be_chance());
        }
        readings
    }

    /// `ids` are those of the gradebook, if there is one.
    pub(super) fn read(self, entries: &[Entry], ids: &HashSet<String>) -> Reading {
        let names: Vec<&str> = entries
            .iter()
            .map(|entry| entry.file.name.as_str())
            .collect();
        let uploads = match self {
            Self::Autolab => each_alone(autolab::read(&names)),
            Self::Blackboard => each_alone(blackboard::read(&names, ids)),
            Self::Brightspace => each_alone(names.iter().map(|name| brightspace::read(name))),
            Self::Canvas => each_alone(canvas::read(&names, ids)),
            Self::Gradescope => gradescope::read(entries),
            Self::Moodle => each_alone(names.iter().map(|name| moodle::read(name))),
            Self::Other => vec![Vec::new(); names.len()],
        };
        let doubt = uploads
            .iter()
            .flatten()
            .find_map(|upload| upload.doubt.clone());
        Reading {
            server: self,
            uploads,
            doubt,
        }
    }

    /// Its name after `--server`.
    pub fn word(self) -> String {
        self.to_string().to_lowercase()
    }
}

impl fmt::Display for Server {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl Reading {
    pub fn fitting_names(&self) -> usize {
        self.uploads.iter().filter(|own| !own.is_empty()).count()
    }

    /// Canvas's usual form has no word of its own. Names that all start with `Lab_4_` or with a
    /// date fit it too, as those of one student.
    pub fn may_be_chance(&self) -> bool {
        let mut uploads = self.uploads.iter().flatten();
        let is_anonymous = uploads.all(|upload| upload.id_kind == IdKind::Unknown);
        self.server == Server::Canvas && self.students() == 1 && !is_anonymous
    }

    pub fn students(&self) -> usize {
        let uploads = self.uploads.iter().flatten();
        let ids: HashSet<&String> = uploads.map(|upload| &upload.id).collect();
        ids.len()
    }
}

/// On most servers, an entry belongs to one student at most.
fn each_alone(uploads: impl IntoIterator<Item = Option<Upload>>) -> Vec<Vec<Upload>> {
    let uploads = uploads.into_iter();
    uploads.map(|upload| upload.into_iter().collect()).collect()
}
