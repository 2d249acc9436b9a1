//! What we add to a build of either kind: flags, our runtime, and settings for the program's runs.

use anyhow::Result;

use super::adaptation::Adaptation;
use super::compiler::{CHECKS, CONSOLE, DRIVER, FILES, LEAKS, LIBRARY, TRACE, WATCH};
use super::imports;
use super::request::{Check, Request};
use crate::model::Files;
use crate::sandbox::Program;

/// The runtime has the stand-in for `setlocale`.
const LINK_FLAGS: [&str; 1] = ["-Wl,--wrap=setlocale"];
const SANITIZER_FLAGS: [&str; 3] =
    ["-g1", "-fsanitize=address,undefined", "-fsanitize-recover=all"];
/// AddressSanitizer stops at a fault unless it is told not to. UBSan has to be told to.
const UBSAN_STOPS: (&str, &str) = ("UBSAN_OPTIONS", "halt_on_error=1");
/// Each call to `malloc` has to stay, and to return to its own line.
const LEAK_FLAGS: [&str; 4] =
    ["-g1", "-fno-builtin", "-fno-optimize-sibling-calls", "-fno-sanitize=all"];
/// glibc fills a new block with the complement of `perturb`, unless the block comes from its thread
/// cache.
const ZEROED_HEAP: [(&str, &str); 2] = [
    ("GLIBC_TUNABLES", "glibc.malloc.perturb=255:glibc.malloc.tcache_count=0"),
    ("ASAN_OPTIONS", "malloc_fill_byte=0:max_malloc_fill_size=1000000000"),
];

#[derive(Clone)]
pub struct Additions {
    /// They go after the assignment's flags, and so override them.
    pub flags: Vec<&'static str>,
    pub link_flags: Vec<&'static str>,
    /// To be linked in, by their paths in the build.
    pub objects: Files,
    /// Headers that adapt the program, by their paths too.
    pub headers: Files,
    pub env: Vec<(&'static str, &'static str)>,
    library_path: Option<String>,
}

impl Additions {
    pub fn to(request: &Request, adaptation: &Adaptation) -> Result<Self> {
        let objects = request.compiler.runtime.clone();
        let mut additions = Self {
            flags: Vec::new(),
            link_flags: LINK_FLAGS.into(),
            objects,
            headers: adaptation.files(),
            env: Vec::new(),
            library_path: request.compiler.gcc.library_path(),
        };
        additions.adapt(request, adaptation)?;
        if request.recipe.checks.is_some() {
            additions.objects.extend(request.compiler.extra(request.sandbox, CHECKS)?);
        }
        if request.recipe.driver.is_some() {
            additions.link_flags.push("-Wl,--wrap=main");
            additions.objects.extend(request.compiler.extra(request.sandbox, DRIVER)?);
        }
        match request.variant.check {
            None => {}
            Some(Check::Sanitizers) => {
                additions.flags.extend(SANITIZER_FLAGS);
                additions.env.push(UBSAN_STOPS);
                additions.objects.extend(request.compiler.extra(request.sandbox, FILES)?);
            }
            Some(Check::Leaks) => {
                additions.flags.extend(LEAK_FLAGS);
                additions.objects.extend(request.compiler.extra(request.sandbox, LEAKS)?);
            }
        }
        if request.variant.is_traced {
            additions.flags.extend(["-O0", "-fsanitize-coverage=trace-pc"]);
            additions.objects.extend(request.compiler.extra(request.sandbox, TRACE)?);
        }
        if request.variant.is_watched {
            // Each call has to stay as it is written.
            additions.flags.extend(["-O0", "-fno-builtin", "-U_FORTIFY_SOURCE"]);
            additions.objects.extend(request.compiler.extra(request.sandbox, WATCH)?);
        }
        if request.variant.is_zeroed {
            additions.env.extend(ZEROED_HEAP);
        }
        if !request.variant.is_plain() {
            // Our flags bring out warnings, which the assignment may have made errors.
            additions.flags.push("-w");
        }
        Ok(additions)
    }

    fn adapt(&mut self, request: &Request, adaptation: &Adaptation) -> Result<()> {
        if adaptation.uses_console || adaptation.has_void_main || adaptation.uses_library {
            self.objects.extend(request.compiler.extra(request.sandbox, CONSOLE)?);
        }
        if adaptation.uses_library {
            self.objects.extend(request.compiler.extra(request.sandbox, LIBRARY)?);
        }
        if adaptation.has_void_main && request.recipe.driver.is_none() {
            self.link_flags.push("-Wl,--wrap=main");
        }
        if adaptation.has_own_headers {
            self.flags.push("-fcommon");
        }
        Ok(())
    }

    /// The executable that a build with these additions made, ready to run.
    pub fn program(&self, name: &str, image: Vec<u8>) -> Program {
        let settings = self.env.iter().copied().chain(imports::settings(&image));
        let mut env: Vec<_> =
            settings.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        env.extend(self.library_path.clone().map(|path| ("LD_LIBRARY_PATH".to_owned(), path)));
        Program::Built { name: name.to_owned(), image, env }
    }
}

/// A sanitized program that reports each fault, and runs on until it ends or crashes.
pub fn going_on_after_faults(sanitized: &Program) -> Program {
    let Program::Built { env, .. } = sanitized else { return sanitized.clone() };
    let options =
        env.iter().find(|(name, _)| name == "ASAN_OPTIONS").map_or("", |(_, options)| options);
    sanitized.with(&[
        ("ASAN_OPTIONS", format!("halt_on_error=0:{options}")),
        (UBSAN_STOPS.0, String::new()),
    ])
}
