//! From a file's bytes to text.

use crate::{Problem, Result};

/// The largest file that is read, in bytes.
pub const FILE_LIMIT: usize = 8 << 20;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with `\n`.
pub fn decode_text(field: &str, bytes: &[u8]) -> Result<String> {
    if bytes.len() > FILE_LIMIT {
        return Err(Problem::new(field, "The file is larger than 8 MB.", "Give a smaller file."));
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16(&units).ok().filter(|_| odd.is_empty())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let text =
        text.ok_or_else(|| Problem::new(field, "The file is not Unicode text.", "Save it as UTF-8."))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}
