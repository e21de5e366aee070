//! What a design must supply.

use std::any::Any;
use std::rc::Rc;

use serde::Serialize;
use tauscope_arith::{Bits, Curve, Point, Problem, Result};
use tsify::Tsify;

use crate::engine::{Journal, Outcome};
use crate::view::{Details, Drawing, Fact, Figure, ProgramView, Scene};
use crate::{Config, Edits, Parameter, Remark, Signal};

/// A configuration worth looking at.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Preset {
    /// What it shows.
    pub title: &'static str,
    /// Its curve.
    pub curve: &'static str,
    /// The parameters that it sets.
    pub parameters: Config,
    /// Its scalar, if that is the point of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scalar: Option<&'static str>,
    /// How many jobs it streams.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jobs: Option<usize>,
    /// The view that it enlarges.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<&'static str>,
    /// The routine and the operation at which it opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operation: Option<(&'static str, &'static str)>,
}

impl Preset {
    /// A preset with the default scalar.
    pub fn new(title: &'static str, curve: &'static str, parameters: Config) -> Self {
        Self { title, curve, parameters, scalar: None, jobs: None, focus: None, operation: None }
    }
}

/// A design's name and origin.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct About {
    /// Its name on the command line and in projects.
    pub name: &'static str,
    /// Its name for a reader.
    pub title: &'static str,
    /// The paper to cite.
    pub paper: &'static str,
    /// The curve that it opens on.
    pub curve: &'static str,
    /// Whether it takes a point and gives one.
    pub multiplies: bool,
    /// Whether it runs on a curve that a user defines.
    pub any_curve: bool,
    /// Whether its curves are over GF(p).
    pub prime: bool,
}

/// A published architecture.
pub trait Design {
    /// Its name and origin.
    fn about(&self) -> About;
    /// Its presets.
    fn presets(&self) -> Vec<Preset>;
    /// Its parameters, with the ranges and defaults that they have on a curve beside those `given`.
    /// A curve that it cannot run on is refused.
    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>>;
    /// The same, but a curve of a kind that the design does not have is refused.
    fn parameters_on(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        let About { name, any_curve, prime, .. } = self.about();
        let (kind, other) = match (prime, curve.is_prime()) {
            (true, false) => ("prime", "a design for binary fields"),
            (false, true) => ("binary", "the design rsd"),
            _ if !curve.is_named() && !any_curve => ("named", "the design folded"),
            _ => return self.parameters(curve, given),
        };
        let cause = format!("The design {name} runs only on the {kind} curves.");
        Err(Problem::new("curve", cause, format!("Choose one of those, or {other}.")))
    }

    /// The family of programs that a configuration runs, under which [`Edits`] keeps their changes.
    fn family(&self, _config: &Config) -> &'static str {
        self.about().name
    }
}

/// A design's cycle model. It stands apart, so that the first screen's WASM file can hold only the one that it opens on.
pub trait Model: Design {
    /// The hardware for a configuration that [`Config::resolve`] has completed. `base` is the point to
    /// build in, if the configuration needs a fixed one.
    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>>;
}

/// One point multiplication.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    /// The scalar k.
    pub scalar: Bits,
    /// The point P, in polynomial basis.
    pub point: Point,
}

/// A design with its curve and parameters fixed: one bundle of RTL, and the model of it.
pub trait Hardware: Any {
    /// Its curve.
    fn curve(&self) -> &Curve;
    /// The bits of its ports.
    fn width(&self) -> usize {
        self.curve().degree()
    }

    /// Every flip-flop, memory word and port, and each wire that a view shows.
    fn signals(&self) -> &[Signal];
    /// The machine in cycle 0: after a reset and the edge that starts the first job. It is fed the other
    /// jobs as soon as it can take them.
    fn start(self: Rc<Self>, jobs: Rc<[Job]>, journal: &mut Journal) -> Box<dyn Machine>;
    /// The basis of its ports: `normal`, `polynomial` or `integer`.
    fn basis(&self) -> &'static str;
    /// The basis or form in which its registers hold elements.
    fn register_basis(&self) -> &'static str {
        self.basis()
    }

    /// A field element as its ports carry it, from polynomial basis.
    fn encode(&self, element: &Bits) -> Bits {
        *element
    }
    /// A field element in polynomial basis or below p, from its registers.
    fn decode(&self, element: &Bits) -> Bits {
        *element
    }
    /// The multiple of P that it makes of k. That is k, unless it runs a user's program, which may never finish.
    fn multiple(&self, scalar: &Bits) -> Result<Bits> {
        Ok(*scalar)
    }
    /// Cycles that a job surely takes, alone on the hardware. They only serve to refuse a run before it is simulated.
    fn least_cycles(&self, _scalar: &Bits) -> usize {
        0
    }

    /// The only point that it multiplies, if there is such a one.
    fn fixed_base(&self) -> Option<Point> {
        None
    }
    /// Whether it raises `error_o` on a point that is off the curve.
    fn validates(&self) -> bool {
        false
    }
    /// Whether it takes the same cycles for every scalar and point.
    fn fixed_time(&self) -> bool;

    /// What is to be said about a user's edits.
    fn remarks(&self) -> &[Remark] {
        &[]
    }

    /// Whether it works on several jobs at once.
    fn streams(&self) -> bool {
        false
    }
    /// One processor's datapath.
    fn drawing(&self, lane: usize) -> Drawing;
    /// Its routines, with their graphs and schedules.
    fn program(&self) -> ProgramView {
        ProgramView::default()
    }
    /// What the paper says about the cycles of this configuration, if anything.
    fn figures(&self, outcome: &Outcome) -> Vec<Figure>;
    /// What else a user should know about a run.
    fn facts(&self, _journal: &Journal) -> Vec<Fact> {
        Vec::new()
    }
    /// The data of the views that only this design has.
    fn details(&self, job: &Job, outcome: &Outcome) -> Details;
}

/// The state of the hardware in one cycle.
pub trait Machine {
    /// Moves on by `budget` cycles, or to the last one. It may skip cycles in which nothing is decided.
    /// Returns the cycles taken.
    fn advance(&mut self, budget: usize, journal: &mut Journal) -> usize;
    /// Whether this is the cycle in which the last job is done.
    fn finished(&self) -> bool;
    /// A signal's value, by its index in [`Hardware::signals`]; `None` before its first write.
    fn probe(&self, signal: usize) -> Option<Bits>;
    /// What is happening in one processor, for the views.
    fn scene(&self, lane: usize) -> Scene;
    /// A copy, which is cheap.
    fn fork(&self) -> Box<dyn Machine>;
}
