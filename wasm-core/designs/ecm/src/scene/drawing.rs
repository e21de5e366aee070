//! The ECM's datapath: the control on top, the bank at the left, and the stages in a row.

use tauscope_kit::view::{Block, Drawing, Label, Rect, Tone, Wire, block_by_name};

use crate::model::signals::{cut_word, register};
use crate::program::architecture::Architecture;
use crate::program::instruction::{PHYSICAL, R, T};
use crate::program::path::Step;

const SIZE: (usize, usize) = (770, 246);
/// The left and right edges of the row of stages.
const ROW_LEFT: usize = 200;
const ROW_RIGHT: usize = 764;
/// The room between two stages, which holds a pipeline register.
const GAP: usize = 16;

fn block(id: &str, title: &str, module: &'static str, tone: Tone, rect: Rect, help: &'static str) -> Block {
    Block { module, ..Block::new(id, title, tone, rect, help) }
}

fn units() -> Vec<Block> {
    let help = "The ladder's two points and T, in flip-flops. Flags record a Z that is zero.";
    let mut bank = block("bank", "Register bank", "ecm_bank", Tone::Memory, Rect::new(6, 66, 166, 160), help);
    for (number, name) in PHYSICAL[..=T].iter().enumerate() {
        bank = bank.row(23 + 27 * number, 0, &[(&register(number), name)]);
    }
    let help = "Squares repeatedly for the inversion, into its own register R. It takes one cycle.";
    let power =
        block("power", "Powerblock", "ecm_powerblock", Tone::Squarer, Rect::new(586, 4, 178, 60), help);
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
        power.row(35, 0, &[(&register(R), "R")]),
        bank,
    ]
}

/// The place of a stage in the row, counted from 0.
fn stage_place(architecture: &Architecture, index: usize) -> Rect {
    let pitch = (ROW_RIGHT - ROW_LEFT + GAP) / architecture.parameters.stages;
    Rect::new(ROW_LEFT + pitch * index, 140, pitch - GAP, 86)
}

/// The wires among the units, into the `first` stage and out of the `last`.
fn wires(first: Rect, last: Rect) -> Vec<Wire> {
    let entry = first.centre() + 16;
    let exit = last.centre();
    vec![
        Wire::new("word", Tone::Control, &[(172, 28), (200, 28)]),
        Wire::new("controls", Tone::Control, &[(285, 52), (285, 66)]),
        Wire::new("read", Tone::Memory, &[(172, 82), (200, 82)]),
        Wire::new("to-side", Tone::Adder, &[(370, 74), (420, 74), (420, 52)]),
        Wire::new("side-write", Tone::Adder, &[(398, 40), (384, 40), (384, 59), (140, 59), (140, 66)]),
        Wire::new("to-power", Tone::Squarer, &[(370, 83), (640, 83), (640, 64)]),
        Wire::new("from-power", Tone::Squarer, &[(700, 64), (700, 92), (370, 92)]),
        Wire::new("flow1", Tone::Multiplier, &[(206, 114), (206, 127), (entry, 127), (entry, 140)]),
        Wire::new("result", Tone::Multiplier, &[(exit, 226), (exit, 238), (90, 238), (90, 226)]),
    ]
}

/// A stage, with the pipeline register before it and the wire that passes that.
fn draw_stage(architecture: &Architecture, index: usize, drawing: &mut Drawing) {
    let path = &architecture.path;
    let first_step = path.stages[index].start;
    let stage = index + 1;
    let place = stage_place(architecture, index);
    let (module, tone) = match path.steps[first_step] {
        Step::Finish => ("ecm_result", Tone::Adder),
        _ => ("ecm_multiplier", Tone::Multiplier),
    };
    let help = "A stage of the pipeline. Its readout is the first word of the register before it.";
    let unit = block(&format!("stage{stage}"), &format!("Stage {stage}"), module, tone, place, help);
    if index == 0 {
        drawing.blocks.push(unit);
        return;
    }

    // The product is shown as soon as there is one, and until then the first operand.
    let [_, _, product_bits] = path.widths(first_step - 1);
    let (shown, label) = if product_bits > 0 { (2, "p") } else { (0, "a") };
    let signal = cut_word(stage, shown, 0);
    drawing.blocks.push(unit.row(61, 0, &[(&signal, label)]));
    drawing.registers.push((signal, format!("{label}{stage}")));
    drawing.cuts.push(Rect::new(place.x - GAP / 2 - 3, 136, 6, 94));

    let from = stage_place(architecture, index - 1).centre() + 24;
    let to = place.centre() + 16;
    let flow = [(from, 140), (from, 127), (to, 127), (to, 140)];
    drawing.wires.push(Wire::new(format!("flow{stage}"), Tone::Multiplier, &flow));
}

pub(crate) fn draw(architecture: &Architecture) -> Drawing {
    let stages = architecture.parameters.stages;
    let first = stage_place(architecture, 0);
    let last = stage_place(architecture, stages - 1);
    let registers = (0..=T).chain([R]).map(|number| (register(number), PHYSICAL[number].into())).collect();
    let mut drawing =
        Drawing { size: SIZE, blocks: units(), wires: wires(first, last), registers, ..Drawing::default() };
    for index in 0..stages {
        draw_stage(architecture, index, &mut drawing);
    }
    if architecture.parameters.forwarding {
        let cut = last.x - GAP / 2;
        drawing.wires.push(Wire::new("forward", Tone::Adder, &[(cut, 136), (cut, 106), (370, 106)]));
        drawing.labels.push(Label { text: "forwarding", at: (cut + 32, 110) });
    }
    drawing
}

/// The block that holds a signal of the Verilog.
pub(crate) fn block_of(architecture: &Architecture, signal: &str) -> Option<String> {
    // A pipeline register is named after the stage that reads it: a2, b2, p3 and so on.
    let is_read_by =
        |stage: &usize| ["a", "b", "p"].iter().any(|kind| signal.contains(&format!(".{kind}{stage}.")));
    if let Some(stage) = (2..=architecture.parameters.stages).find(is_read_by) {
        return Some(format!("stage{stage}"));
    }
    let pairs = [
        ("sequencer.", "sequencer"),
        ("decoder.", "decoder"),
        ("operands.", "operands"),
        ("powerblock.", "power"),
        ("bank.", "bank"),
        ("multiplier.", "stage1"),
    ];
    block_by_name(signal, &pairs)
}
