//! The designs' synthesized figures, each checked against the present RTL.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use tauscope_arith::input::read_curve;
use tauscope_base::Result;
use tauscope_bundle::{Library, rtl_hash};
use tauscope_kit::{Design, Edits, SynthesisRun, SynthesisTable};

/// The hash that a run's core has with these hand-written files.
fn present_hash(design: &dyn Design, run: &SynthesisRun, library: &Library) -> Result<String> {
    let curve = read_curve(&run.curve)?;
    let base = curve.generator;
    let hardware = design.build(Rc::new(curve), &run.config, &base, &Edits::default())?;
    rtl_hash(&hardware.rtl(), library)
}

fn checked(design: &'static dyn Design, runs: Vec<SynthesisRun>, library: Library) -> SynthesisTable {
    SynthesisTable::new(runs, move |run| {
        present_hash(design, run, &library).is_ok_and(|hash| hash == run.rtl)
    })
}

/// A design's table, checked against the files that the core was built with. It is kept, with what it has found out.
pub(crate) fn synthesis_table(design: &'static dyn Design) -> Rc<SynthesisTable> {
    thread_local! {
        static TABLES: RefCell<BTreeMap<&'static str, Rc<SynthesisTable>>> = const { RefCell::new(BTreeMap::new()) };
    }
    let read = || Rc::new(checked(design, design.synthesis_runs(), Library::built_in()));
    TABLES.with_borrow_mut(|tables| Rc::clone(tables.entry(design.profile().name).or_insert_with(read)))
}

#[cfg(test)]
mod tests {
    use tauscope_kit::view::Origin;
    use tauscope_registry::DESIGNS;

    use super::*;

    /// Measures each design's first run anew, so to speak, then edits its top, and looks the run up.
    fn origins_after(edit: fn(&str) -> String) -> Vec<Origin> {
        let origin = |design: &&'static dyn Design| {
            let mut library = Library::built_in();
            let mut run = design.synthesis_runs().remove(0);
            run.rtl = present_hash(*design, &run, &library).unwrap();
            for (_, text) in library.0.iter_mut().filter(|(path, _)| path.ends_with("/tauscope_core.v")) {
                let edited = edit(text);
                assert_ne!(edited, *text);
                *text = edited;
            }
            checked(*design, vec![run.clone()], library).find(&run.curve, &run.config).unwrap().origin
        };
        DESIGNS.iter().map(origin).collect()
    }

    #[test]
    fn a_changed_comment_keeps_a_figure() {
        let reworded = |text: &str| text.replace("// ", "// Note: ").replace("\n  ", " /* */\r\n\t");
        assert_eq!(origins_after(reworded), [Origin::Synthesized; DESIGNS.len()]);
    }

    #[test]
    fn a_changed_gate_makes_it_an_estimate() {
        assert_eq!(origins_after(|text| text.replace("&&", "||")), [Origin::Estimated; DESIGNS.len()]);
    }
}
