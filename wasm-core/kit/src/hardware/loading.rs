//! Hardware whose curve is data: a host can load another between two jobs.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve};
use tauscope_base::Result;

use super::Hardware;

/// A curve that the host loads before a job of a run. It stays for the jobs that follow.
#[derive(Clone, Debug)]
pub struct Reload {
    /// The job's number, from 1 on.
    pub job: usize,
    /// The curve.
    pub curve: Rc<Curve>,
}

/// Some of the six classes of binary curve that a formula can tell apart: a is 0, 1 or another value, and b is 1 or another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CurveClasses(pub u8);

impl CurveClasses {
    /// Every binary curve.
    pub const ALL: Self = Self(0b11_1111);

    /// The class of a curve, as one bit. The C driver has the same numbering.
    pub fn of(curve: &Curve) -> Self {
        let by_a = curve.a.bit_length().min(2);
        let by_b = if curve.b == Bits::ONE { 0 } else { 3 };
        Self(1 << (by_a + by_b))
    }

    /// Whether a curve is in one of them.
    pub fn contains(self, curve: &Curve) -> bool {
        self.0 & Self::of(curve).0 != 0
    }
}

/// What such hardware supplies besides.
pub trait Loader {
    /// The same hardware with a host that loads these curves, in the order of their jobs. A curve that does not fit is
    /// refused.
    fn reloading(&self, reloads: &[Reload]) -> Result<Rc<dyn Hardware>>;
    /// The hardware as a job of its run meets it, with the curve that has been loaded by then.
    fn during(&self, job: usize) -> &dyn Hardware;
    /// The curves on which its formulas obey the group law.
    fn classes(&self) -> CurveClasses;
    /// Whether its AXI wrapper can load a curve too.
    fn loads_by_bus(&self) -> bool;
    /// Cycles that no job on any curve exceeds.
    fn most_cycles(&self) -> u64;
}

/// Any hardware as a job of its run meets it.
pub fn during(hardware: &dyn Hardware, job: usize) -> &dyn Hardware {
    hardware.loader().map_or(hardware, |loader| loader.during(job))
}

/// The loader of hardware whose AXI wrapper can load a curve.
pub fn bus_loader(hardware: &dyn Hardware) -> Option<&dyn Loader> {
    hardware.loader().filter(|loader| loader.loads_by_bus())
}

/// What a host writes to load a curve, by address: m, the polynomial, a, b, and whether to use the τNAF.
pub fn curve_parts(curve: &Curve) -> [Bits; 5] {
    let uses_tau = usize::from(curve.frobenius_trace().is_some());
    [curve.degree().into(), curve.modulus(), curve.a, curve.b, uses_tau.into()]
}
