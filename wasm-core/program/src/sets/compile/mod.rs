//! A set's sections as graphs. The method says which names each section has, and through which registers it meets
//! the others. A design keeps to those registers, and adds routines of its own.

pub mod ladder;
pub mod tnaf;

use std::collections::BTreeMap;

use tauscope_arith::Curve;
use tauscope_base::Result;

use super::text::Body;
use super::{FormulaSet, Method, Section};
use crate::Graph;
use crate::formula::{Interface, Source, Target, compile};

/// A formula set, compiled for a binary curve whose a is 0 or 1.
#[derive(Clone, Debug)]
pub struct CompiledSet {
    /// The names of the registers that outlive a routine, by address.
    pub homes: Vec<String>,
    /// Each section's whole formula, with the lines that were added to it, and its graph.
    pub routines: BTreeMap<Section, (String, Graph)>,
}

impl CompiledSet {
    /// For a machine that does up to `squarings` in one operation. If it `validates`, [`Section::In`] also puts the
    /// point into the curve's equation, and raises flag 0 if that holds.
    pub fn new(set: &FormulaSet, curve: &Curve, squarings: usize, validates: bool) -> Result<Self> {
        let (homes, drafts) = match set.method() {
            Method::Tnaf => tnaf::drafts(set, curve, validates),
            Method::Ladder => ladder::drafts(set, curve, validates),
        };
        let target = Target::Binary { degree: curve.degree(), squarings };
        let routines = drafts.into_iter().map(|draft| Ok((draft.section, draft.compile(target)?)));
        Ok(Self { homes, routines: routines.collect::<Result<_>>()? })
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
}
