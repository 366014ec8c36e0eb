//! Putting the marks of a class into one column.

use std::collections::{BTreeMap, HashMap};

use super::index::Index;
use super::layout::Number;
use super::table::encode;
use super::{Gradebook, Target};
use crate::cli::grader::hand_in::{IdKind, Server, Student};
use crate::cli::score::Score;
use crate::cli::wording::few;

/// What Blackboard writes in a cell that has no mark yet.
const NO_MARK: [&str; 3] = ["Needs Grading", "Needs Marking", "In Progress"];

pub struct Filled {
    /// The whole sheet, in its own encoding.
    pub bytes: Vec<u8>,
    /// For each student in turn, why the mark is not in the sheet, if it is not.
    pub obstacles: Vec<Option<String>>,
    pub rows_without_hand_in: usize,
}

impl Gradebook {
    /// `download` is the server that the students' hand-ins are from. A student who could not be
    /// judged has no score.
    pub fn fill(
        &self,
        target: &Target,
        download: Server,
        marks: &[(&Student, Option<Score>)],
    ) -> Filled {
        let students = marks.iter().map(|&(student, _)| student);
        let index = Index::new(self, target.column, download, students);
        let mut hand_ins_of_row: HashMap<usize, usize> = HashMap::new();
        for (student, _) in marks {
            for &row in index.rows_of(student) {
                *hand_ins_of_row.entry(row).or_default() += 1;
            }
        }

        let mut new_cells = BTreeMap::new();
        let mut obstacles = Vec::new();
        for &(student, score) in marks {
            let rows = index.rows_of(student);
            let obstacle = if student.id_kind == IdKind::Unknown {
                Some("the download does not tell who this is".to_owned())
            } else if rows.is_empty() {
                Some("no row of the sheet matches".to_owned())
            } else if rows.len() > 1 && !index.has_groups {
                let lines = few(rows.iter().map(|&row| self.table.rows[row].line));
                Some(format!("several rows match, on lines {lines}"))
            } else if let Some(&row) = rows.iter().find(|row| hand_ins_of_row[row] > 1) {
                let line = self.table.rows[row].line;
                Some(format!("another hand-in matches line {line} too"))
            } else if let Some(score) = score {
                self.place(score, rows, target, &mut new_cells)
            } else {
                Some("the verdict is error".to_owned())
            };
            obstacles.push(obstacle);
        }
        let text = self.table.with_cells(target.column, &new_cells);
        Filled {
            bytes: encode(&text, self.byte_order_mark),
            obstacles,
            rows_without_hand_in: self.students().count() - hand_ins_of_row.len(),
        }
    }

    /// Adds the new cell of each row that may be filled, and tells of the other rows.
    fn place(
        &self,
        score: Score,
        rows: &[usize],
        target: &Target,
        new_cells: &mut BTreeMap<usize, String>,
    ) -> Option<String> {
        let mark = written(score, target.maximum);
        let mut kept = Vec::new();
        for &index in rows {
            let row = &self.table.rows[index];
            let old = row.cell(target.column);
            if target.may_overwrite || old.is_empty() || NO_MARK.contains(&old) {
                new_cells.insert(index, mark.clone());
            } else {
                kept.push(format!("line {} holds \"{old}\"", row.line));
            }
        }
        if kept.is_empty() {
            return None;
        }
        Some(format!(
            "{} already, and --overwrite would put {mark} there",
            few(kept)
        ))
    }
}

/// The server reads a mark with the decimal sign that it has written itself.
fn written(score: Score, maximum: Number) -> String {
    let mark = score.out_of(maximum.value).to_string();
    if maximum.has_decimal_comma {
        mark.replace('.', ",")
    } else {
        mark
    }
}
