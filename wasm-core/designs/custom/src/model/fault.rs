//! A bit that flips where it should not.

/// What a fault can be put into.
pub(crate) enum Target {
    /// The word at an address of the register file.
    Word(usize),
    /// The digits of k that are left.
    Scalar,
}

impl Target {
    pub fn named(signal: &str) -> Option<Self> {
        if signal == "frame.key.k_q" {
            return Some(Self::Scalar);
        }
        let address = signal.strip_prefix("frame.registers.mem[")?.strip_suffix(']')?;
        address.parse().ok().map(Self::Word)
    }
}
