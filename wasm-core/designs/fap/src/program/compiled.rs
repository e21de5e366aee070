//! A FAP's formulas as graphs, and its units as the scheduler sees them.

use tauscope_arith::Curve;
use tauscope_base::Result;
use tauscope_kit::Edits;
use tauscope_program::sets::FormulaSet;
use tauscope_program::{Class, IssueRule, Opcode, Overlap, RegisterFile, Resources, Task, Timing, Unit};

use crate::parameters::Parameters;
use crate::program::orders::default_schedule;
use crate::program::routines::{CompiledRoutine, Program};

/// The depth of the paper's RAM. Only the words that the routines use are built.
const RAM_LIMIT: usize = 256;

/// The set that the parameters choose, unless the user has given another.
pub(crate) fn built_in_set(parameters: Parameters, edits: &Edits) -> Option<FormulaSet> {
    let family = parameters.method.family();
    let is_replaced = edits.formulas.contains_key(family.name());
    (!is_replaced).then(|| FormulaSet::shipped(family, parameters.sets()[0]))
}

fn resources(parameters: Parameters, m: usize, homes: usize) -> Resources {
    // Operands reach a unit in the cycle after their read, and a result is written in the cycle after its last.
    let computing = |operands, cycles: usize| Timing::new(operands, cycles, Some(cycles + 1));
    let product = Timing::new(2, parameters.product_interval(m), Some(parameters.product_latency(m)));
    let multiplier =
        |index| Unit::new(format!("multiplier {index}"), Class::Multiplier, &[Opcode::Multiply], &product);
    // The multipliers come first, so that each has the number by which the microcode knows it.
    let mut units: Vec<Unit> = (0..parameters.multipliers).map(multiplier).collect();
    units.extend([
        Unit::new("squarer", Class::Squarer, &[Opcode::Square, Opcode::Copy], &computing(1, 1)),
        Unit::new("adder", Class::Adder, &[Opcode::Add], &computing(2, 1)),
        Unit::new("input", Class::Input, &[Opcode::Load], &Timing::new(0, 1, Some(0))),
        Unit::new("output", Class::Output, &[Opcode::Emit], &Timing::new(2, 1, None)),
    ]);
    Resources {
        units,
        issue: parameters.issue,
        slots: 1,
        register_file: RegisterFile::DualPort,
        homes,
        registers: RAM_LIMIT,
    }
}

/// A FAP's formulas, compiled but neither checked nor scheduled.
pub(crate) struct Compiled {
    pub program: Program,
    pub resources: Resources,
    parameters: Parameters,
    /// What the schedules depend on, in a word or two.
    timing: String,
}

impl Compiled {
    pub fn new(curve: &Curve, parameters: Parameters, set: &FormulaSet) -> Result<Self> {
        let program = Program::new(set, curve, parameters)?;
        let m = curve.degree();
        let resources = resources(parameters, m, program.homes.len());
        let interval = parameters.product_interval(m);
        let rule = if parameters.issue == IssueRule::Blocking { "blocking" } else { "overlap" };
        let timing = if parameters.streaming {
            format!("M={} every={interval} {rule}", parameters.product_latency(m))
        } else {
            format!("M={interval} {rule}")
        };
        Ok(Self { program, resources, parameters, timing })
    }

    /// A routine as something to schedule.
    pub fn task(&self, routine: &CompiledRoutine) -> Task {
        let Parameters { method, streaming, .. } = self.parameters;
        Task {
            key: format!("{}.{}", method.name(), routine.id),
            title: routine.title,
            graph: routine.graph.clone(),
            resources: self.resources.clone(),
            timing: self.timing.clone(),
            overlap: Overlap::None,
            standard: default_schedule(routine.id, streaming, &routine.graph, &self.resources).slots,
        }
    }

    /// The routines in which there is anything to arrange.
    pub fn tasks(&self) -> Vec<Task> {
        let has_choices = |routine: &&CompiledRoutine| routine.graph.operations.len() > 1;
        self.program.routines.iter().filter(has_choices).map(|routine| self.task(routine)).collect()
    }
}
