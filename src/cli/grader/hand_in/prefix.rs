//! Telling students apart by what comes before the name of a file, as in `s2401_Cinema.java`.

use super::file::{File, MAX_SIZE};
use super::upload::without_copy_number;
use crate::cli::grader::exercises::EXERCISES;

/// Takes the prefix off the name of each file of a folder, where it can be told. It is `""` for a
/// file that is named after its class alone.
pub fn take_prefixes(files: Vec<File>) -> Vec<(Option<String>, File)> {
    // A ZIP that is past the limit must be refused before all of it has been read.
    let may_read = files.iter().map(File::cost).fold(0, u64::saturating_add) <= MAX_SIZE as u64;
    let types = |file: &File| if may_read { file.types() } else { Vec::new() };
    let own = Vec::from_iter(files.iter().map(|file| own_prefix(file, &types(file))));
    let mut known: Vec<_> = own.iter().flatten().cloned().collect();
    known.retain(|prefix| !prefix.is_empty());
    known.sort_by_key(String::len);
    let take = |(own, mut file): (Option<String>, File)| {
        let shared = || known.iter().rfind(|&known| file.name.starts_with(known));
        let prefix = own.or_else(|| shared().cloned());
        file.name.drain(..prefix.as_ref().map_or(0, String::len));
        (prefix, file)
    };
    own.into_iter().zip(files).map(take).collect()
}

/// What comes before the name of a class. So `Test_Cinema.java` has no prefix if it declares
/// `Test_Cinema`.
fn own_prefix(file: &File, types: &[String]) -> Option<String> {
    let (stem, _) = file.name.rsplit_once('.').filter(|_| file.is("java"))?;
    let stem = without_copy_number(stem);
    let skeletons = EXERCISES.iter().flat_map(|exercise| exercise.skeletons());
    let mut classes = Vec::from_iter(skeletons.map(|file| file.class));
    classes.extend(types.iter().map(String::as_str).chain(["Main"]));
    let prefixes = classes.into_iter().filter_map(|class| {
        let (prefix, end) = stem.split_at_checked(stem.len().checked_sub(class.len())?)?;
        let is_apart = prefix.is_empty() || prefix.trim_end().ends_with(['_', '-']);
        (is_apart && end.eq_ignore_ascii_case(class)).then_some(prefix)
    });
    Some(prefixes.min_by_key(|prefix| prefix.len())?.to_owned())
}
