//! Everything about a FAP that is fixed before it runs: its parameters, its routines and its ROM.

use std::ops::Range;
use std::rc::Rc;

use tauscope_arith::split::Splitting;
use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::{Problem, Remark, Result};
use tauscope_converter::{Architecture as ConverterArchitecture, Token};
use tauscope_kit::Edits;
use tauscope_kit::verilog::bits_for;
use tauscope_program::sets::{Fitted, Method};
use tauscope_program::{Resources, Routine, Schedule, Task, Unit, assemble};

use crate::parameters::{PLAIN_WIDTH, Parameters, Split};
use crate::program::compiled::{Compiled, built_in_set};
use crate::program::microcode::{RomLine, Widths, encode};
use crate::program::routines::CompiledRoutine;
use crate::program::state::State;
use crate::program::table::{Addresses, Plan};

/// The most digits by which a wider τNAF is longer than the plain one. A test of the widener tries every case.
pub(crate) const OVERHANG: usize = 3;
/// The sums that each pipeline stage of the F-function after the first adds to one.
pub(crate) const FAN_IN: usize = 4;

/// A routine in the ROM.
pub(crate) struct StoredRoutine {
    /// What it was made from.
    pub source: CompiledRoutine,
    /// Its operations with their cycles, units and registers.
    pub routine: Routine,
    pub addresses: Range<usize>,
}

/// What the controller's digit does to the addresses of the microcode.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Choice {
    /// Whether the first addresses change places in pairs. That negates P, or exchanges the ladder's two points.
    pub swap: bool,
    /// The point of the table that stands in for P.
    pub entry: usize,
}

/// A compiled FAP.
pub(crate) struct Architecture {
    pub curve: Rc<Curve>,
    pub parameters: Parameters,
    /// The units as the scheduler sees them.
    pub resources: Resources,
    /// The names of the words that outlive a routine, by address.
    pub homes: Vec<String>,
    pub remarks: Vec<Remark>,
    pub routines: Vec<StoredRoutine>,
    pub rom: Vec<RomLine>,
    pub widths: Widths,
    /// The words of RAM.
    pub words: usize,
    /// √b in normal basis.
    pub root_b: Bits,
    /// With the τNAF, that of each converter.
    pub converter: Option<ConverterArchitecture>,
    /// With the τNAF, its digits and the making of their points.
    pub table: Option<Rc<Plan>>,
    /// For a ladder in windows, the point of each: 2^(j·w) times the fixed base point, in normal basis.
    pub bases: Vec<(Bits, Bits)>,
}

/// Gives a routine its schedule, which is the user's if there is one, and its registers.
fn assemble_task(task: Task, lead_in: usize, edits: &Edits, remarks: &mut Vec<Remark>) -> Result<Routine> {
    let mut schedule = Schedule { slots: edits.slots(&task, remarks)?, interval: None };
    for slot in &mut schedule.slots {
        slot.cycle += lead_in;
    }
    // A built-in schedule is legal, so what it lacks is the formula's doing.
    let field = if edits.schedules.contains_key(&task.key) { "schedule" } else { "formula" };
    let blame =
        |problem: Problem| Problem::new(field, format!("{}: {}", task.title, problem.cause), problem.mend);
    let mut routine = assemble(task.graph, &task.resources, &schedule).map_err(blame)?;
    // Even a routine with no operation has a word to fetch.
    routine.length = routine.length.max(lead_in + 1);
    Ok(routine)
}

/// Lengthens a routine until its last cycle sees its flags, if those take two cycles from their write.
fn wait_for_late_flags(routine: &mut Routine, resources: &Resources) {
    let graph = &routine.graph;
    for (operation, placed) in graph.operations.iter().zip(&routine.places) {
        if operation.results.iter().any(|&value| graph.values[value].flag.is_some()) {
            let written = placed.cycle + resources.timing(graph, placed.operation).writes[0];
            routine.length = routine.length.max(written + 3);
        }
    }
}

/// Makes every way to join two parts as long as the longest, so that the time does not tell which one ran.
fn pad_joins(routines: &mut [StoredRoutine]) {
    let joins = |stored: &StoredRoutine| {
        matches!(stored.source.state, State::Sum | State::Twice | State::Take | State::Keep)
    };
    let lengths = routines.iter().filter(|stored| joins(stored)).map(|stored| stored.routine.length);
    let Some(longest) = lengths.max() else { return };
    for stored in routines.iter_mut().filter(|stored| joins(stored)) {
        stored.routine.length = longest;
    }
}

/// Encodes the routines one after another, and tells each its addresses.
fn fill_rom(routines: &mut [StoredRoutine], resources: &Resources, lead_in: usize) -> Vec<RomLine> {
    let mut rom = Vec::new();
    for stored in routines {
        let start = rom.len();
        rom.extend(encode(&stored.routine, resources, lead_in));
        stored.addresses = start..rom.len();
    }
    rom
}

/// √b in normal basis.
fn root_b(curve: &Curve) -> Bits {
    // A root takes m squarings, which a Koblitz curve can spare.
    let root = if curve.b == Bits::ONE { curve.b } else { curve.binary_field().root(&curve.b) };
    curve.normal().to_normal(&root)
}

impl Architecture {
    /// Compiles, schedules and assembles every routine.
    pub fn new(curve: Rc<Curve>, parameters: Parameters, base: &Point, edits: &Edits) -> Result<Self> {
        let Fitted { set, mut remarks } = match built_in_set(parameters, edits) {
            Some(set) => Fitted { set, remarks: Vec::new() },
            None => edits.lawful_set(parameters.method.family(), &curve)?,
        };
        let compiled = Compiled::new(&curve, parameters, &set)?;

        let tasks: Vec<Task> =
            compiled.program.routines.iter().map(|routine| compiled.task(routine)).collect();
        let Compiled { program, resources, .. } = compiled;
        let mut routines = Vec::new();
        for (source, task) in program.routines.into_iter().zip(tasks) {
            let mut routine = assemble_task(task, parameters.lead_in(), edits, &mut remarks)?;
            if parameters.registered {
                wait_for_late_flags(&mut routine, &resources);
            }
            routines.push(StoredRoutine { source, routine, addresses: 0..0 });
        }
        if parameters.method == Method::Ladder {
            pad_joins(&mut routines);
        }
        let rom = fill_rom(&mut routines, &resources, parameters.lead_in());

        // Each field is only as wide as this program needs.
        let addresses = routines.iter().flat_map(|stored| &stored.routine.registers);
        let top_address = addresses.max().copied().unwrap_or(0);
        let longest_pause = rom.iter().map(|line| line.word.pause).max().unwrap_or(0);
        let widths = Widths {
            address: bits_for(top_address),
            pause: bits_for(longest_pause),
            pc: bits_for(rom.len() - 1),
        };

        let embedded = |plan: &Plan| {
            ConverterArchitecture::embedded(plan.digits.ring, parameters.converter_stages, parameters.divider)
        };
        let converter = program.table.as_ref().map(embedded);
        let mut architecture = Self {
            root_b: root_b(&curve),
            curve,
            parameters,
            resources,
            homes: program.homes,
            remarks,
            routines,
            rom,
            widths,
            words: top_address + 1,
            converter,
            table: program.table.map(Rc::new),
            bases: Vec::new(),
        };
        if parameters.merges() && parameters.method == Method::Ladder {
            architecture.bases = architecture.window_bases(base);
        }
        Ok(architecture)
    }

    /// The point of each window, in normal basis. Each is 2^w times the one before.
    fn window_bases(&self, base: &Point) -> Vec<(Bits, Bits)> {
        let factor = Bits::ONE << self.window();
        let multiples = std::iter::successors(Some(*base), |point| Some(self.curve.multiply(&factor, point)));
        let to_normal = |point: Point| point.map(|value| self.curve.normal().to_normal(value)).coordinates();
        multiples.take(self.parameters.processors).map(to_normal).collect()
    }

    /// The index of the routine that a state runs.
    pub fn routine_of(&self, state: State) -> Option<usize> {
        self.routines.iter().position(|stored| stored.source.state == state)
    }

    /// That routine.
    pub fn routine_in(&self, state: State) -> Option<&StoredRoutine> {
        self.routine_of(state).map(|index| &self.routines[index])
    }

    /// The multipliers, the squarer and the adder.
    pub fn arithmetic_units(&self) -> &[Unit] {
        &self.resources.units[..self.parameters.multipliers + 2]
    }

    /// The positions in a processor's window: ⌈m/φ⌉, or all m if it has a job to itself.
    pub fn window(&self) -> usize {
        self.curve.degree().div_ceil(self.parameters.sharing())
    }

    /// How one scalar's digits are dealt, if they are.
    pub fn splitting(&self) -> Option<Splitting> {
        match self.parameters.split {
            Split::Cyclic => Some(Splitting::Cyclic),
            Split::Window => Some(Splitting::Window(self.window())),
            Split::Independent => None,
        }
    }

    pub fn converters(&self) -> usize {
        self.converter.map_or(0, |_| self.parameters.converters)
    }

    /// The most nonzero digits that one processor can get, and the end mark: so a converter never stalls.
    pub fn queue_depth(&self) -> usize {
        let Some(converter) = self.converter else { return 0 };
        let Parameters { processors, width, .. } = self.parameters;
        let length = converter.length() + if self.parameters.has_table() { OVERHANG } else { 0 };
        let positions = match self.splitting() {
            Some(Splitting::Cyclic) => length.div_ceil(processors),
            Some(Splitting::Window(width)) => {
                let top_window = length.saturating_sub((processors - 1) * width);
                width.max(top_window)
            }
            None => length,
        };
        // Of any w neighbouring digits, at most one is not 0.
        positions.div_ceil(width) + 1
    }

    /// The same for all the digits of the plain τNAF, which wait to be widened.
    pub fn plain_depth(&self) -> usize {
        self.converter.map_or(0, |converter| converter.length().div_ceil(PLAIN_WIDTH) + 1)
    }

    /// The bits of a digit in a queue: the end mark, the sign, the place in the table and the position.
    pub fn digit_bits(&self) -> usize {
        self.position_bits() + self.parameters.width
    }

    pub fn position_bits(&self) -> usize {
        Token::position_bits(self.curve.degree())
    }

    /// The processor whose point `lane` adds in a round of the tree. In round r, each processor whose number is a
    /// multiple of 2^(r + 1) adds the point of the one 2^r above it.
    pub fn peer(&self, lane: usize, round: usize) -> Option<usize> {
        let adds = self.parameters.merges() && lane.is_multiple_of(2 << round);
        let peer = lane + (1 << round);
        (adds && peer < self.parameters.processors).then_some(peer)
    }

    /// The digits of a product: ⌈m/ν⌉.
    pub fn steps(&self) -> usize {
        self.curve.degree().div_ceil(self.parameters.digit)
    }

    /// The coordinates by which the first digit starts before coordinate 0, so that the last digit ends on
    /// coordinate m − 1 and the product needs no final alignment.
    pub fn lead(&self) -> usize {
        self.steps() * self.parameters.digit - self.curve.degree()
    }

    /// The rows of the F-function that each partial sum of its first pipeline stage covers.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
        let m = self.curve.degree();
        // Six sums fit one LUT. For a faster clock, eight rows to a sum make the two sides of the stage equally deep.
        let count = match self.parameters.stages {
            0 | 1 if self.parameters.registered => m.div_ceil(8),
            0 | 1 => (m / 2).min(6),
            // Later stages share the tree, so the first needs to cover less of it.
            2 => m.div_ceil(4),
            _ => m.div_ceil(2),
        };
        (0..count).map(move |part| part * m / count..(part + 1) * m / count)
    }

    /// The RAM word that an address of the microcode reaches.
    #[inline]
    pub fn physical(&self, address: usize, Choice { swap, entry }: Choice) -> usize {
        // The words that swap lie in pairs, so it is the lowest bit of the address that changes.
        let is_swapped = swap && address < self.parameters.method.swapped_registers();
        Addresses { entries: self.parameters.entries() }.chosen(address, entry) ^ usize::from(is_swapped)
    }
}
