//! The routines as things to schedule.
//!
//! One instruction runs at a time, so every order takes the same cycles. It decides how many words the storage needs.

use tauscope_program::{
    Class, IssueRule, Opcode, Overlap, RegisterFile, Resources, Task, Timing, Unit, schedule_in_order,
};

use crate::program::folding::Folding;
use crate::program::routines::{Definition, Routines};
use crate::program::sets::NAME;
use crate::program::state::State;

/// The most words of the storage block.
const WORD_LIMIT: usize = 64;

/// The routines that a user may schedule, the loop's first. In the others there is nothing to choose.
pub(crate) const EDITABLE: [State; 7] =
    [State::Add, State::Double, State::Frobenius, State::First, State::Twice, State::Load, State::Affine];

/// There is no squarer: a squaring is a product, and a copy passes the adder.
pub(crate) fn resources(folding: &Folding, homes: usize) -> Resources {
    let product = folding.product_cycles();
    let conversion = folding.conversion_cycles();
    let units = vec![
        Unit::new(
            "multiplier",
            Class::Multiplier,
            &[Opcode::Multiply, Opcode::Square],
            &Timing::new(2, product, Some(product)),
        ),
        Unit::new("adder", Class::Adder, &[Opcode::Add, Opcode::Copy], &Timing::new(2, 1, Some(1))),
        Unit::new("convert in", Class::Input, &[Opcode::Load], &Timing::new(0, conversion, Some(conversion))),
        Unit::new("convert out", Class::Output, &[Opcode::Emit], &Timing::new(1, conversion, None)),
    ];
    Resources {
        units,
        slots: 1,
        issue: IssueRule::Serial,
        register_file: RegisterFile::Unlimited,
        homes,
        registers: WORD_LIMIT,
    }
}

/// A routine on one field. Its built-in schedule is the order of its formula.
pub(crate) fn task(routines: &Routines, definition: &Definition, folding: &Folding) -> Task {
    let resources = resources(folding, routines.homes.names.len());
    Task {
        key: format!("{NAME}.{}", definition.id),
        title: definition.title,
        graph: definition.graph.clone(),
        timing: format!("product={} conversion={}", folding.product_cycles(), folding.conversion_cycles()),
        overlap: Overlap::None,
        standard: schedule_in_order(&definition.graph, &resources, &[]).slots,
        resources,
    }
}
