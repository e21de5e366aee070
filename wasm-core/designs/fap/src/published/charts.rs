//! The paper's figures, drawn anew for an accelerator.

use tauscope_kit::view::{Axis, Chart, Mark, Origin, Series};
use tauscope_program::sets::Method;

use crate::published::accelerator::{Accelerator, feasible_digits};
use crate::published::results::{Implementation, Variant, implementations as published_rows, results_table};

fn linear(label: &'static str) -> Axis {
    Axis { label, logarithmic: false }
}

fn logarithmic(label: &'static str) -> Axis {
    Axis { label, logarithmic: true }
}

fn mark(x: f64, y: f64, label: String) -> Mark {
    Mark { x, y, label, chosen: false }
}

fn estimated_line(name: impl Into<String>, marks: Vec<Mark>) -> Series {
    Series { name: name.into(), origin: Origin::Estimated, joined: true, dotted: true, marks }
}

fn estimated_dots(name: &str, marks: Vec<Mark>) -> Series {
    Series { joined: false, ..estimated_line(name, marks) }
}

/// Singles out the highest mark, and returns its label.
fn choose_highest(series: &mut [Series]) -> String {
    let marks = series.iter_mut().flat_map(|series| &mut series.marks);
    let Some(highest) = marks.max_by(|a, b| a.y.total_cmp(&b.y)) else { return String::new() };
    highest.chosen = true;
    highest.label.clone()
}

/// Fig. 5.
pub(crate) fn multiplier(accelerator: Accelerator) -> Chart {
    let feasible = feasible_digits(accelerator.degree);
    let wasteful = (1..=accelerator.degree).filter(|digit| !feasible.contains(digit));
    let at = |digit: usize| {
        let resized = Accelerator { digit, ..accelerator };
        let ratio = 1e6 / (resized.product() as f64 * resized.multiplier_area());
        mark(digit as f64, ratio, format!("ν = {digit}"))
    };
    let mut series = vec![
        estimated_line("feasible", feasible.iter().copied().map(at).collect()),
        estimated_dots("no faster than a smaller ν", wasteful.map(at).collect()),
    ];
    let best = choose_highest(&mut series);
    let list: Vec<String> = feasible.iter().map(usize::to_string).collect();
    Chart {
        title: "Fig. 5: the multiplier".into(),
        note: format!("The best is {best}. Feasible: {}.", list.join(", ")),
        x: logarithmic("digit size ν"),
        y: linear("R_L × 10⁶"),
        series,
    }
}

/// A quantity to plot.
type Quantity = fn(&Accelerator) -> f64;

/// A line for each number of multipliers, through the feasible digit sizes.
fn lines(accelerator: Accelerator, x: Quantity, y: Quantity) -> Vec<Series> {
    let mut series = Vec::new();
    for &Variant { multipliers, .. } in Variant::all_of(accelerator.method) {
        let at = |digit| {
            let resized = Accelerator { digit, multipliers, ..accelerator };
            mark(x(&resized), y(&resized), format!("μ = {multipliers}, ν = {digit}"))
        };
        let marks = feasible_digits(accelerator.degree).into_iter().map(at).collect();
        series.push(estimated_line(format!("μ = {multipliers}"), marks));
    }
    series
}

/// Fig. 6.
pub(crate) fn processor(accelerator: Accelerator) -> Chart {
    let digit: Quantity = |resized| resized.digit as f64;
    let own_ratio: Quantity = |resized| 1e6 / (resized.iteration() * resized.processor_area());
    let whole_ratio: Quantity = |resized| 1.0 / (resized.latency() * resized.area());
    let mut series = lines(accelerator, digit, own_ratio);
    let best = choose_highest(&mut series);
    let best_as_a_whole = choose_highest(&mut lines(accelerator, digit, whole_ratio));
    Chart {
        title: "Fig. 6: the FAP".into(),
        note: format!("The best is {best}. With the whole area and latency it is {best_as_a_whole}."),
        x: logarithmic("digit size ν"),
        y: linear("R_L × 10⁶"),
        series,
    }
}

/// Fig. 7.
pub(crate) fn fast_against_several(accelerator: Accelerator) -> Chart {
    let iteration = match accelerator.method {
        Method::Tnaf => "cycles of a point addition",
        Method::Ladder => "cycles of a ladder step",
    };
    Chart {
        title: "Fig. 7: one fast multiplier or several slow ones".into(),
        note: "For a given latency, the line furthest left is the smallest FAP.".into(),
        x: logarithmic("ALMs of a FAP"),
        y: logarithmic(iteration),
        series: lines(accelerator, Accelerator::processor_area, Accelerator::iteration),
    }
}

/// A series for each table of results, with the published area across. Rows without a `height` are left out.
fn published(height: impl Fn(Implementation) -> Option<f64>) -> Vec<Series> {
    let at = |row: Implementation| Some(mark(row.alms as f64, height(row)?, row.label()));
    let series = |method| Series {
        name: results_table(method).into(),
        origin: Origin::Published,
        joined: false,
        dotted: true,
        marks: published_rows().filter(|row| row.method == method).filter_map(at).collect(),
    };
    vec![series(Method::Tnaf), series(Method::Ladder)]
}

/// Fig. 10.
pub(crate) fn implementations(accelerator: Accelerator) -> Chart {
    let mut series = published(|row| (row.jobs == 1).then_some(row.nanoseconds as f64 / 1000.0));
    let own = Mark { chosen: true, ..mark(accelerator.area(), accelerator.time(), "yours".into()) };
    series.push(estimated_dots("Your assumptions", vec![own]));
    Chart {
        title: "Fig. 10: the implementations".into(),
        note: "On a Stratix II, for m = 163 and one job at a time. The published Koblitz times include the conversion.".into(),
        x: logarithmic("ALMs"),
        y: logarithmic("time, µs"),
        series,
    }
}

/// Fig. 11.
pub(crate) fn area_error(accelerator: Accelerator) -> Chart {
    let estimate = |row| Accelerator { areas: accelerator.areas, ..Accelerator::of(row) }.area();
    let errors = || published_rows().map(|row| 100.0 * (estimate(row) / row.alms as f64 - 1.0));
    let least = errors().fold(f64::MAX, f64::min);
    let most = errors().fold(f64::MIN, f64::max);

    // A perfect estimate would lie on the diagonal.
    let areas = || published_rows().map(|row| row.alms);
    let ends = areas().min().into_iter().chain(areas().max());
    let diagonal = ends.map(|alms| mark(alms as f64, alms as f64, String::new())).collect();
    let mut series = published(|row| Some(estimate(row)));
    series.push(Series { dotted: false, ..estimated_line("no error", diagonal) });
    Chart {
        title: "Fig. 11: estimated against measured area".into(),
        note: format!("Eq. 7 is off by {least:+.1} % to {most:+.1} %.").replace('-', "−"),
        x: logarithmic("ALMs, as published"),
        y: logarithmic("ALMs, by eq. 7"),
        series,
    }
}
