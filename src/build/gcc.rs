//! The machine's gcc, and the command line for it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};

use super::pins;
use crate::model::Recipe;
use crate::terminal::say;

pub struct Gcc {
    pub path: PathBuf,
    /// The first line of `gcc --version`.
    pub version: String,
    pub(super) major_version: u32,
}

impl Gcc {
    pub fn find() -> Result<&'static Self> {
        static FOUND: LazyLock<Result<Gcc>> = LazyLock::new(Gcc::search);
        FOUND.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    /// Stands in where there is none, so that programs which need none can still be graded.
    pub fn or_absent() -> &'static Self {
        static ABSENT: Gcc = Gcc { path: PathBuf::new(), version: String::new(), major_version: 0 };
        Self::find().unwrap_or(&ABSENT)
    }

    fn search() -> Result<Self> {
        // Following links passes over wrappers such as ccache, which cannot work in the sandbox.
        let mut real = which::which_all("gcc")
            .into_iter()
            .flatten()
            .filter_map(|path| path.canonicalize().ok());
        let path = real.find(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().contains("gcc"))
        });
        let path = path.with_context(|| say!("no-gcc"))?;
        let ask = |question| first_line(&path, question);
        let major_version =
            ask("-dumpversion")?.split('.').next().and_then(|major| major.parse().ok());
        let major_version =
            major_version.with_context(|| say!("gcc-no-version", path = path.display()))?;
        Ok(Self { version: ask("--version")?, path, major_version })
    }

    /// Whether it can give unset variables a value.
    pub fn can_fill(&self) -> bool {
        self.major_version >= 12
    }

    /// Whether unset variables get an odd value in the build that is graded. That brings out more
    /// warnings.
    pub fn fills_with_pattern(&self, recipe: &Recipe) -> bool {
        self.can_fill() && recipe.build.is_none() && recipe.tolerates_warnings()
    }

    /// The folders of a gcc that is installed outside the system's.
    pub fn folders(&self) -> Vec<PathBuf> {
        let Some(prefix) =
            self.path.parent().and_then(Path::parent).filter(|prefix| *prefix != "/usr")
        else {
            return Vec::new();
        };
        let is_part = |name: &str| {
            ["bin", "lib", "lib64", "libexec", "include"].contains(&name)
                || name.contains("-linux-")
        };
        let entries = prefix.read_dir().into_iter().flatten().flatten();
        entries
            .filter(|entry| is_part(&entry.file_name().to_string_lossy()))
            .map(|entry| entry.path())
            .collect()
    }

    /// Where such a gcc has the libraries that its programs load.
    pub fn library_path(&self) -> Option<String> {
        let own = self
            .folders()
            .into_iter()
            .filter(|folder| folder.ends_with("lib") || folder.ends_with("lib64"));
        let path = Vec::from_iter(own.map(|folder| folder.display().to_string())).join(":");
        Some(path).filter(|path| !path.is_empty())
    }

    /// The path of a library that it links with.
    pub(super) fn library_file(&self, name: &str) -> Result<PathBuf> {
        Ok(first_line(&self.path, &format!("-print-file-name={name}"))?.into())
    }

    pub(super) fn has_gold(&self) -> bool {
        self.path.starts_with("/usr/bin") && Path::new("/usr/bin/ld.gold").exists()
    }

    /// Our flags come first, so that the assignment's override them; libraries come last.
    pub fn arguments(&self, recipe: &Recipe, inputs: Vec<String>) -> Vec<String> {
        // Resolving the links in every header's path only shortens it in messages.
        let mut ours = vec!["-pipe".to_owned(), "-fno-canonical-system-headers".to_owned()];
        if recipe.tolerates_warnings() {
            ours.push("-Wuninitialized".to_owned());
        }
        let (libraries, flags): (Vec<_>, Vec<_>) =
            recipe.cflags.iter().cloned().partition(|flag| flag.starts_with("-l"));
        let arguments = [ours, flags, inputs, libraries, vec!["-lm".to_owned()]].concat();
        [pins::flags(self.major_version, &arguments), arguments].concat()
    }
}

fn first_line(gcc: &Path, question: &str) -> Result<String> {
    let answer = Command::new(gcc)
        .arg(question)
        .output()
        .with_context(|| say!("cannot-run", path = gcc.display()))?;
    Ok(String::from_utf8_lossy(&answer.stdout).lines().next().unwrap_or_default().to_owned())
}
