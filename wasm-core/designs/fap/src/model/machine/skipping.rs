//! Three ways to pass over cycles faster than by clocking. Each leaves exactly the state that clocking would.

use tauscope_arith::Bits;
use tauscope_kit::Core;

use super::{FapCore, Lane};
use crate::model::backlog::Backlog;
use crate::model::recoder::Recoder;
use crate::model::unit::UnitInputs;
use crate::program::state::State;

impl FapCore {
    fn converters_rest(&self) -> bool {
        let seals = |lane: &Lane| lane.control.seals(&self.architecture.parameters, lane.queue.next_out());
        let digits_rest =
            self.backlog.as_ref().is_none_or(Backlog::is_at_rest) && !self.lanes.iter().any(seals);
        self.recoders.iter().all(Recoder::is_at_rest) && digits_rest
    }

    /// Whether nothing but the queue stands between the converter and a controller, and only a decision looks at that.
    /// Registered control, a table and a stream of jobs each have further registers that follow the digits.
    fn is_plain(&self) -> bool {
        let parameters = &self.architecture.parameters;
        !parameters.registered && !parameters.has_table() && !parameters.independent()
    }

    /// Whether a single processor is within a routine, and nothing else that moves can matter to it before its end.
    fn is_alone(&self) -> bool {
        let [Lane { control, .. }] = self.lanes.as_slice() else { return false };
        let runs_routine = !control.done && control.state != State::Idle && !control.state.waits();
        runs_routine
            && (self.is_plain() || !self.architecture.parameters.independent() && self.converters_rest())
    }

    /// Lets the converter fill the queue for the cycles that a processor has just run alone.
    fn catch_up(&mut self, cycles: usize) {
        for cycle in self.cycle..self.cycle + cycles {
            if self.recoders.iter().all(Recoder::is_at_rest) {
                return;
            }
            let push = self.dealt(0);
            self.clock_converters(cycle);
            self.lanes[0].queue.tick(push, false);
        }
    }

    /// Runs up to `most` cycles of a processor that is alone, and says how many.
    pub(super) fn run_alone(&mut self, most: usize) -> usize {
        if !self.is_alone() {
            return 0;
        }
        let Lane { control, unit, .. } = &mut self.lanes[0];
        let point = || {
            let (x, y) = self.inputs.point.coordinates();
            [x, y, Bits::ZERO]
        };
        let mut cycles = 0;
        while cycles < most {
            let pause = control.sequencer.quiet_cycles().min(most - cycles);
            if pause > 0 && unit.is_settled() {
                unit.pass(pause);
                control.sequencer.pass(pause);
                cycles += pause;
            } else if control.sequencer.issued().last {
                // There the controller decides, which is left to the clock.
                break;
            } else {
                unit.tick(&UnitInputs::new(control, point));
                control.sequencer.go_on(&self.architecture);
                cycles += 1;
            }
        }
        self.catch_up(cycles);
        cycles
    }

    /// Passes up to `most` cycles in which a single processor waits for its converter to reduce k, and says how many.
    pub(super) fn await_reduction(&mut self, most: usize) -> usize {
        if !self.is_plain() {
            return 0;
        }
        let ([lane], [recoder]) = (self.lanes.as_mut_slice(), self.recoders.as_mut_slice()) else { return 0 };
        let waits = lane.control.state == State::Wait && lane.queue.is_empty() && lane.unit.is_settled();
        if !waits {
            return 0;
        }
        let cycles = recoder.converter.pass_reduction(most);
        lane.unit.pass(cycles);
        lane.control.sequencer.pass(cycles);
        lane.job.conversion_cycles += cycles;
        cycles
    }

    /// The coming cycles in which only a processor's multipliers and its pause counter move.
    fn quiet_cycles(&self, lane: usize) -> usize {
        let Lane { control, unit, .. } = &self.lanes[lane];
        if !unit.is_settled() || control.done {
            return 0;
        }
        let waits_for_others = match control.state {
            State::Idle => !self.dispatcher.held[lane],
            State::Join => {
                let peer = self.architecture.peer(lane, control.round);
                peer.is_some_and(|peer| self.result(peer).is_none())
            }
            _ => false,
        };
        // Then it is for the others to say how long nothing happens.
        if waits_for_others { usize::MAX } else { control.sequencer.quiet_cycles() }
    }

    /// Lets up to `most` cycles pass that are quiet on every processor, and says how many.
    pub(super) fn pass_quiet_cycles(&mut self, most: usize) -> usize {
        let cycles = (0..self.lanes.len()).map(|lane| self.quiet_cycles(lane)).fold(most, usize::min);
        let takes_job = || self.launch().is_some() || self.inputs.offer.is_some() && self.job_ready();
        if cycles == 0 || !self.converters_rest() || takes_job() {
            return 0;
        }
        for Lane { unit, control, .. } in &mut self.lanes {
            unit.pass(cycles);
            control.sequencer.pass(cycles);
        }
        cycles
    }
}
