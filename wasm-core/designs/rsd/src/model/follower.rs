//! Reads k from the bits that toggle, for a program that need not be double-and-add from the left.
//!
//! A copy of the core follows the program along the trace. Where it needs a bit of k, it tries both values, and it
//! turns back where the trace contradicts it. The three readers differ in what they compare. None sees the key.

use std::ops::Range;

use tauscope_arith::{Bits, Point};
use tauscope_kit::harness::Time;
use tauscope_kit::{Core, Guess, GuessedDigit, Journal};

use crate::model::machine::RsdCore;
use crate::model::trace::{Length, Trace};
use crate::program::routines::{Routine, Y_OF_Q};

/// For each bit of k, how many guesses a reader may try before it settles for its longest fit.
const GUESSES_PER_BIT: usize = 8;

/// What a reader compares.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clue {
    /// Whether a point operation is a short or a long one.
    Length,
    /// The cycles between two of them.
    Pause,
    /// The very cycle in which each ends.
    Replay,
}

/// Why a hypothesis goes no further.
enum Halt {
    /// It must guess this bit of k.
    Needs(usize),
    Contradicted,
    /// It has explained the whole trace.
    Finished,
}

/// One way that the run may have gone so far.
#[derive(Clone)]
struct Hypothesis {
    /// Its scalar has the bits guessed so far.
    core: RsdCore,
    /// Which bits those are.
    guessed: Bits,
    /// The trace's cycle up to which it fits.
    cycle: usize,
    /// The cycles that the program has had since the last routine.
    pause: usize,
    /// How many of the trace's operations it has explained.
    explained: usize,
    /// For each digit, the part of the trace with its operations.
    stretches: Vec<Option<Range<usize>>>,
}

impl Hypothesis {
    /// A copy that has loaded P, which every program does first.
    fn loaded(mut core: RsdCore, point: &Point) -> Self {
        core.inputs.point = *point;
        let stretches = vec![None; core.architecture().width() + 1];
        let mut start = Self { core, guessed: Bits::ZERO, cycle: 0, pause: 0, explained: 0, stretches };
        // One edge starts the job, and the next runs INI.
        start.clock();
        start.clock();
        start.cycle = 1 + start.run_routine();
        start
    }

    fn clock(&mut self) {
        self.core.clock(Time::default(), &mut Journal::default());
    }

    /// Gives the cycles that it took.
    fn run_routine(&mut self) -> usize {
        let mut cycles = 0;
        while self.core.points.running {
            self.clock();
            cycles += 1;
        }
        cycles
    }

    fn with_bit(&self, position: usize, value: bool) -> Self {
        let mut next = self.clone();
        next.guessed = self.guessed | Bits::ONE << position;
        next.core.inputs.scalar = self.core.inputs.scalar | Bits::from(value) << position;
        next
    }

    /// A bit that the present digit depends on, and that has not been guessed.
    fn open_bit(&self) -> Option<usize> {
        let scanner = self.core.control.scanner;
        let highest = scanner.index + usize::from(scanner.recoding);
        (scanner.index..=highest)
            .find(|&bit| bit < self.core.architecture().width() && !self.guessed.bit(bit))
    }

    /// The bits of the word that holds y of Q.
    fn y_of_q(&self) -> Bits {
        let word = self.core.datapath.memory[self.core.access().word(Y_OF_Q)];
        word.map_or(Bits::ZERO, |digits| digits.coded())
    }

    /// Computes the routine that has been called. Gives its part of the trace, if that ends as the routine does.
    fn replay(&mut self, trace: &Trace) -> Option<Range<usize>> {
        let start = self.cycle + self.pause + 1;
        let y_before = self.y_of_q();
        let end = start + self.run_routine();
        // A point operation writes y last, so at least those bits toggle then.
        let written = self.y_of_q().distance(&y_before);
        let last = trace.toggles_in(end - 1)?;
        (last >= written).then_some(start..end)
    }

    /// Takes the trace's next operation for the routine that has been called, if the clue allows that.
    fn recognize(&mut self, trace: &Trace, clue: Clue) -> Option<Range<usize>> {
        let operation = trace.operations.get(self.explained)?.clone();
        let length = trace.length(&operation);
        let fits = match (clue, self.core.points.routine) {
            (Clue::Pause, _) => operation.start == self.cycle + self.pause + 1,
            (_, Routine::Copy) => length == Length::Copy,
            (_, Routine::Add) => length == Length::Short,
            (_, Routine::Output) => true,
            _ => length == Length::Long,
        };
        self.core.end_routine();
        fits.then_some(operation)
    }

    /// Runs an instruction with its routine, and says whether the trace allows that.
    fn step(&mut self, trace: &Trace, clue: Clue) -> bool {
        self.clock();
        self.pause += 1;
        // The bound also ends a guess on which the program loops.
        let overruns = match clue {
            Clue::Length | Clue::Pause => self.pause > trace.longest_pause,
            Clue::Replay => !trace.is_quiet(self.cycle + self.pause),
        };
        if overruns || !self.core.points.running {
            return !overruns;
        }

        let is_output = self.core.points.routine == Routine::Output;
        let found = if clue == Clue::Replay { self.replay(trace) } else { self.recognize(trace, clue) };
        let Some(operation) = found else { return false };
        self.cycle = operation.end - 1;
        self.pause = 0;
        self.explained += 1;
        if !is_output {
            let stretch = &mut self.stretches[self.core.control.scanner.index];
            stretch.get_or_insert(operation.clone()).end = operation.end;
        }
        true
    }

    fn follow(&mut self, trace: &Trace, clue: Clue) -> Halt {
        while self.core.control.busy {
            if let Some(bit) = self.open_bit().filter(|_| self.core.instruction().looks_at_digit()) {
                return Halt::Needs(bit);
            }
            if !self.step(trace, clue) {
                return Halt::Contradicted;
            }
        }
        let is_at_end = match clue {
            Clue::Length | Clue::Pause => self.explained == trace.operations.len(),
            Clue::Replay => self.cycle + self.pause == trace.last_cycle(),
        };
        if is_at_end { Halt::Finished } else { Halt::Contradicted }
    }

    /// The digits of its guess, the lowest first. One that had no operation has no place in the trace.
    fn digits(&self) -> Vec<GuessedDigit> {
        let width = self.core.architecture().width();
        let values = self.core.control.scanner.digits(&self.core.inputs.scalar, width);
        let placed = |(value, stretch): (i8, &Option<Range<usize>>)| {
            let Range { start, end } = stretch.clone().unwrap_or_default();
            GuessedDigit { value, start, end }
        };
        values.into_iter().zip(&self.stretches).map(placed).collect()
    }
}

/// Depth first: the first guess that explains the whole trace, or else the one that explains the most.
fn search(start: &Hypothesis, trace: &Trace, clue: Clue) -> Vec<GuessedDigit> {
    let mut open = vec![start.clone()];
    let mut best = start.clone();
    for _ in 0..GUESSES_PER_BIT * start.core.architecture().width() {
        let Some(mut hypothesis) = open.pop() else { break };
        match hypothesis.follow(trace, clue) {
            Halt::Finished => return hypothesis.digits(),
            Halt::Needs(bit) => open.extend([false, true].map(|value| hypothesis.with_bit(bit, value))),
            Halt::Contradicted => {}
        }
        if hypothesis.explained > best.explained {
            best = hypothesis;
        }
    }
    best.digits()
}

/// `core` is fresh from its reset.
pub(crate) fn read(core: RsdCore, point: &Point, toggles: &[u16]) -> Vec<Guess> {
    let start = Hypothesis::loaded(core, point);
    let trace = Trace::new(toggles, start.cycle, start.core.architecture());
    let guess = |title, clue, method| Guess { title, method, digits: search(&start, &trace, clue) };
    vec![
        guess(
            "By length",
            Clue::Length,
            "An addition has a product less than a doubling. The reader looks for a key that gives the program this order of short and long bursts.",
        ),
        guess(
            "By the pauses",
            Clue::Pause,
            "An instruction takes a cycle. The reader looks for a key that gives the program these pauses between its operations.",
        ),
        guess(
            "By replay",
            Clue::Replay,
            "A division's steps depend on its operands. Knowing P, a copy of the core tries each digit, and keeps the one that takes as long.",
        ),
    ]
}
