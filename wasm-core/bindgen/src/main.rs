//! `tauscope-bindgen INPUT.wasm OUT_DIR NAME`: writes the JavaScript glue and the TypeScript types.
//!
//! The generator must be the same version as the `wasm-bindgen` crate. Building it inside the workspace
//! lets one lock file hold both.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, directory, name] = arguments.as_slice() else {
        return Err("usage: tauscope-bindgen INPUT.wasm OUT_DIR NAME".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(false)
        .generate(directory)?;
    Ok(())
}
