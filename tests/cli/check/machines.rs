//! Machines as they really are: without a JDK, with limits, in any language, and killing processes.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::Value;

use super::grade::{entry, zip};
use super::{assert_flawless, cinema_with, has_jdk, plain, put, reports, text};
use crate::support::{BINARY, Folder};

#[test]
fn no_jdk_names_the_real_cause() {
    let folder = Folder::new();
    folder.write("Cinema.java", plain("Cinema.java"));
    for (home, says, cause) in [
        ("nowhere", None, "there is no `java`"),
        ("jre", Some("no module jdk.compiler"), "has no javac"),
        ("old", Some("java version \"1.8.0\""), "it is version 8"),
        ("broken", Some("no memory"), "unable to start: no memory"),
    ] {
        if let Some(says) = says {
            let java = format!("{home}/bin/java");
            put(
                &folder,
                &java,
                format!("#!/bin/sh\necho '{says}' >&2; exit 1"),
            );
            fs::set_permissions(folder.path(&java), Permissions::from_mode(0o755)).unwrap();
        }
        let mut command = folder.command("check --json");
        let output = command.env("JAVA_HOME", home).env("PATH", "").output();
        let output = output.unwrap();
        let json: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(json["error"], "no_jdk");
        let message = text(&json["message"]);
        assert!(message.contains(cause), "{message}");
        assert_eq!(message.contains("Install one"), home != "broken");
    }
}

#[test]
fn little_address_space_and_another_language_change_nothing() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let looks = r#"if (!java.util.Locale.getDefault().toString().equals("en_US")) return -1;"#;
    folder.write("Cinema.java", cinema_with(looks));
    let mut command = Command::new("sh");
    command
        .args(["-c", r#"ulimit -v 1500000; "$0" check --json"#, BINARY])
        .env("LC_ALL", "tr_TR.UTF-8")
        .env("JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR");
    let output = command.current_dir(folder.path("")).output().unwrap();
    assert_flawless(&serde_json::from_slice(&output.stdout).unwrap());
}

#[test]
fn a_jar_that_cannot_be_copied_is_an_error_and_no_zero() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let files = [
        entry("ada/Cinema.java", plain("Cinema.java")),
        entry("ada/big.jar", vec![0; 1 << 20]),
    ];
    folder.write("class.zip", zip(&files));
    // There is room for the driver, but not for the jar.
    let script = r#"trap '' XFSZ; ulimit -f 500; "$0" grade cinema class.zip --json"#;
    let mut command = Command::new("sh");
    let output = command
        .args(["-c", script, BINARY])
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["verdict"], "error");
    assert!(
        text(&report["message"]).contains("big.jar cannot be copied"),
        "{report}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_killed_jvm_gets_one_more_try_and_is_never_a_failure() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let killed_if = |condition: &str| {
        cinema_with(&format!(
            r#"try {{
                String id = "" + ProcessHandle.current().pid();
                if ({condition}) new ProcessBuilder("sh", "-c", "kill -9 " + id).start().waitFor();
            }} catch (Exception e) {{}}"#
        ))
    };
    put(&folder, "always/Cinema.java", killed_if("true"));
    let first_time = format!(
        r#"new java.io.File("{}").mkdir()"#,
        folder.path("once/killed").display()
    );
    put(&folder, "once/Cinema.java", killed_if(&first_time));
    let reports = reports(&folder.run("check --json").exits(1).stdout);
    assert_eq!(reports["always/Cinema.java"]["verdict"], "error");
    assert!(folder.path("once/killed").exists());
    assert_flawless(&reports["once/Cinema.java"]);
}
