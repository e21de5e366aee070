//! Marks a hand-in against an exercise. Whatever exercise the hand-in itself holds is ignored.

use serde::Serialize;
use tauscope_base::Problem;
use tauscope_project::{Checked, Constraint, Exercise, Project, Setup};
use tauscope_registry::find_design;
use tsify::Tsify;

use crate::quantity::{MeasuredRun, Value};

/// A mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Grade {
    /// What was measured, or the answer that was given. It is empty if there is neither.
    pub value: String,
    /// The score.
    pub score: usize,
    /// The best score there is.
    pub most: usize,
    /// Why, as a sentence or two.
    pub reason: String,
}

/// An exercise that has been checked.
pub struct Marker {
    exercise: Exercise,
    start: MeasuredRun,
    /// The quantity at the start.
    value: Value,
}

fn refuse<T>(cause: String, mend: &str) -> Checked<T> {
    Err(Problem::new("exercise", cause, mend).into())
}

fn count(measured: &MeasuredRun, quantity: &str) -> Checked<usize> {
    match measured.value(quantity)? {
        Value::Count(count) => Ok(count),
        _ => refuse(
            format!("{} is no count, so it cannot have a limit.", Problem::quote(quantity)),
            "Ask for it as a question.",
        ),
    }
}

impl Marker {
    /// Refuses an exercise whose start does not run, or that names what that run does not have.
    pub fn new(exercise: &Exercise) -> Checked<Self> {
        let start = MeasuredRun::new(&exercise.start)?;
        let limited = exercise.constraints.iter().map(|constraint| &constraint.quantity);
        for quantity in limited.chain(exercise.tiers.first().map(|_| &exercise.quantity)) {
            count(&start, quantity)?;
        }
        let lockable = start.lockable()?;
        let known = |name: &&String| {
            start.setup.config.0.contains_key(*name) || lockable.iter().any(|(other, _)| other == name)
        };
        if let Some(name) = exercise.locked.iter().find(|name| !known(name)) {
            return refuse(
                format!("It locks {}, which this design does not have.", Problem::quote(name)),
                "Take it off the list.",
            );
        }
        Ok(Self { value: start.value(&exercise.quantity)?, exercise: exercise.clone(), start })
    }

    fn locks(&self, name: &str) -> bool {
        self.exercise.locked.iter().any(|locked| locked == name)
    }

    /// The first thing that is locked and has been changed.
    fn changed(&self, work: &Project, setup: &Setup) -> Option<String> {
        let (start, own) = (&self.exercise.start, &self.start.setup);
        let family = find_design(&start.design).ok()?.family(&setup.config);
        let (theirs, ours) = (work.edits.only(family), start.edits.only(family));
        let edits = [
            ("formulas", theirs.formulas == ours.formulas),
            ("schedules", theirs.schedules == ours.schedules),
            ("programs", theirs.programs == ours.programs),
        ];
        if self.exercise.hide_optimize && ours.schedules.keys().any(|key| !theirs.schedules.contains_key(key))
        {
            return Some("It has gone back to the built-in schedule.".into());
        }
        let parameter = own
            .config
            .0
            .iter()
            .find(|(name, value)| self.locks(name) && setup.config.0.get(*name) != Some(value));
        parameter.map(|(name, value)| format!("{name} is locked at {value}.")).or_else(|| {
            edits
                .iter()
                .find(|(name, same)| self.locks(name) && !same)
                .map(|(name, _)| format!("The {name} are locked."))
        })
    }

    /// The value and the score of a goal, or else why there is no score.
    fn measure(&self, hand_in: &Project) -> Result<(usize, usize, String), String> {
        let Exercise { start, quantity, tiers, constraints, .. } = &self.exercise;
        let first =
            |problems: Vec<Problem>| format!("It does not run. {}: {}", problems[0].field, problems[0].cause);
        let (design, curve) = (
            find_design(&hand_in.design).map_err(|problem| problem.cause)?,
            self.start.setup.hardware.curve(),
        );
        if !design.profile().name.eq_ignore_ascii_case(start.design.trim())
            || hand_in.resolve().map_err(first)?.0.id() != curve.id()
        {
            return Err(format!("It is not for {} on {}.", start.design, curve.name));
        }
        let input = |name, pick: fn(&Project) -> &Option<String>| {
            pick(if self.locks(name) { start } else { hand_in }).clone()
        };
        let work = Project {
            scalar: input("scalar", |p| &p.scalar),
            point: input("point", |p| &p.point),
            ..hand_in.clone()
        };
        let measured = MeasuredRun::new(&work).map_err(first)?;
        let warning = measured
            .setup
            .hardware
            .remarks()
            .iter()
            .find(|remark| remark.warning)
            .map(|remark| remark.text.clone());
        let wrong = (!measured.is_right()).then(|| "Its result is not kP.".into());
        self.changed(&work, &measured.setup).or(warning).or(wrong).map_or(Ok(()), Err)?;
        let value = count(&measured, quantity).map_err(first)?;
        let met = tiers.iter().filter(|tier| value <= tier.limit).max_by_key(|tier| tier.score);
        let mut score = met.map_or(0, |tier| tier.score);
        let next = tiers.iter().filter(|tier| tier.score > score).max_by_key(|tier| tier.limit);
        let mut reason = match (met, next) {
            (Some(met), Some(next)) => {
                format!("{value} is within {}. A score of {} needs {}.", met.limit, next.score, next.limit)
            }
            (Some(met), None) => format!("{value} is within {}.", met.limit),
            (None, next) => format!("{value} is above {}.", next.map_or(0, |tier| tier.limit)),
        };
        for Constraint { quantity, limit } in constraints {
            let found = count(&measured, quantity).map_err(first)?;
            reason += &format!(
                " {}: {found}, {} {limit}.",
                measured.label(quantity),
                if found > *limit { "above" } else { "within" }
            );
            score *= usize::from(found <= *limit);
        }
        Ok((value, score, reason))
    }

    /// A hand-in's mark. One that is broken gets 0, with the reason.
    pub fn grade(&self, hand_in: &Project) -> Grade {
        let Some(most) = self.exercise.tiers.iter().map(|tier| tier.score).max() else {
            let answer = hand_in.hand_in.as_ref().map_or("", |hand_in| hand_in.answer.trim());
            let verdict = self.value.is_written(answer);
            let reason = match verdict {
                _ if answer.is_empty() => "No answer is given.".into(),
                Ok(right) => if right { "That is right." } else { "That is not right." }.into(),
                Err(kind) => format!("The answer should be {kind}."),
            };
            return Grade { value: answer.into(), score: usize::from(verdict == Ok(true)), most: 1, reason };
        };
        match self.measure(hand_in) {
            Ok((value, score, reason)) => Grade { value: value.to_string(), score, most, reason },
            Err(reason) => Grade { value: String::new(), score: 0, most, reason },
        }
    }
}
