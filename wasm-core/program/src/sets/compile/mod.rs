//! A set's sections as graphs. The method says which names each section has, and through which registers it meets
//! the others. A design keeps to those registers, and adds routines of its own.

pub mod ladder;
mod projective;
pub mod tnaf;

use std::collections::BTreeMap;

use tauscope_arith::Curve;
use tauscope_base::{Problem, Result};

use super::text::Body;
use super::{FormulaSet, Method, Section};
use crate::Graph;
use crate::formula::{Interface, Source, Target, compile, parse};

/// A formula set, compiled for a binary curve whose a is 0 or 1.
#[derive(Clone, Debug)]
pub struct CompiledSet {
    /// The names of the registers that outlive a routine, by address.
    pub homes: Vec<String>,
    /// Each section's whole formula, with the lines that were added to it, and its graph.
    pub routines: BTreeMap<Section, (String, Graph)>,
}

/// What a machine wants of the sections, beyond what the set says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// [`Section::In`] also puts the point into the curve's equation, and raises flag 0 if that holds.
    pub validates: bool,
    /// The τNAF runs from its top digit down, on a table of points. So [`Section::In`] only fetches P for that table,
    /// and [`Section::Add`] first applies d Frobenius maps to the sum.
    pub has_table: bool,
    /// [`Section::Out`] does not divide, and leaves λ-coordinates in [`Method::projective_result`].
    pub stays_projective: bool,
}

impl CompiledSet {
    /// For a machine that does up to `squarings` in one operation.
    pub fn new(set: &FormulaSet, curve: &Curve, squarings: usize, wishes: Wishes) -> Result<Self> {
        let (homes, drafts) = match set.method() {
            Method::Tnaf => tnaf::drafts(set, curve, wishes),
            Method::Ladder => ladder::drafts(set, curve, wishes.validates),
        };
        let target = Target::Binary { degree: curve.degree(), squarings };
        let mut routines = BTreeMap::new();
        for draft in drafts {
            // The section is compiled as it stands in any case, so that a fault in it is told with its place.
            let mut routine = draft.compile(target)?;
            if draft.section == Section::Out && wishes.stays_projective {
                routine = draft.compile_without_division(&routine.0, set.method(), target)?;
            }
            routines.insert(draft.section, routine);
        }
        Ok(Self { homes, routines })
    }

    /// A section's graph.
    pub fn graph(&self, section: Section) -> &Graph {
        &self.routines[&section].1
    }
}

impl Method {
    /// How many of the first registers a controller exchanges in pairs: to negate P, or for a key bit of 1.
    pub fn swapped_registers(self) -> usize {
        match self {
            Self::Tnaf => 2,
            Self::Ladder => 4,
        }
    }

    /// The registers in which [`Section::Out`] leaves x and y.
    pub fn result(self) -> [usize; 2] {
        match self {
            Self::Tnaf => [tnaf::SUM, tnaf::SUM + 1],
            Self::Ladder => [ladder::X1, ladder::X2],
        }
    }

    /// Those in which it leaves X, L and Z, if it stays projective. The first two are the same.
    pub fn projective_result(self) -> [usize; 3] {
        let [x, y] = self.result();
        [x, y, y + 1]
    }
}

/// What the names of a curve's a mean, as a formula must know it.
fn coefficient_a(curve: &Curve) -> Source {
    if curve.a.is_zero() { Source::Zero } else { Source::One }
}

/// A section, with the lines that go before and after it, and its names.
struct Draft<'a> {
    section: Section,
    before: String,
    body: &'a Body,
    after: &'static str,
    interface: Interface,
}

impl<'a> Draft<'a> {
    fn new(set: &'a FormulaSet, section: Section, interface: Interface) -> Self {
        let body = &set.sections[&section];
        let interface = interface.flags(&body.zeros.join(" "), 0..);
        Self { section, before: body.before.clone(), body, after: "", interface }
    }

    /// The same with more lines after it, which set the flags.
    fn ending(self, lines: &'static str, flags: &str) -> Self {
        Self { after: lines, interface: self.interface.flags(flags, 0..), ..self }
    }

    /// The same, but clearing the flags if the set has nothing to raise them. The controller looks at them anyway.
    fn clearing_flags(self, set: &FormulaSet) -> Self {
        const LINES: &str = "# The set names no zeros, so the flags are cleared.\nflag_A = 1\nflag_B = 1\n";
        if set.detects() { self } else { self.ending(LINES, "flag_A flag_B") }
    }

    fn compile(&self, target: Target) -> Result<(String, Graph)> {
        let formula = format!("{}{}\n{}", self.before, self.body.text.trim_end(), self.after);
        let graph = compile(&formula, &self.interface, target)
            .map_err(|problem| self.body.locate(problem, &self.before))?;
        Ok((formula.trim().into(), graph))
    }

    /// Compiles the map out, whose whole formula is `affine`, with λ-coordinates as its result.
    fn compile_without_division(
        &self,
        affine: &str,
        method: Method,
        target: Target,
    ) -> Result<(String, Graph)> {
        const HEADING: &str = "# The section [out] without its division: x = X3/Z3 and x + y/x = L3/Z3.";
        let (lines, names) = projective::without_division(&parse(affine)?);
        let no_outputs = Interface { outputs: Vec::new(), ..self.interface.clone() };
        let interface = no_outputs.writes(&names.join(" "), method.projective_result());
        let graph = compile(&lines, &interface, target).map_err(|problem| {
            let cause = format!("[out] cannot be made projective. {}", problem.cause);
            let mend =
                "Name as zeros only values that come before any division, or merge in affine coordinates.";
            self.body.locate(Problem::new("formula", cause, mend), "")
        })?;
        Ok((
            format!(
                "{HEADING}
{}",
                lines.trim_end()
            ),
            graph,
        ))
    }
}
