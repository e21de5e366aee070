//! Everything about a FAP that is fixed before it runs: its shape, its routines and its ROM.

use std::ops::Range;
use std::rc::Rc;

use tauscope_arith::split::Splitting;
use tauscope_arith::tau::Ring;
use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::{Problem, Remark, Result};
use tauscope_converter::{Algorithm, Architecture as ConverterArchitecture};
use tauscope_kit::Edits;
use tauscope_kit::verilog::bits_for;
use tauscope_program::sets::{FormulaSet, Method, check_law};
use tauscope_program::{
    Class, IssueRule, Opcode, RegisterFile, Resources, Routine, Schedule, Task, Timing, Unit, assemble,
};

use crate::program::microcode::{Line, Widths, encode};
use crate::program::orders::default_schedule;
use crate::program::routines::{Program, Spec};
use crate::program::state::State;

/// The most squarings in one pass through the squarer.
pub(crate) const MAX_SHIFT: usize = 31;
pub(crate) const MAX_PROCESSORS: usize = 8;
/// The depth of the paper's RAM. Only the words that the routines use are built.
const RAM_LIMIT: usize = 256;

/// The parameters.
#[derive(Clone, Copy, Debug)]
pub struct Parameters {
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

impl Parameters {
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

    pub(crate) fn independent(&self) -> bool {
        self.split == Split::Independent
    }

    /// Whether partial results are added.
    fn merges(&self) -> bool {
        self.processors > 1 && !self.independent()
    }
}

/// A routine in the ROM.
pub(crate) struct Entry {
    pub spec: Spec,
    pub routine: Routine,
    pub addresses: Range<usize>,
}

/// A compiled FAP.
pub struct Architecture {
    pub(crate) curve: Rc<Curve>,
    pub(crate) parameters: Parameters,
    /// The units as the scheduler sees them.
    pub resources: Resources,
    /// The names of the words that outlive a routine, by address.
    pub(crate) homes: Vec<String>,
    pub(crate) remarks: Vec<Remark>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) rom: Vec<Line>,
    pub(crate) widths: Widths,
    /// The words of RAM.
    pub(crate) words: usize,
    /// √b in normal basis.
    pub(crate) root_b: Bits,
    /// The converters' form, with the τNAF.
    pub(crate) converter: Option<ConverterArchitecture>,
    /// For a ladder in windows, the point of each: 2^(j·w) times the fixed base point, in normal basis.
    pub(crate) bases: Vec<(Bits, Bits)>,
}

fn resources(parameters: Parameters, latency: usize, homes: usize) -> Resources {
    // Operands reach a unit in the cycle after their read, and a result is written in the cycle after its last.
    let product = Timing::new(2, latency, Some(latency + 1));
    let multiplier =
        |index| Unit::new(format!("multiplier {index}"), Class::Multiplier, &[Opcode::Multiply], &product);
    let others = [
        Unit::new("squarer", Class::Squarer, &[Opcode::Square, Opcode::Copy], &Timing::new(1, 1, Some(2))),
        Unit::new("adder", Class::Adder, &[Opcode::Add], &Timing::new(2, 1, Some(2))),
        Unit::new("input", Class::Input, &[Opcode::Load], &Timing::new(0, 1, Some(0))),
        Unit::new("output", Class::Output, &[Opcode::Emit], &Timing::new(2, 1, None)),
    ];
    Resources {
        units: (0..parameters.multipliers).map(multiplier).chain(others).collect(),
        issue: parameters.issue,
        slots: 1,
        register_file: RegisterFile::DualPort,
        homes,
        registers: RAM_LIMIT,
    }
}

/// A FAP's formulas, compiled but neither checked nor scheduled.
pub(crate) struct Compiled {
    pub set: FormulaSet,
    pub program: Program,
    pub resources: Resources,
    parameters: Parameters,
    /// The paper's M.
    product_cycles: usize,
}

impl Compiled {
    pub fn new(curve: &Curve, parameters: Parameters, edits: &Edits) -> Result<Self> {
        let set = FormulaSet::new(
            parameters.method,
            edits.formulas.get(parameters.method.name()).map(String::as_str),
        )?;
        let program = Program::new(&set, curve, parameters.merges(), parameters.validate)?;
        let product_cycles = curve.degree().div_ceil(parameters.digit) + 2;
        let resources = resources(parameters, product_cycles, program.homes.len());
        Ok(Self { set, program, resources, parameters, product_cycles })
    }

    pub fn task(&self, spec: &Spec) -> Task {
        let rule = if self.parameters.issue == IssueRule::Blocking { "blocking" } else { "overlap" };
        Task {
            key: format!("{}.{}", self.parameters.method.name(), spec.id),
            title: spec.title,
            graph: spec.graph.clone(),
            resources: self.resources.clone(),
            timing: format!("M={} {rule}", self.product_cycles),
            pipelined: false,
            standard: default_schedule(spec.id, &spec.graph, &self.resources).slots,
        }
    }
}

impl Architecture {
    /// Compiles, schedules and assembles every routine.
    pub fn new(curve: Rc<Curve>, parameters: Parameters, base: &Point, edits: &Edits) -> Result<Self> {
        let degree = curve.degree();
        let compiled = Compiled::new(&curve, parameters, edits)?;
        let mut remarks = Vec::new();
        if edits.formulas.contains_key(parameters.method.name()) {
            remarks = check_law(&compiled.set, &curve)?;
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
            if let Some(length) = longest.filter(|_| joins(entry) && parameters.method == Method::Ladder) {
                entry.routine.length = length;
            }
            let start = rom.len();
            rom.extend(encode(&entry.routine, &resources));
            entry.addresses = start..rom.len();
        }
        let top = entries.iter().flat_map(|entry| &entry.routine.registers).max().copied().unwrap_or(0);
        let pause = rom.iter().map(|line| line.word.pause).max().unwrap_or(0);
        let widths = Widths { address: bits_for(top), pause: bits_for(pause), pc: bits_for(rom.len() - 1) };
        let root_b = if curve.b == Bits::ONE { curve.b } else { curve.binary_field().root(&curve.b) };
        let root_b = curve.normal().to_normal(&root_b);
        let conversion = |trace| ConverterArchitecture {
            ring: Ring { trace, degree },
            algorithm: Algorithm::Accelerated,
            stages: 1,
            divider: parameters.divider,
        };
        let converter = curve.frobenius_trace().filter(|_| parameters.method == Method::Tnaf).map(conversion);
        let mut architecture = Self {
            curve,
            parameters,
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
        if parameters.merges() && parameters.method == Method::Ladder {
            let (curve, factor) = (&architecture.curve, Bits::ONE << architecture.window());
            let multiples = std::iter::successors(Some(*base), |point| Some(curve.multiply(&factor, point)));
            let normal = |point: Point| point.map(|value| curve.normal().to_normal(value)).coordinates();
            architecture.bases = multiples.take(parameters.processors).map(normal).collect();
        }
        Ok(architecture)
    }

    /// The routines by id.
    pub fn routines(&self) -> impl Iterator<Item = (&'static str, &Routine)> {
        self.entries.iter().map(|entry| (entry.spec.id, &entry.routine))
    }

    /// The index of the routine that a state runs.
    pub(crate) fn routine_of(&self, state: State) -> Option<usize> {
        self.entries.iter().position(|entry| entry.spec.state == state)
    }

    /// The positions in a processor's window: ⌈m/φ⌉, or all m if it has a job to itself.
    pub(crate) fn window(&self) -> usize {
        self.curve.degree().div_ceil(if self.parameters.independent() {
            1
        } else {
            self.parameters.processors
        })
    }

    /// How one scalar's digits are dealt, if they are.
    pub(crate) fn splitting(&self) -> Option<Splitting> {
        match self.parameters.split {
            Split::Cyclic => Some(Splitting::Cyclic),
            Split::Window => Some(Splitting::Window(self.window())),
            Split::Independent => None,
        }
    }

    pub(crate) fn converters(&self) -> usize {
        self.converter.map_or(0, |_| self.parameters.converters)
    }

    /// The most nonzero digits that one processor can get, and the end mark: so a converter never stalls.
    pub(crate) fn queue_depth(&self) -> usize {
        let (Some(conversion), processors) = (self.converter, self.parameters.processors) else { return 0 };
        let positions = match self.splitting() {
            Some(Splitting::Cyclic) => conversion.length().div_ceil(processors),
            Some(Splitting::Window(width)) => {
                width.max(conversion.length().saturating_sub((processors - 1) * width))
            }
            None => conversion.length(),
        };
        positions.div_ceil(2) + 1
    }

    /// The processor whose point `lane` adds in a round of the tree.
    pub(crate) fn peer(&self, lane: usize, round: usize) -> Option<usize> {
        let adds = self.parameters.merges() && lane.is_multiple_of(2 << round);
        Some(lane + (1 << round)).filter(|&peer| adds && peer < self.parameters.processors)
    }

    /// The digits of a product: ⌈m/ν⌉.
    pub(crate) fn steps(&self) -> usize {
        self.curve.degree().div_ceil(self.parameters.digit)
    }

    /// The coordinates by which the first digit starts before coordinate 0, so that the last digit ends on
    /// coordinate m − 1 and the product needs no final alignment.
    pub(crate) fn lead(&self) -> usize {
        self.steps() * self.parameters.digit - self.curve.degree()
    }

    /// The rows of the F-function that each partial sum of the pipeline stage covers. Six sums fit one LUT.
    pub(crate) fn parts(&self) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
        let m = self.curve.degree();
        let count = (m / 2).min(6);
        (0..count).map(move |part| part * m / count..(part + 1) * m / count)
    }

    /// The RAM word that an address of the microcode reaches.
    pub(crate) fn physical(&self, address: usize, swap: bool) -> usize {
        address ^ usize::from(swap && address < self.parameters.method.swapped_registers())
    }
}
