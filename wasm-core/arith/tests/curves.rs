//! Curves that a user defines.
#![allow(clippy::unwrap_used)]

use tauscope_arith::input::{read_curve, read_point};
use tauscope_arith::{BinaryField, Bits, CURVES, Curve};

#[test]
fn a_definition_may_be_spelled_in_many_ways() {
    for text in [
        "f=0x25,a=1,b=1d,x=11,y=13,n=0x15",
        "F = x^5 + x^2 + 1; A = 1; B = 0x1D; x = 11; y = 13; n = 21",
        "\u{feff}f=z⁵+z²+1\r\na=01\r\nb=1 d\r\nx=11\r\ny=13\r\nn=0b10101\r\n",
        "n=21 y=13 x=11 b=1d a=1 f=0b100101",
    ] {
        assert_eq!(read_curve(text).unwrap().id(), "f=0x25,a=1,b=1d,x=11,y=13,n=0x15", "{text}");
    }
}

/// Hankerson, Menezes and Vanstone, "Guide to Elliptic Curve Cryptography", Example 3.6, which has 22 points.
#[test]
fn a_curve_may_be_given_as_a_book_prints_it() {
    for text in [
        "f=z^4+z+1 a=z^3 b=z^3+1 Gx=z^3 Gy=1 n=11 h=2",
        "f(z) = z⁴ + z + 1, a = z³, b = z³ + 1, P = (0b1000, 0b0001), n = 11, h = 2",
        "m=4, f=x^4+x+1, a2=α^3, a6=α^14, x_G=4'b1000, y_G=g^0, r=11",
        "E: y² + xy = x³ + z³x² + (z³ + 1), f(z) = z⁴ + z + 1, G = (z³, 1), n = 11.",
        "y^2 + xy = x^3 + ax^2 + b over GF(2^4), f=0x13, a=8, b=9, G=04 08 01, n=11",
    ] {
        assert_eq!(
            read_curve(text).map(|curve| curve.id()).as_deref(),
            Ok("f=0x13,a=8,b=9,x=8,y=1,n=0xb"),
            "{text}"
        );
    }
    let coefficients = |text| read_curve(text).map(|curve| (curve.a, curve.b)).unwrap();
    assert_eq!(coefficients("y^2+xy=x^3+1, f=z^5+z^2+1"), (Bits::ZERO, Bits::ONE));
    assert_eq!(coefficients("y^2+xy=x^3+x^2+1, f=z^5+z^2+1"), (Bits::ONE, Bits::ONE));
}

#[test]
fn a_coefficient_after_0b_is_binary_unless_the_base_point_shows_that_it_is_hex() {
    let f = "f=x^16+x^5+x^3+x+1";
    let curve = read_curve(&format!("{f} a=0b11 b=1")).unwrap();
    assert_eq!(curve.multiply(&2.into(), &curve.generator).coordinates().0, Bits::from(0x6ab0));
    let hex = read_curve(&format!("{f} a=1 b=b11")).unwrap().id();
    assert_eq!(read_curve(&hex.replace("b=b11", "b=0b11")).unwrap().id(), hex);
}

#[test]
fn every_named_curve_can_be_defined() {
    for named in CURVES.iter().map(Curve::new) {
        let text: String = named.parts().iter().map(|(name, value)| format!("{name}={value} ")).collect();
        let own = read_curve(&text).unwrap();
        assert_eq!((own.generator, own.order, own.frobenius_trace()), (named.generator, named.order, None));
    }
}

#[test]
fn what_is_no_curve_is_refused_by_name() {
    for (text, cause) in [
        ("f=x^4+x^2+1 a=1 b=1", "reducible: it has a factor of degree 2"),
        ("f=x^163+x^7+x^6+x^3 a=1 b=1", "reducible: it has a factor of degree 1"),
        ("f=0x25 a=1 b=0", "With b = 0 the curve is singular"),
        ("f=x^600+x+1 a=1 b=1", "m = 600 is above the largest capacity"),
        ("f=x^99999999999+1 a=1 b=1", "above the largest capacity"),
        ("f=x^2+x+1 a=1 b=1", "below 4"),
        ("f=37 a=1 b=1", "not a polynomial"),
        ("f=x^5+x^5+1 a=1 b=1", "not a polynomial"),
        ("f=0x25 a=1", "lacks its b"),
        ("f=0x25 a=1 b=1 c=1", "no part \"c\""),
        ("f=0x25 a=1 b=1 a=0", "given twice"),
        ("f=0x25 a=40 b=1", "Its a has 7 bits"),
        ("f=0x25 a=q b=1", "Its a: "),
        ("f=0x25 a=1 b=1d x=11 y=12", "base point is not on it"),
        ("f=0x25 a=1 b=1d y=12", "no x"),
        ("f=0x25 a=1 b=1d x=11 y=13 n=22", "not the order"),
        ("f=0x25 a=1 b=1d x=11 y=13 n=0", "not the order"),
        ("f=0x25 a=1 b=1d x=11 y=13 n=21 h=4", "cannot be the number of its points"),
        ("f=0x25 a=1 b=1 m=6", "Its m is not 5"),
        ("f=0x25 a=z^2+q b=1", "Its a, \"z^2+q\", is not a polynomial"),
        ("y^2+xy=x^3+x+1, f=0x25", "not of the form"),
        ("y^2+xy=x^3+1", "lacks its f"),
        ("=", "no part"),
    ] {
        let problem = read_curve(text).unwrap_err();
        assert!(problem.field == "curve" && problem.cause.contains(cause), "{text}: {problem}");
    }
}

#[test]
fn a_base_point_in_decimal_gets_that_hint() {
    let problem = read_curve("f=0x1941 a=1 b=25e x=3241 y=1822").unwrap_err();
    assert!(problem.mend.ends_with("Give it in hex: x=0xca9 y=0x71e"), "{problem}");
}

/// Gauss's formula gives the counts.
#[test]
fn the_irreducible_polynomials_are_counted_right() {
    let count = |m: usize| {
        (1usize << m..2 << m).filter(|&f| BinaryField::new(f.into()).smallest_factor().is_none()).count()
    };
    assert_eq!([4, 5, 6, 8, 12].map(count), [3, 6, 9, 30, 335]);
}

#[test]
fn points_decompress_in_a_field_of_even_degree() {
    let curve = read_curve("f=x^8+x^4+x^3+x+1 a=20 b=7").unwrap();
    for x in (1..256usize).map(Bits::from) {
        let on_curve =
            (0..256usize).filter(|&y| curve.contains(&tauscope_arith::Point::Affine(x, y.into()))).count();
        let found = ["02", "03"].map(|prefix| read_point(&curve, &format!("{prefix}{}", curve.hex(&x))).ok());
        let own = found.iter().flatten().filter(|point| point.coordinates().0 == x).count();
        assert!(own == on_curve && (own == 0 || found[0] != found[1]), "{x:?}");
    }
}
