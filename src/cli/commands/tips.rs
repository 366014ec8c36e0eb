//! Tips for a call that clap has refused.
//!
//! A tip to change the words of a call is given only if clap accepts the call after that change.

use std::any::TypeId;
use std::iter;
use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};
use labday::Name;
use labday::cinema::Reference;
use labday::tictactoe::Board;

use crate::cli::wording::shell_word;

/// A longer call comes from a pattern such as `*.java`, and trying each change would be slow.
const MAX_WORDS: usize = 30;

/// Replaces clap's tips, which are only guesses, for the mistakes that labday can tell apart.
pub fn improve(error: &mut clap::Error, root: &Command, words: &[String]) {
    let call = Call { root, words };
    let mut tips = Vec::new();
    match (error.kind(), error.get(ContextKind::InvalidArg)) {
        (ErrorKind::UnknownArgument, Some(ContextValue::String(word))) if word.starts_with('-') => {
            tips = call.tips_for_unknown_option(word);
            if !tips.is_empty() {
                error.remove(ContextKind::SuggestedArg);
            }
        }
        (ErrorKind::UnknownArgument, _) => {
            tips.extend(call.forgotten_option());
            tips.extend(call.forgotten_quotes());
        }
        (ErrorKind::ArgumentConflict | ErrorKind::MissingRequiredArgument, _) => {
            tips.extend(call.forgotten_option());
        }
        _ => return,
    }
    error.remove(ContextKind::Suggested);
    if !tips.is_empty() {
        let tips = tips.into_iter().map(Into::into).collect();
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
    }
}

struct Call<'a> {
    root: &'a Command,
    /// The first one is the program's name.
    words: &'a [String],
}

impl Call<'_> {
    fn tips_for_unknown_option(&self, option: &str) -> Vec<String> {
        let commands = self.commands();
        let Some(exercise) = commands.first() else {
            return Vec::new();
        };
        let is_board = |word: &String| word.starts_with(option) && word.parse::<Board>().is_ok();
        if exercise.get_name() == "tictactoe" && self.words.iter().any(is_board) {
            return vec!["a board that starts with - goes last, after --".to_owned()];
        }

        let is_option = |arg: &Arg| {
            arg.get_long()
                .is_some_and(|long| option == format!("--{long}"))
        };
        let owners: Vec<_> = iter::once(*exercise)
            .chain(exercise.get_subcommands())
            .filter(|command| command.get_arguments().any(is_option))
            .map(|command| command.get_name().to_owned())
            .collect();
        let mut tips = Vec::new();
        if !owners.is_empty() {
            tips.push(format!(
                "{option} goes right after {}",
                alternatives(&owners)
            ));
            // These two stand in for a saved file.
            if matches!(option, "--layout" | "--map") && commands.len() > 1 {
                let new = format!("labday {} new", exercise.get_name());
                tips.push(format!(
                    "the other commands use the file that `{new}` creates"
                ));
            }
        }
        tips
    }

    /// For `cinema map 9,8,5`, which lacks `--layout`.
    fn forgotten_option(&self) -> Option<String> {
        let commands = self.commands();
        let (command, parents) = commands.split_last()?;
        let inherited = parents.iter().flat_map(|parent| parent.get_arguments());
        let mut options: Vec<_> = command.get_arguments().collect();
        options.extend(inherited.filter(|option| option.is_global_set()));
        for (start, end) in self.phrases() {
            let value = self.words[start..end].join(" ");
            let mut fitting = Vec::new();
            for option in &options {
                if let Some(long) = option.get_long()
                    && could_be_meant_for(option, &value)
                    && self.works_with(start, end, &[&format!("--{long}"), &value])
                {
                    fitting.push(format!("--{long} {}", shell_word(&value)));
                }
            }
            if !fitting.is_empty() {
                return Some(format!("perhaps you mean {}", alternatives(&fitting)));
            }
        }
        None
    }

    /// For `rowing add-member Ida Holm --age 44`.
    fn forgotten_quotes(&self) -> Option<String> {
        for (start, end) in self.phrases() {
            let value = self.words[start..end].join(" ");
            let is_path_and_more = self.words[start].ends_with(".json");
            if !is_path_and_more && self.works_with(start, end, &[&value]) {
                return Some("a value that has spaces goes in quotes".to_owned());
            }
        }
        None
    }

    /// The start and the end of each run of words that could be one value, the latest first.
    fn phrases(&self) -> Vec<(usize, usize)> {
        let mut phrases = Vec::new();
        if self.words.len() > MAX_WORDS {
            return phrases;
        }
        for start in (1..self.words.len()).rev() {
            let plain_words = self.words[start..]
                .iter()
                .take_while(|word| !word.starts_with('-'));
            for length in 1..=plain_words.count() {
                phrases.push((start, start + length));
            }
        }
        phrases
    }

    /// Whether clap accepts the call with other words in place of those from `start` to `end`.
    fn works_with(&self, start: usize, end: usize, replacement: &[&str]) -> bool {
        let mut words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        words.splice(start..end, replacement.iter().copied());
        let Ok(matches) = self.root.clone().try_get_matches_from(words) else {
            return false;
        };
        // A subcommand's name must not have become part of a value.
        let depth = iter::successors(matches.subcommand(), |(_, inner)| inner.subcommand()).count();
        depth == self.commands().len()
    }

    /// The subcommands that the call names, such as `cinema` and then `book`.
    fn commands(&self) -> Vec<&Command> {
        let mut commands = Vec::new();
        let mut current = self.root;
        for word in &self.words[1..] {
            if let Some(subcommand) = current.find_subcommand(word) {
                commands.push(subcommand);
                current = subcommand;
            }
        }
        commands
    }
}

/// Some options accept any text, so that clap's consent tells nothing about them.
fn could_be_meant_for(option: &Arg, value: &str) -> bool {
    let kind = option.get_value_parser().type_id();
    let is_saved_file = value.ends_with(".json") && !value.contains(' ');
    if !option.get_action().takes_values() {
        false
    } else if option.get_id() == "file" {
        is_saved_file
    } else if kind == TypeId::of::<Name>() {
        !is_saved_file && !value.contains(char::is_numeric)
    } else {
        let free_text = [
            TypeId::of::<String>(),
            TypeId::of::<PathBuf>(),
            TypeId::of::<Reference>(),
        ];
        !free_text.iter().any(|free| kind == *free)
    }
}

/// `a`, `a or b`, `a, b or c`.
fn alternatives(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => items.concat(),
    }
}
