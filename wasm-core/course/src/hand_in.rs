//! Finding a student's project in what they have sent.

use encoding::{DecoderTrap, Encoding};
use tauscope_base::text::{FILE_LIMIT, decode_text};
use tauscope_base::{Problem, Result};
use tauscope_project::Project;

/// A file's text. What is not Unicode is taken for Windows-1252, in which a link and JSON's own signs are the same.
fn decode(file: &[u8]) -> Result<String> {
    match decode_text("hand-in", file) {
        Err(_) if file.len() <= FILE_LIMIT && !file.contains(&0) => {
            Ok(encoding::all::WINDOWS_1252.decode(file, DecoderTrap::Replace).unwrap_or_default())
        }
        decoded => decoded,
    }
}

/// A project file, or a text with a link in it.
///
/// A reply may quote the lecturer's own link, above or below the student's. So a link with an ID counts first. A
/// damaged one comes next: marking the quoted exercise in its place would hide why the student has no score.
pub fn read_hand_in(file: &[u8]) -> Result<Project> {
    let text = decode(file)?;
    if text.trim_start().starts_with('{') {
        return Project::from_file(text.as_bytes());
    }
    let rank = |link: &Result<Project>| match link {
        Ok(project) if project.hand_in.is_some() => 0,
        Err(_) => 1,
        Ok(_) => 2,
    };
    let none =
        || Problem::new("hand-in", "It holds no project and no link.", "Hand in the file or its link.");
    Project::from_links(&text).into_iter().min_by_key(rank).ok_or_else(none)?
}
