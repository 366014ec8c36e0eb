//! One monster in a case, and the calls of its own methods.

use labday::Name;
use labday::monsters::{Attack, Monster, Species};

use crate::cli::grader::prelude::*;

const WUMPUS: Method = Method::constructor("Wumpus", &["String"]);
const OWLBEAR: Method = Method::constructor("Owlbear", &["String"]);
const DEMOGORGON: Method = Method::constructor("Demogorgon", &["String"]);
pub const HEALTH: Method = Method::new("Monster", "int", "getHealth", &[]);
const IS_DEAD: Method = Method::new("Monster", "boolean", "isDead", &[]);
pub const DESCRIPTION: Method = Method::new("Monster", "String", "getDescription", &[]);
pub const SYMBOL: Method = Method::new("Monster", "char", "getSymbol", &[]);
pub const HIT: Method = Method::new("Monster", "void", "hit", &["int"]);
pub const BURN: Method = Method::new("Monster", "void", "burn", &["int"]);
pub const HEAL: Method = Method::new("Monster", "void", "heal", &["int"]);

/// In the order of `Species::ALL`.
pub const CONSTRUCTORS: &[Method] = &[WUMPUS, OWLBEAR, DEMOGORGON];
pub const NEW_MONSTERS: &[Method] = &[HEALTH, IS_DEAD, DESCRIPTION, WUMPUS, OWLBEAR, DEMOGORGON];

const NAMES: [&str; 5] = ["Grim", "Fang", "grim", "Grim Fang", "100% Fang"];
pub const IS_NEW: Rule =
    "A new monster has the full health of its species, and changes no other monster.";

/// What a monster is made from.
#[derive(Clone, Copy)]
pub struct Newcomer {
    /// An index into `Species::ALL`.
    pub species: usize,
    pub name: &'static str,
}

#[derive(Clone)]
pub struct Creature {
    pub variable: String,
    pub monster: Monster,
    newcomer: Newcomer,
    /// The calls that have changed it, each with its argument.
    history: Vec<(Method, u32)>,
}

impl Newcomer {
    pub fn draw(dice: &mut Dice) -> Self {
        Self {
            species: dice.below(Species::ALL.len()),
            name: dice.pick(&NAMES),
        }
    }

    pub fn constructor(self) -> Method {
        CONSTRUCTORS[self.species]
    }
}

impl Creature {
    pub fn create(variable: String, newcomer: Newcomer, case: &mut Case) -> Self {
        case.create(
            &variable,
            newcomer.constructor().call().with(newcomer.name),
            IS_NEW,
        );
        let name = Name::new(newcomer.name).expect("it is a name");
        Self {
            variable,
            monster: Monster::new(Species::ALL[newcomer.species], name),
            newcomer,
            history: Vec::new(),
        }
    }

    /// Takes damage without a call of its own, as from an attack on the playground.
    pub fn take(&mut self, attack: Attack, damage: u32) {
        self.monster.suffer(attack, damage);
        self.history.push((method_of(attack), damage));
    }

    pub fn suffer(&mut self, attack: Attack, damage: u32, case: &mut Case) {
        let before = self.monster.health();
        self.take(attack, damage);
        let rule = if self.monster.is_dead() {
            "Damage of all the health or more leaves a health of 0."
        } else if attack == Attack::Hit {
            "An owlbear takes half of a hit. The others take all of it."
        } else {
            "A demogorgon takes half of a burn. The others take all of it."
        };
        let call = method_of(attack).on(&self.variable).with(damage);
        case.change(call, rule).is_idle = self.monster.health() == before;
        self.ask_everything(case);
    }

    pub fn heal(&mut self, points: u32, case: &mut Case) {
        let rule = "Healing adds the points, up to full health.";
        let step = case.change(HEAL.on(&self.variable).with(points), rule);
        let before = self.monster.health();
        if self.monster.is_dead() {
            // Whether the dead can be healed is left open.
            step.is_idle = true;
            let rule = "Health stays between 0 and full health.";
            let healths = 0..=i64::from(self.monster.full_health());
            let step = case.verify(HEAL, HEALTH.on(&self.variable).into(), 0.into(), rule);
            step.or(move |got| got.as_int().is_some_and(|health| healths.contains(&health)));
            case.is_closed = true;
        } else {
            self.monster.heal(points);
            self.history.push((HEAL, points));
            step.is_idle = self.monster.health() == before;
            self.ask_everything(case);
        }
    }

    /// Lets a twin take an attack directly. If that goes right, the monster's own method cannot be
    /// why the same attack on the playground goes wrong.
    pub fn try_on_twin(&self, attack: Attack, damage: u32, case: &mut Case) {
        let mut twin = Self::create(format!("twin{}", case.steps.len()), self.newcomer, case);
        twin.ask_everything(case);
        for &(method, amount) in &self.history {
            if method == HEAL {
                twin.heal(amount, case);
            } else {
                twin.suffer(
                    if method == HIT {
                        Attack::Hit
                    } else {
                        Attack::Burn
                    },
                    amount,
                    case,
                );
            }
        }
        twin.suffer(attack, damage, case);
    }

    pub fn ask_everything(&self, case: &mut Case) {
        let Self {
            variable, monster, ..
        } = self;
        case.state = Some(format!("{variable} {}", monster.health()).into());
        let rule = "getHealth returns the present health. A new monster has the full health of its species.";
        case.witness(HEALTH.on(variable), monster.health(), rule);
        let rule = "A monster is dead exactly when its health is 0.";
        case.ask(IS_DEAD.on(variable), monster.is_dead(), rule);
        self.ask_for_description(case).kind = StepKind::Witness;
        case.state = None;
        let rule = "The symbol is W for a wumpus, O for an owlbear and D for a demogorgon.";
        case.ask(SYMBOL.on(variable), monster.symbol(), rule);
    }

    pub fn ask_for_description<'c>(&self, case: &'c mut Case) -> &'c mut Step {
        let rule =
            "The description has the monster's own name, its species and its present health.";
        case.ask(
            DESCRIPTION.on(&self.variable),
            self.monster.to_string(),
            rule,
        )
    }
}

fn method_of(attack: Attack) -> Method {
    if attack == Attack::Hit { HIT } else { BURN }
}
