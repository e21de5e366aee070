//! The FAP's datapath, after Fig. 3 of the paper: the control path on top, the RAM on the left, and the
//! units between the two read buses and the write multiplexer.

use tauscope_kit::view::{Block, Drawing, Label, Rect, Tone, Wire, block_by_name};
use tauscope_program::sets::Method;

use crate::program::architecture::Architecture;
use crate::scene::running::{multiplier_signal, word_signal};

const WIDTH: usize = 800;
const BUSES: [(&str, usize); 2] = [("a", 102), ("b", 118)];
const RAM: Rect = Rect { x: 10, y: 90, width: 148, height: 150 };
const SELECT: Rect = Rect { x: 172, y: 300, width: 572, height: 22 };
const UNITS_TOP: usize = 136;

/// The blocks of the control path from left to right, each with the name of the wire that enters it.
fn control_blocks(architecture: &Architecture) -> Vec<(&'static str, Block)> {
    let at = |x, width| Rect::new(x, 4, width, 62);
    let control = |rect| {
        let help = "Chooses the next routine from the digits of k and the zero flags.";
        Block::new("control", "Control FSM", Tone::Control, rect, help)
    };
    let rom = |rect| {
        let help = "Holds the routines. Each word is issued for one cycle and followed by a pause.";
        Block::new("rom", "ROM", Tone::Control, rect, help)
    };
    let decoder = |rect| {
        let help = "Turns an instruction into RAM addresses and starts a unit one cycle later.";
        Block::new("decoder", "Decoder", Tone::Control, rect, help)
    };
    if architecture.parameters.method == Method::Ladder {
        return vec![
            ("k", control(at(34, 270))),
            ("jump", rom(at(354, 194))),
            ("instruction", decoder(at(598, 194))),
        ];
    }

    let title = if architecture.converters() > 1 { "τNAF converter 0" } else { "τNAF converter" };
    let help = "Reduces k and turns it into τNAF digits, two a cycle, lowest first.";
    let quotient = [("converter[0].d0_q", "d0"), ("converter[0].d1_q", "d1")];
    let converter = |rect| Block::new("converter", title, Tone::Converter, rect, help).row(35, 0, &quotient);
    if architecture.parameters.has_table() {
        let help = "Keeps the next w plain digits as one small number, and takes a wide digit out of it whenever it is odd.";
        let widener = Block::new("widener", "Widener", Tone::Converter, at(212, 84), help);
        let help = "Holds the nonzero digits with their positions. They come lowest first, and are needed highest first.";
        let stack = Block::new("queue", "Digit stack", Tone::Converter, at(312, 104), help);
        return vec![
            ("k", converter(at(34, 162))),
            ("plain", widener),
            ("push", stack),
            ("pop", control(at(432, 156))),
            ("jump", rom(at(604, 96))),
            ("instruction", decoder(at(716, 76))),
        ];
    }
    let help = "Holds the nonzero digits with their positions until the controller needs them.";
    let queue = Block::new("queue", "Digit FIFO", Tone::Converter, at(268, 110), help);
    vec![
        ("k", converter(at(34, 210))),
        ("push", queue),
        ("pop", control(at(402, 156))),
        ("jump", rom(at(582, 104))),
        ("instruction", decoder(at(710, 82))),
    ]
}

fn control_path(architecture: &Architecture, drawing: &mut Drawing) {
    let blocks = control_blocks(architecture);
    // Each wire starts at the block before, and has its colour. The first comes from the edge.
    let (_, first) = &blocks[0];
    let mut from = first.rect.x - 30;
    let mut tone = first.tone;
    drawing.labels.push(Label { text: "k", at: (from + 10, 28) });
    for (wire, block) in blocks {
        drawing.wires.push(Wire::new(wire, tone, &[(from, 35), (block.rect.x, 35)]));
        from = block.rect.right();
        tone = block.tone;
        drawing.blocks.push(block);
    }
    drawing.wires.push(Wire::new("decoded", Tone::Control, &[(751, 66), (751, 82)]));
}

fn storage(lane: usize, drawing: &mut Drawing) {
    let ram = "Dual-port RAM. A port that writes also returns the new word, so a result can be used at once.";
    let select = "Chooses what the RAM writes: a unit's result, an input or a constant.";
    let flags = "Record whether the values A and B were zero as they were written. They reveal the exceptional cases.";
    drawing.blocks.extend([
        Block::new("ram", "Storage RAM", Tone::Memory, RAM, ram)
            .row(52, 0, &[(&format!("fap[{lane}].ram.a_q"), "port a")])
            .row(84, 0, &[(&format!("fap[{lane}].ram.b_q"), "port b")])
            .row(116, 0, &[(&format!("fap[{lane}].result"), "data in")]),
        Block { selects: true, ..Block::new("select", "Write select", Tone::Memory, SELECT, select) },
        Block::new("flags", "Zero flags", Tone::Control, Rect::new(10, 266, 98, 38), flags),
    ]);
    let middle = SELECT.y + SELECT.height / 2;
    drawing.wires.extend([
        Wire::new("test", Tone::Control, &[(132, 285), (108, 285)]),
        Wire::new("write", Tone::Memory, &[(SELECT.x + 4, middle), (132, middle), (132, RAM.bottom())]),
        Wire::new("input to write", Tone::Memory, &[(790, middle), (SELECT.right() - 4, middle)]),
    ]);
    drawing.labels.push(Label { text: "x, y", at: (770, middle - 7) });
    drawing.labels.push(Label { text: "0, 1, √b", at: (769, middle + 14) });
    for ((bus, y), name) in BUSES.into_iter().zip(["x_o", "y_o"]) {
        drawing.wires.push(Wire::new(
            format!("{bus} to output"),
            Tone::Memory,
            &[(RAM.right(), y), (762, y)],
        ));
        drawing.labels.push(Label { text: bus, at: (RAM.right() + 9, y - 4) });
        drawing.labels.push(Label { text: name, at: (778, y + 4) });
    }
}

fn multiplier(lane: usize, index: usize, digit: usize, rect: Rect) -> Block {
    let help = "Massey–Omura multiplier: a and b rotate, F forms one digit of the product from them, and it shifts into c.";
    let mut block = Block::new(
        format!("multiplier {index}"),
        format!("Multiplier {index}"),
        Tone::Multiplier,
        rect,
        help,
    );
    let rows = [("a_q", "a", digit), ("b_q", "b", digit), ("digit", "F", 0), ("c_q", "c", digit)];
    for (row, (signal, label, shift)) in rows.into_iter().enumerate() {
        block = block.row(46 + 25 * row, shift, &[(&multiplier_signal(lane, index, signal), label)]);
    }
    block
}

/// The adder, the squarer and the multipliers, side by side above the write multiplexer.
fn unit_blocks(architecture: &Architecture, lane: usize) -> Vec<Block> {
    let count = architecture.parameters.multipliers;
    // The more multipliers there are, the less room the two small units and the gaps get.
    let (small, gap) = [(126, 14), (104, 10), (92, 7), (80, 5)][count - 1];
    let large = (SELECT.width - 2 * small - (count + 1) * gap) / count;
    let small_place = |index: usize| Rect::new(SELECT.x + index * (small + gap), UNITS_TOP + 22, small, 84);

    let adder = Block::new("adder", "Adder", Tone::Adder, small_place(0), "Adds by XOR, in one cycle.");
    let help = if architecture.parameters.registered {
        "Squares up to 7 times in one cycle, by rotating."
    } else {
        "Squares up to 31 times in one cycle, by rotating."
    };
    let squarer = Block::new("squarer", "Squarer", Tone::Squarer, small_place(1), help);
    let mut blocks = vec![
        adder.row(54, 0, &[(&format!("fap[{lane}].adder.sum_q"), "s")]),
        squarer.row(54, 0, &[(&format!("fap[{lane}].squarer.power_q"), "p")]),
    ];
    for index in 0..count {
        let rect = Rect::new(small_place(2).x + index * (large + gap), UNITS_TOP, large, 150);
        blocks.push(multiplier(lane, index, architecture.parameters.digit, rect));
    }
    blocks
}

fn units(architecture: &Architecture, lane: usize, drawing: &mut Drawing) {
    for block in unit_blocks(architecture, lane) {
        let Block { id, tone, rect, .. } = &block;
        let entries = [rect.centre() + 14, rect.centre() - 14];
        for ((bus, y), x) in BUSES.into_iter().zip(entries) {
            let operand = [(RAM.right(), y), (x, y), (x, rect.y)];
            drawing.wires.push(Wire::new(format!("{bus} to {id}"), *tone, &operand));
        }
        let result = [(rect.centre(), rect.bottom()), (rect.centre(), SELECT.y)];
        drawing.wires.push(Wire::new(format!("{id} to write"), *tone, &result));
        drawing.blocks.push(block);
    }
}

pub(crate) fn draw(architecture: &Architecture, lane: usize) -> Drawing {
    let mut drawing = Drawing {
        size: (WIDTH, 332),
        regions: vec![Rect::new(2, 82, WIDTH - 4, 248)],
        registers: (0..architecture.words)
            .map(|word| (word_signal(lane, word), format!("R{word}")))
            .collect(),
        ..Drawing::default()
    };
    control_path(architecture, &mut drawing);
    storage(lane, &mut drawing);
    units(architecture, lane, &mut drawing);
    for block in &mut drawing.blocks {
        block.module = match (block.id.as_str(), architecture.parameters.method) {
            ("converter", _) => "tnaf_converter",
            ("widener", _) => "tnaf_widener",
            ("queue", _) => "fifo",
            ("control", Method::Tnaf) => "fap_tnaf_control",
            ("control", Method::Ladder) => "fap_ladder_control",
            ("rom", _) => "fap_rom",
            ("decoder", _) => "fap_decoder",
            ("ram", _) => "fap_ram",
            ("adder", _) => "fap_adder",
            ("squarer", _) => "fap_squarer",
            ("select" | "flags", _) => "fap_unit",
            _ => "fap_multiplier",
        };
    }
    drawing
}

/// The block that holds a signal of the Verilog.
pub(crate) fn block_of(signal: &str) -> Option<String> {
    let pairs = [
        ("converter[", "converter"),
        ("widener[", "widener"),
        ("queue[", "queue"),
        ("next_digit", "queue"),
        ("sequencer", "rom"),
        ("instruction", "rom"),
        ("control[", "control"),
        ("decoder", "decoder"),
        ("zero", "flags"),
        (".result", "select"),
        (".ram.", "ram"),
        ("adder", "adder"),
        ("squarer", "squarer"),
        ("mul[0]", "multiplier 0"),
        ("mul[1]", "multiplier 1"),
        ("mul[2]", "multiplier 2"),
        ("mul[3]", "multiplier 3"),
    ];
    block_by_name(signal, &pairs)
}
