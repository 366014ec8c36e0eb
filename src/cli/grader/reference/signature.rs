//! The head of a method of a reference, with the names and the full types of its parameters.

use serde::{Deserialize, Serialize};

use crate::cli::grader::java::Type;

/// Published exercises hold it in this form.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// The erased type. A constructor has none.
    pub result: Option<String>,
    pub is_static: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    /// The type as reflection names it, such as `List` for `List<String>`.
    pub erased: String,
}

impl Signature {
    pub fn is_constructor(&self) -> bool {
        self.result.is_none()
    }

    pub fn is_void(&self) -> bool {
        self.result.as_deref() == Some("void")
    }

    /// Whether it is called on an object.
    pub fn has_target(&self) -> bool {
        !self.is_static && !self.is_constructor()
    }

    /// Its value is the reference's own choice. Only that of two equal objects must be the same.
    pub fn is_hash_code(&self) -> bool {
        self.name == "hashCode" && self.parameters.is_empty() && self.has_target()
    }

    pub fn in_words(&self) -> String {
        if self.is_constructor() {
            format!("the constructor {}", self.name)
        } else {
            format!("the method {}", self.name)
        }
    }
}
