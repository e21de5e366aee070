//! Assembles a download from the Verilog sources and a design's generated parts. It has no branch per design.
//!
//! The same request gives the same bytes, wherever it runs.

mod archive;
mod datasheet;
mod driver;
mod integration;
mod names;
mod registers;
mod templates;

pub use names::Prefix;
use registers::RegisterMap;
use serde::Serialize;
use tauscope_base::Result;
use tauscope_kit::testbench::point_bench;
use tauscope_kit::{Blank, Config, Hardware, Parameter, Profile, Rtl, Source, Trial};
use tsify::Tsify;

pub use templates::Library;

const TOP: &str = "tauscope_core";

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
    /// Its Verilog.
    pub rtl: Rtl,
    /// What the testbenches run. The first is the user's own.
    pub trials: &'a [Trial],
    /// The start of every name.
    pub prefix: &'a Prefix,
    /// The fragment of a link to the same project.
    pub link: &'a str,
    /// Whether its formulas, schedules or program are a user's, which only the link holds.
    pub edited: bool,
}

/// A file of a bundle.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct BundleFile {
    /// Its path within the bundle.
    pub path: String,
    /// Its text.
    pub text: String,
    /// Its name without folder, prefix and extension, by which a datapath's block refers to it.
    pub module: String,
}

impl BundleFile {
    fn new(path: impl Into<String>, text: String) -> Self {
        let path = path.into();
        let name = path.rsplit('/').next().unwrap_or_default();
        Self { module: name.strip_suffix(".v").unwrap_or(name).to_owned(), path, text }
    }
}

/// A download.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Bundle {
    /// A name for its zip file or folder.
    pub name: String,
    /// Its files.
    pub files: Vec<BundleFile>,
    /// What a user must know before using it, in Markdown.
    pub notes: Vec<String>,
}

impl Request<'_> {
    /// A file of Verilog in `folder`. `shared` fills the blanks that any template may have.
    fn verilog(
        &self,
        library: &Library,
        folder: &str,
        source: Source,
        shared: &[(&'static str, Blank)],
    ) -> Result<BundleFile> {
        let curve = self.hardware.curve();
        let (name, text) = match source {
            Source::Written(path) => {
                (path.rsplit('/').next().unwrap_or(path).to_owned(), library.fill(path, &[])?)
            }
            Source::Generated { module, text } => (format!("{module}.v"), text),
            Source::Template { module, path, blanks } => {
                let resolve = |(name, blank)| match blank {
                    Blank::Text(text) => Ok((name, text)),
                    Blank::Fragment(path) => library.fragment(path).map(|text| (name, text)),
                };
                let mut values =
                    blanks.into_iter().chain(shared.to_vec()).map(resolve).collect::<Result<Vec<_>>>()?;
                values.extend([
                    ("MODULE", module.into()),
                    ("CURVE", curve.name.clone()),
                    ("WIDTH", self.hardware.width().to_string()),
                    ("MSB", (self.hardware.width() - 1).to_string()),
                ]);
                (format!("{module}.v"), library.fill(path, &values)?)
            }
        };
        Ok(BundleFile::new(format!("{folder}/{name}"), text))
    }

    /// Adds the AXI wrapper and its testbench, and on a named curve returns the driver's files.
    fn add_bus(&self, library: &Library, rtl: &mut Rtl, map: &RegisterMap) -> Result<Vec<BundleFile>> {
        let (curve, blanks) = (self.hardware.curve(), Vec::new());
        rtl.sources.push(Source::Template {
            module: "tauscope_axi",
            path: "bundle/axi/tauscope_axi.v",
            blanks,
        });
        rtl.benches.push(point_bench(
            "tb_tauscope_axi",
            "bundle/axi/tb_tauscope_axi.v",
            self.hardware,
            self.trials,
        ));

        if !curve.is_named() {
            return Ok(Vec::new());
        }
        // The first trial is left out, so that the driver holds nothing that depends on the user's scalar.
        let longest = self.trials[1..].iter().map(|trial| trial.outcome.cycles).max().unwrap_or_default();
        let values = [
            ("CURVE", curve.name.clone()),
            (
                "FIELD",
                library.fragment(if curve.is_prime() {
                    "bundle/driver/prime.c"
                } else {
                    "bundle/driver/binary.c"
                })?,
            ),
            ("CONSTANTS", driver::constants(curve, self.hardware.basis(), longest)),
        ];
        let written = |name| {
            Ok(BundleFile::new(
                format!("driver/{name}"),
                library.fill(&format!("bundle/driver/{name}"), &values)?,
            ))
        };
        let header = BundleFile::new("driver/tauscope_registers.h", map.header());
        [written("tauscope_driver.h"), written("tauscope_driver.c"), Ok(header)].into_iter().collect()
    }

    /// The bundle's files.
    pub fn assemble(&self, library: &Library) -> Result<Bundle> {
        let (curve, mut rtl) = (self.hardware.curve(), self.rtl.clone());
        let map = self.profile.multiplies.then(|| RegisterMap::new(self.hardware));
        let driver = map.as_ref().map_or(Ok(Vec::new()), |map| self.add_bus(library, &mut rtl, map))?;
        let readme = BundleFile::new("README.md", self.datasheet(library, &rtl, map.as_ref())?);

        let (wires, connections) = rtl
            .tie_off
            .map_or(("".into(), "".into()), |(wires, ports)| (wires.into(), Blank::Fragment(ports)));
        let registers = Blank::Text(map.map(|map| map.verilog()).unwrap_or_default());
        let shared = [("MORE_WIRES", wires), ("MORE_CONNECTIONS", connections), ("REGISTERS", registers)];
        let all = |folder, sources: Vec<Source>| -> Result<Vec<BundleFile>> {
            sources.into_iter().map(|source| self.verilog(library, folder, source, &shared)).collect()
        };
        let (modules, benches) = (all("rtl", rtl.sources)?, all("tb", rtl.benches)?);
        let sources: Vec<&str> = modules.iter().map(|file| file.path.as_str()).collect();
        let tops: Vec<&str> = benches.iter().map(|file| file.module.trim_start_matches("tb_")).collect();
        let integration = self.integration(library, &sources, &tops, rtl.clocks)?;

        let names: Vec<String> = modules.iter().map(|file| file.module.clone()).collect();
        let rename = |text: &str| self.prefix.apply(text, &names);
        let files = [readme]
            .into_iter()
            .chain(integration)
            .chain(modules.into_iter().rev())
            .chain(benches)
            .chain(driver);
        let mut files: Vec<_> = files
            .map(|file| BundleFile { path: rename(&file.path), text: rename(&file.text), ..file })
            .collect();
        files[0].text = files[0].text.replace("@COMMAND@", &self.command()).replace("@LINK@", self.link);
        let name = format!(
            "{}-{}-{}",
            self.prefix.custom().unwrap_or("tauscope"),
            self.profile.name,
            curve.name.to_lowercase()
        );
        Ok(Bundle { name, files, notes: rtl.notes })
    }
}
