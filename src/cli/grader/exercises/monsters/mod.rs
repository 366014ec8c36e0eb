//! `Monster` with its species, and `GameUtils`.

mod methods;
mod world;

use crate::cli::grader::exercise::{Check, Exercise};
use crate::cli::grader::signatures::require_interface;
use methods::*;
use world::World;

pub const EXERCISE: Exercise = Exercise {
    name: "monsters",
    files: &[java_file!("GameUtils"), java_file!("Monster")],
    supplied: Some((
        java_file!("Monster"),
        "return Character.toUpperCase(species.charAt(0));",
    )),
    checks: &[
        // These two were the tasks of an earlier assignment.
        Check::condition(
            "new monsters",
            &[HEALTH, IS_DEAD, DESCRIPTION, WUMPUS, OWLBEAR, DEMOGORGON],
        )
        .inspecting(|exam| Ok(require_interface(&CONSTRUCTORS, HEALTH.class, exam.program))),
        Check::task(&[SYMBOL]).resting_on(&CONSTRUCTORS),
        Check::condition("damage and healing", &[HIT, BURN, HEAL]).resting_on(&[
            HEALTH,
            IS_DEAD,
            DESCRIPTION,
            WUMPUS,
            OWLBEAR,
            DEMOGORGON,
        ]),
        Check::task(&[CREATE_PLAYGROUND]),
        Check::task(&[DISPLAY_PLAYGROUND]).resting_on(&[SYMBOL]),
        Check::task(&[DISPLAY_MONSTERS]).resting_on(&[DESCRIPTION, HIT, BURN, HEAL]),
        Check::task(&[HIT_NEARBY]).resting_on(&[HEALTH, HIT, WUMPUS, OWLBEAR, DEMOGORGON]),
        // Most solutions have one method for the reach of both attacks.
        Check::task(&[BURN_NEARBY])
            .resting_on(&[HEALTH, BURN, HIT_NEARBY, WUMPUS, OWLBEAR, DEMOGORGON]),
    ],
    test: |exam| exam.test(&World::default()),
};
