//! One program's output over all its runs, as lines of constant text with values in them.
//!
//! A line with its values masked is a *template*. The place of a value in lines of the same words
//! is a *slot*.

pub mod echo;
mod layout;
pub mod lexer;
mod names;
mod number;
mod origin;
mod prompts;
mod reader;
mod run;
mod seams;
mod template;

pub use number::{Number, NumberFormat};
pub use origin::Origin;
pub use reader::Wanted;
pub use run::{Content, Line, Run};
pub use seams::has_several_words;
pub use template::{Template, ValuePlace};

use std::ops::Range;

use crate::model::{Case, OutputChannel, OutputSpan, Transcript};

pub struct Output<'a> {
    pub source: &'a OutputChannel,
    pub runs: Vec<Run<'a>>,
    pub templates: Vec<Template>,
    /// For each slot.
    pub origins: Vec<Origin>,
    /// Whether reading until the input ends is the program's way, rather than a slip in some runs.
    pub reads_to_the_end: bool,
}

impl<'a> Output<'a> {
    pub fn new(
        source: &'a OutputChannel,
        runs: &[(&'a Case, &'a Transcript)],
        wanted: &Wanted,
        format: NumberFormat,
    ) -> Self {
        let mut runs: Vec<_> =
            runs.iter().map(|(case, transcript)| Run::new(source, case, transcript)).collect();
        let in_step = || runs.iter().filter(|run| run.is_in_step);
        let reads_to_the_end =
            in_step().filter(|run| run.starved_at.is_some()).count() * 10 >= in_step().count() * 9;
        if !reads_to_the_end {
            for run in &mut runs {
                // A closing pause is followed by a farewell at most, not by numbers.
                run.is_in_step &= !run.starved_at.is_some_and(|at| run.has_digits_from(at));
            }
        }
        if !runs.iter().any(|run| run.is_in_step) {
            for run in &mut runs {
                run.is_in_step = true;
            }
        }
        let templates = reader::read(&mut runs, wanted, format);
        let slots = layout::assign_slots(&mut runs, &templates);
        Self { source, origins: origin::of_slots(&runs, slots), runs, templates, reads_to_the_end }
    }

    pub fn mark(&self, bytes: &Range<usize>) -> OutputSpan {
        OutputSpan { source: self.source.clone(), bytes: bytes.clone() }
    }

    pub fn template(&self, run: usize, line: usize) -> &Template {
        &self.templates[self.runs[run].lines[line].template]
    }

    /// Where a value stands in its line.
    pub fn place(&self, run: usize, value: usize) -> &ValuePlace {
        let line = self.runs[run].values[value].line;
        &self.template(run, line).places[value - self.runs[run].lines[line].values.start]
    }

    pub fn origin(&self, run: usize, value: usize) -> Origin {
        self.origins[self.runs[run].values[value].slot]
    }

    /// The formats besides the usual one in which this program's numbers would read differently.
    pub fn other_formats(&self) -> Vec<NumberFormat> {
        let (mut has_comma, mut has_hyphen, mut has_thousands, mut has_thousandths) =
            (false, false, false, false);
        let (mut is_glued, mut has_whole_results) = (false, false);
        for run in &self.runs {
            for value in &run.values {
                let text = run.text(&value.bytes);
                has_comma |= text.contains(',');
                let follows_a_word =
                    run.text(&(0..value.bytes.start)).ends_with(char::is_alphabetic);
                has_hyphen |= text.starts_with('-') && follows_a_word;
                is_glued |= follows_a_word && text.starts_with(|c: char| c.is_ascii_digit());
                // Only a small number without decimals, or a second point, shows that points part
                // thousands.
                let is_whole = value.content.number().is_some_and(Number::is_whole);
                has_whole_results |= is_whole && self.origins[value.slot] == Origin::Computed;
                if value.content.number().is_some_and(|number| number.decimals == 3) {
                    // One `0.120` shows that this program's three digits are decimals.
                    if number::ungrouped(text).is_some() {
                        has_thousands = true;
                    } else {
                        has_thousandths = true;
                    }
                }
            }
        }
        let formats = [
            (
                NumberFormat::Thousands,
                has_thousands && !has_thousandths && (has_comma || has_whole_results),
            ),
            (NumberFormat::Lists, has_comma),
            (NumberFormat::Hyphens, has_hyphen),
            (NumberFormat::Glued, is_glued),
        ];
        formats.into_iter().filter(|(_, applies)| *applies).map(|(format, _)| format).collect()
    }
}
