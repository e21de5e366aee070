//! The AXI wrapper's register map. Its Verilog constants, its C header and its table in the README all come from here.

use tauscope_arith::{Bits, Curve};
use tauscope_base::Order;
use tauscope_kit::Hardware;
use tauscope_kit::loading::bus_loader;
use tauscope_kit::verilog::Constant;

/// Raised when a register changes its meaning, which no release may do.
const MAP_VERSION: usize = 1;
const ADDRESS_BITS: usize = 10;

/// Flags from bit 0 on, each with its meaning.
type Flags = &'static [(&'static str, &'static str)];

const COMMANDS: Flags = &[
    ("START", "starts a run"),
    ("CLEAR_KEY", "ends any run, and zeroes K and the result"),
    ("ACKNOWLEDGE", "clears DONE"),
];
const STATUS: Flags = &[
    ("BUSY", "a run is under way"),
    ("DONE", "one has ended since the last command"),
    ("INFINITY", "its result is the point at infinity"),
    ("ERROR", "its point or its result was refused, or a watchdog ended it"),
];
const INTERRUPT: Flags = &[("ENABLE", "`irq_o` follows DONE")];

/// What a register holds.
enum Content {
    /// A word that never changes, with its meaning.
    Fixed(Bits, &'static str),
    Flags(Flags),
    /// As many bits as the core's ports have, with their meaning.
    Wide(&'static str),
    /// The word after those of K, in a wrapper that loads curves.
    Load,
    /// Those words, for a core that takes so many random bits.
    Random(usize),
}

struct Register {
    name: &'static str,
    offset: usize,
    access: &'static str,
    content: Content,
}

/// A number that the Verilog and the C header both name.
enum Definition {
    Offset(usize),
    Word(Bits),
    Bit(usize),
}

pub(crate) struct RegisterMap {
    width: usize,
    degree: usize,
    registers: Vec<Register>,
}

impl RegisterMap {
    pub fn new(hardware: &dyn Hardware) -> Self {
        let loads_curves = bus_loader(hardware).is_some();
        Self::of_ports(hardware.curve(), hardware.width(), hardware.basis() == "normal", loads_curves)
            .with_random(hardware.random_width())
    }

    /// The same with the register RANDOM, if the core takes any such bits.
    pub fn with_random(mut self, bits: usize) -> Self {
        if bits > 0 {
            let offset = 0x100 + 4 * self.width.div_ceil(32);
            self.registers.push(Register {
                name: "RANDOM",
                offset,
                access: "write",
                content: Content::Random(bits),
            });
            self.registers.order_by_key(|register| register.offset);
        }
        self
    }

    pub fn of_ports(curve: &Curve, width: usize, in_normal_basis: bool, loads_curves: bool) -> Self {
        let shape =
            MAP_VERSION << 24 | usize::from(loads_curves) << 17 | usize::from(in_normal_basis) << 16 | width;
        let shape_meaning = match loads_curves {
            true => "The map's version from bit 24, a 1 in bit 17 since it has LOAD, the width below bit 16",
            false => "The map's version from bit 24, normal basis in bit 16, the width below",
        };
        let order_meaning = "The lowest 32 bits of the order n";
        let register = |name, offset, access, content| Register { name, offset, access, content };
        let mut registers = vec![
            register("IDENTITY", 0x000, "read", Content::Fixed(0x5441_5553.into(), "\"TAUS\" in ASCII")),
            register("SHAPE", 0x004, "read", Content::Fixed(shape.into(), shape_meaning)),
            register("CURVE", 0x008, "read", Content::Fixed(curve.order.truncate(32), order_meaning)),
            register("CONTROL", 0x00c, "write", Content::Flags(COMMANDS)),
            register("STATUS", 0x010, "read", Content::Flags(STATUS)),
            register("INTERRUPT", 0x014, "read, write", Content::Flags(INTERRUPT)),
            register("K", 0x100, "write", Content::Wide("The scalar")),
            register("X", 0x180, "read, write", Content::Wide("x of P")),
            register("Y", 0x200, "read, write", Content::Wide("y of P")),
            register("RESULT_X", 0x280, "read", Content::Wide("x of kP")),
            register("RESULT_Y", 0x300, "read", Content::Wide("y of kP")),
        ];
        if loads_curves {
            registers.push(register("LOAD", 0x100 + 4 * width.div_ceil(32), "write", Content::Load));
            registers.order_by_key(|register| register.offset);
        }
        // A driver's buffers are for the largest curve that it can load.
        Self { width, degree: if loads_curves { width } else { curve.degree() }, registers }
    }

    /// Each offset, fixed word and flag, by its name.
    fn definitions(&self) -> Vec<(String, Definition)> {
        let mut definitions = Vec::new();
        for Register { name, offset, content, .. } in &self.registers {
            definitions.push(((*name).to_owned(), Definition::Offset(*offset)));
            match content {
                Content::Fixed(word, _) => {
                    definitions.push((format!("{name}_VALUE"), Definition::Word(*word)))
                }
                Content::Flags(flags) => {
                    for (bit, (flag, _)) in flags.iter().enumerate() {
                        definitions.push((format!("{name}_{flag}"), Definition::Bit(bit)));
                    }
                }
                Content::Random(bits) => {
                    definitions.push((format!("{name}_WORDS"), Definition::Word(bits.div_ceil(32).into())));
                }
                Content::Wide(_) | Content::Load => {}
            }
        }
        definitions
    }

    /// For the wrapper and its testbench.
    pub fn constants(&self) -> Vec<Constant> {
        let constant = |(name, definition): (String, Definition)| match definition {
            Definition::Offset(offset) => Constant { name, value: format!("{ADDRESS_BITS}'h{offset:03x}") },
            Definition::Word(word) => Constant::vector(&name, 32, &word),
            Definition::Bit(bit) => Constant::integer(&name, bit),
        };
        // To the wrapper, LOAD and RANDOM are only further words of K.
        self.definitions()
            .into_iter()
            .filter(|(name, _)| name != "LOAD" && !name.starts_with("RANDOM"))
            .map(constant)
            .collect()
    }

    /// For the driver.
    pub fn header(&self) -> String {
        let mut text = String::from(
            "/* The registers of tauscope_axi: byte offsets, constant values and masks. Generated. */\n\n",
        );
        text += "#ifndef TAUSCOPE_REGISTERS_H\n#define TAUSCOPE_REGISTERS_H\n\n";
        text += &format!("#define TAUSCOPE_BITS {}\n\n", self.degree);
        for (name, definition) in self.definitions() {
            let value = match definition {
                Definition::Offset(offset) => format!("0x{offset:03x}u"),
                Definition::Word(word) => format!("0x{}u", word.hex(32)),
                Definition::Bit(bit) => format!("(1u << {bit})"),
            };
            text += &format!("#define TAUSCOPE_{name} {value}\n");
        }
        text + "\n#endif\n"
    }

    fn describe(&self, content: &Content) -> String {
        match content {
            Content::Fixed(word, meaning) => format!("{meaning}: `0x{}`", word.hex(32)),
            Content::Flags(flags) => {
                let sentence =
                    |(bit, (flag, effect)): (usize, &(&str, &str))| format!("Bit {bit}, {flag}: {effect}.");
                flags.iter().enumerate().map(sentence).collect::<Vec<_>>().join(" ")
            }
            Content::Wide(meaning) => format!("{meaning}, in {} words", self.width.div_ceil(32)),
            Content::Random(bits) => format!(
                "{bits} fresh random bits for each run, in {} words. CLEAR_KEY zeroes them",
                bits.div_ceil(32)
            ),
            Content::Load => "While it is 1 to 5, START writes X to a part of the curve: see below".into(),
        }
    }

    /// The rows of the README's table.
    pub fn table(&self) -> String {
        let row = |Register { name, offset, access, content }: &Register| {
            format!("| `0x{offset:03x}` | {name} | {access} | {} |", self.describe(content))
        };
        self.registers.iter().map(row).collect::<Vec<_>>().join("\n")
    }
}
