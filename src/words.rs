//! Enums whose values are written as words.

/// Declares an enum in which each value prints as its word and parses from it, in any letter case.
/// A word after a `|` is only read. The text after `is` names a value in an error.
macro_rules! words {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident is $what:literal {
            $($(#[$note:meta])* $value:ident = $word:literal $(| $other:literal)?,)+
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $(#[$attribute])*
        pub enum $name {
            $($(#[$note])* #[doc = concat!("Written `", $word, "`.")] $value,)+
        }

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
