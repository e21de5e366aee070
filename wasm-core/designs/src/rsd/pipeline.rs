//! The registers of the Karatsuba pipeline, for the signal table.

use std::cell::RefCell;
use std::rc::Rc;

use tauscope_arith::redundant::{Double, Element, Node, traced_product};

use super::form::Form;
use super::machine::Core;
use crate::signal::Table;
use crate::{Format, Storage};

/// The most digits of one part of a register.
const PART: usize = 256;

/// The values of the tree for the latest pairs of words, since each pair is probed in many registers and cycles.
#[derive(Default)]
pub(super) struct Trees(RefCell<Vec<([Element; 2], Rc<[Node]>)>>);

impl Trees {
    fn of(&self, words: [Element; 2], form: &Form) -> Rc<[Node]> {
        let mut known = self.0.borrow_mut();
        if let Some((_, nodes)) = known.iter().find(|(other, _)| *other == words) {
            return Rc::clone(nodes);
        }
        known.truncate(form.stages());
        known.insert(0, (words, traced_product(&words[0], &words[1], form.block).into()));
        Rc::clone(&known[0].1)
    }
}

/// Adds one stage of an `rsd_delay`.
pub(super) fn delay(
    table: Table<Core>,
    (instance, stage): (&str, usize),
    digits: usize,
    read: Rc<dyn Fn(&Core) -> Option<Double>>,
) -> Table<Core> {
    (0..digits.div_ceil(PART)).fold(table, |table, part| {
        let (count, read) = (PART.min(digits - part * PART), Rc::clone(&read));
        let name = format!("multiplier.{instance}.stage[{stage}].part[{part}].digits_q");
        table.optional(name, (Storage::Register, Format::Digits, 2 * count), move |core| {
            Some((read(core)? >> (part * PART)).coded().truncate(2 * count))
        })
    })
}

/// Reads a value of a node from the pair that a stage holds.
fn at(stage: usize, node: usize, pick: fn(&Node) -> Double) -> Rc<dyn Fn(&Core) -> Option<Double>> {
    Rc::new(move |core| {
        let words = core.datapath.multiplier.held(core.form(), stage)?;
        Some(pick(&core.built.trees.of(words, core.form())[node]))
    })
}

/// Adds a multiplier of `k` digits and those within it. `nodes` counts them in the order of their trace.
fn multiplier(mut table: Table<Core>, name: &str, (k, top): (usize, bool), nodes: &mut usize) -> Table<Core> {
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
            at(1 + stage, node, |node| node.carried),
        );
    }
    if top {
        let word = |index: usize| -> Rc<dyn Fn(&Core) -> Option<Double>> {
            Rc::new(move |core| Some(core.datapath.multiplier.held(core.form(), 0)?[index].resize()))
        };
        for (cut, digits, read) in [
            ("x", k, word(0)),
            ("y", k, word(1)),
            ("sx", k / 2 + 1, at(0, node, |node| node.sums[0])),
            ("sy", k / 2 + 1, at(0, node, |node| node.sums[1])),
            ("middle", k + 3, at(below + 1, node, |node| node.middle)),
            ("ends", 2 * k + 1, at(below + 1, node, |node| node.ends)),
            ("tail", 2, at(below + 1, node, |node| node.tail)),
        ] {
            table = delay(table, (&format!("{name}.node.cut.hold_{cut}"), 0), digits, read);
        }
    }
    delay(
        table,
        (&format!("{name}.result"), 0),
        2 * k + 1,
        at(1 + below + usize::from(top), node, |node| node.product),
    )
}

pub(super) fn signals(table: Table<Core>, form: &Form) -> Table<Core> {
    multiplier(table, "block", (form.block, true), &mut 0)
}
