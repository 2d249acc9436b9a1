//! Values, and what operators and built-in functions make of them.

use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

use crate::model::ProblemKind;
use crate::text::fold;

pub const FUNCTIONS: [&str; 8] = ["Α_Μ", "Α_Τ", "Τ_Ρ", "Ε", "ΛΟΓ", "ΗΜ", "ΣΥΝ", "ΕΦ"];
/// Reals that differ by no more than this share are equal, so that 0.1 + 0.2 is 0.3 as it is on
/// paper.
const NOISE: f64 = 1e-13;
const SIGNIFICANT_DIGITS: usize = 15;
const LONGEST_TEXT: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Integer,
    Real,
    Text,
    Truth,
}

#[derive(Clone)]
pub enum Value {
    Integer(i64),
    Real(f64),
    Text(Rc<str>),
    Truth(bool),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Plus,
    Minus,
    Times,
    Over,
    Div,
    Mod,
    Power,
}

type Computed = Result<Value, ProblemKind>;

impl Type {
    /// The two kinds of number may stand for each other.
    pub fn fits(self, other: Self) -> bool {
        self == other || (self.is_number() && other.is_number())
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Integer | Self::Real)
    }
}

impl Value {
    pub fn kind(&self) -> Type {
        match self {
            Self::Integer(_) => Type::Integer,
            Self::Real(_) => Type::Real,
            Self::Text(_) => Type::Text,
            Self::Truth(_) => Type::Truth,
        }
    }

    pub fn number(text: &str) -> Option<Self> {
        let real = || {
            text.replace(',', ".")
                .parse()
                .ok()
                .filter(|real: &f64| real.is_finite())
                .map(Self::Real)
        };
        text.parse().map(Self::Integer).ok().or_else(real)
    }

    fn real(&self) -> f64 {
        match *self {
            Self::Integer(whole) => whole as f64,
            Self::Real(real) => real,
            Self::Text(_) | Self::Truth(_) => f64::NAN,
        }
    }

    /// A real will do if it is whole, as 4 / 2 is.
    pub fn whole(&self) -> Result<i64, ProblemKind> {
        match *self {
            Self::Integer(whole) => Ok(whole),
            _ if self.real().abs() >= i64::MAX as f64 => Err(ProblemKind::Overflow),
            _ if is_near(self.real(), self.real().round()) => Ok(self.real().round() as i64),
            _ => Err(ProblemKind::NotWhole),
        }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Truth(true))
    }

    /// As a variable of this type holds it.
    pub fn stored_as(self, kind: Type) -> Computed {
        match kind {
            Type::Integer => self.whole().map(Self::Integer),
            Type::Real => Ok(Self::Real(self.real())),
            Type::Text | Type::Truth => Ok(self),
        }
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => a.cmp(b),
            (Self::Truth(a), Self::Truth(b)) => a.cmp(b),
            // As in a dictionary, but only the very same text is equal.
            (Self::Text(a), Self::Text(b)) => fold(a).cmp(&fold(b)).then_with(|| a.cmp(b)),
            _ if is_near(self.real(), other.real()) => Ordering::Equal,
            _ => self.real().total_cmp(&other.real()),
        }
    }

    fn equals(&self, other: &Self) -> bool {
        if let (Self::Text(a), Self::Text(b)) = (self, other) {
            a == b
        } else {
            self.compare(other).is_eq()
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(whole) => whole.fmt(formatter),
            // The last digits of a double are only noise. Adding zero drops the sign of -0.
            Self::Real(real) => {
                (format!("{real:.*e}", SIGNIFICANT_DIGITS - 1).parse().unwrap_or(*real) + 0.0)
                    .fmt(formatter)
            }
            Self::Text(text) => text.fmt(formatter),
            Self::Truth(truth) => {
                formatter.write_str(if *truth { "ΑΛΗΘΗΣ" } else { "ΨΕΥΔΗΣ" })
            }
        }
    }
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= NOISE * a.abs().max(b.abs())
}

fn finite(real: f64) -> Computed {
    match real {
        _ if real.is_nan() => Err(ProblemKind::NotDefined),
        _ if real.is_infinite() => Err(ProblemKind::Overflow),
        _ => Ok(Value::Real(real)),
    }
}

impl Operator {
    /// With how tightly it binds.
    pub fn of(meaning: &str) -> Option<(Self, u8)> {
        Some(match meaning {
            "Η" => (Self::Or, 1),
            "ΚΑΙ" => (Self::And, 2),
            "=" => (Self::Equal, 4),
            "<>" => (Self::Unequal, 4),
            "<" => (Self::Less, 4),
            "<=" => (Self::AtMost, 4),
            ">" => (Self::Greater, 4),
            ">=" => (Self::AtLeast, 4),
            "+" => (Self::Plus, 5),
            "-" => (Self::Minus, 5),
            "*" => (Self::Times, 6),
            "/" => (Self::Over, 6),
            "DIV" => (Self::Div, 6),
            "MOD" => (Self::Mod, 6),
            "^" => (Self::Power, 8),
            _ => return None,
        })
    }

    pub fn compares(self) -> bool {
        matches!(
            self,
            Self::Equal | Self::Unequal | Self::Less | Self::AtMost | Self::Greater | Self::AtLeast
        )
    }

    pub fn apply(self, left: &Value, right: &Value) -> Computed {
        Ok(Value::Truth(match self {
            Self::Or => left.is_true() || right.is_true(),
            Self::And => left.is_true() && right.is_true(),
            Self::Equal => left.equals(right),
            Self::Unequal => !left.equals(right),
            Self::Less => left.compare(right).is_lt(),
            Self::AtMost => left.compare(right).is_le(),
            Self::Greater => left.compare(right).is_gt(),
            Self::AtLeast => left.compare(right).is_ge(),
            _ => return self.calculate(left, right),
        }))
    }

    fn calculate(self, left: &Value, right: &Value) -> Computed {
        let (x, y) = (left.real(), right.real());
        let whole = match (self, left, right) {
            (Self::Plus, Value::Text(a), Value::Text(b)) if a.len() + b.len() > LONGEST_TEXT => {
                return Err(ProblemKind::TooMuchMemory);
            }
            (Self::Plus, Value::Text(a), Value::Text(b)) => {
                return Ok(Value::Text(format!("{a}{b}").into()));
            }
            (Self::Over | Self::Div | Self::Mod, ..) if y == 0.0 => {
                return Err(ProblemKind::DivisionByZero);
            }
            (Self::Div, ..) => left.whole()?.checked_div(right.whole()?),
            (Self::Mod, ..) => left.whole()?.checked_rem(right.whole()?),
            (Self::Plus, Value::Integer(a), Value::Integer(b)) => a.checked_add(*b),
            (Self::Minus, Value::Integer(a), Value::Integer(b)) => a.checked_sub(*b),
            (Self::Times, Value::Integer(a), Value::Integer(b)) => a.checked_mul(*b),
            (Self::Power, Value::Integer(a), Value::Integer(b))
                if let Some(exact) = u32::try_from(*b).ok().and_then(|b| a.checked_pow(b)) =>
            {
                Some(exact)
            }
            // What is left of a debt that is paid to the cent is zero.
            (Self::Plus, ..) => return finite(if is_near(x, -y) { 0.0 } else { x + y }),
            (Self::Minus, ..) => return finite(if is_near(x, y) { 0.0 } else { x - y }),
            (Self::Times, ..) => return finite(x * y),
            (Self::Over, ..) => return finite(x / y),
            _ => return finite(x.powf(y)),
        };
        whole.map(Value::Integer).ok_or(ProblemKind::Overflow)
    }
}

/// A sign, `ΟΧΙ` or one of the [`FUNCTIONS`].
pub fn apply_unary(name: &str, value: Value) -> Computed {
    let real = value.real();
    // Angles are in degrees, and a right angle gives an exact result.
    let exact_at_right_angles =
        |result: f64| if real % 90.0 == 0.0 { result.round() } else { result };
    match (name, &value) {
        ("+", _) => Ok(value),
        ("ΟΧΙ", _) => Ok(Value::Truth(!value.is_true())),
        ("-", Value::Integer(whole)) => {
            whole.checked_neg().map(Value::Integer).ok_or(ProblemKind::Overflow)
        }
        ("Α_Τ", Value::Integer(whole)) => {
            whole.checked_abs().map(Value::Integer).ok_or(ProblemKind::Overflow)
        }
        ("-", _) => finite(-real),
        ("Α_Τ", _) => finite(real.abs()),
        ("Α_Μ", _) => {
            value.whole().or_else(|_| Value::Real(real.trunc()).whole()).map(Value::Integer)
        }
        ("Τ_Ρ", _) => finite(real.sqrt()),
        ("Ε", _) => finite(real.exp()),
        ("ΛΟΓ", _) if real > 0.0 => finite(real.ln()),
        ("ΗΜ", _) => finite(exact_at_right_angles(real.to_radians().sin())),
        ("ΣΥΝ", _) => finite(exact_at_right_angles(real.to_radians().cos())),
        ("ΕΦ", _) if (real % 180.0).abs() != 90.0 => {
            finite(exact_at_right_angles(real.to_radians().tan()))
        }
        _ => Err(ProblemKind::NotDefined),
    }
}
