//! Which server has made a sheet, where its students are, and which columns take marks.

use super::table::Row;
use crate::cli::grader::hand_in::Server;

pub struct Layout {
    pub server: Server,
    /// The index of the row of titles. Somebody may have put a heading above it.
    pub header: usize,
    /// The column that has a value for every student, and for no other row.
    pub id_column: usize,
    /// The columns that the server has made for marks.
    pub mark_columns: Vec<Column>,
}

#[derive(Clone)]
pub struct Column {
    pub index: usize,
    /// The title without what the server has added to it.
    pub name: String,
    pub maximum: Option<Number>,
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: f64,
    pub has_decimal_comma: bool,
}

impl Layout {
    pub fn find(rows: &[Row]) -> Option<Self> {
        // Brightspace comes before Blackboard, since both have `Username`.
        for server in [canvas, brightspace, blackboard, moodle] {
            if let Some(layout) = (0..rows.len()).find_map(|header| server(rows, header)) {
                return Some(layout);
            }
        }
        None
    }
}

/// `Student,ID,...,Cinema (123)`, with the maximum in the row `Points Possible`.
fn canvas(rows: &[Row], header: usize) -> Option<Layout> {
    let titles = &rows[header];
    let id_column = titles.find("ID")?;
    titles.find("Section")?;
    let maxima = rows
        .iter()
        .find(|row| row.find("Points Possible").is_some());
    let mut mark_columns = Vec::new();
    for (index, title) in titles.cells.iter().enumerate() {
        if let Some((name, number)) = title
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('))
            && number.parse::<u64>().is_ok()
        {
            let maximum = maxima.and_then(|row| Number::read(row.cell(index)));
            mark_columns.push(Column::new(index, name, maximum));
        }
    }
    Some(Layout {
        server: Server::Canvas,
        header,
        id_column,
        mark_columns,
    })
}

/// `OrgDefinedId,...,Lab Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator`.
fn brightspace(rows: &[Row], header: usize) -> Option<Layout> {
    let titles = &rows[header];
    titles.find("End-of-Line Indicator")?;
    let id_column = titles.find("Username").or(titles.find("OrgDefinedId"))?;
    let mut mark_columns = Vec::new();
    for (index, title) in titles.cells.iter().enumerate() {
        if let Some((name, details)) = title.rsplit_once(" Points Grade") {
            let maximum = Number::after(details, "MaxPoints:");
            mark_columns.push(Column::new(index, name, maximum));
        }
    }
    Some(Layout {
        server: Server::Brightspace,
        header,
        id_column,
        mark_columns,
    })
}

/// `Last Name,First Name,Username,...,Lab 4 [Total Pts: 10] |664617`.
fn blackboard(rows: &[Row], header: usize) -> Option<Layout> {
    let titles = &rows[header];
    let id_column = titles.find("Username")?;
    titles.find("Last Name")?;
    let mut mark_columns = Vec::new();
    for (index, title) in titles.cells.iter().enumerate() {
        // A column of "up to" so many points is a sum that Blackboard works out itself.
        if let Some((front, _number)) = title.rsplit_once('|')
            && !front.contains("Total Pts: up to")
        {
            let name = front.rsplit_once('[').map_or(front, |(name, _)| name);
            let maximum = Number::after(front, "Total Pts:");
            mark_columns.push(Column::new(index, name, maximum));
        }
    }
    Some(Layout {
        server: Server::Blackboard,
        header,
        id_column,
        mark_columns,
    })
}

/// `Identifier,Full name,...,Grade,Maximum Grade,...`. The titles are in the teacher's language, so
/// the maximum is known by being the same number in every row, and the grade stands before it.
fn moodle(rows: &[Row], header: usize) -> Option<Layout> {
    let titles = &rows[header];
    let is_student = |row: &&Row| participant(row.cell(0)).is_some();
    let first = rows.get(header + 1).filter(is_student)?;
    if is_student(&titles) || titles.cells.len() < first.cells.len() {
        return None;
    }
    let students: Vec<&Row> = rows[header + 1..].iter().filter(is_student).collect();
    let maximum_in = |column: usize| {
        let maximum = Number::read(first.cell(column))?;
        let is_same = students
            .iter()
            .all(|row| row.cell(column) == first.cell(column));
        is_same.then_some(maximum)
    };
    // The maximum is never the last column.
    let mut columns = 1..titles.cells.len().saturating_sub(2);
    let before_maximum = columns.rfind(|&column| maximum_in(column + 1).is_some());
    let grade = titles.find("Grade").or(before_maximum)?;
    Some(Layout {
        server: Server::Moodle,
        header,
        id_column: 0,
        mark_columns: vec![Column::new(
            grade,
            titles.cell(grade),
            maximum_in(grade + 1),
        )],
    })
}

/// The word and the digits of Moodle's `Participant 71`.
pub fn participant(cell: &str) -> Option<(&str, &str)> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &cell[word.len()..];
    (!word.is_empty() && !digits.is_empty()).then_some((word, digits))
}

impl Column {
    pub fn new(index: usize, name: &str, maximum: Option<Number>) -> Self {
        Self {
            index,
            name: name.trim().to_owned(),
            maximum,
        }
    }
}

impl Number {
    /// Reads a number above 0, such as `10`, `7.5` or `10,00`.
    pub fn read(text: &str) -> Option<Self> {
        // `1,000` is a thousand in one country and one in another.
        let after_sign = text.rsplit_once(['.', ',']).map(|(_, digits)| digits);
        if after_sign.is_some_and(|digits| digits.len() == 3) {
            return None;
        }
        let value: f64 = text.replace(',', ".").parse().ok()?;
        (value > 0.0 && value.is_finite()).then_some(Self {
            value,
            has_decimal_comma: text.contains(','),
        })
    }

    fn after(title: &str, label: &str) -> Option<Self> {
        let (_, rest) = title.rsplit_once(label)?;
        Self::read(rest.trim_start().split([' ', ']', '>']).next()?)
    }
}
