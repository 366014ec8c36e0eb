//! How the course servers name the files and folders of a download.

use chrono::NaiveDateTime;

/// What a name tells.
#[derive(Debug, PartialEq)]
pub struct Upload<'a> {
    pub student: &'a str,
    pub id: &'a str,
    pub version: Version,
    /// Whether it replaces all the student's earlier uploads, and not just that of its name.
    pub is_whole: bool,
    /// The name that the student gave it. A folder that the server made has none.
    pub file: String,
}

/// Of two uploads, the greater is the one that counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    /// Whether the user has asked for this very file.
    pub is_wanted: bool,
    pub time: Option<NaiveDateTime>,
    /// Files with different numbers may still have been handed in together.
    pub number: u64,
}

impl<'a> Upload<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let servers = [Self::brightspace, Self::moodle, Self::autolab, Self::canvas];
        servers.into_iter().find_map(|server| server(name))
    }

    fn new(student: &'a str, id: &'a str, file: &str) -> Self {
        Self {
            student,
            id,
            version: Version::default(),
            is_whole: false,
            file: file.to_owned(),
        }
    }

    /// `13394-80551 - First Last - Mar 29, 2018 1205 PM - FILE`.
    fn brightspace(name: &'a str) -> Option<Self> {
        let (id, rest) = name.split_once(" - ")?;
        number(id.split_once('-')?.0)?;
        // The student's name may have a dash of its own.
        rest.match_indices(" - ").find_map(|(end, dash)| {
            let after = &rest[end + dash.len()..];
            let (date, file) = after.split_once(dash).unwrap_or((after, ""));
            let (date, half) = date.rsplit_once(' ')?;
            let (day, clock) = date.rsplit_once(' ')?;
            let date = format!("{day} {clock:0>4} {half}");
            let time = NaiveDateTime::parse_from_str(&date, "%B %d, %Y %I%M %p").ok()?;
            let mut upload = Self::new(&rest[..end], id, file);
            upload.version.time = Some(time);
            Some(upload)
        })
    }

    /// `Full Name_ID_assignsubmission_file_FILE`. A text that was typed in has `onlinetext`.
    fn moodle(name: &'a str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let (student, id) = owner.rsplit_once('_')?;
        let (_kind, file) = rest.split_once('_').unwrap_or_default();
        Some(Self::new(student, id, file))
    }

    /// `EMAIL_VERSION_FILE`. If FILE has an underscore, Autolab puts the version first.
    fn autolab(name: &'a str) -> Option<Self> {
        let at = name.find('@')?;
        let (email, rest) = name.split_at(at + name[at..].find('_')?);
        let numbered = |text: &'a str| {
            let (version, rest) = text.split_once('_')?;
            Some((number(version)?, rest))
        };
        let (email, version, file) = match numbered(&rest[1..]) {
            Some((version, file)) => (email, version, file),
            None => numbered(email).map(|(version, email)| (email, version, &rest[1..]))?,
        };
        let mut upload = Self::new(email, email, file);
        upload.version.number = version;
        upload.is_whole = true;
        Some(upload)
    }

    /// `name[_LATE]_USERID_FILEID_FILE`, or `name_USERID_text.html` for what is not a file.
    fn canvas(name: &'a str) -> Option<Self> {
        name.match_indices('_').find_map(|(end, _)| {
            let (id, rest) = name[end + 1..].split_once('_')?;
            number(id)?;
            let (file_id, file) = match rest {
                "text.html" | "link.html" => ("0", rest),
                _ => rest.split_once('_')?,
            };
            let student = name[..end].trim_end_matches("_LATE");
            let mut upload = Self::new(student.trim_end_matches("_late"), id, file);
            upload.version.number = number(file_id)?;
            // A second upload of `Cinema.java` becomes `Cinema-1.java`.
            if let Some((stem, ending)) = file.rsplit_once('.') {
                upload.file = format!("{}.{ending}", without_copy_number(stem));
            }
            Some(upload)
        })
    }
}

/// `Cinema` for `Cinema-1` and for `Cinema (1)`.
pub fn without_copy_number(stem: &str) -> &str {
    let in_brackets = || stem.strip_suffix(')')?.rsplit_once('(');
    match in_brackets().or(stem.rsplit_once('-')) {
        Some((first, copy)) if copy.len() <= 2 && number(copy).is_some() => {
            without_copy_number(first.trim_end())
        }
        _ => stem,
    }
}

fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_server_s_names_are_taken_apart() {
        for (name, expected) in [
            (
                "a_1_b@x.dk_12_Cinema.java",
                "a_1_b@x.dk|a_1_b@x.dk|Cinema.java",
            ),
            ("3_a_b@x.dk_lab_4.zip", "a_b@x.dk|a_b@x.dk|lab_4.zip"),
            (
                "holmida_LATE_71_905_Cinema-1-2.java",
                "holmida|71|Cinema.java",
            ),
            ("holm_ida_71_905_lab_4_5_b.zip", "holm_ida|71|lab_4_5_b.zip"),
            ("holmida_71_905_ida@home_1.zip", "holmida|71|ida@home_1.zip"),
            ("holmida_71_text.html", "holmida|71|text.html"),
            ("Ida Holm_71_assignsubmission_file", "Ida Holm|71|"),
            ("Ida Holm_71_assignsubmission_file_", "Ida Holm|71|"),
            (
                "Ida H_71_assignsubmission_file_a_1_2_b.zip",
                "Ida H|71|a_1_2_b.zip",
            ),
            (
                "7-80 - Ida - Holm - Feb 9, 2017 614 PM - a - b.zip",
                "Ida - Holm|7-80|a - b.zip",
            ),
            ("7-80 - Ida Holm - Feb 9, 2017 1004 PM", "Ida Holm|7-80|"),
        ] {
            let Upload {
                student, id, file, ..
            } = Upload::parse(name).unwrap();
            assert_eq!(format!("{student}|{id}|{file}"), expected);
        }
        for name in [
            "index.html",
            "s2401_Cinema.java",
            "lab_4_ida.zip",
            "a@x.dk.zip",
        ] {
            assert_eq!(Upload::parse(name), None);
        }
    }

    #[test]
    fn dates_are_ordered_by_time_and_not_by_spelling() {
        let dates = [
            "Dec 31, 2017 1159 PM",
            "Mar 9, 2018 1205 AM",
            "Mar 9, 2018 105 AM",
            "Mar 9, 2018 1205 PM",
            "Mar 9, 2018 614 PM",
            "Mar 9, 2018 1004 PM",
            "Mar 29, 2018 100 AM",
            "Apr 1, 2018 100 AM",
        ];
        let version = |date| {
            Upload::parse(&format!("1-2 - A - {date} - a"))
                .unwrap()
                .version
        };
        assert!(dates.map(version).is_sorted_by(|one, next| one < next));
    }
}
