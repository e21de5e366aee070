//! The field arithmetic processor (FAP) of Järvinen and Skyttä, "On Parallelization of High-Speed Processors
//! for Elliptic Curve Cryptography".

mod activity;
mod control;
mod drawing;
mod machine;
mod microcode;
mod multiplier;
mod narrate;
mod orders;
mod plan;
mod published;
mod routines;
mod rtl;
mod sequencer;
mod unit;

use std::rc::Rc;

use machine::Core;
pub use plan::{Plan, Shape};
pub use routines::Method;
use tauscope_arith::{Bits, Curve, Result};
use tauscope_program::IssueRule;

use crate::engine::{Journal, Outcome};
use crate::signal::Table;
use crate::view::{Drawing, Figure, LaneView, ProgramView, RoutineView};
use crate::{About, Choice, Config, Design, Domain, Hardware, Job, Machine, Parameter, Preset, Rtl, Signal};

/// The design `fap`.
pub struct Fap;

impl Design for Fap {
    fn about(&self) -> About {
        About {
            name: "fap",
            title: "Field arithmetic processor",
            paper: "Järvinen and Skyttä, \"On Parallelization of High-Speed Processors for Elliptic Curve \
                    Cryptography\", IEEE Transactions on VLSI Systems 16(9), 2008",
            curve: "K-163",
        }
    }

    fn presets(&self) -> Vec<Preset> {
        let preset = |title, curve, parameters, scalar| Preset { title, curve, parameters, scalar };
        let (plain, blocking) = (Config::default, || Config::default().with("issue", "blocking"));
        vec![
            preset("K-163, overlapped", "K-163", plain(), None),
            preset("K-163 as in the paper", "K-163", blocking(), None),
            preset("B-163 as in the paper", "B-163", blocking(), None),
            preset("B-163, four multipliers", "B-163", plain().with("multipliers", 4), None),
            preset("A toy τNAF, bit by bit", "K-7", plain().with("digit", 1), Some("45")),
            preset("A toy ladder", "B-7", plain().with("multipliers", 2), Some("45")),
            preset("An addition that is a doubling", "K-7", plain(), Some("60")),
        ]
    }

    fn parameters(&self, curve: &Curve) -> Vec<Parameter> {
        let (m, koblitz) = (curve.degree(), curve.frobenius_trace().is_some());
        let refusal =
            (!koblitz).then(|| format!("The τNAF needs a Koblitz curve, and {} is none.", curve.name));
        vec![
            Parameter {
                name: "digit",
                label: "Digit size ν",
                help: "Bits of a product formed in one cycle. A product takes ⌈m/ν⌉ + 2 cycles.",
                domain: Domain::Range { min: 1, max: m },
                default: m.div_ceil(4).min(11).into(),
            },
            Parameter {
                name: "multipliers",
                label: "Multipliers μ",
                help: "Massey–Omura multipliers in the processor.",
                domain: Domain::Range { min: 1, max: 4 },
                default: 1.into(),
            },
            Parameter {
                name: "method",
                label: "Method",
                help: "Frobenius maps and additions over the τNAF, or the Montgomery ladder in fixed time.",
                domain: Domain::Choices {
                    choices: vec![
                        Choice { refusal, ..Choice::new("tnaf", "τNAF") },
                        Choice::new("ladder", "Ladder"),
                    ],
                },
                default: if koblitz { "tnaf" } else { "ladder" }.into(),
            },
            Parameter {
                name: "issue",
                label: "Issue rule",
                help: "Overlap issues whenever data, ports and units allow. Blocking waits for earlier writes, as the \
                       paper's latencies imply.",
                domain: Domain::Choices {
                    choices: vec![Choice::new("overlap", "Overlap"), Choice::new("blocking", "Blocking")],
                },
                default: "overlap".into(),
            },
        ]
    }

    fn build(&self, curve: Rc<Curve>, config: &Config) -> Result<Rc<dyn Hardware>> {
        let shape = Shape {
            digit: config.integer("digit"),
            multipliers: config.integer("multipliers"),
            method: if config.is("method", "tnaf") { Method::Tnaf } else { Method::Ladder },
            issue: if config.is("issue", "blocking") { IssueRule::Blocking } else { IssueRule::Overlap },
        };
        let plan = Rc::new(Plan::new(curve, shape)?);
        Ok(Rc::new(Built { table: Core::signals(&plan), plan }))
    }
}

/// A plan with its signal table.
struct Built {
    plan: Rc<Plan>,
    table: Table<Core>,
}

impl Hardware for Built {
    fn curve(&self) -> &Curve {
        &self.plan.curve
    }

    fn signals(&self) -> &[Signal] {
        &self.table.signals
    }

    fn start(self: Rc<Self>, jobs: Rc<[Job]>, journal: &mut Journal) -> Box<dyn Machine> {
        Box::new(Core::start(self, jobs, journal))
    }

    fn basis(&self) -> &'static str {
        "normal"
    }

    fn encode(&self, element: &Bits) -> Bits {
        self.plan.curve.normal.to_normal(element)
    }

    fn decode(&self, element: &Bits) -> Bits {
        self.plan.curve.normal.to_polynomial(element)
    }

    fn rtl(&self) -> Rtl {
        rtl::generate(&self.plan)
    }

    fn drawing(&self) -> Drawing {
        drawing::draw(&self.plan)
    }

    fn program(&self) -> ProgramView {
        let resources = &self.plan.resources;
        let lanes =
            resources.units.iter().map(|unit| LaneView { name: unit.name.clone(), tone: unit.class.into() });
        let routines = self.plan.entries.iter().map(|plan::Entry { spec, routine, .. }| {
            RoutineView::new(spec.id, spec.title, spec.formula, routine, resources)
        });
        ProgramView { lanes: lanes.collect(), routines: routines.collect() }
    }

    fn figures(&self, outcome: &Outcome) -> Vec<Figure> {
        published::figures(&self.plan, outcome)
    }
}
