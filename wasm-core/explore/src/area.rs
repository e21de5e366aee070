//! Area and depth of any configuration: a weighted sum of the design's terms, fitted to the synthesis runs.

use std::cell::OnceCell;

use serde::Serialize;
use tauscope_kit::view::Origin;
use tauscope_kit::{Design, Format, Signal, Storage, Synthesis, SynthesisRun};
use tauscope_project::{Project, Setup};
use tauscope_registry::DESIGNS;
use tsify::Tsify;

/// A core's size.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Area {
    /// 6-input LUTs.
    pub luts: f64,
    /// Flip-flops, memories included.
    pub flip_flops: f64,
    /// The most LUTs in series.
    pub levels: f64,
    /// Synthesized, or estimated by the fit.
    pub origin: Origin,
}

/// How good a design's estimates are. Each run is predicted by a fit to the others.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Fit {
    /// The design.
    pub design: &'static str,
    /// The synthesis runs.
    pub runs: usize,
    /// For LUTs, flip-flops and levels: the mean and the worst error, in percent.
    pub errors: [(f64, f64); 3],
}

/// A run's terms for one quantity, and that quantity.
type Sample = (Vec<f64>, f64);

/// The weights, none negative, with the least sum of squared relative errors; by coordinate descent.
fn weights(samples: &[&Sample]) -> Vec<f64> {
    let mut weights = vec![0.0; samples.first().map_or(0, |(terms, _)| terms.len())];
    let mut residuals = vec![1.0; samples.len()];
    for _ in 0..3000 {
        for (index, weight) in weights.iter_mut().enumerate() {
            let column = || samples.iter().map(|(terms, value)| terms[index] / value);
            let norm: f64 = column().map(|x| x * x).sum();
            let along: f64 = column().zip(&residuals).map(|(x, residual)| x * residual).sum();
            let change = if norm > 0.0 { (along / norm).max(-*weight) } else { 0.0 };
            *weight += change;
            column().zip(&mut residuals).for_each(|(x, residual)| *residual -= change * x);
        }
    }
    weights
}

fn predict(weights: &[f64], terms: &[f64]) -> f64 {
    weights.iter().zip(terms).map(|(weight, term)| weight * term).sum::<f64>().round()
}

/// The terms for LUTs, flip-flops and levels. The signal table lists every flip-flop; Yosys removes a few that
/// are constant, for which the last term stands.
fn terms(setup: &Setup) -> [Vec<f64>; 3] {
    let own = setup.hardware.size_terms();
    let mut bits = vec![0.0, 0.0, 0.0, -1.0];
    for Signal { storage, format, width, .. } in setup.hardware.signals() {
        match storage {
            Storage::Register => {
                bits[usize::from(matches!(format, Format::Element | Format::Digits))] += *width as f64
            }
            Storage::Memory => bits[2] += *width as f64,
            _ => {}
        }
    }
    [own.luts, bits, own.levels]
}

fn values(Synthesis { luts, flip_flops, levels }: Synthesis) -> [f64; 3] {
    [luts, flip_flops, levels].map(|value| value as f64)
}

/// A design's runs, and the weights fitted to all of them.
struct Model {
    samples: [Vec<Sample>; 3],
    weights: [Vec<f64>; 3],
}

impl Model {
    fn new(design: &dyn Design) -> Self {
        let mut samples = <[Vec<Sample>; 3]>::default();
        for SynthesisRun { curve, config: parameters, figures } in design.synthesis_runs() {
            let project =
                Project { curve, parameters, ..Project::new(design.profile().name).expect("it is a design") };
            let setup = Setup::new(&project).expect("what was synthesized can be built");
            for ((list, terms), value) in samples.iter_mut().zip(terms(&setup)).zip(values(figures)) {
                list.push((terms, value));
            }
        }
        Self { weights: samples.each_ref().map(|list| weights(&list.iter().collect::<Vec<_>>())), samples }
    }
}

fn with_model<T>(design: &dyn Design, action: impl FnOnce(&Model) -> T) -> T {
    thread_local! {
        static MODELS: [OnceCell<Model>; DESIGNS.len()] = const { [const { OnceCell::new() }; DESIGNS.len()] };
    }
    let index =
        DESIGNS.iter().position(|other| other.profile().name == design.profile().name).unwrap_or_default();
    MODELS.with(|models| action(models[index].get_or_init(|| Model::new(design))))
}

/// What Yosys made of this core, or else the estimate.
pub fn area(setup: &Setup) -> Area {
    let estimate = |model: &Model| {
        let terms = terms(setup);
        (std::array::from_fn(|index| predict(&model.weights[index], &terms[index])), Origin::Estimated)
    };
    let ([luts, flip_flops, levels], origin) = setup
        .synthesized()
        .map_or_else(|| with_model(setup.design, estimate), |figures| (values(figures), Origin::Synthesized));
    Area { luts, flip_flops, levels, origin }
}

/// Every design's errors.
pub fn fits() -> Vec<Fit> {
    let errors = |samples: &Vec<Sample>| {
        let error = |(index, (terms, value)): (usize, &Sample)| {
            let others: Vec<&Sample> = samples[..index].iter().chain(&samples[index + 1..]).collect();
            100.0 * (predict(&weights(&others), terms) / value - 1.0).abs()
        };
        let errors: Vec<f64> = samples.iter().enumerate().map(error).collect();
        (errors.iter().sum::<f64>() / errors.len() as f64, errors.into_iter().fold(0.0, f64::max))
    };
    let fit = |design: &&dyn Design| {
        with_model(*design, |model| Fit {
            design: design.profile().name,
            runs: model.samples[0].len(),
            errors: model.samples.each_ref().map(errors),
        })
    };
    DESIGNS.iter().map(fit).collect()
}
