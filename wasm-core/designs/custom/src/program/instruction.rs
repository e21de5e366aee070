//! A word of microcode, and its layout.

use tauscope_kit::layout::{Encoding, Layout};
use tauscope_kit::{Phase, codes};

use crate::parameters::Parameters;

pub(crate) const ADDRESS_BITS: usize = 7;
pub(crate) const TARGET_BITS: usize = 11;
pub(crate) const PAUSE_BITS: usize = 11;
pub(crate) const ACTION_BITS: usize = 5;
pub(crate) const SOURCE_BITS: usize = 5;
/// An operand's source is a read port, or from this number on a unit.
pub(crate) const CHAINED: usize = 16;

codes! {
    /// Which word is next.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Flow in 4 bits {
        #[default]
        Next = 0,
        Stop = 1,
        /// Sets the loop counter to the target.
        Count = 2,
        /// Jumps back and counts down, unless the counter is 0.
        Repeat = 3,
        Jump = 4,
        IfMore = 5,
        IfDigit = 6,
        IfA = 7,
        IfB = 8,
    }
}

codes! {
    /// What the scalar's register does.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum KeyAction in 2 bits {
        #[default]
        Rest = 0,
        Advance = 1,
        Recode = 2,
    }
}

codes! {
    /// How a job ends.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Finish in 2 bits {
        #[default]
        NotYet = 0,
        Point = 1,
        Infinity = 2,
        ByFlags = 3,
    }
}

codes! {
    /// What is XORed into an address.
    pub(crate) mod mode in 4 bits {
        PLAIN = 0,
        COUNT = 1,
        FLAG_B = 2,
        /// In a masked ladder, the mask under which the two points lie.
        SIGN = 3,
        /// Plus the stage of the loop. In a masked ladder that is for what a step takes over. For what it makes, the
        /// number of stages is added too.
        DIGIT = 4,
    }
}

codes! {
    /// The actions of an adder.
    pub(crate) mod sum in 5 bits {
        ADD = 1,
        SUBTRACT = 2,
        COPY = 3,
    }
}

codes! {
    /// The actions of the input.
    pub(crate) mod load in 5 bits {
        X = 1,
        Y = 2,
        LOWEST_BIT = 3,
        /// Plus the constant's number. The first two are 0 and 1.
        CONSTANT = 4,
        SCALE = 31,
    }
}

codes! {
    /// The actions of the converter: what its result is for.
    pub(crate) mod emit in 5 bits {
        X = 1,
        Y = 2,
        FLAG_A = 3,
        FLAG_B = 4,
        CHECK = 5,
        RESULT_CHECK = 6,
    }
}

/// The operation that a part of a word belongs to. The hardware does not know it; the views do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub routine: usize,
    pub operation: usize,
    /// How many iterations of its loop have begun since its own.
    pub stage: usize,
}

/// A register, as a port names it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Access {
    pub mode: usize,
    pub address: usize,
}

/// What a unit starts. An action of 0 is nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Control {
    pub action: usize,
    pub left: usize,
    pub right: usize,
    pub origin: Option<Origin>,
}

/// What a write port does.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Write {
    /// The unit whose result it takes.
    pub source: usize,
    pub access: Access,
    pub origin: Option<Origin>,
}

/// What the datapath does in one cycle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Instruction {
    pub finish: Finish,
    /// The ports that are in use, from the first on.
    pub reads: Vec<Access>,
    pub writes: Vec<Write>,
    /// One for each unit, or none if all are idle.
    pub controls: Vec<Control>,
}

/// The start of a span of the timeline.
#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub phase: Phase,
    pub label: &'static str,
    pub routine: Option<usize>,
    /// Whether it works on the newest digit of k.
    pub on_digit: bool,
}

/// A word of the ROM.
#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    pub flow: Flow,
    /// Whether a branch is taken if its condition does not hold.
    pub unless: bool,
    pub target: usize,
    /// The idle cycles after it.
    pub pause: usize,
    pub key: KeyAction,
    pub instruction: Instruction,
    pub mark: Option<Mark>,
}

const NO_ACCESS: Access = Access { mode: mode::PLAIN, address: 0 };
const NO_WRITE: Write = Write { source: 0, access: NO_ACCESS, origin: None };
const NO_CONTROL: Control = Control { action: 0, left: 0, right: 0, origin: None };

impl Instruction {
    /// What a unit starts.
    pub fn control(&self, unit: usize) -> &Control {
        self.controls.get(unit).unwrap_or(&NO_CONTROL)
    }

    /// It has a field for each port and each unit, so its width follows from the machine.
    pub fn layout(parameters: &Parameters) -> Layout<Self> {
        let access = Layout::<Access>::new("access")
            .coded("mode", &mode::codes(), "what is XORed into the address", |access| access.mode)
            .number("address", ADDRESS_BITS, "a register", |access| access.address);
        let read = Layout::<Access>::new("read").nest(&access, |access| access);
        let write = Layout::<Write>::new("write")
            .flag("enable", "the port writes", |write| write.origin.is_some())
            .number("source", SOURCE_BITS, "the unit whose result it takes", |write| write.source)
            .nest(&access, |write| &write.access);
        let unit = Layout::<Control>::new("unit")
            .number("action", ACTION_BITS, "what the unit starts; 0 is nothing", |control| control.action)
            .number("left", SOURCE_BITS, "a read port, or 16 plus a unit", |control| control.left)
            .number("right", SOURCE_BITS, "the same for the other operand", |control| control.right);
        // The input and the converter come after the units that compute.
        let units = parameters.computing_units() + 2;
        Layout::<Self>::new("instruction")
            .coded("finish", &Finish::codes(), "the job ends", |instruction| instruction.finish as usize)
            .repeat(&write, parameters.writes, |instruction, port| {
                instruction.writes.get(port).unwrap_or(&NO_WRITE)
            })
            .repeat(&unit, units, |instruction, unit| instruction.control(unit))
            .repeat(&read, parameters.reads, |instruction, port| {
                instruction.reads.get(port).unwrap_or(&NO_ACCESS)
            })
    }
}

impl Word {
    pub fn layout(parameters: &Parameters) -> Layout<Self> {
        Layout::<Self>::new("word")
            .coded("flow", &Flow::codes(), "which word is next", |word| word.flow as usize)
            .flag("unless", "a branch is taken if its condition does not hold", |word| word.unless)
            .number("target", TARGET_BITS, "where a jump goes, or a loop's count", |word| word.target)
            .number("pause", PAUSE_BITS, "the idle cycles after this word", |word| word.pause)
            .coded("key", &KeyAction::codes(), "what the scalar's register does", |word| word.key as usize)
            .nest(&Instruction::layout(parameters), |word| &word.instruction)
    }

    /// The constants with which the Verilog takes it apart.
    pub fn encoding(parameters: &Parameters) -> Encoding {
        Self::layout(parameters)
            .encoding()
            .with_codes("sum", &sum::codes())
            .with_codes("load", &load::codes())
            .with_codes("emit", &emit::codes())
    }
}
