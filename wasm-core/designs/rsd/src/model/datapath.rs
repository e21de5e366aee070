//! The memory and the arithmetic unit: one field operation at a time.

use tauscope_arith::redundant::{Division, Element};
use tauscope_arith::{Bits, Point};

use crate::model::multiplier::Multiplier;
use crate::model::units::{Adder, Converter};
use crate::program::architecture::Architecture;
use crate::program::routines::{Code, Step};

#[derive(Clone, Debug)]
pub(crate) struct Datapath {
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

    fn operands(&self, architecture: &Architecture, step: &Step, point: &Point) -> (Element, Element) {
        let read = |address: usize, beyond: (Bits, Bits)| match address {
            8 => Element::binary(&beyond.0),
            9 => Element::binary(&beyond.1),
            _ => self.memory[address].expect("a routine reads only words that have been written"),
        };
        let b = step
            .reads()
            .nth(1)
            .map_or(Element::ZERO, |b| read(b, (architecture.curve.a, architecture.curve.b)));
        (read(step.a, point.coordinates()), if step.code == Code::Subtract { -b } else { b })
    }

    fn issue(
        &mut self,
        architecture: &Architecture,
        code: Code,
        (a, b): (Element, Element),
    ) -> Option<Element> {
        match code {
            Code::Copy => return Some(a),
            Code::Add | Code::Subtract => return self.adder.tick(&architecture.modulus, || (a, b)),
            Code::Multiply => self.multiplier.start(a, b),
            Code::Divide => {
                (self.divider, self.division) =
                    (Some(Division::new(a, b, &architecture.modulus)), Some((a, b, 0)))
            }
            Code::Output => self.converter = Some(Converter::new(&a, architecture.width())),
        }
        None
    }

    fn proceed(&mut self, architecture: &Architecture, code: Code) -> Option<Element> {
        match code {
            Code::Multiply => self.multiplier.tick(architecture),
            Code::Divide => {
                let divider = self.divider.as_mut()?;
                let Some(step) = divider.next_move() else { return Some(divider.quotient()) };
                divider.step(step, &architecture.modulus);
                self.division.as_mut()?.2 += 1;
                None
            }
            Code::Output => {
                self.converter.as_mut()?.tick(&architecture.modulus).map(|value| Element::binary(&value))
            }
            _ => self.adder.tick(&architecture.modulus, || unreachable!("only a first pass takes operands")),
        }
    }

    /// A cycle of an operation. After its last, gives the cycles that it took.
    pub fn tick(&mut self, architecture: &Architecture, step: &Step, point: &Point) -> Option<usize> {
        let result = if self.age == 0 {
            self.issue(architecture, step.code, self.operands(architecture, step, point))
        } else {
            self.proceed(architecture, step.code)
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
