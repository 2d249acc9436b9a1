//! `--help`: the commands grouped by task, an example of each, and all of it in Greek too.
//!
//! The English help is in the comments on the options. `help.el.tsv` gives each of those lines in
//! Greek.

use clap::{Arg, Command, CommandFactory};

use super::Cli;
use crate::terminal::{self, Locale, say};

const GREEK: &str = include_str!("help.el.tsv");
const GRADING_EXAMPLE: &str = "grader --assignment lab4 submissions/";

/// The key of a task's heading, and its commands. Each has the arguments of an example.
type Task = (&'static str, &'static [(&'static str, &'static str)]);

const TASKS: [Task; 6] = [
    (
        "help-setting",
        &[
            ("init", r"solution.c --assignment week1 -i '3\n4' -i '5\n5'"),
            ("import", "handout.md --assignment week1"),
            ("expect", "--assignment week1"),
            ("check", "--assignment week1 --mutants"),
            ("try", "--assignment week1 area.c"),
            ("copy", "--assignment week1 --to handout"),
            ("list", ""),
        ],
    ),
    (
        "help-marking",
        &[
            ("review", "--results reports/week1"),
            ("show", "1001"),
            ("locate", "1001"),
            ("decide", "adjust 1001 -2 --reason 'No comments.'"),
            ("similarity", "--base handout.md"),
            ("regrade", "--roster class.xlsx"),
            ("erase", "1001"),
        ],
    ),
    ("help-grades", &[("export", "eclass --max 10"), ("gradebook", "course --to final")]),
    ("help-site", &[("serve", "course --port 8000"), ("links", "course --mail drafts")]),
    (
        "help-elsewhere",
        &[
            ("slurm", "--assignment week1 submissions/ --shards 8"),
            ("merge", "shard1 shard2 --results reports/week1"),
            ("bundle", "gradescope --assignment week1"),
        ],
    ),
    (
        "help-tools",
        &[("doctor", ""), ("glossa", "sum.glo"), ("completions", "bash"), ("schema", "")],
    ),
];

fn example(name: &str, arguments: &str) -> String {
    format!("grader {name} {arguments}").trim_end().to_owned()
}

pub fn with_examples(mut grader: Command) -> Command {
    for (name, arguments) in TASKS.iter().flat_map(|(_, commands)| *commands) {
        let text = format!("{}\n  {}", say!("help-example"), example(name, arguments));
        grader = grader.mut_subcommand(name, |command| command.after_help(text));
    }
    grader.after_help(say!("help-exit-codes"))
}

/// The command line as its help shows it, in the terminal's language.
pub fn command() -> Command {
    let mut grader = with_examples(Cli::command());
    // This adds --help and the global options to each command.
    grader.build();
    if terminal::language() == Locale::El {
        grader = in_greek(grader);
    }
    let mut tasks = format!("{}\n  $ {GRADING_EXAMPLE}\n", say!("help-grading"));
    for (heading, commands) in TASKS {
        tasks += &format!("\n{}\n", terminal::text(heading, &[]));
        for (name, _) in commands {
            let about = grader
                .find_subcommand(name)
                .and_then(Command::get_about)
                .cloned()
                .unwrap_or_default();
            tasks += &format!("  {name:<12} {about}\n");
        }
        tasks += &format!("  $ {}\n", example(commands[0].0, commands[0].1));
    }
    let (usage, more) = (say!("help-usage"), say!("help-more"));
    let template =
        format!("{{about}}\n\n{usage} {{usage}}\n\n{tasks}\n{more}\n\n{{all-args}}{{after-help}}");
    grader
        .override_usage(
            "grader [OPTIONS] --assignment <NAME|DIR> [SUBMISSIONS]...\n       grader <COMMAND>",
        )
        .help_template(template)
        .mut_subcommands(|command| command.hide(true))
}

fn greek_for(english: &str) -> Option<&'static str> {
    GREEK.lines().find_map(|line| line.strip_prefix(english)?.strip_prefix('\t'))
}

fn translated(english: &impl ToString) -> String {
    let english = english.to_string();
    greek_for(&english).map_or(english, String::from)
}

fn in_greek(command: Command) -> Command {
    let about = command.get_about().map(translated).unwrap_or_default();
    let template =
        format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", say!("help-usage"));
    command
        .about(about)
        .help_template(template)
        .subcommand_help_heading(greek_for("Commands"))
        .mut_args(argument_in_greek)
        .mut_subcommands(in_greek)
}

fn argument_in_greek(argument: Arg) -> Arg {
    let usual_heading = if argument.is_positional() { "Arguments" } else { "Options" };
    let heading = greek_for(argument.get_help_heading().unwrap_or(usual_heading));
    let mut help = argument.get_help().map(translated).unwrap_or_default();
    if !argument.is_hide_possible_values_set() {
        for value in argument.get_possible_values() {
            let meaning =
                value.get_help().map(|help| format!(": {}", translated(help))).unwrap_or_default();
            help += &format!("\n- {}{meaning}", value.get_name());
        }
    }
    let has_values = argument.get_action().takes_values();
    argument
        .help(help)
        .long_help(None::<&str>)
        .help_heading(heading)
        .hide_possible_values(has_values)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::Parser;

    use super::*;

    fn add_lines(command: &Command, lines: &mut BTreeSet<String>) {
        lines.extend(command.get_about().map(ToString::to_string));
        for argument in command.get_arguments() {
            lines.extend(argument.get_help().map(ToString::to_string));
            lines.extend(argument.get_help_heading().map(String::from));
            if !argument.is_hide_possible_values_set() {
                for value in argument.get_possible_values() {
                    lines.extend(value.get_help().map(ToString::to_string));
                }
            }
        }
        for inner in command.get_subcommands().filter(|inner| !inner.is_hide_set()) {
            add_lines(inner, lines);
        }
    }

    #[test]
    fn the_greek_help_has_every_line_and_no_other() {
        let mut grader = Cli::command();
        grader.build();
        let mut english = BTreeSet::from(["Arguments", "Commands", "Options"].map(String::from));
        add_lines(&grader, &mut english);
        let known: BTreeSet<_> =
            GREEK.lines().map(|line| line.split_once('\t').unwrap().0.to_owned()).collect();
        let differing: Vec<_> = english.symmetric_difference(&known).collect();
        assert!(differing.is_empty(), "{differing:#?}");
    }

    #[test]
    fn every_command_has_a_task_and_an_example_that_parses() {
        let commands: Vec<_> = TASKS.iter().flat_map(|(_, commands)| *commands).collect();
        for (name, arguments) in &commands {
            Cli::try_parse_from(shlex::split(&example(name, arguments)).unwrap()).unwrap();
        }
        assert_eq!(
            commands.len(),
            Cli::command().get_subcommands().filter(|inner| !inner.is_hide_set()).count()
        );
    }
}
