//! What a form needs to know before anything runs.

use serde::Serialize;
use tauscope_arith::input::read_curve;
use tauscope_arith::{CurveKind, listed_curves};
use tauscope_base::Result;
use tauscope_kit::{Editable, Parameter, Preset, Profile};
use tauscope_registry::{DESIGNS, find_design, parameters_on};
use tsify::Tsify;

use crate::Project;

/// A design's name and origin, and what it can do.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct About {
    /// Its name on the command line and in projects.
    pub name: &'static str,
    /// Its name for a reader.
    pub title: &'static str,
    /// The paper to cite.
    pub paper: &'static str,
    /// The curve that it opens on.
    pub curve: &'static str,
    /// The kinds of curve that it runs on.
    pub curves: Vec<CurveKind>,
    /// Whether it takes a point and gives one.
    pub multiplies: bool,
    /// Whether it runs on a curve that a user defines.
    pub any_curve: bool,
    /// Whether its curves are over GF(p).
    pub prime: bool,
    /// What a user can replace in it.
    pub editable: Vec<Editable>,
}

impl From<Profile> for About {
    fn from(Profile { name, title, paper, curve, curves, multiplies, editable }: Profile) -> Self {
        Self {
            name,
            title,
            paper,
            curve,
            curves: curves.into(),
            multiplies,
            any_curve: curves.iter().any(|kind| !kind.is_named()),
            prime: curves.iter().all(|kind| kind.is_prime()),
            editable: editable.into(),
        }
    }
}

/// A design with its presets.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct DesignEntry {
    about: About,
    presets: Vec<Preset>,
    /// The named curves that it runs on.
    curves: Vec<&'static str>,
}

/// A named curve.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct CurveEntry {
    name: &'static str,
    /// Its name in SEC 2 and OpenSSL; a toy has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    sec: Option<&'static str>,
    /// Whether it is over GF(p).
    prime: bool,
    kind: CurveKind,
    /// The degree of its field, or the bits of p.
    bits: usize,
}

/// The designs and curves.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Catalog {
    designs: Vec<DesignEntry>,
    curves: Vec<CurveEntry>,
}

/// The designs and curves.
pub fn catalog() -> Catalog {
    Catalog {
        designs: DESIGNS
            .iter()
            .map(|design| DesignEntry {
                about: design.profile().into(),
                presets: design.presets(),
                curves: listed_curves().filter(|spec| design.has_curve(spec)).map(|spec| spec.name).collect(),
            })
            .collect(),
        curves: listed_curves()
            .map(|spec| CurveEntry {
                name: spec.name,
                sec: spec.sec,
                prime: spec.is_prime(),
                kind: spec.kind(),
                bits: spec.degree(),
            })
            .collect(),
    }
}

/// The inputs of a design on a curve. TypeScript knows it by its released name.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[serde(rename = "Form")]
pub struct InputFields {
    /// The curve's usual name, or its definition.
    curve: String,
    kind: CurveKind,
    /// The parts of its definition.
    parts: Vec<(&'static str, String)>,
    /// The bits of a scalar.
    width: usize,
    /// The order n, in hex; 0 if it is not known.
    order: String,
    /// The scalar used when none is given, as a user would type it.
    default_scalar: String,
    parameters: Vec<Parameter>,
    /// Whether it takes a point.
    multiplies: bool,
    /// Whether it can load other curves during a run.
    #[tsify(optional)]
    loads_curves: bool,
}

/// The inputs of a design on a curve.
pub fn form(project: &Project) -> Result<InputFields> {
    let design = find_design(&project.design)?;
    let curve = read_curve(&project.curve)?;
    let scalar = curve.default_scalar().to_natural();
    Ok(InputFields {
        width: curve.degree(),
        order: curve.hex(&curve.order),
        default_scalar: if scalar.bits() > 32 { format!("{scalar:#x}") } else { scalar.to_string() },
        parameters: parameters_on(design, &curve, &project.parameters)?,
        multiplies: design.profile().multiplies,
        loads_curves: design.loads_curves(),
        kind: curve.kind(),
        parts: curve.parts(),
        curve: curve.id(),
    })
}
