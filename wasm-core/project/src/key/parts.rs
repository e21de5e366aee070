//! From the bytes that a key file holds to a project's scalar and point.

use serde::Serialize;
use tauscope_arith::{CurveKind, CurveSpec};
use tsify::Tsify;

use super::fault::{self, Read};

/// What a key holds, each part as a project spells it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Key {
    /// Its curve.
    pub curve: &'static str,
    /// The scalar of a private key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scalar: Option<String>,
    /// The public point, which a private key may lack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub point: Option<String>,
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A string of RFC 7748, which starts with its lowest byte, with the highest first and without the bits above the
/// field's.
fn turned(curve: &CurveSpec, bytes: &[u8]) -> Read<Vec<u8>> {
    if bytes.len() != curve.degree().div_ceil(8) {
        return Err(fault::damaged());
    }
    let mut turned: Vec<u8> = bytes.iter().rev().copied().collect();
    turned[0] &= 0xff >> (8 * bytes.len() - curve.degree());
    Ok(turned)
}

/// The scalar of such a string. Its top bit is set, so that every key takes as long, and it is made a multiple of
/// the cofactor: 8 on Curve25519, and 4 on Curve448.
fn clamped(curve: &CurveSpec, bytes: &[u8]) -> Read<Vec<u8>> {
    let mut scalar = turned(curve, bytes)?;
    scalar[0] |= 1 << ((curve.degree() - 1) % 8);
    scalar[bytes.len() - 1] &= if curve.degree() == 255 { !7 } else { !3 };
    Ok(scalar)
}

impl Key {
    /// From its parts as the file has them: a number and a point of SEC 1, or on a Montgomery curve two strings of
    /// RFC 7748.
    pub(super) fn new(curve: &CurveSpec, private: Option<&[u8]>, public: Option<&[u8]>) -> Read<Self> {
        let number = |bytes: &[u8]| format!("0x{}", hex(bytes));
        if curve.kind() != CurveKind::Montgomery {
            return Ok(Self { curve: curve.name, scalar: private.map(number), point: public.map(hex) });
        }
        let scalar = private.map(|bytes| clamped(curve, bytes)).transpose()?;
        let u = public.map(|bytes| turned(curve, bytes)).transpose()?;
        Ok(Self { curve: curve.name, scalar: scalar.as_deref().map(number), point: u.as_deref().map(number) })
    }
}
