//! The model of `fap_unit.v`: decoder, RAM, adder, squarer and multipliers.

use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::{Format, Storage, Table};

use crate::model::control::Control;
use crate::model::multiplier::Multiplier;
use crate::program::architecture::{Architecture, Choice};
use crate::program::microcode::{Instruction, issue, source};

/// The processor and the address of a signal like `fap[0].ram.mem[3]`.
pub(crate) fn ram_word(signal: &str) -> Option<(usize, usize)> {
    let (lane, address) = signal.strip_prefix("fap[")?.strip_suffix(']')?.split_once("].ram.mem[")?;
    Some((lane.parse().ok()?, address.parse().ok()?))
}

/// What drives a FAP in one cycle.
pub(crate) struct UnitInputs {
    pub instruction: Instruction,
    pub choice: Choice,
    /// The squarings of an instruction that takes their count from the controller.
    pub shift: usize,
    /// The coordinate at the input that the instruction writes, if it writes one.
    pub input: Option<Bits>,
}

impl UnitInputs {
    /// What a controller gives. `point` is at the inputs, and is only asked for if the instruction needs it.
    #[inline]
    pub fn new(control: &Control, point: impl FnOnce() -> [Bits; 3]) -> Self {
        let instruction = control.sequencer.issued().instruction;
        Self { instruction, choice: control.choice, shift: control.shift, input: instruction.input(point) }
    }
}

#[derive(Clone)]
pub(crate) struct Unit {
    architecture: Rc<Architecture>,
    pub ram: Vec<Option<Bits>>,
    /// The RAM's output registers.
    pub ports: [Option<Bits>; 2],
    /// The decoder's registers: what was issued in the cycle before.
    issue: usize,
    from_a: bool,
    shift: usize,
    /// The adder's register.
    sum: Bits,
    /// The squarer's register.
    pub power: Bits,
    multipliers: Vec<Multiplier>,
    /// The zero flags, of the values A and B.
    pub zero: [bool; 2],
    /// With registered control, those that the write of the cycle before named.
    late_flags: usize,
}

/// Records in those flags that `named` has a bit for whether a word is 0.
#[inline]
fn set_flags(zero: &mut [bool; 2], named: usize, word: Option<&Bits>) {
    for (index, flag) in zero.iter_mut().enumerate() {
        if named >> index & 1 == 1 {
            *flag = word.is_some_and(Bits::is_zero);
        }
    }
}

impl Unit {
    pub fn new(architecture: &Rc<Architecture>) -> Self {
        Self {
            architecture: Rc::clone(architecture),
            ram: vec![None; architecture.words],
            ports: [None; 2],
            issue: issue::NOTHING,
            from_a: false,
            shift: 0,
            sum: Bits::ZERO,
            power: Bits::ZERO,
            multipliers: vec![Multiplier::new(Rc::clone(architecture)); architecture.parameters.multipliers],
            zero: [false; 2],
            late_flags: 0,
        }
    }

    /// The output of the write multiplexer.
    #[inline]
    pub fn result(&self, inputs: &UnitInputs) -> Bits {
        match inputs.instruction.source {
            source::ZERO => Bits::ZERO,
            source::ONE => self.architecture.curve.normal().one(),
            source::X | source::Y | source::Z => inputs.input.expect("the instruction has asked for it"),
            source::ROOT_B => self.architecture.root_b,
            source::SUM => self.sum.by_words(),
            source::POWER => self.power.by_words(),
            product => self.multipliers[product - source::PRODUCT].result(),
        }
    }

    /// Whether only the multipliers would move if no instruction came.
    pub fn is_settled(&self) -> bool {
        self.issue == issue::NOTHING && self.late_flags == 0
    }

    /// Lets the multipliers work for some cycles.
    pub fn pass(&mut self, cycles: usize) {
        for multiplier in &mut self.multipliers {
            multiplier.pass(cycles);
        }
    }

    /// Starts the unit that the previous instruction issued to, on the operands that have now arrived.
    fn execute(&mut self) {
        let operand = |port: usize| {
            self.ports[port].as_ref().expect("the microcode reads only words that it has written")
        };
        match self.issue {
            issue::NOTHING | issue::OUTPUT => {}
            issue::ADD => self.sum = *operand(0) ^ *operand(1),
            issue::SQUARE => {
                let port = if self.from_a { 0 } else { 1 };
                self.power = self.architecture.curve.normal().square(operand(port), self.shift);
            }
            multiply => self.multipliers[multiply - issue::MULTIPLY].load(operand(0), operand(1)),
        }
    }

    /// The edge for the RAM. Port A writes or reads, and port B only reads.
    fn access_ram(&mut self, inputs: &UnitInputs, written: Option<&Bits>) {
        let instruction = &inputs.instruction;
        if instruction.issue != issue::NOTHING && !instruction.from_a {
            let word_at_b = &self.ram[self.architecture.physical(instruction.address_b, inputs.choice)];
            self.ports[1] = word_at_b.as_ref().map(Bits::by_words);
        }
        let word_at_a = &mut self.ram[self.architecture.physical(instruction.address_a, inputs.choice)];
        if let Some(word) = written {
            // While it writes, port A returns the new word. So an operation can be issued as its operand is written.
            *word_at_a = Some(word.by_words());
            self.ports[0] = Some(word.by_words());
        } else if !matches!(instruction.issue, issue::NOTHING | issue::SQUARE) {
            self.ports[0] = word_at_a.as_ref().map(Bits::by_words);
        }
    }

    /// One clock edge. Each step reads only registers that a later one overwrites.
    #[inline]
    pub fn tick(&mut self, inputs: &UnitInputs) {
        let instruction = &inputs.instruction;
        // Only a reference is optional, which spares a copy of the word.
        let word;
        let written = if instruction.write {
            word = self.result(inputs);
            Some(&word)
        } else {
            None
        };
        if self.architecture.parameters.registered {
            // Port A still holds the word that it has written.
            set_flags(&mut self.zero, self.late_flags, self.ports[0].as_ref());
            self.late_flags = instruction.flags;
        } else {
            // The flags look at the write port, so finding an exceptional case costs no cycle.
            set_flags(&mut self.zero, instruction.flags, written);
        }
        self.pass(1);
        self.execute();
        if instruction.write || instruction.issue != issue::NOTHING {
            self.access_ram(inputs, written);
        }

        // The decoder keeps the issue for a cycle, until the operands have left the RAM.
        self.issue = instruction.issue;
        self.from_a = instruction.from_a;
        self.shift = if instruction.variable { inputs.shift } else { instruction.shift };
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let element = |storage| (storage, Format::Element, architecture.curve.degree());
        let mut table = Table::<Self>::new();
        for word in 0..architecture.words {
            table = table
                .optional(format!("ram.mem[{word}]"), element(Storage::Memory), move |unit| unit.ram[word]);
        }
        table = table
            .optional("ram.a_q", element(Storage::Register), |unit| unit.ports[0])
            .optional("ram.b_q", element(Storage::Register), |unit| unit.ports[1])
            .signal("adder.sum_q", element(Storage::Register), |unit| unit.sum)
            .signal("squarer.power_q", element(Storage::Register), |unit| unit.power)
            .register("decoder.issue_q", issue::BITS, |unit| unit.issue)
            .register("decoder.from_a_q", 1, |unit| unit.from_a)
            .register("decoder.shift_q", 5, |unit| unit.shift)
            .register("zero_q", 2, |unit| usize::from(unit.zero[0]) + 2 * usize::from(unit.zero[1]));
        if architecture.parameters.registered {
            table = table.register("late.flags_q", 2, |unit| unit.late_flags);
        }
        for index in 0..architecture.parameters.multipliers {
            let multiplier = Multiplier::signals(architecture);
            table = table.nest(&format!("mul[{index}]"), multiplier, move |unit| &unit.multipliers[index]);
        }
        table
    }
}
