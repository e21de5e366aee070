//! What the attacks find, with and without the countermeasures.
#![allow(clippy::unwrap_used)]

use serde_json::{Value, json};
use tauscope_project::Project;
use tauscope_registry::find_design;
use tauscope_sidechannel::{Bench, Findings, Tally, comparison, suspects};

fn preset(id: &str) -> Project {
    let preset = find_design("custom").unwrap().presets().into_iter().find(|preset| preset.id == id).unwrap();
    Project { curve: preset.curve.into(), parameters: preset.parameters, ..Project::new("custom").unwrap() }
}

fn project(design: &str, curve: &str, parameters: Value) -> Project {
    let parameters = serde_json::from_value(parameters).unwrap();
    Project { curve: curve.into(), parameters, ..Project::new(design).unwrap() }
}

fn bench(project: &Project, campaign: Value) -> Bench {
    Bench::new(project, serde_json::from_value(campaign).unwrap()).unwrap()
}

fn findings(project: &Project, campaign: Value) -> Findings {
    let bench = bench(project, campaign);
    Tally::complete(&bench).unwrap().findings(&bench)
}

fn right_bits(project: &Project, campaign: Value) -> usize {
    findings(project, campaign).latest.key.unwrap().right
}

/// Of 32 bits, a coin gets a number outside this right once in 500 times.
const CHANCE: std::ops::RangeInclusive<usize> = 8..=24;

#[test]
fn correlation_reads_p256_but_not_its_hardened_preset_with_ten_times_the_traces() {
    let plain = findings(&preset("p256"), json!({ "test": "cpa", "traces": 60, "noise": 250 }));
    assert_eq!(plain.latest.key.unwrap().right, 32);

    let traces = 10 * plain.sufficed.unwrap();
    let right =
        right_bits(&preset("p256-hardened"), json!({ "test": "cpa", "traces": traces, "noise": 250 }));
    assert!(CHANCE.contains(&right), "{right}");
}

#[test]
fn correlation_reads_the_ladders_of_the_papers() {
    for project in [project("ecm", "B-163", json!({})), project("fap", "B-163", json!({}))] {
        assert_eq!(
            right_bits(&project, json!({ "test": "cpa", "traces": 300, "bits": 16 })),
            16,
            "{}",
            project.design
        );
    }
}

#[test]
fn random_coordinates_stop_correlation_and_only_masks_hide_addresses() {
    let attack = |test: &str, parameters| {
        right_bits(&project("custom", "P-192", parameters), json!({ "test": test, "traces": 40, "noise": 2 }))
    };
    assert!(CHANCE.contains(&attack("cpa", json!({ "coordinates": "random" }))));
    assert_eq!(attack("address", json!({ "coordinates": "random" })), 32);
    assert!(CHANCE.contains(&attack("address", json!({ "addresses": "masked" }))));
}

#[test]
fn a_short_blinding_factor_leaves_middle_bits_of_a_p256_key_bare() {
    let attack = |blinding: usize, skip: usize| {
        let campaign = json!({ "test": "address", "traces": 12, "noise": 1, "skip": skip });
        right_bits(&project("custom", "P-256", json!({ "blinding": blinding })), campaign)
    };
    assert!(attack(32, 64) >= 30);
    assert!(CHANCE.contains(&attack(32, 0)));
    assert!(CHANCE.contains(&attack(128, 64)));
}

#[test]
fn a_fixed_input_leaks_and_two_random_groups_do_not() {
    for design in ["fap", "ecm", "folded", "rsd", "custom"] {
        let toy = project(design, if design == "rsd" { "P-16" } else { "K-17" }, json!({}));
        let assess = |vary| {
            findings(&toy, json!({ "traces": 400, "vary": vary, "bits": 4, "noise": 4 })).latest.tvla.unwrap()
        };
        assert!(assess("key").max > 10.0, "{design}");
        assert_eq!(assess("nothing").above, 0, "{design}");
    }
}

#[test]
fn the_suspects_add_up_to_the_difference_between_the_groups() {
    let toy = project("custom", "P-16", json!({}));
    // With 400 traces, both have looked at the same ones.
    let bench = bench(&toy, json!({ "traces": 400, "vary": "point", "noise": 0, "from": 300, "to": 300 }));
    let samples = bench.samples(tauscope_sidechannel::Batch { first: 0, count: 400 });
    let difference: f64 = samples.chunks(2).map(|pair| f64::from(pair[0] - pair[1]) / 200.0).sum();
    let explained: f64 = suspects(&bench, 300).iter().map(|suspect| suspect.fixed - suspect.random).sum();
    assert!(difference.abs() > 0.1);
    assert!((difference - explained).abs() < 1e-9, "{difference} {explained}");
}

#[test]
fn only_some_designs_take_a_time_that_follows_the_key() {
    let times = |curve| {
        findings(&project("fap", curve, json!({})), json!({ "test": "timing", "traces": 50 }))
            .latest
            .timing
            .unwrap()
    };
    assert_eq!(times("B-7").counts, [(times("B-7").own, 50)]);
    assert!(times("K-17").counts.len() > 5);
}

#[test]
fn the_check_of_the_result_refuses_what_a_fault_has_made_wrong() {
    let faults = |checks: bool| {
        let toy = project("custom", "P-16", json!({ "check-result": checks }));
        findings(&toy, json!({ "test": "faults", "traces": 200 })).latest.faults.unwrap()
    };
    let (unchecked, checked) = (faults(false), faults(true));
    assert!(unchecked.wrong > 50.0 && unchecked.refused == 0.0, "{unchecked:?}");
    assert!(checked.refused > 50.0 && checked.wrong == 0.0, "{checked:?}");
}

#[test]
fn a_campaign_that_cannot_be_made_names_the_setting() {
    let toy = project("fap", "K-7", json!({}));
    for (campaign, field) in [
        (json!({ "traces": 3 }), "traces"),
        (json!({ "noise": -1 }), "noise"),
        (json!({ "bits": 0 }), "bits"),
        (json!({ "skip": 99 }), "skip"),
        (json!({ "from": 9, "to": 8 }), "from"),
        (json!({ "to": 2_000_000 }), "to"),
        (json!({ "units": ["flux"] }), "units"),
        (json!({ "test": "cpa" }), "test"),
    ] {
        let problems = Bench::new(&toy, serde_json::from_value(campaign).unwrap()).err().unwrap();
        assert_eq!(problems[0].field, field);
    }
}

#[test]
fn every_cell_of_the_table_can_be_computed() {
    let given = serde_json::from_value(json!({ "traces": 40 })).unwrap();
    for toy in [
        preset("toy-hardened"),
        project("custom", "M-8", json!({})),
        project("custom", "B-7", json!({ "method": "naf" })),
    ] {
        let plan = comparison(&toy, &given).unwrap();
        assert!(plan.defences.iter().all(|defence| defence.cycles >= plan.defences[0].cycles));
        for (defence, attack) in
            plan.defences.iter().flat_map(|defence| plan.attacks.iter().map(move |attack| (defence, attack)))
        {
            let bench = Bench::new(&defence.project, attack.campaign.clone()).unwrap();
            assert_eq!(Tally::complete(&bench).unwrap().findings(&bench).latest.traces, 40);
        }
    }
}
