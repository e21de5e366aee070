//! The registers of the Karatsuba pipeline, for the signal table.

use std::cell::RefCell;
use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_arith::redundant::{Double, Node, traced_product};
use tauscope_kit::{Format, Storage, Table};

use crate::model::machine::RsdCore;
use crate::model::multiplier::{Multiplier, Operands};
use crate::program::architecture::Architecture;

/// The most digits of one part of a register.
const PART: usize = 256;

/// Finds a register's digits, and has a part of them coded.
type Reader = Rc<dyn Fn(&RsdCore, &dyn Fn(&Double) -> Bits) -> Option<Bits>>;

/// The values of the tree for the latest pairs of words, since each pair is probed in many registers and cycles.
#[derive(Default)]
pub(crate) struct Trees(RefCell<Vec<(Operands, usize, Vec<Node>)>>);

/// Adds one stage of an `rsd_delay`.
pub(crate) fn delay(
    table: Table<RsdCore>,
    (instance, stage): (&str, usize),
    digits: usize,
    read: Reader,
) -> Table<RsdCore> {
    (0..digits.div_ceil(PART)).fold(table, |table, part| {
        let (count, read) = (PART.min(digits - part * PART), Rc::clone(&read));
        let name = format!("multiplier.{instance}.stage[{stage}].part[{part}].digits_q");
        table.optional(name, (Storage::Register, Format::Digits, 2 * count), move |core| {
            read(core, &|value| value.coded_part(part * PART, count))
        })
    })
}

/// Reads a value of a node from the pair that a stage holds.
fn at(stage: usize, node: usize, pick: fn(&Node) -> &Double) -> Reader {
    Rc::new(move |core, code| {
        let (architecture, mut known) = (core.architecture(), core.trees.0.borrow_mut());
        let (operands, pair) = core.datapath.multiplier.held(architecture, stage)?;
        let found = known.iter().position(|(other, index, _)| *index == pair && Rc::ptr_eq(other, operands));
        if found.is_none() {
            let [x, y] = Multiplier::words(architecture, operands, architecture.pairs[pair]);
            known.truncate(architecture.stages());
            known.insert(0, (Rc::clone(operands), pair, traced_product(&x, &y, architecture.block)));
        }
        Some(code(pick(&known[found.unwrap_or(0)].2[node])))
    })
}

/// Adds a multiplier of `k` digits and those within it. `nodes` counts them in the order of their trace.
fn multiplier(
    mut table: Table<RsdCore>,
    name: &str,
    (k, top): (usize, bool),
    nodes: &mut usize,
) -> Table<RsdCore> {
    let below = k.ilog2() as usize - 2;
    for child in ["low", "mid", "high"].iter().filter(|_| k > 4) {
        table = multiplier(table, &format!("{name}.node.{child}"), (k / 2, false), nodes);
    }
    let node = std::mem::replace(nodes, *nodes + 1);
    for stage in 0..below {
        table = delay(
            table,
            (&format!("{name}.node.beside"), stage),
            k / 2 + 2,
            at(1 + stage, node, |node| &node.carried),
        );
    }
    if top {
        for (cut, digits, read) in [
            ("x", k, at(0, node, |node| &node.operands[0])),
            ("y", k, at(0, node, |node| &node.operands[1])),
            ("sx", k / 2 + 1, at(0, node, |node| &node.sums[0])),
            ("sy", k / 2 + 1, at(0, node, |node| &node.sums[1])),
            ("middle", k + 3, at(below + 1, node, |node| &node.middle)),
            ("ends", 2 * k + 1, at(below + 1, node, |node| &node.ends)),
            ("tail", 2, at(below + 1, node, |node| &node.tail)),
        ] {
            table = delay(table, (&format!("{name}.node.cut.hold_{cut}"), 0), digits, read);
        }
    }
    delay(
        table,
        (&format!("{name}.result"), 0),
        2 * k + 1,
        at(1 + below + usize::from(top), node, |node| &node.product),
    )
}

pub(crate) fn signals(table: Table<RsdCore>, architecture: &Architecture) -> Table<RsdCore> {
    multiplier(table, "block", (architecture.block, true), &mut 0)
}
