//! The processor of Marzouqi et al., "A High-Speed FPGA Implementation of an RSD-Based ECC Processor": affine
//! arithmetic over GF(p) in redundant signed digits, under a program.

mod hardware;
mod model;
mod program;
mod published;
mod rtl;
mod scene;
mod size;

use std::rc::Rc;

use tauscope_arith::{Curve, CurveKind, Point};
use tauscope_base::Result;
use tauscope_kit::harness::Probes;
use tauscope_kit::paper::Paper;
use tauscope_kit::{
    Choice, Config, Design, Editable, Edits, Hardware, Parameter, Preset, Profile, Setting, SynthesisRun,
};

use crate::hardware::RsdHardware;
use crate::program::architecture::Architecture;
use crate::program::assembly::Program;
use crate::scene::NAME;

const PLAIN: &str = include_str!("program/programs/plain.txt");
const BALANCED: &str = include_str!("program/programs/balanced.txt");

/// The design `rsd`.
pub struct Rsd;

impl Design for Rsd {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "Carry-free processor",
            paper: "Marzouqi, Al-Qutayri, Salah, Schinianakis and Stouraitis, \"A High-Speed FPGA Implementation of an RSD-Based \
                    ECC Processor\", IEEE Trans. VLSI Systems, 2016",
            curve: "P-256",
            multiplies: true,
            curves: &[CurveKind::NamedPrime],
            editable: &[Editable::Programs],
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
        let (remark, architecture) =
            (edited.map(|_| model::outline::remark(&program, &curve)), Architecture::new(curve, config));
        let probes = Probes::new(model::signals::signals(&architecture, &program), |core, _| {
            scene::narrate::scene(core)
        });
        Ok(Rc::new(RsdHardware {
            architecture: Rc::new(architecture),
            program: Rc::new(program),
            balanced,
            probes,
            remark,
        }))
    }

    fn programs(&self, config: &Config) -> Vec<(&'static str, &'static str)> {
        let mut programs = vec![
            ("Table IV", PLAIN),
            ("Balanced", BALANCED),
            ("Balanced, with even pauses", include_str!("program/programs/padded.txt")),
            ("Table IV in hex", include_str!("program/programs/words.txt")),
        ];
        programs.swap(0, config.is("balanced", "true").into());
        programs
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("block", "8,16,32,64")]
    }

    fn paper(&self) -> Paper {
        published::paper::paper()
    }

    fn synthesis_runs(&self) -> Vec<SynthesisRun> {
        SynthesisRun::table(include_str!("../data/synthesis.csv"))
    }
}
