//! What a report shows of a case that did not pass. It is cut to size, and safe to print.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Evidence {
    /// The program's command line. A check has none.
    pub invocation: String,
    pub hint: Option<String>,
    pub panels: Vec<Panel>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Panel {
    pub subject: Subject,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Subject {
    Input,
    InputFile {
        file: String,
    },
    Dialogue,
    Output,
    Errors,
    OutputFile {
        file: String,
    },
    OutputDiff,
    DialogueDiff,
    FileDiff {
        file: String,
    },
    ErrorsDiff,
    /// In hexadecimal. Its lines are numbered by offset. Without a file, it is of stdout.
    BytesDiff {
        file: Option<String>,
    },
    /// The code of a check.
    Check,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Row {
    /// Lines left out.
    Cut {
        lines: usize,
    },
    Text {
        line: Line,
        marked: bool,
    },
    Same {
        expected: Line,
        actual: Line,
    },
    /// Different words around the same values.
    Reworded {
        expected: Option<Line>,
        actual: Option<Line>,
    },
    Changed {
        expected: Option<Line>,
        actual: Option<Line>,
    },
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Line {
    pub number: usize,
    pub spans: Vec<StyledText>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct StyledText {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Plain,
    /// Input, as a terminal echoes it.
    Typed,
    Marked,
}
