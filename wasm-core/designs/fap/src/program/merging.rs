//! The addition tree's routines. They borrow the words that the loop no longer needs.
//!
//! The other processor's point comes in through the ports. Comparing it sets two flags, which tell the controller
//! which of the routines after it applies.

use tauscope_base::Result;
use tauscope_program::Port;
use tauscope_program::formula::{Interface, Source};
use tauscope_program::sets::{Method, ladder, tnaf};

use crate::program::routines::{CompiledRoutine, Compiler};
use crate::program::state::State;

impl Compiler<'_> {
    fn with_coefficient(&self) -> Interface {
        Interface::default().given("a", if self.curve.a.is_zero() { Source::Zero } else { Source::One })
    }

    pub(super) fn affine_merge(&self) -> Result<Vec<CompiledRoutine>> {
        let result = self.set.method().result();
        let borrowed = match self.set.method() {
            Method::Tnaf => [tnaf::BASE[0], tnaf::BASE[1], tnaf::BASE[2], tnaf::SUM + 2],
            Method::Ladder => [ladder::X, ladder::Y, ladder::Z1, ladder::Z2],
        };
        let compare = Interface::default().reads("x1 y1", result).with_point_ports();
        let compare = compare.writes("x2 y2 A B", borrowed).flags("A B", 0..);
        let join = self.with_coefficient().reads("x2 y2 A B", borrowed).writes("x3 y3", result);
        let take = Interface::default().with_point_ports().writes("x3 y3", result);
        Ok(vec![
            self.own(State::Compare, include_str!("formulas/affine/compare.formula"), &compare)?,
            self.own(State::Sum, include_str!("formulas/affine/sum.formula"), &join)?,
            self.own(State::Twice, include_str!("formulas/affine/twice.formula"), &join)?,
            self.own(State::Take, include_str!("formulas/affine/take.formula"), &take)?,
            self.own(State::Keep, "", &Interface::default())?,
        ])
    }

    /// They need a word more than some sets have among their `homes`.
    pub(super) fn projective_merge(&self, homes: &mut Vec<String>) -> Result<Vec<CompiledRoutine>> {
        let method = self.set.method();
        let result = method.projective_result();
        let borrowed = match method {
            Method::Tnaf => [tnaf::BASE[0], tnaf::BASE[1], tnaf::BASE[2], tnaf::SUM + 3],
            Method::Ladder => [ladder::Z2, ladder::X, ladder::Y, ladder::S],
        };
        homes.resize(homes.len().max(borrowed[3] + 1), "spare".into());

        let own_point = self.with_coefficient().reads("X1 L1 Z1", result);
        let with_ports =
            |interface: Interface| interface.with_point_ports().given("z_i", Source::Port(Port::Z));
        let compare = with_ports(own_point.clone()).writes("Z2 U V A", borrowed).flags("A D", 0..);
        let twice = own_point.clone().writes("X3 L3 Z3", result);
        let sum = twice.clone().reads("Z2 U V A", borrowed);
        let take = with_ports(Interface::default()).writes("X3 L3 Z3", result);
        let invert = own_point.clone().writes("x3 y3", method.result());
        let hold = own_point.writes("Z3", [result[2]]);
        Ok(vec![
            self.own(State::Compare, include_str!("formulas/projective/compare.formula"), &compare)?,
            self.own(State::Sum, include_str!("formulas/projective/sum.formula"), &sum)?,
            self.own(State::Twice, include_str!("formulas/projective/twice.formula"), &twice)?,
            self.own(State::Take, include_str!("formulas/projective/take.formula"), &take)?,
            self.own(State::Keep, "", &Interface::default())?,
            self.own(State::Invert, include_str!("formulas/projective/invert.formula"), &invert)?,
            self.own(State::Hold, include_str!("formulas/projective/hold.formula"), &hold)?,
        ])
    }
}
