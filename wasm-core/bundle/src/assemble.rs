//! From a request to the files of its bundle.

use tauscope_base::Result;
use tauscope_kit::Rtl;
use tauscope_kit::verilog::ascii;

use crate::bus::{self, bus_sources};
use crate::constraints::constraint_files;
use crate::files::{Bundle, BundleFile};
use crate::library::Library;
use crate::registers::RegisterMap;
use crate::request::Request;

/// Simulators warn when only some modules of a design have a time unit, and most other Verilog has this one. It is
/// added here, and not in `hdl/`, because it is no part of the logic that a core's hash covers.
const TIMESCALE: &str = "`timescale 1ns / 1ps\n";

/// Puts the time unit below a file's opening comment.
fn add_timescale(text: &mut String) {
    let comment =
        text.split_inclusive('\n').take_while(|line| line.starts_with("//") || line.trim().is_empty());
    text.insert_str(comment.map(str::len).sum(), TIMESCALE);
}

impl Request<'_> {
    /// The files of `rtl/`, each before its users.
    fn modules(&self, library: &Library, rtl: &Rtl) -> Result<Vec<BundleFile>> {
        let mut sources = rtl.sources.clone();
        if self.profile.multiplies {
            sources.extend(bus_sources(self.hardware, rtl));
        }
        sources.iter().map(|source| library.module(source)).collect()
    }

    /// The files of `tb/`: one for each top module.
    fn testbenches(&self, library: &Library, map: Option<&RegisterMap>) -> Result<Vec<BundleFile>> {
        let mut testbenches = self.hardware.testbenches(self.trials);
        if let Some(map) = map {
            testbenches.push(bus::testbench(self.hardware, self.trials, self.loaded, map));
        }
        testbenches.iter().map(|testbench| library.testbench(testbench)).collect()
    }

    /// The line above a top module. It tells which bundle a file is from, and warns whoever sees its parameters.
    fn banner(&self) -> String {
        let curve = ascii(&self.hardware.curve().name);
        format!(
            "// Set up for {curve}. The other files were made for these parameters: override none that is not marked as yours.\n//\n"
        )
    }

    /// The bundle's files.
    pub fn assemble(&self, library: &Library) -> Result<Bundle> {
        self.prefix.check_for_tools()?;
        let rtl = self.hardware.rtl();
        let map = self.profile.multiplies.then(|| RegisterMap::new(self.hardware));
        let mut modules = self.modules(library, &rtl)?;
        let testbenches = self.testbenches(library, map.as_ref())?;
        let tops: Vec<&str> = testbenches.iter().map(|file| file.module.trim_start_matches("tb_")).collect();
        for top in modules.iter_mut().filter(|file| tops.contains(&file.module.as_str())) {
            top.text.insert_str(0, &self.banner());
        }
        let paths: Vec<&str> = modules.iter().map(|file| file.path.as_str()).collect();
        let module_names: Vec<String> = modules.iter().map(|file| file.module.clone()).collect();

        // In the order in which a reader wants them: the README first, and a module before its parts.
        let mut files = vec![BundleFile::new("README.md", self.datasheet(library, &rtl, map.as_ref())?)];
        files.extend(self.integration(library, &paths, &tops)?);
        files.extend(constraint_files(&rtl, self.megahertz));
        files.extend(modules.into_iter().rev());
        files.extend(testbenches);
        if let Some(driver) = self.driver() {
            files.extend(driver.files(library)?);
        }
        if self.profile.multiplies {
            files.extend(self.board(library)?);
        }

        for file in &mut files {
            if file.path.ends_with(".v") {
                add_timescale(&mut file.text);
            }
            file.path = self.prefix.apply(&file.path, &module_names);
            file.text = self.prefix.apply(&file.text, &module_names);
        }
        // These two come last, since a word in them could look like a name that takes the prefix.
        let readme = &mut files[0].text;
        *readme = readme.replace("@COMMAND@", &self.command()).replace("@LINK@", self.link);

        let prefix = self.prefix.custom().unwrap_or("tauscope");
        let name = format!("{prefix}-{}-{}", self.profile.name, self.hardware.curve().name.to_lowercase());
        Ok(Bundle { name, files, notes: rtl.notes })
    }
}
