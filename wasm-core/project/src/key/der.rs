//! Keys in DER. It has no label, so a key is known by its structure.

use pkcs8::der::asn1::{AnyRef, OctetStringRef};
use pkcs8::der::{Decode, Reader, SliceReader, Tag, Tagged};
use pkcs8::{AlgorithmIdentifierRef, ObjectIdentifier, PrivateKeyInfo, SubjectPublicKeyInfoRef};
use sec1::EcPrivateKey;
use tauscope_arith::{CurveKind, CurveSpec, find_curve};

use super::fault::{self, Read};
use super::parts::Key;

/// The identifier and the name of each curve in SEC 2, RFC 5639 and RFC 8410, of ANSI X9.62's prime ones, and of SM2.
const CURVES: &str = include_str!("curves.txt");

fn curve_named(identifier: Option<ObjectIdentifier>) -> Read<&'static CurveSpec> {
    let identifier = identifier.ok_or_else(fault::unnamed_curve)?.to_string();
    let mut curves = CURVES.lines().filter_map(|line| line.split_once(' '));
    let name = curves.find(|(known, _)| *known == identifier).map_or(identifier.as_str(), |(_, name)| name);
    find_curve(name).map_err(|_| fault::unknown_curve(name))
}

fn curve_of(algorithm: AlgorithmIdentifierRef) -> Read<&'static CurveSpec> {
    match algorithm.oid.to_string().as_str() {
        // RFC 5480 has one algorithm for all its curves, and RFC 8410 one for each.
        "1.2.840.10045.2.1" => curve_named(algorithm.parameters_oid().ok()),
        "1.3.101.110" | "1.3.101.111" => curve_named(Some(algorithm.oid)),
        "1.3.101.112" => Err(fault::foreign("Ed25519")),
        "1.3.101.113" => Err(fault::foreign("Ed448")),
        "1.2.840.113549.1.1.1" | "1.2.840.113549.1.1.10" => Err(fault::foreign("RSA")),
        "1.2.840.10040.4.1" => Err(fault::foreign("DSA")),
        other => Err(fault::foreign(&format!("the algorithm {other}"))),
    }
}

/// PKCS #8 names the curve, and wraps a key of SEC 1 or a string of RFC 7748.
fn read_private(info: &PrivateKeyInfo) -> Read<Key> {
    let curve = curve_of(info.algorithm)?;
    if curve.kind() == CurveKind::Montgomery {
        let string = OctetStringRef::from_der(info.private_key).map_err(|_| fault::damaged())?;
        return Key::new(curve, Some(string.as_bytes()), info.public_key);
    }
    let key = EcPrivateKey::from_der(info.private_key).map_err(|_| fault::damaged())?;
    Key::new(curve, Some(key.private_key), key.public_key)
}

fn read_public(info: &SubjectPublicKeyInfoRef) -> Read<Key> {
    Key::new(curve_of(info.algorithm)?, None, Some(info.subject_public_key.raw_bytes()))
}

/// The members of a sequence, each with its tag and its encoding.
fn members(bytes: &[u8]) -> pkcs8::der::Result<Vec<(Tag, &[u8])>> {
    let mut reader = SliceReader::new(AnyRef::from_der(bytes)?.value())?;
    let mut members = Vec::new();
    while !reader.is_finished() {
        let member = reader.tlv_bytes()?;
        members.push((AnyRef::from_der(member)?.tag(), member));
    }
    Ok(members)
}

/// The public key among what a certificate, or a request for one, has signed. The signature is not checked.
fn read_certified(signed: &[u8]) -> Read<Key> {
    let fields = members(signed).map_err(|_| fault::damaged())?;
    let info = fields.iter().find_map(|(_, field)| SubjectPublicKeyInfoRef::from_der(field).ok());
    read_public(&info.ok_or_else(fault::no_key)?)
}

pub(super) fn read(bytes: &[u8]) -> Read<Key> {
    if let Ok(info) = PrivateKeyInfo::from_der(bytes) {
        return read_private(&info);
    }
    if let Ok(info) = SubjectPublicKeyInfoRef::from_der(bytes) {
        return read_public(&info);
    }
    if let Ok(key) = EcPrivateKey::from_der(bytes) {
        let curve = curve_named(key.parameters.and_then(|parameters| parameters.named_curve()))?;
        return Key::new(curve, Some(key.private_key), key.public_key);
    }
    match members(bytes).map_err(|_| fault::damaged())?[..] {
        [(Tag::Sequence, signed), (Tag::Sequence, _), (Tag::BitString, _)] => read_certified(signed),
        [(Tag::Sequence, _), (Tag::OctetString, _)] => Err(fault::encrypted()),
        // A key of SEC 1 that spells its curve out.
        [(Tag::Integer, _), (Tag::OctetString, _), ..] => Err(fault::unnamed_curve()),
        [(Tag::Integer, _), (Tag::Sequence, _)]
        | [(Tag::Integer, _), (Tag::Sequence, _), (Tag::Sequence, _)] => Err(fault::archive()),
        [(Tag::Integer, _), (Tag::Integer, _), ..] => Err(fault::foreign("RSA or DSA")),
        _ => Err(fault::damaged()),
    }
}
