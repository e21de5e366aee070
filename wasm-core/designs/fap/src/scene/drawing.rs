//! The FAP's datapath, after Fig. 3 of the paper: the control path on top, the RAM on the left, and the
//! units between the two read buses and the write multiplexer.

use tauscope_kit::view::{Block, Drawing, Label, Rect, Tone, Wire};
use tauscope_program::sets::Method;

use crate::program::architecture::Architecture;
use crate::scene::activity::{multiplier_signal, word_signal};

const WIDTH: usize = 800;
const BUSES: [(&str, usize); 2] = [("a", 102), ("b", 118)];
const RAM: Rect = Rect { x: 10, y: 90, width: 148, height: 150 };
const SELECT: Rect = Rect { x: 172, y: 300, width: 572, height: 22 };
const UNITS_TOP: usize = 136;

fn control_path(architecture: &Architecture, drawing: &mut Drawing) {
    let at = |x, width| Rect::new(x, 4, width, 62);
    let converter = "Reduces k and turns it into τNAF digits, two a cycle, lowest first.";
    let queue = "Holds the nonzero digits with their positions until the controller needs them.";
    let control = "Chooses the next routine from the digits of k and the zero flags.";
    let rom = "Holds the routines. Each word is issued for one cycle and followed by a pause.";
    let decoder = "Turns an instruction into RAM addresses and starts a unit one cycle later.";
    let chain = match architecture.parameters.method {
        Method::Tnaf => vec![
            (
                "k",
                Block::new(
                    "converter",
                    if architecture.converters() > 1 { "τNAF converter 0" } else { "τNAF converter" },
                    Tone::Converter,
                    at(34, 210),
                    converter,
                )
                .row(35, 0, &[("converter[0].d0_q", "d0"), ("converter[0].d1_q", "d1")]),
            ),
            ("push", Block::new("queue", "Digit FIFO", Tone::Converter, at(268, 110), queue)),
            ("pop", Block::new("control", "Control FSM", Tone::Control, at(402, 156), control)),
        ],
        Method::Ladder => {
            vec![("k", Block::new("control", "Control FSM", Tone::Control, at(34, 270), control))]
        }
    };
    let (rom_at, decoder_at) = match architecture.parameters.method {
        Method::Tnaf => (at(582, 104), at(710, 82)),
        Method::Ladder => (at(354, 194), at(598, 194)),
    };
    let rest = [
        ("jump", Block::new("rom", "ROM", Tone::Control, rom_at, rom)),
        ("instruction", Block::new("decoder", "Decoder", Tone::Control, decoder_at, decoder)),
    ];
    let mut from = (chain[0].1.rect.x - 30, chain[0].1.tone);
    drawing.labels.push(Label { text: "k", at: (from.0 + 10, 28) });
    for (wire, block) in chain.into_iter().chain(rest) {
        drawing.wires.push(Wire::new(wire, from.1, &[(from.0, 35), (block.rect.x, 35)]));
        from = (block.rect.right(), block.tone);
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

fn units(architecture: &Architecture, lane: usize, drawing: &mut Drawing) {
    let (count, digit) = (architecture.parameters.multipliers, architecture.parameters.digit);
    let (small, gap) = [(126, 14), (104, 10), (92, 7), (80, 5)][count - 1];
    let large = (SELECT.width - 2 * small - (count + 1) * gap) / count;
    let short = |index: usize| Rect::new(SELECT.x + index * (small + gap), UNITS_TOP + 22, small, 84);
    let mut blocks = vec![
        Block::new("adder", "Adder", Tone::Adder, short(0), "Adds by XOR, in one cycle.").row(
            54,
            0,
            &[(&format!("fap[{lane}].adder.sum_q"), "s")],
        ),
        Block::new(
            "squarer",
            "Squarer",
            Tone::Squarer,
            short(1),
            "Squares up to 31 times in one cycle, by rotating.",
        )
        .row(54, 0, &[(&format!("fap[{lane}].squarer.power_q"), "p")]),
    ];
    for index in 0..count {
        let rect = Rect::new(short(2).x + index * (large + gap), UNITS_TOP, large, 150);
        let help = "Massey–Omura multiplier: a and b rotate, F forms one digit of the product from them, and it shifts into c.";
        let block = Block::new(
            format!("multiplier {index}"),
            format!("Multiplier {index}"),
            Tone::Multiplier,
            rect,
            help,
        );
        let rows = [("a_q", "a", digit), ("b_q", "b", digit), ("digit", "F", 0), ("c_q", "c", digit)];
        blocks.push(rows.into_iter().zip(0..).fold(block, |block, ((signal, label, shift), row)| {
            block.row(46 + 25 * row, shift, &[(&multiplier_signal(lane, index, signal), label)])
        }));
    }
    for Block { id, tone, rect, .. } in &blocks {
        for ((bus, y), x) in BUSES.into_iter().zip([rect.centre() + 14, rect.centre() - 14]) {
            drawing.wires.push(Wire::new(
                format!("{bus} to {id}"),
                *tone,
                &[(RAM.right(), y), (x, y), (x, rect.y)],
            ));
        }
        let out = [(rect.centre(), rect.bottom()), (rect.centre(), SELECT.y)];
        drawing.wires.push(Wire::new(format!("{id} to write"), *tone, &out));
    }
    drawing.blocks.extend(blocks);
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
