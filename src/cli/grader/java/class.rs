//! What a compiled class declares and inherits.

#[derive(Debug, Default)]
pub struct Class {
    pub name: String,
    pub is_interface: bool,
    /// The class itself, and all that it extends or implements.
    ancestry: Vec<String>,
    /// Inherited fields are included, and those that the compiler adds are not.
    pub fields: Vec<Field>,
    /// The signatures of its constructors and methods.
    methods: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// The class that declares it.
    pub owner: String,
    /// Such as `private final int[] rows`.
    pub declaration: String,
}

/// The head of a method or a constructor, such as `static int sum(int[] values)`.
#[derive(Clone, Copy, Debug)]
pub struct Signature<'a>(pub &'a str);

impl Class {
    /// Reads the driver's description of several classes.
    pub(super) fn parse_all<'a>(facts: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut classes: Vec<Self> = Vec::new();
        for (kind, text) in facts.filter_map(|fact| fact.split_once(' ')) {
            match (kind, classes.last_mut()) {
                ("is", Some(class)) => class.ancestry.push(text.to_owned()),
                ("method", Some(class)) => class.methods.push(text.to_owned()),
                ("field", Some(class)) => {
                    let (owner, declaration) = text.split_once(' ').unwrap_or_default();
                    class.fields.push(Field {
                        owner: owner.to_owned(),
                        declaration: declaration.trim().to_owned(),
                    });
                }
                ("class" | "interface", _) => classes.push(Self {
                    name: text.to_owned(),
                    is_interface: kind == "interface",
                    ..Self::default()
                }),
                _ => {}
            }
        }
        classes
    }

    pub fn is_a(&self, name: &str) -> bool {
        self.ancestry.iter().any(|ancestor| ancestor == name)
    }

    /// Those that it declares come after those that it inherits.
    pub fn methods(&self) -> impl DoubleEndedIterator<Item = Signature<'_>> {
        self.methods.iter().map(|text| Signature(text))
    }
}

impl Field {
    /// Whether it is declared with a modifier.
    pub fn is(&self, modifier: &str) -> bool {
        self.declaration.split(' ').any(|word| word == modifier)
    }
}

impl<'a> Signature<'a> {
    pub fn name(self) -> &'a str {
        self.head().next().unwrap_or_default()
    }

    /// Whether it has a modifier. Only `private` and `static` are known.
    pub fn is(self, modifier: &str) -> bool {
        self.head().any(|word| word == modifier)
    }

    /// Whether every call that is written for `wanted` compiles with this one too.
    pub fn serves_as(self, wanted: Signature) -> bool {
        self.name() == wanted.name()
            && self.has_parameters_of(wanted)
            && self.has_result_of(wanted)
            && (self.is("static") || !wanted.is("static"))
    }

    /// A result that nobody wants may have any type.
    pub fn has_result_of(self, wanted: Signature) -> bool {
        self.result() == wanted.result() || wanted.result() == Some("void")
    }

    pub fn has_parameters_of(self, wanted: Signature) -> bool {
        self.parameters().eq(wanted.parameters())
    }

    /// A constructor has none.
    pub fn result(self) -> Option<&'a str> {
        self.head()
            .nth(1)
            .filter(|&word| word != "private")
            .map(unboxed)
    }

    /// The words before the parenthesis, the last one first.
    fn head(self) -> impl Iterator<Item = &'a str> {
        self.0.split('(').next().unwrap_or_default().rsplit(' ')
    }

    fn parameters(self) -> impl Iterator<Item = &'a str> {
        let list = self.0.split(['(', ')']).nth(1).unwrap_or_default();
        list.split(',')
            .filter_map(|parameter| parameter.split_whitespace().next())
            .map(unboxed)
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
