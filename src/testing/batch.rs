//! Builds many edits of a program, such as repairs or mutants, as one executable.

use anyhow::Result;

use super::tested::TestedProgram;
use crate::build::Variant;
use crate::language::{Repair, Repairer};
use crate::sandbox::Program;

/// A repair that does not compile is dropped, and the rest are built again.
const MOST_BUILDS: usize = 4;
/// In the units in which the search for a fix counts its work.
const BUILD_COST: usize = 25;
const BYTES_FOR_A_UNIT: usize = 1200;

pub struct Batch {
    /// Each program, with the indexes of the repairs that it holds, in their order there.
    programs: Vec<(Program, Vec<usize>)>,
    pub spent: usize,
}

impl Batch {
    pub fn build(
        repairer: &dyn Repairer,
        tested: &TestedProgram,
        repairs: &[&Repair],
        variant: Variant,
    ) -> Result<Self> {
        let mut batch = Self { programs: Vec::new(), spent: 0 };
        for (index, repair) in
            repairs.iter().enumerate().filter(|(_, repair)| repair.host.is_none())
        {
            let program = tested
                .runner
                .build(tested.exercise, &tested.edited(&repair.edits), variant)?
                .program;
            batch.programs.extend(program.map(|program| (program, vec![index])));
            batch.spent += if repairer.has_quick_builds() { 0 } else { BUILD_COST };
        }
        for source in &tested.sources {
            let is_own = |index: &usize| {
                repairs[*index].host.is_some() && repairs[*index].edits[0].span.file == source.name
            };
            let mut held: Vec<_> = (0..repairs.len()).filter(is_own).collect();
            for _ in 0..MOST_BUILDS {
                if held.is_empty() {
                    break;
                }
                let text = repairer
                    .combined(source, &Vec::from_iter(held.iter().map(|&index| repairs[index])))
                    .text;
                batch.spent += BUILD_COST + text.len() / BYTES_FOR_A_UNIT;
                let sources = tested.edited(&[source.edit(0..source.text.len(), text)]);
                let build = tested.runner.build(tested.exercise, &sources, variant)?;
                if let Some(program) = build.program {
                    batch.programs.push((program, held));
                    break;
                }
                let rejected = repairer.rejected(&build.log);
                tracing::debug!(held = held.len(), rejected = rejected.len(), log = ?build.log.lines().find(|line| line.contains("error")), "some edits do not compile");
                // With none to blame, another build would fail in the same way.
                let kept = held
                    .iter()
                    .enumerate()
                    .filter(|(place, _)| !rejected.is_empty() && !rejected.contains(place));
                held = kept.map(|(_, &index)| index).collect();
            }
        }
        Ok(batch)
    }

    /// The program with the repair at `index` switched on. `None` if that does not compile.
    pub fn program(&self, index: usize) -> Option<Program> {
        self.programs.iter().find_map(|(program, held)| {
            let place = held.iter().position(|&other| other == index)?;
            Some(program.with(&[("GRADER_EDIT", (place + 1).to_string())]))
        })
    }
}
