//! Elliptic-curve keys in PEM, as OpenSSL writes them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use pkcs8::der::Decode;
use pkcs8::{AlgorithmIdentifierRef, ObjectIdentifier, PrivateKeyInfo, SubjectPublicKeyInfoRef};
use sec1::EcPrivateKey;
use serde::Serialize;
use tauscope_base::{Problem, Result};
use tsify::Tsify;

/// The algorithm of every elliptic-curve key (RFC 5480).
const ALGORITHM: &str = "1.2.840.10045.2.1";
/// The curves by their object identifiers (SEC 2, Appendix A.2).
const CURVES: [(&str, &str); 13] = [
    ("1.3.132.0.1", "K-163"),
    ("1.3.132.0.15", "B-163"),
    ("1.3.132.0.26", "K-233"),
    ("1.3.132.0.27", "B-233"),
    ("1.3.132.0.16", "K-283"),
    ("1.3.132.0.17", "B-283"),
    ("1.3.132.0.36", "K-409"),
    ("1.3.132.0.37", "B-409"),
    ("1.3.132.0.38", "K-571"),
    ("1.3.132.0.39", "B-571"),
    ("1.2.840.10045.3.1.1", "P-192"),
    ("1.3.132.0.33", "P-224"),
    ("1.2.840.10045.3.1.7", "P-256"),
];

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

/// Why a key is refused: the cause and the mend.
struct Fault(String, &'static str);

/// A key's part, or why it cannot be had.
type Read<T> = std::result::Result<T, Fault>;

fn fault(cause: &str, mend: &'static str) -> Fault {
    Fault(cause.into(), mend)
}

fn damaged() -> Fault {
    fault("The key is damaged.", "Copy all of it, from BEGIN to END.")
}

fn foreign() -> Fault {
    fault("It is no key of a Weierstrass curve.", "Make one with: openssl ecparam -name prime256v1 -genkey")
}

fn unnamed() -> Fault {
    fault("The key does not name its curve.", "Convert it: openssl ec -in FILE -param_enc named_curve")
}

/// The label and the bytes of the one key in a text. Other blocks, such as the curve's parameters, are passed over.
fn find_block(text: &str) -> Read<(&str, Vec<u8>)> {
    let blocks = text.split("-----BEGIN").skip(1).filter_map(|block| block.split_once("-----"));
    let keys: Vec<(&str, &str)> = blocks.filter(|(label, _)| label.trim().ends_with("KEY")).collect();
    let (label, rest) = match keys[..] {
        [key] => key,
        [] => return Err(fault("It holds no key.", "Give a private or a public key in PEM.")),
        _ => return Err(fault("It holds several keys.", "Give one of them.")),
    };
    let label = label.trim();
    let (body, _) = rest.split_once("-----END").ok_or_else(damaged)?;
    // PKCS #8 says so in the label, and SEC 1 in a header line.
    if label.starts_with("ENCRYPTED") || body.contains("ENCRYPTED") {
        return Err(fault("The key is encrypted.", "Decrypt it first: openssl pkey -in FILE"));
    }
    let base64: String = body.split_whitespace().collect();
    let bytes = STANDARD.decode(base64).map_err(|_| damaged())?;
    Ok((label, bytes))
}

fn curve_named(identifier: Option<ObjectIdentifier>) -> Read<&'static str> {
    let identifier = identifier.ok_or_else(unnamed)?.to_string();
    match CURVES.iter().find(|(known, _)| *known == identifier) {
        Some((_, name)) => Ok(name),
        None => {
            let cause = format!("The key's curve, {identifier}, is not one of Tauscope's.");
            Err(Fault(cause, "Give a key of a NIST binary curve, or of P-192, P-224 or P-256."))
        }
    }
}

fn curve_of(algorithm: AlgorithmIdentifierRef) -> Read<&'static str> {
    if algorithm.oid.to_string() != ALGORITHM {
        return Err(foreign());
    }
    curve_named(algorithm.parameters_oid().ok())
}

fn parse_private(bytes: &[u8]) -> Read<EcPrivateKey<'_>> {
    // A key that spells its curve out is well formed, but is no `EcPrivateKey`.
    let is_well_formed = || pkcs8::der::AnyRef::from_der(bytes).is_ok();
    EcPrivateKey::from_der(bytes).map_err(|_| if is_well_formed() { unnamed() } else { damaged() })
}

fn private(curve: &'static str, key: &EcPrivateKey) -> Key {
    Key { curve, scalar: Some(format!("0x{}", hex(key.private_key))), point: key.public_key.map(hex) }
}

fn read(text: &str) -> Read<Key> {
    let (label, bytes) = find_block(text)?;
    match label {
        // SEC 1.
        "EC PRIVATE KEY" => {
            let key = parse_private(&bytes)?;
            let curve = curve_named(key.parameters.and_then(|parameters| parameters.named_curve()))?;
            Ok(private(curve, &key))
        }
        // PKCS #8 wraps the same, and names the curve outside it.
        "PRIVATE KEY" => {
            let info = PrivateKeyInfo::from_der(&bytes).map_err(|_| damaged())?;
            let curve = curve_of(info.algorithm)?;
            Ok(private(curve, &parse_private(info.private_key)?))
        }
        "PUBLIC KEY" => {
            let info = SubjectPublicKeyInfoRef::from_der(&bytes).map_err(|_| damaged())?;
            let point = hex(info.subject_public_key.raw_bytes());
            Ok(Key { curve: curve_of(info.algorithm)?, scalar: None, point: Some(point) })
        }
        _ => Err(foreign()),
    }
}

/// Reads a private key (SEC 1 or PKCS #8) or a public one. Text around it and the way its lines are broken do not matter.
/// `field` names it in a refusal.
pub fn read_key(field: &str, text: &str) -> Result<Key> {
    read(text).map_err(|Fault(cause, mend)| Problem::new(field, cause, mend))
}
