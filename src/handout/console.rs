//! Finds the commands in a page of Markdown or plain text, and what each one printed.

use std::sync::LazyLock;

use regex::Regex;

use super::prose::Prose;
use crate::text::pattern;

pub struct Exchange {
    /// Counted from 1.
    pub line: usize,
    pub command: String,
    pub output: Vec<String>,
    /// More text follows a blank line, and it may be output or prose.
    pub is_open_ended: bool,
}

/// The command after `$`, `user@host:~$` or `[user@host dir]$`.
fn command_in(line: &str) -> Option<&str> {
    static PROMPT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^\s*(?:\$|(?:\(\S+\) )?[\w.-]+@[\w.-]+(?::[^$#%]*| \S+ )?[$#%]|\[\S+@[^\]]*\][$#])(?:\s+(.*))?$",
        )
    });
    let command = PROMPT.captures(line)?.get(1).map_or("", |command| command.as_str().trim_end());
    // `$ 5.00` is a price that a program printed.
    (!command.starts_with(|first: char| first.is_ascii_digit())).then_some(command)
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~")
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// The page's commands, and the rest of its text.
pub fn split(page: &str) -> (Vec<Exchange>, Prose<'_>) {
    let lines: Vec<_> = page.lines().collect();
    let (mut found, mut prose, mut is_fenced, mut output_ends) = (Vec::new(), Vec::new(), false, 0);
    for (at, line) in lines.iter().enumerate() {
        is_fenced ^= is_fence(line);
        let Some(command) = command_in(line).filter(|command| !command.is_empty()) else {
            if !is_fenced && at >= output_ends {
                prose.push((at + 1, *line));
            }
            continue;
        };
        let indent = &line[..line.len() - line.trim_start().len()];
        let belongs = |line: &&&str| {
            command_in(line).is_none()
                && !is_fence(line)
                && (is_fenced || is_blank(line) || line.starts_with(indent))
        };
        let mut output: Vec<&str> = lines[at + 1..].iter().take_while(belongs).copied().collect();
        let mut is_open_ended = false;
        // With neither fence nor indent, only a blank line sets the prose apart.
        if !is_fenced
            && indent.is_empty()
            && let Some(gap) = output.iter().position(|line| is_blank(line))
        {
            let meets_prompt =
                lines.get(at + 1 + output.len()).is_some_and(|next| command_in(next).is_some());
            let last = output.last().map_or("", |last| last.trim());
            is_open_ended = meets_prompt && !last.is_empty() && !last.ends_with(':');
            output.truncate(gap);
        }
        while output.pop_if(|line| is_blank(line)).is_some() {}
        output_ends = at + 1 + output.len();
        let output = output
            .iter()
            .map(|line| line.strip_prefix(indent).unwrap_or(line.trim_start()).to_owned());
        found.push(Exchange {
            line: at + 1,
            command: command.to_owned(),
            output: output.collect(),
            is_open_ended,
        });
    }
    (found, Prose(prose))
}
