//! The converter's datapath, after Fig. 1 of the paper: a column each for a, b and d, with registers above
//! and adders below.

use tauscope_kit::view::{Block, Drawing, Label, Rect, Tone, Wire};

use crate::model::datapath::Architecture;

const REGISTERS_TOP: usize = 22;
const ADDERS_TOP: usize = 146;

fn column(
    drawing: &mut Drawing,
    name: &'static str,
    (x, width): (usize, usize),
    titles: [String; 2],
    help: &'static str,
) {
    let (register, adders) = (Rect::new(x, REGISTERS_TOP, width, 86), Rect::new(x, ADDERS_TOP, width, 42));
    let labels = match name {
        "a" => ["a0", "a1"],
        "b" => ["b0", "b1"],
        _ => ["d0", "d1"],
    };
    let [title, adders_title] = titles;
    let block = labels.into_iter().zip([26, 55]).fold(
        Block::new(name, title, Tone::Converter, register, help),
        |block, (label, top)| {
            drawing.registers.push((format!("converter[0].{label}_q"), label.into()));
            block.row(top, 0, &[(&format!("converter[0].{label}_q"), label)])
        },
    );
    drawing
        .blocks
        .extend([block, Block::new(format!("{name} adders"), adders_title, Tone::Adder, adders, help)]);
    let (middle, side) = (register.centre(), x - 13);
    let back = [(x + 22, adders.bottom()), (x + 22, 200), (side, 200), (side, 64), (x, 64)];
    drawing.wires.extend([
        Wire::new(format!("{name} out"), Tone::Converter, &[(middle, register.bottom()), (middle, adders.y)]),
        Wire::new(format!("{name} back"), Tone::Adder, &back),
    ]);
}

pub(crate) fn draw(architecture: &Architecture) -> Drawing {
    let mut drawing = Drawing { size: (800, 232), ..Drawing::default() };
    let adders = |bits: usize, series: bool| match architecture.stages {
        1 if series => format!("{bits}-bit adders in series"),
        1 => format!("{bits}-bit adders"),
        stages => format!("Adders in {stages} slices"),
    };
    let (short, long) = (
        adders(architecture.short_bits(), false),
        adders(architecture.long_bits(), !architecture.accelerated()),
    );
    column(
        &mut drawing,
        "a",
        (24, 160),
        ["a: the power of τ".into(), short.clone()],
        "a0 + a1·τ is the power of τ that has been divided out.",
    );
    column(
        &mut drawing,
        "b",
        (218, 160),
        ["b: the remainders".into(), short],
        "b0 + b1·τ gathers each remainder times its power of τ.",
    );
    column(
        &mut drawing,
        "d",
        (412, 210),
        ["d: the quotient".into(), long],
        "d0 + d1·τ is what remains to be divided: first of k, then of γ.",
    );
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
    for block in &mut drawing.blocks {
        block.module = match (architecture.accelerated(), block.tone) {
            (true, Tone::Adder) => "tnaf_stage",
            (true, _) => "tnaf_converter",
            (false, _) => "tnaf_lazy",
        };
    }
    drawing.labels.extend([Label { text: "k", at: (527, 13) }, Label { text: "u", at: (650, 161) }]);
    drawing
}
