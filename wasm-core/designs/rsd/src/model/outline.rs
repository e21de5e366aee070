//! What a program makes of k, found on the multiples of P alone: a doubling doubles one, and an addition adds two.

use num_bigint::BigUint;
use tauscope_arith::{Bits, Curve};
use tauscope_base::{Position, Problem, Remark, Result};

use crate::model::control::Control;
use crate::parameters::OPERATION_LIMIT;
use crate::program::architecture::Architecture;
use crate::program::assembly::{Instruction, Program};

fn never_finishes(scalar: &Bits, reason: &str, line: usize) -> Problem {
    let cause = format!("The program never finishes for k = {scalar:?}. {reason}");
    let mend =
        "Let every loop pass CMP last, and lead to FIN. Or switch the watchdog on, which ends such a run.";
    Problem::new("program", cause, mend).at(Position { line, column: 1 })
}

/// Whether such a program would finish later is not known.
fn too_long(scalar: &Bits, line: usize) -> Problem {
    let cause = format!(
        "For k = {scalar:?} the program passes 10,000 point operations, the most that a run may have."
    );
    Problem::new("program", cause, "Use fewer, and check that every loop passes CMP last and leads to FIN.")
        .at(Position { line, column: 1 })
}

/// The main controller, with each point as a multiple of the one at the ports.
struct Outline {
    control: Control,
    order: BigUint,
    q: BigUint,
    p: BigUint,
}

impl Outline {
    fn new(curve: &Curve) -> Self {
        Self { control: Control::default(), order: curve.order.to_natural(), q: BigUint::ZERO, p: 1u8.into() }
    }

    /// Runs the next instruction. Says whether it gave a point another value.
    fn step(&mut self, program: &Program, scalar: &Bits, width: usize) -> bool {
        let instruction = program.fetch(self.control.pc);
        let was_exchanged = self.control.exchanged;
        self.control.execute(instruction, scalar, width);
        self.control.pc = self.control.successor(program);
        if self.control.exchanged != was_exchanged {
            std::mem::swap(&mut self.q, &mut self.p);
        }

        let Self { q, p, order, .. } = &*self;
        let (next_q, next_p) = match instruction {
            Instruction::Initialize => (BigUint::ZERO, 1u8.into()),
            Instruction::Add { subtracts: false, .. } => ((q + p) % order, p.clone()),
            Instruction::Add { subtracts: true, .. } => ((q + order - p) % order, p.clone()),
            Instruction::Double => (q * 2u8 % order, p.clone()),
            _ => return false,
        };
        let changes = next_q != *q || next_p != *p;
        self.control.infinity = next_q == BigUint::ZERO;
        self.q = next_q;
        self.p = next_p;
        changes
    }

    fn result(&self) -> Bits {
        Bits::from_natural(&self.q).unwrap_or_default()
    }
}

/// The multiple of P that is in Q at FIN, if that is among the first `limit` instructions.
fn watched(program: &Program, curve: &Curve, scalar: &Bits, limit: usize) -> Option<Bits> {
    let mut outline = Outline::new(curve);
    for _ in 0..limit {
        if program.fetch(outline.control.pc) == Instruction::Finish {
            return Some(outline.result());
        }
        outline.step(program, scalar, curve.degree());
    }
    None
}

/// The same with no watchdog. A program that does not get there is refused.
fn unwatched(program: &Program, curve: &Curve, scalar: &Bits) -> Result<Bits> {
    let mut outline = Outline::new(curve);
    let mut operations = 0;
    // Each state that has been met since a point or the key's position last changed. To meet one again is a loop.
    let mut visited = Vec::new();
    let mut line = 1;
    while let Some(word) = program.words.get(outline.control.pc) {
        line = word.line;
        let Control { pc, differs, exchanged, scanner, .. } = outline.control;
        let instruction = program.fetch(pc);
        if instruction == Instruction::Finish {
            return Ok(outline.result());
        }
        let changes_point = outline.step(program, scalar, curve.degree());

        // A loop that does change something is stopped by counting. Doubling infinity runs no routine.
        let starts_over = matches!(instruction, Instruction::Initialize | Instruction::FromRight { .. });
        if starts_over || changes_point {
            operations += 1;
        }
        if operations > OPERATION_LIMIT {
            return Err(too_long(scalar, line));
        }
        let state = (pc, differs, exchanged, scanner);
        if visited.contains(&state) {
            let reason = format!("It comes back to line {line} with nothing changed.");
            return Err(never_finishes(scalar, &reason, line));
        }
        visited.push(state);
        if changes_point || outline.control.scanner.index != scanner.index {
            visited.clear();
        }

        // In a full ROM, the program counter goes from the last word straight to the first.
        let jumps = matches!(instruction, Instruction::Jump(_)) && differs;
        if !jumps && pc + 1 == program.words.len() {
            break;
        }
    }
    Err(never_finishes(scalar, "It runs past its last word.", line))
}

/// The multiple of P that a program gives; none if the watchdog ends it.
pub(crate) fn multiple(
    program: &Program,
    architecture: &Architecture,
    scalar: &Bits,
) -> Result<Option<Bits>> {
    match architecture.watchdog {
        Some(limit) => Ok(watched(program, &architecture.curve, scalar, limit)),
        None => unwatched(program, &architecture.curve, scalar).map(Some),
    }
}

/// What is wrong with a program for one scalar, if anything is.
fn fault(program: &Program, architecture: &Architecture, k: &Bits) -> Option<String> {
    let expected = k.to_natural() % architecture.curve.order.to_natural();
    match multiple(program, architecture, k) {
        Ok(Some(found)) if found.to_natural() == expected => None,
        Ok(Some(found)) => {
            Some(format!("The edited program does not compute kP: for k = {k:?} it gives {found:?}·P."))
        }
        Ok(None) => {
            Some(format!("For k = {k:?} the watchdog ends the program before FIN, and raises error_o."))
        }
        Err(problem) => Some(problem.cause),
    }
}

/// The scalar 1101…0101. Its NAF has the most digits that are not 0, and all but one of those are 1.
fn densest_naf(width: usize) -> Bits {
    (0..width).map(|bit| bit % 2 == 0 || bit == width - 1).collect()
}

/// A warning, if a program fails on one of the boundary scalars or of some others.
pub(crate) fn warning(program: &Program, architecture: &Architecture) -> Option<Remark> {
    let curve = &architecture.curve;
    let width = curve.degree();
    let boundaries =
        [curve.default_scalar(), Bits::ZERO, Bits::ONE, 2.into(), curve.order, Bits::ones(width)];
    // With this one, each shipped program is tried on the scalar for which it runs the most instructions.
    let longest = architecture.watchdog.map(|_| densest_naf(width));
    let mut scalars = boundaries.into_iter().chain(longest).chain(curve.scalars(1).take(10));
    scalars.find_map(|k| fault(program, architecture, &k)).map(Remark::warning)
}
