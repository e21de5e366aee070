//! The jobs of a bundle's testbenches.

use tauscope_arith::Point;

use crate::{Job, Outcome};

/// A job that a bundle's testbench runs.
#[derive(Clone, Debug)]
pub struct Trial {
    /// What is special about it.
    pub title: &'static str,
    /// The inputs.
    pub job: Job,
    /// kP by the reference arithmetic; none if the core must refuse the point, or give up.
    pub expected: Option<Point>,
    /// Whether the point is off the curve.
    pub off_curve: bool,
    /// What the model made of it.
    pub outcome: Outcome,
}

impl Trial {
    /// Whether the core must raise `error_o`.
    pub fn is_refused(&self) -> bool {
        self.expected.is_none()
    }

    /// Whether it must raise `infinity_o`.
    pub fn gives_infinity(&self) -> bool {
        self.expected == Some(Point::Infinity)
    }
}
