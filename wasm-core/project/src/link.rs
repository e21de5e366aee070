//! A project as a URL fragment: `#v<version>.<base64url of (CRC-32 of the JSON, deflated JSON)>`.
//!
//! A fragment never reaches a server. The checksum makes sure that a link which was cut short or altered is
//! refused, and never opens as some other project. So a reader can be generous about what stands around a link
//! and between its pieces: the deflate stream says where it ends, and the checksum whether that was all of it.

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

/// The most links that are read from one text.
const MOST_LINKS: usize = 16;
/// What mail programs put between the pieces of a link, as it is and as an address bar spells it: spaces, line
/// breaks, the `>` of a quotation, and the `=` with which quoted-printable ends a line.
const SEAMS: [&str; 7] = ["%20", "%0A", "%0D", "%3E", ">", "=20", "="];

fn too_long() -> Problem {
    Problem::new("link", "It is longer than 64 KB.", "Use a project file instead.")
}

fn damaged() -> Problem {
    let mend = "Copy the whole link again, or ask for a new one.";
    Problem::new("link", "It is damaged: part of it is missing or changed.", mend)
}

fn pack(json: &str) -> String {
    let mut bytes = crc32fast::hash(json.as_bytes()).to_be_bytes().to_vec();
    let mut deflated = DeflateEncoder::new(json.as_bytes(), Compression::best());
    deflated.read_to_end(&mut bytes).expect("memory can be read");
    URL_SAFE_NO_PAD.encode(bytes)
}

/// The JSON at the start of a payload, which may go on with the words that followed the link.
fn unpack(payload: &str) -> Option<String> {
    // Base64 comes in groups of four. Zeros fill the last one, and are not read if the stream ends before them.
    let filling = "A".repeat(payload.len().next_multiple_of(4) - payload.len());
    let mut bytes = URL_SAFE_NO_PAD.decode(format!("{payload}{filling}")).ok()?;
    bytes.truncate(payload.len() * 6 / 8);
    let (checksum, deflated) = bytes.split_first_chunk()?;
    // A short link can inflate to gigabytes. What is cut off here fails the checksum.
    let mut json = String::new();
    DeflateDecoder::new(deflated).take(FILE_LIMIT as u64).read_to_string(&mut json).ok()?;
    let is_whole = crc32fast::hash(json.as_bytes()) == u32::from_be_bytes(*checksum);
    is_whole.then_some(json)
}

/// A text with every link in one piece, and with a plain `#`.
fn joined(text: &str) -> String {
    // A line's `=` is taken with its line break first, since a next line may start with "20".
    let unwrapped = text.replace("=\r\n", "").replace("=\n", "");
    let mut joined = unwrapped.replace(char::is_whitespace, "");
    for seam in SEAMS {
        joined = joined.replace(seam, "");
    }
    joined.replace("%23", "#")
}

/// The version and what follows its dot, if a text starts as a fragment does.
fn split_version(fragment: &str) -> Option<(usize, &str)> {
    let numbered = fragment.strip_prefix('v')?;
    let digits = numbered.find(|c: char| !c.is_ascii_digit())?;
    let (version, rest) = numbered.split_at(digits);
    Some((version.parse().ok()?, rest.strip_prefix('.')?))
}

fn read_fragment(version: usize, rest: &str) -> Result<Project> {
    check_version("link", version)?;
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let length = rest.bytes().take(LINK_LIMIT).take_while(is_base64).count();
    let fault = if length == LINK_LIMIT { too_long } else { damaged };
    let json = unpack(&rest[..length]).ok_or_else(fault)?;
    // Nobody sees that JSON, so a place in it would not help.
    Project::from_json("link", &json).map_err(|problem| Problem { position: None, ..problem })
}

impl Project {
    /// Its fragment, with the `#`.
    pub fn to_link(&self) -> Result<String> {
        let json = serde_json::to_string(self).expect("a project is plain data");
        let link = format!("#v{VERSION}.{}", pack(&json));
        if link.len() > LINK_LIMIT { Err(too_long()) } else { Ok(link) }
    }

    /// What each link in a text holds, or why it cannot be read. A mail program may have wrapped and quoted them.
    pub fn from_links(text: &str) -> Vec<Result<Self>> {
        let text = joined(text);
        let fragments = text.split('#').filter_map(split_version).take(MOST_LINKS);
        fragments.map(|(version, rest)| read_fragment(version, rest)).collect()
    }

    /// Reads a whole URL, just its fragment, or the first whole link in a text.
    pub fn from_link(text: &str) -> Result<Self> {
        let mut links = Self::from_links(text).into_iter();
        let first = links.next().unwrap_or_else(|| Err(damaged()));
        first.or_else(|problem| links.flatten().next().ok_or(problem))
    }
}
