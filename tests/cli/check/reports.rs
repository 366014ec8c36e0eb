//! The text and the JSON of a report.

use super::{edited, has_jdk, plain, put};
use crate::support::Folder;

fn double_booking() -> String {
    edited(
        &plain("Cinema.java"),
        " && !booked[row][column]) {\n            booked",
        ") { booked",
    )
}

#[test]
fn one_solution_gets_its_smallest_failures_with_drawings() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let cinema = edited(&double_booking(), "map += System", "map += \" \" + System");
    folder.write("Cinema.java", cinema);
    assert_eq!(
        folder.run("check Cinema.java").exits(1).stdout,
        r"Cinema.java: cinema
  ok    compiles
  ok    fields are private
  ok    rows, seatsOnRow, seats
  FAIL  vacancies
          var c = new Cinema(new int[] {1});
          c.book(0, 0);
          c.book(0, 0);
          c.vacancies();   // expected 0, got -1
        Booking a booked seat changes nothing.
  FAIL  seatMap
          var c = new Cinema(new int[] {1});
          c.seatMap();
          // expected
          //   .\n
          // got
          //   .·\n
          // (\n is a line break, and · is a space)
        The map has . for a vacant seat and X for a booked one. Every row, also
        the last, ends with a line separator.
3 of 5 checks pass.
"
    );
}

#[test]
fn several_solutions_get_a_line_each() {
    if !has_jdk() {
        return;
    }
    let (folder, cinema) = (Folder::new(), plain("Cinema.java"));
    put(&folder, "a/Cinema.java", double_booking());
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
        "FAIL  a/Cinema.java: vacancies
ok    b/Cinema.java
warn  c/Cinema.java: seatMap
FAIL  d/Cinema.java: does not compile
4 solutions: 2 passed, 1 failed, 1 did not compile.
For the details of one, run `labday check` on its file.
"
    );
    let json = folder.run("check a/Cinema.java --json").exits(1);
    json.shows(concat!(
        r#"{"path":"a/Cinema.java","exercise":"cinema","verdict":"fail","checks":["#,
        r#"{"name":"compiles","status":"pass"},"#,
    ))
    .shows(concat!(
        r#"{"name":"vacancies","status":"fail","calls":["var c = new Cinema(new int[] {1});","#,
        r#""c.book(0, 0);","c.book(0, 0);","c.vacancies();"],"expected":"0","got":"-1","#,
        r#""rule":"Booking a booked seat changes nothing."},{"name":"seatMap","status":"pass"}]}"#,
    ));
}

#[test]
fn a_solution_cannot_command_the_terminal() {
    if !has_jdk() {
        return;
    }
    let (folder, evil) = (Folder::new(), "\x1b[2J\u{9b}\u{202e}");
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
