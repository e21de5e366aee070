//! The combinational logic between the modules: what each one sees of the others in a cycle.

use std::ops::Range;

use tauscope_arith::{Bits, Point};
use tauscope_converter::Token;
use tauscope_kit::ports::Answer;

use super::{FapCore, Lane};
use crate::model::control::{ControlInputs, Peer};
use crate::model::recoder::Recoder;
use crate::model::unit::UnitInputs;
use crate::parameters::MAX_PROCESSORS;
use crate::program::state::State;

impl FapCore {
    pub fn has_waiting_job(&self) -> bool {
        self.backlog.as_ref().is_some_and(|backlog| backlog.next().is_some())
    }

    pub(super) fn runs_direct_job(&self) -> bool {
        self.inputs.start || self.dispatcher.direct && self.lanes[0].control.state != State::Idle
    }

    /// The converter that serves the next job to start.
    pub(super) fn free_converter(&self) -> Option<usize> {
        match &self.backlog {
            Some(backlog) => Some(backlog.head),
            None => self.recoders.iter().position(Recoder::is_idle),
        }
    }

    /// Whether the dispatcher can give a job to a processor.
    pub(super) fn can_dispatch(&self) -> bool {
        let has_processor = self.dispatcher.held.contains(&false);
        let has_converter = self.recoders.is_empty() || self.free_converter().is_some();
        // The dispatcher holds one point, which a processor that is loading still needs.
        let loading = self.lanes.iter().any(|lane| lane.control.state == State::Load);
        has_processor && has_converter && !loading && !self.runs_direct_job()
    }

    /// The processor on which a job starts at this cycle's end. A split job starts on all, and ends on this one.
    pub(super) fn launch(&self) -> Option<usize> {
        let is_offered =
            if self.backlog.is_some() { self.has_waiting_job() } else { self.inputs.offer.is_some() };
        let launches = self.inputs.start || is_offered && self.can_dispatch();
        if launches { self.dispatcher.held.iter().position(|held| !held) } else { None }
    }

    /// The processors that work on the same job as `lane`.
    pub(super) fn crew(&self, lane: usize) -> Range<usize> {
        if self.architecture.parameters.independent() { lane..lane + 1 } else { 0..self.lanes.len() }
    }

    /// What a controller sees of the processor whose point it adds in a round.
    fn peer(&self, lane: usize, round: usize) -> Option<Peer> {
        let control = &self.lanes[self.architecture.peer(lane, round)?].control;
        Some(Peer { ready: control.finished, empty: control.empty })
    }

    pub(super) fn control_inputs(&self, lane: usize, start: bool) -> ControlInputs<'_> {
        let Lane { queue, unit, scalar, .. } = &self.lanes[lane];
        let peers = [0, 1, 2].map(|round| self.peer(lane, round));
        let projective_end = if lane == 0 { State::Invert } else { State::Hold };
        let after_rounds = self.architecture.parameters.merges_projectively().then_some(projective_end);
        ControlInputs { start, scalar, token: queue.next_out(), zero: unit.zero, peers, after_rounds }
    }

    /// The token that a controller takes in this cycle.
    pub fn taken(&self, lane: usize) -> Option<Token> {
        if self.decide(lane, false).takes_token { self.lanes[lane].queue.next_out() } else { None }
    }

    /// The processor whose queue gets a converter's digit: by the dealer's rule, or through the switch.
    pub(super) fn destination(&self, converter: usize, token: Token) -> usize {
        match (self.architecture.splitting(), token) {
            (Some(splitting), Token::Digit { position, .. }) => {
                splitting.lane(self.lanes.len(), position, self.turn)
            }
            _ => self.dispatcher.serves[converter].unwrap_or_default(),
        }
    }

    /// The token that goes from a converter to the queues in this cycle.
    pub(super) fn dealt(&self, converter: usize) -> Option<Token> {
        match &self.backlog {
            Some(backlog) => backlog.places[converter].token(),
            None => self.recoders[converter].token(),
        }
    }

    /// The token that enters each queue in this cycle.
    pub fn pushes(&self) -> [Option<Token>; MAX_PROCESSORS] {
        let mut pushes = [None; MAX_PROCESSORS];
        for index in 0..self.recoders.len() {
            let Some(token) = self.dealt(index) else { continue };
            let lane = self.destination(index, token);
            // Every processor of a job must learn that no more digits will come.
            let receivers = if token == Token::End { self.crew(lane) } else { lane..lane + 1 };
            pushes[receivers].fill(Some(token));
        }
        pushes
    }

    /// The point at a processor's inputs: the model of `fap_tree.v`.
    fn input_point(&self, lane: usize) -> [Bits; 3] {
        let running_round = self.lanes[lane].control.round.checked_sub(1);
        if let Some(peer) = running_round.and_then(|round| self.architecture.peer(lane, round)) {
            // A processor that has finished keeps its result on its RAM's two ports, and a third word in its squarer.
            let unit = &self.lanes[peer].unit;
            let [x, y] = unit.ports.map(Option::unwrap_or_default);
            return [x, y, unit.power];
        }
        let (x, y) = if self.architecture.parameters.independent() {
            self.dispatcher.point
        } else if let Some(&base) = self.architecture.bases.get(lane) {
            base
        } else {
            self.inputs.point.coordinates()
        };
        [x, y, Bits::ZERO]
    }

    /// What drives a FAP in this cycle.
    pub fn unit_inputs(&self, lane: usize) -> UnitInputs {
        UnitInputs::new(&self.lanes[lane].control, || self.input_point(lane))
    }

    /// The point that a finished processor holds, in normal basis.
    pub fn result(&self, lane: usize) -> Option<Point> {
        let Lane { control, unit, .. } = &self.lanes[lane];
        match unit.ports {
            _ if !control.finished => None,
            _ if control.empty => Some(Point::Infinity),
            [Some(x), Some(y)] => Some(Point::Affine(x, y)),
            _ => None,
        }
    }

    /// Whether a processor has finished a job whose point was refused.
    pub fn error(&self, lane: usize) -> bool {
        let control = &self.lanes[lane].control;
        control.finished && (self.refused || control.invalid)
    }

    /// What a processor gives out.
    pub fn answer(&self, lane: usize) -> Answer {
        if self.error(lane) {
            Answer::Refused
        } else {
            self.result(lane).map_or(Answer::Pending, Answer::Product)
        }
    }

    /// Whether a processor has finished a streamed job, whose result has not been taken.
    pub(super) fn has_result_to_offer(&self, lane: usize) -> bool {
        self.dispatcher.held[lane] && self.lanes[lane].control.state == State::Idle
    }
}
