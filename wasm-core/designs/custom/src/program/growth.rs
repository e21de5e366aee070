//! How large the integers in the registers can get. An adder does not reduce, and only a product makes a value small
//! again. So the words are made just wide enough for what the formulas add up between two products.

use tauscope_arith::{Bits, Curve};
use tauscope_base::{Problem, Result};
use tauscope_program::{Graph, Kind, Port};

use crate::number::{Montgomery, radix_for};

/// The most passes over the program in which the bounds must settle.
const PASS_LIMIT: usize = 200;

/// Passes each output that is a plain sum of the loop's `state` through a product with 1. It would otherwise grow
/// with every turn, as the x of an affine doubling does.
pub(super) fn reduce_sums_of(state: &[usize], graph: &mut Graph) {
    let is_state = |home: Option<usize>| home.is_some_and(|home| state.contains(&home));
    let mut is_sum: Vec<bool> =
        graph.values.iter().map(|value| value.producer.is_none() && is_state(value.home)).collect();
    for operation in &graph.operations {
        if matches!(operation.kind, Kind::Add | Kind::Subtract | Kind::Copy) {
            is_sum[operation.results[0]] = operation.operands.iter().any(|&operand| is_sum[operand]);
        }
    }
    for value in (0..is_sum.len()).filter(|&value| is_sum[value]) {
        let name = graph.values[value].name.clone();
        if graph.values[value].producer.is_some() && is_state(graph.values[value].home) {
            let home = graph.values[value].home.take();
            let one =
                graph.append(format!("{name}.one"), "1".into(), Kind::Load(Port::One), Vec::new(), "1", None);
            graph.append(
                format!("{name}.reduce"),
                format!("{name} = {name}·1"),
                Kind::Multiply,
                vec![value, one],
                &name,
                home,
            );
        }
    }
}

/// Bounds on the integers of a run, as multiples of p.
struct Bounds {
    /// For each register.
    held: Vec<f64>,
    /// For any value at all.
    largest: f64,
    /// For those that go to the converter.
    emitted: f64,
}

impl Bounds {
    /// Raises them to what one routine can make of them. Says whether that of a register rose.
    fn pass(&mut self, graph: &Graph, product: &impl Fn(f64, f64) -> f64) -> bool {
        let mut values: Vec<f64> =
            graph.values.iter().map(|value| value.home.map_or(0.0, |home| self.held[home])).collect();
        let mut has_risen = false;
        for operation in &graph.operations {
            let operand = |index: usize| values[operation.operands[index]];
            let bound = match operation.kind {
                Kind::Add | Kind::Subtract => operand(0) + operand(1),
                Kind::Multiply => product(operand(0), operand(1)),
                Kind::Copy => operand(0),
                // A port has as many bits as p, and a constant is the residue nearest to 0.
                Kind::Load(Port::X | Port::Y | Port::Random) => 2.0,
                Kind::Load(_) => 0.5,
                Kind::Emit => {
                    self.emitted = self.emitted.max(operand(0));
                    continue;
                }
                Kind::Divide | Kind::Square(_) => unreachable!("a prime field's pieces have neither"),
            };
            let result = operation.results[0];
            values[result] = bound;
            self.largest = self.largest.max(bound);
            if let Some(home) = graph.values[result].home.filter(|&home| bound > self.held[home]) {
                // A little to spare, or it would creep up to its limit for ever. Not for a copy, which may be copied back.
                let spare = if operation.kind == Kind::Copy { 1.0 } else { 1.01 };
                self.held[home] = bound * spare;
                has_risen = true;
            }
        }
        has_risen
    }

    /// Those that hold whatever the order in which the routines run, if there are any that fit the words.
    fn settle(
        system: &Montgomery,
        graphs: &[&Graph],
        twins: &[[usize; 2]],
        registers: usize,
    ) -> Option<Self> {
        let product = system.product_bound();
        let mut bounds = Self { held: vec![0.0; registers], largest: 0.0, emitted: 0.0 };
        for _ in 0..PASS_LIMIT {
            let risen = graphs.iter().filter(|graph| bounds.pass(graph, &product)).count();
            if bounds.largest > system.capacity() {
                return None;
            }
            if risen == 0 {
                return Some(bounds);
            }
            for &[first, second] in twins {
                let larger = bounds.held[first].max(bounds.held[second]);
                bounds.held[first] = larger;
                bounds.held[second] = larger;
            }
        }
        None
    }
}

/// The narrowest words in which some routines cannot overflow, and the least E for which what they emit is smaller
/// than p·2^E. `twins` are registers that may stand in for each other.
pub(super) fn size_words(
    curve: &Curve,
    digit: usize,
    graphs: &[&Graph],
    twins: &[[usize; 2]],
    registers: usize,
) -> Result<(Montgomery, usize)> {
    let radix = radix_for(curve.degree());
    let fewest = (curve.degree() / radix + 1).max(2);
    // A word is one signal, and a column must have room for the carries of all its limbs.
    let most = (Bits::CAPACITY / (radix + 1)).min(1 << (radix - 5));
    for limbs in fewest..=most {
        let system = Montgomery::new(curve.modulus(), limbs, digit);
        if let Some(bounds) = Bounds::settle(&system, graphs, twins, registers) {
            let doublings = std::iter::successors(Some(1.0), |size| Some(2.0 * size));
            let excess = doublings.take_while(|&size| size <= bounds.emitted).count();
            return Ok((system, excess));
        }
    }
    Err(if fewest + 2 > most {
        let cause = format!(
            "A word has at most {most} limbs of {radix} bits, which leaves this p too little room for sums."
        );
        Problem::new("curve", cause, "Choose a smaller p.")
    } else {
        let cause =
            format!("Its values outgrow the widest word, of {most} limbs: only a product reduces modulo p.");
        Problem::new("formula", cause, "Add up less between two products.")
    })
}
