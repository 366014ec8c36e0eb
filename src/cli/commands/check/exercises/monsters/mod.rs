//! `Monster` with its species, and `GameUtils`.

mod playground;
mod scene;
mod species;

use super::{Check, Exercise, Need};

const HEALTH: Need = Need("Monster", "int getHealth()");
const DESCRIPTION: Need = Need("Monster", "String getDescription()");
const SYMBOL: Need = Need("Monster", "char getSymbol()");
const HIT: Need = Need("Monster", "void hit(int damage)");
const BURN: Need = Need("Monster", "void burn(int damage)");

pub const EXERCISE: Exercise = Exercise {
    name: "monsters",
    files: &["GameUtils", "Monster"],
    other_classes: &["Wumpus", "Owlbear", "Demogorgon"],
    supplied: Some(("Monster", include_str!("../java/Monster.java"))),
    skeleton: include_str!("../java/GameUtils.java"),
    checks: &[
        Check {
            name: "new monsters",
            needs: &[HEALTH, DESCRIPTION, Need("Monster", "boolean isDead()")],
            run: species::new_monsters,
        },
        Check {
            name: "getSymbol",
            needs: &[SYMBOL],
            run: species::symbols,
        },
        Check {
            name: "damage and healing",
            needs: &[HIT, BURN, Need("Monster", "void heal(int points)"), HEALTH],
            run: species::damage_and_healing,
        },
        Check {
            name: "createPlayground",
            needs: &[Need(
                "GameUtils",
                "static Monster[][] createPlayground(int rows, int columns)",
            )],
            run: playground::create,
        },
        Check {
            name: "displayPlayground",
            needs: &[
                Need(
                    "GameUtils",
                    "static void displayPlayground(Monster[][] playground)",
                ),
                SYMBOL,
                HIT,
            ],
            run: playground::map,
        },
        Check {
            name: "displayMonsters",
            needs: &[
                Need(
                    "GameUtils",
                    "static void displayMonsters(Monster[][] playground)",
                ),
                DESCRIPTION,
                HIT,
            ],
            run: playground::list,
        },
        Check {
            name: "hit",
            needs: &[
                Need(
                    "GameUtils",
                    "static void hit(Monster[][] playground, int pRow, int pCol, int damage)",
                ),
                HEALTH,
            ],
            run: playground::hit,
        },
        Check {
            name: "burn",
            needs: &[
                Need(
                    "GameUtils",
                    "static void burn(Monster[][] playground, int pRow, int pCol, int damage)",
                ),
                HEALTH,
            ],
            run: playground::burn,
        },
    ],
};
