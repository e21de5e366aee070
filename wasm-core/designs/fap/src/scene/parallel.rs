//! What the views say about several processors: the splitting of Table IV, the fixed base's cost, throughput.

use serde::Serialize;
use tauscope_arith::split::Splitting;
use tauscope_arith::{Bits, recode};
use tauscope_base::text::superscript;
use tauscope_kit::view::{Fact, Origin};
use tauscope_kit::{Journal, Outcome};
use tsify::Tsify;

use crate::program::architecture::Architecture;
use crate::published::results::speed_ups;
use crate::scene::points::{TablePoint, points};

/// One processor's part of the bits of k.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct SplitRow {
    /// The part, in hex.
    part: String,
    /// The point that it multiplies.
    base: String,
    weight: usize,
    length: usize,
}

/// The data of the FAP's own views.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct FapDetails {
    /// The bits of k as a whole, by windows and cyclically: the paper's Table IV for this scalar.
    table: Vec<(&'static str, Vec<SplitRow>)>,
    /// The paper's estimate of the speed-up for each number of processors, and where it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<(&'static str, Vec<(usize, f64)>)>,
    /// With the τNAF, the points that its digits name.
    points: Vec<TablePoint>,
}

fn split_rows(bits: &[i8], splitting: Splitting, processors: usize) -> Vec<SplitRow> {
    let mut rows = Vec::new();
    for (lane, digits) in splitting.parts(processors, bits).iter().enumerate() {
        // A window counts its positions from its own start, so its point makes up for that.
        let base = match splitting {
            Splitting::Window(width) if lane > 0 => format!("2{}P", superscript(lane * width)),
            _ => "P".into(),
        };
        let part = recode::positions(digits, 1);
        rows.push(SplitRow {
            part: part.hex(digits.len().max(1)),
            base,
            weight: part.weight(),
            length: digits.len(),
        });
    }
    rows
}

pub(crate) fn details(architecture: &Architecture, k: &Bits) -> FapDetails {
    let bits = recode::binary(k);
    let processors = architecture.parameters.processors;
    let width = bits.len().div_ceil(processors).max(1);
    let table = vec![
        ("k", split_rows(&bits, Splitting::Cyclic, 1)),
        ("Window", split_rows(&bits, Splitting::Window(width), processors)),
        ("Cyclic", split_rows(&bits, Splitting::Cyclic, processors)),
    ];
    let estimate = speed_ups(architecture).map(|table| (table.name, table.by_processors.into()));
    FapDetails { table, estimate, points: points(architecture) }
}

fn throughput(jobs: &[Outcome]) -> Fact {
    let end = jobs.iter().map(|job| job.start + job.cycles).max().unwrap_or_default();
    let count = if jobs.len() == 1 { "1 job".into() } else { format!("{} jobs", jobs.len()) };
    let text = format!("{count} in {end} cycles: one every {}.", end / jobs.len().max(1));
    Fact { label: "Throughput", text, origin: Origin::Simulated }
}

/// Eq. 19 with the simulated times, if there are converters.
fn converters_needed(architecture: &Architecture, jobs: &[Outcome]) -> Option<Fact> {
    let converting: usize = jobs.iter().filter_map(|job| job.converter).map(|(_, cycles)| cycles).sum();
    if converting == 0 {
        return None;
    }
    let multiplying: usize = jobs.iter().map(|job| job.cycles - job.conversion_cycles).sum();
    let needed = (architecture.parameters.processors * converting) as f64 / multiplying as f64;
    let converters = architecture.converters();
    let limit = if needed > converters as f64 {
        "the converters are the bottleneck"
    } else {
        "the processors set the pace"
    };
    let text = format!("Eq. 19 asks for ψ ≥ {needed:.2}. With ψ = {converters}, {limit}.");
    Some(Fact { label: "Converters", text, origin: Origin::Estimated })
}

/// What the table of base points costs, if there is one.
fn fixed_base(architecture: &Architecture) -> Option<Fact> {
    let points = architecture.bases.len();
    let multiples = points.checked_sub(1)?;
    let bits = 2 * architecture.curve.degree() * points;
    let doublings = multiples * architecture.window();
    // Five for a doubling, and the way back to affine coordinates as Table II has it.
    let products = 5 * doublings + 11;
    let text = format!(
        "P and {multiples} of its multiples are built in: {bits} bits, and {doublings} doublings beforehand, about \
         {products} field multiplications. Another P makes another core."
    );
    Some(Fact { label: "Fixed base point", text, origin: Origin::Estimated })
}

pub(crate) fn facts(architecture: &Architecture, journal: &Journal) -> Vec<Fact> {
    let mut facts = Vec::new();
    if architecture.parameters.independent() {
        facts.push(throughput(&journal.outcomes));
        facts.extend(converters_needed(architecture, &journal.outcomes));
    }
    facts.extend(fixed_base(architecture));
    facts
}
