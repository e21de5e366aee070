//! The paper's tables, with what of ours to set beside each row.

use tauscope_kit::Config;
use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};
use tauscope_program::sets::Method;

use crate::published::accelerator::{Accelerator, Areas};
use crate::published::results::{
    Cost, Implementation, MERGE, VARIANTS, Variant, curve_of, implementations, results_table, speed_up_table,
};

pub(crate) fn paper() -> Paper {
    Paper {
        tables: vec![
            operations(),
            speed_ups(Method::Tnaf),
            speed_ups(Method::Ladder),
            latencies(Method::Ladder),
            latencies(Method::Tnaf),
            areas(),
        ],
        corrections: vec![
            (
                "Eq. 6",
                "An inversion takes ⌊log₂(m − 1)⌋ + weight(m − 1) − 1 products. Our copy has a ceiling.",
            ),
            (
                "Eq. 4",
                "It gives (0, 0, 0) if the two points are equal or one is infinity. Two zero flags find these cases.",
            ),
            ("Sect. III-B", "Three multipliers already give the ladder step a depth of two products."),
            (
                "Sect. V-B",
                "The best (μ, ν) is (1, 11) for a FAP alone. With the whole area of eq. 7 it is (1, 15).",
            ),
            ("τNAF", "The scalar must be reduced first, or the weight doubles."),
        ],
    }
}

fn blocking(multipliers: usize) -> Config {
    Config::default().with("issue", "blocking").with("multipliers", multipliers)
}

/// A cost of Table II, beside the routines of ours that do the same.
fn operation(
    name: &str,
    cost: Cost,
    method: Method,
    config: Config,
    routines: &'static [&'static str],
) -> PaperRow {
    let label = if cost.products == 0 { name.into() } else { format!("{name}: {cost}") };
    let cycles = cost.cycles(Accelerator::paper(method).product());
    PaperRow::new(label, cycles as f64).ours(curve_of(method), config, Metric::Routines(routines))
}

fn operations() -> PaperTable {
    let two_processors = blocking(1).with("processors", 2);
    let mut rows = vec![
        operation("Interfacing", Cost::new(0, 11), Method::Tnaf, blocking(1), &["load", "output"]),
        operation("First addition", Cost::new(0, 5), Method::Tnaf, blocking(1), &["first"]),
        operation("Frobenius maps", Cost::new(0, 7), Method::Tnaf, blocking(1), &["frobenius"]),
        operation("Affine addition", MERGE, Method::Tnaf, two_processors, &["compare", "sum"]),
    ];
    for &Variant { method, multipliers, iteration, map } in &VARIANTS {
        let row = |name: &str, cost, routines| {
            operation(&format!("{name}, μ = {multipliers}"), cost, method, blocking(multipliers), routines)
        };
        rows.extend(match method {
            Method::Tnaf => {
                [row("Mixed addition", iteration, &["add"]), row("Back to affine", map, &["affine"])]
            }
            Method::Ladder => {
                [row("Ladder step", iteration, &["step"]), row("y-recovery", map, &["recover"])]
            }
        });
    }
    let note = "At ν = 11, where M = 17. Ours are the built-in schedules under the blocking rule.";
    PaperTable { name: "Table II", title: "cycles of the point operations", note, rows }
}

fn areas() -> PaperTable {
    let Areas { function, multiplier, processor, interface, converter } = Areas::PUBLISHED;
    let named = [
        ("F-function", function),
        ("Rest of a multiplier", multiplier),
        ("Rest of a FAP", processor),
        ("Interface", interface),
        ("Converter", converter),
    ];
    let note = "Averages from the authors' synthesis runs, and the inputs of eq. 7. Yosys's LUTs do not compare with them.";
    let rows = named.map(|(name, alms)| PaperRow::new(name, alms as f64)).into();
    PaperTable { name: "Table III", title: "ALMs of the blocks", note, rows }
}

fn speed_ups(method: Method) -> PaperTable {
    let table = speed_up_table(method);
    let accelerator = Accelerator::paper(method);
    let row = |processors: usize, multipliers: usize, published: f64| {
        let formula = accelerator.products(1, 1) / accelerator.products(processors, multipliers);
        let config = blocking(multipliers).with("processors", processors);
        let row = PaperRow::new(format!("φ = {processors}, μ = {multipliers}"), published);
        row.formula(formula).ours(curve_of(method), config, Metric::SpeedUp)
    };
    let mut rows = Vec::new();
    rows.extend(table.by_multipliers.map(|(multipliers, ratio)| row(1, multipliers, ratio)));
    rows.extend(table.by_processors.map(|(processors, ratio)| row(processors, 1, ratio)));
    let title = if method == Method::Tnaf { "speed-up on K-163" } else { "speed-up on B-163" };
    let note = "The paper counts multiplications on the critical path. Ours is a ratio of cycles, under the blocking rule.";
    PaperTable { name: table.name, title, note, rows }
}

fn latency(row: Implementation) -> PaperRow {
    let mut config = blocking(row.multipliers).with("digit", row.digit).with("processors", row.processors);
    if row.jobs > 1 {
        config = config.with("split", "independent");
    }
    let formula = Accelerator::of(row).latency().round();
    let published = PaperRow {
        area: Some(format!("{} ALMs", row.alms)),
        omits: (row.method == Method::Tnaf).then_some("conversion"),
        ..PaperRow::new(row.label(), row.latency as f64)
    };
    published.formula(formula).ours(curve_of(row.method), config, Metric::Cycles)
}

fn latencies(method: Method) -> PaperTable {
    PaperTable {
        name: results_table(method),
        title: if method == Method::Tnaf { "mean cycles on K-163" } else { "mean cycles on B-163" },
        note: "The formula is Table II's, with ℓ = 163 or H(k) = 163/3. Ours is under the blocking rule. Neither includes waiting for digits.",
        rows: implementations().filter(|row| row.method == method).map(latency).collect(),
    }
}
