//! The examples in the README, the docs and every `--help` do what they say.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::check::grade::{entry, zip};
use crate::check::{cinema_that_books_twice, has_jdk, plain};
use crate::support::{BINARY, Folder};

/// Runs a line in a shell that finds the binary. Returns its exit code, and both its outputs.
fn shell(folder: &Folder, line: &str) -> (Option<i32>, String) {
    let mut folders = vec![Path::new(BINARY).parent().unwrap().to_owned()];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let path = env::join_paths(folders);
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("exec 2>&1; {line}")])
        .current_dir(folder.path(""))
        .env("PATH", path.unwrap());
    let output = command.stdin(Stdio::null()).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

/// The solution whose trace the README shows.
fn boats_without_a_first_seat() -> String {
    plain("BoatUtils.java").replace("int seat = 0", "int seat = 1")
}

/// The class whose marks the README and the docs show.
fn autolab_download() -> Vec<u8> {
    zip(&[
        entry("ada@example.edu_1_Cinema.java", cinema_that_books_twice()),
        entry("ada@example.edu_2_Cinema.java", plain("Cinema.java")),
        entry("bo@example.edu_1_Cinema.java", cinema_that_books_twice()),
        entry("cy@example.edu_1_Cinema.class", ""),
        entry("di@example.edu_1_Cinema.java", cinema_that_books_twice()),
    ])
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages = vec![root.join("README.md")];
    for entry in fs::read_dir(root.join("docs")).unwrap() {
        pages.push(entry.unwrap().path());
    }
    pages.retain(|path| path.extension().is_some_and(|end| end == "md"));
    pages
}

/// In a `console` block, a line that starts with `$ ` is a command and the rest is its output.
fn transcripts(page: &str) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    for rest in page.split("```console").skip(1) {
        let (block, _) = rest.split_once("\n```").unwrap();
        for example in block.split("\n$ ").skip(1) {
            found.push(example.split_once('\n').unwrap_or((example, "")));
        }
    }
    found
}

/// The lines of a `--help` that follow a title, up to the next empty line.
fn section<'a>(help: &'a str, title: &str) -> Vec<&'a str> {
    let lines = help.lines().skip_while(|&line| line != title).skip(1);
    lines.take_while(|line| !line.is_empty()).collect()
}

#[test]
fn transcripts_match_the_binary() {
    let mut commands = 0;
    let mut mismatches = String::new();
    for page in pages() {
        let folder = Folder::new();
        let text = fs::read_to_string(&page).unwrap();
        for (line, expected) in transcripts(&text) {
            if line.starts_with("labday check") || line.starts_with("labday grade") {
                if !has_jdk() {
                    continue;
                }
                folder.write("Cinema.java", cinema_that_books_twice());
                folder.write("BoatUtils.java", boats_without_a_first_seat());
                folder.run("start rowing");
                folder.write("handins.zip", autolab_download());
            }
            let (_, output) = shell(&folder, line);
            if output.trim_end() != expected.trim_end() {
                let page = page.display();
                mismatches += &format!("In {page}, {line} prints:\n{output}\n");
            }
            commands += 1;
        }
    }
    assert!(mismatches.is_empty(), "{mismatches}");
    assert!(commands > 30, "only {commands} examples were found");
}

#[test]
fn every_help_ends_with_examples_that_run() {
    let mut commands = vec![String::new()];
    let mut checked = 0;
    while let Some(command) = commands.pop() {
        // An example that does not fit a terminal of this width is wrapped, and then fails.
        let folder = Folder::new();
        let (exit, help) = shell(&folder, &format!("COLUMNS=80 labday {command} --help"));
        assert_eq!(exit, Some(0), "{help}");
        for line in section(&help, "Commands:") {
            let name = line[2..].split(' ').next().unwrap();
            if !matches!(name, "help" | "") {
                commands.push(format!("{command} {name}"));
            }
        }

        let examples = section(&help, "Examples:");
        assert_eq!(examples.last().copied(), help.lines().last(), "{command}");
        for example in examples {
            assert!(!example.contains("||"), "{example} cannot fail");
            let is_check = example.contains("labday check");
            if (is_check || example.contains("labday grade")) && !has_jdk() {
                continue;
            }
            match shell(&folder, example) {
                (Some(0), _) => {}
                // A skeleton fails its check. From `grade`, exit 1 would mean an unmarked student.
                (Some(1), _) if is_check => {}
                (Some(2), output) if output.contains("needs a terminal") => {}
                (exit, output) => panic!("{example} ended with {exit:?}: {output}"),
            }
        }
        checked += 1;
    }
    assert!(checked > 40, "only {checked} commands were found");
}
