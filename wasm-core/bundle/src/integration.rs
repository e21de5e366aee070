//! What a bundle has for other tools: the manifest, the makefile and the FuseSoC core.

use serde::Serialize;
use tauscope_base::Result;
use tauscope_kit::Config;
use tauscope_kit::verilog::ascii;

use crate::files::BundleFile;
use crate::library::Library;
use crate::request::Request;

const TOP: &str = "tauscope_core";
/// The version of `bundle.json`.
const VERSION: usize = 1;
/// Cycles times m² beyond which compiling with Verilator takes less time than simulating with Icarus.
const ICARUS_WORK: u64 = 2_000_000_000;
/// The widest scalar that has pins on the part of `make route`: it has 205, and a converter's other ports take some.
const SCALAR_PINS: usize = 185;

/// A point in polynomial basis.
#[derive(Serialize)]
struct Coordinates {
    x: String,
    y: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Manifest<'a> {
    version: usize,
    design: &'a str,
    curve: &'a str,
    config: &'a Config,
    top: &'a str,
    width: usize,
    basis: &'a str,
    sources: &'a [&'a str],
    #[serde(skip_serializing_if = "Option::is_none")]
    fixed_base: Option<Coordinates>,
    #[serde(skip_serializing_if = "Option::is_none")]
    random_width: Option<usize>,
}

impl Request<'_> {
    fn manifest(&self, sources: &[&str]) -> String {
        let curve = self.hardware.curve();
        let fixed_base = self.hardware.fixed_base().map(|point| point.coordinates());
        let manifest = Manifest {
            version: VERSION,
            design: self.profile.name,
            curve: &curve.id(),
            config: self.config,
            top: TOP,
            width: self.hardware.width(),
            basis: self.hardware.basis(),
            sources,
            random_width: Some(self.hardware.random_width()).filter(|&bits| bits > 0),
            fixed_base: fixed_base.map(|(x, y)| Coordinates { x: curve.hex(&x), y: curve.hex(&y) }),
        };
        serde_json::to_string_pretty(&manifest).expect("a manifest is plain data") + "\n"
    }

    /// The simulators for `make test`, the one that will finish sooner first.
    fn simulators(&self, tops: usize) -> &'static str {
        let cycles: usize = self.trials.iter().map(|trial| trial.outcome.cycles).sum();
        // Each further top's testbench runs about as many jobs as the core's.
        let work_per_cycle = tops * self.hardware.width().pow(2);
        let work = cycles as u64 * work_per_cycle as u64;
        if work < ICARUS_WORK { "iverilog verilator" } else { "verilator iverilog" }
    }

    /// What Yosys does for `make route`. The AXI wrapper keeps a core's wide ports off the pins.
    fn route_synthesis(&self) -> String {
        let top = if self.profile.multiplies { "tauscope_axi" } else { TOP };
        let synthesis = format!("synth_ecp5 -nowidelut -top {top}");
        if self.profile.multiplies || self.hardware.width() <= SCALAR_PINS {
            return format!("{synthesis} -json build/netlist.json");
        }
        // After synthesis, the logic stays when a port goes. A path from a pin does not count for the clock anyway.
        format!("{synthesis}; delete -input {top}/k_i; write_json build/netlist.json")
    }

    /// The files for other tools, given the paths of the sources and the top modules.
    pub(crate) fn integration(
        &self,
        library: &Library,
        sources: &[&str],
        tops: &[&str],
    ) -> Result<Vec<BundleFile>> {
        let source_items: Vec<String> = sources.iter().map(|path| format!("      - {path}")).collect();
        let values = [
            ("TOPS", tops.join(" ")),
            ("SIMULATORS", self.simulators(tops.len()).into()),
            ("ROUTE_SYNTHESIS", self.route_synthesis()),
            ("TITLE", ascii(self.profile.title)),
            ("CURVE", self.hardware.curve().name.clone()),
            ("SOURCE_ITEMS", source_items.join("\n")),
        ];
        Ok(vec![
            BundleFile::new("Makefile", library.fill("bundle/Makefile", &values)?),
            BundleFile::new("route.awk", library.text("bundle/route.awk")?.into()),
            BundleFile::new("bundle.json", self.manifest(sources)),
            BundleFile::new("files.f", sources.join("\n") + "\n"),
            BundleFile::new(format!("{TOP}.core"), library.fill("bundle/fusesoc.core", &values)?),
            BundleFile::new("LICENSE", library.text("bundle/LICENSE")?.into()),
        ])
    }
}
