//! The parser's place among the words, and how it reads names and expressions.

use super::lexer::{Kind, Word, key};
use super::syntax::{Access, Expression, Name, Outcome};
use super::value::{FUNCTIONS, Operator, Value};
use crate::model::{Problem, ProblemKind};

/// The greatest depth of blocks, brackets and chains of operators together.
pub const DEEPEST: usize = 200;
/// On the scale of [`Operator::of`]. So -2^2 is -4, and `ΟΧΙ` covers a comparison but no `ΚΑΙ`.
const SIGN_BINDING: u8 = 7;
const NOT_BINDING: u8 = 3;

pub struct Parser<'s> {
    /// Without comments and empty lines. The last is always a line end.
    words: Vec<Word<'s>>,
    at: usize,
    pub depth: usize,
    pub deepest: usize,
    pub statements: usize,
}

impl<'s> Parser<'s> {
    pub fn new(all: Vec<Word<'s>>) -> Self {
        let mut words = Vec::<Word>::new();
        for word in all.into_iter().filter(|word| word.kind != Kind::Comment) {
            let starts_line = words.last().is_none_or(|last| last.kind == Kind::LineEnd);
            match word.kind {
                Kind::LineEnd if starts_line => {}
                Kind::Sign if starts_line && word.meaning == "&" => drop(words.pop()),
                _ => words.push(word),
            }
        }
        let (start, line) = words.last().map_or((0, 1), |last| (last.bytes().end, last.line));
        words.pop_if(|last| last.kind == Kind::LineEnd);
        words.push(Word {
            kind: Kind::LineEnd,
            text: "",
            meaning: "",
            is_lookalike: false,
            start,
            line,
        });
        Self { words, at: 0, depth: 0, deepest: 0, statements: 0 }
    }

    pub fn peek(&self) -> &Word<'s> {
        self.ahead(0)
    }

    pub fn ahead(&self, count: usize) -> &Word<'s> {
        &self.words[(self.at + count).min(self.words.len() - 1)]
    }

    pub fn advance(&mut self) -> Word<'s> {
        self.at += 1;
        self.previous().clone()
    }

    pub fn previous(&self) -> &Word<'s> {
        &self.words[self.at.saturating_sub(1).min(self.words.len() - 1)]
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 >= self.words.len()
    }

    pub fn take(&mut self, meaning: &str) -> bool {
        let is_there = self.peek().meaning == meaning;
        self.at += usize::from(is_there);
        is_there
    }

    pub fn expect(&mut self, meaning: &str) -> Outcome<()> {
        if self.take(meaning) { Ok(()) } else { Err(self.problem(ProblemKind::Expected, meaning)) }
    }

    pub fn end_line(&mut self) -> Outcome<()> {
        if self.peek().kind != Kind::LineEnd {
            return Err(self.problem(ProblemKind::Unexpected, ""));
        }
        self.at += 1;
        Ok(())
    }

    /// About the next word. If that is no word of the language, this is the problem.
    pub fn problem(&self, kind: ProblemKind, wanted: &str) -> Box<Problem> {
        let Word { text, line, .. } = *self.peek();
        match self.peek().kind {
            Kind::Stray if text.starts_with(['\'', '"', '‘', '“']) => {
                ProblemKind::OpenString.at(line, text)
            }
            Kind::Stray => ProblemKind::StrayCharacter.at(line, text),
            _ => kind.wanting(line, text.trim(), wanted),
        }
    }

    pub fn go_deeper(&mut self) -> Outcome<()> {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        if self.depth > DEEPEST {
            Err(ProblemKind::TooDeep.wanting(self.peek().line, "", &DEEPEST.to_string()))
        } else {
            Ok(())
        }
    }

    /// One or more, with commas between.
    pub fn list<T>(&mut self, item: fn(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.take(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A list between two brackets, if the first of them is next.
    pub fn bracketed<T>(
        &mut self,
        [open, close]: [&str; 2],
        item: fn(&mut Self) -> Outcome<T>,
    ) -> Outcome<Vec<T>> {
        if !self.take(open) || (open == "(" && self.take(close)) {
            return Ok(Vec::new());
        }
        let items = self.list(item)?;
        self.expect(close).map(|()| items)
    }

    pub fn name(&mut self) -> Outcome<Name> {
        if self.peek().kind != Kind::Name {
            return Err(self.problem(ProblemKind::ExpectedName, ""));
        }
        let Word { text, line, .. } = self.advance();
        Ok(Name { text: text.to_owned(), key: key(text), line, target: 0 })
    }

    pub fn place(&mut self) -> Outcome<Access> {
        Ok(Access { name: self.name()?, indexes: self.bracketed(["[", "]"], Self::expression)? })
    }

    pub fn expression(&mut self) -> Outcome<Expression> {
        self.binding_above(0)
    }

    /// An expression whose operators all bind more tightly than `least`. Equal ones group from the
    /// left.
    fn binding_above(&mut self, least: u8) -> Outcome<Expression> {
        let outer_depth = self.depth;
        self.go_deeper()?;
        let mut left = self.operand(least)?;
        loop {
            // `x<-1` in a test is a comparison with a negative number.
            let is_arrow = self.peek().text == "<-";
            let meaning = if is_arrow { "<" } else { self.peek().meaning };
            let Some((operator, binding)) =
                Operator::of(meaning).filter(|(_, binding)| *binding > least)
            else {
                break;
            };
            if is_arrow {
                (self.words[self.at].text, self.words[self.at].meaning) = ("-", "-");
            } else {
                self.at += 1;
            }
            self.go_deeper()?;
            left = Expression::Binary(operator, Box::new([left, self.binding_above(binding)?]));
        }
        self.depth = outer_depth;
        Ok(left)
    }

    fn operand(&mut self, least: u8) -> Outcome<Expression> {
        let Word { kind, text, meaning, line, .. } = *self.peek();
        let unary = |name, inner| Expression::Unary(name, Box::new(inner));
        if kind == Kind::Name {
            if self.ahead(1).meaning != "(" {
                return self.place().map(Expression::Access);
            }
            let (name, mut arguments) =
                (self.name()?, self.bracketed(["(", ")"], Self::expression)?);
            let Some(function) = FUNCTIONS.into_iter().find(|it| *it == meaning) else {
                return Ok(Expression::Call(name, arguments));
            };
            let only = arguments.pop().filter(|_| arguments.is_empty());
            return only
                .map(|it| unary(function, it))
                .ok_or_else(|| ProblemKind::ArgumentCount.wanting(line, text, "1"));
        }
        if !matches!(kind, Kind::Number | Kind::Text)
            && !["(", "-", "+", "ΟΧΙ", "ΑΛΗΘΗΣ", "ΨΕΥΔΗΣ"].contains(&meaning)
        {
            return Err(self.problem(ProblemKind::ExpectedValue, ""));
        }
        self.at += 1;
        Ok(match (kind, meaning) {
            (Kind::Number, _) => Expression::Value(
                Value::number(text).ok_or_else(|| ProblemKind::Overflow.at(line, text))?,
            ),
            (Kind::Text, _) => Expression::Value(Value::Text(unquoted(text).into())),
            (_, "-") => unary("-", self.binding_above(SIGN_BINDING.max(least))?),
            (_, "+") => unary("+", self.binding_above(SIGN_BINDING.max(least))?),
            (_, "ΟΧΙ") => unary("ΟΧΙ", self.binding_above(NOT_BINDING)?),
            (_, "(") => self.expression().and_then(|inner| self.expect(")").map(|()| inner))?,
            _ => Expression::Value(Value::Truth(meaning == "ΑΛΗΘΗΣ")),
        })
    }
}

fn unquoted(literal: &str) -> String {
    let mut letters = literal.chars();
    let quote = letters.next().and(letters.next_back()).map(String::from).unwrap_or_default();
    letters.as_str().replace(&quote.repeat(2), &quote)
}
