//! Everything about a converter that is fixed before it runs: its steps, its widths and its slices.

use std::ops::Range;

use tauscope_arith::tau::Ring;

use crate::parameters::Algorithm;

/// The most pipeline stages.
pub(crate) const MAX_STAGES: usize = 8;

/// A converter for one curve.
#[derive(Clone, Copy, Debug)]
pub struct Architecture {
    /// The curve's Z\[τ\].
    pub ring: Ring,
    pub(crate) algorithm: Algorithm,
    pub(crate) stages: usize,
    /// The cycles that a step takes.
    pub divider: usize,
}

impl Architecture {
    /// The converter that feeds a processor: accelerated, with a step every `divider` cycles.
    pub fn embedded(ring: Ring, stages: usize, divider: usize) -> Self {
        Self { ring, algorithm: Algorithm::Accelerated, stages, divider }
    }

    /// The most stages on a field of degree m. Each needs two bits of d, which has m + 1.
    pub fn most_stages(m: usize) -> usize {
        m.div_ceil(2).min(MAX_STAGES)
    }

    /// The stages that one path passes, if they are so thin that what each forwards depends on what it is forwarded.
    pub fn stages_in_series(&self) -> usize {
        let slice = (self.ring.degree + 1) / self.stages;
        if slice < 4 { self.stages } else { 0 }
    }

    /// Its pipeline stages.
    pub fn stages(&self) -> usize {
        self.stages
    }

    pub(crate) fn accelerated(&self) -> bool {
        self.algorithm == Algorithm::Accelerated
    }

    /// The digits that one step handles.
    pub(crate) fn stride(&self) -> usize {
        if self.algorithm == Algorithm::Lazy { 1 } else { 2 }
    }

    /// What one step divides by.
    pub(crate) fn divisor(&self) -> &'static str {
        if self.stride() == 2 { "τ²" } else { "τ" }
    }

    /// How often the reduction divides by that. As m is odd, divisions by τ² leave one by τ to be done.
    pub(crate) fn divisions(&self) -> usize {
        self.ring.degree / self.stride()
    }

    /// The digits that are generated. Our copy of the paper says m + 4, but m + 5 occur.
    pub fn length(&self) -> usize {
        self.ring.degree + 5
    }

    /// The ring in which the datapath computes. The accelerated one is built for the trace −1 alone.
    pub(crate) fn datapath(&self) -> Ring {
        if self.accelerated() { Ring { trace: -1, ..self.ring } } else { self.ring }
    }

    /// The datapath's τ as a multiple of the curve's: 1, or −1 where their traces differ.
    pub(crate) fn base_sign(&self) -> i8 {
        self.ring.trace * self.datapath().trace
    }

    /// Whether γ is (b0 − d0, b1 + d1) rather than (b0 + d0, b1 − d1), in the accelerated form.
    pub(crate) fn gamma_negated(&self) -> bool {
        // Each division has negated d. And in base −τ, the m-th power of the base acts as −1.
        let divisions_negate = self.divisions() % 2 == 1;
        let base_negates = self.ring.trace == 1;
        divisions_negate != base_negates
    }

    /// The bits of d0 and d1.
    pub(crate) fn long_bits(&self) -> usize {
        self.ring.degree + if self.accelerated() { 1 } else { 2 }
    }

    /// The bits of a0, a1, b0 and b1. They are half as long as d, since |τ| = √2.
    pub(crate) fn short_bits(&self) -> usize {
        self.ring.degree.div_ceil(2) + if self.accelerated() { 2 } else { 3 }
    }

    /// The lowest bit of d that belongs to a stage.
    fn long_edge(&self, stage: usize) -> usize {
        if stage == 0 {
            return 0;
        }
        if stage == self.stages {
            return self.long_bits();
        }
        // The tables need three bits in stage 0, and forwarding needs two in each later one.
        let even_share = if self.stages > 3 {
            // In a deep pipeline stage 0 has no more than those three, since it must also wait for the tables.
            3 + (stage - 1) * (self.long_bits() - 3) / (self.stages - 1)
        } else {
            stage * self.long_bits() / self.stages
        };
        even_share.max(2 * stage + 1)
    }

    /// A stage's bits of d.
    pub(crate) fn long_slice(&self, stage: usize) -> Range<usize> {
        self.long_edge(stage)..self.long_edge(stage + 1)
    }

    /// A stage's bits of a and b.
    pub(crate) fn short_slice(&self, stage: usize) -> Range<usize> {
        let edge = |stage: usize| stage * self.short_bits() / self.stages;
        edge(stage)..edge(stage + 1)
    }
}
