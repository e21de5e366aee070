//! What is random about one trace. It follows from the seed and the trace's number alone, so it does not matter which
//! thread makes a trace, or when.

use rand::{Rng, SeedableRng};
use rand_distr::StandardNormal;
use rand_pcg::Pcg64Mcg;
use tauscope_arith::{Bits, Point};
use tauscope_kit::Job;
use tauscope_project::Setup;

use crate::campaign::{Campaign, Test, Vary};

/// A random point is a multiple of G by so many bits. That is quick, and its coordinates look as random as any.
const MULTIPLE_BITS: usize = 32;

/// The inputs and the noise of one trace.
pub(crate) struct Draw {
    pub job: Job,
    /// For a t-test: 0 for the fixed input, and 1 for the random ones.
    pub group: usize,
    noise_seed: u64,
    /// For whatever else is to be chosen.
    pub rng: Pcg64Mcg,
}

fn random_point(setup: &Setup, rng: &mut Pcg64Mcg) -> Point {
    let curve = setup.hardware.curve();
    loop {
        let point = curve.multiply(&Bits::random(rng, MULTIPLE_BITS), &curve.generator);
        if point != Point::Infinity {
            return point;
        }
    }
}

impl Draw {
    pub fn new(setup: &Setup, campaign: &Campaign, trace: usize) -> Self {
        let mut rng = Pcg64Mcg::seed_from_u64(u64::from(campaign.seed) << 32 | trace as u64);
        let group = trace % 2;
        let (has_random_key, has_random_point) = match (campaign.test, campaign.vary) {
            (Test::Tvla, Vary::Key) => (group == 1, false),
            (Test::Tvla, Vary::Point) => (false, group == 1),
            (Test::Tvla, Vary::Nothing) | (Test::Timing, _) => (true, false),
            (Test::Cpa | Test::Address, _) => (false, true),
            (Test::Faults, _) => (false, false),
        };

        let mut job = *setup.job();
        job.random = Bits::random(&mut rng, setup.hardware.random_width());
        if has_random_key {
            job.scalar = setup.hardware.curve().scalars(rng.random()).next().expect("they never run out");
        }
        if has_random_point {
            job.point = random_point(setup, &mut rng);
        }
        Self { job, group, noise_seed: rng.random(), rng }
    }

    /// Some counts with their noise, the first being that of the cycle `first`. A cycle's noise is the same whichever
    /// other cycles are measured. Samples are 32-bit numbers, so that an exported file has exactly those that we use.
    #[allow(clippy::cast_possible_truncation)]
    pub fn add_noise(&self, counts: &[u32], first: usize, deviation: f64) -> Vec<f32> {
        let sample = |(cycle, &count): (usize, &u32)| {
            let mut rng = Pcg64Mcg::seed_from_u64(self.noise_seed ^ cycle as u64);
            let normal: f64 = rng.sample(StandardNormal);
            (f64::from(count) + deviation * normal) as f32
        };
        (first..).zip(counts).map(sample).collect()
    }
}
