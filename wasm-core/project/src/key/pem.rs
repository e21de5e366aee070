//! Keys in PEM: DER in base64 between two lines. Text around them and the way their lines are broken do not matter.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::der;
use super::fault::{self, Read};
use super::parts::Key;

/// The label of the block that counts, and all that follows it. That is the one key, or else the first certificate,
/// since a chain starts with its owner's. Other blocks, such as the curve's parameters, are passed over.
fn find_block(text: &str) -> Read<(&str, &str)> {
    let blocks = text.split("-----BEGIN").skip(1).filter_map(|block| block.split_once("-----"));
    let mut blocks = blocks.map(|(label, rest)| (label.trim(), rest));
    let keys: Vec<(&str, &str)> = blocks.clone().filter(|(label, _)| label.ends_with("KEY")).collect();
    match keys[..] {
        [key] => Ok(key),
        [] => blocks.find(|(label, _)| label.contains("CERTIFICATE")).ok_or_else(fault::no_key),
        _ => Err(fault::several()),
    }
}

pub(super) fn read(text: &str) -> Read<Key> {
    let (label, rest) = find_block(text)?;
    let (body, _) = rest.split_once("-----END").ok_or_else(fault::damaged)?;
    match label.split_whitespace().next() {
        Some("OPENSSH") => return Err(fault::openssh_private()),
        Some(algorithm @ ("RSA" | "DSA")) => return Err(fault::foreign(algorithm)),
        // PKCS #8 says so in the label, and SEC 1 in a header line.
        _ if label.starts_with("ENCRYPTED") || body.contains("ENCRYPTED") => return Err(fault::encrypted()),
        _ => {}
    }
    // A key that was copied out of JSON or an environment file has its line breaks spelled out.
    let base64: String = body.replace("\\r", "").replace("\\n", "").split_whitespace().collect();
    der::read(&STANDARD.decode(base64).map_err(|_| fault::damaged())?)
}
