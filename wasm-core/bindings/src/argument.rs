//! What JavaScript passes in. The types are only declared there, so a value of any other gets a refusal here.

use js_sys::{BigInt, JSON, JsString, Number, Uint8Array};
use serde::de::DeserializeOwned;
use tauscope_base::Problem;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refusal::Result;

const DECLARED: &str = "Pass a value of the declared type.";

/// A `BigInt` as JSON can hold it: a small one as a number, which a count needs, and any other as its digits.
fn without_big_integer(value: JsValue) -> JsValue {
    let Some(integer) = value.dyn_ref::<BigInt>() else { return value };
    let digits = String::from(integer.to_string(10).expect("10 is a radix"));
    digits.parse::<u32>().map_or_else(|_| digits.into(), JsValue::from)
}

/// Plain data, by way of JSON.
pub(crate) fn data<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let mut rounded = None;
    let mut replace = |name: JsString, value: JsValue| {
        if Number::is_integer(&value) && !Number::is_safe_integer(&value) {
            rounded = Some(String::from(name));
        }
        Ok(Some(without_big_integer(value)))
    };
    let json = JSON::stringify_with_replacer_func(value, &mut replace, None);
    if let Some(field) = rounded {
        let cause = "It is a number of 2^53 or more, of which JavaScript has lost digits.";
        return Err(Problem::new(field, cause, "Pass a BigInt or a string.").into());
    }
    let json = json.ok().and_then(|json| json.as_string());
    let json =
        json.ok_or_else(|| Problem::new("argument", "It is missing, or is not plain data.", DECLARED))?;
    Ok(serde_json::from_str(&json)
        .map_err(|error| Problem::new("argument", format!("{error}."), DECLARED))?)
}

/// An argument whose type is one of the core's.
pub(crate) trait Argument<T> {
    fn read(&self) -> Result<T>;
}

impl<T: Tsify + DeserializeOwned> Argument<T> for Ts<T>
where
    T::JsType: Clone,
{
    fn read(&self) -> Result<T> {
        data(&self.js_value())
    }
}

/// A count. Left to itself, WebAssembly would make −1 into four billion.
#[allow(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
pub(crate) fn count(field: &str, value: &JsValue) -> Result<usize> {
    let value = without_big_integer(value.clone());
    let is_numeric = value.as_f64().is_some() || value.is_string();
    match is_numeric.then(|| value.unchecked_into_f64()) {
        // The cast drops a fraction, and makes Infinity the largest count.
        Some(number) if number >= 0.0 => Ok(number as usize),
        _ => Err(Problem::new(field, "It is not a count.", "Give a whole number of 0 or more.").into()),
    }
}

pub(crate) fn text(field: &str, value: &JsValue) -> Result<String> {
    Ok(value.as_string().ok_or_else(|| Problem::new(field, "It is not a string.", DECLARED))?)
}

/// A file's content, as bytes or as text.
pub(crate) fn file(field: &str, value: &JsValue) -> Result<Vec<u8>> {
    let bytes = value.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec);
    let content = bytes.or_else(|| value.as_string().map(String::into_bytes));
    Ok(content.ok_or_else(|| Problem::new(field, "It is neither a Uint8Array nor a string.", DECLARED))?)
}
