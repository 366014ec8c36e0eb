//! Autolab: it stores a hand-in as `VERSION_FILE`, and puts the email before the last two parts.
//!
//! That gives `ada@x.edu_3_handin.zip`, but `3_cinema_ada@x.edu_lab_4.zip` if FILE is
//! `cinema_lab_4.zip`. The teacher has chosen FILE, so it is the same for everybody.

use std::collections::{HashMap, HashSet};

use super::upload::{Upload, shared_start, split_number};

/// A name, cut at the end of the email.
#[derive(Clone, Copy)]
struct Halves<'a> {
    front: &'a str,
    back: &'a str,
}

pub fn read(entries: &[&str]) -> Vec<Option<Upload>> {
    let all_halves: Vec<Option<Halves>> = entries.iter().map(|entry| split(entry)).collect();
    let is_version_first = is_version_first(&all_halves);

    // For each end of FILE, the texts that hold its start and then an email.
    let mut middles: HashMap<&str, Vec<&str>> = HashMap::new();
    for halves in all_halves.iter().flatten() {
        if let Some((_, middle)) = split_number(halves.front) {
            let before_domain = middle.split('@').next().unwrap_or(middle);
            middles.entry(halves.back).or_default().push(before_domain);
        }
    }
    let mut starts_of_file = HashMap::new();
    for (back, middles) in middles {
        starts_of_file.insert(back, shared_start(&middles));
    }

    let read_one = |halves: Option<Halves>| {
        let Halves { front, back } = halves?;
        if !is_version_first && let Some((version, file)) = split_number(back) {
            return Some(upload(front, version, file));
        }
        let (version, middle) = split_number(front)?;
        let start = starts_of_file[back];
        Some(upload(
            &middle[start.len()..],
            version,
            &format!("{start}{back}"),
        ))
    };
    all_halves.into_iter().map(read_one).collect()
}

fn split(entry: &str) -> Option<Halves<'_>> {
    let at = entry.find('@')?;
    let end = at + entry[at..].find('_')?;
    let front = &entry[..end];
    let back = &entry[end + 1..];
    let fits = back.contains('_') && !front.contains(' ');
    fits.then_some(Halves { front, back })
}

/// Whether a name such as `2_lab_di@x.edu_4_cinema.zip` has the version 2, and not 4. If so, every
/// name starts with a number, and the 4 is the same in all.
fn is_version_first(all_halves: &[Option<Halves>]) -> bool {
    let mut numbers_after_email = HashSet::new();
    for halves in all_halves.iter().flatten() {
        if split_number(halves.front).is_none() {
            return false;
        }
        numbers_after_email.extend(split_number(halves.back).map(|(number, _)| number));
    }
    numbers_after_email.len() <= 1
}

fn upload(email: &str, version: u64, file: &str) -> Upload {
    let mut upload = Upload::new(email, email, file);
    upload.version.number = version;
    upload.replaces_all = true;
    upload
}
