//! A model of what a core's power would show: the flip-flops and memory bits that toggle in each cycle. It has no
//! noise, no glitches and no logic, so it is no measurement.

use std::rc::Rc;

use serde::Serialize;
use tauscope_arith::Bits;
use tauscope_base::{Problem, Result};
use tauscope_kit::engine::{Cursor, Run};
use tauscope_kit::{Guess, Job, Outcome, Phase, Storage};
use tauscope_project::{Checked, Project, Session, Setup};
use tsify::Tsify;

use crate::{recovery, templates};

/// The most cycles of a run whose toggles are kept.
const CYCLE_LIMIT: usize = 16_000_000;

/// A run, and its toggles so far.
struct Recording {
    run: Run,
    /// The signals that hold state, each with its latest value. What has not been written counts as 0.
    state: Vec<(usize, Bits)>,
    /// The last cycle recorded.
    cursor: Cursor,
    toggles: Vec<u16>,
}

impl Recording {
    fn new(mut run: Run) -> Result<Self> {
        if !run.compute(CYCLE_LIMIT)? {
            let cause = "Its leakage is kept for 16 million cycles at most.";
            return Err(Problem::new("run", cause, "Choose faster hardware or a smaller curve."));
        }
        let cursor = run.seek(0)?;
        let mut state = Vec::new();
        for (index, signal) in run.hardware().signals().iter().enumerate() {
            if matches!(signal.storage, Storage::Register | Storage::Memory) {
                state.push((index, cursor.machine().probe(index).unwrap_or_default()));
            }
        }
        // Cycle 0 has no cycle before it to differ from.
        Ok(Self { state, cursor, toggles: vec![0], run })
    }

    fn record_cycle(&mut self) {
        self.cursor.advance(1);
        let machine = self.cursor.machine();
        let mut toggled = 0;
        for (signal, value) in self.state.iter_mut().filter(|(signal, _)| !machine.has_rested(*signal)) {
            let new = machine.probe(*signal).unwrap_or_default();
            toggled += value.distance(&new);
            *value = new;
        }
        self.toggles.push(u16::try_from(toggled).unwrap_or(u16::MAX));
    }

    /// Records up to `budget` more cycles, and gives the share of all that is done.
    fn advance(&mut self, budget: usize) -> f64 {
        let remaining = self.run.cycles() - self.cursor.cycle();
        for _ in 0..budget.min(remaining) {
            self.record_cycle();
        }
        self.toggles.len() as f64 / (self.run.cycles() + 1) as f64
    }

    fn outcome(&self) -> &Outcome {
        &self.run.journal().outcomes[0]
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
    /// The number that the digits stand for, modulo n and in hex. It is the key only if they are all right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The outcome, as a sentence.
    pub verdict: String,
    /// The same in few words.
    pub brief: String,
}

fn mark(guess: Guess, outcome: &Outcome, setup: &Setup) -> Reading {
    let total = outcome.length();
    let truth = &outcome.values()[..total];
    let pairs = || truth.iter().copied().zip(guess.digits.iter().map(|digit| digit.value));
    let right = pairs().filter(|(actual, guessed)| actual == guessed).count();
    let right_but_for_sign = pairs().filter(|(actual, guessed)| actual.abs() == guessed.abs()).count();
    let occurrences = |value| truth.iter().filter(|&&digit| digit == value).count();
    let blind = (-1..=1).map(occurrences).max().unwrap_or(0);
    let is_nearer_to_all_than_to_blind = 2 * right > total + blind;
    let (verdict, brief) = if total == 0 {
        ("There is no digit to read.".into(), None)
    } else if right == total {
        (format!("Reads all {total} digits."), None)
    } else if right_but_for_sign == total {
        let wrong = total - right;
        let verdict = format!("Finds which of the {total} digits are 0, but gets {wrong} signs wrong.");
        (verdict, Some(format!("Reads all but {wrong} signs.")))
    } else {
        let grade = if is_nearer_to_all_than_to_blind { "Reads most" } else { "Fails" };
        let score = format!("{grade}: {right} of {total} digits");
        (format!("{score}, where a blind guess gets {blind}."), Some(format!("{score}.")))
    };
    let brief = brief.unwrap_or_else(|| verdict.clone());
    let read: Vec<i8> = pairs().map(|(_, guessed)| guessed).collect();
    let key = recovery::key(setup.hardware.curve(), &read, truth, &setup.job().scalar);
    Reading { guess, right, total, blind, key: key.map(|key| format!("{key:x}")), verdict, brief }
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

    /// Begins to record the same hardware on the first seeded scalar that is not the project's own.
    fn begin_profile(&self) -> Result<Recording> {
        let own = self.setup.job().scalar;
        let others = self.setup.seeded(8).into_iter().filter(|job| job.scalar != own);
        let jobs: Vec<Job> = others.take(1).collect();
        Recording::new(Run::new(Rc::clone(&self.setup.hardware), &jobs))
    }

    /// Does up to `budget` cycles of the work that reading the key needs, and gives the share of it that is done.
    pub fn prepare(&mut self, budget: usize) -> Result<f64> {
        // A design's own methods need no templates, and so no second run.
        let needs_profile = self.setup.hardware.key_reader().is_none();
        if needs_profile && self.profile.is_none() {
            self.profile = Some(self.begin_profile()?);
        }
        let profile_share = self.profile.as_mut().map_or(1.0, |profile| profile.advance(budget));
        Ok(self.own.advance(budget).min(profile_share))
    }

    /// Each method's reading. The methods get the trace and the point; the scalar only marks them.
    pub fn read(&mut self) -> Result<Vec<Reading>> {
        self.prepare(usize::MAX)?;
        let mut guesses = Vec::new();
        // The key is that of the first job. What comes once another curve is loaded is no part of its trace.
        let reload = self.own.run.spans().iter().find(|span| span.phase == Phase::Reload);
        let toggles = &self.toggles()[..reload.map_or(self.toggles().len(), |span| span.start)];
        if let Some(reader) = self.setup.hardware.key_reader() {
            guesses.extend(reader.read(&self.setup.job().point, toggles));
        }
        if let Some(profile) = &self.profile {
            guesses.push(templates::read(profile.run.spans(), profile.outcome(), &profile.toggles, toggles));
        }
        Ok(guesses.into_iter().map(|guess| mark(guess, self.own.outcome(), &self.setup)).collect())
    }
}
