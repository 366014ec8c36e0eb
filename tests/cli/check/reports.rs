//! The text and the JSON of a report.

use super::{cinema_that_books_twice, edited, has_jdk, plain, put, reports};
use crate::support::Folder;

#[test]
fn one_solution_gets_its_smallest_failures_with_drawings() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let cinema = edited(
        &cinema_that_books_twice(),
        "map += System",
        "map += \" \" + System",
    );
    folder.write("Cinema.java", cinema);
    assert_eq!(
        folder.run("check Cinema.java").exits(1).stdout,
        r"Cinema.java: cinema
  ok    compiles
  ok    fields are private   5/5
  ok    constructor          5/5
  ok    rows                12/12
  ok    seatsOnRow          12/12
  ok    seats               11/11
  ok    rowVacancies        11/11
  ok    vacancies           11/11
  FAIL  book                 6/11
          var c = new Cinema(new int[] {1});
          c.book(0, 0);
          c.book(0, 0);
          c.vacancies();   // expected 0, got -1
        Booking a booked seat changes nothing.
  ok    release             11/11
  FAIL  seatMap              0/11
          var c = new Cinema(new int[] {1});
          c.seatMap();
          // expected
          //   .\n
          // got
          //   .·\n
          // (\n is a line break, and · is a space)
        The map has . for a vacant seat and X for a booked one. Every row, also
        the last, ends with a line separator.
9 of 11 checks pass. The score is 84 of 100.
To see what your code did, line by line, add --trace.
"
    );
}

#[test]
fn several_solutions_get_a_line_each() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let cinema = plain("Cinema.java");
    put(&folder, "a/Cinema.java", cinema_that_books_twice());
    put(&folder, "b/Cinema.java", &cinema);
    put(
        &folder,
        "c/Cinema.java",
        edited(&cinema, "System.lineSeparator()", "'\\n'"),
    );
    put(&folder, "d/Cinema.java", "class Cinema {");
    assert_eq!(
        folder
            .run("check d c b a")
            .exits(1)
            .stdout
            .replace('\\', "/"),
        "FAIL  a/Cinema.java: book
ok    b/Cinema.java
warn  c/Cinema.java: seatMap
FAIL  d/Cinema.java: does not compile
4 solutions: 2 passed, 1 failed, 1 did not compile.
For the details of one, run `labday check` on its file.
"
    );
}

#[test]
fn each_further_bug_lowers_the_score_and_a_skip_has_its_reason() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let mut cinema = plain("Cinema.java");
    let edits = [
        ("System.lineSeparator()", "'\\n'"),
        (" && !booked[row][column]", ""),
        ("\"X\"", "\"x\""),
        ("private int vacant", "int vacant"),
        ("row < 0", "row <= 0"),
    ];
    for (number, (from, to)) in edits.into_iter().enumerate() {
        cinema = edited(&cinema, from, to);
        put(&folder, &format!("{number}/Cinema.java"), &cinema);
    }
    let run = folder.run("check --json");
    let reports = reports(&run.stdout);
    let scores: Vec<_> = reports.values().map(|it| it["score"].as_u64()).collect();
    assert_eq!(scores[0], Some(100), "a warning costs nothing");
    assert!(scores.is_sorted_by(|one, next| one > next), "{scores:?}");
    run.shows(r#""status":"skipped","points":"#)
        .shows(r#""reason":"it rests on seatsOnRow"}"#)
        .shows(concat!(
            r#"/Cinema.java","exercise":"cinema","verdict":"fail","score":95,"review":false,"#,
            r#""checks":[{"name":"compiles","status":"pass","points":0,"max_points":0},"#,
        ))
        .shows(concat!(
            r#"{"name":"book","status":"fail","points":6,"max_points":11,"#,
            r#""calls":["var c = new Cinema(new int[] {1});","c.book(0, 0);","c.book(0, 0);","#,
            r#""c.vacancies();"],"expected":"0","got":"-1","#,
            r#""rule":"Booking a booked seat changes nothing."},{"name":"release","status":"pass","#,
        ));
}

#[test]
fn a_solution_cannot_command_the_terminal() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let evil = "\x1b[2J\u{9b}\u{202e}";
    let throws = format!("throw new Error(\"{evil}\");");
    let cinema = edited(&plain("Cinema.java"), "return vacant;", &throws);
    folder.write(
        "Cinema.java",
        edited(&cinema, "\".\"", &format!("\"{evil}\"")),
    );
    let run = folder
        .run("check")
        .exits(1)
        .shows(r"Error: \u{1b}[2J")
        .shows(r"\u001b[2J");
    assert!(!run.stdout.contains(['\x1b', '\u{9b}', '\u{202e}']));
}
