//! The Karatsuba network, as a list of hand-written levels with the pipeline registers between them.
//!
//! The list is generated because the delay model decides where the registers stand, and they are named after their
//! stage. It holds no logic of its own.

use std::ops::Range;

use tauscope_kit::Source;
use tauscope_kit::verilog::{module, port};

use crate::model::signals::CUT_REGISTERS;
use crate::program::architecture::Architecture;
use crate::program::path::{Path, Step, nodes};

/// The three values that flow through the multiplier, as indices of [`Path::widths`] and of [`CUT_REGISTERS`].
const A: usize = 0;
const B: usize = 1;
const PRODUCT: usize = 2;

/// The multiplier's body as it grows.
struct Netlist<'a> {
    path: &'a Path,
    body: String,
    /// The wire that carries each of the three values so far.
    wires: [String; 3],
}

impl Netlist<'_> {
    /// Declares the next wire of a value, and the instance whose port `output` drives it. `instance` ends with its inputs.
    fn drive(&mut self, value: usize, wire: String, width: usize, instance: &str, output: &str) {
        self.body += &format!("  wire [{}:0] {wire};\n", width - 1);
        self.body += &format!("  {instance}, .{output}({wire}));\n");
        self.wires[value] = wire;
    }

    /// The parameters of a level of the tree: how long its polynomials are, and how many.
    fn level_parameters(&self, level: usize) -> String {
        format!(".N({}), .COUNT({})", self.path.sizes[level], nodes(level))
    }

    fn split(&mut self, level: usize, widths: [usize; 3]) {
        let parameters = self.level_parameters(level);
        for operand in [A, B] {
            let letter = CUT_REGISTERS[operand];
            let whole = &self.wires[operand];
            let instance = format!("ecm_split #({parameters}) split_{letter}{level} (.whole_i({whole})");
            self.drive(
                operand,
                format!("{letter}_level{}", level + 1),
                widths[operand],
                &instance,
                "parts_o",
            );
        }
    }

    /// Adds some rows of the schoolbook products. They use up the lowest coefficients of a.
    fn add_rows(&mut self, rows: &Range<usize>, widths: [usize; 3]) {
        let [a, b, product] = self.wires.clone();
        let leaves = self.path.depth();
        let first = rows.start;
        let used_bits = rows.len() * nodes(leaves);
        let sum = if first == 0 { format!("{}'d0", widths[PRODUCT]) } else { product };
        let parameters = format!("{}, .FIRST({first}), .ROWS({})", self.level_parameters(leaves), rows.len());
        let inputs = format!(".a_i({a}[0 +: {used_bits}]), .b_i({b}), .sum_i({sum})");
        let instance = format!("ecm_schoolbook #({parameters}) rows{first}\n    ({inputs}");
        self.drive(PRODUCT, format!("p_rows{}", rows.end), widths[PRODUCT], &instance, "sum_o");
        self.wires[A] = format!("{a}[{used_bits} +: {}]", widths[A]);
    }

    fn step(&mut self, index: usize) {
        let widths = self.path.widths(index);
        let product = self.wires[PRODUCT].clone();
        match &self.path.steps[index] {
            // These two circuits lie outside this module.
            Step::Operands | Step::Finish => {}
            Step::Split(level) => self.split(*level, widths),
            Step::Rows(rows) => self.add_rows(rows, widths),
            Step::Combine(level) => {
                let parameters = self.level_parameters(*level);
                let instance = format!("ecm_combine #({parameters}) combine{level} (.parts_i({product})");
                self.drive(PRODUCT, format!("p_level{level}"), widths[PRODUCT], &instance, "whole_o");
            }
            Step::Reduce => {
                let instance = format!("ecm_reduce reduce (.a_i({product})");
                self.drive(PRODUCT, "reduced".into(), widths[PRODUCT], &instance, "b_o");
            }
        }
    }

    /// The pipeline registers that feed a stage, counted from 1. They hold what is left after the step `before`.
    fn cut(&mut self, stage: usize, before: usize) {
        // They load while the stage before holds a product.
        let clocking = format!(".clk_i(clk_i), .valid_i(valid_i[{}])", stage - 2);
        for (value, width) in self.path.widths(before).into_iter().enumerate() {
            if width == 0 {
                continue;
            }
            let letter = CUT_REGISTERS[value];
            let input = &self.wires[value];
            let instance = format!("ecm_cut #(.WIDTH({width})) {letter}{stage} ({clocking}, .d_i({input})");
            self.drive(value, format!("{letter}_stage{stage}"), width, &instance, "q_o");
        }
    }
}

fn body(path: &Path) -> String {
    let mut netlist = Netlist { path, body: String::new(), wires: ["a_i", "b_i", ""].map(String::from) };
    for (stage, steps) in (1..).zip(&path.stages) {
        let circuits: Vec<&str> = path.circuits(steps.clone()).iter().map(|circuit| circuit.name).collect();
        netlist.body += &format!("  // Stage {stage}: {}\n", circuits.join(", "));
        if let Some(before) = steps.start.checked_sub(1) {
            netlist.cut(stage, before);
        }
        for step in steps.clone() {
            netlist.step(step);
        }
        netlist.body += "\n";
    }
    netlist.body += "  // No register follows the last stage.\n";
    netlist.body += &format!("  wire unused_last = &{{clk_i, valid_i[{}]}};\n", path.stages.len() - 1);
    netlist.body + &format!("  assign product_o = {};\n", netlist.wires[PRODUCT])
}

pub(crate) fn multiplier(architecture: &Architecture) -> Source {
    let path = &architecture.path;
    let m = architecture.curve.degree();
    let stages = architecture.parameters.stages;
    let levels = path.depth();
    let header = format!(
        "A hybrid Karatsuba multiplier for GF(2^{m}): {levels} levels of splitting, and {leaves} schoolbook multipliers \
         of {leaf_bits} bits.\n\
         Generated. The pipeline registers stand where the delay model for {lut}-input LUTs puts them. The first and\n\
         last stage also hold circuits outside this module.\n\n\
         Latency: {latency} cycles.",
        leaves = nodes(levels),
        leaf_bits = path.sizes[levels],
        lut = architecture.parameters.lut,
        latency = stages - 1
    );
    let ports = [
        "input  wire clk_i".into(),
        port("input  wire", stages, "valid_i"),
        port("input  wire", m, "a_i"),
        port("input  wire", m, "b_i"),
        port("output wire", m, "product_o"),
    ];
    Source::Generated {
        module: "ecm_multiplier",
        text: module("ecm_multiplier", &header, &ports, &body(path)),
    }
}
