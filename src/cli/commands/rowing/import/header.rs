//! Finding the header, and telling what its columns hold.

use unicode_normalization::UnicodeNormalization;

use super::table::{self, Row, SEPARATORS};
use super::{a_few, quoted};

/// How far down the header may be, in rows that are not empty.
const MAX_TITLE_ROWS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    FullName,
    /// The whole name, or the half that no other column holds.
    Name,
    /// The name, but only if no other column holds it. It may as well be a number or a yes.
    Person,
    FirstName,
    MiddleName,
    LastName,
    Age,
    Birth,
}

/// Headers without case, accents, spaces or punctuation.
const SPELLINGS: [(Role, &str); 8] = [
    (
        Role::FullName,
        "fullname membername membersname rowername rowersname athletename displayname \
        nameofmember firstandlastname nameandsurname fuldenavn fuldtnavn",
    ),
    (Role::Name, "name names navn namn naam nom nombre nome"),
    (
        Role::Person,
        "member members rower athlete person medlem mitglied",
    ),
    (
        Role::FirstName,
        "firstname firstnames first fname givenname givennames given forename forenames \
        christianname namefirst fornavn fornamn vorname voornaam prenom",
    ),
    (
        Role::MiddleName,
        "middlename middlenames middle mellemnavn tussenvoegsel",
    ),
    (
        Role::LastName,
        "lastname last lname surname familyname namelast efternavn etternavn efternamn \
        nachname familienname achternaam nomdefamille apellido apellidos cognome",
    ),
    (
        Role::Age,
        "age ages agein mastersage racingage \
        ageyears ageyrs ageinyears yearsold memberage alder alter leeftijd edad",
    ),
    (
        Role::Birth,
        "born birth birthday birthdate dateofbirth dob bday datebirth birthyear yearofbirth yob \
        birthyr yearborn dateborn bornin bornon \
        født fødselsdato fødselsdag fødselsar fodelsedatum fodelsear \
        geboren geburtsdatum geburtstag geburtsjahr jahrgang geboortedatum geboortejaar \
        datedenaissance anneedenaissance fechadenacimiento datadinascita",
    ),
];

pub struct Header {
    pub row: Row,
    pub separator: u8,
    pub name: NameColumns,
    pub age: Option<usize>,
    /// Dates or years of birth. There may be one of each.
    pub births: Vec<usize>,
}

/// At least one of `whole`, `first` and `last` is there.
pub struct NameColumns {
    pub whole: Option<usize>,
    pub first: Option<usize>,
    pub middle: Option<usize>,
    pub last: Option<usize>,
}

impl Header {
    /// Finds the first row that, under some separator, has a name and an age or a birth.
    /// The season may be part of a header, as in `Age in 2026`.
    pub fn find(text: &str, season: i32) -> Result<Self, String> {
        let candidates = SEPARATORS.into_iter().flat_map(|separator| {
            table::rows(text, separator)
                .take(MAX_TITLE_ROWS)
                .map(move |row| {
                    let roles: Vec<_> = row
                        .cells()
                        .map(|cell| role_of(&cell.replace(&season.to_string(), "")))
                        .collect();
                    (row, separator, roles)
                })
        });
        let best = candidates.min_by_key(|(row, _, roles)| {
            let has = |wanted: fn(&Role) -> bool| roles.iter().flatten().any(wanted);
            let lacks_name =
                !has(|role| !matches!(role, Role::Age | Role::Birth | Role::MiddleName));
            let lacks_age = !has(|role| matches!(role, Role::Age | Role::Birth));
            // Short of a header, the row that is most like one makes the best message.
            (
                u8::from(lacks_name) + u8::from(lacks_age),
                roles.len() == 1,
                row.line,
            )
        });
        let (row, separator, roles) = best.ok_or("it is empty")?;
        Self::read(row, separator, &roles)
    }

    fn read(row: Row, separator: u8, roles: &[Option<Role>]) -> Result<Self, String> {
        let columns = |role| {
            (0..roles.len())
                .filter(|&column| roles[column] == Some(role))
                .collect::<Vec<_>>()
        };
        let at_most = |most: usize, role| match columns(role) {
            found if found.len() <= most => Ok(found),
            found => {
                let [one, other] = [found[0], found[most]].map(|column| quoted(row.cell(column)));
                Err(format!(
                    "line {}: the columns {one} and {other} mean the same; rename or remove one",
                    row.line
                ))
            }
        };
        let only = |role| at_most(1, role).map(|found| found.first().copied());
        let name = match only(Role::FullName)? {
            Some(whole) => NameColumns {
                whole: Some(whole),
                first: None,
                middle: None,
                last: None,
            },
            None => {
                let (first, middle, last) = (
                    only(Role::FirstName)?,
                    only(Role::MiddleName)?,
                    only(Role::LastName)?,
                );
                let whole = match (only(Role::Name)?, first.or(last)) {
                    (None, None) => only(Role::Person)?,
                    (whole, _) => whole,
                };
                NameColumns {
                    whole,
                    first,
                    middle,
                    last,
                }
            }
        };
        let (age, births) = (only(Role::Age)?, at_most(2, Role::Birth)?);
        if name.whole.or(name.first).or(name.last).is_none() || (age.is_none() && births.is_empty())
        {
            let found: Vec<_> = row
                .cells()
                .filter(|cell| !cell.is_empty())
                .map(quoted)
                .collect();
            return Err(format!(
                "line {} has the columns {}. A roster needs a header with Name (or First name and Last \
                 name), and Age, Date of birth or Year of birth, between commas, semicolons or tabs",
                row.line,
                a_few(&found),
            ));
        }
        Ok(Self {
            row,
            separator,
            name,
            age,
            births,
        })
    }
}

fn role_of(header: &str) -> Option<Role> {
    let look_up = |header: &str| {
        let key: String = header
            .nfd()
            .filter(|c| c.is_alphanumeric())
            .flat_map(char::to_lowercase)
            .collect();
        let fits =
            |(_, spellings): &(Role, &str)| spellings.split(' ').any(|spelling| spelling == key);
        SPELLINGS.into_iter().find(fits).map(|(role, _)| role)
    };
    look_up(header).or_else(|| {
        // A remark such as (dd/mm/yyyy) changes nothing, but (parent) or (2019) might.
        let (header, remark) = header.split_once(['(', '['])?;
        let is_format = remark
            .chars()
            .all(|c| "dmyjatåDMYJATÅ".contains(c) || !c.is_alphanumeric());
        look_up(header).filter(|_| is_format)
    })
}
