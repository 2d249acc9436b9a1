//! The tree of a program. The parser makes it, and the checker fills in where each name leads.

use std::ops::Range;

use super::value::{Operator, Type, Value};
use crate::model::Problem;

pub type Outcome<T> = Result<T, Box<Problem>>;

/// The main program comes first.
pub type Program = Vec<Routine>;

pub struct Routine {
    pub name: Name,
    pub role: Role,
    pub parameters: Vec<Name>,
    pub constants: Vec<(Name, Expression)>,
    /// A function's last one holds its result.
    pub variables: Vec<Variable>,
    pub body: Vec<Statement>,
    pub bytes: Range<usize>,
    /// How deep its statements and expressions nest.
    pub depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Main,
    Procedure,
    Function,
}

#[derive(Clone)]
pub struct Name {
    pub text: String,
    pub key: String,
    pub line: usize,
    /// The index of its variable within the routine, or of its routine within the program.
    pub target: usize,
}

pub struct Variable {
    pub name: Name,
    pub kind: Type,
    pub sizes: Vec<Expression>,
    /// The values of `sizes`.
    pub shape: Vec<usize>,
    /// Where its cells start among the routine's.
    pub offset: usize,
}

impl Variable {
    pub fn cells(&self) -> Range<usize> {
        self.offset..self.offset + self.shape.iter().product::<usize>()
    }
}

pub struct Statement {
    /// Its place among all the program's, in the order of the source.
    pub number: usize,
    /// The line of the whole statement, or of the line that holds a block's test.
    pub line: usize,
    pub bytes: Range<usize>,
    pub action: Action,
}

pub enum Action {
    Assign(Access, Expression),
    Read(Vec<Access>),
    Write(Vec<Expression>),
    Call(Name, Vec<Expression>),
    If {
        test: Expression,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    Select {
        value: Expression,
        cases: Vec<Case>,
    },
    While {
        test: Expression,
        body: Vec<Statement>,
    },
    Repeat {
        body: Vec<Statement>,
        until: Expression,
    },
    /// `range` holds the first value, the last, and the step.
    For {
        counter: Access,
        range: Box<[Expression; 3]>,
        body: Vec<Statement>,
    },
}

pub struct Case {
    /// It is chosen if all the comparisons in one of these hold. `ΑΛΛΙΩΣ` has one with none.
    pub choices: Vec<Vec<(Operator, Expression)>>,
    pub body: Vec<Statement>,
}

/// A variable, an element, or a whole array as an argument.
pub struct Access {
    pub name: Name,
    pub indexes: Vec<Expression>,
}

pub enum Expression {
    Value(Value),
    Access(Access),
    /// An operator or a built-in function, by its usual spelling.
    Unary(&'static str, Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
    Call(Name, Vec<Expression>),
}

impl Statement {
    pub fn blocks(&self) -> Vec<&[Statement]> {
        match &self.action {
            Action::If { then, otherwise, .. } => vec![then, otherwise],
            Action::Select { cases, .. } => cases.iter().map(|case| &case.body[..]).collect(),
            Action::While { body, .. } | Action::Repeat { body, .. } | Action::For { body, .. } => {
                vec![body]
            }
            Action::Assign(..) | Action::Read(_) | Action::Write(_) | Action::Call(..) => {
                Vec::new()
            }
        }
    }
}

/// Each statement of a block and all those inside it, in order, with the one that it is in.
pub fn flattened(block: &[Statement]) -> Vec<(&Statement, Option<&Statement>)> {
    let (mut all, mut waiting) =
        (Vec::new(), Vec::from_iter(block.iter().rev().map(|it| (it, None))));
    while let Some((statement, parent)) = waiting.pop() {
        all.push((statement, parent));
        waiting.extend(
            statement.blocks().into_iter().flatten().rev().map(|inner| (inner, Some(statement))),
        );
    }
    all
}
