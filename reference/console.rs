//! Asking for values and printing results, shared by all exercises.

use std::fmt::Display;
use std::io::{BufRead, Read, Write};
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use crate::error::{Error, Result};
use crate::file::Folder;

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// Stops input without line breaks from filling the memory.
const MAX_LINE_BYTES: usize = 4096;
const ERASE_PREVIOUS_LINE: &str = "\x1b[1A\x1b[2K";

pub struct Console<'a> {
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    at_terminal: bool,
    pub folder: Folder<'a>,
}

impl<'a> Console<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write, at_terminal: bool) -> Self {
        Self { input, output, at_terminal, folder: Folder::Current }
    }

    /// Prints one line.
    pub fn say(&mut self, line: impl Display) -> Result<()> {
        self.write(format_args!("{line}\n"))
    }

    /// Explains why an answer is about to be asked for again.
    pub fn refuse(&mut self, reason: impl Display) -> Result<()> {
        self.say(format_args!("{reason} Try again."))
    }

    /// Wipes the last prompt and its answer off the screen, if there is a screen.
    pub fn hide_answer(&mut self) -> Result<()> {
        if self.at_terminal { self.write(ERASE_PREVIOUS_LINE) } else { Ok(()) }
    }

    /// Reads one line without prompting, and drops the spaces around it.
    pub fn read_line(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        let length = (&mut self.input)
            .take(MAX_LINE_BYTES as u64 + 1)
            .read_until(b'\n', &mut bytes)
            .map_err(Error::Read)?;
        if length == 0 {
            return Err(Error::EndOfInput);
        }
        if length > MAX_LINE_BYTES {
            return Err(Error::LineTooLong);
        }
        let line = str::from_utf8(&bytes).map_err(|_| Error::NotUtf8)?;
        Ok(line.trim_start_matches(BYTE_ORDER_MARK).trim().to_owned())
    }

    /// Asks once. The answer may be empty.
    pub fn ask(&mut self, prompt: &str) -> Result<String> {
        // A terminal echoes the Enter key. Elsewhere nothing would end the prompt's line, and the
        // next result would not have a line of its own.
        let ending = if self.at_terminal { ' ' } else { '\n' };
        self.write(format_args!("{prompt}{ending}"))?;
        self.read_line()
    }

    /// Asks until the answer is not empty.
    pub fn ask_text(&mut self, prompt: &str) -> Result<String> {
        loop {
            let answer = self.ask(prompt)?;
            if !answer.is_empty() {
                return Ok(answer);
            }
            self.refuse("An answer is needed.")?;
        }
    }

    /// Asks until the answer is a whole number in `range`. End the range at `i32::MAX` for "or
    /// more".
    pub fn ask_whole(&mut self, prompt: &str, range: RangeInclusive<i32>) -> Result<i32> {
        let (least, most) = (*range.start(), *range.end());
        loop {
            match parse_whole(&self.ask(prompt)?)? {
                Some(number) if range.contains(&number) => return Ok(number),
                Some(_) if most == i32::MAX => {
                    self.refuse(format_args!("It must be at least {least}."))?;
                }
                Some(_) => self.refuse(format_args!("It must be from {least} to {most}."))?,
                None => self.refuse("That is not a whole number.")?,
            }
        }
    }

    /// Asks until the answer is a number that `accept` turns into a value; `rule` says which do.
    pub fn ask_decimal<T>(
        &mut self,
        prompt: &str,
        rule: &str,
        accept: impl Fn(f64) -> Option<T>,
    ) -> Result<T> {
        loop {
            match parse_decimal(&self.ask(prompt)?)?.map(&accept) {
                Some(Some(value)) => return Ok(value),
                Some(None) => self.refuse(rule)?,
                None => self.refuse("That is not a number.")?,
            }
        }
    }

    fn write(&mut self, text: impl Display) -> Result<()> {
        write!(self.output, "{text}").and_then(|()| self.output.flush()).map_err(Error::Write)
    }
}

/// `None` if `text` is not a whole number.
fn parse_whole(text: &str) -> Result<Option<i32>> {
    match text.parse::<i32>() {
        Ok(number) => Ok(Some(number)),
        Err(error) => match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                Err(Error::NumberTooLarge(text.to_owned()))
            }
            _ => Ok(None),
        },
    }
}

/// `None` if `text` is not a number. Decimals have the same limit as whole numbers, so that no
/// exercise's arithmetic can overflow.
fn parse_decimal(text: &str) -> Result<Option<f64>> {
    // Rust would also parse "NaN" and "inf".
    let has_digit = text.contains(|character: char| character.is_ascii_digit());
    match text.parse::<f64>() {
        Ok(number) if has_digit && number.abs() <= f64::from(i32::MAX) => Ok(Some(number)),
        Ok(_) if has_digit => Err(Error::NumberTooLarge(text.to_owned())),
        _ => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs `dialogue` on `input`; returns its value and what it printed.
    fn talk<T>(mut input: &[u8], dialogue: impl FnOnce(&mut Console) -> T) -> (T, String) {
        let mut output = Vec::new();
        let value = dialogue(&mut Console::new(&mut input, &mut output, false));
        (value, String::from_utf8(output).unwrap())
    }

    fn ask_die(console: &mut Console) -> Result<i32> {
        console.ask_whole("Die?", 1..=6)
    }

    #[test]
    fn asks_again_until_a_whole_number_is_in_range() {
        let (die, output) = talk(b"two\n7\n6\n", ask_die);
        assert_eq!(die.unwrap(), 6);
        assert_eq!(
            output,
            "Die?\nThat is not a whole number. Try again.\n\
             Die?\nIt must be from 1 to 6. Try again.\nDie?\n"
        );
    }

    #[test]
    fn tolerates_windows_text_and_a_missing_last_line_break() {
        assert_eq!(talk("\u{feff} 4 \r\n".as_bytes(), ask_die).0.unwrap(), 4);
        assert_eq!(talk(b"5", ask_die).0.unwrap(), 5);
    }

    #[test]
    fn gives_up_on_unusable_input() {
        assert!(matches!(talk(b"9\n", ask_die).0, Err(Error::EndOfInput)));
        assert!(matches!(talk(b"\xff\n", ask_die).0, Err(Error::NotUtf8)));
        assert!(matches!(talk(b"99999999999\n", ask_die).0, Err(Error::NumberTooLarge(_))));
        assert!(matches!(talk(&[b' '; 5000], ask_die).0, Err(Error::LineTooLong)));
    }

    #[test]
    fn gives_up_when_the_output_takes_no_more() {
        let (mut input, mut full): (&[u8], &mut [u8]) = (b"3\n", &mut []);
        let die = ask_die(&mut Console::new(&mut input, &mut full, false));
        assert!(matches!(die, Err(Error::Write(_))));
    }

    #[test]
    fn nan_and_infinity_are_not_numbers() {
        for text in ["NaN", "inf", "-infinity", "", "1,5"] {
            assert_eq!(parse_decimal(text).unwrap(), None, "{text}");
        }
        assert_eq!(parse_decimal("25e-2").unwrap(), Some(0.25));
        assert!(matches!(parse_decimal("1e999"), Err(Error::NumberTooLarge(_))));
    }

    #[test]
    fn a_terminal_gets_the_answer_on_the_line_of_the_prompt() {
        let (mut input, mut output): (&[u8], _) = (b"3\n", Vec::new());
        ask_die(&mut Console::new(&mut input, &mut output, true)).unwrap();
        assert_eq!(output, b"Die? ");
    }
}
