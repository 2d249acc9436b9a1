//! Turns a handout's console examples into cases. Pure: no command of the handout's is ever run.

mod console;
mod shell;

use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;

use crate::model::{Case, Files};
use console::Exchange;
use shell::Simple;

const COMPILERS: [&str; 3] = ["gcc", "cc", "clang"];
/// Commands that change nothing an example depends on.
const HARMLESS: [&str; 7] = ["make", "ls", "pwd", "clear", "man", "cd", "chmod"];

/// What stands between a Markdown text's fences.
pub fn code_blocks(markdown: &str) -> Vec<String> {
    static FENCE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^[ \t]*(?:```|~~~).*$").expect("a valid pattern"));
    FENCE.split(markdown).skip(1).step_by(2).map(String::from).collect()
}

#[derive(Default)]
pub struct Handout {
    pub programs: Vec<Shown>,
    pub skipped: Vec<Skipped>,
}

/// A program and its examples.
#[derive(Default)]
pub struct Shown {
    /// Never empty.
    pub sources: Vec<String>,
    pub cflags: Vec<String>,
    pub cases: Vec<Case>,
}

pub struct Skipped {
    pub line: usize,
    pub command: String,
    pub obstacle: Obstacle,
}

pub enum Obstacle {
    Shell,
    OtherCommand,
    OutputElsewhere,
    UnknownFile(String),
    OpenEnded,
    Abridged,
    MayHoldTyping,
    Contradicts,
    NoOutput,
}

#[derive(Default)]
struct ExampleCollector {
    /// By the main source.
    programs: IndexMap<String, Shown>,
    /// The main source of each executable.
    built: IndexMap<String, String>,
    files: Files,
}

pub fn read(page: &str) -> Handout {
    let (mut reader, mut skipped) = (ExampleCollector::default(), Vec::new());
    let mut exchanges = console::exchanges(page).into_iter().peekable();
    while let Some(exchange) = exchanges.next() {
        let asks_code = |next: &Exchange| ["echo $?", "echo \"$?\""].contains(&next.command.as_str());
        let code = exchanges.next_if(asks_code).and_then(|next| next.output.first()?.trim().parse().ok());
        if let Err(obstacle) = reader.exchange(&exchange, code) {
            skipped.push(Skipped { line: exchange.line, command: exchange.command, obstacle });
        }
    }
    Handout { programs: reader.programs.into_values().filter(|shown| !shown.cases.is_empty()).collect(), skipped }
}

impl ExampleCollector {
    fn exchange(&mut self, exchange: &Exchange, mut code: Option<u8>) -> Result<(), Obstacle> {
        let (mut pipelines, mut output) = (shell::parse(&exchange.command)?, exchange.output.clone());
        let asks_code = pipelines.pop_if(|last| matches!(&last[..], [only] if only.words == ["echo", "$?"])).is_some();
        if let Some(line) = output.pop_if(|_| asks_code) {
            code = Some(line.trim().parse().map_err(|_| Obstacle::OpenEnded)?);
        }
        let last = pipelines.len().saturating_sub(1);
        for (at, pipeline) in pipelines.iter().enumerate() {
            // Where two commands on a line both print, nothing tells whose output is whose.
            let is_quiet = |simple: &Simple| {
                let command = simple.words.first().map_or("", String::as_str);
                COMPILERS.contains(&command) || HARMLESS.contains(&command) || is_echo_to_file(simple)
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
        if feeders.iter().flat_map(|feeder| feeder.words.first()).any(|first| self.source_of(first).is_some()) {
            return Err(Obstacle::OutputElsewhere);
        }
        if let Some(source) = self.source_of(command) {
            let is_timed = pipeline.iter().any(|simple| simple.is_timed);
            let output = if is_timed { without_times(output) } else { output };
            if last.output_file.is_some() {
                return Err(Obstacle::OutputElsewhere);
            }
            if is_open_ended && !is_timed {
                return Err(Obstacle::OpenEnded);
            }
            let case = self.case(args, self.stdin(feeders, last)?, output, code)?;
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
                self.files.insert(plain(name)?.to_owned(), text_of(output));
            }
            (_, _, Some(name)) => {
                self.files.remove(plain(name)?);
                let text = shell::printed(&last.words).ok_or(Obstacle::OtherCommand)?;
                self.files.insert(plain(name)?.to_owned(), text.into_bytes());
            }
            _ if HARMLESS.contains(&command.as_str()) => {}
            _ => return Err(Obstacle::OtherCommand),
        }
        Ok(())
    }

    fn compiler(&mut self, args: &[String]) -> Result<(), Obstacle> {
        let (mut executable, mut sources, mut cflags, mut args) = ("a.out", Vec::new(), Vec::new(), args.iter());
        while let Some(arg) = args.next() {
            let name = arg.rsplit('/').next().unwrap_or_default();
            match arg.as_str() {
                "-c" => return Ok(()),
                "-o" => executable = args.next().ok_or(Obstacle::Shell)?,
                // A flag whose value is a separate word.
                "-I" | "-L" | "-D" | "-l" => cflags.push(format!("{arg}{}", args.next().ok_or(Obstacle::Shell)?)),
                flag if flag.starts_with('-') => cflags.push(arg.clone()),
                _ => {
                    sources.extend(name.strip_suffix(".c").or(name.strip_suffix(".o")).map(|stem| format!("{stem}.c")))
                }
            }
        }
        let executable = executable.trim_start_matches("./");
        sources.sort_by_key(|source| *source != format!("{executable}.c") && source != "main.c");
        let main = plain(sources.first().ok_or(Obstacle::OtherCommand)?)?.to_owned();
        self.built.insert(executable.to_owned(), main.clone());
        let shown = self.programs.entry(main).or_default();
        (shown.sources, shown.cflags) = (sources, cflags);
        Ok(())
    }

    /// A program that no example compiles is taken to come from a source of its own name.
    fn source_of(&self, command: &str) -> Option<String> {
        let local = command.strip_prefix("./").filter(|name| plain(name).is_ok() && !name.contains('.'));
        self.built.get(command.trim_start_matches("./")).cloned().or(local.map(|name| format!("{name}.c")))
    }

    fn stdin(&self, feeders: &[Simple], program: &Simple) -> Result<Option<Vec<u8>>, Obstacle> {
        let file = |name: &String| self.files.get(plain(name)?).cloned().ok_or(Obstacle::UnknownFile(name.clone()));
        match (feeders, &program.input_file) {
            ([], None) => Ok(program.input_text.clone().map(String::into_bytes)),
            ([], Some(name)) if name == "/dev/null" => Ok(Some(Vec::new())),
            ([], Some(name)) => file(name).map(Some),
            ([feeder], None) => match &feeder.words[..] {
                [cat, name] if cat == "cat" => file(name).map(Some),
                words => shell::printed(words).map(|text| Some(text.into_bytes())).ok_or(Obstacle::OtherCommand),
            },
            _ => Err(Obstacle::Shell),
        }
    }

    fn case(
        &self,
        args: &[String],
        stdin: Option<Vec<u8>>,
        output: &[String],
        code: Option<u8>,
    ) -> Result<Case, Obstacle> {
        static FILE_NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\w./-]*\w\.[a-z][a-z0-9]{1,3}$"));
        static ANSWERED_PROMPT: LazyLock<Regex> = LazyLock::new(|| pattern(r"[:?>;]\s*\S|[:?]\s*$"));
        let mut files = self.files.clone();
        let is_named = |name: &String| args.iter().any(|arg| arg.trim_start_matches("./") == name);
        if files.keys().any(is_named) {
            files.retain(|name, _| is_named(name));
        } else {
            // The program may open a file whose name is fixed.
            let is_code = |name: &str| name.ends_with(".c") || name.ends_with(".h") || name == "Makefile";
            files.retain(|name, content| !is_code(name) && Some(&*content) != stdin.as_ref());
        }
        let is_unknown = |arg: &&String| FILE_NAME.is_match(arg) && !files.contains_key(arg.trim_start_matches("./"));
        // A run that fails may well be the example of a missing file.
        let is_refusal = code.is_some_and(|code| code != 0);
        if let Some(name) = args.iter().find(is_unknown).filter(|_| !is_refusal) {
            return Err(Obstacle::UnknownFile(name.clone()));
        }
        let is_data = |line: &str| {
            let mut lines = files.values().chain(&stdin).flat_map(|file| file.split(|&byte| byte == b'\n'));
            lines.any(|given| given == line.as_bytes())
        };
        if output.iter().any(|line| ["...", "…", "[...]", "(...)"].contains(&line.trim()) && !is_data(line)) {
            return Err(Obstacle::Abridged);
        }
        if output.is_empty() && code != Some(0) {
            return Err(Obstacle::NoOutput);
        }
        let is_usage = |line: &String| line.to_lowercase().starts_with("usage");
        let prompts = output.iter().any(|line| ANSWERED_PROMPT.is_match(line)) && !output.iter().any(is_usage);
        if stdin.is_none() && args.is_empty() && prompts && !(is_refusal && output.len() == 1) {
            return Err(Obstacle::MayHoldTyping);
        }
        let mut case =
            Case { args: args.to_vec(), stdin: stdin.unwrap_or_default(), files, weight: 1, ..Case::default() };
        // A terminal does not show which stream a complaint took, so any message will do.
        case.expected.stdout = if is_refusal { Vec::new() } else { text_of(output) };
        case.expected.exit_code = code.map(i32::from);
        Ok(case)
    }

    fn add(&mut self, source: String, case: Case) -> Result<(), Obstacle> {
        let unbuilt = || Shown { sources: vec![source.clone()], ..Shown::default() };
        let cases = &mut self.programs.entry(source.clone()).or_insert_with(unbuilt).cases;
        match cases.iter().find(|earlier| earlier.fingerprint() == case.fingerprint()) {
            Some(earlier) if earlier.expected.stdout == case.expected.stdout => return Ok(()),
            Some(_) => return Err(Obstacle::Contradicts),
            None => cases.push(Case { name: format!("example-{}", cases.len() + 1), ..case }),
        }
        Ok(())
    }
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
    static TIMES: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*$|^(real|user|sys)\s+\d|\d+% ?(cpu|CPU)"));
    while let Some((_, rest)) = output.split_last().filter(|(last, _)| TIMES.is_match(last)) {
        output = rest;
    }
    output
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}
