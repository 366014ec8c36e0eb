//! Names that are written differently, but may mean the same.

use crate::Name;

/// The name with one kind of apostrophe and one kind of hyphen. Phones and word processors
/// replace these characters without asking, so the kind says nothing about the person.
pub fn plain(name: &Name) -> String {
    let plain = |c| match c {
        '’' | '‘' | '‛' | 'ʼ' | 'ʻ' | '´' | '`' | '′' | '＇' => '\'',
        '\u{2010}'..='\u{2015}' | '−' | '－' => '-',
        _ => c,
    };
    name.folded().chars().map(plain).collect()
}

/// The items whose names are near `wanted`, nearest first.
pub fn similar<'a, T>(
    wanted: &Name,
    items: impl Iterator<Item = &'a T>,
    name_of: impl Fn(&T) -> &Name,
) -> Vec<&'a T> {
    let wanted = wanted.without_accents();
    // One typing mistake is allowed in a short name, and two in a long one.
    let most_mistakes = if wanted.chars().count() < 8 { 1 } else { 2 };
    let mut found = Vec::new();
    for item in items {
        let name = name_of(item).without_accents();
        // The edit distance, in which two swapped letters count as one mistake.
        let mistakes = strsim::osa_distance(&wanted, &name);
        if mistakes <= most_mistakes || has_words(&name, &wanted) || has_words(&wanted, &name) {
            found.push((mistakes, item));
        }
    }
    found.sort_by_key(|&(mistakes, _)| mistakes);
    found.into_iter().map(|(_, item)| item).collect()
}

/// Whether `name` has all the `words`, as `Ida Holm` has `Ida`.
fn has_words(name: &str, words: &str) -> bool {
    words
        .split(' ')
        .all(|word| name.split(' ').any(|part| part == word))
}
