//! Which rows of a sheet are a student's. Only what is equal matches, since a guess could give a
//! mark to somebody else.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::Gradebook;
use super::layout::participant;
use super::table::Row;
use crate::cli::grader::hand_in::{IdKind, Server, Student};

/// The columns that hold what a teacher would name a student's folder after.
const LOGIN_TITLES: [&str; 6] = [
    "Username",
    "OrgDefinedId",
    "Student ID",
    "SIS User ID",
    "SIS Login ID",
    "ID number",
];

/// What a row can be found by.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Id(String),
    /// Brightspace's downloads have no key of its sheets.
    Name(String),
    /// Moodle's number, with the name. The number alone may also be that of a group.
    Participant(String, String),
    Group(String),
    /// A user name, a student number or an email.
    Login(String),
}

pub struct Index {
    rows: HashMap<Key, Vec<usize>>,
    /// The server of the hand-ins, if the sheet is from the same.
    shared_server: Option<Server>,
    /// Whether the hand-ins are those of groups, each of which has a row for every member.
    pub has_groups: bool,
}

impl Index {
    /// `mark_column` is the column to be filled, and `download` the server of the hand-ins.
    pub fn new<'a>(
        gradebook: &Gradebook,
        mark_column: usize,
        download: Server,
        mut students: impl Iterator<Item = &'a Student>,
    ) -> Self {
        let mut rows: HashMap<Key, Vec<usize>> = HashMap::new();
        for (index, row) in gradebook.students() {
            for key in keys(gradebook, row, mark_column) {
                let same = rows.entry(key).or_default();
                // A row may have the same login in two columns.
                if same.last() != Some(&index) {
                    same.push(index);
                }
            }
        }
        let shared_server = (download == gradebook.server()).then_some(download);
        let has_groups = shared_server == Some(Server::Moodle)
            && !students.any(|student| rows.contains_key(&participant_key(student)));
        Self {
            rows,
            shared_server,
            has_groups,
        }
    }

    /// The rows that match a student. Several are right only for a group.
    pub fn rows_of(&self, student: &Student) -> &[usize] {
        let id = student.id.to_lowercase();
        let name = comparable(&student.name);
        let key = match (student.id_kind, self.shared_server) {
            (IdKind::Unknown, _) => return &[],
            (IdKind::FromName, _) | (_, None) => Key::Login(id),
            (_, Some(Server::Brightspace)) => Key::Name(name),
            (_, Some(Server::Moodle)) if self.has_groups => Key::Group(name),
            (_, Some(Server::Moodle)) => participant_key(student),
            (_, Some(_)) => Key::Id(id),
        };
        self.rows.get(&key).map_or(&[], Vec::as_slice)
    }
}

fn participant_key(student: &Student) -> Key {
    Key::Participant(student.id.clone(), comparable(&student.name))
}

fn keys(gradebook: &Gradebook, row: &Row, mark_column: usize) -> Vec<Key> {
    let titles = gradebook.titles();
    let id = row.cell(gradebook.layout.id_column);
    let mut keys = Vec::new();
    match gradebook.server() {
        Server::Brightspace => {
            let under = |title| titles.find(title).map_or("", |column| row.cell(column));
            let name = format!("{} {}", under("First Name"), under("Last Name"));
            keys.push(Key::Name(comparable(&name)));
        }
        Server::Moodle => {
            if let Some((word, digits)) = participant(id) {
                keys.push(Key::Participant(digits.to_owned(), comparable(row.cell(1))));
                // If the marking is anonymous, the download has this word in place of a name.
                keys.push(Key::Participant(digits.to_owned(), comparable(word)));
            }
            // The group stands between the name and the grade, under a title in any language.
            for column in (2..mark_column).filter(|&column| !row.cell(column).is_empty()) {
                keys.push(Key::Group(comparable(row.cell(column))));
            }
        }
        _ => keys.push(Key::Id(id.to_lowercase())),
    }
    for (column, cell) in row.cells.iter().enumerate() {
        let title = titles.cell(column);
        let is_login = LOGIN_TITLES
            .iter()
            .any(|login| login.eq_ignore_ascii_case(title));
        // Brightspace puts `#` before a key.
        let login = cell.trim_start_matches('#');
        if is_login && !login.is_empty() || cell.contains('@') {
            keys.push(Key::Login(login.to_lowercase()));
        }
    }
    keys
}

/// A name without its case, and without what a server drops or replaces in the name of a file.
fn comparable(name: &str) -> String {
    let is_kept = |c: &char| !c.is_whitespace() && !"_'\"`&<>|:/\\*?".contains(*c);
    name.to_lowercase().nfc().filter(is_kept).collect()
}
