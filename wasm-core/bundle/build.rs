//! Compiles the synthesizable files of `hdl/` in, so that the core can tell whether a stored figure is still that of its
//! RTL. A bundle is made from the files that the host hands over.

#[path = "src/tokens.rs"]
mod tokens;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Every hand-written, synthesizable file below a folder.
fn modules(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() && name != "toy" {
            found.extend(modules(&entry.path())?);
        } else if name.ends_with(".v") && !name.starts_with("tb_") {
            found.push(entry.path());
        }
    }
    found.sort();
    Ok(found)
}

/// A file without its comments and indentation. A hash ignores those, and they would be a third of its size in the download.
fn bare(file: &str) -> String {
    let mut text = String::new();
    let mut end = 0;
    for token in tokens::tokens(file) {
        if token.start > end {
            text.push(' ');
        }
        text.push_str(token.text);
        end = token.end();
    }
    text
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../../hdl");
    let hdl = Path::new("../../hdl");
    let mut table = String::from("&[\n");
    for path in modules(hdl)? {
        let name = path.strip_prefix(hdl)?.to_string_lossy().replace('\\', "/");
        table += &format!("({name:?}, {:?}),\n", bare(&fs::read_to_string(&path)?));
    }
    table += "]";
    fs::write(Path::new(&env::var("OUT_DIR")?).join("modules.rs"), table)?;
    Ok(())
}
