//! `BoatUtils`.

use std::rc::Rc;

use labday::Name;
use labday::rowing::{Boat, Member};

use super::{Check, Exercise, Need};
use crate::cli::commands::check::dice::{Dice, every_list};
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Grade, Outcome, Stop};
use crate::cli::commands::check::script::{Case, Script, array};
use crate::cli::commands::check::shrink::{with_one_simpler, without_parts};
use crate::cli::wording::{join, lines};

const NEW_MEMBER: Need = Need("Member", "Member(String name, int age)");

pub const EXERCISE: Exercise = Exercise {
    name: "rowing",
    files: &["BoatUtils"],
    other_classes: &[],
    supplied: Some(("Member", include_str!("java/Member.java"))),
    skeleton: include_str!("java/BoatUtils.java"),
    checks: &[
        Check {
            name: "createBoat",
            needs: &[
                Need("BoatUtils", "static Member[] createBoat(int seats)"),
                NEW_MEMBER,
            ],
            run: |exam| exam.try_cases([1, 1, 2, 2, 3, 4, 8, 9, 100, 0].map(NewBoat)),
        },
        Check {
            name: "printBoat",
            needs: &[
                Need("BoatUtils", "static void printBoat(Member[] boat)"),
                NEW_MEMBER,
            ],
            run: print_boat,
        },
        Check {
            name: "isBoatFull",
            needs: &[
                Need("BoatUtils", "static boolean isBoatFull(Member[] boat)"),
                NEW_MEMBER,
            ],
            run: is_boat_full,
        },
        Check {
            name: "assignMember",
            needs: &[
                Need(
                    "BoatUtils",
                    "static boolean assignMember(Member[] boat, Member m)",
                ),
                NEW_MEMBER,
            ],
            run: assign_member,
        },
    ],
};

/// Each member's variable, name and age. Some share a name or an age, and yet are not equal.
const CLUB: [(&str, &str, u32); 9] = [
    ("ida", "Ida", 30),
    ("bo", "Bo", 40),
    ("olderIda", "Ida", 40),
    ("cai", "Cai", 30),
    ("dag", "Dag", 19),
    ("eva", "Eva Lund", 57),
    ("finn", "Finn", 23),
    ("gro", "Gro", 64),
    ("hans", "Hans", 35),
];

/// Who sits in each seat, as an index into `CLUB`.
type Seats = Vec<Option<usize>>;

fn print_boat(exam: &mut Exam) -> Outcome {
    let descriptions = descriptions(exam)?;
    let boats = boats(&mut exam.dice).into_iter().step_by(3);
    exam.try_cases(boats.map(|seats| Outing {
        seats,
        call: Call::Print(Rc::clone(&descriptions)),
    }))
}

/// What the `Member` at hand says about each member. Some have `toString` for that.
fn descriptions(exam: &mut Exam) -> Result<Rc<[String]>, Stop> {
    let has = |signature| exam.require(&[Need("Member", signature)]);
    let text = match has("String description()") {
        Ok(()) => "description",
        Err(missing) => has("String toString()")
            .map(|()| "toString")
            .or(Err(missing))?,
    };
    let mut script = Script::default();
    for member in 0..CLUB.len() {
        let java = format!("{}.{text}()", new_member(member));
        let step = script.ask(
            java,
            "a string",
            "A member must be able to describe itself.",
        );
        step.accepting(|got| got.starts_with('"'));
    }
    exam.load()?;
    let reply = exam.run_one(&script)?;
    if let Some(miss) = script.judge(&reply) {
        return Err(exam.finding(&[script], &miss).into());
    }
    Ok(reply
        .answers()
        .map(|text| text[1..text.len() - 1].to_owned())
        .collect())
}

fn is_boat_full(exam: &mut Exam) -> Outcome {
    let boats = boats(&mut exam.dice).into_iter().chain([Vec::new()]);
    exam.try_cases(boats.map(|seats| Outing {
        seats,
        call: Call::IsFull,
    }))
}

fn assign_member(exam: &mut Exam) -> Outcome {
    let mut cases = Vec::new();
    for seats in boats(&mut exam.dice).into_iter().chain([Vec::new()]) {
        let aboard = seats.iter().flatten().copied();
        let newcomers = (0..CLUB.len()).filter(|&member| !seats.contains(&Some(member)));
        let mut calls: Vec<_> = newcomers
            .take(2)
            .map(|member| (member, Object::Same))
            .collect();
        calls.extend(aboard.flat_map(|member| Object::ALL.map(|object| (member, object))));
        cases.extend(calls.into_iter().map(|(member, object)| Outing {
            seats: seats.clone(),
            call: Call::Assign(member, object),
        }));
    }
    let mut outcome = exam.try_cases(cases);
    if let Err(Stop::Graded(Grade::Fail(finding))) = &mut outcome
        && finding.got.starts_with("NullPointerException")
    {
        finding.rule += " An empty seat is null, and equals throws if either member is null.";
    }
    outcome
}

/// Every small boat with up to three members, and some larger ones.
fn boats(dice: &mut Dice) -> Vec<Seats> {
    let choices = [None, Some(0), Some(1), Some(2)];
    let mut boats: Vec<_> = (1..=3)
        .flat_map(|seats| every_list(&choices, seats))
        .collect();
    boats.retain(|seats| has_nobody_twice(seats));
    for size in [4, 5, 8, 9] {
        // Each seat is the only empty one once, and then none is.
        for empty in 0..=size {
            boats.push(
                (0..size)
                    .map(|seat| (seat != empty).then_some(seat))
                    .collect(),
            );
        }
        for _ in 0..4 {
            let turn = dice.roll(0..=CLUB.len());
            let member = |seat| dice.one_in(2).then_some((seat + turn) % CLUB.len());
            boats.push((0..size).map(member).collect());
        }
    }
    boats
}

fn has_nobody_twice(seats: &[Option<usize>]) -> bool {
    (0..seats.len()).all(|seat| seats[seat].is_none() || !seats[..seat].contains(&seats[seat]))
}

fn new_member(member: usize) -> String {
    let (_, name, age) = CLUB[member];
    format!("new Member(\"{name}\", {age})")
}

/// A call of `createBoat` with this many seats.
#[derive(Clone)]
struct NewBoat(usize);

impl Case for NewBoat {
    fn script(&self) -> Script {
        let rule = "createBoat returns a new array with that many seats, all null.";
        let mut script = Script::default();
        script.act(format!("var boat = BoatUtils.createBoat({})", self.0), rule);
        script.ask_contents("boat", array(vec!["null"; self.0]), rule);
        if self.0 > 0 {
            // If a later call returns this array again, the member shows it.
            script.act(format!("boat[0] = {}", new_member(0)), rule);
        }
        script
    }

    fn smaller(&self) -> Vec<Self> {
        (1..self.0).map(Self).collect()
    }
}

/// One call on a boat.
#[derive(Clone)]
struct Outing {
    seats: Seats,
    call: Call,
}

#[derive(Clone)]
enum Call {
    /// It holds the description of each member, as the inside of a string literal.
    Print(Rc<[String]>),
    IsFull,
    Assign(usize, Object),
}

/// Which object stands for a member who may be aboard already.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Object {
    Same,
    Equal,
    EqualWithOwnName,
}

impl Object {
    const ALL: [Self; 3] = [Self::Same, Self::Equal, Self::EqualWithOwnName];
}

impl Outing {
    /// The same boat in the library, which does not allow a boat without seats.
    fn boat(&self) -> Option<Boat> {
        let mut boat = Boat::new(self.seats.len()).ok()?;
        let names: Vec<_> = boat.seats().map(|(seat, _)| seat).collect();
        for (seat, sitter) in names.into_iter().zip(&self.seats) {
            if let Some(index) = *sitter {
                boat.assign_to(seat, member(index))
                    .expect("nobody sits twice");
            }
        }
        Some(boat)
    }

    fn assign(&self, script: &mut Script, index: usize, object: Object) {
        let (variable, name, age) = CLUB[index];
        let is_aboard = self.seats.contains(&Some(index));
        let argument = match object {
            Object::Equal if is_aboard => new_member(index),
            Object::EqualWithOwnName if is_aboard => {
                format!("new Member(new String(\"{name}\"), {age})")
            }
            _ => variable.to_owned(),
        };
        let mut boat = self.boat();
        let is_seated = boat
            .as_mut()
            .is_some_and(|boat| boat.assign(member(index)).is_ok());
        let rule = if is_seated {
            "A member who is not aboard gets the first empty seat, and the answer is true."
        } else if is_aboard {
            "If an equal member sits anywhere in the boat, the answer is false and the boat \
             stays as it is. Compare members with m1.equals(m2)."
        } else {
            "If the boat is full, the answer is false and the boat stays as it is."
        };
        script
            .act(format!("BoatUtils.assignMember(boat, {argument})"), rule)
            .returns(is_seated);
        let seats = boat.iter().flat_map(Boat::seats);
        let index_of = |sitter: &Member| (0..CLUB.len()).find(|&index| member(index) == *sitter);
        let seats: Seats = seats.map(|(_, sitter)| sitter.and_then(index_of)).collect();
        script.ask_contents("boat", array(variables(&seats)), rule);
    }
}

fn member(index: usize) -> Member {
    let (_, name, age) = CLUB[index];
    Member::new(Name::new(name).expect("it is a name"), age).expect("it is an age")
}

fn variables(seats: &[Option<usize>]) -> impl Iterator<Item = &'static str> {
    seats
        .iter()
        .map(|seat| seat.map_or("null", |member| CLUB[member].0))
}

impl Case for Outing {
    fn script(&self) -> Script {
        const SETUP: &str = "A member is made from a name and an age.";
        let mut script = Script::default();
        for (index, (variable, ..)) in CLUB.iter().enumerate() {
            if self.seats.contains(&Some(index))
                || matches!(self.call, Call::Assign(m, _) if m == index)
            {
                script.act(format!("var {variable} = {}", new_member(index)), SETUP);
            }
        }
        let seats = join(variables(&self.seats), ", ");
        script.act(format!("var boat = new Member[] {{{seats}}}"), SETUP);
        match &self.call {
            Call::Assign(member, object) => {
                self.assign(&mut script, *member, *object);
                return script;
            }
            Call::Print(descriptions) => {
                let rule = "printBoat prints one line per seat: the member's description, or <Empty seat>.";
                let line = |seat: &Option<usize>| seat.map_or("<Empty seat>", |m| &descriptions[m]);
                let text = lines(self.seats.iter().map(line)).replace('\n', r"\n");
                script
                    .ask_output("BoatUtils.printBoat(boat)", "", rule)
                    .expected = format!("\"{text}\"");
            }
            Call::IsFull => {
                let is_full = self.boat().is_none_or(|boat| boat.is_full());
                let rule = "A boat is full exactly when none of its seats is null.";
                script.ask("BoatUtils.isBoatFull(boat)", is_full, rule);
            }
        }
        let rule = "Only assignMember may change a boat.";
        script.ask_contents("boat", array(variables(&self.seats)), rule);
        script
    }

    fn smaller(&self) -> Vec<Self> {
        let fewer = without_parts(&self.seats).filter(|seats| !seats.is_empty());
        let simpler = |seat: &Option<usize>| match *seat {
            Some(member) => [None].into_iter().chain((0..member).map(Some)).collect(),
            None => Vec::new(),
        };
        let mut smaller: Vec<_> = fewer
            .chain(with_one_simpler(&self.seats, simpler))
            .filter(|seats| has_nobody_twice(seats))
            .map(|seats| Self {
                seats,
                ..self.clone()
            })
            .collect();
        if let Call::Assign(member, object) = self.call {
            let objects = Object::ALL.into_iter().take_while(|&other| other != object);
            let calls = objects.map(|object| Call::Assign(member, object));
            let calls = calls.chain((0..member).map(|other| Call::Assign(other, object)));
            smaller.extend(calls.map(|call| Self {
                call,
                ..self.clone()
            }));
        }
        smaller
    }

    /// `assignMember` may well call `isBoatFull`, so a wrong answer may come from there.
    fn premise(&self) -> Option<Script> {
        let call = Call::IsFull;
        matches!(self.call, Call::Assign(..)).then(|| {
            Self {
                call,
                ..self.clone()
            }
            .script()
        })
    }
}
