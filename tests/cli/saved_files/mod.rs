//! Nothing is lost, in any of the three kinds of file.

#[cfg(target_os = "linux")]
mod faults;

use std::collections::HashSet;
use std::fs::{self, File};
use std::process::{Child, Output, Stdio};
use std::thread;
use std::time::Duration;

use crate::support::{Folder, data};

struct Kind {
    name: &'static str,
    new: &'static str,
    /// Prints every name in the file.
    list: &'static str,
    /// A change that adds the name `Guest N.`, where `#` stands for N.
    add: &'static str,
}

const KINDS: [Kind; 3] = [
    Kind {
        name: "cinema",
        new: "new --layout 2x200",
        list: "bookings",
        add: "book 1:# --name Guest#.",
    },
    Kind {
        name: "rowing",
        new: "new",
        list: "members",
        add: "add-member Guest#. --age 30",
    },
    Kind {
        name: "monsters",
        new: "new --size 2x200",
        list: "list",
        add: "place wumpus Guest#. 0:#",
    },
];

impl Kind {
    fn folder(&self) -> Folder {
        Folder::after(&[&self.line(self.new)])
    }

    fn file(&self) -> String {
        format!("{}.json", self.name)
    }

    /// The kept file of format version 1.
    fn version_1(&self) -> String {
        String::from_utf8(data(&format!("version-1/{}", self.file()))).unwrap()
    }

    fn line(&self, words: &str) -> String {
        format!("{} {words}", self.name)
    }

    fn add(&self, guest: usize) -> String {
        self.line(&self.add.replace('#', &guest.to_string()))
    }

    #[track_caller]
    fn assert_holds(&self, folder: &Folder, guests: impl IntoIterator<Item = usize>) {
        let list = folder.run(&self.line(self.list)).exits(0).stdout;
        for guest in guests {
            assert!(
                list.contains(&format!("Guest{guest}.")),
                "{} lost guest {guest}",
                self.name
            );
        }
    }
}

fn spawn(folder: &Folder, line: &str) -> Child {
    folder
        .command(line)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn in_parallel(folder: &Folder, lines: impl Iterator<Item = String>) -> Vec<Output> {
    let children: Vec<_> = lines.map(|line| spawn(folder, &line)).collect();
    children
        .into_iter()
        .map(|child| child.wait_with_output().unwrap())
        .collect()
}

fn files_in(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(folder.path("")).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn exits(outputs: &[Output], code: i32) -> usize {
    outputs
        .iter()
        .filter(|output| output.status.code() == Some(code))
        .count()
}

#[test]
fn with_more_buyers_than_seats_every_seat_is_sold_once() {
    let hall = Folder::after(&["cinema new --layout 4x6"]);
    let buyers = in_parallel(
        &hall,
        (0..40).map(|buyer| format!("cinema book --best 1 --name Buyer{buyer}")),
    );
    assert_eq!(exits(&buyers, 0), 24);
    assert_eq!(exits(&buyers, 1), 16);
    let sold: HashSet<_> = buyers
        .iter()
        .map(|buyer| &buyer.stdout)
        .filter(|seat| !seat.is_empty())
        .collect();
    assert_eq!(sold.len(), 24);
    assert_eq!(hall.run("cinema bookings").stdout.lines().count(), 24);
}

#[test]
fn retries_that_race_book_once_and_print_the_same_seats() {
    let hall = Folder::after(&["cinema new --layout 4x6"]);
    let lines = (0..24).map(|index| format!("cinema book --best 2 --ref order-{}", index / 8));
    let tries = in_parallel(&hall, lines);
    assert_eq!(exits(&tries, 0), 24);
    for order in tries.chunks(8) {
        assert!(order.iter().all(|retry| retry.stdout == order[0].stdout));
    }
    hall.run("cinema stats").shows("24 seats, 18 vacant");
}

#[test]
fn parallel_changes_are_all_kept_and_only_one_new_wins() {
    for kind in KINDS {
        let folder = Folder::new();
        let creators = in_parallel(&folder, (0..8).map(|_| kind.line(kind.new)));
        assert_eq!(exits(&creators, 0), 1);
        assert_eq!(exits(&creators, 2), 7);
        assert_eq!(
            exits(
                &in_parallel(&folder, (0..24).map(|guest| kind.add(guest))),
                0
            ),
            24
        );
        kind.assert_holds(&folder, 0..24);
    }
}

#[test]
fn a_killed_command_leaves_the_file_whole_with_every_reported_change() {
    for kind in KINDS {
        let folder = kind.folder();
        // The delay approaches the moment of saving: it grows after a kill, and shrinks after a success.
        let mut delay = Duration::from_millis(2);
        let mut reported = Vec::new();
        for guest in 0..60 {
            let mut child = spawn(&folder, &kind.add(guest));
            thread::sleep(delay);
            child.kill().unwrap();
            let is_reported = !child.wait_with_output().unwrap().stdout.is_empty();
            reported.extend(is_reported.then_some(guest));
            delay = delay.mul_f64(if is_reported { 0.8 } else { 1.2 });
            kind.assert_holds(&folder, reported.iter().copied());
        }
        assert!(!reported.is_empty());
        folder.run(&kind.add(60)).exits(0);
        assert_eq!(files_in(&folder), [kind.file(), kind.file() + ".lock"]);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_lock_that_stays_held_stops_writers_and_not_readers() {
    let hall = Folder::after(&["cinema new --layout 2"]);
    let lock = File::open(hall.path("cinema.json.lock")).unwrap();
    lock.lock().unwrap();
    hall.run("cinema map").prints("..\n");
    hall.refuses("cinema.json", "cinema book 0:0", 3, "locked");
}

#[test]
fn a_file_must_exist_and_is_replaced_only_by_force() {
    for kind in KINDS {
        let folder = Folder::new();
        folder
            .run(&(kind.add(0) + " --json"))
            .fails_with(2, "no_file")
            .says(&format!("labday {} new", kind.name));
        assert!(files_in(&folder).is_empty(), "a lock file was made");
        folder.run(&kind.line(kind.new)).exits(0);
        folder.run(&kind.add(0)).exits(0);
        folder.refuses(&kind.file(), &kind.line(kind.new), 2, "file_exists");
        folder.run(&(kind.line(kind.new) + " --force")).exits(0);
        assert_eq!(folder.run(&kind.line(kind.list)).exits(0).stdout, "");
        folder
            .run(&(kind.add(0) + " -f . --json"))
            .fails_with(2, "save_failed");
    }
}

#[test]
fn force_replaces_a_damaged_file_but_not_one_of_another_kind() {
    for kind in KINDS {
        let folder = Folder::new();
        let new = kind.line(kind.new) + " --force";
        let others = KINDS.iter().filter(|other| other.name != kind.name);
        for content in others.map(Kind::version_1).chain(["{}".to_owned()]) {
            folder.write(&kind.file(), content);
            folder.refuses(&kind.file(), &new, 2, "wrong_kind");
        }
        folder.write(&kind.file(), &kind.version_1()[..30]);
        folder.run(&new).exits(0);
    }
}

#[cfg(unix)]
#[test]
fn a_path_is_shown_as_it_was_typed_and_quoted_in_a_command() {
    let folder = Folder::new();
    let path = "a\\b e\u{301}$.json";
    let shown = format!("\"{path}\"");
    let run = |line: &str| folder.run(&format!("{line} '{path}'"));
    let advice = run("rowing members -f").says(&shown).stderr;
    let words = shlex::split(advice.split_once("with: labday").unwrap().1).unwrap();
    assert_eq!(words, ["rowing", "new", "--file", path]);
    run("rowing new -f").shows(&shown);
    for line in ["rowing new -f", "cinema map -f"] {
        run(line).exits(2).says(&shown);
    }
    run(&format!("rowing -f '{path}' import"))
        .exits(2)
        .says(&shown);
}

#[test]
fn damaged_newer_and_foreign_files_are_refused_and_left_alone() {
    for kind in KINDS {
        let folder = Folder::new();
        let good = kind.version_1();
        for (content, code) in [
            (Vec::new(), "damaged_file"),
            (b"\xFF\x00binary".to_vec(), "damaged_file"),
            ("[".repeat(100_000).into(), "damaged_file"),
            (good[..good.len() / 2].into(), "damaged_file"),
            (good.replace("\"name\"", "\"nmae\"").into(), "damaged_file"),
            (
                good.replace("\"name\": \"", "\"name\": \"\\u001b").into(),
                "damaged_file",
            ),
            (
                good.replace("\"version\": 1", "\"version\": 99, \"new\": true")
                    .into(),
                "newer_version",
            ),
            (good.replace(kind.name, "chess").into(), "wrong_kind"),
            (br#"{"version": "1.0.0"}"#.to_vec(), "wrong_kind"),
        ] {
            folder.write(&kind.file(), content);
            folder.refuses(&kind.file(), &kind.add(0), 2, code);
            folder.refuses(&kind.file(), &kind.line(kind.list), 2, code);
        }
        File::create(folder.path(&kind.file()))
            .unwrap()
            .set_len((256 << 20) + 1)
            .unwrap();
        folder.run(&kind.line(kind.list)).exits(2).says("256 MiB");
    }
}

#[test]
fn an_edit_that_breaks_a_rule_is_refused() {
    for (kind, old, new, words) in [
        (&KINDS[0], "0:2-4", "0:2-40", "booking 1: no such seat"),
        (&KINDS[0], "2:0-1", "0:3", "booking 2: already taken"),
        (&KINDS[1], "2026", "1900", "member 1: an age"),
        (
            &KINDS[1],
            "\"2+\"",
            "\"8+\"",
            "boat 1: its class has 9 seats",
        ),
        (&KINDS[1], "1982", "1983", "not among the members"),
        (
            &KINDS[2],
            "\"health\": 10",
            "\"health\": 60",
            "monster 1: full_health",
        ),
        (
            &KINDS[2],
            "\"rows\": 4",
            "\"rows\": 2",
            "monster 2: 2:3 is off",
        ),
    ] {
        let folder = Folder::new();
        let good = kind.version_1();
        folder.write(&kind.file(), good.replacen(old, new, 1));
        folder
            .refuses(&kind.file(), &kind.add(0), 2, "damaged_file")
            .says(words);
    }
}

/// The files under `version-1` stand for those that users have saved. They must never change.
#[test]
fn files_of_version_1_open_whole_also_after_an_editor_saved_them() {
    let sheet = "Season 2026

Freja (2+)
  bow     Ida Holm (age: 44)
  stroke  Søren Müller (age: 51)
  cox     <Empty seat>
  Average age 47.5. Masters category C.

Dinghy (2 seats)
  1       <Empty seat>
  2       Ida Holm (age: 44)
  No masters category: a rower's seat is empty.

Ashore
  Jo Berg (age: 28)
";
    let monsters = "Row 1, column 1: Thunderscream (owlbear; health: 10)\nRow 2, column 3: Horrorface (wumpus; health: 0)\n";
    let editors: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        |text| {
            format!("\u{FEFF}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for editor in editors {
        let folder = Folder::new();
        for kind in KINDS {
            folder.write(&kind.file(), editor(kind.version_1()));
        }
        folder.run("cinema map").prints("..XXX....\n\nXX..X\n");
        folder
            .run("cinema bookings")
            .prints("Åsa: 0:2-4,2:4 (4 seats)\n(no name): 2:0-1 (2 seats)\n");
        folder.run("rowing sheet").prints(sheet);
        folder.run("monsters list").prints(monsters);
        folder
            .run("monsters heal 2:3 99")
            .exits(0)
            .shows("health: 33");
    }
}

#[cfg(unix)]
#[test]
fn permissions_and_symlinks_survive_a_save() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    for kind in KINDS {
        let folder = Folder::new();
        let link = folder.path(&kind.file());
        let real = folder.path("shared/real.json");
        fs::create_dir(folder.path("shared")).unwrap();
        symlink("shared/real.json", &link).unwrap();
        folder.run(&kind.line(kind.new)).exits(0);
        fs::set_permissions(&real, fs::Permissions::from_mode(0o660)).unwrap();
        folder.run(&kind.add(0)).exits(0);
        assert!(link.is_symlink() && folder.path("shared/real.json.lock").exists());
        assert_eq!(
            fs::metadata(&real).unwrap().permissions().mode() & 0o777,
            0o660
        );

        fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
        folder.refuses(&kind.file(), &kind.add(1), 2, "read_only");
        folder.refuses(
            &kind.file(),
            &(kind.line(kind.new) + " --force"),
            2,
            "read_only",
        );
        kind.assert_holds(&folder, [0]);
    }
}
