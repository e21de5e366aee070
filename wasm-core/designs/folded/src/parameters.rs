//! The coprocessor's parameters and presets.

use tauscope_arith::Curve;
use tauscope_arith::input::DEGREES;
use tauscope_kit::{Config, Parameter, Preset, Setting};

/// A partial product has a block and a word, and must fit a signal.
const BLOCK_LIMIT: usize = 512;
const WORD_LIMIT: usize = 64;

/// Seeded at random over GF(2^128). Its order is not known.
const DENSE: &str = "f=0x1c6f877186d76b07e881ed162ae2eb155,\
    a=ec66a78795e761d17731af10506bf2ef,b=e220c39d65ebc1c7dc4499675f26fde0,\
    x=3f98e2774cbd87ad5c90a9587403e430,y=c7a2ea20b2f14c942e05319acb5c7427";

/// The configuration of a multiplier of w1 × w2 bits.
pub(crate) fn multiplier(block: usize, word: usize) -> Config {
    Config::default().with("block", block).with("word", word)
}

pub(crate) fn presets() -> Vec<Preset> {
    // Each example's operands are the coordinates of a base point, so they make the first product: x·y, in the
    // check of the curve's equation.
    let example = |id, title, curve, parameters, focus| Preset {
        operation: Some(("load", "A.1")),
        focus: Some(focus),
        ..Preset::new(id, title, curve, parameters)
    };
    let asic = || multiplier(288, 8).with("capacity", 571);
    let loadable = |block, word, capacity: usize| {
        multiplier(block, word).with("capacity", capacity).with("loadable", Setting::Flag(true))
    };
    vec![
        Preset::new("b163-folded", "B-163 on the 82 × 4 FPGA", "B-163", Config::default()),
        Preset::new("k163-folded", "K-163 on the 82 × 4 FPGA", "K-163", Config::default()),
        Preset::new("k233-folded-asic", "K-233 on the 288 × 8 ASIC", "K-233", asic()),
        Preset::new("b571-folded-asic", "B-571 on the 288 × 8 ASIC", "B-571", asic()),
        example(
            "folded-product",
            "The product of Sect. 2.4",
            "f=0x1941,a=1,b=25e,x=ca9,y=71e,n=0xf94",
            multiplier(4, 2),
            "grid",
        ),
        example(
            "folded-conversion",
            "The conversion of Sect. 2.7",
            "f=0x25,a=1,b=1d,x=11,y=13,n=0x15",
            multiplier(8, 8).with("capacity", 8),
            "conversion",
        ),
        Preset::new("folded-dense", "Even m, dense polynomial", DENSE, multiplier(32, 8)),
        Preset { scalar: Some("45"), ..Preset::new("toy-folded", "A toy, folded", "K-11", multiplier(4, 2)) },
        Preset {
            reload: &["B-163", "K-233"],
            ..Preset::new("folded-reload", "Three curves on one core", "K-163", loadable(82, 4, 233))
        },
        Preset {
            scalar: Some("45"),
            reload: &["B-7", "K-5"],
            ..Preset::new("toy-reload", "Three toys on one core", "K-11", loadable(4, 2, 11))
        },
    ]
}

pub(crate) fn parameters(curve: &Curve, given: &Config) -> Vec<Parameter> {
    let m = curve.degree();
    // The default block folds the field at least once, is no larger than the paper's FPGA has, and holds a word.
    let given_word = given.peek("word").unwrap_or(1).min(WORD_LIMIT);
    let default_block = m.div_ceil(2).min(82).max(given_word);
    let block = given.peek("block").unwrap_or(default_block).clamp(1, BLOCK_LIMIT);

    let mut word = Parameter::count("word", "Word w2", 1..=WORD_LIMIT, block.div_ceil(2).min(4))
        .help("Bits of the second operand in a partial product. A product takes ⌈m/w1⌉·⌈m/w2⌉ + 3 cycles.");
    if block < WORD_LIMIT {
        word = word.at_most(block, "A word cannot be wider than a block.");
    }
    vec![
        Parameter::count("block", "Block w1", 1..=BLOCK_LIMIT, default_block)
            .help("Bits of the first operand in a partial product."),
        word,
        Parameter::count("capacity", "Capacity", m..=*DEGREES.end(), m)
            .help("The largest m that can be loaded at run time, and the width of the ports.")
            .floor(&format!("The curve's m = {m} is above that capacity.")),
        Parameter::switch("loadable", "Load by bus")
            .help("Lets the AXI wrapper and the C driver load a curve. The core's own ports always can.")
            .minor(!given.is("loadable", "true")),
    ]
}
