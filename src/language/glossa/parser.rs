//! Reads routines, declarations and statements. It stops at the first problem.

use std::ops::Range;

use super::expressions::Parser;
use super::lexer::{Kind, Word, words};
use super::syntax::{
    Action, Case, Expression, Outcome, Program, Role, Routine, Statement, Variable,
};
use super::value::{Operator, Type, Value};
use crate::model::ProblemKind;

const ROUTINES: [(Role, &str, &str); 3] = [
    (Role::Main, "ΠΡΟΓΡΑΜΜΑ", "ΤΕΛΟΣ_ΠΡΟΓΡΑΜΜΑΤΟΣ"),
    (Role::Procedure, "ΔΙΑΔΙΚΑΣΙΑ", "ΤΕΛΟΣ_ΔΙΑΔΙΚΑΣΙΑΣ"),
    (Role::Function, "ΣΥΝΑΡΤΗΣΗ", "ΤΕΛΟΣ_ΣΥΝΑΡΤΗΣΗΣ"),
];
const LOOP_END: &str = "ΤΕΛΟΣ_ΕΠΑΝΑΛΗΨΗΣ";

pub fn parse(source: &str) -> Outcome<Program> {
    let (mut parser, mut program) = (Parser::new(words(source)), Program::new());
    let has_main = |program: &Program| program.iter().any(|routine| routine.role == Role::Main);
    while !parser.is_at_end() || !has_main(&program) {
        let is_next = |(role, start, _): &&(Role, &str, &str)| {
            parser.peek().meaning == *start && !(*role == Role::Main && has_main(&program))
        };
        match ROUTINES.iter().find(is_next) {
            Some(&(role, _, end)) => program.push(parser.routine(role, end)?),
            None if has_main(&program) => return Err(parser.problem(ProblemKind::Unexpected, "")),
            None => return Err(parser.problem(ProblemKind::Expected, "ΠΡΟΓΡΑΜΜΑ")),
        }
    }
    program.sort_by_key(|routine| routine.role != Role::Main);
    Ok(program)
}

/// Either number will do, in a declaration and for a function.
fn type_of(word: &Word) -> Option<Type> {
    Some(match word.meaning {
        "ΑΚΕΡΑΙΕΣ" | "ΑΚΕΡΑΙΑ" => Type::Integer,
        "ΠΡΑΓΜΑΤΙΚΕΣ" | "ΠΡΑΓΜΑΤΙΚΗ" => Type::Real,
        "ΧΑΡΑΚΤΗΡΕΣ" | "ΧΑΡΑΚΤΗΡΑΣ" => Type::Text,
        "ΛΟΓΙΚΕΣ" | "ΛΟΓΙΚΗ" => Type::Truth,
        _ => return None,
    })
}

impl Parser<'_> {
    fn routine(&mut self, role: Role, end: &str) -> Outcome<Routine> {
        let opening = self.advance();
        let name = self.name()?;
        let parameters =
            if role == Role::Main { Vec::new() } else { self.bracketed(["(", ")"], Self::name)? };
        let result = (role == Role::Function)
            .then(|| self.expect(":").and_then(|()| self.kind("ΑΚΕΡΑΙΑ")))
            .transpose()?;
        self.end_line()?;
        let mut routine = Routine {
            name,
            role,
            parameters,
            constants: Vec::new(),
            variables: Vec::new(),
            body: Vec::new(),
            bytes: 0..0,
            depth: 0,
        };
        self.declarations(&mut routine)?;
        let holder = |kind| Variable {
            name: routine.name.clone(),
            kind,
            sizes: Vec::new(),
            shape: Vec::new(),
            offset: 0,
        };
        routine.variables.extend(result.map(holder));
        self.deepest = 0;
        routine.body = self.block()?;
        self.close(&opening, end)?;
        if self.peek().kind == Kind::Name {
            self.advance();
        }
        (routine.bytes, routine.depth) = (opening.start..self.previous().bytes().end, self.deepest);
        self.end_line().map(|()| routine)
    }

    fn kind(&mut self, example: &str) -> Outcome<Type> {
        let kind =
            type_of(self.peek()).ok_or_else(|| self.problem(ProblemKind::Expected, example))?;
        self.advance();
        Ok(kind)
    }

    /// Up to and including `ΑΡΧΗ`.
    fn declarations(&mut self, routine: &mut Routine) -> Outcome<()> {
        let mut is_in_constants = false;
        while !self.take("ΑΡΧΗ") {
            if self.take("ΣΤΑΘΕΡΕΣ") || self.take("ΜΕΤΑΒΛΗΤΕΣ") {
                is_in_constants = self.previous().meaning == "ΣΤΑΘΕΡΕΣ";
                self.take(":");
            } else if is_in_constants && self.peek().kind == Kind::Name {
                let name = self.name()?;
                self.expect("=")?;
                routine.constants.push((name, self.expression()?));
            } else {
                let kind = self.kind(if self.ahead(1).meaning == ":" {
                    "ΑΚΕΡΑΙΕΣ"
                } else {
                    "ΑΡΧΗ"
                })?;
                self.expect(":")?;
                let variable =
                    |(name, sizes)| Variable { name, kind, sizes, shape: Vec::new(), offset: 0 };
                routine.variables.extend(
                    self.list(Self::place)?.into_iter().map(|it| variable((it.name, it.indexes))),
                );
            }
            self.end_line()?;
        }
        self.end_line()
    }

    /// Up to a keyword that starts no statement.
    fn block(&mut self) -> Outcome<Vec<Statement>> {
        const STARTS: [&str; 8] =
            ["ΔΙΑΒΑΣΕ", "ΓΡΑΨΕ", "ΚΑΛΕΣΕ", "ΑΝ", "ΕΠΙΛΕΞΕ", "ΟΣΟ", "ΑΡΧΗ_ΕΠΑΝΑΛΗΨΗΣ", "ΓΙΑ"];
        self.go_deeper()?;
        let mut statements = Vec::new();
        while !self.is_at_end()
            && (self.peek().kind != Kind::Keyword || STARTS.contains(&self.peek().meaning))
        {
            statements.push(self.statement(None)?);
            self.end_line()?;
        }
        self.depth -= 1;
        Ok(statements)
    }

    /// A block that is never closed is blamed where it starts, unless the word that is there
    /// instead ends no block.
    fn close(&mut self, opening: &Word, end: &str) -> Outcome<()> {
        let found = self.peek().meaning;
        match self.take(end) {
            true => Ok(()),
            false if self.is_at_end() || found.starts_with("ΤΕΛΟΣ_") || found == "ΜΕΧΡΙΣ_ΟΤΟΥ" => {
                Err(ProblemKind::Unclosed.wanting(opening.line, opening.text, end))
            }
            false => Err(self.problem(ProblemKind::Unexpected, "")),
        }
    }

    /// `ΑΛΛΙΩΣ_ΑΝ` is read as an `ΑΝ` of its own, which is given the one that `opened` the chain.
    fn statement(&mut self, opened: Option<&Word>) -> Outcome<Statement> {
        let (first, number) = (self.peek().clone(), self.statements);
        self.statements += 1;
        let mut head = self.rest_of_line();
        if first.kind == Kind::Keyword {
            self.advance();
        }
        let action = match first.meaning {
            "ΔΙΑΒΑΣΕ" => Action::Read(self.list(Self::place)?),
            "ΓΡΑΨΕ" if self.peek().kind == Kind::LineEnd => Action::Write(Vec::new()),
            "ΓΡΑΨΕ" => Action::Write(self.list(Self::expression)?),
            "ΚΑΛΕΣΕ" => {
                Action::Call(self.name()?, self.bracketed(["(", ")"], Self::expression)?)
            }
            "ΑΝ" | "ΑΛΛΙΩΣ_ΑΝ" => self.branches(opened.unwrap_or(&first))?,
            "ΕΠΙΛΕΞΕ" => self.selection(&first)?,
            "ΟΣΟ" => {
                let test = self.expression()?;
                self.expect("ΕΠΑΝΑΛΑΒΕ")?;
                Action::While { test, body: self.body(&first, LOOP_END)? }
            }
            "ΑΡΧΗ_ΕΠΑΝΑΛΗΨΗΣ" => {
                let body = self.body(&first, "ΜΕΧΡΙΣ_ΟΤΟΥ")?;
                head = (self.previous().line, self.previous().start..self.rest_of_line().1.end);
                Action::Repeat { body, until: self.expression()? }
            }
            "ΓΙΑ" => self.counting(&first)?,
            _ => {
                let place = self.place()?;
                self.expect("<-")?;
                Action::Assign(place, self.expression()?)
            }
        };
        Ok(Statement { number, line: head.0, bytes: head.1, action })
    }

    /// The line and the bytes from the next word on, without a comment.
    fn rest_of_line(&self) -> (usize, Range<usize>) {
        let last = (0..)
            .map(|count| self.ahead(count))
            .take_while(|word| word.kind != Kind::LineEnd)
            .last();
        (self.peek().line, self.peek().start..last.unwrap_or(self.peek()).bytes().end)
    }

    fn body(&mut self, opening: &Word, end: &str) -> Outcome<Vec<Statement>> {
        self.end_line()?;
        let body = self.block()?;
        self.close(opening, end).map(|()| body)
    }

    fn branches(&mut self, opening: &Word) -> Outcome<Action> {
        let test = self.expression()?;
        self.expect("ΤΟΤΕ")?;
        self.end_line()?;
        let then = self.block()?;
        let otherwise = if self.peek().meaning == "ΑΛΛΙΩΣ_ΑΝ" {
            self.go_deeper()?;
            let rest = self.statement(Some(opening))?;
            self.depth -= 1;
            vec![rest]
        } else if self.take("ΑΛΛΙΩΣ") {
            if self.peek().meaning == "ΑΝ" {
                return Err(self.problem(ProblemKind::SplitKeyword, "ΑΛΛΙΩΣ_ΑΝ"));
            }
            self.body(opening, "ΤΕΛΟΣ_ΑΝ")?
        } else {
            self.close(opening, "ΤΕΛΟΣ_ΑΝ").map(|()| Vec::new())?
        };
        Ok(Action::If { test, then, otherwise })
    }

    fn selection(&mut self, opening: &Word) -> Outcome<Action> {
        let (value, mut cases) = (self.expression()?, Vec::new());
        self.end_line()?;
        while self.take("ΠΕΡΙΠΤΩΣΗ") {
            let choices =
                if self.take("ΑΛΛΙΩΣ") { vec![Vec::new()] } else { self.list(Self::choice)? };
            self.end_line()?;
            cases.push(Case { choices, body: self.block()? });
        }
        self.close(opening, "ΤΕΛΟΣ_ΕΠΙΛΟΓΩΝ").map(|()| Action::Select { value, cases })
    }

    /// A value, a range or a comparison.
    fn choice(&mut self) -> Outcome<Vec<(Operator, Expression)>> {
        if let Some((operator, _)) =
            Operator::of(self.peek().meaning).filter(|(operator, _)| operator.compares())
        {
            self.advance();
            return Ok(vec![(operator, self.expression()?)]);
        }
        let first = self.expression()?;
        Ok(if self.take("..") {
            vec![(Operator::AtLeast, first), (Operator::AtMost, self.expression()?)]
        } else {
            vec![(Operator::Equal, first)]
        })
    }

    fn counting(&mut self, opening: &Word) -> Outcome<Action> {
        let counter = self.place()?;
        let from = self.expect("ΑΠΟ").and_then(|()| self.expression())?;
        let to = self.expect("ΜΕΧΡΙ").and_then(|()| self.expression())?;
        let has_step =
            self.take("ΜΕ_ΒΗΜΑ") || (self.take("ΜΕ") && self.expect("ΒΗΜΑ").map(|()| true)?);
        let step = if has_step { self.expression()? } else { Expression::Value(Value::Integer(1)) };
        Ok(Action::For {
            counter,
            range: Box::new([from, to, step]),
            body: self.body(opening, LOOP_END)?,
        })
    }
}
