//! The testbenches and the notes that the bundles of all designs share.

use tauscope_arith::{Bits, Point};
use tauscope_base::Remark;

use crate::verilog::{Constant, ascii, declare, literal};
use crate::{Blank, Hardware, Source, Trial};

/// A testbench, with the constants that every one has, then its own, and a call of its task `job` for each of
/// `calls`.
pub fn bench(
    module: &'static str,
    path: &'static str,
    width: usize,
    first: &Trial,
    own: &[Constant],
    calls: Vec<(&str, Vec<String>)>,
) -> Source {
    let common = [
        Constant::integer("W", width, "width of the ports"),
        Constant::integer("CYCLES", first.outcome.cycles, "the cycle in which done_o pulses"),
    ];
    let call = |(title, arguments): (&str, Vec<String>)| {
        format!("    // {}\n    job({});", ascii(title), arguments.join(",\n        "))
    };
    let jobs = calls.into_iter().map(call).collect::<Vec<_>>().join("\n");
    let blanks = vec![("BENCH", Blank::Text(declare(&[&common, own].concat()))), ("JOBS", Blank::Text(jobs))];
    Source::Template { module, path, blanks }
}

/// A testbench of a core that multiplies points. All trials share their x.
pub fn point_bench(
    module: &'static str,
    path: &'static str,
    hardware: &dyn Hardware,
    trials: &[Trial],
) -> Source {
    let (width, first) = (hardware.width(), &trials[0]);
    let ports = |point: Option<Point>| {
        point.unwrap_or(Point::Infinity).map(|value| hardware.encode(value)).coordinates()
    };
    let infinite = |trial: &Trial| trial.expected == Some(Point::Infinity);
    let ((x, y), (product_x, product_y)) = (ports(Some(first.job.point)), ports(first.expected));
    let refused = trials.iter().find(|trial| trial.expected.is_none());
    let zero = trials.iter().find(|trial| trial.job.scalar.is_zero());
    let (zero_x, zero_y) = ports(zero.and_then(|trial| trial.expected));
    let constants = [
        Constant::integer(
            "REFUSED_CYCLES",
            refused.map_or(0, |trial| trial.outcome.cycles),
            "the same off the curve; 0 if that is not checked",
        ),
        Constant::vector("SCALAR", width, &first.job.scalar, "the scalar k"),
        Constant::vector("POINT_X", width, &x, "x of P, in the core's basis"),
        Constant::vector("POINT_Y", width, &y, "y of P"),
        Constant::vector(
            "OFF_CURVE_Y",
            width,
            &ports(refused.map(|trial| trial.job.point)).1,
            "a y that does not fit x",
        ),
        Constant::vector("INFINITY", 1, &Bits::from(infinite(first)), "whether kP is infinity"),
        Constant::vector("PRODUCT_X", width, &product_x, "x of kP"),
        Constant::vector("PRODUCT_Y", width, &product_y, "y of kP"),
        Constant::vector(
            "ZERO_INFINITY",
            1,
            &Bits::from(zero.is_none_or(infinite)),
            "the same three for k = 0",
        ),
        Constant::vector("ZERO_X", width, &zero_x, "see above"),
        Constant::vector("ZERO_Y", width, &zero_y, "see above"),
    ];
    let call = |trial: &Trial| {
        let (flags, (x, y)) =
            ([trial.expected.is_none(), infinite(trial)].map(u8::from), ports(trial.expected));
        let input_y = if trial.expected.is_some() { "POINT_Y" } else { "OFF_CURVE_Y" };
        let head = format!(
            "{}, 2'b{}{}, {}, {input_y}",
            trial.outcome.cycles,
            flags[0],
            flags[1],
            literal(width, &trial.job.scalar)
        );
        (trial.title, vec![head, literal(width, &x), literal(width, &y)])
    };
    bench(module, path, width, first, &constants, trials[1..].iter().map(call).collect())
}

/// What the user of any core that multiplies points must know, after a note on its `basis`.
pub fn point_notes(basis: String, hardware: &dyn Hardware) -> Vec<String> {
    let timing = if hardware.fixed_time() {
        "It takes the same number of cycles for every k and P."
    } else {
        "**It is not constant-time.** The number of cycles follows the digits of k, and so reveals them."
    };
    let point = if hardware.fixed_base().is_some() {
        "**The base point is fixed**: multiples of the P that `bundle.json` names are built in. Any other point raises \
         `error_o`, and needs a core of its own."
    } else if !hardware.curve().is_named() {
        "A point off the curve gives 0 and raises `error_o`. Nothing checks that P is in the subgroup, and there is no C \
         driver: it knows only the named curves."
    } else if hardware.validates() {
        "A point off the curve gives 0 and raises `error_o`. The core does not check that P is in the \
         subgroup of prime order; the C driver does."
    } else {
        "P must be in the subgroup of prime order. The core does not check this, and never raises `error_o`."
    };
    let remarks = hardware.remarks().iter();
    let edited = remarks
        .clone()
        .map(|Remark { text, warning }| if *warning { format!("**{text}**") } else { text.clone() });
    let complete = "Every k that fits the port is handled, 0 and multiples of the order included.";
    let complete = remarks.clone().all(|remark| !remark.warning).then(|| complete.into());
    let rest = [
        point.into(),
        "It is a teaching and research core, not hardened against power, electromagnetic or fault attacks. Values \
         derived from k stay in its memories after a run."
            .into(),
    ];
    [basis, timing.into()].into_iter().chain(edited).chain(complete).chain(rest).collect()
}
