//! The combinational logic between the modules: what each one sees of the others in a cycle.

use std::ops::Range;

use tauscope_arith::{Bits, Point};
use tauscope_converter::Token;
use tauscope_kit::Core;
use tauscope_kit::ports::Answer;

use super::{FapCore, Lane};
use crate::model::control::{ControlInputs, Peer};
use crate::model::unit::UnitInputs;
use crate::parameters::MAX_PROCESSORS;
use crate::program::state::State;

impl FapCore {
    /// The processor on which a job starts at this cycle's end. A split job starts on all, and ends on this one.
    pub(super) fn launch(&self) -> Option<usize> {
        let launches = self.inputs.start || self.inputs.offer.is_some() && self.job_ready();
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
        ControlInputs { start, scalar, token: queue.oldest(), zero: unit.zero, peers }
    }

    /// The token that a controller takes in this cycle.
    pub fn taken(&self, lane: usize) -> Option<Token> {
        if self.decide(lane, false).takes_token { self.lanes[lane].queue.oldest() } else { None }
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

    /// The token that enters each queue in this cycle.
    pub fn pushes(&self) -> [Option<Token>; MAX_PROCESSORS] {
        let mut pushes = [None; MAX_PROCESSORS];
        for (index, converter) in self.converters.iter().enumerate() {
            let Some(token) = converter.token() else { continue };
            let lane = self.destination(index, token);
            // Every processor of a job must learn that no more digits will come.
            let receivers = if token == Token::End { self.crew(lane) } else { lane..lane + 1 };
            pushes[receivers].fill(Some(token));
        }
        pushes
    }

    /// The point at a processor's inputs: the model of `fap_tree.v`.
    fn input_point(&self, lane: usize) -> (Bits, Bits) {
        let running_round = self.lanes[lane].control.round.checked_sub(1);
        if let Some(peer) = running_round.and_then(|round| self.architecture.peer(lane, round)) {
            // A processor that has finished keeps its result on its RAM's two ports.
            let [x, y] = self.lanes[peer].unit.ports;
            (x.unwrap_or_default(), y.unwrap_or_default())
        } else if self.architecture.parameters.independent() {
            self.dispatcher.point
        } else if let Some(&base) = self.architecture.bases.get(lane) {
            base
        } else {
            self.inputs.point.coordinates()
        }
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
