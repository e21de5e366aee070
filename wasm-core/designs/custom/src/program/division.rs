//! The machine has no divider, so a graph over GF(p) is cut at each division. The inversion runs between the pieces:
//! one leaves it the divisor, and the next finds the inverse in the same register.

use std::collections::BTreeMap;

use tauscope_program::{Graph, Kind, Operation, Port, Value};

/// A piece that is being put together.
struct Piece<'a> {
    whole: &'a Graph,
    graph: Graph,
    /// Each value of the whole graph that it has, as one of its own.
    own: BTreeMap<usize, usize>,
}

impl<'a> Piece<'a> {
    /// `arriving` has each value that it may read, with the register that holds it.
    fn new(whole: &'a Graph, arriving: &BTreeMap<usize, usize>) -> Self {
        let mut piece = Self { whole, graph: Graph::default(), own: BTreeMap::new() };
        for (&value, &home) in arriving {
            let input = piece.input(&whole.values[value].name, home);
            piece.own.insert(value, input);
        }
        piece
    }

    fn input(&mut self, name: &str, home: usize) -> usize {
        self.graph.values.push(Value { name: name.into(), home: Some(home), ..Value::default() });
        self.graph.values.len() - 1
    }

    fn copy(&mut self, id: String, name: &str, value: usize, home: usize) {
        let operand = self.own[&value];
        let text = format!("{name} = {}", self.whole.values[value].name);
        self.graph.append(id, text, Kind::Copy, vec![operand], name, Some(home));
    }

    /// Takes over an operation. A division becomes a product with the `inverse`.
    fn take(&mut self, operation: &Operation, inverse: Option<usize>, home: Option<usize>) {
        let mut operands: Vec<usize> =
            operation.operands.iter().filter_map(|value| self.own.get(value).copied()).collect();
        let mut kind = operation.kind;
        if let (Kind::Divide, Some(inverse)) = (kind, inverse) {
            let numerator = operation.operands[0];
            (kind, operands) = match is_one(self.whole, numerator) {
                true => (Kind::Copy, vec![inverse]),
                false => (Kind::Multiply, vec![self.own[&numerator], inverse]),
            };
        }
        let Some(&result) = operation.results.first() else {
            return self.graph.operations.push(Operation { operands, ..operation.clone() });
        };
        let name = &self.whole.values[result].name;
        let own = self.graph.append(operation.id.clone(), operation.text.clone(), kind, operands, name, home);
        self.own.insert(result, own);
    }
}

fn is_one(graph: &Graph, value: usize) -> bool {
    graph.values[value]
        .producer
        .is_some_and(|producer| graph.operations[producer].kind == Kind::Load(Port::One))
}

/// The operands that an operation reads in its own piece. The divisor is read in the piece before.
fn reads_of<'a>(graph: &Graph, operation: &'a Operation) -> &'a [usize] {
    match operation.kind {
        Kind::Divide if is_one(graph, operation.operands[0]) => &[],
        Kind::Divide => &operation.operands[..1],
        _ => &operation.operands,
    }
}

/// The pieces of a graph. `power` is the inversion's register, and values cross the cuts in those from `spare` on.
pub(super) fn cut_at_divisions(whole: &Graph, power: usize, spare: usize) -> Vec<Graph> {
    let count = whole.operations.len();
    let is_division = |index: &usize| whole.operations[*index].kind == Kind::Divide;
    let ends: Vec<usize> = (0..count).filter(is_division).chain([count]).collect();
    if ends.len() == 1 {
        return vec![whole.clone()];
    }
    let is_output =
        |value: usize| whole.values[value].home.is_some() && whole.values[value].producer.is_some();
    let is_read_from = |first: usize, value: usize| {
        let is_read = whole.operations[first..].iter().any(|later| reads_of(whole, later).contains(&value));
        let is_divisor =
            (first + 1..count).filter(is_division).any(|later| whole.operations[later].operands[1] == value);
        is_read || is_divisor
    };

    let inputs = whole.values.iter().enumerate().filter(|(_, value)| value.producer.is_none());
    let mut arriving: BTreeMap<usize, usize> =
        inputs.filter_map(|(index, value)| Some((index, value.home?))).collect();
    let mut spares = spare..;
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in ends {
        let is_last = end == count;
        let mut piece = Piece::new(whole, &arriving);
        let inverse = (!pieces.is_empty()).then(|| {
            let divisor = whole.operations[start].operands[1];
            piece.input(&format!("1/({})", whole.values[divisor].name), power)
        });
        let waiting_outputs: Vec<usize> =
            arriving.keys().copied().filter(|&value| is_output(value)).collect();

        for (index, operation) in whole.operations.iter().enumerate().take(end).skip(start) {
            let result = operation.results.first().copied();
            // The 1 of 1/z is not needed.
            if result
                .is_some_and(|value| is_one(whole, value) && !is_output(value) && !is_read_from(index, value))
            {
                continue;
            }
            // An output waits in a spare register until the last piece, since its own may still be read.
            let home = match result {
                Some(value) if is_last => whole.values[value].home,
                Some(value) if is_output(value) || is_read_from(end, value) => spares.next(),
                _ => None,
            };
            piece.take(operation, inverse, home);
            arriving.extend(result.zip(home));
        }

        if is_last {
            for value in waiting_outputs {
                let Value { name, home, .. } = &whole.values[value];
                piece.copy(format!("{name}.kept"), name, value, home.unwrap_or_default());
            }
        } else {
            let division = &whole.operations[end];
            piece.copy(format!("{}.divisor", division.id), "T", division.operands[1], power);
        }
        pieces.push(piece.graph);
        start = end;
    }
    pieces
}
