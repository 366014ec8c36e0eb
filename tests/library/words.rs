//! Names, and the other short values that are read from text.

use labday::game::Level;
use labday::{Name, NameError, Place};

#[test]
fn spellings_of_one_name_are_equal() {
    for (one, other) in [
        ("Ida Holm", "ida \u{A0} HOLM"),
        ("Renée", "RENE\u{301}E"),
        ("Weiß", "WEISS"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("Ida", "\u{FEFF}I\u{200B}da"),
    ] {
        assert_eq!(Name::new(one).unwrap(), Name::new(other).unwrap());
    }
    assert_ne!(Name::new("Sıla"), Name::new("Sila"));
    assert_ne!(Name::new("Renée"), Name::new("Renee"));
}

#[test]
fn unprintable_names_are_refused() {
    assert_eq!(Name::new(" \u{200B}\u{200D}\t"), Err(NameError::Empty));
    for control in ['\n', '\x1b', '\u{9B}', '\u{2028}', '\u{202E}'] {
        let name = Name::new(&format!("a{control}b"));
        assert_eq!(name, Err(NameError::ControlCharacter(control)));
    }
}

#[test]
fn the_limit_counts_characters() {
    assert!(Name::new(&"ø".repeat(200)).is_ok());
    assert_eq!(Name::new(&"ø".repeat(201)), Err(NameError::TooLong(201)));
}

#[test]
fn a_wrong_word_is_told_the_right_ones() {
    let message = "best".parse::<Level>().unwrap_err().to_string();
    assert_eq!(
        message,
        r#""best" is not a level; use easy, medium or hard"#
    );
    assert_eq!(" Hard ".parse(), Ok(Level::Hard));
}

#[test]
fn quoted_input_is_short_and_holds_no_control_characters() {
    let error = "\x1bø".repeat(500).parse::<Place>().unwrap_err();
    let message = error.to_string();
    assert!(
        message.len() < 300 && !message.contains('\x1b'),
        "{message}"
    );
}
