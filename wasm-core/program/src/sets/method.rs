//! The ways of computing kP that have formula sets, and the sets that ship.

use serde::Deserialize;

/// How kP is computed.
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
    /// Twice P, for when the sum so far is P.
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
        match self {
            Self::Tnaf => "tnaf",
            Self::Ladder => "ladder",
        }
    }

    /// The title and the text of each set that ships, the default first.
    pub fn shipped(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Tnaf => &[
                ("López–Dahab", include_str!("shipped/lopez-dahab.formula")),
                ("λ-coordinates", include_str!("shipped/lambda.formula")),
                ("Jacobian", include_str!("shipped/jacobian.formula")),
                ("Affine", include_str!("shipped/affine.formula")),
            ],
            Self::Ladder => &[
                ("López–Dahab, with √b", include_str!("shipped/ladder.formula")),
                ("With the fourth root of b", include_str!("shipped/fourth-root.formula")),
                ("With b itself", include_str!("shipped/plain-b.formula")),
            ],
        }
    }

    /// The sections of its sets. Lines before any heading belong to the first, which is the loop's.
    pub(super) fn sections(self) -> &'static [Section] {
        match self {
            Self::Tnaf => &[Section::Add, Section::In, Section::First, Section::Double, Section::Out],
            Self::Ladder => &[Section::Step, Section::In, Section::Out],
        }
    }

    /// The section that meets the exceptional cases, and so names the values whose zero signals them.
    pub(super) fn testing_section(self) -> Section {
        match self {
            Self::Tnaf => Section::Add,
            Self::Ladder => Section::Out,
        }
    }
}
