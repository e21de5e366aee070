//! Which modules make up a FAP's Verilog, and the constants that configure them.

mod generated;

use tauscope_arith::split::Splitting;
use tauscope_converter::{Token, accelerated_sources};
use tauscope_kit::testbench::{point_bench, point_notes};
use tauscope_kit::verilog::{Constant, declare};
use tauscope_kit::{Blank, Hardware, Rtl, Source, Trial};
use tauscope_program::sets::Method;

use crate::program::architecture::Architecture;
use crate::rtl::generated::{bases, entries, f_function, microcode};

fn notes(architecture: &Architecture, hardware: &dyn Hardware) -> Vec<String> {
    let basis = format!(
        "Coordinates are in the type {} Gaussian normal basis of FIPS 186, with its bit 0 at port bit {}. So 1 is \
         all ones. The testbench lists its point and result in this basis.",
        architecture.curve.normal().basis_type(),
        architecture.curve.degree() - 1
    );
    point_notes(basis, hardware)
}

fn constants(architecture: &Architecture) -> Vec<Constant> {
    let m = architecture.curve.degree();
    let mut constants = vec![
        Constant::integer("M", m, "the field is GF(2^M)"),
        Constant::integer("DIGIT", architecture.parameters.digit, "bits of a product formed in one cycle"),
        Constant::integer(
            "MULTIPLIERS",
            architecture.parameters.multipliers,
            "multipliers that the microcode uses",
        ),
        Constant::integer("PARTS", architecture.parts().len(), "partial sums of the F-function"),
        Constant::integer("WORDS", architecture.words, "words of RAM that the microcode uses"),
        Constant::integer("ADDRESS_BITS", architecture.widths.address, "width of a RAM address"),
        Constant::integer("PAUSE_BITS", architecture.widths.pause, "width of a microcode word's pause"),
        Constant::integer("PC_BITS", architecture.widths.pc, "width of a microcode address"),
        Constant::vector("ROOT_B", m, &architecture.root_b, "the square root of the curve's b"),
    ];
    constants.push(Constant::integer(
        "PROCESSORS",
        architecture.parameters.processors,
        "field arithmetic processors",
    ));
    constants.push(Constant::vector(
        "VALIDATE",
        1,
        &architecture.parameters.validate.into(),
        "the microcode checks the point",
    ));
    let Some(conversion) = architecture.converter else {
        constants.push(Constant::integer(
            "WINDOW",
            architecture.window(),
            "bits of k that each of them takes",
        ));
        return constants;
    };
    constants.extend([
        match architecture.splitting() {
            Some(Splitting::Cyclic) => {
                Constant::integer("WINDOW", 0, "digits are dealt in turn, not by windows")
            }
            Some(Splitting::Window(width)) => {
                Constant::integer("WINDOW", width, "positions that each of them takes")
            }
            None => Constant::integer("CONVERTERS", architecture.converters(), "tau-NAF converters"),
        },
        Constant::integer("DIVIDER", conversion.divider, "cycles that a converter's step takes"),
        Constant::integer("TRACE", conversion.ring.trace, "tau^2 = TRACE tau - 2"),
        Constant::integer("POSITION_BITS", Token::position_bits(m), "width of a digit's position"),
        Constant::integer("QUEUE_DEPTH", architecture.queue_depth(), "digits that a processor's queue holds"),
    ]);
    constants
}

const CONVERTER_CLOCKS: &str =
    ".converter_clk_i(converter_clk_i), .converter_rst_ni(converter_rst_ni),\n    ";

/// The top module; if `remote`, its twin whose converters have their own clock.
fn core(architecture: &Architecture, remote: bool) -> Source {
    let (path, processors) = match (architecture.parameters.method, architecture.parameters.independent()) {
        (Method::Tnaf, false) => ("fap/core_tnaf.v", "fap/processors_tnaf.vh"),
        (Method::Tnaf, true) => ("fap/core_tnaf_independent.v", "fap/processors_tnaf.vh"),
        (Method::Ladder, false) => ("fap/core_ladder.v", "fap/processors_ladder.vh"),
        (Method::Ladder, true) => ("fap/core_ladder_independent.v", "fap/processors_ladder.vh"),
    };
    let (module, converter, ports, clocks) = if remote {
        (
            "fap_engine",
            "tnaf_remote",
            "  input  wire converter_clk_i,\n  input  wire converter_rst_ni,\n",
            CONVERTER_CLOCKS,
        )
    } else {
        ("tauscope_core", "tnaf_converter", "", "")
    };
    let blanks = vec![
        ("CONSTANTS", Blank::Text(declare(&constants(architecture)))),
        ("POINT_PORTS", Blank::Fragment("common/point_ports.vh")),
        ("STREAM_PORTS", Blank::Fragment("common/stream_ports.vh")),
        ("PROCESSORS", Blank::Fragment(processors)),
        ("DISPATCH", Blank::Fragment("fap/dispatch.vh")),
        ("CONVERTER", converter.into()),
        ("MORE_PORTS", ports.into()),
        ("CONVERTER_CLOCKS", clocks.into()),
    ];
    Source::Template { module, path, blanks }
}

/// The top level with three clocks, and what only it needs.
fn wrapper(architecture: &Architecture) -> Vec<Source> {
    let mut sources = ["common/async_fifo.v", "common/reset_sync.v"].map(Source::Written).to_vec();
    let (engine, clocks) = if architecture.converter.is_some() {
        sources.extend([Source::Written("fap/wrapper/tnaf_remote.v"), core(architecture, true)]);
        ("fap_engine", CONVERTER_CLOCKS.replace("(converter_rst_ni)", "(converter_rst_n)"))
    } else {
        ("tauscope_core", String::new())
    };
    let adaptor = if architecture.parameters.independent() {
        "fap/wrapper/engine_stream.vh"
    } else {
        "fap/wrapper/engine_single.vh"
    };
    let blanks = vec![
        ("STREAM_PORTS", Blank::Fragment("common/stream_ports.vh")),
        ("ENGINE", Blank::Fragment(adaptor)),
        ("ENGINE_MODULE", engine.into()),
        ("ENGINE_CLOCKS", Blank::Text(clocks)),
    ];
    sources.push(Source::Template { module: "tauscope_top", path: "fap/wrapper/tauscope_top.v", blanks });
    sources
}

pub(crate) fn generate(architecture: &Architecture, hardware: &dyn Hardware, trials: &[Trial]) -> Rtl {
    let mut sources = vec![f_function(architecture), microcode(architecture), entries(architecture)];
    let common = [
        "fap/fap_ram.v",
        "fap/fap_adder.v",
        "fap/fap_squarer.v",
        "fap/fap_multiplier.v",
        "fap/fap_decoder.v",
        "fap/fap_unit.v",
        "fap/fap_sequencer.v",
        "fap/fap_merge.v",
    ];
    let own: &[&str] = match (architecture.parameters.method, architecture.parameters.independent()) {
        (Method::Tnaf, false) => {
            &["fap/fap_tnaf_control.v", "common/fifo.v", "fap/fap_dealer.v", "fap/fap_tree.v"]
        }
        (Method::Tnaf, true) => {
            &["fap/fap_tnaf_control.v", "common/fifo.v", "fap/fap_switch.v", "fap/fap_dispatcher.v"]
        }
        (Method::Ladder, false) => &["fap/fap_ladder_control.v", "fap/fap_tree.v"],
        (Method::Ladder, true) => &["fap/fap_ladder_control.v", "fap/fap_dispatcher.v"],
    };
    sources.extend(common.iter().chain(own).map(|path| Source::Written(path)));
    if architecture.converter.is_some() {
        sources.extend(accelerated_sources(false));
    } else if !architecture.parameters.independent() {
        sources.push(bases(architecture));
    }
    sources.push(core(architecture, false));

    let mut rtl = Rtl {
        sources,
        benches: vec![point_bench("tb_tauscope_core", "common/tb_tauscope_core.v", hardware, trials)],
        ports: vec!["common/point_ports.md"],
        tie_off: None,
        clocks: &[],
        notes: notes(architecture, hardware),
    };
    if architecture.parameters.independent() {
        rtl.ports.push("common/stream_ports.md");
        rtl.tie_off = Some(("  wire [2*W+11:0] unused;\n", "fap/idle_stream.vh"));
        rtl.notes.push("A job from `start_i` runs alone, and is ignored while streamed jobs are held. A streamed job ends the validity of `x_o` and `y_o`.".into());
    }
    if architecture.parameters.wrapper {
        rtl.sources.extend(wrapper(architecture));
        rtl.benches.push(point_bench("tb_tauscope_top", "fap/wrapper/tb_tauscope_top.v", hardware, trials));
        rtl.clocks = &["clk_i", "fap_clk_i", "converter_clk_i"];
        rtl.ports.extend(["fap/wrapper/ports.md", "common/stream_ports.md"]);
    }
    rtl
}
