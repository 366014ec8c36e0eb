//! What labday accepts in a solution's files, but the course's `javac` and tests would not.

use crate::cli::grader::exercise::Exercise;
use crate::cli::grader::finding::Finding;
use crate::cli::grader::java::{Class, Source};

/// There are no `classes` if the sources do not compile.
pub fn all(
    exercise: &Exercise,
    sources: &[Source],
    supplied: &[String],
    classes: &[Class],
) -> Vec<Finding> {
    let mut warnings = Vec::new();
    let is_task = |name: &&String| exercise.files.iter().any(|file| file.is_called(name));
    for name in supplied.iter().filter(is_task) {
        let rule = "It has to be handed in too. labday has used its own, which earns no points.";
        warnings.push(Finding::new(format!("your {name}"), "no such file", rule));
    }
    for source in sources {
        let name = &source.name;
        if source.has_byte_order_mark {
            let got = format!("a byte order mark at the start of {name}");
            let rule = "javac refuses it. Save the file as UTF-8 without a BOM.";
            warnings.push(Finding::new("plain UTF-8", got, rule));
        }
        let is_misplaced = |class: &&Class| {
            source.public_types.contains(&class.name) && *name != format!("{}.java", class.name)
        };
        if let Some(Class { name: class, .. }) = classes.iter().find(is_misplaced) {
            let rule = format!("javac wants the public class {class} in a file of its name.");
            warnings.push(Finding::new(format!("{class}.java"), name, rule));
        }
        let is_implicit = |class: &&Class| {
            *name == format!("{}.java", class.name) && !source.declares(&class.name)
        };
        if let Some(Class { name: class, .. }) = classes.iter().find(is_implicit)
            && !sources.iter().any(|other| other.declares(class))
        {
            let rule = "A test in another file cannot name the class of a compact source file.";
            warnings.push(Finding::new(format!("class {class}"), "no such line", rule));
        }
    }
    warnings
}
