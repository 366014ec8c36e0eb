//! Finding the header, and telling what its columns hold.

use std::collections::BTreeMap;

use super::table::{self, Row, SEPARATORS, quote};
use super::titles::Role;
use crate::cli::wording;

/// How far down the header may be, in rows that are not empty.
const MAX_TITLE_ROWS: usize = 100;

/// A row that has a column for the name, and one for the age or the birth.
pub struct Header<'a> {
    text: &'a str,
    pub titles: Row<'a>,
    /// The role of each column.
    pub roles: Vec<Role>,
    columns: BTreeMap<Role, Vec<usize>>,
}

impl<'a> Header<'a> {
    /// Finds the first row that is a header under some separator. The season may be part of a
    /// title, as in `Age in 2026`.
    pub fn find(text: &'a str, season: i32) -> Result<Self, String> {
        let season = season.to_string();
        let candidates = SEPARATORS
            .into_iter()
            .flat_map(|separator| table::rows(text, separator).take(MAX_TITLE_ROWS))
            .map(|row| (roles(&row, &season), row));
        // If there is no header, the row that is most like one makes the best message.
        let (roles, titles) = candidates
            .min_by_key(|(roles, row)| (missing_parts(roles), roles.len() == 1, row.line))
            .ok_or("it is empty")?;
        let line = titles.line;
        if missing_parts(&roles) > 0 {
            let found = wording::few(titles.cells().filter(|cell| !cell.is_empty()).map(quote));
            return Err(format!(
                "line {line} has the columns {found}. A roster needs a header with Name (or First \
                 name and Last name), and Age, Date of birth or Year of birth, between commas, \
                 semicolons or tabs"
            ));
        }
        let at_line = |error| format!("line {line}: {error}");
        titles.check_quotes().map_err(at_line)?;

        let mut columns = BTreeMap::<_, Vec<_>>::new();
        for (column, &role) in roles.iter().enumerate() {
            let most = match role {
                Role::Other | Role::Unknown => usize::MAX,
                // There may be one for the date and one for the year.
                Role::Birth | Role::Birthday => 2,
                _ => 1,
            };
            let same = columns.entry(role).or_default();
            if same.len() == most {
                let one = quote(titles.cell(same[0]));
                let other = quote(titles.cell(column));
                let error = format!("the columns {one} and {other} mean the same");
                return Err(at_line(error + "; rename or remove one"));
            }
            same.push(column);
        }
        Ok(Self {
            text,
            titles,
            roles,
            columns,
        })
    }

    /// The rows below the header, without its repeats, as on every printed page.
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        let titles: Vec<_> = self.titles.cells().collect();
        table::rows(self.text, self.titles.separator)
            .skip_while(|row| row.line <= self.titles.line)
            .filter(move |row| !row.cells().eq(titles.iter().copied()))
    }

    /// The titles of the columns that hold the name, for a message.
    pub fn name_titles(&self) -> String {
        let titles = self.titles.cells().zip(&self.roles);
        let parts = titles.filter(|(_, role)| role.is_in_name());
        wording::few(parts.map(|(title, _)| quote(title)))
    }

    pub fn has(&self, role: Role) -> bool {
        self.columns.contains_key(&role)
    }

    /// The cell of a row that has this role. It is empty if there is none.
    pub fn cell<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.cells(row, role).next().unwrap_or_default()
    }

    /// The cells of a row that have this role and are not empty.
    pub fn cells<'r>(&self, row: &'r Row, role: Role) -> impl Iterator<Item = &'r str> {
        let columns = self.columns.get(&role).into_iter().flatten();
        let cells = columns.map(|&column| row.cell(column));
        cells.filter(|cell| !cell.is_empty())
    }
}

/// How many of the two things that a header needs are missing: a name, and an age or a birth.
fn missing_parts(roles: &[Role]) -> u8 {
    let tells_age = |role: &Role| matches!(role, Role::Age | Role::Birth | Role::Birthday);
    let lacks_name = !roles.iter().any(|role| role.is_name());
    let lacks_age = !roles.iter().any(tells_age);
    u8::from(lacks_name) + u8::from(lacks_age)
}

fn roles(row: &Row, season: &str) -> Vec<Role> {
    let role_of = |title: &str| Role::of(&title.replace(season, ""));
    let roles: Vec<_> = row.cells().map(role_of).collect();
    let has_name = roles.iter().any(|role| role.is_name());
    let settle = |role| match role {
        Role::Person if has_name => Role::Unknown,
        Role::Person => Role::Name,
        role => role,
    };
    roles.into_iter().map(settle).collect()
}
