//! The C driver, with its curve's constants.

use tauscope_arith::{Bits, Curve};
use tauscope_base::Result;

use crate::files::BundleFile;
use crate::library::Library;
use crate::registers::RegisterMap;
use crate::request::Request;

/// The driver gives up after this many times the longest run that the testbench has,
const PATIENCE: usize = 8;
/// and these further polls, which matter only on a toy.
const SPARE_POLLS: usize = 1000;

/// The definition of a field element in C, as little-endian words of 32 bits.
fn element(curve: &Curve, name: &str, value: &Bits, comment: &str) -> String {
    const WORDS_PER_LINE: usize = 7;
    let word = |index: usize| format!("0x{}u", (*value >> (32 * index)).hex(32));
    let words: Vec<String> = (0..curve.degree().div_ceil(32)).map(word).collect();
    let lines: Vec<String> = words.chunks(WORDS_PER_LINE).map(|line| line.join(", ")).collect();
    format!("/* {comment} */\nstatic const element {name} = {{{{\n  {}}}}};", lines.join(",\n  "))
}

/// What every curve has. `modulus` and `equation` are comments.
fn curve_elements(curve: &Curve, modulus: &str, equation: &str) -> Vec<String> {
    let (x, y) = curve.generator.coordinates();
    vec![
        element(curve, "MODULUS", &curve.modulus(), modulus),
        element(curve, "A", &curve.a, equation),
        element(curve, "B", &curve.b, "See A."),
        element(curve, "BASE_X", &x, "x of the base point G."),
        element(curve, "BASE_Y", &y, "y of G."),
    ]
}

fn prime_elements(curve: &Curve) -> Vec<String> {
    let half = (curve.modulus().to_natural() + 1u8) >> 1;
    let half = Bits::from_natural(&half).unwrap_or_default();
    let mut elements = curve_elements(curve, "The prime p.", "The curve is y^2 = x^3 + A x + B.");
    elements.push(element(curve, "HALF", &half, "(p + 1)/2."));
    elements
}

/// A linear map from the field to GF(2), as the mask of the bits in polynomial basis whose parity it is. `map` takes
/// its argument in normal basis.
fn parity_mask(curve: &Curve, map: impl Fn(Bits) -> bool) -> Bits {
    let on_power_of_z = |power: usize| map(curve.normal().to_normal(&(Bits::ONE << power)));
    (0..curve.degree()).map(on_power_of_z).collect()
}

fn binary_elements(curve: &Curve, in_normal_basis: bool) -> Vec<String> {
    let mut elements =
        curve_elements(curve, "The field polynomial.", "The curve is y^2 + xy = x^3 + A x^2 + B.");
    // In a normal basis, the trace is the parity of all coordinates.
    let trace = parity_mask(curve, |value| value.weight() % 2 == 1);
    elements.push(element(curve, "TRACE", &trace, "The bits whose parity is the trace."));
    if in_normal_basis {
        // Coordinate 0, which is the generator's, is the top bit.
        let top = curve.degree() - 1;
        let beta = curve.normal().to_polynomial(&(Bits::ONE << top));
        let first = parity_mask(curve, |value| value.bit(top));
        elements.push(element(curve, "BETA", &beta, "The generator of the core's normal basis."));
        elements.push(element(
            curve,
            "FIRST_COORDINATE",
            &first,
            "The bits whose parity is the coefficient of BETA.",
        ));
    }
    elements
}

impl Request<'_> {
    /// The driver checks the subgroup, whose order is known only on a named curve.
    pub(crate) fn has_driver(&self) -> bool {
        self.profile.multiplies && self.hardware.curve().is_named()
    }

    fn driver_constants(&self) -> String {
        let curve = self.hardware.curve();
        let mut definitions = String::new();
        let elements = if curve.is_prime() {
            prime_elements(curve)
        } else {
            let in_normal_basis = self.hardware.basis() == "normal";
            definitions += &format!("#define NORMAL_BASIS {}\n", u8::from(in_normal_basis));
            definitions += &format!("#define COFACTOR {}\n", curve.cofactor());
            binary_elements(curve, in_normal_basis)
        };
        // The first trial is left out, so that the driver holds nothing that depends on the user's scalar.
        let longest_run = self.trials[1..].iter().map(|trial| trial.outcome.cycles).max().unwrap_or_default();
        definitions += &format!("#define POLLS {}u", PATIENCE * longest_run + SPARE_POLLS);
        format!("{definitions}\n\n{}", elements.join("\n\n"))
    }

    /// The files of `driver/`.
    pub(crate) fn driver(&self, library: &Library, map: &RegisterMap) -> Result<[BundleFile; 3]> {
        let curve = self.hardware.curve();
        let arithmetic = if curve.is_prime() { "bundle/driver/prime.c" } else { "bundle/driver/binary.c" };
        let values = [
            ("CURVE", curve.name.clone()),
            ("FIELD", library.text(arithmetic)?.trim_end().into()),
            ("CONSTANTS", self.driver_constants()),
        ];
        Ok([
            BundleFile::new(
                "driver/tauscope_driver.h",
                library.fill("bundle/driver/tauscope_driver.h", &values)?,
            ),
            BundleFile::new(
                "driver/tauscope_driver.c",
                library.fill("bundle/driver/tauscope_driver.c", &values)?,
            ),
            BundleFile::new("driver/tauscope_registers.h", map.header()),
        ])
    }
}
