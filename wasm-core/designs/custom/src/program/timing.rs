//! The machine as the scheduler sees it.

use tauscope_program::{Class, IssueRule, Opcode, Ports, RegisterFile, Resources, Timing, Unit};

use super::instruction::ADDRESS_BITS;
use crate::number::Montgomery;
use crate::parameters::Parameters;

/// The arithmetic of a machine.
#[derive(Clone, Debug)]
pub(crate) enum Arithmetic {
    /// A word is an element in polynomial basis.
    Binary,
    /// What goes to the converter is smaller than p·2^excess.
    Prime { system: Box<Montgomery>, excess: usize },
}

/// The cycles from an operation's issue to the one in which its result appears.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Latencies {
    /// The steps in which a multiplier takes in an operand.
    pub steps: usize,
    /// The cycles from one product to the next on one multiplier.
    pub interval: usize,
    pub product: usize,
    pub sum: usize,
    pub conversion: usize,
}

impl Latencies {
    /// The headers of the units' Verilog files derive these.
    pub fn new(arithmetic: &Arithmetic, parameters: &Parameters, m: usize) -> Self {
        match arithmetic {
            Arithmetic::Binary => {
                let steps = m.div_ceil(parameters.digit);
                Self { steps, interval: steps, product: steps + parameters.stages - 1, sum: 1, conversion: 1 }
            }
            Arithmetic::Prime { system, excess } => {
                let steps = system.steps();
                let interval = steps + 2;
                let conversion = (excess + 2) * system.limbs + 1;
                Self { steps, interval, product: interval + parameters.stages, sum: 2, conversion }
            }
        }
    }

    /// That of a kind of unit.
    pub fn of(&self, class: Class) -> usize {
        match class {
            Class::Multiplier => self.product,
            Class::Adder => self.sum,
            Class::Output => self.conversion,
            Class::Squarer | Class::Input | Class::Divider => 1,
        }
    }

    /// All that a schedule depends on, in few words.
    pub fn describe(&self, parameters: &Parameters) -> String {
        let Parameters { multipliers, adders, squarers, slots, reads, writes, forwarding, chaining, .. } =
            parameters;
        let Self { interval, product, conversion, .. } = self;
        let units = format!("M={interval}/{product} C={conversion} units={multipliers},{adders},{squarers}");
        format!("{units} slots={slots} ports={reads},{writes} forwarding={forwarding} chaining={chaining}")
    }

    /// The units are in the order in which the microcode numbers them.
    pub fn resources(&self, parameters: &Parameters, homes: usize) -> Resources {
        // A result is written at the end of the cycle in which it appears. Only forwarding lets that cycle read it.
        let timing = |operands: usize, busy: usize, class: Class| {
            Timing::new(operands, busy, Some(self.of(class) + usize::from(!parameters.forwarding)))
        };
        let chained = |sources: &'static [Class]| if parameters.chaining { sources } else { &[] };

        let mut units = Vec::new();
        for number in 0..parameters.multipliers {
            let product = timing(2, self.interval, Class::Multiplier);
            units.push(Unit::new(
                format!("multiplier {number}"),
                Class::Multiplier,
                &[Opcode::Multiply],
                &product,
            ));
        }
        for number in 0..parameters.adders {
            let sum = timing(2, 1, Class::Adder);
            let adder =
                Unit::new(format!("adder {number}"), Class::Adder, &[Opcode::Add, Opcode::Subtract], &sum);
            let adder = adder.also(Opcode::Copy, timing(1, 1, Class::Adder));
            units.push(Unit { chained_to: chained(&[Class::Multiplier]), ..adder });
        }
        for number in 0..parameters.squarers {
            let square = timing(1, 1, Class::Squarer);
            let squarer = Unit::new(format!("squarer {number}"), Class::Squarer, &[Opcode::Square], &square);
            units.push(Unit { chained_to: chained(&[Class::Multiplier, Class::Adder]), ..squarer });
        }
        units.push(Unit::new("input", Class::Input, &[Opcode::Load], &timing(0, 1, Class::Input)));
        units.push(Unit::new(
            "output",
            Class::Output,
            &[Opcode::Emit],
            &Timing::new(1, self.conversion, None),
        ));

        let ports = Ports { reads: parameters.reads, writes: parameters.writes };
        Resources {
            units,
            slots: parameters.slots,
            issue: IssueRule::Overlap,
            register_file: RegisterFile::Ported(ports),
            homes,
            registers: 1 << ADDRESS_BITS,
        }
    }
}
