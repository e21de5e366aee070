//! The model of `fap_unit.v`: decoder, RAM, adder, squarer and multipliers.

use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::{Format, Storage, Table};

use crate::model::multiplier::Multiplier;
use crate::program::architecture::Architecture;
use crate::program::microcode::{Instruction, issue, source};

/// What drives a FAP in one cycle.
pub(crate) struct Drive {
    pub instruction: Instruction,
    pub swap: bool,
    pub shift: usize,
    /// The coordinate at the input that the instruction writes, if it writes one.
    pub input: Bits,
}

#[derive(Clone)]
pub(crate) struct Unit {
    architecture: Rc<Architecture>,
    ram: Vec<Option<Bits>>,
    /// The RAM's output registers.
    pub ports: [Option<Bits>; 2],
    /// The decoder's registers: what was issued in the cycle before.
    issue: usize,
    from_a: bool,
    shift: usize,
    sum: Bits,
    power: Bits,
    multipliers: Vec<Multiplier>,
    pub zero: [bool; 2],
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
        }
    }

    /// The output of the write multiplexer.
    pub fn result(&self, drive: &Drive) -> Bits {
        match drive.instruction.source {
            source::ZERO => Bits::ZERO,
            source::ONE => self.architecture.curve.normal().one(),
            source::X | source::Y => drive.input,
            source::ROOT_B => self.architecture.root_b,
            source::SUM => self.sum,
            source::POWER => self.power,
            product => self.multipliers[product - source::PRODUCT].result(),
        }
    }

    /// Whether only the multipliers would move if no instruction came.
    pub fn is_settled(&self) -> bool {
        self.issue == issue::NOTHING
    }

    /// Lets the multipliers work for some cycles.
    pub fn pass(&mut self, cycles: usize) {
        self.multipliers.iter_mut().for_each(|multiplier| multiplier.pass(cycles));
    }

    /// Starts the unit that the previous instruction issued to, on the operands that have now arrived.
    fn execute(&mut self) {
        let ports = self.ports;
        let operand = |port: usize| ports[port].expect("the microcode reads only words that it has written");
        match self.issue {
            issue::NOTHING | issue::OUTPUT => {}
            issue::ADD => self.sum = operand(0) ^ operand(1),
            issue::SQUARE => {
                self.power =
                    self.architecture.curve.normal().square(&operand(usize::from(!self.from_a)), self.shift)
            }
            multiply => self.multipliers[multiply - issue::MULTIPLY].load(operand(0), operand(1)),
        }
    }

    pub fn tick(&mut self, drive: &Drive) {
        let instruction = drive.instruction;
        let written = instruction.write.then(|| self.result(drive));
        self.pass(1);
        self.execute();

        let [a, b] = [instruction.address_a, instruction.address_b]
            .map(|at| self.architecture.physical(at, drive.swap));
        if instruction.issue != issue::NOTHING && !instruction.from_a {
            self.ports[1] = self.ram[b];
        }
        if let Some(word) = written {
            self.ram[a] = written;
            for flag in (0..2).filter(|flag| instruction.flags >> flag & 1 == 1) {
                self.zero[flag] = word.is_zero();
            }
        }
        if instruction.write || !matches!(instruction.issue, issue::NOTHING | issue::SQUARE) {
            self.ports[0] = self.ram[a];
        }
        (self.issue, self.from_a) = (instruction.issue, instruction.from_a);
        self.shift = if instruction.variable { drive.shift } else { instruction.shift };
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let element = |storage| (storage, Format::Element, architecture.curve.degree());
        let table = (0..architecture.words).fold(Table::<Self>::new(), |table, word| {
            table.optional(format!("ram.mem[{word}]"), element(Storage::Memory), move |unit| unit.ram[word])
        });
        let table = table
            .optional("ram.a_q", element(Storage::Register), |unit| unit.ports[0])
            .optional("ram.b_q", element(Storage::Register), |unit| unit.ports[1])
            .signal("adder.sum_q", element(Storage::Register), |unit| unit.sum)
            .signal("squarer.power_q", element(Storage::Register), |unit| unit.power)
            .register("decoder.issue_q", issue::BITS, |unit| unit.issue)
            .register("decoder.from_a_q", 1, |unit| unit.from_a)
            .register("decoder.shift_q", 5, |unit| unit.shift)
            .register("zero_q", 2, |unit| usize::from(unit.zero[0]) + 2 * usize::from(unit.zero[1]));
        (0..architecture.parameters.multipliers).fold(table, |table, index| {
            table.nest(&format!("mul[{index}]"), Multiplier::signals(architecture), move |unit| {
                &unit.multipliers[index]
            })
        })
    }
}
