//! The integer to τNAF converter of Sinha Roy, Fan and Verbauwhede, "Accelerating Scalar Conversion for
//! Koblitz Curve Cryptoprocessors on Hardware Platforms": the model of `hdl/converter/tnaf_converter.v`.
//!
//! Reduction (Algorithm 2) keeps k = ±(d0 + d1·τ)·τ^i + (b0 + b1·τ), with ±τ^i = a0 + a1·τ. After m
//! divisions τ^i acts as 1, so γ = b ± d is a short stand-in for k. Generation (Algorithm 3) then divides γ
//! by τ², and the remainders are its digits.
//!
//! Both run with τ² = −τ − 2. Where the curve has τ² = τ − 2, that is arithmetic in base −τ: γ takes the
//! other signs, since (−τ)^m acts as −1, and digits at odd positions are negated. This differs from the
//! appendix of our copy of the paper, whose equations do not give k back. Up to m + 5 digits occur, one
//! more than it says.
//!
//! The model uses unbounded integers and plain subtraction. The RTL uses fixed widths and alters low bits,
//! so comparing the two checks both the widths and the trick.

use num_bigint::BigInt;
use tauscope_arith::Bits;
use tauscope_arith::tau::{Element, Ring};
use tauscope_verilog::{bits_for, pack};

use crate::signal::Table;
use crate::{Format, Storage};

/// What the converter is doing. The numbers are those of `phase_q`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Idle = 0,
    Reduce = 1,
    Halve = 2,
    Gamma = 3,
    Digits = 4,
    Done = 5,
}

/// What the converter hands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// A nonzero digit.
    Digit { negative: bool, position: usize },
    /// There are no more.
    End,
}

impl Token {
    /// The bits of a position, which are never fewer than the controllers' gap comparison needs.
    pub fn position_bits(degree: usize) -> usize {
        bits_for(degree + 4).max(6)
    }

    pub fn encode(self, position_bits: usize) -> Bits {
        let (end, negative, position) = match self {
            Self::Digit { negative, position } => (0, usize::from(negative), position),
            Self::End => (1, 0, 0),
        };
        pack(&[(end, 1), (negative, 1), (position, position_bits)])
    }

    pub fn describe(self) -> String {
        match self {
            Self::Digit { negative, position } => {
                format!("{}1 at {position}", if negative { '−' } else { '+' })
            }
            Self::End => "end mark".into(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Converter {
    ring: Ring,
    pub step: Step,
    pub count: usize,
    a: Element,
    b: Element,
    d: Element,
    /// Whether d is the negative of what remains of γ.
    sign: bool,
}

/// The lowest three bits of an integer in two's complement.
fn low_bits(value: &BigInt) -> u8 {
    (0..3).map(|bit| u8::from(value.bit(bit)) << bit).sum()
}

impl Converter {
    /// The converter after the edge that loads k.
    pub fn start(ring: Ring, k: &Bits) -> Self {
        let (a, b, d) = (Element::integer(1), Element::default(), Element::integer(k.to_integer()));
        Self { ring, step: Step::Reduce, count: 0, a, b, d, sign: false }
    }

    /// The divisions by τ² that reduce k.
    pub fn divisions(&self) -> usize {
        (self.ring.degree - 1) / 2
    }

    /// The pairs of digits that are generated.
    pub fn pairs(degree: usize) -> usize {
        (degree + 5) / 2
    }

    /// The remainder u0 + u1·τ of this cycle's division: Table I while reducing, Table II while generating.
    fn remainder(&self) -> (i8, i8) {
        let (d0, d1) = (low_bits(&self.d.0), low_bits(&self.d.1) % 4);
        match (self.step, d0 % 4, d1 % 2) {
            (Step::Halve, ..) => (i8::from(d0 % 2 == 1), 0),
            (_, 0, 0) | (_, 2, 1) => (0, 0),
            (_, 1, 0) | (_, 3, 1) => (1, 0),
            (_, 3, 0) | (_, 1, 1) => (-1, 0),
            (Step::Reduce, 2, _) => (0, -1),
            (Step::Reduce, ..) => (0, 1),
            _ => (0, if d0 / 4 == d1 / 2 { 1 } else { -1 }),
        }
    }

    /// What it offers in this cycle.
    pub fn token(&self) -> Option<Token> {
        let (digit, position) = match (self.step, self.remainder()) {
            (Step::Done, _) => return Some(Token::End),
            (Step::Digits, (low, 0)) => (low, 2 * self.count),
            (Step::Digits, (_, high)) => (-self.ring.trace * high, 2 * self.count + 1),
            _ => return None,
        };
        (digit != 0).then_some(Token::Digit { negative: (digit < 0) != self.sign, position })
    }

    /// b gains the remainder times a.
    fn accumulate(&mut self, (u0, u1): (i8, i8)) {
        let Element(a0, a1) = &self.a;
        self.b.0 += a0 * u0 - a1 * (2 * u1);
        self.b.1 += a1 * u0 + (a0 - a1) * u1;
    }

    /// −(d − u)/τ², which needs no subtraction from zero (eq. 3).
    fn negated_quotient(&self, (u0, u1): (i8, i8)) -> Element {
        let (d0, twice_d1): (BigInt, BigInt) = (&self.d.0 - u0, (&self.d.1 - u1) * 2);
        Element((&twice_d1 + &d0) >> 2, (twice_d1 - d0) >> 2)
    }

    pub fn tick(&mut self) {
        if self.step == Step::Idle {
            return;
        }
        let remainder = self.remainder();
        match self.step {
            Step::Reduce => {
                self.accumulate(remainder);
                self.d = self.negated_quotient(remainder);
                self.a = Element((&self.a.0 - &self.a.1) * 2, &self.a.0 + &self.a.1);
                self.count += 1;
                if self.count == self.divisions() {
                    self.step = Step::Halve;
                }
            }
            Step::Halve => {
                self.accumulate(remainder);
                let half: BigInt = &self.d.0 >> 1;
                (self.d, self.step) = (Element(&self.d.1 - &half, half), Step::Gamma);
            }
            Step::Gamma => {
                let sign = if self.divisions() % 2 == 1 { self.ring.trace } else { -self.ring.trace };
                self.d = Element(&self.b.0 + &self.d.0 * sign, &self.b.1 - &self.d.1 * sign);
                (self.count, self.step) = (0, Step::Digits);
            }
            Step::Digits => {
                // Case 5.C uses the one's complement of d1, which negates once more (eq. 9).
                let complements = low_bits(&self.d.0) == 0 && low_bits(&self.d.1) % 4 == 3;
                let Element(d0, d1) = self.negated_quotient(remainder);
                self.d = if complements { Element(-d0, -d1) } else { Element(d0, d1) };
                self.sign ^= !complements;
                self.count += 1;
                if self.count == Self::pairs(self.ring.degree) {
                    self.step = Step::Done;
                }
            }
            Step::Done | Step::Idle => self.step = Step::Idle,
        }
    }

    pub fn signals(degree: usize) -> Table<Self> {
        let half = degree.div_ceil(2);
        type Register = fn(&Converter) -> &BigInt;
        let integers: [(&str, usize, Register); 6] = [
            ("a0_q", half + 1, |c| &c.a.0),
            ("a1_q", half + 1, |c| &c.a.1),
            ("b0_q", half + 2, |c| &c.b.0),
            ("b1_q", half + 2, |c| &c.b.1),
            ("d0_q", degree + 1, |c| &c.d.0),
            ("d1_q", degree, |c| &c.d.1),
        ];
        let table = Table::<Self>::new()
            .register("phase_q", 3, |c| c.step as usize)
            .register("count_q", Token::position_bits(degree) - 1, |c| c.count)
            .register("sign_q", 1, |c| c.sign);
        integers.into_iter().fold(table, |table, (name, width, read)| {
            table.signal(name, (Storage::Register, Format::Signed, width), move |c| {
                Bits::from_integer(read(c), width)
            })
        })
    }
}
