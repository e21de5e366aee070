//! What a bundle is made from.

use tauscope_kit::{Config, Hardware, Parameter, Profile, Trial};

use crate::bus::LoadedTrial;
use crate::names::Prefix;

/// What to bundle.
pub struct Request<'a> {
    /// The design.
    pub profile: Profile,
    /// Its parameters.
    pub parameters: &'a [Parameter],
    /// Their values, all of them.
    pub config: &'a Config,
    /// The hardware.
    pub hardware: &'a dyn Hardware,
    /// What the testbenches run. The first is the user's own.
    pub trials: &'a [Trial],
    /// What the testbench of an AXI wrapper that loads curves runs afterwards.
    pub loaded: &'a [LoadedTrial],
    /// The clock that the constraints ask for.
    pub megahertz: f64,
    /// Where that figure comes from, such as "routed on PART with seed 1".
    pub clock_source: &'a str,
    /// The start of every name.
    pub prefix: &'a Prefix,
    /// The fragment of a link to the same project.
    pub link: &'a str,
    /// Whether its formulas, schedules, program or further curves are a user's, which only the link holds.
    pub edited: bool,
}
