//! Finds the FAP's stored issue orders by seeded simulated annealing, at the paper's M = 17:
//!
//! ```text
//! cargo run --release --example find_orders > orders.new && mv orders.new designs/fap/data/orders.csv
//! ```
//!
//! Run it after changing a formula. The lengths go to standard error.

use std::rc::Rc;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tauscope_arith::{Curve, find_curve};
use tauscope_base::Result;
use tauscope_fap::{Architecture, Parameters};
use tauscope_kit::Edits;
use tauscope_program::sets::Method;
use tauscope_program::{Graph, IssueRule, Resources, priority_order, schedule_in_order};

const RESTARTS: u64 = 6;
const MOVES: u32 = 8_000;

/// The best order found and its length.
fn anneal(graph: &Graph, resources: &Resources, seed: u64) -> (usize, Vec<usize>) {
    let length = |order: &[usize]| schedule_in_order(graph, resources, order).length(graph, resources);
    let mut rng = Pcg64::seed_from_u64(seed);
    let order = priority_order(graph, resources);
    let mut current = (length(&order), order);
    let mut best = current.clone();
    for step in 0..MOVES {
        let mut order = current.1.clone();
        let moved = order.remove(rng.random_range(0..order.len()));
        order.insert(rng.random_range(0..=order.len()), moved);
        let temperature = 1.5 * f64::from(MOVES - step) / f64::from(MOVES);
        let candidate = length(&order);
        if candidate as f64 <= current.0 as f64 - temperature * rng.random::<f64>().ln() {
            current = (candidate, order);
        }
        if current.0 < best.0 {
            best = current.clone();
        }
    }
    best
}

fn main() -> Result<()> {
    println!("# Issue orders for the loops. Written by the find_orders example.");
    println!("routine,operations");
    let loops = [
        ("K-163", 11, Method::Tnaf),
        ("K-233", 16, Method::Tnaf),
        ("B-163", 11, Method::Ladder),
        ("K-163", 11, Method::Ladder),
    ];
    for (name, digit, method) in loops {
        let curve = Rc::new(Curve::new(find_curve(name)?));
        for issue in [IssueRule::Blocking, IssueRule::Overlap] {
            for multipliers in 1..=3 {
                let architecture = Architecture::new(
                    Rc::clone(&curve),
                    Parameters::single(digit, multipliers, method, issue),
                    &curve.generator,
                    &Edits::default(),
                )?;
                for (id, routine) in architecture.routines().filter(|(_, routine)| routine.graph.repeats) {
                    let graph = &routine.graph;
                    let found = (0..RESTARTS).map(|seed| anneal(graph, &architecture.resources, seed)).min();
                    let (length, order) = found.unwrap_or_default();
                    let ids: Vec<&str> =
                        order.iter().map(|&operation| graph.operations[operation].id.as_str()).collect();
                    eprintln!("{name} {id} {issue:?} multipliers={multipliers}: {length} cycles");
                    println!("{id},{}", ids.join(" "));
                }
            }
        }
    }
    Ok(())
}
