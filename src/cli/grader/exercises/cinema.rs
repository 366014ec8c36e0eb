//! `Cinema`.

use labday::Place;
use labday::cinema::Hall;

use crate::cli::grader::prelude::*;
use crate::cli::wording::join;

const CLASS: &str = "Cinema";
const NEW: Method = Method::constructor(CLASS, &["int[]"]);
const ROWS: Method = Method::new(CLASS, "int", "rows", &[]);
const LENGTH: Method = Method::new(CLASS, "int", "seatsOnRow", &["int"]);
const SEATS: Method = Method::new(CLASS, "int", "seats", &[]);
const ROW_VACANCIES: Method = Method::new(CLASS, "int", "rowVacancies", &["int"]);
const VACANCIES: Method = Method::new(CLASS, "int", "vacancies", &[]);
const BOOK: Method = Method::new(CLASS, "void", "book", &["int", "int"]);
const RELEASE: Method = Method::new(CLASS, "void", "release", &["int", "int"]);
const SEAT_MAP: Method = Method::new(CLASS, "String", "seatMap", &[]);

pub const EXERCISE: Exercise = Exercise {
    name: "cinema",
    files: &[java_file!("Cinema")],
    supplied: None,
    checks: &[
        Check::condition("fields are private", &[]).inspecting(fields),
        Check::condition("constructor", &[NEW]),
        Check::task(&[ROWS]),
        Check::task(&[LENGTH]).resting_on(&[ROWS]),
        Check::task(&[SEATS]).resting_on(&[ROWS, LENGTH]),
        Check::task(&[ROW_VACANCIES]).resting_on(&[ROWS, LENGTH]),
        Check::task(&[VACANCIES]).resting_on(&[ROWS, LENGTH, ROW_VACANCIES]),
        Check::task(&[BOOK]).resting_on(&[ROWS, LENGTH]),
        Check::task(&[RELEASE]).resting_on(&[ROWS, LENGTH]),
        Check::task(&[SEAT_MAP])
            .resting_on(&[ROWS, LENGTH])
            .inspecting(on_windows),
    ],
    optional_methods: &[],
    cases: Cases::Drawn(generate::<Cinemas>),
};

const VARIABLES: [&str; 2] = ["c", "other"];
const SHARED_ARRAY: &str = "seats";
/// In a hall with more rows, only some are asked about.
const FEW_ROWS: i32 = 5;

fn fields(runner: &mut Runner) -> Result<CheckStatus> {
    let mut open: Vec<&Field> = runner.program.fields(CLASS).iter().collect();
    open.retain(|field| field.owner == runner.program.own_name(CLASS) && !field.is("private"));
    if open.is_empty() {
        return Ok(CheckStatus::Pass);
    }
    let are_constants = open
        .iter()
        .all(|field| field.is("static") && field.is("final"));
    let rule = "Every field of Cinema must be private.";
    Ok(Finding::new("private fields", join(open, "; "), rule).warn_or_fail(are_constants))
}

fn on_windows(runner: &mut Runner) -> Result<CheckStatus> {
    let rule = "End each row with System.lineSeparator(). A \"\\n\" is wrong where line.separator \
                is \"\\r\\n\", as on Windows and in this run.";
    let mut case = Case::default();
    let one_seat = Code::new_array("int", [1].into_iter().collect());
    case.create("c", NEW.call().with(one_seat), rule);
    case.ask(SEAT_MAP.on("c"), ".\r\n", rule);
    let run = runner.run_as_on_windows(case)?;
    // Any other mistake is for the cases to find.
    let ends_with_lf = run.value(1).is_some_and(|map| map.text() == ".\n");
    let finding = first_wrong_answer(&run, runner).filter(|_| ends_with_lf);
    Ok(finding.map_or(CheckStatus::Pass, Finding::warn))
}

#[derive(Clone, Default)]
struct Cinemas {
    halls: Vec<Hall>,
    /// What the variable `SHARED_ARRAY` holds, if the case has it.
    shared_layout: Option<Vec<usize>>,
    last_seat: Option<Seat>,
    /// Whether rows that do not exist are asked about. If every case did so, one missing check of
    /// range would spoil them all.
    asks_outside: bool,
}

enum Operation {
    New {
        layout: Vec<usize>,
        /// Whether the layout is kept in `SHARED_ARRAY`.
        is_shared: bool,
        asks_outside: bool,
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
            return Operation::New {
                is_shared: self.shared_layout.is_some() || dice.one_in(8),
                asks_outside: dice.one_in(2),
                layout: self.shared_layout.clone().unwrap_or_else(|| layout(dice)),
            };
        }
        let is_release = dice.one_in(3);
        let is_again = dice.one_in(if is_release { 2 } else { 6 });
        let hall = dice.below(self.halls.len());
        let row = position(self.halls[hall].rows(), dice);
        let column = position(self.halls[hall].seats_in_row(index(row)), dice);
        let again = self.last_seat.filter(|_| is_again);
        let seat = again.unwrap_or(Seat { hall, row, column });
        if is_release {
            Operation::Release(seat)
        } else {
            Operation::Book(seat)
        }
    }

    fn apply(&mut self, operation: Operation, case: &mut Case) {
        match operation {
            Operation::New {
                layout,
                is_shared,
                asks_outside,
            } => {
                self.asks_outside = asks_outside;
                self.create(layout, is_shared, case);
                // Asking twice shows a total that is added to a field on every call.
                self.ask_everything(true, case);
            }
            Operation::Book(seat) => self.change(BOOK, seat, case),
            Operation::Release(seat) => self.change(RELEASE, seat, case),
        }
        self.ask_everything(false, case);
    }

    /// Two seats can share one key: 1:10 and 11:0 as `"" + row + column`, or 0:100 and 1:0 as
    /// `row * 100 + column`.
    fn fixed_cases() -> Vec<Vec<Operation>> {
        let mut twelve_rows = vec![1; 12];
        twelve_rows[1] = 11;
        let halls = [
            (twelve_rows, [(1, 10), (11, 0)]),
            (vec![101, 1], [(0, 100), (1, 0)]),
        ];
        let mut cases = Vec::new();
        for (layout, seats) in halls {
            let [first, second] = seats.map(|(row, column)| Seat {
                hall: 0,
                row,
                column,
            });
            cases.push(vec![
                Operation::New {
                    layout,
                    is_shared: false,
                    asks_outside: false,
                },
                Operation::Book(first),
                Operation::Book(second),
                Operation::Release(first),
            ]);
        }
        cases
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
        let length = 1 + dice.below(seats);
        if dice.one_in(10) { 0 } else { length }
    })
}

/// A position near either end of `length` things, or outside them.
fn position(length: usize, dice: &mut Dice) -> i32 {
    let side = dice.below(10);
    let offset = dice.small(length) as i32;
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

/// What is wrong with a row, if it does not exist.
fn odd_row(hall: &Hall, row: i32) -> Option<&'static str> {
    if row < 0 {
        Some("a negative row")
    } else if index(row) >= hall.rows() {
        Some("a row past the last")
    } else {
        None
    }
}

fn odd_seat(hall: &Hall, seat: Seat) -> Option<&'static str> {
    if let Some(odd) = odd_row(hall, seat.row) {
        Some(odd)
    } else if seat.column < 0 {
        Some("a negative column")
    } else if index(seat.column) >= hall.seats_in_row(index(seat.row)) {
        Some("a column past the end of its row")
    } else {
        None
    }
}

impl Cinemas {
    fn create(&mut self, layout: Vec<usize>, is_shared: bool, case: &mut Case) {
        if layout.is_empty() {
            let rule = "A cinema without any rows is odd, but the handout does not forbid it.";
            case.warning = Some(rule);
        }
        let rule = "The constructor gets the number of seats in each row, and changes no other \
                    cinema.";
        let mut array = Code::new_array("int", layout.iter().copied().collect());
        if is_shared {
            if self.shared_layout.replace(layout.clone()).is_none() {
                case.arrange(NEW, Code::declare(SHARED_ARRAY, array), rule);
            }
            array = Value::variable(SHARED_ARRAY).into();
        }
        let step = case.create(VARIABLES[self.halls.len()], NEW.call().with(array), rule);
        if layout.contains(&0) {
            step.warning = Some("A row without seats is odd, but the handout does not forbid it.");
        }
        self.halls
            .push(Hall::new(layout).expect("the halls are small"));
        self.verify_layout(NEW, case);
    }

    fn change(&mut self, method: Method, seat: Seat, case: &mut Case) {
        let hall = &mut self.halls[seat.hall];
        let place = Place::new(index(seat.row), index(seat.column));
        let odd_input = odd_seat(hall, seat);
        let has_effect = if method == BOOK {
            hall.book(place)
        } else {
            hall.release(place)
        };
        let rule = match (odd_input, method == BOOK, has_effect) {
            (Some(_), _, _) => "Booking or releasing a seat that does not exist does nothing.",
            (None, true, true) => "Booking a vacant seat takes that seat, and no other.",
            (None, true, false) => "Booking a booked seat changes nothing.",
            (None, false, true) => "Releasing a booked seat frees that seat, and no other.",
            (None, false, false) => "Releasing a vacant seat changes nothing.",
        };
        let call = method
            .on(VARIABLES[seat.hall])
            .with(seat.row)
            .with(seat.column);
        let step = case.change(call, rule);
        step.odd_input = odd_input;
        step.is_idle = !has_effect;
        self.last_seat = Some(seat);
        self.verify_layout(method, case);
    }

    fn verify_layout(&self, method: Method, case: &mut Case) {
        if let Some(layout) = &self.shared_layout {
            let rule = "A cinema must not write into the array that its constructor got, since the \
                        caller may make another cinema from it.";
            let seats = layout.iter().copied().collect();
            case.verify(method, Code::numbers_in(SHARED_ARRAY), seats, rule);
        }
    }

    /// The rows that exist and are asked about. A total may add up all of them, so each is asked once.
    fn rows_to_ask(&self, hall: &Hall, is_new: bool) -> Vec<i32> {
        let end = hall.rows() as i32;
        let changed = self.last_seat.map(|seat| seat.row);
        let is_asked = |&row: &i32| {
            is_new && end > FEW_ROWS || row == 0 || row == end - 1 || Some(row) == changed
        };
        (0..end)
            .filter(|row| end <= FEW_ROWS || is_asked(row))
            .collect()
    }

    /// The rows that do not exist and are asked about, each with what is odd about it.
    fn rows_outside(&self, hall: &Hall) -> Vec<(i32, &'static str)> {
        let end = hall.rows() as i32;
        let mut rows = if self.asks_outside {
            vec![-1, end, end + 1]
        } else {
            Vec::new()
        };
        rows.extend(
            self.last_seat
                .map(|seat| seat.row)
                .filter(|row| !rows.contains(row)),
        );
        rows.into_iter()
            .filter_map(|row| Some((row, odd_row(hall, row)?)))
            .collect()
    }

    fn ask_everything(&self, is_new: bool, case: &mut Case) {
        for (hall, c) in self.halls.iter().zip(VARIABLES) {
            let map = hall.to_string();
            let rows = self.rows_to_ask(hall, is_new);
            case.state = Some(format!("{c} {map}").into());

            let rule = "rows is the length of the array that the constructor got.";
            case.ask(ROWS.on(c), hall.rows(), rule);
            let rule = "seatsOnRow counts all the seats of a row, vacant or booked.";
            for &row in &rows {
                case.ask(LENGTH.on(c).with(row), hall.seats_in_row(index(row)), rule);
            }
            let rule = "seats counts all the seats of all the rows, vacant or booked.";
            case.ask(SEATS.on(c), hall.seats(), rule);
            let rule = "rowVacancies counts the seats of a row that are not booked.";
            for &row in &rows {
                case.witness(
                    ROW_VACANCIES.on(c).with(row),
                    hall.vacancies_in_row(index(row)),
                    rule,
                );
            }
            let rule = "vacancies counts the seats of all the rows that are not booked.";
            case.witness(VACANCIES.on(c), hall.vacancies(), rule);
            let rule = "The map has . for a vacant seat and X for a booked one. Every row, also the \
                        last, ends with a line separator.";
            case.witness(SEAT_MAP.on(c), map, rule);

            let rule = "For a row that does not exist, the answer is 0.";
            for (row, odd_input) in self.rows_outside(hall) {
                for method in [LENGTH, ROW_VACANCIES] {
                    case.ask(method.on(c).with(row), 0, rule).odd_input = Some(odd_input);
                }
            }
        }
    }
}
