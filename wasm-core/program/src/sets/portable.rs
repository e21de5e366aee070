//! A set for any field and machine: its sections as syntax trees, with the constants worked out.
//!
//! The registers here are only numbers that the sections agree on. A design gives them their real addresses.

use std::collections::BTreeMap;

use tauscope_arith::{Bits, Curve};
use tauscope_base::{Problem, Result};

use super::text::Body;
use super::{FormulaSet, Section, SetKind};
use crate::formula::syntax::Assignment;
use crate::formula::{ConstantPool, Interface, Source, parse};

/// The registers through which a set's sections meet.
#[derive(Clone, Debug)]
pub struct Registers {
    /// The coordinates of point 1, which is the sum so far.
    pub first: Vec<usize>,
    /// Those of point 2; or the three words of the base point.
    pub second: Vec<usize>,
    /// The x and y of P, and the y of −P.
    pub point: [usize; 3],
    /// Where [`Section::Out`] leaves x and y.
    pub result: [usize; 2],
    /// The lowest bit of k, as 0 or 1, which [`Section::Out`] of a ladder may read.
    pub lowest_bit: usize,
    /// The name of each of these registers.
    pub names: Vec<String>,
}

/// One section.
#[derive(Clone, Debug)]
pub struct Formula {
    /// As it was written.
    pub text: String,
    /// What remains to be computed.
    pub assignments: Vec<Assignment>,
    /// Its inputs and outputs.
    pub interface: Interface,
    /// The values whose being zero signals an exceptional case, in the order of the flags.
    pub zeros: Vec<String>,
    body: Body,
}

impl Formula {
    /// Moves a problem that lowering this formula met to its place in the set's text.
    pub fn locate(&self, problem: Problem) -> Problem {
        self.body.locate(problem, &self.body.before)
    }
}

impl FormulaSet {
    /// A section as it was written, with no constant worked out: for a machine that learns its curve only as it runs.
    pub fn formula(&self, section: Section, interface: Interface) -> Result<Formula> {
        let body = &self.sections[&section];
        let text = format!("{}{}", body.before, body.text);
        let assignments = parse(&text).map_err(|problem| body.locate(problem, &body.before))?;
        Ok(Formula {
            text: text.trim().into(),
            assignments,
            interface,
            zeros: body.zeros.clone(),
            body: body.clone(),
        })
    }
}

/// A formula set on one curve.
#[derive(Clone, Debug)]
pub struct PortableSet {
    /// Its registers, apart from those of the constants.
    pub registers: Registers,
    /// The constants that its formulas read, in the registers after those.
    pub pool: ConstantPool,
    /// The value of each constant that a formula can name.
    pub named_constants: BTreeMap<String, Bits>,
    /// Its sections.
    pub formulas: BTreeMap<Section, Formula>,
}

impl Registers {
    fn new(set: &FormulaSet) -> Self {
        let second_names = if set.kind().has_base() { set.base.clone() } else { set.point(2) };
        let count = set.coordinates.len();
        let others = count + second_names.len();
        let other_names = ["x", "y", "s", "x3", "y3", "k0"].map(String::from);
        Self {
            first: (0..count).collect(),
            second: (count..others).collect(),
            point: [others, others + 1, others + 2],
            result: [others + 3, others + 4],
            lowest_bit: others + 5,
            names: [set.point(1), second_names, other_names.into()].concat(),
        }
    }

    /// The pairs that change places for a key bit of 1, or for −P.
    pub fn exchanged(&self, kind: SetKind) -> Vec<[usize; 2]> {
        match kind {
            SetKind::Ladder => {
                self.first.iter().zip(&self.second).map(|(&first, &second)| [first, second]).collect()
            }
            SetKind::Tnaf | SetKind::DoubleAndAdd => vec![[self.second[1], self.second[2]]],
            SetKind::Complete => Vec::new(),
        }
    }
}

/// The names that a section has, and the registers behind them.
fn interface(set: &FormulaSet, section: Section, registers: &Registers, curve: &Curve) -> Interface {
    let point = |number| set.point(number).join(" ");
    let first = || registers.first.clone();
    let second = || registers.second.clone();
    let with_p = Interface::default().reads(if curve.is_x_only() { "x" } else { "x y s" }, registers.point);
    let with_base = || {
        // The Explicit-Formulas Database calls the base point (X2 : Y2 : Z2), with Z2 = 1.
        let database_names = set.point(2)[..2].join(" ");
        Interface::default()
            .reads(&set.base.join(" "), second())
            .reads(&database_names, second())
            .given("Z2 ZZ2", Source::One)
    };
    let result_names = if curve.is_x_only() { "x3" } else { "x3 y3" };
    let has_base = set.kind().has_base();
    match section {
        Section::In if has_base => with_p.writes(&set.base.join(" "), second()),
        Section::In => with_p.writes(&point(1), first()).writes(&point(2), second()),
        Section::First => with_base().writes(&point(3), first()),
        Section::Add if has_base => with_base().reads(&point(1), first()).writes(&point(3), first()),
        Section::Add => Interface::default()
            .reads(&point(1), first())
            .reads(&point(2), second())
            .writes(&point(3), first()),
        Section::Double => Interface::default().reads(&point(1), first()).writes(&point(3), first()),
        Section::Step if set.counts_from_difference() => {
            let difference =
                with_p.reads(&point(1), [registers.point[0]]).given(&set.point(1)[1], Source::One);
            let points = difference.reads(&point(2), first()).reads(&point(3), second());
            points.writes(&point(5), second()).writes(&point(4), first())
        }
        Section::Step => {
            let points = with_p.reads(&point(1), first()).reads(&point(2), second());
            points.writes(&point(3), second()).writes(&point(4), first())
        }
        Section::Out if set.kind() == SetKind::Ladder => {
            let points = with_p.reads(&point(1), first()).reads(&point(2), second());
            points.reads("k0", [registers.lowest_bit]).writes(result_names, registers.result)
        }
        Section::Out => with_p.reads(&point(1), first()).writes(result_names, registers.result),
    }
}

impl PortableSet {
    /// Parses each section, and works out its constants on a curve.
    pub fn new(set: &FormulaSet, curve: &Curve) -> Result<Self> {
        let registers = Registers::new(set);
        let named_constants = set.assumed_on(curve).constants;
        let mut pool = ConstantPool::new(registers.names.len());
        let mut formulas = BTreeMap::new();
        for (&section, body) in &set.sections {
            let text = format!("{}{}", body.before, body.text);
            let interface = interface(set, section, &registers, curve);
            let folded = parse(&text)
                .and_then(|tree| pool.fold(&tree, &interface, &named_constants, curve.field(), &body.zeros));
            let (assignments, interface) = folded.map_err(|problem| body.locate(problem, &body.before))?;
            let formula = Formula {
                text: text.trim().into(),
                assignments,
                interface,
                zeros: body.zeros.clone(),
                body: body.clone(),
            };
            formulas.insert(section, formula);
        }
        Ok(Self { registers, pool, named_constants, formulas })
    }
}
