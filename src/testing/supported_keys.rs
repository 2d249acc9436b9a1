//! Leaves out the keys of an exercise that cannot apply to it, so that they cost no student
//! anything.

use anyhow::{Result, ensure};

use crate::build::{Gcc, Rustc};
use crate::language::{self, Feature};
use crate::model::{Demand, Exercise, Hindrance, Notice, Reference};
use crate::terminal::say;

/// A key that one of its other languages cannot use is dropped for that language alone.
pub fn add_other_languages(exercise: &mut Exercise) -> Result<()> {
    for file in &exercise.other_files {
        let mut variant = Exercise {
            file: file.clone(),
            variants: Vec::new(),
            unusable_keys: Vec::new(),
            ..exercise.clone()
        };
        let problem = &say!("other-endings-need-no-commands");
        ensure!(
            language::of_exercise(&variant).owns(file),
            say!("in-exercise-problem", exercise = exercise.name, problem)
        );
        drop_unusable_keys(&mut variant);
        exercise.unusable_keys.append(&mut variant.unusable_keys);
        exercise.variants.push(variant);
    }
    Ok(())
}

pub fn drop_unusable_keys(exercise: &mut Exercise) {
    let language = language::of_exercise(exercise);
    for rule in &mut exercise.rules {
        if let Demand::NamedFunctions(names) | Demand::ForbidCalls(names) = &mut rule.demand {
            for name in names.iter_mut() {
                *name = language.usual_name(name);
            }
        }
    }
    for rule in std::mem::take(&mut exercise.rules) {
        match needed_for(&rule.demand).and_then(|feature| hindrance(exercise, feature)) {
            Some(reason) => set_aside(exercise, &rule.demand.key(), reason),
            None => exercise.rules.push(rule),
        }
    }
    let memory_hindrance = hindrance(exercise, Feature::MemoryChecks);
    if exercise.memory_clean
        && let Some(reason) = memory_hindrance
    {
        exercise.memory_clean = false;
        set_aside(exercise, "memory_clean", reason);
    }
    if exercise.unset_memory_cost.is_some() {
        let is_old = Gcc::find().is_ok_and(|gcc| !gcc.can_fill());
        let zeroing_hindrance = memory_hindrance.filter(|reason| *reason != Hindrance::StaticLink);
        if let Some(reason) = zeroing_hindrance.or(is_old.then_some(Hindrance::OldCompiler)) {
            exercise.unset_memory_cost = None;
            set_aside(exercise, "unset_memory_cost", reason);
        }
    }
    if exercise.recipe.allow_old_habits
        && exercise.recipe.has_commands()
        && exercise.recipe.build.is_none()
    {
        exercise.recipe.allow_old_habits = false;
        set_aside(exercise, "allow_old_habits", Hindrance::Interpreter);
    }
}

/// Whether it is one of the instructor's Rust programs, and this machine cannot build it.
pub fn needs_absent_rust(exercise: &Exercise, tool: Option<&Reference>) -> bool {
    let path = tool.and_then(Reference::rust_path).filter(|path| !exercise.is_in_language(path));
    path.is_some() && Rustc::find().is_err()
}

/// Marks need only the stored cases, so grading goes on without new generated ones.
pub fn drop_generator_without_rust(exercise: &mut Exercise) {
    let lacks_reference = needs_absent_rust(exercise, exercise.reference.as_ref());
    if lacks_reference || needs_absent_rust(exercise, exercise.generator.as_ref()) {
        let has_generator = exercise.generator.take().is_some();
        exercise.unusable_keys.push(Notice::NoRust {
            exercise: exercise.name.clone(),
            lacks_reference,
            has_generator,
        });
    }
}

/// Whether the exercise's programs are built by gcc, and so can be built again with sanitizers or
/// zeroed memory.
pub fn can_rebuild_with_checks(exercise: &Exercise) -> bool {
    matches!(hindrance(exercise, Feature::MemoryChecks), None | Some(Hindrance::StaticLink))
}

fn needed_for(demand: &Demand) -> Option<Feature> {
    match demand {
        Demand::LineLength(_) | Demand::RequireFiles(_) => None,
        Demand::Header(_) | Demand::ForbidCalls(_) | Demand::ForbidHeaders(_) => {
            Some(Feature::Names)
        }
        Demand::NoWarnings(_) => Some(Feature::Warnings),
        Demand::NoLeaks(_) => Some(Feature::MemoryChecks),
        Demand::Structs(_) | Demand::NamedStructs(_) | Demand::NestedStruct(_) => {
            Some(Feature::Structs)
        }
        Demand::Functions(_)
        | Demand::NamedFunctions(_)
        | Demand::ForbidConstructs(_)
        | Demand::RequireConstructs(_)
        | Demand::Indentation(_)
        | Demand::FunctionLength(_) => Some(Feature::Structure),
    }
}

fn hindrance(exercise: &Exercise, feature: Feature) -> Option<Hindrance> {
    let recipe = &exercise.recipe;
    let mut words = recipe.build.iter().flat_map(|command| command.split_whitespace());
    let is_static =
        words.any(|word| word == "-static") || recipe.cflags.iter().any(|flag| flag == "-static");
    match feature {
        _ if !language::of_exercise(exercise).supports(feature) => Some(Hindrance::Language),
        Feature::MemoryChecks if recipe.is_interpreted() => Some(Hindrance::Interpreter),
        Feature::MemoryChecks if is_static => Some(Hindrance::StaticLink),
        Feature::Warnings if recipe.is_interpreted() && recipe.build.is_none() => {
            Some(Hindrance::Interpreter)
        }
        _ => None,
    }
}

fn set_aside(exercise: &mut Exercise, key: &str, reason: Hindrance) {
    let language = language::of_exercise(exercise).name().to_owned();
    let notice = Notice::KeyUnusable {
        exercise: exercise.name.clone(),
        key: key.to_owned(),
        reason,
        language,
    };
    exercise.unusable_keys.push(notice);
}
