use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::text::is_unprintable;

/// The name of a person, a boat or a monster: trimmed, not empty, and safe to print.
///
/// A name prints as it was written, but compares without regard to letter case, repeated
/// spaces, invisible characters and Unicode composition.
///
/// ```
/// use labday::Name;
///
/// let name = Name::new(" Søren  Müller ")?;
/// assert_eq!(name.as_str(), "Søren  Müller");
/// assert_eq!(name, Name::new("SØREN MU\u{308}LLER")?);
/// # Ok::<(), labday::NameError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Name {
    written: Arc<str>,
    folded: Arc<str>,
}

/// Why text cannot be a [`Name`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing is left once the text is trimmed.
    #[error("a name cannot be empty")]
    Empty,
    /// The text has this many characters, which is over [`Name::MAX_LENGTH`].
    #[error("a name has at most {max} characters, and this one has {0}", max = Name::MAX_LENGTH)]
    TooLong(usize),
    /// The text holds a character that would break a line or command a terminal.
    #[error("a name cannot hold a control character, and this one holds {0:?}")]
    ControlCharacter(char),
}

impl Name {
    /// The most characters in a name.
    pub const MAX_LENGTH: usize = 200;

    /// Trims and checks `text`.
    ///
    /// # Errors
    ///
    /// The text is empty, is too long or holds a control character. See [`NameError`].
    pub fn new(text: &str) -> Result<Self, NameError> {
        let written = text.trim_matches(|c: char| c.is_whitespace() || is_padding(c));
        let length = written.chars().count();
        if length > Self::MAX_LENGTH {
            return Err(NameError::TooLong(length));
        }
        if let Some(control) = written.chars().find(|&c| is_unprintable(c)) {
            return Err(NameError::ControlCharacter(control));
        }
        let folded = fold(written);
        if folded.is_empty() {
            return Err(NameError::Empty);
        }
        Ok(Self {
            written: written.into(),
            folded: folded.into(),
        })
    }

    /// The name as it was written.
    pub fn as_str(&self) -> &str {
        &self.written
    }

    /// The form in which names are compared: small letters, with accents as separate characters.
    pub(crate) fn folded(&self) -> &str {
        &self.folded
    }

    /// The form in which names are sorted and searched: small letters without accents.
    pub(crate) fn without_accents(&self) -> String {
        // For Unicode, the stroke through these letters is not an accent.
        let plain = self.folded.replace(is_combining_mark, "");
        plain.replace('ø', "o").replace('ł', "l").replace('đ', "d")
    }
}

/// Invisible characters that come along when text is copied.
fn is_padding(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}'
    )
}

/// The joiners that shape Persian, Indic scripts and emoji.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}

/// Case folding: removes every difference that does not count when names are compared.
fn fold(name: &str) -> String {
    let folded = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        let visible = name.chars().filter(|&c| !is_padding(c) && !is_joiner(c));
        let small: String = visible.nfd().flat_map(char::to_lowercase).collect();
        // In capitals these two become SS and Σ, so they must equal ss and σ.
        small.replace('ß', "ss").replace('ς', "σ")
    };
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.folded.hash(state);
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written)
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        Self::new(text)
    }
}
