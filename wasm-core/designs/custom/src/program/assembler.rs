//! Turns scheduled routines into words of microcode, and joins them with loops and branches.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tauscope_program::{Kind, Operation, Placed, Port, Resources, Routine, Shift};

use super::instruction::{
    Access, CHAINED, Control, Flow, Instruction, KeyAction, Mark, Origin, PAUSE_BITS, Word, Write, load, sum,
};
use super::sources::EMISSIONS;
use super::timing::Latencies;

/// The circumstances of a read or a write.
#[derive(Clone, Copy)]
pub(super) struct Use {
    /// The stage of its operation, in a loop.
    pub stage: usize,
    /// Whether the routine itself makes the value.
    pub is_new: bool,
}

/// How one call of a routine names a register.
pub(super) type Naming<'a> = &'a dyn Fn(usize, Use) -> Access;

/// The microcode so far.
pub(super) struct Assembler<'a> {
    routines: &'a [Routine],
    resources: &'a Resources,
    latencies: Latencies,
    pub words: Vec<Word>,
    /// The latest address that a jump goes to. The word before it is not on every way there.
    entrance: usize,
}

fn action(operation: &Operation) -> usize {
    match operation.kind {
        Kind::Add => sum::ADD,
        Kind::Subtract => sum::SUBTRACT,
        Kind::Copy => sum::COPY,
        Kind::Multiply => 1,
        Kind::Square(Shift::Fixed(times)) => times,
        Kind::Load(Port::X) => load::X,
        Kind::Load(Port::Y) => load::Y,
        Kind::Load(Port::LowestBit) => load::LOWEST_BIT,
        Kind::Load(Port::Random) => load::SCALE,
        Kind::Load(Port::Zero) => load::CONSTANT,
        Kind::Load(Port::One) => load::CONSTANT + 1,
        Kind::Load(Port::Constant(number)) => load::CONSTANT + 2 + number,
        Kind::Emit => EMISSIONS.iter().find(|(id, _)| *id == operation.id).map_or(0, |(_, purpose)| *purpose),
        Kind::Divide | Kind::Square(Shift::Variable) | Kind::Load(_) => {
            unreachable!("no routine has {:?}", operation.kind)
        }
    }
}

impl<'a> Assembler<'a> {
    pub fn new(routines: &'a [Routine], resources: &'a Resources, latencies: Latencies) -> Self {
        Self { routines, resources, latencies, words: Vec::new(), entrance: 0 }
    }

    /// The cycle in which an operation's result appears and is written, if it has one.
    fn write_cycle(&self, routine: &Routine, placed: &Placed) -> Option<usize> {
        let has_result = !routine.graph.operations[placed.operation].results.is_empty();
        has_result.then(|| placed.cycle + self.latencies.of(self.resources.units[placed.unit].class))
    }

    /// How many iterations of a routine are under way at once.
    pub fn stages(&self, routine: usize) -> usize {
        let routine = &self.routines[routine];
        let last_cycles =
            routine.places.iter().map(|placed| self.write_cycle(routine, placed).unwrap_or(placed.cycle));
        last_cycles.max().unwrap_or(0) / routine.length + 1
    }

    /// Adds an operation's reads and its unit's control to the instruction that issues it.
    fn issue(&self, instruction: &mut Instruction, origin: Origin, naming: Naming) {
        let routine = &self.routines[origin.routine];
        let placed = routine.places[origin.operation];
        let operation = &routine.graph.operations[origin.operation];
        let mut source_of = |value: usize| {
            let writer = routine.graph.values[value].producer.map(|producer| routine.places[producer]);
            // The checker lets an operation come before its operand can be read only where the two can be chained.
            if let Some(writer) = writer.filter(|_| placed.cycle < *routine.lives[value].start()) {
                return CHAINED + writer.unit;
            }
            instruction.reads.push(naming(
                routine.registers[value],
                Use { stage: origin.stage, is_new: writer.is_some() },
            ));
            instruction.reads.len() - 1
        };
        let sources: Vec<usize> = operation.distinct_operands().into_iter().map(&mut source_of).collect();
        let left = sources.first().copied().unwrap_or(0);
        let right = sources.last().copied().unwrap_or(0);
        instruction.controls.resize(self.resources.units.len(), Control::default());
        instruction.controls[placed.unit] =
            Control { action: action(operation), left, right, origin: Some(origin) };
    }

    /// One interval of a routine: what its iterations in these `stages` do then. One that does not overlap has only stage 0.
    pub fn block(&mut self, index: usize, stages: RangeInclusive<usize>, naming: Naming, mark: Mark) {
        let routine = &self.routines[index];
        let length = routine.length;
        // A jump may come here, so there is a word for the first cycle in any case.
        let mut instructions = BTreeMap::from([(0, Instruction::default())]);
        for placed in &routine.places {
            let origin =
                |cycle: usize| Origin { routine: index, operation: placed.operation, stage: cycle / length };
            let is_present = |cycle: &usize| stages.contains(&(cycle / length));
            if is_present(&placed.cycle) {
                self.issue(
                    instructions.entry(placed.cycle % length).or_default(),
                    origin(placed.cycle),
                    naming,
                );
            }
            if let Some(cycle) = self.write_cycle(routine, placed).filter(is_present) {
                let result = routine.graph.operations[placed.operation].results[0];
                let access = naming(routine.registers[result], Use { stage: cycle / length, is_new: true });
                let write = Write { source: placed.unit, access, origin: Some(origin(cycle)) };
                instructions.entry(cycle % length).or_default().writes.push(write);
            }
        }

        let next_cycles: Vec<usize> = instructions.keys().skip(1).copied().chain([length]).collect();
        let mut mark = Some(mark);
        for ((cycle, instruction), next_cycle) in instructions.into_iter().zip(next_cycles) {
            self.push(Word { instruction, mark: mark.take(), ..Word::default() }, next_cycle - cycle);
        }
    }

    /// Adds a word that lasts so many cycles. What its pause cannot hold, empty words do.
    pub fn push(&mut self, word: Word, cycles: usize) {
        let own_cycles = cycles.min(1 << PAUSE_BITS);
        self.words.push(Word { pause: own_cycles - 1, ..word });
        if cycles > own_cycles {
            self.push(Word::default(), cycles - own_cycles);
        }
    }

    /// The last word, if it can take on one more duty and is on every way here; or else a new one.
    fn last_word_that(&mut self, is_free: impl Fn(&Word) -> bool) -> &mut Word {
        let is_on_every_way = self.entrance < self.words.len();
        if !(is_on_every_way
            && self.words.last().is_some_and(|word| word.flow == Flow::Next && is_free(word)))
        {
            self.push(Word::default(), 1);
        }
        self.words.last_mut().expect("there is one now")
    }

    /// Makes the words from here on see the next digit of k.
    pub fn advance(&mut self) {
        self.last_word_that(|word| word.key == KeyAction::Rest).key = KeyAction::Advance;
    }

    /// The next address, as a place to jump to.
    pub fn label(&mut self) -> usize {
        self.entrance = self.words.len();
        self.entrance
    }

    /// Runs what `body` adds so many times. There is one counter, so the body has no such loop itself.
    pub fn repeat(&mut self, times: usize, body: impl FnOnce(&mut Self)) {
        if times == 1 {
            return body(self);
        }
        let before = self.last_word_that(|_| true);
        before.flow = Flow::Count;
        before.target = times - 1;
        let start = self.label();
        body(self);
        let last = self.last_word_that(|_| true);
        last.flow = Flow::Repeat;
        last.target = start;
    }

    /// Adds a branch to `target`, and gives its address.
    pub fn branch(&mut self, flow: Flow, unless: bool, target: usize) -> usize {
        self.push(Word { flow, unless, target, ..Word::default() }, 1);
        self.words.len() - 1
    }

    /// Makes an earlier branch come here.
    pub fn land(&mut self, branch: usize) {
        self.words[branch].target = self.label();
    }
}
