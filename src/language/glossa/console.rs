//! A running program's keyboard and screen, and what it tells the grader of its steps.

use std::fmt::Write as _;
use std::io::{BufRead, Write};

use super::value::{Type, Value};
use crate::language::MARKS;
use crate::model::ProblemKind;
use crate::text::decode;

/// A statement that has run this many times is in a busy loop.
const OFTEN: u32 = 20_000;

pub struct Console<'c> {
    input: &'c mut dyn BufRead,
    output: &'c mut dyn Write,
    /// What is left of a line that held several numbers.
    unread: String,
    /// Whether the output can no longer be written, as after `| head`.
    pub is_closed: bool,
    pub steps: u64,
    pub most_steps: u64,
    /// How often each statement has run, if the run is traced.
    pub counts: Option<Vec<u32>>,
}

impl<'c> Console<'c> {
    pub fn new(input: &'c mut dyn BufRead, output: &'c mut dyn Write) -> Self {
        Self {
            input,
            output,
            unread: String::new(),
            is_closed: false,
            steps: 0,
            most_steps: u64::MAX,
            counts: None,
        }
    }

    /// Returns whether the program may go on.
    pub fn step(&mut self, statement: usize) -> bool {
        if let Some(counts) = &mut self.counts {
            counts.resize(counts.len().max(statement + 1), 0);
            counts[statement] = counts[statement].saturating_add(1);
        }
        self.steps += 1;
        self.steps <= self.most_steps && !self.is_closed
    }

    /// The lines that a [`crate::language::Repairer`] promises of a traced run.
    pub fn trace(&self) -> String {
        let mut report = String::new();
        for (statement, &count) in
            self.counts.iter().flatten().enumerate().filter(|(_, count)| **count > 0)
        {
            report += &format!("at {statement}\n");
            report += &if count >= OFTEN { format!("hot {statement}\n") } else { String::new() };
        }
        if self.counts.is_some() && self.steps <= self.most_steps {
            report + &format!("steps {}\n", self.steps)
        } else {
            report
        }
    }

    /// Two numbers in a row get a space between them. After a text that ends in a space, the line
    /// goes on.
    pub fn write(&mut self, statement: usize, values: &[Value]) {
        let [open, close] = MARKS.map(char::from);
        let mut text =
            if self.counts.is_some() { format!("{open}{statement}{close}") } else { String::new() };
        for (at, value) in values.iter().enumerate() {
            let is_apart =
                at > 0 && value.kind() != Type::Text && values[at - 1].kind() != Type::Text;
            write!(text, "{}{value}", if is_apart { " " } else { "" }).unwrap_or_default();
        }
        let goes_on = matches!(values.last(), Some(Value::Text(last)) if last.ends_with(' '));
        if !goes_on {
            text.push('\n');
        }
        self.is_closed |= self.output.write_all(text.as_bytes()).is_err();
    }

    pub fn flush(&mut self) {
        self.is_closed |= self.output.flush().is_err();
    }

    /// A text is a whole line. A number skips empty lines, and may share its line with others.
    pub fn read(&mut self, kind: Type) -> Result<Value, ProblemKind> {
        let mut line = std::mem::take(&mut self.unread);
        if kind == Type::Text {
            return Ok(Value::Text(if line.is_empty() { self.next_line()? } else { line }.into()));
        }
        while line.trim().is_empty() {
            line = self.next_line()?;
        }
        let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        rest.trim().clone_into(&mut self.unread);
        Value::number(word)
            .and_then(|number| number.stored_as(kind).ok())
            .ok_or(ProblemKind::BadInput)
    }

    fn next_line(&mut self) -> Result<String, ProblemKind> {
        self.flush();
        let mut line = Vec::new();
        self.input
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|length| *length > 0)
            .ok_or(ProblemKind::NoInput)?;
        // Guessing the encoding takes far longer than a line of a dialogue may.
        let line = String::from_utf8(line).unwrap_or_else(|other| decode(other.as_bytes()));
        Ok(line.trim_end_matches(['\n', '\r']).to_owned())
    }
}
