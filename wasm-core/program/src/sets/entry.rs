//! What a lone formula is, so that one of the wrong kind can be told so.

use std::collections::BTreeMap;

use tauscope_arith::{Bits, Curve, Point, find_curve};
use tauscope_base::Problem;

use super::{FormulaSet, SetKind};
use crate::formula::parse;
use crate::formula::syntax::{Assignment, Factor, Node};

/// The kinds of entry that the Explicit-Formulas Database has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EntryKind {
    Addition,
    Doubling,
    Tripling,
    Scaling,
    DifferentialAddition,
    LadderStep,
}

/// The values of a for which the database has formulas of their own, each with such a curve over the same kind of field.
pub(super) fn special_curves(curve: &Curve) -> [(&'static str, Curve); 2] {
    let names = match curve.is_prime() {
        true => [("0", "secp256k1"), ("−3", "P-256")],
        false => [("0", "K-233"), ("1", "K-163")],
    };
    names.map(|(a, name)| (a, Curve::new(find_curve(name).expect("it is in the catalog"))))
}

/// A text with one formula and no headings.
pub(super) struct Entry {
    assignments: Vec<Assignment>,
}

impl Entry {
    /// The formula of a set that has nothing else, if it parses.
    pub fn of(own: &FormulaSet) -> Option<Self> {
        let (_, body) = own.sections.first_key_value()?;
        let is_alone = own.sections.len() == 1 && body.offset == 0 && own.coordinates.is_empty();
        Some(Self { assignments: parse(&body.text).ok().filter(|_| is_alone)? })
    }

    fn assigns(&self, name: &str) -> bool {
        self.assignments.iter().any(|assignment| assignment.name == name)
    }

    fn reads(&self, name: &str) -> bool {
        self.assignments.iter().any(|assignment| assignment.value.names().any(|read| read == name))
    }

    /// Whether it writes products side by side, as the database does.
    pub fn is_in_database_notation(&self) -> bool {
        let parts = self.assignments.iter().flat_map(|assignment| assignment.value.parts());
        parts.into_iter().any(|part| matches!(&part.node, Node::Product(factors) if factors.iter().any(|(how, _)| *how == Factor::Beside)))
    }

    /// Which of 1, 2 and 3 it multiplies G by, in any of the usual coordinates.
    fn multiple(&self, own: &FormulaSet, curve: &Curve) -> Option<usize> {
        let f = curve.field();
        let (x, y) = curve.generator.coordinates();
        let mut values: BTreeMap<String, Bits> = own.assumed_on(curve).constants;
        let slope = f.add(&x, &f.divide(&y, &x));
        let inputs = [("X1", x), ("Y1", y), ("Z1", Bits::ONE), ("ZZ1", Bits::ONE), ("XZ1", x), ("L1", slope)];
        values.extend(inputs.map(|(name, value)| (name.into(), value)));
        for Assignment { name, value } in &self.assignments {
            let result = value.evaluate(f, &|name| values.get(name).copied())?;
            values.insert(name.clone(), result);
        }
        let z = values.get("Z3").copied().unwrap_or(Bits::ONE);
        let found = [z, f.square(&z)].map(|denominator| Some(f.divide(values.get("X3")?, &denominator)));
        (1..=3).find(|&k| match curve.multiply(&k.into(), &curve.generator) {
            Point::Affine(x, _) => found.contains(&Some(x)),
            Point::Infinity => false,
        })
    }

    /// Its kind, by the points that it reads and assigns, and if it has only one, by what it makes of G.
    pub fn kind(&self, own: &FormulaSet, curve: &Curve) -> Option<EntryKind> {
        if self.assigns("X4") {
            return Some(EntryKind::LadderStep);
        }
        if self.assigns("X5") {
            return Some(EntryKind::DifferentialAddition);
        }
        if !self.assigns("X3") {
            return None;
        }
        if ["X2", "x2"].iter().any(|name| self.reads(name)) {
            return self
                .reads("Y1")
                .then_some(EntryKind::Addition)
                .or(self.reads("L1").then_some(EntryKind::Addition));
        }
        let kinds = [EntryKind::Scaling, EntryKind::Doubling, EntryKind::Tripling];
        // It may be for curves with another a.
        let elsewhere = || special_curves(curve).iter().find_map(|(_, other)| self.multiple(own, other));
        match self.multiple(own, curve).or_else(elsewhere) {
            Some(k) => Some(kinds[k - 1]),
            // What is right nowhere is checked as the one routine that reads a single point, if the set has that.
            None => Some(EntryKind::Doubling).filter(|doubling| doubling.serves(own.kind())),
        }
    }
}

impl EntryKind {
    /// Whether a set has a section for it.
    pub fn serves(self, kind: SetKind) -> bool {
        match self {
            Self::LadderStep => kind == SetKind::Ladder,
            Self::Addition => kind != SetKind::Ladder,
            Self::Doubling => matches!(kind, SetKind::DoubleAndAdd | SetKind::Complete),
            Self::Tripling | Self::Scaling | Self::DifferentialAddition => false,
        }
    }

    /// Says what it is, and what is needed instead.
    pub fn refusal(self, kind: SetKind) -> Problem {
        let what = match self {
            Self::Addition => "an addition",
            Self::Doubling => "a doubling",
            Self::Tripling => "a tripling",
            Self::Scaling => "a scaling, which leaves its point as it is",
            Self::DifferentialAddition => "a differential addition, which is only half of a ladder step",
            Self::LadderStep => "a ladder step",
        };
        let needed = match kind {
            SetKind::Tnaf => "The τNAF needs a mixed addition: an entry whose name starts with madd",
            SetKind::Ladder => {
                "The ladder needs a whole step in XZ coordinates: an entry whose name starts with ladd or mladd"
            }
            SetKind::DoubleAndAdd => {
                "This method needs a mixed addition or a doubling: an entry whose name starts with madd or dbl"
            }
            SetKind::Complete => "The window needs a complete addition or doubling",
        };
        let otherwise = match self {
            Self::LadderStep => ", or choose the ladder as the method",
            Self::Addition => ", or choose a method that adds",
            _ => "",
        };
        Problem::new("formula", format!("It is {what}."), format!("{needed}. Give one{otherwise}."))
    }
}
