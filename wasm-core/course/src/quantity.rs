//! Named quantities of a project's run, for exercises and for the figures in lessons.

use std::fmt;

use tauscope_arith::{Bits, Point};
use tauscope_base::Problem;
use tauscope_base::number::read_number;
use tauscope_explore::{Leakage, area};
use tauscope_kit::engine::Run;
use tauscope_kit::view::{RoutineView, Tone};
use tauscope_kit::{Domain, Outcome};
use tauscope_project::{Checked, Project, Setup, sample, squares};
use tauscope_registry::find_design;

/// The seeded scalars that `mean` is taken over.
const SCALARS: usize = 8;

/// The quantities that an exercise is usually about, with their labels. Routines add their own.
const LABELS: [(&str, &str); 12] = [
    ("cycles", "Cycles of this run"),
    ("mean", "Mean cycles, without conversion"),
    ("luts", "LUTs"),
    ("flip-flops", "Flip-flops"),
    ("levels", "LUT levels"),
    ("registers", "Field registers"),
    ("readers", "Methods that read the key"),
    ("digits", "Digits of k"),
    ("weight", "Nonzero digits of k"),
    ("recoding", "The digits themselves"),
    ("x", "x of the result"),
    ("y", "y of the result"),
];

/// A quantity's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A count.
    Count(usize),
    /// A field element, which is written in hex.
    Element(Bits),
    /// Bits or signed digits, least significant first.
    Digits(Vec<i8>),
    /// A word, or a number too large to count with.
    Word(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(f),
            Self::Element(bits) => write!(f, "{bits:?}"),
            Self::Digits(digits) => f.write_str(
                &digits
                    .iter()
                    .rev()
                    .map(|digit| digit.to_string().replace('-', "−"))
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
            Self::Word(word) => f.write_str(word),
        }
    }
}

impl Value {
    /// Whether a text is this value as someone may type it. If it is not of the right kind, says what is.
    pub fn is_written(&self, text: &str) -> Result<bool, &'static str> {
        let bare: String = text.chars().filter(|c| !c.is_whitespace() && !",_()⟨⟩".contains(*c)).collect();
        let bare = bare.to_lowercase().replace(['−', '–'], "-");
        match self {
            Self::Count(count) => {
                bare.parse().map(|typed: usize| typed == *count).map_err(|_| "a whole number")
            }
            Self::Element(bits) => read_number("answer", &format!("0x{}", bare.trim_start_matches("0x")))
                .map(|typed| typed.value == bits.to_natural())
                .map_err(|_| "a number in hex"),
            Self::Digits(digits) => {
                let letters = bare.replace("-1", "n").replace("1\u{304}", "n").replace("+1", "1");
                let digit = |c| {
                    ["n", "0z", "1p"]
                        .iter()
                        .zip(-1..)
                        .find(|(names, _)| names.contains(c))
                        .map(|(_, digit)| digit)
                };
                let typed: Option<Vec<i8>> = letters.chars().map(digit).collect();
                let significant =
                    |digits: Vec<i8>| digits.into_iter().skip_while(|&digit| digit == 0).collect::<Vec<_>>();
                let same = |typed| significant(typed) == significant(digits.iter().rev().copied().collect());
                typed.filter(|typed| !typed.is_empty()).map(same).ok_or("a row of the digits 1, 0 and -1")
            }
            Self::Word(word) => Ok(bare == *word),
        }
    }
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
        let (run, routines) =
            (Run::complete(setup.hardware.clone(), &[*setup.job()])?, setup.hardware.program().routines);
        Ok(Self { project: project.clone(), setup, run, routines })
    }

    fn outcome(&self) -> &Outcome {
        &self.run.journal().outcomes[0]
    }

    /// Whether the run gives kP.
    pub(crate) fn is_right(&self) -> bool {
        let (curve, job) = (self.setup.hardware.curve(), self.setup.job());
        self.outcome().product(curve, &job.point) == Some(curve.multiply(&job.scalar, &job.point))
    }

    /// The names and labels of the quantities to offer for an exercise.
    pub fn offered(&self) -> Vec<(String, String)> {
        let routines =
            self.routines.iter().filter(|_| self.run.spans().iter().all(|span| span.durations.is_empty()));
        let routines = routines
            .map(|routine| (format!("routine:{}", routine.id), format!("Cycles of: {}", routine.title)));
        LABELS.iter().map(|(name, label)| ((*name).into(), (*label).into())).chain(routines).collect()
    }

    /// A quantity's name for a reader.
    pub(crate) fn label(&self, name: &str) -> String {
        let found = self.offered().into_iter().find(|(other, _)| other == name);
        found.map_or_else(|| name.replace("parameter:", "The parameter "), |(_, label)| label)
    }

    /// What an exercise can lock, with its labels.
    pub fn lockable(&self) -> Checked<Vec<(&'static str, &'static str)>> {
        let parameters = find_design(&self.project.design)?
            .parameters(self.setup.hardware.curve(), &self.project.parameters)?;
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

    fn of_routine(&self, kind: &str, id: &str) -> Option<usize> {
        let (index, routine) = self.routines.iter().enumerate().find(|(_, routine)| routine.id == id)?;
        let uses = |tone| routine.operations.iter().filter(move |operation| operation.tone == tone);
        let mut runs = self.run.journal().lanes.iter().flatten().filter(|span| span.routine == Some(index));
        Some(match kind {
            "routine" => runs
                .next()
                .filter(|span| !span.durations.is_empty())
                .map_or(routine.length, |span| span.durations.iter().sum()),
            "critical" => routine.critical_cycles,
            "products" => uses(Tone::Multiplier).count(),
            "product" => uses(Tone::Multiplier).next()?.busy,
            "runs" => runs.count(),
            _ => return None,
        })
    }

    fn of_curve(&self, kind: &str, squarings: &str) -> Option<Value> {
        let (curve, point) = (self.setup.hardware.curve(), &self.setup.job().point);
        let power = || {
            Some(
                *(curve.is_named() && !curve.is_prime())
                    .then(|| squares(curve, point))?
                    .get(squarings.parse::<usize>().ok()?)?,
            )
        };
        let bits =
            |value: Bits| Value::Digits((0..curve.degree()).map(|index| value.bit(index).into()).collect());
        let number = |text: String| {
            text.parse::<u32>().map_or(Value::Word(text), |count| Value::Count(count as usize))
        };
        Some(match kind {
            "degree" => Value::Count(curve.degree()),
            "order" => number(curve.order.to_natural().to_string()),
            "points" if curve.is_named() => number((curve.order.to_natural() * curve.cofactor()).to_string()),
            "polynomial" => bits(power()?[0]),
            "normal" => bits(power()?[1]),
            _ => return None,
        })
    }

    /// A quantity, by its name.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "means and areas are rounded counts"
    )]
    pub fn value(&self, name: &str) -> Checked<Value> {
        let outcome = self.outcome();
        let (kind, argument) = name.split_once(':').unwrap_or((name, ""));
        let digits = outcome.values();
        let length = digits.iter().rposition(|&digit| digit != 0).map_or(0, |top| top + 1);
        let count = match kind {
            "cycles" => Some(outcome.cycles),
            "mean" => Some(sample(&self.project, SCALARS)?.round() as usize),
            "luts" => Some(area(&self.setup).luts as usize),
            "flip-flops" => Some(area(&self.setup).flip_flops as usize),
            "levels" => Some(area(&self.setup).levels as usize),
            "registers" => Some(self.setup.hardware.size_terms().registers),
            "readers" => Some(
                Leakage::new(&self.project)?
                    .read()?
                    .iter()
                    .filter(|reading| reading.right == reading.total)
                    .count(),
            ),
            "digits" => Some(length),
            "weight" => Some(digits.iter().filter(|&&digit| digit != 0).count()),
            "parameter" => self.setup.config.peek(argument),
            "phase" => {
                let own = self
                    .run
                    .spans()
                    .windows(2)
                    .filter(|pair| format!("{:?}", pair[0].phase).eq_ignore_ascii_case(argument));
                own.map(|pair| pair[1].start - pair[0].start).reduce(|sum, cycles| sum + cycles)
            }
            _ => self.of_routine(kind, argument),
        };
        let value = match (kind, outcome.point) {
            ("recoding", _) => Some(Value::Digits(digits[..length.max(1).min(digits.len())].into())),
            ("x" | "y", Some(Point::Infinity)) => Some(Value::Word("infinity".into())),
            ("x" | "y", Some(Point::Affine(x, y))) => Some(Value::Element(if kind == "x" { x } else { y })),
            _ => count.map(Value::Count).or_else(|| self.of_curve(kind, argument)),
        };
        let cause = || format!("This run has no quantity {}.", Problem::quote(name));
        value.ok_or_else(|| {
            Problem::new("exercise", cause(), "Choose one that the exercise's form offers.").into()
        })
    }
}
