//! What a design must supply.

use std::rc::Rc;

use serde::Serialize;
use tauscope_arith::{Curve, CurveKind, CurveSpec, Point};
use tauscope_base::Result;
use tauscope_program::Task;
use tsify::Tsify;

use crate::paper::{Analysis, Paper};
use crate::{Config, Edits, Hardware, Parameter, RoutingRun, SynthesisRun};

/// A configuration worth looking at.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Preset {
    /// Its name after `--preset`. No other preset of any design has it, and it never changes.
    pub id: &'static str,
    /// What it shows.
    pub title: &'static str,
    /// Its curve.
    pub curve: &'static str,
    /// The parameters that it sets.
    pub parameters: Config,
    /// Its scalar, if that is the point of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scalar: Option<&'static str>,
    /// How many jobs it streams.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jobs: Option<usize>,
    /// The curves that it loads in turn, after a job on its own.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[tsify(optional)]
    pub reload: &'static [&'static str],
    /// The view that it enlarges.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<&'static str>,
    /// The routine and the operation at which it opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operation: Option<(&'static str, &'static str)>,
}

impl Preset {
    /// A preset with the default scalar.
    pub fn new(id: &'static str, title: &'static str, curve: &'static str, parameters: Config) -> Self {
        Self {
            id,
            title,
            curve,
            parameters,
            scalar: None,
            jobs: None,
            reload: &[],
            focus: None,
            operation: None,
        }
    }
}

/// What a table of attack against countermeasure compares.
#[derive(Clone, Debug)]
pub struct Countermeasures {
    /// The block of the drawing whose registers hold addresses, and no data.
    pub addressing_unit: &'static str,
    /// A title for each row, with the parameters that it sets. The first has no protection.
    pub rows: Vec<(String, Config)>,
}

/// A part of a design that a user can replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Editable {
    /// Its formula set: see [`Design::formulas`].
    Formulas,
    /// The schedules of its routines: see [`Design::tasks`].
    Schedules,
    /// Its assembly program: see [`Design::programs`].
    Programs,
}

/// A design's name and origin, and what it can do. Shared code asks this, and never for a name.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// Its name on the command line and in projects.
    pub name: &'static str,
    /// Its name for a reader.
    pub title: &'static str,
    /// The paper to cite.
    pub paper: &'static str,
    /// The curve that it opens on.
    pub curve: &'static str,
    /// The kinds of curve that it runs on.
    pub curves: &'static [CurveKind],
    /// Whether it takes a point and gives one.
    pub multiplies: bool,
    /// What a user can replace in it.
    pub editable: &'static [Editable],
}

/// An architecture. Every curve that it is given is of one of its kinds, and every `config` has been completed by
/// [`Config::resolve`].
pub trait Design {
    /// Its name and origin, and what it can do.
    fn profile(&self) -> Profile;

    /// Whether it runs on a curve of the catalog. Most designs run on all of their kinds.
    fn has_curve(&self, spec: &CurveSpec) -> bool {
        self.profile().curves.contains(&spec.kind())
    }

    /// Whether its hardware has a [`crate::loading::Loader`].
    fn loads_curves(&self) -> bool {
        false
    }

    /// Its presets.
    fn presets(&self) -> Vec<Preset>;

    /// Its parameters, with the ranges and defaults that they have on a curve beside those `given`.
    /// A curve that it cannot run on after all is refused.
    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>>;

    /// The hardware for a configuration. `base` is the point to build in, if the configuration needs a fixed one.
    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>>;

    /// The family of programs that a configuration runs, under which [`Edits`] keeps their changes.
    fn family(&self, _curve: &Curve, _config: &Config) -> &'static str {
        self.profile().name
    }

    /// The routines that a user may schedule. The formulas need only compile.
    fn tasks(&self, _curve: &Curve, _config: &Config, _edits: &Edits) -> Result<Vec<Task>> {
        Ok(Vec::new())
    }

    /// The formula sets that ship for a configuration, with their titles; the default first.
    fn formulas(&self, _curve: &Curve, _config: &Config) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// The programs that ship for a configuration, with their titles; the default first.
    fn programs(&self, _config: &Config) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// The machines that differ from one in a single respect, each with that change in words. The schedule's editor
    /// tries them, to say which would help most.
    fn neighbours(&self, _curve: &Curve, _config: &Config) -> Vec<(String, Config)> {
        Vec::new()
    }

    /// Its countermeasures on a curve, if it has any there.
    fn countermeasures(&self, _curve: &Curve) -> Option<Countermeasures> {
        None
    }

    /// The parameters that a question across designs varies, with their values as a sweep takes them.
    fn axes(&self) -> &'static [(&'static str, &'static str)];

    /// The values of a parameter that are worth trying, if that is fewer than all.
    fn worthwhile(&self, _curve: &Curve, _parameter: &str) -> Option<Vec<usize>> {
        None
    }

    /// Its paper's results.
    fn paper(&self) -> Paper;

    /// Its paper's own model of area and time under some assumptions, if the paper has one.
    fn analysis(&self, _assumptions: &Config) -> Option<Analysis> {
        None
    }

    /// What Yosys made of its presets, and of the samples that its area estimates are fitted to.
    fn synthesis_runs(&self) -> Vec<SynthesisRun>;

    /// What nextpnr made of the samples that its clock is estimated from.
    fn routing_runs(&self) -> Vec<RoutingRun>;
}
