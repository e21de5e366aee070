//! The stretches of the timeline, which the model writes down as it runs.

use tauscope_kit::{Phase, Span};

use crate::model::control::Ticket;
use crate::model::machine::EcmCore;

fn step(Ticket { position, bit, .. }: Ticket, start: usize) -> Span {
    // Point i takes the sum, and point j is doubled.
    let roles = if bit { "i = 1, j = 2" } else { "i = 2, j = 1" };
    let label = format!("Bit {position} is {}: {roles}", u8::from(bit));
    Span { digits: Some((position, position + 1)), ..Span::new(start, Phase::Loop, label) }
}

/// The span that starts in this cycle, if one does. A routine's starts with the issue of its first word.
pub(crate) fn span(core: &EcmCore, start: usize) -> Option<Span> {
    if core.control.loading {
        return Some(Span::new(start, Phase::Load, "Load".into()));
    }
    if core.control.done {
        return Some(Span::new(start, Phase::Output, "Done".into()));
    }
    let ticket = core.control.tickets[0]?;
    let stored = ticket.stored(core.architecture());
    if stored.cycle > 0 {
        return None;
    }
    let routine = &core.architecture().routines[stored.routine];
    let span = if routine.is_step() {
        step(ticket, start)
    } else {
        let is_before_the_loop = stored.routine == 0;
        let phase = if is_before_the_loop { Phase::Load } else { Phase::Affine };
        Span::new(start, phase, routine.title.into())
    };
    Some(Span { routine: Some(stored.routine), ..span })
}
