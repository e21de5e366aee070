//! Everything about an ECM that is fixed before it runs: its cuts, its powerblock and its program.

use std::rc::Rc;

use tauscope_arith::Curve;
use tauscope_base::{Remark, Result};
use tauscope_kit::Edits;

use crate::program::chain::{addition_chain, increments};
use crate::program::delay::{Delays, Luts};
use crate::program::instruction::{TAP_BITS, Word};
use crate::program::path::Path;
use crate::program::pipeline::{Pipeline, Routine};
use crate::program::routines::{Inversion, recovery, validation};

pub(crate) const MAX_STAGES: usize = 8;
/// What a word's `taps` can count.
const MAX_CASCADE: usize = (1 << TAP_BITS) - 1;

/// The parameters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameters {
    pub stages: usize,
    pub forwarding: bool,
    pub threshold: usize,
    pub lut: usize,
    pub validate: bool,
}

/// A word of the ROM, and where in the program it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub word: Word,
    pub routine: usize,
    /// The cycle within that routine.
    pub cycle: usize,
    /// The line of that routine, unless it is a bubble.
    pub line: Option<usize>,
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
    pub rom: Vec<Entry>,
    pub remarks: Vec<Remark>,
}

fn inversion(m: usize, path: &Path, parameters: Parameters) -> Inversion {
    // Table 5: quad circuits suit 4-input LUTs, and pairs of them 6-input LUTs.
    let squarings = if parameters.lut == 4 { 2 } else { 4 };
    let chain = addition_chain((m - 1) / squarings);
    let fitting =
        path.delays.luts.cascade(path.delays.quad * squarings / 2, path.total().div_ceil(parameters.stages));
    let useful = increments(&chain).max().unwrap_or(1).min(MAX_CASCADE);
    Inversion { squarings, cascade: fitting.min(useful), chain, short: !(m - 1).is_multiple_of(squarings) }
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
        Self::with_delays(
            Rc::clone(&self.curve),
            Parameters { stages, forwarding, ..self.parameters },
            self.path.delays,
            &Edits::default(),
        )
        .expect("the built-in schedule is legal")
    }

    fn with_delays(curve: Rc<Curve>, parameters: Parameters, delays: Delays, edits: &Edits) -> Result<Self> {
        let path = Path::new(curve.degree(), delays, parameters);
        let inversion = inversion(curve.degree(), &path, parameters);
        let pipeline = Pipeline::new(parameters, inversion.squarings);
        let (task, mut remarks) = (pipeline.task(), Vec::new());
        let places = task.places(&edits.slots(&task, &mut remarks)?);
        let cycles: Vec<usize> = places.iter().map(|placed| placed.cycle).collect();
        let steps = pipeline.steps(&cycles, task.length(&places));
        let in_flight = pipeline.drained(&steps[0].lines, &steps[0].cycles).saturating_sub(steps[0].length);

        let check = || pipeline.straight(["validate", "Validation"], validation(!curve.a.is_zero()), 0);
        let mut routines: Vec<Routine> = parameters.validate.then(check).into_iter().chain(steps).collect();
        routines.push(pipeline.straight(["recover", "y-recovery"], recovery(&inversion), in_flight));

        let mut rom = Vec::new();
        for (index, routine) in routines.iter().enumerate() {
            rom.extend((0..routine.length).map(|cycle| {
                let line = routine.issued(cycle);
                let last = index + 1 == routines.len() && cycle + 1 == routine.length;
                let word = line.map_or_else(Word::default, |line| routine.lines[line].word);
                Entry { word: Word { last, ..word }, routine: index, cycle, line }
            }));
        }
        Ok(Self { curve, parameters, path, inversion, pipeline, routines, rom, remarks })
    }

    /// The two copies of the step.
    pub fn steps(&self) -> &[Routine] {
        &self.routines[usize::from(self.parameters.validate)..][..2]
    }

    /// The cycles for each key bit.
    pub fn interval(&self) -> usize {
        self.steps()[0].length
    }

    /// The address of the first copy of the step.
    pub fn loop_start(&self) -> usize {
        if self.parameters.validate { self.routines[0].length } else { 0 }
    }
}
