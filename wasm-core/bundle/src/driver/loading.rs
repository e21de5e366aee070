//! What the driver of a core that loads curves is given: the named curves, and the one that it starts on.

use tauscope_arith::{Curve, CurveSpec, listed_curves};
use tauscope_base::Result;
use tauscope_kit::loading::Loader;

use super::tables::{exponents, initializer, table, trace_mask};
use super::{Blanks, SPARE_POLLS};
use crate::library::Library;

/// An entry of the driver's table. A curve that is too large keeps its names, so that it is refused for what it is.
fn named_curve(spec: &CurveSpec, capacity: usize) -> String {
    let names = format!("\"{}\", \"{}\"", spec.name, spec.sec.unwrap_or(spec.name));
    if spec.degree() > capacity {
        return format!("{{{names}, 0, {{0}}}}");
    }
    let curve = Curve::new(spec);
    let parts: Vec<String> = curve.parts().iter().map(|(_, hex)| format!("\"{hex}\"")).collect();
    let uses_tau = u8::from(curve.frobenius_trace().is_some());
    format!("{{{names}, {uses_tau}, {{\n    {}, {}}}}}", parts.join(",\n    "), curve.cofactor())
}

/// The initializer of the driver's curve. Of a user's own it knows no cofactor, and so starts with none.
fn first_curve(curve: &Curve) -> String {
    if curve.definition().is_some() {
        return "  .bits = 0".into();
    }
    let (x, y) = curve.generator.coordinates();
    let exponents = exponents(curve);
    let element = |value| initializer(curve, &value);
    let members = [
        ("bits", curve.degree().to_string()),
        ("order_bits", curve.order.bit_length().to_string()),
        ("cofactor", curve.cofactor().to_string()),
        ("uses_tau", u8::from(curve.frobenius_trace().is_some()).to_string()),
        ("modulus", element(curve.modulus())),
        ("a", element(curve.a)),
        ("b", element(curve.b)),
        ("x", element(x)),
        ("y", element(y)),
        ("order", element(curve.order)),
        ("trace", element(trace_mask(curve))),
        ("terms", exponents.len().to_string()),
        ("exponents", format!("{{{}}}", exponents.join(", "))),
    ];
    members.map(|(name, value)| format!("  .{name} = {value}")).join(",\n")
}

pub(super) fn blanks(
    curve: &Curve,
    capacity: usize,
    loader: &dyn Loader,
    library: &Library,
) -> Result<Blanks> {
    let polls = (loader.most_cycles() + SPARE_POLLS as u64).min(u32::MAX.into());
    let binary = listed_curves().filter(|spec| !spec.is_prime());
    let rows: Vec<String> = binary.map(|spec| named_curve(spec, capacity)).collect();
    let values = [
        ("POLLS", polls.to_string()),
        ("CLASSES", format!("{:#04x}", loader.classes().0)),
        ("FIRST_CURVE", first_curve(curve)),
        (
            "NAMED_CURVES",
            table("named_curve NAMED[]", &rows, "Those that are too large for the core have no numbers."),
        ),
    ];
    Ok(Blanks {
        sizes: library.text("bundle/driver/any_curve.c")?.into(),
        constants: library.fill("bundle/driver/loaded.c", &values)?.trim_end().into(),
        subject: format!("binary curves of up to {capacity} bits"),
        definitions: "#define TAUSCOPE_ORDER_BITS TAUSCOPE_BITS".into(),
        statuses: format!(",\n{}", library.text("bundle/driver/loading_statuses.h")?.trim_end()),
        calls: format!("\n{}", library.text("bundle/driver/loading.h")?),
    })
}
