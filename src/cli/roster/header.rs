//! Finding the header, and telling what its columns hold.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::error::{Error, quote};
use super::table::{self, Row, SEPARATORS};
use crate::cli::wording;

/// How far down the header may be, in rows that are not empty.
const MAX_TITLE_ROWS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    FullName,
    /// May be a nickname, so a first and a last name win over it.
    DisplayName,
    /// The whole name, or the half that no other column holds.
    Name,
    FirstName,
    LastName,
    MiddleName,
    SecondLastName,
    /// The name, but only if no other column holds it. It may also be a membership number.
    Person,
    Age,
    Birth,
    /// A date of birth, or only its day.
    Birthday,
    BirthMonth,
    /// Known to be no part of a name.
    Other,
    Unknown,
}

impl Role {
    /// Whether a column with this role is enough to name a member.
    pub fn is_name(self) -> bool {
        use Role::{DisplayName, FirstName, FullName, LastName, Name};
        matches!(self, FullName | DisplayName | Name | FirstName | LastName)
    }

    pub fn is_in_name(self) -> bool {
        self.is_name() || matches!(self, Self::MiddleName | Self::SecondLastName)
    }
}

/// Headers without case, accents, spaces or punctuation.
const SPELLINGS: [(Role, &str); 13] = [
    (
        Role::FullName,
        "fullname membername membersname rowername rowersname athletename nameofmember \
        firstandlastname nameandsurname fuldenavn fuldtnavn nombrecompleto nombreyapellidos",
    ),
    (Role::DisplayName, "displayname"),
    (
        Role::Name,
        "name names navn namn naam nom nombre nombres nome",
    ),
    (
        Role::FirstName,
        "firstname firstnames first fname givenname givennames given forename forenames \
        christianname namefirst fornavn fornamn vorname vorn voornaam prenom primernombre nombre1",
    ),
    (
        Role::LastName,
        "lastname last lname surname surnames familyname namelast efternavn etternavn efternamn \
        nachname nachn familienname achternaam nomdefamille apellido apellidos cognome sobrenome \
        lastname1 surname1 firstsurname apellido1 primerapellido apellidopaterno \
        1erapellido 1oapellido apellido1o",
    ),
    (
        Role::MiddleName,
        "middlename middlenames middle middleinitial mi mellemnavn mellomnavn tussenvoegsel \
        name2 nombre2 segundonombre mellannamn zweitname namenszusatz tussenv tussenvoegsels \
        voorvoegsel voorvoegsels infix patronymic secondname othernames",
    ),
    (
        Role::SecondLastName,
        "secondlastname lastname2 secondsurname surname2 apellido2 segundoapellido \
        apellidomaterno 2oapellido 2doapellido apellido2o suffix",
    ),
    (
        Role::Person,
        "member members rower athlete person medlem mitglied",
    ),
    (
        Role::Age,
        "age ages agein mastersage racingage \
        ageyears ageyrs ageinyears yearsold memberage alder alter leeftijd edad",
    ),
    (
        Role::Birth,
        "born birth birthdate birthdt bdate dateofbirth dob dofb datebirth birthyear yearofbirth \
        yrofbirth yob birthyr yearborn dateborn bornin bornon \
        født fødselsdato fødselsar fdato føddato fodelsedatum fodelsear \
        geboren geburtsdatum geburtsdat geburtsjahr jahrgang geb gebdat gebdatum gebjahr jahrg \
        geboortedatum geboortejaar gebjaar datedenaissance anneedenaissance datenaiss datedenaiss \
        fechadenacimiento fechanac fechadenac datadinascita",
    ),
    (
        Role::Birthday,
        "birthday dayofbirth bday fødselsdag geburtstag gebtag",
    ),
    (Role::BirthMonth, "birthmonth monthofbirth geburtsmonat"),
    (
        Role::Other,
        "knownas title sex gender club team boat side role status category country city address \
        email note notes comment comments",
    ),
];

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
    pub fn find(text: &'a str, season: i32) -> Result<Self, Error> {
        let season = season.to_string();
        let candidates = SEPARATORS
            .into_iter()
            .flat_map(|separator| table::rows(text, separator).take(MAX_TITLE_ROWS))
            .map(|row| (roles(&row, &season), row));
        // If there is no header, the row that is most like one makes the best message.
        let (roles, titles) = candidates
            .min_by_key(|(roles, row)| (missing_parts(roles), roles.len() == 1, row.line))
            .ok_or(Error::Empty)?;
        let line = titles.line;
        if missing_parts(&roles) > 0 {
            let found = titles.cells().filter(|cell| !cell.is_empty());
            return Err(Error::NoHeader(line, wording::few(found.map(quote))));
        }
        titles
            .check_quotes()
            .map_err(|error| Error::BadHeader(line, error))?;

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
                let [one, other] = [same[0], column].map(|column| quote(titles.cell(column)));
                return Err(Error::SameColumns(line, one, other));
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
    u8::from(!roles.iter().any(|role| role.is_name())) + u8::from(!roles.iter().any(tells_age))
}

fn roles(row: &Row, season: &str) -> Vec<Role> {
    let roles = row.cells().map(|title| role_of(&title.replace(season, "")));
    let roles: Vec<_> = roles.map(|role| role.unwrap_or(Role::Unknown)).collect();
    let has_name = roles.iter().any(|role| role.is_name());
    let settle = |role| match role {
        Role::Person if has_name => Role::Unknown,
        Role::Person => Role::Name,
        role => role,
    };
    roles.into_iter().map(settle).collect()
}

fn role_of(title: &str) -> Option<Role> {
    let look_up = |title| {
        let key = key(title);
        let fits = |(_, words): &(Role, &str)| words.split(' ').any(|word| word == key);
        SPELLINGS.into_iter().find(fits).map(|(role, _)| role)
    };
    look_up(title).or_else(|| {
        // A remark such as (dd/mm/yyyy) changes nothing, but (parent) or (2019) might.
        let (title, remark) = title.split_once(['(', '['])?;
        let is_format = |c: char| "dmyjatåDMYJATÅ".contains(c) || !c.is_alphanumeric();
        look_up(title).filter(|_| remark.chars().all(is_format))
    })
}

pub fn key(title: &str) -> String {
    let letters = title.nfkd().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
