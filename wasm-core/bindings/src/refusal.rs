//! How bad input reaches JavaScript.

use serde::Serialize;
use tauscope_base::Problem;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What is thrown for bad input.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    problems: Vec<Problem>,
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem] }
    }
}

impl From<Vec<Problem>> for Refusal {
    fn from(problems: Vec<Problem>) -> Self {
        Self { problems }
    }
}

impl From<tsify::Error> for Refusal {
    fn from(error: tsify::Error) -> Self {
        Problem::new("argument", format!("{error}."), "Pass a value of the declared type.").into()
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.into_ts().map_or_else(|error| JsError::from(error).into(), Into::into)
    }
}

pub(crate) type Result<T> = std::result::Result<T, Refusal>;
