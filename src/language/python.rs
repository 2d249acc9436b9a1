//! Python. The machine's interpreter runs it, and we do not read it.

use super::interface::Language;

pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn endings(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn usual_commands(&self) -> &'static [(&'static str, &'static str)] {
        &[("run", "python3 {file}")]
    }
}
