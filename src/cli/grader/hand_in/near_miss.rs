//! Files that are no solution, but look as if they were meant to be one.

use super::file::File;
use crate::cli::grader::exercise::Exercise;

/// What is wrong with such a file.
pub fn near_miss(file: &File, known: &[&'static Exercise]) -> Option<String> {
    let name = file.name.to_lowercase();
    let (stem, ending) = name.split_once('.').unwrap_or((&name, ""));
    let last_word = stem.rsplit('_').next()?;
    for wanted in known.iter().flat_map(|exercise| exercise.files.iter()) {
        let class = wanted.class.to_lowercase();
        if ending == "java" && strsim::osa_distance(stem, &class) <= 2 {
            return Some(format!("it has no class {}", wanted.class));
        }
        if last_word != class {
            continue;
        }
        if ending == "class" {
            return Some("labday needs the .java file".to_owned());
        }
        if matches!(ending, "txt" | "jav") || ending.starts_with("java.") {
            return Some("its name must end in .java".to_owned());
        }
    }
    None
}

/// Whether a near miss is only what a compiler or an editor has left of a Java file.
pub fn is_by_product(file: &File) -> bool {
    const BUILD_FOLDERS: [&str; 5] = ["bin", "build", "classes", "out", "target"];
    let mut folders = file.path.iter();
    let is_built = folders.any(|folder| BUILD_FOLDERS.iter().any(|&name| folder == name));
    let source = file.path.with_extension("").with_extension("java");
    source.exists() || file.is("class") && is_built
}
