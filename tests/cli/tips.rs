//! A wrong call gets the tip that fits it, or none.

use crate::support::{Folder, run};

/// The lines of the tips that a wrong call gets.
fn tips(line: &str) -> String {
    let stderr = run(line).exits(2).stderr;
    let tips: Vec<_> = stderr
        .lines()
        .filter_map(|line| line.strip_prefix("  tip: "))
        .collect();
    tips.join("\n")
}

#[test]
fn a_value_without_its_option_is_told_the_option() {
    for (line, meant) in [
        ("cinema map 9,8,5", "--layout '9,8,5'"),
        ("cinema map 9 8 5", "--layout '9 8 5'"),
        ("cinema map hall.json", "--file hall.json"),
        ("cinema map --layout 3 0:1", "--booked 0:1 or --blocked 0:1"),
        ("cinema new 20x30", "--layout 20x30"),
        ("cinema best 4 20x30", "--layout 20x30"),
        ("cinema stats 2", "--layout 2 or --row 2"),
        ("cinema pick Ada Lund", "--name 'Ada Lund'"),
        ("cinema book --best 2 Ada", "--name Ada"),
        ("cinema exchange Ada 0:1", "--name Ada"),
        ("rowing new 2026", "--season 2026"),
        ("rowing add-member Ida 44", "--age 44"),
        ("monsters new 4x6", "--size 4x6"),
    ] {
        assert_eq!(tips(line), format!("perhaps you mean {meant}"), "{line}");
    }
}

#[test]
fn an_option_of_another_command_is_told_where_it_goes() {
    assert_eq!(
        tips("cinema book 0:1 --layout 3,2"),
        "--layout goes right after new, map, stats or best\n\
         the other commands use the file that `labday cinema new` creates"
    );
    assert_eq!(
        tips("cinema release --ref k"),
        "--ref goes right after book"
    );
    assert_eq!(
        tips("tictactoe check x --all"),
        "--all goes right after solve"
    );
    assert_eq!(
        tips("--size 4 tictactoe"),
        "--size goes right after tictactoe or solve"
    );
}

#[test]
fn quotes_and_dashes_are_suggested_only_where_they_help() {
    for line in [
        "cinema pick --name Ada Lund",
        "cinema map --layout 9 8 5",
        "rowing add-member Ida Holm --age 44",
    ] {
        assert_eq!(
            tips(line),
            "a value that has spaces goes in quotes",
            "{line}"
        );
    }
    assert!(tips("tictactoe check -x-/o--/---").ends_with("after --"));
    for line in [
        "cinema bookings Ada",
        "cinema pick 0:1",
        "cinema book --seat 0:1",
        "cinema book 0:1 -n Ada",
        "coinstrip solve 2,5,7 misery",
    ] {
        assert_eq!(tips(line), "", "{line}");
    }
}

#[test]
fn a_word_that_is_no_seat_is_told_what_else_it_could_be() {
    let hall = Folder::after(&["cinema new --layout 9,8,5"]);
    for (line, advice) in [
        ("release Bo", "for a name, write --name Bo"),
        ("book 0:1 Ada Lund", "for a name, write --name 'Ada Lund'"),
        (
            "release --name Ada Lund",
            "a name that has spaces goes in quotes",
        ),
        ("book 4", "write --best 4"),
        ("book best 4", "write --best 4"),
        ("block 0:1 hall.json", "for a file, write --file hall.json"),
        ("block Bo", "such as B1 or A3-5"),
    ] {
        let refused = hall.run(&format!("cinema {line}")).exits(2);
        assert!(refused.stderr.trim_end().ends_with(advice), "{refused:?}");
    }
}
