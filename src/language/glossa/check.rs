//! Finds what each name stands for, works out the constants, and checks the types.

use std::collections::HashMap;

use super::syntax::{Access, Action, Expression, Name, Outcome, Program, Role, Routine, Statement};
use super::value::{Operator, Type, Value, apply_unary};
use crate::model::ProblemKind;
use crate::text::latin_lookalikes;

/// The greatest number of all the variables and elements that exist at once.
pub const MOST_CELLS: usize = 5_000_000;

/// By key.
type Constants = HashMap<String, Value>;
/// A variable's type and its sizes.
type Shape = (Type, Vec<usize>);

struct Signature {
    role: Role,
    index: usize,
    parameters: Vec<Shape>,
    result: Option<Type>,
}

struct Checker<'p> {
    routines: &'p HashMap<String, Signature>,
    constants: Constants,
    /// Each with its index.
    variables: HashMap<String, (usize, Shape)>,
    /// The line of the statement that is being checked.
    line: usize,
}

pub fn check(program: &mut Program) -> Outcome<()> {
    let (mut routines, mut constants) = (HashMap::new(), Vec::<Constants>::new());
    for (index, routine) in program.iter_mut().enumerate() {
        constants.push(declare(routine, constants.first())?);
        let shape = |name: &Name| {
            (routine.variables[name.target].kind, routine.variables[name.target].shape.clone())
        };
        let result = routine
            .variables
            .last()
            .filter(|_| routine.role == Role::Function)
            .map(|holder| holder.kind);
        let signature = Signature {
            role: routine.role,
            index,
            parameters: routine.parameters.iter().map(shape).collect(),
            result,
        };
        if index > 0 && routines.insert(routine.name.key.clone(), signature).is_some() {
            return Err(ProblemKind::DeclaredTwice.at(routine.name.line, &routine.name.text));
        }
    }
    for (routine, constants) in program.iter_mut().zip(constants) {
        let variables = routine
            .variables
            .iter()
            .enumerate()
            .map(|(at, it)| (it.name.key.clone(), (at, (it.kind, it.shape.clone()))));
        Checker { routines: &routines, constants, variables: variables.collect(), line: 0 }
            .block(&mut routine.body)?;
    }
    Ok(())
}

/// Lays out the variables, and returns the constants. Those of the `main` program are seen too,
/// unless hidden.
fn declare(routine: &mut Routine, main: Option<&Constants>) -> Outcome<Constants> {
    let none = HashMap::new();
    let mut checker = Checker {
        routines: &none,
        constants: main.cloned().unwrap_or_default(),
        variables: HashMap::new(),
        line: 0,
    };
    let mut declared = HashMap::new();
    let mut claim =
        |name: &Name, index: Option<usize>| match declared.insert(name.key.clone(), index) {
            Some(_) => Err(ProblemKind::DeclaredTwice.at(name.line, &name.text)),
            None => Ok(()),
        };
    for (name, expression) in &mut routine.constants {
        claim(name, None)?;
        let value = checker.constant(expression, name)?;
        checker.constants.insert(name.key.clone(), value);
    }
    let mut offset = 0;
    for (index, variable) in routine.variables.iter_mut().enumerate() {
        let name = &variable.name;
        claim(name, Some(index))?;
        for size in &mut variable.sizes {
            let size = checker
                .constant(size, name)?
                .whole()
                .ok()
                .and_then(|size| usize::try_from(size).ok());
            variable.shape.push(
                size.filter(|size| *size > 0)
                    .ok_or_else(|| ProblemKind::BadSize.at(name.line, &name.text))?,
            );
        }
        variable.offset = offset;
        offset = variable
            .shape
            .iter()
            .fold(1, |cells: usize, size| cells.saturating_mul(*size))
            .saturating_add(offset);
        if offset > MOST_CELLS {
            return Err(ProblemKind::TooMuchMemory.at(name.line, &name.text));
        }
    }
    for name in &mut routine.parameters {
        name.target = declared
            .get(&name.key)
            .copied()
            .flatten()
            .ok_or_else(|| ProblemKind::Undeclared.at(name.line, &name.text))?;
    }
    checker.constants.retain(|key, _| declared.get(key).is_none_or(Option::is_none));
    Ok(checker.constants)
}

/// A name that is typed in the other alphabet looks the same, so it is the same if there is no
/// other.
fn look_up<'m, T>(known: &'m HashMap<String, T>, name: &Name) -> Option<&'m T> {
    known.get(&name.key).or_else(|| {
        let alike =
            known.iter().filter(|(key, _)| latin_lookalikes(key) == latin_lookalikes(&name.key));
        alike.min_by_key(|(key, _)| *key).map(|(_, found)| found)
    })
}

fn evaluated(expression: &Expression) -> Result<Value, ProblemKind> {
    match expression {
        Expression::Value(value) => Ok(value.clone()),
        Expression::Unary(name, inner) => apply_unary(name, evaluated(inner)?),
        Expression::Binary(operator, sides) => {
            operator.apply(&evaluated(&sides[0])?, &evaluated(&sides[1])?)
        }
        Expression::Access(_) | Expression::Call(..) => Err(ProblemKind::NotConstant),
    }
}

impl Checker<'_> {
    fn constant(&mut self, expression: &mut Expression, owner: &Name) -> Outcome<Value> {
        self.line = owner.line;
        match self.type_of(expression) {
            Err(problem) if problem.error == ProblemKind::Undeclared => {
                Err(ProblemKind::NotConstant.at(owner.line, &problem.name))
            }
            checked => checked.and_then(|_| {
                evaluated(expression).map_err(|kind| kind.at(owner.line, &owner.text))
            }),
        }
    }

    fn require(&self, holds: bool, kind: ProblemKind, name: &str) -> Outcome<()> {
        if holds { Ok(()) } else { Err(kind.at(self.line, name)) }
    }

    fn block(&mut self, statements: &mut [Statement]) -> Outcome<()> {
        statements.iter_mut().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &mut Statement) -> Outcome<()> {
        self.line = statement.line;
        match &mut statement.action {
            Action::Assign(place, value) => {
                let (kind, found) = (self.place(place)?, self.type_of(value)?);
                self.require(kind.fits(found), ProblemKind::TypesDiffer, &place.name.text)?;
                let is_fraction = evaluated(value)
                    .is_ok_and(|it| it.stored_as(kind).err() == Some(ProblemKind::NotWhole));
                self.require(!is_fraction, ProblemKind::NotWhole, &place.name.text)
            }
            Action::Read(places) => places.iter_mut().try_for_each(|place| {
                let kind = self.place(place)?;
                self.require(kind != Type::Truth, ProblemKind::ReadsTruth, &place.name.text)
            }),
            Action::Write(values) => {
                values.iter_mut().try_for_each(|value| self.type_of(value).map(drop))
            }
            Action::Call(name, arguments) => self.call(name, arguments, Role::Procedure).map(drop),
            Action::If { test, then, otherwise } => {
                self.test(test).and_then(|()| self.block(then)).and_then(|()| self.block(otherwise))
            }
            Action::While { test, body } | Action::Repeat { body, until: test } => {
                self.test(test).and_then(|()| self.block(body))
            }
            Action::For { counter, range, body } => {
                let kind = self.place(counter)?;
                self.require(kind.is_number(), ProblemKind::NeedsNumber, "")?;
                range.iter_mut().try_for_each(|bound| self.number(bound))?;
                self.block(body)
            }
            Action::Select { value, cases } => {
                let kind = self.type_of(value)?;
                for (_, bound) in cases.iter_mut().flat_map(|case| &mut case.choices).flatten() {
                    let found = self.type_of(bound)?;
                    self.require(found.fits(kind), ProblemKind::TypesDiffer, "")?;
                }
                cases.iter_mut().try_for_each(|case| self.block(&mut case.body))
            }
        }
    }

    fn test(&self, test: &mut Expression) -> Outcome<()> {
        self.require(self.type_of(test)? == Type::Truth, ProblemKind::NeedsTruth, "")
    }

    fn number(&self, value: &mut Expression) -> Outcome<()> {
        self.require(self.type_of(value)?.is_number(), ProblemKind::NeedsNumber, "")
    }

    fn variable(&self, name: &mut Name) -> Outcome<&Shape> {
        let kind = if look_up(&self.constants, name).is_some() {
            ProblemKind::SetsConstant
        } else {
            ProblemKind::Undeclared
        };
        let (index, shape) =
            look_up(&self.variables, name).ok_or_else(|| kind.at(name.line, &name.text))?;
        name.target = *index;
        Ok(shape)
    }

    fn place(&self, Access { name, indexes }: &mut Access) -> Outcome<Type> {
        let (kind, sizes) = self.variable(name)?;
        if sizes.len() != indexes.len() {
            return Err(ProblemKind::IndexCount.wanting(
                name.line,
                &name.text,
                &sizes.len().to_string(),
            ));
        }
        indexes.iter_mut().try_for_each(|index| self.number(index)).map(|()| *kind)
    }

    /// It also puts each constant's value in its place.
    fn type_of(&self, expression: &mut Expression) -> Outcome<Type> {
        if let Expression::Access(Access { name, indexes }) = expression
            && indexes.is_empty()
            && !self.variables.contains_key(&name.key)
        {
            if let Some(value) = look_up(&self.constants, name) {
                *expression = Expression::Value(value.clone());
            } else if self.routines.contains_key(&name.key) {
                *expression = Expression::Call(name.clone(), Vec::new());
            }
        }
        match expression {
            Expression::Value(value) => Ok(value.kind()),
            Expression::Access(place) => self.place(place),
            Expression::Call(name, arguments) => {
                Ok(self.call(name, arguments, Role::Function)?.unwrap_or(Type::Real))
            }
            Expression::Unary("ΟΧΙ", inner) => self.test(inner).map(|()| Type::Truth),
            Expression::Unary(_, inner) => self.number(inner).map(|()| Type::Real),
            Expression::Binary(operator, sides) => {
                let [left, right] = [self.type_of(&mut sides[0])?, self.type_of(&mut sides[1])?];
                let (holds, problem, result) = match operator {
                    Operator::And | Operator::Or => {
                        ([left, right] == [Type::Truth; 2], ProblemKind::NeedsTruth, Type::Truth)
                    }
                    Operator::Plus if [left, right] == [Type::Text; 2] => return Ok(Type::Text),
                    _ if operator.compares() => {
                        (left.fits(right), ProblemKind::TypesDiffer, Type::Truth)
                    }
                    _ => (
                        left.is_number() && right.is_number(),
                        ProblemKind::NeedsNumber,
                        Type::Real,
                    ),
                };
                self.require(holds, problem, "").map(|()| result)
            }
        }
    }

    /// Returns a function's type.
    fn call(
        &self,
        name: &mut Name,
        arguments: &mut [Expression],
        role: Role,
    ) -> Outcome<Option<Type>> {
        let is_array =
            look_up(&self.variables, name).is_some_and(|(_, (_, sizes))| !sizes.is_empty());
        let unknown = || {
            if is_array {
                ProblemKind::Expected.wanting(name.line, "(", "[")
            } else {
                ProblemKind::NoSuchRoutine.at(name.line, &name.text)
            }
        };
        let signature = look_up(self.routines, name).ok_or_else(unknown)?;
        self.require(signature.role == role, ProblemKind::WrongCall, &name.text)?;
        if arguments.len() != signature.parameters.len() {
            return Err(ProblemKind::ArgumentCount.wanting(
                name.line,
                &name.text,
                &signature.parameters.len().to_string(),
            ));
        }
        for (number, (argument, wanted)) in
            (1..).zip(arguments.iter_mut().zip(&signature.parameters))
        {
            let fits = match argument {
                _ if wanted.1.is_empty() => self.type_of(argument)?.fits(wanted.0),
                Expression::Access(Access { name, indexes }) if indexes.is_empty() => {
                    self.variable(name)? == wanted
                }
                _ => false,
            };
            if !fits {
                return Err(ProblemKind::ArgumentType.wanting(
                    name.line,
                    &name.text,
                    &format!("{number}"),
                ));
            }
        }
        name.target = signature.index;
        Ok(signature.result)
    }
}
