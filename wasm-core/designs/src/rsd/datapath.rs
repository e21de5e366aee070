//! The memory and the arithmetic unit: one field operation at a time.

use tauscope_arith::redundant::{Division, Element};
use tauscope_arith::{Bits, Point};

use super::form::Form;
use super::multiplier::Multiplier;
use super::routines::{Code, Step};
use super::units::{Adder, Converter};

#[derive(Clone, Debug)]
pub(super) struct Datapath {
    pub memory: [Option<Element>; 8],
    /// The cycles since the running operation's issue.
    pub age: usize,
    pub adder: Adder,
    pub multiplier: Multiplier,
    pub divider: Option<Division>,
    /// For the views: the latest division's dividend and divisor, and its steps so far.
    pub division: Option<(Element, Element, usize)>,
    pub converter: Option<Converter>,
    pub x: Option<Bits>,
}

impl Datapath {
    pub const RESET: Self = Self {
        memory: [None; 8],
        age: 0,
        adder: Adder::RESET,
        multiplier: Multiplier::RESET,
        divider: None,
        division: None,
        converter: None,
        x: None,
    };

    fn operands(&self, form: &Form, step: &Step, point: &Point) -> (Element, Element) {
        let read = |address: usize, beyond: (Bits, Bits)| match address {
            8 => Element::binary(&beyond.0),
            9 => Element::binary(&beyond.1),
            _ => self.memory[address].expect("a routine reads only words that have been written"),
        };
        let b = step.reads().nth(1).map_or(Element::ZERO, |b| read(b, (form.curve.a, form.curve.b)));
        (read(step.a, point.coordinates()), if step.code == Code::Subtract { -b } else { b })
    }

    fn issue(&mut self, form: &Form, code: Code, (a, b): (Element, Element)) -> Option<Element> {
        match code {
            Code::Copy => return Some(a),
            Code::Add | Code::Subtract => return self.adder.tick(&form.modulus, || (a, b)),
            Code::Multiply => self.multiplier.start(a, b),
            Code::Divide => {
                (self.divider, self.division) = (Some(Division::new(a, b, &form.modulus)), Some((a, b, 0)))
            }
            Code::Output => self.converter = Some(Converter::new(&a, form.width())),
        }
        None
    }

    fn proceed(&mut self, form: &Form, code: Code) -> Option<Element> {
        match code {
            Code::Multiply => self.multiplier.tick(form),
            Code::Divide => {
                let divider = self.divider.as_mut()?;
                let Some(step) = divider.next_move() else { return Some(divider.quotient()) };
                divider.step(step, &form.modulus);
                self.division.as_mut()?.2 += 1;
                None
            }
            Code::Output => self.converter.as_mut()?.tick(&form.modulus).map(|value| Element::binary(&value)),
            _ => self.adder.tick(&form.modulus, || unreachable!("only a first pass takes operands")),
        }
    }

    /// A cycle of an operation. After its last, gives the cycles that it took.
    pub fn tick(&mut self, form: &Form, step: &Step, point: &Point) -> Option<usize> {
        let result = if self.age == 0 {
            self.issue(form, step.code, self.operands(form, step, point))
        } else {
            self.proceed(form, step.code)
        };
        self.age += 1;
        match (step.code, step.a) {
            (Code::Output, 0) => self.x = Some(result?.parts().0),
            (Code::Output, _) => _ = result?,
            _ => self.memory[step.to] = Some(result?),
        }
        Some(std::mem::take(&mut self.age))
    }

    /// Whether an operation that has just ended was a division by zero.
    pub fn by_zero(&self, step: &Step) -> bool {
        step.code == Code::Divide && self.divider.is_some_and(|divider| !divider.swapped)
    }
}
