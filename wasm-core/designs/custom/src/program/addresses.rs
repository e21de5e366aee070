//! Where each register lies in the register file.
//!
//! The machine chooses between registers by XORing something into an address. So two that a bit chooses between lie
//! side by side, and a table of 2^w entries starts at a multiple of 2^w.

use tauscope_base::{Problem, Result};
use tauscope_program::sets::SetKind;

use super::instruction::ADDRESS_BITS;
use super::sources::Sources;
use crate::parameters::Parameters;

/// The layout of the register file.
#[derive(Clone, Debug)]
pub(crate) struct Addresses {
    /// The address of each register. For the window's point 2, that of the table's entry 1, which is P.
    pub of: Vec<usize>,
    /// What each address is for.
    pub names: Vec<String>,
}

impl Addresses {
    /// For the registers that routines share, and for temporaries up to `registers`.
    pub(super) fn new(sources: &Sources, parameters: &Parameters, registers: usize) -> Result<Self> {
        let kind = parameters.method.kind();
        let mut placed: Vec<Option<usize>> = vec![None; registers];
        let mut names = Vec::new();
        if kind == SetKind::Complete {
            for &register in &sources.registers.second {
                placed[register] = Some(names.len() + 1);
                let coordinate = sources.names[register].trim_end_matches('2');
                names.extend((0..1 << parameters.window).map(|entry| format!("{coordinate}[{entry}]")));
            }
        }

        // The pairs come first, while the next address is still even.
        let pairs = sources.registers.exchanged(kind).into_iter().chain(sources.negated_twins());
        for register in pairs.flatten().chain(0..registers) {
            if placed[register].is_none() {
                placed[register] = Some(names.len());
                let temporary = || format!("t{}", register - sources.names.len());
                names.push(sources.names.get(register).cloned().unwrap_or_else(temporary));
            }
        }

        if names.len() > 1 << ADDRESS_BITS {
            let cause = format!(
                "The program needs {} registers, and the machine has room for {}.",
                names.len(),
                1 << ADDRESS_BITS
            );
            return Err(Problem::new(
                "formula",
                cause,
                "Keep fewer values at once, or choose a smaller window.",
            ));
        }
        Ok(Self { of: placed.into_iter().flatten().collect(), names })
    }
}
