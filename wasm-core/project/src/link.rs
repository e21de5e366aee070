//! A project as a URL fragment: `#v<version>.<base64url of (CRC-32 of the JSON, deflated JSON)>`.
//!
//! A fragment never reaches a server. The checksum makes sure that a link which was cut short or altered is
//! refused, and never opens as some other project.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use tauscope_arith::input::FILE_LIMIT;
use tauscope_arith::{Problem, Result};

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

fn unpack(payload: &str) -> Option<String> {
    let bytes = URL_SAFE_NO_PAD.decode(payload).ok()?;
    let (checksum, deflated) = bytes.split_first_chunk()?;
    let json = decompress_to_vec_with_limit(deflated, FILE_LIMIT).ok()?;
    (crc32fast::hash(&json) == u32::from_be_bytes(*checksum)).then(|| String::from_utf8(json).ok())?
}

impl Project {
    /// Its fragment, with the `#`.
    pub fn to_link(&self) -> Result<String> {
        let json = serde_json::to_string(self).expect("a project is plain data");
        let bytes =
            [&crc32fast::hash(json.as_bytes()).to_be_bytes()[..], &compress_to_vec(json.as_bytes(), 9)]
                .concat();
        let link = format!("#v{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes));
        within_limit(&link).map(|()| link)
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
        Self::from_json("link", &json).map_err(|problem| Problem { position: None, ..problem })
    }
}
