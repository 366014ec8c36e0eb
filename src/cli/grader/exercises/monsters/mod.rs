//! `Monster` with its species, and `GameUtils`.

mod creature;
mod world;

use crate::cli::grader::prelude::*;
use creature::{BURN, CONSTRUCTORS, DESCRIPTION, HEAL, HEALTH, HIT, NEW_MONSTERS, SYMBOL};
use world::{BURN_ALL, CREATE, DISPLAY_LIST, DISPLAY_MAP, HIT_ALL, World};

const GET_SYMBOL: &str = "return Character.toUpperCase(species.charAt(0));";

pub const EXERCISE: Exercise = Exercise {
    name: "monsters",
    files: &[java_file!("GameUtils"), java_file!("Monster")],
    supplied: Some((java_file!("Monster"), GET_SYMBOL)),
    checks: &[
        // The two conditions were the tasks of an earlier assignment.
        Check::condition("new monsters", NEW_MONSTERS).inspecting(species),
        Check::task(&[SYMBOL]),
        Check::condition("damage and healing", &[HIT, BURN, HEAL]).resting_on(&[HEALTH]),
        Check::task(&[CREATE]),
        Check::task(&[DISPLAY_MAP]).resting_on(&[SYMBOL]),
        Check::task(&[DISPLAY_LIST]),
        Check::task(&[HIT_ALL]).resting_on(&[HEALTH, HIT]),
        Check::task(&[BURN_ALL]).resting_on(&[HEALTH, BURN]),
    ],
    optional_methods: &[],
    cases: Cases::Drawn(generate::<World>),
};

fn species(runner: &mut Runner) -> Result<CheckStatus> {
    let finding = unimplemented(DESCRIPTION.class, CONSTRUCTORS, runner.program);
    Ok(finding.map_or(CheckStatus::Pass, Finding::fail))
}
