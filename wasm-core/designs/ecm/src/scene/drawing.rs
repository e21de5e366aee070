//! The ECM's datapath: the control on top, the bank at the left, and the stages in a row.

use tauscope_kit::view::{Block, Drawing, Label, Rect, Tone, Wire};

use crate::model::signals::{CUT_REGISTERS, cut_word, register};
use crate::program::architecture::Architecture;
use crate::program::instruction::{PHYSICAL, R, T};

const SIZE: (usize, usize) = (770, 246);
/// The left and right edges of the row of stages.
const ROW: (usize, usize) = (200, 764);
/// The room between two stages, which holds a pipeline register.
const GAP: usize = 16;

fn block(id: &str, title: &str, module: &'static str, tone: Tone, rect: Rect, help: &'static str) -> Block {
    Block { module, ..Block::new(id, title, tone, rect, help) }
}

fn units() -> Vec<Block> {
    let help = "The ladder's two points and T, in flip-flops. Flags record a Z that is zero.";
    let bank = block("bank", "Register bank", "ecm_bank", Tone::Memory, Rect::new(6, 66, 166, 160), help);
    let power = "Squares repeatedly for the inversion, into its own register R. It takes one cycle.";
    vec![
        block(
            "sequencer",
            "Sequencer",
            "ecm_sequencer",
            Tone::Control,
            Rect::new(6, 4, 166, 48),
            "Fetches a word in every cycle, and reads the key from the top.",
        ),
        block(
            "decoder",
            "Decoder",
            "ecm_decoder",
            Tone::Control,
            Rect::new(200, 4, 170, 48),
            "Names the registers by the key bit, and finds the operands to forward.",
        ),
        block(
            "operands",
            "Operands",
            "ecm_operands",
            Tone::Memory,
            Rect::new(200, 66, 170, 48),
            "Two read ports, a quad circuit, and the choice among them and x, y and b.",
        ),
        block(
            "side",
            "Side result",
            "ecm_operands",
            Tone::Adder,
            Rect::new(398, 4, 160, 48),
            "A copy or a squared sum. It needs no product, and is written at the end of the first stage.",
        ),
        block("power", "Powerblock", "ecm_powerblock", Tone::Squarer, Rect::new(586, 4, 178, 60), power).row(
            35,
            0,
            &[(&register(R), "R")],
        ),
        (0..=T).fold(bank, |bank, number| {
            bank.row(23 + 27 * number, 0, &[(&register(number), PHYSICAL[number])])
        }),
    ]
}

pub(crate) fn draw(architecture: &Architecture) -> Drawing {
    let (count, path) = (architecture.parameters.stages, &architecture.path);
    let pitch = (ROW.1 - ROW.0 + GAP) / count;
    let rect = |stage: usize| Rect::new(ROW.0 + pitch * stage, 140, pitch - GAP, 86);
    let (first, last) = (rect(0), rect(count - 1));
    let mut drawing = Drawing {
        size: SIZE,
        blocks: units(),
        wires: vec![
            Wire::new("word", Tone::Control, &[(172, 28), (200, 28)]),
            Wire::new("controls", Tone::Control, &[(285, 52), (285, 66)]),
            Wire::new("read", Tone::Memory, &[(172, 82), (200, 82)]),
            Wire::new("to-side", Tone::Adder, &[(370, 74), (420, 74), (420, 52)]),
            Wire::new("side-write", Tone::Adder, &[(398, 40), (384, 40), (384, 59), (140, 59), (140, 66)]),
            Wire::new("to-power", Tone::Squarer, &[(370, 83), (640, 83), (640, 64)]),
            Wire::new("from-power", Tone::Squarer, &[(700, 64), (700, 92), (370, 92)]),
            Wire::new(
                "flow1",
                Tone::Multiplier,
                &[(206, 114), (206, 127), (first.centre() + 16, 127), (first.centre() + 16, 140)],
            ),
            Wire::new(
                "result",
                Tone::Multiplier,
                &[(last.centre(), 226), (last.centre(), 238), (90, 238), (90, 226)],
            ),
        ],
        ..Drawing::default()
    };
    drawing.registers.extend((0..=T).chain([R]).map(|number| (register(number), PHYSICAL[number].into())));
    for (index, steps) in path.stages.iter().enumerate() {
        let (stage, place) = (index + 1, rect(index));
        let own = steps.start + 1 == path.steps.len();
        let (module, tone) =
            if own { ("ecm_result", Tone::Adder) } else { ("ecm_multiplier", Tone::Multiplier) };
        let help = "A stage of the pipeline. Its readout is the first word of the register before it.";
        let mut unit = block(&format!("stage{stage}"), &format!("Stage {stage}"), module, tone, place, help);
        if index > 0 {
            let held = if path.widths(steps.start - 1)[2] > 0 { 2 } else { 0 };
            unit = unit.row(61, 0, &[(&cut_word(stage, held, 0), ["a", "b", "p"][held])]);
            drawing.registers.push((cut_word(stage, held, 0), format!("{}{stage}", CUT_REGISTERS[held])));
            drawing.cuts.push(Rect::new(place.x - GAP / 2 - 3, 136, 6, 94));
            let (from, to) = (rect(index - 1).centre() + 24, place.centre() + 16);
            drawing.wires.push(Wire::new(
                format!("flow{stage}"),
                Tone::Multiplier,
                &[(from, 140), (from, 127), (to, 127), (to, 140)],
            ));
        }
        drawing.blocks.push(unit);
    }
    if architecture.parameters.forwarding {
        let cut = last.x - GAP / 2;
        drawing.wires.push(Wire::new("forward", Tone::Adder, &[(cut, 136), (cut, 106), (370, 106)]));
        drawing.labels.push(Label { text: "forwarding", at: (cut + 32, 110) });
    }
    drawing
}
