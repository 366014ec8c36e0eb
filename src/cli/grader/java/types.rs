//! The Java types of which labday can make a value.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::value::Value;
use crate::cli::wording::join;

/// A type such as `int` or `List<String>`. An array has the name `[]`, and one part.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Type {
    pub name: String,
    pub parts: Vec<Type>,
}

/// Which variant of [`Value`] stands for a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Boolean,
    Int,
    Double,
    Char,
    Text,
    Array,
    List,
    Set,
    Map,
    Optional,
    /// Any other class.
    Object,
}

impl Type {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            parts: Vec::new(),
        }
    }

    pub fn array_of(element: &str) -> Self {
        Self {
            name: "[]".to_owned(),
            parts: vec![Self::named(element)],
        }
    }

    pub fn shape(&self) -> Shape {
        match (unboxed(&self.name), self.parts.len()) {
            ("boolean", 0) => Shape::Boolean,
            ("byte" | "short" | "int" | "long", 0) => Shape::Int,
            ("float" | "double", 0) => Shape::Double,
            ("char", 0) => Shape::Char,
            ("String", 0) => Shape::Text,
            ("[]", 1) => Shape::Array,
            ("List" | "ArrayList" | "LinkedList" | "Collection", 1) => Shape::List,
            ("Set" | "HashSet" | "SortedSet" | "TreeSet", 1) => Shape::Set,
            ("Map" | "HashMap" | "SortedMap" | "TreeMap", 2) => Shape::Map,
            ("Optional", 1) => Shape::Optional,
            _ => Shape::Object,
        }
    }

    /// Whether a call can change a value of it.
    pub fn is_container(&self) -> bool {
        matches!(
            self.shape(),
            Shape::Array | Shape::List | Shape::Set | Shape::Map
        )
    }

    /// The Java that makes a value of this type. A container can be changed.
    pub fn expression(&self, value: &Value, has_new_strings: bool) -> String {
        let class = match self.name.as_str() {
            "List" | "Collection" => "ArrayList",
            "Set" => "HashSet",
            "SortedSet" => "TreeSet",
            "Map" => "HashMap",
            "SortedMap" => "TreeMap",
            other => other,
        };
        let literal = self.literal(value, has_new_strings);
        if self.is_container() && self.shape() != Shape::Array && *value != Value::Null {
            return format!("new {class}<{}>({literal})", join(&self.parts, ", "));
        }
        literal
    }

    fn literal(&self, value: &Value, has_new_strings: bool) -> String {
        let part = |index: usize, value| self.parts[index].literal(value, has_new_strings);
        let elements = || join(value.elements().iter().map(|item| part(0, item)), ", ");
        match (self.shape(), value) {
            (_, Value::Null) => value.to_string(),
            (Shape::Array, _) => format!("new {self} {{{}}}", elements()),
            (Shape::List, _) => format!("List.of({})", elements()),
            (Shape::Set, _) => format!("Set.of({})", elements()),
            (Shape::Map, Value::Map(entries)) => {
                let both = entries
                    .iter()
                    .flat_map(|(key, value)| [part(0, key), part(1, value)]);
                format!("Map.of({})", join(both, ", "))
            }
            (Shape::Optional, _) => match value.elements() {
                [] => "Optional.empty()".to_owned(),
                _ => format!("Optional.of({})", elements()),
            },
            _ => match unboxed(&self.name) {
                "String" if has_new_strings => format!("new String({value})"),
                "long" => format!("{value}L"),
                "float" => format!("{value}f"),
                small @ ("byte" | "short") => format!("({small}) {value}"),
                _ => value.to_string(),
            },
        }
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shape() == Shape::Array {
            write!(f, "{}[]", self.parts[0])
        } else if self.parts.is_empty() {
            self.name.fmt(f)
        } else {
            write!(f, "{}<{}>", self.name, join(&self.parts, ", "))
        }
    }
}

/// `int` for `Integer`, and so on. Any other name stays as it is.
pub fn unboxed(name: &str) -> &str {
    match name {
        "Boolean" => "boolean",
        "Byte" => "byte",
        "Short" => "short",
        "Integer" => "int",
        "Long" => "long",
        "Float" => "float",
        "Double" => "double",
        "Character" => "char",
        _ => name,
    }
}
