//! A cycle of the processor in words, and on its drawing.

use tauscope_arith::redundant::Move;
use tauscope_kit::view::{Content, Live, Scene};

use crate::model::control::Control;
use crate::model::datapath::Datapath;
use crate::model::machine::RsdCore;
use crate::program::assembly::Instruction;
use crate::program::routines::{Code, HOMES, Routine, Step};
use crate::scene::insides::insides;

fn executing(core: &RsdCore, scene: &mut Scene) {
    let Control { pc, index, differs, infinity, .. } = core.control;
    let effect = match core.instruction() {
        Instruction::Nothing => "does nothing".into(),
        Instruction::Initialize => "makes Q infinity, goes to the top bit of k, and has P loaded".into(),
        Instruction::Compare { state, value } => {
            let holds = core.control.states(&core.inputs.scalar)[state];
            let finding = match (state, holds) {
                (0, _) => format!("bit {index} of k is {}", u8::from(holds)),
                (1, true) => "this bit is the last".into(),
                (1, false) => format!("more bits follow, and moves on to bit {}", index - 1),
                (2, _) => format!("Q is {}infinity", if holds { "" } else { "not " }),
                _ => "0 is 0".into(),
            };
            format!("finds that {finding}. It {} the flag", if holds == value { "clears" } else { "sets" })
        }
        Instruction::Jump(_) if differs => "jumps, since the flag is set".into(),
        Instruction::Jump(_) => "does not jump, since the flag is clear".into(),
        Instruction::Add { .. } if infinity => "has P copied to Q, since Q is infinity".into(),
        Instruction::Add { .. } => "starts the addition controller".into(),
        Instruction::Double if infinity => "has nothing to double, since Q is infinity".into(),
        Instruction::Double => "starts the doubling controller".into(),
        Instruction::Finish if infinity => "ends the run".into(),
        Instruction::Finish => "has Q converted to binary".into(),
    };
    scene.show("fetch", true, &[], None);
    scene.say(&format!("{}, at address {pc}, {effect}", core.program.disassemble(pc)));
}

/// What a working unit does: its block, a note for that, and a sentence.
type Doing = (&'static str, String, String);

fn adding(next: &Datapath, text: &str, width: usize) -> Doing {
    let (before, _, pass) = next.adder.latest;
    let action = match (pass, before.digit(width)) {
        (1, _) => format!("computes {text}, all digits at once"),
        (_, 1) => format!("takes p from {text}"),
        _ => format!("adds p to {text}"),
    };
    let outcome = if next.adder.again { "has a digit too many" } else { "fits" };
    ("adder", format!("pass {pass}"), format!("the adder {action}. The sum {outcome}"))
}

fn multiplying(core: &RsdCore, text: &str) -> Doing {
    let (architecture, age) = (core.architecture(), core.datapath.age);
    if age == 0 {
        return ("karatsuba", "takes x and y".into(), format!("the multiplier takes the operands of {text}"));
    } else if age >= architecture.reduction_start() {
        let (multiplier, term) =
            (&core.datapath.multiplier, &architecture.terms[core.datapath.multiplier.term]);
        let (sign, verb) = if term.subtracts() { ('−', "subtracts") } else { ('+', "adds") };
        return if multiplier.adder.again {
            (
                "reduction",
                "± p".into(),
                format!(
                    "the reduction of {text} has a digit too many after {}, and corrects it by p",
                    term.name
                ),
            )
        } else {
            (
                "reduction",
                format!("{sign} {}", term.name),
                format!("the reduction of {text} {verb} {}, made of the product's upper words", term.name),
            )
        };
    }
    let name = |stage| {
        architecture
            .pair_in(stage, age)
            .map(|pair| format!("X{}·Y{}", architecture.pairs[pair].i, architecture.pairs[pair].j))
    };
    let clause = match (name(0), name(architecture.stages())) {
        (Some(entering), Some(leaving)) => {
            format!("{entering} enters the Karatsuba pipeline, and {leaving} is accumulated")
        }
        (Some(entering), None) => format!("{entering} enters the Karatsuba pipeline"),
        (None, Some(leaving)) => format!("{leaving} is accumulated"),
        (None, None) => "the words move through the Karatsuba pipeline".into(),
    };
    let fed = architecture.pairs.len().min((age - 1) / architecture.interval + 1);
    ("karatsuba", format!("pair {fed} of {}", architecture.pairs.len()), format!("for {text}, {clause}"))
}

fn dividing(now: &Datapath, text: &str) -> Doing {
    let Some(divider) = now.divider.filter(|_| now.age > 0) else {
        return (
            "divider",
            "takes X and Y".into(),
            format!("the divider starts {text}, with the divisor in A and p in B"),
        );
    };
    let (note, clause) = match divider.next_move() {
        Some(Move::Quarter) => ("A ← A/4".into(), "A ends in two zeros, so it is divided by 4".into()),
        Some(Move::Halve) => ("A ← A/2".into(), "A ends in one zero, so it is halved".into()),
        Some(Move::Combine { swap, sign }) => {
            let note = format!("A ← (A {} B)/4", if sign > 0 { '+' } else { '−' });
            let swap = if swap { " and may be shorter than B, so the two swap, and" } else { ", so" };
            (note.clone(), format!("A is odd{swap} {note}"))
        }
        None if divider.swapped => ("A = 0".into(), "A is 0 and B is ±1, so the quotient is ±V".into()),
        None => ("by zero".into(), "A is 0 and B is still p, so the divisor was zero modulo p".into()),
    };
    ("divider", note, format!("step {} of {text}: {clause}", now.age))
}

fn converting(now: &Datapath, name: &str) -> Doing {
    let pass = now.converter.filter(|_| now.age > 0).map(|converter| converter.pass);
    let action = match pass {
        None => format!("takes {name}"),
        Some(0) => format!("takes the digits −1 of {name} from its digits 1, four bits in a cycle"),
        Some(1) => format!("adds p to {name} if it is negative, and otherwise takes p off"),
        Some(2) => format!("adds p to {name} if it is negative"),
        _ => format!("holds {name} in binary, below p"),
    };
    (
        "converter",
        pass.map_or(String::new(), |pass| format!("pass {} of 3", 3.min(pass + 1))),
        format!("the converter {action}"),
    )
}

/// Names each word of the memory by the value that it holds.
fn contents(core: &RsdCore, ends: bool, scene: &mut Scene) {
    let steps = &core.architecture().routines[core.points.routine as usize];
    let (done, coming) = steps.split_at(core.points.step + usize::from(!core.points.running));
    let step = core.step();
    for word in 0..8 {
        let writer = done
            .iter()
            .rposition(|step| step.to == word && step.code != Code::Output)
            .filter(|_| step.is_some() || word >= 4);
        let reader = coming.iter().find(|step| step.to == word || step.reads().any(|read| read == word));
        let content = Content {
            name: writer
                .map_or(HOMES.get(word).copied().unwrap_or("free"), |writer| &done[writer].name)
                .into(),
            live: word < 4
                || step.is_some() && reader.is_some_and(|step| step.reads().any(|read| read == word)),
            operation: writer,
            read: core.datapath.age == 0 && step.is_some_and(|step| step.reads().any(|read| read == word)),
            written: ends && step.is_some_and(|step| step.to == word && step.code != Code::Output),
        };
        scene.contents.insert(format!("mem[{word}]"), content);
    }
}

fn operating(core: &RsdCore, step: &Step, (next, ends): (&Datapath, bool), scene: &mut Scene) {
    let (now, operation) = (&core.datapath, Some(core.points.step));
    let (unit, note, clause) = match step.code {
        Code::Copy if step.a >= 8 => {
            ("memory", String::new(), format!("{} comes from its port: each bit is a digit", step.name))
        }
        Code::Copy => ("memory", String::new(), format!("the memory copies: {}", step.text)),
        Code::Add | Code::Subtract => adding(next, &step.text, core.architecture().width()),
        Code::Multiply => multiplying(core, &step.text),
        Code::Divide => dividing(now, &step.text),
        Code::Output => converting(now, &step.name),
    };
    scene.say(&clause);
    let read = (now.age == 0 && step.a < 8).then(|| {
        format!("read R{}", step.a)
            + &step
                .reads()
                .skip(1)
                .filter(|&b| b < 8 && b != step.a)
                .map(|b| format!(", R{b}"))
                .collect::<String>()
    });
    let write = (ends && step.code != Code::Output).then(|| format!("write R{}", step.to));
    let accesses: Vec<&str> = [&read, &write].into_iter().flatten().map(String::as_str).collect();
    scene.show("memory", !accesses.is_empty(), &accesses, operation);
    if unit != "memory" {
        scene.show(unit, true, &[&step.text, &note], operation);
        let wires = [(read.is_some(), format!("to {unit}")), (write.is_some(), format!("from {unit}"))];
        wires.iter().filter(|(used, _)| *used).for_each(|(_, wire)| scene.show(wire, true, &[], operation));
        scene.show("words", unit == "reduction", &[], operation);
    }
    let controller = match core.points.routine {
        Routine::Load | Routine::Output => return,
        Routine::Double => "doubling",
        _ => "addition",
    };
    let steps = core.architecture().routines[core.points.routine as usize].len();
    scene.show(controller, true, &[&format!("operation {} of {steps}", core.points.step + 1)], operation);
    scene.show(format!("call {controller}"), core.points.step + now.age == 0, &[], None);
}

pub(crate) fn scene(core: &RsdCore) -> Scene {
    let (control, mut scene, mut next) = (&core.control, Scene::default(), core.datapath.clone());
    let ends =
        core.step().is_some_and(|step| next.tick(core.architecture(), step, &core.inputs.point).is_some());
    let (fetches, flag) =
        (control.busy && !core.points.running, if control.differs { "set" } else { "clear" });
    scene.show(
        "program",
        fetches,
        &[&format!("{}: {}", control.pc, core.program.disassemble(control.pc))],
        None,
    );
    scene.show("control", fetches, &[&format!("key bit {}, flag {flag}", control.index)], None);
    contents(core, ends, &mut scene);
    match core.step() {
        Some(step) => operating(core, step, (&next, ends), &mut scene),
        None if control.busy => executing(core, &mut scene),
        None if control.invalid => scene.say("done: P is off the curve, so error_o is raised"),
        None if control.infinity => scene.say("done: the result is the point at infinity"),
        None => scene.say("done: the ports hold x and y of the result"),
    }
    scene.live = Some(Live::new(super::NAME, &insides(core, &next)));
    scene
}
