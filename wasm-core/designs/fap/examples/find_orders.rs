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

/// An issue order with the length of its schedule. The shorter is the less.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    length: usize,
    order: Vec<usize>,
}

/// The best order that one run finds.
fn anneal(graph: &Graph, resources: &Resources, seed: u64) -> Candidate {
    let rate = |order: Vec<usize>| {
        let length = schedule_in_order(graph, resources, &order).length(graph, resources);
        Candidate { length, order }
    };
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut current = rate(priority_order(graph, resources));
    let mut best = current.clone();
    for step in 0..MOVES {
        let mut order = current.order.clone();
        let moved = order.remove(rng.random_range(0..order.len()));
        order.insert(rng.random_range(0..=order.len()), moved);
        let candidate = rate(order);

        // A longer schedule is sometimes accepted, to get out of a local minimum; ever more rarely as it cools.
        let temperature = 1.5 * f64::from(MOVES - step) / f64::from(MOVES);
        let tolerance = -temperature * rng.random::<f64>().ln();
        if candidate.length as f64 <= current.length as f64 + tolerance {
            current = candidate;
        }
        if current.length < best.length {
            best = current.clone();
        }
    }
    best
}

/// Prints a row for each loop of one configuration.
fn print_orders(curve: &Rc<Curve>, parameters: Parameters) -> Result<()> {
    let architecture = Architecture::new(Rc::clone(curve), parameters, &curve.generator, &Edits::default())?;
    for (id, routine) in architecture.routines().filter(|(_, routine)| routine.graph.repeats) {
        let graph = &routine.graph;
        let best = (0..RESTARTS).map(|seed| anneal(graph, &architecture.resources, seed)).min();
        let Candidate { length, order } = best.unwrap_or_default();
        let ids: Vec<&str> = order.iter().map(|&operation| graph.operations[operation].id.as_str()).collect();
        let Parameters { issue, multipliers, .. } = parameters;
        eprintln!("{} {id} {issue:?} multipliers={multipliers}: {length} cycles", curve.name);
        println!("{id},{}", ids.join(" "));
    }
    Ok(())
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
                print_orders(&curve, Parameters::single(digit, multipliers, method, issue))?;
            }
        }
    }
    Ok(())
}
