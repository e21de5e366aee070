//! Compiles the synthesizable files of `hdl/` in, so that the core can tell whether a stored figure is still that of its
//! RTL. A bundle is made from the files that the host hands over.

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

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../../hdl");
    let hdl = Path::new("../../hdl");
    let mut table = String::from("&[\n");
    for path in modules(hdl)? {
        let name = path.strip_prefix(hdl)?.to_string_lossy().replace('\\', "/");
        table += &format!("({name:?}, {:?}),\n", fs::read_to_string(&path)?);
    }
    table += "]";
    fs::write(Path::new(&env::var("OUT_DIR")?).join("modules.rs"), table)?;
    Ok(())
}
