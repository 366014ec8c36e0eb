//! Canvas: `name[_LATE]_USERID_FILEID_FILE`, or `[LATE_]anon_ID_FILEID_FILE` if the marking is
//! anonymous. A text or a link has `text.html` or `link.html` in place of `FILEID_FILE`.
//!
//! A group's name may end in a number, and a file's name may start with one. So
//! `team_1_71_905_Cinema.java` has two meanings, and the rest of the download has to decide.

use std::collections::{HashMap, HashSet};

use super::upload::{FEEDBACK, IdKind, Upload, split_number};
use crate::cli::grader::hand_in::prefix::{is_number, without_copy_number};

/// One way to take a name apart.
#[derive(Clone, Copy)]
struct Meaning<'a> {
    /// An anonymous student has none.
    name: Option<&'a str>,
    id: &'a str,
    file_id: Option<u64>,
    file: &'a str,
    is_late: bool,
}

/// What the whole download tells of a name that has two meanings.
#[derive(Default)]
struct Evidence<'a> {
    /// The names and ids in the entries that have one meaning.
    students: HashSet<(Option<&'a str>, &'a str)>,
    /// How many digits the two numbers have in those entries.
    lengths: HashSet<(usize, Option<u32>)>,
    /// The ids that go with each name, in any meaning.
    ids_of_name: HashMap<Option<&'a str>, HashSet<&'a str>>,
}

/// `ids` are those of the gradebook, if there is one.
pub fn read(entries: &[&str], ids: &HashSet<String>) -> Vec<Option<Upload>> {
    let all_meanings: Vec<Vec<Meaning>> = entries.iter().map(|entry| meanings(entry)).collect();
    let evidence = Evidence::collect(&all_meanings);
    let mut name_of_id = HashMap::new();
    let mut files = HashSet::new();
    let mut uploads = Vec::new();
    for (entry, meanings) in entries.iter().zip(&all_meanings) {
        let meaning = match meanings[..] {
            [] => {
                uploads.push(None);
                continue;
            }
            [only] => only,
            [one, other, ..] => match evidence.choose(one, other, ids) {
                Some(chosen) => chosen,
                None => {
                    uploads.push(Some(undecided(entry, one, other)));
                    continue;
                }
            },
        };
        // Canvas would do neither of these, but a teacher's `lab_4_17_Cinema.java` does.
        let mut upload = meaning.upload();
        let id = meaning.id;
        if *name_of_id.entry(id).or_insert(meaning.name) != meaning.name {
            upload.doubt = Some(format!("the id {id} comes with several names"));
        } else if !files.insert((id, meaning.file)) {
            let file = meaning.file;
            upload.doubt = Some(format!("the id {id} has several files called {file}"));
        }
        uploads.push(Some(upload));
    }
    uploads
}

fn meanings(entry: &str) -> Vec<Meaning<'_>> {
    if let Some(meaning) = anonymous(entry) {
        return vec![meaning];
    }
    // Canvas leaves no number between two underscores of a name, so the id is one of the first two.
    let underscores = entry.match_indices('_').map(|(index, _)| index);
    let before_numbers = underscores.filter(|&index| split_number(&entry[index + 1..]).is_some());
    let mut meanings = Vec::new();
    for index in before_numbers.take(2) {
        meanings.extend(named(&entry[..index], &entry[index + 1..]));
    }
    meanings
}

fn anonymous(entry: &str) -> Option<Meaning<'_>> {
    let after_late = entry.strip_prefix("LATE_");
    let rest = after_late.unwrap_or(entry).strip_prefix("anon_")?;
    Meaning::new(None, rest, after_late.is_some())
}

fn named<'a>(front: &'a str, rest: &'a str) -> Option<Meaning<'a>> {
    let before_late = front.strip_suffix("_LATE").or(front.strip_suffix("_late"));
    let name = before_late.unwrap_or(front);
    let parts: Vec<&str> = name.split('_').collect();
    let mut inner_parts = parts.iter().take(parts.len() - 1).skip(1);
    if name.contains([' ', '@']) || inner_parts.any(|&part| is_number(part) || part == "LATE") {
        return None;
    }
    Meaning::new(Some(name), rest, before_late.is_some())
}

fn undecided(entry: &str, one: Meaning, other: Meaning) -> Upload {
    let doubt = format!(
        "nothing tells whether the id in \"{entry}\" is {} or {}",
        one.id, other.id
    );
    Upload {
        id_kind: IdKind::Unknown,
        feedback_entry: None,
        doubt: Some(doubt),
        ..one.upload()
    }
}

impl<'a> Meaning<'a> {
    /// `rest` starts with the student's id.
    fn new(name: Option<&'a str>, rest: &'a str, is_late: bool) -> Option<Self> {
        let (id, rest) = rest.split_once('_')?;
        let (file_id, file) = match split_number(rest) {
            Some((file_id, file)) => (Some(file_id), file),
            None if matches!(rest, "text.html" | "link.html") => (None, rest),
            None => return None,
        };
        Some(Self {
            name,
            id,
            file_id,
            file,
            is_late,
        })
    }

    fn lengths(self) -> (usize, Option<u32>) {
        (self.id.len(), self.file_id.and_then(u64::checked_ilog10))
    }

    fn upload(self) -> Upload {
        let id = self.id;
        let mut upload = Upload::new(self.name.unwrap_or(id), id, &original_name(self.file));
        if self.name.is_none() {
            upload.id_kind = IdKind::Unknown;
        }
        upload.is_late = self.is_late;
        if let Some(file_id) = self.file_id {
            upload.version.number = file_id;
            // With `team_1` as the name, Canvas itself could take the 1 for the id.
            let owner = self.name.unwrap_or("anon").replace('_', "-");
            upload.feedback_entry = Some(format!("{owner}_{id}_{file_id}_{FEEDBACK}"));
        }
        upload
    }
}

impl<'a> Evidence<'a> {
    fn collect(all_meanings: &[Vec<Meaning<'a>>]) -> Self {
        let mut evidence = Self::default();
        for meanings in all_meanings {
            if let [only] = meanings[..] {
                evidence.students.insert((only.name, only.id));
                evidence.lengths.insert(only.lengths());
            }
            for meaning in meanings {
                let ids = evidence.ids_of_name.entry(meaning.name).or_default();
                ids.insert(meaning.id);
            }
        }
        evidence
    }

    /// The first test that only one of the meanings passes decides. The surest come first.
    fn choose(
        &self,
        one: Meaning<'a>,
        other: Meaning<'a>,
        gradebook_ids: &HashSet<String>,
    ) -> Option<Meaning<'a>> {
        let tests = |meaning: Meaning<'a>| {
            [
                self.students.contains(&(meaning.name, meaning.id)),
                gradebook_ids.contains(meaning.id),
                self.lengths.contains(&meaning.lengths()),
                // `team_1` and `team_2` are two groups, and not two students called `team`.
                self.ids_of_name[&meaning.name].len() == 1,
            ]
        };
        let mut results = tests(one).into_iter().zip(tests(other));
        let (one_passes, _) = results.find(|(first, second)| first != second)?;
        Some(if one_passes { one } else { other })
    }
}

/// A later upload of `Cinema.java` becomes `Cinema-1.java`, and in the end `Cinema-UUID.java`.
fn original_name(file: &str) -> String {
    let Some((stem, ending)) = file.rsplit_once('.') else {
        return file.to_owned();
    };
    format!("{}.{ending}", without_copy_number(without_uuid(stem)))
}

fn without_uuid(stem: &str) -> &str {
    const LENGTHS_FROM_THE_END: [usize; 5] = [12, 4, 4, 4, 8];
    let mut rest = stem;
    for length in LENGTHS_FROM_THE_END {
        let is_part =
            |part: &str| part.len() == length && part.chars().all(|c| c.is_ascii_hexdigit());
        match rest.rsplit_once('-') {
            Some((front, part)) if is_part(part) => rest = front,
            _ => return stem,
        }
    }
    rest
}
