//! The tags of a method's Javadoc that labday reads.

use std::ops::RangeInclusive;

use super::signature::Signature;
use crate::cli::grader::java::{Shape, Type};

pub const MAX_POINTS: u32 = 1000;

#[derive(Default)]
pub struct Tags {
    /// From `@throws`: the simple names of the exceptions.
    pub throws: Vec<String>,
    /// From `@range`: for each parameter, the range of its numbers.
    pub ranges: Vec<Option<RangeInclusive<f64>>>,
    /// From `@example`: Java statements.
    pub examples: Vec<String>,
    /// From `@points`: its weight among the methods.
    pub points: u32,
}

impl Tags {
    /// The error ends a sentence about the method.
    pub fn read(comment: &str, signature: &Signature) -> Result<Self, String> {
        let mut tags = Self {
            ranges: vec![None; signature.parameters.len()],
            points: 1,
            ..Self::default()
        };
        for tag in split(comment) {
            let (name, text) = tag.split_once(' ').unwrap_or((&tag, ""));
            let text = text.trim();
            let bad = |advice: &str| format!("has the tag `{tag}`. {advice}");
            match name {
                "@throws" | "@exception" => {
                    let (class, _) = text.split_once(' ').unwrap_or((text, ""));
                    tags.throws.push(simple_name(class).to_owned());
                }
                "@example" => tags.examples.push(text.to_owned()),
                "@points" => {
                    let points = text.parse().ok().filter(|&points| points <= MAX_POINTS);
                    tags.points = points
                        .ok_or_else(|| bad("Write a whole number up to 1000, as in `@points 3`"))?;
                }
                "@range" => {
                    let (parameter, range) = range(text, signature).map_err(bad)?;
                    tags.ranges[parameter] = Some(range);
                }
                _ => {}
            }
        }
        Ok(tags)
    }
}

/// The name of a class without its package.
pub fn simple_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// Each tag starts a line, and goes on to the next tag. One space follows its name.
fn split(comment: &str) -> Vec<String> {
    let mut tags: Vec<String> = Vec::new();
    for line in comment.lines().map(str::trim) {
        if line.starts_with('@') {
            let (name, text) = line.split_once([' ', '\t']).unwrap_or((line, ""));
            tags.push(format!("{name} {}", text.trim_start()));
        } else if let Some(tag) = tags.last_mut()
            && !line.is_empty()
        {
            *tag += &format!(" {line}");
        }
    }
    tags
}

/// The number of the parameter, and its range.
fn range(text: &str, signature: &Signature) -> Result<(usize, RangeInclusive<f64>), &'static str> {
    const FORM: &str =
        "Write a parameter, its lowest value and its highest, as in `@range amount 1 100`";
    let words: Vec<&str> = text.split_whitespace().collect();
    let [name, lowest, highest] = words[..] else {
        return Err(FORM);
    };
    let number = |word: &str| word.parse().ok().filter(|it: &f64| it.is_finite());
    let range = number(lowest).ok_or(FORM)?..=number(highest).ok_or(FORM)?;
    let parameter = signature.parameters.iter().position(|it| it.name == name);
    let parameter = parameter.ok_or("It has no parameter of that name")?;
    let kind = &signature.parameters[parameter].kind;
    if !holds(kind, Shape::Int) && !holds(kind, Shape::Double) {
        return Err("That parameter holds no numbers");
    }
    if range.is_empty() || holds(kind, Shape::Int) && range.start().ceil() > range.end().floor() {
        return Err("No value is in that range");
    }
    Ok((parameter, range))
}

fn holds(kind: &Type, shape: Shape) -> bool {
    kind.shape() == shape || kind.parts.iter().any(|part| holds(part, shape))
}

#[cfg(test)]
mod tests {
    use super::super::signature::Parameter;
    use super::*;

    fn read(comment: &str) -> Result<Tags, String> {
        let parameter = |name: &str, kind: &str| Parameter {
            name: name.to_owned(),
            kind: Type::named(kind),
            erased: kind.to_owned(),
        };
        let signature = Signature {
            name: "pay".to_owned(),
            parameters: vec![parameter("to", "String"), parameter("amount", "int")],
            result: Some("void".to_owned()),
            is_static: false,
        };
        Tags::read(comment, &signature)
    }

    #[test]
    fn a_tag_goes_on_to_the_next() {
        let comment = r#" Pays ida@example.edu.
            @range  amount -1 100
            @example pay("a  b",
               5)

            @throws java.io.IOException if
              so
            @points 3"#;
        let tags = read(comment).unwrap();
        assert_eq!(tags.ranges, [None, Some(-1.0..=100.0)]);
        assert_eq!(tags.examples, ["pay(\"a  b\", 5)"]);
        assert_eq!(tags.throws, ["IOException"]);
        assert_eq!(tags.points, 3);
    }

    #[test]
    fn a_wrong_tag_is_refused_with_its_cause() {
        for (tag, cause) in [
            ("@range amount 1..100", "its lowest value"),
            ("@range amont 1 100", "no parameter of that name"),
            ("@range to 1 100", "holds no numbers"),
            ("@range amount 5 1", "No value"),
            ("@range amount 0.2 0.8", "No value"),
            ("@points 2.5", "whole number"),
        ] {
            let error = read(tag).err().unwrap();
            assert!(error.contains(tag) && error.contains(cause), "{error}");
        }
    }
}
