//! The generated module `custom_fold`: products with the constants of one modulus.

use tauscope_kit::Source;
use tauscope_kit::verilog::{module, port};

use crate::number::Montgomery;

/// A constant with more powers of 2 than this is worth a DSP block.
const MOST_SHIFTS: usize = 2;

/// A number as the fewest signed powers of 2, which is its non-adjacent form: whether each is subtracted, and its exponent.
fn signed_powers(mut rest: i64) -> Vec<(bool, u32)> {
    let mut powers = Vec::new();
    while rest != 0 {
        let exponent = rest.trailing_zeros();
        // Take the sign that clears the next bit too.
        let is_negative = rest >> (exponent + 1) & 1 == 1;
        rest -= if is_negative { -1 << exponent } else { 1 << exponent };
        powers.push((is_negative, exponent));
    }
    powers
}

/// Whether a limb is multiplied by either of two constants on a DSP block, and not by shifts and additions.
pub(crate) fn needs_product(constants: [i64; 2]) -> bool {
    constants.iter().any(|&constant| signed_powers(constant).len() > MOST_SHIFTS)
}

fn signed_literal(bits: usize, value: i64) -> String {
    let sign = if value < 0 { "-" } else { "" };
    format!("{sign}{bits}'sd{}", value.abs())
}

/// `limb` times a constant, by shifts and additions.
fn shifted_sum(limb: &str, constant: i64, bits: usize) -> String {
    let term = |(is_negative, exponent): (bool, u32)| {
        format!("{} ({limb} <<< {exponent})", if is_negative { '-' } else { '+' })
    };
    let terms: Vec<String> = signed_powers(constant).into_iter().rev().map(term).collect();
    if terms.is_empty() { signed_literal(bits, 0) } else { terms.join(" ").trim_start_matches("+ ").into() }
}

/// What one limb adds to one column, if anything.
fn term(limb: &str, [usual, last]: [i64; 2], system: &Montgomery) -> Option<String> {
    let bits = system.column_bits();
    if needs_product([usual, last]) {
        // The choice is made between limbs. Between wider numbers, synthesis would take two DSP blocks.
        let [usual, last] = [usual, last].map(|constant| signed_literal(system.limb_bits(), constant));
        return Some(format!("{limb} * widened(last_i ? {last} : {usual})"));
    }
    (usual != 0 || last != 0)
        .then(|| format!("(last_i ? {} : {})", shifted_sum(limb, last, bits), shifted_sum(limb, usual, bits)))
}

pub(super) fn fold(system: &Montgomery) -> Source {
    let limb_bits = system.limb_bits();
    let bits = system.column_bits();
    // Inlined into the multiplier, this function would meet its namesake there, and Verilator would warn.
    let mut body = String::from("  /* verilator no_inline_module */\n");
    body += &format!(
        "  function signed [{}:0] widened(input [{top}:0] limb);\n    widened = {{{{{}{{limb[{top}]}}}}, limb}};\n  endfunction\n\n",
        bits - 1,
        bits - limb_bits,
        top = limb_bits - 1
    );
    for limb in 0..system.digit {
        body += &format!(
            "  wire signed [{}:0] low{limb} = widened(low_i[{} +: {limb_bits}]);\n",
            bits - 1,
            limb * limb_bits
        );
    }
    body += "\n";
    for column in 0..system.limbs {
        let constants = |limb: usize| [system.fold[limb][column], system.last_fold[limb][column]];
        let terms: Vec<String> = (0..system.digit)
            .filter_map(|limb| term(&format!("low{limb}"), constants(limb), system))
            .collect();
        let sum = if terms.is_empty() { signed_literal(bits, 0) } else { terms.join("\n    + ") };
        body += &format!("  assign sums_o[{} +: {bits}] = {sum};\n", column * bits);
    }

    let shift = system.radix * system.digit;
    let header = format!(
        "What falls off the bottom of a multiplier's columns, times 2^-{} modulo p; after the last step, times 2^-{shift}.\n\n\
         Generated. Combinational. Where a limb of such a constant is one or two powers of 2, shifts do for a product.",
        2 * shift
    );
    let ports = [
        port("input  wire", system.digit * limb_bits, "low_i"),
        "input  wire last_i".into(),
        port("output wire", system.limbs * bits, "sums_o"),
    ];
    Source::Generated { module: "custom_fold", text: module("custom_fold", &header, &ports, &body) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_constant_becomes_the_fewest_shifts() {
        assert_eq!(shifted_sum("x", 15, 9), "(x <<< 4) - (x <<< 0)");
        assert_eq!(shifted_sum("x", -8, 9), "- (x <<< 3)");
        assert!(needs_product([0, 19]) && !needs_product([-65536, 6]));
    }
}
