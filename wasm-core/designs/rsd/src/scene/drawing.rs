//! The processor's datapath, after Fig. 1 of the paper: the controllers on top, and the memory and the arithmetic unit
//! between two buses.

use tauscope_kit::view::{Block, Drawing, Label, Rect, Tone, Wire, block_by_name};

use crate::program::routines::OUTSIDE;

fn block(
    names: [&'static str; 3],
    tone: Tone,
    [x, y, width, height]: [usize; 4],
    help: &'static str,
) -> Block {
    let [id, title, module] = names;
    Block { module, ..Block::new(id, title, tone, Rect::new(x, y, width, height), help) }
}

/// The row of controllers, and the wires between them. They move together to make room for a watchdog.
fn controllers(watched: bool) -> (Vec<Block>, Vec<Wire>) {
    let [program, control, addition, doubling] = if watched {
        [(6, 124), (146, 166), (456, 148), (614, 150)]
    } else {
        [(6, 130), (160, 190), (374, 186), (574, 190)]
    };
    let controller = |names, (x, width), help| block(names, Tone::Control, [x, 4, width, 42], help);
    let mut blocks = vec![
        controller(["program", "Program", "rsd_program"], program, "The ROM, of 16-bit words."),
        controller(
            ["control", "Main controller", "rsd_control"],
            control,
            "Runs the program, and counts the bits of k.",
        ),
        controller(
            ["addition", "Addition controller", "rsd_points"],
            addition,
            "Orders the field operations of Q + P.",
        ),
        controller(
            ["doubling", "Doubling controller", "rsd_points"],
            doubling,
            "Orders the field operations of 2Q.",
        ),
    ];
    let wire = |id, points: &[_]| Wire::new(id, Tone::Control, points);
    let mut wires = vec![];
    if watched {
        let help = "Counts a job's instructions, and ends it with an error at the limit.";
        blocks.push(controller(["watchdog", "Watchdog", "rsd_watchdog"], (328, 118), help));
        wires.extend([
            wire("fetch", &[(130, 25), (146, 25)]),
            wire("expired", &[(328, 25), (312, 25)]),
            wire("call addition", &[(292, 46), (292, 57), (530, 57), (530, 46)]),
            wire("call doubling", &[(292, 46), (292, 57), (689, 57), (689, 46)]),
        ]);
    } else {
        wires.extend([
            wire("fetch", &[(136, 25), (160, 25)]),
            wire("call addition", &[(350, 25), (374, 25)]),
            wire("call doubling", &[(330, 46), (330, 57), (669, 57), (669, 46)]),
        ]);
    }
    (blocks, wires)
}

/// The memory and the arithmetic unit.
fn units() -> Vec<Block> {
    vec![
        block(
            ["memory", "Memory", "tauscope_core"],
            Tone::Memory,
            [6, 84, 112, 168],
            "Q, P and four intermediate values.",
        )
        .row(108, 0, &[("mem[0]", "R0")])
        .row(138, 0, &[("mem[1]", "R1")]),
        block(
            ["adder", "Modular adder", "rsd_modular_adder"],
            Tone::Adder,
            [142, 84, 130, 80],
            "Adds, then corrects by p while a digit sticks out.",
        )
        .row(52, 0, &[("adder.t_q", "T")]),
        block(
            ["converter", "To binary", "rsd_to_binary"],
            Tone::Converter,
            [142, 172, 130, 80],
            "Gives the residue below p, four bits at a time.",
        )
        .row(52, 0, &[("converter.value_q", "v")]),
        block(
            ["karatsuba", "Karatsuba", "rsd_karatsuba"],
            Tone::Multiplier,
            [294, 84, 146, 168],
            "Multiplies a pair of words in each pass, and accumulates.",
        )
        .row(78, 0, &[("multiplier.x_q", "X")])
        .row(108, 0, &[("multiplier.y_q", "Y")])
        .row(138, 0, &[("multiplier.upper.stage[0].part[0].digits_q", "Z")]),
        block(
            ["reduction", "NIST reduction", "rsd_terms"],
            Tone::Multiplier,
            [462, 84, 130, 168],
            "Adds up terms that are made of the product's words.",
        )
        .row(138, 0, &[("multiplier.adder.t_q", "T")]),
        block(
            ["divider", "Divider", "rsd_divider"],
            Tone::Divider,
            [614, 84, 150, 168],
            "The binary GCD, two digits at a time.",
        )
        .row(51, 0, &[("divider.a_q", "A")])
        .row(80, 0, &[("divider.b_q", "B")])
        .row(109, 0, &[("divider.u_q", "U")])
        .row(138, 0, &[("divider.v_q", "V")]),
    ]
}

pub(crate) fn draw(watched: bool) -> Drawing {
    let to =
        |unit: &str, tone, x| Wire::new(format!("to {unit}"), tone, &[(62, 84), (62, 68), (x, 68), (x, 84)]);
    let from = |unit: &str, tone, x| {
        Wire::new(format!("from {unit}"), tone, &[(x, 252), (x, 269), (62, 269), (62, 252)])
    };
    let (mut blocks, mut wires) = controllers(watched);
    blocks.extend(units());
    wires.extend([
        to("adder", Tone::Adder, 207),
        to("karatsuba", Tone::Multiplier, 367),
        to("divider", Tone::Divider, 689),
        Wire::new("to converter", Tone::Converter, &[(118, 212), (142, 212)]),
        Wire::new("from adder", Tone::Adder, &[(142, 124), (118, 124)]),
        Wire::new("words", Tone::Multiplier, &[(440, 168), (462, 168)]),
        from("reduction", Tone::Multiplier, 527),
        from("divider", Tone::Divider, 689),
    ]);
    Drawing {
        size: (770, 276),
        regions: vec![Rect::new(286, 76, 314, 184)],
        blocks,
        wires,
        labels: vec![Label { text: "operands", at: (134, 64) }, Label { text: "results", at: (134, 265) }],
        registers: (0..OUTSIDE).map(|word| (format!("mem[{word}]"), format!("R{word}"))).collect(),
        ..Drawing::default()
    }
}

/// The block that holds a signal of the Verilog.
pub(crate) fn block_of(signal: &str) -> Option<String> {
    let pairs = [
        ("divider.", "divider"),
        ("multiplier.adder", "reduction"),
        ("multiplier.sum", "reduction"),
        ("multiplier.term", "reduction"),
        ("multiplier.", "karatsuba"),
        ("converter.", "converter"),
        ("adder.", "adder"),
        ("mem", "memory"),
        ("points.", "addition"),
        ("control.", "control"),
        ("watched.", "watchdog"),
    ];
    block_by_name(signal, &pairs)
}
