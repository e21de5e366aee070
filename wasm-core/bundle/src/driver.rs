//! The curve's constants for the C driver.

use tauscope_arith::{Bits, Curve};

/// The driver gives up after this many times the longest run that the testbench has.
const PATIENCE: usize = 8;

fn element(name: &str, value: &Bits, degree: usize, comment: &str) -> String {
    let words: Vec<String> =
        (0..degree.div_ceil(32)).map(|word| format!("0x{}u", (*value >> (32 * word)).hex(32))).collect();
    let rows: Vec<String> = words.chunks(7).map(|row| row.join(", ")).collect();
    format!("/* {comment} */\nstatic const element {name} = {{{{\n  {}}}}};", rows.join(",\n  "))
}

type Named = (&'static str, Bits, &'static str);

/// The definitions and elements that only a binary field needs.
fn binary(curve: &Curve, basis: &str) -> (String, Vec<Named>) {
    let (m, normal) = (curve.degree(), curve.normal());
    // A linear map to GF(2) as a mask: bit i is its value on z^i, given in normal basis.
    let mask = |map: &dyn Fn(Bits) -> bool| {
        (0..m).fold(Bits::ZERO, |mask, i| mask | Bits::from(map(normal.to_normal(&(Bits::ONE << i)))) << i)
    };
    let trace = mask(&|value| (0..m).filter(|&i| value.bit(i)).count() % 2 == 1);
    let mut elements = vec![("TRACE", trace, "The bits whose parity is the trace.")];
    if basis == "normal" {
        elements.push((
            "BETA",
            normal.to_polynomial(&(Bits::ONE << (m - 1))),
            "The generator of the core's normal basis.",
        ));
        elements.push((
            "FIRST_COORDINATE",
            mask(&|value| value.bit(m - 1)),
            "The bits whose parity is the coefficient of BETA.",
        ));
    }
    (
        format!(
            "#define NORMAL_BASIS {}\n#define COFACTOR {}\n",
            u8::from(basis == "normal"),
            curve.cofactor()
        ),
        elements,
    )
}

pub(crate) fn constants(curve: &Curve, basis: &str, longest_run: usize) -> String {
    let (x, y) = curve.generator.coordinates();
    let (modulus, equation, (definitions, own)) = if curve.is_prime() {
        let half = Bits::from_natural(&((curve.modulus().to_natural() + 1u8) >> 1)).unwrap_or_default();
        (
            "The prime p.",
            "The curve is y^2 = x^3 + A x + B.",
            (String::new(), vec![("HALF", half, "(p + 1)/2.")]),
        )
    } else {
        ("The field polynomial.", "The curve is y^2 + xy = x^3 + A x^2 + B.", binary(curve, basis))
    };
    let common = [
        ("MODULUS", curve.modulus(), modulus),
        ("A", curve.a, equation),
        ("B", curve.b, "See A."),
        ("BASE_X", x, "x of the base point G."),
        ("BASE_Y", y, "y of G."),
    ];
    let elements =
        common.iter().chain(&own).map(|(name, value, comment)| element(name, value, curve.degree(), comment));
    let definitions = format!("{definitions}#define POLLS {}u", PATIENCE * longest_run + 1000);
    [definitions].into_iter().chain(elements).collect::<Vec<_>>().join("\n\n")
}
