//! The checks of `GameUtils`.

use labday::Place;
use labday::monsters::{Attack, Species};

use super::scene::{Call, KILLING, Scene, WOUNDING};
use super::species::{monster, require_species};
use crate::cli::commands::check::dice::every_list;
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Outcome, Stop};
use crate::cli::commands::check::script::{Case, Script, array};

pub fn create(exam: &mut Exam) -> Outcome {
    let sizes = every_list(&[1, 2, 3, 12], 2).into_iter();
    let can_place = exam.has_passed("new monsters");
    let cases = sizes.map(|size| NewPlayground {
        rows: size[0],
        columns: size[1],
        can_place,
    });
    exam.try_cases(cases.flat_map(|case| [case; 2]))
}

pub fn map(exam: &mut Exam) -> Outcome {
    display(Call::Map, exam)
}

pub fn list(exam: &mut Exam) -> Outcome {
    display(Call::List, exam)
}

fn display(call: Call, exam: &mut Exam) -> Outcome {
    require_species(exam)?;
    let sizes = [(1, 1), (1, 2), (2, 1), (2, 3), (3, 2)];
    let mut scenes = vec![Scene::new(call, (1, 1), |_| None)];
    scenes.extend(sizes.map(|size| Scene::full(call, size)));
    for size in sizes
        .repeat(2)
        .into_iter()
        .chain([(4, 6), (6, 4), (1, 12), (12, 1)])
    {
        scenes.push(Scene::random(call, size, &mut exam.dice));
    }
    for scene in &mut scenes[3..] {
        scene
            .monsters
            .iter_mut()
            .for_each(|resident| resident.is_dead = exam.dice.one_in(3));
    }
    exam.try_cases(scenes)
}

pub fn hit(exam: &mut Exam) -> Outcome {
    attack(Attack::Hit, exam)
}

pub fn burn(exam: &mut Exam) -> Outcome {
    attack(Attack::Burn, exam)
}

fn attack(attack: Attack, exam: &mut Exam) -> Outcome {
    require_species(exam)?;
    let call = |damage, is_strict| Call::Attack {
        attack,
        damage,
        is_strict,
    };
    let mut scenes = Vec::new();
    for size in [
        (1, 1),
        (1, 2),
        (2, 1),
        (2, 2),
        (1, 5),
        (5, 1),
        (3, 4),
        (4, 3),
    ] {
        let scene = Scene::full(call(WOUNDING, false), size);
        scenes.extend(scene.size().places().map(|place| scene.with_player(place)));
    }
    let middle = |call| Scene::full(call, (9, 9)).with_player(Place::new(4, 4));
    scenes.push(middle(call(WOUNDING, false)));
    for damage in [0, 2, WOUNDING, 16, 30, KILLING].repeat(5) {
        let size = (exam.dice.roll(1..=7), exam.dice.roll(1..=7));
        scenes.push(Scene::random(call(damage, false), size, &mut exam.dice));
    }
    exam.try_cases(scenes)?;
    let strict = [WOUNDING, KILLING].map(|damage| middle(call(damage, true)));
    exam.try_cases(strict).map_err(Stop::only_warn)
}

#[derive(Clone, Copy)]
struct NewPlayground {
    rows: usize,
    columns: usize,
    can_place: bool,
}

impl Case for NewPlayground {
    fn script(&self) -> Script {
        let (Self { rows, columns, .. }, mut script) = (*self, Script::default());
        let mut cells = vec![vec!["null"; columns]; rows];
        let rule = "createPlayground returns a new array of that many rows and columns, all null.";
        script.act(
            format!("var p = GameUtils.createPlayground({rows}, {columns})"),
            rule,
        );
        script.ask_contents("p", array(cells.iter().map(array)), rule);
        if self.can_place {
            let rule = "Every row must be an array of its own.";
            script.act(
                format!("var m = {}", monster(Species::Wumpus, "Grim").1),
                rule,
            );
            script.act("p[0][0] = m", rule);
            cells[0][0] = "m";
            script.ask_contents("p", array(cells.iter().map(array)), rule);
        }
        script
    }

    fn smaller(&self) -> Vec<Self> {
        let shorter = (1..self.rows).map(|rows| Self { rows, ..*self });
        shorter
            .chain((1..self.columns).map(|columns| Self { columns, ..*self }))
            .collect()
    }
}
