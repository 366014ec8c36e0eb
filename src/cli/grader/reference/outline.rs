//! What a reference declares, as javac tells it, and whether labday can work with that.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::javadoc::Tags;
use crate::cli::failure::Failure;
use crate::cli::grader::java::{Error, Jvm, Result, Shape, SourceFile, Type, Value};

/// `Reference.java` writes the fields in this order.
#[derive(Deserialize)]
pub struct Outline {
    /// The name of the class, with its package.
    pub qualified_name: String,
    /// Whether it is a class that is not abstract and extends no other.
    is_plain_class: bool,
    pub is_public: bool,
    pub type_parameters: Vec<String>,
    pub interfaces: Vec<String>,
    pub comment: String,
    pub imports: Vec<String>,
    /// The constructors and methods that are not private, apart from `main`.
    pub heads: Vec<Head>,
    /// The exceptions that the file declares, each with the class of the JDK that it extends.
    pub exceptions: Vec<(String, String)>,
    pub literals: Vec<Value>,
    /// The lines on which a statement starts.
    pub lines: BTreeSet<usize>,
    /// The source, with calls of the class `Probe` in it.
    pub with_probes: String,
}

#[derive(Deserialize)]
pub struct Head {
    pub signature: Signature,
    /// A constructor has none.
    pub result: Option<Type>,
    /// The Java before its body. The constructor that javac adds has none.
    pub text: Option<String>,
    pub comment: String,
    pub first_sentence: String,
    /// The numbers of the heads that it calls.
    pub callees: Vec<usize>,
    #[serde(skip)]
    pub tags: Tags,
}

/// Published exercises hold it in this form.
#[derive(Clone, Serialize, Deserialize)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// The erased type. A constructor has none.
    pub result: Option<String>,
    pub is_static: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    /// The type as reflection names it, such as `List` for `List<String>`.
    pub erased: String,
}

/// The error for a reference that cannot be an exercise.
pub fn refuse(why: impl Display) -> Error {
    Error::Fatal(Failure::fault("bad_reference", why))
}

impl Outline {
    /// Reads the file that the JVM has just compiled.
    pub fn read(source: &SourceFile, jvm: &mut Jvm) -> Result<Self> {
        let Some(mut outline) = jvm.read_reference::<Option<Self>>(source)? else {
            return Err(refuse("it has no class with the name of the file"));
        };
        let class = outline.class().to_owned();
        if !outline.is_plain_class {
            return Err(refuse(format!(
                "{class} must be an ordinary class, which is not abstract and extends no other"
            )));
        }
        for head in &mut outline.heads {
            if head.is_equals() {
                head.signature.parameters[0].kind = Type::named(&class);
            }
            let in_head = |why| refuse(format!("{} {why}", head.signature.in_words()));
            head.require_comparable(&class).map_err(in_head)?;
            head.tags = Tags::read(&head.comment, &head.signature).map_err(in_head)?;
        }
        outline.require_objects()?;
        Ok(outline)
    }

    pub fn class(&self) -> &str {
        self.qualified_name.rsplit('.').next().unwrap_or_default()
    }

    /// Whether a head makes an object of the class.
    pub fn makes_object(&self, head: &Head) -> bool {
        head.result
            .as_ref()
            .is_none_or(|result| result.name == self.class())
    }

    /// The numbers of the heads that make an object without needing one.
    pub fn makers(&self) -> Vec<usize> {
        let is_maker = |&number: &usize| {
            let head = &self.heads[number];
            self.makes_object(head) && !head.needs_object()
        };
        (0..self.heads.len()).filter(is_maker).collect()
    }

    fn require_objects(&self) -> Result<()> {
        if self
            .heads
            .iter()
            .all(|head| head.signature.is_constructor())
        {
            return Err(refuse(
                "it has no method to test, apart from main and private ones",
            ));
        }
        if self
            .heads
            .iter()
            .all(|head| head.tags.points == 0 || head.text.is_none())
        {
            return Err(refuse("no method is worth any points"));
        }
        match self.heads.iter().find(|head| head.needs_object()) {
            Some(head) if self.makers().is_empty() => Err(refuse(format!(
                "{} needs an object, and no constructor or static method makes one",
                head.signature.in_words()
            ))),
            _ => Ok(()),
        }
    }
}

impl Head {
    pub fn needs_object(&self) -> bool {
        self.signature.has_target() || self.takes_objects()
    }

    pub fn takes_objects(&self) -> bool {
        let mut parameters = self.signature.parameters.iter();
        parameters.any(|parameter| mentions_object(&parameter.kind))
    }

    fn is_equals(&self) -> bool {
        let signature = &self.signature;
        signature.name == "equals"
            && matches!(&signature.parameters[..], [only] if only.erased == "Object")
    }

    fn require_comparable(&self, class: &str) -> std::result::Result<(), String> {
        const ADVICE: &str = "Make it private, or use the primitive types, String, arrays, List, Set, Map \
                              and Optional";
        for Parameter { kind, .. } in &self.signature.parameters {
            let is_row_of_objects =
                matches!(kind.shape(), Shape::Array | Shape::List) && kind.parts[0].name == class;
            if mentions_object(kind) && kind.name != class && !is_row_of_objects {
                return Err(format!(
                    "takes the type {kind}, of which labday cannot make a value. {ADVICE}"
                ));
            }
        }
        match &self.result {
            Some(kind) if mentions_object(kind) && kind.name != class && kind.name != "void" => {
                Err(format!(
                    "returns the type {kind}, which labday cannot compare. {ADVICE}"
                ))
            }
            _ => Ok(()),
        }
    }
}

impl Signature {
    pub fn is_constructor(&self) -> bool {
        self.result.is_none()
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

fn mentions_object(kind: &Type) -> bool {
    kind.shape() == Shape::Object || kind.parts.iter().any(mentions_object)
}
