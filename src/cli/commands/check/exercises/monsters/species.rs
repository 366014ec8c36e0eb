//! The checks of one monster by itself.

use labday::Name;
use labday::monsters::{Attack, Monster, Species};

use super::Need;
use crate::cli::commands::check::dice::every_list;
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Finding, Outcome};
use crate::cli::commands::check::script::{Case, Script, quoted};
use crate::cli::commands::check::shrink::{towards, with_one_simpler, without_parts};

/// In the order of `Species::ALL`.
const CONSTRUCTORS: &[Need] = &[
    Need("Wumpus", "Wumpus(String name)"),
    Need("Owlbear", "Owlbear(String name)"),
    Need("Demogorgon", "Demogorgon(String name)"),
];

/// Stops unless a monster of each species can be made.
pub fn require_species(exam: &Exam) -> Outcome {
    exam.require(CONSTRUCTORS)?;
    for &Need(class, _) in CONSTRUCTORS {
        if !exam.class(class)?.is_a("Monster") {
            let wanted = format!("class {class} implements Monster");
            let mut finding = Finding::new(
                &wanted,
                format!("class {class}"),
                "Every species is a Monster.",
            );
            finding.cause = Some(wanted);
            return Err(finding.into());
        }
    }
    Ok(())
}

pub fn new_monsters(exam: &mut Exam) -> Outcome {
    try_lives(Query::State, &[Vec::new()], exam)
}

pub fn symbols(exam: &mut Exam) -> Outcome {
    try_lives(Query::Symbol, &[Vec::new()], exam)
}

pub fn damage_and_healing(exam: &mut Exam) -> Outcome {
    let kinds = [Some(Attack::Hit), Some(Attack::Burn), None];
    let events = |amounts: &[u32]| -> Vec<Event> {
        let events = |&amount| kinds.map(|attack| Event { attack, amount });
        amounts.iter().flat_map(events).collect()
    };
    // These amounts are at and next to what kills each species.
    let exact = [
        0, 1, 2, 19, 20, 21, 58, 59, 60, 116, 118, 120, 199, 200, 201, 398, 400, 402,
    ];
    let mut lives = every_list(&events(&exact), 1);
    lives.extend(every_list(&events(&[2, 10, 1000]), 2));
    let mixed = events(&[0, 1, 2, 3, 4, 6, 9, 14, 30, 80]);
    lives.extend((0..30).map(|_| exam.dice.list(3..=8, |dice| dice.pick(&mixed))));
    lives.push(vec![
        Event {
            attack: Some(Attack::Hit),
            amount: 2
        };
        2
    ]);
    try_lives(Query::State, &lives, exam)?;
    if exam.has_passed("getSymbol") {
        try_lives(Query::Symbol, &[vec![Event::KILL]], exam)?;
    }
    Ok(())
}

/// Tries each list of events on each species. The last list is also tried while a second monster
/// exists, to find state that the two share.
fn try_lives(query: Query, lives: &[Vec<Event>], exam: &mut Exam) -> Outcome {
    require_species(exam)?;
    let alone = lives.iter().map(|events| (events, false));
    let mut cases = Vec::new();
    for (events, has_twin) in alone.chain(lives.last().map(|events| (events, true))) {
        cases.extend(Species::ALL.iter().map(|&species| Life {
            query,
            species,
            events: events.clone(),
            has_twin,
        }));
    }
    exam.try_cases(cases.into_iter().filter(Life::is_settled))
}

/// What happens to one monster. The query follows each event.
#[derive(Clone)]
struct Life {
    query: Query,
    species: Species,
    events: Vec<Event>,
    /// Whether a second monster of the species is made, and must stay as it is.
    has_twin: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Query {
    State,
    Health,
    Symbol,
}

#[derive(Clone, Copy)]
pub struct Event {
    /// `None` heals.
    pub attack: Option<Attack>,
    pub amount: u32,
}

impl Event {
    pub const KILL: Self = Self {
        attack: Some(Attack::Hit),
        amount: 1000,
    };
}

/// A new monster, and the Java that makes it.
pub fn monster(species: Species, name: &str) -> (Monster, String) {
    let mut known = Species::ALL.iter().zip(CONSTRUCTORS);
    let (_, Need(class, _)) = known
        .find(|(known, _)| **known == species)
        .expect("all are there");
    let monster = Monster::new(species, Name::new(name).expect("it is a name"));
    (monster, format!("new {class}(\"{name}\")"))
}

pub fn method(attack: Attack) -> &'static str {
    if attack == Attack::Hit { "hit" } else { "burn" }
}

impl Query {
    pub fn ask(self, script: &mut Script, m: &str, monster: &Monster, rule: &'static str) {
        if self == Self::Symbol {
            let rule = "The symbol is W for a wumpus, O for an owlbear and D for a demogorgon.";
            script.ask(
                format!("{m}.getSymbol()"),
                format!("'{}'", monster.symbol()),
                rule,
            );
            return;
        }
        script.ask(format!("{m}.getHealth()"), monster.health(), rule);
        if self == Self::State {
            let rule = "A monster is dead exactly when its health is 0.";
            script.ask(format!("{m}.isDead()"), monster.is_dead(), rule);
            let rule = "The description has the name, the species and the present health.";
            script.ask(
                format!("{m}.getDescription()"),
                quoted(&monster.to_string()),
                rule,
            );
        }
    }
}

impl Life {
    /// Whether the answers are the same whichever way an odd damage is halved.
    fn is_settled(&self) -> bool {
        self.events.iter().all(|&Event { attack, amount }| {
            attack.is_none_or(|attack| amount % 2 == 0 || self.species.damage_taken(attack, 2) == 2)
        })
    }
}

impl Case for Life {
    fn script(&self) -> Script {
        const NEW: &str = "A monster starts at full health: 20 for a wumpus, 59 for an owlbear and \
                           200 for a demogorgon.";
        const OWN: &str = "Each monster has a name and a health of its own.";
        let mut script = Script::default();
        let (mut m, java) = monster(self.species, "Grim");
        script.act(format!("var m = {java}"), NEW);
        let twin = self.has_twin.then(|| monster(self.species, "Fang"));
        if let Some((_, java)) = &twin {
            script.act(format!("var other = {java}"), OWN);
        }
        if self.events.is_empty() {
            self.query
                .ask(&mut script, "m", &m, if self.has_twin { OWN } else { NEW });
        }
        let mut has_died = false;
        for &Event { attack, amount } in &self.events {
            has_died |= m.is_dead();
            match attack {
                Some(attack) => m.suffer(attack, amount),
                None => m.heal(amount),
            }
            let rule = match attack {
                _ if has_died => "Health stays between 0 and full health.",
                None => "Healing adds the points, up to full health.",
                Some(_) if m.is_dead() => "Damage of all the health or more leaves a health of 0.",
                Some(Attack::Hit) => "An owlbear takes half of a hit. The others take all of it.",
                Some(_) => "A demogorgon takes half of a burn. The others take all of it.",
            };
            script.act(
                format!("m.{}({amount})", attack.map_or("heal", method)),
                rule,
            );
            if has_died {
                // Whether the dead can be healed is left open.
                let full = m.full_health();
                script
                    .ask("m.getHealth()", format!("0 to {full}"), rule)
                    .accepting(move |got| got.parse().is_ok_and(|health: u32| health <= full));
            } else {
                self.query.ask(&mut script, "m", &m, rule);
            }
        }
        if let Some((twin, _)) = &twin {
            self.query.ask(&mut script, "other", twin, OWN);
        }
        script
    }

    fn smaller(&self) -> Vec<Self> {
        let simpler = |&event: &Event| {
            let amounts = towards(0, event.amount as i32).into_iter();
            let amounts = amounts.flat_map(|amount| [amount as u32 & !1, amount as u32]);
            amounts.map(|amount| Event { amount, ..event }).collect()
        };
        let events = without_parts(&self.events).chain(with_one_simpler(&self.events, simpler));
        let weaker = Species::ALL
            .iter()
            .take_while(|&&species| species != self.species);
        events
            .map(|events| Self { events, ..*self })
            .chain(weaker.map(|&species| Self {
                species,
                ..self.clone()
            }))
            .chain(self.has_twin.then(|| Self {
                has_twin: false,
                ..self.clone()
            }))
            .filter(Self::is_settled)
            .collect()
    }

    /// A monster must be right when it is new.
    fn premise(&self) -> Option<Script> {
        (self.query != Query::Symbol).then(|| {
            Self {
                events: Vec::new(),
                ..*self
            }
            .script()
        })
    }

    fn has_two_objects(&self) -> bool {
        self.has_twin
    }
}
