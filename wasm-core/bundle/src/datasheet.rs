//! The bundle's README.

use tauscope_base::Result;
use tauscope_kit::loading::bus_loader;
use tauscope_kit::{Parameter, Rtl, Trial};

use crate::library::Library;
use crate::registers::RegisterMap;
use crate::request::Request;

fn lines<T>(items: &[T], line: impl Fn(&T) -> String) -> String {
    items.iter().map(line).collect::<Vec<_>>().join("\n")
}

impl Request<'_> {
    /// The command line that makes this bundle.
    pub(crate) fn command(&self) -> String {
        let design = self.profile.name;
        if self.edited {
            return format!("tauscope rtl {design} --project '{}' --out DIR", self.link);
        }
        let curve = self.hardware.curve();
        let job = self.trials[0].job;
        let mut command = format!("tauscope rtl {design} --curve {}", curve.id());
        for (name, value) in &self.config.0 {
            command += &format!(" --set {name}={value}");
        }
        command += &format!(" -k 0x{}", curve.hex(&job.scalar));
        if job.point != curve.generator {
            command += &format!(" --point {}", curve.point_text(&job.point));
        }
        if let Some(prefix) = self.prefix.custom() {
            command += &format!(" --prefix {prefix}");
        }
        command + " --out DIR"
    }

    /// The end of the table of ports, and the sections on further tops, the bus, the driver and the boards.
    fn interfaces(&self, library: &Library, rtl: &Rtl) -> Result<String> {
        let of_driver = self.driver().map(|driver| driver.datasheet());
        let mut paths = rtl.ports.clone();
        if self.profile.multiplies {
            paths.push("bundle/axi/datasheet.md");
            paths.extend(of_driver.as_deref());
            paths.extend(
                of_driver
                    .as_ref()
                    .filter(|_| self.hardware.random_width() > 0)
                    .map(|_| "bundle/driver/random.md"),
            );
            paths.extend(bus_loader(self.hardware).map(|_| "bundle/driver/loading.md"));
            paths.push("bundle/board/datasheet.md");
        }
        if self.has_host() {
            paths.push("bundle/host/datasheet.md");
        }
        let sections = paths.iter().map(|path| library.text(path)).collect::<Result<Vec<_>>>()?;
        Ok(lines(&sections, |section| section.trim_end().into()))
    }

    /// The README, but for its command and link: those must not have the prefix applied to them.
    pub(crate) fn datasheet(
        &self,
        library: &Library,
        rtl: &Rtl,
        map: Option<&RegisterMap>,
    ) -> Result<String> {
        let parameter_row = |Parameter { name, help, .. }: &Parameter| {
            format!("| `{name}` | {} | {help} |", self.config.0[*name])
        };
        let latency_row = |Trial { title, outcome, .. }: &Trial| {
            let microseconds = outcome.cycles as f64 / self.megahertz;
            format!("| {title} | {} | {microseconds:.2} |", outcome.cycles)
        };
        let values = [
            // These sections have blanks of their own, so they go in first.
            ("PORT_ROWS", self.interfaces(library, rtl)?),
            ("REGISTER_ROWS", map.map(RegisterMap::table).unwrap_or_default()),
            ("TITLE", self.profile.title.into()),
            ("PAPER", self.profile.paper.into()),
            ("CURVE", self.hardware.curve().name.clone()),
            ("WIDTH", self.hardware.width().to_string()),
            ("RANDOM_BITS", self.hardware.random_width().to_string()),
            ("CYCLES", self.trials[0].outcome.cycles.to_string()),
            ("CLOCK", format!("{} MHz, {}", self.megahertz, self.clock_source)),
            ("LATENCIES", lines(self.trials, latency_row)),
            ("PARAMETERS", lines(self.parameters, parameter_row)),
            ("NOTES", lines(&rtl.notes, |note| format!("- {note}"))),
        ];
        library.fill("bundle/README.md", &values)
    }
}
