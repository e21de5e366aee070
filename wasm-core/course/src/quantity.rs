//! Named quantities of a project's run, for exercises and for the figures in lessons.

use tauscope_arith::{Bits, Field, Point, PrimeField};
use tauscope_base::Problem;
use tauscope_explore::{Leakage, area, measure};
use tauscope_kit::engine::Run;
use tauscope_kit::view::{RoutineView, Tone};
use tauscope_kit::{Domain, Outcome, Span};
use tauscope_project::{Checked, Project, Race, Setup, Variant, squares};
use tauscope_sidechannel::{Bench, Campaign, Tally, Test};

use crate::calculator::calculate;
use crate::value::Value;

/// The seeded scalars that `mean` is taken over.
const SCALARS: usize = 8;

/// The traces that each of the `attacks` gets.
const TRACES: usize = 200;

/// The quantities that an exercise is usually about, with their labels. Routines add their own.
const LABELS: [(&str, &str); 15] = [
    ("cycles", "Cycles of this run"),
    ("mean", "Mean cycles of one kP, without conversion"),
    ("throughput", "Throughput, as cycles from one result to the next"),
    ("luts", "LUTs"),
    ("flip-flops", "Flip-flops"),
    ("levels", "LUT levels"),
    ("registers", "Field registers"),
    ("readers", "Methods that read the key"),
    ("attacks", "Attacks on many traces that read the key"),
    ("microseconds", "Microseconds of this run on the FPGA"),
    ("digits", "Digits of k"),
    ("weight", "Nonzero digits of k"),
    ("recoding", "The digits themselves"),
    ("x", "x of the result"),
    ("y", "y of the result"),
];

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "means and areas are small and positive"
)]
fn rounded(figure: f64) -> usize {
    figure.round() as usize
}

/// A number in decimal, as a count if it is small enough to be one.
fn natural(decimal: String) -> Value {
    match decimal.parse::<u32>() {
        Ok(count) => Value::Count(count as usize),
        Err(_) => Value::Word(decimal),
    }
}

fn bits_of(element: &Bits, width: usize) -> Value {
    Value::Digits((0..width).map(|index| element.bit(index).into()).collect())
}

/// A sum of whole numbers. It is worked out modulo a large prime, so a quotient that is not whole, or a negative
/// difference, is far too large and is refused.
fn whole_numbers(text: &str) -> Option<Value> {
    let field = PrimeField::new(Bits::ones(127));
    let value = calculate(&field, text, |word| word.parse::<usize>().ok().map(Bits::from))?;
    (value.bit_length() < 32).then(|| natural(value.to_natural().to_string()))
}

/// A project that has been run, and can be asked for quantities.
pub struct MeasuredRun {
    project: Project,
    pub(crate) setup: Setup,
    run: Run,
    routines: Vec<RoutineView>,
}

impl MeasuredRun {
    /// Runs a project's own job.
    pub fn new(project: &Project) -> Checked<Self> {
        let setup = Setup::new(project)?;
        let run = Run::complete(setup.hardware.clone(), &[*setup.job()])?;
        let routines = setup.hardware.program().routines;
        Ok(Self { project: project.clone(), setup, run, routines })
    }

    fn outcome(&self) -> &Outcome {
        &self.run.journal().outcomes[0]
    }

    /// Whether the run gives kP.
    pub(crate) fn is_right(&self) -> bool {
        let job = self.setup.job();
        self.outcome().is_right(self.setup.hardware.curve(), &job.scalar, &job.point)
    }

    /// The names and labels of the quantities to offer for an exercise.
    pub fn offered(&self) -> Vec<(String, String)> {
        let mut offered: Vec<(String, String)> =
            LABELS.map(|(name, label)| (name.into(), label.into())).into();
        // Where operations take a time of their own, a routine has no one length to ask for.
        let has_fixed_lengths = self.run.spans().iter().all(|span| span.durations.is_empty());
        if has_fixed_lengths {
            for RoutineView { id, title, .. } in &self.routines {
                offered.push((format!("routine:{id}"), format!("Cycles of: {title}")));
            }
        }
        offered
    }

    /// A quantity's name for a reader.
    pub fn label(&self, name: &str) -> String {
        let found = self.offered().into_iter().find(|(other, _)| other == name);
        let parameter = || {
            let wanted = name.strip_prefix("parameter:")?;
            self.lockable().ok()?.into_iter().find(|&(name, _)| name == wanted).map(|(_, label)| label.into())
        };
        let product = || name.starts_with("product:").then(|| "Cycles of a product".into());
        found.map(|(_, label)| label).or_else(parameter).or_else(product).unwrap_or_else(|| name.into())
    }

    /// What an exercise can lock, with its labels.
    pub fn lockable(&self) -> Checked<Vec<(&'static str, &'static str)>> {
        let parameters =
            self.setup.design.parameters(self.setup.hardware.curve(), &self.project.parameters)?;
        let open = parameters
            .iter()
            .filter(|parameter| !matches!(parameter.domain, Domain::Range { min, max } if min == max));
        let inputs = [
            ("scalar", "Scalar k"),
            ("point", "Point P"),
            ("formulas", "Formulas"),
            ("schedules", "Schedules"),
            ("programs", "Program"),
        ];
        Ok(open.map(|parameter| (parameter.name, parameter.label)).chain(inputs).collect())
    }

    /// A quantity of the routine `id`.
    fn of_routine(&self, kind: &str, id: &str) -> Option<usize> {
        let index = self.routines.iter().position(|routine| routine.id == id)?;
        let routine = &self.routines[index];
        let spans = self.run.journal().lanes.iter().flatten();
        let mut runs = spans.filter(|span| span.routine == Some(index));
        Some(match kind {
            "routine" => match runs.next() {
                Some(first) if !first.durations.is_empty() => first.durations.iter().sum(),
                _ => routine.length,
            },
            "critical" => routine.critical_cycles,
            "products" => routine.operations_on(Tone::Multiplier).count(),
            "product" => routine.operations_on(Tone::Multiplier).next()?.busy,
            "runs" => runs.count(),
            "busiest" => {
                let runs_on =
                    |lane: &Vec<Span>| lane.iter().filter(|span| span.routine == Some(index)).count();
                self.run.journal().lanes.iter().map(runs_on).max()?
            }
            _ => return None,
        })
    }

    /// The cycles of a phase, by its name, if the run has it.
    fn phase_cycles(&self, name: &str) -> Option<usize> {
        let own =
            self.run.timed_spans().filter(|(span, _)| format!("{:?}", span.phase).eq_ignore_ascii_case(name));
        own.map(|(_, cycles)| cycles).reduce(|sum, cycles| sum + cycles)
    }

    /// The mean cycles of a job that has the hardware to itself, without those spent waiting for digits. Further
    /// independent processors do not shorten it.
    fn mean_latency(&self) -> Checked<f64> {
        let mut total = 0;
        for job in self.setup.seeded(SCALARS) {
            let alone = Run::complete(self.setup.hardware.clone(), &[job])?;
            let outcome = &alone.journal().outcomes[0];
            total += outcome.cycles - outcome.conversion_cycles;
        }
        Ok(total as f64 / SCALARS as f64)
    }

    /// The mean cycles from one result to the next, with every processor fed.
    fn interval(&self) -> Checked<f64> {
        let Project { design, curve, parameters, edits, .. } = self.project.clone();
        let variant = Variant { design, curve, parameters, edits, ..Variant::default() };
        Ok(measure(&variant, SCALARS, true)?.interval)
    }

    /// How many methods read the whole key from the toggles.
    fn readers(&self) -> Checked<usize> {
        let readings = Leakage::new(&self.project)?.read()?;
        Ok(readings.iter().filter(|reading| reading.right == reading.total).count())
    }

    /// How many key bits an attack on many traces has right, and how many it goes for.
    fn attack(&self, test: Test) -> Checked<(usize, usize)> {
        let bench = Bench::new(&self.project, Campaign { test, traces: TRACES, ..Campaign::default() })?;
        let key = Tally::complete(&bench)?.findings(&bench).latest.key.expect("an attack guesses the key");
        Ok((key.right, key.total))
    }

    /// How many of correlation and the attack on the addresses have more than four in five of those bits right.
    fn attacks(&self) -> Checked<usize> {
        let outcomes = [self.attack(Test::Cpa)?, self.attack(Test::Address)?];
        Ok(outcomes.iter().filter(|&&(right, total)| 5 * right > 4 * total).count())
    }

    /// A sum in the curve's field, or modulo its order. Besides numbers it may name k, and the result's x and y.
    fn calculation(&self, is_modulo_order: bool, text: &str) -> Option<Value> {
        let curve = self.setup.hardware.curve();
        let is_binary = !is_modulo_order && !curve.is_prime();
        let modulus = if is_modulo_order { curve.order } else { curve.modulus() };
        let integers = (!is_binary && modulus.bit_length() > 1).then(|| PrimeField::new(modulus));
        let field: &dyn Field = if is_binary { curve.field() } else { integers.as_ref()? };
        let operand = |word: &str| {
            let number = match word {
                "k" => self.setup.job().scalar,
                "x" => self.outcome().point?.coordinates().0,
                "y" => self.outcome().point?.coordinates().1,
                _ => Bits::from(usize::from_str_radix(word, if is_binary { 2 } else { 10 }).ok()?),
            };
            let reduced = integers.as_ref().map_or(number, |field| field.residue(&number.to_integer()));
            field.contains(&reduced).then_some(reduced)
        };
        let value = calculate(field, text, operand)?;
        Some(if is_binary {
            bits_of(&value, curve.degree())
        } else {
            natural(value.to_natural().to_string())
        })
    }

    /// The point operations of a textbook method on this scalar.
    fn operations(&self, method: &str) -> Option<usize> {
        let races = Race::all(&self.setup.job().scalar);
        races.into_iter().find(|race| race.method == method).map(|race| race.moves.len())
    }

    /// A quantity of the run or of the hardware that is a count.
    fn count(&self, kind: &str, argument: &str) -> Checked<Option<usize>> {
        Ok(match kind {
            "cycles" => Some(self.outcome().cycles),
            "mean" => Some(rounded(self.mean_latency()?)),
            "throughput" => Some(rounded(self.interval()?)),
            "luts" => Some(rounded(area(&self.setup).luts)),
            "flip-flops" => Some(rounded(area(&self.setup).flip_flops)),
            "levels" => Some(rounded(area(&self.setup).levels)),
            "registers" => Some(self.setup.hardware.size_terms().registers),
            "readers" => Some(self.readers()?),
            "attacks" => Some(self.attacks()?),
            "correlated" => Some(self.attack(Test::Cpa)?.0),
            "addressed" => Some(self.attack(Test::Address)?.0),
            "megahertz" => Some(rounded(self.setup.clock().megahertz)),
            "microseconds" => Some(rounded(self.setup.clock().microseconds(self.outcome().cycles as f64))),
            "operations" => self.operations(argument),
            "digits" => Some(self.outcome().length()),
            "weight" => Some(self.outcome().weight()),
            "parameter" => self.setup.config.peek(argument),
            "phase" => self.phase_cycles(argument),
            _ => self.of_routine(kind, argument),
        })
    }

    /// The digits of k without leading zeros, but for that of k = 0.
    fn recoding(&self) -> Value {
        let mut digits = self.outcome().values();
        digits.truncate(self.outcome().length().max(1));
        Value::Digits(digits)
    }

    /// The result's `x` or `y`, if there is a result.
    fn coordinate(&self, name: &str) -> Option<Value> {
        Some(match self.outcome().point? {
            Point::Infinity => Value::Word("infinity".into()),
            Point::Affine(x, _) if name == "x" => Value::Element(x),
            Point::Affine(_, y) => Value::Element(y),
        })
    }

    /// The bits of P's x after some squarings, in `polynomial` or `normal` basis, if the curve has both.
    fn square(&self, basis: &str, squarings: &str) -> Option<Value> {
        let curve = self.setup.hardware.curve();
        if !curve.is_named() || curve.is_prime() {
            return None;
        }
        let squarings: usize = squarings.parse().ok()?;
        let [polynomial, normal] = *squares(curve, &self.setup.job().point).get(squarings)?;
        let element = if basis == "normal" { normal } else { polynomial };
        Some(bits_of(&element, curve.degree()))
    }

    /// A quantity, by its name. Some take an argument after a colon, as in `routine:add`.
    pub fn value(&self, name: &str) -> Checked<Value> {
        let (kind, argument) = name.split_once(':').unwrap_or((name, ""));
        let curve = self.setup.hardware.curve();
        let order = curve.order.to_natural();
        let value = match kind {
            "recoding" => Some(self.recoding()),
            "x" | "y" => self.coordinate(kind),
            "field" | "modn" => self.calculation(kind == "modn", argument),
            "whole" => whole_numbers(argument),
            "degree" => Some(Value::Count(curve.degree())),
            "order" => Some(natural(order.to_string())),
            "points" if curve.is_named() => Some(natural((order * curve.cofactor()).to_string())),
            "polynomial" | "normal" => self.square(kind, argument),
            _ => self.count(kind, argument)?.map(Value::Count),
        };
        value.ok_or_else(|| {
            let cause = format!("This run has no quantity {}.", Problem::quote(name));
            Problem::new("exercise", cause, "Choose one that the exercise's form offers.").into()
        })
    }
}
