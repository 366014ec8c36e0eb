//! Telling students apart by what comes before the name of a file, as in `s2401_Cinema.java`.

use std::collections::HashSet;

use super::file::File;
use super::unpack::MAX_SIZE;
use crate::cli::grader::exercise::Exercise;

/// Takes the prefix off the name of each file of a folder, where it can be told. It is `""` for a
/// file that is named after its class alone.
pub fn take_prefixes(files: Vec<File>, known: &[&'static Exercise]) -> Vec<(Option<String>, File)> {
    let mut usual_classes = vec!["Main".to_owned()];
    for exercise in known {
        usual_classes.extend(exercise.skeletons().map(|file| file.class.to_owned()));
    }
    // An archive that is past the limit must be refused before all of it has been read.
    let packed = files
        .iter()
        .filter(|file| file.is_packed() && file.is("java"));
    let may_read = packed.map(|file| file.size).fold(0, u64::saturating_add) <= MAX_SIZE as u64;

    let mut own_prefixes = Vec::new();
    for file in &files {
        let declared = if may_read { file.types() } else { Vec::new() };
        own_prefixes.push(own_prefix(file, usual_classes.iter().chain(&declared)));
    }
    let in_use: HashSet<String> = own_prefixes.iter().flatten().cloned().collect();

    let mut taken = Vec::new();
    for (own, mut file) in own_prefixes.into_iter().zip(files) {
        let prefix = own.or_else(|| longest_prefix(&file.name, &in_use));
        if let Some(prefix) = &prefix {
            file.name.drain(..prefix.len());
        }
        taken.push((prefix, file));
    }
    taken
}

/// What comes before the name of a class. So `Test_Cinema.java` has no prefix if it declares
/// `Test_Cinema`.
fn own_prefix<'a>(file: &File, classes: impl Iterator<Item = &'a String>) -> Option<String> {
    if !file.is("java") {
        return None;
    }
    let (stem, _) = file.name.rsplit_once('.')?;
    let stem = without_copy_number(stem);
    let prefixes = classes.filter_map(|class| {
        let (prefix, end) = stem.split_at_checked(stem.len().checked_sub(class.len())?)?;
        let is_apart = prefix.is_empty() || prefix.trim_end().ends_with(['_', '-']);
        (is_apart && end.eq_ignore_ascii_case(class)).then_some(prefix)
    });
    Some(prefixes.min_by_key(|prefix| prefix.len())?.to_owned())
}

fn longest_prefix(name: &str, prefixes: &HashSet<String>) -> Option<String> {
    let mut starts = (1..=name.len()).filter_map(|length| name.get(..length));
    let longest = starts.rfind(|&start| prefixes.contains(start))?;
    Some(longest.to_owned())
}

/// `Cinema` for `Cinema-1` and for `Cinema (1)`.
pub fn without_copy_number(stem: &str) -> &str {
    let in_brackets = stem
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('));
    match in_brackets.or(stem.rsplit_once('-')) {
        Some((first, copy)) if copy.len() <= 2 && is_number(copy) => {
            without_copy_number(first.trim_end())
        }
        _ => stem,
    }
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
