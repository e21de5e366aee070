//! The stretches of the timeline, which the model writes down as it runs.

use tauscope_kit::{Phase, Span};

use crate::model::state::Step;
use crate::model::unit::Unit;

pub(crate) fn span(unit: &Unit, start: usize) -> Span {
    let (phase, label) = match unit.stage(0).step {
        Step::Reduce => (Phase::Reduction, format!("Divide k by {}", unit.architecture.divisor())),
        Step::Halve => (Phase::Reduction, "Divide by τ".into()),
        Step::Settle => (Phase::Reduction, "Let the stages catch up".into()),
        Step::Gamma => (Phase::Reduction, "Form γ".into()),
        Step::Digits => (Phase::Generation, "Generate digits".into()),
        Step::Done | Step::Idle => (Phase::Output, "Done".into()),
    };
    Span::new(start, phase, label)
}
