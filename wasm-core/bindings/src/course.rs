//! Exercises, and the figures in lessons.

use serde::Serialize;
use tauscope_course::{Grade, MeasuredRun};
use tauscope_project::{Exercise, Project, RealSum};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::argument::{self, Argument};
use crate::refusal::Result;

/// The values of a run's quantities, as a student would type them.
#[wasm_bindgen]
pub fn quantities(
    project: Ts<Project>,
    #[wasm_bindgen(unchecked_param_type = "string[]")] names: &JsValue,
) -> Result<Vec<String>> {
    let measured = MeasuredRun::new(&project.read()?)?;
    let names: Vec<String> = argument::data(names)?;
    names.into_iter().map(|name| Ok(measured.value(&name)?.to_string())).collect()
}

/// One of an exercise's quantities, as some work has it.
#[derive(Serialize, Tsify)]
pub struct Gauge {
    label: String,
    value: String,
}

/// In the order in which they were asked for.
#[derive(Serialize, Tsify)]
pub struct Gauges(Vec<Gauge>);

/// The same values, each with its name for a reader.
#[wasm_bindgen]
pub fn gauges(
    project: Ts<Project>,
    #[wasm_bindgen(unchecked_param_type = "string[]")] names: &JsValue,
) -> Result<Ts<Gauges>> {
    let measured = MeasuredRun::new(&project.read()?)?;
    let names: Vec<String> = argument::data(names)?;
    let gauge =
        |name: &String| Ok(Gauge { label: measured.label(name), value: measured.value(name)?.to_string() });
    Ok(Gauges(names.iter().map(gauge).collect::<Result<_>>()?).into_ts()?)
}

/// What an exercise on some hardware can be about, each as its name and its label.
#[derive(Serialize, Tsify)]
pub struct ExerciseForm {
    quantities: Vec<(String, String)>,
    lockable: Vec<(&'static str, &'static str)>,
}

/// What an exercise on a project can measure and lock.
#[wasm_bindgen(js_name = exerciseForm)]
pub fn exercise_form(project: Ts<Project>) -> Result<Ts<ExerciseForm>> {
    let measured = MeasuredRun::new(&project.read()?)?;
    Ok(ExerciseForm { quantities: measured.offered(), lockable: measured.lockable()? }.into_ts()?)
}

/// An exercise's start, with the scalar that a student's ID gets.
#[wasm_bindgen(js_name = personalStart)]
pub fn personal_start(exercise: Ts<Exercise>, id: &str) -> Result<Ts<Project>> {
    Ok(tauscope_course::personal_start(&exercise.read()?, id)?.into_ts()?)
}

/// The sum of two points of y² = x³ + a·x + b over the reals, unless that is infinity.
#[wasm_bindgen(js_name = realSum)]
pub fn real_sum(a: f64, x1: f64, y1: f64, x2: f64, y2: f64) -> Result<Option<Ts<RealSum>>> {
    Ok(tauscope_project::real_sum(a, (x1, y1), (x2, y2)).map(|sum| sum.into_ts()).transpose()?)
}

/// The project that a student has sent: a file, or a text with its link.
#[wasm_bindgen(js_name = readHandIn)]
pub fn read_hand_in(file: &[u8]) -> Result<Ts<Project>> {
    Ok(tauscope_course::read_hand_in(file)?.into_ts()?)
}

/// An exercise that has been checked. Call `free` when done with it.
#[wasm_bindgen]
pub struct Marker(tauscope_course::Marker);

#[wasm_bindgen]
impl Marker {
    /// Refuses an exercise that cannot be marked.
    #[wasm_bindgen(constructor)]
    pub fn new(exercise: Ts<Exercise>) -> Result<Self> {
        Ok(Self(tauscope_course::Marker::new(&exercise.read()?)?))
    }

    /// A hand-in's mark. Whatever exercise the hand-in holds is ignored.
    pub fn grade(&self, hand_in: Ts<Project>) -> Result<Ts<Grade>> {
        Ok(self.0.grade(&hand_in.read()?).into_ts()?)
    }
}
