//! Edited schedules: the search, random ones on the model, planted hazards, retiming and files.
#![allow(clippy::unwrap_used)]

mod support;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use support::{check_scalars, project, refusal};
use tauscope_explore::{Optimizer, Progress, board, read_schedules, room, tighten};
use tauscope_program::{HazardKind, Saved, Task};
use tauscope_project::{Project, Setup};
use tauscope_registry::find_design;

fn optimum(project: &Project) -> Progress {
    let mut optimizer = Optimizer::new(project).unwrap();
    std::iter::repeat_with(|| optimizer.advance(20_000)).find(|progress| progress.over).unwrap()
}

fn with(project: &Project, key: &str, saved: Saved) -> Project {
    let mut project = project.clone();
    project.edits.schedules.insert(key.into(), saved);
    project.view.routine = Some(key.into());
    project
}

fn tasks(project: &Project) -> Vec<Task> {
    let (curve, config) = project.resolve().unwrap();
    find_design(&project.design).unwrap().tasks(&curve, &config, &project.edits).unwrap()
}

fn loop_task(project: &Project) -> Task {
    tasks(project).into_iter().find(|task| task.graph.repeats).unwrap()
}

/// A random order, retimed, and then a random walk through the legal places.
fn random(task: &Task, rng: &mut Pcg64) -> Saved {
    let mut places = task.places(&task.standard);
    let mut cycles: Vec<usize> = (0..places.len()).collect();
    cycles.shuffle(rng);
    for (placed, cycle) in places.iter_mut().zip(cycles) {
        let units: Vec<usize> = task.resources.units_for(&task.graph, placed.operation).collect();
        placed.cycle = cycle;
        placed.unit = *units.choose(rng).unwrap();
    }
    places = task.places(&task.retime(&task.slots(&places), true).unwrap());
    for _ in 0..3 * places.len() {
        let operation = rng.random_range(0..places.len());
        let &(unit, first, last) =
            task.room(&places, operation, task.length(&places) + 1).choose(rng).unwrap();
        places[operation].unit = unit;
        places[operation].cycle = rng.random_range(first..=last);
    }
    Saved { machine: Some(task.machine()), slots: task.slots(&places) }
}

#[test]
fn the_search_proves_the_optima() {
    // At M = 17, as (multiples of M, constant), for 1, 2 and 3 multipliers.
    for (curve, issue, optima) in [
        ("K-163", "blocking", [(8, 36), (5, 35), (4, 36)]),
        ("K-163", "overlap", [(8, 5), (5, 11), (4, 16)]),
        ("B-163", "blocking", [(6, 24), (3, 21), (2, 21)]),
        ("B-163", "overlap", [(6, 2), (3, 5), (2, 10)]),
    ] {
        for (multipliers, (times, constant)) in (1..).zip(optima) {
            let project = project("fap", curve, &format!("issue={issue} multipliers={multipliers}"));
            let Progress { length, proven, schedule, .. } = optimum(&project);
            assert_eq!((length, proven), (17 * times + constant, true), "{curve} {issue} {multipliers}");
            let shown = board(&with(&project, &board(&project).unwrap().key, schedule)).unwrap();
            assert_eq!((shown.routine.length, shown.hazards, shown.standard), (length, vec![], length));
        }
    }
}

#[test]
fn the_usual_formulas_have_their_known_optima() {
    let sets = |curve| {
        let (curve, config) = project("fap", curve, "").resolve().unwrap();
        find_design("fap").unwrap().formulas(&curve, &config)
    };
    // Without x + y stored; and with Z4 = (X1·Z1)², which cannot end the step on a product.
    let add = sets("K-163")[0].1.replace("s2*Z3", "(x2 + y2)*Z3");
    let step = sets("B-163")[2].1;
    for (curve, family, text, issue, optima) in [
        ("K-163", "tnaf", &*add, "blocking", [(8, 39), (5, 38), (4, 38)]),
        ("K-163", "tnaf", &*add, "overlap", [(8, 5), (5, 11), (4, 16)]),
        ("B-163", "ladder", step, "blocking", [(6, 24), (3, 21), (2, 21)]),
        ("B-163", "ladder", step, "overlap", [(6, 4), (3, 6), (2, 10)]),
    ] {
        for (multipliers, (times, constant)) in (1..).zip(optima) {
            let mut project = project("fap", curve, &format!("issue={issue} multipliers={multipliers}"));
            project.edits.formulas.insert(family.into(), text.into());
            let Progress { length, proven, .. } = optimum(&project);
            assert_eq!((length, proven), (17 * times + constant, true), "{curve} {issue} {multipliers}");
        }
    }
}

#[test]
fn the_search_finds_the_optimum_from_a_poor_start() {
    let mut rng = Pcg64::seed_from_u64(3);
    for (design, curve, settings) in
        [("fap", "K-163", "multipliers=2"), ("fap", "B-163", ""), ("ecm", "B-163", "stages=5")]
    {
        let project = project(design, curve, settings);
        let task = loop_task(&project);
        let start = task.places(&random(&task, &mut rng).slots);
        let mut search = tauscope_program::Search::new(task.clone(), start.clone());
        while !search.advance(500) {
            assert!(search.bound() <= optimum(&project).length);
        }
        assert!(task.length(&start) > search.bound());
        assert_eq!((task.length(search.best()), search.proven()), (optimum(&project).length, true));
        assert_eq!(task.hazards(&task.slots(search.best())), []);
    }
}

#[test]
fn random_legal_schedules_give_the_right_point() {
    let mut rng = Pcg64::seed_from_u64(1);
    let pipelines =
        (1..=8).flat_map(|stages| [format!("stages={stages}"), format!("stages={stages} forwarding=false")]);
    let processors = [
        ("K-7", "digit=3 multipliers=2"),
        ("K-7", "digit=7 multipliers=4 validate=true processors=3"),
        ("K-13", "digit=5 issue=blocking multipliers=3"),
        ("K-5", "digit=5 method=ladder processors=2 split=independent"),
        ("B-7", "digit=7 multipliers=3 processors=2 validate=true"),
        ("B-7", "digit=2 issue=blocking"),
    ];
    let pipelines = pipelines.map(|settings| project("ecm", "B-7", &settings));
    for base in pipelines.chain(processors.map(|(curve, settings)| project("fap", curve, settings))) {
        for _ in 0..12 {
            let project = tasks(&base)
                .iter()
                .fold(base.clone(), |project, task| with(&project, &task.key, random(task, &mut rng)));
            check_scalars(&project, 128);
        }
    }
}

#[test]
fn a_move_is_legal_exactly_within_the_room_that_is_shown() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut kinds = Vec::new();
    for base in [
        project("fap", "K-7", "multipliers=2"),
        project("fap", "B-7", "issue=blocking"),
        project("ecm", "B-7", ""),
    ] {
        let task = loop_task(&base);
        for _ in 0..150 {
            let mut saved = random(&task, &mut rng);
            let index = rng.random_range(0..saved.slots.len());
            let end = task.length(&task.places(&saved.slots));
            let stretches =
                room(&with(&base, &task.key, saved.clone()), &saved.slots[index].operation, end).unwrap();
            let cycle = rng.random_range(0..end);
            let slot = &mut saved.slots[index];
            slot.cycle = cycle;
            let inside = stretches.iter().any(|&(unit, first, last)| {
                task.resources.units[unit].name == slot.unit && (first..=last).contains(&cycle)
            });
            let project = with(&base, &task.key, saved);
            let hazards = board(&project).unwrap().hazards;
            assert_eq!(hazards.is_empty(), inside);
            assert_eq!(Setup::new(&project).is_ok(), inside);
            kinds.extend(hazards.iter().map(|hazard| hazard.kind));
            if inside {
                check_scalars(&project, 16);
            } else {
                assert_eq!(board(&with(&base, &task.key, tighten(&project).unwrap())).unwrap().hazards, []);
            }
        }
    }
    use HazardKind::{Blocking, Data, Issue, Port, Register, Unit};
    assert!([Data, Register, Unit, Issue, Blocking, Port].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn reading_a_value_one_cycle_early_is_always_caught() {
    let mut rng = Pcg64::seed_from_u64(4);
    for base in
        [project("fap", "K-163", "multipliers=3"), project("fap", "B-163", ""), project("ecm", "B-163", "")]
    {
        for task in tasks(&base) {
            let places = task.places(&random(&task, &mut rng).slots);
            for edge in task.graph.edges().iter().filter(|edge| edge.distance == 0) {
                let mut planted = places.clone();
                planted.iter_mut().for_each(|placed| placed.cycle += 40);
                planted[edge.to].cycle =
                    task.resources.earliest(&task.graph, edge, planted[edge.from].cycle) - 1;
                let pair = [edge.to, edge.from].map(|index| task.graph.operations[index].id.clone());
                assert!(
                    task.hazards(&task.slots(&planted)).iter().any(|hazard| hazard.operations == pair),
                    "{pair:?}"
                );
            }
        }
    }
}

#[test]
fn a_schedule_keeps_its_order_and_units_on_other_parameters() {
    let base = project("fap", "K-163", "multipliers=2");
    let saved = random(&loop_task(&base), &mut Pcg64::seed_from_u64(5));
    let order = |saved: &Saved| {
        saved.slots.iter().map(|slot| (slot.operation.clone(), slot.unit.clone())).collect::<Vec<_>>()
    };
    let on = |curve, settings| with(&project("fap", curve, settings), "tnaf.add", saved.clone());
    for (curve, settings) in
        [("K-163", "multipliers=2 digit=41"), ("K-163", "multipliers=3 digit=2"), ("K-7", "multipliers=2")]
    {
        let shown = board(&on(curve, settings)).unwrap();
        assert_eq!((order(&shown.schedule), shown.hazards), (order(&saved), vec![]));
        assert!(shown.note.unwrap().contains("retimed in the same order"));
        check_scalars(&on(curve, settings), 3);
    }
    assert_eq!(board(&on("K-163", "multipliers=4")).unwrap().schedule, saved);
    // With a = 0 the addition has one operation fewer.
    assert!(board(&on("K-13", "multipliers=2")).unwrap().note.unwrap().contains("another formula"));
    check_scalars(&on("K-13", "multipliers=2"), 64);

    assert!(
        refusal(&on("K-163", "digit=8"))
            .cause
            .contains("is on multiplier 1, which this machine does not have")
    );
    assert_eq!(board(&on("K-163", "digit=8")).unwrap().schedule.slots, saved.slots);
    assert!(Setup::new(&on("K-163", "method=ladder")).unwrap().hardware.remarks().is_empty());
}

#[test]
fn a_listing_reads_back_and_its_faults_have_a_line() {
    let base = project("fap", "B-163", "multipliers=2");
    let shown = board(&base).unwrap();
    let windows: Vec<u8> = format!("\u{feff}{}", shown.listing.replace('\n', " \r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(read_schedules(&base, &windows).unwrap()["ladder.step"], shown.schedule);
    for (text, line, cause) in [
        ("routine add", 1, "no routine \"add\""),
        ("\n0 adder A\nx adder B", 3, "is not a slot"),
        ("-1 adder A", 1, "is not a slot"),
    ] {
        let problem = read_schedules(&base, text.as_bytes()).unwrap_err().remove(0);
        assert!(problem.cause.contains(cause) && problem.position.unwrap().line == line, "{problem}");
    }
    for (text, cause) in [
        ("0 adder Q", "no operation Q"),
        ("0 adder A", "no adder that can execute A"),
        ("4000000000 adder A", "the last that can be used"),
    ] {
        let project = with(
            &base,
            "ladder.step",
            read_schedules(&base, text.as_bytes()).unwrap().remove("ladder.step").unwrap(),
        );
        assert!(refusal(&project).cause.contains(cause), "{text}");
        assert_eq!(board(&project).unwrap().schedule.slots.len(), shown.schedule.slots.len());
    }
}
