//! Splitting one scalar's digits over several processors (Järvinen and Skyttä, Sect. VI-A).
//!
//! kP is a sum with one term for each nonzero digit, and any processor may compute any term.

/// A way to deal the terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splitting {
    /// Nonzero digits go to the processors in turn, lowest first. That balances their number.
    Cyclic,
    /// Each processor has this many neighbouring positions, and the last one all that remain. That shortens
    /// the parts.
    Window(usize),
}

impl Splitting {
    /// The processor of the digit at `position`, which `earlier` nonzero digits precede.
    pub fn lane(self, processors: usize, position: usize, earlier: usize) -> usize {
        match self {
            Self::Cyclic => earlier % processors,
            Self::Window(width) => (position / width).min(processors - 1),
        }
    }

    /// Each processor's part of the digits, least significant first and without leading zeros. A window's
    /// part starts at the window's own lowest position.
    pub fn parts(self, processors: usize, digits: &[i8]) -> Vec<Vec<i8>> {
        let mut parts = vec![Vec::new(); processors];
        let nonzero = digits.iter().enumerate().filter(|(_, digit)| **digit != 0);
        for (earlier, (position, &digit)) in nonzero.enumerate() {
            let lane = self.lane(processors, position, earlier);
            let start = if let Self::Window(width) = self { lane * width } else { 0 };
            // The positions in between are 0, or belong to other processors.
            parts[lane].resize(position - start, 0);
            parts[lane].push(digit);
        }
        parts
    }
}
