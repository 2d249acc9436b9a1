//! Runs a traced build of a program, to see which statements each case runs and what each of them
//! prints.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;

use crate::build::Variant;
use crate::language::{self, MARKS, Repairer, Statement};
use crate::model::{Edit, Transcript};
use crate::testing::TestedProgram;

const MOST_FAILING: usize = 8;
const MOST_PASSING: usize = 14;
/// A case with more bytes of input or more steps is used only if no lighter one fails.
const HEAVY_INPUT: usize = 5_000;
const HEAVY_STEPS: u64 = 3_000_000;

pub struct Trace {
    /// The statements of all the files.
    pub statements: Vec<Statement>,
    /// The runs of some of the cases: the failing ones first, and each kind by size.
    pub runs: Vec<TracedRun>,
}

pub struct TracedRun {
    /// The case's index.
    pub case: usize,
    pub fails: bool,
    /// These hold indexes of statements.
    pub ran: HashSet<usize>,
    pub ran_often: Vec<usize>,
    pub printed: Vec<(usize, Range<usize>)>,
    /// What the ranges of `printed` are in.
    pub output: Vec<u8>,
    /// `None` if it did not end.
    pub steps: Option<u64>,
    /// Whether it was stopped here, though the program as it was graded ends.
    pub is_long: bool,
}

impl Trace {
    /// `None` if the program cannot be built in this way.
    pub fn of(repairer: &dyn Repairer, tested: &TestedProgram) -> Result<Option<Self>> {
        let TestedProgram { runner, exercise, .. } = tested;
        let (mut statements, mut edits) = (Vec::<Statement>::new(), Vec::<Edit>::new());
        for source in language::of_exercise(exercise).code_in(&tested.sources) {
            let first = statements.len();
            edits.push(source.edit(0..source.text.len(), repairer.traced(source, first).text));
            let numbered = |own: Statement| Statement {
                parent: own.parent.map(|parent| first + parent),
                ..own
            };
            statements.extend(repairer.statements(source).into_iter().map(numbered));
        }
        let variant =
            Variant { is_traced: true, is_zeroed: tested.is_zeroed, ..Variant::default() };
        let Some(program) = runner.build(exercise, &tested.edited(&edits), variant)?.program else {
            return Ok(None);
        };
        let program = program
            .with(&[("GRADER_TRACE", "1".to_owned()), ("GRADER_STEPS", HEAVY_STEPS.to_string())]);
        let mut runs = Vec::new();
        for (case, fails) in chosen_cases(tested) {
            let transcript = runner.run_relaxed(exercise, &program, &exercise.cases[case])?;
            let mut run = TracedRun::of(case, fails, &transcript, statements.len());
            run.is_long = run.steps.is_none() && tested.transcripts[case].has_exited();
            runs.push(run);
        }
        runs.sort_by_key(|run| (!run.fails, run.is_long));
        let first = runs.first().map(|run| run.case);
        runs.retain(|run| !run.is_long || Some(run.case) == first);
        Ok(Some(Self { statements, runs }))
    }

    pub fn failing(&self) -> impl Iterator<Item = &TracedRun> {
        self.runs.iter().filter(|run| run.fails)
    }

    /// The files and lines that have statements, none of which runs in a failing case.
    pub fn lines_never_run(&self) -> HashSet<(String, usize)> {
        let line = |index: usize| {
            (self.statements[index].span.file.clone(), self.statements[index].span.line)
        };
        let (ran, others): (Vec<_>, Vec<_>) = (0..self.statements.len())
            .partition(|&index| self.failing().any(|run| self.has_run(run, index)));
        let ran: HashSet<_> = ran.into_iter().map(line).collect();
        others.into_iter().map(line).filter(|line| !ran.contains(line)).collect()
    }

    /// A statement that is not traced counts as run with what it is in.
    pub fn has_run(&self, run: &TracedRun, statement: usize) -> bool {
        let mut outwards =
            std::iter::successors(Some(statement), |&inner| self.statements[inner].parent);
        outwards
            .find(|&outer| self.statements[outer].is_traced)
            .is_none_or(|traced| run.ran.contains(&traced))
    }
}

/// Their indexes, and whether each fails.
fn chosen_cases(tested: &TestedProgram) -> Vec<(usize, bool)> {
    let size = |index: &usize| tested.exercise.cases[*index].size();
    let mut failing = tested.failed_by_size();
    let mut passing: Vec<_> =
        (0..tested.findings.len()).filter(|index| !failing.contains(index)).collect();
    passing.sort_by_key(size);
    passing.retain(|index| size(index) <= HEAVY_INPUT);
    let smallest = failing.first().copied();
    failing.retain(|index| size(index) <= HEAVY_INPUT || Some(*index) == smallest);
    // Spread over all sizes, since the smallest cases are much alike.
    let spread = |cases: Vec<usize>, most: usize, fails: bool| {
        let step = cases.len().div_ceil(most).max(1);
        cases.into_iter().step_by(step).map(move |index| (index, fails))
    };
    spread(failing, MOST_FAILING, true).chain(spread(passing, MOST_PASSING, false)).collect()
}

impl TracedRun {
    fn of(case: usize, fails: bool, transcript: &Transcript, count: usize) -> Self {
        // The program could have written these numbers itself.
        let number = |text: &str| text.parse().ok().filter(|&number: &usize| number < count);
        let mut pieces = transcript.stdout.split(|&byte| byte == MARKS[0]);
        let (mut output, mut printed) = (pieces.next().unwrap_or_default().to_vec(), Vec::new());
        for piece in pieces {
            let (mark, text) = piece
                .split_at(piece.iter().position(|&byte| byte == MARKS[1]).map_or(0, |at| at + 1));
            let statement =
                number(String::from_utf8_lossy(mark).trim_end_matches(char::from(MARKS[1])));
            printed.extend(
                statement.map(|statement| (statement, output.len()..output.len() + text.len())),
            );
            output.extend(text);
        }
        Self {
            case,
            fails,
            ran: transcript.reported("at").filter_map(number).collect(),
            ran_often: transcript.reported("hot").filter_map(number).collect(),
            printed,
            output,
            steps: transcript.reported("steps").find_map(|steps| steps.parse().ok()),
            is_long: false,
        }
    }
}
