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

/// Reads a private key (SEC 1 or PKCS #8) or a public one. Text around it and the way its lines are broken do not matter.
/// `field` names it in a refusal.
pub fn read_key(field: &str, text: &str) -> Result<Key> {
    let refuse = |cause: &str, mend: &str| Problem::new(field, cause, mend);
    let damaged = || refuse("The key is damaged.", "Copy all of it, from BEGIN to END.");
    let blocks = text.split("-----BEGIN").skip(1).filter_map(|block| block.split_once("-----"));
    let keys: Vec<(&str, &str)> = blocks
        .map(|(label, rest)| (label.trim(), rest))
        .filter(|(label, _)| label.ends_with("KEY"))
        .collect();
    let (label, rest) = match keys[..] {
        [key] => key,
        [] => return Err(refuse("It holds no key.", "Give a private or a public key in PEM.")),
        _ => return Err(refuse("It holds several keys.", "Give one of them.")),
    };
    let (body, _) = rest.split_once("-----END").ok_or_else(damaged)?;
    if label.starts_with("ENCRYPTED") || body.contains("ENCRYPTED") {
        return Err(refuse("The key is encrypted.", "Decrypt it first: openssl pkey -in FILE"));
    }
    let bytes = STANDARD.decode(body.split_whitespace().collect::<String>()).map_err(|_| damaged())?;
    let foreign = || {
        refuse(
            "It is no key of a Weierstrass curve.",
            "Make one with: openssl ecparam -name prime256v1 -genkey",
        )
    };
    let curve = |identifier: Option<ObjectIdentifier>| {
        let unnamed = || {
            refuse(
                "The key does not name its curve.",
                "Convert it: openssl ec -in FILE -param_enc named_curve",
            )
        };
        let identifier = identifier.ok_or_else(unnamed)?.to_string();
        let cause = format!("The key's curve, {identifier}, is not one of Tauscope's.");
        let known = CURVES.iter().find(|(other, _)| *other == identifier).map(|(_, name)| *name);
        known.ok_or_else(|| refuse(&cause, "Give a key of a NIST binary curve, or of P-192, P-224 or P-256."))
    };
    let curve_of = |algorithm: AlgorithmIdentifierRef| {
        if algorithm.oid.to_string() == ALGORITHM {
            curve(algorithm.parameters_oid().ok())
        } else {
            Err(foreign())
        }
    };
    let private = |curve, key: EcPrivateKey| Key {
        curve,
        scalar: Some(format!("0x{}", hex(key.private_key))),
        point: key.public_key.map(hex),
    };
    // A key that spells its curve out is well formed, but is no `EcPrivateKey`.
    let parse = |bytes| match EcPrivateKey::from_der(bytes) {
        Err(_) if pkcs8::der::AnyRef::from_der(bytes).is_ok() => curve(None).and(Err(damaged())),
        parsed => parsed.map_err(|_| damaged()),
    };
    match label {
        "EC PRIVATE KEY" => {
            let key = parse(&bytes)?;
            Ok(private(curve(key.parameters.and_then(|parameters| parameters.named_curve()))?, key))
        }
        "PRIVATE KEY" => {
            let info = PrivateKeyInfo::from_der(&bytes).map_err(|_| damaged())?;
            Ok(private(curve_of(info.algorithm)?, parse(info.private_key)?))
        }
        "PUBLIC KEY" => {
            let info = SubjectPublicKeyInfoRef::from_der(&bytes).map_err(|_| damaged())?;
            Ok(Key {
                curve: curve_of(info.algorithm)?,
                scalar: None,
                point: Some(hex(info.subject_public_key.raw_bytes())),
            })
        }
        _ => Err(foreign()),
    }
}
