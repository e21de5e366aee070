//! The stretches of the timeline, which the model writes down as it runs.

use tauscope_kit::{Phase, Span};

use crate::model::control::Ticket;
use crate::model::machine::EcmCore;

/// The span that starts in this cycle, if one does.
pub(crate) fn span(core: &EcmCore, start: usize) -> Option<Span> {
    let (architecture, control) = (core.architecture(), &core.control);
    if control.loading {
        return Some(Span::new(start, Phase::Load, "Load".into()));
    } else if control.done {
        return Some(Span::new(start, Phase::Output, "Done".into()));
    }
    let Ticket { position, bit, .. } = control.tickets[0]?;
    let entry =
        control.tickets[0].map(|ticket| ticket.entry(architecture)).filter(|entry| entry.cycle == 0)?;
    let routine = &architecture.routines[entry.routine];
    let span = if routine.is_step() {
        let (i, j) = if bit { (1, 2) } else { (2, 1) };
        let label = format!("Bit {position} is {}: i = {i}, j = {j}", u8::from(bit));
        Span { digits: Some((position, position + 1)), ..Span::new(start, Phase::Loop, label) }
    } else {
        Span::new(start, if entry.routine == 0 { Phase::Load } else { Phase::Affine }, routine.title.into())
    };
    Some(Span { routine: Some(entry.routine), ..span })
}
