//! Software-pipelined loops in the editor: their bounds, the search, the advice and the files for other tools.
#![allow(clippy::unwrap_used)]

mod support;

use support::project;
use tauscope_explore::{BoardFormat, Optimizer, advice, board, export_board, read_schedules, tighten};
use tauscope_program::Saved;
use tauscope_project::{Project, sample};

fn with_schedule(project: &Project, schedule: Saved) -> Project {
    let mut edited = project.clone();
    edited.edits.schedules.insert(board(project).unwrap().key, schedule);
    edited
}

#[test]
fn the_bounds_are_those_that_can_be_counted_by_hand() {
    // Ten products of 19 cycles. The longest way round has three, of 24 cycles each, and three sums of 3.
    let bounds = board(&project("custom", "Curve25519", "")).unwrap().bounds.unwrap();
    assert_eq!((bounds.resources[0].resource.as_str(), bounds.resources[0].cycles), ("multipliers", 190));
    assert_eq!(bounds.recurrence.cycles, 3 * 24 + 3 * 3);
}

#[test]
fn the_search_shortens_a_loop_and_the_run_gains_that_for_each_bit() {
    let standard = project("custom", "P-256", "multipliers=3 digit=34");
    let before = board(&standard).unwrap().routine.length;
    let found = Optimizer::new(&standard).unwrap().advance(40_000);
    assert!(found.bound <= found.length && found.length < before, "{} from {before}", found.length);

    let edited = with_schedule(&standard, found.schedule);
    let saved = sample(&standard, 1).unwrap() - sample(&edited, 1).unwrap();
    // The prologue and the epilogue may differ by an interval or two.
    assert!((saved - 256.0 * (before - found.length) as f64).abs() <= 2.0 * before as f64, "{saved}");
}

#[test]
fn a_hazard_is_found_and_tighten_mends_it() {
    let standard = project("custom", "M-8", "multipliers=2");
    let mut schedule = board(&standard).unwrap().schedule;
    schedule.slots.iter_mut().find(|slot| slot.operation == "AA").unwrap().cycle = 0;
    let broken = with_schedule(&standard, schedule);
    assert!(
        board(&broken).unwrap().hazards.iter().any(|hazard| hazard.sentence.contains("before it is written"))
    );
    assert_eq!(sample(&broken, 1).unwrap_err()[0].field, "schedule");
    assert!(board(&with_schedule(&standard, tighten(&broken).unwrap())).unwrap().hazards.is_empty());
}

#[test]
fn each_piece_of_advice_comes_true() {
    for (curve, parameters) in [("P-16", ""), ("B-7", "multipliers=3 digit=7")] {
        let own = project("custom", curve, parameters);
        let changes = advice(&own).unwrap();
        assert!(changes[0].cycles < board(&own).unwrap().standard, "{curve}");
        for change in changes {
            let changed = Project { parameters: change.parameters, ..own.clone() };
            assert_eq!(board(&changed).unwrap().routine.length, change.cycles, "{}", change.text);
        }
    }
}

/// The file is as HiGHS 1 wrote it for this problem.
#[test]
fn a_solver_s_answer_is_read_back() {
    let own = project("custom", "B-7", "digit=7 multipliers=2 slots=3 forwarding=true");
    assert!(export_board(&own, BoardFormat::Lp, None).unwrap().contains("Subject To"));
    let mut schedules = read_schedules(&own, include_bytes!("support/highs.sol")).unwrap();
    let solved = board(&with_schedule(&own, schedules.remove("binary-ladder.step").unwrap())).unwrap();
    assert!(solved.hazards.is_empty());
    assert_eq!(solved.routine.length, solved.bounds.unwrap().least());

    let unsolved = b"Model status\nTime limit reached\n\n# Primal solution values\nNone\n";
    assert!(read_schedules(&own, unsolved).unwrap_err()[0].cause.contains("holds no solution"));
    assert!(
        export_board(&own, BoardFormat::Lp, Some(1)).unwrap_err()[0]
            .cause
            .starts_with("No schedule has fewer")
    );
}
