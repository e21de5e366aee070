//! What the adder, the squarer and the multipliers do in a cycle, or wait for.

use tauscope_base::Order;
use tauscope_base::text::list;
use tauscope_kit::view::Scene;
use tauscope_program::{Class, Kind, Placed};

use crate::scene::running::{RunningRoutine, multiplier_signal, subject};

/// The characters that fit on a line of the narrowest unit.
const NOTE_LENGTH: usize = 13;

fn fits(note: &str) -> bool {
    note.chars().count() <= NOTE_LENGTH
}

/// Idle units that wait for the same thing.
struct Wait {
    obstacle: String,
    subjects: Vec<String>,
}

impl Wait {
    fn clause(&self) -> String {
        let verb = if self.subjects.len() == 1 { "waits" } else { "wait" };
        format!("{} {verb} for {}", list(&self.subjects), self.obstacle)
    }
}

impl RunningRoutine<'_> {
    /// Shows an operation on its unit: as a whole if there is room, or else by its result.
    fn show_operation(&self, placed: Placed, active: bool, status: &str, scene: &mut Scene) {
        let operation = &self.graph().operations[placed.operation];
        let title = if fits(&operation.text) { &operation.text } else { self.name(operation.results[0]) };
        scene.show(&self.unit_of(placed.operation).name, active, &[title, status], Some(placed.operation));
    }

    fn note_shift(&self, multiplier: usize, register: &str, scene: &mut Scene) {
        scene.shifted.push(multiplier_signal(self.lane, multiplier, register));
    }

    fn show_executing(&self, placed: Placed, scene: &mut Scene) {
        let operation = &self.graph().operations[placed.operation];
        let text = &operation.text;
        let step = self.offset - placed.cycle - 1;
        let steps = self.architecture.steps();
        let stages = self.architecture.parameters.stages;
        let (status, clause) = match operation.kind {
            Kind::Copy => ("copies".into(), format!("copies {text}")),
            Kind::Square(_) => ("rotates".into(), format!("computes {text}")),
            Kind::Add => ("XORs".into(), format!("computes {text}")),
            _ if step == 0 => ("loads".into(), format!("loads the operands of {text}")),
            _ if step <= steps => {
                (format!("digit {step} of {steps}"), format!("computes {text}, digit {step} of {steps}"))
            }
            _ if step < steps + stages => ("drains".into(), format!("passes the last digit of {text} on")),
            _ => ("last shift".into(), format!("shifts in the last digit of {text}")),
        };
        self.show_operation(placed, true, &status, scene);
        scene.say(&format!("{} {clause}", subject(self.unit_of(placed.operation))));

        // Only a multiplier gets this far. Its operands rotate after the first digit, and each pipeline stage holds
        // that digit for a cycle before it shifts into c.
        if step > 1 {
            self.note_shift(placed.unit, "a_q", scene);
            self.note_shift(placed.unit, "b_q", scene);
        }
        if step > 1 + stages {
            self.note_shift(placed.unit, "c_q", scene);
        }
    }

    /// Shows an arithmetic unit, and returns what it waits for, if it waits.
    fn show_unit(&self, index: usize, scene: &mut Scene) -> Option<String> {
        let resources = &self.architecture.resources;
        let id = &resources.units[index].name;
        let own = || self.routine.places.iter().copied().filter(|placed| placed.unit == index);
        let written =
            |placed: &Placed| placed.cycle + resources.timing(self.graph(), placed.operation).writes[0];

        // A streaming multiplier has several at once. All are told of, and the block shows the latest.
        let mut executing: Vec<Placed> =
            own().filter(|placed| placed.cycle < self.offset && self.offset < written(placed)).collect();
        executing.order_by_key(|placed| placed.cycle);
        for &placed in &executing {
            self.show_executing(placed, scene);
        }
        if !executing.is_empty() {
            return None;
        }
        if let Some(placed) = own().find(|placed| written(placed) == self.offset) {
            self.show_operation(placed, true, "ready", scene);
            if resources.units[index].class == Class::Multiplier {
                self.note_shift(index, "c_q", scene);
            }
            return None;
        }
        let to_come = own().filter(|placed| placed.cycle >= self.offset);
        let Some(next) = to_come.min_by_key(|placed| placed.cycle) else {
            scene.show(id, false, &["idle"], None);
            return None;
        };
        if next.cycle == self.offset {
            self.show_operation(next, false, "issued", scene);
            return None;
        }
        let obstacle = self.routine.obstacle(resources, next.operation, self.offset);
        let on_one_line = format!("waits for {obstacle}");
        let notes = if fits(&on_one_line) { [&on_one_line, ""] } else { ["waits for", &obstacle] };
        scene.show(id, false, &notes, None);
        Some(obstacle)
    }

    /// Shows every arithmetic unit. Returns the clauses on what the idle ones wait for.
    pub fn show_units(&self, scene: &mut Scene) -> Vec<String> {
        let mut waits: Vec<Wait> = Vec::new();
        for (index, unit) in self.architecture.arithmetic_units().iter().enumerate() {
            let Some(obstacle) = self.show_unit(index, scene) else { continue };
            match waits.iter_mut().find(|wait| wait.obstacle == obstacle) {
                Some(wait) => wait.subjects.push(subject(unit)),
                None => waits.push(Wait { obstacle, subjects: vec![subject(unit)] }),
            }
        }
        waits.iter().map(Wait::clause).collect()
    }
}
