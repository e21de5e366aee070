//! The converter's datapath, after Fig. 1 of the paper: a column each for a, b and d, with registers above
//! and adders below.

use tauscope_kit::view::{Block, Drawing, Label, Rect, Tone, Wire, block_by_name};

use crate::architecture::Architecture;

const REGISTERS_TOP: usize = 22;
const ADDERS_TOP: usize = 146;

/// One of a, b and d.
struct Column {
    name: &'static str,
    /// The names of its two registers.
    parts: [&'static str; 2],
    x: usize,
    width: usize,
    title: &'static str,
    help: &'static str,
}

const POWER: Column = Column {
    name: "a",
    parts: ["a0", "a1"],
    x: 24,
    width: 160,
    title: "a: the power of τ",
    help: "a0 + a1·τ is the power of τ that has been divided out.",
};

const REMAINDERS: Column = Column {
    name: "b",
    parts: ["b0", "b1"],
    x: 218,
    width: 160,
    title: "b: the remainders",
    help: "b0 + b1·τ gathers each remainder times its power of τ.",
};

const QUOTIENT: Column = Column {
    name: "d",
    parts: ["d0", "d1"],
    x: 412,
    width: 210,
    title: "d: the quotient",
    help: "d0 + d1·τ is what remains to be divided: first of k, then of γ.",
};

fn column(drawing: &mut Drawing, column: &Column, adders_title: &str) {
    let Column { name, parts, x, width, title, help } = *column;
    let registers = Rect::new(x, REGISTERS_TOP, width, 86);
    let adders = Rect::new(x, ADDERS_TOP, width, 42);

    let mut block = Block::new(name, title, Tone::Converter, registers, help);
    for (part, top) in parts.into_iter().zip([26, 55]) {
        let signal = format!("converter[0].{part}_q");
        block = block.row(top, 0, &[(&signal, part)]);
        drawing.registers.push((signal, part.into()));
    }
    drawing.blocks.push(block);
    drawing.blocks.push(Block::new(format!("{name} adders"), adders_title, Tone::Adder, adders, help));

    // Straight down into the adders, and back up on the left.
    let middle = registers.centre();
    let side = x - 13;
    let out = [(middle, registers.bottom()), (middle, adders.y)];
    let back = [(x + 22, adders.bottom()), (x + 22, 200), (side, 200), (side, 64), (x, 64)];
    drawing.wires.push(Wire::new(format!("{name} out"), Tone::Converter, &out));
    drawing.wires.push(Wire::new(format!("{name} back"), Tone::Adder, &back));
}

/// The blocks on the right, and the wires that join the columns to them and to one another.
fn control_path(drawing: &mut Drawing) {
    drawing.blocks.extend([
        Block::new(
            "control",
            "Controller",
            Tone::Control,
            Rect::new(652, 4, 142, 40),
            "Counts the divisions and the digits.",
        ),
        Block::new(
            "table",
            "Remainder u",
            Tone::Control,
            Rect::new(652, 66, 142, 54),
            "Finds the remainder from the lowest bits of d0 and d1.",
        ),
        Block::new(
            "digits",
            "Digit out",
            Tone::Converter,
            Rect::new(704, 146, 90, 42),
            "While generating, the remainder is the next digits.",
        ),
    ]);
    drawing.wires.extend([
        Wire::new("k", Tone::Converter, &[(517, 2), (517, REGISTERS_TOP)]),
        Wire::new("a to b", Tone::Converter, &[(150, 108), (150, 127), (254, 127), (254, ADDERS_TOP)]),
        Wire::new("b to d", Tone::Converter, &[(344, 108), (344, 127), (452, 127), (452, ADDERS_TOP)]),
        Wire::new("low bits", Tone::Converter, &[(622, 92), (652, 92)]),
        Wire::new("u", Tone::Control, &[(676, 120), (676, 167), (622, 167)]),
        Wire::new("u to b", Tone::Control, &[(676, 120), (676, 218), (330, 218), (330, 188)]),
        Wire::new("digit", Tone::Converter, &[(749, 120), (749, ADDERS_TOP)]),
    ]);
    drawing.labels.extend([Label { text: "k", at: (527, 13) }, Label { text: "u", at: (650, 161) }]);
}

pub(crate) fn draw(architecture: &Architecture) -> Drawing {
    let adders_title = |bits: usize, in_series: bool| match architecture.stages {
        1 if in_series => format!("{bits}-bit adders in series"),
        1 => format!("{bits}-bit adders"),
        stages => format!("Adders in {stages} slices"),
    };
    let short_adders = adders_title(architecture.short_bits(), false);
    let long_adders = adders_title(architecture.long_bits(), !architecture.accelerated());

    let mut drawing = Drawing { size: (800, 232), ..Drawing::default() };
    column(&mut drawing, &POWER, &short_adders);
    column(&mut drawing, &REMAINDERS, &short_adders);
    column(&mut drawing, &QUOTIENT, &long_adders);
    control_path(&mut drawing);
    for block in &mut drawing.blocks {
        block.module = match (architecture.accelerated(), block.tone) {
            (true, Tone::Adder) => "tnaf_stage",
            (true, _) => "tnaf_converter",
            (false, _) => "tnaf_lazy",
        };
    }
    drawing
}

/// The block that holds a signal of the Verilog.
pub(crate) fn block_of(signal: &str) -> Option<String> {
    let pairs = [
        ("add_a", "a adders"),
        ("add_b", "b adders"),
        ("term_", "b adders"),
        ("a0_q", "a"),
        ("a1_q", "a"),
        ("b0_q", "b"),
        ("b1_q", "b"),
        ("d0_q", "d"),
        ("d1_q", "d"),
        ("adders.", "d adders"),
        ("_q", "control"),
    ];
    block_by_name(signal, &pairs)
}
