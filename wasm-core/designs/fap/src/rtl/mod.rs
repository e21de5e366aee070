//! Which modules make up a FAP's Verilog, and the constants that configure them.

mod generated;
mod widener;

use tauscope_arith::split::Splitting;
use tauscope_converter::{accelerated_sources, multicycles};
use tauscope_kit::layout::Encoding;
use tauscope_kit::testbench::{core_testbench, own_job};
use tauscope_kit::verilog::{Constant, literal};
use tauscope_kit::{Hardware, Rtl, Source, Testbench, Trial, Written, point_notes};
use tauscope_program::sets::Method;

use crate::program::architecture::Architecture;
use crate::program::microcode::Word;
use crate::program::state::State;
use crate::rtl::generated::{entries, f_function, microcode};
use crate::rtl::widener::widener_constants;

/// One processor, without its controller.
const PROCESSOR: &[&str] = &[
    "fap/fap_ram.v",
    "fap/fap_adder.v",
    "fap/fap_squarer.v",
    "fap/fap_multiplier.v",
    "fap/fap_decoder.v",
    "fap/fap_unit.v",
    "fap/fap_merge.v",
];

/// The files of one of the four ways to arrange processors.
///
/// They are four tops, not one with generate blocks, since a block's name would enter the name of every signal in it.
struct Arrangement {
    /// The modules that only it needs.
    modules: &'static [&'static str],
    core: &'static str,
    /// What stands for that core within the top with three clocks.
    engine: &'static str,
}

fn arrangement(architecture: &Architecture) -> Arrangement {
    match (architecture.parameters.method, architecture.parameters.independent()) {
        (Method::Tnaf, false) => Arrangement {
            modules: &["fap/fap_tnaf_control.v", "fap/fap_dealer.v", "fap/fap_tree.v"],
            core: "fap/tnaf/tauscope_core.v",
            engine: "fap/tnaf/fap_engine.v",
        },
        (Method::Tnaf, true) => Arrangement {
            modules: &[
                "fap/fap_tnaf_control.v",
                "fap/fap_switch.v",
                "fap/fap_dispatcher.v",
                "fap/fap_backlog.v",
            ],
            core: "fap/tnaf_independent/tauscope_core.v",
            engine: "fap/tnaf_independent/fap_engine.v",
        },
        (Method::Ladder, false) => Arrangement {
            modules: &["fap/fap_ladder_control.v", "fap/fap_tree.v"],
            core: "fap/ladder/tauscope_core.v",
            engine: "fap/ladder/fap_engine.v",
        },
        (Method::Ladder, true) => Arrangement {
            modules: &["fap/fap_ladder_control.v", "fap/fap_dispatcher.v"],
            core: "fap/ladder_independent/tauscope_core.v",
            engine: "fap/ladder_independent/fap_engine.v",
        },
    }
}

/// For a ladder in windows, the base point of each. One processor takes any point, and needs no table.
fn base_points(architecture: &Architecture) -> Constant {
    if architecture.bases.is_empty() {
        return Constant::integer("BASES", 0);
    }
    let m = architecture.curve.degree();
    let mut rows = Vec::new();
    for (lane, (x, y)) in architecture.bases.iter().enumerate() {
        let point = format!("{{{}, {}}}", literal(m, x), literal(m, y));
        rows.push((point, format!("2^{} P", lane * architecture.window())));
    }
    Constant::table("BASES", &rows)
}

/// The parameters of a top. Its file explains each.
fn parameters(architecture: &Architecture) -> Vec<Constant> {
    let m = architecture.curve.degree();
    let mut parameters = vec![
        Constant::integer("M", m),
        Constant::integer("PROCESSORS", architecture.parameters.processors),
        Constant::integer("MULTIPLIERS", architecture.parameters.multipliers),
        Constant::integer("DIGIT", architecture.parameters.digit),
        Constant::integer("PARTS", architecture.parts().len()),
        Constant::integer("F_STAGES", architecture.parameters.stages),
        Constant::flag("STREAMING", architecture.parameters.streaming),
        Constant::integer("WORDS", architecture.words),
        Constant::integer("PC_BITS", architecture.widths.pc),
        Constant::flag("VALIDATE", architecture.parameters.validate),
        Constant::flag("REGISTERED", architecture.parameters.registered),
        Constant::vector("ROOT_B", m, &architecture.root_b),
    ];
    if architecture.parameters.independent() && architecture.converter.is_some() {
        parameters.push(Constant::flag("AHEAD", architecture.parameters.ahead));
    } else if !architecture.parameters.independent() {
        parameters.push(Constant::flag("PROJECTIVE", architecture.parameters.merges_projectively()));
    }
    if let Some(converter) = architecture.converter {
        parameters.extend([
            Constant::integer("WIDTH", architecture.parameters.width),
            Constant::integer("TRACE", converter.ring.trace),
            Constant::integer("STAGES", converter.stages()),
            Constant::integer("DIVIDER", converter.divider),
            Constant::integer("POSITION_BITS", architecture.position_bits()),
            Constant::integer("QUEUE_DEPTH", architecture.queue_depth()),
            match architecture.splitting() {
                Some(Splitting::Cyclic) => Constant::integer("WINDOW", 0),
                Some(Splitting::Window(width)) => Constant::integer("WINDOW", width),
                None => Constant::integer("CONVERTERS", architecture.converters()),
            },
        ]);
    } else if !architecture.parameters.independent() {
        parameters.push(Constant::integer("WINDOW", architecture.window()));
        parameters.push(base_points(architecture));
    }
    parameters
}

/// The top level with three clocks, and what only it needs.
fn three_clocks(architecture: &Architecture, encoding: &Encoding) -> Vec<Source> {
    let width = [Constant::integer("M", architecture.curve.degree())];
    let mut modules = vec![Written::new("common/async_fifo.v"), Written::new("common/reset_sync.v")];
    if !architecture.parameters.independent() {
        modules.push(Written::new("fap/wrapper/fap_one_job.v"));
    }
    let engine = Written::new(arrangement(architecture).engine);
    if architecture.converter.is_some() {
        // Its converters need a clock that the core has no port for, so this engine is a twin of the core.
        modules.push(Written::new("fap/wrapper/tnaf_remote.v"));
        modules.push(engine.with(parameters(architecture)).decoding(encoding));
    } else {
        modules.push(engine.with(width.clone()));
    }
    modules.push(Written::new("fap/wrapper/tauscope_top.v").with(width));
    modules.into_iter().map(Source::from).collect()
}

pub(crate) fn generate(architecture: &Architecture, hardware: &dyn Hardware) -> Rtl {
    let encoding = Word::layout(architecture.widths)
        .encoding()
        .with_width("address", architecture.widths.address)
        .with_codes("state", &State::codes());
    let arrangement = arrangement(architecture);

    let mut sources = vec![f_function(architecture), microcode(architecture), entries(architecture)];
    sources.extend(Source::modules(PROCESSOR, &encoding));
    let registered = architecture.parameters.registered;
    let sequencer = if registered { "fap/registered/fap_sequencer.v" } else { "fap/fap_sequencer.v" };
    sources.extend(Source::modules(&[sequencer], &encoding));
    if let Some(plan) = &architecture.table {
        sources.push(Written::new("common/fifo.v").into());
        sources.extend(accelerated_sources(false));
        sources.push(Written::new("fap/tnaf_widener.v").with(widener_constants(architecture, plan)).into());
    }
    sources.extend(Source::modules(arrangement.modules, &encoding));
    sources.push(Written::new(arrangement.core).with(parameters(architecture)).decoding(&encoding).into());

    let basis = format!(
        "Coordinates are in the type {} Gaussian normal basis of FIPS 186, with its bit 0 at port bit {}. So 1 is \
         all ones. The testbench lists its point and result in this basis.",
        architecture.curve.normal().basis_type(),
        architecture.curve.degree() - 1
    );
    let mut rtl = Rtl::new(sources, point_notes(basis, hardware));
    rtl.multicycles = multicycles(architecture.parameters.divider);
    if architecture.parameters.independent() {
        rtl.socket = "fap/tauscope_socket.v";
        rtl.ports.push("common/stream_ports.md");
        rtl.notes.push(
            "A job from `start_i` runs alone, and is ignored while streamed jobs are held. A streamed job ends the \
             validity of `x_o` and `y_o`."
                .into(),
        );
    }
    if architecture.parameters.wrapper {
        rtl.sources.extend(three_clocks(architecture, &encoding));
        rtl.clocks = &["clk_i", "fap_clk_i", "converter_clk_i"];
        rtl.ports.extend(["fap/wrapper/ports.md", "common/stream_ports.md"]);
    }
    rtl
}

pub(crate) fn testbenches(
    architecture: &Architecture,
    hardware: &dyn Hardware,
    trials: &[Trial],
) -> Vec<Testbench> {
    let mut testbenches = vec![core_testbench(hardware, trials)];
    if architecture.parameters.wrapper {
        let file = Written::new("fap/wrapper/tb_tauscope_top.v").with(own_job(hardware, trials));
        testbenches.push(Testbench { file, blanks: Vec::new() });
    }
    testbenches
}
