//! Finds the FAP's stored issue orders by seeded simulated annealing, at the paper's M = 17:
//!
//! ```text
//! cargo run --release --example find_orders > orders.new && mv orders.new designs/fap/data/orders.csv
//! ```
//!
//! Run it after changing a formula. The lengths go to standard error. The orders for the seven-product addition and for
//! streaming multipliers are then handed to the exact search, which improves them or proves them optimal.
//!
//! A new order must not fit a routine that a released project can have, or that project's cycles might change.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tauscope_arith::{Curve, find_curve};
use tauscope_base::Result;
use tauscope_fap::Fap;
use tauscope_kit::{Config, Design, Edits};
use tauscope_program::{Graph, Resources, Search, Task, priority_order, schedule_in_order};

const RESTARTS: u64 = 6;
const MOVES: u32 = 8_000;
/// The states that the exact search may rule out for one routine.
const STATES: usize = 400_000;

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

/// The routines of a configuration that have some of these ids.
fn tasks(curve: &str, given: &Config, ids: &[&str]) -> Result<Vec<Task>> {
    let curve = Curve::new(find_curve(curve)?);
    let config = given.resolve(&Fap.parameters(&curve, given)?).map_err(|problems| problems[0].clone())?;
    let mut tasks = Fap.tasks(&curve, &config, &Edits::default())?;
    tasks.retain(|task| ids.iter().any(|id| task.is_named(id)));
    Ok(tasks)
}

fn best_annealed(task: &Task, restarts: u64) -> Candidate {
    (0..restarts).map(|seed| anneal(&task.graph, &task.resources, seed)).min().unwrap_or_default()
}

/// The order of the exact search's best schedule, and its lower bound.
fn searched(task: &Task, start: Candidate) -> (Candidate, usize) {
    let slots = schedule_in_order(&task.graph, &task.resources, &start.order).slots;
    let mut search = Search::new(task.clone(), task.places(&slots));
    search.advance(STATES);
    let mut places = search.best().to_vec();
    places.sort_by_key(|placed| placed.cycle);
    let order: Vec<usize> = places.iter().map(|placed| placed.operation).collect();
    let length = schedule_in_order(&task.graph, &task.resources, &order).length(&task.graph, &task.resources);
    (start.min(Candidate { length, order }), search.bound())
}

fn print_row(task: &Task, given: &Config, order: &[usize]) {
    let (_, routine) = task.key.split_once('.').unwrap_or_default();
    let ids: Vec<&str> =
        order.iter().map(|&operation| task.graph.operations[operation].id.as_str()).collect();
    println!("{routine},{},{}", given.is("streaming", "true"), ids.join(" "));
}

/// The paper's loops, under both issue rules.
fn print_paper_orders() -> Result<()> {
    let loops =
        [("K-163", 11, "tnaf"), ("K-233", 16, "tnaf"), ("B-163", 11, "ladder"), ("K-163", 11, "ladder")];
    for (curve, digit, method) in loops {
        for issue in ["blocking", "overlap"] {
            for multipliers in 1..=3 {
                let given =
                    Config::default().with("digit", digit).with("method", method).with("issue", issue);
                let given = given.with("multipliers", multipliers);
                for task in tasks(curve, &given, &["add", "step"])? {
                    let Candidate { length, order } = best_annealed(&task, RESTARTS);
                    eprintln!("{curve} {} {issue} multipliers={multipliers}: {length} cycles", task.key);
                    print_row(&task, &given, &order);
                }
            }
        }
    }
    Ok(())
}

fn print_searched(curve: &str, given: &Config, ids: &[&str]) -> Result<()> {
    for task in tasks(curve, given, ids)? {
        let (Candidate { length, order }, bound) = searched(&task, best_annealed(&task, 1));
        eprintln!("{curve} {} {:?}: {length} cycles, at least {bound}", task.key, given.0);
        print_row(&task, given, &order);
    }
    Ok(())
}

fn main() -> Result<()> {
    println!("# Issue orders for the routines that take the most time. Written by the find_orders example.");
    println!("routine,streaming,operations");
    print_paper_orders()?;

    // The coefficient a is 1 on K-163, and 0 on the other Koblitz curves.
    for (curve, digit) in [("K-163", 11), ("K-233", 16)] {
        for (streaming, width) in [("false", 2), ("false", 4), ("true", 2), ("true", 4)] {
            let seven = Config::default().with("digit", digit).with("addition", "seven");
            let seven = seven.with("streaming", streaming).with("width", width);
            for multipliers in 1..=4 {
                print_searched(curve, &seven.clone().with("multipliers", multipliers), &["add"])?;
            }
        }
    }
    let streaming = Config::default().with("streaming", "true");
    print_searched("B-163", &streaming, &["step", "recover"])?;
    print_searched("K-163", &streaming, &["add"])?;
    let projective = streaming.with("addition", "seven").with("processors", 2).with("merge", "projective");
    print_searched("K-163", &projective, &["project", "projective-compare", "projective-sum"])
}
