//! The examples in the README, the docs and every `--help` do what they say.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, iter};

use crate::check::grade::{entry, zip};
use crate::check::{cinema_that_books_twice, has_jdk, plain};
use crate::support::{BINARY, Folder};

/// Runs a line in a shell that finds the binary. Returns its exit code, and both its outputs.
fn shell(folder: &Folder, line: &str) -> (Option<i32>, String) {
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths(
        iter::once(Path::new(BINARY).parent().unwrap().to_owned()).chain(env::split_paths(&path)),
    );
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

/// In a `console` block, a line that starts with `$ ` is a command and the rest is its output.
#[test]
fn transcripts_match_the_binary() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in docs
        .chain([root.join("README.md")])
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
    {
        let folder = Folder::new();
        let text = fs::read_to_string(&page).unwrap();
        for block in text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split_once("\n```").unwrap().0)
        {
            for example in block.split("\n$ ").skip(1) {
                let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
                if line.starts_with("labday check") || line.starts_with("labday grade") {
                    if !has_jdk() {
                        continue;
                    }
                    folder.write("Cinema.java", cinema_that_books_twice());
                    folder.write("BoatUtils.java", boats_without_a_first_seat());
                    folder.run("start rowing");
                    folder.write("handins.zip", autolab_download());
                }
                assert_eq!(
                    shell(&folder, line).1.trim_end(),
                    expected.trim_end(),
                    "{line} in {}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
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
        let section = |title| {
            help.split_once(title)
                .map_or("", |(_, rest)| rest)
                .lines()
                .take_while(|line| !line.is_empty())
        };
        let names = section("\nCommands:\n").filter_map(|line| line[2..].split(' ').next());
        commands.extend(
            names
                .filter(|&name| !matches!(name, "help" | ""))
                .map(|name| format!("{command} {name}")),
        );

        assert_eq!(
            section("\nExamples:\n").last(),
            help.lines().last(),
            "{command}"
        );
        for example in section("\nExamples:\n") {
            assert!(!example.contains("||"), "{example} cannot fail");
            let judges_java = example.contains("labday check") || example.contains("labday grade");
            if judges_java && !has_jdk() {
                continue;
            }
            match shell(&folder, example) {
                (Some(0), _) => {}
                // The examples judge skeletons, which do not pass.
                (Some(1), _) if judges_java => {}
                (Some(2), output) if output.contains("needs a terminal") => {}
                (exit, output) => panic!("{example} ended with {exit:?}: {output}"),
            }
        }
        checked += 1;
    }
    assert!(checked > 40, "only {checked} commands were found");
}
