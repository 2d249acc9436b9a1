//! The nouns that the stages hand to each other.

mod anchor;
mod annotation;
mod assignment;
mod case;
mod chance;
mod class;
mod course;
mod deadline;
mod decision;
mod delivery;
mod endings;
mod evidence;
mod exercise_outline;
mod fact;
mod finding;
mod flaw;
mod grade;
mod gradebook;
mod ground;
mod history;
mod ids;
mod in_force;
mod limits;
mod location;
mod mark_change;
mod note;
mod notice;
mod pattern;
mod piece;
mod points;
mod problem;
mod question;
mod recipe;
mod record;
mod rubric;
mod rule;
mod shape;
mod similarity;
mod source;
mod student;
mod submission;
mod text_rule;
mod transcript;
mod upload;
mod verdict;
mod worksheet;

pub use anchor::Anchor;
pub use annotation::{Annotation, AnnotationKind};
pub use assignment::{
    Assignment, CARGO_MANIFEST, Comparison, Counts, Exercise, Reference, Sample, Translations,
};
pub use case::{Case, Check, ErrorExit, Expected};
pub use chance::{Chance, has_fixed_seed};
pub use class::{Class, Provenance, RECORD_FILE, RESULTS_FORMAT, Setting, Shard};
pub use course::{
    Category, Course, MarksFrom, MatchBy, Platform, RESULTS_FOLDER, StaffMember, is_loopback_url,
};
pub use deadline::{Arrival, Deadline, Lateness, Penalty, StatedTime};
pub use decision::{Caveat, Decision, Entry, Flag, Refusal};
pub use delivery::{
    Blob, Commit, Content, Delivery, Envelope, MigratedAttempt, Node, fingerprint, path_below,
    paths_overlap, plain_path,
};
pub use endings::{
    CPP_ENDINGS, HEADER_ENDINGS, is_c_or_cpp, is_cpp_source, is_header, same_ending,
};
pub use evidence::{Evidence, Line, Panel, Row, Style, StyledText, Subject};
pub use exercise_outline::{ExerciseOutline, successor};
pub use fact::{Fact, FactKind, FactSheet, Outcome, OutputChannel, Precision};
pub use finding::{CheckForm, Finding, OutputSpan};
pub use flaw::Flaw;
pub use grade::{
    CaseGrade, CriterionGrade, ExerciseGrade, Grade, Idle, Remark, RemarkKind, RubricGrade,
};
pub use gradebook::{Column, ColumnMark, FinalGrade, Gradebook, Progress, Scheme, Score};
pub use ground::{Asked, Ground};
pub use history::{FileKind, GivenOption, History, KeptFile, Remembered};
pub use ids::{long_id, short_id};
pub use in_force::Decisions;
pub use limits::{Limit, Limits, MIB};
pub use location::{Fix, FixKind, Location, Reach, Setback, StudentsSee};
pub use mark_change::{Cause, MarkChange, Total};
pub use note::{Fault, Habit, Note, Slip};
pub use notice::{Hindrance, IdPlace, Ignored, Irrelevance, Notice, Obstacle};
pub use pattern::{GROUPED_NUMBER, Match, NUMBER, Pattern, PatternOptions};
pub use piece::{Piece, PieceKind, Site};
pub use points::{Change, Points};
pub use problem::{Problem, ProblemKind};
pub use question::{Example, NearMiss, Question};
pub use recipe::{
    Checks, Driver, Recipe, fits_pattern, is_header_folder, is_makefile, is_source_folder,
};
pub use record::{
    AttemptResult, AttemptSummary, BuildError, CaseRecord, Compilation, ExerciseRecord, Explained,
    Record, Share,
};
pub use rubric::{Criterion, Rubric, RubricItem};
pub use rule::{Breach, Construct, Demand, Rule, Shortfall, stands_for};
pub use shape::Shape;
pub use similarity::{
    Caution, Clue, ClueKind, Compared, Judged, Likeness, Lines, Pair, Similarity,
};
pub use source::{Edit, SourceLines, SourceText, Span, file_name, path_in_build, source_at};
pub use student::{Origin, Student, eclass_spelling, id_key};
pub use submission::{
    Correction, Receipt, Sender, SourceFile, Submission, Unnamed, UnnamedFile, Version,
};
pub use text_rule::{Mismatch, Stream, TextRule};
pub use transcript::{Dialogue, Files, RUNTIME_REPORT, Termination, Transcript};
pub use upload::{Rejection, SentFile, Upload, UploadRules};
pub use verdict::{Status, Verdict};
pub use worksheet::{Participant, Worksheet};
