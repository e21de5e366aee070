//! The scheduler, the hazard checker and the register allocator.
#![allow(clippy::unwrap_used)]

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use tauscope_program::formula::{Interface, Source, Target, compile};
use tauscope_program::{
    Class, Graph, HazardKind, IssueRule, Resources, Schedule, Slot, Timing, Unit, assemble, check,
    critical_path, schedule_in_order,
};

/// A machine whose product is written five cycles after its issue.
fn machine(issue: IssueRule) -> Resources {
    let unit = |name: &str, class, busy, operands| Unit {
        name: name.into(),
        class,
        timing: Timing { busy, reads: vec![0; operands], writes: vec![busy + 1] },
    };
    let units = vec![
        unit("add", Class::Adder, 1, 2),
        unit("sqr", Class::Squarer, 1, 1),
        unit("mul0", Class::Multiplier, 4, 2),
        unit("mul1", Class::Multiplier, 4, 2),
    ];
    Resources { units, issue, dual_port: true, homes: 3, registers: 8 }
}

/// A loop body that reads x, y and z, and leaves r in the register of x.
fn graph(text: &str) -> Graph {
    let inputs = vec![
        ("x".into(), Source::Register(0)),
        ("y".into(), Source::Register(1)),
        ("z".into(), Source::Register(2)),
    ];
    let interface =
        Interface { inputs, outputs: vec![("r".into(), 0)], repeats: true, ..Interface::default() };
    compile(text, &interface, Target { degree: 7, squarings: 31, zero: 0, one: 1 }).unwrap()
}

fn schedule(slots: &[(&str, usize, &str)], interval: Option<usize>) -> Schedule {
    let slot =
        |&(id, cycle, unit): &(&str, usize, &str)| Slot { operation: id.into(), cycle, unit: unit.into() };
    Schedule { slots: slots.iter().map(slot).collect(), interval }
}

#[test]
fn each_kind_of_hazard_is_found_alone() {
    use HazardKind::{Blocking, Data, Issue, Port, Register, Slot, Unit};
    use IssueRule::Overlap;
    let graph = graph("p = x*y; q = y*z; s = x+z; r = q^2");
    let legal = [("p", 0, "mul0"), ("q", 20, "mul0"), ("s", 10, "add"), ("r", 25, "sqr")];
    for (rule, index, cycle, unit, expected) in [
        (Overlap, 2, 10, "add", vec![]),
        (Overlap, 3, 24, "sqr", vec![Data]),
        (Overlap, 2, 28, "add", vec![Register]),
        (Overlap, 1, 3, "mul0", vec![Unit]),
        (Overlap, 1, 4, "mul0", vec![]),
        (Overlap, 1, 0, "mul1", vec![Issue]),
        (Overlap, 2, 3, "add", vec![Port]),
        (Overlap, 2, 5, "add", vec![Port]),
        (Overlap, 2, 1, "add", vec![]),
        (Overlap, 2, 10, "sqr", vec![Slot]),
        (IssueRule::Blocking, 2, 1, "add", vec![Blocking]),
        (IssueRule::Blocking, 1, 1, "mul1", vec![]),
        (IssueRule::Blocking, 1, 4, "mul0", vec![Blocking]),
    ] {
        let mut slots = legal;
        slots[index] = (slots[index].0, cycle, unit);
        let hazards = check(&graph, &machine(rule), &schedule(&slots, None));
        assert_eq!(hazards.iter().map(|hazard| hazard.kind).collect::<Vec<_>>(), expected, "{slots:?}");
    }
    let hazards = check(&graph, &machine(Overlap), &schedule(&[legal[0], legal[0], ("w", 3, "add")], None));
    assert_eq!(hazards.iter().filter(|hazard| hazard.kind == Slot).count(), 5);
}

#[test]
fn overlapped_iterations_are_checked_against_each_other() {
    let (graph, machine) = (graph("r = x*y"), machine(IssueRule::Overlap));
    let kinds = |interval| -> Vec<HazardKind> {
        check(&graph, &machine, &schedule(&[("r", 0, "mul0")], Some(interval)))
            .iter()
            .map(|h| h.kind)
            .collect()
    };
    assert_eq!(kinds(5), []);
    assert_eq!(kinds(4), [HazardKind::Data]);
    assert_eq!(kinds(3), [HazardKind::Data, HazardKind::Unit]);
}

#[test]
fn the_critical_path_is_the_longest_chain() {
    let graph = graph("p = x*y; q = y^2 + z; r = p + q");
    let (path, cycles) = critical_path(&graph, &machine(IssueRule::Overlap));
    assert_eq!((path, cycles), (vec![graph.find("p").unwrap(), graph.find("r").unwrap()], 8));
}

#[test]
fn any_order_gives_a_legal_routine_whose_registers_hold_their_values() {
    let graph = graph("A = y + z*x^2; B = x + y*z; C = B*x; r = A^2 + C*(A + B^2 + C); u = x*z");
    let mut rng = Pcg64::seed_from_u64(7);
    let mut order: Vec<usize> = (0..graph.operations.len()).collect();
    for rule in [IssueRule::Blocking, IssueRule::Overlap].repeat(100) {
        let machine = Resources { registers: 16, ..machine(rule) };
        order.shuffle(&mut rng);
        let routine =
            assemble(graph.clone(), &machine, &schedule_in_order(&graph, &machine, &order)).unwrap();
        for placed in &routine.places {
            for &operand in &graph.operations[placed.operation].operands {
                assert_eq!(routine.occupant(routine.registers[operand], placed.cycle), Some(operand));
            }
        }
    }
}

#[test]
fn too_few_registers_and_illegal_schedules_are_refused() {
    let graph = graph("r = x*y + y*z");
    let tight = Resources { registers: 4, ..machine(IssueRule::Overlap) };
    let legal = schedule_in_order(&graph, &tight, &[]);
    assert!(assemble(graph.clone(), &tight, &legal).unwrap_err().cause.contains("needs 5 registers"));
    assert!(assemble(graph, &tight, &Schedule::default()).unwrap_err().cause.contains("has no slot"));
}
