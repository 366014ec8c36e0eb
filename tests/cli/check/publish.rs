//! `labday publish`, and a teacher's exercise in the other commands.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::{assert_flawless, edited, has_jdk, only_finding, put, reports, text};
use crate::support::{Folder, data};

const ACCOUNT: &str = include_str!("../../../docs/example/BankAccount.java");

/// Some code of a right solution, what a student writes in its place, and the check that must fail.
type Bug = (&'static str, &'static str, &'static str);

const ACCOUNT_BUGS: &[Bug] = &[
    ("amount <= 0", "amount < 0", "deposit"),
    (
        "IllegalArgumentException(",
        "IllegalStateException(",
        "deposit",
    ),
    ("amount > balance", "amount >= balance", "withdraw"),
    ("balance -= amount;", "", "withdraw"),
    ("balance >= 1000", "balance > 1000", "toString"),
];

fn reference(file: &str) -> String {
    String::from_utf8(data(&format!("references/{file}"))).unwrap()
}

fn unpack(published: &[u8]) -> String {
    let mut json = String::new();
    GzDecoder::new(published).read_to_string(&mut json).unwrap();
    json
}

/// The published file of format 1, with one part of its JSON replaced.
fn published_with(pointer: &str, value: Value) -> Vec<u8> {
    let json = unpack(&data("version-1/BankAccount.labday"));
    let mut json: Value = serde_json::from_str(&json).unwrap();
    *json.pointer_mut(pointer).unwrap() = value;
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(json.to_string().as_bytes()).unwrap();
    packer.finish().unwrap()
}

/// Checks that a right solution passes, that the skeleton scores 0, and that each bug is told once.
#[track_caller]
fn assert_judges(folder: &Folder, class: &str, right: &str, bugs: &[Bug]) {
    folder
        .run(&format!("start {class}.labday class/skeleton"))
        .exits(0);
    put(folder, &format!("class/right/{class}.java"), right);
    for (number, (from, to, _)) in bugs.iter().enumerate() {
        put(
            folder,
            &format!("class/bug{number}/{class}.java"),
            edited(right, from, to),
        );
    }
    let run = folder.run(&format!("check class --exercise {class}.labday --json"));
    let reports = reports(&run.stdout);
    let report = |student: &str| &reports[&format!("class/{student}/{class}.java")];
    assert_flawless(report("right"));
    assert_eq!(report("skeleton")["verdict"], "fail");
    assert_eq!(report("skeleton")["score"], 0);
    for (number, (from, _, check)) in bugs.iter().enumerate() {
        let finding = only_finding(report(&format!("bug{number}")));
        assert_eq!(finding["name"], *check, "{from}\n{finding:#}");
        assert!(
            finding["calls"].as_array().unwrap().len() <= 5,
            "{finding:#}"
        );
    }
}

/// Publishes a reference, whose cases must reach all its lines.
fn published(class: &str, code: &str) -> Folder {
    let folder = Folder::new();
    folder.write(&format!("{class}.java"), code);
    let run = folder.run(&format!("publish {class}.java --json")).exits(0);
    assert_eq!(run.stderr, "");
    assert_eq!(run.json()["unreached_lines"], json!([]));
    assert!(folder.read(&format!("{class}.labday")).len() < 1_000_000);
    folder
}

#[test]
fn a_student_gets_the_task_and_nothing_of_the_solution() {
    if !has_jdk() {
        return;
    }
    let folder = published("BankAccount", ACCOUNT);
    let json = unpack(&folder.read("BankAccount.labday"));
    for secret in ["private", "ArrayList", "balance += amount", "not a deposit"] {
        assert!(
            ACCOUNT.contains(secret) && !json.contains(secret),
            "{secret}"
        );
    }

    folder.run("start BankAccount.labday lab").exits(0);
    let skeleton = String::from_utf8(folder.read("lab/BankAccount.java")).unwrap();
    assert!(
        skeleton.contains(
            "/** Returns the money that is in the account. */\n    public int balance() {"
        )
    );

    folder.write(
        "lab/BankAccount.java",
        edited(ACCOUNT, "amount > balance", "amount >= balance"),
    );
    let run = folder.run("check lab/BankAccount.java --json").exits(1);
    let report = run.json();
    let finding = only_finding(&report);
    assert!(text(&finding["rule"]).starts_with("Takes out an amount and returns true"));
    assert_eq!(finding["calls"].as_array().unwrap().len(), 3, "{finding:#}");
    assert_eq!(finding["max_points"], 28, "it has 2 of the 7 points");
}

#[test]
fn a_file_of_format_1_still_judges() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    folder.write("BankAccount.labday", data("version-1/BankAccount.labday"));
    assert_judges(&folder, "BankAccount", ACCOUNT, ACCOUNT_BUGS);
}

#[test]
fn a_damaged_or_newer_file_is_refused() {
    let whole = data("version-1/BankAccount.labday");
    let mut one_bit_off = whole.clone();
    one_bit_off[whole.len() / 2] ^= 1;
    let folder = Folder::new();
    for (content, code) in [
        (Vec::new(), "damaged_file"),
        (ACCOUNT.into(), "damaged_file"),
        (whole[..whole.len() - 1].to_vec(), "damaged_file"),
        (one_bit_off, "damaged_file"),
        (
            published_with("/exercise/class", json!("../Elsewhere")),
            "damaged_file",
        ),
        (published_with("/exercise/cases", json!([])), "damaged_file"),
        (
            published_with("/exercise/cases/0/0/call/method", json!(99)),
            "damaged_file",
        ),
        (published_with("/version", json!(2)), "newer_version"),
    ] {
        folder.write("task.labday", content);
        folder
            .refuses("task.labday", "start task.labday lab", 2, code)
            .says("task.labday");
        assert!(!folder.path("lab").exists());
    }
}

#[test]
fn two_different_exercises_for_one_class_need_a_choice() {
    let folder = Folder::new();
    folder.write("BankAccount.java", ACCOUNT);
    folder.write("old.labday", data("version-1/BankAccount.labday"));
    folder.write(
        "new.labday",
        published_with("/exercise/methods/0/points", json!(5)),
    );
    folder
        .run("check")
        .exits(2)
        .says("choose one with --exercise");
}

#[test]
fn start_does_not_keep_an_outdated_exercise_in_silence() {
    let folder = Folder::new();
    folder.write("old.labday", data("version-1/BankAccount.labday"));
    folder.write(
        "new.labday",
        published_with("/exercise/methods/0/points", json!(5)),
    );
    folder.run("start old.labday lab").exits(0);
    folder
        .refuses(
            "lab/BankAccount.labday",
            "start new.labday lab",
            2,
            "file_exists",
        )
        .says("another version");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn neither_an_asserted_input_nor_a_rounding_error_is_demanded() {
    if !has_jdk() {
        return;
    }
    let reference = r#"class Shop {
        public static final int DISCOUNT = 10;
        /** Returns the price with {@link #DISCOUNT} per cent off. */
        static String price(double full) {
            return String.format("%.2f", full * 0.9);
        }
        static final int SECRET = 7;
        /** Rounds halves up, which is no SECRET. */
        static String mean(int a, int b) {
            return String.format("%.0f", (a + b) / 2.0);
        }
        static int find(int[] sorted, int key) {
            for (int i = 1; i < sorted.length; i++) assert sorted[i - 1] < sorted[i];
            return Math.max(-1, java.util.Arrays.binarySearch(sorted, key));
        }
    }"#;
    let right = r#"class Shop {
        static String price(double full) {
            return String.format("%.2f", full - full * 0.1);
        }
        static String mean(int a, int b) {
            return String.format("%.0f", a * 0.5 + b * 0.5);
        }
        static int find(int[] sorted, int key) {
            for (int i = 0; i < sorted.length; i++) if (sorted[i] == key) return i;
            return -1;
        }
    }"#;
    let folder = published("Shop", reference);
    let bugs = [
        ("%.2f", "%.1f", "price"),
        ("a * 0.5 + b * 0.5", "Math.rint(a * 0.5 + b * 0.5)", "mean"),
        ("int i = 0", "int i = 1", "find"),
    ];
    assert_judges(&folder, "Shop", right, &bugs);
    let skeleton = String::from_utf8(folder.read("class/skeleton/Shop.java")).unwrap();
    assert!(skeleton.contains("int DISCOUNT = 10;"), "{skeleton}");
    assert!(!skeleton.contains("SECRET = "), "{skeleton}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn static_methods_of_every_type_are_judged() {
    if !has_jdk() {
        return;
    }
    let folder = published("Toolbox", &reference("Toolbox.java").replace('\n', "\r\n"));
    let bugs = [
        (
            "Arrays.sort(numbers)",
            "Arrays.sort(numbers.clone())",
            "sort",
        ),
        ("line + \"\\n\"", "line + \" \\n\"", "stars"),
        ("\"Hello, \"", "\"Hello \"", "announce"),
        (
            "word.length() >= length",
            "word.length() > length",
            "firstLong",
        ),
        ("\"uoiea\"", "\"oiea\"", "vowels"),
        (
            "getOrDefault(word, 0) + 1",
            "containsKey(word) ? 2 : 1",
            "tally",
        ),
        ("mean += number /", "mean += (int) number /", "mean"),
        ("points < 90", "points <= 90", "grade"),
        (
            "new EmptyException()",
            "new IllegalStateException()",
            "spread(List)",
        ),
        (
            "stock.remove(name, 0L)",
            "stock.remove(name, 0)",
            "dropZeros",
        ),
    ];
    assert_judges(&folder, "Toolbox", &reference("other/Toolbox.java"), &bugs);

    let skeleton = String::from_utf8(folder.read("class/skeleton/Toolbox.java")).unwrap();
    assert!(skeleton.contains("@throws EmptyException"), "{skeleton}");
    for secret in ["SECRET", "Pair", "Kind", "insertion", "TreeMap", "main"] {
        assert!(!skeleton.contains(secret), "{skeleton}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn objects_of_the_class_are_arguments_and_results() {
    if !has_jdk() {
        return;
    }
    let folder = published("Fraction", &reference("Fraction.java"));
    let bugs = [
        (
            "* other.bottom + other.top",
            "* other.bottom - other.top",
            "add",
        ),
        ("Double.compare(", "-Double.compare(", "compareTo"),
        (
            "toString().equals(other.toString())",
            "toString() == other.toString()",
            "equals",
        ),
        ("toString().hashCode()", "super.hashCode()", "hashCode"),
    ];
    assert_judges(
        &folder,
        "Fraction",
        &reference("other/Fraction.java"),
        &bugs,
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_generic_class_with_a_static_field_is_judged() {
    if !has_jdk() {
        return;
    }
    let folder = published("Pile", &reference("Pile.java"));
    let bugs = [
        ("return next - 1;", "return next;", "made"),
        ("throw new NoSuchElementException();", "return null;", "pop"),
        ("top = top.below;", "", "pop"),
    ];
    assert_judges(&folder, "Pile", &reference("other/Pile.java"), &bugs);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_unfit_reference_is_refused_with_its_method_and_the_cause() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    folder.write("Task.labday", "last week's");
    for (members, words) in [
        (
            "int f(Member m) { return 1; }",
            "cannot use a class from another",
        ),
        (
            "int f(Runnable r) { return 1; }",
            "the method f takes the type Runnable",
        ),
        (
            "Object f() { return 1; }",
            "the method f returns the type Object",
        ),
        (
            "double f() { return Math.random(); }",
            "f gives different answers on two runs",
        ),
        (
            "int f() { return new java.util.Scanner(System.in).nextInt(); }",
            "it reads System.in",
        ),
        (
            "/** @example f(\"x\") */ int f(int n) { return n; }",
            "`f(\"x\")` of the method f does not compile",
        ),
        (
            "/** @example f(0) */ int f(int n) { return 1 / n; }",
            "since it fails with ArithmeticException",
        ),
        (
            "static final java.util.Set<String> S = java.util.Set.of(\"a\", \"b\"); String f() { return \"\" + S; }",
            "f gives different answers on two runs, since it depends on the order",
        ),
        ("private int f() { return 1; }", "no method to test"),
    ] {
        folder.write("Task.java", format!("class Task {{ {members} }}"));
        folder
            .refuses("Task.labday", "publish Task.java", 2, "bad_reference")
            .says(words);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_example_reaches_what_chance_does_not() {
    if !has_jdk() {
        return;
    }
    let code = "class Lock {
        /** TAG */
        boolean opens(String word, int n) {
            if (n == -1) System.exit(1);
            while (n < -1) {}
            if (word.hashCode() == 1216985755) return true;
            return false;
        }
    }";
    let folder = Folder::new();
    let run_with = |tag: &str, line: &str| {
        folder.write("Lock.java", code.replace("TAG", tag));
        folder.run(line).exits(0)
    };
    let run = run_with("", "publish Lock.java --json")
        .says("6  if (word.hashCode()")
        .says("@example");
    assert_eq!(run.json()["unreached_lines"], json!([4, 5, 6]));

    // The reference never answers for a negative number, so a student may do anything there.
    let right = r#"class Lock {
        boolean opens(String word, int n) { return n < 0 || word.equals("password"); }
    }"#;
    put(&folder, "class/ada/Lock.java", right);
    put(
        &folder,
        "class/bo/Lock.java",
        edited(right, "password", "passwort"),
    );
    let run = run_with(
        "@example opens(\"password\", 0)",
        "grade Lock.java class --seed 9 --json",
    );
    // Lines 4 and 5 have a statement that only inputs outside the task reach.
    assert!(run.stderr.contains("no case reaches 2 lines"), "{run:#?}");
    assert!(!run.stderr.contains("hashCode"), "{run:#?}");
    let reports = reports(&run.stdout);
    assert_flawless(&reports["class/ada/Lock.java"]);
    assert_eq!(
        only_finding(&reports["class/bo/Lock.java"])["name"],
        "opens"
    );
}
