//! The paper's model of latency and area (eq. 5 to 19), for any field and any areas of the blocks.

use tauscope_program::sets::Method;

use crate::published::results::{Cost, Implementation, Variant, assumed_digits};

/// The digit sizes that are the smallest for their latency.
pub(crate) fn feasible_digits(degree: usize) -> Vec<usize> {
    let saves_a_cycle = |&digit: &usize| digit == 1 || degree.div_ceil(digit) < degree.div_ceil(digit - 1);
    (1..=degree).filter(saves_a_cycle).collect()
}

/// Eq. 6: the products of an inversion.
pub(crate) fn inversion(degree: usize) -> usize {
    ((degree - 1).ilog2() + (degree - 1).count_ones() - 1) as usize
}

/// Table III, in ALMs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Areas {
    /// One F-function.
    pub function: usize,
    /// The rest of a multiplier.
    pub multiplier: usize,
    /// The rest of a FAP.
    pub processor: usize,
    pub interface: usize,
    pub converter: usize,
}

impl Areas {
    pub const PUBLISHED: Self =
        Self { function: 177, multiplier: 407, processor: 730, interface: 233, converter: 928 };
}

/// An accelerator as the paper describes one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Accelerator {
    pub method: Method,
    pub degree: usize,
    /// The multiplier's pipeline stages, c.
    pub stages: usize,
    pub digit: usize,
    pub multipliers: usize,
    pub processors: usize,
    pub converters: usize,
    /// Whether each processor has a job of its own.
    pub independent: bool,
    /// Of the processors, in MHz.
    pub clock: usize,
    pub converter_clock: usize,
    pub areas: Areas,
}

impl Accelerator {
    /// The paper's smallest processor, at about its clocks.
    pub fn paper(method: Method) -> Self {
        Self {
            method,
            degree: 163,
            stages: 1,
            digit: 11,
            multipliers: 1,
            processors: 1,
            converters: 1,
            independent: false,
            clock: 168,
            converter_clock: 88,
            areas: Areas::PUBLISHED,
        }
    }

    pub fn of(Implementation { method, processors, jobs, multipliers, digit, .. }: Implementation) -> Self {
        Self { processors, multipliers, digit, independent: jobs > 1, ..Self::paper(method) }
    }

    /// Eq. 5 and 16.
    pub fn product(&self) -> usize {
        self.degree.div_ceil(self.digit) + self.stages + 1
    }

    /// A cost of Table II in this field. Each of ten products or more holds an inversion, which has 9 at m = 163.
    fn in_own_field(&self, cost: Cost) -> Cost {
        if cost.products > 9 {
            Cost { products: cost.products - 9 + inversion(self.degree), ..cost }
        } else {
            cost
        }
    }

    /// Table II's formula for a whole job, with each of its costs measured by `measure`.
    fn total(&self, measure: impl Fn(Cost) -> usize) -> f64 {
        let sharing = if self.independent { 1 } else { self.processors };
        let digits = assumed_digits(self.method, self.degree);
        let variant = Variant::of(self.method, self.multipliers);
        variant.latency(digits, sharing, |cost| measure(self.in_own_field(cost)))
    }

    /// The mean cycles of a point multiplication.
    pub fn latency(&self) -> f64 {
        self.total(|cost| cost.cycles(self.product()))
    }

    /// Tables V and VI: the products on the critical path of one job.
    pub fn products(&self, processors: usize, multipliers: usize) -> f64 {
        let sharing = Self { processors, multipliers, independent: false, ..*self };
        sharing.total(|cost| cost.products).round()
    }

    /// The cycles of a point addition or a ladder step.
    pub fn iteration(&self) -> f64 {
        Variant::of(self.method, self.multipliers).iteration.cycles(self.product()) as f64
    }

    /// Eq. 17.
    pub fn multiplier_area(&self) -> f64 {
        (self.digit * self.areas.function + self.areas.multiplier) as f64
    }

    /// Eq. 18.
    pub fn processor_area(&self) -> f64 {
        self.multipliers as f64 * self.multiplier_area() + self.areas.processor as f64
    }

    /// Eq. 7.
    pub fn area(&self) -> f64 {
        let converters = if self.method == Method::Tnaf { self.converters } else { 0 };
        let shared = converters * self.areas.converter + self.areas.interface;
        self.processors as f64 * self.processor_area() + shared as f64
    }

    /// Eq. 8, in µs.
    pub fn time(&self) -> f64 {
        self.latency() / self.clock as f64
    }

    /// Eq. 9, a second.
    pub fn throughput(&self) -> f64 {
        let jobs = if self.independent { self.processors } else { 1 };
        jobs as f64 * 1e6 / self.time()
    }

    /// Eq. 19: the converters that keep independent processors busy.
    pub fn converters_needed(&self) -> f64 {
        let conversion_cycles = 3 * self.degree + 2;
        let conversion_time = conversion_cycles as f64 / self.converter_clock as f64;
        let job_time = Self { independent: true, ..*self }.time();
        self.processors as f64 * conversion_time / job_time
    }
}
