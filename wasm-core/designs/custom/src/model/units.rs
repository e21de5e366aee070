//! The units, numbered as the microcode has them: multipliers, adders and squarers, the input, and the converter.

use tauscope_arith::{Bits, Field};
use tauscope_kit::harness::Inputs;

use super::binary::BinaryMultiplier;
use super::converter::Converter;
use super::montgomery::MontgomeryMultiplier;
use crate::number::carry;
use crate::program::architecture::Architecture;
use crate::program::instruction::{CHAINED, Control, Instruction, load, sum};

/// An operand register of an adder or a squarer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Operand {
    pub value: Bits,
    pub source: usize,
}

/// An adder, or a squarer, which has no use for `right`. Only an adder over GF(p) has a register for its `result`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ShortUnit {
    pub action: usize,
    pub left: Operand,
    pub right: Operand,
    pub result: Bits,
}

/// One of the two lists of multipliers is empty.
#[derive(Clone, Debug)]
pub(super) struct Units {
    pub montgomery: Vec<MontgomeryMultiplier>,
    pub binary: Vec<BinaryMultiplier>,
    /// The adders, and then the squarers.
    pub short: Vec<ShortUnit>,
    /// The input's action.
    pub loading: usize,
    pub converter: Converter,
}

/// The units with all that their results depend on in one cycle.
#[derive(Clone, Copy)]
pub(super) struct Datapath<'a> {
    pub units: &'a Units,
    pub inputs: &'a Inputs,
    pub architecture: &'a Architecture,
}

impl Datapath<'_> {
    /// With forwarding, a chained operand passes its register by.
    fn operand(self, operand: &Operand) -> Bits {
        let is_passed_by = operand.source >= CHAINED && self.architecture.parameters.forwarding;
        if is_passed_by { self.result(operand.source - CHAINED) } else { operand.value }
    }

    fn sum(self, adder: &ShortUnit) -> Bits {
        let a = self.operand(&adder.left);
        let b = if adder.action == sum::COPY { Bits::ZERO } else { self.operand(&adder.right) };
        let Some(system) = self.architecture.system() else { return a ^ b };
        let sign = if adder.action == sum::SUBTRACT { -1 } else { 1 };
        let sums: Vec<i64> =
            system.unpack(&a).iter().zip(system.unpack(&b)).map(|(x, y)| x + sign * y).collect();
        system.pack(&carry(&sums, system.radix, system.limb_bits()))
    }

    fn loaded(self) -> Bits {
        let (x, y) = self.inputs.point.coordinates();
        let as_word = |value: Bits| self.architecture.system().map_or(value, |system| system.cut(&value));
        match self.units.loading {
            load::X => as_word(x),
            load::Y => as_word(y),
            load::SCALE => as_word(self.architecture.randomness(self.inputs.random).scale),
            action => self.architecture.constants[action - load::CONSTANT].1,
        }
    }

    /// What a unit gives out. Only in the cycle in which an operation ends does that mean something.
    pub fn result(self, unit: usize) -> Bits {
        let Self { units, architecture, .. } = self;
        let parameters = &architecture.parameters;
        let Some(index) = unit.checked_sub(parameters.multipliers) else {
            return match architecture.system() {
                Some(system) => units.montgomery[unit].result(system),
                None => units.binary[unit].result(architecture),
            };
        };
        match units.short.get(index) {
            Some(adder) if architecture.system().is_some() => adder.result,
            Some(adder) if index < parameters.adders => self.sum(adder),
            Some(squarer) => architecture
                .curve
                .binary_field()
                .square_repeatedly(&self.operand(&squarer.left), squarer.action),
            None => self.loaded(),
        }
    }

    /// An operand register after the edge that issues its operation.
    fn latched(self, before: Operand, source: usize, reads: &[Bits]) -> Operand {
        let value = match source.checked_sub(CHAINED) {
            None => reads[source],
            Some(_) if self.architecture.parameters.forwarding => before.value,
            Some(unit) => self.result(unit),
        };
        Operand { value, source }
    }

    /// The adders and squarers after the next edge. They may look at one another, so none changes before all are known.
    pub fn next_short_units(self, instruction: &Instruction, reads: &[Bits]) -> Vec<ShortUnit> {
        let next = |(index, unit): (usize, &ShortUnit)| {
            let Control { action, left, right, .. } =
                *instruction.control(self.architecture.parameters.multipliers + index);
            let mut next = ShortUnit { action, ..*unit };
            if unit.action != 0 && self.architecture.system().is_some() {
                next.result = self.sum(unit);
            }
            if action != 0 {
                next.left = self.latched(unit.left, left, reads);
                next.right = self.latched(unit.right, right, reads);
            }
            next
        };
        self.units.short.iter().enumerate().map(next).collect()
    }
}

impl Units {
    pub fn new(architecture: &Architecture) -> Self {
        let parameters = &architecture.parameters;
        let (montgomery, binary) = match architecture.system() {
            Some(system) => (
                vec![MontgomeryMultiplier::new(system, parameters.stages); parameters.multipliers],
                Vec::new(),
            ),
            None => (Vec::new(), vec![BinaryMultiplier::new(parameters.stages); parameters.multipliers]),
        };
        let short = vec![ShortUnit::default(); parameters.adders + parameters.squarers];
        Self { montgomery, binary, short, loading: 0, converter: Converter::default() }
    }

    /// One clock edge. `reads` has the words at the read ports.
    pub fn tick(
        &mut self,
        instruction: &Instruction,
        reads: &[Bits],
        inputs: &Inputs,
        architecture: &Architecture,
    ) {
        let short_units_rest =
            instruction.controls.is_empty() && self.short.iter().all(|unit| unit.action == 0);
        if !short_units_rest {
            self.short = Datapath { units: self, inputs, architecture }.next_short_units(instruction, reads);
        }

        let start = |unit: usize| {
            let control = instruction.control(unit);
            (control.action != 0).then(|| [&reads[control.left], &reads[control.right]])
        };
        for (unit, multiplier) in self.binary.iter_mut().enumerate() {
            multiplier.tick(start(unit), architecture);
        }
        if let Some(system) = architecture.system() {
            for (unit, multiplier) in self.montgomery.iter_mut().enumerate() {
                multiplier.tick(start(unit), system);
            }
        }

        let input = architecture.parameters.computing_units();
        self.loading = match instruction.control(input).action {
            // The first two constants are 0 and 1.
            load::LOWEST_BIT => load::CONSTANT + usize::from(inputs.scalar.bit(0)),
            action => action,
        };
        let output = input + 1;
        let conversion = start(output).map(|[word, _]| (instruction.control(output).action, *word));
        self.converter.tick(conversion, &architecture.arithmetic, || architecture.curve.modulus());
    }
}
