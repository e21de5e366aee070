//! JSON Web Keys: RFC 7518 for Weierstrass curves, and RFC 8037 for X25519 and X448.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Deserialize;
use tauscope_arith::{CurveKind, CurveSpec, find_curve};
use tauscope_base::Problem;

use super::fault::{self, Read};
use super::parts::Key;

/// The members that matter here, of a key or of a set of keys.
#[derive(Deserialize)]
struct Jwk {
    kty: Option<String>,
    crv: Option<String>,
    x: Option<String>,
    y: Option<String>,
    d: Option<String>,
    keys: Option<Vec<Jwk>>,
}

fn bytes(member: Option<&String>) -> Read<Vec<u8>> {
    let base64 = member.ok_or_else(fault::damaged)?.trim().trim_end_matches('=');
    URL_SAFE_NO_PAD.decode(base64).map_err(|_| fault::damaged())
}

impl Jwk {
    fn curve(&self) -> Read<&'static CurveSpec> {
        match (self.kty.as_deref(), self.crv.as_deref()) {
            (None, _) => Err(fault::no_key()),
            (Some("RSA"), _) => Err(fault::foreign("RSA")),
            (Some("oct"), _) => Err(fault::foreign("a symmetric cipher")),
            (_, None) => Err(fault::damaged()),
            (_, Some(edwards @ ("Ed25519" | "Ed448"))) => Err(fault::foreign(edwards)),
            // Two names that are in use without being registered.
            (_, Some(name)) => {
                find_curve(&name.replace("P-256K", "secp256k1").replace("BP-256", "brainpoolP256r1"))
                    .map_err(|_| fault::unknown_curve(&Problem::quote(name)))
            }
        }
    }

    /// Its point in the form of SEC 1. Some libraries drop a coordinate's leading zeros, which are put back.
    fn uncompressed(&self, curve: &CurveSpec) -> Read<Vec<u8>> {
        let mut point = vec![4];
        for coordinate in [bytes(self.x.as_ref())?, bytes(self.y.as_ref())?] {
            let missing =
                curve.degree().div_ceil(8).checked_sub(coordinate.len()).ok_or_else(fault::damaged)?;
            point.extend(std::iter::repeat_n(0, missing));
            point.extend(coordinate);
        }
        Ok(point)
    }

    fn key(&self) -> Read<Key> {
        match self.keys.as_deref() {
            Some([only]) => return only.key(),
            Some([_, ..]) => return Err(fault::several()),
            _ => {}
        }
        let curve = self.curve()?;
        let is_u_alone = curve.kind() == CurveKind::Montgomery;
        let public = if is_u_alone { bytes(self.x.as_ref())? } else { self.uncompressed(curve)? };
        let private = self.d.as_ref().map(|d| bytes(Some(d))).transpose()?;
        Key::new(curve, private.as_deref(), Some(&public))
    }
}

pub(super) fn read(text: &str) -> Read<Key> {
    serde_json::from_str::<Jwk>(text).map_err(|_| fault::damaged())?.key()
}
