//! Inputs of a student's own, so that another's answer is of no use.

use tauscope_arith::Bits;
use tauscope_project::{Checked, Exercise, Project};

/// An exercise's start, with the scalar that an ID gets. Capitals and spaces in the ID make no difference. The title is
/// part of the seed, so two exercises give a student different scalars.
pub fn personal_start(exercise: &Exercise, id: &str) -> Checked<Project> {
    let (curve, _) = exercise.start.resolve()?;
    let plain_id: String = id.split_whitespace().collect::<String>().to_lowercase();
    let seed = crc32fast::hash(format!("{}\n{plain_id}", exercise.title).as_bytes());
    // A scalar of a bit or two would make the exercise too easy for some.
    let is_long = |scalar: &Bits| 2 * scalar.bit_length() >= curve.default_scalar().bit_length();
    let scalar = curve.scalars(seed.into()).find(is_long).expect("they never run out");
    let is_short = scalar.bit_length() <= 32;
    let text = if is_short { scalar.to_natural().to_string() } else { format!("0x{}", curve.hex(&scalar)) };
    Ok(Project { scalar: Some(text), ..*exercise.start.clone() })
}
