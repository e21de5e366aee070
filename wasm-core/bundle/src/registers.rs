//! The AXI wrapper's register map. Its Verilog, its C header and its table in the README all come from here.

use tauscope_arith::Bits;
use tauscope_kit::Hardware;

/// Raised when a register changes its meaning, which no release may do.
const MAP_VERSION: usize = 1;

struct Register {
    name: &'static str,
    offset: usize,
    access: &'static str,
    meaning: &'static str,
    /// What it always reads as.
    value: Option<Bits>,
    /// Its flags from bit 0 on, each with its meaning.
    flags: &'static [(&'static str, &'static str)],
}

pub(crate) struct RegisterMap {
    width: usize,
    degree: usize,
    registers: Vec<Register>,
}

impl RegisterMap {
    pub fn new(hardware: &dyn Hardware) -> Self {
        let (curve, basis, width) = (hardware.curve(), hardware.basis(), hardware.width());
        let plain = |name, offset, access, meaning| Register {
            name,
            offset,
            access,
            meaning,
            value: None,
            flags: &[],
        };
        let constant = |name, offset, meaning, value| Register {
            value: Some(value),
            ..plain(name, offset, "read", meaning)
        };
        let flags = |name, offset, access, flags| Register { flags, ..plain(name, offset, access, "") };
        let shape = MAP_VERSION << 24 | usize::from(basis == "normal") << 16 | width;
        let commands = &[
            ("START", "starts a run"),
            ("CLEAR_KEY", "ends any run, and zeroes K and the result"),
            ("ACKNOWLEDGE", "clears DONE"),
        ];
        let status = &[
            ("BUSY", "a run is under way"),
            ("DONE", "one has ended since the last command"),
            ("INFINITY", "its result is the point at infinity"),
            ("ERROR", "its point was refused"),
        ];
        let registers = vec![
            constant("IDENTITY", 0x000, "\"TAUS\" in ASCII", Bits::from(0x5441_5553)),
            constant(
                "SHAPE",
                0x004,
                "The map's version from bit 24, normal basis in bit 16, the width below",
                shape.into(),
            ),
            constant("CURVE", 0x008, "The lowest 32 bits of the order n", curve.order.truncate(32)),
            flags("CONTROL", 0x00c, "write", commands),
            flags("STATUS", 0x010, "read", status),
            flags("INTERRUPT", 0x014, "read, write", &[("ENABLE", "`irq_o` follows DONE")]),
            plain("K", 0x100, "write", "The scalar"),
            plain("X", 0x180, "read, write", "x of P"),
            plain("Y", 0x200, "read, write", "y of P"),
            plain("RESULT_X", 0x280, "read", "x of kP"),
            plain("RESULT_Y", 0x300, "read", "y of kP"),
        ];
        Self { width, degree: curve.degree(), registers }
    }

    /// A line for each offset, constant value and flag.
    fn lines(
        &self,
        offset: fn(&str, usize) -> String,
        value: fn(&str, &str) -> String,
        flag: fn(&str, usize) -> String,
    ) -> String {
        let lines = self.registers.iter().flat_map(|register| {
            let name = register.name;
            let constant = register.value.map(|bits| value(&format!("{name}_VALUE"), &bits.hex(32)));
            let flags = register
                .flags
                .iter()
                .zip(0..)
                .map(move |((field, _), bit)| flag(&format!("{name}_{field}"), bit));
            [offset(name, register.offset)].into_iter().chain(constant).chain(flags)
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn verilog(&self) -> String {
        self.lines(
            |name, offset| format!("  localparam [9:0] {name} = 10'h{offset:03x};"),
            |name, hex| format!("  localparam [31:0] {name} = 32'h{hex};"),
            |name, bit| format!("  localparam integer {name} = {bit};"),
        )
    }

    pub fn header(&self) -> String {
        let definitions = self.lines(
            |name, offset| format!("#define TAUSCOPE_{name} 0x{offset:03x}u"),
            |name, hex| format!("#define TAUSCOPE_{name} 0x{hex}u"),
            |name, bit| format!("#define TAUSCOPE_{name} (1u << {bit})"),
        );
        format!(
            "/* The registers of tauscope_axi: byte offsets, constant values and masks. Generated. */\n\n\
             #ifndef TAUSCOPE_REGISTERS_H\n#define TAUSCOPE_REGISTERS_H\n\n#define TAUSCOPE_BITS {}\n\n{definitions}\n\n#endif\n",
            self.degree
        )
    }

    pub fn table(&self) -> String {
        let row = |Register { name, offset, access, meaning, value, flags }: &Register| {
            let flags =
                flags.iter().zip(0..).map(|((flag, effect), bit)| format!("Bit {bit}, {flag}: {effect}."));
            let text = match value {
                Some(value) => format!("{meaning}: `0x{}`", value.hex(32)),
                None if meaning.is_empty() => flags.collect::<Vec<_>>().join(" "),
                None => format!("{meaning}, in {} words", self.width.div_ceil(32)),
            };
            format!("| `0x{offset:03x}` | {name} | {access} | {text} |")
        };
        self.registers.iter().map(row).collect::<Vec<_>>().join("\n")
    }
}
