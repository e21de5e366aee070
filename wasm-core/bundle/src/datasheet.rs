//! The bundle's README.

use tauscope_base::Result;
use tauscope_kit::{Parameter, Rtl, Trial};

use crate::registers::RegisterMap;
use crate::{Library, Request};

fn lines<T>(items: &[T], line: impl Fn(&T) -> String) -> String {
    items.iter().map(line).collect::<Vec<_>>().join("\n")
}

impl Request<'_> {
    /// The command line that makes this bundle.
    pub(crate) fn command(&self) -> String {
        if self.edited {
            return format!("tauscope rtl {} --project '{}' --out DIR", self.profile.name, self.link);
        }
        let (curve, job) = (self.hardware.curve(), self.trials[0].job);
        let (x, y) = job.point.coordinates();
        let mut words = vec![format!("tauscope rtl {} --curve {}", self.profile.name, curve.id())];
        words.extend(self.config.0.iter().map(|(name, value)| format!("--set {name}={value}")));
        words.push(format!("-k 0x{}", curve.hex(&job.scalar)));
        words.extend(
            (job.point != curve.generator).then(|| format!("--point {},{}", curve.hex(&x), curve.hex(&y))),
        );
        words.extend(self.prefix.custom().map(|prefix| format!("--prefix {prefix}")));
        words.join(" ") + " --out DIR"
    }

    /// The README, but for its command and link: those must not have the prefix applied to them.
    pub(crate) fn datasheet(
        &self,
        library: &Library,
        rtl: &Rtl,
        map: Option<&RegisterMap>,
    ) -> Result<String> {
        let curve = self.hardware.curve();
        let sections = rtl.ports.iter().copied().chain(map.map(|_| "bundle/axi/datasheet.md"));
        let sections = sections.chain(map.filter(|_| curve.is_named()).map(|_| "bundle/driver/datasheet.md"));
        let sections = sections.map(|path| library.fragment(path)).collect::<Result<Vec<_>>>()?;
        let parameter = |Parameter { name, help, .. }: &Parameter| {
            format!("| `{name}` | {} | {help} |", self.config.0[*name])
        };
        let values = [
            ("PORT_ROWS", sections.join("\n")),
            ("REGISTER_ROWS", map.map(RegisterMap::table).unwrap_or_default()),
            ("TITLE", self.profile.title.into()),
            ("PAPER", self.profile.paper.into()),
            ("CURVE", curve.name.clone()),
            ("WIDTH", self.hardware.width().to_string()),
            ("CYCLES", self.trials[0].outcome.cycles.to_string()),
            (
                "LATENCIES",
                lines(self.trials, |Trial { title, outcome, .. }| {
                    format!("| {title} | {} |", outcome.cycles)
                }),
            ),
            ("PARAMETERS", lines(self.parameters, parameter)),
            ("NOTES", lines(&rtl.notes, |note| format!("- {note}"))),
        ];
        library.fill("bundle/README.md", &values)
    }
}
