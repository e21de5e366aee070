//! Response files, on a toy curve whose points are worked out here.
#![allow(clippy::unwrap_used)]

use tauscope_arith::{Curve, find_curve};
use tauscope_base::Result;
use tauscope_kit::Config;
use tauscope_project::verify;

/// The lines `Qx` and `Qy` of dG on K-11.
fn q(d: usize) -> String {
    let curve = Curve::new(find_curve("K-11").unwrap());
    let (x, y) = curve.multiply(&d.into(), &curve.generator).coordinates();
    format!("Qx = {}\nQy = {}\n", curve.hex(&x), curve.hex(&y))
}

fn counts(text: &str, parameters: &Config) -> Result<(usize, usize, usize)> {
    verify("fap", parameters, text.as_bytes())
        .map(|verdict| (verdict.passed, verdict.failed, verdict.skipped))
}

#[test]
fn cases_pass_fail_and_are_skipped() {
    let key_pairs = format!(
        "# CAVS\n[K-11]\n[B.4.2 Key Pair]\nN = 2\n\nd = 2d\n{}\nd = 2e\n{}[P-192]\nd = 1\n{}",
        q(45),
        q(45),
        q(1)
    );
    assert_eq!(counts(&key_pairs.replace('\n', "\r\n"), &Config::default()), Ok((1, 1, 1)));

    let invalid = ["Qx = 1\nQy = 2\n", "Qx = 800\nQy = 1\n", "Qx = 0\nQy = 1\n"];
    let keys = |valid, others| {
        format!(
            "[K-11]\n{}Result = {valid}\n{}",
            q(7),
            invalid.map(|q| format!("{q}Result = {others}\n")).concat()
        )
    };
    assert_eq!(counts(&keys("P (0 )", "F (2)"), &Config::default()), Ok((4, 0, 0)));
    assert_eq!(counts(&keys("F (2)", "P (0 )"), &Config::default()), Ok((0, 4, 0)));
}

#[test]
fn parameters_skip_the_curves_that_they_do_not_fit() {
    let text = format!("[K-11]\nd = 3\n{}[B-7]\nd = 1\nQx = 3\nQy = 54\n", q(3));
    assert_eq!(counts(&text, &Config::default().with("method", "tnaf")), Ok((1, 0, 1)));
    assert_eq!(counts(&text, &Config::default().with("digit", 12)).unwrap_err().field, "digit");
}

#[test]
fn a_malformed_file_is_refused_at_its_line() {
    for (text, cause, line) in [
        ("[K-11]\nd = 1\nQx = 1\n\nd = 2\n", "incomplete", Some(2)),
        ("[K-11]\nd = 1\nQx = 1\n", "incomplete", Some(2)),
        ("[K-11]\nd = xyz\n", "not a hex number", Some(2)),
        ("d = 1\n", "No [curve]", Some(1)),
        ("[K-11]\nMsg = 00\n", "not a field", Some(2)),
        ("# nothing\n", "no test case", None),
    ] {
        let problem = counts(text, &Config::default()).unwrap_err();
        assert!(problem.cause.contains(cause), "{problem}");
        assert_eq!(problem.position.map(|position| position.line), line);
    }
}
