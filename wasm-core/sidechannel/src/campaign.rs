//! What a user asks to have measured.

use serde::{Deserialize, Serialize};
use tauscope_base::{Problem, Result};
use tsify::Tsify;

pub(crate) const MOST_TRACES: usize = 10_000_000;
const MOST_NOISE: f64 = 1e6;

/// The question that a campaign answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Test {
    /// Do the traces of a fixed input differ from those of random ones?
    #[default]
    Tvla,
    /// Which value of a key bit predicts the traces of known points better?
    Cpa,
    /// Which value of a key bit predicts the mean trace of the registers that hold addresses?
    Address,
    /// Do the cycles follow the key?
    Timing,
    /// What comes of a bit that flips in the register file, somewhere in the loop?
    Faults,
}

impl Test {
    /// A noise at which it takes some tens of traces to break an unprotected core, so that one can watch that happen.
    pub(crate) fn usual_noise(self, measured_bits: usize) -> f64 {
        let factor = match self {
            // Whole words differ between its hypotheses, but only a few bits between those on an address.
            Self::Cpa => 3.0,
            Self::Address => 0.25,
            Self::Tvla | Self::Timing | Self::Faults => 1.0,
        };
        (factor * (measured_bits as f64).sqrt()).ceil()
    }
}

/// What a cycle's sample counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Model {
    /// The bits that have changed: the Hamming distance.
    #[default]
    Distance,
    /// The bits that are 1: the Hamming weight.
    Weight,
}

/// In what the two groups of a t-test differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Vary {
    /// The project's key against random keys, all on its point.
    #[default]
    Key,
    /// Its point against random points, all with its key.
    Point,
    /// Both groups have random keys, so whatever is found is chance.
    Nothing,
}

/// The settings of a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    /// Its question.
    pub test: Test,
    /// How many runs it makes.
    pub traces: usize,
    /// The standard deviation of the noise, in bits. If absent, it follows the test and the bits that are measured.
    pub noise: Option<f64>,
    /// What it counts.
    pub model: Model,
    /// The blocks of the drawing that it measures; all of them if it is empty.
    pub units: Vec<String>,
    /// For a t-test: what differs between the groups,
    pub vary: Vary,
    /// the first cycle,
    pub from: usize,
    /// and the last. If absent, the last that works on the key bits below.
    pub to: Option<usize>,
    /// How many key bits it is about, in the order in which the core takes them,
    pub bits: usize,
    /// after passing over so many.
    pub skip: usize,
    /// From this follow all keys, points, random bits and noise.
    pub seed: u32,
}

impl Default for Campaign {
    fn default() -> Self {
        Self {
            test: Test::default(),
            traces: 1000,
            noise: None,
            model: Model::default(),
            units: Vec::new(),
            vary: Vary::default(),
            from: 0,
            to: None,
            bits: 32,
            skip: 0,
            seed: 1,
        }
    }
}

impl Campaign {
    /// Refuses what no hardware could be asked.
    pub(crate) fn check(&self) -> Result<()> {
        // A variance needs two traces, and a t-test needs one in each group.
        let fewest = match self.test {
            Test::Tvla => 4,
            Test::Cpa => 2,
            Test::Address | Test::Timing | Test::Faults => 1,
        };
        if !(fewest..=MOST_TRACES).contains(&self.traces) {
            let cause = format!("This test cannot be made with {}.", self.traces);
            return Err(Problem::new("traces", cause, format!("Take from {fewest} to 10 million.")));
        }
        if self.noise.is_some_and(|noise| !(0.0..=MOST_NOISE).contains(&noise)) {
            return Err(Problem::new("noise", "It is out of range.", "Give a number from 0 to a million."));
        }
        if self.bits == 0 {
            return Err(Problem::new("bits", "There is no key bit to look at.", "Take 1 or more."));
        }
        Ok(())
    }
}
