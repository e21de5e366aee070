//! The bits of the registers that hold an instruction. The model itself only keeps its address.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::layout::Layout;

use super::sequencer::{Modes, Offsets};
use crate::program::architecture::Architecture;
use crate::program::instruction::Instruction;

/// Packing takes longer than a cycle does, and a probe asks for the same few words again and again. So it keeps them.
pub(super) struct Packer {
    architecture: Rc<Architecture>,
    layout: Layout<Instruction>,
    /// By their address, and by what the modes stood for if they are resolved.
    packed: RefCell<BTreeMap<(usize, Option<Modes>), Bits>>,
}

impl Packer {
    pub fn new(architecture: &Rc<Architecture>) -> Self {
        let layout = Instruction::layout(&architecture.parameters);
        Self { architecture: Rc::clone(architecture), layout, packed: RefCell::default() }
    }

    pub fn bits(&self) -> usize {
        self.layout.bits()
    }

    /// The instruction at an address, with its final addresses if there are offsets. An empty register is 0.
    pub fn word(&self, address: Option<usize>, offsets: Option<&Offsets>) -> Bits {
        let Some(address) = address else { return Bits::ZERO };
        let pack = || {
            let instruction = &self.architecture.rom[address].instruction;
            match offsets {
                Some(offsets) => self.layout.pack(&offsets.resolve_all(instruction.clone())),
                None => self.layout.pack(instruction),
            }
        };
        *self.packed.borrow_mut().entry((address, offsets.map(Offsets::modes))).or_insert_with(pack)
    }
}
