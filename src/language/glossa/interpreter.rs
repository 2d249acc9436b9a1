//! Runs a program that has been checked.

use std::ops::Range;

use super::check::MOST_CELLS;
use super::console::Console;
use super::syntax::{
    Access, Action, Case, Expression, Name, Outcome, Program, Role, Routine, Statement,
};
use super::value::{Operator, Value, apply_unary};
use crate::model::ProblemKind;

const MOST_CALLS: usize = 10_000;
/// Each call counts as deep as its routine nests. So the stack is enough, however a program is
/// written.
const MOST_LEVELS: usize = 100_000;
pub const STACK_BYTES: usize = MOST_LEVELS * 4096;

struct Interpreter<'p, 'c> {
    program: &'p Program,
    console: &'p mut Console<'c>,
    /// The variables of every call that is under way. One with no value is `None`.
    cells: Vec<Option<Value>>,
    calls: usize,
    levels: usize,
}

/// A call that is under way.
#[derive(Clone, Copy)]
struct Frame<'p> {
    routine: &'p Routine,
    /// Where its cells start.
    base: usize,
    /// The line of the statement that is running.
    line: usize,
}

/// It needs a stack of [`STACK_BYTES`].
pub fn run(program: &Program, console: &mut Console) -> Outcome<()> {
    let mut interpreter = Interpreter { program, console, cells: Vec::new(), calls: 0, levels: 0 };
    let main = interpreter.enter(&program[0], program[0].name.line)?;
    let is_last = |line: usize| {
        main.routine
            .body
            .last()
            .is_some_and(|last| matches!(last.action, Action::Read(_)) && last.line == line)
    };
    match interpreter.block(main, &main.routine.body) {
        // A read at the very end only keeps a window open.
        Err(problem) if problem.error == ProblemKind::NoInput && is_last(problem.line) => Ok(()),
        outcome => outcome,
    }
}

impl<'p> Interpreter<'p, '_> {
    fn enter(&mut self, routine: &'p Routine, line: usize) -> Outcome<Frame<'p>> {
        let (base, size) =
            (self.cells.len(), routine.variables.last().map_or(0, |last| last.cells().end));
        (self.calls, self.levels) = (self.calls + 1, self.levels + routine.depth + 2);
        if self.calls > MOST_CALLS + 1 || self.levels > MOST_LEVELS {
            return Err(ProblemKind::TooManyCalls.at(line, &routine.name.text));
        }
        if base + size > MOST_CELLS {
            return Err(ProblemKind::TooMuchMemory.at(line, &routine.name.text));
        }
        self.cells.resize(base + size, None);
        Ok(Frame { routine, base, line })
    }

    fn block(&mut self, frame: Frame<'p>, statements: &'p [Statement]) -> Outcome<()> {
        for statement in statements {
            self.statement(Frame { line: statement.line, ..frame }, statement)?;
        }
        Ok(())
    }

    /// The console says why the program was stopped.
    fn step(&mut self, statement: &Statement) -> Outcome<()> {
        if self.console.step(statement.number) {
            Ok(())
        } else {
            Err(ProblemKind::TooManyCalls.at(statement.line, ""))
        }
    }

    fn statement(&mut self, frame: Frame<'p>, statement: &'p Statement) -> Outcome<()> {
        self.step(statement)?;
        match &statement.action {
            Action::Assign(place, value) => {
                let (value, cell) = (self.value(frame, value)?, self.cells_of(frame, place)?.start);
                self.store(frame, &place.name, cell, value)
            }
            Action::Read(places) => places.iter().try_for_each(|place| self.read(frame, place)),
            Action::Write(values) => {
                let values: Vec<_> =
                    values.iter().map(|value| self.value(frame, value)).collect::<Outcome<_>>()?;
                self.console.write(statement.number, &values);
                Ok(())
            }
            Action::Call(name, arguments) => self.call(frame, name, arguments).map(drop),
            Action::If { test, then, otherwise } => {
                let holds = self.value(frame, test)?.is_true();
                self.block(frame, if holds { then } else { otherwise })
            }
            Action::Select { value, cases } => self.select(frame, value, cases),
            Action::While { test, body } => {
                while self.value(frame, test)?.is_true() {
                    self.block(frame, body).and_then(|()| self.step(statement))?;
                }
                Ok(())
            }
            Action::Repeat { body, until } => loop {
                self.block(frame, body).and_then(|()| self.step(statement))?;
                if self.value(frame, until)?.is_true() {
                    return Ok(());
                }
            },
            Action::For { counter, range, body } => {
                self.count(frame, statement, counter, range.each_ref(), body)
            }
        }
    }

    fn read(&mut self, frame: Frame<'p>, place: &'p Access) -> Outcome<()> {
        let (cell, kind) =
            (self.cells_of(frame, place)?.start, frame.routine.variables[place.name.target].kind);
        self.cells[cell] = Some(
            self.console.read(kind).map_err(|problem| problem.at(frame.line, &place.name.text))?,
        );
        Ok(())
    }

    fn select(
        &mut self,
        frame: Frame<'p>,
        value: &'p Expression,
        cases: &'p [Case],
    ) -> Outcome<()> {
        let value = self.value(frame, value)?;
        for (case, comparisons) in
            cases.iter().flat_map(|case| case.choices.iter().map(move |choice| (case, choice)))
        {
            let mut holds = true;
            for (operator, bound) in comparisons {
                holds &= operator
                    .apply(&value, &self.value(frame, bound)?)
                    .is_ok_and(|result| result.is_true());
            }
            if holds {
                return self.block(frame, &case.body);
            }
        }
        Ok(())
    }

    /// The bounds are worked out once, and the counter ends on the first value past the last.
    fn count(
        &mut self,
        frame: Frame<'p>,
        statement: &Statement,
        counter: &'p Access,
        bounds: [&'p Expression; 3],
        body: &'p [Statement],
    ) -> Outcome<()> {
        let [from, to, step] = [
            self.value(frame, bounds[0])?,
            self.value(frame, bounds[1])?,
            self.value(frame, bounds[2])?,
        ];
        let (cell, direction) =
            (self.cells_of(frame, counter)?.start, step.compare(&Value::Integer(0)));
        if direction.is_eq() {
            return Err(ProblemKind::ZeroStep.at(frame.line, ""));
        }
        self.store(frame, &counter.name, cell, from)?;
        while self.load(frame, &counter.name, cell)?.compare(&to) != direction {
            self.block(frame, body).and_then(|()| self.step(statement))?;
            let next = Operator::Plus.apply(&self.load(frame, &counter.name, cell)?, &step);
            self.store(
                frame,
                &counter.name,
                cell,
                next.map_err(|problem| problem.at(frame.line, ""))?,
            )?;
        }
        Ok(())
    }

    fn load(&self, frame: Frame, name: &Name, cell: usize) -> Outcome<Value> {
        self.cells[cell].clone().ok_or_else(|| ProblemKind::Unset.at(frame.line, &name.text))
    }

    fn store(&mut self, frame: Frame, name: &Name, cell: usize, value: Value) -> Outcome<()> {
        let stored = value.stored_as(frame.routine.variables[name.target].kind);
        self.cells[cell] = Some(stored.map_err(|problem| problem.at(frame.line, &name.text))?);
        Ok(())
    }

    /// One cell, unless it is a whole array.
    fn cells_of(
        &mut self,
        frame: Frame<'p>,
        Access { name, indexes }: &'p Access,
    ) -> Outcome<Range<usize>> {
        let variable = &frame.routine.variables[name.target];
        let (mut start, mut length) = (frame.base + variable.offset, variable.cells().len());
        for (index, &size) in indexes.iter().zip(&variable.shape) {
            let index = self
                .value(frame, index)?
                .whole()
                .map_err(|problem| problem.at(frame.line, &name.text))?;
            let Some(index) =
                usize::try_from(index).ok().filter(|index| (1..=size).contains(index))
            else {
                return Err(ProblemKind::OutOfRange.wanting(
                    frame.line,
                    &name.text,
                    &size.to_string(),
                ));
            };
            length /= size;
            start += (index - 1) * length;
        }
        Ok(start..start + length)
    }

    fn value(&mut self, frame: Frame<'p>, expression: &'p Expression) -> Outcome<Value> {
        match expression {
            Expression::Value(value) => Ok(value.clone()),
            Expression::Access(place) => self
                .cells_of(frame, place)
                .and_then(|cells| self.load(frame, &place.name, cells.start)),
            Expression::Unary(name, inner) => {
                apply_unary(name, self.value(frame, inner)?).map_err(|it| it.at(frame.line, name))
            }
            // Both sides of `ΚΑΙ` and `Ή` are worked out, as in the school's interpreter.
            Expression::Binary(operator, sides) => {
                let (left, right) = (self.value(frame, &sides[0])?, self.value(frame, &sides[1])?);
                operator.apply(&left, &right).map_err(|problem| problem.at(frame.line, ""))
            }
            Expression::Call(name, arguments) => self
                .call(frame, name, arguments)?
                .ok_or_else(|| ProblemKind::NoResult.at(frame.line, &name.text)),
        }
    }

    /// Arguments are copied in, and for a procedure back out when it ends. Returns a function's
    /// result.
    fn call(
        &mut self,
        caller: Frame<'p>,
        name: &Name,
        arguments: &'p [Expression],
    ) -> Outcome<Option<Value>> {
        let routine = &self.program[name.target];
        let own = self.enter(routine, caller.line)?;
        let mut copied_back = Vec::new();
        for (argument, parameter) in arguments.iter().zip(&routine.parameters) {
            let start = own.base + routine.variables[parameter.target].offset;
            match argument {
                // A variable with no value may be given to a procedure, to receive one.
                Expression::Access(place)
                    if routine.role == Role::Procedure
                        || !routine.variables[parameter.target].shape.is_empty() =>
                {
                    let cells = self.cells_of(caller, place)?;
                    self.copy(own, parameter, cells.clone(), start)?;
                    copied_back.push((&place.name, start..start + cells.len(), cells.start));
                }
                _ => self
                    .value(caller, argument)
                    .and_then(|value| self.store(own, parameter, start, value))?,
            }
        }
        self.block(own, &routine.body)?;
        if routine.role == Role::Procedure {
            for (name, cells, to) in copied_back {
                self.copy(caller, name, cells, to)?;
            }
        }
        let result = self.cells.drain(own.base..).next_back().flatten();
        (self.calls, self.levels) = (self.calls - 1, self.levels - routine.depth - 2);
        Ok(result)
    }

    /// Into the variable `name` of `frame`, whose cells start at `to`.
    fn copy(&mut self, frame: Frame, name: &Name, from: Range<usize>, to: usize) -> Outcome<()> {
        for (source, cell) in from.zip(to..) {
            self.cells[source]
                .clone()
                .map_or(Ok(()), |value| self.store(frame, name, cell, value))?;
        }
        Ok(())
    }
}
