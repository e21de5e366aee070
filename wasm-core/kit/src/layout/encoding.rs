//! A layout as the Verilog sees it: named constants.

use crate::layout::Codes;
use crate::verilog::Constant;

/// The positions, widths and codes of a design's microcode. A hand-written file declares those that it needs.
///
/// | Constant | Value |
/// |---|---|
/// | `ISSUE_AT` | The lowest bit of the field `issue`, within the layout that has it |
/// | `ISSUE_BITS` | The width of that field, or of a layout or of codes with that name |
/// | `ISSUE_ADD` | Its code `add`, as a literal of that width |
#[derive(Clone, Debug, Default)]
pub struct Encoding {
    constants: Vec<Constant>,
    /// What the names of codes start with, like `ISSUE_`.
    stems: Vec<String>,
}

impl Encoding {
    /// Adds codes that are no field of a word, such as a controller's states.
    #[must_use]
    pub fn with_codes(mut self, name: &str, codes: &Codes) -> Self {
        let stem = format!("{}_", name.to_ascii_uppercase());
        for (code, value) in &codes.named {
            let name = format!("{stem}{}", code.to_ascii_uppercase());
            self.add(Constant { name, value: format!("{}'d{value}", codes.bits) });
        }
        self.stems.push(stem);
        self.with_width(name, codes.bits)
    }

    /// Adds `NAME_BITS`.
    #[must_use]
    pub fn with_width(mut self, name: &str, bits: usize) -> Self {
        self.add(Constant::integer(&format!("{}_BITS", name.to_ascii_uppercase()), bits));
        self
    }

    /// Adds `NAME_AT`.
    pub(super) fn with_position(mut self, name: &str, lowest_bit: usize) -> Self {
        self.add(Constant::integer(&format!("{}_AT", name.to_ascii_uppercase()), lowest_bit));
        self
    }

    /// Adds those of another layout.
    #[must_use]
    pub fn and(mut self, other: Self) -> Self {
        for constant in other.constants {
            self.add(constant);
        }
        self.stems.extend(other.stems);
        self
    }

    fn add(&mut self, constant: Constant) {
        match self.find(&constant.name) {
            Some(known) => assert_eq!(*known, constant, "two fields of a design have one name"),
            None => self.constants.push(constant),
        }
    }

    /// The constant with this name.
    pub fn find(&self, name: &str) -> Option<&Constant> {
        self.constants.iter().find(|constant| constant.name == name)
    }

    /// Whether a name has the form of a position or of a code. If it cannot be found, it is misspelt or left over,
    /// and its value in the file would silently be used.
    pub fn claims(&self, name: &str) -> bool {
        let is_position = name.ends_with("_AT") && !self.constants.is_empty();
        is_position || self.stems.iter().any(|stem| name.starts_with(stem))
    }
}
