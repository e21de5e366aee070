//! Quotients in a formula. The steps of an inversion depend on m, so they cannot be in a ROM for every field. The
//! controller strings them together once in a job, for one coordinate, just before `[out]` runs.

use tauscope_base::{Problem, Result};
use tauscope_program::formula::syntax::{Exponent, Expression, Factor, Node};
use tauscope_program::sets::Formula;

/// What the inversion leaves: the square root of the inverse. No formula can assign a name with a space.
pub(crate) const ROOT: &str = "root of the inverse";

/// Calls `visit` on each divisor within an expression, and makes what it leaves a factor.
fn each_divisor(
    expression: &mut Expression,
    visit: &mut dyn FnMut(&mut Expression) -> Result<()>,
) -> Result<()> {
    match &mut expression.node {
        Node::Name(_) | Node::Integer(_) => {}
        Node::Power(base, _) => each_divisor(base, visit)?,
        Node::Sum(terms) => {
            for (_, term) in terms {
                each_divisor(term, visit)?;
            }
        }
        Node::Product(factors) => {
            for (how, factor) in factors {
                if *how == Factor::Over {
                    visit(factor)?;
                    *how = Factor::Times;
                } else {
                    each_divisor(factor, visit)?;
                }
            }
        }
    }
    Ok(())
}

/// Lets a formula multiply by the controller's inverse where it divides by one of the `invertible` names or a power of
/// it, and says which that is. Any other quotient is refused.
pub(crate) fn use_inverse(formula: &mut Formula, invertible: &[String]) -> Result<Option<usize>> {
    let mut inverted = None;
    let mut replace = |divisor: &mut Expression| {
        let base = match &mut divisor.node {
            Node::Power(base, _) => base,
            _ => divisor,
        };
        let coordinate =
            invertible.iter().position(|name| matches!(&base.node, Node::Name(own) if own == name));
        if coordinate.is_none() || inverted.is_some_and(|earlier| Some(earlier) != coordinate) {
            let cause = "This core cannot divide here. It inverts once in a job: one coordinate, for [out].";
            let mend = "Use projective coordinates, and divide only in [out], as in I = 1/Z1.";
            return Err(Problem::new("formula", cause, mend).at(base.start));
        }
        inverted = coordinate;
        let root = base.with(Node::Name(ROOT.into()));
        base.node = Node::Power(Box::new(root), Exponent::Integer(2));
        Ok(())
    };
    let replaced =
        formula.assignments.iter_mut().try_for_each(|line| each_divisor(&mut line.value, &mut replace));
    replaced.map_err(|problem| formula.locate(problem))?;
    Ok(inverted)
}
