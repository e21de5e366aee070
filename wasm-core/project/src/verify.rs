//! Runs a response file's cases on the simulated machine.

use std::rc::Rc;

use serde::Serialize;
use tauscope_arith::input::check_point;
use tauscope_arith::{Bits, Curve, Point, find_curve};
use tauscope_base::text::decode_text;
use tauscope_base::{Problem, Result};
use tauscope_kit::engine::Run;
use tauscope_kit::{Config, Design, Edits, Job};
use tauscope_registry::{find_design, parameters_on};
use tsify::Tsify;

use crate::rsp::{Case, Claim, Section, parse};

/// What `tauscope verify --json` prints. The counts are of cases.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Verdict {
    /// Those that held.
    pub passed: usize,
    /// Those that did not.
    pub failed: usize,
    /// Those on a curve that the design does not have, or not with these parameters.
    pub skipped: usize,
    /// A sentence for each failed case and each skipped curve.
    pub notes: Vec<String>,
}

/// A design with its curve and parameters. A fixed-base core is built anew for each point.
struct DeviceUnderTest {
    design: &'static dyn Design,
    curve: Rc<Curve>,
    config: Config,
}

/// Why a section of the file is not run.
enum Skip {
    /// The design does not have its curve.
    Curve(Problem),
    /// The parameters do not fit that.
    Parameters(Problem),
}

impl DeviceUnderTest {
    fn new(design: &'static dyn Design, curve: &str, given: &Config) -> std::result::Result<Self, Skip> {
        let curve = Rc::new(Curve::new(find_curve(curve).map_err(Skip::Curve)?));
        let parameters = parameters_on(design, &curve, given).map_err(Skip::Curve)?;
        let config =
            given.resolve(&parameters).map_err(|mut problems| Skip::Parameters(problems.remove(0)))?;
        Ok(Self { design, curve, config })
    }

    fn multiply(&self, scalar: Bits, point: Point) -> Result<Option<Point>> {
        let hardware = self.design.build(Rc::clone(&self.curve), &self.config, &point, &Edits::default())?;
        let run = Run::complete(hardware, &[Job { scalar, point }])?;
        Ok(run.journal().outcomes[0].product(&self.curve, &point))
    }

    /// What speaks against a claim about a point of the subgroup, if anything does.
    fn objection(&self, claim: &Claim, point: Point) -> Result<Option<&'static str>> {
        match claim {
            Claim::Valid(false) => Ok(Some("Q is a valid key, but the file says that it is not.")),
            Claim::Valid(true) => {
                let product = self.multiply(self.curve.order, point)?;
                Ok((product != Some(Point::Infinity)).then_some("The machine's nQ is not infinity."))
            }
            Claim::Multiple(d) => {
                let fitting = Bits::from_natural(d).filter(|d| d.bit_length() <= self.curve.degree());
                let Some(d) = fitting else { return Ok(Some("d is wider than the field.")) };
                let product = self.multiply(d, self.curve.generator)?;
                Ok((product != Some(point)).then_some("The machine's dG is not Q."))
            }
        }
    }

    /// Why a case fails, if it does.
    fn fault(&self, case: &Case) -> Result<Option<String>> {
        match check_point(&self.curve, &case.x, &case.y) {
            Ok(point) => Ok(self.objection(&case.claim, point)?.map(String::from)),
            Err(_) if case.claim == Claim::Valid(false) => Ok(None),
            Err(problem) => Ok(Some(format!("Q is refused. {}", problem.cause))),
        }
    }
}

impl Verdict {
    fn run(&mut self, device: &DeviceUnderTest, cases: &[Case]) -> Result<()> {
        for case in cases {
            if let Some(fault) = device.fault(case)? {
                self.failed += 1;
                self.notes.push(format!("Failed, line {}: {fault}", case.line));
            } else {
                self.passed += 1;
            }
        }
        Ok(())
    }

    fn skip(&mut self, Section { curve, cases }: &Section, problem: &Problem) {
        let field = if problem.field == "curve" { String::new() } else { format!(" ({})", problem.field) };
        self.skipped += cases.len();
        self.notes.push(format!("Skipped {} cases on {curve}{field}: {}", cases.len(), problem.cause));
    }
}

/// Checks a `KeyPair.rsp` or `PKV.rsp` file. Parameters that fit none of its curves are refused.
pub fn verify(design: &str, parameters: &Config, file: &[u8]) -> Result<Verdict> {
    let design = find_design(design)?;
    let mut verdict = Verdict::default();
    let mut misfit = None;
    for section in parse(&decode_text("file", file)?)? {
        match DeviceUnderTest::new(design, &section.curve, parameters) {
            Ok(device) => verdict.run(&device, &section.cases)?,
            Err(Skip::Curve(problem)) => verdict.skip(&section, &problem),
            Err(Skip::Parameters(problem)) => {
                verdict.skip(&section, &problem);
                misfit = Some(problem);
            }
        }
    }
    match misfit {
        Some(problem) if verdict.passed + verdict.failed == 0 => Err(problem),
        _ => Ok(verdict),
    }
}
