//! The terms of which its area and its depth are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::program::architecture::{Architecture, Parameters};
use crate::program::instruction::T;
use crate::program::path::{Path, nodes};

pub(crate) fn terms(architecture: &Architecture) -> SizeTerms {
    let Architecture { path, parameters, curve, .. } = architecture;
    let m = path.sizes[0];
    let depth = path.depth();
    let leaves = nodes(depth) * path.sizes[depth].pow(2);
    let tree: usize = (1..=depth).map(|level| nodes(level) * path.sizes[level]).sum();
    // The stages as they are cut, but in the LUTs that Yosys maps to.
    let delays = Architecture::standard(curve, Parameters { lut: 6, ..*parameters }).path.delays;
    let mapped = Path { delays, ..path.clone() };
    let mut terms = SizeTerms::new(&[leaves, tree, m, parameters.stages], &[1, mapped.period()], T + 2);

    // Karatsuba's method all the way down has about m^1.58 products. In long stages Yosys trades area for depth.
    let gates = (m as f64).powf(3f64.log2());
    terms.luts.extend([gates, gates / parameters.stages.pow(2) as f64]);
    terms
}
