//! A list for a message, which stays short however many items it is given.

use std::fmt;

use crate::cli::wording;

const MAX_SHOWN: usize = 12;

/// The first few items, and the number of the others. It prints as `2, 3, 4 and 9 more`.
#[derive(Debug)]
pub struct Few<T> {
    shown: Vec<T>,
    others: usize,
}

impl<T> Few<T> {
    pub fn push(&mut self, item: T) {
        if self.shown.len() < MAX_SHOWN {
            self.shown.push(item);
        } else {
            self.others += 1;
        }
    }
}

impl<T> Default for Few<T> {
    fn default() -> Self {
        Self {
            shown: Vec::new(),
            others: 0,
        }
    }
}

impl<T> FromIterator<T> for Few<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut few = Self::default();
        items.into_iter().for_each(|item| few.push(item));
        few
    }
}

impl<T: fmt::Display> fmt::Display for Few<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&wording::join(&self.shown, ", "))?;
        if self.others > 0 {
            write!(f, " and {} more", self.others)?;
        }
        Ok(())
    }
}
