//! The model of `tnaf_converter.v` and `tnaf_lazy.v`: the steps, skewed over pipeline stages.
//!
//! Stage s runs s steps behind stage 0. So its slice of a register is that slice of the state s steps ago,
//! and the model keeps those states.

use std::ops::Range;

use tauscope_arith::Bits;
use tauscope_arith::long::Long;
use tauscope_kit::verilog::{bits_for, pack};
use tauscope_kit::{Format, Storage, Table};

use crate::Token;
use crate::model::datapath::{Architecture, BATCH, Remainders, State, Step};

#[derive(Clone, Debug)]
pub struct Unit {
    pub architecture: Architecture,
    /// The state that each stage works on.
    trail: Vec<State>,
    remainders: Remainders,
    pace: usize,
}

impl Architecture {
    /// The bits of d0 and d1.
    pub fn long_bits(&self) -> usize {
        self.ring.degree + if self.accelerated() { 1 } else { 2 }
    }

    /// The bits of a0, a1, b0 and b1.
    pub fn short_bits(&self) -> usize {
        self.ring.degree.div_ceil(2) + if self.accelerated() { 2 } else { 3 }
    }

    /// A stage's bits of d. The tables need three in stage 0, and forwarding two in the next.
    pub fn long_slice(&self, stage: usize) -> Range<usize> {
        let edge = |s: usize| match s {
            0 => 0,
            _ if s == self.stages => self.long_bits(),
            _ => (s * self.long_bits() / self.stages).max(2 * s + 1),
        };
        edge(stage)..edge(stage + 1)
    }

    /// A stage's bits of a and b.
    pub fn short_slice(&self, stage: usize) -> Range<usize> {
        stage * self.short_bits() / self.stages..(stage + 1) * self.short_bits() / self.stages
    }
}

/// What stage 0 tells the stages after it: the fields of `control_q`.
struct Command {
    operation: usize,
    minus: bool,
    power: bool,
    low: bool,
    high: bool,
    negative: bool,
}

impl Unit {
    /// After a reset.
    pub fn new(architecture: Architecture) -> Self {
        Self {
            architecture,
            trail: vec![State::default(); architecture.stages],
            remainders: architecture.remainders(),
            pace: 0,
        }
    }

    /// The edge that loads k.
    pub fn load(&mut self, k: &Bits) {
        self.trail.fill(State { step: Step::Idle, ..State::loaded(k, &self.architecture.ring) });
        (self.trail[0].step, self.pace) = (Step::Reduce, 0);
    }

    /// The state that a stage works on.
    pub fn stage(&self, stage: usize) -> &State {
        &self.trail[stage]
    }

    pub fn is_idle(&self) -> bool {
        self.trail[0].step == Step::Idle
    }

    fn steps(&self) -> bool {
        self.pace + 1 == self.architecture.divider
    }

    /// What it offers in this cycle.
    pub fn token(&self) -> Option<Token> {
        if self.is_idle() || !self.steps() { None } else { self.architecture.token(&self.trail[0]) }
    }

    pub fn tick(&mut self) {
        if self.trail.iter().all(|state| state.step == Step::Idle) && self.architecture.stages == 1 {
            return;
        }
        if self.steps() {
            self.trail.copy_within(..self.architecture.stages - 1, 1);
            self.architecture.advance(&mut self.trail[0], &self.remainders);
        }
        self.pace = (self.pace + 1) % self.architecture.divider;
    }

    /// Takes as many steps at once as it can, up to `most`, and says how many. Only stage 0 moves, so a cycle for each
    /// further stage is left of both the phase and `most`, in which those catch up.
    pub fn leap(&mut self, most: usize, mut give: impl FnMut(i8, i8)) -> usize {
        let steps = self
            .architecture
            .steps_left(&self.trail[0])
            .min(most)
            .saturating_sub(self.architecture.stages - 1);
        let batch = BATCH / self.architecture.stride();
        for done in (0..steps).step_by(batch) {
            self.architecture.divide(
                &mut self.trail[0],
                batch.min(steps - done),
                &self.remainders,
                &mut give,
            );
        }
        steps
    }

    fn command(&self, stage: usize) -> Command {
        let state = &self.trail[stage];
        let reduces = matches!(state.step, Step::Reduce | Step::Halve);
        let (u0, u1) =
            if reduces { self.architecture.remainder(state.step, state.residues()) } else { (0, 0) };
        let (operation, minus) = match state.step {
            Step::Reduce | Step::Digits => (1, state.complements()),
            Step::Halve => (2, true),
            Step::Gamma => (3, self.architecture.gamma_negated()),
            _ => (0, false),
        };
        Command {
            operation,
            minus,
            power: state.step == Step::Reduce,
            low: u0 != 0,
            high: u1 != 0,
            negative: u0 + u1 < 0,
        }
    }

    /// The flip-flops at a later stage's lower edge. A carry is the XOR of the sum's bit and the addends'.
    fn carries(&self, stage: usize) -> Bits {
        let (old, new, command) = (&self.trail[stage], &self.trail[stage - 1], self.command(stage));
        let (d, v) = (self.architecture.long_slice(stage).start, self.architecture.short_slice(stage).start);
        let (d0, d1, a0, a1) = (&old.d.0, &old.d.1, &old.a.0, &old.a.1);
        let (first, second) = match old.step {
            Step::Gamma => (old.b.0.bit(d) ^ d0.bit(d), old.b.1.bit(d) ^ d1.bit(d)),
            Step::Halve => (d1.bit(d) ^ d0.bit(d + 1), d0.bit(d + 1)),
            _ => {
                let both = d1.bit(d + 1) ^ command.minus ^ d0.bit(d + 2);
                (both, both)
            }
        };
        let difference = Long::sum([(1, a0), (-1, a1)], 0, 0);
        let terms = if command.low { (a0.bit(v), a1.bit(v)) } else { (a1.bit(v - 1), difference.bit(v)) };
        let (moves, gains) = (command.operation != 0, command.low || command.high);
        let bits = [
            command.power && difference.bit(v - 1),
            command.power && a1.bit(v - 1),
            command.power && new.a.1.bit(v) ^ a0.bit(v) ^ a1.bit(v),
            command.power && difference.bit(v) ^ a0.bit(v) ^ !a1.bit(v),
            gains && new.b.1.bit(v) ^ old.b.1.bit(v) ^ terms.1 ^ command.negative,
            gains && new.b.0.bit(v) ^ old.b.0.bit(v) ^ terms.0 ^ (command.negative == command.low),
            moves && new.d.1.bit(d) ^ second ^ !command.minus,
            moves && new.d.0.bit(d) ^ first ^ command.minus,
        ];
        pack(&bits.map(|bit| (bit.into(), 1)))
    }

    pub fn signals(architecture: Architecture) -> Table<Self> {
        type Register = fn(&State) -> &Long;
        let registers: [(&str, Register); 6] = [
            ("a0_q", |state| &state.a.0),
            ("a1_q", |state| &state.a.1),
            ("b0_q", |state| &state.b.0),
            ("b1_q", |state| &state.b.1),
            ("d0_q", |state| &state.d.0),
            ("d1_q", |state| &state.d.1),
        ];
        let mut table = Table::<Self>::new()
            .register("phase_q", 3, |unit| unit.trail[0].step as usize)
            .register("count_q", Token::position_bits(architecture.ring.degree), |unit| unit.trail[0].count);
        for (name, read) in registers {
            let slice =
                if name.starts_with('d') { Architecture::long_slice } else { Architecture::short_slice };
            let skewed = move |unit: &Self| {
                unit.trail.iter().enumerate().fold(Bits::ZERO, |bits, (stage, state)| {
                    let Range { start, end } = slice(&architecture, stage);
                    bits | read(state).bits(end) >> start << start
                })
            };
            table = table.signal(
                name,
                (Storage::Register, Format::Signed, slice(&architecture, architecture.stages - 1).end),
                skewed,
            );
        }
        if architecture.accelerated() {
            table = table.register("sign_q", 1, |unit| unit.trail[0].sign).register(
                "pace_q",
                bits_for(architecture.divider - 1),
                |unit| unit.pace,
            );
        }
        (1..architecture.stages).fold(table, |table, stage| {
            let control = move |unit: &Self| {
                let Command { operation, minus, power, low, high, negative } = unit.command(stage);
                pack(&[(operation, 2)]) << 5
                    | pack(&[minus, power, low, high, negative].map(|bit| (bit.into(), 1)))
            };
            let bits = |width| (Storage::Register, Format::Bits, width);
            table.signal(format!("stage[{stage}].lag.control_q"), bits(7), control).signal(
                format!("stage[{stage}].lag.carry_q"),
                bits(8),
                move |unit| unit.carries(stage),
            )
        })
    }
}
