//! The coprocessor's datapath, after Fig. 2 and 5 of the paper: the interface and the control on top, the storage at
//! the left, and the multiplier with its external and internal registers.

use tauscope_kit::view::{Block, Drawing, Label, Rect, Tone, Wire, block_by_name};

use crate::model::signals::word_signal;
use crate::program::folding::Folding;
use crate::program::microcode::Program;

fn blocks(folding: &Folding) -> Vec<Block> {
    let block = |[id, title, module]: [&'static str; 3], tone, [x, y, width, height]: [usize; 4], help| {
        Block { module, ..Block::new(id, title, tone, Rect::new(x, y, width, height), help) }
    };
    let multiplier =
        |id, title, place, help| block([id, title, "folded_multiplier"], Tone::Multiplier, place, help);
    vec![
        block(
            ["curve", "Curve", "folded_curve"],
            Tone::Memory,
            [6, 4, 110, 64],
            "The m, f, a and b that a host has loaded.",
        ),
        block(
            ["converter", "Data conversion", "folded_converter"],
            Tone::Converter,
            [140, 4, 190, 64],
            "Fits an element to the multiplier, and back.",
        )
        .row(37, 0, &[("converter.value_q", "v")]),
        block(
            ["control", "Control", "folded_control"],
            Tone::Control,
            [354, 4, 190, 64],
            "Chooses the routines, and issues one instruction at a time.",
        ),
        block(
            ["recoder", "Recoder", "folded_recoder"],
            Tone::Converter,
            [568, 4, 196, 64],
            "Turns k into signed digits, in base 2 or τ.",
        )
        .row(37, 0, &[("recoder.d0_q", "d0"), ("recoder.d1_q", "d1")]),
        block(
            ["storage", "Storage", "folded_storage"],
            Tone::Memory,
            [6, 98, 110, 84],
            "The points and the formulas' values, and two zero flags.",
        ),
        block(
            ["adder", "Adder", "tauscope_core"],
            Tone::Adder,
            [6, 206, 110, 44],
            "Adds or copies, in one cycle.",
        ),
        multiplier(
            "external",
            "External registers",
            [148, 98, 190, 152],
            "Whole elements: the operands, the polynomial and the result.",
        )
        .row(38, 0, &[("multiplier.a_q", "A")])
        .row(66, 0, &[("multiplier.f_q", "F")])
        .row(94, 0, &[("multiplier.r_q", "R")])
        // B moves up by a word when its top word is used up.
        .row(122, folding.word, &[("multiplier.b_q", "B")]),
        multiplier(
            "internal",
            "Internal registers",
            [378, 98, 170, 152],
            "One block of A, F and R, and one word of B.",
        )
        .row(38, 0, &[("multiplier.ai_q", "AI")])
        .row(66, 0, &[("multiplier.fi_q", "FI")])
        .row(94, 0, &[("multiplier.t_q", "T")])
        .row(122, 0, &[("multiplier.bi_q", "BI")]),
        block(
            ["partial", "Partial product", "folded_partial"],
            Tone::Multiplier,
            [576, 98, 182, 72],
            "A block times a word, twice: AI·BI and FI·E. The low word is carried in UC.",
        )
        .row(44, 0, &[("multiplier.uc_q", "UC")]),
        block(
            ["quotient", "Quotient", "folded_quotient"],
            Tone::Squarer,
            [576, 190, 182, 60],
            "Finds the E that clears the word above x^m, once for each word of B.",
        )
        .row(34, 0, &[("multiplier.e_q", "E")]),
    ]
}

pub(crate) fn draw(folding: &Folding, program: &Program) -> Drawing {
    let fetch = |name: &str, y| Wire::new(format!("fetch {name}"), Tone::Multiplier, &[(338, y), (378, y)]);
    Drawing {
        size: (770, 276),
        regions: vec![Rect::new(140, 90, 624, 182)],
        blocks: blocks(folding),
        wires: vec![
            Wire::new("parameters", Tone::Memory, &[(116, 36), (140, 36)]),
            Wire::new("digits", Tone::Converter, &[(568, 36), (544, 36)]),
            Wire::new("converted", Tone::Converter, &[(160, 68), (160, 76), (40, 76), (40, 98)]),
            Wire::new("restored", Tone::Memory, &[(90, 98), (90, 84), (184, 84), (184, 68)]),
            Wire::new("polynomial", Tone::Converter, &[(290, 68), (290, 98)]),
            Wire::new("operands", Tone::Multiplier, &[(116, 130), (148, 130)]),
            Wire::new("product", Tone::Multiplier, &[(148, 164), (116, 164)]),
            Wire::new("addends", Tone::Adder, &[(40, 182), (40, 206)]),
            Wire::new("sum", Tone::Adder, &[(84, 206), (84, 182)]),
            fetch("a", 152),
            fetch("f", 180),
            fetch("r", 208),
            fetch("b", 236),
            Wire::new("blocks", Tone::Multiplier, &[(548, 124), (576, 124)]),
            Wire::new("excess", Tone::Squarer, &[(700, 170), (700, 190)]),
            Wire::new("e", Tone::Squarer, &[(734, 190), (734, 170)]),
            Wire::new(
                "back",
                Tone::Multiplier,
                &[(576, 156), (562, 156), (562, 263), (243, 263), (243, 250)],
            ),
        ],
        labels: vec![
            Label { text: "w1", at: (356, 147) },
            Label { text: "w2", at: (356, 231) },
            Label { text: "to R", at: (580, 267) },
        ],
        registers: (0..program.storage()).map(|word| (word_signal(word), format!("R{word}"))).collect(),
        ..Drawing::default()
    }
}

/// The block that holds a signal of the Verilog.
pub(crate) fn block_of(signal: &str) -> Option<String> {
    let pairs = [
        ("curve.", "curve"),
        ("converter.", "converter"),
        ("control.", "control"),
        ("recoder.", "recoder"),
        ("storage.", "storage"),
        ("multiplier.divide", "quotient"),
        ("multiplier.e", "quotient"),
        ("multiplier.a_q", "external"),
        ("multiplier.b_q", "external"),
        ("multiplier.f_q", "external"),
        ("multiplier.r_", "external"),
        ("i_q", "internal"),
        ("multiplier.t_q", "internal"),
        ("multiplier.", "partial"),
    ];
    block_by_name(signal, &pairs)
}
