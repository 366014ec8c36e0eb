//! A method that an exercise asks for.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

/// A method or a constructor, with the simple names of its types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Method {
    /// A constructor has the name of its class.
    pub name: &'static str,
    pub class: &'static str,
    pub parameters: &'static [&'static str],
    /// A constructor has none.
    pub result: Option<&'static str>,
    pub is_static: bool,
    /// Whether what it prints is part of its answer.
    pub prints: bool,
}

type Name = &'static str;

impl Method {
    pub const fn new(class: Name, result: Name, name: Name, parameters: &'static [Name]) -> Self {
        Self {
            name,
            result: Some(result),
            ..Self::constructor(class, parameters)
        }
    }

    pub const fn constructor(class: Name, parameters: &'static [Name]) -> Self {
        Self {
            name: class,
            class,
            parameters,
            result: None,
            is_static: false,
            prints: false,
        }
    }

    pub const fn made_static(mut self) -> Self {
        self.is_static = true;
        self
    }

    pub const fn printing(mut self) -> Self {
        self.prints = true;
        self
    }

    pub fn is_constructor(self) -> bool {
        self.result.is_none()
    }

    pub fn is_void(self) -> bool {
        self.result == Some("void")
    }

    /// `book`, or `the constructor`.
    pub fn in_words(self) -> &'static str {
        if self.is_constructor() {
            "the constructor"
        } else {
            self.name
        }
    }
}

/// Its head, such as `public void book(int, int)`.
impl Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_static {
            "public static "
        } else {
            "public "
        })?;
        if let Some(result) = self.result {
            write!(f, "{result} ")?;
        }
        write!(f, "{}({})", self.name, self.parameters.join(", "))
    }
}

/// The driver knows it by a key that no other method of its exercise has.
impl Serialize for Method {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut key = String::with_capacity(48);
        for word in [self.class, self.name].iter().chain(self.parameters) {
            key.push_str(word);
            key.push(' ');
        }
        serializer.serialize_str(&key)
    }
}
