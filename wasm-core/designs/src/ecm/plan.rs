//! Everything about an ECM that is fixed before it runs: its cuts, its powerblock and its program.

use std::rc::Rc;

use tauscope_arith::{Curve, Result};

use super::chain::{addition_chain, increments};
use super::delay::{Delays, Luts};
use super::instruction::Word;
use super::path::Path;
use super::program::{Pipeline, Routine};
use super::routines::{Inversion, recovery, validation};
use crate::{Edits, Remark};

pub(super) const MAX_STAGES: usize = 8;
/// What the four bits of a word's `taps` can count.
const MAX_CASCADE: usize = 15;

/// The parameters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub stages: usize,
    pub forwarding: bool,
    pub threshold: usize,
    pub lut: usize,
    pub validate: bool,
}

/// A word of the ROM, and where in the program it stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub word: Word,
    pub routine: usize,
    /// The cycle within that routine.
    pub cycle: usize,
    /// The line of that routine, unless it is a bubble.
    pub line: Option<usize>,
}

/// A compiled ECM.
pub(super) struct Plan {
    pub curve: Rc<Curve>,
    pub shape: Shape,
    pub path: Path,
    pub inversion: Inversion,
    pub pipeline: Pipeline,
    /// The validation if there is one, the two copies of the step, and the y-recovery.
    pub routines: Vec<Routine>,
    pub rom: Vec<Entry>,
    pub remarks: Vec<Remark>,
}

fn inversion(m: usize, path: &Path, shape: Shape) -> Inversion {
    // Table 5: quad circuits suit 4-input LUTs, and pairs of them 6-input LUTs.
    let squarings = if shape.lut == 4 { 2 } else { 4 };
    let chain = addition_chain((m - 1) / squarings);
    let fitting =
        path.delays.luts.cascade(path.delays.quad * squarings / 2, path.total().div_ceil(shape.stages));
    let useful = increments(&chain).max().unwrap_or(1).min(MAX_CASCADE);
    Inversion { squarings, cascade: fitting.min(useful), chain, short: !(m - 1).is_multiple_of(squarings) }
}

impl Plan {
    pub fn new(curve: Rc<Curve>, shape: Shape, edits: &Edits) -> Result<Self> {
        let delays = Delays::new(curve.field(), Luts(shape.lut));
        Self::with_delays(curve, shape, delays, edits)
    }

    /// The same curve and LUTs with another pipeline, and its built-in schedule.
    pub fn repipelined(&self, stages: usize, forwarding: bool) -> Self {
        Self::with_delays(
            Rc::clone(&self.curve),
            Shape { stages, forwarding, ..self.shape },
            self.path.delays,
            &Edits::default(),
        )
        .expect("the built-in schedule is legal")
    }

    fn with_delays(curve: Rc<Curve>, shape: Shape, delays: Delays, edits: &Edits) -> Result<Self> {
        let path = Path::new(curve.degree(), delays, shape);
        let inversion = inversion(curve.degree(), &path, shape);
        let pipeline = Pipeline::new(shape, inversion.squarings);
        let (task, mut remarks) = (pipeline.task(), Vec::new());
        let places = task.places(&edits.slots(&task, &mut remarks)?);
        let cycles: Vec<usize> = places.iter().map(|placed| placed.cycle).collect();
        let steps = pipeline.steps(&cycles, task.length(&places));
        let in_flight = pipeline.drained(&steps[0].lines, &steps[0].cycles).saturating_sub(steps[0].length);

        let check = || pipeline.straight(["validate", "Validation"], validation(!curve.a.is_zero()), 0);
        let mut routines: Vec<Routine> = shape.validate.then(check).into_iter().chain(steps).collect();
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
        Ok(Self { curve, shape, path, inversion, pipeline, routines, rom, remarks })
    }

    /// The two copies of the step.
    pub fn steps(&self) -> &[Routine] {
        &self.routines[usize::from(self.shape.validate)..][..2]
    }

    /// The cycles for each key bit.
    pub fn interval(&self) -> usize {
        self.steps()[0].length
    }

    /// The address of the first copy of the step.
    pub fn loop_start(&self) -> usize {
        if self.shape.validate { self.routines[0].length } else { 0 }
    }
}
