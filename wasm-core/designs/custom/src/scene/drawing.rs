//! The datapath, laid out from the machine's description: control and registers on top, and the units in rows below.

use tauscope_kit::view::{Block, Drawing, Knob, Label, Rect, Tone, Wire, block_by_name};
use tauscope_program::Class;

use crate::model::signals::register;
use crate::program::architecture::Architecture;

const WIDTH: usize = 770;
/// The edges of a row of units. The buses run up and down beside them.
const LEFT: usize = 22;
const RIGHT: usize = 748;
const READ_BUS: usize = 8;
const WRITE_BUS: usize = 762;
const MOST_IN_A_ROW: usize = 5;
const GAP: usize = 14;
const FIRST_ROW: usize = 88;
const ROW_PITCH: usize = 124;
const UNIT_HEIGHT: usize = 92;
const REGISTERS: Rect = Rect { x: 404, y: 4, width: 344, height: 52 };
const KNOB_HEIGHT: usize = 24;

/// The id of a unit's block. Its two wires are named after it.
pub(crate) fn unit_id(architecture: &Architecture, unit: usize) -> String {
    architecture.resources.units[unit].name.replace(' ', "-")
}

fn top_blocks(architecture: &Architecture) -> Vec<Block> {
    let parameters = &architecture.parameters;
    let block = |id: &str, title: &str, module, tone, rect, help| Block {
        module,
        ..Block::new(id, title, tone, rect, help)
    };
    let words = architecture.addresses.names.len();
    let title =
        format!("Registers: {words} words, ports for {} reads and {}", parameters.reads, parameters.writes);
    let title = title + if parameters.writes == 1 { " write" } else { " writes" };
    vec![
        block(
            "key",
            "Scalar",
            "custom_key",
            Tone::Converter,
            Rect::new(LEFT, 4, 160, 52),
            "Gives up k a digit at a time, from the top.",
        ),
        block(
            "sequencer",
            "Sequencer",
            "custom_sequencer",
            Tone::Control,
            Rect::new(206, 4, 174, 52),
            "Fetches the microcode, and XORs the digit of k into the addresses that depend on it.",
        ),
        block(
            "registers",
            &title,
            "custom_registers",
            Tone::Memory,
            REGISTERS,
            "Any unit can use any port. A schedule may not ask for more ports than there are.",
        ),
    ]
}

/// The rows are about equally full, and the units of a row share its width.
fn unit_place(unit: usize, units: usize) -> Rect {
    let in_a_row = units.div_ceil(units.div_ceil(MOST_IN_A_ROW));
    let pitch = (RIGHT - LEFT + GAP) / in_a_row;
    Rect::new(
        LEFT + unit % in_a_row * pitch,
        FIRST_ROW + unit / in_a_row * ROW_PITCH,
        pitch - GAP,
        UNIT_HEIGHT,
    )
}

fn unit_block(architecture: &Architecture, unit: usize, place: Rect) -> Block {
    let parameters = &architecture.parameters;
    let is_prime = architecture.curve.is_prime();
    let class = architecture.resources.units[unit].class;
    let mut title = architecture.resources.units[unit].name.clone();
    title[..1].make_ascii_uppercase();
    let (module, help, readout) = match class {
        Class::Multiplier => {
            let help = if is_prime {
                "Multiplies by Montgomery's method, a few limbs of a in each step."
            } else {
                "Multiplies in polynomial basis, a digit of a in each step."
            };
            ("custom_multiplier", help, (format!("mul[{unit}].a_q"), "a"))
        }
        Class::Adder => {
            let help = if is_prime {
                "Adds or subtracts limb by limb. It does not reduce modulo p."
            } else {
                "Adds by XOR."
            };
            ("custom_adder", help, (format!("add[{}].left.value_q", unit - parameters.multipliers), "a"))
        }
        Class::Squarer => {
            let number = unit - parameters.multipliers - parameters.adders;
            (
                "custom_squarer",
                "Squares one or more times in a cycle.",
                (format!("square[{number}].left.value_q"), "a"),
            )
        }
        Class::Input => ("custom_input", "Brings in a coordinate of P, or a constant.", ("x_i".into(), "x")),
        Class::Output | Class::Divider => {
            let help = "Turns a word into an ordinary element: for the ports, or to see whether it is 0.";
            ("custom_converter", help, ("frame.x_q".into(), "x"))
        }
    };
    let block = Block { module, ..Block::new(unit_id(architecture, unit), title, class.into(), place, help) };
    block.row(UNIT_HEIGHT - 27, 0, &[(&readout.0, readout.1)])
}

/// A unit's way from the read ports, and its way to the write ports.
fn unit_wires(architecture: &Architecture, unit: usize, place: Rect) -> Vec<Wire> {
    let id = unit_id(architecture, unit);
    let class = architecture.resources.units[unit].class;
    let middle = place.centre();
    let mut wires = Vec::new();
    if class != Class::Input {
        let port = REGISTERS.x + 40;
        let above = place.y - 16;
        let mut points = vec![(port, REGISTERS.bottom()), (port, FIRST_ROW - 16)];
        if place.y > FIRST_ROW {
            points.extend([(READ_BUS, FIRST_ROW - 16), (READ_BUS, above)]);
        }
        points.extend([(middle, above), (middle, place.y)]);
        wires.push(Wire::new(format!("to-{id}"), class.into(), &points));
    }
    if class != Class::Output {
        let below = place.bottom() + 8;
        let points = [
            (middle + 20, place.bottom()),
            (middle + 20, below),
            (WRITE_BUS, below),
            (WRITE_BUS, 30),
            (REGISTERS.right(), 30),
        ];
        wires.push(Wire::new(format!("from-{id}"), class.into(), &points));
    }
    wires
}

/// A row of counts that can be changed, under the units.
fn knobs(architecture: &Architecture, top: usize) -> Vec<Knob> {
    let mut counts = vec![("multipliers", "Multipliers"), ("stages", "Stages"), ("adders", "Adders")];
    if !architecture.curve.is_prime() {
        counts.push(("squarers", "Squarers"));
    }
    counts.push(("slots", "Issue slots"));
    let pitch = (RIGHT - LEFT + GAP) / counts.len();
    let knob = |(index, (parameter, label))| Knob {
        parameter,
        label,
        rect: Rect::new(LEFT + index * pitch, top, pitch - GAP, KNOB_HEIGHT),
    };
    counts.into_iter().enumerate().map(knob).collect()
}

pub(crate) fn draw(architecture: &Architecture) -> Drawing {
    let units = architecture.resources.units.len();
    let knobs_top = unit_place(units - 1, units).bottom() + 24;
    let mut drawing = Drawing {
        size: (WIDTH, knobs_top + KNOB_HEIGHT + 4),
        blocks: top_blocks(architecture),
        wires: vec![
            Wire::new("digit", Tone::Converter, &[(182, 30), (206, 30)]),
            Wire::new("addresses", Tone::Control, &[(380, 30), (REGISTERS.x, 30)]),
        ],
        labels: vec![
            Label { text: "operands", at: (REGISTERS.x + 4, 68) },
            Label { text: "results", at: (WRITE_BUS - 26, 70) },
        ],
        registers: architecture
            .addresses
            .names
            .iter()
            .enumerate()
            .map(|(address, _)| (register(address), format!("r{address}")))
            .collect(),
        knobs: knobs(architecture, knobs_top),
        ..Drawing::default()
    };
    for unit in 0..units {
        let place = unit_place(unit, units);
        drawing.blocks.push(unit_block(architecture, unit, place));
        drawing.wires.extend(unit_wires(architecture, unit, place));
    }
    drawing
}

/// The block that holds a signal of the Verilog.
pub(crate) fn block_of(signal: &str) -> Option<String> {
    for (instances, block) in [("mul[", "multiplier"), ("add[", "adder"), ("square[", "squarer")] {
        if let Some((number, _)) = signal.strip_prefix(instances).and_then(|rest| rest.split_once(']')) {
            return Some(format!("{block}-{number}"));
        }
    }
    let pairs = [
        ("key.", "key"),
        ("blinder.", "key"),
        ("sequencer.", "sequencer"),
        ("registers.", "registers"),
        ("loader.", "input"),
        ("converter.", "output"),
    ];
    block_by_name(signal, &pairs)
}
