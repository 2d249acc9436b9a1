//! Checks that an exercise is fit to grade by.

mod mutants;
mod vet;

pub use mutants::{Fate, INPUTS, Mutant, mutants};
pub use vet::{Unfit, vet, vet_for_grading};
