//! The table of a width-w τNAF: the points P, α₃P, α₅P … that its digits name.

mod formula;
mod plan;

pub(crate) use formula::{entry_names, formula};
pub(crate) use plan::{Plan, Recipe, Term};

/// Where the table's words lie in the RAM. With one entry this is the layout that a formula set is compiled for.
///
/// The pairs that a negative digit exchanges come first, then each entry's third word. The routines are written for entry
/// 0, and the decoder ORs the digit's entry into their addresses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Addresses {
    pub entries: usize,
}

impl Addresses {
    /// The words that it takes.
    pub fn words(self) -> usize {
        3 * self.entries
    }

    /// Those of an entry, in the order in which a set declares them.
    pub fn of(self, entry: usize) -> [usize; 3] {
        [2 * self.entries + entry, 2 * entry, 2 * entry + 1]
    }

    /// Where a register of a formula set goes, to make room for the table.
    pub fn relocated(self, register: usize) -> usize {
        match register {
            0 | 1 => register,
            2 => 2 * self.entries,
            _ => self.words() + register - 3,
        }
    }

    /// The word that an address of entry 0 reaches while another entry is chosen.
    pub fn chosen(self, address: usize, entry: usize) -> usize {
        match address {
            0 | 1 => address | entry << 1,
            _ if address == 2 * self.entries => address | entry,
            _ => address,
        }
    }
}
