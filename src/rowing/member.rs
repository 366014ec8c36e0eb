use std::fmt;
use std::hash::Hash;

use super::{Error, spelling};
use crate::Name;

/// A name and an age. Two members are equal when both are.
///
/// A member prints as `Ida Holm (age: 44)`.
#[doc(alias("description", "equals"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    name: Name,
    age: u32,
}

impl Member {
    /// The highest age.
    pub const MAX_AGE: u32 = 130;

    /// A member of this age.
    ///
    /// # Errors
    ///
    /// [`Error::Age`] if the age is over [`Member::MAX_AGE`].
    pub fn new(name: Name, age: u32) -> Result<Self, Error> {
        Self::checked(name, age.into())
    }

    /// A member with the age that someone born in `year` reaches in `season`.
    ///
    /// # Errors
    ///
    /// [`Error::Age`] if that age is negative or over [`Member::MAX_AGE`].
    pub fn born_in(name: Name, year: i32, season: i32) -> Result<Self, Error> {
        Self::checked(name, i64::from(season) - i64::from(year))
    }

    /// The member's name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The member's age.
    pub fn age(&self) -> u32 {
        self.age
    }

    /// The year in which the member was born, if the age is the one reached in `season`.
    pub fn year_of_birth(&self, season: i32) -> i32 {
        season.saturating_sub_unsigned(self.age)
    }

    /// A key that is equal for two members who are the same person. Unlike `==`, it also ignores
    /// the kind of apostrophe or hyphen, so `O'Neil` and `O’Neil` of one age have the same key.
    pub fn person(&self) -> impl Eq + Hash + use<> {
        (spelling::plain(&self.name), self.age)
    }

    fn checked(name: Name, age: i64) -> Result<Self, Error> {
        match u32::try_from(age) {
            Ok(age) if age <= Self::MAX_AGE => Ok(Self { name, age }),
            _ => Err(Error::Age(age)),
        }
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (age: {})", self.name, self.age)
    }
}
