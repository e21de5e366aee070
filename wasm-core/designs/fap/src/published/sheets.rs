//! The paper's equations and its Tables V and VI, worked out for an accelerator.

use tauscope_kit::view::{Cell, Sheet};
use tauscope_program::sets::Method;

use crate::published::accelerator::{Accelerator, inversion};
use crate::published::results::{Variant, speed_up_table};

fn equation(number: &str, quantity: &str, formula: &str, value: f64) -> Vec<Cell> {
    vec![
        Cell::Text(number.into()),
        Cell::Text(quantity.into()),
        Cell::Text(formula.into()),
        Cell::Number(value),
    ]
}

pub(crate) fn equations(accelerator: Accelerator) -> Sheet {
    let degree = accelerator.degree;
    let base =
        Accelerator { processors: 1, multipliers: 1, converters: 1, digit: 11.min(degree), ..accelerator };
    let latency = accelerator.latency();
    let area = accelerator.area();
    let time = accelerator.time();
    let throughput = accelerator.throughput();
    let mut rows = vec![
        equation("5, 16", "Product, cycles", "M = ⌈m/ν⌉ + c + 1", accelerator.product() as f64),
        equation("6", "Inversion, products", "⌊log₂(m − 1)⌋ + weight(m − 1) − 1", inversion(degree) as f64),
        equation("17", "Multiplier, ALMs", "ν·A_F + A_c", accelerator.multiplier_area()),
        equation("18", "FAP, ALMs", "μ(ν·A_F + A_c) + A_p", accelerator.processor_area()),
        equation("7", "Area, ALMs", "A = φ·FAP + ψ·A_τ + A_i", area),
        equation("Table II", "Latency, cycles", "L", latency.round()),
        equation("8", "Time, µs", "t = L/f", time),
        equation("9", "Throughput, a second", "T = jobs at once/t", throughput.round()),
        equation("10", "Latency–area ratio, × 10⁹", "R_L = 1/(L·A)", 1e9 / (latency * area)),
        equation("11", "Time–area ratio", "R_t = 1/(t·A)", 1e6 / (time * area)),
        equation("12", "Throughput–area ratio", "R_T = T/A", throughput / area),
        equation("13", "Speed-up in latency", "S_L = L₁/L", base.latency() / latency),
        equation("14", "Speed-up in time", "S_t = t₁/t", base.time() / time),
        equation("15", "Speed-up in throughput", "S_T = T/T₁", throughput / base.throughput()),
    ];
    if accelerator.method == Method::Tnaf {
        rows.push(equation("19", "Converters needed", "ψ ≥ φ·t_τ/t_kP", accelerator.converters_needed()));
    }
    Sheet {
        title: "Eq. 5 to 19".into(),
        note: format!(
            "Estimated. The speed-ups are over φ = μ = 1 and ν = {}. Table II's constants are those of m = 163.",
            base.digit
        ),
        columns: vec!["Eq.", "Quantity", "Formula", "Value"],
        rows,
    }
}

/// The products that it takes to find the base points of a ladder's windows: five a doubling, and the way back to affine.
fn precomputation(degree: usize, processors: usize) -> usize {
    if processors == 1 {
        return 0;
    }
    let doublings = (processors - 1) * degree.div_ceil(processors);
    5 * doublings + 2 + inversion(degree)
}

fn parallelism_row(accelerator: Accelerator, processors: usize, multipliers: usize) -> Vec<Cell> {
    let area_with = |multipliers| Accelerator { multipliers, ..accelerator }.processor_area();
    let area = processors as f64 * area_with(multipliers) / area_with(1);
    let products = accelerator.products(processors, multipliers);
    let speed_up = accelerator.products(1, 1) / products;
    let mut figures = vec![processors as f64, multipliers as f64, products, area, speed_up, speed_up / area];
    if accelerator.method == Method::Ladder {
        figures.push(precomputation(accelerator.degree, processors) as f64);
    }
    figures.into_iter().map(Cell::Number).collect()
}

/// Table V or VI.
pub(crate) fn parallelism(accelerator: Accelerator) -> Sheet {
    let mut columns = vec!["φ", "μ", "Products", "Area", "Speed-up", "Speed-up/area"];
    if accelerator.method == Method::Ladder {
        columns.push("Precomputed");
    }
    let variants = Variant::all_of(accelerator.method);
    let many_multipliers = variants.map(|variant| parallelism_row(accelerator, 1, variant.multipliers));
    let many_processors = (2..=6).map(|processors| parallelism_row(accelerator, processors, 1));
    Sheet {
        title: format!("{}: many multipliers against many FAPs", speed_up_table(accelerator.method).name),
        note: "Estimated from the products on the critical path. The area is in FAPs with one multiplier."
            .into(),
        columns,
        rows: many_multipliers.chain(many_processors).collect(),
    }
}
