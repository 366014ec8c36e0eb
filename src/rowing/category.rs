//! World Rowing's masters categories.

use std::fmt;

use super::{Boat, Member};

/// The average age at which each category starts, from A to M.
const STARTING_AGES: [u32; 13] = [27, 36, 43, 50, 55, 60, 65, 70, 75, 80, 83, 86, 89];

/// A masters category. It prints as its letter, from `A` to `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Category(char);

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why a crew has no masters category.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoCategory {
    /// A rower's seat is empty.
    #[error("a rower's seat is empty")]
    EmptySeat,
    /// This rower is too young for masters racing.
    #[error("{0} is under {min}", min = STARTING_AGES[0])]
    TooYoung(Member),
}

impl Boat {
    /// The rowers' average age, once all their seats are filled. The cox does not count.
    pub fn average_age(&self) -> Option<f64> {
        let total: u32 = self.full_crew()?.iter().map(|rower| rower.age()).sum();
        Some(f64::from(total) / self.rowers() as f64)
    }

    /// The crew's masters category. The average is not rounded up, and the cox does not count.
    ///
    /// # Errors
    ///
    /// A rower's seat is empty, or a rower is too young. See [`NoCategory`].
    pub fn category(&self) -> Result<Category, NoCategory> {
        let crew = self.full_crew().ok_or(NoCategory::EmptySeat)?;
        if let Some(&young) = crew.iter().find(|rower| rower.age() < STARTING_AGES[0]) {
            return Err(NoCategory::TooYoung(young.clone()));
        }
        let average = crew.iter().map(|rower| rower.age()).sum::<u32>() / crew.len() as u32;
        let reached = STARTING_AGES.iter().filter(|&&age| age <= average).count();
        Ok(Category(char::from(b'A' + reached as u8 - 1)))
    }

    fn full_crew(&self) -> Option<Vec<&Member>> {
        let rowers = self.seats().take(self.rowers());
        rowers.map(|(_, member)| member).collect()
    }
}
