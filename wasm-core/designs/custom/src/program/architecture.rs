//! One machine with its program: all that the model, the Verilog and the views are made from.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve};
use tauscope_base::{Problem, Remark, Result};
use tauscope_kit::Edits;
use tauscope_kit::verilog::bits_for;
use tauscope_program::sets::{Fitted, FormulaSet, Section};
use tauscope_program::{
    Graph, Operation, Overlap, Resources, Routine, Task, priority_order, schedule_in_order,
};

use super::addresses::Addresses;
use super::assembler::Assembler;
use super::growth::size_words;
use super::instruction::{Origin, TARGET_BITS, Word, load, mode};
use super::methods::Methods;
use super::sources::{Constant, Role, RoutineSource, Sources};
use super::timing::{Arithmetic, Latencies};
use crate::number::Montgomery;
use crate::parameters::{Method, Parameters};
use crate::protection::{Randomness, unblinded_bits};

/// The most iterations of a loop that can be under way at once: each has a mode for its digit.
const STAGE_LIMIT: usize = (1 << mode::BITS) - mode::DIGIT;
/// The most constants: each has an action of the input, below that of the random factor.
const CONSTANT_LIMIT: usize = load::SCALE - load::CONSTANT;

/// A machine and its routines, before they are scheduled.
pub(crate) struct Draft {
    pub parameters: Parameters,
    pub sources: Sources,
    pub arithmetic: Arithmetic,
    pub latencies: Latencies,
    pub resources: Resources,
    family: &'static str,
}

impl Draft {
    pub fn new(set: &FormulaSet, curve: &Curve, parameters: Parameters) -> Result<Self> {
        let sources = Sources::new(set, curve, &parameters)?;
        let homes = sources.names.len();
        let arithmetic = if curve.is_prime() {
            let graphs: Vec<&Graph> = sources.routines.iter().map(|routine| &routine.graph).collect();
            let twins = [sources.registers.exchanged(set.kind()), sources.negated_twins().into()].concat();
            let (system, excess) = size_words(curve, parameters.digit, &graphs, &twins, homes)?;
            Arithmetic::Prime { system: Box::new(system), excess }
        } else {
            Arithmetic::Binary
        };
        let latencies = Latencies::new(&arithmetic, &parameters, curve.degree());
        let resources = latencies.resources(&parameters, homes);
        Ok(Self { parameters, sources, arithmetic, latencies, resources, family: set.family.name() })
    }

    /// A routine with its built-in schedule.
    pub fn task(&self, source: &RoutineSource) -> Task {
        let RoutineSource { role, id, title, graph, .. } = source;
        let order = priority_order(graph, &self.resources);
        let mut task = Task {
            key: format!("{}.{id}", self.family),
            title,
            graph: graph.clone(),
            resources: self.resources.clone(),
            timing: self.latencies.describe(&self.parameters),
            overlap: if *role == Role::Section(Section::Step) { Overlap::Modulo } else { Overlap::None },
            standard: schedule_in_order(graph, &self.resources, &order).slots,
        };
        if task.overlap == Overlap::Modulo {
            task.standard = task.slots(&task.pipelined(task.places(&task.standard)));
        }
        task
    }

    /// The routines that a user may schedule: those of the formula set.
    pub fn tasks(&self) -> Vec<Task> {
        let of_set = self.sources.routines.iter().filter(|source| matches!(source.role, Role::Section(_)));
        of_set.map(|source| self.task(source)).collect()
    }
}

/// A machine with its microcode.
pub(crate) struct Architecture {
    pub curve: Rc<Curve>,
    pub parameters: Parameters,
    pub arithmetic: Arithmetic,
    pub latencies: Latencies,
    pub resources: Resources,
    pub sources: Sources,
    /// One for each of the sources' routines.
    pub routines: Vec<Routine>,
    pub addresses: Addresses,
    /// The ROM of constants, each word with its name.
    pub constants: Vec<(String, Bits)>,
    /// The digits that k is taken in.
    pub digits: usize,
    /// The iterations of its loop that are under way at once.
    pub loop_stages: usize,
    pub rom: Vec<Word>,
    pub remarks: Vec<Remark>,
}

fn constant_words(sources: &Sources, arithmetic: &Arithmetic) -> Result<Vec<(String, Bits)>> {
    let word = |constant: Constant| match (arithmetic, constant) {
        (Arithmetic::Prime { system, .. }, Constant::Element(element)) => system.encode(&element),
        (Arithmetic::Prime { system, .. }, Constant::Scale) => system.encode(&system.scale),
        (Arithmetic::Prime { system, .. }, Constant::InverseScale) => system.encode(&system.inverse_scale),
        (Arithmetic::Binary, Constant::Element(element)) => element,
        (Arithmetic::Binary, Constant::Scale | Constant::InverseScale) => Bits::ONE,
    };
    let first_two =
        [("0".to_owned(), Constant::Element(Bits::ZERO)), ("1".to_owned(), Constant::Element(Bits::ONE))];
    let all = first_two.iter().chain(&sources.constants);
    let words: Vec<(String, Bits)> = all.map(|(name, constant)| (name.clone(), word(*constant))).collect();
    if words.len() > CONSTANT_LIMIT {
        let cause = format!(
            "The program needs {} constants, and the machine has room for {CONSTANT_LIMIT}.",
            words.len()
        );
        return Err(Problem::new("formula", cause, "Use fewer."));
    }
    Ok(words)
}

impl Architecture {
    pub fn new(curve: Rc<Curve>, parameters: Parameters, edits: &Edits) -> Result<Self> {
        let Fitted { set, mut remarks } = edits.lawful_set(parameters.family(&curve), &curve)?;
        let draft = Draft::new(&set, &curve, parameters)?;
        let mut routines = Vec::new();
        for source in &draft.sources.routines {
            let task = draft.task(source);
            let slots = edits.slots(&task, &mut remarks)?;
            routines.push(task.assemble(slots)?);
        }
        let Draft { sources, arithmetic, latencies, resources, .. } = draft;
        let constants = constant_words(&sources, &arithmetic)?;
        let registers = routines
            .iter()
            .flat_map(|routine| &routine.registers)
            .fold(resources.homes, |most, register| most.max(register + 1));
        let addresses = Addresses::new(&sources, &parameters, registers)?;

        let mut code = Assembler::new(&routines, &resources, latencies);
        let loop_stages = (0..routines.len()).map(|routine| code.stages(routine)).max().unwrap_or(1);
        // A masked step needs two modes.
        let stage_limit = if parameters.protection.masks { STAGE_LIMIT / 2 } else { STAGE_LIMIT };
        if loop_stages > stage_limit {
            let cause = format!(
                "{loop_stages} steps would be under way at once, and the machine keeps the key bits of {stage_limit}."
            );
            return Err(Problem::new("schedule", cause, "Issue the operations closer together."));
        }
        let m = curve.degree();
        let digits = match parameters.method {
            // A NAF can have one digit more than k, and the recoder looks one bit ahead.
            Method::Naf => m + 2,
            _ if parameters.protection.blinding > 0 => {
                (unblinded_bits(&curve) + parameters.protection.blinding).max(loop_stages)
            }
            // A loop that is too short for its prologue starts on leading zeros.
            _ => m.div_ceil(parameters.window).max(loop_stages),
        };
        Methods { sources: &sources, addresses: &addresses, parameters: &parameters, digits }
            .assemble(&mut code);
        let rom = code.words;
        if rom.len() > 1 << TARGET_BITS {
            let cause = format!(
                "The program has {} words, and the ROM has room for {}.",
                rom.len(),
                1 << TARGET_BITS
            );
            return Err(Problem::new("formula", cause, "Shorten the formulas, or divide less often."));
        }
        Ok(Self {
            curve,
            parameters,
            arithmetic,
            latencies,
            resources,
            sources,
            routines,
            addresses,
            constants,
            digits,
            loop_stages,
            rom,
            remarks,
        })
    }

    /// The words of its prime field, if it has one.
    pub fn system(&self) -> Option<&Montgomery> {
        match &self.arithmetic {
            Arithmetic::Prime { system, .. } => Some(system),
            Arithmetic::Binary => None,
        }
    }

    /// The operation that a part of a word belongs to.
    pub fn operation(&self, origin: Origin) -> &Operation {
        &self.routines[origin.routine].graph.operations[origin.operation]
    }

    /// The bits of `random_i`.
    pub fn random_width(&self) -> usize {
        self.parameters.protection.random_width(self.curve.degree())
    }

    /// What that port carries.
    pub fn randomness(&self, random: Bits) -> Randomness {
        self.parameters.protection.split(random, self.curve.degree())
    }

    /// The bits of a register.
    pub fn word_bits(&self) -> usize {
        self.system().map_or(self.curve.degree(), Montgomery::word_bits)
    }

    /// The bits of an address of the microcode.
    pub fn pc_bits(&self) -> usize {
        bits_for(self.rom.len() - 1)
    }
}
