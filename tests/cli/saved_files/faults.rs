//! Saving when the system gets in the way, and when several users share a file.

use std::fs;
use std::os::unix::fs::{MetadataExt, symlink};
use std::process::Command;

use rustix::fs::{CWD, Mode, XattrFlags, mkfifoat, setxattr};

use super::files_in;
use crate::support::{BINARY, Folder, skip};

const FILE: &str = "cinema.json";
const LOCK: &str = "cinema.json.lock";

/// Runs a shell script that must succeed, with the binary as `$0`. Returns its stderr.
#[track_caller]
fn shell(folder: &Folder, script: &str) -> String {
    let mut command = Command::new("sh");
    command.args(["-ec", script, BINARY]);
    let output = command.current_dir(folder.path("")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn no_copy_is_left_by_a_failed_save_or_after_a_killed_one() {
    let hall = Folder::after(&["cinema new --layout 900x2"]);
    let before = hall.read(FILE);
    hall.write(".cinema.json.tmp", "left by a killed save");
    let error = shell(&hall, r#"ulimit -f 1; "$0" cinema book 0:0 || test $? = 2"#);
    assert!(error.contains("cannot save"), "{error}");
    assert_eq!(hall.read(FILE), before);
    assert_eq!(files_in(&hall), [FILE, LOCK]);
}

#[test]
fn a_retry_succeeds_where_nothing_can_be_written() {
    let hall = Folder::after(&["cinema new --layout 2", "cinema book 0:0 --ref k"]);
    let note = shell(&hall, r#"ulimit -f 0; "$0" cinema book 0:0 --ref k"#);
    assert!(note.contains("carried out before"), "{note}");
}

#[test]
fn a_share_that_cannot_sync_is_saved_to_but_a_failed_sync_saves_nothing() {
    let strace = Command::new("strace").arg("true").output();
    if !strace.is_ok_and(|output| output.status.success()) {
        return skip("strace, to inject errors");
    }
    let hall = Folder::after(&["cinema new --layout 4"]);
    let book = |seat, fault| {
        let strace = format!("strace -o calls -e trace=fsync -e inject=fsync:error={fault}");
        shell(
            &hall,
            &format!(r#"{strace} "$0" cinema book {seat} || test $? = 2"#),
        )
    };
    // On Linux, ENOTSUP has this name. As on macOS, the first call fails and the second works.
    assert_eq!(book("0:0", "EOPNOTSUPP:when=1+2"), "");
    let calls = String::from_utf8(hall.read("calls")).unwrap();
    assert_eq!(calls.matches("= 0").count(), 2, "{calls}");
    assert_eq!(book("0:1", "EOPNOTSUPP"), "");
    assert!(book("0:2", "EIO").contains("cannot save"));
    hall.run("cinema map").prints("XX..\n");
}

#[test]
fn a_pipe_or_a_link_in_the_place_of_the_lock_is_refused() {
    let hall = Folder::after(&["cinema new --layout 2"]);
    let is_refused = || {
        hall.refuses(FILE, "cinema book 0:0", 2, "save_failed")
            .says("not a regular file");
    };
    fs::remove_file(hall.path(LOCK)).unwrap();
    mkfifoat(CWD, hall.path(LOCK), Mode::RWXU).unwrap();
    is_refused();
    fs::remove_file(hall.path(LOCK)).unwrap();
    symlink(FILE, hall.path(LOCK)).unwrap();
    is_refused();
}

#[test]
fn the_umask_applies_to_a_new_file_but_lets_everybody_read_the_lock() {
    let hall = Folder::new();
    shell(&hall, r#"umask 077; "$0" cinema new --layout 2"#);
    let mode = |name| fs::metadata(hall.path(name)).unwrap().mode() & 0o777;
    assert_eq!([FILE, LOCK].map(mode), [0o600, 0o644]);
}

/// A folder open to all, with a private hall of Ada's. Only root can act as other users, so for
/// anybody else this is `None`.
fn shared_hall() -> Option<Folder> {
    if !rustix::process::geteuid().is_root() {
        skip("root, to act as other users");
        return None;
    }
    let hall = Folder::new();
    shell(&hall, r#"chmod 777 .; install "$0" labday"#);
    as_users(&hall, "ada new --layout 9");
    Some(hall)
}

/// Runs a script in which `ada`, `bo` and `cy` are `labday cinema` as that user. Ada and Bo are
/// members of the group 5000.
#[track_caller]
fn as_users(hall: &Folder, script: &str) -> String {
    let users = [("ada", 5001, 5000), ("bo", 5002, 5000), ("cy", 5003, 5003)];
    let functions = users.map(|(name, id, group)| {
        let user = format!("setpriv --reuid {id} --regid {id} --groups {group}");
        format!("{name}() {{ {user} ./labday cinema \"$@\"; }}\n")
    });
    shell(hall, &format!("umask 077\n{}{script}", functions.concat()))
}

fn owner_group_and_mode(hall: &Folder) -> (u32, u32, u32) {
    let metadata = fs::metadata(hall.path(FILE)).unwrap();
    (metadata.uid(), metadata.gid(), metadata.mode() & 0o777)
}

#[test]
fn a_group_keeps_its_file_whoever_saves_it() {
    let Some(hall) = shared_hall() else { return };
    shell(&hall, "chgrp 5000 cinema.json; chmod 660 cinema.json");
    assert_eq!(
        as_users(&hall, "bo book 0:0; ada book 0:1; bo book 0:2"),
        ""
    );
    hall.run("cinema book 0:3").exits(0);
    assert_eq!(owner_group_and_mode(&hall), (5002, 5000, 0o660));

    // Cy is now the owner, but cannot give a file to the group.
    shell(&hall, "chown 5003 cinema.json");
    assert_eq!(
        as_users(&hall, "cy book 0:4; ada book 0:5; cy book 0:6"),
        ""
    );
}

#[test]
fn an_acl_survives_and_keeps_the_former_owner_in() {
    let Some(hall) = shared_hall() else { return };
    // This is what `setfacl -m user:5003:rw` stores: a version, and then tags, rights and ids.
    let mut acl = Vec::from(2_u32.to_le_bytes());
    for (tag, rights, id) in [
        (1, 6, 0),
        (2, 6, 5003_u32),
        (4, 0, 0),
        (16, 6, 0),
        (32, 0, 0),
    ] {
        acl.extend([tag, 0, rights, 0]);
        acl.extend(id.to_le_bytes());
    }
    setxattr(
        hall.path(FILE),
        "system.posix_acl_access",
        &acl,
        XattrFlags::empty(),
    )
    .unwrap();
    assert_eq!(
        as_users(&hall, "cy book 0:0; ada book 0:1; cy book 0:2"),
        ""
    );
    assert!(as_users(&hall, "! bo map").contains("cannot read"));
}

#[test]
fn a_folder_that_cannot_be_synced_gives_a_note_and_not_an_error() {
    let Some(hall) = shared_hall() else { return };
    let note = as_users(&hall, "chmod 333 .; ada book 0:0");
    assert!(note.starts_with("note: the change is saved"), "{note}");
    hall.run("cinema map").prints("X........\n");
}
