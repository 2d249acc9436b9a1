//! Follows a handout's commands in order, and keeps each run of a program as a case.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;

use super::console::Exchange;
use super::prose::Prose;
use super::shell::{self, Simple};
use super::{Obstacle, Shown, pattern};
use crate::model::{Case, Files};

const COMPILERS: [&str; 3] = ["gcc", "cc", "clang"];
/// Commands that change nothing an example depends on.
const HARMLESS: [&str; 7] = ["make", "ls", "pwd", "clear", "man", "cd", "chmod"];
/// Commands whose operands are files, which they do not show as text.
const INSPECTORS: [&str; 9] =
    ["hexdump", "xxd", "od", "file", "wc", "head", "tail", "stat", "touch"];

pub struct ExampleCollector<'p> {
    prose: &'p Prose<'p>,
    /// By the main source.
    pub programs: IndexMap<String, Shown>,
    /// The main source of each executable.
    built: IndexMap<String, String>,
    files: BTreeMap<String, ShownFile>,
    /// Files that exist, but whose content no example shows.
    unshown: HashSet<String>,
    /// The line of the command that is being read.
    line: usize,
    /// The main source of the program that was last compiled or run, and that line.
    last_use: Option<(String, usize)>,
}

struct ShownFile {
    content: Vec<u8>,
    line: usize,
    /// The main source of the exercise that it was shown in, once the handout has gone on to
    /// another.
    owner: Option<String>,
}

impl<'p> ExampleCollector<'p> {
    pub fn new(prose: &'p Prose) -> Self {
        let (programs, built, files, unshown) = Default::default();
        Self { prose, programs, built, files, unshown, line: 0, last_use: None }
    }

    pub fn exchange(&mut self, exchange: &Exchange, mut code: Option<u8>) -> Result<(), Obstacle> {
        self.line = exchange.line;
        let (mut pipelines, mut output) =
            (shell::parse(&exchange.command)?, exchange.output.clone());
        let asks_code = pipelines
            .pop_if(|last| matches!(&last[..], [only] if only.words == ["echo", "$?"]))
            .is_some();
        if let Some(line) = output.pop_if(|_| asks_code) {
            code = Some(line.trim().parse().map_err(|_| Obstacle::OpenEnded)?);
        }
        let last = pipelines.len().saturating_sub(1);
        for (at, pipeline) in pipelines.iter().enumerate() {
            // Where two commands on a line both print, nothing tells whose output is whose.
            let is_quiet = |simple: &Simple| {
                let command = simple.words.first().map_or("", String::as_str);
                COMPILERS.contains(&command)
                    || HARMLESS.contains(&command)
                    || is_echo_to_file(simple)
            };
            if at < last && !pipeline.iter().all(is_quiet) {
                return Err(Obstacle::Shell);
            }
            self.pipeline(pipeline, &output, exchange.is_open_ended, code)?;
        }
        Ok(())
    }

    fn pipeline(
        &mut self,
        pipeline: &[Simple],
        output: &[String],
        is_open_ended: bool,
        code: Option<u8>,
    ) -> Result<(), Obstacle> {
        let (last, feeders) = pipeline.split_last().ok_or(Obstacle::Shell)?;
        let (command, args) = last.words.split_first().ok_or(Obstacle::Shell)?;
        self.unshown.extend(last.output_file.clone());
        if let Some(source) =
            feeders.iter().flat_map(|it| it.words.first()).find_map(|first| self.source_of(first))
        {
            self.turn_to(&source);
            return Err(Obstacle::OutputElsewhere);
        }
        if let Some(source) = self.source_of(command) {
            self.turn_to(&source);
            let is_timed = pipeline.iter().any(|simple| simple.is_timed);
            let output = if is_timed { without_times(output) } else { output };
            if last.output_file.is_some() {
                return Err(Obstacle::OutputElsewhere);
            }
            if is_open_ended && !is_timed {
                return Err(Obstacle::OpenEnded);
            }
            let stdin = self.stdin(feeders, last)?;
            let files = self.files_for(&source, args, stdin.as_deref());
            let case = self.case(args, stdin, files, output, code)?;
            return self.add(source, case);
        }
        match (command.as_str(), args, &last.output_file) {
            _ if !feeders.is_empty() => return Err(Obstacle::OtherCommand),
            _ if COMPILERS.contains(&command.as_str()) => self.compiler(args)?,
            ("cat", [name], None) => {
                self.files.remove(plain(name)?);
                if is_open_ended {
                    return Err(Obstacle::OpenEnded);
                }
                self.show_file(plain(name)?, text_of(output));
            }
            (_, _, Some(name)) => {
                self.files.remove(plain(name)?);
                let text = shell::printed(&last.words).ok_or(Obstacle::OtherCommand)?;
                self.show_file(plain(name)?, text.into_bytes());
            }
            _ if HARMLESS.contains(&command.as_str()) => {}
            _ => {
                let operands = args.iter().filter(|arg| arg.starts_with(char::is_alphabetic));
                self.unshown
                    .extend(operands.filter(|_| INSPECTORS.contains(&command.as_str())).cloned());
                return Err(Obstacle::OtherCommand);
            }
        }
        Ok(())
    }

    fn show_file(&mut self, name: &str, content: Vec<u8>) {
        self.files.insert(name.to_owned(), ShownFile { content, line: self.line, owner: None });
    }

    /// Notes a use of the program. If the last use was of another, the files shown so far stay with
    /// that one.
    fn turn_to(&mut self, source: &str) -> &mut Shown {
        let (last, last_line) =
            self.last_use.replace((source.to_owned(), self.line)).unwrap_or_default();
        let mut starts_at = 0;
        if last != source {
            starts_at = self.prose.start_of(source, last_line + 1..self.line);
            for file in
                self.files.values_mut().filter(|file| file.line < starts_at && !last.is_empty())
            {
                file.owner.get_or_insert_with(|| last.clone());
            }
        }
        let unbuilt = || Shown { sources: vec![source.to_owned()], starts_at, ..Shown::default() };
        self.programs.entry(source.to_owned()).or_insert_with(unbuilt)
    }

    fn compiler(&mut self, args: &[String]) -> Result<(), Obstacle> {
        let (mut executable, mut sources, mut cflags, mut args) =
            ("a.out", Vec::new(), Vec::new(), args.iter());
        while let Some(arg) = args.next() {
            let name = arg.rsplit('/').next().unwrap_or_default();
            match arg.as_str() {
                "-c" => return Ok(()),
                "-o" => executable = args.next().ok_or(Obstacle::Shell)?,
                // A flag whose value is a separate word.
                "-I" | "-L" | "-D" | "-l" => {
                    cflags.push(format!("{arg}{}", args.next().ok_or(Obstacle::Shell)?))
                }
                flag if flag.starts_with('-') => cflags.push(arg.clone()),
                _ => sources.extend(
                    name.strip_suffix(".c")
                        .or(name.strip_suffix(".o"))
                        .map(|stem| format!("{stem}.c")),
                ),
            }
        }
        let executable = executable.trim_start_matches("./");
        sources.sort_by_key(|source| *source != format!("{executable}.c") && source != "main.c");
        let main = plain(sources.first().ok_or(Obstacle::OtherCommand)?)?.to_owned();
        self.built.insert(executable.to_owned(), main.clone());
        let shown = self.turn_to(&main);
        (shown.sources, shown.cflags) = (sources, cflags);
        Ok(())
    }

    /// A program that no example compiles is taken to come from a source of its own name.
    fn source_of(&self, command: &str) -> Option<String> {
        let local =
            command.strip_prefix("./").filter(|name| plain(name).is_ok() && !name.contains('.'));
        self.built
            .get(command.trim_start_matches("./"))
            .cloned()
            .or(local.map(|name| format!("{name}.c")))
    }

    fn stdin(&self, feeders: &[Simple], program: &Simple) -> Result<Option<Vec<u8>>, Obstacle> {
        let file = |name: &String| {
            self.files
                .get(plain(name)?)
                .map(|file| file.content.clone())
                .ok_or(Obstacle::UnknownFile(name.clone()))
        };
        match (feeders, &program.input_file) {
            ([], None) => Ok(program.input_text.clone().map(String::into_bytes)),
            ([], Some(name)) if name == "/dev/null" => Ok(Some(Vec::new())),
            ([], Some(name)) => file(name).map(Some),
            ([feeder], None) => match &feeder.words[..] {
                [cat, name] if cat == "cat" => file(name).map(Some),
                words => shell::printed(words)
                    .map(|text| Some(text.into_bytes()))
                    .ok_or(Obstacle::OtherCommand),
            },
            _ => Err(Obstacle::Shell),
        }
    }

    /// The files that the arguments name. If they name none, the program may open any of its
    /// exercise's by a fixed name.
    fn files_for(&self, source: &str, args: &[String], stdin: Option<&[u8]>) -> Files {
        let is_named = |name: &str| args.iter().any(|arg| arg.trim_start_matches("./") == name);
        let names_one = self.files.keys().any(|name| is_named(name));
        let may_be_opened = |name: &str, file: &ShownFile| {
            let is_code = name.ends_with(".c") || name.ends_with(".h") || name == "Makefile";
            !is_code
                && Some(&file.content[..]) != stdin
                && file.owner.as_ref().is_none_or(|owner| owner == source)
        };
        let given = self
            .files
            .iter()
            .filter(|(name, file)| is_named(name) || (!names_one && may_be_opened(name, file)));
        given.map(|(name, file)| (name.clone(), file.content.clone())).collect()
    }

    /// Fails if an argument names a file that the case would not have.
    fn check_arguments(&self, args: &[String], files: &Files) -> Result<(), Obstacle> {
        static OUTSIDE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^(?:~|\.\.|/[\w.-]+)/[\w.+/-]+$"));
        static FILE_NAME: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^[\w./-]*\w\.[a-z][a-z0-9]{1,3}$|^\./[\w./-]*\w$"));
        for arg in args.iter().filter(|arg| !files.contains_key(arg.trim_start_matches("./"))) {
            if OUTSIDE.is_match(arg)
                && !["/dev/null", "/dev/stdin", "/dev/stdout"].contains(&arg.as_str())
            {
                return Err(Obstacle::OutsideFile(arg.clone()));
            }
            if FILE_NAME.is_match(arg) || self.unshown.contains(arg) {
                return Err(Obstacle::UnknownFile(arg.clone()));
            }
        }
        Ok(())
    }

    fn case(
        &self,
        args: &[String],
        stdin: Option<Vec<u8>>,
        files: Files,
        output: &[String],
        code: Option<u8>,
    ) -> Result<Case, Obstacle> {
        static ANSWERED_PROMPT: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"[:?>;]\s*\S|[:?]\s*$"));
        // A run that fails may well be the example of a missing file.
        let is_refusal = code.is_some_and(|code| code != 0);
        if !is_refusal {
            self.check_arguments(args, &files)?;
        }
        let is_data = |line: &str| {
            let mut lines =
                files.values().chain(&stdin).flat_map(|file| file.split(|&byte| byte == b'\n'));
            lines.any(|given| given == line.as_bytes())
        };
        if output
            .iter()
            .any(|line| ["...", "…", "[...]", "(...)"].contains(&line.trim()) && !is_data(line))
        {
            return Err(Obstacle::Abridged);
        }
        if output.is_empty() && code != Some(0) {
            return Err(Obstacle::NoOutput);
        }
        let is_usage = |line: &String| line.to_lowercase().starts_with("usage");
        let prompts = output.iter().any(|line| ANSWERED_PROMPT.is_match(line))
            && !output.iter().any(is_usage);
        if stdin.is_none() && args.is_empty() && prompts && !(is_refusal && output.len() == 1) {
            return Err(Obstacle::MayHoldTyping);
        }
        let mut case = Case {
            args: args.to_vec(),
            stdin: stdin.unwrap_or_default(),
            files,
            weight: 1,
            ..Case::default()
        };
        // A terminal does not show which stream a complaint took, so any message will do.
        case.expected.stdout = if is_refusal { Vec::new() } else { text_of(output) };
        case.expected.exit_code = code.map(i32::from);
        if has_lost_bytes(&case) { Err(Obstacle::LostBytes) } else { Ok(case) }
    }

    fn add(&mut self, source: String, case: Case) -> Result<(), Obstacle> {
        let cases = &mut self.turn_to(&source).cases;
        match cases.iter().find(|earlier| earlier.fingerprint() == case.fingerprint()) {
            Some(earlier) if earlier.expected.stdout == case.expected.stdout => return Ok(()),
            Some(_) => return Err(Obstacle::Contradicts),
            None => cases.push(Case { name: format!("example-{}", cases.len() + 1), ..case }),
        }
        Ok(())
    }
}

/// Editors put U+FFFD for bytes that are not text, and no program would read or print that in their
/// place.
fn has_lost_bytes(case: &Case) -> bool {
    let contents =
        case.files.values().chain([&case.stdin, &case.expected.stdout]).map(Vec::as_slice);
    let mut texts = contents.chain(case.args.iter().map(String::as_bytes)).flat_map(str::from_utf8);
    texts.any(|text| text.contains(char::REPLACEMENT_CHARACTER))
}

fn is_echo_to_file(simple: &Simple) -> bool {
    simple.output_file.is_some() && shell::printed(&simple.words).is_some()
}

/// A name that stays inside the case's folder.
fn plain(name: &str) -> Result<&str, Obstacle> {
    let name = name.trim_start_matches("./");
    let is_plain = name.split('/').all(|part| !part.is_empty() && !part.starts_with('.'));
    if is_plain { Ok(name) } else { Err(Obstacle::UnknownFile(name.to_owned())) }
}

fn text_of(lines: &[String]) -> Vec<u8> {
    lines.iter().flat_map(|line| [line.as_str(), "\n"]).collect::<String>().into_bytes()
}

fn without_times(mut output: &[String]) -> &[String] {
    static TIMES: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\s*$|^(real|user|sys)\s+\d|\d+% ?(cpu|CPU)"));
    while let Some((_, rest)) = output.split_last().filter(|(last, _)| TIMES.is_match(last)) {
        output = rest;
    }
    output
}
