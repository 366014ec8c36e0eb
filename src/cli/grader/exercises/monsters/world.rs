//! The monsters of a case, and its newest playground.

use labday::monsters::{Attack, Monster, Playground, Size, Species};
use labday::{Name, Place};

use super::methods::*;
use crate::cli::grader::case::Model;
use crate::cli::grader::dice::Dice;
use crate::cli::grader::java::{Code, Method, Value};
use crate::cli::grader::script::Script;

const NAMES: [&str; 5] = ["Grim", "Fang", "grim", "Grim Fang", "100% Fang"];
const ATTACKS: [Attack; 2] = [Attack::Hit, Attack::Burn];

#[derive(Clone, Default)]
pub struct World {
    /// What the variables `m1`, `m2` and so on hold, each with its place on the playground.
    monsters: Vec<(Monster, Option<Place>)>,
    size: Option<Size>,
    playgrounds_made: usize,
    /// Whether the playground came from `createPlayground`.
    is_created: bool,
    /// Where the last operation attacked from, if it was an attack.
    player: Option<Place>,
}

/// A `usize` is the index of a monster.
pub enum Operation {
    NewMonster(Newcomer),
    Suffer(usize, Attack, u32),
    Heal(usize, u32),
    NewPlayground {
        size: Size,
        is_created: bool,
        residents: Vec<(Place, Newcomer)>,
    },
    Attack(Attack, Place, u32),
    Display,
}

/// An index into `Species::ALL`, and a name.
pub struct Newcomer(usize, &'static str);

impl Model for World {
    type Operation = Operation;

    const LONGEST: u32 = 8;

    fn draw(&self, dice: &mut Dice) -> Operation {
        let newcomer = |dice: &mut Dice| Newcomer(dice.roll(0..=2), dice.pick(&NAMES));
        let place = |size: Size, dice: &mut Dice| {
            Place::new(
                dice.roll(0..=size.rows() - 1),
                dice.roll(0..=size.columns() - 1),
            )
        };
        let is_empty = self.size.is_none() && self.monsters.is_empty();
        if is_empty && dice.roll(0..=2) > 0 || !is_empty && dice.one_in(15) {
            let is_created = dice.one_in(4);
            let [rows, columns] = [(); 2].map(|()| dice.pick(&[1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 12]));
            let size = Size::new(rows, columns).expect("the playgrounds are small");
            let residents = dice.list(0..=9, |dice| (place(size, dice), newcomer(dice)));
            return Operation::NewPlayground {
                size,
                is_created,
                residents,
            };
        }
        let is_for_one_monster = dice.one_in(6);
        if let Some(size) = self.size.filter(|_| !is_for_one_monster) {
            if dice.one_in(4) {
                return Operation::Display;
            }
            // An odd damage may be halved either way.
            let damage = dice.pick(&[10, 10, 2, 4, 16, 0, 30, 1000]);
            return Operation::Attack(dice.pick(&ATTACKS), place(size, dice), damage);
        }
        if self.monsters.is_empty() || dice.one_in(6) {
            return Operation::NewMonster(newcomer(dice));
        }
        let index = dice.roll(0..=self.monsters.len() - 1);
        let (monster, _) = &self.monsters[index];
        let attack = dice.pick(&[Some(Attack::Hit), Some(Attack::Burn), None]);
        // The edge is the amount that just kills the monster, or that just heals it fully.
        let (edge, step) = match attack {
            Some(attack) => (
                monster.health(),
                2 / monster.species().damage_taken(attack, 2),
            ),
            None => (monster.full_health() - monster.health(), 1),
        };
        let near = [edge.saturating_sub(1), edge, edge + 1];
        let amount = step * dice.pick(&[1, 2, 3, 7, 15, near[0], near[1], near[2], 0, 500]);
        attack.map_or(Operation::Heal(index, amount), |attack| {
            Operation::Suffer(index, attack, amount)
        })
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        self.player = None;
        match operation {
            Operation::NewMonster(newcomer) => self.add(newcomer, script),
            Operation::Suffer(index, attack, damage) => {
                let monster = &mut self.monsters[index].0;
                monster.suffer(attack, damage);
                let (method, rule) = match attack {
                    Attack::Hit => (
                        HIT,
                        "An owlbear takes half of a hit. The others take all of it.",
                    ),
                    _ => (
                        BURN,
                        "A demogorgon takes half of a burn. The others take all of it.",
                    ),
                };
                let rule = if monster.is_dead() {
                    "Damage of all the health or more leaves a health of 0."
                } else {
                    rule
                };
                script.change(method.on(&variable(index)).with(damage), rule);
                self.verify_monster(index, method, rule, script);
            }
            Operation::Heal(index, points) => self.heal(index, points, script),
            Operation::NewPlayground {
                size,
                is_created,
                residents,
            } => {
                self.new_playground(size, is_created, residents, script);
            }
            Operation::Attack(attack, player, damage) => {
                self.attack(attack, player, damage, script)
            }
            Operation::Display => self.display(script),
        }
    }

    fn picture(&self) -> String {
        let (Some(player), Some(size)) = (self.player, self.size) else {
            return String::new();
        };
        let mut map = self.playground().to_string();
        let at = player.row * (size.columns() + 1) + player.column;
        let legend = if map.as_bytes()[at] == b'.' {
            map.replace_range(at..=at, "@");
            "at @".to_owned()
        } else {
            format!("in the monster's cell at {player}")
        };
        format!(
            "The playground, with the player {legend}:\n{}",
            textwrap::indent(&map, "  ")
        )
    }
}

impl World {
    fn add(&mut self, Newcomer(species, name): Newcomer, script: &mut Script) {
        const RULE: &str =
            "A new monster has the full health of its species, and changes no other monster.";
        let (m, new) = (variable(self.monsters.len()), CONSTRUCTORS[species]);
        let monster = Monster::new(
            Species::ALL[species],
            Name::new(name).expect("it is a name"),
        );
        script.create(&m, new.call().with(name), RULE);
        script.ask(HEALTH.on(&m), RULE).returns(monster.health());
        script.ask(IS_DEAD.on(&m), DEATH_RULE).returns(false);
        script
            .ask(DESCRIPTION.on(&m), DESCRIPTION_RULE)
            .returns(monster.to_string());
        ask_symbol(&m, &monster, script);
        if let Some(older) = self.monsters.len().checked_sub(1) {
            self.verify_monster(older, new, RULE, script);
        }
        self.monsters.push((monster, None));
    }

    fn heal(&mut self, index: usize, points: u32, script: &mut Script) {
        let (m, monster) = (variable(index), &mut self.monsters[index].0);
        let rule = "Healing adds the points, up to full health.";
        script.change(HEAL.on(&m).with(points), rule);
        if monster.is_dead() {
            // Whether the dead can be healed is left open.
            let healths = 0..=monster.full_health() as i32;
            let step = script.verify(
                HEAL,
                HEALTH.on(&m),
                "Health stays between 0 and full health.",
            );
            step.returns(0)
                .or(move |got| matches!(got, Value::Int(health) if healths.contains(health)));
            return script.close();
        }
        monster.heal(points);
        self.verify_monster(index, HEAL, rule, script);
    }

    /// Looks at what `method` has done to a monster.
    fn verify_monster(
        &self,
        index: usize,
        method: Method,
        rule: &'static str,
        script: &mut Script,
    ) {
        let (m, (monster, _)) = (variable(index), &self.monsters[index]);
        script
            .verify(method, HEALTH.on(&m), rule)
            .returns(monster.health());
        script
            .verify(method, IS_DEAD.on(&m), DEATH_RULE)
            .returns(monster.is_dead());
        script
            .verify(method, DESCRIPTION.on(&m), DESCRIPTION_RULE)
            .returns(monster.to_string());
        ask_symbol(&m, monster, script);
    }

    fn new_playground(
        &mut self,
        size: Size,
        is_created: bool,
        residents: Vec<(Place, Newcomer)>,
        script: &mut Script,
    ) {
        let rule = "createPlayground returns a new array of that many rows and columns, all null. \
                    Every row is an array of its own.";
        self.monsters
            .iter_mut()
            .for_each(|(_, place)| *place = None);
        (self.size, self.is_created) = (Some(size), is_created);
        self.playgrounds_made += 1;
        let (p, rows, columns) = (self.variable(), size.rows(), size.columns());
        let (maker, array) = match is_created {
            true => (
                CREATE_PLAYGROUND,
                CREATE_PLAYGROUND.call().with(rows).with(columns).into(),
            ),
            false => (WUMPUS, Code::NewGrid(HEALTH.class, rows, columns)),
        };
        script.set_up(maker, Code::declare(&p, array), rule);
        script
            .verify(maker, Code::contents(&p), rule)
            .returns(self.contents());
        for (place, newcomer) in residents {
            if self.monsters.iter().all(|(_, taken)| *taken != Some(place)) {
                let index = self.monsters.len();
                self.add(newcomer, script);
                self.monsters[index].1 = Some(place);
                let cell = [place.row.into(), place.column.into()];
                script.set_up(
                    maker,
                    Code::store(&p, cell, Value::Variable(variable(index))),
                    rule,
                );
            }
        }
        script
            .verify(maker, Code::contents(&p), rule)
            .returns(self.contents());
    }

    fn attack(&mut self, attack: Attack, player: Place, damage: u32, script: &mut Script) {
        let (method, rule) = match attack {
            Attack::Hit => (
                HIT_NEARBY,
                "A hit calls hit(damage) once on every monster at most 1 cell away, also diagonally and in the player's own cell, and on no other.",
            ),
            _ => (
                BURN_NEARBY,
                "A burn calls burn(damage) once on every monster at most 2 cells away, also diagonally and in the player's own cell, and on no other.",
            ),
        };
        let p = Value::Variable(self.variable());
        script.change(
            method
                .call()
                .with(p)
                .with(player.row)
                .with(player.column)
                .with(damage),
            rule,
        );
        self.player = Some(player);
        for (index, (monster, place)) in self.monsters.iter_mut().enumerate() {
            let Some(place) = *place else { continue };
            let before = Value::from(monster.health());
            if attack.reaches(player, place) {
                monster.suffer(attack, damage);
            }
            let step = script
                .verify(method, HEALTH.on(&variable(index)), rule)
                .returns(monster.health());
            if attack == Attack::Burn
                && place.row.abs_diff(player.row) * place.column.abs_diff(player.column) == 2
            {
                let rule = "A cell a knight's move away is 2 cells away too: one step straight and one diagonally.";
                step.or_warn(rule, move |got| *got == before);
            }
        }
        let rule = "An attack only applies damage. Every monster keeps its cell, dead or alive.";
        let step = script
            .verify(method, Code::contents(&self.variable()), rule)
            .returns(self.contents());
        if self.monsters.iter().any(|(monster, _)| monster.is_dead()) {
            step.or_warn(rule, |_| true);
        }
    }

    fn display(&self, script: &mut Script) {
        let playground = self.playground();
        for (method, text, rule) in [
            (
                DISPLAY_PLAYGROUND,
                playground.to_string(),
                "displayPlayground prints one line per row, with a dot for an empty cell and the symbol of each monster, dead or alive.",
            ),
            (
                DISPLAY_MONSTERS,
                playground.list(),
                "displayMonsters prints one line per monster, dead or alive, from top to bottom and from left to right.",
            ),
        ] {
            script
                .ask(method.call().with(Value::Variable(self.variable())), rule)
                .prints(text);
            let rule = "Showing a playground must not change it.";
            script
                .verify(method, Code::contents(&self.variable()), rule)
                .returns(self.contents());
        }
    }

    fn variable(&self) -> String {
        match self.playgrounds_made {
            1 => "p".to_owned(),
            number => format!("p{number}"),
        }
    }

    fn playground(&self) -> Playground {
        let mut playground = Playground::new(self.size.expect("there is a playground"));
        for (monster, place) in &self.monsters {
            if let Some(place) = *place {
                playground
                    .place(place, monster.clone())
                    .expect("the cell is empty");
            }
        }
        playground
    }

    /// The playground's array, with each monster's variable in its cell.
    fn contents(&self) -> Value {
        let size = self.size.expect("there is a playground");
        let mut rows = vec![vec![Value::Null; size.columns()]; size.rows()];
        for (index, (_, place)) in self.monsters.iter().enumerate() {
            if let Some(place) = place {
                rows[place.row][place.column] = Value::Variable(variable(index));
            }
        }
        rows.into_iter().map(Value::Array).collect()
    }
}

const DEATH_RULE: &str = "A monster is dead exactly when its health is 0.";
const DESCRIPTION_RULE: &str =
    "The description has the monster's own name, its species and its present health.";

fn ask_symbol(m: &str, monster: &Monster, script: &mut Script) {
    let rule = "The symbol is W for a wumpus, O for an owlbear and D for a demogorgon.";
    script.ask(SYMBOL.on(m), rule).returns(monster.symbol());
}

fn variable(index: usize) -> String {
    format!("m{}", index + 1)
}
