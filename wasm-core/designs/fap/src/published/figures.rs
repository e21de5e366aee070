//! The paper's analysis as tables and charts, for the assumptions that a user gives.

use tauscope_kit::Config;
use tauscope_kit::paper::Analysis;
use tauscope_kit::view::{Axis, Cell, Chart, Mark, Origin, Series, Sheet};
use tauscope_program::sets::Method;

use crate::published::analysis::{Model, feasible_digits, inversion};
use crate::published::results::{Row, VARIANTS, curve_and_table, rows};

const fn linear(label: &'static str) -> Axis {
    Axis { label, logarithmic: false }
}

const fn logarithmic(label: &'static str) -> Axis {
    Axis { label, logarithmic: true }
}

fn mark((x, y): (f64, f64), label: String) -> Mark {
    Mark { x, y, label, chosen: false }
}

fn estimated(name: impl Into<String>, joined: bool, marks: impl Iterator<Item = Mark>) -> Series {
    Series { name: name.into(), origin: Origin::Estimated, joined, dotted: true, marks: marks.collect() }
}

/// Singles out the highest mark, and returns its label.
fn choose_highest(series: &mut [Series]) -> String {
    let highest = series.iter_mut().flat_map(|series| &mut series.marks).max_by(|a, b| a.y.total_cmp(&b.y));
    highest.map_or_else(String::new, |mark| {
        mark.chosen = true;
        mark.label.clone()
    })
}

fn equations(model: Model) -> Sheet {
    let base = Model { processors: 1, multipliers: 1, converters: 1, digit: 11.min(model.degree), ..model };
    let (latency, area, time, throughput) = (model.latency(), model.area(), model.time(), model.throughput());
    let mut rows = vec![
        ("5, 16", "Product, cycles", "M = ⌈m/ν⌉ + c + 1", model.product() as f64),
        ("6", "Inversion, products", "⌊log₂(m − 1)⌋ + weight(m − 1) − 1", inversion(model.degree) as f64),
        ("17", "Multiplier, ALMs", "ν·A_F + A_c", model.multiplier_area()),
        ("18", "FAP, ALMs", "μ(ν·A_F + A_c) + A_p", model.processor_area()),
        ("7", "Area, ALMs", "A = φ·FAP + ψ·A_τ + A_i", area),
        ("Table II", "Latency, cycles", "L", latency.round()),
        ("8", "Time, µs", "t = L/f", time),
        ("9", "Throughput, a second", "T = jobs at once/t", throughput.round()),
        ("10", "Latency–area ratio, × 10⁹", "R_L = 1/(L·A)", 1e9 / (latency * area)),
        ("11", "Time–area ratio", "R_t = 1/(t·A)", 1e6 / (time * area)),
        ("12", "Throughput–area ratio", "R_T = T/A", throughput / area),
        ("13", "Speed-up in latency", "S_L = L₁/L", base.latency() / latency),
        ("14", "Speed-up in time", "S_t = t₁/t", base.time() / time),
        ("15", "Speed-up in throughput", "S_T = T/T₁", throughput / base.throughput()),
    ];
    if model.method == Method::Tnaf {
        rows.push(("19", "Converters needed", "ψ ≥ φ·t_τ/t_kP", model.converters_needed()));
    }
    let cells = |(number, name, formula, value): (&str, &str, &str, f64)| {
        [number, name, formula]
            .map(|text| Cell::Text(text.into()))
            .into_iter()
            .chain([Cell::Number(value)])
            .collect()
    };
    Sheet {
        title: "Eq. 5 to 19".into(),
        note: format!(
            "Estimated. The speed-ups are over φ = μ = 1 and ν = {}. Table II's constants are those of m = 163.",
            base.digit
        ),
        columns: vec!["Eq.", "Quantity", "Formula", "Value"],
        rows: rows.into_iter().map(cells).collect(),
    }
}

fn multiplier_counts(method: Method) -> impl Iterator<Item = usize> {
    VARIANTS.iter().filter(move |variant| variant.method == method).map(|variant| variant.multipliers)
}

fn many(model: Model) -> Sheet {
    let single = Model { multipliers: 1, ..model };
    let row = |(processors, multipliers): (usize, usize)| {
        let area =
            processors as f64 * Model { multipliers, ..model }.processor_area() / single.processor_area();
        let products = model.products(processors, multipliers);
        let speed_up = model.products(1, 1) / products;
        let ahead = if processors > 1 {
            5 * (processors - 1) * model.degree.div_ceil(processors) + 2 + inversion(model.degree)
        } else {
            0
        };
        let ahead = (model.method == Method::Ladder).then_some(ahead as f64);
        let cells = [processors as f64, multipliers as f64, products, area, speed_up, speed_up / area];
        cells.into_iter().chain(ahead).map(Cell::Number).collect()
    };
    let shapes =
        multiplier_counts(model.method).map(|count| (1, count)).chain((2..=6).map(|count| (count, 1)));
    let columns = ["φ", "μ", "Products", "Area", "Speed-up", "Speed-up/area"];
    Sheet {
        title: format!(
            "Table {}: many multipliers against many FAPs",
            if model.method == Method::Tnaf { "V" } else { "VI" }
        ),
        note: "Estimated from the products on the critical path. The area is in FAPs with one multiplier."
            .into(),
        columns: columns
            .into_iter()
            .chain((model.method == Method::Ladder).then_some("Precomputed"))
            .collect(),
        rows: shapes.map(row).collect(),
    }
}

fn digits(model: Model) -> Chart {
    let feasible = feasible_digits(model.degree);
    let marks = |wanted: bool| {
        let own = (1..=model.degree).filter(|digit| feasible.contains(digit) == wanted);
        let ratio = |model: Model| 1e6 / (model.product() as f64 * model.multiplier_area());
        own.map(|digit| mark((digit as f64, ratio(Model { digit, ..model })), format!("ν = {digit}")))
            .collect::<Vec<_>>()
            .into_iter()
    };
    let mut series = vec![
        estimated("feasible", true, marks(true)),
        estimated("no faster than a smaller ν", false, marks(false)),
    ];
    let list: Vec<String> = feasible.iter().map(usize::to_string).collect();
    Chart {
        title: "Fig. 5: the multiplier".into(),
        note: format!("The best is {}. Feasible: {}.", choose_highest(&mut series), list.join(", ")),
        x: logarithmic("digit size ν"),
        y: linear("R_L × 10⁶"),
        series,
    }
}

/// A line for each number of multipliers, through the feasible digit sizes.
fn lines(model: Model, place: impl Fn(Model) -> (f64, f64)) -> Vec<Series> {
    let line = |multipliers| {
        let at = |digit| {
            mark(place(Model { digit, multipliers, ..model }), format!("μ = {multipliers}, ν = {digit}"))
        };
        estimated(format!("μ = {multipliers}"), true, feasible_digits(model.degree).into_iter().map(at))
    };
    multiplier_counts(model.method).map(line).collect()
}

fn processors(model: Model) -> [Chart; 2] {
    let mut ratios =
        lines(model, |model| (model.digit as f64, 1e6 / (model.iteration() * model.processor_area())));
    let best = choose_highest(&mut ratios);
    let whole = choose_highest(&mut lines(model, |model| (0.0, 1.0 / (model.latency() * model.area()))));
    let iteration =
        if model.method == Method::Tnaf { "cycles of a point addition" } else { "cycles of a ladder step" };
    [
        Chart {
            title: "Fig. 6: the FAP".into(),
            note: format!("The best is {best}. With the whole area and latency it is {whole}."),
            x: logarithmic("digit size ν"),
            y: linear("R_L × 10⁶"),
            series: ratios,
        },
        Chart {
            title: "Fig. 7: one fast multiplier or several slow ones".into(),
            note: "For a given latency, the line furthest left is the smallest FAP.".into(),
            x: logarithmic("ALMs of a FAP"),
            y: logarithmic(iteration),
            series: lines(model, |model| (model.processor_area(), model.iteration())),
        },
    ]
}

fn implementations(model: Model) -> [Chart; 2] {
    let published = |place: &dyn Fn(Row) -> Option<(f64, f64)>| {
        [Method::Tnaf, Method::Ladder].map(|method| Series {
            name: curve_and_table(method).1.into(),
            origin: Origin::Published,
            joined: false,
            dotted: true,
            marks: rows()
                .filter(|row| row.method == method)
                .filter_map(|row| Some(mark(place(row)?, row.label())))
                .collect(),
        })
    };
    let mut times =
        published(&|row| (row.jobs == 1).then_some((row.alms as f64, row.nanoseconds as f64 / 1000.0)))
            .to_vec();
    let own = Mark { chosen: true, ..mark((model.area(), model.time()), "yours".into()) };
    times.push(estimated("Your assumptions", false, [own].into_iter()));

    let area = |row| Model { areas: model.areas, ..Model::of(row) }.area();
    let error = |row: Row| 100.0 * (area(row) / row.alms as f64 - 1.0);
    let (least, most) =
        rows().map(error).fold((f64::MAX, f64::MIN), |(least, most), e| (least.min(e), most.max(e)));
    let mut areas = published(&|row| Some((row.alms as f64, area(row)))).to_vec();
    let ends = [rows().map(|row| row.alms).min(), rows().map(|row| row.alms).max()].into_iter().flatten();
    let equal = estimated("no error", true, ends.map(|alms| mark((alms as f64, alms as f64), String::new())));
    areas.push(Series { dotted: false, ..equal });
    [
        Chart {
            title: "Fig. 10: the implementations".into(),
            note: "On a Stratix II, for m = 163 and one job at a time. The published Koblitz times include the conversion.".into(),
            x: logarithmic("ALMs"),
            y: logarithmic("time, µs"),
            series: times,
        },
        Chart {
            title: "Fig. 11: estimated against measured area".into(),
            note: format!("Eq. 7 is off by {least:+.1} % to {most:+.1} %.").replace('-', "−"),
            x: logarithmic("ALMs, as published"),
            y: logarithmic("ALMs, by eq. 7"),
            series: areas,
        },
    ]
}

/// The analysis under some assumptions; those of the paper where none is given.
pub fn analysis(given: &Config) -> Analysis {
    let parameters = Model::parameters(given);
    match Model::new(given) {
        Ok(model) => Analysis {
            parameters,
            problems: Vec::new(),
            sheets: vec![equations(model), many(model)],
            charts: [digits(model)]
                .into_iter()
                .chain(processors(model))
                .chain(implementations(model))
                .collect(),
        },
        Err(problems) => Analysis { parameters, problems, sheets: Vec::new(), charts: Vec::new() },
    }
}
