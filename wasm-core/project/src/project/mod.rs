//! The project format.

pub(crate) mod course;

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use tauscope_base::text::decode_text;
use tauscope_base::{Position, Problem, Result};
use tauscope_kit::engine::{Breakpoint, Stride};
use tauscope_kit::{Config, Edits};
use tauscope_registry::find_design;
use tsify::Tsify;

use crate::{Exercise, Exploration, HandIn, Lecture, Worksheet};

/// The version of the format that is written.
pub const VERSION: usize = 1;
const FORMAT: &str = "tauscope";

/// The basis in which field elements are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Basis {
    /// As the registers hold them.
    #[default]
    Hardware,
    /// Converted to polynomial basis.
    Polynomial,
}

/// What is shown of the leakage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Leak {
    /// The bits that toggle.
    Trace,
    /// Those, and what they give away of the key.
    Key,
}

/// The operation that is lit in every view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Selection {
    /// The routine's id.
    pub routine: String,
    /// The operation's id.
    pub operation: String,
}

/// How a run is being looked at. None of it changes the hardware.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    /// The basis of the values shown.
    pub basis: Basis,
    /// How far a step goes.
    pub stride: Stride,
    /// The speed of playback, from 0 (slowest) to 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<u8>,
    /// The selected operation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selection: Option<Selection>,
    /// The view that fills the workbench.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<String>,
    /// The views that were picked where several share a place.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub panels: Vec<String>,
    /// On the Export page, the module or file that is open. Absent on the workbench.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The Explore page that is open. Absent on the workbench.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<String>,
    /// The routine whose schedule is edited; the loop's if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routine: Option<String>,
    /// The variant whose schedule is laid over that one; the built-in schedule if empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overlay: Option<String>,
    /// The design whose paper is shown; the project's own if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<String>,
    /// The processor that the views follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lane: Option<usize>,
    /// The views that stand beside a lesson or on a slide.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shown: Vec<String>,
    /// The part of Learn that is open: `contents`, `glossary`, `set-exercise`, `mark`, `write-lecture`, or a lesson's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub learn: Option<String>,
    /// The step of that lesson, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// The slide that is being presented, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slide: Option<usize>,
    /// How much of the leakage is shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leakage: Option<Leak>,
    /// What single views have been set to, such as a zoom, by a name that each view chooses.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "Record<string, string>")]
    pub settings: BTreeMap<String, String>,
    /// Where playback stops.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub breakpoints: Vec<Breakpoint>,
}

/// A curve that is loaded during a run. Its job multiplies its base point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LaterCurve {
    /// Its name or its definition.
    pub curve: String,
    /// The scalar as it was typed; that curve's default if absent.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "text_or_number")]
    pub scalar: Option<String>,
}

/// Everything that a user has chosen, as they gave it. It may be invalid: a [`crate::Session`] checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Project {
    /// Always `tauscope`.
    pub format: String,
    /// The version of the format.
    pub version: usize,
    /// The design's name.
    pub design: String,
    /// The curve's name.
    pub curve: String,
    /// The parameters that were set.
    #[serde(default)]
    #[tsify(type = "Config")]
    pub parameters: Config,
    /// The scalar as it was typed; the curve's default if absent.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "text_or_number")]
    pub scalar: Option<String>,
    /// The point as it was typed; G if absent.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "text_or_number")]
    pub point: Option<String>,
    /// What `random_i` carries, as it was typed; 0 if absent. A core takes as many of its lowest bits as that port has.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "text_or_number")]
    pub random: Option<String>,
    /// How many jobs to stream through independent processors: this one, then seeded scalars. Other hardware
    /// runs one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub jobs: Option<usize>,
    /// The curves that the hardware loads in turn after that job, each for a job of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reload: Vec<LaterCurve>,
    /// The start of every name in the bundle; `tauscope` if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    /// The formulas, schedules and programs that were changed.
    #[serde(default, skip_serializing_if = "Edits::is_empty")]
    pub edits: Edits,
    /// What is being compared and swept.
    #[serde(default, skip_serializing_if = "Exploration::is_empty")]
    pub explore: Exploration,
    /// The exercise that is being set or solved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exercise: Option<Exercise>,
    /// A student's ID and answer.
    #[serde(default, rename = "handIn", skip_serializing_if = "Option::is_none")]
    pub hand_in: Option<HandIn>,
    /// The sheet that the exercise is part of, or that is being put together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub worksheet: Option<Worksheet>,
    /// The lecture that is being written or given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lecture: Option<Lecture>,
    /// The cycle shown.
    #[serde(default)]
    pub cursor: usize,
    /// How it is shown.
    #[serde(default)]
    pub view: View,
}

/// A text, or the digits of a whole number that stands without quotes, however many they are.
fn text_or_number<'de, D: Deserializer<'de>>(json: D) -> std::result::Result<Option<String>, D::Error> {
    let value = Box::<RawValue>::deserialize(json)?;
    let written = value.get();
    if written.trim_start_matches('-').bytes().all(|digit| digit.is_ascii_digit()) {
        return Ok(Some(written.into()));
    }
    let neither =
        |_| Error::custom(format!("{} is neither a text nor a whole number", Problem::quote(written)));
    serde_json::from_str(written).map_err(neither)
}

/// The two fields that every version has.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<usize>,
}

/// Refuses a version that this release cannot read.
pub(crate) fn check_version(field: &str, version: usize) -> Result<()> {
    match version {
        VERSION => Ok(()),
        0 => Err(Problem::new(
            field,
            "It is damaged: there is no format version 0.",
            "Get a fresh copy of it.",
        )),
        _ => {
            let cause =
                format!("It was made by a newer Tauscope (format {version}; this one reads {VERSION}).");
            Err(Problem::new(field, cause, "Update Tauscope to open it."))
        }
    }
}

/// What the JSON parser found wrong. Its message may quote the input, so it is cut short.
fn unreadable(field: &str, error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let without_place = message.rsplit_once(" at line ").map_or(message.as_str(), |(reason, _)| reason);
    let reason: String = without_place.chars().take(200).collect();
    let position = Position { line: error.line(), column: error.column() };
    // A name that is not known may be that of a later version. Any other fault in sound JSON is one of its values.
    if error.is_data() && !reason.starts_with("unknown") {
        let cause = format!("A value is missing or of the wrong kind: {reason}.");
        return Problem::new(field, cause, "Correct it, or get a fresh copy.").at(position);
    }
    let cause = format!("It is damaged, or from a newer Tauscope: {reason}.");
    Problem::new(field, cause, "Get a fresh copy of it, or update Tauscope.").at(position)
}

impl Project {
    /// A design on its usual curve, with every default.
    pub fn new(design: &str) -> Result<Self> {
        let profile = find_design(design)?.profile();
        Ok(Self {
            format: FORMAT.into(),
            version: VERSION,
            design: profile.name.into(),
            curve: profile.curve.into(),
            parameters: Config::default(),
            scalar: None,
            point: None,
            random: None,
            jobs: None,
            reload: Vec::new(),
            prefix: None,
            edits: Edits::default(),
            explore: Exploration::default(),
            exercise: None,
            hand_in: None,
            worksheet: None,
            lecture: None,
            cursor: 0,
            view: View::default(),
        })
    }

    /// Reads JSON. A field that this version does not know is refused, since dropping it would lose work.
    pub(crate) fn from_json(field: &str, json: &str) -> Result<Self> {
        let unreadable = |error| unreadable(field, &error);
        let mend = "Give a file made by Save, or a link made by Share.";
        let foreign = || Problem::new(field, "It is not a Tauscope project.", mend);
        if !json.trim_start().starts_with('{') {
            return Err(foreign());
        }
        // The header is read first, so that a newer version is named as such, whatever fields it has.
        let header: Header = serde_json::from_str(json).map_err(unreadable)?;
        let is_ours = header.format.as_deref() == Some(FORMAT);
        let version = header.version.filter(|_| is_ours).ok_or_else(foreign)?;
        check_version(field, version)?;
        serde_json::from_str(json).map_err(unreadable)
    }

    /// Reads a project file.
    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        Self::from_json("project", &decode_text("project", bytes)?)
    }

    /// The text of its project file.
    pub fn to_file(&self) -> String {
        serde_json::to_string_pretty(self).expect("a project is plain data") + "\n"
    }
}
