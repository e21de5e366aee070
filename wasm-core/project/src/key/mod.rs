//! Elliptic-curve keys in PEM, DER and JWK, and those of certificates.

mod der;
mod fault;
mod jwk;
mod parts;
mod pem;

use fault::{Fault, Read};
pub use parts::Key;
use tauscope_base::text::decode_text;
use tauscope_base::{Problem, Result};

/// The tags of a sequence, an object identifier and an integer in DER.
const SEQUENCE: u8 = 0x30;
const IDENTIFIER: u8 = 0x06;
const INTEGER: u8 = 0x02;

fn read_text(text: &str) -> Read<Key> {
    if text.contains("-----BEGIN") {
        pem::read(text)
    } else if text.trim_start().starts_with('{') {
        jwk::read(text)
    } else if text.contains("ecdsa-sha2-") {
        Err(fault::openssh_public())
    } else if text.contains("ssh-ed25519") {
        Err(fault::foreign("OpenSSH Ed25519"))
    } else if text.contains("ssh-rsa") {
        Err(fault::foreign("OpenSSH RSA"))
    } else {
        Err(fault::no_key())
    }
}

/// Reads a private key, a public one or a certificate's, from a file's bytes. `field` names it in a refusal.
pub fn read_key(field: &str, file: &[u8]) -> Result<Key> {
    // SEQUENCE is also the digit 0, but no text has the other tags. A bare RSA key holds integers alone.
    let has_tag = file.contains(&IDENTIFIER) || file.contains(&INTEGER);
    let is_der = file.first() == Some(&SEQUENCE) && has_tag;
    let key = if is_der { der::read(file) } else { read_text(&decode_text(field, file)?) };
    key.map_err(|Fault { cause, mend }| Problem::new(field, cause, mend))
}
