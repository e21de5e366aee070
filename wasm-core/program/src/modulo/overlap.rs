//! The dependencies that a loop gains when its iterations overlap.

use crate::{Dependency, Edge, Graph};

const EXCHANGE: &str = "of the iteration before, when the key bit changes";
const MASKING: &str = "when the mask changes";

/// The other register of a pair.
fn twin_of(home: usize, exchanged: &[[usize; 2]]) -> Option<usize> {
    let pair = exchanged.iter().find(|pair| pair.contains(&home))?;
    Some(pair[0] + pair[1] - home)
}

impl Graph {
    /// The value that the loop leaves in a register.
    fn left_in(&self, home: usize) -> Option<usize> {
        self.values.iter().rposition(|value| value.home == Some(home) && value.producer.is_some())
    }

    /// What one read asks of the iterations before and after it.
    fn overlap_edges(&self, reader: usize, operand: usize, exchanged: &[[usize; 2]]) -> Vec<Edge> {
        let value = self.operations[reader].operands[operand];
        let partner = self.values[value].home.and_then(|home| twin_of(home, exchanged));
        let partner_writer = partner.and_then(|home| self.writer(self.left_in(home)?));
        let edge = |from, to, kind, result, condition| Edge {
            from,
            to,
            kind,
            distance: 1,
            result,
            operand,
            condition,
        };

        let Some((writer, result)) = self.writer(value) else {
            // An input. After an exchange, it is what the iteration before left in the other register of the pair.
            let crossed = |(writer, result)| edge(writer, reader, Dependency::Data, result, Some(EXCHANGE));
            return partner_writer.map(crossed).into_iter().collect();
        };
        // A value has one register, so it must have been read when the next iteration computes it again.
        let again = edge(reader, writer, Dependency::Overwrite, result, None);
        let crossed = |(writer, result)| edge(reader, writer, Dependency::Overwrite, result, Some(EXCHANGE));
        [again].into_iter().chain(partner_writer.map(crossed)).collect()
    }

    /// Lets an iteration write its results to either register of each `exchanged` pair, whichever it has read from. Says
    /// whether any schedule can do that: not if it needs an input after a result that may overwrite it.
    pub fn write_either_twin(&mut self, exchanged: &[[usize; 2]]) -> bool {
        for reader in 0..self.operations.len() {
            for (operand, value) in self.operations[reader].operands.clone().into_iter().enumerate() {
                let home = self.values[value].home.filter(|_| self.values[value].producer.is_none());
                let twin = home.and_then(|home| twin_of(home, exchanged));
                let writer = twin.and_then(|twin| self.writer(self.left_in(twin)?));
                if let Some((to, result)) = writer.filter(|&(writer, _)| writer != reader) {
                    let kind = Dependency::Overwrite;
                    self.shared.push(Edge {
                        from: reader,
                        to,
                        kind,
                        distance: 0,
                        result,
                        operand,
                        condition: Some(MASKING),
                    });
                }
            }
        }
        !(0..self.operations.len()).any(|operation| self.waits_for_itself(operation))
    }

    /// Makes it the body of a loop whose iterations overlap. The registers of each `exchanged` pair may change places
    /// from one iteration to the next, as a ladder's do.
    pub fn overlap_iterations(&mut self, exchanged: &[[usize; 2]]) {
        self.repeats = true;
        for reader in 0..self.operations.len() {
            for operand in 0..self.operations[reader].operands.len() {
                let edges = self.overlap_edges(reader, operand, exchanged);
                self.shared.extend(edges);
            }
        }
    }
}
