//! `BoatUtils`.

use std::rc::Rc;

use labday::Name;
use labday::rowing::{Boat, Member};

use crate::cli::grader::prelude::*;
use crate::cli::wording::lines;

const NEW_MEMBER: Method = Method::constructor("Member");
const CREATE_BOAT: Method = Method::new("BoatUtils", "createBoat");
const PRINT_BOAT: Method = CREATE_BOAT.sibling("printBoat").printing();
const IS_BOAT_FULL: Method = CREATE_BOAT.sibling("isBoatFull");
const ASSIGN_MEMBER: Method = CREATE_BOAT.sibling("assignMember");

pub const EXERCISE: Exercise = Exercise {
    name: "rowing",
    files: &[java_file!("BoatUtils")],
    supplied: Some((java_file!("Member"), "")),
    checks: &[
        Check::task(&[CREATE_BOAT, NEW_MEMBER]),
        Check::task(&[PRINT_BOAT]),
        Check::task(&[IS_BOAT_FULL]),
        Check::task(&[ASSIGN_MEMBER]).resting_on(&[IS_BOAT_FULL]),
    ],
    test,
};

/// Each member's variable, name and age. Some are much alike, and yet no two are equal.
const CLUB: [(&str, &str, u32); 12] = [
    ("ida", "Ida", 30),
    ("bo", "Bo", 40),
    ("olderIda", "Ida", 40),
    ("smallIda", "ida", 30),
    ("idaHolm", "Ida Holm", 30),
    ("cai", "Cai 100%", 30),
    ("dag", "Dag", 130),
    ("eva", "Eva", 57),
    ("finn", "Finn", 0),
    ("gro", "Gro", 64),
    ("hans", "Hans", 35),
    ("jo", "Jo", 19),
];
const VARIABLES: [&str; 3] = ["boat", "other", "third"];
const MEMBER_RULE: Rule = "A member is made from a name and an age, and can describe itself.";

/// The `Member` at hand may word its description in any way, so it is asked first.
fn test(exam: &mut Exam) -> Result<()> {
    let description = Some(NEW_MEMBER.sibling("description")).filter(|&m| exam.program.has(m));
    let describe = description.unwrap_or(NEW_MEMBER.sibling("toString"));
    let (mut script, mut club) = (Script::default(), Club::default());
    for (member, &(variable, name, _)) in CLUB.iter().enumerate() {
        script.create(variable, new_member(member, name), MEMBER_RULE);
        let text = (describe.on(variable).into(), "a description".into());
        let step = script.verify(PRINT_BOAT, text, MEMBER_RULE);
        step.or(|got| !got.text().is_empty());
    }
    let trial = exam.attempt(script)?;
    let texts = trial.answers.iter().flatten().map(|v| v.text().to_owned());
    club.descriptions = texts.filter(|text| !text.is_empty()).collect();
    exam.trials.extend(trial.has_failed().then_some(trial));
    exam.test(&club)
}

fn new_member(member: usize, name: impl Into<Code>) -> Call {
    NEW_MEMBER.call().with(name).with(CLUB[member].2)
}

/// Who sits in each seat, as an index into `CLUB`.
type Seats = Vec<Option<usize>>;

#[derive(Clone, Default)]
struct Club {
    descriptions: Rc<[String]>,
    boats: Vec<Seats>,
    declared: Vec<usize>,
}

enum Operation {
    Create(usize),
    /// An array with members in it already.
    Build(Seats),
    /// A boat and a member.
    Assign(usize, usize, Object),
}

/// Which object stands for a member who is aboard already.
#[derive(Clone, Copy)]
enum Object {
    Same,
    Equal,
    EqualWithOwnName,
}

impl Model for Club {
    type Operation = Operation;

    const LONGEST: u32 = 6;

    fn draw(&self, dice: &mut Dice) -> Operation {
        if dice.one_in(5) && self.boats.len() < VARIABLES.len() || self.boats.is_empty() {
            if dice.one_in(3) {
                return Operation::Create(dice.pick(&[1, 1, 1, 2, 2, 2, 3, 4, 8, 9, 130, 0]));
            }
            let (most, gaps) = dice.pick(&[(3, 2), (3, 4), (10, 2), (10, 9)]);
            let mut ashore: Vec<_> = (0..CLUB.len()).collect();
            return Operation::Build(dice.list(1..=most, |dice| {
                let (is_taken, member) = (!dice.one_in(gaps), dice.small(ashore.len()));
                is_taken.then(|| ashore.remove(member))
            }));
        }
        let (boat, newcomer) = (dice.below(self.boats.len()), dice.small(CLUB.len()));
        let aboard: Vec<_> = self.boats[boat].iter().flatten().copied().collect();
        let object = dice.pick(&[Object::Same, Object::Equal, Object::EqualWithOwnName]);
        let again = (dice.one_in(4) && !aboard.is_empty()).then(|| dice.pick(&aboard));
        Operation::Assign(boat, again.unwrap_or(newcomer), object)
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        let mut boat = self.boats.len();
        match operation {
            Operation::Create(seats) => {
                let rule = "createBoat returns a new array with that many seats, all null.";
                let step = script.create(VARIABLES[boat], CREATE_BOAT.call().with(seats), rule);
                if seats == 0 {
                    step.caution = Some("A boat without seats is odd, but the handout allows it.");
                }
                self.boats.push(vec![None; seats]);
                script.verify(CREATE_BOAT, self.contents(boat), rule);
            }
            Operation::Build(seats) => {
                for &member in seats.iter().flatten() {
                    self.declare(member, script);
                }
                let array = Code::NewArray(NEW_MEMBER.class, seats.iter().map(value).collect());
                let declaration = Code::declare(VARIABLES[boat], array);
                script.set_up(NEW_MEMBER, declaration, MEMBER_RULE);
                self.boats.push(seats);
            }
            Operation::Assign(chosen, member, object) => {
                boat = chosen;
                self.assign(boat, member, object, script);
            }
        }
        self.look(boat, script);
    }
}

impl Club {
    fn declare(&mut self, member: usize, script: &mut Script) {
        if !self.declared.contains(&member) {
            self.declared.push(member);
            let (variable, name, _) = CLUB[member];
            script.create(variable, new_member(member, name), MEMBER_RULE);
        }
    }

    fn assign(&mut self, boat: usize, member: usize, object: Object, script: &mut Script) {
        self.declare(member, script);
        let (seats, name) = (&mut self.boats[boat], CLUB[member].1);
        let is_aboard = seats.contains(&Some(member));
        let argument: Code = match object {
            _ if !is_aboard => value(&Some(member)).into(),
            Object::Same => value(&Some(member)).into(),
            Object::Equal => new_member(member, name).into(),
            Object::EqualWithOwnName => new_member(member, Code::NewString(name)).into(),
        };
        let seat = library_boat(seats).and_then(|mut boat| {
            let taken = boat.assign(library_member(member)).ok()?;
            boat.seats().position(|(seat, _)| seat == taken)
        });
        let rule = if let Some(seat) = seat {
            seats[seat] = Some(member);
            "A member who is not aboard gets the first empty seat, and the answer is true."
        } else if is_aboard {
            "If an equal member sits anywhere in the boat, the answer is false and the boat stays \
             as it is. Compare members with m1.equals(m2), where neither is null."
        } else {
            "If the boat is full, the answer is false and the boat stays as it is."
        };
        let call = ASSIGN_MEMBER.call().with(Value::variable(VARIABLES[boat]));
        let step = script.change(call.with(argument), rule);
        step.returns(seat.is_some());
        script.verify(ASSIGN_MEMBER, self.contents(boat), rule);
    }

    fn look(&self, boat: usize, script: &mut Script) {
        let mut ask = |method: Method, answer: Value, rule| {
            let array = Value::variable(VARIABLES[boat]);
            script.ask(method.call().with(array), answer, rule);
            let rule = "Only assignMember may change a boat.";
            script.verify(method, self.contents(boat), rule);
        };
        let rule = "A boat is full exactly when none of its seats is null.";
        let is_full = library_boat(&self.boats[boat]).is_none_or(|boat| boat.is_full());
        ask(IS_BOAT_FULL, is_full.into(), rule);
        let rule = "printBoat prints one line per seat: the member's description, or <Empty seat>.";
        let line = |seat: &Option<usize>| seat.map_or("<Empty seat>", |at| &self.descriptions[at]);
        if self.descriptions.len() == CLUB.len() {
            let text = lines(self.boats[boat].iter().map(line));
            ask(PRINT_BOAT, text.into(), rule);
        }
    }

    fn contents(&self, boat: usize) -> (Code, Value) {
        let array = Code::Contents(VARIABLES[boat].to_owned());
        (array, self.boats[boat].iter().map(value).collect())
    }
}

fn value(seat: &Option<usize>) -> Value {
    seat.map_or(Value::Null, |member| Value::variable(CLUB[member].0))
}

/// The same boat in the library, which has none without seats. The seats past its limit are left
/// out, since the club is too small to reach them.
fn library_boat(seats: &[Option<usize>]) -> Option<Boat> {
    let mut boat = Boat::new(seats.len().min(Boat::MAX_SEATS)).ok()?;
    let names: Vec<_> = boat.seats().map(|(seat, _)| seat).collect();
    for (seat, sitter) in names.into_iter().zip(seats) {
        let seated = sitter.map(|member| boat.assign_to(seat, library_member(member)));
        seated.transpose().expect("nobody sits twice");
    }
    Some(boat)
}

/// The library ignores letter case and Java does not, so here a member goes by its variable.
fn library_member(member: usize) -> Member {
    let (variable, _, age) = CLUB[member];
    Member::new(Name::new(variable).expect("it is a name"), age).expect("it is an age")
}
