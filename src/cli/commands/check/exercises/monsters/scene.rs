//! A playground, and one call of `GameUtils` on it.

use labday::Place;
use labday::monsters::{Attack, Playground, Size, Species};

use super::species::{Event, Query, method, monster};
use crate::cli::commands::check::details::indent;
use crate::cli::commands::check::dice::Dice;
use crate::cli::commands::check::script::{Case, Script, array};
use crate::cli::commands::check::shrink::{with_one_simpler, without_parts};

/// Both are even, since an odd damage may be halved either way.
pub const WOUNDING: u32 = 10;
pub const KILLING: u32 = Event::KILL.amount;

type Axis = fn(&mut Place) -> &mut usize;
const ROW: Axis = |place| &mut place.row;
const COLUMN: Axis = |place| &mut place.column;

/// One call on a playground.
#[derive(Clone)]
pub struct Scene {
    call: Call,
    rows: usize,
    columns: usize,
    /// In reading order.
    pub monsters: Vec<Resident>,
    player: Place,
}

#[derive(Clone, Copy)]
pub enum Call {
    Map,
    List,
    /// A strict one also demands the two things that the handout leaves in doubt.
    Attack {
        attack: Attack,
        damage: u32,
        is_strict: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Resident {
    place: Place,
    species: Species,
    pub is_dead: bool,
}

impl Scene {
    pub fn new(
        call: Call,
        (rows, columns): (usize, usize),
        mut species_at: impl FnMut(Place) -> Option<Species>,
    ) -> Self {
        let mut scene = Self {
            call,
            rows,
            columns,
            monsters: Vec::new(),
            player: Place::default(),
        };
        let resident = |place| {
            Some(Resident {
                place,
                species: species_at(place)?,
                is_dead: false,
            })
        };
        scene.monsters = scene.size().places().filter_map(resident).collect();
        scene
    }

    pub fn full(call: Call, size: (usize, usize)) -> Self {
        Self::new(call, size, |place| {
            Some(Species::ALL[(place.row + place.column) % 3])
        })
    }

    pub fn random(call: Call, size: (usize, usize), dice: &mut Dice) -> Self {
        let player = Place::new(dice.roll(0..=size.0 - 1), dice.roll(0..=size.1 - 1));
        let species = |_| dice.one_in(2).then(|| dice.pick(Species::ALL));
        Self {
            player,
            ..Self::new(call, size, species)
        }
    }

    pub fn with_player(&self, player: Place) -> Self {
        Self {
            player,
            ..self.clone()
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows, self.columns).expect("the playgrounds are small")
    }

    /// The library's playground, and a script that builds the same in `p`.
    fn build(&self) -> (Playground, Script) {
        const RULE: &str = "A monster is made from its name.";
        let (mut playground, mut script) = (Playground::new(self.size()), Script::default());
        script.act(
            format!("var p = new Monster[{}][{}]", self.rows, self.columns),
            RULE,
        );
        for (number, resident) in (1..).zip(&self.monsters) {
            let (place, species) = (resident.place, resident.species);
            let (mut monster, java) = monster(species, &format!("M{number}"));
            script.act(format!("var m{number} = {java}"), RULE);
            if resident.is_dead {
                monster.suffer(Attack::Hit, KILLING);
                script.act(format!("m{number}.hit({KILLING})"), RULE);
            }
            script.act(
                format!("p[{}][{}] = m{number}", place.row, place.column),
                RULE,
            );
            playground.place(place, monster).expect("the cell is empty");
        }
        (playground, script)
    }

    /// The array `p`, with each monster's variable in its cell.
    fn contents(&self) -> String {
        let mut cells = vec![vec!["null".to_owned(); self.columns]; self.rows];
        for (number, Resident { place, .. }) in (1..).zip(&self.monsters) {
            cells[place.row][place.column] = format!("m{number}");
        }
        array(cells.iter().map(array))
    }

    fn attack_script(&self, attack: Attack, damage: u32, is_strict: bool) -> Script {
        let (mut playground, mut script) = self.build();
        let reach = match attack {
            Attack::Hit => {
                "A hit calls hit(damage) once on every monster at most 1 cell away, \
                            also diagonally and in the player's own cell, and on no other."
            }
            _ => {
                "A burn calls burn(damage) once on every monster at most 2 cells away, also \
                  diagonally and in the player's own cell, and on no other."
            }
        };
        let Place { row, column } = self.player;
        script.act(
            format!("GameUtils.{}(p, {row}, {column}, {damage})", method(attack)),
            reach,
        );
        playground.attack(attack, self.player, damage);

        for (number, seen) in (1..).zip(playground.monsters()) {
            let steps = (
                seen.place.row.abs_diff(row),
                seen.place.column.abs_diff(column),
            );
            let is_knights_move = attack == Attack::Burn && matches!(steps, (1, 2) | (2, 1));
            let (health, full) = (seen.monster.health(), seen.monster.full_health());
            let step = script.ask(format!("m{number}.getHealth()"), health, reach);
            if is_knights_move && is_strict {
                step.rule = "A cell a knight's move away is 2 cells away too: one step straight \
                             and one diagonally.";
            } else if is_knights_move {
                step.accepting(move |got| got == health.to_string() || got == full.to_string());
            }
        }
        if is_strict || !playground.monsters().any(|seen| seen.monster.is_dead()) {
            let rule =
                "An attack only applies damage. Every monster keeps its cell, dead or alive.";
            script.ask_contents("p", self.contents(), rule);
        }
        script
    }

    /// The scene without a row or a column. What stood behind it moves up or left.
    fn without_line(&self, line: usize, axis: Axis) -> Option<Self> {
        let mut scene = self.clone();
        let mut corner = Place::new(self.rows, self.columns);
        let length = *axis(&mut corner);
        if length == 1 || line >= length {
            return None;
        }
        *axis(&mut corner) -= 1;
        (scene.rows, scene.columns) = (corner.row, corner.column);
        scene
            .monsters
            .retain_mut(|resident| *axis(&mut resident.place) != line);
        let places = scene
            .monsters
            .iter_mut()
            .map(|resident| &mut resident.place);
        for position in places.chain([&mut scene.player]).map(axis) {
            *position = (*position - usize::from(*position > line)).min(length - 2);
        }
        Some(scene)
    }
}

impl Case for Scene {
    fn script(&self) -> Script {
        let (playground, mut script) = match self.call {
            Call::Attack {
                attack,
                damage,
                is_strict,
            } => {
                return self.attack_script(attack, damage, is_strict);
            }
            _ => self.build(),
        };
        if matches!(self.call, Call::Map) {
            let rule = "displayPlayground prints one line per row, with a dot for an empty cell \
                        and the symbol of each monster, dead or alive.";
            script.ask_output(
                "GameUtils.displayPlayground(p)",
                &playground.to_string(),
                rule,
            );
        } else {
            let rule = "displayMonsters prints one line per monster, dead or alive, from top to \
                        bottom and from left to right.";
            script.ask_output("GameUtils.displayMonsters(p)", &playground.list(), rule);
        }
        script.ask_contents(
            "p",
            self.contents(),
            "Showing a playground must not change it.",
        );
        script
    }

    fn smaller(&self) -> Vec<Self> {
        let simpler = |&resident: &Resident| {
            let weaker = Species::ALL
                .iter()
                .take_while(|&&species| species != resident.species);
            let alive = resident.is_dead.then_some(Resident {
                is_dead: false,
                ..resident
            });
            weaker
                .map(|&species| Resident {
                    species,
                    ..resident
                })
                .chain(alive)
                .collect()
        };
        let monsters =
            without_parts(&self.monsters).chain(with_one_simpler(&self.monsters, simpler));
        let mut smaller: Vec<_> = monsters
            .map(|monsters| Self { monsters, ..*self })
            .collect();
        for line in 0..self.rows.max(self.columns) {
            smaller.extend(self.without_line(line, ROW));
            smaller.extend(self.without_line(line, COLUMN));
        }
        if let Call::Attack {
            attack,
            damage,
            is_strict,
        } = self.call
            && damage > WOUNDING
        {
            let call = Call::Attack {
                attack,
                damage: WOUNDING,
                is_strict,
            };
            smaller.push(Self {
                call,
                ..self.clone()
            });
        }
        smaller
    }

    /// The monsters must be right without `GameUtils`. A burn also rests on a similar hit, since
    /// most solutions have one method for the reach of both.
    fn premise(&self) -> Option<Script> {
        let (playground, mut premise) = self.build();
        let query = match self.call {
            Call::Map => Query::Symbol,
            Call::List => Query::State,
            Call::Attack { .. } => Query::Health,
        };
        let mut monsters: Vec<_> = playground
            .monsters()
            .map(|seen| seen.monster.clone())
            .collect();
        for turn in 0..=monsters.len() {
            for (number, monster) in (1..).zip(&monsters) {
                query.ask(&mut premise, &format!("m{number}"), monster, "");
            }
            if let (Call::Attack { attack, damage, .. }, Some(monster)) =
                (self.call, monsters.get_mut(turn))
            {
                monster.suffer(attack, damage);
                premise.act(format!("m{}.{}({damage})", turn + 1, method(attack)), "");
            }
        }
        if let Call::Attack {
            attack: Attack::Burn,
            damage,
            ..
        } = self.call
        {
            let mut nearer = self.clone();
            // A hit reaches one cell less, so one row or column between the two is removed.
            for (resident, axis) in self
                .monsters
                .iter()
                .take(1)
                .flat_map(|m| [(m, ROW), (m, COLUMN)])
            {
                let [one, other] = [resident.place, self.player].map(|mut place| *axis(&mut place));
                if one.abs_diff(other) > 1 {
                    nearer = nearer.without_line(one.min(other) + 1, axis)?;
                }
            }
            premise
                .steps
                .extend(nearer.attack_script(Attack::Hit, damage, false).steps);
        }
        Some(premise)
    }

    fn picture(&self) -> String {
        if !matches!(self.call, Call::Attack { .. }) {
            return String::new();
        }
        let mut map = self.build().0.to_string();
        let player = self.player.row * (self.columns + 1) + self.player.column;
        let legend = if map.as_bytes()[player] == b'.' {
            map.replace_range(player..=player, "@");
            "The playground, with the player at @:".to_owned()
        } else {
            format!(
                "The playground, with the player in the monster's cell at {}:",
                self.player
            )
        };
        format!("{legend}\n{}", indent(&map, 2))
    }
}
