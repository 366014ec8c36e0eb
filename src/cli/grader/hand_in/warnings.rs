//! What labday accepts in a solution's files, but the course's `javac` and tests would not.

use crate::cli::grader::exercise::Exercise;
use crate::cli::grader::finding::Finding;
use crate::cli::grader::program::Program;

pub fn warnings(exercise: &Exercise, program: &Program) -> Vec<Finding> {
    let mut warnings = Vec::new();
    if let (Some(class), None) = (program.supplied, exercise.handed_out()) {
        let rule = "It has to be handed in too. labday has used its own, which earns no points.";
        let expected = format!("your {class}.java");
        warnings.push(Finding::new(expected, "no such file", rule));
    }
    // A misspelt class is told by its own check. The name of its file is right.
    let is_compiled = |class: &str| {
        let is_misspelt = program.misspelt_classes.values().any(|own| own == class);
        !is_misspelt && program.compiled.classes.iter().any(|it| it.name == class)
    };
    for source in &program.sources {
        let name = &source.name;
        let stem = name.strip_suffix(".java").unwrap_or_default();
        if source.has_byte_order_mark {
            let got = format!("a byte order mark at the start of {name}");
            let rule = "javac refuses it. Save the file as UTF-8 without a BOM.";
            warnings.push(Finding::new("plain UTF-8", got, rule));
        }
        let mut public = source.public_types.iter();
        if let Some(class) = public.find(|&class| class != stem && is_compiled(class)) {
            let rule = format!("javac wants the public class {class} in a file of its name.");
            warnings.push(Finding::new(format!("{class}.java"), name, rule));
        }
        if is_compiled(stem) && !program.sources.iter().any(|other| other.declares(stem)) {
            let rule = "A test in another file cannot name the class of a compact source file.";
            warnings.push(Finding::new(format!("class {stem}"), "no such line", rule));
        }
    }
    warnings
}
