//! What every design must do, checked over the list of designs.
#![allow(clippy::unwrap_used)]

use std::rc::Rc;

use tauscope_arith::input::read_scalar;
use tauscope_arith::{Bits, Curve, named_curves};
use tauscope_kit::engine::{Breakpoint, Run, Stop, Stride};
use tauscope_kit::testing::{hardware, outcomes};
use tauscope_kit::{Config, Hardware, Job};
use tauscope_registry::{DESIGNS, find_design, parameters_on};

/// Every `step`-th preset, from the one at `first` on.
fn presets(first: usize, step: usize) -> Vec<(&'static str, Rc<dyn Hardware>, Vec<Job>)> {
    let all =
        DESIGNS.iter().flat_map(|design| design.presets().into_iter().map(move |preset| (*design, preset)));
    let chosen = all.skip(first).step_by(step);
    chosen
        .map(|(design, preset)| {
            let hardware = hardware(design, preset.curve, &preset.parameters);
            let curve = hardware.curve();
            let scalar = preset
                .scalar
                .map_or(curve.default_scalar(), |text| read_scalar(text, curve.degree()).unwrap().0);
            let scalars = [scalar].into_iter().chain(curve.scalars(1)).take(preset.jobs.unwrap_or(1));
            let jobs = scalars.map(|scalar| Job::new(scalar, curve.generator)).collect();
            (preset.title, hardware, jobs)
        })
        .collect()
}

#[test]
fn boundary_scalars_and_other_points_are_right_on_every_curve() {
    for (design, spec) in DESIGNS.iter().flat_map(|design| named_curves().map(move |spec| (design, spec))) {
        if !design.has_curve(spec) {
            let refusal = parameters_on(*design, &Curve::new(spec), &Config::default()).unwrap_err();
            assert_eq!(refusal.field, "curve");
            continue;
        }
        let hardware = hardware(*design, spec.name, &Config::default());
        let curve = hardware.curve();
        let near_order = (0..5u8).map(|i| Bits::from_natural(&(curve.order.to_natural() + i - 2u8)).unwrap());
        let scalars: Vec<Bits> =
            near_order.chain([Bits::ZERO, Bits::ONE, Bits::ones(curve.degree())]).collect();
        let point = curve.multiply(&curve.default_scalar(), &curve.generator);
        for (k, outcome) in scalars.iter().zip(outcomes(&hardware, point, &scalars)) {
            assert_eq!(
                outcome.product(curve, &point),
                Some(curve.multiply(k, &point)),
                "{} k = {k:?}",
                spec.name
            );
        }
    }
}

/// Checks every third preset, from the one at `first` on.
fn check_stepping_running_and_seeking(first: usize) {
    for (title, hardware, jobs) in presets(first, 3) {
        let count = hardware.signals().len();
        let run = Run::complete(hardware.clone(), &jobs).unwrap();
        let mut sliced = Run::new(hardware, &jobs);
        while !sliced.compute(777).unwrap() {}
        assert_eq!(sliced.cycles(), run.cycles());

        let mut stepped = run.seek(0).unwrap();
        for cycle in 0..=run.cycles() {
            if cycle % 53 == 0 || cycle % 1024 < 2 || cycle + 30 > run.cycles() {
                let sought = sliced.seek(cycle).unwrap();
                assert_eq!(stepped.probe(count), sought.probe(count), "{title}, cycle {cycle}");
                assert_eq!(stepped.machine().scene(0), sought.machine().scene(0), "{title}, cycle {cycle}");
            }
            assert_eq!(stepped.machine().finished(), cycle == run.cycles());
            stepped.advance(1);
        }
        assert_eq!(run.seek(run.cycles() + 1).err().unwrap().field, "cycle");
    }
}

#[test]
fn stepping_running_and_seeking_give_the_same_state() {
    check_stepping_running_and_seeking(0);
}

#[test]
#[ignore = "slow: npm run test:full runs it"]
fn they_do_so_on_the_other_presets_too() {
    check_stepping_running_and_seeking(1);
    check_stepping_running_and_seeking(2);
}

#[test]
fn every_cycle_has_a_sentence_and_names_only_what_is_drawn() {
    for (title, hardware, jobs) in presets(0, 1) {
        let mut run = Run::complete(hardware.clone(), &jobs).unwrap();
        run.follow(2);
        let drawing = hardware.drawing(run.lane());
        let is_signal = |name: &String| hardware.signals().iter().any(|signal| signal.name == *name);
        let is_drawn = |id: &String| {
            drawing.blocks.iter().any(|b| b.id == *id) || drawing.wires.iter().any(|w| w.id == *id)
        };
        assert!(
            drawing.blocks.iter().flat_map(|block| &block.readouts).all(|readout| is_signal(&readout.signal))
        );
        assert!(drawing.registers.iter().all(|(signal, _)| is_signal(signal)));

        for cycle in (0..=run.cycles()).filter(|cycle| *cycle < 500 || cycle + 500 > run.cycles()) {
            let scene = run.frame(cycle).unwrap().scene;
            assert!(scene.sentence.len() > 10 && scene.sentence.ends_with('.'), "{title}, cycle {cycle}");
            assert!(scene.contents.keys().all(is_signal), "{title}, cycle {cycle}");
            assert_eq!(scene.parts.keys().find(|id| !is_drawn(id)), None, "{title}, cycle {cycle}");
        }
    }
}

#[test]
fn steps_and_breakpoints_land_where_they_should() {
    let hardware = hardware(find_design("fap").unwrap(), "B-7", &Config::default());
    let job = Job::new(45.into(), hardware.curve().generator);
    let run = Run::complete(hardware.clone(), &[job]).unwrap();
    let spans = run.spans();
    let program = hardware.program();
    let walk = |stride, forward| -> Vec<usize> {
        let next = |&from: &usize| Some(run.step(from, stride, forward)).filter(|&to| to != from);
        std::iter::successors(Some(if forward { 0 } else { run.cycles() }), next).collect()
    };
    let operations: usize =
        spans.iter().filter_map(|span| span.routine).map(|r| program.routines[r].operations.len()).sum();
    for (stride, stops) in [
        (Stride::Cycle, run.cycles() + 1),
        (Stride::Field, operations + 1),
        (Stride::Point, 11),
        (Stride::Phase, 5),
    ] {
        assert_eq!(walk(stride, true).len(), stops, "{stride:?}");
        assert!(walk(stride, true).iter().eq(walk(stride, false).iter().rev()), "{stride:?}");
    }

    let step = program.routines.iter().find(|routine| routine.id == "step").unwrap();
    let issue = step.operations.iter().find(|operation| operation.id == "Z3").unwrap().issue;
    let breakpoints = [
        Breakpoint::Operation { routine: "step".into(), operation: "Z3".into() },
        Breakpoint::Cycle { cycle: 3 },
        Breakpoint::Change { signal: "control[0].position_q".into() },
    ];
    let stop = |from| run.next_stop(from, usize::MAX, &breakpoints).unwrap();
    assert_eq!(run.next_stop(3, spans[1].start - 1, &breakpoints).unwrap(), None);
    assert_eq!(run.next_stop(spans[1].start - 1, spans[1].start, &breakpoints).unwrap(), stop(3));
    assert_eq!(stop(0), Some(Stop { cycle: 3, breakpoint: 1 }));
    assert_eq!(stop(3), Some(Stop { cycle: spans[1].start, breakpoint: 2 }));
    assert_eq!(stop(spans[2].start), Some(Stop { cycle: spans[2].start + issue, breakpoint: 0 }));
    assert_eq!(stop(spans[8].start), None);
}

#[test]
fn a_profile_tells_the_truth_and_the_tables_can_be_read() {
    for design in DESIGNS {
        let profile = design.profile();
        let curve = Curve::new(tauscope_arith::find_curve(profile.curve).unwrap());
        let config =
            Config::default().resolve(&design.parameters(&curve, &Config::default()).unwrap()).unwrap();
        let tasks = design.tasks(&curve, &config, &tauscope_kit::Edits::default()).unwrap();
        for (part, is_there) in [
            (tauscope_kit::Editable::Formulas, !design.formulas(&curve, &config).is_empty()),
            (tauscope_kit::Editable::Schedules, !tasks.is_empty()),
            (tauscope_kit::Editable::Programs, !design.programs(&config).is_empty()),
        ] {
            assert_eq!(profile.editable.contains(&part), is_there, "{} {part:?}", profile.name);
        }
        assert!(!design.synthesis_runs().is_empty(), "{}", profile.name);
        assert!(!design.paper().tables.is_empty(), "{}", profile.name);
    }
}

#[test]
fn a_refused_curve_is_told_which_design_has_it() {
    for (design, curve, cause, mend) in [
        ("fap", "f=0x25 a=1 b=1", "only on the named curves", "the design folded"),
        ("ecm", "P-256", "only on the binary curves", "the design rsd"),
        ("rsd", "K-163", "only on the prime curves", "a design for binary fields"),
    ] {
        let curve = tauscope_arith::input::read_curve(curve).unwrap();
        let problem = parameters_on(find_design(design).unwrap(), &curve, &Config::default()).unwrap_err();
        assert!(problem.cause.contains(cause) && problem.mend.contains(mend), "{problem}");
    }
}
