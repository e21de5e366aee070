//! The generalized Itoh–Tsujii inversion.
//!
//! Let βk = C^(2^k − 1). Then β(j+k) = βj^(2^k)·βk, and 1/C is the square of β(m−1). The powerblock squares n
//! times in each circuit, so the chain counts in units of n, from βn to the last multiple of n up to m − 1.

use tauscope_base::text::superscript;

use crate::parameters::Parameters;
use crate::program::chain::{addition_chain, increments};
use crate::program::instruction::TAP_BITS;
use crate::program::listing::Listing;
use crate::program::path::Path;

/// What a word's `taps` can count.
const MAX_CASCADE: usize = (1 << TAP_BITS) - 1;

/// The n for LUTs with this many inputs. By Table 5, quad circuits suit 4-input LUTs, and pairs of them 6-input LUTs.
pub(crate) fn squarings_for(lut: usize) -> usize {
    if lut == 4 { 2 } else { 4 }
}

/// The powerblock, and the chain that runs on it.
#[derive(Clone, Debug)]
pub(crate) struct Inversion {
    /// The n: 2 or 4.
    pub squarings: usize,
    /// The circuits in series, u_s.
    pub cascade: usize,
    pub chain: Vec<usize>,
    /// Whether the chain ends 2 short of m − 1.
    pub short: bool,
}

impl Inversion {
    pub fn new(m: usize, path: &Path, parameters: Parameters) -> Self {
        let squarings = squarings_for(parameters.lut);
        let chain = addition_chain((m - 1) / squarings);

        // The powerblock is not pipelined, so its cascade must fit one stage. Nor need it outdo the chain's longest step.
        let circuit_delay = path.delays.quad * squarings / 2;
        let ideal_period = path.total().div_ceil(parameters.stages);
        let fitting = path.delays.luts.cascade(circuit_delay, ideal_period);
        let useful = increments(&chain).max().unwrap_or(1);
        let cascade = fitting.min(useful).min(MAX_CASCADE);
        Self { squarings, cascade, chain, short: !(m - 1).is_multiple_of(squarings) }
    }

    /// From C in T and C² in Z2 to β(m−1) in T. It keeps β2 in X2, and an element of the chain in Z2.
    pub(super) fn write(&self, list: &mut Listing) {
        list.push("T = T*Z2", "β2");
        if self.squarings == 4 {
            let keep = if self.short { "X2 = T" } else { "" };
            list.push_both(&format!("T = T*T^4; {keep}"), "β4", "β2");
        }
        let steps: Vec<(usize, usize)> = self.chain.iter().copied().zip(increments(&self.chain)).collect();
        for &(from, added) in &steps {
            self.raise(list, from, added);
            // A step doubles, or adds the element that was kept. A doubling keeps its own if a later step needs it.
            let doubles = added == from;
            let is_needed_later = steps.iter().any(|&(later, addend)| later > from && addend == from);
            let factor = if doubles { "T" } else { "Z2" };
            let keep = if doubles && is_needed_later { "Z2 = T" } else { "" };
            list.push_both(&format!("T = {factor}*R; {keep}"), &self.beta(from + added), &self.beta(from));
        }
        if self.short {
            let top = self.chain[self.chain.len() - 1] * self.squarings + 2;
            list.push("T = X2*T^4", &format!("β{top}"));
        }
    }

    /// The name of the chain's element.
    fn beta(&self, element: usize) -> String {
        format!("β{}", element * self.squarings)
    }

    /// Sends the element `from`, which is in T, through `circuits` of the powerblock, a cascade at a time, into R.
    fn raise(&self, list: &mut Listing, from: usize, circuits: usize) {
        for done in (0..circuits).step_by(self.cascade) {
            let taps = self.cascade.min(circuits - done);
            let source = if done == 0 { "T" } else { "R" };
            let name = format!("{}^2{}", self.beta(from), superscript((done + taps) * self.squarings));
            list.push_both(&format!("R = {source}^(2^{})", taps * self.squarings), "", &name);
        }
    }
}
