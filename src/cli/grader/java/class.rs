//! What a compiled class declares and inherits.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct Class {
    pub name: String,
    pub is_interface: bool,
    /// The names of the class itself, and of all that it extends or implements.
    pub ancestry: Vec<String>,
    /// Inherited fields are included, and those that the compiler adds are not.
    pub fields: Vec<Field>,
    /// Its constructors and methods. Those that it declares come after those that it inherits.
    pub methods: Vec<Signature>,
}

#[derive(Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Field {
    /// The class that declares it.
    pub owner: String,
    /// Such as `private final int[] rows`.
    pub declaration: String,
}

/// The head of a method or a constructor, such as `static int sum(int[] values)`.
#[derive(Debug, Deserialize)]
pub struct Signature(pub String);

impl Field {
    /// Whether it is declared with a modifier.
    pub fn is(&self, modifier: &str) -> bool {
        self.declaration.split(' ').any(|word| word == modifier)
    }
}

impl Signature {
    pub fn name(&self) -> &str {
        self.head().next().unwrap_or_default()
    }

    /// Whether it has a modifier. Only `private` and `static` are known.
    pub fn is(&self, modifier: &str) -> bool {
        self.head().any(|word| word == modifier)
    }

    /// The type that it returns. A constructor has none.
    pub fn result(&self) -> Option<&str> {
        let word = self.head().nth(1);
        word.filter(|&word| word != "private").map(unboxed)
    }

    /// The types of its parameters.
    pub fn parameters(&self) -> Vec<&str> {
        let list = self.0.split(['(', ')']).nth(1).unwrap_or_default();
        let types = list.split(',').filter_map(|p| p.split_whitespace().next());
        types.map(unboxed).collect()
    }

    /// The words before the parenthesis, the last one first.
    fn head(&self) -> impl Iterator<Item = &str> {
        self.0.split('(').next().unwrap_or_default().rsplit(' ')
    }
}

fn unboxed(name: &str) -> &str {
    match name {
        "Integer" => "int",
        "Double" => "double",
        "Boolean" => "boolean",
        "Character" => "char",
        _ => name,
    }
}
