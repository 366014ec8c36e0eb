//! Brightspace: `13394-80551 - First Last - DATE`, as a folder or before ` - FILE`.

use chrono::NaiveDateTime;

use super::upload::{FEEDBACK, Upload};
use crate::cli::grader::hand_in::prefix::is_number;

const DASH: &str = " - ";

pub fn read(entry: &str) -> Option<Upload> {
    let parts: Vec<&str> = entry.split(DASH).collect();
    let id = parts[0];
    let (user, assignment) = id.split_once('-')?;
    if !is_number(user) || !is_number(assignment) {
        return None;
    }
    // The student's name may have a dash of its own, and the date may be in any language.
    let places = 2..parts.len();
    let readable = places.clone().find(|&index| time(parts[index]).is_some());
    let place = readable.or(places
        .clone()
        .find(|&index| parts[index].contains(char::is_numeric)))?;

    let name = parts[1..place].join(DASH);
    let folder = parts[..=place].join(DASH);
    let mut upload = Upload::new(&name, id, &parts[place + 1..].join(DASH));
    upload.date = parts[place].to_owned();
    upload.version.time = time(parts[place]);
    upload.feedback_entry = Some(format!("{folder}/{FEEDBACK}"));
    Some(upload)
}

/// Reads `Mar 29, 2018 1205 PM` and `9 October, 2024 9:26 PM`, also with `_` for the colon.
fn time(date: &str) -> Option<NaiveDateTime> {
    let date = date.replace([',', ':', '_'], "");
    let words: Vec<&str> = date.split_whitespace().collect();
    let [first, second, year, clock, half] = words[..] else {
        return None;
    };
    let date = format!("{first} {second} {year} {clock:0>4} {half}");
    let formats = ["%B %d %Y %I%M %p", "%d %B %Y %I%M %p"];
    let mut formats = formats.iter();
    formats.find_map(|format| NaiveDateTime::parse_from_str(&date, format).ok())
}
