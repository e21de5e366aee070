//! What the units and the RAM are doing in a cycle, read off the running routine's schedule.

use tauscope_base::text::list;
use tauscope_kit::view::{Content, Scene};
use tauscope_program::{Class, Kind, Placed, Routine};

use crate::model::machine::FapCore;
use crate::program::architecture::{Architecture, Entry};
use crate::program::microcode::Line;
use crate::program::state::State;

/// The characters that fit on a line of the narrowest unit.
const NOTE_LENGTH: usize = 13;

/// A routine at one of its cycles.
struct Moment<'a> {
    architecture: &'a Architecture,
    entry: &'a Entry,
    routine: &'a Routine,
    lane: usize,
    offset: usize,
    swap: bool,
}

/// The signal of a RAM word.
pub(crate) fn word_signal(lane: usize, word: usize) -> String {
    format!("fap[{lane}].ram.mem[{word}]")
}

/// The signal of a multiplier's register.
pub(crate) fn multiplier_signal(lane: usize, multiplier: usize, name: &str) -> String {
    format!("fap[{lane}].mul[{multiplier}].{name}")
}

impl Moment<'_> {
    fn name(&self, value: usize) -> &str {
        &self.routine.graph.values[value].name
    }

    fn word(&self, value: usize) -> usize {
        self.architecture.physical(self.routine.registers[value], self.swap)
    }

    fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.architecture.rom[self.entry.addresses.clone()].iter()
    }

    fn line(&self, cycle: usize) -> Option<&Line> {
        self.lines().find(|line| line.cycle == cycle)
    }

    /// "multiplier 0", "the adder".
    fn subject(&self, unit: usize) -> String {
        let unit = &self.architecture.resources.units[unit];
        if unit.class == Class::Multiplier { unit.name.clone() } else { format!("the {}", unit.name) }
    }

    fn content(&self, value: usize) -> Content {
        let value = &self.routine.graph.values[value];
        Content {
            name: value.name.clone(),
            live: true,
            operation: value.producer,
            read: false,
            written: false,
        }
    }

    /// A unit that is executing: its status line, and what the sentence says it does.
    fn progress(&self, placed: Placed) -> (String, String) {
        let operation = &self.routine.graph.operations[placed.operation];
        let (text, steps) = (&operation.text, self.architecture.steps());
        match (operation.kind, self.offset - placed.cycle - 1) {
            (Kind::Copy, _) => ("copies".into(), format!("copies {text}")),
            (Kind::Square(_), _) => ("rotates".into(), format!("computes {text}")),
            (Kind::Add, _) => ("XORs".into(), format!("computes {text}")),
            (_, 0) => ("loads".into(), format!("loads the operands of {text}")),
            (_, step) if step <= steps => {
                (format!("digit {step} of {steps}"), format!("computes {text}, digit {step} of {steps}"))
            }
            _ => ("last shift".into(), format!("shifts in the last digit of {text}")),
        }
    }

    /// Shows an arithmetic unit, and returns what it waits for, if it waits.
    fn unit(&self, unit: usize, scene: &mut Scene) -> Option<String> {
        let (graph, id) = (&self.routine.graph, &self.architecture.resources.units[unit].name);
        let busy = self.architecture.resources.units[unit].executes[0].1.busy;
        let own = || self.routine.places.iter().copied().filter(|placed| placed.unit == unit);
        let result = |placed: Placed| {
            let operation = &graph.operations[placed.operation];
            if operation.text.chars().count() <= NOTE_LENGTH {
                &operation.text
            } else {
                self.name(operation.results[0])
            }
        };
        let next = own().filter(|placed| placed.cycle >= self.offset).min_by_key(|placed| placed.cycle);
        if let Some(placed) =
            own().find(|placed| (placed.cycle + 1..=placed.cycle + busy).contains(&self.offset))
        {
            let (status, clause) = self.progress(placed);
            let step = self.offset - placed.cycle - 1;
            let shifted = [("a_q", step > 1), ("b_q", step > 1), ("c_q", step > 2)];
            scene.shifted.extend(
                shifted
                    .iter()
                    .filter(|(_, moved)| *moved)
                    .map(|(name, _)| multiplier_signal(self.lane, unit, name)),
            );
            scene.show(id, true, &[result(placed), &status], Some(placed.operation));
            scene.say(&format!("{} {clause}", self.subject(unit)));
        } else if let Some(placed) = own().find(|placed| placed.cycle + busy + 1 == self.offset) {
            scene.show(id, true, &[result(placed), "ready"], Some(placed.operation));
            scene.shifted.extend((busy > 1).then(|| multiplier_signal(self.lane, unit, "c_q")));
        } else if let Some(placed) = next.filter(|placed| placed.cycle == self.offset) {
            scene.show(id, false, &[result(placed), "issued"], Some(placed.operation));
        } else if let Some(placed) = next {
            let obstacle = self.routine.obstacle(&self.architecture.resources, placed.operation, self.offset);
            let line = format!("waits for {obstacle}");
            let fits = line.chars().count() <= NOTE_LENGTH;
            scene.show(id, false, &if fits { [&line, ""] } else { ["waits for", &obstacle] }, None);
            return Some(obstacle);
        } else {
            scene.show(id, false, &["idle"], None);
        }
        None
    }

    /// The operands of the previous cycle's issue are on their way to their unit.
    fn operands(&self, scene: &mut Scene) {
        let Some(line) = self.offset.checked_sub(1).and_then(|cycle| self.line(cycle)) else { return };
        let Some(operation) = line.issues else { return };
        let unit = &self.architecture.resources.units[self.routine.places[operation].unit].name;
        let operands = &self.routine.graph.operations[operation].operands;
        for (bus, value) in ["a", "b"].into_iter().zip(line.ports) {
            if let Some(value) = value.filter(|value| operands.contains(value)) {
                scene.show(format!("{bus} to {unit}"), true, &[self.name(value)], Some(operation));
            }
        }
    }

    fn ram(&self, scene: &mut Scene) {
        let (graph, line) = (&self.routine.graph, self.line(self.offset).copied().unwrap_or_default());
        let mut notes = Vec::new();
        if let (Some(operation), Some(value)) = (line.writes, line.ports[0]) {
            let unit = &self.architecture.resources.units[self.routine.places[operation].unit].name;
            let (name, word) = (self.name(value), self.word(value));
            scene.show(format!("{unit} to write"), true, &[], Some(operation));
            scene.show("select", true, &[], Some(operation));
            scene.show("write", true, &[name], Some(operation));
            scene.show("test", graph.values[value].flag.is_some(), &[], Some(operation));
            scene.contents.insert(format!("fap[{}].result", self.lane), self.content(value));
            let loaded = matches!(graph.operations[operation].kind, Kind::Load(_));
            scene.say(&format!(
                "the RAM writes {} to R{word}",
                if loaded { &graph.operations[operation].text } else { name }
            ));
            notes.push(format!("write R{word}"));
        }
        if let Some(operation) = line.issues {
            let operands = &graph.operations[operation].operands;
            let words: Vec<String> = operands.iter().map(|&value| format!("R{}", self.word(value))).collect();
            let names: Vec<String> = operands.iter().map(|&value| self.name(value).to_owned()).collect();
            let reader = self.subject(self.routine.places[operation].unit);
            scene.say(&format!(
                "{} reads {} for {reader}",
                if notes.is_empty() { "the RAM" } else { "it" },
                list(&names)
            ));
            notes.push(format!("read {}", words.join(", ")));
        }
        let notes: Vec<&str> = notes.iter().map(String::as_str).collect();
        let busy = !notes.is_empty();
        scene.show("ram", busy, if busy { &notes } else { &["no access"] }, line.issues.or(line.writes));
        for (port, signal) in
            ["a_q", "b_q"].map(|name| format!("fap[{}].ram.{name}", self.lane)).into_iter().enumerate()
        {
            let held =
                self.lines().rev().filter(|line| line.cycle < self.offset).find_map(|line| line.ports[port]);
            scene.contents.extend(held.map(|value| (signal, self.content(value))));
        }
    }

    /// Names each RAM word by the value that it holds. A word shows a write from the cycle after it.
    fn words(&self, scene: &mut Scene) {
        let (graph, line) = (&self.routine.graph, self.line(self.offset).copied().unwrap_or_default());
        let operands = line.issues.map_or(&[][..], |operation| &graph.operations[operation].operands);
        let homes = &self.architecture.homes;
        for register in 0..self.architecture.words {
            let input = (0..graph.values.len())
                .find(|&v| graph.values[v].home == Some(register) && graph.writer(v).is_none());
            let held =
                self.offset.checked_sub(1).map_or(input, |cycle| self.routine.occupant(register, cycle));
            let home = homes.get(register);
            let unnamed = || Content {
                name: home.map_or("free", String::as_str).to_owned(),
                live: false,
                operation: None,
                read: false,
                written: false,
            };
            let content = Content {
                live: home.is_some()
                    || held.is_some_and(|value| *self.routine.lives[value].end() >= self.offset),
                read: operands.iter().any(|&value| self.routine.registers[value] == register),
                written: line.writes.is_some() && line.word.instruction.address_a == register,
                ..held.map_or_else(unnamed, |value| self.content(value))
            };
            scene
                .contents
                .insert(word_signal(self.lane, self.architecture.physical(register, self.swap)), content);
        }
    }
}

fn arithmetic_units(architecture: &Architecture) -> std::ops::Range<usize> {
    0..architecture.parameters.multipliers + 2
}

/// The FAP between routines.
fn at_rest(core: &FapCore, lane: usize, scene: &mut Scene) {
    let (architecture, control) = (core.architecture(), &core.lanes[lane].control);
    let notes: &[&str] = if control.state == State::Wait { &["waits for", "a digit"] } else { &["idle"] };
    arithmetic_units(architecture)
        .for_each(|unit| scene.show(&architecture.resources.units[unit].name, false, notes, None));
    for (word, name) in architecture.homes.iter().enumerate() {
        let content = Content { name: name.into(), live: true, operation: None, read: false, written: false };
        scene.contents.insert(word_signal(lane, word), content);
    }
    if control.finished && !control.empty {
        scene.show("a to output", true, &["x"], None);
        scene.show("b to output", true, &["y"], None);
    }
}

/// Shows the FAP and says what it does. Returns the clauses on what its idle units wait for.
pub(crate) fn describe(core: &FapCore, lane: usize, scene: &mut Scene) -> Vec<String> {
    let (architecture, control) = (core.architecture(), &core.lanes[lane].control);
    let flags = ["A", "B"].into_iter().zip(core.lanes[lane].unit.zero);
    let raised: Vec<String> =
        flags.filter(|(_, zero)| *zero).map(|(name, _)| format!("{name} = 0")).collect();
    scene.show(
        "flags",
        !raised.is_empty(),
        &[&if raised.is_empty() { "none set".into() } else { list(&raised) }],
        None,
    );
    let Some(entry) = architecture.routine_of(control.state).map(|routine| &architecture.entries[routine])
    else {
        at_rest(core, lane, scene);
        return Vec::new();
    };
    let moment = Moment {
        architecture,
        entry,
        routine: &entry.routine,
        lane,
        offset: core.offset(lane),
        swap: control.swap,
    };
    let mut waiting: Vec<(String, Vec<String>)> = Vec::new();
    for unit in arithmetic_units(architecture) {
        let Some(obstacle) = moment.unit(unit, scene) else { continue };
        match waiting.iter_mut().find(|(other, _)| *other == obstacle) {
            Some((_, units)) => units.push(moment.subject(unit)),
            None => waiting.push((obstacle, vec![moment.subject(unit)])),
        }
    }
    moment.operands(scene);
    moment.ram(scene);
    moment.words(scene);
    let clause = |(obstacle, units): (String, Vec<String>)| {
        format!("{} {} for {obstacle}", list(&units), if units.len() == 1 { "waits" } else { "wait" })
    };
    waiting.into_iter().map(clause).collect()
}
