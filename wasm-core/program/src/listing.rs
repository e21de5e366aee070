//! Schedules as text.
//!
//! ```text
//! routine tnaf.add
//! machine M=17 overlap formula=5f0c19a2
//! 0  squarer       A.1   # Z1²
//! 1  multiplier 0  B.1   # x2·Z1
//! ```

use std::fmt::Write;

use tauscope_arith::{Position, Problem, Result};

use crate::{Saved, Slot, Task};

impl Task {
    /// Some slots as a file.
    pub fn listing(&self, slots: &[Slot]) -> String {
        let mut text = format!("routine {}\nmachine {}\n", self.key, self.machine());
        for Slot { operation, cycle, unit } in slots {
            let meaning = self.graph.find(operation).map_or("", |index| &self.graph.operations[index].text);
            let _ = writeln!(text, "{cycle:>4}  {unit:<12}  {operation:<6}  # {meaning}");
        }
        text
    }
}

/// The schedules of a file, each with its task's key. Slots before any `routine` line are those of the first loop.
pub fn read_listing(text: &str, tasks: &[Task]) -> Result<Vec<(String, Saved)>> {
    let mut found: Vec<(String, Saved)> = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        let words: Vec<&str> = content.split('#').next().unwrap_or_default().split_whitespace().collect();
        let column = 1 + content.chars().take_while(|c| c.is_whitespace()).count();
        let refuse =
            |cause: String, mend: &str| Problem::new("schedule", cause, mend).at(Position { line, column });
        let named = match words[..] {
            [] => continue,
            ["routine", name] => Some(name),
            _ => None,
        };
        if named.is_some() || found.is_empty() {
            let wanted = |task: &&Task| named.map_or(task.graph.repeats, |name| task.is_named(name));
            let Some(Task { key, .. }) = tasks.iter().find(wanted) else {
                let keys: Vec<&str> = tasks.iter().map(|task| task.key.as_str()).collect();
                let mend = if keys.is_empty() {
                    "Leave the schedule out.".into()
                } else {
                    format!("It has {}.", keys.join(", "))
                };
                let name = named.map_or("to schedule".into(), Problem::quote);
                return Err(refuse(format!("This hardware has no routine {name}."), &mend));
            };
            if found.iter().any(|(other, _)| other == key) {
                return Err(refuse(format!("{key} is scheduled twice."), "Remove one of the two."));
            }
            found.push((key.clone(), Saved::default()));
        }
        let Some((_, saved)) = found.last_mut().filter(|_| named.is_none()) else { continue };
        match (words[0].parse::<u32>(), &words[..]) {
            (_, ["machine", rest @ ..]) => saved.machine = Some(rest.join(" ")),
            (Ok(cycle), [_, unit @ .., operation]) if !unit.is_empty() => {
                saved.slots.push(Slot {
                    operation: (*operation).into(),
                    cycle: cycle as usize,
                    unit: unit.join(" "),
                });
            }
            _ => {
                let cause = format!("{} is not a slot.", Problem::quote(content.trim()));
                return Err(refuse(
                    cause,
                    "Write a cycle, a unit and an operation, like: 4 multiplier 0 A.2",
                ));
            }
        }
    }
    if found.is_empty() {
        return Err(Problem::new(
            "schedule",
            "The file holds no schedule.",
            "Start from one that Tauscope wrote.",
        ));
    }
    Ok(found)
}
