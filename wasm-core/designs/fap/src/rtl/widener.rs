//! The digit set, as the constants of `tnaf_widener.v`.

use tauscope_arith::Bits;
use tauscope_arith::long::ShortElement;
use tauscope_kit::verilog::{Constant, literal};

use crate::model::widener::{REST_BITS, top_weight};
use crate::program::architecture::Architecture;
use crate::program::table::{Plan, Recipe};

/// An element as `{r1, r0}`.
fn packed(ShortElement { r0, r1 }: ShortElement) -> Bits {
    Bits::from_signed_fields(&[r0, r1], REST_BITS)
}

pub(super) fn widener_constants(architecture: &Architecture, plan: &Plan) -> Vec<Constant> {
    let digits = &plan.digits;
    let entries = architecture.parameters.entries();
    // The odd digits in the order of their two's complement, so that the hardware need not negate.
    let odd_digits =
        (0..1 << digits.width).skip(1).step_by(2).map(|r0| digits.residue(ShortElement { r0, r1: 0 }));
    let row = |digit: i8| {
        let alpha = digits.element(digit);
        (
            literal(2 * REST_BITS, &packed(alpha)),
            format!("{digit} stands for {} {:+} tau", alpha.r0, alpha.r1),
        )
    };
    let rows: Vec<(String, String)> = odd_digits.map(row).collect();
    let infinite: usize =
        (0..entries).map(|entry| usize::from(plan.recipe(entry) == Recipe::Infinity) << entry).sum();
    vec![
        Constant::integer("WIDTH", digits.width),
        Constant::integer("REST_BITS", REST_BITS),
        Constant::integer("TAU", digits.tau),
        Constant::vector("TOP_WEIGHT", 2 * REST_BITS, &packed(top_weight(digits))),
        Constant::vector("INFINITE", entries, &infinite.into()),
        Constant::table("ALPHAS", &rows),
    ]
}
