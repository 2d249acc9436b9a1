//! Turns what a program says on each occasion into findings.

use super::answer::{self, Agreement, Answer, ItemComparison};
use super::assign::Reading;
use super::candidate::{Candidate, Sighting};
use super::candidates::printed_items;
use super::placement::Placement;
use crate::judge::output::{Content, Output, Run};
use crate::model::{FactKind, FactSheet, Finding, Mark, NearMiss, Question};

/// How many items a finding quotes, and how many of them come before the first difference.
const QUOTED: usize = 12;
const QUOTED_BEFORE: usize = 4;

/// Findings, each with the index of its run.
pub type Found = Vec<(usize, Finding)>;

/// Checks one fact.
#[derive(Clone, Copy)]
pub struct Check<'a> {
    pub sheet: &'a FactSheet,
    pub reading: &'a Reading<'a>,
    pub placement: &'a Placement<'a>,
    pub output: &'a Output<'a>,
}

impl<'a> Check<'a> {
    pub fn fact(&self) -> String {
        self.placement.key.name.clone()
    }

    pub fn run(&self, sighting: &Sighting) -> &'a Run<'a> {
        &self.output.runs[self.placement.run_of(sighting)]
    }

    pub fn expected(&self, occasion: usize) -> &'a str {
        &self.placement.schedule.occasions[occasion].due.shown
    }

    pub fn line_mark(&self, run: usize, line: usize) -> Mark {
        self.output.mark(&self.output.runs[run].lines[line].bytes)
    }

    pub fn ask(&self, question: Question, run: usize, line: usize) -> Finding {
        Finding::Unsure { fact: self.fact(), question, mark: self.line_mark(run, line) }
    }

    pub fn ask_about(&self, question: Question, sighting: &Sighting) -> Finding {
        self.ask(question, self.placement.run_of(sighting), sighting.line)
    }

    /// How a question quotes a line. One without words says nothing alone, so its heading comes too.
    pub fn wording(&self, run: usize, line: usize) -> String {
        let (template, heading) = (self.output.template(run, line), self.output.runs[run].lines[line].heading);
        match heading.filter(|_| !template.has_words) {
            Some(heading) => format!("{} / {}", self.output.template(run, heading).wording, template.wording),
            None => template.wording.clone(),
        }
    }

    /// The same for all that one candidate says, so that it is asked about once.
    pub fn wording_of(&self, candidate: &Candidate) -> String {
        let present = candidate.sightings.iter().filter(|sighting| sighting.is_present());
        let longest =
            present.take(QUOTED).max_by_key(|sighting| (!self.run(sighting).case.hidden, sighting.values.len()));
        longest.map(|sighting| self.wording(self.placement.run_of(sighting), sighting.line)).unwrap_or_default()
    }

    /// The answers that are wrong or nearly right.
    pub fn wrong_answers(&self) -> Found {
        let has_miss = self.placement.spoken().any(|(_, sighting)| sighting.agreement.is_miss());
        let mut found = Found::new();
        for (candidate, sighting) in self.placement.spoken() {
            let finding = match sighting.agreement {
                Agreement::Right => continue,
                // In a program that is wrong elsewhere, a near miss is more of the same.
                Agreement::Nearly(miss) if !has_miss && self.sheet.asks_about_near_misses => {
                    self.near_miss(miss, sighting)
                }
                _ => self.wrong(candidate, sighting),
            };
            found.push((self.placement.run_of(sighting), finding));
        }
        found
    }

    pub fn near_miss(&self, miss: NearMiss, sighting: &Sighting) -> Finding {
        let example = |text: &str| crate::text::shorten(&text.trim_end().replace('\n', "↵"), QUOTED * 5);
        let (expected, actual) =
            (example(self.expected(sighting.occasion)), example(self.run(sighting).text(&sighting.bytes)));
        self.ask_about(Question::Nearly { miss, expected, actual }, sighting)
    }

    pub fn wrong(&self, candidate: &Candidate, sighting: &Sighting) -> Finding {
        let (fact, mark) = (self.fact(), self.output.mark(&sighting.bytes));
        let (expected, actual) =
            (self.expected(sighting.occasion).to_owned(), self.run(sighting).text(&sighting.bytes).to_owned());
        match &self.placement.schedule.occasions[sighting.occasion].due.answer {
            Answer::Number(_) => self.wrong_number(sighting),
            Answer::Text(_) => Finding::WrongValue { fact, expected, actual, mark },
            Answer::Outcome(_) => Finding::WrongChoice { fact, expected, actual, mark },
            Answer::Figure(lines) => self.wrong_figure(sighting, lines),
            Answer::Items(_) => self.wrong_items(candidate, sighting),
        }
    }

    /// `sighting` may be another fact's, as long as its occasion is this one's.
    pub fn wrong_number(&self, sighting: &Sighting) -> Finding {
        let (run, fact, mark) = (self.run(sighting), self.fact(), self.output.mark(&sighting.bytes));
        let (due, actual) =
            (&self.placement.schedule.occasions[sighting.occasion].due, run.text(&sighting.bytes).to_owned());
        let printed = sighting.values.first().and_then(|&value| run.values[value].content.number());
        let (Answer::Number(wanted), Some(printed)) = (&due.answer, printed) else {
            return Finding::WrongValue { fact, expected: due.shown.clone(), actual, mark };
        };
        let precision = self.placement.key.fact.precision;
        let minimum = answer::minimum_decimals(*wanted, precision);
        let expected = format!("{:.*}", printed.decimals.max(minimum).min(wanted.decimals) as usize, wanted.value);
        match answer::has_too_few_decimals(printed, *wanted, precision) {
            true => Finding::TooFewDecimals { fact, expected, actual, decimals: minimum as u8, mark },
            false => Finding::WrongValue { fact, expected, actual, mark },
        }
    }

    fn wrong_figure(&self, sighting: &Sighting, expected: &[String]) -> Finding {
        let mut at = sighting.bytes.start;
        let printed: Vec<&str> = self.run(sighting).text(&sighting.bytes).split_inclusive('\n').collect();
        for (row, (own, wanted)) in (1..).zip(printed.iter().zip(expected)) {
            if own.trim_end() != wanted {
                // Spaces are what usually differs, so they have to show.
                let [expected, actual] = [wanted, own.trim_end()].map(|line| line.replace(' ', "·"));
                let mark = self.output.mark(&(at..at + own.trim_end().len()));
                return Finding::WrongRow { fact: self.fact(), row, expected, actual, mark };
            }
            at += own.len();
        }
        let mark = self.line_mark(self.placement.run_of(sighting), sighting.line);
        Finding::RowCount { fact: self.fact(), expected: expected.len(), actual: printed.len(), mark }
    }

    fn wrong_items(&self, candidate: &Candidate, sighting: &Sighting) -> Finding {
        let (run, fact, due) =
            (self.run(sighting), self.fact(), &self.placement.schedule.occasions[sighting.occasion].due);
        let (Some(comparison), Answer::Items(expected)) = (ItemComparison::new(self.placement.key.fact), &due.answer)
        else {
            return self.wrong_number(sighting);
        };
        let (printed, width) = (printed_items(run, &sighting.values), comparison.width);
        let texts: Vec<&str> = sighting.values.iter().map(|&value| run.text(&run.values[value].bytes)).collect();
        let wanted: Vec<String> = expected.cells.iter().map(answer::spelling).collect();
        // Counts without their labels are compared as a list.
        if width == 1 || candidate.traits.is_combination {
            let wanted_cells = expected.cells.chunks(width).map(|row| &row[width - 1..]);
            let is_same =
                |(own, wanted): &(&[Content], &[Content])| comparison.of_rows(own, wanted) == Agreement::Right;
            let at = printed.cells.chunks(1).zip(wanted_cells).take_while(is_same).count();
            let value = sighting.values[at.min(sighting.values.len() - 1)];
            let (actual, mark) = (quote(&texts, at), self.output.mark(&run.values[value].bytes));
            let wanted: Vec<&String> = wanted.iter().skip(width - 1).step_by(width).collect();
            return match (wanted.is_empty(), at == wanted.len() && at == texts.len()) {
                (true, _) => Finding::SaidOutOfPlace { fact, actual, mark },
                (_, true) => Finding::RowCount {
                    fact,
                    expected: expected.line_lengths.len(),
                    actual: printed.line_lengths.len(),
                    mark,
                },
                _ => Finding::WrongValue { fact, expected: quote(&wanted, at), actual, mark },
            };
        }
        let (own_rows, wanted_rows) = (comparison.numbered_rows(&printed), comparison.numbered_rows(expected));
        let mut pairs = own_rows.iter().zip(&wanted_rows);
        let Some(((own, _), (row, _))) =
            pairs.find(|(own, wanted)| comparison.of_rows(own.1, wanted.1) != Agreement::Right)
        else {
            let mark = self.line_mark(
                self.placement.run_of(sighting),
                run.values[sighting.values[sighting.values.len() - 1]].line,
            );
            let actual = if own_rows.len() == wanted_rows.len() { texts.len() / width } else { own_rows.len() };
            return Finding::RowCount { fact, expected: wanted_rows.len(), actual, mark };
        };
        let mark = self.line_mark(self.placement.run_of(sighting), run.values[sighting.values[own * width]].line);
        let (expected, actual) = (wanted[row * width..][..width].join(" "), texts[own * width..][..width].join(" "));
        Finding::WrongRow { fact, row: own + 1, expected, actual, mark }
    }

    pub fn is_choice(&self) -> bool {
        matches!(self.placement.key.fact.kind, FactKind::Choice { .. })
    }
}

/// The part of a list around its item `at`.
fn quote(items: &[impl AsRef<str>], at: usize) -> String {
    let skipped = if at < QUOTED { 0 } else { at - QUOTED_BEFORE };
    let shown = items.iter().skip(skipped).take(QUOTED).map(AsRef::as_ref);
    let (before, after) = ((skipped > 0).then_some("…"), (items.len() > skipped + QUOTED).then_some("…"));
    before.into_iter().chain(shown).chain(after).collect::<Vec<_>>().join(" ")
}
