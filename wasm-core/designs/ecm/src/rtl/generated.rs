//! The generated parts of an ECM's Verilog: the linear circuits, the multiplier with its cuts, and the program.

use std::fmt::Write;

use tauscope_kit::Source;
use tauscope_kit::verilog::{Row, ascii, bits_for, module, rom, xor_tree};

use crate::model::signals::CUT_REGISTERS;
use crate::program::architecture::Architecture;
use crate::program::delay::matrix;
use crate::program::instruction::Word;
use crate::program::path::{Step, nodes};

fn linear(architecture: &Architecture, name: &'static str, what: &str, inputs: usize, step: usize) -> Source {
    let m = architecture.curve.degree();
    let mut body = format!("  function [{}:0] map(input [{}:0] a);\n    begin\n", m - 1, inputs - 1);
    for (bit, row) in matrix(architecture.curve.binary_field(), inputs, step).iter().enumerate() {
        let terms: Vec<String> = row.iter().map(|input| format!("a[{input}]")).collect();
        let _ = writeln!(
            body,
            "      map[{bit}] = {};",
            xor_tree(&terms, 0).split_whitespace().collect::<Vec<_>>().join(" ")
        );
    }
    body.push_str("    end\n  endfunction\n\n  assign b_o = map(a_i);\n");
    let header = format!(
        "{what} in GF(2^{m}). It is linear, so each bit is a sum of input bits. Generated; combinational."
    );
    let ports = [format!("input  wire [{}:0] a_i", inputs - 1), format!("output wire [{}:0] b_o", m - 1)];
    Source::Generated { module: name, text: module(name, &header, &ports, &body) }
}

pub(crate) fn linear_circuits(architecture: &Architecture) -> [Source; 3] {
    let m = architecture.curve.degree();
    [
        linear(architecture, "ecm_square", "The square", m, 2),
        linear(architecture, "ecm_quad", "The fourth power", m, 4),
        linear(architecture, "ecm_reduce", "The reduction of a product", 2 * m - 1, 1),
    ]
}

/// The multiplier's body as it grows, with the wires that carry its two operands and its product.
struct Netlist {
    body: String,
    wires: [String; 3],
}

impl Netlist {
    /// Declares the next wire of an operand or the product, and an instance whose last port drives it.
    fn drive(&mut self, which: usize, (name, width): (String, usize), instance: &str, output: &str) {
        let _ = writeln!(self.body, "  wire [{}:0] {name};\n  {instance}, .{output}({name}));", width - 1);
        self.wires[which] = name;
    }

    fn step(&mut self, architecture: &Architecture, index: usize) {
        let (path, widths) = (&architecture.path, architecture.path.widths(index));
        let parameters = |level: usize| format!(".N({}), .COUNT({})", path.sizes[level], nodes(level));
        let [a, b, p] = self.wires.clone();
        match &path.steps[index] {
            Step::Operands | Step::Finish => {}
            Step::Split(level) => {
                for (which, (letter, whole)) in [('a', a), ('b', b)].into_iter().enumerate() {
                    let instance = format!(
                        "ecm_split #({}) split_{letter}{level} (.whole_i({whole})",
                        parameters(*level)
                    );
                    self.drive(
                        which,
                        (format!("{letter}_level{}", level + 1), widths[which]),
                        &instance,
                        "parts_o",
                    );
                }
            }
            Step::Rows(rows) => {
                let (count, first) = (nodes(path.depth()), rows.start);
                let sum = if first == 0 { format!("{}'d0", widths[2]) } else { p };
                let instance = format!(
                    "ecm_schoolbook #({}, .FIRST({first}), .ROWS({})) rows{first}\n    (.a_i({a}[0 +: {}]), .b_i({b}), .sum_i({sum})",
                    parameters(path.depth()),
                    rows.len(),
                    rows.len() * count
                );
                self.drive(2, (format!("p_rows{}", rows.end), widths[2]), &instance, "sum_o");
                self.wires[0] = format!("{a}[{} +: {}]", rows.len() * count, widths[0]);
            }
            Step::Combine(level) => {
                let instance = format!("ecm_combine #({}) combine{level} (.parts_i({p})", parameters(*level));
                self.drive(2, (format!("p_level{level}"), widths[2]), &instance, "whole_o");
            }
            Step::Reduce => {
                self.drive(2, ("reduced".into(), widths[2]), &format!("ecm_reduce reduce (.a_i({p})"), "b_o")
            }
        }
    }
}

pub(crate) fn multiplier(architecture: &Architecture) -> Source {
    let (path, m, stages) = (&architecture.path, architecture.curve.degree(), architecture.parameters.stages);
    let mut netlist = Netlist { body: String::new(), wires: ["a_i", "b_i", ""].map(String::from) };
    for (stage, steps) in (1..).zip(&path.stages) {
        let circuits: Vec<&str> = path.circuits(steps.clone()).iter().map(|(name, _)| *name).collect();
        let _ = writeln!(netlist.body, "  // Stage {stage}: {}", circuits.join(", "));
        let held = steps.start.checked_sub(1).map_or([0; 3], |before| path.widths(before));
        for (which, width) in held.into_iter().enumerate().filter(|(_, width)| *width > 0) {
            let letter = CUT_REGISTERS[which];
            let instance = format!(
                "ecm_cut #(.WIDTH({width})) {letter}{stage} (.clk_i(clk_i), .valid_i(valid_i[{}]), .d_i({})",
                stage - 2,
                netlist.wires[which]
            );
            netlist.drive(which, (format!("{letter}_stage{stage}"), width), &instance, "q_o");
        }
        steps.clone().for_each(|step| netlist.step(architecture, step));
        netlist.body.push('\n');
    }
    let _ = writeln!(netlist.body, "  assign product_o = {};", netlist.wires[2]);
    let header = format!(
        "A hybrid Karatsuba multiplier for GF(2^{m}): {} levels of splitting, and {} schoolbook multipliers of {} bits.\n\
         Generated. The pipeline registers stand where the delay model for {}-input LUTs puts them. The first and\n\
         last stage also hold circuits outside this module.\n\nLatency: {} cycles.",
        path.depth(),
        nodes(path.depth()),
        path.sizes[path.depth()],
        architecture.parameters.lut,
        stages - 1
    );
    let clocking =
        (stages > 1).then(|| ["input  wire clk_i".into(), format!("input  wire [{}:0] valid_i", stages - 2)]);
    let data = [("input ", "a_i"), ("input ", "b_i"), ("output", "product_o")]
        .map(|(direction, name)| format!("{direction} wire [{}:0] {name}", m - 1));
    let ports: Vec<String> = clocking.into_iter().flatten().chain(data).collect();
    Source::Generated {
        module: "ecm_multiplier",
        text: module("ecm_multiplier", &header, &ports, &netlist.body),
    }
}

pub(crate) fn program(architecture: &Architecture) -> Source {
    let mut titled = None;
    let used = architecture.rom.iter().enumerate().filter(|(_, entry)| entry.word != Word::default());
    let rows: Vec<Row> = used
        .map(|(address, entry)| {
            let routine = &architecture.routines[entry.routine];
            let operation = entry.line.map(|line| &routine.graph.operations[line]);
            let comment =
                operation.map_or("done".into(), |o| format!("{}: {}", o.id, o.text.replace('←', "=")));
            Row {
                address,
                fields: entry.word.fields(),
                heading: (titled.replace(entry.routine) != Some(entry.routine)).then(|| routine.title.into()),
                comment: ascii(&comment),
            }
        })
        .collect();
    let header = "The program, one word a cycle. Generated. ecm_decoder names the fields; a missing address is a bubble.";
    let text = rom("ecm_rom", header, ("address_i", bits_for(architecture.rom.len() - 1)), "word_o", &rows);
    Source::Generated { module: "ecm_rom", text }
}
