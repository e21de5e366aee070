//! Bundles, vector files and the Explore pages.

use std::collections::BTreeMap;

use serde::Serialize;
use tauscope_bundle::{Bundle, Library};
use tauscope_explore as explore;
use tauscope_explore::{
    Board, Candidates, Fit, Measurement, Ours, PaperEntry, Progress, Publication, Reading,
};
use tauscope_kit::Config;
use tauscope_kit::paper::Analysis;
use tauscope_program::Saved;
use tauscope_project as core;
use tauscope_project::{Project, Variant, Verdict};
use tauscope_registry::{DESIGNS, find_design};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::argument::{self, Argument};
use crate::refusal::Result;
use crate::session::Session;

#[wasm_bindgen]
impl Session {
    /// The Verilog and its testbench.
    pub fn bundle(&self, library: Ts<Library>) -> Result<Ts<Bundle>> {
        Ok(self.0.bundle(&library.read()?)?.into_ts()?)
    }

    /// The hash of its core's Verilog, comments and white space aside. A synthesized figure is stored with it.
    #[wasm_bindgen(js_name = rtlHash)]
    pub fn rtl_hash(&self, library: Ts<Library>) -> Result<String> {
        Ok(self.0.rtl_hash(&library.read()?)?)
    }

    /// The same with its AXI wrapper. A routed figure is stored with it.
    #[wasm_bindgen(js_name = routedHash)]
    pub fn routed_hash(&self, library: Ts<Library>) -> Result<String> {
        Ok(self.0.routed_hash(&library.to_rust()?)?)
    }

    /// The bundle as a zip file.
    pub fn zip(&self, library: Ts<Library>) -> Result<Vec<u8>> {
        Ok(self.0.bundle(&library.read()?)?.zip())
    }
}

/// Which boards a core fits.
#[derive(Serialize, Tsify)]
pub struct BoardFits(Vec<explore::BoardFit>);

/// Which boards a project's core fits, estimated from its area.
#[wasm_bindgen(js_name = boardFits)]
pub fn board_fits(project: Ts<Project>) -> Result<Ts<BoardFits>> {
    let setup = core::Setup::new(&project.read()?)?;
    Ok(BoardFits(explore::board_fits(&setup)).into_ts()?)
}

/// Runs one of NIST's files: KeyPair, PKV or ECC CDH.
#[wasm_bindgen]
pub fn verify(
    #[wasm_bindgen(unchecked_param_type = "string")] design: &JsValue,
    parameters: Ts<Config>,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] file: &JsValue,
) -> Result<Ts<Verdict>> {
    let design = argument::text("design", design)?;
    Ok(core::verify(&design, &parameters.read()?, &argument::file("file", file)?)?.into_ts()?)
}

/// The same, a case at a time. Call `free` when done with it.
#[wasm_bindgen]
pub struct Verification(core::Verification);

#[wasm_bindgen]
impl Verification {
    /// With no case run yet.
    #[wasm_bindgen(constructor)]
    pub fn new(design: &str, parameters: Ts<Config>, file: &[u8]) -> Result<Self> {
        Ok(Self(core::Verification::new(design, &parameters.read()?, file)?))
    }

    /// Runs the next case, and says how many are left.
    pub fn advance(&mut self) -> Result<usize> {
        Ok(self.0.advance()?)
    }

    /// The outcome so far.
    pub fn verdict(&self) -> Result<Ts<Verdict>> {
        Ok(self.0.verdict().clone().into_ts()?)
    }
}

/// The mean cycles for one result, over the first `count` seeded scalars.
#[wasm_bindgen]
pub fn sample(
    project: Ts<Project>,
    #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
) -> Result<f64> {
    Ok(core::sample(&project.read()?, argument::count("count", count)?)?)
}

/// The mean cycles in each phase, over the same scalars.
#[wasm_bindgen]
pub fn breakdown(
    project: Ts<Project>,
    #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
) -> Result<Ts<core::Breakdown>> {
    Ok(core::breakdown(&project.read()?, argument::count("count", count)?)?.into_ts()?)
}

/// A key or a certificate in PEM or DER, or a JWK. `field` names it in a refusal.
#[wasm_bindgen(js_name = readKey)]
pub fn read_key(
    #[wasm_bindgen(unchecked_param_type = "string")] field: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] file: &JsValue,
) -> Result<Ts<core::Key>> {
    let field = argument::text("field", field)?;
    Ok(core::read_key(&field, &argument::file(&field, file)?)?.into_ts()?)
}

/// The formula sets and programs that fit a project.
#[derive(Serialize, Tsify)]
pub struct Gallery {
    /// The key of the user's own set in the project's edits.
    family: &'static str,
    /// The title and text of each, the default first. There are none if the design has no formulas.
    sets: Vec<(&'static str, &'static str)>,
    /// The same for assembly programs.
    programs: Vec<(&'static str, &'static str)>,
}

/// The formula sets and programs that fit a project.
#[wasm_bindgen]
pub fn gallery(project: Ts<Project>) -> Result<Ts<Gallery>> {
    let project = project.read()?;
    let design = find_design(&project.design)?;
    let (curve, config) = project.resolve()?;
    Ok(Gallery {
        family: design.family(&curve, &config),
        sets: design.formulas(&curve, &config),
        programs: design.programs(&config),
    }
    .into_ts()?)
}

/// The schedule of the routine that the project's view names, or else of its loop.
#[wasm_bindgen]
pub fn board(project: Ts<Project>) -> Result<Ts<Board>> {
    Ok(explore::board(&project.read()?)?.into_ts()?)
}

/// That routine's graph, schedule or scheduling problem, as a file for another tool.
#[wasm_bindgen(js_name = exportBoard)]
pub fn export_board(
    project: Ts<Project>,
    format: Ts<explore::BoardFormat>,
    goal: Option<usize>,
) -> Result<String> {
    Ok(explore::export_board(&project.to_rust()?, format.to_rust()?, goal)?)
}

/// Changes to a machine.
#[derive(Serialize, Tsify)]
pub struct Advice(Vec<explore::Change>);

/// What each single change to the machine would make of that routine, the best first.
#[wasm_bindgen]
pub fn advice(project: Ts<Project>) -> Result<Ts<Advice>> {
    Ok(Advice(explore::advice(&project.read()?)?).into_ts()?)
}

/// Stretches of legal cycles: a lane, and a first and last cycle.
#[derive(Serialize, Tsify)]
pub struct Room(Vec<(usize, usize, usize)>);

/// Where an operation of that routine could go before cycle `end`.
#[wasm_bindgen]
pub fn room(project: Ts<Project>, operation: &str, end: usize) -> Result<Ts<Room>> {
    Ok(Room(explore::room(&project.read()?, operation, end)?).into_ts()?)
}

/// That routine's schedule, with every operation as early as its order allows.
#[wasm_bindgen]
pub fn tighten(project: Ts<Project>) -> Result<Ts<Saved>> {
    Ok(explore::tighten(&project.read()?)?.into_ts()?)
}

/// Schedules by their routine's key.
#[derive(Serialize, Tsify)]
pub struct Schedules(#[tsify(type = "Record<string, Saved>")] BTreeMap<String, Saved>);

/// The schedules that a file holds for the project's hardware.
#[wasm_bindgen(js_name = readSchedules)]
pub fn read_schedules(project: Ts<Project>, file: &[u8]) -> Result<Ts<Schedules>> {
    Ok(Schedules(explore::read_schedules(&project.read()?, file)?).into_ts()?)
}

/// A search for the shortest schedule. Call `free` when done with it.
#[wasm_bindgen]
pub struct Optimizer(explore::Optimizer);

#[wasm_bindgen]
impl Optimizer {
    /// For the routine that the project's view names, or else its loop.
    #[wasm_bindgen(constructor)]
    pub fn new(project: Ts<Project>) -> Result<Self> {
        Ok(Self(explore::Optimizer::new(&project.read()?)?))
    }

    /// Rules out about `states` more partial schedules.
    pub fn advance(&mut self, states: usize) -> Result<Ts<Progress>> {
        Ok(self.0.advance(states).into_ts()?)
    }
}

/// What each method reads from a trace.
#[derive(Serialize, Tsify)]
pub struct Readings(Vec<Reading>);

/// The bits that toggle in each cycle of a project's run. Call `free` when done with it.
#[wasm_bindgen]
pub struct Leakage(explore::Leakage);

#[wasm_bindgen]
impl Leakage {
    /// With no cycle recorded yet.
    #[wasm_bindgen(constructor)]
    pub fn new(project: Ts<Project>) -> Result<Self> {
        Ok(Self(explore::Leakage::new(&project.read()?)?))
    }

    /// Records up to `budget` more cycles, and gives the share of all that is done.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] budget: &JsValue,
    ) -> Result<f64> {
        Ok(self.0.advance(argument::count("budget", budget)?))
    }

    /// The counts so far.
    pub fn toggles(&self) -> Vec<u16> {
        self.0.toggles().into()
    }

    /// Does up to `budget` cycles of the work that `read` needs, and gives the share of it that is done.
    pub fn prepare(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] budget: &JsValue,
    ) -> Result<f64> {
        Ok(self.0.prepare(argument::count("budget", budget)?)?)
    }

    /// Tries to read the key from the counts.
    pub fn read(&mut self) -> Result<Ts<Readings>> {
        Ok(Readings(self.0.read()?).into_ts()?)
    }
}

/// The points of the project's sweep or question.
#[wasm_bindgen]
pub fn candidates(project: Ts<Project>) -> Result<Ts<Candidates>> {
    Ok(explore::candidates(&project.read()?)?.into_ts()?)
}

/// Runs a variant on seeded scalars. If it is to be `quick`, a core that takes a fixed time runs only one.
#[wasm_bindgen]
pub fn measure(variant: Ts<Variant>, scalars: usize, quick: bool) -> Result<Ts<Measurement>> {
    Ok(explore::measure(&variant.read()?, scalars, quick)?.into_ts()?)
}

/// How good each design's area estimates are.
#[derive(Serialize, Tsify)]
pub struct Fits(Vec<Fit>);

/// How good each design's area estimates are.
#[wasm_bindgen]
pub fn fits() -> Result<Ts<Fits>> {
    Ok(Fits(explore::fits()).into_ts()?)
}

/// The papers' results.
#[derive(Serialize, Tsify)]
pub struct Papers {
    papers: Vec<PaperEntry>,
    publications: Vec<Publication>,
}

/// The papers' results.
#[wasm_bindgen]
pub fn papers() -> Result<Ts<Papers>> {
    Ok(Papers { papers: explore::papers(), publications: explore::publications() }.into_ts()?)
}

/// Computes our figure for a row of a design's paper.
#[wasm_bindgen]
pub fn ours(design: &str, table: usize, row: usize) -> Result<Ts<Ours>> {
    Ok(explore::ours(design, table, row)?.into_ts()?)
}

/// The analysis of the first design whose paper has one, under some assumptions.
#[wasm_bindgen]
pub fn analysis(assumptions: Ts<Config>) -> Result<Ts<Analysis>> {
    let assumptions = assumptions.read()?;
    let found = DESIGNS.iter().find_map(|design| design.analysis(&assumptions));
    Ok(found.expect("one of the papers has an analysis").into_ts()?)
}
