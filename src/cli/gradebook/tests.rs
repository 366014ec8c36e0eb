use super::*;
use crate::cli::grader::hand_in::{IdKind, Student};
use crate::cli::score::Score;

const CANVAS: &str = "Student,ID,SIS Login ID,Section,Cinema (123),Quiz (124),Current Score\n\
    \x20   Points Possible,,,,10.00,,(read only)\n\
    \"Holm, Ida\",71,ida,A,,,\n\
    \"Berg, Bo\",72,bo,A,7.00,,70\n";

/// A name, an id and a score.
type Marked<'a> = (&'a str, &'a str, u32);

fn read(sheet: &str) -> Gradebook {
    Gradebook::read(sheet.as_bytes()).unwrap()
}

/// The bytes of the sheet with its first column for marks filled, and each student's obstacle.
fn fill_from(sheet: &Gradebook, download: Server, class: &[Marked]) -> (Vec<u8>, Vec<String>) {
    let mut students = Vec::new();
    for &(name, id, score) in class {
        let mut student = Student::default();
        student.name = name.to_owned();
        student.id = id.to_owned();
        if download != Server::Other {
            student.id_kind = IdKind::FromServer;
        }
        students.push((student, Some(Score::mean(&[score]))));
    }
    let marks: Vec<_> = students
        .iter()
        .map(|(student, score)| (student, *score))
        .collect();
    let name = &sheet.layout.mark_columns[0].name;
    let target = sheet.target(Some(name), None, false).unwrap();
    let filled = sheet.fill(&target, download, &marks);
    let obstacles = filled.obstacles.into_iter().map(Option::unwrap_or_default);
    (filled.bytes, obstacles.collect())
}

fn fill(sheet: &str, class: &[Marked]) -> (String, Vec<String>) {
    let sheet = read(sheet);
    let (bytes, obstacles) = fill_from(&sheet, sheet.server(), class);
    (String::from_utf8(bytes).unwrap(), obstacles)
}

#[test]
fn only_the_cell_changes_however_the_sheet_was_saved() {
    let semicolons = "Student;ID;Section;Lab (1)\nPoints Possible;;;10,00\nIda;71;A;@\n";
    let (filled, _) = fill(&semicolons.replace('@', ""), &[("", "71", 93)]);
    assert_eq!(filled, semicolons.replace('@', "9,3"));

    let header = "Student,ID,Section,Lab (1)";
    for (before, after) in [
        ("#\r\nPoints Possible,,,10\r\nIda,71,A,\r\n", "71,A,9.3\r\n"),
        ("#\rPoints Possible,,,10\rIda,71,A, \r\r", "71,A,9.3\r\r"),
        ("\u{FEFF}#\nPoints Possible,,,10\nIda,71,A,", "71,A,9.3"),
        (
            "Week 4\n\n#\nPoints Possible,,,10\n\"I\"\"d\na\",71\n",
            "71,,9.3\n",
        ),
        (
            "#\nPoints Possible,,,10\n\"Ida\",71,\"A\",\"\"\n",
            "71,\"A\",\"9.3\"\n",
        ),
        (
            "#\nPoints Possible,,,\"10,00\"\nIda,71,A,\n",
            "71,A,\"9,3\"\n",
        ),
    ] {
        let before = before.replace('#', header);
        let (start, _) = before.split_once("71").unwrap();
        assert_eq!(
            fill(&before, &[("", "71", 93)]).0,
            format!("{start}{after}")
        );
    }
}

#[test]
fn utf_16_stays_utf_16() {
    let sheet = |mark: &str| -> Vec<u8> {
        let text = format!(
            "\u{FEFF}Last Name\tUsername\tTotal [Total Pts: up to 20 Score] |1\t\
             Lab [Total Pts: 20 Score] |2\r\nØrn\tco\t\t{mark}\r\n"
        );
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let gradebook = Gradebook::read(&sheet("Needs Grading")).unwrap();
    let (filled, _) = fill_from(&gradebook, Server::Blackboard, &[("co", "co", 50)]);
    assert_eq!(filled, sheet("10"));
}

#[test]
fn moodle_s_group_gets_its_members_rows_and_not_the_participant_with_its_number() {
    let sheet = "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Kommentar\n\
        Teilnehmer/in7,Ida Holm,Abgegeben,Team_1,@,\"20,00\",\n\
        Teilnehmer/in8,Bo Berg,Abgegeben,Team_1,@,\"20,00\",\n\
        Teilnehmer/in9,Cy Dahl,Keine Abgabe,Team 2,,\"20,00\",\n";
    let class = [("Team 1", "9", 50), ("Team 3", "8", 100)];
    let (filled, obstacles) = fill(&sheet.replace('@', ""), &class);
    assert_eq!(filled, sheet.replace('@', "10"));
    assert_eq!(obstacles, ["", "no row of the sheet matches"]);
}

#[test]
fn moodle_s_anonymous_participants_match_by_their_number() {
    let sheet = "Identifier,Status,Grade,Maximum Grade\nParticipant 7,Submitted,@,100.00\n";
    let (filled, _) = fill(&sheet.replace('@', ""), &[("Participant", "7", 93)]);
    assert_eq!(filled, sheet.replace('@', "93"));
}

#[test]
fn namesakes_on_brightspace_get_no_mark() {
    let sheet = "Username,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:10 Weight:5>,\
        End-of-Line Indicator\n#a,Holm,Ida,,#\n#b,Holm,Ida,,#\n#c,Berg,Bo,,#\n#d,O'Neil,Zoë,@,#\n";
    let class = [
        ("Ida Holm", "1-9", 10),
        ("Bo Berg", "2-9", 20),
        ("Bo Berg", "3-9", 30),
        ("Zoe\u{308} ONeil", "4-9", 40),
    ];
    let (filled, obstacles) = fill(&sheet.replace('@', ""), &class);
    assert_eq!(filled, sheet.replace('@', "4"));
    let twice = "another hand-in matches line 4 too";
    assert_eq!(
        obstacles,
        ["several rows match, on lines 2, 3", twice, twice, ""]
    );
}

#[test]
fn a_folder_matches_a_login_and_never_the_server_s_number() {
    let class = [("Ida", "Ida", 50), ("72", "72", 50)];
    let (filled, obstacles) = fill_from(&read(CANVAS), Server::Other, &class);
    assert_eq!(filled, CANVAS.replace("ida,A,", "ida,A,5").as_bytes());
    assert_eq!(obstacles, ["", "no row of the sheet matches"]);
}

#[test]
fn the_column_and_its_maximum_are_never_guessed() {
    let sheet = read(CANVAS);
    let refusal = |name, out_of| sheet.target(name, out_of, false).err().unwrap().message;
    assert!(refusal(None, None).contains("Quiz (124)"));
    assert!(refusal(Some("Kinema"), None).contains("Cinema (123)"));
    assert!(refusal(Some("ID"), Some(5.0)).contains("no column"));
    assert!(refusal(Some("Quiz"), None).contains("--out-of N"));
    assert!(refusal(Some("cinema"), Some(20.0)).contains("is 10"));
    let target = sheet.target(Some("Quiz (124)"), Some(5.0), false).unwrap();
    assert_eq!(target.maximum(), 5.0);
    assert!(Number::read("1,000").is_none());
}

#[test]
fn a_sheet_in_which_a_mark_could_go_astray_is_refused() {
    for (bytes, words) in [
        (
            CANVAS.replace("Ida\"", "Ida").as_bytes(),
            "quote is out of place on line 3",
        ),
        (
            CANVAS.replace("\"Berg, Bo\"", "Berg, Bo").as_bytes(),
            "line 4 has more cells",
        ),
        (b"Student,ID,Section\nS\xF8ren,1,A\n", "not UTF-8"),
        (b"Username,End-of-Line Indicator\n#a,#\n", "First Name"),
        (
            b"student,id,verdict,score\ns1,s1,pass,100\n",
            "lacks the titles",
        ),
        (b"", "it is empty"),
    ] {
        let refusal = Gradebook::read(bytes).err().unwrap();
        assert!(refusal.contains(words), "{refusal}");
    }
}
