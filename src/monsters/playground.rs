use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Attack, Error, Monster, Size, Species};
use crate::{Name, ParseError, Place};

/// A grid of cells, each empty or holding one monster, dead or alive.
///
/// It prints as its map: one line per row, with `.` or the monster's symbol in each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "GameUtils", alias = "displayPlayground")]
pub struct Playground {
    size: Size,
    monsters: BTreeMap<Place, Monster>,
}

/// A monster and its place. It prints as a line of the playground's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting<'a> {
    /// Where the monster is.
    pub place: Place,
    /// The monster.
    pub monster: &'a Monster,
}

impl Playground {
    /// An empty playground.
    #[doc(alias = "createPlayground")]
    pub fn new(size: Size) -> Self {
        let monsters = BTreeMap::new();
        Self { size, monsters }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The monster in a cell, if there is one.
    pub fn monster_at(&self, place: Place) -> Option<&Monster> {
        self.monsters.get(&place)
    }

    /// Every monster, top to bottom and then left to right.
    pub fn monsters(&self) -> impl ExactSizeIterator<Item = Sighting<'_>> {
        self.monsters
            .iter()
            .map(|(&place, monster)| Sighting { place, monster })
    }

    /// A line for each of the [`monsters`](Self::monsters).
    #[doc(alias = "displayMonsters")]
    pub fn list(&self) -> String {
        self.monsters().map(|seen| format!("{seen}\n")).collect()
    }

    /// Puts a monster in an empty cell.
    ///
    /// # Errors
    ///
    /// [`Error::OffPlayground`] or [`Error::Taken`].
    pub fn place(&mut self, place: Place, monster: Monster) -> Result<(), Error> {
        self.size.check(place)?;
        if let Some(holder) = self.monster_at(place) {
            return Err(Error::Taken(place, holder.name().clone()));
        }
        self.monsters.insert(place, monster);
        Ok(())
    }

    /// Takes the monster out of a cell.
    ///
    /// # Errors
    ///
    /// [`Error::OffPlayground`] or [`Error::Empty`].
    pub fn remove(&mut self, place: Place) -> Result<Monster, Error> {
        self.size.check(place)?;
        self.monsters.remove(&place).ok_or(Error::Empty(place))
    }

    /// Moves a monster to a cell that is known to be empty, or to be its own.
    pub(super) fn shift(&mut self, from: Place, to: Place) {
        if let Some(monster) = self.monsters.remove(&from) {
            self.monsters.insert(to, monster);
        }
    }

    /// Heals the monster in a cell, and returns it.
    ///
    /// # Errors
    ///
    /// [`Error::OffPlayground`] or [`Error::Empty`].
    pub fn heal(&mut self, place: Place, points: u32) -> Result<&Monster, Error> {
        self.size.check(place)?;
        let monster = self.monsters.get_mut(&place).ok_or(Error::Empty(place))?;
        monster.heal(points);
        Ok(monster)
    }

    /// Hits or burns every monster in reach of the player, and returns them in the list's order.
    ///
    /// The player may stand anywhere, even off the playground.
    #[doc(alias = "hit", alias = "burn")]
    pub fn attack(&mut self, attack: Attack, player: Place, damage: u32) -> Vec<Sighting<'_>> {
        let mut reached = Vec::new();
        for (&place, monster) in &mut self.monsters {
            if attack.reaches(player, place) {
                monster.suffer(attack, damage);
                reached.push(Sighting { place, monster });
            }
        }
        reached
    }
}

impl fmt::Display for Playground {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in self.size.places() {
            f.write_char(self.monster_at(place).map_or('.', Monster::symbol))?;
            if place.column + 1 == self.size.columns() {
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

/// Reads a map whose rows are joined by `/` or line breaks. Each monster is named after its
/// species, and is at full health.
impl FromStr for Playground {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<Vec<char>> = text
            .split(['/', '\n', '\r'])
            .map(|row| row.chars().filter(|c| !c.is_whitespace()).collect())
            .filter(|row: &Vec<char>| !row.is_empty())
            .collect();
        let columns = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != columns) {
            let width = rows[row].len();
            let advice = format!("row 0 is {columns} wide, but row {row} is {width}");
            return Err(ParseError::new(text, "a map", advice).into());
        }
        let mut playground = Self::new(Size::new(rows.len(), columns)?);
        for place in playground.size.places() {
            let symbol = rows[place.row][place.column];
            if symbol != '.' {
                playground.place(place, read_monster(symbol)?)?;
            }
        }
        Ok(playground)
    }
}

fn read_monster(symbol: char) -> Result<Monster, ParseError> {
    for &species in Species::ALL {
        if species.symbol().eq_ignore_ascii_case(&symbol) {
            let name = Name::new(&species.to_string()).expect("a species is a valid name");
            return Ok(Monster::new(species, name));
        }
    }
    let advice = "write W, O, D, or . for an empty cell";
    Err(ParseError::new(
        &symbol.to_string(),
        "a cell of a map",
        advice,
    ))
}

impl fmt::Display for Sighting<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { row, column } = self.place;
        write!(f, "Row {row}, column {column}: {}", self.monster)
    }
}
