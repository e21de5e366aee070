//! Registers on which a set's routines take no time, and what is expected of them.

use std::collections::BTreeMap;

use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::{Position, Result};

use crate::formula::syntax::{Assignment, Expression, Node};
use crate::formula::{Target, lower};
use crate::sets::{
    CompiledSet, Family, Formula, FormulaSet, PortableSet, Registers, Section, SetKind, Wishes,
};
use crate::{Graph, Port};

/// A counterexample.
pub(super) struct Fault {
    /// The section that is most likely to blame.
    pub section: Section,
    /// What went wrong, as a sentence.
    pub text: String,
}

pub(super) type Checked<T = ()> = std::result::Result<T, Fault>;

pub(super) struct Bench<'a> {
    pub kind: SetKind,
    pub curve: &'a Curve,
    pub graphs: BTreeMap<Section, Graph>,
    pub registers: Vec<Bits>,
    pub zero_flags: [bool; 2],
    /// The pairs of registers that can change places, and those of the result.
    exchanged: Vec<[usize; 2]>,
    result: [usize; 2],
    /// The registers of a portable set. Any other takes P and √b at its ports.
    pub portable: Option<Registers>,
    root_b: Bits,
}

/// A portable formula's graph, with a last line for each zero that raises its flag.
fn flagged_graph(formula: &Formula, target: Target) -> Result<Graph> {
    let end = Position { line: formula.text.lines().count().max(1), column: 1 };
    let mut assignments = formula.assignments.clone();
    let mut interface = formula.interface.clone();
    for (flag, name) in formula.zeros.iter().enumerate() {
        let value = Expression { node: Node::Name(name.clone()), start: end, end };
        assignments.push(Assignment { name: name.clone(), value });
        interface.flags.push((name.clone(), flag));
    }
    lower(&assignments, &interface, target).map_err(|problem| formula.locate(problem))
}

pub(super) fn describe(point: &Point) -> String {
    match point {
        Point::Infinity => "infinity".into(),
        Point::Affine(x, y) => format!("({:#x}, {:#x})", x.to_natural(), y.to_natural()),
    }
}

impl<'a> Bench<'a> {
    /// The law does not depend on the machine, so this one squares any number of times at once, and divides.
    pub fn new(set: &FormulaSet, curve: &'a Curve) -> Result<Self> {
        let empty = Self {
            kind: set.kind(),
            curve,
            graphs: BTreeMap::new(),
            registers: Vec::new(),
            zero_flags: [false; 2],
            exchanged: Vec::new(),
            result: [0; 2],
            portable: None,
            root_b: Bits::ZERO,
        };
        if matches!(set.family, Family::Tnaf | Family::Ladder) {
            empty.with_compiled(set)
        } else {
            empty.with_portable(set)
        }
    }

    fn with_compiled(self, set: &FormulaSet) -> Result<Self> {
        let compiled = CompiledSet::new(set, self.curve, self.curve.degree(), Wishes::default())?;
        Ok(Self {
            graphs: compiled.routines.into_iter().map(|(section, (_, graph))| (section, graph)).collect(),
            registers: vec![Bits::ZERO; compiled.homes.len()],
            exchanged: (0..set.method().swapped_registers())
                .step_by(2)
                .map(|even| [even, even + 1])
                .collect(),
            result: set.method().result(),
            root_b: self.curve.binary_field().root(&self.curve.b),
            ..self
        })
    }

    fn with_portable(self, set: &FormulaSet) -> Result<Self> {
        let portable = PortableSet::new(set, self.curve)?;
        let degree = self.curve.degree();
        let target =
            if self.curve.is_prime() { Target::Prime } else { Target::Binary { degree, squarings: degree } };
        let graphs = portable
            .formulas
            .iter()
            .map(|(&section, formula)| Ok((section, flagged_graph(formula, target)?)));
        let mut registers = vec![Bits::ZERO; portable.pool.end()];
        for constant in &portable.pool.constants {
            registers[constant.register] = constant.value;
        }
        Ok(Self {
            graphs: graphs.collect::<Result<_>>()?,
            registers,
            exchanged: portable.registers.exchanged(set.kind()),
            result: portable.registers.result,
            portable: Some(portable.registers),
            ..self
        })
    }

    fn exchange_if(&mut self, swap: bool) {
        for &[first, second] in self.exchanged.iter().filter(|_| swap) {
            self.registers.swap(first, second);
        }
    }

    /// Runs a section with `point` at the ports, on exchanged registers if `swap`. Returns every value of it.
    pub fn run(&mut self, section: Section, swap: bool, point: Point) -> Vec<Bits> {
        let (x, y) = point.coordinates();
        let curve = self.curve;
        let root_b = self.root_b;
        let port = |port| match port {
            Port::Zero => Bits::ZERO,
            Port::One => Bits::ONE,
            Port::X => x,
            Port::Y => y,
            Port::A => curve.a,
            Port::B => curve.b,
            Port::RootB => root_b,
            Port::Modulus => curve.modulus(),
            Port::Constant(_) | Port::Z | Port::Random | Port::LowestBit => {
                unreachable!("no set reads these from a port")
            }
        };
        if let Some(registers) = self.portable.as_ref().filter(|_| section == Section::In) {
            let (_, negated_y) = curve.negate(&point).coordinates();
            for (register, value) in registers.point.into_iter().zip([x, y, negated_y]) {
                self.registers[register] = value;
            }
        }
        self.exchange_if(swap);
        let values = self.graphs[&section].evaluate(curve.field(), &mut self.registers, port);
        self.exchange_if(swap);

        for (value, content) in self.graphs[&section].values.iter().zip(&values) {
            if let Some(flag) = value.flag {
                self.zero_flags[flag] = content.is_zero();
            }
        }
        values
    }

    /// Does something, and then puts the registers back as they were. The flags stay as it leaves them.
    pub fn aside<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        let saved = self.registers.clone();
        let result = action(self);
        self.registers = saved;
        result
    }

    /// What the map out makes of the registers.
    pub fn affine(&mut self) -> Point {
        self.aside(|bench| {
            bench.run(Section::Out, false, Point::Infinity);
            let [x, y] = bench.result.map(|register| bench.registers[register]);
            Point::Affine(x, y)
        })
    }

    /// Checks the point that the registers hold. `what` names it.
    pub fn expect(&mut self, section: Section, what: &str, expected: Point) -> Checked {
        let found = self.affine();
        if found == expected {
            return Ok(());
        }
        let text = format!("{what} is {}, but the formulas give {}.", describe(&expected), describe(&found));
        Err(Fault { section, text })
    }

    /// Checks one zero flag. `case` says when, as the end of a sentence.
    pub fn expect_flag(&self, flag: usize, zero: bool, case: &str) -> Checked {
        if self.zero_flags[flag] == zero {
            return Ok(());
        }
        let section = self.kind.testing_section();
        let flagged = self.graphs[&section].values.iter().find(|value| value.flag == Some(flag));
        let name = flagged.map_or("", |value| &value.name);
        let must = if zero { "must" } else { "must not" };
        Err(Fault { section, text: format!("{name} {must} be 0 {case}.") })
    }
}
