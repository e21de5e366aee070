//! Registers on which a set's routines take no time, and what is expected of them.

use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::Result;

use crate::Port;
use crate::sets::{CompiledSet, FormulaSet, Method, Section};

/// A counterexample.
pub(super) struct Fault {
    /// The section that is most likely to blame.
    pub section: Section,
    /// What went wrong, as a sentence.
    pub text: String,
}

pub(super) type Checked<T = ()> = std::result::Result<T, Fault>;

pub(super) struct Bench<'a> {
    method: Method,
    pub compiled: CompiledSet,
    pub curve: &'a Curve,
    root_b: Bits,
    registers: Vec<Bits>,
    zero_flags: [bool; 2],
}

pub(super) fn describe(point: &Point) -> String {
    match point {
        Point::Infinity => "infinity".into(),
        Point::Affine(x, y) => format!("({:#x}, {:#x})", x.to_natural(), y.to_natural()),
    }
}

impl<'a> Bench<'a> {
    pub fn new(set: &FormulaSet, curve: &'a Curve) -> Result<Self> {
        // The law does not depend on the machine, so this one squares any number of times at once.
        let compiled = CompiledSet::new(set, curve, curve.degree(), false)?;
        Ok(Self {
            method: set.method,
            curve,
            root_b: curve.field().square_root(&curve.b).unwrap_or_default(),
            registers: vec![Bits::ZERO; compiled.homes.len()],
            zero_flags: [false; 2],
            compiled,
        })
    }

    fn exchange_if(&mut self, swap: bool) {
        if swap {
            self.registers[..self.method.swapped_registers()].chunks_mut(2).for_each(|pair| pair.swap(0, 1));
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
        };
        self.exchange_if(swap);
        let values = self.compiled.graph(section).evaluate(curve.field(), &mut self.registers, port);
        self.exchange_if(swap);

        for (value, content) in self.compiled.graph(section).values.iter().zip(&values) {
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
            let [x, y] = bench.method.result().map(|register| bench.registers[register]);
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
        let section = self.method.testing_section();
        let flagged = self.compiled.graph(section).values.iter().find(|value| value.flag == Some(flag));
        let name = flagged.map_or("", |value| &value.name);
        let must = if zero { "must" } else { "must not" };
        Err(Fault { section, text: format!("{name} {must} be 0 {case}.") })
    }
}
