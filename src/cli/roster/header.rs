//! Finding the header, and telling what its columns hold.

use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

use super::error::{Error, Quoted};
use super::table::{self, Row, SEPARATORS};

/// How far down the header may be, in rows that are not empty.
const MAX_TITLE_ROWS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    FullName,
    /// May be a nickname, so a first and a last name win over it.
    DisplayName,
    /// The whole name, or the half that no other column holds.
    Name,
    /// The name, but only if no other column holds it. It may also be a membership number.
    Person,
    FirstName,
    MiddleName,
    LastName,
    Age,
    Birth,
    /// A date of birth, or only its day.
    Birthday,
}

/// Headers without case, accents, spaces or punctuation.
const SPELLINGS: [(Role, &str); 10] = [
    (
        Role::FullName,
        "fullname membername membersname rowername rowersname athletename nameofmember \
        firstandlastname nameandsurname fuldenavn fuldtnavn",
    ),
    (Role::DisplayName, "displayname"),
    (Role::Name, "name names navn namn naam nom nombre nome"),
    (
        Role::Person,
        "member members rower athlete person medlem mitglied",
    ),
    (
        Role::FirstName,
        "firstname firstnames first fname givenname givennames given forename forenames \
        christianname namefirst fornavn fornamn vorname vorn voornaam prenom",
    ),
    (
        Role::MiddleName,
        "middlename middlenames middle mellemnavn tussenvoegsel",
    ),
    (
        Role::LastName,
        "lastname last lname surname familyname namelast efternavn etternavn efternamn \
        nachname nachn familienname achternaam nomdefamille apellido apellidos cognome",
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
    (Role::Birthday, "birthday bday fødselsdag geburtstag gebtag"),
];

/// The columns that matter, counted from 0. There is one for the name, and one for age or birth.
pub struct Header {
    pub line: usize,
    pub separator: char,
    /// The cells without their padding.
    pub titles: StringRecord,
    pub full_name: Option<usize>,
    pub display_name: Option<usize>,
    pub name: Option<usize>,
    pub first_name: Option<usize>,
    pub middle_name: Option<usize>,
    pub last_name: Option<usize>,
    pub age: Option<usize>,
    pub births: Vec<usize>,
    pub birthdays: Vec<usize>,
}

impl Header {
    /// Finds the first row that, under some separator, has a name and an age or a birth.
    /// The season may be part of a title, as in `Age in 2026`.
    pub fn find(text: &str, season: i32) -> Result<Self, Error> {
        let season = season.to_string();
        let candidates = SEPARATORS
            .into_iter()
            .flat_map(|separator| table::rows(text, separator).take(MAX_TITLE_ROWS))
            .map(|row| {
                let roles = row.cells().map(|cell| role_of(&cell.replace(&season, "")));
                (roles.collect::<Vec<_>>(), row)
            });
        // If there is no header, the row that is most like one makes the best message.
        let (roles, row) = candidates
            .min_by_key(|(roles, row)| (missing_parts(roles), roles.len() == 1, row.line))
            .ok_or(Error::Empty)?;
        if missing_parts(&roles) > 0 {
            let found = row.cells().filter(|cell| !cell.is_empty());
            return Err(Error::NoHeader(row.line, found.map(Quoted::from).collect()));
        }
        row.check_quotes()
            .map_err(|error| Error::BadHeader(row.line, error))?;
        Self::new(&row, &roles)
    }

    fn new(row: &Row, roles: &[Option<Role>]) -> Result<Self, Error> {
        let at_most = |most: usize, role| {
            let columns = (0..roles.len()).filter(|&column| roles[column] == Some(role));
            let columns: Vec<usize> = columns.collect();
            if columns.len() > most {
                let [one, other] = [0, most].map(|index| row.cell(columns[index]).into());
                return Err(Error::SameColumns(row.line, one, other));
            }
            Ok(columns)
        };
        let only = |role| at_most(1, role).map(|columns| columns.first().copied());
        let (full_name, display_name) = (only(Role::FullName)?, only(Role::DisplayName)?);
        // The parts of a name are not needed beside the whole, so unclear ones can be left out.
        let has_whole = full_name.or(display_name).is_some();
        let part = |role| only(role).or_else(|error| if has_whole { Ok(None) } else { Err(error) });
        let (first_name, last_name) = (part(Role::FirstName)?, part(Role::LastName)?);
        let mut name = part(Role::Name)?;
        if !has_whole && name.or(first_name).or(last_name).is_none() {
            name = only(Role::Person)?;
        }
        Ok(Self {
            line: row.line,
            separator: row.separator,
            titles: row.cells().collect(),
            full_name,
            display_name,
            name,
            first_name,
            middle_name: part(Role::MiddleName)?,
            last_name,
            age: only(Role::Age)?,
            // There may be one for the date and one for the year.
            births: at_most(2, Role::Birth)?,
            birthdays: at_most(2, Role::Birthday)?,
        })
    }
}

/// How many of the two things that a header needs are missing: a name, and an age or a birth.
fn missing_parts(roles: &[Option<Role>]) -> u8 {
    let tells_age = |role: &Role| matches!(role, Role::Age | Role::Birth | Role::Birthday);
    let tells_name = |role: &Role| !tells_age(role) && *role != Role::MiddleName;
    let roles = || roles.iter().flatten();
    u8::from(!roles().any(tells_name)) + u8::from(!roles().any(tells_age))
}

fn role_of(title: &str) -> Option<Role> {
    look_up(title).or_else(|| {
        // A remark such as (dd/mm/yyyy) changes nothing, but (parent) or (2019) might.
        let (title, remark) = title.split_once(['(', '['])?;
        let is_format = |c: char| "dmyjatåDMYJATÅ".contains(c) || !c.is_alphanumeric();
        look_up(title).filter(|_| remark.chars().all(is_format))
    })
}

fn look_up(title: &str) -> Option<Role> {
    let letters = title.nfd().filter(|c| c.is_alphanumeric());
    let key: String = letters.flat_map(char::to_lowercase).collect();
    let fits = |(_, spellings): &(Role, &str)| spellings.split(' ').any(|word| word == key);
    SPELLINGS.into_iter().find(fits).map(|(role, _)| role)
}
