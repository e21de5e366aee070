//! From a sweep or a question to the variants that are to be measured.

use serde::Serialize;
use tauscope_arith::input::read_curve;
use tauscope_arith::{Curve, named_curves};
use tauscope_base::{Problem, Result};
use tauscope_kit::{Config, Design, Domain, Setting};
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

/// The values of a list like `1..4, 8, 16`.
fn listed(text: &str) -> Result<Vec<Setting>> {
    let mut values: Vec<Setting> = Vec::new();
    for item in
        text.replace(['…', '–'], "..").split([',', ';']).map(str::trim).filter(|item| !item.is_empty())
    {
        let range =
            item.split_once("..").or(item.split_once('-').filter(|_| item.starts_with(char::is_numeric)));
        let more: Vec<Setting> =
            match range.map(|(first, last)| (first.trim().parse(), last.trim().parse::<usize>())) {
                None => vec![item.parse().map_or_else(|_| item.into(), Setting::Integer)],
                Some((Ok(first), Ok(last))) if first <= last => {
                    (first..=last).take(POINT_LIMIT + 1).map(Setting::Integer).collect()
                }
                Some(_) => {
                    return refuse(
                        format!("{} is not a range.", Problem::quote(item)),
                        "Write values like 1..4, 8, 16.",
                    );
                }
            };
        for value in more {
            values.extend(Some(value).filter(|value| !values.contains(value)));
        }
        if values.len() > POINT_LIMIT {
            return too_many();
        }
    }
    Ok(values)
}

/// The values of an axis: those that are listed, or else all that are worth trying beside the parameters `given`.
fn values(
    design: &dyn Design,
    curve: &Curve,
    given: &Config,
    (name, text): (&str, &str),
) -> Result<Vec<Setting>> {
    let parameters = parameters_on(design, curve, given)?;
    let Some(parameter) = parameters.iter().find(|parameter| parameter.name == name) else {
        let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name).collect();
        return refuse(
            format!("This design has no parameter {}.", Problem::quote(name)),
            format!("It has curve, {}.", names.join(", ")),
        );
    };
    let listed = listed(text)?;
    Ok(match &parameter.domain {
        _ if !listed.is_empty() => listed,
        Domain::Range { min, max } => design
            .worthwhile(curve, name)
            .unwrap_or_else(|| (*min..=*max).collect())
            .into_iter()
            .map(Setting::Integer)
            .collect(),
        Domain::Choices { choices } => {
            choices.iter().filter(|c| c.refusal.is_none()).map(|c| c.value.into()).collect()
        }
    })
}

impl Candidates {
    /// Adds every combination of the axes' values to `base`.
    fn cross(
        &mut self,
        design: &dyn Design,
        curve: &Curve,
        base: Variant,
        axes: &[(&str, &str)],
    ) -> Result<()> {
        if self.variants.len() + self.refused.len() == POINT_LIMIT {
            return too_many();
        }
        let resolved = parameters_on(design, curve, &base.parameters).map_err(|problem| vec![problem]);
        let Some((&(name, text), rest)) = axes.split_first().filter(|_| resolved.is_ok()) else {
            let name = base.name.trim().to_owned();
            match resolved.and_then(|parameters| base.parameters.resolve(&parameters)) {
                Ok(_) => self.variants.push(Variant { name, ..base }),
                Err(problems) => {
                    self.refused.push((name, format!("{}: {}", problems[0].field, problems[0].cause)))
                }
            }
            return Ok(());
        };
        for value in values(design, curve, &base.parameters, (name, text))? {
            let title = format!("{} {name}={value}", base.name);
            self.cross(
                design,
                curve,
                Variant {
                    name: title,
                    parameters: base.parameters.clone().with(name, value),
                    ..base.clone()
                },
                rest,
            )?;
        }
        Ok(())
    }
}

/// Whether a design has the curve's kind of field. It may still lack the curve, and is then listed as refused.
fn has_field_of(design: &dyn Design, curve: &Curve) -> bool {
    design.profile().curves.iter().any(|kind| kind.is_prime() == curve.is_prime())
}

/// With a question, the configurations of every design that multiplies on the project's curve. Without, the
/// project's own hardware with its axes varied.
pub fn candidates(project: &Project) -> Checked<Candidates> {
    let (mut found, own) = (Candidates::default(), read_curve(&project.curve)?);
    if project.explore.question.is_some() {
        let curve = own;
        for design in
            DESIGNS.iter().filter(|design| design.profile().multiplies && has_field_of(**design, &curve))
        {
            let name = design.profile().name;
            let base =
                Variant { name: name.into(), design: name.into(), curve: curve.id(), ..Variant::default() };
            found.cross(*design, &curve, base, design.axes())?;
        }
        return Ok(found);
    }
    let (design, axes) = (find_design(&project.design)?, &project.explore.axes);
    if axes.is_empty() {
        refuse("Nothing is varied.".into(), "Name a parameter to sweep, or ask a question.")?;
    }
    let curves = match axes.get("curve").map(|text| listed(text)).transpose()? {
        None => vec![own],
        Some(names) if names.is_empty() => named_curves()
            .filter(|spec| spec.sec.is_some() && design.profile().curves.contains(&spec.kind()))
            .map(Curve::new)
            .collect(),
        Some(names) => names.iter().map(|name| read_curve(&name.to_string())).collect::<Result<_>>()?,
    };
    for curve in curves {
        // In the order of the form, where a range depends only on what stands before it.
        let order = parameters_on(design, &curve, &project.parameters).unwrap_or_default();
        let mut varied: Vec<(&str, &str)> =
            axes.iter().map(|(name, text)| (&**name, &**text)).filter(|(name, _)| *name != "curve").collect();
        varied.sort_by_key(|(name, _)| order.iter().position(|parameter| parameter.name == *name));
        let mut parameters = project.parameters.clone();
        parameters.0.retain(|name, _| !axes.contains_key(name));
        let base = Variant {
            name: if axes.contains_key("curve") { curve.name.clone() } else { String::new() },
            design: design.profile().name.into(),
            curve: curve.id(),
            parameters,
            edits: project.edits.clone(),
            published: None,
        };
        found.cross(design, &curve, base, &varied)?;
    }
    Ok(found)
}
