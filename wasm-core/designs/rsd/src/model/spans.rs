//! The stretches of the timeline, which the model writes down as it runs.

use tauscope_kit::{Phase, Span};

use crate::model::machine::RsdCore;
use crate::model::scanner::Scanner;
use crate::program::routines::Routine;

/// The span that begins with a routine, or as the program takes over again.
pub(crate) fn span(core: &RsdCore, start: usize) -> Span {
    let Scanner { index, recoding, .. } = core.control.scanner;
    let noun = if recoding { "Digit" } else { "Bit" };
    let subtracts = core.access().negates;
    let routine = core.points.running.then_some(core.points.routine);
    let bit = |action: &str| (Phase::Loop, format!("{noun} {index}: {action}"));
    let (phase, label) = match routine {
        None if !core.control.busy => (Phase::Output, "Done".into()),
        None if core.control.pc == 0 => (Phase::Load, "Start".into()),
        None => bit("the program"),
        Some(Routine::Load) => (Phase::Load, "Load P".into()),
        Some(Routine::Copy) if subtracts => bit("Q ← −P"),
        Some(Routine::Add | Routine::BalancedAdd) if subtracts => bit("Q ← Q − P"),
        Some(Routine::Copy) => bit("Q ← P"),
        Some(Routine::Add | Routine::BalancedAdd) => bit("Q ← Q + P"),
        Some(Routine::Double) => bit("Q ← 2Q"),
        Some(Routine::Equal) => bit("equal x"),
        Some(Routine::Output) => (Phase::Output, "Back to binary".into()),
    };
    let digits = (phase == Phase::Loop).then_some((index, index + 1));
    Span { routine: routine.map(|routine| routine as usize), digits, ..Span::new(start, phase, label) }
}
