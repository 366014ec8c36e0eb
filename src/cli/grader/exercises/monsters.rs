//! `Monster` with its species, and `GameUtils`.

use labday::monsters::{Attack, Monster, Playground, Size, Species};
use labday::{Name, Place};

use crate::cli::grader::prelude::*;

const WUMPUS: Method = Method::constructor("Wumpus");
const OWLBEAR: Method = Method::constructor("Owlbear");
const DEMOGORGON: Method = Method::constructor("Demogorgon");
const HEALTH: Method = Method::new("Monster", "getHealth");
const IS_DEAD: Method = HEALTH.sibling("isDead");
const DESCRIPTION: Method = HEALTH.sibling("getDescription");
const SYMBOL: Method = HEALTH.sibling("getSymbol");
const HIT: Method = HEALTH.sibling("hit");
const BURN: Method = HEALTH.sibling("burn");
const HEAL: Method = HEALTH.sibling("heal");
const CREATE: Method = Method::new("GameUtils", "createPlayground");
const DISPLAY_MAP: Method = CREATE.sibling("displayPlayground").printing();
const DISPLAY_LIST: Method = CREATE.sibling("displayMonsters").printing();
const HIT_ALL: Method = CREATE.sibling("hit");
const BURN_ALL: Method = CREATE.sibling("burn");

/// In the order of `Species::ALL`.
const CONSTRUCTORS: &[Method] = &[WUMPUS, OWLBEAR, DEMOGORGON];
const NEW_MONSTERS: &[Method] = &[HEALTH, IS_DEAD, DESCRIPTION, WUMPUS, OWLBEAR, DEMOGORGON];
const GET_SYMBOL: &str = "return Character.toUpperCase(species.charAt(0));";

pub const EXERCISE: Exercise = Exercise {
    name: "monsters",
    files: &[java_file!("GameUtils"), java_file!("Monster")],
    supplied: Some((java_file!("Monster"), GET_SYMBOL)),
    checks: &[
        // The two conditions were the tasks of an earlier assignment.
        Check::condition("new monsters", NEW_MONSTERS).inspecting(species),
        Check::task(&[SYMBOL]).resting_on(CONSTRUCTORS),
        Check::condition("damage and healing", &[HIT, BURN, HEAL]).resting_on(NEW_MONSTERS),
        Check::task(&[CREATE]),
        Check::task(&[DISPLAY_MAP]).resting_on(&[SYMBOL]),
        Check::task(&[DISPLAY_LIST]).resting_on(&[DESCRIPTION, HIT, BURN, HEAL]),
        Check::task(&[HIT_ALL]).resting_on(&[HEALTH, HIT, WUMPUS, OWLBEAR, DEMOGORGON]),
        // Most solutions have one method for the reach of both attacks.
        Check::task(&[BURN_ALL]).resting_on(&[HEALTH, BURN, HIT_ALL, WUMPUS, OWLBEAR, DEMOGORGON]),
    ],
    test: |exam| exam.test(&World::default()),
};

const NAMES: [&str; 5] = ["Grim", "Fang", "grim", "Grim Fang", "100% Fang"];

fn species(exam: &mut Exam) -> Result<Option<Grade>> {
    Ok(unimplemented(HEALTH.class, CONSTRUCTORS, exam.program).map(Finding::fail))
}

/// The monsters of a case, and its newest playground.
#[derive(Clone, Default)]
struct World {
    /// What the variables `m1`, `m2` and so on hold, each with its place on the playground.
    monsters: Vec<(Monster, Option<Place>)>,
    size: Option<Size>,
    /// The variable that holds the playground, and how many there have been.
    playground: String,
    playgrounds_made: usize,
    /// Where the last operation attacked from, if it was an attack.
    player: Option<Place>,
}

/// A `usize` is the index of a monster.
enum Operation {
    NewMonster(Newcomer),
    Suffer(usize, Attack, u32),
    Heal(usize, u32),
    /// The flag tells whether it comes from `createPlayground`.
    NewPlayground(Size, bool, Vec<(Place, Newcomer)>),
    Attack(Attack, Place, u32),
    Display,
}

/// An index into `Species::ALL`, and a name.
struct Newcomer(usize, &'static str);

impl Model for World {
    type Operation = Operation;

    const LONGEST: u32 = 8;

    fn draw(&self, dice: &mut Dice) -> Operation {
        let newcomer = |dice: &mut Dice| Newcomer(dice.below(3), dice.pick(&NAMES));
        let place = |size: Size, dice: &mut Dice| {
            Place::new(dice.below(size.rows()), dice.below(size.columns()))
        };
        let is_empty = self.size.is_none() && self.monsters.is_empty();
        if is_empty && dice.below(3) > 0 || !is_empty && dice.one_in(15) {
            let is_created = dice.one_in(4);
            let [rows, columns] = [(); 2].map(|()| dice.pick(&[1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 12]));
            let size = Size::new(rows, columns).expect("the playgrounds are small");
            let residents = dice.list(0..=9, |dice| (place(size, dice), newcomer(dice)));
            return Operation::NewPlayground(size, is_created, residents);
        }
        if let (false, Some(size)) = (dice.one_in(6), self.size) {
            if dice.one_in(4) {
                return Operation::Display;
            }
            // An odd damage may be halved either way.
            let damage = dice.pick(&[10, 10, 2, 4, 16, 0, 30, 1000]);
            let attack = dice.pick(&[Attack::Hit, Attack::Burn]);
            return Operation::Attack(attack, place(size, dice), damage);
        }
        if self.monsters.is_empty() || dice.one_in(6) {
            return Operation::NewMonster(newcomer(dice));
        }
        let index = dice.below(self.monsters.len());
        let (monster, _) = &self.monsters[index];
        let attack = dice.pick(&[Some(Attack::Hit), Some(Attack::Burn), None]);
        // The edge is the amount that just kills the monster, or that just heals it fully.
        let mut amount = |edge: u32| {
            let near = [edge.saturating_sub(1), edge, edge + 1];
            dice.pick(&[1, 2, 3, 7, 15, near[0], near[1], near[2], 0, 500])
        };
        let Some(attack) = attack else {
            return Operation::Heal(index, amount(monster.full_health() - monster.health()));
        };
        let step = 2 / monster.species().damage_taken(attack, 2);
        Operation::Suffer(index, attack, step * amount(monster.health()))
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        self.player = None;
        match operation {
            Operation::NewMonster(newcomer) => self.add(newcomer, None, script),
            Operation::Suffer(index, attack, damage) => self.suffer(index, attack, damage, script),
            Operation::Heal(index, points) => self.heal(index, points, script),
            Operation::NewPlayground(size, is_created, residents) => {
                self.build(size, is_created, residents, script);
            }
            Operation::Attack(kind, player, damage) => self.attack(kind, player, damage, script),
            Operation::Display => self.display(script),
        }
    }

    fn picture(&self) -> Option<String> {
        let (player, mut map) = (self.player?, self.in_library().to_string());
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

impl World {
    fn add(&mut self, Newcomer(kind, name): Newcomer, place: Option<Place>, script: &mut Script) {
        let rule =
            "A new monster has the full health of its species, and changes no other monster.";
        let (index, new) = (self.monsters.len(), CONSTRUCTORS[kind]);
        script.create(&variable(index), new.call().with(name), rule);
        let monster = Monster::new(Species::ALL[kind], Name::new(name).expect("it is a name"));
        self.monsters.push((monster, place));
        self.look(index, None, rule, script);
        if index > 0 {
            self.look(index - 1, Some(new), rule, script);
        }
    }

    fn suffer(&mut self, index: usize, attack: Attack, damage: u32, script: &mut Script) {
        let method = if attack == Attack::Hit { HIT } else { BURN };
        let (monster, _) = &mut self.monsters[index];
        monster.suffer(attack, damage);
        let rule = match method {
            _ if monster.is_dead() => "Damage of all the health or more leaves a health of 0.",
            HIT => "An owlbear takes half of a hit. The others take all of it.",
            _ => "A demogorgon takes half of a burn. The others take all of it.",
        };
        script.change(method.on(&variable(index)).with(damage), rule);
        self.look(index, Some(method), rule, script);
    }

    fn heal(&mut self, index: usize, points: u32, script: &mut Script) {
        let (m, monster) = (variable(index), &mut self.monsters[index].0);
        let rule = "Healing adds the points, up to full health.";
        script.change(HEAL.on(&m).with(points), rule);
        if monster.is_dead() {
            // Whether the dead can be healed is left open.
            let rule = "Health stays between 0 and full health.";
            let healths = 0..=monster.full_health() as i32;
            let step = script.verify(HEAL, (HEALTH.on(&m).into(), 0.into()), rule);
            step.or(move |got| matches!(got, Value::Int(health) if healths.contains(health)));
            script.is_closed = true;
        } else {
            monster.heal(points);
            self.look(index, Some(HEAL), rule, script);
        }
    }

    /// Asks all about a monster. If a method has just acted on it, the answers are its evidence.
    fn look(&self, index: usize, actor: Option<Method>, rule: Rule, script: &mut Script) {
        let (m, (monster, _)) = (variable(index), &self.monsters[index]);
        let mut ask = |getter: Method, answer: Value, rule| match actor {
            Some(actor) => _ = script.verify(actor, (getter.on(&m).into(), answer), rule),
            None => _ = script.ask(getter.on(&m), answer, rule),
        };
        ask(HEALTH, monster.health().into(), rule);
        let rule = "A monster is dead exactly when its health is 0.";
        ask(IS_DEAD, monster.is_dead().into(), rule);
        let rule =
            "The description has the monster's own name, its species and its present health.";
        ask(DESCRIPTION, monster.to_string().into(), rule);
        let rule = "The symbol is W for a wumpus, O for an owlbear and D for a demogorgon.";
        script.ask(SYMBOL.on(&m), monster.symbol(), rule);
    }

    fn build(
        &mut self,
        size: Size,
        is_created: bool,
        residents: Vec<(Place, Newcomer)>,
        script: &mut Script,
    ) {
        let rule = "createPlayground returns a new array of that many rows and columns, all null. \
                    Every row is an array of its own.";
        self.monsters.iter_mut().for_each(|(_, at)| *at = None);
        self.playgrounds_made += 1;
        (self.size, self.playground) = (Some(size), numbered("p", self.playgrounds_made));
        let (rows, columns) = (size.rows(), size.columns());
        let (maker, array) = match is_created {
            true => (CREATE, CREATE.call().with(rows).with(columns).into()),
            false => (WUMPUS, Code::NewGrid(HEALTH.class, rows, columns)),
        };
        script.set_up(maker, Code::declare(&self.playground, array), rule);
        script.verify(maker, self.contents(), rule);
        for (place, newcomer) in residents {
            if self.monsters.iter().all(|(_, taken)| *taken != Some(place)) {
                let monster = Value::Variable(variable(self.monsters.len()));
                self.add(newcomer, Some(place), script);
                let cell = [place.row.into(), place.column.into()];
                script.set_up(maker, Code::store(&self.playground, cell, monster), rule);
            }
        }
        script.verify(maker, self.contents(), rule);
    }

    fn attack(&mut self, attack: Attack, player: Place, damage: u32, script: &mut Script) {
        const HITS: Rule = "A hit calls hit(damage) once on every monster at most 1 cell away, \
            also diagonally and in the player's own cell, and on no other.";
        const BURNS: Rule = "A burn calls burn(damage) once on every monster at most 2 cells away, \
            also diagonally and in the player's own cell, and on no other.";
        const KNIGHT: Rule = "A cell a knight's move away is 2 cells away too: one step straight and one diagonally.";
        let (method, rule) = match attack {
            Attack::Hit => (HIT_ALL, HITS),
            _ => (BURN_ALL, BURNS),
        };
        let call = method.call().with(Value::variable(&self.playground));
        script.change(call.with(player.row).with(player.column).with(damage), rule);
        self.player = Some(player);
        for (index, (monster, place)) in self.monsters.iter_mut().enumerate() {
            let Some(place) = *place else { continue };
            let before = Value::from(monster.health());
            if attack.reaches(player, place) {
                monster.suffer(attack, damage);
            }
            let health = (HEALTH.on(&variable(index)).into(), monster.health().into());
            let step = script.verify(method, health, rule);
            let area = place.row.abs_diff(player.row) * place.column.abs_diff(player.column);
            if attack == Attack::Burn && area == 2 {
                step.or_warn(KNIGHT, move |got| *got == before);
            }
        }
        let rule = "An attack only applies damage. Every monster keeps its cell, dead or alive.";
        let step = script.verify(method, self.contents(), rule);
        if self.monsters.iter().any(|(monster, _)| monster.is_dead()) {
            step.or_warn(rule, |_| true);
        }
    }

    fn display(&self, script: &mut Script) {
        let (playground, p) = (self.in_library(), Value::variable(&self.playground));
        let mut display = |method: Method, text: String, rule| {
            script.ask(method.call().with(p.clone()), text, rule);
            let rule = "Showing a playground must not change it.";
            script.verify(method, self.contents(), rule);
        };
        let rule = "displayPlayground prints one line per row, with a dot for an empty cell and \
                    the symbol of each monster, dead or alive.";
        display(DISPLAY_MAP, playground.to_string(), rule);
        let rule = "displayMonsters prints one line per monster, dead or alive, from top to bottom \
                    and from left to right.";
        display(DISPLAY_LIST, playground.list(), rule);
    }

    fn in_library(&self) -> Playground {
        let mut playground = Playground::new(self.size.expect("there is a playground"));
        for (monster, place) in &self.monsters {
            let placed = place.map(|place| playground.place(place, monster.clone()));
            placed.transpose().expect("the cell is empty");
        }
        playground
    }

    /// The playground's array, with each monster's variable in its cell.
    fn contents(&self) -> (Code, Value) {
        let size = self.size.expect("there is a playground");
        let mut rows = vec![vec![Value::Null; size.columns()]; size.rows()];
        for (index, (_, place)) in self.monsters.iter().enumerate() {
            if let Some(place) = place {
                rows[place.row][place.column] = Value::Variable(variable(index));
            }
        }
        let rows = rows.into_iter().map(Value::Array).collect();
        (Code::Contents(self.playground.clone()), rows)
    }
}

fn variable(index: usize) -> String {
    format!("m{}", index + 1)
}
