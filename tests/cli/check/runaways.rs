//! Solutions that do not just return: they fail one check, and harm nothing else.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use super::{
    assert_flawless, cinema_with, edited, findings, has_jdk, only_finding, plain, put, reports,
    statuses, text,
};
use crate::support::Folder;

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_runaway_call_fails_its_own_check_with_the_cause() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let runaways = [
        ("while (true) {}", "time limit of 1.5 s"),
        (
            "while (true) System.out.println(\"x\".repeat(99));",
            "endless printing",
        ),
        ("return vacancies();", "StackOverflowError"),
        ("return new long[1 << 30].length;", "OutOfMemoryError"),
        (
            "java.util.concurrent.locks.LockSupport.parkNanos(1L << 40);",
            "a sleep past",
        ),
        ("System.exit(0);", "System.exit"),
        ("System.out.close();", "a close of System.out"),
        (
            "return new java.util.Scanner(System.in).nextInt();",
            "System.in",
        ),
    ];
    for (number, (code, _)) in runaways.iter().enumerate() {
        put(&folder, &format!("{number}/Cinema.java"), cinema_with(code));
    }
    let reports = reports(&folder.run("check --json --time-limit 1.5").exits(1).stdout);
    assert_eq!(reports.len(), runaways.len());
    for (report, (_, cause)) in reports.values().zip(runaways) {
        assert_eq!(only_finding(report)["name"], "vacancies");
        assert!(!statuses(report).contains(&"skipped"), "{report:#}");
        let got = text(&only_finding(report)["got"]);
        assert!(
            got.contains(cause) && got.ends_with("at Cinema.java:43"),
            "{got}"
        );
    }
}

#[test]
fn no_solution_changes_the_result_of_another() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let meddles = r#"
        System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)));
        System.out.print("[[{\"Ok\":{\"Int\":-1}},[]]]\n");
        System.setProperty("lab", "done");
        java.util.Locale.setDefault(java.util.Locale.GERMANY);
        Thread.currentThread().interrupt();"#;
    put(&folder, "a/Cinema.java", cinema_with(meddles));
    let looks = r#"if (System.getProperty("lab") != null
        || !"%.1f".formatted(1.0).equals("1.0")) return -1;"#;
    put(&folder, "b/Cinema.java", cinema_with(looks));
    put(&folder, "c/BoatUtils.java", plain("BoatUtils.java"));
    let reports = reports(&folder.run("check --json").stdout);
    assert_eq!(reports.len(), 3);
    reports.values().for_each(assert_flawless);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_slow_solution_is_judged_by_the_cases_that_ran() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    // In a long row, the sleeps add up to more than the limit of one call.
    let sleeps =
        "try { Thread.sleep(100); } catch (InterruptedException e) {} return booked.length;";
    let slow = edited(&plain("Cinema.java"), "return booked.length;", sleeps);
    folder.write("Cinema.java", edited(&slow, "\".\"", "\"-\""));
    let report = folder.run("check --json").exits(1).json();
    let told = findings(&report).into_iter();
    let told = told.map(|check| [&check["status"], &check["name"]].map(text));
    assert_eq!(
        Vec::from_iter(told),
        [["fail", "seatMap"], ["warn", "speed"]]
    );
}

#[test]
fn ctrl_c_leaves_no_process_and_no_scratch_file() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let tells_its_id = format!(
        r#"try {{
            java.nio.file.Files.createFile(java.nio.file.Path.of("{}", "" + ProcessHandle.current().pid()));
        }} catch (java.io.IOException e) {{}}
        while (true) {{}}"#,
        folder.path("ids").display()
    );
    folder.write("Cinema.java", cinema_with(&tells_its_id));
    let list = |name| {
        fs::read_dir(folder.path(name))
            .unwrap()
            .map(|entry| entry.unwrap().file_name())
    };
    for name in ["ids", "scratch"] {
        fs::create_dir(folder.path(name)).unwrap();
    }
    let mut command = folder.command("check --time-limit 100");
    command
        .env("TMPDIR", folder.path("scratch"))
        .stdout(Stdio::null());
    let mut labday = command.spawn().unwrap();
    while list("ids").count() == 0 {
        assert!(labday.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(list("scratch").count(), 1);

    kill_process(Pid::from_child(&labday), Signal::INT).unwrap();
    assert_eq!(labday.wait().unwrap().code(), None);
    let jvm = list("ids")
        .next()
        .unwrap()
        .to_str()
        .unwrap()
        .parse()
        .unwrap();
    assert!(test_kill_process(Pid::from_raw(jvm).unwrap()).is_err());
    assert_eq!(list("scratch").count(), 0);
}
