use std::fmt;
use std::hash::Hash;

use super::spelling;
use crate::Name;

/// A name and an age. Two members are equal when both are.
///
/// A member prints as `Ida Holm (age: 44)`.
#[doc(alias("description", "equals"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    pub(super) name: Name,
    pub(super) age: u32,
}

impl Member {
    /// The member's name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The member's age.
    pub fn age(&self) -> u32 {
        self.age
    }

    /// A key that is equal for two members who are the same person. Unlike `==`, it also ignores
    /// the kind of apostrophe or hyphen, so `O'Neil` and `O’Neil` of one age have the same key.
    pub fn person(&self) -> impl Eq + Hash + use<> {
        (spelling::plain(&self.name), self.age)
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (age: {})", self.name, self.age)
    }
}
