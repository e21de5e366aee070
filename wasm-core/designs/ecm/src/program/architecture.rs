//! Everything about an ECM that is fixed before it runs: its cuts, its powerblock and its program.

use std::rc::Rc;

use tauscope_arith::Curve;
use tauscope_base::{Remark, Result};
use tauscope_kit::Edits;

use crate::parameters::Parameters;
use crate::program::delay::{Delays, Luts};
use crate::program::instruction::Word;
use crate::program::inversion::Inversion;
use crate::program::path::Path;
use crate::program::pipeline::{Pipeline, Routine};
use crate::program::routines::{recovery, validation};

/// A word of the ROM, and where in the program it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StoredWord {
    pub word: Word,
    pub routine: usize,
    /// The cycle within that routine.
    pub cycle: usize,
    /// The index of its instruction in that routine, unless it is a bubble.
    pub instruction: Option<usize>,
}

/// A compiled ECM.
pub(crate) struct Architecture {
    pub curve: Rc<Curve>,
    pub parameters: Parameters,
    pub path: Path,
    pub inversion: Inversion,
    pub pipeline: Pipeline,
    /// The validation if there is one, the two copies of the step, and the y-recovery.
    pub routines: Vec<Routine>,
    pub rom: Vec<StoredWord>,
    pub remarks: Vec<Remark>,
}

/// The two copies of the step, on the user's schedule if there is one.
fn scheduled_steps(pipeline: &Pipeline, edits: &Edits, remarks: &mut Vec<Remark>) -> Result<[Routine; 2]> {
    let task = pipeline.task();
    let places = task.places(&edits.slots(&task, remarks)?);
    let cycles: Vec<usize> = places.iter().map(|placed| placed.cycle).collect();
    Ok(pipeline.steps(&cycles, task.length(&places)))
}

/// One word for each cycle of each routine. Nothing stalls at run time, so the bubbles are stored too.
fn fill_rom(routines: &[Routine]) -> Vec<StoredWord> {
    let mut rom = Vec::new();
    for (index, routine) in routines.iter().enumerate() {
        for cycle in 0..routine.length {
            let instruction = routine.issued(cycle);
            let word = instruction.map_or_else(Word::default, |issued| routine.instructions[issued].word);
            rom.push(StoredWord { word, routine: index, cycle, instruction });
        }
    }
    if let Some(end) = rom.last_mut() {
        end.word.last = true;
    }
    rom
}

impl Architecture {
    pub fn new(curve: Rc<Curve>, parameters: Parameters, edits: &Edits) -> Result<Self> {
        let delays = Delays::new(curve.binary_field(), Luts(parameters.lut));
        Self::with_delays(curve, parameters, delays, edits)
    }

    /// With the built-in schedule.
    pub fn standard(curve: &Curve, parameters: Parameters) -> Self {
        Self::new(Rc::new(curve.clone()), parameters, &Edits::default())
            .expect("the built-in schedule is legal")
    }

    /// The same curve and LUTs with another pipeline, and its built-in schedule.
    pub fn repipelined(&self, stages: usize, forwarding: bool) -> Self {
        let parameters = Parameters { stages, forwarding, ..self.parameters };
        Self::with_delays(Rc::clone(&self.curve), parameters, self.path.delays, &Edits::default())
            .expect("the built-in schedule is legal")
    }

    fn with_delays(curve: Rc<Curve>, parameters: Parameters, delays: Delays, edits: &Edits) -> Result<Self> {
        // The cuts decide the clock period, and that decides how much the powerblock can do in a cycle.
        let path = Path::new(curve.degree(), delays, parameters);
        let inversion = Inversion::new(curve.degree(), &path, parameters);
        let pipeline = Pipeline::new(parameters, inversion.squarings);

        let mut remarks = Vec::new();
        let steps = scheduled_steps(&pipeline, edits, &mut remarks)?;
        // Steps overlap, so the last one's products are still on their way when it ends.
        let [step, _] = &steps;
        let in_flight = pipeline.drained(&step.instructions, &step.cycles).saturating_sub(step.length);

        let mut routines = Vec::new();
        if parameters.validate {
            routines.push(pipeline.straight("validate", "Validation", validation(!curve.a.is_zero()), 0));
        }
        routines.extend(steps);
        routines.push(pipeline.straight("recover", "y-recovery", recovery(&inversion), in_flight));

        let rom = fill_rom(&routines);
        Ok(Self { curve, parameters, path, inversion, pipeline, routines, rom, remarks })
    }

    /// The copy of the step that follows an equal key bit, or the one that follows a change.
    pub fn step(&self, changed: bool) -> &Routine {
        &self.routines[usize::from(self.parameters.validate) + usize::from(changed)]
    }

    /// The cycles for each key bit.
    pub fn interval(&self) -> usize {
        self.step(false).length
    }

    /// The address of the first copy of the step.
    pub fn loop_start(&self) -> usize {
        if self.parameters.validate { self.routines[0].length } else { 0 }
    }
}
