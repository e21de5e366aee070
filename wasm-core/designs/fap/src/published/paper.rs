//! The paper's tables, with what of ours to set beside each row.

use tauscope_kit::Config;
use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};
use tauscope_program::sets::Method;

use crate::published::analysis::Model;
use crate::published::results::{MERGE, Row, VARIANTS, Variant, curve_and_table, rows, speed_up_table};

pub(crate) fn paper() -> Paper {
    let methods = [Method::Tnaf, Method::Ladder];
    let tables = [operations()]
        .into_iter()
        .chain(methods.map(speed_ups))
        .chain(methods.map(latencies).into_iter().rev())
        .chain([areas()]);
    Paper {
        tables: tables.collect(),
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

fn operations() -> PaperTable {
    let row = |name: &str, method: Method, config, routines, (times, constant): (usize, usize)| {
        let printed = if times == 0 { String::new() } else { format!(": {times}M + {constant}") };
        let row = PaperRow::new(format!("{name}{printed}"), (times * 17 + constant) as f64);
        row.ours(curve_and_table(method).0, config, Metric::Routines(routines))
    };
    let mut rows = vec![
        row("Interfacing", Method::Tnaf, blocking(1), &["load", "output"], (0, 11)),
        row("First addition", Method::Tnaf, blocking(1), &["first"], (0, 5)),
        row("Frobenius maps", Method::Tnaf, blocking(1), &["frobenius"], (0, 7)),
        row("Affine addition", Method::Tnaf, blocking(1).with("processors", 2), &["compare", "sum"], MERGE),
    ];
    for &Variant { method, multipliers, iteration, map } in &VARIANTS {
        let parts: [(_, &[_], _); 2] = match method {
            Method::Tnaf => [("Mixed addition", &["add"], iteration), ("Back to affine", &["affine"], map)],
            Method::Ladder => [("Ladder step", &["step"], iteration), ("y-recovery", &["recover"], map)],
        };
        rows.extend(parts.map(|(name, routines, cycles)| {
            row(&format!("{name}, μ = {multipliers}"), method, blocking(multipliers), routines, cycles)
        }));
    }
    let note = "At ν = 11, where M = 17. Ours are the built-in schedules under the blocking rule.";
    PaperTable { name: "Table II", title: "cycles of the point operations", note, rows }
}

fn areas() -> PaperTable {
    let Model { areas: [function, multiplier, processor, interface, converter], .. } =
        Model::paper(Method::Tnaf);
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
    let (name, ratios) = speed_up_table(method);
    let wider =
        if method == Method::Tnaf { [(1, 2, 1.581), (1, 3, 1.964)] } else { [(1, 2, 1.978), (1, 4, 2.941)] };
    let model = Model::paper(method);
    let row = |(processors, multipliers, published)| {
        PaperRow::new(format!("φ = {processors}, μ = {multipliers}"), published)
            .formula(model.products(1, 1) / model.products(processors, multipliers))
            .ours(
                curve_and_table(method).0,
                blocking(multipliers).with("processors", processors),
                Metric::SpeedUp,
            )
    };
    let rows = wider
        .into_iter()
        .chain((2..).zip(ratios).map(|(processors, ratio)| (processors, 1, ratio)))
        .map(row)
        .collect();
    let title = if method == Method::Tnaf { "speed-up on K-163" } else { "speed-up on B-163" };
    let note = "The paper counts multiplications on the critical path. Ours is a ratio of cycles, under the blocking rule.";
    PaperTable { name, title, note, rows }
}

fn latencies(method: Method) -> PaperTable {
    let (curve, name) = curve_and_table(method);
    let row = |row: Row| {
        let mut config =
            blocking(row.multipliers).with("digit", row.digit).with("processors", row.processors);
        if row.jobs > 1 {
            config = config.with("split", "independent");
        }
        let figure = PaperRow::new(row.label(), row.latency as f64).formula(Model::of(row).latency().round());
        PaperRow { area: Some(format!("{} ALMs", row.alms)), ..figure.ours(curve, config, Metric::Cycles) }
    };
    PaperTable {
        name,
        title: if method == Method::Tnaf { "mean cycles on K-163" } else { "mean cycles on B-163" },
        note: "The formula is Table II's, with ℓ = 163 or H(k) = 163/3. Ours is under the blocking rule. Neither includes waiting for digits.",
        rows: rows().filter(|row| row.method == method).map(row).collect(),
    }
}
