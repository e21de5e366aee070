//! The data of this design's own views: the overlapping loop, and a product as it forms.

use serde::Serialize;
use tauscope_kit::view::{Fact, LaneView, Origin, ProgramView, RoutineView};
use tauscope_program::sets::Section;
use tsify::Tsify;

use crate::model::machine::CustomCore;
use crate::number::Montgomery;
use crate::program::architecture::Architecture;
use crate::program::sources::{Role, RoutineSource};
use crate::rtl::fold::needs_product;

/// What becomes of a limb that falls off the bottom, in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum FoldKind {
    /// The constant has nothing there.
    Nothing,
    /// Shifts and additions do.
    Shifts,
    /// It takes a DSP block.
    Product,
}

/// A multiplier over GF(p).
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct Columns {
    radix: usize,
    limbs: usize,
    /// The limbs of a that a step takes.
    digit: usize,
    /// The bits of a column.
    bits: usize,
    /// For each limb of the result, the dearest way in which anything is folded into it.
    folds: Vec<FoldKind>,
}

/// What only this design shows of a run.
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct CustomDetails {
    /// The routine whose iterations overlap, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pipelined: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<Columns>,
}

/// A product whose columns are being added up.
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct Forming {
    text: String,
    /// The steps whose products are in the columns.
    steps: usize,
    /// How often the columns have moved down.
    shifts: usize,
    /// Whether every fold is in too, so that only carries remain.
    whole: bool,
}

/// What only this design shows of a cycle.
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct CustomLive {
    /// For each multiplier.
    #[tsify(type = "(Forming | null)[]")]
    products: Vec<Option<Forming>>,
}

fn fold_kind(system: &Montgomery, limb: usize, column: usize) -> FoldKind {
    match [system.fold[limb][column], system.last_fold[limb][column]] {
        [0, 0] => FoldKind::Nothing,
        constants if needs_product(constants) => FoldKind::Product,
        _ => FoldKind::Shifts,
    }
}

/// The products of two limbs in one multiplier's folds.
fn fold_products(system: &Montgomery) -> usize {
    let places = (0..system.digit).flat_map(|limb| (0..system.limbs).map(move |column| (limb, column)));
    places.filter(|&(limb, column)| fold_kind(system, limb, column) == FoldKind::Product).count()
}

/// All products of two limbs in one multiplier. Each takes a DSP block.
pub(crate) fn limb_products(system: &Montgomery) -> usize {
    system.limbs * system.digit + fold_products(system)
}

/// The routine whose iterations overlap, if there is one.
fn pipelined_routine(architecture: &Architecture) -> Option<usize> {
    architecture.sources.with_role(Role::Section(Section::Step)).first().copied()
}

pub(crate) fn details(architecture: &Architecture) -> CustomDetails {
    let columns = |system: &Montgomery| {
        let dearest = |column| {
            (0..system.digit).map(|limb| fold_kind(system, limb, column)).max_by_key(|&kind| kind as usize)
        };
        let folds = (0..system.limbs).filter_map(dearest).collect();
        Columns {
            radix: system.radix,
            limbs: system.limbs,
            digit: system.digit,
            bits: system.column_bits(),
            folds,
        }
    };
    CustomDetails { pipelined: pipelined_routine(architecture), columns: architecture.system().map(columns) }
}

pub(crate) fn live(core: &CustomCore) -> CustomLive {
    let architecture = &core.architecture;
    let latencies = &architecture.latencies;
    // A step's products are in the columns this long after the step before it. Up to two stages come after the columns.
    let stages = architecture.parameters.stages;
    let delay = stages - stages.saturating_sub(2).min(2);
    let forming = |unit: usize| {
        let own = core.activity.works.iter().filter(|work| work.unit == unit);
        let mut aged =
            own.filter_map(|work| Some((work, (core.activity.cycle - work.issued).checked_sub(delay)?)));
        let (work, age) = aged.rfind(|(_, age)| (1..=latencies.interval).contains(age))?;
        let text = architecture.operation(work.origin).text.clone();
        Some(Forming {
            text,
            steps: age.min(latencies.steps),
            shifts: (age - 1).min(latencies.steps),
            whole: age == latencies.interval,
        })
    };
    CustomLive { products: (0..architecture.parameters.multipliers).map(forming).collect() }
}

pub(crate) fn program(architecture: &Architecture) -> ProgramView {
    let resources = &architecture.resources;
    let routines =
        architecture.sources.routines.iter().zip(&architecture.routines).map(|(source, routine)| {
            let RoutineSource { id, title, text, .. } = source;
            RoutineView::new(id, title, text, &routine.graph, &routine.places, routine.length, resources)
        });
    ProgramView { lanes: resources.units.iter().map(LaneView::from).collect(), routines: routines.collect() }
}

pub(crate) fn facts(architecture: &Architecture) -> Vec<Fact> {
    let latencies = &architecture.latencies;
    let timing = format!(
        "In cycles, their interval on one multiplier is {} and their latency {}.",
        latencies.interval, latencies.product
    );
    let mut facts = vec![Fact { label: "Products", text: timing, origin: Origin::Simulated }];
    if let Some(step) = pipelined_routine(architecture) {
        let interval = architecture.routines[step].length;
        let text = format!(
            "A step starts every {interval} cycles, and {} can be under way at once.",
            architecture.loop_stages
        );
        facts.push(Fact { label: "Loop", text, origin: Origin::Simulated });
    }
    if let Some(system) = architecture.system() {
        let folding = fold_products(system);
        let blocks = architecture.parameters.multipliers * limb_products(system);
        let reduction = if folding == 0 {
            "p is sparse, so the reduction needs none".into()
        } else {
            format!("the reduction has {folding} in each multiplier")
        };
        let text = format!(
            "{blocks} products of {0} × {0} bits, on words of {1} limbs; {reduction}.",
            system.limb_bits(),
            system.limbs
        );
        facts.push(Fact { label: "DSP blocks", text, origin: Origin::Estimated });
    }
    facts
}
