//! One text file per student, fit to send back.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::cli::failure::{Failure, Result};
use crate::cli::grader::Report;
use crate::cli::grader::hand_in::{HandIn, Student};
use crate::cli::reports::text;

pub struct Feedback {
    folder: PathBuf,
    /// The names that have been given, in small letters, since many disks ignore the case.
    taken: HashSet<String>,
}

impl Feedback {
    pub fn new(folder: PathBuf, export: &Path) -> Result<Self> {
        // The folder may not exist yet. Then the nearest one above it tells where it will be.
        let full = Path::new(".").join(&folder);
        let place = full.ancestors().find_map(|above| above.canonicalize().ok());
        if let (Some(place), Ok(export)) = (place, export.canonicalize())
            && place.starts_with(export)
        {
            let message = "the folder for feedback is inside the export, where it would be taken \
                           for a hand-in";
            return Err(Failure::usage(message).advise("name a folder outside it"));
        }
        fs::create_dir_all(&folder)
            .map_err(|error| Failure::unwritable("write_failed", &folder, &error))?;
        let taken = HashSet::new();
        Ok(Self { folder, taken })
    }

    /// Writes a student's report, in which the paths start below `root`.
    pub fn write(
        &mut self,
        root: &Path,
        student: &Student,
        hand_in: &HandIn,
        mut report: Report,
    ) -> Result<()> {
        let inside = |path: &PathBuf| path.strip_prefix(root).unwrap_or(path).to_owned();
        report.path = inside(&hand_in.path).display().to_string();
        let text = text::in_full(&report, false) + &text::unused(hand_in.unused.iter().map(inside));
        let name = self.name_for(student);
        let path = self.folder.join(name);
        fs::write(&path, text).map_err(|error| Failure::unwritable("write_failed", &path, &error))
    }

    fn name_for(&mut self, Student { name, id, .. }: &Student) -> String {
        // Even in Chinese, this many letters stay within the 255 bytes of a file's name.
        const MAX_LETTERS: usize = 60;
        let both = format!("{name}_{id}");
        let whole = if name == id { name } else { &both };
        let is_safe = |c: char| c.is_alphanumeric() || " .-_@+'".contains(c);
        let letters = whole.nfc().map(|c| if is_safe(c) { c } else { '_' });
        let stem: String = letters.take(MAX_LETTERS).collect();
        let stem = match stem.trim_start_matches('.') {
            "" => "unnamed",
            stem => stem,
        };
        let numbered = (2..).map(|copy| format!("{stem} ({copy}).txt"));
        let mut names = [format!("{stem}.txt")].into_iter().chain(numbered);
        let free = names.find(|name| self.taken.insert(name.to_lowercase()));
        free.expect("there is no end to the numbers")
    }
}
