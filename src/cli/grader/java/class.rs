//! What a compiled class declares and inherits. `Classes.java` finds it out.

use std::fmt::{self, Display};

use serde::Deserialize;

use super::source::SourceLine;

#[derive(Debug, Deserialize)]
pub struct Class {
    pub name: String,
    pub is_interface: bool,
    /// The names of the class itself, and of all that it extends or implements.
    pub ancestry: Vec<String>,
    /// Inherited fields are included, and those that the compiler adds are not.
    pub fields: Vec<Field>,
    /// Its constructors and methods, also the inherited ones.
    pub members: Vec<Member>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Field {
    /// The class that declares it.
    pub owner: String,
    modifiers: Vec<String>,
    pub type_name: String,
    pub name: String,
}

/// A method or a constructor.
#[derive(Debug, Deserialize)]
pub struct Member {
    modifiers: Vec<String>,
    /// A constructor has none.
    pub result: Option<String>,
    pub name: String,
    pub parameters: Vec<String>,
    /// What the driver calls it.
    pub key: String,
    /// The line of its body, if that is still the one from the skeleton.
    pub placeholder: Option<SourceLine>,
}

impl Class {
    /// Whether it is, extends or implements the type of this name.
    pub fn is_a(&self, name: &str) -> bool {
        self.ancestry.iter().any(|ancestor| ancestor == name)
    }
}

impl Field {
    /// Whether it is declared with a modifier.
    pub fn is(&self, modifier: &str) -> bool {
        self.modifiers.iter().any(|word| word == modifier)
    }
}

impl Member {
    /// Whether it is declared with a modifier.
    pub fn is(&self, modifier: &str) -> bool {
        self.modifiers.iter().any(|word| word == modifier)
    }
}

/// Such as `private final int[] rows`.
impl Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for modifier in &self.modifiers {
            write!(f, "{modifier} ")?;
        }
        write!(f, "{} {}", self.type_name, self.name)
    }
}

/// Such as `static int sum(int[])`.
impl Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for modifier in ["private", "static"] {
            if self.is(modifier) {
                write!(f, "{modifier} ")?;
            }
        }
        if let Some(result) = &self.result {
            write!(f, "{result} ")?;
        }
        write!(f, "{}({})", self.name, self.parameters.join(", "))
    }
}
