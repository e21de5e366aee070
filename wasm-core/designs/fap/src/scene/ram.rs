//! What the RAM reads, writes and holds in a cycle.

use tauscope_base::text::list;
use tauscope_kit::view::{Content, Scene};
use tauscope_program::Kind;

use crate::scene::running::{RunningRoutine, subject, word_signal};

impl RunningRoutine<'_> {
    /// The RAM word that holds a value: "R3".
    fn word_of(&self, value: usize) -> String {
        format!("R{}", self.architecture.physical(self.routine.registers[value], self.choice))
    }

    /// The operands of the previous cycle's issue are on their way to their unit.
    fn show_buses(&self, scene: &mut Scene) {
        let Some(previous) = self.offset.checked_sub(1) else { return };
        let line = self.line(previous);
        let Some(operation) = line.issues else { return };
        let unit = &self.unit_of(operation).name;
        let operands = &self.graph().operations[operation].operands;
        for (bus, value) in ["a", "b"].into_iter().zip(line.ports) {
            // Port A may have been writing something else.
            if let Some(value) = value.filter(|value| operands.contains(value)) {
                scene.show(format!("{bus} to {unit}"), true, &[self.name(value)], Some(operation));
            }
        }
    }

    /// Shows a result on its way into the RAM, and returns the RAM's note on that.
    fn show_write(&self, operation: usize, value: usize, scene: &mut Scene) -> String {
        let name = self.name(value);
        let is_flagged = self.graph().values[value].flag.is_some();
        scene.light(&[&format!("{} to write", self.unit_of(operation).name), "select"], Some(operation));
        scene.show("write", true, &[name], Some(operation));
        scene.show("test", is_flagged, &[], Some(operation));
        scene.contents.insert(format!("fap[{}].result", self.lane), self.content(value));

        // No unit has told of a load, so here it is given in full.
        let writer = &self.graph().operations[operation];
        let what = if matches!(writer.kind, Kind::Load(_)) { &writer.text } else { name };
        let word = self.word_of(value);
        scene.say(&format!("the RAM writes {what} to {word}"));
        format!("write {word}")
    }

    /// Says that `ram` reads an operation's operands, and returns the RAM's note on that.
    fn show_read(&self, operation: usize, ram: &str, scene: &mut Scene) -> String {
        let operands = &self.graph().operations[operation].operands;
        let names: Vec<String> = operands.iter().map(|&value| self.name(value).to_owned()).collect();
        let words: Vec<String> = operands.iter().map(|&value| self.word_of(value)).collect();
        scene.say(&format!("{ram} reads {} for {}", list(&names), subject(self.unit_of(operation))));
        format!("read {}", words.join(", "))
    }

    fn show_accesses(&self, scene: &mut Scene) {
        let line = self.line(self.offset);
        let mut notes = Vec::new();
        if let Some((operation, value)) = line.writes.zip(line.ports[0]) {
            notes.push(self.show_write(operation, value, scene));
        }
        if let Some(operation) = line.issues {
            let ram = if notes.is_empty() { "the RAM" } else { "it" };
            notes.push(self.show_read(operation, ram, scene));
        }
        let notes: Vec<&str> = notes.iter().map(String::as_str).collect();
        let busy = !notes.is_empty();
        scene.show("ram", busy, if busy { &notes } else { &["no access"] }, line.issues.or(line.writes));
    }

    /// Each port's register holds the value that was last addressed to it.
    fn name_ports(&self, scene: &mut Scene) {
        for (port, register) in ["a_q", "b_q"].into_iter().enumerate() {
            let earlier = self.lines.iter().filter(|line| line.cycle < self.offset);
            if let Some(value) = earlier.rev().find_map(|line| line.ports[port]) {
                scene.contents.insert(format!("fap[{}].ram.{register}", self.lane), self.content(value));
            }
        }
    }

    /// The value at an address. A word shows a write from the cycle after it.
    fn held_at(&self, address: usize) -> Option<usize> {
        if let Some(previous) = self.offset.checked_sub(1) {
            return self.routine.occupant(address, previous);
        }
        let graph = self.graph();
        let is_input_there =
            |&value: &usize| graph.values[value].home == Some(address) && graph.writer(value).is_none();
        (0..graph.values.len()).find(is_input_there)
    }

    /// Names each RAM word by the value that it holds.
    fn name_words(&self, scene: &mut Scene) {
        let line = self.line(self.offset);
        let operands = line.issues.map_or(&[][..], |operation| &self.graph().operations[operation].operands);
        // From the top, since the addresses of the table's first entry reach the entry that the digit chooses, and so
        // have the last word on it.
        for address in (0..self.architecture.words).rev() {
            let held = self.held_at(address);
            let home = self.architecture.homes.get(address);
            let resting = Content::resting(home.map_or("free", String::as_str));
            scene.contents.entry(word_signal(self.lane, address)).or_insert_with(|| resting.clone());
            let mut content = held.map_or(resting, |value| self.content(value));
            let is_needed = held.is_some_and(|value| *self.routine.lives[value].end() >= self.offset);
            content.live = home.is_some() || is_needed;
            content.read = operands.iter().any(|&value| self.routine.registers[value] == address);
            content.written = line.writes.is_some() && line.word.instruction.address_a == address;
            let word = self.architecture.physical(address, self.choice);
            scene.contents.insert(word_signal(self.lane, word), content);
        }
    }

    pub fn show_ram(&self, scene: &mut Scene) {
        self.show_buses(scene);
        self.show_accesses(scene);
        self.name_ports(scene);
        self.name_words(scene);
    }
}
