//! What a reference declares, as javac tells it, and whether labday can work with that.

use std::fmt::Display;

use serde::Deserialize;

use super::javadoc::{Tags, simple_name};
use super::signature::{Parameter, Signature};
use crate::cli::failure::Failure;
use crate::cli::grader::java::{Error, Jvm, Result, Shape, SourceFile, Type, Value};
use crate::cli::wording::join;

/// `Reference.java` writes the fields in this order.
#[derive(Deserialize)]
pub struct Outline {
    /// The name of the class, with its package.
    pub qualified_name: String,
    /// Whether it is a class that is not abstract and extends no other.
    is_plain_class: bool,
    pub is_public: bool,
    type_parameters: Vec<String>,
    pub interfaces: Vec<String>,
    pub comment: String,
    pub imports: Vec<String>,
    /// The constructors and methods that are not private, apart from `main`.
    pub heads: Vec<Head>,
    /// The exceptions that the file declares, each with the class of the JDK that it extends.
    pub exceptions: Vec<(String, String)>,
    /// The public constants, each as its name and its declaration.
    pub constants: Vec<(String, String)>,
    pub literals: Vec<Value>,
    /// The line on which each statement starts. A statement is known by its index here.
    pub lines: Vec<usize>,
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
        outline.require_something_to_test()?;
        Ok(outline)
    }

    pub fn class(&self) -> &str {
        simple_name(&self.qualified_name)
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

    /// The type parameters of the class, such as `<K, V>`, or nothing.
    pub fn generics(&self) -> String {
        if self.type_parameters.is_empty() {
            return String::new();
        }
        format!("<{}>", join(&self.type_parameters, ", "))
    }

    fn require_something_to_test(&self) -> Result<()> {
        let is_method =
            |head: &Head| !head.signature.is_constructor() && !head.signature.is_hash_code();
        if !self.heads.iter().any(is_method) {
            return Err(refuse(
                "it has no method to test, apart from main and private ones",
            ));
        }
        let has_points = |head: &Head| head.is_written() && head.tags.points > 0;
        if !self.heads.iter().any(has_points) {
            return Err(refuse("no method is worth any points"));
        }
        if let Some(head) = self.heads.iter().find(|head| head.needs_object())
            && self.makers().is_empty()
        {
            let name = head.signature.in_words();
            return Err(refuse(format!(
                "{name} needs an object, and no constructor or static method makes one"
            )));
        }
        Ok(())
    }
}

impl Head {
    /// Whether the teacher has written it, and javac has not added it.
    pub fn is_written(&self) -> bool {
        self.text.is_some()
    }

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
        const ADVICE: &str = "Make it private, or keep to the primitive types, String, arrays, \
                              List, Set, Map, Optional and the class itself";
        for Parameter { kind, .. } in &self.signature.parameters {
            if !can_be_made(kind, class) {
                return Err(format!(
                    "takes the type {kind}, of which labday cannot make a value. {ADVICE}"
                ));
            }
        }
        if let Some(kind) = &self.result
            && mentions_object(kind)
            && ![class, "void"].contains(&kind.name.as_str())
        {
            return Err(format!(
                "returns the type {kind}, which labday cannot compare. {ADVICE}"
            ));
        }
        Ok(())
    }
}

/// An object of the class may stand alone, or in an array or a list.
fn can_be_made(kind: &Type, class: &str) -> bool {
    let is_row = matches!(kind.shape(), Shape::Array | Shape::List);
    !mentions_object(kind) || kind.name == class || is_row && kind.parts[0].name == class
}

fn mentions_object(kind: &Type) -> bool {
    kind.shape() == Shape::Object || kind.parts.iter().any(mentions_object)
}
