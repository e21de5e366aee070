//! The four ways to kP, as the order in which the routines run.

use tauscope_kit::Phase;
use tauscope_program::sets::Section;

use super::addresses::Addresses;
use super::assembler::{Assembler, Naming, Use};
use super::instruction::{Access, Finish, Flow, Instruction, KeyAction, Mark, Word, mode};
use super::inversion::{self, Step};
use super::sources::{Role, Sources};
use crate::parameters::{Method, Parameters};

/// A word is fetched two cycles before it is executed, and a flag is latched a cycle after the converter is done.
const FLAG_DELAY: usize = 3;

/// Where in a run a routine is called.
#[derive(Clone, Copy)]
struct Place {
    phase: Phase,
    on_digit: bool,
}

const LOADING: Place = Place { phase: Phase::Load, on_digit: false };
const ON_DIGIT: Place = Place { phase: Phase::Loop, on_digit: true };
const DRAINING: Place = Place { phase: Phase::Loop, on_digit: false };
const AFFINE: Place = Place { phase: Phase::Affine, on_digit: false };
const OUTPUT: Place = Place { phase: Phase::Output, on_digit: false };

impl Place {
    fn mark(self, label: &'static str, routine: Option<usize>) -> Mark {
        Mark { phase: self.phase, label, routine, on_digit: self.on_digit }
    }

    /// A word that does nothing but open a span.
    fn opening(self, label: &'static str) -> Word {
        Word { mark: Some(self.mark(label, None)), ..Word::default() }
    }
}

/// What a program is put together from.
pub(super) struct Methods<'a> {
    pub sources: &'a Sources,
    pub addresses: &'a Addresses,
    pub parameters: &'a Parameters,
    /// The digits that k is taken in.
    pub digits: usize,
}

impl Methods<'_> {
    fn plain(&self, register: usize) -> Access {
        Access { mode: mode::PLAIN, address: self.addresses.of[register] }
    }

    /// A register, which gives way to its twin by `mode` if it is one of some pairs.
    fn paired(&self, register: usize, pairs: &[[usize; 2]], mode: usize) -> Access {
        let is_paired = pairs.iter().any(|pair| pair.contains(&register));
        if is_paired { Access { mode, ..self.plain(register) } } else { self.plain(register) }
    }

    /// A register, but for the window's point 2 the entry of its table with the number `entry` XOR what `mode` names.
    fn tabled(&self, register: usize, entry: usize, mode: usize) -> Access {
        let is_tabled = self.sources.registers.second.contains(&register);
        let own = self.plain(register);
        if is_tabled { Access { mode, address: own.address - 1 + entry } } else { own }
    }

    /// The routines of a role, with an inversion between each two.
    fn call_with(&self, code: &mut Assembler, role: Role, place: Place, naming: Naming) {
        for (piece, routine) in self.sources.with_role(role).into_iter().enumerate() {
            if piece > 0 {
                self.invert(code, place);
            }
            code.block(
                routine,
                0..=0,
                naming,
                place.mark(self.sources.routines[routine].title, Some(routine)),
            );
        }
    }

    fn call(&self, code: &mut Assembler, role: Role, place: Place) {
        self.call_with(code, role, place, &|register, _| self.plain(register));
    }

    /// The same for a routine that finds or leaves the ladder's two points, which may lie under a mask.
    fn call_on_points(&self, code: &mut Assembler, role: Role, place: Place) {
        let pairs = self.sources.registers.exchanged(self.parameters.method.kind());
        let by_mask = if self.parameters.protection.masks { mode::SIGN } else { mode::PLAIN };
        self.call_with(code, role, place, &|register, _| self.paired(register, &pairs, by_mask));
    }

    /// Works through k from its lowest bit, and puts other digits in its place.
    fn recode(&self, code: &mut Assembler, label: &'static str) {
        code.push(LOADING.opening(label), 1);
        code.repeat(self.digits, |code| code.push(Word { key: KeyAction::Recode, ..Word::default() }, 1));
    }

    fn invert(&self, code: &mut Assembler, place: Place) {
        let kept = inversion::kept(&self.sources.inversion);
        let beta = self.sources.power + 1;
        let call_on_beta = |code: &mut Assembler, role: Role, k: usize| {
            let own = beta + kept.partition_point(|&other| other < k);
            self.call_with(code, role, place, &|register, _| {
                self.plain(if register == beta { own } else { register })
            });
        };
        for step in &self.sources.inversion {
            match *step {
                Step::Square(times) => code.repeat(times, |code| self.call(code, Role::Square, place)),
                Step::Times(k) => call_on_beta(code, Role::Times, k),
                Step::Keep(k) => call_on_beta(code, Role::Keep, k),
            }
        }
    }

    /// The step is software-pipelined. Each interval starts an iteration, and takes those before it a stage further.
    fn ladder(&self, code: &mut Assembler) {
        let step = self.sources.with_role(Role::Section(Section::Step))[0];
        let stages = code.stages(step);
        let last = stages - 1;
        // A key bit of 1 exchanges the two points. An operation of stage s goes by the bit of s intervals ago.
        let pairs = self.sources.registers.exchanged(self.parameters.method.kind());
        let naming = |register, Use { stage, is_new }| {
            // With masks, a step reads under one and writes under the next.
            let past_the_reads = if is_new && self.parameters.protection.masks { stages } else { 0 };
            self.paired(register, &pairs, mode::DIGIT + past_the_reads + stage)
        };
        let starting = || ON_DIGIT.mark(self.sources.routines[step].title, Some(step));

        if self.parameters.protection.blinding > 0 {
            self.recode(code, "Blind k");
        }
        code.advance();
        // The prologue: the later stages have no iteration yet.
        for highest in 0..last {
            code.block(step, 0..=highest, &naming, starting());
            code.advance();
        }
        code.repeat(self.digits - last, |code| {
            code.block(step, 0..=last, &naming, starting());
            code.advance();
        });
        // The epilogue: no more iterations start.
        for lowest in 1..=last {
            code.block(step, lowest..=last, &naming, DRAINING.mark("The last steps end", None));
            code.advance();
        }
    }

    /// A table of 0, P, 2P and so on; then for each digit of k, w doublings and the addition of that digit's entry.
    fn window(&self, code: &mut Assembler) {
        let entries = 1 << self.parameters.window;
        code.repeat(entries, |code| {
            // The counter runs down, so this goes through the entries from 0 up.
            self.call_with(code, Role::Store, LOADING, &|register, _| {
                self.tabled(register, entries - 1, mode::COUNT)
            });
            self.call(code, Role::Section(Section::Add), LOADING);
        });
        // The sum starts again from infinity.
        self.call(code, Role::Section(Section::In), LOADING);
        code.advance();
        code.repeat(self.digits, |code| {
            for _ in 0..self.parameters.window {
                self.call(code, Role::Section(Section::Double), ON_DIGIT);
            }
            self.call_with(code, Role::Section(Section::Add), ON_DIGIT, &|register, _| {
                self.tabled(register, 0, mode::DIGIT)
            });
            code.advance();
        });
    }

    /// Runs a section on P, or on −P for a digit −1. If it sets the flags, it waits for them and says so.
    fn call_signed(&self, code: &mut Assembler, section: Section) -> bool {
        let pairs = self.sources.registers.exchanged(self.parameters.method.kind());
        let by_sign = if self.parameters.method == Method::Naf { mode::SIGN } else { mode::PLAIN };
        self.call_with(code, Role::Section(section), ON_DIGIT, &|register, _| {
            self.paired(register, &pairs, by_sign)
        });
        let tests = self.sources.testing.contains(&section);
        if tests {
            code.push(Word::default(), FLAG_DELAY);
        }
        tests
    }

    /// Takes the next digit, or else leaves by a branch whose address it gives.
    fn next_digit(code: &mut Assembler) -> usize {
        let exit = code.branch(Flow::IfMore, true, 0);
        // A branch can see the digit two cycles later.
        code.push(Word { key: KeyAction::Advance, ..Word::default() }, 2);
        exit
    }

    /// From the top digit down. The formulas cannot hold infinity, so the program has one loop for while the sum is
    /// infinity, and one for while it is not.
    fn double_and_add(&self, code: &mut Assembler) {
        if self.parameters.method == Method::Naf {
            self.recode(code, "Recode k");
        }
        let at_infinity = code.label();
        let ends_at_infinity = Self::next_digit(code);
        let starts_anew = code.label();
        code.push(ON_DIGIT.opening("The sum is infinity"), 1);
        code.branch(Flow::IfDigit, true, at_infinity);
        self.call_signed(code, Section::First);

        let at_point = code.label();
        let ends_at_point = Self::next_digit(code);
        if self.call_signed(code, Section::Double) {
            code.branch(Flow::IfA, false, starts_anew);
        }
        code.branch(Flow::IfDigit, true, at_point);
        if self.call_signed(code, Section::Add) {
            // Flag B says that the two points had the same x. Then they were opposite, unless flag A says equal.
            code.branch(Flow::IfB, true, at_point);
            code.branch(Flow::IfA, true, at_infinity);
            self.call_signed(code, Section::First);
            if self.call_signed(code, Section::Double) {
                code.branch(Flow::IfA, false, at_infinity);
            }
        }
        code.branch(Flow::Jump, false, at_point);

        code.land(ends_at_infinity);
        code.push(OUTPUT.opening("Output infinity"), 1);
        Self::finish(code, Finish::Infinity);
        code.land(ends_at_point);
    }

    fn finish(code: &mut Assembler, finish: Finish) {
        code.push(
            Word {
                flow: Flow::Stop,
                instruction: Instruction { finish, ..Instruction::default() },
                ..Word::default()
            },
            1,
        );
    }

    /// The whole program.
    pub fn assemble(&self, code: &mut Assembler) {
        let method = self.parameters.method;
        self.call(code, Role::Load, LOADING);
        self.call(code, Role::Check, LOADING);
        self.call_on_points(code, Role::Section(Section::In), LOADING);
        self.call_on_points(code, Role::Scale, LOADING);
        match method {
            Method::Ladder => self.ladder(code),
            Method::Window => self.window(code),
            Method::DoubleAndAdd | Method::Naf => self.double_and_add(code),
        }
        self.call_on_points(code, Role::Section(Section::Out), AFFINE);
        // Where kP is −P, a ladder's formula for y divides by 0. Flag B then has −P itself go out.
        let by_flag = if method == Method::Ladder { mode::FLAG_B } else { mode::PLAIN };
        if method == Method::Ladder {
            code.push(Word::default(), FLAG_DELAY);
        }
        let twins = self.sources.negated_twins();
        for role in [Role::ResultCheck, Role::Output] {
            self.call_with(code, role, OUTPUT, &|register, _| self.paired(register, &twins, by_flag));
        }
        Self::finish(code, if method.branches() { Finish::Point } else { Finish::ByFlags });
    }
}
