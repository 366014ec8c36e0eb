//! Enums whose values are written as words.

/// Lists an enum's values in `ALL`, and makes each one print as its word and parse from it, in any
/// letter case. A word after a `|` is only read.
macro_rules! words {
    ($name:ident, $what:literal, { $($value:ident => $word:literal $(| $other:literal)?,)+ }) => {
        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$value),+];

            pub(crate) fn word(self) -> &'static str {
                match self {
                    $(Self::$value => $word,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $($(if text.trim().to_lowercase() == $other {
                    return Ok(Self::$value);
                })?)+
                crate::parse::word(text, $what, Self::ALL)
            }
        }
    };
}

pub(crate) use words;
