//! Three ways to read k from the bits that toggle. Each assumes double-and-add from the left, and none sees the key.

use std::ops::Range;

use tauscope_arith::Point;
use tauscope_kit::{Guess, GuessedDigit};

use crate::model::datapath::Datapath;
use crate::program::architecture::Architecture;
use crate::program::routines::Routine;

/// The fewest cycles between two point operations: CMP, JMP, and the call.
const PAUSE: usize = 3;

/// The stretches of the trace between its pauses, in which only the controllers' few bits toggle.
fn bursts(toggles: &[u16], width: usize) -> Vec<Range<usize>> {
    let quiet = |count: &u16| usize::from(*count) < (width / 8).clamp(8, 16);
    let (mut found, mut cycle) = (Vec::<Range<usize>>::new(), 0);
    for run in toggles.chunk_by(|a, b| quiet(a) == quiet(b)) {
        let range = cycle..cycle + run.len();
        cycle = range.end;
        match found.last_mut() {
            _ if quiet(&run[0]) => {}
            Some(last) if range.start - last.end < PAUSE => last.end = range.end,
            _ => found.push(range),
        }
    }
    found
}

/// The point operations. The first burst loads P, and the last converts the result. A division's end can be as quiet as a
/// pause, so bursts that are too short for a division and two products are joined.
fn operations(toggles: &[u16], architecture: &Architecture) -> Vec<Range<usize>> {
    let (all, mut found) = (bursts(toggles, architecture.width()), Vec::<Range<usize>>::new());
    let shortest = architecture.width() + 2 * architecture.reduction_start();
    for burst in all.get(1..all.len().saturating_sub(1)).unwrap_or_default() {
        match found.as_mut_slice() {
            [_, .., last] if last.len() < shortest || burst.len() < architecture.width() => {
                last.end = burst.end
            }
            _ => found.push(burst.clone()),
        }
    }
    found
}

/// The key's bits, lowest first, given which operations are additions. The first copies P, for the top bit.
fn bits(operations: &[Range<usize>], adds: impl Fn(usize) -> bool) -> Vec<GuessedDigit> {
    let mut digits: Vec<GuessedDigit> = Vec::new();
    for (index, &Range { start, end }) in operations.iter().enumerate() {
        match digits.last_mut() {
            Some(last) if last.value == 0 && adds(index) => (last.value, last.end) = (1, end),
            _ => digits.push(GuessedDigit { value: (index == 0).into(), start, end }),
        }
    }
    digits.reverse();
    digits
}

/// Which operations are additions, by a copy of the hardware: from each state that fits so far, it tries both
/// operations, and keeps those that take as long as the trace shows. Gives the longest fit.
fn replay(architecture: &Architecture, point: &Point, operations: &[Range<usize>]) -> Vec<bool> {
    let run = |mut datapath: Datapath, routine: Routine| {
        let mut time =
            |step| std::iter::repeat_with(|| datapath.tick(architecture, step, point)).flatten().next();
        let cycles: Option<usize> = architecture.routines[routine as usize].iter().map(&mut time).sum();
        (datapath, cycles)
    };
    let mut fits = vec![(run(run(Datapath::RESET, Routine::Load).0, Routine::Copy).0, vec![true])];
    for operation in operations.iter().skip(1) {
        let tried = fits.iter().flat_map(|(datapath, adds)| {
            let routines = [Routine::Double, Routine::Add, Routine::BalancedAdd];
            routines.into_iter().take(if adds.last() == Some(&true) { 1 } else { 3 }).filter_map(
                move |routine| {
                    let (after, cycles) = run(datapath.clone(), routine);
                    (cycles == Some(operation.len()))
                        .then(|| (after, [adds.as_slice(), &[routine != Routine::Double]].concat()))
                },
            )
        });
        match tried.take(16).collect::<Vec<_>>() {
            none if none.is_empty() => break,
            some => fits = some,
        }
    }
    fits.swap_remove(0).1
}

pub(crate) fn read(architecture: &Architecture, point: &Point, toggles: &[u16]) -> Vec<Guess> {
    let operations = &operations(toggles, architecture);
    let lengths = operations.iter().skip(1).map(Range::len);
    let middle = (lengths.clone().min().unwrap_or(0) + lengths.max().unwrap_or(0)) / 2;
    let replayed = replay(architecture, point, operations);
    vec![
        Guess {
            title: "By length",
            method: "An addition has a product less than a doubling, so the shorter bursts are taken for additions.",
            digits: bits(operations, |index| operations[index].len() < middle),
        },
        Guess {
            title: "By the pauses",
            method: "After a doubling, the program pauses for 3 cycles before an addition, and for 5 before a doubling.",
            digits: bits(operations, |index| operations[index].start - operations[index - 1].end == PAUSE),
        },
        Guess {
            title: "By replay",
            method: "A division's steps depend on its operands. Knowing P, a copy of the core tries both operations, and keeps the one that takes as long.",
            digits: bits(operations, |index| replayed.get(index) == Some(&true)),
        },
    ]
}
