//! Reads the command line. Help and mistakes are given in the user's language.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, ValueEnum};

use super::{Cli, help};
use crate::terminal::{self, Locale, say};
use crate::text::visible_lines;

const BAD_USAGE: u8 = 2;

/// An `Err` is the exit code, once the help or the mistake is printed.
pub fn parse(arguments: Vec<OsString>) -> Result<Cli, ExitCode> {
    terminal::choose_language(language_in(&arguments));
    let arguments = with_command_first(arguments);
    if let Ok(cli) = Cli::try_parse_from(&arguments) {
        return Ok(cli);
    }
    // Preparing the help takes time, so it is done only now that it is needed.
    let error =
        help::command().try_get_matches_from(&arguments).expect_err("the help changes no rule");
    match in_greek(&error).filter(|_| terminal::language() == Locale::El) {
        Some(mistake) => eprintln!(
            "{}\n\n{}",
            say!("error", text = visible_lines(&mistake)),
            say!("usage-see-help")
        ),
        None => error.print().unwrap_or_default(),
    }
    Err(if error.use_stderr() { ExitCode::from(BAD_USAGE) } else { ExitCode::SUCCESS })
}

/// It has to be known even if the rest of the command line is wrong.
fn language_in(arguments: &[OsString]) -> Option<Locale> {
    let mut words = arguments.iter().map(|word| word.to_string_lossy());
    let option = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    let code = option
        .strip_prefix("--lang=")
        .map(String::from)
        .or_else(|| words.next().map(String::from))?;
    Locale::from_str(&code, false).ok()
}

/// After any option, clap would take a command's name for a folder of submissions.
fn with_command_first(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut at = 1;
    loop {
        match arguments.get(at).and_then(|word| word.to_str()) {
            Some("--lang") => at += 2,
            Some(word) if word == "-v" || word == "--verbose" || word.starts_with("--lang=") => {
                at += 1
            }
            Some(word) if at > 1 && Cli::command().find_subcommand(word).is_some() => break,
            _ => return arguments,
        }
    }
    arguments[1..=at].rotate_right(1);
    arguments
}

/// clap words its errors in English. `None` for help, and for the rare ones.
fn in_greek(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let mistake = match error.kind() {
        ErrorKind::UnknownArgument => say!("usage-unknown", argument),
        ErrorKind::InvalidSubcommand => {
            say!("usage-unknown", argument = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => say!("usage-missing", argument),
        ErrorKind::MissingSubcommand => {
            say!("usage-missing", argument = part(ContextKind::ValidSubcommand))
        }
        ErrorKind::ArgumentConflict => {
            say!("usage-conflict", argument, other = part(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => say!("usage-no-value", argument),
        ErrorKind::InvalidValue => {
            say!("usage-other-values", argument, value, values = part(ContextKind::ValidValue))
        }
        ErrorKind::ValueValidation => {
            say!("usage-bad-value", argument, value, reason = std::error::Error::source(error)?)
        }
        _ => return None,
    };
    let similar = part(ContextKind::SuggestedArg) + &part(ContextKind::SuggestedSubcommand);
    Some(if similar.is_empty() {
        mistake
    } else {
        format!("{mistake}. {}", say!("usage-similar", similar))
    })
}
