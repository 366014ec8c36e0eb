//! Names for the students' files that are legal on Linux, macOS and Windows.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::cli::grader::hand_in::Student;

/// A file's name may have 255 bytes. This leaves room for a number and the ending.
const MAX_BYTES: usize = 230;

/// A name for each student, and no two alike.
pub fn file_names(students: &[Student]) -> Vec<String> {
    // In small letters, since many disks ignore the case.
    let mut taken = HashSet::new();
    let mut names = Vec::new();
    for student in students {
        let stem = stem(&student.name, &student.id);
        let mut name = format!("{stem}.txt");
        let mut number = 1;
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem} ({number}).txt");
        }
        names.push(name);
    }
    names
}

/// If it gets too long, the student's name is cut, and not the id.
fn stem(name: &str, id: &str) -> String {
    let mut stem = safe(id, MAX_BYTES);
    if name != id {
        stem = format!("{}_{stem}", safe(name, MAX_BYTES - stem.len()));
    }
    // A dot at the start would hide the file.
    let stem = stem.trim_start_matches(['.', ' ']);
    if stem.is_empty() {
        "unnamed".to_owned()
    } else if is_device(stem) {
        format!("_{stem}")
    } else {
        stem.to_owned()
    }
}

fn safe(text: &str, max_bytes: usize) -> String {
    // Persian and the scripts of India need the two joiners.
    const SIGNS: &str = " .-_@+'\u{200C}\u{200D}";
    let mut safe = String::new();
    for c in text.nfc() {
        if safe.len() + c.len_utf8() > max_bytes {
            break;
        }
        let is_safe = c.is_alphanumeric() || is_combining_mark(c) || SIGNS.contains(c);
        safe.push(if is_safe { c } else { '_' });
    }
    safe
}

/// Windows takes these names for devices, whatever follows a dot.
fn is_device(stem: &str) -> bool {
    let first = stem.split('.').next().unwrap_or(stem);
    let first = first.trim_end().to_lowercase();
    let port = first.strip_suffix(char::is_numeric);
    matches!(first.as_str(), "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_its_letters_and_marks_and_is_legal_on_windows() {
        for (name, id, expected) in [
            ("लक्ष्मी", "7", "लक्ष्मी_7"),
            ("น้ำผึ้ง", "8", "น้ำผึ้ง_8"),
            ("Ce\u{301}line", "9", "Céline_9"),
            ("a:b/c\\d?\n", "10", "a_b_c_d___10"),
            ("con", "con", "_con"),
            ("Aux.b@x.dk", "Aux.b@x.dk", "_Aux.b@x.dk"),
            ("COM1", "COM1", "_COM1"),
            ("conrad", "conrad", "conrad"),
            ("", "", "unnamed"),
        ] {
            assert_eq!(stem(name, id), expected);
        }
    }

    #[test]
    fn a_long_name_is_cut_and_the_id_stays() {
        let stem = stem(&"ก".repeat(200), "13394-80551");
        assert!(stem.ends_with("ก_13394-80551"), "{stem}");
        assert!(format!("{stem} (100).txt").len() <= 255);
    }
}
