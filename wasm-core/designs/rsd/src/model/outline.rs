//! What a program makes of k, found on the multiples of P alone: a doubling doubles one, and an addition adds 1.

use num_bigint::BigUint;
use tauscope_arith::{Bits, Curve};
use tauscope_base::{Position, Problem, Remark, Result};

use crate::model::control::Control;
use crate::program::assembly::{Instruction, Program};

/// The most point operations of a run that is let go on. Double-and-add needs 512 at most.
const OPERATION_LIMIT: usize = 10_000;

fn never_finishes(scalar: &Bits, reason: &str, line: usize) -> Problem {
    let cause = format!("The program never finishes for k = {scalar:?}. {reason}");
    Problem::new("program", cause, "Let every loop pass CMP last, and lead to FIN.")
        .at(Position { line, column: 1 })
}

/// Whether such a program would finish later is not known.
fn too_long(scalar: &Bits, line: usize) -> Problem {
    let cause = format!(
        "For k = {scalar:?} the program passes 10,000 point operations, the most that a run may have."
    );
    Problem::new("program", cause, "Use fewer, and check that every loop passes CMP last and leads to FIN.")
        .at(Position { line, column: 1 })
}

/// The multiple of P that is in Q at FIN. A program that does not get there is refused.
pub(crate) fn multiple(program: &Program, curve: &Curve, scalar: &Bits) -> Result<Bits> {
    let order = curve.order.to_natural();
    let mut control = Control::default();
    let mut q = BigUint::ZERO;
    let mut operations = 0;
    // Each address and flag that has been met since Q or the key's position last changed. To meet one again is a loop.
    let mut visited = Vec::new();
    let mut line = 1;
    while let Some(word) = program.words.get(control.pc) {
        line = word.line;
        let instruction = program.fetch(control.pc);
        let next_q = match instruction {
            Instruction::Finish => return Ok(Bits::from_natural(&q).unwrap_or_default()),
            Instruction::Initialize => BigUint::ZERO,
            Instruction::Add { .. } => (&q + 1u8) % &order,
            Instruction::Double => &q * 2u8 % &order,
            Instruction::Compare { .. } | Instruction::Jump(_) | Instruction::Nothing => q.clone(),
        };

        // A loop that does change something is stopped by counting. Doubling infinity runs no routine.
        if instruction == Instruction::Initialize || next_q != q {
            operations += 1;
        }
        if operations > OPERATION_LIMIT {
            return Err(too_long(scalar, line));
        }
        let place = (control.pc, control.differs);
        if visited.contains(&place) {
            let reason = format!("It comes back to line {line} with nothing changed.");
            return Err(never_finishes(scalar, &reason, line));
        }
        visited.push(place);

        let index_before = control.index;
        control.execute(instruction, scalar, curve.degree());
        control.infinity = next_q == BigUint::ZERO;
        control.pc = control.successor(instruction);
        if next_q != q || control.index != index_before {
            visited.clear();
        }
        q = next_q;
    }
    Err(never_finishes(scalar, "It runs past its last word.", line))
}

/// What is wrong with a program for one scalar, if anything is.
fn fault(program: &Program, curve: &Curve, k: &Bits) -> Option<String> {
    let expected = k.to_natural() % curve.order.to_natural();
    match multiple(program, curve, k) {
        Ok(found) if found.to_natural() == expected => None,
        Ok(found) => {
            Some(format!("The edited program does not compute kP: for k = {k:?} it gives {found:?}·P."))
        }
        Err(problem) => Some(problem.cause),
    }
}

/// What is to be said of a user's program, after trying it on the boundary scalars and some others.
pub(crate) fn remark(program: &Program, curve: &Curve) -> Remark {
    let boundaries =
        [curve.default_scalar(), Bits::ZERO, Bits::ONE, 2.into(), curve.order, Bits::ones(curve.degree())];
    let mut scalars = boundaries.into_iter().chain(curve.scalars(1).take(10));
    match scalars.find_map(|k| fault(program, curve, &k)) {
        Some(fault) => Remark::warning(fault),
        None => Remark::note("The ROM holds an edited program."),
    }
}
