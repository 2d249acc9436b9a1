//! Gives each line its heading and its shape, and each value its slot.

use foldhash::HashMap;

use super::run::Run;
use super::template::Template;

/// Items this far into a list share one slot.
const FURTHEST_SLOT: usize = 8;

/// Returns the number of slots.
pub fn assign_slots(runs: &mut [Run], templates: &[Template]) -> usize {
    let (mut shapes, mut slots) = (HashMap::default(), HashMap::default());
    for run in runs {
        for index in 0..run.lines.len() {
            let template = &templates[run.lines[index].template];
            let heading = heading(run, index, templates);
            let heading_shape =
                heading.filter(|_| !template.has_words).map(|line| run.lines[line].shape);
            let next = shapes.len();
            let shape = *shapes.entry((template.shape, heading_shape)).or_insert(next);
            (run.lines[index].heading, run.lines[index].shape) = (heading, shape);
            for (value, place) in
                run.values[run.lines[index].values.clone()].iter_mut().zip(&template.places)
            {
                let next = slots.len();
                let slot =
                    (shape, place.group, place.before.min(FURTHEST_SLOT), value.content.is_word());
                value.slot = *slots.entry(slot).or_insert(next);
            }
        }
    }
    slots.len()
}

/// The nearest line above, in the same turn, that has other words.
fn heading(run: &Run, index: usize, templates: &[Template]) -> Option<usize> {
    let line = &run.lines[index];
    let above = run.lines[..index].last().filter(|above| above.turn == line.turn)?;
    let (own, other) = (&templates[line.template], &templates[above.template]);
    if other.has_words && other.shape != own.shape { Some(index - 1) } else { above.heading }
}
