//! Everything about a FAP that is fixed before it runs: its shape, its routines and its ROM.

use std::ops::Range;
use std::rc::Rc;

use tauscope_arith::{Bits, Curve, Result};
use tauscope_program::formula::{Target, compile};
use tauscope_program::{Class, IssueRule, Resources, Routine, Timing, Unit, assemble};
use tauscope_verilog::bits_for;

use super::control::State;
use super::microcode::{Line, Widths, encode, source};
use super::orders::default_schedule;
use super::routines::{Method, Spec};

/// The most squarings in one pass through the squarer.
pub(super) const MAX_SHIFT: usize = 31;
/// The depth of the paper's RAM. Only the words that the routines use are built.
const RAM_LIMIT: usize = 256;

/// The parameters.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The bits of a product formed in one cycle, ν.
    pub digit: usize,
    /// The number of multipliers, μ.
    pub multipliers: usize,
    /// How kP is computed.
    pub method: Method,
    /// The rule that the schedules obey.
    pub issue: IssueRule,
}

/// A routine in the ROM.
pub(super) struct Entry {
    pub spec: Spec,
    pub routine: Routine,
    pub addresses: Range<usize>,
}

/// A compiled FAP.
pub struct Plan {
    pub(super) curve: Rc<Curve>,
    pub(super) shape: Shape,
    /// The units as the scheduler sees them.
    pub resources: Resources,
    pub(super) entries: Vec<Entry>,
    pub(super) rom: Vec<Line>,
    pub(super) widths: Widths,
    /// The words of RAM.
    pub(super) words: usize,
    /// √b in normal basis.
    pub(super) root_b: Bits,
}

fn resources(shape: Shape, latency: usize) -> Resources {
    let unit = |name: &str, class, busy, operands, writes: &[usize]| Unit {
        name: name.to_owned(),
        class,
        timing: Timing { busy, reads: vec![0; operands], writes: writes.to_vec() },
    };
    let multiplier =
        |index| unit(&format!("multiplier {index}"), Class::Multiplier, latency, 2, &[latency + 1]);
    let others = [
        unit("squarer", Class::Squarer, 1, 1, &[2]),
        unit("adder", Class::Adder, 1, 2, &[2]),
        unit("input", Class::Input, 1, 0, &[0]),
        unit("output", Class::Output, 1, 2, &[]),
    ];
    Resources {
        units: (0..shape.multipliers).map(multiplier).chain(others).collect(),
        issue: shape.issue,
        dual_port: true,
        homes: shape.method.homes().len(),
        registers: RAM_LIMIT,
    }
}

impl Plan {
    /// Compiles, schedules and assembles every routine.
    pub fn new(curve: Rc<Curve>, shape: Shape) -> Result<Self> {
        let degree = curve.degree();
        let resources = resources(shape, degree.div_ceil(shape.digit) + 2);
        let target = Target { degree, squarings: MAX_SHIFT, zero: source::ZERO, one: source::ONE };
        let (mut entries, mut rom) = (Vec::new(), Vec::new());
        for spec in shape.method.routines(&curve) {
            let graph = compile(spec.formula, &spec.interface, target)?;
            let schedule = default_schedule(spec.id, &graph, &resources);
            let routine = assemble(graph, &resources, &schedule)?;
            let start = rom.len();
            rom.extend(encode(&routine, &resources));
            entries.push(Entry { spec, routine, addresses: start..rom.len() });
        }
        let top = entries.iter().flat_map(|entry| &entry.routine.registers).max().copied().unwrap_or(0);
        let pause = rom.iter().map(|line| line.word.pause).max().unwrap_or(0);
        let widths = Widths { address: bits_for(top), pause: bits_for(pause), pc: bits_for(rom.len() - 1) };
        let root_b = if curve.b == Bits::ONE { curve.b } else { curve.field.square_root(&curve.b) };
        let root_b = curve.normal.to_normal(&root_b);
        Ok(Self { curve, shape, resources, entries, rom, widths, words: top + 1, root_b })
    }

    /// The routines by id.
    pub fn routines(&self) -> impl Iterator<Item = (&'static str, &Routine)> {
        self.entries.iter().map(|entry| (entry.spec.id, &entry.routine))
    }

    /// The index of the routine that a state runs.
    pub(super) fn routine_of(&self, state: State) -> Option<usize> {
        self.entries.iter().position(|entry| entry.spec.state == state)
    }

    /// The digits of a product: ⌈m/ν⌉.
    pub(super) fn steps(&self) -> usize {
        self.curve.degree().div_ceil(self.shape.digit)
    }

    /// The coordinates by which the first digit starts before coordinate 0, so that the last digit ends on
    /// coordinate m − 1 and the product needs no final alignment.
    pub(super) fn lead(&self) -> usize {
        self.steps() * self.shape.digit - self.curve.degree()
    }

    /// The rows of the F-function that each partial sum of the pipeline stage covers. Six sums fit one LUT.
    pub(super) fn parts(&self) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
        let m = self.curve.degree();
        let count = (m / 2).min(6);
        (0..count).map(move |part| part * m / count..(part + 1) * m / count)
    }

    /// The RAM word that an address of the microcode reaches.
    pub(super) fn physical(&self, address: usize, swap: bool) -> usize {
        address ^ usize::from(swap && address < self.shape.method.swap_words())
    }
}
