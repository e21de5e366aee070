//! From a sweep or a question to the variants that are to be measured.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Serialize;
use tauscope_arith::input::read_curve;
use tauscope_arith::{Curve, named_curves};
use tauscope_base::number::read_count;
use tauscope_base::{Order, Problem, Result};
use tauscope_kit::{Config, Design, Domain, Parameter, Preset, Setting};
use tauscope_project::{Checked, Project, Variant};
use tauscope_registry::{DESIGNS, find_design, parameters_on};
use tsify::Tsify;

/// The most points of a sweep.
const POINT_LIMIT: usize = 5000;

/// The points of a sweep.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Candidates {
    /// Those that can be built.
    pub variants: Vec<Variant>,
    /// Those that cannot: each one's name, and why.
    pub refused: Vec<(String, String)>,
}

fn refuse<T>(cause: String, mend: impl Into<String>) -> Result<T> {
    Err(Problem::new("vary", cause, mend))
}

fn too_many<T>() -> Result<T> {
    refuse(
        format!("The sweep has more than {POINT_LIMIT} points."),
        "Vary fewer parameters, or over fewer values.",
    )
}

/// The counts of one item of a list: a count, or a range like `1..4` or `1-4`. A word has none.
fn read_item(item: &str) -> Result<Option<RangeInclusive<usize>>> {
    // In `K-163` or `double-lazy`, a hyphen makes no range.
    let hyphenated = if item.starts_with(char::is_numeric) { item.split_once('-') } else { None };
    let Some((first, last)) = item.split_once("..").or(hyphenated) else {
        return Ok(read_count(item).map(|count| count..=count));
    };
    match (read_count(first), read_count(last)) {
        (Some(first), Some(last)) if first <= last && last - first >= POINT_LIMIT => too_many(),
        (Some(first), Some(last)) if first <= last => Ok(Some(first..=last)),
        _ => refuse(format!("{} is not a range.", Problem::quote(item)), "Write values like 1..4, 8, 16."),
    }
}

/// Adds a range's counts to the `sorted` ones, and gives those that are new. A range that has none costs two searches.
fn new_counts(sorted: &mut Vec<usize>, range: RangeInclusive<usize>) -> Vec<usize> {
    let start = sorted.partition_point(|count| count < range.start());
    let end = sorted.partition_point(|count| count <= range.end());
    if end - start > range.end() - range.start() {
        return Vec::new();
    }
    let known: Vec<usize> = sorted.splice(start..end, range.clone()).collect();
    range.filter(|count| known.binary_search(count).is_err()).collect()
}

/// The values of a list like `1..4, 8, 16`, each once.
fn listed(text: &str) -> Result<Vec<Setting>> {
    let plain = text.replace(['…', '–'], "..");
    let items = plain.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
    let mut counts = Vec::new();
    let mut words = BTreeSet::new();
    let mut values = Vec::new();
    for item in items {
        match read_item(item)? {
            Some(range) => values.extend(new_counts(&mut counts, range).into_iter().map(Setting::Integer)),
            None if words.insert(item) => values.push(item.into()),
            None => {}
        }
        if values.len() > POINT_LIMIT {
            return too_many();
        }
    }
    Ok(values)
}

/// A parameter's name, and the values that are listed for it.
type Axis<'a> = (&'a str, Vec<Setting>);

fn read_axes<'a>(typed: &[(&'a str, &str)]) -> Result<Vec<Axis<'a>>> {
    typed.iter().map(|&(name, text)| Ok((name, listed(text)?))).collect()
}

/// The values of an axis: those that are listed, or else all that are worth trying of those that `parameters` allow.
fn values(
    design: &dyn Design,
    curve: &Curve,
    parameters: &[Parameter],
    (name, listed): &Axis,
) -> Result<Vec<Setting>> {
    let Some(parameter) = parameters.iter().find(|parameter| parameter.name == *name) else {
        let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name).collect();
        let cause = format!("This design has no parameter {}.", Problem::quote(name));
        return refuse(cause, format!("It has curve, {}.", names.join(", ")));
    };
    if !listed.is_empty() {
        return Ok(listed.clone());
    }
    Ok(match &parameter.domain {
        Domain::Range { min, max } => {
            let counts = design.worthwhile(curve, name).unwrap_or_else(|| (*min..=*max).collect());
            counts.into_iter().map(Setting::Integer).collect()
        }
        Domain::Choices { choices } => {
            let open = choices.iter().filter(|choice| choice.refusal.is_none());
            open.map(|choice| choice.value.into()).collect()
        }
    })
}

impl Candidates {
    /// Files a variant as one that can be built, unless there is a `problem` with it.
    fn add(&mut self, variant: Variant, problem: Option<&Problem>) {
        let name = variant.name.trim().to_owned();
        match problem {
            None => self.variants.push(Variant { name, ..variant }),
            Some(Problem { field, cause, .. }) => self.refused.push((name, format!("{field}: {cause}"))),
        }
    }

    /// Adds the presets that the axes have not met. They combine options that are too many to cross.
    fn add_presets(&mut self, design: &dyn Design, curve: &Curve, base: &Variant) {
        let resolved = |given: &Config| given.resolve(&parameters_on(design, curve, given).ok()?).ok();
        let own = self.variants.iter().filter(|variant| variant.design == base.design);
        let mut met: Vec<Option<Config>> = own.map(|variant| resolved(&variant.parameters)).collect();
        // A stream's cycles for a result are not the time of one multiplication.
        let presets =
            design.presets().into_iter().filter(|preset| preset.curve == curve.name && preset.jobs.is_none());
        for Preset { id, parameters, .. } in presets {
            let config = resolved(&parameters);
            if !met.contains(&config) {
                met.push(config);
                self.add(Variant { name: format!("{} {id}", base.name), parameters, ..base.clone() }, None);
            }
        }
    }

    /// Adds every combination of the axes' values to `base`.
    fn cross(&mut self, design: &dyn Design, curve: &Curve, base: Variant, axes: &[Axis]) -> Result<()> {
        if self.variants.len() + self.refused.len() == POINT_LIMIT {
            return too_many();
        }
        // A parameter's range may depend on those that are set, so it is asked for anew at each axis.
        let parameters = match parameters_on(design, curve, &base.parameters) {
            Ok(parameters) => parameters,
            Err(problem) => {
                self.add(base, Some(&problem));
                return Ok(());
            }
        };
        let Some((axis @ (name, _), other_axes)) = axes.split_first() else {
            let problems = base.parameters.resolve(&parameters).err().unwrap_or_default();
            self.add(base, problems.first());
            return Ok(());
        };
        for value in values(design, curve, &parameters, axis)? {
            let narrower = Variant {
                name: format!("{} {name}={value}", base.name),
                parameters: base.parameters.clone().with(name, value),
                ..base.clone()
            };
            self.cross(design, curve, narrower, other_axes)?;
        }
        Ok(())
    }
}

/// Whether a design has the curve's kind of field. It may still lack the curve, and is then listed as refused.
fn has_field_of(design: &dyn Design, curve: &Curve) -> bool {
    design.profile().curves.iter().any(|kind| kind.is_prime() == curve.is_prime())
}

/// The configurations of every design that multiplies on a curve.
fn across_designs(curve: &Curve) -> Result<Candidates> {
    let mut found = Candidates::default();
    for &design in DESIGNS {
        let profile = design.profile();
        if profile.multiplies && has_field_of(design, curve) {
            let name = profile.name;
            let base =
                Variant { name: name.into(), design: name.into(), curve: curve.id(), ..Variant::default() };
            found.cross(design, curve, base.clone(), &read_axes(design.axes())?)?;
            found.add_presets(design, curve, &base);
        }
    }
    Ok(found)
}

/// The curves of an axis: those that are listed, or else all of the design's that are no toys.
fn curves(design: &dyn Design, text: &str) -> Result<Vec<Curve>> {
    let names = listed(text)?;
    if !names.is_empty() {
        return names.iter().map(|name| read_curve(&name.to_string())).collect();
    }
    let standard = named_curves().filter(|spec| spec.sec.is_some());
    Ok(standard.filter(|spec| design.has_curve(spec)).map(Curve::new).collect())
}

/// A project's axes other than the curve, in the order of the form. There a range depends only on what stands before it.
fn parameter_axes<'a>(project: &'a Project, design: &dyn Design, curve: &Curve) -> Result<Vec<Axis<'a>>> {
    let form = parameters_on(design, curve, &project.parameters).unwrap_or_default();
    let all = project.explore.axes.iter().map(|(name, text)| (name.as_str(), text.as_str()));
    let mut axes: Vec<(&str, &str)> = all.filter(|(name, _)| *name != "curve").collect();
    axes.order_by_key(|(name, _)| form.iter().position(|parameter| parameter.name == *name));
    read_axes(&axes)
}

/// The project's own hardware, with its axes varied.
fn sweep(project: &Project, own_curve: Curve) -> Result<Candidates> {
    let design = find_design(&project.design)?;
    let axes = &project.explore.axes;
    if axes.is_empty() {
        return refuse("Nothing is varied.".into(), "Name a parameter to sweep, or ask a question.");
    }
    let curves = match axes.get("curve") {
        Some(text) => curves(design, text)?,
        None => vec![own_curve],
    };
    let mut fixed = project.parameters.clone();
    fixed.0.retain(|name, _| !axes.contains_key(name));

    let mut found = Candidates::default();
    for curve in curves {
        let base = Variant {
            name: if axes.contains_key("curve") { curve.name.clone() } else { String::new() },
            design: design.profile().name.into(),
            curve: curve.id(),
            parameters: fixed.clone(),
            edits: project.edits.clone(),
            published: None,
        };
        found.cross(design, &curve, base, &parameter_axes(project, design, &curve)?)?;
    }
    Ok(found)
}

/// With a question, the configurations of every design that multiplies on the project's curve. Without, the
/// project's own hardware with its axes varied.
pub fn candidates(project: &Project) -> Checked<Candidates> {
    let curve = read_curve(&project.curve)?;
    let found =
        if project.explore.question.is_some() { across_designs(&curve) } else { sweep(project, curve) };
    Ok(found?)
}
