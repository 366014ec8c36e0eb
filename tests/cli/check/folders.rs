//! Folders as they really are.

use std::{env, fs};

use encoding_rs::WINDOWS_1252;

use super::grade::{entry, zip};
use super::{
    assert_flawless, edited, findings, has_jdk, jdk, only_finding, plain, put, reports, statuses,
    text,
};
use crate::support::{Folder, data};

const BROKEN: &str = "class Test01 { void run() { this does not compile } }";

/// A right cinema that gets the number of its rows from `call`.
fn cinema_using(call: &str) -> String {
    edited(
        &plain("Cinema.java"),
        "return booked.length;",
        &format!("return {call}(booked);"),
    )
}

fn counter(class: &str) -> String {
    format!("public class {class} {{ public static int count(Object[] a) {{ return a.length; }} }}")
}

#[test]
fn no_untidy_folder_fails_a_right_solution() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let cinema = plain("Cinema.java");
    let write = |path: &str, content: &str| put(&folder, path, content);
    write("lab 4 på dansk/Cinema.java", &cinema.replace('\n', "\r\n"));
    // Bytes that are not UTF-8 do no harm in a comment.
    let signed = format!("// Søren\n{cinema}");
    put(&folder, "text/Cinema.java", WINDOWS_1252.encode(&signed).0);
    let lab = [
        entry(
            "lab/app/Cinema.java",
            format!("import util.*; {}", cinema_using("Rows.count")),
        ),
        entry(
            "lab/util/Rows.java",
            format!("package util; {}", counter("Rows")),
        ),
    ];
    put(&folder, "handin.zip", zip(&lab));
    put(
        &folder,
        "untidy/handout.zip",
        zip(&[entry("Cinema.java", "")]),
    );
    write(
        "package/BoatUtils.java",
        &format!("package øvelse.ni;\n{}", plain("BoatUtils.java")),
    );

    let untidy = edited(
        &cinema_using("Rows.count"),
        "int vacant;",
        "int vacant; private Random r;",
    );
    write(
        "untidy/Cinema.java",
        &format!("import java.util.*;\n{untidy}"),
    );
    write(
        "untidy/Helpers.java",
        &counter("Rows").replace("public class", "class"),
    );
    write("untidy/Test01.java", BROKEN);
    write("untidy/Random.java", "class Random { nor does this }");
    write("untidy/Test_Cinema.java", "class Test_Cinema { Cinema c; }");
    write("untidy/module-info.java", "module lab {}");
    write("untidy/Rows.class", "stale");
    write("untidy/damaged.jar", "no archive");
    write(
        "tree/lab/Cinema.java",
        &format!(
            "package lab; import util.Rows;\n{}",
            cinema_using("Rows.count")
        ),
    );
    write(
        "tree/util/Rows.java",
        &format!("package util; {}", counter("Rows")),
    );

    write(
        "tree/app/Cinema.java",
        &format!("package lab4; {}", cinema_using("lab4.util.Rows.count")),
    );
    write(
        "tree/app/util/Rows.java",
        &format!("package lab4.util; {}", counter("Rows")),
    );

    // Each student's files must be found by their prefix.
    write("export/s1_Cinema.java", &cinema_using("Rows.count"));
    write(
        "export/s0_Rows.java",
        &counter("Rows").replace("a.length", "-1"),
    );
    write("export/s1_Rows.java", &counter("Rows"));
    write("export/s1_GameUtils.java", &plain("GameUtils.java"));
    write("export/s1_Monster.java", &plain("Monster.java"));
    write(".hidden/Cinema.java", "class Cinema {");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.path("export/loop")).unwrap();

    // A generator that is seeded by the clock deals the same strip for a whole second.
    let clock = "new Random(System.currentTimeMillis() / 1000)";
    write(
        "clock/CoinStrip.java",
        &edited(&plain("CoinStrip.java"), "new Random()", clock)
            .replace("nextInt(4)", "nextInt(5)"),
    );

    let files = |path| fs::read_dir(folder.path(path)).unwrap().count();
    let before = files("untidy");
    let run = folder.run("check --json . export/s1_Monster.java");
    let reports = reports(&run.stdout);
    reports.values().for_each(assert_flawless);
    let paths: Vec<&String> = reports.keys().collect();
    assert_eq!(
        paths,
        [
            "clock/CoinStrip.java",
            "export/s1_Cinema.java",
            "export/s1_GameUtils.java",
            "handin.zip/lab/app/Cinema.java",
            "lab 4 på dansk/Cinema.java",
            "package/BoatUtils.java",
            "text/Cinema.java",
            "tree/app/Cinema.java",
            "tree/lab/Cinema.java",
            "untidy/Cinema.java",
        ]
    );
    assert_eq!(run.stdout.lines().count(), reports.len());
    assert_eq!(files("untidy"), before);
    let run = run.exits(0).says("handout.zip\" is left out");
    let notes = run
        .stderr
        .lines()
        .filter(|line| !line.contains("it is a link"));
    assert_eq!(notes.count(), 1);
}

#[test]
fn libraries_are_found_in_five_ways_and_none_runs_inside_javac() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let names = ["beside", "inlib", "flag", "variable", "here", "absent"];
    let mut javac = jdk("javac");
    for name in names {
        let library = format!("package {name}; {}", counter("Rows"));
        put(&folder, &format!(".source/{name}/Rows.java"), library);
        javac.arg(format!(".source/{name}/Rows.java"));
        let cinema = format!("import {name}.Rows;\n{}", cinema_using("Rows.count"));
        put(&folder, &format!("{name}/Cinema.java"), cinema);
    }
    assert!(
        javac
            .current_dir(folder.path(""))
            .status()
            .unwrap()
            .success()
    );
    // javac would stop with an error if it tried to load this processor.
    let processor = entry(
        "META-INF/services/javax.annotation.processing.Processor",
        "Missing",
    );
    for (jar, name) in [
        ("beside/å.jar", "beside"),
        ("inlib/lib/a.jar", "inlib"),
        (".jars/a.jar", "flag"),
    ] {
        let class = format!("{name}/Rows.class");
        let class = entry(&class, folder.read(&format!(".source/{class}")));
        put(&folder, jar, zip(&[class, processor.clone()]));
    }
    put(
        &folder,
        ".classes/variable/Rows.class",
        folder.read(".source/variable/Rows.class"),
    );
    put(&folder, ".classes/Cinema.class", "stale");
    put(
        &folder,
        "here/Rows.class",
        folder.read(".source/here/Rows.class"),
    );
    let packed =
        ["inlib/Cinema.java", "inlib/lib/a.jar"].map(|path| entry(path, folder.read(path)));
    put(&folder, "packed.zip", zip(&packed));

    let mut command = folder.command("check --json --class-path .jars/*");
    let output = command
        .env("CLASSPATH", env::join_paths([".classes", ""]).unwrap())
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    let mut reports = reports(&String::from_utf8(output.stdout).unwrap());
    let absent = reports.remove("absent/Cinema.java").unwrap();
    assert!(text(&only_finding(&absent)["rule"]).contains("--class-path"));
    assert_eq!(reports.len(), 6);
    reports.values().for_each(assert_flawless);
}

#[test]
fn an_incomplete_solution_is_told_what_is_wrong() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let cinema = plain("Cinema.java");
    put(
        &folder,
        "big/Cinema.java",
        cinema.clone() + &" ".repeat(1 << 20),
    );
    put(
        &folder,
        "syntax/s7_Cinema.java",
        edited(&cinema, "int total = 0;", "int total = 0"),
    );
    put(&folder, "lone/Monster.java", plain("Monster.java"));
    let expression = plain("Expression.java");
    let (most, division) = expression.split_at(expression.find("class Division").unwrap());
    put(&folder, "split/Expression.java", most);
    put(&folder, "split/Division.java", division);
    put(
        &folder,
        "twice/Cinema.java",
        edited(
            &edited(&cinema, "private int vacant", "int vacant"),
            "\"X\"",
            "\"x\"",
        ),
    );
    put(
        &folder,
        "member/BoatUtils.java",
        edited(
            &plain("BoatUtils.java"),
            "boat[i].description()",
            "\"Ida (age: 30)\"",
        ),
    );
    put(
        &folder,
        "member/Member.java",
        data("java/other/Member.java"),
    );
    put(&folder, "empty/Cinema.java", "// Write class Cinema here");

    let deep = format!("new String{}", "[1]".repeat(99));
    let deep = edited(&plain("SuperTicTacToe.java"), "new String[n][n]", &deep);
    let deep = edited(&deep, "String[][] createGrid", "Object createGrid");
    let utils = plain("GameUtils.java");
    let monster = plain("Monster.java");
    for (path, content) in [
        ("no monster/GameUtils.java", &utils),
        ("empty monster/GameUtils.java", &utils),
        ("empty monster/Monster.java", &String::new()),
        ("empty monster/Monster (1).java", &monster),
        ("monstre/GameUtils.java", &utils),
        (
            "monstre/Monster.java",
            &monster.replace("Monster", "Monstre"),
        ),
        (
            "misspelt/GameUtils.java",
            &utils.replace("GameUtils", "GameUtil"),
        ),
        ("misspelt/Monster.java", &monster),
        ("empty member/BoatUtils.java", &plain("BoatUtils.java")),
        ("empty member/Member.java", &String::new()),
        ("mark/Cinema.java", &format!("\u{FEFF}{cinema}")),
        ("copies/Cinema (1).java", &cinema),
        ("copies/Main.java", &"class Cinema {}".to_owned()),
        ("windows/CINEMA.JAVA", &cinema),
        ("windows twice/Cinema.java.java", &cinema),
        ("deep/SuperTicTacToe.java", &deep),
    ] {
        put(&folder, path, content);
    }

    let latin = plain("Cinema.java").replace("vacant", "søde");
    put(&folder, "latin/Cinema.java", WINDOWS_1252.encode(&latin).0);

    let run = folder.run("check --json").exits(1);
    let run = run.says("\"copies/Main.java\" is unused");
    let reports = reports(&run.stdout);
    for (path, verdict, key, words) in [
        ("latin/Cinema.java", "no_compile", "rule", "is not UTF-8"),
        (
            "syntax/s7_Cinema.java",
            "no_compile",
            "got",
            "Cinema.java:25: error: ';' expected",
        ),
        ("syntax/s7_Cinema.java", "no_compile", "rule", "with JDK "),
        ("empty/Cinema.java", "fail", "expected", "class Cinema"),
        ("lone/Monster.java", "fail", "expected", "class GameUtils"),
        (
            "no monster/GameUtils.java",
            "pass",
            "expected",
            "your Monster.java",
        ),
        (
            "empty monster/GameUtils.java",
            "no_compile",
            "got",
            "class Monster",
        ),
        (
            "monstre/GameUtils.java",
            "no_compile",
            "got",
            "class Monster",
        ),
        (
            "empty member/BoatUtils.java",
            "no_compile",
            "got",
            "class Member",
        ),
        ("mark/Cinema.java", "pass", "got", "byte order mark"),
        ("copies/Cinema (1).java", "pass", "expected", "Cinema.java"),
        ("windows/CINEMA.JAVA", "pass", "expected", "Cinema.java"),
        (
            "windows twice/Cinema.java.java",
            "pass",
            "got",
            ".java.java",
        ),
        ("deep/SuperTicTacToe.java", "fail", "rule", "String[][]"),
        ("split/Expression.java", "pass", "got", "Division.java"),
        (
            "member/BoatUtils.java",
            "fail",
            "expected",
            r"Ida, 30 \u00e5r",
        ),
    ] {
        assert_eq!(reports[path]["verdict"], verdict);
        assert!(
            text(&only_finding(&reports[path])[key]).contains(words),
            "{:#}",
            reports[path]
        );
    }
    assert_eq!(
        statuses(&reports["latin/Cinema.java"])[1..],
        ["skipped"; 10]
    );
    assert_eq!(reports["empty/Cinema.java"]["review"], false);
    assert_eq!(reports["big/Cinema.java"]["verdict"], "error");
    assert!(text(&reports["big/Cinema.java"]["message"]).contains("limit of 1 MiB"));
    assert_eq!(findings(&reports["twice/Cinema.java"]).len(), 2);
    let misspelt = findings(&reports["misspelt/GameUtils.java"]);
    assert_eq!(misspelt[0]["got"], "none; the nearest is GameUtil");
    assert_eq!(reports.len(), 18);
}

#[test]
fn a_named_file_is_the_one_checked_and_a_path_without_a_solution_fails() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    folder.write("Cinema.java", "");
    folder.write("Cinema-1.java", plain("Cinema.java"));
    put(&folder, "bo/Cinema.java.txt", plain("Cinema.java"));
    let run = folder
        .run("check Cinema-1.java bo")
        .exits(2)
        .shows("100 of 100");
    run.says("no solution in \"bo\"").says("Cinema.java.txt");
}

/// JDK 25 takes a file without a class for a class of the file's name.
#[test]
fn a_compact_source_file_passes_where_the_jdk_compiles_it() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let whole = plain("SuperTicTacToe.java");
    let methods = &whole[whole.find('{').unwrap() + 1..whole.rfind('}').unwrap()];
    folder.write("SuperTicTacToe.java", format!("{methods} void main() {{}}"));
    let javac = jdk("javac")
        .arg(folder.path("SuperTicTacToe.java"))
        .output();
    let report = folder.run("check --json").json();
    if javac.unwrap().status.success() {
        assert_eq!(report["score"], 100);
        assert!(text(&only_finding(&report)["rule"]).contains("compact"));
    } else {
        assert_eq!(report["verdict"], "no_compile");
    }
}

#[test]
fn without_a_solution_the_error_says_what_to_do() {
    let folder = Folder::new();
    for name in [
        "lab.zip",
        "lab.7z",
        "Monster.class",
        "Cinama.java",
        "cinema.json",
    ] {
        folder.write(name, "");
    }
    folder.write("Test_Cinema.java", "class Test_Cinema {}");
    let run = folder.run("check --json").fails_with(2, "no_solution");
    assert_eq!(run.stderr.matches("is left out").count(), 4, "{run:?}");
    run.says("TTTEngine.java")
        .says("needs the .java file")
        .says("no class Cinema");
    folder
        .run("check Cinema.java --json")
        .fails_with(2, "no_file");
    folder
        .run("check --time-limit 0 --json")
        .fails_with(2, "invalid_input");
}
