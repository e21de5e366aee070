//! The AXI wrapper, which every core that multiplies points gets.

use tauscope_kit::verilog::Constant;
use tauscope_kit::{Hardware, Rtl, Source, Written};

use crate::registers::RegisterMap;

/// The core's socket, and the wrapper around that.
pub fn bus_sources(hardware: &dyn Hardware, rtl: &Rtl) -> [Source; 2] {
    let width = || [Constant::integer("W", hardware.width())];
    let socket = Written::new(rtl.socket).with(width());
    let registers = RegisterMap::new(hardware).constants();
    let wrapper = Written::new("bundle/axi/tauscope_axi.v").with(width()).with(registers);
    [socket.into(), wrapper.into()]
}
