//! Which modules make up a machine's Verilog, and the constants that configure them.

pub(crate) mod fold;

use tauscope_arith::Bits;
use tauscope_kit::layout::Layout;
use tauscope_kit::rom::{Rom, Row};
use tauscope_kit::verilog::Constant;
use tauscope_kit::{Hardware, Rtl, Source, Written, point_notes};

use crate::parameters::Method;
use crate::program::architecture::Architecture;
use crate::program::instruction::{ACTION_BITS, Word, load};
use crate::program::timing::Arithmetic;

const FRAME: &[&str] = &[
    "custom/custom_delay.v",
    "custom/custom_select.v",
    "custom/custom_operand.v",
    "custom/custom_key.v",
    "custom/custom_sequencer.v",
    "custom/custom_input.v",
    "custom/custom_registers.v",
    "custom/custom_frame.v",
];
const PRIME_UNITS: &[&str] = &[
    "custom/prime/custom_carry.v",
    "custom/prime/custom_multiplier.v",
    "custom/prime/custom_adder.v",
    "custom/prime/custom_converter.v",
];
const BINARY_UNITS: &[&str] = &[
    "custom/binary/custom_karatsuba.v",
    "custom/binary/custom_multiplier.v",
    "custom/binary/custom_adder.v",
    "custom/binary/custom_squarer.v",
    "custom/binary/custom_converter.v",
];

fn microcode(architecture: &Architecture) -> Source {
    let row = |(address, word): (usize, &Word)| {
        let issued = word.instruction.controls.iter().filter_map(|control| control.origin);
        let texts: Vec<&str> = issued.map(|origin| architecture.operation(origin).text.as_str()).collect();
        let comment = match (texts.is_empty(), word.instruction.writes.is_empty()) {
            (false, _) => texts.join("; "),
            (true, false) => "write".into(),
            (true, true) => "control".into(),
        };
        Row {
            address,
            word: word.clone(),
            heading: word.mark.as_ref().map(|mark| mark.label.into()),
            comment,
        }
    };
    let rows: Vec<Row<Word>> = architecture.rom.iter().enumerate().map(row).collect();
    let layout = Word::layout(&architecture.parameters);
    Rom {
        module: "custom_rom",
        header: "The microcode.",
        address_bits: architecture.pc_bits(),
        layout: &layout,
    }
    .generate_in_gates(&rows)
}

fn constants(architecture: &Architecture) -> Source {
    let layout = Layout::<Bits>::new("constant").number(
        "value",
        architecture.word_bits(),
        "as a register holds it",
        |word| *word,
    );
    let row = |(address, (name, word)): (usize, &(String, Bits))| Row {
        address,
        word: *word,
        heading: None,
        comment: name.clone(),
    };
    let rows: Vec<Row<Bits>> = (load::CONSTANT..).zip(&architecture.constants).map(row).collect();
    let header = "The program's constants, by the input's action.";
    Rom { module: "custom_constants", header, address_bits: ACTION_BITS, layout: &layout }
        .generate_in_gates(&rows)
}

/// The reduction, with the lower terms of the field polynomial.
fn reduction(architecture: &Architecture) -> Source {
    let polynomial = architecture.curve.modulus();
    let exponents: Vec<usize> =
        (0..architecture.curve.degree()).filter(|&exponent| polynomial.bit(exponent)).collect();
    let rows: Vec<(String, String)> =
        exponents.iter().map(|exponent| (format!("32'd{exponent}"), format!("z^{exponent}"))).collect();
    let terms = [Constant::integer("TERMS", rows.len()), Constant::table("EXPONENTS", &rows)];
    Written::new("custom/binary/custom_reduce.v").with(terms).into()
}

/// The parameters that the tops of both fields have. Their files explain each.
fn shared_parameters(architecture: &Architecture) -> Vec<Constant> {
    let parameters = &architecture.parameters;
    vec![
        Constant::integer("M", architecture.curve.degree()),
        Constant::integer("MULTIPLIERS", parameters.multipliers),
        Constant::integer("STAGES", parameters.stages),
        Constant::integer("ADDERS", parameters.adders),
        Constant::integer("READS", parameters.reads),
        Constant::integer("WRITES", parameters.writes),
        Constant::integer("WORDS", architecture.addresses.names.len()),
        Constant::flag("FORWARDING", parameters.forwarding),
        Constant::flag("CHAINING", parameters.chaining),
        Constant::integer("PC_BITS", architecture.pc_bits()),
        Constant::integer("WINDOW", parameters.window),
        Constant::integer("DIGITS", architecture.digits),
        Constant::integer("LOOP_STAGES", architecture.loop_stages),
        Constant::flag("BRANCHES", parameters.method.branches()),
        Constant::flag("NAF", parameters.method == Method::Naf),
    ]
}

/// The `ifdef`s of the files, and the parameters of a top that only they declare.
fn protection(architecture: &Architecture) -> ([(&'static str, bool); 5], Vec<Constant>) {
    let protection = architecture.parameters.protection;
    let conditions = [
        ("RANDOM", architecture.random_width() > 0),
        ("SCALED", protection.scales),
        ("BLINDED", protection.blinding > 0),
        ("MASKED", protection.masks),
        ("CHECKS_RESULT", protection.checks_result),
    ];
    let widths = [
        ("RANDOM_BITS", architecture.random_width()),
        ("SCALE_BITS", protection.scale_bits(architecture.curve.degree())),
        ("FACTOR_BITS", protection.blinding),
    ];
    let constants = widths.map(|(name, bits)| Constant::integer(name, bits));
    (conditions, if architecture.random_width() > 0 { constants.into() } else { Vec::new() })
}

fn blinder(architecture: &Architecture) -> Source {
    let digits = architecture.digits;
    let constants =
        [Constant::integer("DIGITS", digits), Constant::vector("ORDER", digits, &architecture.curve.order)];
    Written::new("custom/custom_blinder.v").with(constants).into()
}

fn basis_note(architecture: &Architecture) -> &'static str {
    if architecture.curve.is_x_only() {
        "A point is its u alone, an ordinary integer that need not be below p: `y_i` is ignored, and `y_o` is 0. k is the \
         plain integer. Clamping and byte order are the driver's work."
    } else if architecture.curve.is_prime() {
        "Coordinates are ordinary integers below p. Only inside the core are they in Montgomery's form."
    } else {
        "Coordinates are in polynomial basis, as in SEC 1: bit i is the coefficient of z^i."
    }
}

pub(crate) fn generate(architecture: &Architecture, hardware: &dyn Hardware) -> Rtl {
    let parameters = &architecture.parameters;
    let encoding = Word::encoding(parameters);
    let mut sources = vec![microcode(architecture), constants(architecture)];
    let (conditions, widths) = protection(architecture);
    if parameters.protection.blinding > 0 {
        sources.push(blinder(architecture));
    }
    sources.extend(FRAME.iter().map(|path| Written::new(path).decoding(&encoding).given(&conditions).into()));
    let top = match &architecture.arithmetic {
        Arithmetic::Prime { system, excess } => {
            sources.push(fold::fold(system));
            sources.extend(Source::modules(PRIME_UNITS, &encoding));
            Written::new("custom/prime/tauscope_core.v").with([
                Constant::integer("RADIX", system.radix),
                Constant::integer("LIMBS", system.limbs),
                Constant::integer("DIGIT", system.digit),
                Constant::integer("EXCESS", excess),
                Constant::vector(
                    "DIVISOR",
                    system.limbs * system.radix,
                    &(architecture.curve.modulus() << *excess),
                ),
            ])
        }
        Arithmetic::Binary => {
            sources.push(reduction(architecture));
            sources.extend(Source::modules(BINARY_UNITS, &encoding));
            Written::new("custom/binary/tauscope_core.v").with([
                Constant::integer("DIGIT", parameters.digit),
                Constant::integer("SQUARERS", parameters.squarers),
                Constant::integer("POWER", parameters.power),
            ])
        }
    };
    let top = top.with(shared_parameters(architecture)).with(widths);
    sources.push(top.decoding(&encoding).given(&conditions).into());
    let mut rtl = Rtl::new(sources, point_notes(basis_note(architecture).into(), hardware));
    if architecture.random_width() > 0 {
        rtl.ports.push("common/random_port.md");
    }
    rtl
}
