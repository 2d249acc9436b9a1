//! Follows borrowers as they repay their loans month by month.

use std::cmp::Reverse;
use std::fmt;

use crate::{Console, Draft, Exercise, Result};

pub const EXERCISE: Exercise = Exercise {
    name: "loan",
    operands: &[],
    help: "\
For each borrower, asks for a name, the amount, and a payment a month until the
loan is paid off or month 299 of 300 is over. Every twelfth month adds 8%.

An empty name ends the list. Then prints who took the largest loan and who paid
off in the fewest months.",
    run: |console, _| run(console),
    generate,
};

const TERM_MONTHS: u32 = 300;
const LAST_MONTH: u32 = TERM_MONTHS - 1;
const INTEREST_PERCENT: i64 = 8;

// Money is counted in millionths of a euro: whole numbers do not drift as payments add up, and
// these are fine enough to tell which side of half a cent a payment falls on.
const EURO: i64 = 1_000_000;
const CENT: i64 = EURO / 100;
const HALF_CENT: i64 = CENT / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Money(i64);

impl Money {
    /// `None` for a negative amount.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_precision_loss,
        reason = "the console limits numbers to 2^31, whose millionths fit both types"
    )]
    fn from_euros(euros: f64) -> Option<Self> {
        (euros >= 0.0).then(|| Self((euros * EURO as f64).round() as i64))
    }

    fn is_valid_loan(self) -> bool {
        self.0 > 0 && self.0 % CENT == 0
    }

    fn nearest_cents(self) -> i64 {
        (self.0 + HALF_CENT) / CENT
    }

    fn with_interest(self) -> Self {
        let exact = Self(self.0 * (100 + INTEREST_PERCENT) / 100);
        Self(exact.nearest_cents() * CENT)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cents = self.nearest_cents();
        write!(f, "{}.{:02}", cents / 100, cents % 100)
    }
}

/// The balance that `payment` leaves, or `None` if it is too large by half a cent or more.
fn after_payment(balance: Money, payment: Money) -> Option<Money> {
    let left = balance.0 - payment.0;
    (left > -HALF_CENT).then_some(Money(left.max(0)))
}

fn is_paid_off(balance: Money) -> bool {
    balance.0 < HALF_CENT
}

fn at_end_of_month(balance: Money, month: u32) -> Money {
    if month.is_multiple_of(12) { balance.with_interest() } else { balance }
}

struct Borrower {
    name: String,
    amount: Money,
    paid_off_in_month: Option<u32>,
}

fn with_largest_loan(borrowers: &[Borrower]) -> Option<&Borrower> {
    // `min_by_key` keeps the first of a tie, where `max_by_key` would keep the last.
    borrowers.iter().min_by_key(|borrower| Reverse(borrower.amount))
}

fn fastest_to_pay_off(borrowers: &[Borrower]) -> Option<&Borrower> {
    borrowers
        .iter()
        .filter(|borrower| borrower.paid_off_in_month.is_some())
        .min_by_key(|borrower| borrower.paid_off_in_month)
}

/// Takes payments; returns the month in which the loan was paid off, if it was.
fn collect_payments(console: &mut Console, mut balance: Money) -> Result<Option<u32>> {
    for month in 1..=LAST_MONTH {
        balance = console.ask_decimal(
            &format!("Payment {month} (0 to {balance})?"),
            "It must not be negative or more than is owed.",
            |euros| after_payment(balance, Money::from_euros(euros)?),
        )?;
        console.say(format_args!("Balance: {balance}"))?;
        if is_paid_off(balance) {
            console.say("The loan is paid off.")?;
            return Ok(Some(month));
        }
        balance = at_end_of_month(balance, month);
        console.say(format_args!("Months left: {}", TERM_MONTHS - month))?;
    }
    console.say(format_args!("Still owed: {balance}"))?;
    Ok(None)
}

fn run(console: &mut Console) -> Result<()> {
    let mut borrowers = Vec::new();
    let mut name = console.ask_text("First borrower's name?")?;
    while !name.is_empty() {
        let amount = console.ask_decimal(
            "Amount borrowed?",
            "It must be positive, in whole cents.",
            |euros| Money::from_euros(euros).filter(|amount| amount.is_valid_loan()),
        )?;
        let paid_off_in_month = collect_payments(console, amount)?;
        borrowers.push(Borrower { name, amount, paid_off_in_month });
        name = console.ask("Next borrower's name (an empty line to finish)?")?;
    }

    if let Some(borrower) = with_largest_loan(&borrowers) {
        console.say(format_args!("Largest loan: {}", borrower.name))?;
    }
    match fastest_to_pay_off(&borrowers) {
        Some(borrower) => console.say(format_args!("Fastest payer: {}", borrower.name)),
        None => console.say("Nobody paid off a loan."),
    }
}

/// Amounts are in quarters of a euro, which `float` holds exactly, also after interest.
fn generate(draft: &mut Draft) {
    /// 8% of a multiple of this is a whole number of quarters.
    const ROUND: i32 = 25;
    let euros = |quarters: i32| f64::from(quarters) / 4.0;
    for borrower in 0..draft.pick(1..=4) {
        let mut balance = draft.pick(1..=400) * draft.one_of(&[28, 1, 100]);
        draft.line(format_args!("{}\n{}", Draft::nth_name(borrower as usize), euros(balance)));
        let months = if draft.one_in(29) { TERM_MONTHS } else { draft.pick(1..=27) as u32 };
        for month in 1..=months.min(LAST_MONTH) {
            draft.blunder(&[-1.0, euros(balance + 1), -0.25]);
            let mut payment = if month == months { balance } else { draft.pick(0..=balance / 8) };
            if month.is_multiple_of(12) {
                payment += (balance - payment) % ROUND;
            }
            draft.line(euros(payment));
            balance -= payment;
            if balance == 0 {
                break;
            }
            if month.is_multiple_of(12) {
                balance += balance / ROUND * 2;
            }
        }
    }
    draft.line("");
}

#[cfg(test)]
mod tests {
    use super::*;

    fn euros(amount: f64) -> Money {
        Money::from_euros(amount).unwrap()
    }

    fn borrower(name: &str, amount: f64, paid_off_in_month: Option<u32>) -> Borrower {
        Borrower { name: name.to_owned(), amount: euros(amount), paid_off_in_month }
    }

    #[test]
    fn a_loan_is_positive_whole_cents() {
        let verdicts = [0.0, 0.01, 19.99, 10.005].map(|amount| euros(amount).is_valid_loan());
        assert_eq!(verdicts, [false, true, true, false]);
        assert_eq!(Money::from_euros(-1e-9), None);
    }

    #[test]
    fn half_a_cent_is_the_limit_on_both_sides() {
        let pays_off = |payment| after_payment(euros(100.0), euros(payment)).map(is_paid_off);
        assert_eq!(
            [99.995, 99.996, 100.004, 100.005].map(pays_off),
            [Some(false), Some(true), Some(true), None]
        );
    }

    #[test]
    fn every_twelfth_month_adds_interest_rounded_to_cents() {
        let balances = [11, 12, 13, 24].map(|month| at_end_of_month(euros(10.07), month));
        assert_eq!(balances, [10.07, 10.88, 10.07, 10.88].map(euros));
        assert_eq!(at_end_of_month(euros(10.06), 12).to_string(), "10.86");
    }

    #[test]
    fn the_largest_possible_debt_does_not_overflow() {
        let amount = euros(f64::from(i32::MAX));
        assert!((1..=LAST_MONTH).fold(amount, at_end_of_month) > amount);
    }

    #[test]
    fn the_first_borrower_keeps_a_tie() {
        let borrowers = [
            borrower("b1", 10.0, None),
            borrower("b2", 90.0, Some(5)),
            borrower("b3", 90.0, Some(2)),
            borrower("b4", 20.0, Some(2)),
        ];
        assert_eq!(with_largest_loan(&borrowers).unwrap().name, "b2");
        assert_eq!(fastest_to_pay_off(&borrowers).unwrap().name, "b3");
        assert!(fastest_to_pay_off(&borrowers[..1]).is_none());
    }
}
