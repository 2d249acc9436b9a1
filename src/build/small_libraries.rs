//! Small stand-ins for libc and libm, which make linking several times quicker.
//!
//! Most of a link is reading the thousands of symbols of the C library. A stand-in has no code. It
//! lists only the common functions and the variables, with the versions that the real library gives
//! them. The program that comes out loads the real library, as any other does. One that needs
//! another function is linked again in the usual way.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use elf::ElfBytes;
use elf::abi::{SHN_ABS, STB_WEAK, STT_OBJECT};
use elf::endian::AnyEndian;

use super::gcc::Gcc;
use crate::model::{Files, Recipe, Termination, Transcript};
use crate::terminal::say;

/// The functions that beginners call, that gcc calls for them, and that our runtime calls.
const COMMON_FUNCTIONS: &str = include_str!("runtime/common_functions.txt");
/// They go after all other arguments. With no plugin, the linker starts sooner.
pub const FLAGS: [&str; 6] = [
    "-L.grader/lib",
    "-nodefaultlibs",
    "-fno-lto",
    "-fno-use-linker-plugin",
    "-lc",
    "-l:libc_nonshared.a",
];
/// How the flags start that only the compiler reads.
const COMPILER_FLAGS: [&str; 10] =
    ["-W", "-w", "-O", "-std=", "-ansi", "-pedantic", "-g", "-D", "-U", "-I"];

struct Symbol {
    name: String,
    version: String,
    is_weak: bool,
    /// The address and the size of a variable. Some variables have several names.
    variable: Option<(u64, u64)>,
}

/// Whether the assignment leaves linking as it is.
pub fn suit(recipe: &Recipe) -> bool {
    let is_for_compiler = |flag: &str| COMPILER_FLAGS.iter().any(|start| flag.starts_with(start));
    recipe
        .cflags
        .iter()
        .all(|flag| flag == "-lm" || (is_for_compiler(flag) && !flag.starts_with("-Wl,")))
}

/// By their paths in a build. `run_gcc` takes arguments and files.
pub fn make(
    gcc: &Gcc,
    run_gcc: impl Fn(Vec<String>, Files) -> Result<Transcript>,
) -> Result<Files> {
    let mut libraries = Files::new();
    for name in ["libc.so", "libm.so"] {
        let real_name = format!("{name}.6");
        let symbols = wanted_symbols(&std::fs::read(gcc.library_file(&real_name)?)?)?;
        let files = [("small.s", assembly(&symbols)?), ("versions", version_script(&symbols))];
        let flags = format!(
            "-shared -nostdlib -s small.s -Wl,--version-script=versions,-soname={real_name} -o {name}"
        );
        let mut run = run_gcc(
            flags.split(' ').map(String::from).collect(),
            files.map(|(name, text)| (name.to_owned(), text.into())).into(),
        )?;
        ensure!(
            run.termination == Termination::Exited(0),
            "{}",
            String::from_utf8_lossy(&run.stderr)
        );
        libraries.insert(
            format!(".grader/lib/{name}"),
            run.files.remove(name).with_context(|| say!("odd-library"))?,
        );
    }
    Ok(libraries)
}

fn wanted_symbols(library: &[u8]) -> Result<Vec<Symbol>> {
    let library = ElfBytes::<AnyEndian>::minimal_parse(library)?;
    let (table, names) = library.dynamic_symbol_table()?.with_context(|| say!("odd-library"))?;
    let versions = library.symbol_version_table()?.with_context(|| say!("odd-library"))?;
    let functions: BTreeSet<_> = COMMON_FUNCTIONS.split_whitespace().collect();
    let mut symbols = Vec::new();
    for (index, symbol) in table.iter().enumerate() {
        let (name, is_variable) =
            (names.get(symbol.st_name as usize)?, symbol.st_symtype() == STT_OBJECT);
        if symbol.is_undefined()
            || symbol.st_shndx == SHN_ABS
            || !(is_variable || functions.contains(name))
        {
            continue;
        }
        // A hidden version is only for programs that were linked long ago.
        let Some(mut definition) = versions.get_definition(index)?.filter(|it| !it.hidden) else {
            continue;
        };
        symbols.push(Symbol {
            name: name.to_owned(),
            version: definition.names.next().with_context(|| say!("odd-library"))??.to_owned(),
            is_weak: symbol.st_bind() == STB_WEAK,
            variable: is_variable.then_some((symbol.st_value, symbol.st_size)),
        });
    }
    Ok(symbols)
}

fn assembly(symbols: &[Symbol]) -> Result<String> {
    let mut by_variable = BTreeMap::<_, Vec<&Symbol>>::new();
    for symbol in symbols {
        by_variable.entry(symbol.variable).or_default().push(symbol);
    }
    let mut text = ".section .note.GNU-stack,\"\",%progbits\n".to_owned();
    for (variable, symbols) in by_variable {
        let (section, kind, size) =
            variable.map_or((".text", "function", 4), |(_, size)| (".bss", "object", size));
        writeln!(text, "{section}\n.balign 32")?;
        for Symbol { name, is_weak, .. } in symbols {
            let binding = if *is_weak { ".weak" } else { ".globl" };
            writeln!(
                text,
                "{binding} {name}\n.type {name}, %{kind}\n.size {name}, {size}\n{name}:"
            )?;
        }
        writeln!(text, ".zero {size}")?;
    }
    Ok(text)
}

fn version_script(symbols: &[Symbol]) -> String {
    let mut names = BTreeMap::<&str, String>::new();
    for symbol in symbols {
        names.entry(&symbol.version).or_default().extend([&symbol.name, "; "]);
    }
    names.iter().map(|(version, names)| format!("{version} {{ global: {names}}};\n")).collect()
}
