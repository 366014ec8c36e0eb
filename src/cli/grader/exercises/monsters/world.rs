//! The monsters of a case, and its newest playground.

use labday::Place;
use labday::monsters::{Attack, Playground, Size};

use super::creature::{Creature, HEALTH, IS_NEW, Newcomer};
use crate::cli::grader::prelude::*;

const GRID: &str = "Monster[][]";
pub const CREATE: Method = utility(GRID, "createPlayground", &["int", "int"]);
pub const DISPLAY_MAP: Method = utility("void", "displayPlayground", &[GRID]).printing();
pub const DISPLAY_LIST: Method = utility("void", "displayMonsters", &[GRID]).printing();
pub const HIT_ALL: Method = utility("void", "hit", &[GRID, "int", "int", "int"]);
pub const BURN_ALL: Method = utility("void", "burn", &[GRID, "int", "int", "int"]);

const fn utility(result: &'static str, name: &'static str, parameters: &'static [&str]) -> Method {
    Method::new("GameUtils", result, name, parameters).made_static()
}

const HITS: Rule = "A hit calls hit(damage) once on every monster at most 1 cell away, also \
                    diagonally and in the player's own cell, and on no other.";
const BURNS: Rule = "A burn calls burn(damage) once on every monster at most 2 cells away, also \
                     diagonally and in the player's own cell, and on no other.";
const KNIGHT: Rule =
    "A cell a knight's move away is 2 cells away too: one step straight and one diagonally.";

#[derive(Clone, Default)]
pub struct World {
    /// What the variables `m1`, `m2` and so on hold, each with its place on the playground.
    creatures: Vec<(Creature, Option<Place>)>,
    size: Option<Size>,
    playgrounds_made: usize,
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
        /// Whether it comes from `createPlayground`.
        is_created: bool,
        residents: Vec<(Place, Newcomer)>,
    },
    Attack {
        attack: Attack,
        player: Place,
        damage: u32,
        /// Whether a twin of each monster in reach takes the attack first.
        has_twins: bool,
    },
    Display,
}

impl Model for World {
    type Operation = Operation;

    const LONGEST: u32 = 8;

    fn draw(&self, dice: &mut Dice) -> Operation {
        let is_empty = self.size.is_none() && self.creatures.is_empty();
        if is_empty && dice.below(3) > 0 || !is_empty && dice.one_in(15) {
            let is_created = dice.one_in(4);
            let [rows, columns] = [(); 2].map(|()| dice.pick(&[1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 12]));
            let size = Size::new(rows, columns).expect("the playgrounds are small");
            let residents = dice.list(0..=7, |dice| (draw_place(size, dice), Newcomer::draw(dice)));
            return Operation::NewPlayground {
                size,
                is_created,
                residents,
            };
        }
        if !dice.one_in(6)
            && let Some(size) = self.size
        {
            if dice.one_in(4) {
                return Operation::Display;
            }
            return Operation::Attack {
                // An odd damage may be halved either way.
                damage: dice.pick(&[10, 10, 2, 4, 16, 0, 30, 1000]),
                attack: dice.pick(&[Attack::Hit, Attack::Burn]),
                player: draw_place(size, dice),
                has_twins: dice.one_in(3),
            };
        }
        if self.creatures.is_empty() || dice.one_in(6) {
            return Operation::NewMonster(Newcomer::draw(dice));
        }
        let index = dice.below(self.creatures.len());
        let monster = &self.creatures[index].0.monster;
        let Some(attack) = dice.pick(&[Some(Attack::Hit), Some(Attack::Burn), None]) else {
            let missing = monster.full_health() - monster.health();
            return Operation::Heal(index, draw_amount(missing, dice));
        };
        let step = 2 / monster.species().damage_taken(attack, 2);
        Operation::Suffer(index, attack, step * draw_amount(monster.health(), dice))
    }

    fn apply(&mut self, operation: Operation, case: &mut Case) {
        self.player = None;
        match operation {
            Operation::NewMonster(newcomer) => self.add(newcomer, None, case),
            Operation::Suffer(index, attack, damage) => {
                self.creatures[index].0.suffer(attack, damage, case);
            }
            Operation::Heal(index, points) => self.creatures[index].0.heal(points, case),
            Operation::NewPlayground {
                size,
                is_created,
                residents,
            } => {
                self.build(size, is_created, residents, case);
            }
            Operation::Attack {
                attack,
                player,
                damage,
                has_twins,
            } => {
                self.attack(attack, player, damage, has_twins, case);
            }
            Operation::Display => self.display(case),
        }
    }

    /// Each species is hurt in each way, healed, and then killed.
    fn fixed_cases() -> Vec<Vec<Operation>> {
        let mut cases = Vec::new();
        for species in 0..3 {
            for attack in [Attack::Hit, Attack::Burn] {
                cases.push(vec![
                    Operation::NewMonster(Newcomer {
                        species,
                        name: "Grim",
                    }),
                    Operation::Suffer(0, attack, 10),
                    Operation::Heal(0, 3),
                    Operation::Heal(0, 500),
                    Operation::Suffer(0, attack, 1000),
                ]);
            }
        }
        cases
    }

    fn picture(&self) -> Option<String> {
        let player = self.player?;
        let mut map = self.in_library().to_string();
        let at = player.row * (self.size?.columns() + 1) + player.column;
        let mut legend = format!("in the monster's cell at {player}");
        if map[at..].starts_with('.') {
            map.replace_range(at..=at, "@");
            legend = "at @".to_owned();
        }
        let map = textwrap::indent(&map, "  ");
        Some(format!("The playground, with the player {legend}:\n{map}"))
    }
}

fn draw_place(size: Size, dice: &mut Dice) -> Place {
    Place::new(dice.below(size.rows()), dice.below(size.columns()))
}

/// The edge is the amount that just kills the monster, or that just heals it fully.
fn draw_amount(edge: u32, dice: &mut Dice) -> u32 {
    dice.pick(&[
        1,
        2,
        3,
        7,
        15,
        edge.saturating_sub(1),
        edge,
        edge + 1,
        0,
        500,
    ])
}

impl World {
    /// The variable that holds the playground.
    fn playground(&self) -> String {
        numbered("p", self.playgrounds_made)
    }

    fn add(&mut self, newcomer: Newcomer, place: Option<Place>, case: &mut Case) {
        let variable = format!("m{}", self.creatures.len() + 1);
        let creature = Creature::create(variable, newcomer, case);
        creature.ask_everything(case);
        if let Some((older, _)) = self.creatures.last() {
            older.ask_everything(case);
        }
        self.creatures.push((creature, place));
    }

    fn build(
        &mut self,
        size: Size,
        is_created: bool,
        residents: Vec<(Place, Newcomer)>,
        case: &mut Case,
    ) {
        let rule = "createPlayground returns a new array of that many rows and columns, all null. \
                    Every row is an array of its own.";
        for (_, place) in &mut self.creatures {
            *place = None;
        }
        self.playgrounds_made += 1;
        self.size = Some(size);
        let playground = self.playground();
        if is_created {
            case.create(
                &playground,
                CREATE.call().with(size.rows()).with(size.columns()),
                rule,
            );
            self.verify(CREATE, rule, case);
        } else {
            let array = Code::NewGrid(Type::named(HEALTH.class), size.rows(), size.columns());
            case.arrange(HEALTH, Code::declare(&playground, array), rule);
        }
        for (place, newcomer) in residents {
            if self
                .creatures
                .iter()
                .all(|(_, taken)| *taken != Some(place))
            {
                self.add(newcomer, Some(place), case);
                let monster = Value::variable(format!("m{}", self.creatures.len()));
                let code =
                    Code::set_cell(&playground, place.row.into(), place.column.into(), monster);
                case.arrange(newcomer.constructor(), code, IS_NEW);
            }
        }
        if is_created {
            self.verify(CREATE, rule, case);
        }
    }

    fn attack(
        &mut self,
        attack: Attack,
        player: Place,
        damage: u32,
        has_twins: bool,
        case: &mut Case,
    ) {
        let method = if attack == Attack::Hit {
            HIT_ALL
        } else {
            BURN_ALL
        };
        let rule = if attack == Attack::Hit { HITS } else { BURNS };
        let is_in_reach = |place: Option<Place>| place.is_some_and(|it| attack.reaches(player, it));
        let mut is_idle = true;
        for (creature, place) in &self.creatures {
            if is_in_reach(*place) {
                is_idle &= damage == 0 || creature.monster.is_dead();
                if has_twins {
                    creature.try_on_twin(attack, damage, case);
                }
            }
        }
        let call = method.call().with(Value::variable(self.playground()));
        let step = case.change(call.with(player.row).with(player.column).with(damage), rule);
        step.is_idle = is_idle;
        step.has_unseen_calls = !has_twins;
        self.player = Some(player);

        for (creature, place) in &mut self.creatures {
            let Some(place) = *place else { continue };
            let before = Value::from(creature.monster.health());
            if attack.reaches(player, place) {
                creature.take(attack, damage);
            }
            let health = HEALTH.on(&creature.variable).into();
            let step = case.verify(method, health, creature.monster.health().into(), rule);
            let area = place.row.abs_diff(player.row) * place.column.abs_diff(player.column);
            if attack == Attack::Burn && area == 2 {
                step.or_warn(KNIGHT, move |got| *got == before);
            }
        }
        let rule = "An attack only applies damage. Every monster keeps its cell, dead or alive.";
        let has_dead = self
            .creatures
            .iter()
            .any(|(creature, _)| creature.monster.is_dead());
        let step = self.verify(method, rule, case);
        if has_dead {
            step.or_warn(rule, |_| true);
        }
    }

    fn display(&self, case: &mut Case) {
        const ONLY_SHOWS: Rule = "Showing a playground must not change it.";
        let playground = self.in_library();
        let array = Value::variable(self.playground());

        let rule = "displayPlayground prints one line per row, with a dot for an empty cell and \
                    the symbol of each monster, dead or alive.";
        case.ask(
            DISPLAY_MAP.call().with(array.clone()),
            playground.to_string(),
            rule,
        );
        self.verify(DISPLAY_MAP, ONLY_SHOWS, case);

        for (creature, place) in &self.creatures {
            if place.is_some() {
                creature.ask_for_description(case);
            }
        }
        let rule = "displayMonsters prints one line per monster, dead or alive, from top to bottom \
                    and from left to right.";
        case.ask(DISPLAY_LIST.call().with(array), playground.list(), rule)
            .quoting();
        self.verify(DISPLAY_LIST, ONLY_SHOWS, case);
    }

    fn in_library(&self) -> Playground {
        let mut playground = Playground::new(self.size.expect("there is a playground"));
        for (creature, place) in &self.creatures {
            if let Some(place) = *place {
                playground
                    .place(place, creature.monster.clone())
                    .expect("the cell is empty");
            }
        }
        playground
    }

    /// Looks at which monster is in each cell after a call of a method.
    fn verify<'c>(&self, method: Method, rule: Rule, case: &'c mut Case) -> &'c mut Step {
        let size = self.size.expect("there is a playground");
        let mut rows = vec![vec![Value::Null; size.columns()]; size.rows()];
        for (creature, place) in &self.creatures {
            if let Some(place) = place {
                rows[place.row][place.column] = Value::variable(&creature.variable);
            }
        }
        let rows = rows.into_iter().map(Value::List).collect();
        case.verify(method, Code::objects_in(&self.playground()), rows, rule)
    }
}
