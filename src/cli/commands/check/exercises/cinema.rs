//! `Cinema`.

use labday::Place;
use labday::cinema::Hall;

use super::{Check, Exercise, Need};
use crate::cli::commands::check::dice::{Dice, every_list};
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Grade, Outcome, Stop};
use crate::cli::commands::check::script::{Case, Script, quoted};
use crate::cli::commands::check::shrink::{towards, with_one_simpler, without_parts};
use crate::cli::java::Field;
use crate::cli::wording::join;

const NEW: Need = Need("Cinema", "Cinema(int[] seatsOnRows)");
const BOOK: Need = Need("Cinema", "void book(int row, int column)");
const RELEASE: Need = Need("Cinema", "void release(int row, int column)");

pub const EXERCISE: Exercise = Exercise {
    name: "cinema",
    files: &["Cinema"],
    other_classes: &[],
    supplied: None,
    skeleton: include_str!("java/Cinema.java"),
    checks: &[
        Check {
            name: "fields are private",
            needs: &[],
            run: fields,
        },
        Check {
            name: "rows, seatsOnRow, seats",
            needs: &[
                NEW,
                Need("Cinema", "int rows()"),
                Need("Cinema", "int seatsOnRow(int row)"),
                Need("Cinema", "int seats()"),
            ],
            run: sizes,
        },
        Check {
            name: "vacancies",
            needs: &[
                NEW,
                Need("Cinema", "int rowVacancies(int row)"),
                Need("Cinema", "int vacancies()"),
                BOOK,
                RELEASE,
            ],
            run: vacancies,
        },
        Check {
            name: "seatMap",
            needs: &[NEW, Need("Cinema", "String seatMap()")],
            run: seat_map,
        },
    ],
};

fn fields(exam: &mut Exam) -> Outcome {
    let fields = exam.class("Cinema")?.fields.iter();
    let open = fields.filter(|field| field.owner == "Cinema" && !field.is("private"));
    let is_constant = |field: &&Field| field.is("static") && field.is("final");
    let Some(field) = open.min_by_key(is_constant) else {
        return Ok(());
    };
    let rule = "Every field of Cinema must be private.";
    let stop = Stop::fail("a private field", &field.declaration, rule);
    Err(if is_constant(&field) {
        stop.only_warn()
    } else {
        stop
    })
}

fn sizes(exam: &mut Exam) -> Outcome {
    let cases = vacant_cases(Query::Sizes, &mut exam.dice);
    exam.try_cases(cases)?;
    if exam.require(&[BOOK]).is_ok() {
        let booked = Visit::new(Query::Sizes, vec![2], vec![Change::new(true, 0, 0)]);
        match exam.try_cases([booked]) {
            // If `book` itself throws, that is for the next check to report.
            Err(Stop::Graded(Grade::Fail(finding))) if finding.cause.is_some() => {}
            outcome => outcome?,
        }
    }
    without_rows(Query::Sizes, exam)
}

fn vacancies(exam: &mut Exam) -> Outcome {
    let vacant = vacant_cases(Query::Vacancies, &mut exam.dice);
    let booked = booked_cases(Query::Vacancies, &mut exam.dice);
    exam.try_cases(vacant.into_iter().chain(booked))?;
    without_rows(Query::Vacancies, exam)
}

fn seat_map(exam: &mut Exam) -> Outcome {
    let cases = vacant_cases(Query::Map, &mut exam.dice);
    exam.try_cases(cases)?;
    exam.require(&[BOOK, RELEASE])?;
    let cases = booked_cases(Query::Map, &mut exam.dice);
    exam.try_cases(cases)?;

    exam.line_separator = "\r\n";
    let on_windows = Visit::new(Query::MapOnWindows, vec![1, 1], Vec::new());
    exam.try_cases([on_windows]).map_err(Stop::only_warn)?;
    exam.line_separator = "\n";
    without_rows(Query::Map, exam)
}

/// The handout neither rules out a cinema without rows nor mentions one.
fn without_rows(query: Query, exam: &mut Exam) -> Outcome {
    let visit = Visit::new(query, Vec::new(), Vec::new());
    exam.try_cases([visit]).map_err(Stop::only_warn)
}

fn vacant_cases(query: Query, dice: &mut Dice) -> Vec<Visit> {
    let small = (1..=3).flat_map(|rows| every_list(&[1, 2, 0], rows));
    let random = (0..20).map(|_| dice.list(1..=12, |dice| dice.roll(0..=40)));
    let layouts = small.chain(random).chain([vec![130, 300], vec![1; 130]]);
    let mut cases: Vec<_> = layouts
        .map(|rows| Visit::new(query, rows, Vec::new()))
        .collect();
    cases.push(Visit {
        layouts: vec![vec![1], vec![2, 3]],
        ..cases[0].clone()
    });
    cases
}

fn booked_cases(query: Query, dice: &mut Dice) -> Vec<Visit> {
    let around = |layout: &[usize], margin: i32| {
        let longest = layout.iter().fold(0, |most, &seats| seats.max(most)) as i32;
        let rows = -margin..layout.len() as i32 + margin;
        let seats = rows.flat_map(|row| (-margin..longest + margin).map(move |seat| (row, seat)));
        seats
            .flat_map(|(row, seat)| [true, false].map(|books| Change::new(books, row, seat)))
            .collect::<Vec<_>>()
    };
    let mut cases = Vec::new();
    let mut add =
        |layout: &[usize], changes| cases.push(Visit::new(query, layout.to_vec(), changes));
    for layout in [&[1][..], &[2], &[1, 1]] {
        for changes in every_list(&around(layout, 0), 3) {
            add(layout, changes);
        }
    }
    // Every change, in range or not, is made in a vacant hall and in a full one.
    for layout in [&[1][..], &[1, 2], &[3, 0, 1]] {
        let mut fill = around(layout, 0);
        fill.retain(|change| {
            change.is_booking && change.column < layout[change.row as usize] as i32
        });
        for change in around(layout, 2) {
            add(layout, vec![change]);
            add(layout, [&fill[..], &[change]].concat());
        }
    }
    // These seats do not fit if a solution keeps each row as the bits of an int or a long.
    for seat in [31, 32, 63, 64, 99] {
        add(
            &[100],
            [true, false]
                .map(|books| Change::new(books, 0, seat))
                .to_vec(),
        );
    }
    for halls in [1, 2].repeat(20) {
        let layouts = dice.list(halls..=halls, |dice| {
            dice.list(1..=4, |dice| dice.roll(0..=12))
        });
        let changes = dice.list(1..=12, |dice| {
            let hall = dice.roll(0..=halls - 1);
            let margin = i32::from(dice.one_in(4));
            let choices = [around(&layouts[hall], margin), around(&[1], 0)].concat();
            Change {
                hall,
                ..dice.pick(&choices)
            }
        });
        cases.push(Visit {
            query,
            layouts,
            changes,
        });
    }
    // A seat's key must not be the digits of its row and its column, joined.
    let changes = vec![Change::new(true, 1, 11), Change::new(true, 11, 1)];
    cases.push(Visit::new(query, vec![12; 12], changes));
    cases
}

/// One or two halls, some changes to them, and what to ask after each change.
#[derive(Clone)]
struct Visit {
    query: Query,
    layouts: Vec<Vec<usize>>,
    changes: Vec<Change>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Query {
    Sizes,
    Vacancies,
    Map,
    MapOnWindows,
}

#[derive(Clone, Copy)]
struct Change {
    hall: usize,
    is_booking: bool,
    row: i32,
    column: i32,
}

const NO_SUCH_ROW: &str = "For a row that does not exist, the answer is 0.";
const VARIABLES: [&str; 2] = ["c", "other"];

impl Change {
    fn new(is_booking: bool, row: i32, column: i32) -> Self {
        Self {
            hall: 0,
            is_booking,
            row,
            column,
        }
    }

    /// Makes the change, and returns the rule that it follows.
    fn apply(self, hall: &mut Hall) -> &'static str {
        let seat = Place::new(index(self.row), index(self.column));
        if seat.column >= hall.seats_in_row(seat.row) {
            return "Booking or releasing a seat that does not exist does nothing.";
        }
        match self.is_booking {
            true if hall.book(seat) => "Booking a vacant seat takes that seat, and no other.",
            true => "Booking a booked seat changes nothing.",
            false if hall.release(seat) => "Releasing a booked seat frees that seat, and no other.",
            false => "Releasing a vacant seat changes nothing.",
        }
    }
}

/// For the library, a negative index is just another one that is out of range.
fn index(number: i32) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

impl Query {
    /// `rule` is that of the last change, if there has been one.
    fn ask(self, script: &mut Script, c: &str, hall: &Hall, rule: Option<&'static str>) {
        let ask_rows = |script: &mut Script, method, answer: fn(&Hall, usize) -> usize, rule| {
            let rows = hall.rows() as i32;
            for row in (0..rows + 2).chain([-1, -2]) {
                let rule = if (0..rows).contains(&row) {
                    rule
                } else {
                    NO_SUCH_ROW
                };
                script.ask(
                    format!("{c}.{method}({row})"),
                    answer(hall, index(row)),
                    rule,
                );
            }
        };
        match self {
            Self::Sizes => {
                let rule = "rows is the length of the array that the constructor got.";
                script.ask(format!("{c}.rows()"), hall.rows(), rule);
                let rule = "seatsOnRow counts all the seats of a row, vacant or booked.";
                ask_rows(script, "seatsOnRow", Hall::seats_in_row, rule);
                let rule = "seats counts all the seats of all the rows, vacant or booked.";
                script.ask(format!("{c}.seats()"), hall.seats(), rule);
            }
            Self::Vacancies => {
                let rule = rule.unwrap_or("All the seats of a new cinema are vacant.");
                ask_rows(script, "rowVacancies", Hall::vacancies_in_row, rule);
                script.ask(format!("{c}.vacancies()"), hall.vacancies(), rule);
            }
            Self::Map => {
                let rule = "The map has . for a vacant seat and X for a booked one. Every row, also \
                            the last, ends with a line separator.";
                script.ask(format!("{c}.seatMap()"), quoted(&hall.to_string()), rule);
            }
            Self::MapOnWindows => {
                let rule = "End each row with System.lineSeparator(). A \"\\n\" is wrong where \
                            line.separator is \"\\r\\n\", as on Windows and in this run.";
                let map = hall.to_string().replace('\n', "\r\n");
                script.ask(format!("{c}.seatMap()"), quoted(&map), rule);
            }
        }
    }
}

impl Visit {
    fn new(query: Query, layout: Vec<usize>, changes: Vec<Change>) -> Self {
        Self {
            query,
            layouts: vec![layout],
            changes,
        }
    }

    /// The same visit with another first hall, and with the changes to it moved or left out.
    fn with_hall(&self, layout: Vec<usize>, moved: impl Fn(Change) -> Option<Change>) -> Self {
        let mut visit = self.clone();
        visit.layouts[0] = layout;
        let changes = self.changes.iter();
        visit.changes = changes
            .filter_map(|&c| if c.hall == 0 { moved(c) } else { Some(c) })
            .collect();
        visit
    }
}

impl Case for Visit {
    fn script(&self) -> Script {
        let mut script = Script::default();
        let mut halls = Vec::new();
        for (layout, c) in self.layouts.iter().zip(VARIABLES) {
            let java = format!("var {c} = new Cinema(new int[] {{{}}})", join(layout, ", "));
            script.act(
                java,
                "The constructor gets the number of seats in each row.",
            );
            halls.push(Hall::new(layout.iter().copied()).expect("the halls are small"));
        }
        let ask = |script: &mut Script, halls: &[Hall], rule| {
            for (hall, c) in halls.iter().zip(VARIABLES) {
                self.query.ask(script, c, hall, rule);
            }
        };
        for change in &self.changes {
            let Change {
                hall, row, column, ..
            } = *change;
            let rule = change.apply(&mut halls[hall]);
            let method = if change.is_booking { "book" } else { "release" };
            script.act(
                format!("{}.{method}({row}, {column})", VARIABLES[hall]),
                rule,
            );
            ask(&mut script, &halls, Some(rule));
        }
        if self.changes.is_empty() {
            // Asking twice shows a total that is added to a field on every call.
            ask(&mut script, &halls, None);
            ask(&mut script, &halls, None);
        }
        script
    }

    fn smaller(&self) -> Vec<Self> {
        let with_changes = |changes| Self {
            changes,
            ..self.clone()
        };
        let mut smaller = Vec::new();
        if let [first, second] = &self.layouts[..] {
            for (hall, layout) in [first, second].into_iter().enumerate() {
                let own = self.changes.iter().filter(|change| change.hall == hall);
                let own = own.map(|&change| Change { hall: 0, ..change });
                smaller.push(Self::new(self.query, layout.clone(), own.collect()));
            }
        }
        smaller.extend(without_parts(&self.changes).map(with_changes));

        // Taking out a row or a seat moves the changes behind it.
        let layout = &self.layouts[0];
        for (at, &seats) in layout.iter().enumerate() {
            let row = at as i32;
            if layout.len() > 1 {
                smaller.push(self.with_hall(
                    [&layout[..at], &layout[at + 1..]].concat(),
                    |change| {
                        let moved = change.row - i32::from(change.row > row);
                        (change.row != row).then_some(Change {
                            row: moved,
                            ..change
                        })
                    },
                ));
            }
            if seats > 1 {
                let mut shorter = layout.clone();
                shorter[at] -= 1;
                smaller.push(self.with_hall(shorter, |change| {
                    let column = change.column - i32::from(change.row == row && change.column > 0);
                    Some(Change { column, ..change })
                }));
            }
        }

        // The simplest row has one seat: an empty row would look like the cause of the failure.
        let simpler_row =
            |&seats: &usize| towards(1, seats as i32).into_iter().map(index).collect();
        let simpler_layout = |layout: &Vec<usize>| {
            let fewer = without_parts(layout).filter(|rows| !rows.is_empty());
            fewer.chain(with_one_simpler(layout, simpler_row)).collect()
        };
        let layouts = with_one_simpler(&self.layouts, simpler_layout);
        smaller.extend(layouts.map(|layouts| Self {
            layouts,
            ..self.clone()
        }));
        let changes = with_one_simpler(&self.changes, |&change| {
            let rows = towards(0, change.row)
                .into_iter()
                .map(|row| Change { row, ..change });
            let columns = towards(0, change.column).into_iter();
            rows.chain(columns.map(|column| Change { column, ..change }))
                .collect()
        });
        smaller.extend(changes.map(with_changes));
        smaller
    }

    /// The vacancies and the map need right sizes. After a change, the map also needs right
    /// vacancies.
    fn premise(&self) -> Option<Script> {
        let mut earlier = self.clone();
        (earlier.query, earlier.changes) = (Query::Sizes, Vec::new());
        let mut script = earlier.script();
        match self.query {
            Query::Sizes => return None,
            Query::Vacancies => return Some(script),
            _ if self.changes.is_empty() => {}
            _ => {
                (earlier.query, earlier.changes) = (Query::Vacancies, self.changes.clone());
                script.steps.extend(earlier.script().steps);
            }
        }
        // A map has no use for a total, or for a row that does not exist.
        let is_total = |java: &str| java.ends_with(".seats()") || java.ends_with(".vacancies()");
        script
            .steps
            .retain(|step| !is_total(&step.java) && step.rule != NO_SUCH_ROW);
        Some(script)
    }

    fn has_two_objects(&self) -> bool {
        self.layouts.len() > 1
    }
}
