//! Blackboard: `TITLE_USER_attempt_2026-03-02-10-15-00_FILE`, and a receipt that ends in `.txt`.
//!
//! Both the title and the user name may hold underscores. But the title is the same for everybody.

use std::collections::HashSet;

use chrono::NaiveDateTime;

use super::upload::{Upload, shared_start};

struct Parts<'a> {
    title_and_user: &'a str,
    date: &'a str,
    /// A receipt has none.
    file: Option<&'a str>,
}

/// `users` are those of the gradebook, if there is one.
pub fn read(entries: &[&str], users: &HashSet<String>) -> Vec<Option<Upload>> {
    let all_parts: Vec<Option<Parts>> = entries.iter().map(|entry| split(entry)).collect();
    let starts: Vec<&str> = all_parts
        .iter()
        .flatten()
        .map(|parts| parts.title_and_user)
        .collect();
    let title = title(&starts, users);
    let upload = |parts: Option<Parts>| Some(upload(&parts?, title));
    all_parts.into_iter().map(upload).collect()
}

fn split(entry: &str) -> Option<Parts<'_>> {
    const ATTEMPT: &str = "_attempt_";
    entry.match_indices(ATTEMPT).find_map(|(index, _)| {
        let title_and_user = &entry[..index];
        let rest = &entry[index + ATTEMPT.len()..];
        let (date, file) = match rest.split_once('_') {
            Some((date, file)) => (date, Some(file)),
            None => (rest.strip_suffix(".txt")?, None),
        };
        let is_like_date = date.starts_with(char::is_numeric) && date.contains('-');
        (is_like_date && title_and_user.contains('_')).then_some(Parts {
            title_and_user,
            date,
            file,
        })
    })
}

/// The title and its underscore. If all the user names start alike, only the gradebook can tell
/// that this start is no part of the title.
fn title<'a>(starts: &[&'a str], users: &HashSet<String>) -> &'a str {
    let longest = shared_start(starts);
    let mut titles = longest
        .match_indices('_')
        .map(|(index, _)| &longest[..=index]);
    let leaves_a_user = |title: &&str| {
        starts
            .iter()
            .any(|start| users.contains(&start[title.len()..]))
    };
    titles.rfind(leaves_a_user).unwrap_or(longest)
}

fn upload(parts: &Parts, title: &str) -> Upload {
    let mut user = &parts.title_and_user[title.len()..];
    let mut doubt = None;
    if title.is_empty() {
        user = user.rsplit('_').next().unwrap_or(user);
        doubt = Some("the files have the titles of several assignments".to_owned());
    }
    let mut upload = Upload::new(user, user, parts.file.unwrap_or_default());
    upload.date = parts.date.to_owned();
    upload.version.time = NaiveDateTime::parse_from_str(parts.date, "%Y-%m-%d-%H-%M-%S").ok();
    // An attempt at one assignment does not replace an attempt at another.
    upload.replaces_all = doubt.is_none();
    upload.is_receipt = parts.file.is_none();
    upload.doubt = doubt;
    upload
}
