//! The dependencies that a loop gains when its iterations overlap.

use crate::{Dependency, Edge, Graph};

const EXCHANGE: &str = "of the iteration before, when the key bit changes";

impl Graph {
    /// The value that the loop leaves in a register.
    fn left_in(&self, home: usize) -> Option<usize> {
        self.values.iter().rposition(|value| value.home == Some(home) && value.producer.is_some())
    }

    /// What one read asks of the iterations before and after it.
    fn overlap_edges(&self, reader: usize, operand: usize, exchanged: &[[usize; 2]]) -> Vec<Edge> {
        let value = self.operations[reader].operands[operand];
        let partner_of = |home: usize| {
            let pair = exchanged.iter().find(|pair| pair.contains(&home))?;
            Some(pair[0] + pair[1] - home)
        };
        let partner = self.values[value].home.and_then(partner_of);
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
