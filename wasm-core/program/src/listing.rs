//! Schedules as text.
//!
//! ```text
//! routine tnaf.add
//! machine M=17 overlap formula=5f0c19a2
//! 0  squarer       A.1   # Z1²
//! 1  multiplier 0  B.1   # x2·Z1
//! ```

use std::fmt::Write;

use tauscope_base::{Position, Problem, Result};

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

fn problem(cause: impl Into<String>, mend: impl Into<String>) -> Problem {
    Problem::new("schedule", cause, mend)
}

/// Opens the schedule of the routine with a name, or else of the first loop.
fn open_routine(found: &mut Vec<(String, Saved)>, tasks: &[Task], name: Option<&str>) -> Result<()> {
    let is_wanted = |task: &&Task| name.map_or(task.graph.repeats, |name| task.is_named(name));
    let Some(Task { key, .. }) = tasks.iter().find(is_wanted) else {
        let keys: Vec<&str> = tasks.iter().map(|task| task.key.as_str()).collect();
        let mend = if keys.is_empty() {
            "Leave the schedule out.".into()
        } else {
            format!("It has {}.", keys.join(", "))
        };
        let name = name.map_or("to schedule".into(), Problem::quote);
        return Err(problem(format!("This hardware has no routine {name}."), mend));
    };
    if found.iter().any(|(other, _)| other == key) {
        return Err(problem(format!("{key} is scheduled twice."), "Remove one of the two."));
    }
    found.push((key.clone(), Saved::default()));
    Ok(())
}

/// A cycle, a unit whose name may have several words, and an operation.
fn read_slot(words: &[&str]) -> Option<Slot> {
    let [cycle, unit @ .., operation] = words else { return None };
    let cycle = cycle.parse::<u32>().ok()? as usize;
    (!unit.is_empty()).then(|| Slot { operation: (*operation).into(), cycle, unit: unit.join(" ") })
}

fn read_line(found: &mut Vec<(String, Saved)>, tasks: &[Task], line: &str) -> Result<()> {
    let code = line.split('#').next().unwrap_or_default();
    let words: Vec<&str> = code.split_whitespace().collect();
    match words[..] {
        [] => return Ok(()),
        ["routine", name] => return open_routine(found, tasks, Some(name)),
        _ if found.is_empty() => open_routine(found, tasks, None)?,
        _ => {}
    }
    let (_, saved) = found.last_mut().expect("a routine is open");
    if let ["machine", rest @ ..] = &words[..] {
        saved.machine = Some(rest.join(" "));
        return Ok(());
    }
    let not_a_slot = || {
        let cause = format!("{} is not a slot.", Problem::quote(line.trim()));
        problem(cause, "Write a cycle, a unit and an operation, like: 4 multiplier 0 A.2")
    };
    saved.slots.push(read_slot(&words).ok_or_else(not_a_slot)?);
    Ok(())
}

/// The schedules of a file, each with its task's key. It may also be a solver's answer.
/// Slots before any `routine` line are those of the first loop.
pub fn read_listing(text: &str, tasks: &[Task]) -> Result<Vec<(String, Saved)>> {
    if let Some(answer) = tasks.iter().find_map(|task| Some((task.key.clone(), task.read_answer(text)?))) {
        return Ok(vec![answer]);
    }
    // HiGHS starts its answer so even when it has found nothing.
    if text.starts_with("Model status") || text.contains("formula_") && text.contains("cycle_0") {
        let cause = "This is a solver's answer for another formula, or it holds no solution.";
        return Err(problem(
            cause,
            "Export the problem again, and give the solver more time or a higher goal.",
        ));
    }
    let mut found = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        read_line(&mut found, tasks, line).map_err(|problem| problem.at(Position::start_of(number, line)))?;
    }
    if found.is_empty() {
        return Err(problem("The file holds no schedule.", "Start from one that Tauscope wrote."));
    }
    Ok(found)
}
