//! What a user has changed in a design's program.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tauscope_arith::Curve;
use tauscope_base::{Remark, Result};
use tauscope_program::sets::{Family, Fitted, FormulaSet, fit};
use tauscope_program::{Saved, Slot, Task};
use tsify::Tsify;

/// Formulas, schedules and programs, as they were given. Each belongs to a family of programs, such as `tnaf`, and rests
/// while the hardware runs another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Edits {
    /// The text of a formula set, by family.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "Record<string, string>")]
    pub formulas: BTreeMap<String, String>,
    /// Schedules, by family and routine: `tnaf.add`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "Record<string, Saved>")]
    pub schedules: BTreeMap<String, Saved>,
    /// The text of an assembly program, by family.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "Record<string, string>")]
    pub programs: BTreeMap<String, String>,
}

impl Edits {
    /// Whether nothing is changed.
    pub fn is_empty(&self) -> bool {
        self.formulas.is_empty() && self.schedules.is_empty() && self.programs.is_empty()
    }

    /// Those of one family.
    #[must_use]
    pub fn only(&self, family: &str) -> Self {
        let mut own = self.clone();
        own.formulas.retain(|key, _| key == family);
        own.programs.retain(|key, _| key == family);
        own.schedules.retain(|key, _| key.split('.').next() == Some(family));
        own
    }

    /// The formula set of a family: the user's, checked against the group law, or else the one that ships.
    pub fn lawful_set(&self, family: Family, curve: &Curve) -> Result<Fitted> {
        match self.formulas.get(family.name()) {
            Some(text) => fit(family, text, curve),
            None => Ok(Fitted { set: FormulaSet::default_of(family), remarks: Vec::new() }),
        }
    }

    /// The same for the editors, which show a set that breaks the law too.
    pub fn any_set(&self, family: Family, curve: &Curve) -> Result<FormulaSet> {
        match self.lawful_set(family, curve) {
            Ok(fitted) => Ok(fitted.set),
            Err(_) => FormulaSet::unchecked(family, &self.formulas[family.name()]),
        }
    }

    /// The slots that a task runs on. If they are the user's, a remark says so.
    pub fn slots(&self, task: &Task, remarks: &mut Vec<Remark>) -> Result<Vec<Slot>> {
        let saved = self.schedules.get(&task.key);
        let (slots, note) = task.choose(saved)?;
        if saved.is_some() {
            let text = format!("{} runs an edited schedule. {}", task.title, note.unwrap_or_default());
            remarks.push(Remark::note(text.trim_end()));
        }
        Ok(slots)
    }
}
