//! The ways of computing kP that have formula sets, and the sections of those.

use serde::Deserialize;

use super::shipped::Family;

/// How a processor in normal basis computes kP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Frobenius maps and mixed additions over the τNAF.
    Tnaf,
    /// The Montgomery ladder over the bits.
    Ladder,
}

/// A part of a set, which becomes one routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    /// From the affine P to the set's coordinates.
    In,
    /// Infinity plus P.
    First,
    /// The sum so far plus P.
    Add,
    /// Twice the sum so far. With the τNAF, that is only needed where it is P.
    Double,
    /// One step of the ladder.
    Step,
    /// Back to affine coordinates.
    Out,
}

impl Section {
    /// The word in its heading.
    pub fn name(self) -> &'static str {
        match self {
            Self::In => "in",
            Self::First => "first",
            Self::Add => "add",
            Self::Double => "double",
            Self::Step => "step",
            Self::Out => "out",
        }
    }
}

impl Method {
    /// Its name in projects.
    pub fn name(self) -> &'static str {
        self.family().name()
    }

    /// The title and the text of each set that ships, the default first.
    pub fn shipped(self) -> &'static [(&'static str, &'static str)] {
        self.family().shipped()
    }

    /// The family of its sets.
    pub fn family(self) -> Family {
        match self {
            Self::Tnaf => Family::Tnaf,
            Self::Ladder => Family::Ladder,
        }
    }
}

/// The ways in which a set's sections work together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetKind {
    /// P is added to a sum, and the Frobenius map needs no formula. Only P itself is ever doubled.
    Tnaf,
    /// Two points that differ by P: one is doubled, and the other becomes their sum.
    Ladder,
    /// The sum is doubled, and P or −P is added to it.
    DoubleAndAdd,
    /// The sum is doubled, and any point is added to it, by formulas that have no exceptional case.
    Complete,
}

impl SetKind {
    /// The sections of its sets. Lines before any heading belong to the first, which is the loop's.
    pub fn sections(self) -> &'static [Section] {
        match self {
            Self::Tnaf | Self::DoubleAndAdd => {
                &[Section::Add, Section::In, Section::First, Section::Double, Section::Out]
            }
            Self::Ladder => &[Section::Step, Section::In, Section::Out],
            Self::Complete => &[Section::Add, Section::In, Section::Double, Section::Out],
        }
    }

    /// Whether it keeps P in three words, of which two change places for −P.
    pub(super) fn has_base(self) -> bool {
        matches!(self, Self::Tnaf | Self::DoubleAndAdd)
    }

    /// The section that meets the exceptional cases, and so names the values whose zero signals them.
    pub(super) fn testing_section(self) -> Section {
        if self.has_base() { Section::Add } else { Section::Out }
    }

    /// How many values a section names in its line `zero`, if it may have one.
    pub(super) fn zeros_in(self, section: Section) -> Option<usize> {
        match (self, section) {
            (Self::Complete, Section::Out) | (Self::DoubleAndAdd, Section::Double) => Some(1),
            _ => (section == self.testing_section()).then_some(2),
        }
    }
}
