//! What a program makes of k, found on the multiples of P alone: a doubling doubles one, and an addition adds 1.

use num_bigint::BigUint;
use tauscope_arith::{Bits, Curve};
use tauscope_base::{Position, Problem, Remark, Result};

use crate::model::control::Control;
use crate::program::assembly::{Instruction, Program};

/// The most point operations of a run that is let go on. Double-and-add needs 512 at most.
const OPERATION_LIMIT: usize = 10_000;

/// The multiple of P that is in Q at FIN. A program that does not get there is refused.
pub(crate) fn multiple(program: &Program, curve: &Curve, scalar: &Bits) -> Result<Bits> {
    let (order, mut q) = (curve.order.to_natural(), BigUint::ZERO);
    let (mut control, mut operations) = (Control::default(), 0);
    // The states met since anything but the counter and the flag last changed.
    let (mut idle, mut line) = (Vec::new(), 1);
    let cause = loop {
        let Some(word) = program.words.get(control.pc) else { break "It runs past its last word.".into() };
        let (instruction, before) = (program.fetch(control.pc), (control.index, q.clone()));
        line = word.line;
        match instruction {
            Instruction::Finish => return Ok(Bits::from_natural(&q).unwrap_or_default()),
            Instruction::Initialize => q = BigUint::ZERO,
            Instruction::Add { .. } => q = (q + 1u8) % &order,
            Instruction::Double => q = q * 2u8 % &order,
            _ => {}
        }
        operations += usize::from(
            matches!(instruction, Instruction::Initialize | Instruction::Add { .. }) || before.1 != q,
        );
        if operations > OPERATION_LIMIT {
            break "It was stopped after 10,000 point operations.".into();
        } else if idle.contains(&(control.pc, control.differs)) {
            break format!("It comes back to line {line} with nothing changed.");
        }
        idle.push((control.pc, control.differs));
        control.execute(instruction, scalar, curve.degree());
        control.infinity = q == BigUint::ZERO;
        control.pc = control.successor(instruction);
        if before != (control.index, q.clone()) {
            idle.clear();
        }
    };
    let cause = format!("The program never finishes for k = {scalar:?}. {cause}");
    Err(Problem::new("program", cause, "Let every loop pass CMP last, and lead to FIN.")
        .at(Position { line, column: 1 }))
}

/// What is to be said of a user's program, after trying it on the boundary scalars and some others.
pub(crate) fn remark(program: &Program, curve: &Curve) -> Remark {
    let edges =
        [curve.default_scalar(), Bits::ZERO, Bits::ONE, 2.into(), curve.order, Bits::ones(curve.degree())];
    let fault =
        edges.into_iter().chain(curve.scalars(1).take(10)).find_map(|k| match multiple(program, curve, &k) {
            Ok(found) if found.to_natural() == k.to_natural() % curve.order.to_natural() => None,
            Ok(found) => {
                Some(format!("The edited program does not compute kP: for k = {k:?} it gives {found:?}·P."))
            }
            Err(problem) => Some(problem.cause),
        });
    Remark { warning: fault.is_some(), text: fault.unwrap_or("The ROM holds an edited program.".into()) }
}
