//! The testbenches that the bundles of all designs share.

use tauscope_arith::{Bits, Point};

use crate::ports::POINT_PORTS;
use crate::verilog::{Constant, ascii, literal};
use crate::{Hardware, Storage, Testbench, Trial, Written};

/// A call of a testbench's task `job`, below a comment. `lines` are its arguments, as they are to be broken.
pub fn job_call(title: &str, lines: &[String]) -> String {
    format!("    // {}\n    job({});", ascii(title), lines.join(",\n        "))
}

/// A point as the core's ports carry it. No point, and infinity, are 0 there.
fn on_ports(hardware: &dyn Hardware, point: Option<Point>) -> (Bits, Bits) {
    let point = point.unwrap_or(Point::Infinity);
    point.map(|coordinate| hardware.encode(coordinate)).coordinates()
}

/// The user's own job and its result, as every testbench of a core that multiplies points declares them.
pub fn own_job(hardware: &dyn Hardware, trials: &[Trial]) -> Vec<Constant> {
    let width = hardware.width();
    let own = &trials[0];
    let (x, y) = on_ports(hardware, Some(own.job.point));
    let (product_x, product_y) = on_ports(hardware, own.expected);
    vec![
        Constant::integer("W", width),
        Constant::integer("CYCLES", own.outcome.cycles),
        Constant::vector("SCALAR", width, &own.job.scalar),
        Constant::vector("POINT_X", width, &x),
        Constant::vector("POINT_Y", width, &y),
        Constant::flag("INFINITY", own.gives_infinity()),
        Constant::vector("PRODUCT_X", width, &product_x),
        Constant::vector("PRODUCT_Y", width, &product_y),
    ]
}

/// The y of the trial whose point is off the curve; 0 if the core does not check. All trials share their x.
fn off_curve_y(hardware: &dyn Hardware, refused: Option<&Trial>) -> Constant {
    let (_, y) = on_ports(hardware, refused.map(|trial| trial.job.point));
    Constant::vector("OFF_CURVE_Y", hardware.width(), &y)
}

fn point_job(hardware: &dyn Hardware, trial: &Trial) -> String {
    let width = hardware.width();
    let cycles = trial.outcome.cycles;
    let flags = format!("2'b{}{}", u8::from(trial.is_refused()), u8::from(trial.gives_infinity()));
    let scalar = literal(width, &trial.job.scalar);
    let input_y = if trial.off_curve { "OFF_CURVE_Y" } else { "POINT_Y" };
    let (x, y) = on_ports(hardware, trial.expected);
    let inputs = format!("{cycles}, {flags}, {scalar}, {input_y}");
    job_call(trial.title, &[inputs, literal(width, &x), literal(width, &y)])
}

/// Connections for the ports that only some cores have: an input is held at 0, and an output is left open.
fn idle_ports(hardware: &dyn Hardware) -> String {
    let mut connections = String::new();
    for signal in hardware.signals().iter().filter(|signal| !POINT_PORTS.contains(&signal.name.as_str())) {
        match signal.storage {
            // The testbench has a value of its own for this one.
            Storage::Input if signal.name == "random_i" => {}
            Storage::Input => connections += &format!(",\n    .{}({}'d0)", signal.name, signal.width),
            Storage::Output => connections += &format!(",\n    .{}()", signal.name),
            _ => {}
        }
    }
    connections
}

/// A testbench's file, which drives `random_i` if the core has that.
fn testbench_file(path: &'static str, hardware: &dyn Hardware) -> Written {
    let bits = hardware.random_width();
    let width = (bits > 0).then(|| Constant::integer("RANDOM_BITS", bits));
    Written::new(path).given(&[("RANDOM", bits > 0)]).with(width)
}

/// The testbench of a `tauscope_core` that multiplies points.
pub fn core_testbench(hardware: &dyn Hardware, trials: &[Trial]) -> Testbench {
    let refused = trials.iter().find(|trial| trial.off_curve);
    let file = testbench_file("common/tb_tauscope_core.v", hardware)
        .with(own_job(hardware, trials))
        .with([off_curve_y(hardware, refused), Constant::flag("GIVES_UP", trials[0].is_refused())]);
    let further_jobs: Vec<String> = trials[1..].iter().map(|trial| point_job(hardware, trial)).collect();
    Testbench { file, blanks: vec![("JOBS", further_jobs.join("\n")), ("IDLE_PORTS", idle_ports(hardware))] }
}

/// The testbench of its AXI wrapper, given the constants of the register map.
pub fn bus_testbench(hardware: &dyn Hardware, trials: &[Trial], registers: Vec<Constant>) -> Testbench {
    let width = hardware.width();
    let refused = trials.iter().find(|trial| trial.off_curve);
    // A cleared key is 0. What comes of that is not always infinity, since a user's program may compute something else.
    let zero = trials.iter().find(|trial| trial.job.scalar.is_zero());
    let (zero_x, zero_y) = on_ports(hardware, zero.and_then(|trial| trial.expected));
    let special_jobs = [
        Constant::integer("REFUSED_CYCLES", refused.map_or(0, |trial| trial.outcome.cycles)),
        off_curve_y(hardware, refused),
        Constant::flag("GIVES_UP", trials[0].is_refused()),
        Constant::flag("ZERO_GIVES_UP", zero.is_some_and(Trial::is_refused)),
        Constant::flag("ZERO_INFINITY", zero.is_none_or(Trial::gives_infinity)),
        Constant::vector("ZERO_X", width, &zero_x),
        Constant::vector("ZERO_Y", width, &zero_y),
    ];
    let file = testbench_file("bundle/axi/tb_tauscope_axi.v", hardware)
        .with(own_job(hardware, trials))
        .with(special_jobs)
        .with(registers);
    Testbench { file, blanks: Vec::new() }
}
