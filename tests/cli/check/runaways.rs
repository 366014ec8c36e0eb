//! Solutions that do not just return: they fail one check, and harm nothing else.

use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use super::{
    assert_flawless, cinema_that_books_twice, cinema_with, edited, findings, has_jdk, only_finding,
    plain, put, reports, statuses, text,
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
#[ignore = "slow: .ci/run runs it"]
fn a_method_that_runs_away_on_some_inputs_keeps_points_for_the_others() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let head = "validMove(int position, char player) {";
    for (name, slip) in [
        ("loop", "while (position < 0) {}"),
        (
            "recursion",
            "if (position == 4) return validMove(4, player);",
        ),
    ] {
        let engine = edited(&plain("TTTEngine.java"), head, &format!("{head} {slip}"));
        put(&folder, &format!("{name}/TTTEngine.java"), engine);
    }
    let reports = reports(&folder.run("check --json --time-limit 1.5").stdout);
    assert_eq!(reports.len(), 2);
    for report in reports.values() {
        assert_eq!(only_finding(report)["name"], "validMove");
        assert!(report["score"].as_u64() > Some(90), "{report:#}");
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
    let told: Vec<_> = told
        .map(|check| [&check["status"], &check["name"]].map(text))
        .collect();
    assert_eq!(told, [["fail", "seatMap"], ["warn", "speed"]]);
    assert!(statuses(&report).contains(&"skipped"), "{report:#}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn memory_that_one_solution_keeps_is_not_held_against_the_next() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let keeps = "private int vacant; private static byte[] kept = new byte[40 << 20];
        static { Runtime.getRuntime().addShutdownHook(new Thread(() -> kept[0]++)); }";
    for student in 0..8 {
        let cinema = edited(&plain("Cinema.java"), "private int vacant;", keeps);
        put(&folder, &format!("{student}/Cinema.java"), cinema);
    }
    let reports = reports(&folder.run("check --json").stdout);
    assert_eq!(reports.len(), 8);
    reports.values().for_each(assert_flawless);
}

/// Starts `check` on a solution that runs `code` once it has told the id of its JVM, and returns that.
fn start_check(folder: &Folder, cinema: &str, code: &str) -> (Child, Pid) {
    let ids = folder.path("ids");
    let tells_its_id = format!(
        r#"if (new java.io.File("{}", "" + ProcessHandle.current().pid()).mkdir()) {{ {code} }} return vacant;"#,
        ids.display()
    );
    folder.write(
        "Cinema.java",
        edited(cinema, "return vacant;", &tells_its_id),
    );
    fs::create_dir(&ids).unwrap();
    fs::create_dir(folder.path("scratch")).unwrap();
    let mut command = folder.command("check --json --time-limit 100");
    command
        .env("TMPDIR", folder.path("scratch"))
        .stdout(Stdio::piped());
    let mut labday = command.spawn().unwrap();
    loop {
        if let Some(entry) = fs::read_dir(&ids).unwrap().next() {
            let id = entry
                .unwrap()
                .file_name()
                .to_str()
                .unwrap()
                .parse()
                .unwrap();
            return (labday, Pid::from_raw(id).unwrap());
        }
        assert!(labday.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn time_in_which_the_computer_sleeps_is_not_counted() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let pause = "java.util.concurrent.locks.LockSupport.parkNanos(1_000_000_000L);";
    let (labday, jvm) = start_check(&folder, &cinema_that_books_twice(), pause);
    let both = [Pid::from_child(&labday), jvm];
    for (signal, seconds) in [(Signal::STOP, 22), (Signal::CONT, 0)] {
        for process in both {
            kill_process(process, signal).unwrap();
        }
        thread::sleep(Duration::from_secs(seconds));
    }
    let report = serde_json::from_slice(&labday.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(only_finding(&report)["name"], "book");
    assert_eq!(report["score"], 95);
}

#[test]
fn ctrl_c_leaves_no_process_and_no_scratch_file() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let (mut labday, jvm) = start_check(&folder, &plain("Cinema.java"), "while (true) {}");
    let scratch = || fs::read_dir(folder.path("scratch")).unwrap().count();
    assert_eq!(scratch(), 1);

    kill_process(Pid::from_child(&labday), Signal::INT).unwrap();
    assert_eq!(labday.wait().unwrap().code(), None);
    assert!(test_kill_process(jvm).is_err());
    assert_eq!(scratch(), 0);
}

#[test]
fn the_jvm_ends_with_a_labday_that_is_killed() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let (mut labday, _) = start_check(&folder, &plain("Cinema.java"), "while (true) {}");
    labday.kill().unwrap();
    labday.wait().unwrap();
    // Removing its folder is the last thing that the JVM does.
    let has_ended = (0..600).any(|_| {
        thread::sleep(Duration::from_millis(50));
        fs::read_dir(folder.path("scratch")).unwrap().count() == 0
    });
    assert!(has_ended);
}
