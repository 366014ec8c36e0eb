//! Blackboard: `TITLE_USER_attempt_2026-03-02-10-15-00_FILE`, and a receipt that ends in `.txt`.
//!
//! Both the title and the user name may hold underscores. But the title is the same for everybody.

use std::collections::HashSet;

use chrono::NaiveDateTime;

use super::upload::{IdKind, Upload, shared_start};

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
    let titles = likeliest_titles(&starts, users);
    let upload = |parts: Option<Parts>| Some(upload(&parts?, &titles));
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
/// that this start is no part of the title. There are several titles if it fits them equally well.
fn likeliest_titles<'a>(starts: &[&'a str], users: &HashSet<String>) -> Vec<&'a str> {
    let longest = shared_start(starts);
    let ends = longest.match_indices('_');
    let mut titles: Vec<&str> = ends.map(|(index, _)| &longest[..=index]).collect();
    let known_users = |title: &&str| {
        let rests = starts.iter().map(|start| &start[title.len()..]);
        rests.filter(|&rest| users.contains(rest)).count()
    };
    let most = titles.iter().map(known_users).max().unwrap_or(0);
    if most == 0 {
        return vec![longest];
    }
    titles.retain(|title| known_users(title) == most);
    titles
}

fn upload(parts: &Parts, titles: &[&str]) -> Upload {
    let title = titles[0];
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
    if let Some(other_title) = titles.get(1) {
        let other_user = &parts.title_and_user[other_title.len()..];
        upload.id_kind = IdKind::Unknown;
        upload.doubt = Some(format!("the gradebook fits both {user} and {other_user}"));
    }
    upload
}
