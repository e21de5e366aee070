//! The words of the storage through which the routines meet, and the two zero flags.

use tauscope_program::formula::{Interface, Source};
use tauscope_program::sets::FormulaSet;

/// The words of the base point, in the order of their declaration. A negative digit exchanges the last two.
pub(crate) const BASE: [usize; 3] = [2, 0, 1];
/// Those of the first coordinates of the sum Q. In the end they hold x and y of the result.
pub(crate) const X: usize = 3;
pub(crate) const Y: usize = 4;
const Z: usize = 5;
/// That of the curve's a. Any further coordinates come after it, and then b.
pub(crate) const A: usize = 6;
/// The inversion borrows two words of the base point, for the power that it squares and the one that it keeps.
pub(crate) const SQUARED: usize = 0;
pub(crate) const POWER: usize = 1;

/// Flag A rises where the points are equal or P is on the curve, and flag B where a result is infinity.
pub(crate) const FLAG_A: usize = 0;
pub(crate) const FLAG_B: usize = 1;

/// The words that outlive a routine, for one formula set.
pub(crate) struct Homes {
    /// By address.
    pub names: Vec<String>,
    /// Those of Q, in the order of its coordinates.
    pub sum: Vec<usize>,
    /// That of the curve's b, if a formula needs it after the start.
    pub b: Option<usize>,
}

impl Homes {
    pub fn new(set: &FormulaSet, keeps_b: bool) -> Self {
        let sum: Vec<usize> = [X, Y, Z].into_iter().chain(A + 1..).take(set.coordinates.len()).collect();
        let further_coordinates = sum.len().saturating_sub(3);
        let mut names = vec!["spare".to_owned(); A + 1 + further_coordinates];
        names[A] = "a".into();
        for (name, &home) in set.base.iter().zip(&BASE).chain(set.coordinates.iter().zip(&sum)) {
            names[home].clone_from(name);
        }
        let b = keeps_b.then_some(names.len());
        names.extend(b.map(|_| "b".into()));
        Self { names, sum, b }
    }

    /// The curve's coefficients, also by their names in the Explicit-Formulas Database.
    pub fn constants(&self) -> Interface {
        let with_a = Interface::default().given("a a2", Source::Register(A));
        match self.b {
            Some(b) => with_a.given("b a6", Source::Register(b)),
            None => with_a,
        }
    }
}
