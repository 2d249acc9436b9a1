//! Picks the files that are built together with an exercise's main file.

use crate::model::{Exercise, Recipe, SourceFile, SourceText};
use crate::text::{decode, plain_name};

/// The main file, then the others by name.
pub fn sources_of(exercise: &Exercise, file: &SourceFile) -> Vec<SourceText> {
    // Other files and commands refer to it by the name that was asked for.
    let keeps_name = exercise.recipe.is_single_file() || exercise.file.contains("{id}");
    sources_for(&exercise.recipe, file, if keeps_name { &file.name } else { &exercise.file })
}

/// The same, with the main file under `name`.
pub fn sources_for(recipe: &Recipe, file: &SourceFile, name: &str) -> Vec<SourceText> {
    let main = SourceText::new(&plain_name(name), &decode(&file.bytes));
    let is_taken = |name: &str| name != file.name && name != main.name && recipe.takes(name);
    let others = file.beside.iter().filter(|(name, _)| is_taken(name));
    let others: Vec<_> = others.map(|(name, bytes)| SourceText::new(name, &decode(bytes))).collect();
    [vec![main], others].concat()
}
