//! The terms of which its area, its depth and its period are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::parameters::Parameters;
use crate::program::architecture::Architecture;
use crate::program::path::{Path, nodes};

/// X1, Z1, X2, Z2, T and R.
const REGISTERS: usize = 6;

pub(crate) fn terms(architecture: &Architecture) -> SizeTerms {
    let Architecture { path, parameters, curve, .. } = architecture;
    let m = curve.degree();
    let tree_bits: usize = (1..=path.depth()).map(|level| nodes(level) * path.sizes[level]).sum();
    let luts = [path.leaf_gates(), tree_bits, m, parameters.stages];

    // The stages as they are cut, but in the LUTs that Yosys maps to.
    let delays = Architecture::standard(curve, Parameters { lut: 6, ..*parameters }).path.delays;
    let mapped = Path { delays, ..path.clone() };
    let mut terms = SizeTerms::new(&luts, &[1, mapped.period()], REGISTERS);

    // Karatsuba's method all the way down has about m^1.58 products. In long stages Yosys trades area for depth.
    let gates = (m as f64).powf(3f64.log2());
    terms.luts.extend([gates, gates / parameters.stages.pow(2) as f64]);
    terms
}

pub(crate) fn period_terms(architecture: &Architecture) -> Vec<f64> {
    let Architecture { path, parameters, curve, .. } = architecture;
    // The stages as they are cut, but in the 4-input LUTs of the FPGA.
    let delays = Architecture::standard(curve, Parameters { lut: 4, ..*parameters }).path.delays;
    let levels = Path { delays, ..path.clone() }.period() as f64;
    // In a larger multiplier each wire is longer.
    vec![1.0, levels, levels * (curve.degree() as f64).sqrt()]
}
