//! A bundle as a zip file.

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::files::Bundle;

impl Bundle {
    /// The zip file. Its dates and permissions are fixed, so equal bundles give equal bytes.
    pub fn zip(&self) -> Vec<u8> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .unix_permissions(0o644);
        let write = || -> ZipResult<Vec<u8>> {
            let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
            for file in &self.files {
                archive.start_file(&file.path, options)?;
                archive.write_all(file.text.as_bytes())?;
            }
            Ok(archive.finish()?.into_inner())
        };
        write().expect("distinct paths can be written to memory")
    }
}
