//! Tests through the real binaries and the real gcc.

mod assignments;
mod browser;
mod builds;
mod checking;
mod clusters;
mod containment;
mod corpus;
mod decisions;
mod explanations;
mod export;
mod free_wording;
mod grading;
mod hand_ins;
mod hosted;
mod importing;
mod lists;
mod packing;
mod programs;
mod references;
mod regrading;
mod roster;
mod samples;
mod shards;
mod source_rules;
mod support;
mod tutorial;
