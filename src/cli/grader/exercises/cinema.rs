//! `Cinema`.

use labday::Place;
use labday::cinema::Hall;

use crate::cli::grader::case::Model;
use crate::cli::grader::dice::Dice;
use crate::cli::grader::exam::Exam;
use crate::cli::grader::exercise::{Check, Exercise};
use crate::cli::grader::finding::{Finding, Grade};
use crate::cli::grader::java::{Code, Field, Method, Result, Value};
use crate::cli::grader::script::Script;

const NEW: Method = Method::constructor("Cinema");
const ROWS: Method = NEW.sibling("rows");
const SEATS_ON_ROW: Method = NEW.sibling("seatsOnRow");
const SEATS: Method = NEW.sibling("seats");
const ROW_VACANCIES: Method = NEW.sibling("rowVacancies");
const VACANCIES: Method = NEW.sibling("vacancies");
const BOOK: Method = NEW.sibling("book");
const RELEASE: Method = NEW.sibling("release");
const SEAT_MAP: Method = NEW.sibling("seatMap");

pub const EXERCISE: Exercise = Exercise {
    name: "cinema",
    files: &[java_file!("Cinema")],
    supplied: None,
    checks: &[
        Check::condition("fields are private", &[]).inspecting(fields),
        Check::condition("constructor", &[NEW]),
        Check::task(&[ROWS]).resting_on(&[NEW]),
        Check::task(&[SEATS_ON_ROW]).resting_on(&[NEW, ROWS]),
        Check::task(&[SEATS]).resting_on(&[NEW, ROWS, SEATS_ON_ROW]),
        Check::task(&[ROW_VACANCIES]).resting_on(&[NEW, ROWS, SEATS_ON_ROW, BOOK, RELEASE]),
        Check::task(&[VACANCIES]).resting_on(&[
            NEW,
            ROWS,
            SEATS_ON_ROW,
            ROW_VACANCIES,
            BOOK,
            RELEASE,
        ]),
        Check::task(&[BOOK]).resting_on(&[NEW, ROWS, SEATS_ON_ROW]),
        Check::task(&[RELEASE]).resting_on(&[NEW, ROWS, SEATS_ON_ROW, BOOK]),
        Check::task(&[SEAT_MAP])
            .resting_on(&[NEW, ROWS, SEATS_ON_ROW, BOOK, RELEASE])
            .inspecting(on_windows),
    ],
    test: |exam| exam.test(&Cinemas::default()),
};

const VARIABLES: [&str; 2] = ["c", "other"];
const SHARED_ARRAY: &str = "seats";
const CONSTRUCTOR_RULE: &str =
    "The constructor gets the number of seats in each row, and changes no other cinema.";

fn fields(exam: &mut Exam) -> Result<Grade> {
    let open = exam
        .program
        .own_fields(NEW.class)
        .filter(|field| !field.is("private"));
    let is_constant = |field: &&Field| field.is("static") && field.is("final");
    let Some(field) = open.min_by_key(is_constant) else {
        return Ok(Grade::Pass);
    };
    let rule = "Every field of Cinema must be private.";
    let finding = Finding::new("a private field", &field.declaration, rule);
    Ok(if is_constant(&field) {
        finding.warn()
    } else {
        finding.fail()
    })
}

fn on_windows(exam: &mut Exam) -> Result<Grade> {
    let mut script = Script::default();
    script.line_separator = Some("\r\n");
    script.only_warn(
        "End each row with System.lineSeparator(). A \"\\n\" is wrong where line.separator is \
         \"\\r\\n\", as on Windows and in this run.",
    );
    script.create(
        "c",
        NEW.call().with(Code::NewArray("int", vec![1.into()])),
        "",
    );
    script.ask(SEAT_MAP.on("c"), "").returns(".\r\n");
    exam.grade(script)
}

#[derive(Clone, Default)]
struct Cinemas {
    halls: Vec<Hall>,
    /// What the variable `SHARED_ARRAY` holds, if the case has it.
    shared_layout: Option<Vec<usize>>,
    last_seat: Option<Seat>,
}

enum Operation {
    /// The layout is kept in a variable if it `is_shared`.
    New {
        layout: Vec<usize>,
        is_shared: bool,
    },
    Book(Seat),
    Release(Seat),
}

/// It need not exist.
#[derive(Clone, Copy)]
struct Seat {
    hall: usize,
    row: i32,
    column: i32,
}

impl Model for Cinemas {
    type Operation = Operation;

    const LONGEST: u32 = 8;

    fn draw(&self, dice: &mut Dice) -> Operation {
        if dice.one_in(10) && self.halls.len() < VARIABLES.len() || self.halls.is_empty() {
            let is_shared = self.shared_layout.is_some() || dice.one_in(8);
            let layout = self.shared_layout.clone().unwrap_or_else(|| layout(dice));
            return Operation::New { layout, is_shared };
        }
        let is_release = dice.one_in(3);
        let is_again = dice.one_in(if is_release { 2 } else { 6 });
        let hall = dice.roll(0..=self.halls.len() - 1);
        let row = position(self.halls[hall].rows(), dice);
        let column = position(self.halls[hall].seats_in_row(index(row)), dice);
        let seat = self
            .last_seat
            .filter(|_| is_again)
            .unwrap_or(Seat { hall, row, column });
        if is_release {
            Operation::Release(seat)
        } else {
            Operation::Book(seat)
        }
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        match operation {
            Operation::New { layout, is_shared } => {
                self.create(layout, is_shared, script);
                // Asking twice shows a total that is added to a field on every call.
                self.look(script);
            }
            Operation::Book(seat) => self.change(BOOK, seat, script),
            Operation::Release(seat) => self.change(RELEASE, seat, script),
        }
        self.look(script);
    }
}

/// Most halls are tiny. The others are long, deep or a little of both.
fn layout(dice: &mut Dice) -> Vec<usize> {
    if dice.one_in(30) {
        return Vec::new();
    }
    let (rows, seats) = dice.pick(&[
        (3, 3),
        (3, 3),
        (3, 3),
        (5, 12),
        (20, 24),
        (3, 300),
        (160, 2),
    ]);
    dice.list(1..=rows, |dice| {
        dice.roll(1..=seats) * usize::from(!dice.one_in(10))
    })
}

/// A position near either end of `length` things, or outside them.
fn position(length: usize, dice: &mut Dice) -> i32 {
    let (side, last) = (dice.roll(0..=9), length.saturating_sub(1));
    let (offset, last) = (dice.small(0..=last) as i32, last as i32);
    match side {
        0..=3 => offset,
        4..=7 => last - offset,
        8 => last + 1 + offset,
        _ => -1 - offset,
    }
}

/// For the library, a negative index is just another one that is out of range.
fn index(number: i32) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

impl Cinemas {
    fn create(&mut self, layout: Vec<usize>, is_shared: bool, script: &mut Script) {
        if layout.is_empty() {
            script
                .only_warn("A cinema without any rows is odd, but the handout does not forbid it.");
        }
        let mut array = Code::NewArray("int", layout.iter().map(|&seats| seats.into()).collect());
        if is_shared {
            if self.shared_layout.replace(layout.clone()).is_none() {
                script.set_up(NEW, Code::declare(SHARED_ARRAY, array), CONSTRUCTOR_RULE);
            }
            array = Value::variable(SHARED_ARRAY).into();
        }
        let (c, new) = (VARIABLES[self.halls.len()], NEW.call().with(array));
        let step = script.create(c, new, CONSTRUCTOR_RULE);
        if layout.contains(&0) {
            step.caution = Some("A row without seats is odd, but the handout does not forbid it.");
        }
        self.halls
            .push(Hall::new(layout).expect("the halls are small"));
        self.verify_layout(NEW, script);
    }

    fn change(&mut self, method: Method, seat: Seat, script: &mut Script) {
        let (hall, place) = (
            &mut self.halls[seat.hall],
            Place::new(index(seat.row), index(seat.column)),
        );
        let rule = match method {
            _ if place.column >= hall.seats_in_row(place.row) => {
                "Booking or releasing a seat that does not exist does nothing."
            }
            BOOK if hall.book(place) => "Booking a vacant seat takes that seat, and no other.",
            BOOK => "Booking a booked seat changes nothing.",
            _ if hall.release(place) => "Releasing a booked seat frees that seat, and no other.",
            _ => "Releasing a vacant seat changes nothing.",
        };
        script.change(
            method
                .on(VARIABLES[seat.hall])
                .with(seat.row)
                .with(seat.column),
            rule,
        );
        self.last_seat = Some(seat);
        self.verify_layout(method, script);
    }

    fn verify_layout(&self, method: Method, script: &mut Script) {
        if let Some(layout) = &self.shared_layout {
            let rule = "A cinema must not write into the array that its constructor got, since the \
                        caller may make another cinema from it.";
            let seats = Value::from_iter(layout.iter().copied());
            script
                .verify(method, Code::Numbers(SHARED_ARRAY), rule)
                .returns(seats);
        }
    }

    fn look(&self, script: &mut Script) {
        for (hall, c) in self.halls.iter().zip(VARIABLES) {
            let (map, end) = (hall.to_string(), hall.rows() as i32);
            let mut rows = vec![-1, end + 1, end, end - 1, 0];
            rows.extend(
                self.last_seat
                    .map(|seat| seat.row)
                    .filter(|row| !rows.contains(row)),
            );
            rows.dedup();
            let rule_for = |row, rule| match (0..end).contains(&row) {
                true => rule,
                false => "For a row that does not exist, the answer is 0.",
            };
            script.look_at(c, &map);

            let rule = "rows is the length of the array that the constructor got.";
            script.ask(ROWS.on(c), rule).returns(hall.rows());
            for &row in &rows {
                let rule = rule_for(
                    row,
                    "seatsOnRow counts all the seats of a row, vacant or booked.",
                );
                script
                    .ask(SEATS_ON_ROW.on(c).with(row), rule)
                    .returns(hall.seats_in_row(index(row)));
            }
            let rule = "seats counts all the seats of all the rows, vacant or booked.";
            script.ask(SEATS.on(c), rule).returns(hall.seats());
            for &row in &rows {
                let rule = rule_for(
                    row,
                    "rowVacancies counts the seats of a row that are not booked.",
                );
                script
                    .witness(ROW_VACANCIES.on(c).with(row), rule)
                    .returns(hall.vacancies_in_row(index(row)));
            }
            let rule = "vacancies counts the seats of all the rows that are not booked.";
            script
                .witness(VACANCIES.on(c), rule)
                .returns(hall.vacancies());
            let rule = "The map has . for a vacant seat and X for a booked one. Every row, also the \
                        last, ends with a line separator.";
            script.witness(SEAT_MAP.on(c), rule).returns(map);
        }
    }
}
