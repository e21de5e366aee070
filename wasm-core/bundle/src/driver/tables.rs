//! The constants of a driver's curve, in C. All that can be worked out ahead is, since the driver's processor is small.

use tauscope_arith::{Bits, Curve};

const WORDS_PER_LINE: usize = 8;
/// The bits of a digit in the driver's Montgomery product.
const DIGIT_BITS: usize = 4;

/// The words of 32 bits in an element.
fn words(curve: &Curve) -> usize {
    curve.degree().div_ceil(32)
}

fn word(value: &Bits, index: usize) -> String {
    format!("0x{}u", (*value >> (32 * index)).hex(32))
}

/// The initializer of an element: its words from the lowest.
pub(super) fn initializer(curve: &Curve, value: &Bits) -> String {
    let words: Vec<String> = (0..words(curve)).map(|index| word(value, index)).collect();
    let lines: Vec<String> = words.chunks(WORDS_PER_LINE).map(|line| line.join(", ")).collect();
    format!("{{{{{}}}}}", lines.join(",\n    "))
}

fn element(curve: &Curve, name: &str, value: &Bits, comment: &str) -> String {
    format!("/* {comment} */\nstatic const element {name} =\n  {};", initializer(curve, value))
}

pub(super) fn table(declaration: &str, rows: &[String], comment: &str) -> String {
    format!("/* {comment} */\nstatic const {declaration} = {{\n  {}\n}};", rows.join(",\n  "))
}

fn power(curve: &Curve, base: &Bits, exponent: &Bits) -> Bits {
    let modulus = curve.modulus().to_natural();
    let power = base.to_natural().modpow(&exponent.to_natural(), &modulus);
    Bits::from_natural(&power).expect("it is below p")
}

/// For each last digit of a sum, the multiple of p that makes it 0.
fn cancelling_multiples(curve: &Curve) -> String {
    const RADIX: usize = 1 << DIGIT_BITS;
    let p = curve.modulus();
    let row = |digit: usize| {
        let factor = (0..RADIX).find(|factor| (digit + factor * p.nibble(0)).is_multiple_of(RADIX));
        let multiple = p.to_natural() * factor.expect("p is odd");
        let multiple =
            Bits::from_natural(&multiple).expect("no named prime comes within a digit of the limit");
        format!("{{{}, {}}}", initializer(curve, &multiple), word(&multiple, words(curve)))
    };
    let rows: Vec<String> = (0..RADIX).map(row).collect();
    table("multiple CANCELLING[16]", &rows, "Entry i is the multiple of p that is -i modulo 16.")
}

/// What products and square roots in GF(p) need.
fn prime_constants(curve: &Curve) -> Vec<String> {
    let field = curve.field();
    let r_bits = curve.degree().next_multiple_of(DIGIT_BITS);
    let r_squared = power(curve, &field.integer(2), &(2 * r_bits).into());

    let minus_one = field.negate(&Bits::ONE);
    let twos = (0..curve.degree()).take_while(|&index| !minus_one.bit(index)).count();
    let odd_part = minus_one >> twos;
    // By Euler's criterion. Half of all elements are no squares, so the search is short.
    let is_no_square = |value: &Bits| power(curve, value, &(minus_one >> 1)) == minus_one;
    let no_square = (2..curve.degree().pow(2)).map(|count| field.integer(count)).find(is_no_square);
    let root_of_unity = power(curve, &no_square.expect("one of the first few is no square"), &odd_part);
    vec![
        element(curve, "R_SQUARED", &r_squared, "R^2 modulo p, for montgomery_product."),
        cancelling_multiples(curve),
        format!("/* p - 1 = 2^TWOS q, with q odd. */\n#define TWOS {twos}u"),
        element(curve, "HALF_Q", &(odd_part >> 1), "(q - 1)/2."),
        element(curve, "ROOT_OF_UNITY", &root_of_unity, "An element of the order 2^TWOS."),
    ]
}

/// Bit i is the trace of z^i. That is the sum of the i-th powers of the field polynomial's roots, which Newton's
/// identities give from its coefficients.
pub(super) fn trace_mask(curve: &Curve) -> Bits {
    let m = curve.degree();
    let coefficient = |below_top: usize| curve.modulus().bit(m - below_top);
    let mut traces = vec![m % 2 == 1];
    for i in 1..m {
        let earlier = (1..i).filter(|&j| traces[i - j] && coefficient(j)).count();
        traces.push((earlier % 2 == 1) != (i % 2 == 1 && coefficient(i)));
    }
    traces.into_iter().collect()
}

/// The half-trace of each z^i: the sum of its powers 4^j, for j up to (m − 1)/2.
fn half_traces(curve: &Curve) -> Vec<Bits> {
    let field = curve.field();
    let mut images: Vec<Bits> = Vec::new();
    for i in 0..curve.degree() {
        let power = Bits::ONE << i;
        let image = if i > 0 && i % 2 == 0 {
            // It commutes with squaring, which saves half of the work.
            field.square(&images[i / 2])
        } else {
            (0..curve.degree() / 2).fold(power, |sum, _| field.square_repeatedly(&sum, 2) ^ power)
        };
        images.push(image);
    }
    images
}

/// A linear map, as its value on each single bit.
fn linear_map(curve: &Curve, name: &str, image: impl Fn(usize) -> Bits, comment: &str) -> String {
    let rows: Vec<String> = (0..curve.degree()).map(|index| initializer(curve, &image(index))).collect();
    table(&format!("element {name}[BITS]"), &rows, comment)
}

/// Those of the field polynomial, from the highest.
pub(super) fn exponents(curve: &Curve) -> Vec<String> {
    let exponents = (0..=curve.degree()).rev().filter(|&exponent| curve.modulus().bit(exponent));
    exponents.map(|exponent| exponent.to_string()).collect()
}

fn binary_constants(curve: &Curve, in_normal_basis: bool) -> Vec<String> {
    let half_traces = half_traces(curve);
    let mut constants = vec![
        table("unsigned EXPONENTS[]", &[exponents(curve).join(", ")], "Those of the field polynomial."),
        "#define TERMS (sizeof EXPONENTS / sizeof EXPONENTS[0])".into(),
        element(curve, "TRACE", &trace_mask(curve), "The bits whose parity is the trace."),
        linear_map(curve, "HALF_TRACE", |index| half_traces[index], "Entry i is the half-trace of z^i."),
        format!("#define NORMAL_BASIS {}", u8::from(in_normal_basis)),
    ];
    if in_normal_basis {
        let basis = curve.normal();
        constants.extend([
            linear_map(
                curve,
                "TO_NORMAL",
                |index| basis.to_normal(&(Bits::ONE << index)),
                "Entry i is z^i in the core's normal basis.",
            ),
            linear_map(
                curve,
                "TO_POLYNOMIAL",
                |index| basis.to_polynomial(&(Bits::ONE << index)),
                "Entry i is what bit i of a port stands for, in polynomial basis.",
            ),
        ]);
    }
    constants
}

/// The definitions at the top of the driver's source.
pub(super) fn constants(curve: &Curve, in_normal_basis: bool) -> String {
    let (x, y) = curve.generator.coordinates();
    let (modulus, equation) = if curve.is_prime() {
        ("The prime p.", "The curve is y^2 = x^3 + A x + B.")
    } else {
        ("The field polynomial.", "The curve is y^2 + xy = x^3 + A x^2 + B.")
    };
    let mut constants = vec![
        element(curve, "MODULUS", &curve.modulus(), modulus),
        element(curve, "BASE_X", &x, "x of the base point G."),
    ];
    if !curve.is_x_only() {
        constants.extend([
            element(curve, "BASE_Y", &y, "y of G."),
            element(curve, "ORDER", &curve.order, "The order n of G."),
            element(curve, "A", &curve.a, equation),
            element(curve, "B", &curve.b, "See A."),
        ]);
        let of_field =
            if curve.is_prime() { prime_constants(curve) } else { binary_constants(curve, in_normal_basis) };
        constants.extend(of_field);
    }
    constants.join("\n\n")
}
