//! `labday monsters`

mod args;
mod file;

use labday::Place;
use labday::monsters::hunt::Hunt;
use labday::monsters::{Attack, Error, Monster, Playground, Sighting};
use serde::Serialize;

pub use args::Args;
use args::{AttackArgs, Command, MapArg};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::store::Store;
use crate::cli::tui;
use crate::cli::{play, wording};

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let Some(command) = args.command else {
        return hunt(&args, console);
    };
    let has_file = args.file.file.is_some();
    let store = Store::<Playground>::new(args.file);
    let look_at = |MapArg { map }| match map {
        Some(_) if has_file => Err(Failure::usage(
            "--map stands in for a file; give either it or --file",
        )),
        Some(playground) => Ok(playground),
        None => store.read(),
    };
    let mut attack = |kind: Attack, AttackArgs { place, damage, map }| {
        let apply = |playground: &mut Playground| -> Result<Vec<(Place, Monster)>> {
            playground.size().check(place)?;
            let reached = playground.attack(kind, place, damage).into_iter();
            Ok(reached
                .map(|seen| (seen.place, seen.monster.clone()))
                .collect())
        };
        let reached = match map.map {
            Some(_) => apply(&mut look_at(map)?)?,
            None => store.change(console, apply)?,
        };
        if reached.is_empty() {
            console.note_unless_json(format_args!("no monster is in reach of {place}"));
        }
        let sightings = reached
            .iter()
            .map(|&(place, ref monster)| Sighting { place, monster });
        report(&sightings.collect::<Vec<_>>(), console)
    };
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
        Command::Hit(args) => attack(Attack::Hit, args),
        Command::Burn(args) => attack(Attack::Burn, args),
        Command::Map(map) => {
            let map = look_at(map)?.to_string();
            console.report_map(&map, &map)
        }
        Command::List(map) => report(&look_at(map)?.monsters().collect::<Vec<_>>(), console),
    }
}

fn hunt(args: &Args, console: &mut Console) -> Result<Status> {
    console.refuse_json("a game")?;
    if args.file.file.is_some() {
        return Err(Failure::usage(
            "the hunt has no file; add a command, such as `map`, or drop --file",
        ));
    }
    let mut hunt = Hunt::deal(args.size, args.play.seed.get()).map_err(Failure::invalid)?;
    if args.play.tui {
        tui::hunt(hunt)
    } else {
        play::run(&mut hunt, console)
    }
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
