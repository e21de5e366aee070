//! Everything about a FAP that is fixed before it runs: its shape, its routines and its ROM.

use std::ops::Range;
use std::rc::Rc;

use tauscope_arith::split::Splitting;
use tauscope_arith::tau::Ring;
use tauscope_arith::{Bits, Curve, Point, Problem, Result};
use tauscope_program::{Class, IssueRule, Resources, Routine, Schedule, Task, Timing, Unit, assemble};
use tauscope_verilog::bits_for;

use super::control::State;
use super::law;
use super::microcode::{Line, Widths, encode};
use super::orders::default_schedule;
use super::routines::{Method, Program, Spec};
use super::set::Set;
use crate::converter::{Algorithm, Form};
use crate::{Edits, Remark};

/// The most squarings in one pass through the squarer.
pub(super) const MAX_SHIFT: usize = 31;
pub(super) const MAX_PROCESSORS: usize = 8;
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
    /// The number of processors, φ.
    pub processors: usize,
    /// How they share the work.
    pub split: Split,
    /// The number of converters, ψ.
    pub converters: usize,
    /// The cycles that a step of a converter takes.
    pub divider: usize,
    /// Whether the bundle also has the top level with three clocks.
    pub wrapper: bool,
    /// Whether the load routine checks that the point is on the curve.
    pub validate: bool,
}

/// How several processors share the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// One scalar's nonzero digits, in turn.
    Cyclic,
    /// One scalar's positions, in windows.
    Window,
    /// Whole multiplications.
    Independent,
}

impl Shape {
    /// One processor.
    pub fn single(digit: usize, multipliers: usize, method: Method, issue: IssueRule) -> Self {
        Self {
            digit,
            multipliers,
            method,
            issue,
            processors: 1,
            split: Split::Cyclic,
            converters: 1,
            divider: 1,
            wrapper: false,
            validate: false,
        }
    }

    pub(super) fn independent(&self) -> bool {
        self.split == Split::Independent
    }

    /// Whether partial results are added.
    fn merges(&self) -> bool {
        self.processors > 1 && !self.independent()
    }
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
    /// The names of the words that outlive a routine, by address.
    pub(super) homes: Vec<String>,
    pub(super) remarks: Vec<Remark>,
    pub(super) entries: Vec<Entry>,
    pub(super) rom: Vec<Line>,
    pub(super) widths: Widths,
    /// The words of RAM.
    pub(super) words: usize,
    /// √b in normal basis.
    pub(super) root_b: Bits,
    /// The converters' form, with the τNAF.
    pub(super) converter: Option<Form>,
    /// For a ladder in windows, the point of each: 2^(j·w) times the fixed base point, in normal basis.
    pub(super) bases: Vec<(Bits, Bits)>,
}

fn resources(shape: Shape, latency: usize, homes: usize) -> Resources {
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
        homes,
        registers: RAM_LIMIT,
    }
}

/// A FAP's formulas, compiled but neither checked nor scheduled.
pub(super) struct Compiled {
    pub set: Set,
    pub program: Program,
    pub resources: Resources,
    shape: Shape,
}

impl Compiled {
    pub fn new(curve: &Curve, shape: Shape, edits: &Edits) -> Result<Self> {
        let set = Set::new(shape.method, edits.formulas.get(shape.method.name()).map(String::as_str))?;
        let program = Program::new(shape.method, &set, curve, shape.merges(), shape.validate)?;
        let resources = resources(shape, curve.degree().div_ceil(shape.digit) + 2, program.homes.len());
        Ok(Self { set, program, resources, shape })
    }

    pub fn task(&self, spec: &Spec) -> Task {
        let rule = if self.shape.issue == IssueRule::Blocking { "blocking" } else { "overlap" };
        Task {
            key: format!("{}.{}", self.shape.method.name(), spec.id),
            title: spec.title,
            graph: spec.graph.clone(),
            resources: self.resources.clone(),
            timing: format!("M={} {rule}", self.resources.units[0].timing.busy),
            pipelined: false,
            standard: default_schedule(spec.id, &spec.graph, &self.resources).slots,
        }
    }
}

impl Plan {
    /// Compiles, schedules and assembles every routine.
    pub fn new(curve: Rc<Curve>, shape: Shape, base: &Point, edits: &Edits) -> Result<Self> {
        let degree = curve.degree();
        let compiled = Compiled::new(&curve, shape, edits)?;
        let mut remarks = Vec::new();
        if edits.formulas.contains_key(shape.method.name()) {
            remarks = law::check(shape.method, &compiled.set, &compiled.program, &curve)?;
        }
        let tasks: Vec<Task> = compiled.program.specs.iter().map(|spec| compiled.task(spec)).collect();
        let Compiled { program, resources, .. } = compiled;
        let (mut entries, mut rom) = (Vec::new(), Vec::new());
        for (spec, task) in program.specs.into_iter().zip(tasks) {
            let schedule = Schedule { slots: edits.slots(&task, &mut remarks)?, interval: None };
            // A built-in schedule is legal, so what it lacks is the formula's doing.
            let field = if edits.schedules.contains_key(&task.key) { "schedule" } else { "formula" };
            let blame = |problem: Problem| {
                Problem::new(field, format!("{}: {}", task.title, problem.cause), problem.mend)
            };
            let routine = assemble(task.graph, &resources, &schedule).map_err(blame)?;
            entries.push(Entry { spec, routine, addresses: 0..0 });
        }
        // The ladder takes a fixed time, so every way to join two parts is made as long as the longest.
        let joins =
            |entry: &Entry| matches!(entry.spec.state, State::Sum | State::Twice | State::Take | State::Keep);
        let longest = entries.iter().filter(|entry| joins(entry)).map(|entry| entry.routine.length).max();
        for entry in &mut entries {
            if let Some(length) = longest.filter(|_| joins(entry) && shape.method == Method::Ladder) {
                entry.routine.length = length;
            }
            let start = rom.len();
            rom.extend(encode(&entry.routine, &resources));
            entry.addresses = start..rom.len();
        }
        let top = entries.iter().flat_map(|entry| &entry.routine.registers).max().copied().unwrap_or(0);
        let pause = rom.iter().map(|line| line.word.pause).max().unwrap_or(0);
        let widths = Widths { address: bits_for(top), pause: bits_for(pause), pc: bits_for(rom.len() - 1) };
        let root_b = if curve.b == Bits::ONE { curve.b } else { curve.field().square_root(&curve.b) };
        let root_b = curve.normal().to_normal(&root_b);
        let form = |trace| Form {
            ring: Ring { trace, degree },
            algorithm: Algorithm::Accelerated,
            stages: 1,
            divider: shape.divider,
        };
        let converter = curve.frobenius_trace().filter(|_| shape.method == Method::Tnaf).map(form);
        let mut plan = Self {
            curve,
            shape,
            resources,
            homes: program.homes,
            remarks,
            entries,
            rom,
            widths,
            words: top + 1,
            root_b,
            converter,
            bases: Vec::new(),
        };
        if shape.merges() && shape.method == Method::Ladder {
            let (curve, factor) = (&plan.curve, Bits::ONE << plan.window());
            let multiples = std::iter::successors(Some(*base), |point| Some(curve.multiply(&factor, point)));
            let normal = |point: Point| point.map(|value| curve.normal().to_normal(value)).coordinates();
            plan.bases = multiples.take(shape.processors).map(normal).collect();
        }
        Ok(plan)
    }

    /// The routines by id.
    pub fn routines(&self) -> impl Iterator<Item = (&'static str, &Routine)> {
        self.entries.iter().map(|entry| (entry.spec.id, &entry.routine))
    }

    /// The index of the routine that a state runs.
    pub(super) fn routine_of(&self, state: State) -> Option<usize> {
        self.entries.iter().position(|entry| entry.spec.state == state)
    }

    /// The positions in a processor's window: ⌈m/φ⌉, or all m if it has a job to itself.
    pub(super) fn window(&self) -> usize {
        self.curve.degree().div_ceil(if self.shape.independent() { 1 } else { self.shape.processors })
    }

    /// How one scalar's digits are dealt, if they are.
    pub(super) fn splitting(&self) -> Option<Splitting> {
        match self.shape.split {
            Split::Cyclic => Some(Splitting::Cyclic),
            Split::Window => Some(Splitting::Window(self.window())),
            Split::Independent => None,
        }
    }

    pub(super) fn converters(&self) -> usize {
        self.converter.map_or(0, |_| self.shape.converters)
    }

    /// The most nonzero digits that one processor can get, and the end mark: so a converter never stalls.
    pub(super) fn queue_depth(&self) -> usize {
        let (Some(form), processors) = (self.converter, self.shape.processors) else { return 0 };
        let positions = match self.splitting() {
            Some(Splitting::Cyclic) => form.length().div_ceil(processors),
            Some(Splitting::Window(width)) => {
                width.max(form.length().saturating_sub((processors - 1) * width))
            }
            None => form.length(),
        };
        positions.div_ceil(2) + 1
    }

    /// The processor whose point `lane` adds in a round of the tree.
    pub(super) fn peer(&self, lane: usize, round: usize) -> Option<usize> {
        let adds = self.shape.merges() && lane.is_multiple_of(2 << round);
        Some(lane + (1 << round)).filter(|&peer| adds && peer < self.shape.processors)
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
