//! The model of the top modules: their registers, and one clock edge.
//!
//! The wires between the modules are in [`wiring`], and the ways to pass over cycles in [`skipping`].

mod skipping;
mod wiring;

use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_arith::split::Splitting;
use tauscope_converter::Token;
use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::{Core, Digit, Fifo, Journal, Outcome};

use crate::model::backlog::Backlog;
use crate::model::control::Control;
use crate::model::dispatcher::Dispatcher;
use crate::model::recoder::Recoder;
use crate::model::spans;
use crate::model::unit::{Unit, ram_word};
use crate::program::architecture::Architecture;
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
    /// Room for what the controller does at an edge, until all the others have seen it as it was.
    decision: Decision,
}

#[derive(Clone)]
pub(crate) struct FapCore {
    architecture: Rc<Architecture>,
    inputs: Inputs,
    pub lanes: Vec<Lane>,
    pub recoders: Vec<Recoder>,
    /// Where scalars are converted ahead of their jobs.
    pub backlog: Option<Backlog>,
    /// The dealer's next processor.
    pub turn: usize,
    /// Whether the point was not the fixed base point.
    pub refused: bool,
    pub dispatcher: Dispatcher,
    cycle: usize,
}

/// What a controller does at the coming edge.
#[derive(Clone, Copy, Default)]
struct Decision {
    /// Its registers after that.
    control: Control,
    takes_token: bool,
    begins_span: bool,
}

impl FapCore {
    pub fn new(architecture: &Rc<Architecture>) -> Self {
        let depth = architecture.queue_depth();
        let lane = Lane {
            control: Control::new(architecture),
            unit: Unit::new(architecture),
            queue: if architecture.parameters.has_table() { Fifo::reversed(depth) } else { Fifo::new(depth) },
            scalar: Bits::ZERO,
            state_start: 0,
            job: Outcome::default(),
            decision: Decision::default(),
        };
        Self {
            architecture: Rc::clone(architecture),
            inputs: Inputs::IDLE,
            lanes: vec![lane; architecture.parameters.processors],
            recoders: Recoder::new(architecture)
                .map_or(Vec::new(), |recoder| vec![recoder; architecture.converters()]),
            backlog: architecture.parameters.ahead.then(|| Backlog::new(architecture)),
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

    /// Clocks a copy of a controller, so that the others still see it as it was.
    fn decide(&self, lane: usize, start: bool) -> Decision {
        let before = &self.lanes[lane].control;
        let mut control = *before;
        let takes_token = control.tick(self.architecture(), &self.control_inputs(lane, start));
        // A controller that waits decides anew in every cycle, but the whole wait is one span.
        let waits_on = before.state.waits() && control.state == before.state;
        Decision { control, takes_token, begins_span: before.decides(start) && !waits_on }
    }

    /// Counts this cycle against the conversion if a job ends on this processor, and all that work on it wait.
    fn note_waiting(&mut self, lane: usize) {
        let mut crew = self.crew(lane);
        if crew.start == lane && crew.all(|member| self.lanes[member].control.state == State::Wait) {
            self.lanes[lane].job.conversion_cycles += 1;
        }
    }

    /// Gives a job its digits, for the journal, as their end mark reaches its processor.
    fn note_conversion(&mut self, converter: usize, lane: usize) {
        let recoder = &mut self.recoders[converter];
        let job = &mut self.lanes[lane].job;
        job.digits = std::mem::take(&mut recoder.digits);
        job.converter = Some((converter, recoder.cycles));
        job.head_start = job.start - recoder.start;
        if self.architecture.parameters.independent() {
            job.digits.iter_mut().for_each(|digit| digit.lane = lane);
        }
    }

    /// The edge that ends `cycle`, for the converters and the dealer.
    fn clock_converters(&mut self, cycle: usize) {
        let splitting = self.architecture.splitting();
        let processors = self.lanes.len();
        let turn = self.turn;
        for converter in 0..self.recoders.len() {
            let dealt = self.dealt(converter);
            if let Some(backlog) = &mut self.backlog {
                backlog.places[converter].pass_digits(self.recoders[converter].token());
            }
            let lane_of = |position| splitting.map_or(0, |how| how.lane(processors, position, turn));
            self.recoders[converter].tick(cycle, lane_of);
            match dealt {
                Some(Token::End) => {
                    self.note_conversion(converter, self.destination(converter, Token::End));
                    // Each scalar is dealt from processor 0 on.
                    self.turn = 0;
                }
                Some(_) if splitting == Some(Splitting::Cyclic) => self.turn = (turn + 1) % processors,
                _ => {}
            }
        }
    }

    /// Gives each ladder of a job its window of k. Returns the bits as the job's digits.
    fn load_ladders(&mut self, first: usize) -> Vec<Digit> {
        let window = self.architecture.window();
        let scalar = self.inputs.scalar;
        for (index, lane) in self.crew(first).enumerate() {
            self.lanes[lane].scalar = (scalar >> (index * window)).truncate(window);
        }
        let digit = |position| Digit {
            value: scalar.bit(position).into(),
            ready: self.cycle,
            lane: first + position / window,
        };
        (0..self.architecture.curve.degree()).map(digit).collect()
    }

    /// The edge at which a job starts, apart from the controllers.
    fn begin_job(&mut self, lane: usize, converter: Option<usize>) {
        let mut job = Outcome { start: self.cycle, recoded: converter.is_some(), lane, ..Outcome::default() };
        let waited =
            self.backlog.as_ref().and_then(Backlog::next).map(|place| (place.point, Some(place.tag)));
        let (point, tag) = waited.unwrap_or((self.inputs.point.coordinates(), self.inputs.offer));
        if let Some(backlog) = &mut self.backlog {
            backlog.release();
        }
        if let Some(converter) = converter {
            if waited.is_none() {
                self.recoders[converter].load(&self.inputs.scalar, self.cycle);
            }
            self.dispatcher.serves[converter] = Some(lane);
        } else {
            job.digits = self.load_ladders(lane);
        }
        self.lanes[lane].job = job;

        // Ladders in windows start from a table of one point's multiples, which is wrong for any other point.
        self.refused = self.architecture.bases.first().is_some_and(|&base| base != point);
        self.dispatcher.accept(lane, point, tag);
    }

    /// The edge at which the backlog takes a job, and starts on its scalar.
    fn take_ahead(&mut self, tag: usize) {
        let Some(backlog) = &mut self.backlog else { return };
        let converter = backlog.take(tag, self.inputs.point.coordinates());
        self.recoders[converter].load(&self.inputs.scalar, self.cycle);
    }

    /// The outcome of the job that has ended on a processor.
    fn retire(&mut self, lane: usize) -> Outcome {
        let normal = self.architecture.curve.normal();
        let at_ports = self.answer(lane).point();
        let point = at_ports.map(|point| point.map(|value| normal.to_polynomial(value)));
        // A streamed result may have waited to be offered. The job ended when its controller became idle.
        let Lane { job, state_start, .. } = &mut self.lanes[lane];
        Outcome { point, cycles: *state_start - job.start, ..std::mem::take(job) }
    }

    /// The edge for the stream's result ports. Returns the outcome of the job whose result is taken.
    fn clock_offer(&mut self) -> Option<Outcome> {
        // The harness takes a result in the cycle in which it is offered.
        let Some(taken) = self.dispatcher.offer.take() else {
            self.dispatcher.offer = (0..self.lanes.len()).find(|&lane| self.has_result_to_offer(lane));
            return None;
        };
        self.dispatcher.held[taken] = false;
        Some(self.retire(taken))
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
        let holds_streamed_job = self.dispatcher.held.contains(&true) || self.has_waiting_job();
        holds_streamed_job || self.lanes.iter().any(|lane| lane.control.state != State::Idle)
    }

    fn done(&self) -> bool {
        self.lanes[0].control.done && !self.streams()
    }

    fn job_ready(&self) -> bool {
        match &self.backlog {
            Some(backlog) => backlog.has_room() && !self.runs_direct_job(),
            None => self.can_dispatch(),
        }
    }

    fn clock(&mut self, time: Time, journal: &mut Journal) -> Option<Outcome> {
        self.cycle = time.cycle;
        let processors = self.lanes.len();

        // Flip-flops all sample at once. So whatever one module reads of another is read before either changes.
        let launch = self.launch();
        let pushes = self.pushes();
        let free_converter = self.free_converter();
        let taken_ahead = self.inputs.offer.filter(|_| self.backlog.is_some() && self.job_ready());
        for lane in 0..processors {
            let starts = launch.is_some_and(|first| self.crew(first).contains(&lane));
            self.lanes[lane].decision = self.decide(lane, starts);
            self.note_waiting(lane);
        }

        self.clock_converters(self.cycle.saturating_sub(1));
        let streamed = self.clock_offer();
        // A processor reads only those above it, so in this order each still sees their old ports.
        for (index, &push) in pushes[..processors].iter().enumerate() {
            let unit_inputs = self.unit_inputs(index);
            let lane = &mut self.lanes[index];
            lane.unit.tick(&unit_inputs);
            lane.queue.tick(push, lane.decision.takes_token);
            lane.control = lane.decision.control;
            if lane.decision.begins_span {
                lane.state_start = self.cycle;
                journal.begin(index, spans::span(self, index, self.cycle));
            }
        }
        if let Some(lane) = launch {
            self.begin_job(lane, free_converter);
        }
        if let Some(tag) = taken_ahead {
            self.take_ahead(tag);
        }
        if self.done() { Some(self.retire(0)) } else { streamed }
    }

    fn skip(&mut self, _time: Time, most: usize) -> usize {
        let mut cycles = self.run_alone(most);
        if cycles == 0 {
            cycles = self.await_reduction(most);
        }
        if cycles == 0 {
            cycles = self.pass_quiet_cycles(most);
        }
        if cycles > 0 {
            // Nothing that they look at has moved, so one edge does for all.
            for Lane { control, queue, scalar, .. } in &mut self.lanes {
                control.look_ahead(&self.architecture, queue.next_out(), scalar);
            }
        }
        self.cycle += cycles;
        cycles
    }

    fn rekey(&mut self) {
        let Lane { control, queue, scalar, .. } = &mut self.lanes[0];
        *scalar = self.inputs.scalar;
        // Registered control keeps a byte of it ready.
        control.look_ahead(&self.architecture, queue.next_out(), scalar);
    }

    fn flip(&mut self, signal: &str, bit: usize) {
        let word = ram_word(signal).and_then(|(lane, address)| self.lanes[lane].unit.ram[address].as_mut());
        if let Some(word) = word {
            *word ^= Bits::ONE << bit;
        }
    }

    fn open_lanes(&self, journal: &mut Journal) {
        journal.lanes = (0..self.lanes.len()).map(|lane| vec![spans::span(self, lane, 0)]).collect();
    }
}
