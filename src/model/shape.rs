//! The forms that the value of a fact can have.

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Shape {
    Number,
    /// In any letter case.
    Text,
    ExactText,
    /// A number in another base.
    Digits,
    /// Numbers or words, in any layout.
    List,
    /// Numbers, with a line for each row.
    Matrix,
    /// Rows with a fixed number of columns.
    Table,
    /// Labels and their counts. A label whose count is zero may be left out.
    Pairs,
    /// Pairs whose counts are drawn as bars.
    Histogram,
}

impl Shape {
    /// In assignment.toml. A list and a table have a second key, whose pattern takes words too.
    pub fn key(self, holds_words: bool) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Text => "text",
            Self::ExactText => "exact_text",
            Self::Digits => "digits",
            Self::List if holds_words => "items",
            Self::List => "list",
            Self::Matrix => "matrix",
            Self::Table if holds_words => "table",
            Self::Table => "rows",
            Self::Pairs => "pairs",
            Self::Histogram => "histogram",
        }
    }

    /// Whether all that the pattern finds in a turn makes one answer.
    pub fn is_collection(self) -> bool {
        !matches!(self, Self::Number | Self::Text | Self::ExactText | Self::Digits)
    }

    pub fn has_columns(self) -> bool {
        self == Self::Table || self.has_counts()
    }

    pub fn has_counts(self) -> bool {
        matches!(self, Self::Pairs | Self::Histogram)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::ExactText | Self::Digits)
    }
}
