//! The short cuts that a campaign takes through a model give what the long way gives.
#![allow(clippy::unwrap_used)]

use std::rc::Rc;

use serde_json::{Value, json};
use tauscope_arith::Bits;
use tauscope_explore::Leakage;
use tauscope_kit::engine::Run;
use tauscope_kit::{Job, Journal, Machine};
use tauscope_project::{Project, Setup};
use tauscope_registry::DESIGNS;
use tauscope_sidechannel::{Batch, Bench, Effect, Fault, offer, spread};

fn project(design: &str, curve: &str, parameters: Value) -> Project {
    let parameters = serde_json::from_value(parameters).unwrap();
    Project { curve: curve.into(), parameters, ..Project::new(design).unwrap() }
}

#[test]
fn a_trace_without_noise_has_the_toggles_of_the_signals_one_by_one() {
    for design in DESIGNS {
        for preset in design.presets() {
            let project = Project {
                curve: preset.curve.into(),
                parameters: preset.parameters,
                ..Project::new(design.profile().name).unwrap()
            };
            let mut one_by_one = Leakage::new(&project).unwrap();
            one_by_one.advance(1500);
            let toggles = one_by_one.toggles();
            // Its random bits are drawn anew for a trace.
            if Setup::new(&project).unwrap().hardware.random_width() > 0 {
                continue;
            }
            let campaign = serde_json::from_value(json!({ "noise": 0, "to": toggles.len() - 1 })).unwrap();
            let trace = Bench::new(&project, campaign).unwrap().samples(Batch { first: 0, count: 1 });
            assert!(trace.into_iter().eq(toggles.iter().map(|&count| f32::from(count))), "{}", preset.id);
        }
    }
}

#[test]
fn a_machine_that_is_given_another_key_in_time_is_one_that_always_had_it() {
    let ladders = [
        project("custom", "P-16", json!({})),
        project(
            "custom",
            "P-16",
            json!({ "multipliers": 3, "blinding": 5, "addresses": "masked", "coordinates": "random" }),
        ),
        project("custom", "M-8", json!({})),
        project("custom", "K-17", json!({ "multipliers": 2 })),
        project("ecm", "K-17", json!({})),
        project("ecm", "K-17", json!({ "stages": 7 })),
        project("fap", "K-17", json!({ "method": "ladder" })),
        project("fap", "K-17", json!({ "method": "ladder", "control": "registered" })),
    ];
    for project in ladders {
        let setup = Setup::new(&project).unwrap();
        let (hardware, job) = (&setup.hardware, *setup.job());
        let lead = hardware.key_lead().unwrap();
        let run = Run::complete(Rc::clone(hardware), &[job]).unwrap();
        let state = |machine: &dyn Machine| -> Vec<_> {
            (0..hardware.signals().len()).map(|signal| machine.probe(signal)).collect()
        };
        let key_steps =
            run.spans().iter().filter_map(|span| Some((span.digits?.0, span.start.checked_sub(lead)?)));
        let key_steps: Vec<_> =
            key_steps.filter(|&(position, _)| position < hardware.curve().degree()).collect();
        assert!(key_steps.len() > 4);
        for (position, cycle) in key_steps {
            // On a Montgomery curve the lowest bit is read at the start, for the point with x = 0.
            let other = job.scalar ^ Bits::ones(position) << 1;
            let mut journal = Journal::default();
            let mut always = hardware.start(&[Job { scalar: other, ..job }], &mut journal);
            always.advance(cycle, &mut journal);
            let mut rekeyed = run.seek(cycle).unwrap().machine().fork();
            rekeyed.rekey(&other);
            assert!(
                state(&*rekeyed) == state(&*always),
                "{} {:?}, bit {position}",
                project.design,
                project.parameters
            );
        }
    }
}

#[test]
fn a_fault_starts_as_one_bit_and_spreads() {
    let setup = Setup::new(&project("custom", "P-16", json!({}))).unwrap();
    let effects: Vec<Effect> = offer(&setup)
        .targets
        .into_iter()
        .map(|target| {
            let spread =
                spread(&setup, &Fault { signal: target.signal, bit: target.width - 1, cycle: 400 }, 200)
                    .unwrap();
            let wrong_bits = |column: usize| spread.rows.iter().map(|row| row.wrong[column]).sum::<usize>();
            assert!(wrong_bits(0) <= 1);
            assert!(spread.effect == Effect::Harmless || wrong_bits(0) == 1);
            spread.effect
        })
        .collect();
    assert!(effects.contains(&Effect::Wrong) && effects.contains(&Effect::Harmless));
}

#[test]
fn a_fault_in_the_key_passes_the_check_since_its_point_is_on_the_curve() {
    let setup = Setup::new(&project("custom", "P-16", json!({ "check-result": true }))).unwrap();
    let spread = spread(&setup, &Fault { signal: "frame.key.k_q".into(), bit: 15, cycle: 400 }, 10).unwrap();
    assert_eq!((spread.effect, spread.is_on_curve), (Effect::Wrong, true));
}
