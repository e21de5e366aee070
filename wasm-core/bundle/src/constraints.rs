//! Timing constraints, as XDC for Vivado and as SDC for Quartus and other tools.

use tauscope_kit::{Multicycle, Rtl};

use crate::files::BundleFile;

#[derive(Clone, Copy)]
enum Dialect {
    Xdc,
    Sdc,
}

impl Dialect {
    fn extension(self) -> &'static str {
        match self {
            Self::Xdc => "xdc",
            Self::Sdc => "sdc",
        }
    }

    /// Vivado's objects of a kind, in every instance of this name. It gives the name of a flip-flop an ending.
    fn in_vivado(kind: &str, instance: &str, names: &[&str], ending: &str) -> String {
        let tests: Vec<String> =
            names.iter().map(|name| format!("NAME =~ *{instance}*/{name}{ending}*")).collect();
        format!("[get_{kind} -hierarchical -filter {{{}}}]", tests.join(" || "))
    }

    /// The same for Quartus. Tools that read SDC do not agree on how to name what is inside a design.
    fn in_quartus(kind: &str, instance: &str, names: &[&str]) -> String {
        let patterns: Vec<String> = names.iter().map(|name| format!("*{instance}*|{name}*")).collect();
        format!("[get_{kind} {{{}}}]", patterns.join(" "))
    }

    fn registers(self, instance: &str, names: &[&str]) -> String {
        match self {
            Self::Xdc => Self::in_vivado("cells", instance, names, "_reg"),
            Self::Sdc => Self::in_quartus("registers", instance, names),
        }
    }

    fn nets(self, instance: &str, names: &[&str]) -> String {
        match self {
            Self::Xdc => Self::in_vivado("nets", instance, names, ""),
            Self::Sdc => Self::in_quartus("nets", instance, names),
        }
    }

    /// Bounds the paths from one clock to an unrelated one by a period, and takes their hold check away.
    fn crossing(self, from: &str, to: &str, period: f64) -> String {
        let paths = format!("-from [get_clocks {from}] -to [get_clocks {to}]");
        match self {
            Self::Xdc => format!("set_max_delay -datapath_only {paths} {period:.3}\n"),
            Self::Sdc => format!("set_max_delay {paths} {period:.3}\nset_false_path -hold {paths}\n"),
        }
    }

    fn multicycle(self, Multicycle { reason, cycles, instance, from, through, to }: &Multicycle) -> String {
        let mut text = format!("\n# {reason}\nset sources {}\n", self.registers(instance, from));
        let mut paths = String::from("-from $sources");
        if !through.is_empty() {
            text += &format!("set passes {}\n", self.nets(instance, through));
            paths += " -through $passes";
        }
        text += &format!("set ends {}\n", self.registers(instance, to));
        text += &format!("set_multicycle_path -setup {cycles} {paths} -to $ends\n");
        // The hold check moves with the setup check, and has to be moved back.
        text + &format!("set_multicycle_path -hold {} {paths} -to $ends\n", cycles - 1)
    }

    fn constraints(self, tops: &str, clocks: &[&str], megahertz: f64, multicycles: &[Multicycle]) -> String {
        let mut text =
            format!("# For {tops}, at {megahertz:.1} MHz. Another part will reach another clock.\n");
        let period = 1000.0 / megahertz;
        for clock in clocks {
            text += &format!("create_clock -name {clock} -period {period:.3} [get_ports {clock}]\n");
        }
        if clocks.len() > 1 {
            text += "\n# The clocks are unrelated. Pointers cross in Gray code, which is safe only while their bits arrive within\n\
                     # a period of each other. If you give the clocks periods of their own, keep the shortest as this bound.\n\
                     # Do not add set_clock_groups: it would override the bound.\n";
        }
        for from in clocks {
            text.extend(clocks.iter().filter(|to| *to != from).map(|to| self.crossing(from, to, period)));
        }
        text.extend(multicycles.iter().map(|multicycle| self.multicycle(multicycle)));
        text
    }
}

/// The files of `constraints/`.
pub(crate) fn constraint_files(rtl: &Rtl, megahertz: f64) -> Vec<BundleFile> {
    let mut files = Vec::new();
    for dialect in [Dialect::Xdc, Dialect::Sdc] {
        let mut add = |name: &str, tops: &str, clocks: &[&str]| {
            let text = dialect.constraints(tops, clocks, megahertz, &rtl.multicycles);
            files.push(BundleFile::new(format!("constraints/{name}.{}", dialect.extension()), text));
        };
        add("clock", "any top on one clock", &["clk_i"]);
        if rtl.clocks.len() > 1 {
            add("clocks", "the top with several clocks", rtl.clocks);
        }
    }
    files
}
