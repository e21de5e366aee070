//! The scheduler, the hazard checker and the register allocator.
#![allow(clippy::unwrap_used)]

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use tauscope_program::formula::{Interface, Target, compile};
use tauscope_program::{
    Class, Graph, HazardKind, IssueRule, Opcode, RegisterFile, Resources, Schedule, Search, Slot, Task,
    Timing, Unit, assemble, check, critical_path, schedule_in_order,
};

/// A machine whose product is written five cycles after its issue.
fn machine(issue: IssueRule) -> Resources {
    let unit = |name, class, opcodes: &[Opcode], busy, operands| {
        Unit::new(name, class, opcodes, &Timing::new(operands, busy, Some(busy + 1)))
    };
    let units = vec![
        unit("add", Class::Adder, &[Opcode::Add], 1, 2),
        unit("sqr", Class::Squarer, &[Opcode::Square, Opcode::Copy], 1, 1),
        unit("mul0", Class::Multiplier, &[Opcode::Multiply], 4, 2),
        unit("mul1", Class::Multiplier, &[Opcode::Multiply], 4, 2),
    ];
    Resources { units, slots: 1, issue, register_file: RegisterFile::DualPort, homes: 3, registers: 8 }
}

/// The same with several issue slots, and no limit on its ports.
fn wide_machine(slots: usize) -> Resources {
    Resources { slots, register_file: RegisterFile::Unlimited, ..machine(IssueRule::Overlap) }
}

/// A loop body that reads x, y and z, and leaves r in the register of x.
fn graph(text: &str) -> Graph {
    let interface = Interface::default().reads("x y z", 0..).writes("r", [0]).repeating();
    compile(text, &interface, Target::Binary { degree: 7, squarings: 31 }).unwrap()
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
    let graph = graph("r = x*y");
    let machine = machine(IssueRule::Overlap);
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

#[test]
fn a_cycle_takes_as_many_operations_as_it_has_slots() {
    let graph = graph("p = x*y; q = y*z; s = y+z; r = z^2");
    let at_once = schedule(&[("p", 0, "mul0"), ("q", 0, "mul1"), ("s", 0, "add"), ("r", 1, "sqr")], None);
    assert_eq!(check(&graph, &wide_machine(3), &at_once), []);
    let hazards = check(&graph, &wide_machine(2), &at_once);
    assert_eq!(hazards.iter().map(|hazard| hazard.kind).collect::<Vec<_>>(), [HazardKind::Issue; 3]);
    assert!(hazards[0].sentence.ends_with("room for 2."));

    for (slots, cycles) in [(1, [0, 1, 2, 3]), (2, [0, 0, 1, 1]), (4, [0, 0, 0, 0])] {
        let listed = schedule_in_order(&graph, &wide_machine(slots), &[]);
        assert_eq!(listed.slots.iter().map(|slot| slot.cycle).collect::<Vec<_>>(), cycles);
    }
}

/// Any schedule can be had from some order, as early as that allows. So the best of all orders is the optimum.
#[test]
fn the_search_finds_the_best_of_all_orders_for_any_number_of_slots() {
    fn orders(prefix: Vec<usize>, count: usize) -> Vec<Vec<usize>> {
        if prefix.len() == count {
            return vec![prefix];
        }
        let unused = (0..count).filter(|next| !prefix.contains(next));
        unused.flat_map(|next| orders([&prefix[..], &[next]].concat(), count)).collect()
    }
    let graph = graph("s = y+z; t = z^2; p = x*y; q = s*t; u = t + y; r = p*z");
    let mut optima = Vec::new();
    for resources in [1, 2, 3].map(wide_machine) {
        let length =
            |order: &Vec<usize>| schedule_in_order(&graph, &resources, order).length(&graph, &resources);
        let optimum = orders(Vec::new(), graph.operations.len()).iter().map(length).min().unwrap();

        let standard = schedule_in_order(&graph, &resources, &[]).slots;
        let task = Task {
            key: String::new(),
            title: "",
            graph: graph.clone(),
            resources,
            timing: String::new(),
            overlap: tauscope_program::Overlap::None,
            standard,
        };
        let mut search = Search::new(task.clone(), task.places(&task.standard));
        while !search.advance(1000) {}
        assert!(search.proven());
        assert_eq!(task.length(search.best()), optimum);
        assert_eq!(task.hazards(&task.slots(search.best())), []);
        optima.push((task.length(&task.places(&task.standard)), optimum));
    }
    assert!(optima.iter().any(|(listed, optimum)| optimum < listed), "{optima:?}");
}
