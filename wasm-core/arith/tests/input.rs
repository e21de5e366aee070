//! Numbers, points and files in the forms that people give them.
#![allow(clippy::unwrap_used)]

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tauscope_arith::input::{read_curve, read_point, read_scalar};
use tauscope_arith::{Bits, Curve, find_curve};
use tauscope_base::number::read_count;

const X: &str = "02fe13c0537bbc11acaa07d793de4e6d5e5c94eee8";
const Y: &str = "0289070fb05d38ff58321f2e800536d538ccdaa3d9";

fn curve(name: &str) -> Curve {
    Curve::new(find_curve(name).unwrap())
}

#[test]
fn numbers_are_read_in_the_base_they_show() {
    for (text, value, base) in [
        ("485", 485, "decimal"),
        (" 4_85\n", 485, "decimal"),
        ("48\r\n  5", 485, "decimal"),
        ("007", 7, "decimal"),
        ("0", 0, "decimal"),
        ("0X01E5", 485, "hex"),
        ("1e5", 485, "hex"),
        ("01:23", 0x123, "hex"),
        ("0b:01", 0xb01, "hex"),
        ("1 00000023", 0x1_0000_0023, "hex"),
        ("1 000 000", 1_000_000, "decimal"),
        ("1,000,000", 1_000_000, "decimal"),
        ("12\u{202f}345\n678", 12_345_678, "decimal"),
        ("1'000", 1000, "decimal"),
        ("1.000.000", 1_000_000, "decimal"),
        ("1 000 00a", 0x100_000a, "hex"),
        ("001 000", 0x1000, "hex"),
        ("0o17", 15, "octal"),
        ("0b12", 0xb12, "hex"),
        ("0b1_1110_0101", 485, "binary"),
        ("163'h1E5", 485, "hex"),
        ("'d485", 485, "decimal"),
    ] {
        assert_eq!(read_scalar(text, 163), Ok((Bits::from(value), base)), "{text:?}");
    }
}

#[test]
fn bad_numbers_are_refused_by_name() {
    let long = "9".repeat(100_000);
    for (text, cause) in [
        ("", "no digits"),
        ("0x", "no digits"),
        ("-5", "negative"),
        ("−5", "negative"),
        ("0123", "decimal or hex"),
        ("1.5", "\".\" is not a decimal digit"),
        ("1.000", "\".\" is not a decimal digit"),
        ("1,00", "\",\" is not a decimal digit"),
        ("0xfg", "\"g\" is not a hex digit"),
        ("4'hff", "size says 4"),
        ("2048", "12 bits"),
        (&long, "wider"),
    ] {
        let problem = read_scalar(text, 11).unwrap_err();
        assert!(problem.field == "scalar" && problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn every_form_of_a_point_gives_the_same_point() {
    let curve = curve("k163");
    for text in [
        "G".into(),
        format!("{X},{Y}"),
        format!("(0x{}, 0x{})", X.to_uppercase(), &Y[1..]),
        format!("04{X}\n{Y}"),
        format!("{X}{Y}"),
        format!("03:{X}"),
        format!("07{X}{Y}"),
        format!("0b{:b}, 163'h{Y}", Bits::from_hex(X).unwrap().to_natural()),
    ] {
        assert_eq!(read_point(&curve, &text), Ok(curve.generator), "{text}");
    }
    let negated = read_point(&curve, &format!("02{X}")).unwrap();
    assert_eq!(curve.add(&negated, &curve.generator), tauscope_arith::Point::Infinity);
}

#[test]
fn bad_points_are_refused_by_name() {
    let curve = curve("K-163");
    let decimal = |hex| Bits::from_hex(hex).unwrap().to_natural();
    let hint = format!("if read in decimal. Give it in hex: {X},{Y}");
    for (text, words) in [
        (format!("({}, {})", decimal(X), decimal(Y)), hint.as_str()),
        (format!("06{X}{Y}"), "hybrid form"),
        (format!("{X},{X}"), "not on the curve"),
        (format!("{X},f{Y}"), "Its y has 172 bits"),
        ("0,1".into(), "outside the subgroup"),
        (
            "063f514f39f4587684f96c8dd6558e69339a1efed9,06e880da4f20e0ac54ef4a4c71f176345d744bebed".into(),
            "outside the subgroup",
        ),
        ("5679b353caa46825fea2d3713ba450da0c2a4541,235b7c6710050689906bac3d9dec76a835591edb2".into(), X),
        ("00".into(), "infinity"),
        (X.into(), "42 hex digits"),
    ] {
        let problem = read_point(&curve, &text).unwrap_err();
        assert!(problem.field == "point" && problem.to_string().contains(words), "{problem}");
    }
}

#[test]
fn a_printed_point_is_read_back_even_if_it_starts_with_0b() {
    let curve = read_curve("f=x^12+x^11+x^8+x^6+1 a=1 b=25e").unwrap();
    let with_x = |x: usize| curve.decompress(&x.into(), false);
    let doubtful: Vec<_> = [0xb00, 0xb01, 0xb10, 0xb11].into_iter().filter_map(with_x).collect();
    assert!(!doubtful.is_empty());
    for point in doubtful {
        assert_eq!(read_point(&curve, &curve.point_text(&point)), Ok(point));
    }
}

#[test]
fn a_count_is_decimal_unless_marked() {
    for text in ["1000", "01000", " 1,000", "1 000", "1_000", "0x3E8", "0b1111101000"] {
        assert_eq!(read_count(text), Some(1000), "{text}");
    }
    for text in ["", "1e3", "3e8", "-1", "1.5", "1 2", "99999999999999999999999"] {
        assert_eq!(read_count(text), None, "{text}");
    }
}

#[test]
fn arbitrary_text_gives_a_valid_value_or_a_problem() {
    let alphabet: Vec<char> = "00234abfhx'’,():_- \né".chars().collect();
    let curve = curve("K-7");
    let mut rng = Pcg64::seed_from_u64(5);
    for _ in 0..20_000 {
        let length = rng.random_range(0..9);
        let text: String = (0..length).map(|_| alphabet[rng.random_range(0..alphabet.len())]).collect();
        assert!(read_scalar(&text, 7).map_or(true, |(k, _)| k.bit_length() <= 7), "{text:?}");
        assert!(read_point(&curve, &text).map_or(true, |point| curve.in_subgroup(&point)), "{text:?}");
    }
}

#[test]
fn a_quotation_is_one_line_and_names_what_cannot_be_seen() {
    let quote = tauscope_base::Problem::quote;
    assert_eq!(quote("τ\t1\n2\u{2028}3"), "\"τ 1 2 3\"");
    assert_eq!(quote("a\0\u{200b}\u{202e}"), "\"a<U+0000><U+200B><U+202E>\"");
    assert_eq!(quote(&"x".repeat(33)), format!("\"{}…\"", "x".repeat(32)));
}
