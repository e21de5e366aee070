//! The sets that ship, in families. A user's set replaces the default of one family.

use tauscope_arith::{Curve, CurveKind};

use super::SetKind;

/// A set's title and its text.
type Shipped = (&'static str, &'static str);

macro_rules! set {
    ($title:literal, $file:literal) => {
        ($title, include_str!(concat!("shipped/", $file, ".formula")))
    };
}

/// The τNAF's set with the fewest products. A design may take it as its default.
pub const SEVEN_PRODUCTS: Shipped = set!("López–Dahab in seven products", "seven-products");

/// The sets of one kind for one form of curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The τNAF on a Koblitz curve, in normal basis.
    Tnaf,
    /// The ladder on a binary curve, in normal basis.
    Ladder,
    /// The ladder on a binary curve, for any machine.
    BinaryLadder,
    /// Doublings and mixed additions on a binary curve.
    BinaryDoubleAndAdd,
    /// The ladder on y² = x³ + ax + b.
    WeierstrassLadder,
    /// Doublings and mixed additions on it.
    WeierstrassDoubleAndAdd,
    /// Complete formulas for it.
    WeierstrassComplete,
    /// Montgomery's own ladder, on his curves.
    MontgomeryLadder,
}

impl Family {
    /// The family of portable sets of one kind for a curve, if there is one.
    pub fn portable(kind: SetKind, curve: &Curve) -> Option<Self> {
        let is_binary = !curve.is_prime();
        match kind {
            SetKind::Ladder if curve.kind() == CurveKind::Montgomery => Some(Self::MontgomeryLadder),
            _ if curve.kind() == CurveKind::Montgomery => None,
            SetKind::Ladder => Some(if is_binary { Self::BinaryLadder } else { Self::WeierstrassLadder }),
            SetKind::DoubleAndAdd => {
                Some(if is_binary { Self::BinaryDoubleAndAdd } else { Self::WeierstrassDoubleAndAdd })
            }
            SetKind::Complete => (!is_binary).then_some(Self::WeierstrassComplete),
            SetKind::Tnaf => None,
        }
    }

    /// Its name in projects.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tnaf => "tnaf",
            Self::Ladder => "ladder",
            Self::BinaryLadder => "binary-ladder",
            Self::BinaryDoubleAndAdd => "binary-double-and-add",
            Self::WeierstrassLadder => "weierstrass-ladder",
            Self::WeierstrassDoubleAndAdd => "weierstrass-double-and-add",
            Self::WeierstrassComplete => "weierstrass-complete",
            Self::MontgomeryLadder => "montgomery-ladder",
        }
    }

    /// The kind of its sets.
    pub fn kind(self) -> SetKind {
        match self {
            Self::Tnaf => SetKind::Tnaf,
            Self::Ladder | Self::BinaryLadder | Self::WeierstrassLadder | Self::MontgomeryLadder => {
                SetKind::Ladder
            }
            Self::BinaryDoubleAndAdd | Self::WeierstrassDoubleAndAdd => SetKind::DoubleAndAdd,
            Self::WeierstrassComplete => SetKind::Complete,
        }
    }

    /// Its sets, the default first.
    pub fn shipped(self) -> &'static [Shipped] {
        match self {
            Self::Tnaf => &[
                set!("López–Dahab", "lopez-dahab"),
                set!("λ-coordinates", "lambda"),
                set!("Jacobian", "jacobian"),
                set!("Affine", "affine"),
                SEVEN_PRODUCTS,
            ],
            Self::Ladder => &[
                set!("López–Dahab, with √b", "ladder"),
                set!("With the fourth root of b", "fourth-root"),
                set!("With b itself", "plain-b"),
            ],
            Self::BinaryLadder => &[
                set!("López–Dahab, with the fourth root of b", "binary-ladder"),
                set!("With √b", "ladder"),
                set!("With b itself", "plain-b"),
            ],
            Self::BinaryDoubleAndAdd => &[set!("López–Dahab", "binary-double-and-add")],
            Self::WeierstrassLadder => &[set!("Brier–Joye, additive", "weierstrass-ladder")],
            Self::WeierstrassDoubleAndAdd => &[
                set!("Jacobian", "weierstrass-jacobian"),
                set!("Projective", "weierstrass-projective"),
                set!("Affine", "weierstrass-affine"),
            ],
            Self::WeierstrassComplete => &[set!("Renes–Costello–Batina", "weierstrass-complete")],
            Self::MontgomeryLadder => &[set!("Montgomery", "montgomery-ladder")],
        }
    }

    /// A whole set for each coordinate system that a lone formula is tried in, besides the default's.
    pub(super) fn other_systems(self) -> &'static [Shipped] {
        match self {
            Self::Tnaf => &[
                set!("Jacobian", "jacobian"),
                set!("projective", "systems/projective"),
                set!("extended López–Dahab", "systems/extended"),
                set!("λ", "lambda"),
                set!("affine", "systems/affine"),
            ],
            Self::WeierstrassDoubleAndAdd => {
                &[set!("projective", "weierstrass-projective"), set!("affine", "weierstrass-affine")]
            }
            _ => &[],
        }
    }
}
