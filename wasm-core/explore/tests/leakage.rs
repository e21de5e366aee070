//! The toggle model, and what can be read from it.
#![allow(clippy::unwrap_used)]

use tauscope_explore::{Leakage, Reading};
use tauscope_kit::{Config, Storage};
use tauscope_project::{Project, Session};
use tauscope_registry::find_design;

fn project(design: &str, curve: &str) -> Project {
    Project { curve: curve.into(), ..Project::new(design).unwrap() }
}

fn read(project: &Project) -> Vec<Reading> {
    Leakage::new(project).unwrap().read().unwrap()
}

#[test]
fn a_count_is_the_distance_between_the_registers_of_two_cycles() {
    for (design, curve) in
        [("fap", "K-7"), ("converter", "K-7"), ("ecm", "B-7"), ("folded", "B-7"), ("rsd", "P-8")]
    {
        let project = project(design, curve);
        let mut leakage = Leakage::new(&project).unwrap();
        while leakage.advance(7) < 1.0 {}
        let mut run = Session::open(&project, &[]).unwrap().run;
        run.compute(usize::MAX).unwrap();
        let bits = |cycle| -> Vec<u32> {
            let values = run.frame(cycle).unwrap().values.into_iter().zip(run.hardware().signals());
            let held =
                values.filter(|(_, signal)| matches!(signal.storage, Storage::Register | Storage::Memory));
            let hex: String =
                held.map(|(value, signal)| value.unwrap_or("0".repeat(signal.width.div_ceil(4)))).collect();
            hex.chars().map(|digit| digit.to_digit(16).unwrap()).collect()
        };
        let distance = |cycle: usize| {
            bits(cycle.saturating_sub(1))
                .iter()
                .zip(bits(cycle))
                .map(|(a, b)| (a ^ b).count_ones())
                .sum::<u32>()
        };
        assert!(
            (0..=run.cycles()).map(distance).eq(leakage.toggles().iter().map(|&count| u32::from(count))),
            "{design}"
        );
    }
}

#[test]
fn xpa_hides_the_lengths_padding_hides_the_pauses_and_neither_hides_the_divisions() {
    let programs = find_design("rsd").unwrap().programs(&Config::default());
    // The third is the answer to an exercise, so it is not shipped.
    let texts = [programs[0].1, programs[1].1, include_str!("support/even_pauses.txt")];
    for (text, expected) in texts.iter().zip([[true, true, true], [false, true, true], [false, false, true]])
    {
        for scalar in ["0xb7e151628aed2a6a", "0x243f6a8885a308d3"] {
            let mut project = Project { scalar: Some(scalar.into()), ..project("rsd", "P-192") };
            project.edits.programs.insert("rsd".into(), (*text).into());
            for (Reading { verdict, .. }, succeeds) in read(&project).iter().zip(expected) {
                assert!(
                    verdict.starts_with(if succeeds { "Reads all" } else { "Fails" }),
                    "{verdict}\n{text}"
                );
            }
        }
    }
}

#[test]
#[ignore = "slow: npm run test:full runs it"]
fn each_algorithm_of_rsd_gives_its_key_to_the_readers_that_it_does_not_hide_from() {
    const ALL: &str = "Reads all";
    for (method, balanced, expected) in [
        ("double-and-add", "false", [ALL, ALL, ALL]),
        ("right-to-left", "false", [ALL, ALL, ALL]),
        ("right-to-left", "true", ["Fails", ALL, ALL]),
        ("naf", "false", ["Finds which", ALL, ALL]),
        ("naf", "true", ["Fails", ALL, ALL]),
        ("ladder", "false", ["Fails", "Fails", ALL]),
        ("ladder", "true", ["Fails", "Fails", ALL]),
    ] {
        // The watchdog's counter toggles in the pauses, which must not pass for a defence.
        for (scalar, watchdog) in [(Some("0xb7e151628aed2a6a"), "false"), (None, "true")] {
            let parameters = Config::default()
                .with("method", method)
                .with("balanced", balanced)
                .with("watchdog", watchdog);
            let project = Project { scalar: scalar.map(Into::into), parameters, ..project("rsd", "P-192") };
            let verdicts: Vec<String> = read(&project).into_iter().map(|reading| reading.verdict).collect();
            let as_expected =
                verdicts.iter().zip(expected).all(|(verdict, start)| verdict.starts_with(start));
            assert!(verdicts.len() == 3 && as_expected, "{method} {balanced} {scalar:?}: {verdicts:?}");
        }
    }
}

#[test]
fn a_run_that_the_watchdog_ends_gives_no_key() {
    for text in ["INI\nCMP zero, 1\nhere: JMP here", "INI\nNAF\nWPS\nCMP zero, 1\nhere: WPD\nJMP here"] {
        for limit in [1, 40] {
            let parameters = Config::default().with("watchdog", "true").with("limit", limit);
            let mut project = Project { parameters, ..project("rsd", "P-192") };
            project.edits.programs.insert("rsd".into(), text.into());
            assert!(read(&project).iter().all(|reading| reading.verdict.starts_with("Fails")), "{text}");
        }
    }
}

#[test]
fn the_ladders_give_nothing_away_and_signed_double_and_add_shows_its_zeros() {
    for design in ["ecm", "fap"] {
        let [Reading { guess, verdict, .. }] = &read(&project(design, "B-163"))[..] else {
            panic!("one method")
        };
        assert!(guess.digits.len() == 163 && verdict.starts_with("Fails"), "{verdict}");
    }
    let fast = Config::default().with("block", 163).with("word", 32);
    let project = Project { parameters: fast, ..project("folded", "B-163") };
    let mut run = Session::open(&project, &[]).unwrap().run;
    run.compute(usize::MAX).unwrap();
    let zeros = |digits: Vec<i8>| digits.iter().map(|&digit| digit == 0).collect::<Vec<_>>();
    let Reading { guess, brief, right, total, .. } = &read(&project)[0];
    let guessed = guess.digits.iter().map(|digit| digit.value).collect();
    assert_eq!(*brief, format!("Reads all but {} signs.", total - right));
    assert_eq!(zeros(guessed), zeros(run.journal().outcomes[0].values()));
}
