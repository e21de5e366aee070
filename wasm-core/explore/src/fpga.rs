//! Which boards a core fits, estimated from its area.

use serde::Serialize;
use tauscope_project::Setup;
use tsify::Tsify;

use crate::area::area;

/// The 4-input LUTs of a core with its AXI wrapper, for each 6-input LUT of the core alone. The routed cores lie between
/// these: low where memories are much of the area, since a board has RAM for them, and high where XOR networks are.
const LEAST_GROWTH: f64 = 0.85;
const MOST_GROWTH: f64 = 1.5;
/// About the 4-input LUTs of the serial bridge and the reset.
const BRIDGE: f64 = 300.0;

/// Each board of `make bitstream`: its name, the words that choose it, and its 4-input LUTs.
const BOARDS: [(&str, &str, f64); 5] = [
    ("iCE40-HX8K breakout", "BOARD=hx8k", 7_680.0),
    ("ULX3S 12F", "BOARD=ulx3s SIZE=12k", 12_000.0),
    ("ULX3S 25F", "BOARD=ulx3s SIZE=25k", 24_000.0),
    ("ULX3S 45F", "BOARD=ulx3s SIZE=45k", 44_000.0),
    ("ULX3S 85F", "BOARD=ulx3s SIZE=85k", 84_000.0),
];

/// How an estimate's range lies to a board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Likelihood {
    /// All of the range is below it.
    Fits,
    /// It is within the range.
    MayFit,
    /// All of the range is above it.
    TooLarge,
}

/// The estimate for one board.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct BoardFit {
    /// The board's name.
    pub board: &'static str,
    /// The command that finds out.
    pub command: String,
    /// What is to be expected of it.
    pub likelihood: Likelihood,
}

/// The estimate for each board, from the smallest. A core that multiplies no points comes with no board.
pub fn board_fits(setup: &Setup) -> Vec<BoardFit> {
    if !setup.design.profile().multiplies {
        return Vec::new();
    }
    let luts = area(setup).luts;
    let fit = |&(board, words, size): &(&'static str, &str, f64)| {
        let likelihood = if MOST_GROWTH * luts + BRIDGE <= size {
            Likelihood::Fits
        } else if LEAST_GROWTH * luts + BRIDGE <= size {
            Likelihood::MayFit
        } else {
            Likelihood::TooLarge
        };
        BoardFit { board, command: format!("make bitstream {words}"), likelihood }
    };
    BOARDS.iter().map(fit).collect()
}
