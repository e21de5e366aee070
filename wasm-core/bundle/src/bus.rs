//! The AXI wrapper, which every core that multiplies points gets.
//!
//! All cores have the same wrapper. To load curves, it is made a word wider than the core: the further word of K is the
//! register LOAD, on which the core's socket acts, and the further bits of X have room for the top of a polynomial.
//! The register RANDOM of a core with countermeasures lies after K in the same way.

use std::rc::Rc;

use tauscope_arith::{Curve, Point};
use tauscope_kit::loading::{bus_loader, curve_parts};
use tauscope_kit::testbench::bus_testbench;
use tauscope_kit::verilog::{Constant, ascii, literal};
use tauscope_kit::{Hardware, Job, Rtl, Source, Testbench, Trial, Written};

use crate::registers::RegisterMap;

/// The bits of the register LOAD.
const LOAD_BITS: usize = 3;
/// The accesses that it takes to load a curve and to run a job are over within so many cycles.
const ACCESS_CYCLES: usize = 4000;

/// A job on a curve that the wrapper loads for it.
#[derive(Clone, Debug)]
pub struct LoadedTrial {
    /// The curve.
    pub curve: Rc<Curve>,
    /// The inputs.
    pub job: Job,
    /// kP by the reference arithmetic.
    pub product: Point,
    /// Its cycles on the model.
    pub cycles: usize,
}

/// The bits of the wrapper's wide registers.
pub fn bus_width(hardware: &dyn Hardware) -> usize {
    let width = hardware.width();
    let further_bits = if bus_loader(hardware).is_some() { LOAD_BITS } else { hardware.random_width() };
    if further_bits > 0 { width.next_multiple_of(32) + further_bits } else { width }
}

/// The core's socket, and the wrapper around that.
pub fn bus_sources(hardware: &dyn Hardware, rtl: &Rtl) -> [Source; 2] {
    let width = || [Constant::integer("W", bus_width(hardware))];
    let capacity = bus_loader(hardware).map(|_| Constant::integer("CAPACITY", hardware.width()));
    let is_random = hardware.random_width() > 0;
    let random =
        [Constant::integer("M", hardware.width()), Constant::integer("RANDOM_BITS", hardware.random_width())];
    let socket = Written::new(rtl.socket).with(width()).with(capacity);
    let socket = socket.given(&[("RANDOM", is_random)]).with(random.into_iter().filter(|_| is_random));
    let registers = RegisterMap::new(hardware).constants();
    let wrapper = Written::new("bundle/axi/tauscope_axi.v").with(width()).with(registers);
    [socket.into(), wrapper.into()]
}

/// The lines of the testbench that load a curve and run a job on it.
fn loaded_job(width: usize, LoadedTrial { curve, job, product, .. }: &LoadedTrial) -> String {
    let load = |(number, part)| format!("load_part({number}, {});", literal(width + 1, &part));
    let mut lines: Vec<String> = (1..).zip(curve_parts(curve)).map(load).collect();
    let (x, y) = job.point.coordinates();
    for (register, value) in [("K", job.scalar), ("X", x), ("Y", y)] {
        lines.push(format!("access_wide(1'b1, {register}, {});", literal(width, &value)));
    }
    let infinity = u8::from(*product == Point::Infinity);
    let (x, y) = product.coordinates();
    let name = ascii(&curve.name);
    lines.extend([
        "start;".into(),
        format!("expect_result(1'b0, 1'b{infinity}, {}, {});", literal(width, &x), literal(width, &y)),
        format!("$display(\"{name} is loaded, and gives the right point\");"),
    ]);
    format!("\n    // {name}, loaded over the bus.\n    {}\n", lines.join("\n    "))
}

/// The wrapper's testbench.
pub(crate) fn testbench(
    hardware: &dyn Hardware,
    trials: &[Trial],
    loaded: &[LoadedTrial],
    map: &RegisterMap,
) -> Testbench {
    let cycles: usize = loaded.iter().map(|trial| trial.cycles + ACCESS_CYCLES).sum();
    let mut constants = map.constants();
    constants.push(Constant::integer("LOADED_CYCLES", cycles));
    let jobs = loaded.iter().map(|trial| loaded_job(hardware.width(), trial)).collect();
    Testbench { blanks: vec![("LOADED_JOBS", jobs)], ..bus_testbench(hardware, trials, constants) }
}
