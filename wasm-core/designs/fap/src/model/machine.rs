//! The model of the top modules.

use std::rc::Rc;

use tauscope_arith::split::Splitting;
use tauscope_arith::{Bits, Point};
use tauscope_converter::{Token, Unit as ConverterUnit};
use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::ports::Answer;
use tauscope_kit::{Core, Digit, Fifo, Journal, Outcome};

use crate::model::control::{Control, Peer, Sense};
use crate::model::dispatcher::Dispatcher;
use crate::model::spans;
use crate::model::unit::{Drive, Unit};
use crate::program::architecture::{Architecture, MAX_PROCESSORS};
use crate::program::state::State;

/// A FAP with its controller and its queue of digits.
#[derive(Clone)]
pub(crate) struct Lane {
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
pub(crate) struct FapCore {
    architecture: Rc<Architecture>,
    inputs: Inputs,
    pub lanes: Vec<Lane>,
    pub converters: Vec<ConverterUnit>,
    /// The dealer's next processor.
    pub turn: usize,
    /// Whether the point was not the fixed base point.
    pub refused: bool,
    pub dispatcher: Dispatcher,
    cycle: usize,
}

impl FapCore {
    pub fn new(architecture: &Rc<Architecture>) -> Self {
        let lane = Lane {
            control: Control::default(),
            unit: Unit::new(architecture),
            queue: Fifo::new(architecture.queue_depth()),
            scalar: Bits::ZERO,
            state_start: 0,
            job: Outcome::default(),
        };
        let converter = architecture.converter.map(ConverterUnit::new);
        Self {
            architecture: Rc::clone(architecture),
            inputs: Inputs::IDLE,
            lanes: vec![lane; architecture.parameters.processors],
            converters: converter.map_or(Vec::new(), |unit| vec![unit; architecture.converters()]),
            turn: 0,
            refused: false,
            dispatcher: Dispatcher::new(architecture),
            cycle: 0,
        }
    }

    pub fn architecture(&self) -> &Architecture {
        &self.architecture
    }

    /// The cycles since a controller's state began.
    pub fn offset(&self, lane: usize) -> usize {
        self.cycle - self.lanes[lane].state_start
    }

    /// Whether the jobs come through the stream ports.
    pub fn streams(&self) -> bool {
        self.inputs.streaming
    }

    /// The processor on which a job starts at this cycle's end. A split job starts on all, and ends on this one.
    fn launch(&self) -> Option<usize> {
        let launches = self.inputs.start || self.inputs.offer.is_some() && self.job_ready();
        self.dispatcher.held.iter().position(|held| !held).filter(|_| launches)
    }

    /// The processors that work on the job that ends on `lane`.
    fn crew(&self, lane: usize) -> std::ops::Range<usize> {
        if self.architecture().parameters.independent() { lane..lane + 1 } else { 0..self.lanes.len() }
    }

    fn sense(&self, lane: usize, start: bool) -> Sense<'_> {
        let peer = |round| {
            let Control { finished, empty, .. } = self.lanes[self.architecture().peer(lane, round)?].control;
            Some(Peer { ready: finished, empty })
        };
        let Lane { queue, unit, scalar, .. } = &self.lanes[lane];
        Sense { start, scalar, token: queue.oldest(), zero: unit.zero, peers: [0, 1, 2].map(peer) }
    }

    /// The token that a controller takes in this cycle.
    pub fn taken(&self, lane: usize) -> Option<Token> {
        let (mut control, sense) = (self.lanes[lane].control, self.sense(lane, false));
        sense.token.filter(|_| control.tick(self.architecture(), &sense))
    }

    /// The processor whose queue gets a converter's digit.
    fn destination(&self, converter: usize, token: Token) -> usize {
        match (self.architecture().splitting(), token) {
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
        let (architecture, control) = (self.architecture(), &self.lanes[lane].control);
        let instruction = control.sequencer.issued().instruction;
        let point = || match control.round.checked_sub(1).and_then(|round| architecture.peer(lane, round)) {
            Some(peer) => self.lanes[peer].unit.ports.map(Option::unwrap_or_default).into(),
            None if architecture.parameters.independent() => self.dispatcher.point,
            None => architecture.bases.get(lane).copied().unwrap_or(self.inputs.point.coordinates()),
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

    /// What a processor gives out.
    pub fn answer(&self, lane: usize) -> Answer {
        if self.error(lane) {
            Answer::Refused
        } else {
            self.result(lane).map_or(Answer::Pending, Answer::Product)
        }
    }

    /// Writes down what the converters give out in this cycle, and lets them and the dealer move on.
    fn convert(&mut self, cycle: usize) {
        for converter in 0..self.converters.len() {
            if let Some(token) = self.converters[converter].token() {
                let (lane, pace) =
                    (self.destination(converter, token), self.architecture().parameters.divider);
                let owner = self.crew(lane).start;
                let (splitting, count, turn) = (self.architecture().splitting(), self.lanes.len(), self.turn);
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
        let (architecture, tag) = (Rc::clone(&self.architecture), self.inputs.offer);
        let mut job = Outcome { start: self.cycle, recoded: converter.is_some(), lane, ..Outcome::default() };
        if let Some(converter) = converter {
            self.converters[converter].load(&self.inputs.scalar);
            self.dispatcher.serves[converter] = Some(lane);
        } else {
            let crew = self.crew(lane);
            let bit = |i| Digit {
                value: self.inputs.scalar.bit(i).into(),
                ready: self.cycle,
                lane: lane + i / architecture.window(),
            };
            job.digits = (0..architecture.curve.degree()).map(bit).collect();
            crew.for_each(|j| {
                self.lanes[j].scalar = (self.inputs.scalar >> ((j - lane) * architecture.window()))
                    .truncate(architecture.window())
            });
        }
        self.refused =
            architecture.bases.first().is_some_and(|&base| base != self.inputs.point.coordinates());
        (self.dispatcher.point, self.dispatcher.direct) = (self.inputs.point.coordinates(), tag.is_none());
        if let Some(tag) = tag {
            (self.dispatcher.held[lane], self.dispatcher.tags[lane]) = (true, tag);
        }
        self.lanes[lane].job = job;
    }

    /// The outcome of the job that has ended on a processor.
    fn retire(&mut self, lane: usize) -> Outcome {
        let normal = self.architecture.curve.normal();
        let point = self.answer(lane).point().map(|point| point.map(|value| normal.to_polynomial(value)));
        let Lane { job, state_start, .. } = &mut self.lanes[lane];
        Outcome { point, cycles: *state_start - job.start, ..std::mem::take(job) }
    }

    /// The processor whose result the dispatcher offers next.
    fn next_offer(&self) -> Option<usize> {
        (0..self.lanes.len())
            .find(|&lane| self.dispatcher.held[lane] && self.lanes[lane].control.state == State::Idle)
    }

    /// Where a single processor is within a routine and the converter has finished, nothing else can move. Runs up to
    /// `most` cycles of that, short of the routine's last word, and says how many.
    fn run_alone(&mut self, most: usize) -> usize {
        let architecture = &self.architecture;
        let [Lane { control, unit, .. }] = self.lanes.as_mut_slice() else { return 0 };
        if architecture.parameters.independent()
            || control.done
            || control.state == State::Idle
            || control.state.waits()
            || !self.converters.iter().all(ConverterUnit::is_idle)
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
                unit.tick(&Drive {
                    instruction,
                    swap,
                    shift,
                    input: instruction.input(|| self.inputs.point.coordinates()),
                });
                control.sequencer.tick(&architecture.rom, None);
                cycles += 1;
            }
        }
        cycles
    }

    /// Lets such quiet cycles pass as [`Self::quiet_cycles`] counts.
    fn pass(&mut self, cycles: usize) {
        if cycles == 0 {
            return;
        }
        for Lane { unit, control, .. } in &mut self.lanes {
            unit.pass(cycles);
            control.sequencer.pause = control.sequencer.pause.saturating_sub(cycles);
        }
    }

    /// The coming cycles in which only the multipliers and the pause counters move.
    fn quiet_cycles(&self) -> usize {
        let lane = |(index, Lane { control, unit, .. }): (usize, &Lane)| match control.state {
            _ if !unit.is_settled() || control.done => 0,
            State::Idle if !self.dispatcher.held[index] => usize::MAX,
            State::Join
                if self
                    .architecture()
                    .peer(index, control.round)
                    .is_some_and(|peer| self.result(peer).is_none()) =>
            {
                usize::MAX
            }
            _ => control.sequencer.pause,
        };
        let quiet = self.lanes.iter().enumerate().map(lane).min().unwrap_or_default();
        if quiet > 0 && self.converters.iter().all(ConverterUnit::is_idle) && self.launch().is_none() {
            quiet
        } else {
            0
        }
    }
}

impl Core for FapCore {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn inputs_mut(&mut self) -> &mut Inputs {
        &mut self.inputs
    }

    fn busy(&self) -> bool {
        self.dispatcher.held.contains(&true)
            || self.lanes.iter().any(|lane| lane.control.state != State::Idle)
    }

    fn done(&self) -> bool {
        self.lanes[0].control.done && !self.streams()
    }

    fn job_ready(&self) -> bool {
        let has_processor = self.dispatcher.held.contains(&false);
        let has_converter = self.converters.is_empty() || self.converters.iter().any(ConverterUnit::is_idle);
        // The dispatcher holds one point, which a processor that is loading still needs.
        let loading = self.lanes.iter().any(|lane| lane.control.state == State::Load);
        let runs_direct_job =
            self.inputs.start || self.dispatcher.direct && self.lanes[0].control.state != State::Idle;
        has_processor && has_converter && !loading && !runs_direct_job
    }

    /// Everything is sampled first, as the flip-flops would.
    fn clock(&mut self, time: Time, journal: &mut Journal) -> Option<Outcome> {
        self.cycle = time.cycle;
        let (count, launch, pushes) = (self.lanes.len(), self.launch(), self.pushes());
        let converter = self.converters.iter().position(ConverterUnit::is_idle);
        let offer = if self.dispatcher.offer.is_some() { None } else { self.next_offer() };
        let mut next = [(Control::default(), false, false); MAX_PROCESSORS];
        for (lane, (control, takes, begins)) in next.iter_mut().enumerate().take(count) {
            let (before, start) =
                (self.lanes[lane].control, launch.is_some_and(|first| self.crew(first).contains(&lane)));
            *control = before;
            *takes = control.tick(self.architecture(), &self.sense(lane, start));
            *begins = before.decides(start) && !(before.state.waits() && control.state == before.state);
            let waiting = self.crew(lane).start == lane
                && self.crew(lane).all(|j| self.lanes[j].control.state == State::Wait);
            self.lanes[lane].job.conversion_cycles += usize::from(waiting);
        }
        self.convert(self.cycle.saturating_sub(1));
        let mut outcome = None;
        if let Some(taken) = std::mem::replace(&mut self.dispatcher.offer, offer) {
            self.dispatcher.held[taken] = false;
            outcome = Some(self.retire(taken));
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
                journal.begin(lane, spans::span(self, lane, self.cycle));
            }
        }
        if let Some(lane) = launch {
            self.begin_job(lane, converter);
        }
        if self.done() { Some(self.retire(0)) } else { outcome }
    }

    fn skip(&mut self, _time: Time, most: usize) -> usize {
        let mut cycles = self.run_alone(most);
        if cycles == 0 {
            cycles = self.quiet_cycles().min(most);
            self.pass(cycles);
        }
        self.cycle += cycles;
        cycles
    }

    fn open_lanes(&self, journal: &mut Journal) {
        journal.lanes = (0..self.lanes.len()).map(|lane| vec![spans::span(self, lane, 0)]).collect();
    }
}
