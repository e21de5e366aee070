//! The model of the top module, with the testbench that feeds it its jobs.

use std::rc::Rc;

use tauscope_arith::tau::Ring;
use tauscope_arith::{Bits, Point};

use super::control::{Control, Sense, State};
use super::plan::Plan;
use super::routines::Method;
use super::unit::{Drive, Unit};
use super::{Built, narrate};
use crate::converter::{Converter, Step, Token};
use crate::engine::{Digit, Journal, Outcome};
use crate::fifo::Fifo;
use crate::signal::Table;
use crate::view::Scene;
use crate::{Format, Hardware, Job, Machine, Storage};

/// The converter, and the queue through which its digits reach the controller.
#[derive(Clone)]
pub(super) struct Recoder {
    pub converter: Converter,
    pub queue: Fifo<Token>,
}

#[derive(Clone)]
pub(super) struct Core {
    built: Rc<Built>,
    pub recoder: Option<Recoder>,
    pub control: Control,
    pub unit: Unit,
    jobs: Rc<[Job]>,
    /// The jobs that have been started.
    started: usize,
    /// What the input ports carry: the running job, or in the cycle of its `done_o` the next one.
    scalar: Bits,
    point: (Bits, Bits),
    cycle: usize,
    /// The cycles in which the job and the controller's state began.
    job_start: usize,
    state_start: usize,
    waited: usize,
    digits: Vec<Digit>,
}

/// The queue holds every nonzero digit and the end mark, so the converter never stalls.
fn queue_depth(degree: usize) -> usize {
    Converter::pairs(degree) + 1
}

impl Core {
    pub fn start(built: Rc<Built>, jobs: Rc<[Job]>, journal: &mut Journal) -> Self {
        let mut core = Self {
            recoder: None,
            control: Control::default(),
            unit: Unit::new(&built.plan),
            built,
            jobs,
            started: 0,
            scalar: Bits::ZERO,
            point: Default::default(),
            cycle: 0,
            job_start: 0,
            state_start: 0,
            waited: 0,
            digits: Vec::new(),
        };
        core.present_next_job();
        core.clock();
        core.record(journal);
        core
    }

    pub fn plan(&self) -> &Plan {
        &self.built.plan
    }

    /// The cycles since the controller's state began.
    pub fn offset(&self) -> usize {
        self.cycle - self.state_start
    }

    fn present_next_job(&mut self) {
        if let Some(job) = self.jobs.get(self.started) {
            self.scalar = job.scalar;
            self.point = job.point.map(|value| self.built.encode(value)).coordinates();
        }
    }

    fn start_input(&self) -> bool {
        self.control.state == State::Idle && self.started < self.jobs.len()
    }

    fn sense(&self) -> Sense<'_> {
        let token = self.recoder.as_ref().and_then(|recoder| recoder.queue.oldest());
        Sense { start: self.start_input(), scalar: &self.scalar, token, zero: self.unit.zero }
    }

    /// The token that the controller takes in this cycle.
    pub fn taken(&self) -> Option<Token> {
        let (mut control, sense) = (self.control, self.sense());
        sense.token.filter(|_| control.tick(self.plan(), &sense))
    }

    /// One edge of the clock. Returns whether the controller's state begins anew.
    fn clock(&mut self) -> bool {
        let (start, before) = (self.start_input(), self.control);
        let mut control = before;
        let takes = control.tick(self.plan(), &self.sense());
        self.control = control;
        self.unit.tick(&before.drive(&self.point));
        if let Some(Recoder { converter, queue }) = &mut self.recoder {
            queue.tick(converter.token(), takes);
            converter.tick();
        }
        if start {
            self.started += 1;
            self.load_converter();
        }
        before.decides(start) && !(before.state == State::Wait && control.state == State::Wait)
    }

    fn load_converter(&mut self) {
        let curve = &self.plan().curve;
        let degree = curve.degree();
        if let (Method::Tnaf, Some(trace)) = (self.plan().shape.method, curve.frobenius_trace()) {
            let queue = self.recoder.take().map_or_else(|| Fifo::new(queue_depth(degree)), |old| old.queue);
            self.recoder =
                Some(Recoder { converter: Converter::start(Ring { trace, degree }, &self.scalar), queue });
        }
    }

    /// The point at the output ports, in normal basis; none while a job runs.
    fn output(&self) -> Option<Point> {
        match (self.control.finished, self.control.empty, self.unit.ports) {
            (true, true, _) => Some(Point::Infinity),
            (true, false, [Some(x), Some(y)]) => Some(Point::Affine(x, y)),
            _ => None,
        }
    }

    /// Notes the digit that leaves the converter in this cycle, and the zeros before it.
    fn note_digit(&mut self) {
        let token = self.recoder.as_ref().and_then(|recoder| recoder.converter.token());
        if let Some(Token::Digit { negative, position }) = token {
            let ready = |at: usize| self.cycle - (position / 2 - at / 2);
            self.digits.extend((self.digits.len()..position).map(|at| Digit { value: 0, ready: ready(at) }));
            self.digits.push(Digit { value: if negative { -1 } else { 1 }, ready: self.cycle });
        }
    }

    /// Writes down the state that begins in this cycle.
    fn record(&mut self, journal: &mut Journal) {
        self.state_start = self.cycle;
        journal.spans.push(narrate::span(self.plan(), &self.control, self.cycle));
        if self.control.state == State::Load {
            (self.job_start, self.waited) = (self.cycle, 0);
            let bits = if self.recoder.is_some() { 0 } else { self.plan().curve.degree() };
            self.digits =
                (0..bits).map(|i| Digit { value: self.scalar.bit(i).into(), ready: self.cycle }).collect();
        }
        if let Some(point) = self.output() {
            journal.outcomes.push(Outcome {
                point: point.map(|value| self.built.decode(value)),
                cycles: self.cycle - self.job_start,
                conversion_cycles: self.waited,
                digits: std::mem::take(&mut self.digits),
                recoded: self.recoder.is_some(),
            });
            self.present_next_job();
        }
    }

    /// The coming cycles in which only the multipliers and the pause counter move.
    fn quiet_cycles(&self) -> usize {
        let converting = self.recoder.as_ref().is_some_and(|recoder| recoder.converter.step != Step::Idle);
        if self.unit.is_settled() && !converting { self.control.sequencer.pause } else { 0 }
    }

    pub fn signals(plan: &Plan) -> Table<Self> {
        let degree = plan.curve.degree();
        let (flag, element) =
            (|port| (port, Format::Unsigned, 1), |storage| (storage, Format::Element, degree));
        let coordinates = |core: &Self| core.output().unwrap_or(Point::Infinity).coordinates();
        let table = Table::<Self>::new()
            .signal("start_i", flag(Storage::Input), Self::start_input)
            .signal("k_i", (Storage::Input, Format::Unsigned, degree), |core| core.scalar)
            .signal("x_i", element(Storage::Input), |core| core.point.0)
            .signal("y_i", element(Storage::Input), |core| core.point.1)
            .signal("busy_o", flag(Storage::Output), |core| core.control.state != State::Idle)
            .signal("done_o", flag(Storage::Output), |core| core.control.done)
            .signal("infinity_o", flag(Storage::Output), |core| core.output() == Some(Point::Infinity))
            .signal("error_o", flag(Storage::Output), |_| false)
            .signal("x_o", element(Storage::Output), move |core| coordinates(core).0)
            .signal("y_o", element(Storage::Output), move |core| coordinates(core).1)
            .nest("fap[0]", Unit::signals(plan), |core| &core.unit)
            .signal("fap[0].result", element(Storage::Wire), |core| {
                core.unit.result(&core.control.drive(&core.point))
            })
            .nest("control[0]", Control::signals(plan), |core| &core.control);
        if plan.shape.method == Method::Ladder {
            return table;
        }
        let bits = Token::position_bits(degree);
        let queue = Fifo::signals(queue_depth(degree), bits + 2, move |token: Token| token.encode(bits));
        table.nest("converter[0]", Converter::signals(degree), |core| &core.started_recoder().converter).nest(
            "queue[0]",
            queue,
            |core| &core.started_recoder().queue,
        )
    }

    fn started_recoder(&self) -> &Recoder {
        self.recoder.as_ref().expect("a τNAF core loads its converter with the first job")
    }
}

impl Control {
    fn drive<'a>(&self, point: &'a (Bits, Bits)) -> Drive<'a> {
        Drive { instruction: self.sequencer.issued().instruction, swap: self.swap, shift: self.shift, point }
    }
}

impl Machine for Core {
    fn advance(&mut self, budget: usize, journal: &mut Journal) -> usize {
        let first = self.cycle;
        while self.cycle - first < budget && !self.finished() {
            let quiet = self.quiet_cycles().min(budget - (self.cycle - first));
            if quiet > 0 {
                self.unit.pass(quiet);
                self.control.sequencer.pause -= quiet;
                self.cycle += quiet;
                continue;
            }
            self.note_digit();
            self.waited += usize::from(self.control.state == State::Wait);
            self.cycle += 1;
            if self.clock() {
                self.record(journal);
            }
        }
        self.cycle - first
    }

    fn finished(&self) -> bool {
        self.control.done && self.started == self.jobs.len()
    }

    fn probe(&self, signal: usize) -> Option<Bits> {
        self.built.table.read(self, signal)
    }

    fn scene(&self) -> Scene {
        narrate::scene(self)
    }

    fn fork(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }
}
