//! The small faults that C and Rust have in common.

pub fn other_operators(operator: &str) -> Vec<String> {
    let others: &[&str] = match operator {
        "<" => &["<=", ">="],
        "<=" => &["<", ">"],
        ">" => &[">=", "<="],
        ">=" => &[">", "<"],
        "==" => &["!="],
        "!=" => &["=="],
        "&&" => &["||"],
        "||" => &["&&"],
        "+" => &["-"],
        "-" => &["+"],
        "*" | "%" => &["/"],
        "/" => &["*"],
        "+=" => &["-=", "="],
        "-=" => &["+="],
        "*=" => &["/="],
        "/=" => &["*="],
        "++" => &["--"],
        "--" => &["++"],
        _ => &[],
    };
    others.iter().map(|&other| other.to_owned()).collect()
}

/// The numbers that a slip may put in the place of this one.
pub fn neighbours(number: &str) -> Vec<String> {
    match (number.parse::<i32>().map(i64::from), number.trim_end_matches('f').parse::<f64>()) {
        (Ok(whole), _) => vec![format!("({})", whole + 1), format!("({})", whole - 1)],
        (_, Ok(real)) if real.is_finite() => {
            vec![format!("{:?}", if real == 0.0 { 1.0 } else { real * 2.0 })]
        }
        _ => Vec::new(),
    }
    .into_iter()
    .map(|text| if text.contains('-') { text } else { text.replace(['(', ')'], "") })
    .collect()
}
