//! The watchdog: what it ends, and what it leaves alone.
#![allow(clippy::unwrap_used)]

use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::engine::Run;
use tauscope_kit::testing::{check_every_scalar, edited, hardware, outcomes};
use tauscope_kit::{Config, Design, Edits, Hardware, Job};
use tauscope_rsd::Rsd;

const METHODS: [&str; 4] = ["double-and-add", "right-to-left", "naf", "ladder"];

fn watching() -> Config {
    Config::default().with("watchdog", "true")
}

fn programmed(config: &Config, text: &str) -> Rc<dyn Hardware> {
    let edits = Edits { programs: [("rsd".into(), text.into())].into(), ..Edits::default() };
    edited(&Rsd, "P-8", config, &edits).unwrap()
}

fn run(hardware: &Rc<dyn Hardware>, scalar: Bits) -> Run {
    Run::complete(hardware.clone(), &[Job::new(scalar, hardware.curve().generator)]).unwrap()
}

fn at_end(run: &Run, name: &str) -> Bits {
    let signal = run.hardware().signals().iter().position(|signal| signal.name == name).unwrap();
    run.seek(run.cycles()).unwrap().machine().probe(signal).unwrap()
}

#[test]
fn an_endless_program_ends_with_an_error_and_no_point() {
    for text in [
        "INI\nCMP zero, 1\nhere: JMP here\nFIN",
        "INI\nWPA\nCMP zero, 1\nagain: WPD\nJMP again\nFIN",
        "INI\nNAF\nWPS\nCMP zero, 1\nagain: SWP\nJMP again\nFIN",
        // It runs through the empty words of the ROM, and starts over.
        "INI\nWPA",
    ] {
        let hardware = programmed(&watching(), text);
        assert!(hardware.gives_up(&5.into()) && hardware.remarks()[0].warning, "{text}");
        let run = run(&hardware, 5.into());
        let outcome = &run.journal().outcomes[0];
        assert_eq!(outcome.product(hardware.curve(), &hardware.curve().generator), None, "{text}");
        let ports =
            ["done_o", "error_o", "busy_o", "infinity_o", "x_o", "y_o"].map(|name| at_end(&run, name));
        assert_eq!(ports, [1usize, 1, 0, 0, 0, 0].map(Bits::from), "{text}");

        let story: Vec<String> =
            (0..=run.cycles()).map(|cycle| run.frame(cycle).unwrap().scene.sentence).collect();
        let [.., before, last] = story.as_slice() else { panic!("it has cycles") };
        assert!(before.ends_with("would pass the limit of 128 instructions, so the watchdog ends the job."));
        assert_eq!(last, "Done: the watchdog has ended the program, so error_o is raised.");
    }
}

#[test]
fn the_limit_is_exact_and_a_job_after_an_error_is_right() {
    // It spins if the top bit of k is 1. Otherwise it gives P, by five instructions.
    let text = "INI\nWPA\nCMP key, 0\nhere: JMP here\nFIN";
    for (limit, finishes) in [(4, false), (5, true)] {
        let hardware = programmed(&watching().with("limit", limit), text);
        let point = hardware.curve().generator;
        let found = outcomes(&hardware, point, &[128.into(), 1.into()]);
        assert_eq!([found[0].point, found[1].point], [None, finishes.then_some(point)]);
        // Each instruction has a cycle, the load and the copy have two each, and the watchdog has one.
        assert_eq!(found[0].cycles, limit + 2 + 2 + 1);
    }
}

#[test]
fn it_changes_no_cycle_of_a_shipped_program() {
    for method in METHODS {
        for (title, text) in Rsd.programs(&Config::default().with("method", method)) {
            let cycles = |config: &Config| -> Vec<usize> {
                let hardware = programmed(config, text);
                assert!(!hardware.remarks()[0].warning, "{title}");
                check_every_scalar(&hardware).iter().map(|outcome| outcome.cycles).collect()
            };
            assert_eq!(cycles(&watching()), cycles(&Config::default()), "{title}");
        }
    }
}

#[test]
fn a_limit_gets_a_warning_exactly_if_it_is_too_low_for_some_scalar() {
    for method in METHODS {
        let limited =
            |limit: usize| hardware(&Rsd, "P-8", &watching().with("method", method).with("limit", limit));
        let roomy = limited(1000);
        let count = |k: usize| at_end(&run(&roomy, k.into()), "watched.watchdog.count_q").to_natural();
        let most: usize = (0..256).map(count).max().unwrap().try_into().unwrap();
        assert!(limited(most).remarks().is_empty(), "{method}");

        let tight = limited(most - 1);
        assert!(
            tight.remarks()[0]
                .text
                .ends_with("the watchdog ends the program before FIN, and raises error_o.")
        );
        for k in (0..256usize).map(Bits::from) {
            assert_eq!(tight.gives_up(&k), run(&tight, k).journal().outcomes[0].error.is_some(), "{method}");
        }
    }
}

#[test]
fn the_default_limit_has_room_on_every_curve() {
    for curve in ["P-8", "P-16", "P-192", "P-224", "P-256"] {
        for method in METHODS {
            assert!(hardware(&Rsd, curve, &watching().with("method", method)).remarks().is_empty());
        }
    }
}
