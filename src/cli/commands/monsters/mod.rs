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
use crate::cli::tui::HuntScene;

pub fn run(args: Args, console: &mut Console) -> Result<Status> {
    let Some(command) = args.command else {
        return hunt(&args, console);
    };
    let store = Store::<Playground>::new(args.file);

    let list = match command {
        Command::New { size, force } => {
            store.create(&Playground::new(size), force, console)?;
            let text = format!("Created {} with an empty {size} playground.", store.name());
            return console.report_line(text, || List::new([]));
        }
        Command::Map(map) => {
            let map = look_at(map, &store)?.to_string();
            return console.report_map(&map, &map);
        }
        Command::List(map) => List::new(look_at(map, &store)?.monsters()),
        Command::Place {
            species,
            name,
            place,
            health,
        } => store.change(console, |playground| {
            let health = health.unwrap_or(species.full_health());
            let monster = Monster::new(species, name).with_health(health);
            playground.place(place, monster.clone())?;
            Ok(List::of_one(place, &monster))
        })?,
        Command::Remove { place } => store.change(console, |playground| {
            Ok(List::of_one(place, &playground.remove(place)?))
        })?,
        Command::Heal { place, points } => store.change(console, |playground| {
            Ok(List::of_one(place, playground.heal(place, points)?))
        })?,
        Command::Hit(args) => attack(Attack::Hit, args, &store, console)?,
        Command::Burn(args) => attack(Attack::Burn, args, &store, console)?,
    };
    console.report(&list.text, || &list)
}

/// The playground of `--map`, or else the saved one.
fn look_at(MapArg { map }: MapArg, store: &Store<Playground>) -> Result<Playground> {
    let Some(playground) = map else {
        return store.read();
    };
    store.refuse_file_beside("--map")?;
    Ok(playground)
}

fn attack(
    kind: Attack,
    AttackArgs { place, damage, map }: AttackArgs,
    store: &Store<Playground>,
    console: &mut Console,
) -> Result<List> {
    let apply = |playground: &mut Playground| {
        playground.size().check(place)?;
        Ok(List::new(playground.attack(kind, place, damage)))
    };
    let reached = if map.map.is_some() {
        apply(&mut look_at(map, store)?)?
    } else {
        store.change(console, apply)?
    };
    if reached.monsters.is_empty() {
        console.note_unless_json(format_args!("no monster is in reach of {place}"));
    }
    Ok(reached)
}

fn hunt(args: &Args, console: &mut Console) -> Result<Status> {
    if args.file.file.is_some() {
        return Err(Failure::usage(
            "the hunt has no file; add a command, such as `map`, or drop --file",
        ));
    }
    let hunt = Hunt::deal(args.size, args.play.seed.get()).map_err(Failure::invalid)?;
    args.play.run::<HuntScene>(hunt, console)
}

/// The monsters that a command reports.
#[derive(Serialize)]
struct List {
    #[serde(skip)]
    text: String,
    monsters: Vec<file::MonsterRecord>,
}

impl List {
    fn new<'a>(sightings: impl IntoIterator<Item = Sighting<'a>>) -> Self {
        let both = |sighting: Sighting| (format!("{sighting}\n"), sighting.into());
        let (text, monsters) = sightings.into_iter().map(both).unzip();
        Self { text, monsters }
    }

    fn of_one(place: Place, monster: &Monster) -> Self {
        Self::new([Sighting { place, monster }])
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
