//! A scheduling problem as an integer program in the LP format, which HiGHS, CBC, SCIP, Gurobi and CPLEX read; and a
//! solver's answer as a schedule.
//!
//! The program is time-indexed: `x_o_u_c` is 1 if operation o is issued on unit u in cycle c. Where iterations overlap,
//! c counts modulo the interval, and `stage_o` says how many whole intervals come before.

use std::collections::BTreeMap;

use tauscope_base::{Problem, Result};

use crate::conflict::Circumstances;
use crate::{HazardKind, IssueRule, Overlap, Placed, Saved, Task};

/// The most variables `x` of a program that is written.
const VARIABLE_LIMIT: usize = 400_000;
/// The terms on a line. Some readers refuse long lines.
const LINE_TERMS: usize = 8;

/// A sum of variables, each with its coefficient.
type Terms = Vec<(isize, String)>;

struct Program<'a> {
    task: &'a Task,
    /// The interval; or without overlap, the cycles within which everything is issued.
    period: usize,
    rows: Vec<String>,
}

fn chosen(Placed { operation, unit, cycle }: Placed) -> String {
    format!("x_{operation}_{unit}_{cycle}")
}

fn lines_of(words: &[String]) -> String {
    words.chunks(LINE_TERMS).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n  ")
}

impl Program<'_> {
    fn wraps(&self) -> bool {
        self.task.overlap == Overlap::Modulo
    }

    fn operations(&self) -> std::ops::Range<usize> {
        0..self.task.graph.operations.len()
    }

    /// The places that an operation can have in one cycle.
    fn places_in(&self, operation: usize, cycle: usize) -> impl Iterator<Item = Placed> {
        let units = self.task.resources.units_for(&self.task.graph, operation);
        units.map(move |unit| Placed { operation, cycle, unit })
    }

    fn places(&self, operation: usize) -> impl Iterator<Item = Placed> {
        (0..self.period).flat_map(move |cycle| self.places_in(operation, cycle))
    }

    fn row(&mut self, terms: &Terms, relation: &str, value: isize) {
        let written = terms
            .iter()
            .filter(|(factor, _)| *factor != 0)
            .map(|(factor, name)| format!("{factor:+} {name}"));
        let sum = lines_of(&written.collect::<Vec<_>>());
        self.rows.push(format!(" r{}: {sum} {relation} {value}", self.rows.len()));
    }

    /// Each operation has one place, from which its `cycle_o` and `unit_o` follow.
    fn place_each(&mut self) {
        for operation in self.operations() {
            let weighted = |weight: fn(&Placed) -> usize| -> Terms {
                self.places(operation).map(|placed| (weight(&placed).cast_signed(), chosen(placed))).collect()
            };
            let once = weighted(|_| 1);
            let mut unit = weighted(|placed| placed.unit);
            let mut cycle = weighted(|placed| placed.cycle);
            unit.push((-1, format!("unit_{operation}")));
            cycle.push((-1, format!("cycle_{operation}")));
            cycle.extend(self.wraps().then(|| (self.period.cast_signed(), format!("stage_{operation}"))));
            self.row(&once, "=", 1);
            self.row(&unit, "=", 0);
            self.row(&cycle, "=", 0);
            let until_end = vec![(1, "length".into()), (-1, format!("cycle_{operation}"))];
            self.row(&until_end, ">=", self.task.duration(operation).cast_signed());
        }
    }

    fn keep_dependencies(&mut self) {
        // An edge from an operation to itself asks only for a long enough interval, and the bound sees to that.
        for edge in self.task.graph.constraints().iter().filter(|edge| edge.from != edge.to) {
            let mut gap = vec![(1, format!("cycle_{}", edge.to)), (-1, format!("cycle_{}", edge.from))];
            let mut lag = self.task.resources.lag(&self.task.graph, edge);
            match (edge.distance, self.wraps()) {
                (0, _) => {}
                (_, true) => lag -= self.period.cast_signed(),
                (_, false) => gap.push((1, "length".into())),
            }
            self.row(&gap, ">=", lag);
        }
    }

    /// One row for each cycle: `uses` says when, after its issue, an operation takes how much of a resource.
    fn share(&mut self, capacity: usize, uses: impl Fn(Placed) -> Vec<(usize, usize)>) {
        let mut by_cycle: BTreeMap<usize, Terms> = BTreeMap::new();
        for placed in self.operations().flat_map(|operation| self.places(operation)) {
            for (after, amount) in uses(placed).into_iter().filter(|(_, amount)| *amount > 0) {
                let cycle = placed.cycle + after;
                let cycle = if self.wraps() { cycle % self.period } else { cycle };
                by_cycle.entry(cycle).or_default().push((amount.cast_signed(), chosen(placed)));
            }
        }
        for terms in by_cycle.values() {
            self.row(terms, "<=", capacity.cast_signed());
        }
    }

    fn share_resources(&mut self) {
        let task = self.task;
        let timing = |placed: Placed| task.conflicts().timing(placed);
        // A machine that runs one operation at a time is like a single unit.
        if task.resources.issue == IssueRule::Serial {
            return self.share(1, |placed| (0..timing(placed).busy).map(|after| (after, 1)).collect());
        }
        for unit in 0..task.resources.units.len() {
            let held = |placed: Placed| if placed.unit == unit { timing(placed).busy } else { 0 };
            self.share(1, |placed| (0..held(placed)).map(|after| (after, 1)).collect());
        }
        self.share(task.resources.slots, |_| vec![(0, 1)]);
        if let Some(ports) = task.resources.ports() {
            let reads = |placed: Placed| task.graph.operations[placed.operation].distinct_operands().len();
            self.share(ports.reads, |placed| vec![(0, reads(placed))]);
            self.share(ports.writes, |placed| {
                timing(placed).writes.iter().map(|&after| (after, 1)).collect()
            });
        }
    }

    /// The blocking rule and a dual-port RAM forbid pairs of places, whatever else is going on.
    fn exclude_pairs(&mut self) {
        let task = self.task;
        let alone = Circumstances { same_iteration: true, slots_exceeded: false };
        let excludes = |first: Placed, second: Placed| {
            matches!(
                task.conflicts().between(first, second, alone),
                Some(HazardKind::Blocking | HazardKind::Port)
            )
        };
        let all: Vec<Placed> = self.operations().flat_map(|operation| self.places(operation)).collect();
        for first in all {
            let reach = task.resources.duration(&task.graph, first.operation);
            for other in self.operations().filter(|&other| other != first.operation) {
                let cycles = first.cycle..self.period.min(first.cycle + reach);
                let near = cycles.flat_map(|cycle| self.places_in(other, cycle));
                let mut terms: Terms = near
                    .filter(|&second| excludes(first, second))
                    .map(|second| (1, chosen(second)))
                    .collect();
                if !terms.is_empty() {
                    terms.push((1, chosen(first)));
                    self.row(&terms, "<=", 1);
                }
            }
        }
    }

    fn comments(&self) -> Vec<String> {
        let task = self.task;
        let aim = match self.wraps() {
            true => format!("at an interval of {}", self.period),
            false => format!("within {} cycles", self.period),
        };
        let mut lines = vec![format!("The shortest schedule of {} {aim}, for {}.", task.key, task.timing)];
        let units = task.resources.units.iter().enumerate();
        lines.extend(units.map(|(index, unit)| format!("Unit {index} is {}.", unit.name)));
        let operations = task.graph.operations.iter().enumerate();
        lines
            .extend(operations.map(|(index, operation)| {
                format!("Operation {index} is {}.", operation.id.escape_default())
            }));
        lines.into_iter().map(|line| format!("\\ {line}").replace("\\'", "'")).collect()
    }
}

impl Task {
    /// A variable that is always 1. It comes back in the answer, and says which formula that is for.
    fn signature(&self) -> String {
        format!("formula_{:08x}", self.checksum())
    }

    /// The search for its shortest schedule as an integer program. `period` is the interval to reach where iterations
    /// overlap, and otherwise the cycles of a schedule that is known.
    pub fn integer_program(&self, period: usize) -> Result<String> {
        let mut program = Program { task: self, period, rows: Vec::new() };
        let places = program.operations().flat_map(|operation| program.places(operation));
        let binaries: Vec<String> = places.take(VARIABLE_LIMIT + 1).map(chosen).collect();
        if binaries.len() > VARIABLE_LIMIT {
            let cause = format!("Its integer program would have more than {VARIABLE_LIMIT} variables.");
            return Err(Problem::new("schedule", cause, "Choose a faster multiplier or a shorter formula."));
        }
        program.row(&vec![(1, self.signature())], "=", 1);
        program.place_each();
        program.keep_dependencies();
        program.share_resources();
        if self.resources.ports().is_none() && self.resources.issue != IssueRule::Serial {
            program.exclude_pairs();
        }
        let mut integers = vec!["length".to_owned()];
        integers.extend(
            program.operations().filter(|_| program.wraps()).map(|operation| format!("stage_{operation}")),
        );

        let sections = [
            program.comments().join("\n"),
            "Minimize\n cycles: length\nSubject To".into(),
            program.rows.join("\n"),
            format!("General\n  {}", lines_of(&integers)),
            format!("Binary\n  {}", lines_of(&binaries)),
            "End\n".into(),
        ];
        Ok(sections.join("\n"))
    }

    /// The schedule in a solver's answer, if that is for this task.
    ///
    /// Every solver writes a variable's name and then its value on one line. Some leave out those that are 0, and some
    /// list the names again further down, with other numbers.
    pub(crate) fn read_answer(&self, text: &str) -> Option<Saved> {
        let mut values: BTreeMap<&str, f64> = BTreeMap::new();
        for line in text.lines() {
            let mut words = line.split_whitespace().skip_while(|word| !word.contains('_'));
            if let Some((name, value)) = words.next().zip(words.find_map(|word| word.parse().ok())) {
                values.entry(name).or_insert(value);
            }
        }
        // The problem itself has the same names, and is no answer.
        values
            .get(self.signature().as_str())
            .filter(|&&value| value == 1.0 && !text.contains("Subject To"))?;
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "the checker sees what is odd"
        )]
        let whole = |name: String| values.get(name.as_str()).map_or(0, |value| value.round() as usize);
        let place = |operation: usize| Placed {
            operation,
            cycle: whole(format!("cycle_{operation}")),
            unit: whole(format!("unit_{operation}")).min(self.resources.units.len() - 1),
        };
        let places: Vec<Placed> = (0..self.graph.operations.len()).map(place).collect();
        Some(Saved { machine: None, slots: self.slots(&places) })
    }
}
