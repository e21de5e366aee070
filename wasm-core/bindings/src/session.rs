//! A run, and its trace.

use serde::Deserialize;
use tauscope_kit::engine::{Breakpoint, Stop, Stride};
use tauscope_project as core;
use tauscope_project::{Project, Report, State, Summary, TraceFormat};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::argument::{self, Argument};
use crate::refusal::Result;

/// A list of breakpoints.
#[derive(Deserialize, Tsify)]
pub struct Breakpoints(Vec<Breakpoint>);

/// A scalar as it was typed, or as a number.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a scalar is not a string or a whole number of 0 or more")]
enum Scalar {
    Text(String),
    Number(u64),
}

impl Scalar {
    fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
        }
    }
}

/// A list of scalars.
#[derive(Default, Deserialize, Tsify)]
pub struct Scalars(#[tsify(type = "(string | bigint)[]")] Vec<Scalar>);

/// A checked project and its run. Call `free` when done with it.
#[wasm_bindgen]
pub struct Session(pub(crate) core::Session);

#[wasm_bindgen]
impl Session {
    /// Checks a project. `further` scalars follow its own, back to back.
    #[wasm_bindgen(constructor)]
    pub fn new(project: Ts<Project>, further: Option<Ts<Scalars>>) -> Result<Self> {
        let further = further.map(|scalars| scalars.read()).transpose()?.unwrap_or_default();
        let further: Vec<String> = further.0.into_iter().map(Scalar::into_text).collect();
        Ok(Self(core::Session::open(&project.read()?, &further)?))
    }

    /// Computes up to `budget` more cycles, and says whether the run is complete.
    pub fn compute(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] budget: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.run.compute(argument::count("budget", budget)?)?)
    }

    /// The last cycle computed.
    pub fn cycles(&self) -> usize {
        self.0.run.cycles()
    }

    /// The result and the cycles.
    pub fn summary(&self) -> Result<Ts<Summary>> {
        Ok(self.0.summary()?.into_ts()?)
    }

    /// What the views need before they can show a frame.
    pub fn report(&self) -> Result<Ts<Report>> {
        Ok(self.0.report()?.into_ts()?)
    }

    /// The same as JSON in UTF-8, which a worker can transfer without a copy.
    #[wasm_bindgen(js_name = reportBytes)]
    pub fn report_bytes(&self) -> Result<Vec<u8>> {
        Ok(serde_json::to_vec(&self.0.report()?).expect("a report is plain data"))
    }

    /// Every signal in one cycle.
    pub fn state(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] cycle: &JsValue,
    ) -> Result<Ts<State>> {
        Ok(self.0.state(argument::count("cycle", cycle)?)?.into_ts()?)
    }

    /// The frames of these cycles: a `Frame[]` as JSON in UTF-8, which a worker can transfer without a copy.
    pub fn frames(&self, cycles: &[usize]) -> Result<Vec<u8>> {
        let frames =
            cycles.iter().map(|&cycle| self.0.run.frame(cycle)).collect::<tauscope_base::Result<Vec<_>>>()?;
        Ok(serde_json::to_vec(&frames).expect("frames are plain data"))
    }

    /// The cycle that one step reaches.
    pub fn step(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] from: &JsValue,
        stride: Ts<Stride>,
        forward: bool,
    ) -> Result<usize> {
        Ok(self.0.run.step(argument::count("from", from)?, stride.read()?, forward))
    }

    /// The first stop after cycle `from`, up to cycle `to`.
    #[wasm_bindgen(js_name = nextStop)]
    pub fn next_stop(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] to: &JsValue,
        breakpoints: Ts<Breakpoints>,
    ) -> Result<Option<Ts<Stop>>> {
        let Breakpoints(breakpoints) = breakpoints.read()?;
        let from = argument::count("from", from)?;
        let to = argument::count("to", to)?;
        let Some(stop) = self.0.run.next_stop(from, to, &breakpoints)? else { return Ok(None) };
        Ok(Some(stop.into_ts()?))
    }

    /// Starts a trace.
    pub fn trace(&self, format: Ts<TraceFormat>) -> Result<Trace> {
        Ok(Trace(core::Trace::new(&self.0.run, format.read()?)?))
    }
}

/// A trace being written. Call `free` when done with it.
#[wasm_bindgen]
pub struct Trace(core::Trace);

#[wasm_bindgen]
impl Trace {
    /// Its next piece, until there is none.
    pub fn read(&mut self) -> Option<Vec<u8>> {
        self.0.next()
    }

    /// The cycle that the next piece starts with.
    pub fn position(&self) -> Option<usize> {
        self.0.position()
    }
}
