//! What the views say about several processors: the splitting of Table IV, the fixed base's cost, throughput.

use serde::Serialize;
use tauscope_arith::split::Splitting;
use tauscope_arith::{Bits, recode};
use tauscope_base::text::superscript;
use tauscope_kit::Journal;
use tauscope_kit::view::{Fact, Origin};
use tsify::Tsify;

use crate::program::architecture::Architecture;
use crate::published::results::speed_ups;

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
}

pub(crate) fn details(architecture: &Architecture, k: &Bits) -> FapDetails {
    let (bits, processors) = (recode::binary(k), architecture.parameters.processors);
    let width = bits.len().div_ceil(processors).max(1);
    let rows = |splitting: Splitting, processors| {
        let row = |(lane, digits): (usize, Vec<i8>)| SplitRow {
            part: recode::positions(&digits, 1).hex(digits.len().max(1)),
            base: if lane > 0 && splitting != Splitting::Cyclic {
                format!("2{}P", superscript(lane * width))
            } else {
                "P".into()
            },
            weight: digits.iter().filter(|&&digit| digit != 0).count(),
            length: digits.len(),
        };
        splitting.parts(processors, &bits).into_iter().enumerate().map(row).collect()
    };
    let table = vec![
        ("k", rows(Splitting::Cyclic, 1)),
        ("Window", rows(Splitting::Window(width), processors)),
        ("Cyclic", rows(Splitting::Cyclic, processors)),
    ];
    FapDetails { table, estimate: speed_ups(architecture) }
}

fn throughput(architecture: &Architecture, journal: &Journal) -> Vec<Fact> {
    let (jobs, processors) = (&journal.outcomes, architecture.parameters.processors);
    let end = jobs.iter().map(|job| job.start + job.cycles).max().unwrap_or_default();
    let text = format!(
        "{} in {end} cycles: one every {}.",
        if jobs.len() == 1 { "1 job".into() } else { format!("{} jobs", jobs.len()) },
        end / jobs.len().max(1)
    );
    let mut facts = vec![Fact { label: "Throughput", text, origin: Origin::Simulated }];
    let converting: usize = jobs.iter().filter_map(|job| job.converter).map(|(_, cycles)| cycles).sum();
    if converting > 0 {
        let multiplying: usize = jobs.iter().map(|job| job.cycles - job.conversion_cycles).sum();
        let needed = (processors * converting) as f64 / multiplying as f64;
        let limit = if needed > architecture.converters() as f64 {
            "the converters are the bottleneck"
        } else {
            "the processors set the pace"
        };
        let text =
            format!("Eq. 19 asks for ψ ≥ {needed:.2}. With ψ = {}, {limit}.", architecture.converters());
        facts.push(Fact { label: "Converters", text, origin: Origin::Estimated });
    }
    facts
}

pub(crate) fn facts(architecture: &Architecture, journal: &Journal) -> Vec<Fact> {
    if architecture.parameters.independent() {
        return throughput(architecture, journal);
    }
    let Some(multiples) = architecture.bases.len().checked_sub(1) else { return Vec::new() };
    let (doublings, bits) =
        (multiples * architecture.window(), 2 * architecture.curve.degree() * architecture.bases.len());
    let text = format!(
        "P and {multiples} of its multiples are built in: {bits} bits, and {doublings} doublings beforehand, about {} \
         field multiplications. Another P makes another core.",
        5 * doublings + 11
    );
    vec![Fact { label: "Fixed base point", text, origin: Origin::Estimated }]
}
