//! What a form needs to know before anything runs.

use serde::Serialize;
use tauscope_arith::input::read_curve;
use tauscope_arith::{Result, named_curves};
use tauscope_designs::{About, DESIGNS, Parameter, Preset, find_design};
use tsify::Tsify;

use crate::Project;

/// A design with its presets.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct DesignEntry {
    about: About,
    presets: Vec<Preset>,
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
            .map(|design| DesignEntry { about: design.about(), presets: design.presets() })
            .collect(),
        curves: named_curves()
            .map(|spec| CurveEntry { name: spec.name, sec: spec.sec, prime: spec.is_prime() })
            .collect(),
    }
}

/// The inputs of a design on a curve.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    /// The curve's usual name, or its definition.
    curve: String,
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
}

/// The inputs of a design on a curve.
pub fn form(project: &Project) -> Result<Form> {
    let (design, curve) = (find_design(&project.design)?, read_curve(&project.curve)?);
    let scalar = curve.default_scalar().to_natural();
    Ok(Form {
        width: curve.degree(),
        order: curve.hex(&curve.order),
        default_scalar: if scalar.bits() > 32 { format!("{scalar:#x}") } else { scalar.to_string() },
        parameters: design.parameters_on(&curve, &project.parameters)?,
        multiplies: design.about().multiplies,
        parts: curve.parts(),
        curve: curve.id(),
    })
}
