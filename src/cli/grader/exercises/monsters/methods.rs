//! The methods that the handout asks for.

use crate::cli::grader::java::Method;

pub const WUMPUS: Method = Method::constructor("Wumpus");
pub const OWLBEAR: Method = Method::constructor("Owlbear");
pub const DEMOGORGON: Method = Method::constructor("Demogorgon");
/// In the order of `Species::ALL`.
pub const CONSTRUCTORS: [Method; 3] = [WUMPUS, OWLBEAR, DEMOGORGON];

pub const HEALTH: Method = Method::new("Monster", "getHealth");
pub const IS_DEAD: Method = HEALTH.sibling("isDead");
pub const DESCRIPTION: Method = HEALTH.sibling("getDescription");
pub const SYMBOL: Method = HEALTH.sibling("getSymbol");
pub const HIT: Method = HEALTH.sibling("hit");
pub const BURN: Method = HEALTH.sibling("burn");
pub const HEAL: Method = HEALTH.sibling("heal");

pub const CREATE_PLAYGROUND: Method = Method::new("GameUtils", "createPlayground");
pub const DISPLAY_PLAYGROUND: Method = CREATE_PLAYGROUND.sibling("displayPlayground");
pub const DISPLAY_MONSTERS: Method = CREATE_PLAYGROUND.sibling("displayMonsters");
pub const HIT_NEARBY: Method = CREATE_PLAYGROUND.sibling("hit");
pub const BURN_NEARBY: Method = CREATE_PLAYGROUND.sibling("burn");
