//! Sweeps, area estimates, the analysis and the papers' tables.
#![allow(clippy::unwrap_used)]

mod support;

use support::{config, project};
use tauscope_explore::{Candidates, candidates, fits, measure, ours, papers, publications};
use tauscope_kit::Config;
use tauscope_kit::paper::PaperTable;
use tauscope_kit::view::{Cell, Origin};
use tauscope_project::{Checked, Goal, Question};
use tauscope_registry::find_design;

fn table(design: &str, name: &str) -> (usize, PaperTable) {
    let entry = papers().into_iter().find(|entry| entry.about.name == design).unwrap();
    entry.paper.tables.into_iter().enumerate().find(|(_, table)| table.name == name).unwrap()
}

fn sweep(design: &str, curve: &str, axes: &[(&str, &str)]) -> Checked<Candidates> {
    let mut project = project(design, curve, "");
    project.explore.axes = axes.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    candidates(&project)
}

#[test]
fn the_formulas_give_the_printed_figures() {
    for (design, name, count, tolerance) in [
        ("fap", "Table VII", 45, 0.0),
        ("fap", "Table VIII", 49, 0.0),
        ("fap", "Table V", 7, 0.0005),
        ("fap", "Table VI", 7, 0.0005),
        ("ecm", "Table 3", 28, 0.0),
        ("ecm", "Table 6", 2, 0.0),
    ] {
        let rows = table(design, name).1.rows;
        assert_eq!(rows.len(), count, "{name}");
        for row in rows {
            assert!((row.formula.unwrap() - row.published).abs() <= tolerance, "{name}: {row:?}");
        }
    }
    assert_eq!(publications().len(), 109);
}

#[test]
fn our_figures_come_from_the_machine() {
    let figure = |design, name, label: &str| {
        let (index, table) = table(design, name);
        let found =
            ours(design, index, table.rows.iter().position(|row| row.label.starts_with(label)).unwrap())
                .unwrap();
        (found.value, found.origin)
    };
    assert_eq!(figure("fap", "Table VII", "φ = 1, μ = 1, ν = 11"), (20_946.0, Origin::Simulated));
    assert_eq!(figure("fap", "Table II", "Mixed addition, μ = 1"), (172.0, Origin::Simulated));
    assert_eq!(figure("ecm", "Table 3", "L = 4, ladder"), (1304.0, Origin::Simulated));
    assert_eq!(figure("ecm", "Table 6", "Virtex 5").1, Origin::Synthesized);
    assert_eq!(figure("converter", "Table III", "Not pipelined"), (237.0 / 81.5, Origin::Estimated));
}

#[test]
fn the_analysis_finds_the_papers_optima_and_follows_its_assumptions() {
    let analysis = |assumptions: &Config| find_design("fap").unwrap().analysis(assumptions).unwrap();
    for curve in ["curve=koblitz", "curve=generic"] {
        let charts = analysis(&config(curve)).charts;
        assert!(
            charts[0].note.starts_with("The best is ν = 15.")
                && charts[0].note.ends_with("14, 15, 17, 19, 21, 24, 28, 33, 41, 55, 82, 163.")
        );
        assert_eq!(
            charts[1].note,
            "The best is μ = 1, ν = 11. With the whole area and latency it is μ = 1, ν = 15."
        );
        assert_eq!(charts[4].note, "Eq. 7 is off by −15.3 % to +11.6 %.");
    }
    let value = |settings, row: usize| analysis(&config(settings)).sheets[0].rows[row][3].clone();
    assert_eq!(
        [value("", 3), value("", 5), value("degree=571", 1)],
        [3084.0, 10_018.0, 13.0].map(Cell::Number)
    );
    let precomputed: Vec<Cell> =
        analysis(&config("curve=generic")).sheets[1].rows[3..].iter().map(|row| row[6].clone()).collect();
    assert_eq!(precomputed, [421.0, 561.0, 626.0, 671.0, 711.0].map(Cell::Number));
    assert!(!analysis(&config("multiplier=4000")).charts[0].note.starts_with("The best is ν = 15."));
    assert_eq!(analysis(&config("digit=0")).problems[0].field, "digit");
}

#[test]
fn a_sweep_crosses_its_axes_and_says_what_it_leaves_out() {
    let found =
        sweep("fap", "K-163", &[("digit", "1..3, 11, 200"), ("multipliers", "1-2"), ("method", "")]).unwrap();
    assert_eq!((found.variants.len(), found.refused.len()), (16, 4));
    assert_eq!(found.variants[0].name, "digit=1 multipliers=1 method=tnaf");
    assert_eq!(found.refused[0].1, "digit: 200 is out of range.");
    assert_eq!(sweep("fap", "K-163", &[("digit", "")]).unwrap().variants.len(), 25);
    let curves = sweep("converter", "K-163", &[("curve", "K-7, sect163r2")]).unwrap();
    assert_eq!((curves.variants.len(), curves.refused.len()), (1, 1));
    for (axis, cause) in [
        (("digits", ""), "no parameter"),
        (("digit", "5..1"), "not a range"),
        (("digit", "1..4000000000"), "more than 5000"),
    ] {
        assert!(sweep("fap", "K-163", &[axis]).unwrap_err()[0].cause.contains(cause));
    }
}

#[test]
fn a_question_takes_every_design_that_multiplies() {
    let mut project = project("converter", "K-7", "");
    project.explore.question = Some(Question {
        goal: Goal::Smallest,
        limit: 1,
        microseconds: false,
        fixed_time: false,
        fixed_base: false,
    });
    let variants = candidates(&project).unwrap().variants;
    assert!(
        ["fap", "ecm", "folded"]
            .iter()
            .all(|design| variants.iter().any(|variant| variant.design == *design))
    );
    for variant in variants {
        let found = measure(&variant, 6, false).unwrap();
        assert!(
            found.correct && found.area.luts > 100.0 && found.worst as f64 >= found.mean,
            "{}",
            variant.name
        );
        assert_eq!(found.fixed_time, found.spread == 0.0, "{}", variant.name);
    }
}

#[test]
fn operations_and_throughput_are_counted_on_the_run() {
    let first = |design, axes| measure(&sweep(design, "B-163", axes).unwrap().variants[0], 2, false).unwrap();
    let one = first("fap", &[("digit", "41")]);
    // Six products for each bit, nine in the inversion, and ten more in the y-recovery.
    assert_eq!((one.operations[0], one.interval), ((6 * 163 + 19).into(), one.mean));
    let four = first("fap", &[("digit", "41"), ("processors", "4"), ("split", "independent")]);
    assert_eq!((four.registers, (one.interval / four.interval).round()), (4 * one.registers, 4.0));
}

#[test]
fn the_area_estimates_hold_on_runs_left_out_of_the_fit() {
    for fit in fits() {
        let [luts, flip_flops, _] = fit.errors;
        assert!(fit.runs >= 15 && luts.0 < 12.0 && flip_flops.0 < 5.0, "{fit:?}");
    }
}

#[test]
fn each_routed_clock_is_estimated_within_a_fifth_when_it_is_left_out() {
    for fit in fits() {
        let (_, worst) = fit.clock.errors;
        assert!(fit.clock.runs >= 3 && worst <= 20.0, "{fit:?}");
    }
}

#[test]
fn a_sweep_ranks_the_tnaf_ahead_of_the_ladder() {
    for control in ["direct", "registered"] {
        let axes = [("control", control), ("method", "tnaf,ladder")];
        let variants = sweep("fap", "K-163", &axes).unwrap().variants;
        let [tnaf, ladder] = [0, 1].map(|index| measure(&variants[index], 4, true).unwrap());
        assert!(variants[0].name.contains("tnaf") && variants[1].name.contains("ladder"));
        assert!(tnaf.microseconds < 0.7 * ladder.microseconds, "{control}");
    }
}
