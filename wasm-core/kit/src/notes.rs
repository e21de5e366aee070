//! What the datasheets of all cores that multiply points tell their user.

use crate::Hardware;
use crate::loading::bus_loader;

fn timing(hardware: &dyn Hardware) -> &'static str {
    if hardware.fixed_time() {
        "It takes the same number of cycles for every k and P."
    } else {
        "**It is not constant-time.** The number of cycles follows the digits of k, and so reveals them."
    }
}

/// Which points the core takes, and what it does with others.
fn points(hardware: &dyn Hardware) -> &'static str {
    if hardware.fixed_base().is_some() {
        "**The base point is fixed**: multiples of the P that `bundle.json` names are built in. Any other point raises \
         `error_o`, and needs a core of its own."
    } else if hardware.curve().is_x_only() {
        "Every u is taken, on the curve or on its twist. A u of low order can give infinity, which the driver refuses."
    } else if !hardware.curve().is_named() && hardware.validates() && bus_loader(hardware).is_none() {
        "A point off the curve gives 0 and raises `error_o`. Nothing checks that P is in the subgroup, and there is no C \
         driver: it knows only the named curves."
    } else if !hardware.curve().is_named() && !hardware.validates() {
        "Nothing checks that P is on the curve, and there is no C driver: it knows only the named curves."
    } else if hardware.validates() {
        "A point off the curve gives 0 and raises `error_o`. The core does not check that P is in the \
         subgroup of prime order; the C driver does."
    } else {
        "P must be in the subgroup of prime order. The core does not check this, and raises no `error_o` for it."
    }
}

/// What the user of any core that multiplies points must know, after a note on its `basis`.
pub fn point_notes(basis: String, hardware: &dyn Hardware) -> Vec<String> {
    let mut notes = vec![basis, timing(hardware).into()];
    for remark in hardware.remarks() {
        notes.push(if remark.warning { format!("**{}**", remark.text) } else { remark.text.clone() });
    }
    // A warning may be about the very scalars that an edit gets wrong.
    if hardware.remarks().iter().all(|remark| !remark.warning) {
        notes.push("Every k that fits the port is handled, 0 and multiples of the order included.".into());
    }
    notes.push(points(hardware).into());
    let hardening = if hardware.random_width() > 0 {
        "**`random_i` needs fresh random bits for every run:** at 0, or used twice, it protects nothing. The \
         countermeasures were tried only on a model without glitches, and against attacks of the first order."
    } else {
        "It is a teaching and research core, not hardened against power or electromagnetic attacks, nor against most faults."
    };
    notes.push(format!("{hardening} Values derived from k stay in its memories after a run."));
    notes
}
