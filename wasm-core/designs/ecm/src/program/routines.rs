//! The ECM's routines, an instruction a line.

use crate::program::instruction::Test;
use crate::program::inversion::Inversion;
use crate::program::listing::{Instruction, Listing};

/// Table 2 of the paper, for a key bit of 1: point 1 takes the sum, and point 2 is doubled.
pub(crate) fn step() -> Vec<Instruction> {
    let mut list = Listing::new('e');
    list.push("X1 = X1*Z2", "A");
    list.push("Z1 = X2*Z1", "B");
    list.push_both("X2 = b*Z2^4 + X2^4; T = X2", "X of double", "old Xj");
    list.push("Z2 = (T*Z2)^2", "Z of double");
    list.push_both("T = X1*Z1; Z1 = (X1 + Z1)^2", "A·B", "Z of sum");
    list.push("X1 = x*Z1 + T", "X of sum");
    for instruction in &mut list.instructions {
        instruction.word.step = true;
    }
    list.instructions
}

/// Leaves y(x + y) + x³ + ax² + b in Z1. On the curve that is the 0 with which the ladder starts.
/// It relies on X2 = x and Z2 = 1, and restores them. The curve's a is 0 or 1.
pub(crate) fn validation(a_is_one: bool) -> Vec<Instruction> {
    let mut list = Listing::new('v');
    list.push("T = y*Z2 + x", "x+y");
    list.push(if a_is_one { "X2 = x*X2 + x" } else { "X2 = x*X2" }, "x²+ax");
    list.push("T = y*T", "y²+xy");
    list.push("T = x*X2 + T", "b, if valid");
    list.push("Z1 = b*Z2 + T", "0, if valid");
    list.push("X2 = x*Z2", "x").test = Test::Curve;
    list.instructions
}

/// From the x-coordinates of kP and (k+1)P to x of kP in X1 and its y in Z1, after López and Dahab:
///
/// ```text
/// W = Z1·Z2    U = X1 + x·Z1    V = X2 + x·Z2    B = x·Z2    C = x·W    E = U·V + y·W + x·C
/// x3 = X1·B·C / C²                y3 = U·B·E / C² + y
/// ```
///
/// Dividing by C² lets both coordinates come straight from β(m−1) to the fourth, one cycle apart. If (k+1)P is
/// infinity, C and both quotients are 0, and adding x to each gives −P = (x, x + y).
pub(crate) fn recovery(inversion: &Inversion) -> Vec<Instruction> {
    let mut list = Listing::new('r');
    list.squarings = inversion.squarings;
    list.push("T = Z1*Z2", "W").test = Test::Ladder;
    list.push("Z1 = x*Z1 + X1", "U");
    list.push("X2 = x*Z2 + X2", "V");
    list.push("Z2 = x*Z2", "B");
    list.push("X1 = X1*Z2", "X1·B");
    list.push("X2 = Z1*X2", "U·V");
    list.push("Z1 = Z1*Z2", "U·B");
    list.push("X2 = y*T + X2", "U·V+y·W");
    list.push("Z2 = (x*T)^2", "C²");
    list.push("T = x*T", "C");
    list.push("X2 = x*T + X2", "E");
    list.push("X1 = X1*T", "X1·B·C");
    list.push("Z1 = Z1*X2", "U·B·E");
    inversion.write(&mut list);
    list.push("X1 = X1*T^4 + n*x", "x of kP");
    list.push("Z1 = Z1*T^4 + y + n*x", "y of kP");
    list.instructions
}
