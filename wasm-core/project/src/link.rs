//! A project as a URL fragment: `#v<version>.<base64url of (CRC-32 of the JSON, deflated JSON)>`.
//!
//! A fragment never reaches a server. The checksum makes sure that a link which was cut short or altered is
//! refused, and never opens as some other project.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use tauscope_base::text::FILE_LIMIT;
use tauscope_base::{Problem, Result};

use crate::project::check_version;
use crate::{Project, VERSION};

/// The longest link, in bytes.
pub const LINK_LIMIT: usize = 64 << 10;

fn within_limit(link: &str) -> Result<()> {
    if link.len() > LINK_LIMIT {
        return Err(Problem::new("link", "It is longer than 64 KB.", "Use a project file instead."));
    }
    Ok(())
}

fn pack(json: &str) -> String {
    let mut bytes = crc32fast::hash(json.as_bytes()).to_be_bytes().to_vec();
    let mut deflated = DeflateEncoder::new(json.as_bytes(), Compression::best());
    deflated.read_to_end(&mut bytes).expect("memory can be read");
    URL_SAFE_NO_PAD.encode(bytes)
}

fn unpack(payload: &str) -> Option<String> {
    let bytes = URL_SAFE_NO_PAD.decode(payload).ok()?;
    let (checksum, deflated) = bytes.split_first_chunk()?;
    // A short link can inflate to gigabytes. What is cut off here fails the checksum.
    let mut json = String::new();
    DeflateDecoder::new(deflated).take(FILE_LIMIT as u64).read_to_string(&mut json).ok()?;
    let is_whole = crc32fast::hash(json.as_bytes()) == u32::from_be_bytes(*checksum);
    is_whole.then_some(json)
}

impl Project {
    /// Its fragment, with the `#`.
    pub fn to_link(&self) -> Result<String> {
        let json = serde_json::to_string(self).expect("a project is plain data");
        let link = format!("#v{VERSION}.{}", pack(&json));
        within_limit(&link)?;
        Ok(link)
    }

    /// Reads a whole URL or just its fragment. Line breaks that a mail program put in are ignored.
    pub fn from_link(link: &str) -> Result<Self> {
        within_limit(link)?;
        let damaged = || {
            Problem::new(
                "link",
                "It is damaged: part of it is missing or changed.",
                "Copy the whole link again, or ask for a new one.",
            )
        };
        let fragment: String = link.rsplit('#').next().unwrap_or(link).split_whitespace().collect();
        let (version, payload) =
            fragment.strip_prefix('v').and_then(|rest| rest.split_once('.')).ok_or_else(damaged)?;
        check_version("link", version.parse().map_err(|_| damaged())?)?;
        let json = unpack(payload).ok_or_else(damaged)?;
        // Nobody sees that JSON, so a place in it would not help.
        Self::from_json("link", &json).map_err(|problem| Problem { position: None, ..problem })
    }
}
