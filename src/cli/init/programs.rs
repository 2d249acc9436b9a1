//! The instructor's programs that `grader init` is given: where each goes in the assignment, and
//! its key.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml::Value;

use super::Options;
use crate::assignment::{self, is_inner_path, is_plain_name, read_file, rust_files};
use crate::language::{self, Language};
use crate::model::{CARGO_MANIFEST, Files, Points};
use crate::terminal::say;
use crate::text::{c_tokens, decode};

const SOLUTIONS: &str = "solutions";
const SUPPLIED: &str = "supplied";

pub struct Programs {
    /// The exercise's.
    pub name: String,
    pub language: &'static dyn Language,
    /// The solution's code, in which its wording is looked for.
    pub solution_text: String,
    /// By their paths in the assignment.
    pub files: Files,
    /// The exercise's part of the manifest, up to how its output is compared.
    pub entry: String,
}

impl Programs {
    pub fn read(options: &Options) -> Result<Self> {
        let package = package_of(&options.solution)?;
        let main =
            package.as_ref().map_or(options.solution.clone(), |folder| folder.join(CARGO_MANIFEST));
        let solution = assignment::read_source(&main)?;
        let (stem, ending) = solution.name.rsplit_once('.').unwrap_or_default();
        let is_rust = package.is_some() || ending == "rs";
        let language = if is_rust { &language::Rust } else { language_of(&solution.name, ending)? };
        let own_name = package.as_deref().map_or(stem.to_owned(), name_of);
        let name = options.name.clone().unwrap_or(own_name);
        let is_free = is_plain_name(&name) && name != SOLUTIONS && name != SUPPLIED;
        ensure!(is_free, say!("init-bad-name", name));
        let mut programs = Self {
            name,
            language,
            solution_text: decode(&solution.bytes),
            files: Files::new(),
            entry: String::new(),
        };
        let name = programs.name.clone();

        programs.entry += "\n[[exercise]]\n";
        programs.set("name", name.as_str());
        programs.set("file", format!("{name}.{}", if is_rust { "c" } else { ending }));
        if options.points.is_some() || options.checks.is_none() {
            programs.entry +=
                &format!("points = {}\n", options.points.unwrap_or(Points::rounded(10.0)));
        }
        let reference = programs.add_program(&main)?;
        if package.is_some() {
            let sources = programs.files.iter().filter(|(path, _)| path.ends_with(".rs"));
            programs.solution_text = sources.map(|(_, bytes)| decode(bytes)).collect();
        }
        programs.set("reference", reference);
        for (key, command) in language.usual_commands() {
            programs.set(key, *command);
        }
        programs.add_helpers(options)?;
        Ok(programs)
    }

    fn add_helpers(&mut self, options: &Options) -> Result<()> {
        let mut supplied = Vec::new();
        for path in &options.supplied {
            let (shown, content) = (path.display(), read_file(path)?);
            ensure!(
                name_of(path) != name_of(&options.solution),
                say!("init-solution-supplied", path = shown)
            );
            let has_checks = c_tokens(&decode(&content))
                .any(|token| token.as_str() == "EXPECT_EQ" || token.as_str() == "HIDDEN_CHECK");
            ensure!(
                !has_checks || options.checks.is_some(),
                say!("init-checks-supplied", path = shown)
            );
            let place = format!("{SUPPLIED}/{}/{}", self.name, name_of(path));
            ensure!(
                self.files.insert(place.clone(), content).is_none(),
                say!("init-file-twice", path = name_of(path))
            );
            supplied.push(place);
        }
        if options.solution.is_file() {
            for header in assignment::included_headers(&options.solution)?.keys() {
                let is_supplied = options.supplied.iter().any(|path| name_of(path) == *header);
                ensure!(is_supplied, say!("init-header-not-supplied", header));
            }
        }
        if !supplied.is_empty() {
            self.set("supplied", supplied);
        }
        if let Some(path) = &options.checks {
            // Its mistakes are shown in the file that the user knows.
            assignment::ensure_checks_are_valid(path)?;
            let place = self.add_program(path)?;
            self.set("checks", place);
        }
        if let Some(path) = &options.generator {
            let place = self.add_program(
                &package_of(path)?.map_or(path.clone(), |folder| folder.join(CARGO_MANIFEST)),
            )?;
            let command =
                if place.ends_with(".py") { shlex::try_join(["python3", &place])? } else { place };
            let hidden = options.hidden.unwrap_or(options.generated / 2);
            ensure!(
                hidden <= options.generated,
                say!("init-too-many-hidden", generated = options.generated)
            );
            self.set("generator", command);
            self.set("generated_cases", i64::from(options.generated));
            self.set("hidden_generated_cases", i64::from(hidden));
        }
        if options.check_errors && options.generator.is_some() {
            self.set("check_exit_code", true);
        }
        Ok(())
    }

    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.entry += &format!("{key} = {}\n", value.into());
    }

    /// Adds a program's files, and returns the path of its main one. All but a lone solution go
    /// into a folder of the exercise's, since several exercises may have a `generate.rs` or a
    /// `checks.c`.
    fn add_program(&mut self, main: &Path) -> Result<String> {
        let (name, mut folder) = (name_of(main), format!("{SOLUTIONS}/{}", self.name));
        let files = if name == CARGO_MANIFEST || name.ends_with(".rs") {
            rust_files(main)?
        } else {
            [(name.clone(), read_file(main)?)].into()
        };
        let is_solution = self.files.is_empty();
        if is_solution
            && files.len() == 1
            && name.rsplit_once('.').is_some_and(|(stem, _)| stem == self.name)
        {
            folder = SOLUTIONS.to_owned();
        } else if !is_solution && name == CARGO_MANIFEST {
            folder += "/generator";
        }
        for (path, content) in files {
            ensure!(
                is_inner_path(&path),
                say!("init-needs-outside", other_path = main.display(), path)
            );
            let earlier = self.files.insert(format!("{folder}/{path}"), content.clone());
            ensure!(
                earlier.is_none_or(|earlier| earlier == content),
                say!("two-files-one-name", name = path)
            );
        }
        Ok(format!("{folder}/{name}"))
    }
}

/// The folder of the Cargo package that the path stands for.
fn package_of(path: &Path) -> Result<Option<PathBuf>> {
    let folder = if path.ends_with(CARGO_MANIFEST) { &path.with_file_name(".") } else { path };
    if !folder.is_dir() {
        return Ok(None);
    }
    ensure!(folder.join(CARGO_MANIFEST).is_file(), say!("init-no-package", path = path.display()));
    Ok(Some(folder.canonicalize()?))
}

fn language_of(name: &str, ending: &str) -> Result<&'static dyn Language> {
    let language = language::of_file(name).filter(|language| language.endings().contains(&ending));
    language.with_context(|| {
        say!("init-unknown-ending", name, endings = Vec::from_iter(language::endings()).join(", ."))
    })
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
