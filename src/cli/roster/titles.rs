//! What the title of a column means, in English and several European languages.

use unicode_normalization::UnicodeNormalization;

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

    pub fn of(title: &str) -> Self {
        // A remark such as (dd/mm/yyyy) changes nothing, but (parent) or (2019) might.
        let is_format = |c: char| "dmyjatåDMYJATÅ".contains(c) || !c.is_alphanumeric();
        match (Self::look_up(title), title.split_once(['(', '['])) {
            (Self::Unknown, Some((title, remark))) if remark.chars().all(is_format) => {
                Self::look_up(title)
            }
            (role, _) => role,
        }
    }

    fn look_up(title: &str) -> Self {
        match key(title).as_str() {
            "fullname" | "membername" | "membersname" | "rowername" | "rowersname"
            | "athletename" | "nameofmember" | "firstandlastname" | "nameandsurname"
            | "fuldenavn" | "fuldtnavn" | "nombrecompleto" | "nombreyapellidos" => Self::FullName,
            "displayname" => Self::DisplayName,
            "name" | "names" | "navn" | "namn" | "naam" | "nom" | "nombre" | "nombres" | "nome" => {
                Self::Name
            }
            "firstname" | "firstnames" | "first" | "fname" | "givenname" | "givennames"
            | "given" | "forename" | "forenames" | "christianname" | "namefirst" | "fornavn"
            | "fornamn" | "vorname" | "vorn" | "voornaam" | "prenom" | "primernombre"
            | "nombre1" => Self::FirstName,
            "lastname" | "last" | "lname" | "surname" | "surnames" | "familyname" | "namelast"
            | "efternavn" | "etternavn" | "efternamn" | "nachname" | "nachn" | "familienname"
            | "achternaam" | "nomdefamille" | "apellido" | "apellidos" | "cognome"
            | "sobrenome" | "lastname1" | "surname1" | "firstsurname" | "apellido1"
            | "primerapellido" | "apellidopaterno" | "1erapellido" | "1oapellido"
            | "apellido1o" => Self::LastName,
            "middlename" | "middlenames" | "middle" | "middleinitial" | "mi" | "mellemnavn"
            | "mellomnavn" | "tussenvoegsel" | "name2" | "nombre2" | "segundonombre"
            | "mellannamn" | "zweitname" | "namenszusatz" | "tussenv" | "tussenvoegsels"
            | "voorvoegsel" | "voorvoegsels" | "infix" | "patronymic" | "secondname"
            | "othernames" => Self::MiddleName,
            "secondlastname" | "lastname2" | "secondsurname" | "surname2" | "apellido2"
            | "segundoapellido" | "apellidomaterno" | "2oapellido" | "2doapellido"
            | "apellido2o" | "suffix" => Self::SecondLastName,
            "member" | "members" | "rower" | "athlete" | "person" | "medlem" | "mitglied" => {
                Self::Person
            }
            "age" | "ages" | "agein" | "mastersage" | "racingage" | "ageyears" | "ageyrs"
            | "ageinyears" | "yearsold" | "memberage" | "alder" | "alter" | "leeftijd" | "edad" => {
                Self::Age
            }
            "born" | "birth" | "birthdate" | "birthdt" | "bdate" | "dateofbirth" | "dob"
            | "dofb" | "datebirth" | "birthyear" | "yearofbirth" | "yrofbirth" | "yob"
            | "birthyr" | "yearborn" | "dateborn" | "bornin" | "bornon" | "født"
            | "fødselsdato" | "fødselsar" | "fdato" | "føddato" | "fodelsedatum" | "fodelsear"
            | "geboren" | "geburtsdatum" | "geburtsdat" | "geburtsjahr" | "jahrgang" | "geb"
            | "gebdat" | "gebdatum" | "gebjahr" | "jahrg" | "geboortedatum" | "geboortejaar"
            | "gebjaar" | "datedenaissance" | "anneedenaissance" | "datenaiss" | "datedenaiss"
            | "fechadenacimiento" | "fechanac" | "fechadenac" | "datadinascita" => Self::Birth,
            "birthday" | "dayofbirth" | "bday" | "fødselsdag" | "geburtstag" | "gebtag" => {
                Self::Birthday
            }
            "birthmonth" | "monthofbirth" | "geburtsmonat" => Self::BirthMonth,
            "knownas" | "title" | "sex" | "gender" | "club" | "team" | "boat" | "side" | "role"
            | "status" | "category" | "country" | "city" | "address" | "email" | "note"
            | "notes" | "comment" | "comments" => Self::Other,
            _ => Self::Unknown,
        }
    }
}

/// A title without case, accents, spaces or punctuation.
pub fn key(title: &str) -> String {
    let letters = title.nfkd().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
