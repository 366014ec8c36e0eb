//! `labday rowing import`

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
use serde_json::json;

use crate::support::{Folder, Run, data};

const BOTH: &str = "Ida Holm (age: 44)\nSøren Müller (age: 51)\n";

fn club() -> Folder {
    Folder::after(&["rowing new --season 2026"])
}

#[track_caller]
fn adds(roster: impl AsRef<[u8]>, members: &str) -> Run {
    let club = club();
    club.write("roster.csv", roster);
    let run = club.run("rowing import roster.csv").exits(0);
    club.run("rowing members").prints(members);
    club.run("rowing import roster.csv")
        .exits(0)
        .shows("Added 0 members");
    run
}

#[track_caller]
fn refused(roster: impl AsRef<[u8]>) -> Run {
    let club = club();
    club.write("roster.csv", roster);
    club.refuses("rowing.json", "rowing import roster.csv", 2, "bad_roster")
}

#[test]
fn the_forms_that_spreadsheets_save() {
    let file = |name| data(&format!("rosters/{name}"));
    adds(file("plain.csv"), BOTH).says("year of birth");
    refused(file("windows-1252.csv")).says("line 3 is not UTF-8");
    club()
        .feed(
            "rowing import - --encoding windows-1252",
            file("windows-1252.csv"),
        )
        .shows(BOTH);
    adds(file("age-and-birth.csv"), BOTH).says("two-digit years were read as 1975 on line 3");
    adds(file("title-rows.csv"), BOTH);
    for name in ["excel-utf8.csv", "unicode-text.txt"] {
        assert_eq!(adds(file(name), BOTH).stderr, "");
    }
    adds(
        file("namesakes.csv"),
        "Jo Berg (age: 56)\nJo Berg (age: 28)\n",
    )
    .says("line 4")
    .says("namesakes");
    refused(file("bad-lines.csv"))
        .says("line 5: the age \"forty\"")
        .says("line 6: the name is missing");
    refused(file("no-age.csv"))
        .says("\"Surname\", \"Country\"")
        .says("Date of birth");
}

#[test]
fn other_separators_line_ends_headers_and_orders() {
    for roster in [
        "Age|Name\r44|Ida Holm\r51|Søren Müller",
        "sep=;\r\nName;Age (years)\r\nIda  Holm;44,0\r\nSøren\u{A0}Müller;51\r\n\x1A",
        "Our club, 2026\nD.O.B.\tLast_Name\tfirst-name\n3 Apr 1982\tHolm\tIda\n1975-12-24 00:00\tMüller\tSøren\n",
        "Name,Surname,Date of birth (dd/mm/yyyy),Age,Notes\nIda,Holm,,44\nSøren,Müller,24/12/1975,?,\"a\n\"\"b\"\"\"\n",
        "Member,Name,Surname,YOB\n1,Ida Holm,Holm,1982\nMember,Name,Surname,YOB\n2,Søren Müller,Müller,1975,,\n",
        "Vorname;Name;Jahrgang\nIda;Holm;82\nSøren;Müller;1.975\n",
        "name, age\n \"Ida Holm\", =\"44\"\nSøren Müller, 51 years\n",
    ] {
        adds(roster, BOTH);
    }
    let unmarked: Vec<_> = "name,age\nIda Holm,44\nSøren Müller,51"
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    refused(unmarked).says("line 1 is not UTF-8");
    adds("First,Last,Name,Age\nIda,,Ida,44\n", "Ida (age: 44)\n");
    adds(
        "Name,Age in 2026,Born\nIda Holm,30,1982\nSøren Müller,51\n",
        BOTH,
    )
    .says("with the age: 1982 on line 2");
    adds("Name,DOB\nIda,1/1/1900\n", "Ida (age: 126)\n").says("1900 on line 2");
    adds("first,last,age\n,Holm,44\n", "Holm (age: 44)\n").says("last name was found on line 2");
}

#[test]
fn columns_that_only_look_like_a_name_or_a_birth_do_not_mislead() {
    for roster in [
        "Name,Birth year,Birth month,Birth day\nIda Holm,1982,4,3\nSøren Müller,1975,12,24\n",
        "Name,Birthday,Age\nIda Holm,23,44\nSøren Müller,24 Dec,51\n",
        "Name,Birthday,Birth month\nIda Holm,3 Apr 82,4\nSøren Müller,75,12\n",
        "Display name,First,Last,Age\nbowgirl,Ida,Holm,44\nSøren Müller,Søren,,51\n",
        "Full name,First,Last,Age\nIda Holm,Ida Marie,Holm,44\n,Søren,Müller,51\n",
        "Vorname;Name;Geb.-Dat.\nIda;Holm;3.4.1982\nSøren;Müller;24.12.1975\n",
    ] {
        adds(roster, BOTH);
    }
}

#[test]
fn a_quoted_cell_that_may_hide_a_member_prints_a_note() {
    let roster = "name,born,note\nIda,1982,\"tall\nBo,1990,6\"\n";
    adds(roster, "Ida (age: 44)\n").says("lines 2 to 3");
    let roster = "name,born,address\nIda,1982,\"Quay 1\nOslo, Norway\"\n";
    assert_eq!(adds(roster, "Ida (age: 44)\n").stderr, "");
}

fn encoded(name: &str, encoding: &'static Encoding) -> Vec<u8> {
    encoding
        .encode(&format!("Name;Born\r\n{name};1982\r\n"))
        .0
        .into()
}

#[test]
fn an_encoding_is_never_guessed_but_can_be_named() {
    for (name, encoding) in [
        ("Jan Bøe", WINDOWS_1252),
        ("Jan Bře", WINDOWS_1250),
        ("Пётр Иванов", WINDOWS_1251),
        ("Ayşe Yılmaz", WINDOWS_1254),
        ("Søren Müller", MACINTOSH),
    ] {
        let club = club();
        let roster = encoded(name, encoding);
        club.write("roster.csv", roster);
        club.refuses(
            "rowing.json",
            "rowing import roster.csv --skip-bad",
            2,
            "bad_roster",
        )
        .says("line 2 is not UTF-8")
        .says("\"CSV UTF-8\"")
        .says("--encoding windows-1252");
        club.run(&format!(
            "rowing import roster.csv --encoding {}",
            encoding.name()
        ))
        .prints(&format!("{name} (age: 44)\nAdded 1 member.\n"));
    }
    club().refuses(
        "rowing.json",
        "rowing import - --encoding runes",
        2,
        "invalid_input",
    );
    let capitals = adds("Name,Born\nLUKÁŠ ÚŠTĚK,1982", "LUKÁŠ ÚŠTĚK (age: 44)\n");
    assert_eq!(capitals.stderr, "");
}

#[test]
fn a_file_with_lines_in_two_encodings_is_refused() {
    refused(b"Name,Born\nM\xFCller,1981\nZo\xEB,1980\nS\xC3\xB8ren,1980\nBj\xF8rn,1970")
        .says("line 2 is not UTF-8");
}

#[test]
fn a_name_in_several_columns_is_imported_whole() {
    for roster in [
        "Nombre;Apellido1;Apellido2;Edad\nInés;Vega;Mora;44",
        "Segundo apellido;Primer apellido;Nombre;Edad\nMora;Vega;Inés;44",
        "Apellido paterno,Apellido materno,Nombres,Edad\nVega,Mora,Inés,44",
        "First name,Surname 1,Surname 2,Age\nInés,Vega,Mora,44",
        "First,Nickname,Middle,Last,Age\nInés,Nene,Vega,Mora,44",
        "Name,First,Last,Age\nInés Vega Mora,Inés,Vega,44",
        "Name,Harbour,Age\nInés Vega Mora,Vigo,44",
        "Nombre;1er Apellido;Edad;Apellido 2º\nInés;Vega;44;Mora",
        "Achternaam;Voornaam;Voorvoegsel;Leeftijd\nMora;Inés;Vega;44",
        "Surname,First name,Other names,Age\nMora,Inés,Vega,44",
        "First,Last,Parent's last name,Age,Boat name,Tournament\nInés,Vega Mora,Gil,44,Saga,Vigo",
        "Full name,Age,Racing name\nInés Vega Mora,44,Nene",
    ] {
        adds(roster, "Inés Vega Mora (age: 44)\n");
    }
    adds(
        "Nombre;Apellido1;Apellido2;Edad\nGil;Gil;Gil;44",
        "Gil Gil Gil (age: 44)\n",
    );
    adds("Name,Club,Age,Tel\nIda,Nord,44,+45 12", "Ida (age: 44)\n");
}

#[test]
fn a_name_that_may_go_on_in_an_unknown_column_is_refused() {
    for (roster, words) in [
        (
            "Nom;Cognoms;Edad\nInés;Vega;44",
            r#""Cognoms" may hold a part of the names in "Nom""#,
        ),
        (
            "Fornavn;Alder;Slægt\nIda Marie;44;Holm",
            "\"Slægt\" may hold",
        ),
        (
            "Apellido1;Apellido2;Edad;Pila\nVega;Mora;44;Inés",
            "\"Pila\" may hold",
        ),
        (
            "Vorname;Zusatz;Nachname;Alter\nIda;von;Holm;44",
            "\"Zusatz\" may hold",
        ),
        (
            "Nombre;Apellido;Edad;Otro apellido\nInés;Vega;44;Mora",
            "\"Otro apellido\" may hold",
        ),
        ("Nombre;Edad;Linaje\nInés;44;Vega", "\"Linaje\" may hold"),
        ("Nom;Age;Cognoms\nAna Inés;44;Vega", "\"Cognoms\" may hold"),
        ("Name,,Age\nIda Marie,Holm,44", "column number 2 may hold"),
        (
            "Name,Middle name,Age\nIda Holm,Marie,44",
            "both \"Ida Holm\" and \"Marie\"",
        ),
    ] {
        refused(roster).says(words);
    }
}

#[test]
fn one_name_and_year_with_two_birthdays_is_two_people() {
    for roster in [
        "Name;Born\nJo Berg;03.04.1982\nJO BERG;04.03.1982",
        "Name;Born\nJo Berg;3 Apr 82\nJo Berg;3 May 82",
        "Name;Birth year;Birth month;Birth day\nJo Berg;1982;4;3\nJo Berg;1982;11;3",
        "Name;Age;Birthday\nJo Berg;44;3 Apr\nJo Berg;44;4 Apr",
    ] {
        refused(roster)
            .says("correct 2 rows")
            .says("on line 2 and another on line 3");
    }
    let repeats = "Name;Born\nJo Berg;1982\nJo Berg;03.04.1982\nJo Berg;1982-4-3 00:00\n";
    adds(repeats, "Jo Berg (age: 44)\n").says("same member: line 3, line 4");
    club()
        .feed(
            "rowing import - --skip-bad",
            format!("{repeats}Bo Ek;1990\nJo Berg;5.4.1982"),
        )
        .says("on line 3 and another on line 6")
        .shows("Bo Ek (age: 36)\nAdded 1 member; 4 rows skipped.");
}

#[test]
fn the_kind_of_apostrophe_or_hyphen_makes_no_new_member() {
    let club = club();
    club.feed(
        "rowing import -",
        "name,born\nJo O'Neil-Ek,1982\nJo O’Neil-Ek,1982",
    )
    .says("same member: line 3");
    club.feed("rowing import -", "name,born\nJo O´Neil–Ek,1982")
        .prints("Added 0 members; 1 on the roster already.\n");
    club.run("rowing members")
        .prints("Jo O'Neil-Ek (age: 44)\n");
}

#[test]
fn bad_rows_can_be_skipped_and_only_the_first_are_named() {
    let club = club();
    let roster = format!("name,born\nIda,1982\n{}Bo,1990\n", "Cy,never\n".repeat(500));
    let refusal = club.feed("rowing import -", roster.clone()).exits(2);
    assert_eq!(refusal.says("and 480 more").stderr.lines().count(), 22);
    club.run("rowing members").prints("");

    let run = club.feed("rowing import - --skip-bad --json", roster);
    let run = run.exits(0).says("line 3: \"never\"").says("and 400 more");
    assert_eq!(run.json()["skipped"], 500);
    club.run("rowing members")
        .prints("Ida (age: 44)\nBo (age: 36)\n");
}

#[test]
fn every_roster_imports_back_from_its_csv() {
    let names = [
        "Søren Müller",
        "O’Neil",
        "Total",
        "007",
        "Who?",
        "'t Hart?;=1",
        "'Total",
        "1E5",
        "TRUE",
        "\"Di\"",
        "'Bo'",
        "\"Cy\", jr",
        "=1+1",
        "'=1+1",
        "Bo;@x",
        "Name",
    ];
    let members = names.map(|name| json!({"name": name, "born": 1982}));
    let file =
        json!({"kind": "rowing", "version": 1, "season": 2026, "members": members, "boats": []});
    let original = Folder::new();
    original.write("rowing.json", file.to_string());
    let csv = original
        .run("rowing members --csv")
        .shows("\r\n\"'=1+1\",1982,44\r\n");
    let listed = names.map(|name| format!("{name} (age: 44)\n")).concat();
    adds(&csv.stdout, &listed);
    // As a spreadsheet saves it again.
    adds("Name;Year of birth\n'-Bo;1982\n", "-Bo (age: 44)\n");
}

#[test]
fn what_could_be_misread_names_its_line_and_cause() {
    for (roster, words) in [
        (
            &b"name,age\nHolm, Ida,44\n"[..],
            "line 2: \"44\" is under no header",
        ),
        (b"name,age,note\nIda,44,\"5 ft\nBo,50,\n", "line 2: a quote"),
        (
            b"name,age,note\nIda,44,\"a\nBo,50,\nCy,60,\"b\n",
            "line 2: a quote",
        ),
        (
            b"name,age,note\r\nIda,44,\"a\r\nb\"\r\n\r\nBo,44.5\r\n",
            "line 5: the age",
        ),
        (
            b"name,age\nIda,44\nTotal,1\n",
            "line 3: \"Total\" looks like a summary",
        ),
        (b"name,age\n#REF!,44\n", "is not a name"),
        (b"name,age\nIda,131\n", "0 to 130"),
        (b"name,age\nI\x1Bda,13\n", "control character"),
        (
            b"name,age\n\"Ida,44\nBo\",50\n",
            "line 2: a name cannot hold a control",
        ),
        (b"name,born\nIda,2027\n", "born in 2027"),
        (b"name,born\nIda,30044\n", "day number"),
        (
            b"name,born\nIda,82-04-03\nBo,05-12-24\n",
            "line 3: the year of \"05-12-24\" could be first or last",
        ),
        (
            b"name,dob,birth year\nIda,3.4.1982,1983\n",
            "both 1982 and 1983",
        ),
        (b"name,age,Age\nIda,44,45\n", "mean the same"),
        (b"name,age (2019)\nIda,44\n", "needs a header"),
        (b"Ida,44\nBo,50\n", "needs a header"),
        (
            b"name,age\nS\xC3\xB8ren,51\nBj\xF8rn,40\n",
            "line 3 is not UTF-8",
        ),
        (b"name,age\nIda,44\nBo,\"50", "line 3: a quote"),
        (b"name,age\nIda,44\nBo,\"50\n", "line 3: a quote"),
        (b"name,age,\"note\nIda,44\n", "line 1: a quote"),
        (
            b"name,boat,age\nIda,\",44\nBo,\",50\n",
            "line 2: a quote stands alone here and on line 3",
        ),
        (
            b"name,age,boat\nIda,44,\"\nBo,50,\"\n",
            "line 2: a quote stands alone here and on line 3",
        ),
        (b"name,born\nIda,decided 2005\n", "is not a date"),
        (b"name,birthday\nIda,23\n", "Ida has no age"),
        (b"name,age\nWa??sa,51\n", "garbled"),
        (b"name,age\nAvg. age:,51\n", "summary"),
        (b"name,dob,dob,dob\nIda,1982\n", "mean the same"),
        (
            b"Name,Age,First name,Last name\nIda Holm,44,Bo,Berg\n",
            "both \"Ida Holm\" and \"Bo Berg\"",
        ),
        (b"name,age\rI\0da,44", "line 2 is not UTF-8"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"\n,,\n", "needs a header"),
        (b"", "empty"),
    ] {
        refused(roster).says(words);
    }
}

#[test]
fn stdin_dry_runs_and_the_limit() {
    let club = club();
    let json = "{\"added\":[{\"name\":\"Ida\",\"age\":44}],\"known\":0,\"dry_run\":true}\n";
    club.feed("rowing import - --dry-run --json", "name,born\nIda,1982")
        .prints(json);
    club.run("rowing members").prints("");
    club.feed("rowing import -", vec![b' '; (16 << 20) + 1])
        .exits(2)
        .says("16 MiB");
    club.refuses("rowing.json", "rowing import nothing.csv", 2, "read_failed");
}
