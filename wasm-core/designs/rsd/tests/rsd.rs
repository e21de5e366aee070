//! The carry-free processor: results, cycles and programs.
#![allow(clippy::unwrap_used)]

use std::rc::Rc;

use tauscope_arith::{Bits, Point};
use tauscope_base::{Problem, Result};
use tauscope_kit::engine::{Run, Stride};
use tauscope_kit::testing::{check_every_scalar, edited, hardware, outcomes};
use tauscope_kit::view::Tone;
use tauscope_kit::{Config, Design, Edits, Hardware, Job};
use tauscope_rsd::Rsd;

fn programmed(curve: &str, text: &str) -> Result<Rc<dyn Hardware>> {
    let edits = Edits { programs: [("rsd".into(), text.into())].into(), ..Edits::default() };
    edited(&Rsd, curve, &Config::default(), &edits)
}

fn run(hardware: &Rc<dyn Hardware>, scalar: Bits) -> Result<Run> {
    Run::complete(hardware.clone(), &[Job::new(scalar, hardware.curve().generator)])
}

#[test]
fn every_scalar_is_right_on_the_toy_with_every_program_and_multiplier() {
    for (_, text) in Rsd.programs(&Config::default()) {
        let hardware = programmed("P-8", text).unwrap();
        check_every_scalar(&hardware);
        assert!(!hardware.remarks()[0].warning);
    }
    for (block, interval) in [(8, 3), (16, 2), (256, 1)] {
        let config =
            Config::default().with("block", block).with("interval", interval).with("validate", "true");
        check_every_scalar(&hardware(&Rsd, "P-8", &config));
    }
}

#[test]
fn every_point_of_the_toy_is_right_and_every_other_is_refused() {
    let hardware = hardware(&Rsd, "P-8", &Config::default().with("validate", "true"));
    let curve = hardware.curve();
    let k = Bits::from(229);
    for point in (0..241usize).flat_map(|x| (0..241usize).map(move |y| Point::Affine(x.into(), y.into()))) {
        let expected = curve.contains(&point).then(|| curve.multiply(&k, &point));
        assert_eq!(outcomes(&hardware, point, &[k])[0].point, expected, "{point:?}");
    }
}

#[test]
fn the_points_with_x_zero_are_right_as_input_and_as_result() {
    for (name, block) in [("P-192", 128), ("P-256", 64), ("P-16", 8)] {
        let hardware = hardware(&Rsd, name, &Config::default().with("block", block).with("validate", "true"));
        let curve = hardware.curve();
        let point = curve.decompress(&Bits::ZERO, true).unwrap();
        let scalars =
            [1.into(), 2.into(), 3.into(), Bits::from_natural(&(curve.order.to_natural() - 1u8)).unwrap()];
        for (k, outcome) in scalars.iter().zip(outcomes(&hardware, point, &scalars)) {
            assert_eq!(outcome.point, Some(curve.multiply(k, &point)), "{name} k = {k:?}");
        }
    }
}

#[track_caller]
fn check_mean(times: &[usize], limit: usize) {
    assert!(!times.is_empty());
    assert!(times.iter().sum::<usize>() <= limit * times.len(), "{limit}");
}

#[test]
fn p256_is_within_the_papers_cycles() {
    let hardware = hardware(&Rsd, "P-256", &Config::default());
    let runs: Vec<Run> = hardware.curve().scalars(1).take(4).map(|k| run(&hardware, k).unwrap()).collect();
    let routines = hardware.program().routines;
    let mut operation_times = Vec::new();
    let mut routine_times = Vec::new();
    for span in runs.iter().flat_map(Run::spans) {
        let Some(routine) = span.routine.map(|index| &routines[index]) else { continue };
        let tones = routine.operations.iter().map(|operation| operation.tone);
        operation_times.extend(tones.zip(span.durations.iter().copied()));
        routine_times.push((routine.id, span.durations.iter().sum::<usize>()));
    }
    fn of<Kind: PartialEq>(times: &[(Kind, usize)], wanted: Kind) -> Vec<usize> {
        times.iter().filter(|(kind, _)| *kind == wanted).map(|(_, time)| *time).collect()
    }

    assert_eq!(of(&operation_times, Tone::Adder).into_iter().max(), Some(3));
    check_mean(&of(&operation_times, Tone::Multiplier), 212);
    check_mean(&of(&operation_times, Tone::Divider), 315);
    check_mean(&of(&routine_times, "add"), 790);
    check_mean(&of(&routine_times, "double"), 1000);
    check_mean(&runs.iter().map(Run::cycles).collect::<Vec<_>>(), 361_700);
}

#[test]
fn a_step_by_field_operation_lands_on_each_issue() {
    let hardware = hardware(&Rsd, "P-8", &Config::default());
    // k = n + 2 ends in an addition of equal points, which is given up after its division.
    let run = run(&hardware, 229.into()).unwrap();
    let flag = |cycle, name| {
        let signal = hardware.signals().iter().position(|signal| signal.name == name).unwrap();
        run.seek(cycle).unwrap().machine().probe(signal) == Some(Bits::ONE)
    };
    let issues = (0..run.cycles())
        .filter(|&cycle| flag(cycle, "points.running_q") && !flag(cycle, "points.waiting_q"));
    let next = |&from: &usize| Some(run.step(from, Stride::Field, true)).filter(|&to| to < run.cycles());
    assert!(std::iter::successors(next(&0), next).eq(issues));
    assert!(run.spans().iter().any(|span| span.label == "Bit 0: equal x"));
}

#[test]
fn table_iv_assembles_to_the_words_of_table_iii_however_it_is_written() {
    let words = |text: &str| {
        let hardware = programmed("P-8", text).unwrap();
        let run = run(&hardware, 5.into()).unwrap();
        let job = Job::new(5.into(), Point::Infinity);
        let synthesis =
            tauscope_kit::SynthesisTable::new(Vec::new(), tauscope_kit::view::Origin::Synthesized, |_| true);
        let details = hardware.details(&job, &run.journal().outcomes[0], &synthesis);
        let details = serde_json::to_string(&details).unwrap();
        details.split("\"word\":\"").skip(1).map(|rest| &rest[..4]).collect::<Vec<_>>().join(" ")
    };
    for text in [
        Rsd.programs(&Config::default())[0].1,
        "\u{feff}0: INI\r\n1: WPD\r\n\r\n2: CMP 0, 1 ; the bit\r\n3: JMP 5\r\n4: WPA\r\n5: CMP 1,1\r\n6: JMP 0x1 // again\r\n7: FIN",
        "ini\rtop :\r\twpd\rcmp\u{a0}KEY 1\rjmp On\r0x0400\ron:cmp last,1\rjmp TOP\rfin",
    ] {
        assert_eq!(words(text), "0100 0500 0210 0305 0400 0211 0301 0600");
    }
}

#[test]
fn a_bad_instruction_gets_its_line() {
    for (text, place, cause) in [
        ("INI\n\n  WPX\nFIN", (3, 3), "\"WPX\" is not an instruction."),
        ("INI\n1000", (2, 1), "\"1000\" is not an instruction."),
        ("INI\nCMP 4, 1", (2, 5), "There is no state \"4\"."),
        ("INI\nCMP key, 2", (2, 10), "A state cannot be \"2\"."),
        ("INI\nCMP key", (2, 1), "CMP takes a state and a value."),
        ("INI\nJMP 2", (2, 5), "No instruction is at \"2\"."),
        ("INI\nJMP away\nFIN", (2, 5), "No instruction is at \"away\"."),
        ("INI\nWPA 3", (2, 5), "WPA takes no operand."),
        ("a: INI\na: FIN", (2, 1), "The label \"a\" is used twice."),
        ("INI\n2: FIN", (2, 1), "This line is at address 1."),
        ("# empty\nWPA\nFIN", (2, 1), "The program does not start with INI, which loads P."),
        (&"INI\n".repeat(257), (257, 1), "The ROM holds 256 words."),
    ] {
        let Problem { cause: found, position, .. } = programmed("P-8", text).err().unwrap();
        assert_eq!((&*found, position.map(|at| (at.line, at.column))), (cause, Some(place)));
    }
}

#[test]
fn a_program_that_never_finishes_is_stopped() {
    for (text, cause) in [
        ("INI\nCMP zero, 1\nhere: JMP here\nFIN", "It comes back to line 3 with nothing changed."),
        ("INI\nWPA\nWPD", "It runs past its last word."),
        (&format!("INI{}", "\nWPA".repeat(15)), "It runs past its last word."),
    ] {
        let problem = run(&programmed("P-16", text).unwrap(), 5.into()).err().unwrap();
        assert_eq!(problem.cause, format!("The program never finishes for k = 0x5. {cause}"));
    }
}

#[test]
fn a_program_beyond_the_limit_is_not_said_to_be_endless() {
    // 60 additions for each of 192 key bits: it would finish.
    let finite = format!("INI\ntop: {}CMP last, 1\nJMP top\nFIN", "WPA\n".repeat(60));
    for (curve, text) in [
        ("P-192", finite.as_str()),
        ("P-16", "INI\nWPA\nCMP zero, 1\nagain: WPD\nJMP again\nFIN"),
        ("P-16", "top: INI\nCMP last, 1\nJMP top\nFIN"),
    ] {
        let problem = run(&programmed(curve, text).unwrap(), 5.into()).err().unwrap();
        assert!(
            problem.cause.starts_with("For k = 0x5 the program passes 10,000 point operations"),
            "{problem}"
        );
    }
}

#[test]
fn another_program_runs_and_is_told_that_it_does_not_compute_kp() {
    // 17 additions make a program of more than 16 words, whose jumps need a fifth bit.
    let additions = "WPA\n".repeat(17);
    let text = format!("INI\n{additions}CMP infinity, 1\nJMP end\nWPA\nend: WPD\nFIN");
    let hardware = programmed("P-16", &text).unwrap();
    let curve = hardware.curve();
    let run = run(&hardware, 5.into()).unwrap();
    assert_eq!(run.journal().outcomes[0].point, Some(curve.multiply(&34.into(), &curve.generator)));
    assert!(hardware.remarks()[0].warning && hardware.remarks()[0].text.ends_with("it gives 0x22·P."));
}
