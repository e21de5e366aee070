//! Marks a hand-in against an exercise. Whatever exercise the hand-in itself holds is ignored.

use serde::Serialize;
use tauscope_base::Problem;
use tauscope_project::{Checked, Constraint, Exercise, Project, ScoreTier, Setup};
use tauscope_registry::find_design;
use tsify::Tsify;

use crate::personal::personal_start;
use crate::quantity::MeasuredRun;
use crate::value::Value;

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
    as_count(&measured.value(quantity)?, quantity)
}

fn as_count(value: &Value, quantity: &str) -> Checked<usize> {
    match *value {
        Value::Count(count) => Ok(count),
        _ => refuse(
            format!("{} is no count, so it cannot have a limit.", Problem::quote(quantity)),
            "Ask for it as a question.",
        ),
    }
}

/// What is found of a hand-in, or else why it gets no score.
type Judged<T> = Result<T, String>;

fn does_not_run(problems: Vec<Problem>) -> String {
    format!("It does not run. {}: {}", problems[0].field, problems[0].cause)
}

/// The best score whose limit a value is within, and a sentence or two on that.
fn score(tiers: &[ScoreTier], value: usize) -> (usize, String) {
    let met = tiers.iter().filter(|tier| value <= tier.limit).max_by_key(|tier| tier.score);
    let score = met.map_or(0, |tier| tier.score);
    // Of the better scores, the one that is easiest to reach.
    let next = tiers.iter().filter(|tier| tier.score > score).max_by_key(|tier| tier.limit);
    let reason = match (met, next) {
        (Some(met), Some(next)) => {
            format!("{value} is within {}. A score of {} needs {}.", met.limit, next.score, next.limit)
        }
        (Some(met), None) => format!("{value} is within {}.", met.limit),
        (None, next) => format!("{value} is above {}.", next.map_or(0, |tier| tier.limit)),
    };
    (score, reason)
}

impl Marker {
    /// Refuses an exercise whose start does not run, or that names what that run does not have.
    pub fn new(exercise: &Exercise) -> Checked<Self> {
        let start = MeasuredRun::new(&exercise.start)?;
        // Whatever has a limit must be a count.
        for constraint in &exercise.constraints {
            count(&start, &constraint.quantity)?;
        }
        let value = start.value(&exercise.quantity)?;
        if !exercise.tiers.is_empty() {
            as_count(&value, &exercise.quantity)?;
        }
        let lockable = start.lockable()?;
        for name in &exercise.locked {
            let is_parameter = start.setup.config.0.contains_key(name);
            if !is_parameter && lockable.iter().all(|(other, _)| other != name) {
                let cause = format!("It locks {}, which this design does not have.", Problem::quote(name));
                return refuse(cause, "Take it off the list.");
            }
        }
        Ok(Self { value, exercise: exercise.clone(), start })
    }

    fn locks(&self, name: &str) -> bool {
        self.exercise.locked.iter().any(|locked| locked == name)
    }

    /// Refuses a hand-in for another design or curve.
    fn check_subject(&self, hand_in: &Project) -> Judged<()> {
        let own = &self.start.setup;
        let curve = own.hardware.curve();
        let mismatch = format!("It is not for {} on {}.", self.exercise.start.design, curve.name);
        let design = find_design(&hand_in.design).map_err(|problem| problem.cause)?;
        if design.profile().name != own.design.profile().name {
            return Err(mismatch);
        }
        let (their_curve, _) = hand_in.resolve().map_err(does_not_run)?;
        if their_curve.id() == curve.id() { Ok(()) } else { Err(mismatch) }
    }

    /// The hand-in as it is run. A locked scalar or point is put back, so a student may have tried others.
    fn with_locked_inputs(&self, hand_in: &Project) -> Project {
        let mut work = hand_in.clone();
        if self.locks("scalar") {
            work.scalar.clone_from(&self.exercise.start.scalar);
        }
        if self.locks("point") {
            work.point.clone_from(&self.exercise.start.point);
        }
        work
    }

    /// A sentence for each input that was put back. Another spelling of the same value is no change.
    fn note_locked_inputs(&self, hand_in: &Project) -> String {
        let start = &self.exercise.start;
        let with_scalar = Project { scalar: hand_in.scalar.clone(), ..*start.clone() };
        let with_point = Project { point: hand_in.point.clone(), ..*start.clone() };
        let own = self.start.setup.job();
        let is_same_job = |project: &Project| {
            let has_own_job =
                |setup: Setup| setup.job().scalar == own.scalar && setup.job().point == own.point;
            project == &**start || Setup::new(project).is_ok_and(has_own_job)
        };
        let mut notes = String::new();
        for (name, tried) in [("scalar", with_scalar), ("point", with_point)] {
            if self.locks(name) && !is_same_job(&tried) {
                notes += &format!(" Its {name} is not the locked one, so it was run on the exercise's.");
            }
        }
        notes
    }

    /// Refuses the first thing that is locked and has been changed.
    fn check_locks(&self, work: &Project, setup: &Setup) -> Judged<()> {
        let family = setup.design.family(setup.hardware.curve(), &setup.config);
        let theirs = work.edits.only(family);
        let ours = self.exercise.start.edits.only(family);

        // The built-in schedules are as good as a search finds, so they count as using one.
        let has_dropped_a_schedule = ours.schedules.keys().any(|key| !theirs.schedules.contains_key(key));
        if self.exercise.hide_optimize && has_dropped_a_schedule {
            return Err("It has gone back to the built-in schedule.".into());
        }
        for (name, value) in &self.start.setup.config.0 {
            if self.locks(name) && setup.config.0.get(name) != Some(value) {
                return Err(format!("{name} is locked at {value}."));
            }
        }
        for (name, is_changed) in [
            ("formulas", theirs.formulas != ours.formulas),
            ("schedules", theirs.schedules != ours.schedules),
            ("programs", theirs.programs != ours.programs),
        ] {
            if self.locks(name) && is_changed {
                return Err(format!("The {name} are locked."));
            }
        }
        Ok(())
    }

    /// The run of a hand-in that keeps to the exercise and is right.
    fn run(&self, hand_in: &Project) -> Judged<MeasuredRun> {
        self.check_subject(hand_in)?;
        let work = self.with_locked_inputs(hand_in);
        let measured = MeasuredRun::new(&work).map_err(does_not_run)?;
        self.check_locks(&work, &measured.setup)?;
        // A warning says that it is wrong for some inputs, even if it is right for this one.
        if let Some(warning) = measured.setup.hardware.remarks().iter().find(|remark| remark.warning) {
            return Err(warning.text.clone());
        }
        if !measured.is_right() {
            return Err("Its result is not kP.".into());
        }
        Ok(measured)
    }

    /// The mark for a goal, whose best score is `most`.
    fn grade_goal(&self, hand_in: &Project, most: usize) -> Judged<Grade> {
        let measured = self.run(hand_in)?;
        let value = count(&measured, &self.exercise.quantity).map_err(does_not_run)?;
        let (mut score, mut reason) = score(&self.exercise.tiers, value);
        for Constraint { quantity, limit } in &self.exercise.constraints {
            let found = count(&measured, quantity).map_err(does_not_run)?;
            let is_above = found > *limit;
            let relation = if is_above { "above" } else { "within" };
            reason += &format!(" {}: {found}, {relation} {limit}.", measured.label(quantity));
            if is_above {
                score = 0;
            }
        }
        reason += &self.note_locked_inputs(hand_in);
        Ok(Grade { value: value.to_string(), score, most, reason })
    }

    /// The mark for a question.
    fn grade_answer(&self, hand_in: &Project) -> Grade {
        let answer = hand_in.hand_in.as_ref().map_or("", |hand_in| hand_in.answer.trim());
        let verdict = self.value.is_written(answer);
        let reason = match verdict {
            _ if answer.is_empty() => "No answer is given.".into(),
            Ok(true) => "That is right.".into(),
            Ok(false) => "That is not right.".into(),
            Err(kind) => format!("The answer should be {kind}."),
        };
        Grade { value: answer.into(), score: usize::from(verdict == Ok(true)), most: 1, reason }
    }

    /// A hand-in's mark. One that is broken gets 0, with the reason.
    pub fn grade(&self, hand_in: &Project) -> Grade {
        let best = self.exercise.tiers.iter().map(|tier| tier.score).max();
        let failed = |reason| Grade { value: String::new(), score: 0, most: best.unwrap_or(1), reason };
        if self.exercise.personal {
            return self.of_student(hand_in).map_or_else(failed, |own| own.grade(hand_in));
        }
        match best {
            Some(most) => self.grade_goal(hand_in, most).unwrap_or_else(failed),
            None => self.grade_answer(hand_in),
        }
    }

    /// The same exercise on the scalar that a hand-in's ID gets.
    fn of_student(&self, hand_in: &Project) -> Judged<Self> {
        let id = hand_in.hand_in.as_ref().map_or("", |hand_in| hand_in.id.trim());
        if id.is_empty() {
            return Err("Without an ID there is no scalar to mark it on.".into());
        }
        let start = personal_start(&self.exercise, id).map_err(does_not_run)?;
        let mut own = Exercise { start: Box::new(start), personal: false, ..self.exercise.clone() };
        own.locked.push("scalar".into());
        Self::new(&own).map_err(does_not_run)
    }
}
