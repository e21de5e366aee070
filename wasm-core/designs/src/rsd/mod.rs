//! The processor of Marzouqi et al., "A High-Speed FPGA Implementation of an RSD-Based ECC Processor": affine
//! arithmetic over GF(p) in redundant signed digits, under a program.

mod assembly;
mod control;
mod datapath;
mod details;
mod drawing;
mod form;
mod insides;
mod machine;
mod multiplier;
mod narrate;
mod outline;
mod pipeline;
mod reader;
mod reduction;
mod routines;
mod rtl;
mod signals;
mod study;
mod units;

use std::rc::Rc;

use assembly::Program;
pub use details::RsdDetails;
use form::Form;
pub use insides::Insides;
use machine::Core;
use tauscope_arith::{Bits, Curve, Point, Result};

use crate::engine::{Journal, Outcome};
use crate::signal::Table;
use crate::view::{Details, Drawing, Fact, Figure, ProgramView};
use crate::{
    About, Choice, Config, Design, Edits, Hardware, Job, Machine, Model, Parameter, Preset, Remark, Setting,
    Signal,
};

const PLAIN: &str = include_str!("programs/plain.txt");
const BALANCED: &str = include_str!("programs/balanced.txt");

/// The design `rsd`.
pub struct Rsd;

impl Design for Rsd {
    fn about(&self) -> About {
        About {
            name: "rsd",
            title: "Carry-free processor",
            paper: "Marzouqi, Al-Qutayri, Salah, Schinianakis and Stouraitis, \"A High-Speed FPGA Implementation of an RSD-Based \
                    ECC Processor\", IEEE Trans. VLSI Systems, 2016",
            curve: "P-256",
            multiplies: true,
            any_curve: false,
            prime: true,
        }
    }

    fn presets(&self) -> Vec<Preset> {
        let (standard, on) = (Config::default, |name| Config::default().with(name, Setting::Flag(true)));
        let leaking =
            |title, parameters| Preset { focus: Some("leakage"), ..Preset::new(title, "P-192", parameters) };
        vec![
            Preset::new("P-256", "P-256", standard()),
            Preset {
                focus: Some("stages"),
                operation: Some(("double", "F")),
                ..Preset::new("The occupancy of Fig. 7", "P-256", standard().with("interval", 3))
            },
            Preset::new("P-224, small and validating", "P-224", on("validate").with("block", 16)),
            leaking("What the plain program leaks", standard()),
            leaking("What XPA hides", on("balanced")),
            Preset::new("A toy, digit by digit", "P-16", standard()),
        ]
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        let sizes = ["8", "16", "32", "64", "128", "256"].map(|size| Choice::new(size, size));
        let mut block = Parameter::choice("block", "Block", sizes.into())
            .help("Digits of the words that the Karatsuba pipeline multiplies: the paper's 2k. Operands are padded with zeros.");
        block.default = if curve.degree() > 32 { 32 } else { 8 }.into();
        Ok(vec![
            block,
            Parameter::choice("balanced", "Balanced", vec![Choice::new("false", "Off"), Choice::new("true", "On")])
                .help("Runs the program with XPA and XPD, whose operations are the same. An edited program stays as it is."),
            Parameter::count("interval", "Interval", 1..=3, 1)
                .help("Cycles from one pair of words to the next. The paper takes 3.")
                .minor(given.peek("interval").is_none()),
            Parameter::validate(given),
        ])
    }
}

impl Model for Rsd {
    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        _base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let (edited, balanced) = (edits.programs.get("rsd"), config.is("balanced", "true"));
        let program =
            Program::assemble(edited.map_or(if balanced { BALANCED } else { PLAIN }, String::as_str))?;
        let (remark, form) = (edited.map(|_| outline::remark(&program, &curve)), Form::new(curve, config));
        let (table, trees) = (signals::signals(&form, &program), pipeline::Trees::default());
        Ok(Rc::new(Built { form, program, balanced, table, trees, remark }))
    }
}

struct Built {
    form: Form,
    program: Program,
    balanced: bool,
    table: Table<Core>,
    trees: pipeline::Trees,
    remark: Option<Remark>,
}

impl Hardware for Built {
    fn curve(&self) -> &Curve {
        &self.form.curve
    }

    fn signals(&self) -> &[Signal] {
        &self.table.signals
    }

    fn start(self: Rc<Self>, jobs: Rc<[Job]>, journal: &mut Journal) -> Box<dyn Machine> {
        Box::new(Core::start(self, jobs, journal))
    }

    fn basis(&self) -> &'static str {
        "integer"
    }

    fn register_basis(&self) -> &'static str {
        "signed digits"
    }

    fn decode(&self, element: &Bits) -> Bits {
        let part = |offset| {
            (0..Bits::CAPACITY / 2)
                .map(|digit| element.bit(2 * digit + offset))
                .collect::<Bits>()
                .to_natural()
        };
        let p = self.form.curve.modulus().to_natural();
        Bits::from_natural(&((part(1) + &p - part(0) % &p) % &p)).unwrap_or_default()
    }

    fn multiple(&self, scalar: &Bits) -> Result<Bits> {
        outline::multiple(&self.program, &self.form.curve, scalar)
    }

    fn validates(&self) -> bool {
        self.form.validate
    }

    fn fixed_time(&self) -> bool {
        false
    }

    fn remarks(&self) -> &[Remark] {
        self.remark.as_slice()
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        drawing::draw()
    }

    fn program(&self) -> ProgramView {
        routines::view(&self.form)
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        details::figures(&self.form, self.balanced)
    }

    fn facts(&self, journal: &Journal) -> Vec<Fact> {
        details::facts(&self.form, journal)
    }

    fn details(&self, _job: &Job, _outcome: &Outcome) -> Details {
        Details::Rsd(details::details(self))
    }
}
