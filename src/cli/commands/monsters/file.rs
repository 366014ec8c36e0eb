//! The saved form of a playground.

use anyhow::{Context, Result, ensure};
use labday::Place;
use labday::monsters::{Monster, Playground, Sighting, Size};
use serde::{Deserialize, Serialize};

use crate::cli::store::Saved;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    kind: String,
    version: u64,
    rows: usize,
    columns: usize,
    monsters: Vec<MonsterRecord>,
}

/// A monster in the file, and in `--json`.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterRecord {
    row: usize,
    column: usize,
    name: String,
    species: String,
    health: u32,
    full_health: u32,
}

impl From<Sighting<'_>> for MonsterRecord {
    fn from(Sighting { place, monster }: Sighting<'_>) -> Self {
        Self {
            row: place.row,
            column: place.column,
            name: monster.name().to_string(),
            species: monster.species().to_string(),
            health: monster.health(),
            full_health: monster.full_health(),
        }
    }
}

impl MonsterRecord {
    fn place_on(&self, playground: &mut Playground) -> Result<()> {
        let monster = Monster::new(self.species.parse()?, self.name.parse()?);
        let monster = monster
            .with_health(self.full_health)
            .with_health(self.health);
        let given = self.full_health;
        let least = monster.full_health();
        ensure!(given == least, "full_health is {given}, below {least}");
        Ok(playground.place(Place::new(self.row, self.column), monster)?)
    }
}

impl Saved for Playground {
    const KIND: &str = "monsters";
    const NEW: &str = "new --size 4x6";
    const VERSION: u64 = 1;

    type Record = Record;

    fn to_record(&self) -> Record {
        Record {
            kind: Self::KIND.to_owned(),
            version: Self::VERSION,
            rows: self.size().rows(),
            columns: self.size().columns(),
            monsters: self.monsters().map(Into::into).collect(),
        }
    }

    fn from_record(record: Record) -> Result<Self> {
        let mut playground = Self::new(Size::new(record.rows, record.columns)?);
        for (number, monster) in (1..).zip(record.monsters) {
            let placed = monster.place_on(&mut playground);
            placed.with_context(|| format!("monster {number}"))?;
        }
        Ok(playground)
    }
}
