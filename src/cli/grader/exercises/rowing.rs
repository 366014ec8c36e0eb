//! `BoatUtils`.

use labday::Name;
use labday::rowing::{Boat, Member};

use crate::cli::grader::prelude::*;
use crate::cli::wording::lines;

const NEW_MEMBER: Method = Method::constructor("Member", &["String", "int"]);
const DESCRIPTION: Method = Method::new("Member", "String", "description", &[]);
const TO_STRING: Method = Method::new("Member", "String", "toString", &[]);
const CREATE_BOAT: Method = utility("Member[]", "createBoat", &["int"]);
const PRINT_BOAT: Method = utility("void", "printBoat", &["Member[]"]).printing();
const IS_BOAT_FULL: Method = utility("boolean", "isBoatFull", &["Member[]"]);
const ASSIGN_MEMBER: Method = utility("boolean", "assignMember", &["Member[]", "Member"]);

const fn utility(result: &'static str, name: &'static str, parameters: &'static [&str]) -> Method {
    Method::new("BoatUtils", result, name, parameters).made_static()
}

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
    optional_methods: &[DESCRIPTION, TO_STRING],
    cases: Cases::Drawn(generate::<Club>),
};

/// Each member's variable, name and age. Some are much alike, and yet no two are equal.
const CLUB: [(&str, &str, u32); 16] = [
    ("ida", "Ida", 30),
    ("bo", "Bo", 40),
    ("olderIda", "Ida", 40),
    ("smallIda", "ida", 30),
    ("idaHolm", "Ida Holm", 30),
    ("annaIda", "Anna Ida", 30),
    ("cai", "Cai 100%", 30),
    ("dag", "Dag", 130),
    ("eva", "Eva", 57),
    ("finn", "Finn", 0),
    ("gro", "Gro", 64),
    ("hans", "Hans", 35),
    ("jo", "Jo", 19),
    ("jo1", "Jo1", 9),
    ("aa", "Aa", 20),
    ("bb", "BB", 20),
];
/// The members whom a wrong test of equality takes for one: by name, by letter case, by a name or a
/// description inside the other, by `name + age`, or by `hashCode`.
const LOOKALIKES: [(usize, usize); 6] = [(0, 2), (0, 3), (0, 4), (0, 5), (12, 13), (14, 15)];
const VARIABLES: [&str; 3] = ["boat", "other", "third"];
const MEMBER_RULE: Rule = "A member is made from a name and an age, and can describe itself.";

fn new_member(member: usize, name: impl Into<Code>) -> Call {
    NEW_MEMBER.call().with(name).with(CLUB[member].2)
}

/// Who sits in each seat, as an index into `CLUB`.
type Seats = Vec<Option<usize>>;

#[derive(Clone, Default)]
struct Club {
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
                let is_taken = !dice.one_in(gaps);
                let member = dice.small(ashore.len());
                is_taken.then(|| ashore.remove(member))
            }));
        }
        let boat = dice.below(self.boats.len());
        let newcomer = dice.small(CLUB.len());
        let aboard: Vec<_> = self.boats[boat].iter().flatten().copied().collect();
        let object = dice.pick(&[Object::Same, Object::Equal, Object::EqualWithOwnName]);
        let again = (dice.one_in(4) && !aboard.is_empty()).then(|| dice.pick(&aboard));
        Operation::Assign(boat, again.unwrap_or(newcomer), object)
    }

    fn apply(&mut self, operation: Operation, case: &mut Case) {
        let mut boat = self.boats.len();
        match operation {
            Operation::Create(seats) => {
                let rule = "createBoat returns a new array with that many seats, all null.";
                let step = case.create(VARIABLES[boat], CREATE_BOAT.call().with(seats), rule);
                if seats == 0 {
                    step.warning = Some("A boat without seats is odd, but the handout allows it.");
                }
                self.boats.push(vec![None; seats]);
                self.verify(boat, CREATE_BOAT, rule, case);
            }
            Operation::Build(seats) => {
                for &member in seats.iter().flatten() {
                    self.declare(member, case);
                }
                let array = Code::new_array(NEW_MEMBER.class, seats.iter().map(value).collect());
                let declaration = Code::declare(VARIABLES[boat], array);
                case.arrange(NEW_MEMBER, declaration, MEMBER_RULE);
                self.boats.push(seats);
            }
            Operation::Assign(chosen, member, object) => {
                boat = chosen;
                self.assign(boat, member, object, case);
            }
        }
        self.ask_everything(boat, case);
    }

    fn fixed_cases() -> Vec<Vec<Operation>> {
        let mut cases = Vec::new();
        for (one, other) in LOOKALIKES {
            for (aboard, newcomer) in [(one, other), (other, one)] {
                let build = Operation::Build(vec![Some(aboard), None]);
                cases.push(vec![build, Operation::Assign(0, newcomer, Object::Same)]);
            }
        }
        // A member may sit in two boats.
        let seat_ida = |boat| {
            [
                Operation::Create(1),
                Operation::Assign(boat, 0, Object::Same),
            ]
        };
        cases.push([seat_ida(0), seat_ida(1)].into_iter().flatten().collect());
        // Above 127, two equal `Integer`s are different objects.
        let dag = 7;
        let build = Operation::Build(vec![Some(dag), None]);
        cases.push(vec![
            build,
            Operation::Assign(0, dag, Object::EqualWithOwnName),
        ]);
        cases
    }
}

impl Club {
    fn declare(&mut self, member: usize, case: &mut Case) {
        if !self.declared.contains(&member) {
            self.declared.push(member);
            let (variable, name, _) = CLUB[member];
            let declaration = Code::declare(variable, new_member(member, name));
            case.arrange(NEW_MEMBER, declaration, MEMBER_RULE);
            // The `Member` at hand may word this in any way. `printBoat` has to quote its
            // description, or its `toString` if it has none.
            for describe in [TO_STRING, DESCRIPTION] {
                let step = case.ask(describe.on(variable), description(member), MEMBER_RULE);
                step.or(|_| true);
            }
        }
    }

    fn assign(&mut self, boat: usize, member: usize, object: Object, case: &mut Case) {
        self.declare(member, case);
        let seats = &mut self.boats[boat];
        let (_, name, _) = CLUB[member];
        let is_aboard = seats.contains(&Some(member));
        let object = if is_aboard { object } else { Object::Same };
        let argument: Code = match object {
            Object::Same => value(&Some(member)).into(),
            Object::Equal => new_member(member, name).into(),
            Object::EqualWithOwnName => new_member(member, Code::new_string(name)).into(),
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
        let step = case.change(call.with(argument), rule);
        step.returns(seat.is_some()).is_idle = seat.is_none();
        self.verify(boat, ASSIGN_MEMBER, rule, case);
    }

    fn ask_everything(&self, boat: usize, case: &mut Case) {
        const ONLY_ASKS: Rule = "Only assignMember may change a boat.";
        let array = Value::variable(VARIABLES[boat]);
        let seats = &self.boats[boat];

        let rule = "A boat is full exactly when none of its seats is null.";
        let is_full = library_boat(seats).is_none_or(|boat| boat.is_full());
        case.ask(IS_BOAT_FULL.call().with(array.clone()), is_full, rule);
        self.verify(boat, IS_BOAT_FULL, ONLY_ASKS, case);

        let rule = "printBoat prints one line per seat: the member's description, or <Empty seat>.";
        let line = |seat: &Option<usize>| seat.map_or("<Empty seat>".to_owned(), description);
        let text = lines(seats.iter().map(line));
        case.ask(PRINT_BOAT.call().with(array), text, rule)
            .quoting();
        self.verify(boat, PRINT_BOAT, ONLY_ASKS, case);
    }

    /// Looks at who sits in a boat after a call of a method.
    fn verify(&self, boat: usize, method: Method, rule: Rule, case: &mut Case) {
        let seats = self.boats[boat].iter().map(value).collect();
        case.verify(method, Code::objects_in(VARIABLES[boat]), seats, rule);
    }
}

/// What the `Member` that labday hands out says of itself.
fn description(member: usize) -> String {
    let (_, name, age) = CLUB[member];
    format!("{name} (age: {age})")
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
