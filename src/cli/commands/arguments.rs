//! Reading the arguments, where clap alone would misread them or explain them badly.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::Write;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, Parser};

use super::tips;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Result, Status};

/// Whether `--json` is given. It is looked for here so that a call that clap refuses obeys it too.
pub fn ask_for_json(arguments: &[OsString]) -> bool {
    arguments
        .iter()
        .take_while(|&word| word != "--")
        .any(|word| word == "--json")
}

/// Parses the arguments. `None` means that they asked for help or the version, which is printed.
pub fn parse<P: Parser>(arguments: Vec<OsString>, console: &mut Console) -> Result<Option<P>> {
    let arguments = shield_expression(arguments);
    let mut command = mark_required(P::command());
    let matches = match command.try_get_matches_from_mut(&arguments) {
        Ok(matches) => matches,
        Err(help)
            if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
                && !console.wants_json() =>
        {
            console.tell(help.render().to_string().trim_end());
            return Err(Failure::silent(Status::Fault));
        }
        Err(error) if error.use_stderr() => return Err(explain::<P>(error, &arguments)),
        Err(help) => {
            write!(console, "{}", help.render())?;
            return Ok(None);
        }
    };
    refuse_stray_game_flags(&command, &matches)?;
    P::from_arg_matches(&matches)
        .map(Some)
        .map_err(|error| explain::<P>(error, &arguments))
}

/// Says in the help which options are required. Otherwise only the line of usage shows it.
fn mark_required(command: Command) -> Command {
    let mark = |arg: Arg| match arg.get_help() {
        Some(help) if arg.is_required_set() && !arg.is_positional() => {
            let help = format!("{help} [required]");
            arg.help(help)
        }
        _ => arg,
    };
    command.mut_args(mark).mut_subcommands(mark_required)
}

/// Moves the words of an expression behind a `--`, so that `expr -3 + 4 --json` means what it says.
fn shield_expression(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let exercise = (1..arguments.len()).find(|&index| arguments[index] != "--json");
    let Some(index) = exercise.filter(|&index| arguments[index] == "expr") else {
        return arguments;
    };
    let is_flag = |word: &OsString| {
        word == "-h" || matches!(word.as_encoded_bytes(), [b'-', b'-', b'a'..=b'z', ..])
    };
    let mut rest = arguments.split_off(index + 1).into_iter();
    let before_dashes = rest.by_ref().take_while(|word| word != "--");
    let (flags, words) = before_dashes.partition(is_flag);
    [arguments, flags, vec!["--".into()], words, rest.collect()].concat()
}

/// Refuses `tictactoe --size 4 solve`, where the flag is the game's and `solve` would ignore it.
fn refuse_stray_game_flags(root: &Command, matches: &ArgMatches) -> Result<()> {
    let Some((exercise, matches)) = matches.subcommand() else {
        return Ok(());
    };
    let Some(subcommand) = matches.subcommand_name() else {
        return Ok(());
    };
    let is_given =
        |arg: &&Arg| matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine);
    let flags = root
        .find_subcommand(exercise)
        .into_iter()
        .flat_map(Command::get_arguments);
    let mut own_flags = flags.filter(|arg| !arg.is_global_set() && arg.get_id() != "help");
    match own_flags.find(is_given).and_then(Arg::get_long) {
        None => Ok(()),
        Some(flag) => Err(Failure::usage(format!(
            "--{flag} before `{subcommand}` belongs to the game; put the options of `{subcommand}` \
             after it, and see `labday {exercise} {subcommand} --help`"
        ))),
    }
}

/// Turns one of clap's errors into a failure, with better advice.
fn explain<P: Parser>(mut error: clap::Error, arguments: &[OsString]) -> Failure {
    let words: Vec<String> = arguments
        .iter()
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    // Of a negative number, clap names only the first digit.
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(ContextValue::String(unknown)) = error.get(ContextKind::InvalidArg)
        && matches!(unknown.as_bytes(), [b'-', b'0'..=b'9'])
        && let Some(word) = words.iter().rfind(|word| word.starts_with(unknown))
    {
        return Failure::usage(format!("\"{word}\" is negative"))
            .advise("write a number without a minus");
    }
    tips::improve(&mut error, &P::command(), &words);
    let text = error.render().to_string();
    // The console adds its own prefix.
    let message = text.trim_start_matches("error: ").trim_end();
    match error.kind() {
        ErrorKind::ValueValidation | ErrorKind::InvalidUtf8 => Failure::invalid(message),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Failure::usage(format!("a command is missing\n\n{message}"))
        }
        _ => Failure::usage(message),
    }
}

/// Reads a word as the library does, and offers the choices in help and completions.
#[derive(Clone)]
pub struct OneOf<T: 'static>(pub &'static [T]);

impl<T> TypedValueParser for OneOf<T>
where
    T: FromStr<Err: std::error::Error + Send + Sync> + Display + Clone + Send + Sync,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let words = self.0.iter().map(T::to_string);
        Some(Box::new(words.map(PossibleValue::new)))
    }
}

/// Reads a whole number, with an error that a newcomer can act on. The library enforces `limit`;
/// it is named here only for a number too large to hand over.
pub fn parse_count<T>(limit: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr<Err = ParseIntError> + Display + Clone,
{
    move |text| {
        text.trim()
            .parse()
            .map_err(|error: ParseIntError| match error.kind() {
                IntErrorKind::PosOverflow => format!("that is far past the limit of {limit}"),
                _ => "write a whole number, such as 3".to_owned(),
            })
    }
}

/// Reads a time limit.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.trim().parse() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("write a number of seconds above 0, such as 10 or 0.5"),
    }
}
