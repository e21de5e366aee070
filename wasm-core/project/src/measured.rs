//! The designs' synthesized and routed figures, each checked against the present RTL.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use tauscope_arith::input::read_curve;
use tauscope_base::Result;
use tauscope_bundle::{Library, routed_hash, rtl_hash};
use tauscope_kit::view::Origin;
use tauscope_kit::{
    Design, Edits, Hardware, Measured, RoutingRun, RoutingTable, SynthesisRun, SynthesisTable,
};

/// The core that a run was made on, as it would be built today.
pub fn rebuild<F>(design: &dyn Design, run: &Measured<F>) -> Result<Rc<dyn Hardware>> {
    let curve = read_curve(&run.curve)?;
    let base = curve.generator;
    // A parameter that is newer than the run has its default.
    let parameters = design.parameters(&curve, &run.config)?;
    let config = run.config.resolve(&parameters).map_err(|mut problems| problems.remove(0))?;
    design.build(Rc::new(curve), &config, &base, &Edits::default())
}

/// The hash that a run's core has with these hand-written files.
fn present_hash(design: &dyn Design, run: &SynthesisRun, library: &Library) -> Result<String> {
    rtl_hash(&rebuild(design, run)?.rtl(), library)
}

fn checked(design: &'static dyn Design, runs: Vec<SynthesisRun>, library: Library) -> SynthesisTable {
    let is_current =
        move |run: &SynthesisRun| present_hash(design, run, &library).is_ok_and(|hash| hash == run.rtl);
    SynthesisTable::new(runs, Origin::Synthesized, is_current)
}

/// A design's two tables, checked against the files that the core was built with.
pub(crate) struct Tables {
    pub synthesis: SynthesisTable,
    pub routing: RoutingTable,
}

impl Tables {
    fn read(design: &'static dyn Design) -> Self {
        let present_routed_hash = move |run: &RoutingRun| {
            routed_hash(&*rebuild(design, run)?, design.profile().multiplies, &Library::built_in())
        };
        let is_current = move |run: &RoutingRun| present_routed_hash(run).is_ok_and(|hash| hash == run.rtl);
        Self {
            synthesis: checked(design, design.synthesis_runs(), Library::built_in()),
            routing: RoutingTable::new(design.routing_runs(), Origin::Routed, is_current),
        }
    }

    /// They are kept, with what they have found out.
    pub fn of(design: &'static dyn Design) -> Rc<Self> {
        thread_local! {
            static TABLES: RefCell<BTreeMap<&'static str, Rc<Tables>>> = const { RefCell::new(BTreeMap::new()) };
        }
        let read = || Rc::new(Self::read(design));
        TABLES.with_borrow_mut(|tables| Rc::clone(tables.entry(design.profile().name).or_insert_with(read)))
    }
}

#[cfg(test)]
mod tests {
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
        let reworded = |text: &str| text.replace("; ", "; // A note.\n").replace(", ", ", /* */\r\n\t");
        assert_eq!(origins_after(reworded), [Origin::Synthesized; DESIGNS.len()]);
    }

    #[test]
    fn a_changed_gate_makes_it_an_estimate() {
        assert_eq!(
            origins_after(|text| text.replace("(clk_i)", "(!clk_i)")),
            [Origin::Estimated; DESIGNS.len()]
        );
    }
}
