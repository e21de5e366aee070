//! What a project keeps for a course: an exercise, a student's hand-in, and a lecture.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Project;

/// A score for a goal that is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ScoreTier {
    /// The most that the quantity may be.
    pub limit: usize,
    /// The score.
    pub score: usize,
}

/// A further quantity that must stay within a limit, for any score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Constraint {
    /// Its name.
    pub quantity: String,
    /// The most that it may be.
    pub limit: usize,
}

/// A task that the core can mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Exercise {
    /// Its name.
    pub title: String,
    /// What is asked, as plain text.
    pub task: String,
    /// What a student may ask for.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub hint: String,
    /// The hardware and inputs that a student starts from.
    pub start: Box<Project>,
    /// The name of what is measured.
    pub quantity: String,
    /// The scores. Without any it is a question: the quantity's value at the start is to be typed in, for one point.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tiers: Vec<ScoreTier>,
    /// What else must hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub constraints: Vec<Constraint>,
    /// What must stay as at the start, besides the design and the curve: parameters, `scalar`, `point`, `formulas`,
    /// `schedules` and `programs`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked: Vec<String>,
    /// Whether the schedule editor goes without its search.
    #[serde(default)]
    pub hide_optimize: bool,
    /// Whether each student's ID gets a scalar of its own, in place of the start's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub personal: bool,
}

/// Several exercises that are handed in as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Worksheet {
    /// Its name.
    pub title: String,
    /// A project for each exercise, with the work on it so far.
    pub tasks: Vec<Project>,
    /// The one that is open. The project that holds the sheet has the latest work on that one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open: Option<usize>,
}

/// What a student adds to an exercise, as they typed it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct HandIn {
    /// Who they are.
    pub id: String,
    /// Their answer to a question.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub answer: String,
}

/// A state of the app, with what is to be said of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Slide {
    /// Plain text.
    pub caption: String,
    /// The state.
    pub state: Project,
}

/// Slides in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Lecture {
    /// Its name.
    pub title: String,
    /// Its slides.
    pub slides: Vec<Slide>,
}
