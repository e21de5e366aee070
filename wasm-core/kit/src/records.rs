//! The one reader of the tables in a design's `data` folder.
//!
//! Each is CSV with a heading row. Lines that start with `#` say where its figures come from.

use serde::de::DeserializeOwned;

/// The rows of a table that is compiled in. The conformance tests read every one, so a fault in it cannot ship.
pub fn read<Row: DeserializeOwned>(table: &str) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(table.as_bytes());
    reader.deserialize().map(|row| row.expect("a table that ships is well formed")).collect()
}
