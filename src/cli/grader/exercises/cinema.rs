//! `Cinema`.

use labday::Place;
use labday::cinema::Hall;

use crate::cli::grader::prelude::*;

const NEW: Method = Method::constructor("Cinema");
const ROWS: Method = NEW.sibling("rows");
const LENGTH: Method = NEW.sibling("seatsOnRow");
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
        Check::task(&[LENGTH]).resting_on(&[NEW, ROWS]),
        Check::task(&[SEATS]).resting_on(&[NEW, ROWS, LENGTH]),
        Check::task(&[ROW_VACANCIES]).resting_on(&[NEW, ROWS, LENGTH, BOOK, RELEASE]),
        Check::task(&[VACANCIES]).resting_on(&[NEW, ROWS, LENGTH, ROW_VACANCIES, BOOK, RELEASE]),
        Check::task(&[BOOK]).resting_on(&[NEW, ROWS, LENGTH]),
        Check::task(&[RELEASE]).resting_on(&[NEW, ROWS, LENGTH, BOOK]),
        Check::task(&[SEAT_MAP])
            .resting_on(&[NEW, ROWS, LENGTH, BOOK, RELEASE])
            .inspecting(on_windows),
    ],
    test: |exam| exam.test(&Cinemas::default()),
};

const VARIABLES: [&str; 2] = ["c", "other"];
const SHARED_ARRAY: &str = "seats";

fn fields(exam: &mut Exam) -> Result<Option<Grade>> {
    let fields = exam.program.fields(NEW.class);
    let open = fields.filter(|field| field.owner == NEW.class && !field.is("private"));
    let is_constant = |field: &&Field| field.is("static") && field.is("final");
    Ok(open.min_by_key(is_constant).map(|field| {
        let rule = "Every field of Cinema must be private.";
        Finding::new("a private field", &field.declaration, rule).grade(is_constant(&field))
    }))
}

fn on_windows(exam: &mut Exam) -> Result<Option<Grade>> {
    let rule = "End each row with System.lineSeparator(). A \"\\n\" is wrong where line.separator \
                is \"\\r\\n\", as on Windows and in this run.";
    let (mut script, one_seat) = (Script::default(), Code::NewArray("int", vec![1.into()]));
    script.caution = Some(rule);
    script.create("c", NEW.call().with(one_seat), rule);
    script.ask(SEAT_MAP.on("c"), ".\r\n", rule);
    exam.conditions.line_separator = "\r\n";
    let grade = exam.grade(script);
    exam.conditions.line_separator = "\n";
    grade
}

#[derive(Clone, Default)]
struct Cinemas {
    halls: Vec<Hall>,
    /// What the variable `SHARED_ARRAY` holds, if the case has it.
    shared_layout: Option<Vec<usize>>,
    last_seat: Option<Seat>,
}

enum Operation {
    /// The flag tells whether the layout is kept in `SHARED_ARRAY`.
    New(Vec<usize>, bool),
    /// `BOOK` or `RELEASE`.
    Change(Method, Seat),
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
            return Operation::New(layout, is_shared);
        }
        let is_release = dice.one_in(3);
        let is_again = dice.one_in(if is_release { 2 } else { 6 });
        let hall = dice.below(self.halls.len());
        let row = position(self.halls[hall].rows(), dice);
        let column = position(self.halls[hall].seats_in_row(index(row)), dice);
        let again = self.last_seat.filter(|_| is_again);
        let seat = again.unwrap_or(Seat { hall, row, column });
        Operation::Change(if is_release { RELEASE } else { BOOK }, seat)
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        match operation {
            Operation::New(layout, is_shared) => {
                self.create(layout, is_shared, script);
                // Asking twice shows a total that is added to a field on every call.
                self.look(script);
            }
            Operation::Change(method, seat) => self.change(method, seat, script),
        }
        self.look(script);
    }
}

/// Most halls are tiny. The others are long, deep or a little of both.
fn layout(dice: &mut Dice) -> Vec<usize> {
    if dice.one_in(30) {
        return Vec::new();
    }
    let tiny = (3, 3);
    let (rows, seats) = dice.pick(&[tiny, tiny, tiny, (5, 12), (20, 24), (3, 300), (160, 2)]);
    dice.list(1..=rows, |dice| {
        (1 + dice.below(seats)) * usize::from(!dice.one_in(10))
    })
}

/// A position near either end of `length` things, or outside them.
fn position(length: usize, dice: &mut Dice) -> i32 {
    let (side, offset) = (dice.below(10), dice.small(length) as i32);
    let last = length.saturating_sub(1) as i32;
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
            let rule = "A cinema without any rows is odd, but the handout does not forbid it.";
            script.caution = Some(rule);
        }
        let rule = "The constructor gets the number of seats in each row, and changes no other \
                    cinema.";
        let mut array = Code::NewArray("int", layout.iter().map(|&seats| seats.into()).collect());
        if is_shared {
            if self.shared_layout.replace(layout.clone()).is_none() {
                script.set_up(NEW, Code::declare(SHARED_ARRAY, array), rule);
            }
            array = Value::variable(SHARED_ARRAY).into();
        }
        let step = script.create(VARIABLES[self.halls.len()], NEW.call().with(array), rule);
        if layout.contains(&0) {
            step.caution = Some("A row without seats is odd, but the handout does not forbid it.");
        }
        self.halls
            .push(Hall::new(layout).expect("the halls are small"));
        self.verify_layout(NEW, script);
    }

    fn change(&mut self, method: Method, seat: Seat, script: &mut Script) {
        let (hall, call) = (&mut self.halls[seat.hall], method.on(VARIABLES[seat.hall]));
        let place = Place::new(index(seat.row), index(seat.column));
        let rule = match method {
            _ if place.column >= hall.seats_in_row(place.row) => {
                "Booking or releasing a seat that does not exist does nothing."
            }
            BOOK if hall.book(place) => "Booking a vacant seat takes that seat, and no other.",
            BOOK => "Booking a booked seat changes nothing.",
            _ if hall.release(place) => "Releasing a booked seat frees that seat, and no other.",
            _ => "Releasing a vacant seat changes nothing.",
        };
        script.change(call.with(seat.row).with(seat.column), rule);
        self.last_seat = Some(seat);
        self.verify_layout(method, script);
    }

    fn verify_layout(&self, method: Method, script: &mut Script) {
        if let Some(layout) = &self.shared_layout {
            let rule = "A cinema must not write into the array that its constructor got, since the \
                        caller may make another cinema from it.";
            let seats = Value::from_iter(layout.iter().copied());
            script.verify(method, (Code::Numbers(SHARED_ARRAY), seats), rule);
        }
    }

    fn look(&self, script: &mut Script) {
        for (hall, c) in self.halls.iter().zip(VARIABLES) {
            let (map, end) = (hall.to_string(), hall.rows() as i32);
            let mut rows = vec![-1, end + 1, end, end - 1, 0];
            let changed = self.last_seat.map(|seat| seat.row);
            rows.extend(changed.filter(|row| !rows.contains(row)));
            rows.dedup();
            let rule_for = |row, rule| match (0..end).contains(&row) {
                true => rule,
                false => "For a row that does not exist, the answer is 0.",
            };
            script.view = Some(format!("{c} {map}").into());

            let rule = "rows is the length of the array that the constructor got.";
            script.ask(ROWS.on(c), hall.rows(), rule);
            let rule = "seatsOnRow counts all the seats of a row, vacant or booked.";
            for &row in &rows {
                let seats = hall.seats_in_row(index(row));
                script.ask(LENGTH.on(c).with(row), seats, rule_for(row, rule));
            }
            let rule = "seats counts all the seats of all the rows, vacant or booked.";
            script.ask(SEATS.on(c), hall.seats(), rule);
            let rule = "rowVacancies counts the seats of a row that are not booked.";
            for &row in &rows {
                let vacant = hall.vacancies_in_row(index(row));
                script.witness(ROW_VACANCIES.on(c).with(row), vacant, rule_for(row, rule));
            }
            let rule = "vacancies counts the seats of all the rows that are not booked.";
            script.witness(VACANCIES.on(c), hall.vacancies(), rule);
            let rule = "The map has . for a vacant seat and X for a booked one. Every row, also the \
                        last, ends with a line separator.";
            script.witness(SEAT_MAP.on(c), map, rule);
        }
    }
}
