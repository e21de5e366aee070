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

use crate::rsp::{Case, Claim, parse};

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
struct Subject {
    design: &'static dyn Design,
    curve: Rc<Curve>,
    config: Config,
}

/// Why a case fails, if it does.
fn fault(Subject { design, curve, config }: &Subject, case: &Case) -> Result<Option<String>> {
    let multiply = |scalar, point| {
        let run = Run::complete(
            design.build(Rc::clone(curve), config, &point, &Edits::default())?,
            &[Job { scalar, point }],
        )?;
        Ok::<_, Problem>(run.journal().outcomes[0].product(curve, &point))
    };
    Ok(match (&case.claim, check_point(curve, &case.x, &case.y)) {
        (Claim::Valid(false), Err(_)) => None,
        (Claim::Valid(false), Ok(_)) => Some("Q is a valid key, but the file says that it is not.".into()),
        (_, Err(problem)) => Some(format!("Q is refused. {}", problem.cause)),
        (Claim::Valid(true), Ok(point)) => (multiply(curve.order, point)? != Some(Point::Infinity))
            .then(|| "The machine's nQ is not infinity.".into()),
        (Claim::Multiple(d), Ok(point)) => {
            match Bits::from_natural(d).filter(|d| d.bit_length() <= curve.degree()) {
                Some(d) => (multiply(d, curve.generator)? != Some(point))
                    .then(|| "The machine's dG is not Q.".into()),
                None => Some("d is wider than the field.".into()),
            }
        }
    })
}

/// Checks a `KeyPair.rsp` or `PKV.rsp` file. Parameters that fit none of its curves are refused.
pub fn verify(design: &str, parameters: &Config, file: &[u8]) -> Result<Verdict> {
    let design = find_design(design)?;
    let (mut verdict, mut refusal) = (Verdict::default(), None);
    for section in parse(&decode_text("file", file)?)? {
        let subject = find_curve(&section.curve).and_then(|spec| {
            let curve = Rc::new(Curve::new(spec));
            let config = parameters
                .resolve(&parameters_on(design, &curve, parameters)?)
                .map_err(|mut problems| problems.remove(0));
            Ok(Subject {
                design,
                curve,
                config: config.inspect_err(|problem| refusal = Some(problem.clone()))?,
            })
        });
        match subject {
            Ok(subject) => {
                for case in &section.cases {
                    let fault = fault(&subject, case)?;
                    *if fault.is_some() { &mut verdict.failed } else { &mut verdict.passed } += 1;
                    verdict.notes.extend(fault.map(|fault| format!("Failed, line {}: {fault}", case.line)));
                }
            }
            Err(problem) => {
                verdict.skipped += section.cases.len();
                let subject =
                    if problem.field == "curve" { String::new() } else { format!(" ({})", problem.field) };
                let (count, curve) = (section.cases.len(), &section.curve);
                verdict.notes.push(format!("Skipped {count} cases on {curve}{subject}: {}", problem.cause));
            }
        }
    }
    refusal.filter(|_| verdict.passed + verdict.failed == 0).map_or(Ok(verdict), Err)
}
