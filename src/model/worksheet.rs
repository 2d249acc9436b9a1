//! Moodle's grading worksheet: who takes part, in which team, and when they handed in.

use jiff::Timestamp;

use crate::text::fold;

#[derive(Default)]
pub struct Worksheet {
    pub headings: Vec<String>,
    pub participants: Vec<Participant>,
    pub grade_column: usize,
    pub maximum_column: usize,
    pub feedback_column: Option<usize>,
}

pub struct Participant {
    pub number: String,
    /// Both absent under blind marking.
    pub name: Option<String>,
    pub email: Option<String>,
    pub id: Option<String>,
    pub maximum: f64,
    pub handed_in: Option<Timestamp>,
    pub extension: Option<Timestamp>,
    /// Whether the work was uploaded and never submitted.
    pub is_draft: bool,
    /// The row as it was downloaded.
    pub cells: Vec<String>,
}

impl Worksheet {
    /// For group work a folder has the group's name and number, and that number may be some
    /// participant's too. The group's column has a translated heading, so the name is looked for in
    /// all but the first two.
    pub fn members(&self, folder_name: &str) -> Vec<&Participant> {
        let letters = |name: &str| fold(name).replace(|c: char| !c.is_alphanumeric(), "");
        let wanted = letters(folder_name);
        let is_member = |participant: &&Participant| {
            let before_grade = participant.cells.iter().take(self.grade_column).skip(2);
            // Folding every cell of a large class for every folder would be slow.
            let mut alike =
                before_grade.filter(|cell| cell.chars().next() == folder_name.chars().next());
            alike.any(|cell| Some(cell) != participant.name.as_ref() && letters(cell) == wanted)
        };
        self.participants.iter().filter(is_member).collect()
    }

    pub fn participant(&self, number: &str) -> Option<&Participant> {
        self.participants.iter().find(|participant| participant.number == number)
    }
}
