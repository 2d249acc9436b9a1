//! Runs a reference inside the caller's process, which is quicker than starting one for each
//! generated input.

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};

use crate::console::Console;
use crate::file::Folder;
use crate::{Exercise, Files};

#[doc(hidden)]
pub struct Rehearsal {
    pub printed: Vec<u8>,
    /// For each line that was read, how much had been printed by then.
    pub typed_at: Vec<usize>,
    /// The files that it made or changed.
    pub written: Files,
}

struct Screen<'a>(&'a RefCell<Vec<u8>>);

impl Write for Screen<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Gives one line at a time.
struct Keyboard<'a> {
    line: &'a [u8],
    rest: &'a [u8],
    screen: &'a RefCell<Vec<u8>>,
    typed_at: Vec<usize>,
}

impl Read for Keyboard<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.is_empty()
            && let Some(line) = self.rest.split_inclusive(|&byte| byte == b'\n').next()
        {
            (self.line, self.rest) = self.rest.split_at(line.len());
            self.typed_at.push(self.screen.borrow().len());
        }
        self.line.read(buffer)
    }
}

/// `None` if the reference refuses the input.
pub fn rehearse(
    exercise: &Exercise,
    args: &[String],
    stdin: &[u8],
    files: &Files,
) -> Option<Rehearsal> {
    let screen = RefCell::default();
    let mut keyboard = Keyboard { line: &[], rest: stdin, screen: &screen, typed_at: Vec::new() };
    let (mut input, mut output, mut written) =
        (BufReader::new(&mut keyboard), Screen(&screen), files.clone());
    let mut console = Console::new(&mut input, &mut output, false);
    console.folder = Folder::InMemory(&mut written);
    exercise.start(&mut console, &Vec::from_iter(args.iter().map(OsString::from))).ok()?;
    written.retain(|name, content| files.get(name) != Some(content));
    Some(Rehearsal { printed: screen.take(), typed_at: keyboard.typed_at, written })
}
