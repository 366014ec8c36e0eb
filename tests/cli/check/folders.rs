//! Folders as they really are.

use std::fs;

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
    let (folder, cinema) = (Folder::new(), plain("Cinema.java"));
    let write = |path: &str, content: &str| put(&folder, path, content);
    write(
        "lab 4 på dansk/Cinema.java",
        &format!("\u{FEFF}{}", cinema.replace('\n', "\r\n")),
    );
    put(
        &folder,
        "windows/CINEMA.JAVA",
        [b"// S\xF8ren \x96 lab 4\n", cinema.as_bytes()].concat(),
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
    write("export/s1_cinema.java", &cinema_using("Rows.count"));
    write(
        "export/s0_Rows.java",
        &counter("Rows").replace("a.length", "-1"),
    );
    write("export/s1_Rows.java", &counter("Rows"));
    write("export/s1_GameUtils.java", &plain("GameUtils.java"));
    write("export/s1_Monster.java", &plain("Monster.java"));
    write("export/s2_GameUtils.java", &plain("GameUtils.java"));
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
    assert_eq!(
        Vec::from_iter(reports.keys()),
        [
            "clock/CoinStrip.java",
            "export/s1_GameUtils.java",
            "export/s1_cinema.java",
            "export/s2_GameUtils.java",
            "lab 4 på dansk/Cinema.java",
            "package/BoatUtils.java",
            "tree/app/Cinema.java",
            "tree/lab/Cinema.java",
            "untidy/Cinema.java",
            "windows/CINEMA.JAVA",
        ]
    );
    assert_eq!(
        (run.stdout.lines().count(), files("untidy")),
        (reports.len(), before)
    );
    assert_eq!(run.exits(0).stderr, "");
}

#[test]
fn libraries_are_found_in_four_ways_and_none_runs_inside_javac() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let names = ["beside", "inlib", "flag", "variable", "absent"];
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
    put(
        &folder,
        ".source/META-INF/services/javax.annotation.processing.Processor",
        "Missing",
    );
    for (jar, name) in [
        ("beside/å.jar", "beside"),
        ("inlib/lib/a.jar", "inlib"),
        (".jars/a.jar", "flag"),
    ] {
        let mut command = jdk("jar");
        command.args(["cf", "new.jar", name, "META-INF/services"]);
        assert!(
            command
                .current_dir(folder.path(".source"))
                .status()
                .unwrap()
                .success()
        );
        put(&folder, jar, folder.read(".source/new.jar"));
    }
    put(
        &folder,
        ".classes/variable/Rows.class",
        folder.read(".source/variable/Rows.class"),
    );
    put(&folder, ".classes/Cinema.class", "stale");

    let mut command = folder.command("check --json --class-path .jars/*");
    let output = command
        .env("CLASSPATH", ".classes")
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    let mut reports = reports(&String::from_utf8(output.stdout).unwrap());
    let absent = reports.remove("absent/Cinema.java").unwrap();
    assert!(text(&only_finding(&absent)["rule"]).contains("--class-path"));
    assert_eq!(reports.len(), 4);
    reports.values().for_each(assert_flawless);
}

#[test]
fn an_incomplete_solution_is_told_what_is_wrong() {
    if !has_jdk() {
        return;
    }
    let (folder, cinema) = (Folder::new(), plain("Cinema.java"));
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
        edited(&edited(&cinema, "vacant--;", ""), "\"X\"", "\"x\""),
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

    let run = folder
        .run("check --json")
        .exits(1)
        .says("it has no class Cinema");
    let reports = reports(&run.stdout);
    for (path, verdict, key, words) in [
        ("big/Cinema.java", "no_compile", "got", "limit of 1 MiB"),
        (
            "syntax/s7_Cinema.java",
            "no_compile",
            "got",
            "s7_Cinema.java:25: error: ';' expected",
        ),
        ("syntax/s7_Cinema.java", "no_compile", "rule", "with JDK "),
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
    assert_eq!(statuses(&reports["big/Cinema.java"])[1..], ["skipped"; 10]);
    assert_eq!(findings(&reports["twice/Cinema.java"]).len(), 2);
    let lone = &reports["lone/Monster.java"];
    assert_eq!((text(&lone["verdict"]), reports.len()), ("fail", 6));
}

#[test]
fn without_a_solution_or_a_jdk_the_error_says_what_to_do() {
    let folder = Folder::new();
    folder.write("lab.zip", "");
    folder.write("Test_Cinema.java", "class Test_Cinema {}");
    let run = folder.run("check --json").fails_with(2, "no_solution");
    run.says("TTTEngine.java").says("ZIP");
    folder
        .run("check Cinema.java --json")
        .fails_with(2, "no_file");
    folder
        .run("check --time-limit 0 --json")
        .fails_with(2, "invalid_input");

    folder.write("Cinema.java", plain("Cinema.java"));
    put(
        &folder,
        "jre/bin/java",
        "#!/bin/sh\necho 'no module jdk.compiler'; exit 1",
    );
    #[cfg(unix)]
    fs::set_permissions(
        folder.path("jre/bin/java"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    for home in ["nowhere", "jre"] {
        let mut command = folder.command("check --json");
        let output = command
            .env("JAVA_HOME", home)
            .env("PATH", "")
            .output()
            .unwrap();
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (output.status.code(), text(&json["error"])),
            (Some(2), "no_jdk")
        );
        assert!(text(&json["message"]).contains("Install one"));
    }
}
