use labday::Place;
use labday::monsters::{Attack, Error, Monster, Playground, Size, Species};

use crate::name;

fn monster(species: Species) -> Monster {
    Monster::new(species, name("Horrorface"))
}

fn playground() -> Playground {
    let mut playground = Playground::new(Size::new(4, 6).unwrap());
    playground
        .place(Place::new(2, 3), monster(Species::Wumpus).with_health(33))
        .unwrap();
    playground
        .place(
            Place::new(1, 1),
            Monster::new(Species::Owlbear, name("Thunderscream")).with_health(10),
        )
        .unwrap();
    playground
}

#[test]
fn each_species_takes_its_share() {
    for (species, symbol, healths) in [
        (Species::Wumpus, 'W', [20, 13, 6]),
        (Species::Owlbear, 'O', [59, 56, 49]),
        (Species::Demogorgon, 'D', [200, 193, 190]),
    ] {
        let mut monster = monster(species);
        let full = monster.health();
        let [hit, burnt] = [Attack::Hit, Attack::Burn].map(|attack| {
            monster.suffer(attack, 7);
            monster.health()
        });
        assert_eq!(monster.symbol(), symbol);
        assert_eq!([full, hit, burnt], healths);
    }
}

#[test]
fn health_stays_between_zero_and_full() {
    for (given, full) in [(5, 20), (33, 33)] {
        let mut monster = monster(Species::Wumpus).with_health(given);
        monster.suffer(Attack::Hit, u32::MAX);
        assert!(monster.is_dead());
        monster.heal(1);
        assert!(!monster.is_dead());
        monster.heal(u32::MAX);
        assert_eq!(monster.health(), full);
    }
}

#[test]
fn the_dead_keep_their_cell_symbol_and_line() {
    let mut playground = playground();
    playground.attack(Attack::Hit, Place::new(1, 1), 20);
    assert_eq!(playground.to_string(), "......\n.O....\n...W..\n......\n");
    let list = "Row 1, column 1: Thunderscream (owlbear; health: 0)\nRow 2, column 3: Horrorface (wumpus; health: 33)\n";
    assert_eq!(playground.list(), list);
    assert!(matches!(
        playground.place(Place::new(1, 1), monster(Species::Wumpus)),
        Err(Error::Taken(..))
    ));
}

#[test]
fn a_hit_reaches_one_cell_and_a_burn_two() {
    let reached = |attack, row, column| -> String {
        playground()
            .attack(attack, Place::new(row, column), 1)
            .iter()
            .map(|seen| seen.monster.symbol())
            .collect()
    };
    assert_eq!(
        [reached(Attack::Hit, 2, 1), reached(Attack::Burn, 2, 1)],
        ["O", "OW"]
    );
    assert_eq!(
        [reached(Attack::Hit, 0, 0), reached(Attack::Burn, 0, 5)],
        ["O", "W"]
    );
    assert_eq!(
        [
            reached(Attack::Hit, 3, 5),
            reached(Attack::Burn, usize::MAX, usize::MAX)
        ],
        ["", ""]
    );
}

#[test]
fn cells_must_exist_and_hold_what_is_asked_for() {
    let mut changed = playground();
    assert!(matches!(
        changed.place(Place::new(4, 0), monster(Species::Wumpus)),
        Err(Error::OffPlayground(..))
    ));
    assert!(matches!(
        changed.heal(Place::new(0, 6), 1),
        Err(Error::OffPlayground(..))
    ));
    assert_eq!(
        changed.remove(Place::new(0, 0)),
        Err(Error::Empty(Place::new(0, 0)))
    );
    assert_eq!(changed, playground());
    assert_eq!(
        [Size::new(0, 1), Size::new(1, 1001)],
        [Err(Error::Size(0, 1)), Err(Error::Size(1, 1001))]
    );
}
