//! Expands a program's own macros, so that rules and similarity see the code that the compiler
//! does.
//!
//! gcc's preprocessor would also expand the library's macros, and would need a sandbox where only
//! stored text is read.

use std::collections::HashMap;
use std::rc::Rc;

use crate::model::{SourceText, file_name};
use crate::text::{c_tokens, directive_tokens};

/// Tokens that macros may add to one file. Past this, as with macros that double at each step, it
/// is left as it is.
const BUDGET: usize = 300_000;
const DEEPEST_ARGUMENT: usize = 64;
const DEFINED_HERE: [&str; 6] = ["__GNUC__", "__linux__", "__unix__", "__STDC__", "linux", "unix"];
const UNDEFINED_HERE: [&str; 5] = ["_WIN32", "_WIN64", "WIN32", "_MSC_VER", "__APPLE__"];

/// What `#ifdef` makes of a name that the program does not define. A header of the library's may.
#[derive(Clone, Copy, PartialEq)]
pub enum UnknownNames {
    AreUndefined,
    /// Both branches are kept.
    MayBeDefined,
}

#[derive(Clone)]
struct Token {
    text: Rc<str>,
    line: usize,
    /// The macros that it came out of. They are not expanded in it again.
    from: Rc<[Rc<str>]>,
}

struct Macro {
    /// Absent if it takes no brackets.
    parameters: Option<Vec<Rc<str>>>,
    body: Vec<Rc<str>>,
}

/// An `#if` that is open.
struct Branch {
    is_kept: bool,
    /// Whether this or an earlier branch is surely the one.
    is_decided: bool,
}

/// Each token stays on its line, and what a macro gives stands on the line of its use. Only
/// `#include`s are left of the directives.
pub fn expanded(sources: &[&SourceText], unknown: UnknownNames) -> Vec<SourceText> {
    let of_source = |source: &&SourceText| {
        let mut expander =
            Expander { sources, unknown, macros: HashMap::new(), read: Vec::new(), budget: BUDGET };
        expander
            .file(source)
            .map_or_else(|| (*source).clone(), |text| SourceText::new(&source.name, &text))
    };
    sources.iter().map(of_source).collect()
}

struct Expander<'s> {
    sources: &'s [&'s SourceText],
    unknown: UnknownNames,
    macros: HashMap<Rc<str>, Rc<Macro>>,
    /// The names of the files that were read for their macros.
    read: Vec<&'s str>,
    budget: usize,
}

impl<'s> Expander<'s> {
    /// `None` if the budget runs out.
    fn file(&mut self, source: &'s SourceText) -> Option<String> {
        self.read.push(&source.name);
        let (mut done, mut waiting, mut branches) = (Vec::new(), Vec::new(), Vec::new());
        let (mut line, mut counted, from) = (1, 0, Rc::from([]));
        for found in c_tokens(&source.text) {
            line += source.text[counted..found.start()].matches('\n').count();
            counted = found.start();
            let token = Token { text: found.as_str().into(), line, from: Rc::clone(&from) };
            if token.text.starts_with('#') {
                done.extend(self.expand(std::mem::take(&mut waiting), 0)?);
                if self.directive(found.as_str(), &mut branches)? {
                    // The parser takes nothing after the header's name, not even a space.
                    let text: String =
                        directive_tokens(found.as_str()).map(|word| word.as_str()).collect();
                    done.push(Token { text: text.into(), ..token });
                }
            } else if branches.last().is_none_or(|branch: &Branch| branch.is_kept) {
                waiting.push(token);
            }
        }
        done.extend(self.expand(waiting, 0)?);

        let (mut text, mut line) = (String::new(), 1);
        for token in done {
            text +=
                &if token.line > line { "\n".repeat(token.line - line) } else { " ".to_owned() };
            line = line.max(token.line);
            // A string that goes on over a line end is put on one line.
            text += &token.text.replace("\\\r\n", "").replace("\\\n", "");
        }
        Some(text + "\n")
    }

    /// Returns whether the directive stays in the text.
    fn directive(&mut self, text: &str, branches: &mut Vec<Branch>) -> Option<bool> {
        let words: Vec<&str> = directive_tokens(text).skip(1).map(|token| token.as_str()).collect();
        let is_kept = |branches: &[Branch]| branches.last().is_none_or(|branch| branch.is_kept);
        match words[..] {
            ["if" | "ifdef" | "ifndef" | "elif" | "else", ..] => {
                let is_next_branch = words[0].starts_with("el");
                let was_decided =
                    is_next_branch && branches.pop().is_some_and(|earlier| earlier.is_decided);
                let truth = self.truth(&words);
                let is_kept = is_kept(branches) && !was_decided && truth != Some(false);
                branches.push(Branch { is_kept, is_decided: was_decided || truth == Some(true) });
            }
            ["endif", ..] => drop(branches.pop()),
            _ if !is_kept(branches) => {}
            ["define", name, ..] => self.define(name, text),
            ["undef", name, ..] => drop(self.macros.remove(name)),
            ["include", path, ..] => {
                let is_named = |source: &&&SourceText| {
                    file_name(&source.name) == file_name(path.trim_matches('"'))
                };
                if let Some(header) = self.sources.iter().find(is_named)
                    && !self.read.contains(&header.name.as_str())
                    && self.read.len() < DEEPEST_ARGUMENT
                {
                    self.file(header)?;
                }
                return Some(true);
            }
            _ => {}
        }
        Some(false)
    }

    /// The value of the plain conditions that students write. `None` for any other.
    fn truth(&self, words: &[&str]) -> Option<bool> {
        let is_defined = |name: &str| match name {
            _ if self.macros.contains_key(name) || DEFINED_HERE.contains(&name) => Some(true),
            _ if UNDEFINED_HERE.contains(&name) || self.unknown == UnknownNames::AreUndefined => {
                Some(false)
            }
            _ => None,
        };
        match *words {
            ["else", ..] => Some(true),
            ["ifdef", name] | [_, "defined", name] | [_, "defined", "(", name, ")"] => {
                is_defined(name)
            }
            ["ifndef", name] | [_, "!", "defined", name] | [_, "!", "defined", "(", name, ")"] => {
                is_defined(name).map(|it| !it)
            }
            [_, word] => match self.macros.get(word).map(|known| &known.body[..]) {
                Some([value]) => value.parse::<i64>().ok().map(|value| value != 0),
                _ => word
                    .parse::<i64>()
                    .ok()
                    .map(|value| value != 0)
                    .or(is_defined(word).filter(|is| !is)),
            },
            _ => None,
        }
    }

    fn define(&mut self, name: &str, directive: &str) {
        let tokens: Vec<_> = directive_tokens(directive).skip(2).collect();
        let mut body: Vec<Rc<str>> =
            tokens[1..].iter().map(|token| token.as_str().into()).collect();
        let mut parameters = None;
        if tokens.get(1).is_some_and(|next| next.as_str() == "(" && next.start() == tokens[0].end())
        {
            let end = body.iter().position(|word| &**word == ")").unwrap_or(body.len() - 1);
            let names = body.drain(..=end).filter(|word| !["(", ",", ")"].contains(&&**word));
            parameters = Some(
                names
                    .map(|name| if &*name == "..." { "__VA_ARGS__".into() } else { name })
                    .collect(),
            );
        }
        self.macros.insert(name.into(), Rc::new(Macro { parameters, body }));
    }

    fn expand(&mut self, mut waiting: Vec<Token>, depth: usize) -> Option<Vec<Token>> {
        waiting.reverse();
        let mut done = Vec::new();
        while let Some(token) = waiting.pop() {
            let known =
                self.macros.get(&token.text).filter(|_| !token.from.contains(&token.text)).cloned();
            let has_arguments = waiting.last().is_some_and(|next| &*next.text == "(");
            let Some(known) = known.filter(|known| known.parameters.is_none() || has_arguments)
            else {
                done.push(token);
                continue;
            };
            let arguments =
                known.parameters.as_ref().map(|names| take_arguments(&mut waiting, names.len()));
            let given = self.substituted(&token, &known, &arguments.unwrap_or_default(), depth)?;
            waiting.extend(given.into_iter().rev());
        }
        Some(done)
    }

    /// The body of the macro that is used at `name`, with its arguments put in.
    fn substituted(
        &mut self,
        name: &Token,
        known: &Macro,
        arguments: &[Vec<Token>],
        depth: usize,
    ) -> Option<Vec<Token>> {
        let from: Rc<[Rc<str>]> = name.from.iter().chain([&name.text]).cloned().collect();
        let cost = from.len() + known.body.len() + arguments.iter().map(Vec::len).sum::<usize>();
        self.budget = self.budget.checked_sub(cost).filter(|_| depth < DEEPEST_ARGUMENT)?;
        let new = |text: Rc<str>| Token { text, line: name.line, from: Rc::clone(&from) };
        let word = |index: usize| known.body.get(index).map_or("", |word| &**word);
        let mut given: Vec<Token> = Vec::new();
        for (index, text) in
            known.body.iter().enumerate().filter(|(_, text)| !text.starts_with('#'))
        {
            let before = word(index.wrapping_sub(1));
            let parameter =
                known.parameters.iter().flatten().position(|parameter| parameter == text);
            let mut tokens =
                match parameter.map(|at| arguments.get(at).cloned().unwrap_or_default()) {
                    None => vec![new(Rc::clone(text))],
                    Some(_) if before == "#" => vec![new("\"\"".into())],
                    Some(argument) if before == "##" || word(index + 1) == "##" => argument,
                    Some(argument) => self.expand(argument, depth + 1)?,
                };
            self.budget = self.budget.checked_sub(tokens.len())?;
            for own_name in tokens.iter_mut().filter(|token| token.text == name.text) {
                own_name.from = Rc::clone(&from);
            }
            // In `, ## __VA_ARGS__` nothing is joined, and the comma goes if there is no argument.
            match given.pop_if(|last| before == "##" && (&*last.text == ",") == tokens.is_empty()) {
                Some(last) if !tokens.is_empty() => {
                    self.budget =
                        self.budget.checked_sub(last.text.len() + tokens[0].text.len())?;
                    tokens[0] = new(format!("{}{}", last.text, tokens[0].text).into());
                }
                _ => {}
            }
            given.extend(tokens);
        }
        Some(given)
    }
}

/// Takes `(a, b)` from the end of `waiting`. The last of `count` arguments takes all that are left.
fn take_arguments(waiting: &mut Vec<Token>, count: usize) -> Vec<Vec<Token>> {
    let (mut arguments, mut argument, mut depth) = (Vec::new(), Vec::new(), 0);
    waiting.pop();
    while let Some(token) = waiting.pop() {
        match &*token.text {
            ")" if depth == 0 => break,
            "," if depth == 0 && arguments.len() + 1 < count => {
                arguments.push(std::mem::take(&mut argument));
                continue;
            }
            "(" => depth += 1,
            ")" => depth -= 1,
            _ => {}
        }
        argument.push(token);
    }
    arguments.push(argument);
    arguments
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn lines_of(text: &str, unknown: UnknownNames) -> Vec<String> {
        let (main, header) =
            (SourceText::new("a.c", text), SourceText::new("lib/a.h", "#define LOOP while"));
        expanded(&[&main, &header], unknown)[0]
            .text
            .lines()
            .map(|line| line.replace(' ', ""))
            .collect()
    }

    #[test]
    fn macros_expand_as_in_c_and_stay_on_their_lines() {
        for (text, last_line) in [
            ("#define TWICE(x) x + x\nTWICE(TWICE(f(1, 2)))", "f(1,2)+f(1,2)+f(1,2)+f(1,2)"),
            ("#define JOIN(a, b) a ## b\n#define again for\nJOIN(ag, ain) JOIN(x, )", "forx"),
            (
                "#define LOG(f, ...) printf(f, ## __VA_ARGS__)\nLOG(a) LOG(b, 1, 2) LOG",
                "printf(a)printf(b,1,2)LOG",
            ),
            ("#define A B\n#define B A (A)\n/* A */ A \"A\"", "A(A)\"A\""),
            ("#define f(x) x\n#define F \\\n f\nF(f)(2)", "f(2)"),
            ("#include \"a.h\"\nLOOP\n#undef LOOP\nLOOP", "LOOP"),
            ("#include \"a.h\"\nLOOP", "while"),
        ] {
            let lines = lines_of(text, UnknownNames::AreUndefined);
            assert_eq!(
                (lines.len(), lines.last().unwrap().as_str()),
                (text.lines().count(), last_line)
            );
        }
    }

    #[test]
    fn a_branch_goes_only_where_its_condition_is_known() {
        let text = "#define ON 1\n#if ON\na\n#else\nb\n#endif\n#ifdef EOF\nc\n#elif 0\nd\n#else\ne\n#endif\n#ifdef _WIN32\nf\n#endif";
        assert_eq!(lines_of(text, UnknownNames::MayBeDefined).concat(), "ace");
        assert_eq!(lines_of(text, UnknownNames::AreUndefined).concat(), "ae");
    }

    #[test]
    fn macros_that_double_at_each_step_are_left_alone() {
        let text =
            String::from_iter((0..60).map(|n| format!("#define M{n} M{m} M{m}\n", m = n + 1)))
                + "M0";
        assert_eq!(lines_of(&text, UnknownNames::AreUndefined).last().unwrap(), "M0");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_text_keeps_within_its_lines(text in r"((#define|#if|#else|#endif|\n#define A\(x|A|B|x|##|#|\(|\)|,|\\|\n|/\*|\*/) ?){0,30}") {
            prop_assert!(lines_of(&text, UnknownNames::MayBeDefined).len() <= text.lines().count() + 1);
        }
    }
}
