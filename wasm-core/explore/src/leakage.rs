//! A model of what a core's power would show: the flip-flops and memory bits that toggle in each cycle. It has no
//! noise, no glitches and no logic, so it is no measurement.

use std::rc::Rc;

use serde::Serialize;
use tauscope_arith::Bits;
use tauscope_base::{Problem, Result};
use tauscope_kit::engine::{Cursor, Run};
use tauscope_kit::{Guess, Job, Storage};
use tauscope_project::{Checked, Project, Session, Setup};
use tsify::Tsify;

use crate::templates;

/// The most cycles of a run whose toggles are kept.
const CYCLE_LIMIT: usize = 16_000_000;

/// A run, and its toggles so far.
struct Recording {
    run: Run,
    /// The signals that hold state, each with its latest value. What has not been written counts as 0.
    state: Vec<(usize, Bits)>,
    cursor: Option<Cursor>,
    toggles: Vec<u16>,
}

impl Recording {
    fn new(mut run: Run) -> Result<Self> {
        if !run.compute(CYCLE_LIMIT)? {
            return Err(Problem::new(
                "run",
                "Its leakage is kept for 16 million cycles at most.",
                "Choose faster hardware or a smaller curve.",
            ));
        }
        let (signals, cursor) = (run.hardware().signals().iter().enumerate(), run.seek(0)?);
        let stored =
            signals.filter(|(_, signal)| matches!(signal.storage, Storage::Register | Storage::Memory));
        let state =
            stored.map(|(index, _)| (index, cursor.machine().probe(index).unwrap_or_default())).collect();
        Ok(Self { state, cursor: Some(cursor), toggles: vec![0], run })
    }

    /// Records up to `budget` more cycles, and gives the share of all that is done.
    fn advance(&mut self, budget: usize) -> f64 {
        for _ in 0..budget {
            self.cursor.take_if(|cursor| cursor.machine().finished());
            let Some(cursor) = &mut self.cursor else { break };
            cursor.advance(1);
            let toggled = self.state.iter_mut().map(|(signal, value)| {
                let new = cursor.machine().probe(*signal).unwrap_or_default();
                (std::mem::replace(value, new) ^ new).weight()
            });
            self.toggles.push(u16::try_from(toggled.sum::<usize>()).unwrap_or(u16::MAX));
        }
        self.toggles.len() as f64 / (self.run.cycles() + 1) as f64
    }
}

/// A guess, marked.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Reading {
    /// What was read.
    pub guess: Guess,
    /// How many of the scalar's digits it has right.
    pub right: usize,
    /// How many there are, from the top one that is not 0.
    pub total: usize,
    /// How many the best constant guess has right.
    pub blind: usize,
    /// The outcome, as a sentence.
    pub verdict: String,
}

fn mark(guess: Guess, truth: &[i8]) -> Reading {
    let total = truth.iter().rposition(|&digit| digit != 0).map_or(0, |top| top + 1);
    let pairs = || truth[..total].iter().zip(guess.digits.iter().map(|digit| digit.value));
    let right = pairs().filter(|(a, b)| *a == b).count();
    let blind = (-1..=1)
        .map(|digit| truth[..total].iter().filter(|&&other| other == digit).count())
        .max()
        .unwrap_or(0);
    let verdict = if total == 0 {
        "There is no digit to read.".into()
    } else if right == total {
        format!("Reads all {total} digits.")
    } else if pairs().filter(|(a, b)| a.abs() == b.abs()).count() == total {
        format!("Finds which of the {total} digits are 0, but gets {} signs wrong.", total - right)
    } else if 2 * right > total + blind {
        format!("Reads most: {right} of {total} digits, where a blind guess gets {blind}.")
    } else {
        format!("Fails: {right} of {total} digits, where a blind guess gets {blind}.")
    };
    Reading { guess, right, total, blind, verdict }
}

/// The toggles of a project's run, and what they give away.
pub struct Leakage {
    setup: Setup,
    own: Recording,
    /// The same hardware on a key that the observer has chosen.
    profile: Option<Recording>,
}

impl Leakage {
    /// With no cycle recorded yet.
    pub fn new(project: &Project) -> Checked<Self> {
        let own = Recording::new(Session::open(project, &[])?.run)?;
        Ok(Self { setup: Setup::new(project)?, own, profile: None })
    }

    /// Records up to `budget` more cycles, and gives the share of all that is done.
    pub fn advance(&mut self, budget: usize) -> f64 {
        self.own.advance(budget)
    }

    /// For each cycle so far, the bits that toggled at the edge into it.
    pub fn toggles(&self) -> &[u16] {
        &self.own.toggles
    }

    /// Does up to `budget` cycles of the work that reading the key needs, and gives the share of it that is done.
    pub fn prepare(&mut self, budget: usize) -> Result<f64> {
        if self.setup.hardware.key_reader().is_some() {
            return Ok(self.own.advance(budget));
        }
        let profile = match self.profile.take() {
            Some(profile) => profile,
            None => {
                let own = self.setup.job().scalar;
                let jobs: Vec<Job> =
                    self.setup.seeded(8).into_iter().filter(|job| job.scalar != own).take(1).collect();
                Recording::new(Run::new(Rc::clone(&self.setup.hardware), &jobs))?
            }
        };
        Ok(self.profile.insert(profile).advance(budget).min(self.own.advance(budget)))
    }

    /// Each method's reading. The methods get the trace and the point; the scalar only marks them.
    pub fn read(&mut self) -> Result<Vec<Reading>> {
        self.prepare(usize::MAX)?;
        let guesses = match &self.profile {
            Some(Recording { run, toggles, .. }) => {
                vec![templates::read(run.spans(), &run.journal().outcomes[0], toggles, self.toggles())]
            }
            None => self
                .setup
                .hardware
                .key_reader()
                .map_or(Vec::new(), |reader| reader.read(&self.setup.job().point, self.toggles())),
        };
        let truth = self.own.run.journal().outcomes[0].values();
        Ok(guesses.into_iter().map(|guess| mark(guess, &truth)).collect())
    }
}
