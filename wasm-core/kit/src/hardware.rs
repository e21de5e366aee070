//! What one configuration of a design must supply.

pub mod loading;

use serde::Serialize;
use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::{Remark, Result};
use tsify::Tsify;

use self::loading::Loader;
use crate::view::{Details, Drawing, Fact, Figure, ProgramView};
use crate::{
    Job, Journal, Machine, Outcome, Rtl, Signal, SizeTerms, Storage, SynthesisTable, Testbench, Trial,
};

/// A design with its curve and parameters fixed: one bundle of RTL, and the model of it.
pub trait Hardware {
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
    fn start(&self, jobs: &[Job], journal: &mut Journal) -> Box<dyn Machine>;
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
    /// Whether a watchdog ends the job for k with `error_o`. Then [`Self::multiple`] means nothing.
    fn gives_up(&self, _scalar: &Bits) -> bool {
        false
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

    /// The bits of `random_i`; 0 if it has no countermeasure, and so no such port.
    fn random_width(&self) -> usize {
        0
    }
    /// If it is a ladder in fixed time: how many cycles before a step's span it may first look at that step's bit. Until
    /// then, a running machine can be given a scalar that differs from that bit down.
    fn key_lead(&self) -> Option<usize> {
        None
    }
    /// Whether a fault can be put into a signal of its model.
    fn can_flip(&self, _signal: &str) -> bool {
        false
    }

    /// What is to be said about a user's edits.
    fn remarks(&self) -> &[Remark] {
        &[]
    }

    /// How it takes in other curves as it runs, if it does.
    fn loader(&self) -> Option<&dyn Loader> {
        None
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
    /// The data of the views that only this design has. `synthesis` is for those that compare its configurations.
    fn details(&self, job: &Job, outcome: &Outcome, synthesis: &SynthesisTable) -> Details;

    /// Its synthesizable Verilog.
    fn rtl(&self) -> Rtl;
    /// A testbench for each of its own tops, `tauscope_core` first. The first trial is the user's own job.
    fn testbenches(&self, trials: &[Trial]) -> Vec<Testbench>;
    /// What its size is made of.
    fn size_terms(&self) -> SizeTerms;
    /// The terms of which its period on an FPGA is about a weighted sum.
    fn period_terms(&self) -> Vec<f64>;
    /// The block of its drawing that holds a signal of its Verilog, be it in the signal table or not.
    fn block_of(&self, signal: &str) -> Option<String>;
    /// The bits of its memories.
    fn memory_bits(&self) -> usize {
        let words = self.signals().iter().filter(|signal| signal.storage == Storage::Memory);
        words.map(|signal| signal.width).sum()
    }
    /// Its own ways to read a key from a trace, if its steps vary in length, so that templates do not fit them.
    fn key_reader(&self) -> Option<&dyn KeyReader> {
        None
    }
}

/// Ways to read k that fit one design. They do not see the key.
pub trait KeyReader {
    /// What each makes of the bits that toggle in each cycle, while the hardware multiplies `point`.
    fn read(&self, point: &Point, toggles: &[u16]) -> Vec<Guess>;
}

/// The digits of a scalar, as one method reads them from a trace.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Guess {
    /// What it goes by.
    pub title: &'static str,
    /// How it works.
    pub method: &'static str,
    /// The digits, least significant first.
    pub digits: Vec<GuessedDigit>,
}

/// A digit, with the stretch of the trace that it was read from.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct GuessedDigit {
    /// −1, 0 or 1.
    pub value: i8,
    /// The first cycle.
    pub start: usize,
    /// One past the last.
    pub end: usize,
}
