//! The model of the top modules, with the testbench that feeds them their jobs.
//!
//! Jobs go in through `start_i`, each in the cycle in which the one before is done. Several jobs for
//! independent processors go in through the stream ports instead, whose results are always taken at once.

use std::rc::Rc;

use tauscope_arith::split::Splitting;
use tauscope_arith::{Bits, Point};

use super::control::{Control, Peer, Sense, State};
use super::dispatcher::{Dispatcher, TAG_BITS};
use super::plan::{MAX_PROCESSORS, Plan};
use super::unit::{Drive, Unit};
use super::{Built, narrate};
use crate::converter::{self, Token};
use crate::engine::{Digit, Journal, Outcome};
use crate::fifo::Fifo;
use crate::view::Scene;
use crate::{Hardware, Job, Machine};

/// A FAP with its controller and its queue of digits.
#[derive(Clone)]
pub(super) struct Lane {
    pub control: Control,
    pub unit: Unit,
    pub queue: Fifo<Token>,
    /// The ladder's part of the scalar.
    pub scalar: Bits,
    /// The cycle in which the controller's state began.
    state_start: usize,
    /// The job that ends on this processor, so far.
    job: Outcome,
}

#[derive(Clone)]
pub(super) struct Core {
    built: Rc<Built>,
    pub lanes: Vec<Lane>,
    pub converters: Vec<converter::Unit>,
    /// The dealer's next processor.
    pub turn: usize,
    /// Whether the point was not the fixed base point.
    pub refused: bool,
    pub dispatcher: Dispatcher,
    jobs: Rc<[Job]>,
    /// The jobs that have been started, and those whose result has been read.
    started: usize,
    retired: usize,
    /// What the input ports carry: the running job, until the next one can be offered.
    pub scalar: Bits,
    pub point: (Bits, Bits),
    cycle: usize,
}

impl Core {
    pub fn start(built: Rc<Built>, jobs: Rc<[Job]>, journal: &mut Journal) -> Self {
        let plan = &built.plan;
        let lane = Lane {
            control: Control::default(),
            unit: Unit::new(plan),
            queue: Fifo::new(plan.queue_depth()),
            scalar: Bits::ZERO,
            state_start: 0,
            job: Outcome::default(),
        };
        let mut core = Self {
            lanes: vec![lane; plan.shape.processors],
            converters: plan
                .converter
                .map_or(Vec::new(), |form| vec![converter::Unit::new(form); plan.converters()]),
            turn: 0,
            refused: false,
            dispatcher: Dispatcher::new(plan),
            built,
            jobs,
            started: 0,
            retired: 0,
            scalar: Bits::ZERO,
            point: Default::default(),
            cycle: 0,
        };
        core.present_next_job();
        if !core.streams() {
            core.clock(&mut Journal::default());
        }
        (0..core.lanes.len()).for_each(|lane| journal.begin(lane, narrate::span(&core, lane, 0)));
        core
    }

    pub fn plan(&self) -> &Plan {
        &self.built.plan
    }

    /// The cycles since a controller's state began.
    pub fn offset(&self, lane: usize) -> usize {
        self.cycle - self.lanes[lane].state_start
    }

    fn present_next_job(&mut self) {
        if let Some(job) = self.jobs.get(self.started) {
            self.scalar = job.scalar;
            self.point = job.point.map(|value| self.built.encode(value)).coordinates();
        }
    }

    /// Whether the jobs come through the stream ports.
    pub fn streams(&self) -> bool {
        self.plan().shape.independent() && self.jobs.len() > 1
    }

    pub fn busy(&self) -> bool {
        self.dispatcher.held.contains(&true)
            || self.lanes.iter().any(|lane| lane.control.state != State::Idle)
    }

    pub fn start_input(&self) -> bool {
        !self.streams() && self.started < self.jobs.len() && !self.busy()
    }

    /// The tag of the job that is offered at the stream port.
    pub fn job_offer(&self) -> Option<usize> {
        (self.streams() && self.started < self.jobs.len()).then_some(self.started % (1 << TAG_BITS))
    }

    pub fn job_ready(&self) -> bool {
        let converter = self.converters.is_empty() || self.converters.iter().any(converter::Unit::is_idle);
        let loading = self.lanes.iter().any(|lane| lane.control.state == State::Load);
        let direct =
            self.start_input() || self.dispatcher.direct && self.lanes[0].control.state != State::Idle;
        self.dispatcher.held.contains(&false) && converter && !loading && !direct
    }

    /// The processor on which a job starts at this cycle's end. A split job starts on all, and ends on this one.
    fn launch(&self) -> Option<usize> {
        let launches = self.start_input() || self.job_offer().is_some() && self.job_ready();
        self.dispatcher.held.iter().position(|held| !held).filter(|_| launches)
    }

    /// The processors that work on the job that ends on `lane`.
    fn crew(&self, lane: usize) -> std::ops::Range<usize> {
        if self.plan().shape.independent() { lane..lane + 1 } else { 0..self.lanes.len() }
    }

    fn sense(&self, lane: usize, start: bool) -> Sense<'_> {
        let peer = |round| {
            let Control { finished, empty, .. } = self.lanes[self.plan().peer(lane, round)?].control;
            Some(Peer { ready: finished, empty })
        };
        let Lane { queue, unit, scalar, .. } = &self.lanes[lane];
        Sense { start, scalar, token: queue.oldest(), zero: unit.zero, peers: [0, 1, 2].map(peer) }
    }

    /// The token that a controller takes in this cycle.
    pub fn taken(&self, lane: usize) -> Option<Token> {
        let (mut control, sense) = (self.lanes[lane].control, self.sense(lane, false));
        sense.token.filter(|_| control.tick(self.plan(), &sense))
    }

    /// The processor whose queue gets a converter's digit.
    fn destination(&self, converter: usize, token: Token) -> usize {
        match (self.plan().splitting(), token) {
            (Some(splitting), Token::Digit { position, .. }) => {
                splitting.lane(self.lanes.len(), position, self.turn)
            }
            _ => self.dispatcher.serves[converter].unwrap_or_default(),
        }
    }

    /// The token that enters each queue in this cycle.
    pub fn pushes(&self) -> [Option<Token>; MAX_PROCESSORS] {
        let mut pushes = [None; MAX_PROCESSORS];
        for (converter, token) in
            self.converters.iter().enumerate().filter_map(|(c, unit)| Some((c, unit.token()?)))
        {
            let lane = self.destination(converter, token);
            pushes[if token == Token::End { self.crew(lane) } else { lane..lane + 1 }].fill(Some(token));
        }
        pushes
    }

    /// What drives a FAP in this cycle.
    pub fn drive(&self, lane: usize) -> Drive {
        let (plan, control) = (self.plan(), &self.lanes[lane].control);
        let instruction = control.sequencer.issued().instruction;
        let point = || match control.round.checked_sub(1).and_then(|round| plan.peer(lane, round)) {
            Some(peer) => self.lanes[peer].unit.ports.map(Option::unwrap_or_default).into(),
            None if plan.shape.independent() => self.dispatcher.point,
            None => plan.bases.get(lane).copied().unwrap_or(self.point),
        };
        Drive { instruction, swap: control.swap, shift: control.shift, input: instruction.input(point) }
    }

    /// The point that a finished processor holds, in normal basis.
    pub fn result(&self, lane: usize) -> Option<Point> {
        let Lane { control, unit, .. } = &self.lanes[lane];
        match (control.finished, control.empty, unit.ports) {
            (true, true, _) => Some(Point::Infinity),
            (true, false, [Some(x), Some(y)]) => Some(Point::Affine(x, y)),
            _ => None,
        }
    }

    /// Whether a processor has finished a job whose point was refused.
    pub fn error(&self, lane: usize) -> bool {
        self.lanes[lane].control.finished && (self.refused || self.lanes[lane].control.invalid)
    }

    /// The point that a processor may give out.
    pub fn answer(&self, lane: usize) -> Option<Point> {
        self.result(lane).filter(|_| !self.error(lane))
    }

    /// Writes down what the converters give out in this cycle, and lets them and the dealer move on.
    fn convert(&mut self, cycle: usize) {
        for converter in 0..self.converters.len() {
            if let Some(token) = self.converters[converter].token() {
                let (lane, pace) = (self.destination(converter, token), self.plan().shape.divider);
                let owner = self.crew(lane).start;
                let (splitting, count, turn) = (self.plan().splitting(), self.lanes.len(), self.turn);
                let job = &mut self.lanes[owner].job;
                token.append(&mut job.digits, cycle, (2, pace), |at| {
                    splitting.map_or(lane, |how| how.lane(count, at, turn))
                });
                job.converter = Some((converter, cycle + 1 - job.start));
                let cyclic = splitting == Some(Splitting::Cyclic);
                self.turn = if cyclic && token != Token::End { (lane + 1) % count } else { 0 };
            }
            self.converters[converter].tick();
        }
    }

    /// The edge at which a job starts, apart from the controllers.
    fn begin_job(&mut self, lane: usize, converter: Option<usize>) {
        let (plan, tag) = (Rc::clone(&self.built.plan), self.job_offer());
        let mut job = Outcome { start: self.cycle, recoded: converter.is_some(), lane, ..Outcome::default() };
        if let Some(converter) = converter {
            self.converters[converter].load(&self.scalar);
            self.dispatcher.serves[converter] = Some(lane);
        } else {
            let crew = self.crew(lane);
            let bit = |i| Digit {
                value: self.scalar.bit(i).into(),
                ready: self.cycle,
                lane: lane + i / plan.window(),
            };
            job.digits = (0..plan.curve.degree()).map(bit).collect();
            crew.for_each(|j| {
                self.lanes[j].scalar = (self.scalar >> ((j - lane) * plan.window())).truncate(plan.window())
            });
        }
        self.refused = plan.bases.first().is_some_and(|&base| base != self.point);
        (self.dispatcher.point, self.dispatcher.direct) = (self.point, tag.is_none());
        if let Some(tag) = tag {
            (self.dispatcher.held[lane], self.dispatcher.tags[lane]) = (true, tag);
        }
        (self.lanes[lane].job, self.started) = (job, self.started + 1);
        if tag.is_some() {
            self.present_next_job();
        }
    }

    fn retire(&mut self, lane: usize, journal: &mut Journal) {
        let point = self.answer(lane).map(|point| point.map(|value| self.built.decode(value)));
        let Lane { job, state_start, .. } = &mut self.lanes[lane];
        journal.finish(Outcome { point, cycles: *state_start - job.start, ..std::mem::take(job) });
        self.retired += 1;
    }

    /// The processor whose result the dispatcher offers next.
    fn next_offer(&self) -> Option<usize> {
        (0..self.lanes.len())
            .find(|&lane| self.dispatcher.held[lane] && self.lanes[lane].control.state == State::Idle)
    }

    /// The edge into `self.cycle`. Everything is sampled first, as the flip-flops would.
    fn clock(&mut self, journal: &mut Journal) {
        let (count, launch, pushes) = (self.lanes.len(), self.launch(), self.pushes());
        let converter = self.converters.iter().position(converter::Unit::is_idle);
        let offer = if self.dispatcher.offer.is_some() { None } else { self.next_offer() };
        let mut next = [(Control::default(), false, false); MAX_PROCESSORS];
        for (lane, (control, takes, begins)) in next.iter_mut().enumerate().take(count) {
            let (before, start) =
                (self.lanes[lane].control, launch.is_some_and(|first| self.crew(first).contains(&lane)));
            *control = before;
            *takes = control.tick(self.plan(), &self.sense(lane, start));
            *begins = before.decides(start) && !(before.state.waits() && control.state == before.state);
            let waiting = self.crew(lane).start == lane
                && self.crew(lane).all(|j| self.lanes[j].control.state == State::Wait);
            self.lanes[lane].job.conversion_cycles += usize::from(waiting);
        }
        self.convert(self.cycle.saturating_sub(1));
        if let Some(taken) = std::mem::replace(&mut self.dispatcher.offer, offer) {
            self.dispatcher.held[taken] = false;
            self.retire(taken, journal);
        }
        // A processor reads only those above it, so in this order each still sees their old ports.
        for (lane, (control, takes, begins)) in next.into_iter().enumerate().take(count) {
            let drive = self.drive(lane);
            let state = &mut self.lanes[lane];
            state.unit.tick(&drive);
            state.queue.tick(pushes[lane], takes);
            state.control = control;
            if begins {
                state.state_start = self.cycle;
                journal.begin(lane, narrate::span(self, lane, self.cycle));
            }
        }
        if let Some(lane) = launch {
            self.begin_job(lane, converter);
        }
        if self.lanes[0].control.done && !self.streams() {
            self.retire(0, journal);
            self.present_next_job();
        }
    }

    /// Where a single processor is within a routine and the converter has finished, nothing else can move. Runs up to
    /// `most` cycles of that, short of the routine's last word, and says how many.
    fn run_alone(&mut self, most: usize) -> usize {
        let (plan, point) = (&self.built.plan, self.point);
        let [Lane { control, unit, .. }] = self.lanes.as_mut_slice() else { return 0 };
        if plan.shape.independent()
            || control.done
            || control.state == State::Idle
            || control.state.waits()
            || !self.converters.iter().all(converter::Unit::is_idle)
        {
            return 0;
        }
        let mut cycles = 0;
        while cycles < most {
            let (quiet, word) = (control.sequencer.pause.min(most - cycles), control.sequencer.issued());
            if quiet > 0 && unit.is_settled() {
                unit.pass(quiet);
                (control.sequencer.pause, cycles) = (control.sequencer.pause - quiet, cycles + quiet);
            } else if word.last {
                break;
            } else {
                let (instruction, swap, shift) = (word.instruction, control.swap, control.shift);
                unit.tick(&Drive { instruction, swap, shift, input: instruction.input(|| point) });
                control.sequencer.tick(&plan.rom, None);
                cycles += 1;
            }
        }
        cycles
    }

    /// The coming cycles in which only the multipliers and the pause counters move.
    fn quiet_cycles(&self) -> usize {
        let lane = |(index, Lane { control, unit, .. }): (usize, &Lane)| match control.state {
            _ if !unit.is_settled() || control.done => 0,
            State::Idle if !self.dispatcher.held[index] => usize::MAX,
            State::Join
                if self.plan().peer(index, control.round).is_some_and(|peer| self.result(peer).is_none()) =>
            {
                usize::MAX
            }
            _ => control.sequencer.pause,
        };
        let quiet = self.lanes.iter().enumerate().map(lane).min().unwrap_or_default();
        if quiet > 0 && self.converters.iter().all(converter::Unit::is_idle) && self.launch().is_none() {
            quiet
        } else {
            0
        }
    }
}

impl Machine for Core {
    fn advance(&mut self, budget: usize, journal: &mut Journal) -> usize {
        let first = self.cycle;
        while self.cycle - first < budget && !self.finished() {
            let quiet = self.quiet_cycles().min(budget - (self.cycle - first));
            self.cycle += quiet.max(1);
            if quiet == 0 {
                self.clock(journal);
                self.cycle += self.run_alone(budget - (self.cycle - first));
                continue;
            }
            for Lane { unit, control, .. } in &mut self.lanes {
                unit.pass(quiet);
                control.sequencer.pause = control.sequencer.pause.saturating_sub(quiet);
            }
        }
        self.cycle - first
    }

    fn finished(&self) -> bool {
        self.retired == self.jobs.len()
    }

    fn probe(&self, signal: usize) -> Option<Bits> {
        self.built.table.read(self, signal)
    }

    fn scene(&self, lane: usize) -> Scene {
        narrate::scene(self, lane)
    }

    fn fork(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }
}
