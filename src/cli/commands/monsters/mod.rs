//! `labday monsters`

mod args;
mod file;
mod hunt;

use labday::Place;
use labday::monsters::hunt::Hunt;
use labday::monsters::{Attack, Error, Monster, Playground, Sighting};
use serde::Serialize;

pub use args::Args;
use args::{AttackArgs, Command};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::store::Store;
use crate::cli::tui;
use crate::cli::{play, wording};

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let Some(command) = args.command else {
        console.refuse_json("a game")?;
        if args.file.file.is_some() {
            return Err(Failure::usage(
                "the hunt has no file; add a command, such as `map`, or drop --file",
            ));
        }
        let mut hunt = Hunt::deal(args.size, args.play.seed.get()).map_err(Failure::invalid)?;
        return if args.play.tui {
            tui::hunt(hunt)
        } else {
            play::run(&mut hunt, console)
        };
    };
    let store = Store::<Playground>::new(args.file);
    match command {
        Command::New { size, force } => {
            let playground = Playground::new(size);
            store.create(&playground, force, console)?;
            let text = format!("Created {} with an empty {size} playground.", store.name());
            console.report_line(text, || Json::new(&[]))
        }
        Command::Place {
            species,
            name,
            place,
            health,
        } => {
            let monster =
                Monster::new(species, name).with_health(health.unwrap_or(species.full_health()));
            store.change(console, |playground| {
                Ok(playground.place(place, monster.clone())?)
            })?;
            report_one(place, &monster, console)
        }
        Command::Remove { place } => {
            let monster = store.change(console, |playground| Ok(playground.remove(place)?))?;
            report_one(place, &monster, console)
        }
        Command::Heal { place, points } => {
            let monster = store.change(console, |playground| {
                Ok(playground.heal(place, points)?.clone())
            })?;
            report_one(place, &monster, console)
        }
        Command::Hit(args) => attack(Attack::Hit, &args, &store, console),
        Command::Burn(args) => attack(Attack::Burn, &args, &store, console),
        Command::Map => {
            let map = store.read()?.to_string();
            console.report_map(&map, &map)
        }
        Command::List => report(&store.read()?.monsters().collect::<Vec<_>>(), console),
    }
}

fn attack(
    attack: Attack,
    args: &AttackArgs,
    store: &Store<Playground>,
    console: &mut Console,
) -> Result<Status> {
    let reached: Vec<_> = store.change(console, |playground| {
        playground.size().check(args.place)?;
        let reached = playground
            .attack(attack, args.place, args.damage)
            .into_iter();
        Ok(reached
            .map(|sighting| (sighting.place, sighting.monster.clone()))
            .collect())
    })?;
    if reached.is_empty() {
        console.note_unless_json(format_args!("no monster is in reach of {}", args.place));
    }
    let sightings = reached.iter().map(|(place, monster)| Sighting {
        place: *place,
        monster,
    });
    report(&sightings.collect::<Vec<_>>(), console)
}

fn report_one(place: Place, monster: &Monster, console: &mut Console) -> Result<Status> {
    report(&[Sighting { place, monster }], console)
}

fn report(sightings: &[Sighting<'_>], console: &mut Console) -> Result<Status> {
    console.report(wording::lines(sightings), || Json::new(sightings))
}

#[derive(Serialize)]
struct Json {
    monsters: Vec<file::MonsterRecord>,
}

impl Json {
    fn new(sightings: &[Sighting<'_>]) -> Self {
        Self {
            monsters: sightings.iter().copied().map(Into::into).collect(),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Taken(..) => Self::no("cell_taken", error).advise("choose an empty cell"),
            Error::Empty(_) => {
                Self::no("cell_empty", error).advise("`labday monsters list` tells where they are")
            }
            Error::OffPlayground(..) => Self::fault("off_playground", error),
            _ => Self::invalid(error),
        }
    }
}
