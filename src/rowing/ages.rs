//! The ages that a member can have, and the years of birth that they stand for.

use super::{Error, Member};
use crate::{Name, limits};

impl Member {
    /// The highest age.
    pub const MAX_AGE: u32 = limits::AGE;

    /// A member of this age.
    ///
    /// # Errors
    ///
    /// [`Error::Age`] if the age is over [`Member::MAX_AGE`].
    pub fn new(name: Name, age: u32) -> Result<Self, Error> {
        if age > Self::MAX_AGE {
            return Err(Error::Age(age.into()));
        }
        Ok(Self { name, age })
    }

    /// A member with the age that someone born in `year` reaches in `season`.
    ///
    /// # Errors
    ///
    /// [`Error::Age`] if that age is negative or over [`Member::MAX_AGE`].
    pub fn born_in(name: Name, year: i32, season: i32) -> Result<Self, Error> {
        let age = i64::from(season) - i64::from(year);
        Self::new(name, age.try_into().or(Err(Error::Age(age)))?)
    }

    /// The year in which the member was born, if the age is the one reached in `season`.
    pub fn year_of_birth(&self, season: i32) -> i32 {
        season.saturating_sub_unsigned(self.age)
    }
}
