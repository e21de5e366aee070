//! The wasm-bindgen surface, and nothing else. A refusal is thrown as a [`Refusal`].

mod argument;
mod course;
mod refusal;
mod session;
mod sidechannel;
mod tools;

use tauscope_project as core;
use tauscope_project::{Catalog, InputFields, Project};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::argument::Argument;
pub use crate::refusal::Refusal;
use crate::refusal::Result;

/// The designs and curves.
#[wasm_bindgen]
pub fn catalog() -> Result<Ts<Catalog>> {
    Ok(core::catalog().into_ts()?)
}

/// The inputs of a design on a curve.
#[wasm_bindgen]
pub fn form(project: Ts<Project>) -> Result<Ts<InputFields>> {
    Ok(core::form(&project.read()?)?.into_ts()?)
}

/// Refuses a project whose `random` is wider than its core's port.
#[wasm_bindgen(js_name = checkRandom)]
pub fn check_random(project: Ts<Project>) -> Result<()> {
    Ok(core::Setup::check_random(&project.read()?)?)
}

/// A design on its usual curve, with every default.
#[wasm_bindgen(js_name = newProject)]
pub fn new_project(#[wasm_bindgen(unchecked_param_type = "string")] design: &JsValue) -> Result<Ts<Project>> {
    Ok(Project::new(&argument::text("design", design)?)?.into_ts()?)
}

/// The project that a URL or a fragment holds.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Result<Ts<Project>> {
    Ok(Project::from_link(&argument::text("link", link)?)?.into_ts()?)
}

/// A project's fragment, with the `#`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(project: Ts<Project>) -> Result<String> {
    Ok(project.read()?.to_link()?)
}

/// The project that a file holds.
#[wasm_bindgen(js_name = readProject)]
pub fn read_project(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] file: &JsValue,
) -> Result<Ts<Project>> {
    Ok(Project::from_file(&argument::file("project", file)?)?.into_ts()?)
}

/// A project's file.
#[wasm_bindgen(js_name = writeProject)]
pub fn write_project(project: Ts<Project>) -> Result<String> {
    Ok(project.read()?.to_file())
}

/// A file's text, whatever its encoding. `field` names it in a refusal.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(field: &str, file: &[u8]) -> Result<String> {
    Ok(tauscope_base::text::decode_text(field, file)?)
}

/// The count that a text spells, if it spells one.
#[wasm_bindgen(js_name = readCount)]
pub fn read_count(text: &str) -> Option<usize> {
    tauscope_base::number::read_count(text)
}

/// The most bytes that a file may have, so that a host need not read more.
#[wasm_bindgen(js_name = fileLimit)]
pub fn file_limit() -> usize {
    tauscope_base::text::FILE_LIMIT
}
