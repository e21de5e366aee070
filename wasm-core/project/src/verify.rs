//! Runs a response file's cases on the simulated machine.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use num_bigint::BigUint;
use serde::Serialize;
use tauscope_arith::input::check_point;
use tauscope_arith::{Bits, Curve, Point, find_curve};
use tauscope_base::text::decode_text;
use tauscope_base::{Problem, Result};
use tauscope_kit::engine::Run;
use tauscope_kit::{Config, Design, Edits, Job};
use tauscope_registry::{find_design, parameters_on};
use tsify::Tsify;

use crate::rsp::{Case, Claim, Coordinates, Section, parse};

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
        let run = Run::complete(hardware, &[Job::new(scalar, point)])?;
        Ok(run.journal().outcomes[0].product(&self.curve, &point))
    }

    /// What speaks against Q = dG, if anything does.
    fn key_pair_fault(&self, d: &BigUint, q: Point) -> Result<Option<String>> {
        let fitting = Bits::from_natural(d).filter(|d| d.bit_length() <= self.curve.degree());
        let Some(d) = fitting else { return Ok(Some("d is wider than the field.".into())) };
        let product = self.multiply(d, self.curve.generator)?;
        Ok((product != Some(q)).then(|| "The machine's dG is not Q.".into()))
    }

    /// The same for a shared secret. SP 800-56A takes it with the cofactor h: it is the x of h·d times the peer's key.
    fn secret_fault(&self, d: &BigUint, [x, y]: &Coordinates, z: &BigUint) -> Result<Option<String>> {
        let peer = match check_point(&self.curve, x, y) {
            Ok(point) => point,
            Err(problem) => return Ok(Some(format!("The peer's key is refused. {}", problem.cause))),
        };
        // h·d may be too wide for the port. The peer's key has the order n, so the remainder does the same.
        let scalar = d * self.curve.cofactor() % self.curve.order.to_natural();
        let product = self.multiply(Bits::from_natural(&scalar).unwrap_or_default(), peer)?;
        let is_right = matches!(product, Some(Point::Affine(x, _)) if x.to_natural() == *z);
        Ok((!is_right).then(|| "The x of the machine's h·d·Q is not Z.".into()))
    }

    /// Why a case fails, if it does.
    fn fault(&self, Case { claim, q: [x, y], .. }: &Case) -> Result<Option<String>> {
        let q = match check_point(&self.curve, x, y) {
            Ok(point) => point,
            Err(_) if *claim == Claim::Valid(false) => return Ok(None),
            Err(problem) => return Ok(Some(format!("Q is refused. {}", problem.cause))),
        };
        match claim {
            Claim::Valid(false) => Ok(Some("Q is a valid key, but the file says that it is not.".into())),
            Claim::Valid(true) => {
                let product = self.multiply(self.curve.order, q)?;
                Ok((product != Some(Point::Infinity)).then(|| "The machine's nQ is not infinity.".into()))
            }
            Claim::Multiple(d) => self.key_pair_fault(d, q),
            Claim::Secret { d, peer, z } => Ok(self.key_pair_fault(d, q)?.or(self.secret_fault(d, peer, z)?)),
        }
    }
}

/// A file's cases, which are run one at a time.
pub struct Verification {
    waiting: VecDeque<(Rc<DeviceUnderTest>, Case)>,
    verdict: Verdict,
}

impl Verification {
    /// Reads a file. Parameters that fit none of its curves are refused.
    pub fn new(design: &str, parameters: &Config, file: &[u8]) -> Result<Self> {
        let design = find_design(design)?;
        let mut verification = Self { waiting: VecDeque::new(), verdict: Verdict::default() };
        // Building a curve takes longer than many a case, and a file may come back to one again and again.
        let mut devices = BTreeMap::new();
        let mut misfit = None;
        for section in parse(&decode_text("file", file)?)? {
            let build = || DeviceUnderTest::new(design, &section.curve, parameters).map(Rc::new);
            match &*devices.entry(section.curve.clone()).or_insert_with(build) {
                Ok(device) => {
                    let cases = section.cases.into_iter().map(|case| (Rc::clone(device), case));
                    verification.waiting.extend(cases);
                }
                Err(Skip::Curve(problem)) => verification.skip(&section, problem),
                Err(Skip::Parameters(problem)) => {
                    verification.skip(&section, problem);
                    misfit = Some(problem.clone());
                }
            }
        }
        match misfit {
            Some(problem) if verification.waiting.is_empty() => Err(problem),
            _ => Ok(verification),
        }
    }

    fn skip(&mut self, Section { curve, cases }: &Section, problem: &Problem) {
        let field = if problem.field == "curve" { String::new() } else { format!(" ({})", problem.field) };
        let noun = if cases.len() == 1 { "case" } else { "cases" };
        self.verdict.skipped += cases.len();
        self.verdict.notes.push(format!(
            "Skipped {} {noun} on {curve}{field}: {}",
            cases.len(),
            problem.cause
        ));
    }

    /// Runs the next case, and says how many are left.
    pub fn advance(&mut self) -> Result<usize> {
        let Some((device, case)) = self.waiting.pop_front() else { return Ok(0) };
        if let Some(fault) = device.fault(&case)? {
            self.verdict.failed += 1;
            self.verdict.notes.push(format!("Failed, line {}: {fault}", case.line));
        } else {
            self.verdict.passed += 1;
        }
        Ok(self.waiting.len())
    }

    /// The outcome so far.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }
}

/// Runs all of a file's cases.
pub fn verify(design: &str, parameters: &Config, file: &[u8]) -> Result<Verdict> {
    let mut verification = Verification::new(design, parameters, file)?;
    while verification.advance()? > 0 {}
    Ok(verification.verdict)
}
