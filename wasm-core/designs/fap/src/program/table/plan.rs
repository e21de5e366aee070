//! How each point of the table is made from those before it.
//!
//! Frobenius maps cost next to nothing, so each new point is ±τ^i·A ± B for two known ones. The sum and the difference
//! have one denominator, and all the denominators of a round share one inversion.
//!
//! On a toy curve a point of the table may be infinity, or equal to another. That does not depend on P, since τ acts on
//! the whole subgroup as one integer. So it is settled here, and no sum in the table ever meets an exceptional case.

use tauscope_arith::long::ShortElement;
use tauscope_arith::window::DigitSet;
use tauscope_arith::{Bits, Curve};

/// What a round's inversion costs, and each denominator that shares it, in about the time of a product.
const INVERSION_COST: usize = 14;
const DENOMINATOR_COST: usize = 3;
/// No element that is met here has a norm of 2^12. So in a larger subgroup, only 0 gives infinity.
const SMALL_ORDER_BITS: usize = 12;

/// ±τ^`maps` times a point of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub entry: usize,
    pub maps: usize,
    pub negative: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recipe {
    /// It is P.
    Given,
    /// It is infinity, so its digits are never added.
    Infinity,
    /// It is a known point, mapped.
    Image(Term),
    /// It is a sum, made in a round that counts from 1.
    Sum { round: usize, terms: [Term; 2] },
}

/// A table's digits, and its points in the order in which they are made.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub digits: DigitSet,
    /// Each entry with its recipe.
    pub steps: Vec<(usize, Recipe)>,
}

/// Entries that are made with one denominator, each with its two terms.
type Chord = Vec<(usize, [Term; 2])>;

/// The integer by which τ multiplies, and the order that it counts modulo, if that is small.
fn small_action(curve: &Curve, trace: i64) -> Option<(i64, i64)> {
    if curve.order.bit_length() > SMALL_ORDER_BITS {
        return None;
    }
    let order = curve.order.signed_field(0, SMALL_ORDER_BITS + 1);
    let mapped = curve.multiply_by_expansion(&[0, 1], &curve.generator);
    let mut roots = (0..order).filter(|root| (root * root - trace * root + 2) % order == 0);
    let is_tau =
        |root: &i64| curve.multiply(&Bits::from_signed_fields(&[*root], 32), &curve.generator) == mapped;
    Some((roots.find(is_tau).expect("τ acts as one of its equation's two roots"), order))
}

#[derive(Clone)]
struct Planner<'a> {
    digits: &'a DigitSet,
    small_action: Option<(i64, i64)>,
    steps: Vec<(usize, Recipe)>,
    rounds: usize,
    cost: usize,
}

impl Planner<'_> {
    /// Whether two elements multiply P to the same point.
    fn agree(&self, left: ShortElement, right: ShortElement) -> bool {
        let difference = left.minus(right);
        match self.small_action {
            Some((tau, order)) => (difference.r0 + difference.r1 * tau) % order == 0,
            None => difference == ShortElement::ZERO,
        }
    }

    fn element(&self, Term { entry, maps, negative }: Term) -> ShortElement {
        let signed = self.digits.alphas[entry].scaled(if negative { -1 } else { 1 });
        (0..maps).fold(signed, |element, _| element.times_tau(self.digits.ring.trace.into()))
    }

    fn missing(&self) -> Vec<usize> {
        let is_made = |entry: usize| self.steps.iter().any(|&(made, _)| made == entry);
        (0..self.digits.alphas.len()).filter(|&entry| !is_made(entry)).collect()
    }

    /// The finite points so far, with up to `most` Frobenius maps each.
    fn terms(&self, most: usize) -> Vec<Term> {
        let finite = || self.steps.iter().filter(|(_, recipe)| *recipe != Recipe::Infinity);
        let mapped = |maps| finite().map(move |&(entry, _)| Term { entry, maps, negative: false });
        (0..=most).flat_map(mapped).collect()
    }

    /// Takes the points that need no addition.
    fn take_free_points(&mut self) {
        for entry in self.missing() {
            let alpha = self.digits.alphas[entry];
            let mut signed = self.terms(self.digits.width).into_iter().flat_map(both_signs);
            if self.agree(alpha, ShortElement::ZERO) {
                self.steps.push((entry, Recipe::Infinity));
            } else if let Some(term) = signed.find(|&term| self.agree(alpha, self.element(term))) {
                self.steps.push((entry, Recipe::Image(term)));
            }
        }
    }

    /// Those of the `missing` entries that are a sum or a difference of two points.
    fn chord(&self, left: Term, right: Term, missing: &[usize]) -> Chord {
        let share_x =
            both_signs(left).iter().any(|&term| self.agree(self.element(term), self.element(right)));
        if share_x {
            return Vec::new();
        }
        let pairs =
            both_signs(left).into_iter().flat_map(|left| both_signs(right).map(|right| [left, right]));
        let sums: Vec<_> =
            pairs.map(|terms| (self.element(terms[0]).plus(self.element(terms[1])), terms)).collect();
        let recipe_of = |&entry: &usize| {
            let (_, terms) = sums.iter().find(|(sum, _)| self.agree(*sum, self.digits.alphas[entry]))?;
            Some((entry, *terms))
        };
        missing.iter().filter_map(recipe_of).collect()
    }

    /// Itself after one more round, in which each denominator gives at least `least` points. None if there is no such.
    fn after_round(&self, least: usize) -> Option<Self> {
        let missing = self.missing();
        let unmapped = self.terms(0);
        let pairs = self
            .terms(self.digits.width)
            .into_iter()
            .flat_map(|left| unmapped.iter().map(move |&right| (left, right)));
        let mut chords: Vec<Chord> = pairs.map(|(left, right)| self.chord(left, right, &missing)).collect();

        let round = self.rounds + 1;
        let mut next = Self { rounds: round, cost: self.cost + INVERSION_COST, ..self.clone() };
        // Of equally good ones, the last of the reversed list has the fewest maps.
        chords.reverse();
        while let Some(best) =
            chords.iter().max_by_key(|chord| chord.len()).filter(|best| best.len() >= least).cloned()
        {
            for chord in &mut chords {
                chord.retain(|(entry, _)| best.iter().all(|(made, _)| made != entry));
            }
            next.steps.extend(best.into_iter().map(|(entry, terms)| (entry, Recipe::Sum { round, terms })));
            next.cost += DENOMINATOR_COST;
        }
        (next.steps.len() > self.steps.len()).then_some(next)
    }

    /// The cheaper way to the end: a round takes all that it can, or leaves single points to find a partner later.
    fn finished(mut self) -> Option<Self> {
        self.take_free_points();
        if self.missing().is_empty() {
            return Some(self);
        }
        let ways = [1, 2].into_iter().filter_map(|least| self.after_round(least)?.finished());
        ways.min_by_key(|way| way.cost)
    }
}

fn both_signs(term: Term) -> [Term; 2] {
    [term, Term { negative: true, ..term }]
}

impl Plan {
    pub fn new(curve: &Curve, digits: DigitSet) -> Self {
        let small_action = small_action(curve, digits.ring.trace.into());
        let start =
            Planner { digits: &digits, small_action, steps: vec![(0, Recipe::Given)], rounds: 0, cost: 0 };
        let steps = start.finished().expect("a test plans every width on every Koblitz curve").steps;
        Self { digits, steps }
    }

    pub fn recipe(&self, entry: usize) -> Recipe {
        let step = self.steps.iter().find(|&&(made, _)| made == entry);
        step.expect("a plan has every entry").1
    }

    /// The entries that take room in the RAM.
    pub fn finite_entries(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter(|(_, recipe)| *recipe != Recipe::Infinity).map(|&(entry, _)| entry)
    }
}
