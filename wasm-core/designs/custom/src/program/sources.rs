//! Every routine of a program as a graph: those of the formula set, and the few that the machine puts around them.
//!
//! Their registers are still only numbers that they agree on. [`super::addresses`] gives each its place.

use tauscope_arith::{Bits, Curve};
use tauscope_base::{Problem, Result};
use tauscope_program::formula::{Emission, Interface, Source, Target, compile, lower, parse};
use tauscope_program::sets::{Formula, FormulaSet, PortableSet, Registers, Section, SetKind};
use tauscope_program::{Graph, Port};

use super::division::cut_at_divisions;
use super::growth::reduce_sums_of;
use super::instruction::emit;
use super::inversion::{self, Step};
use crate::parameters::Parameters;

/// What a routine is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Takes in P and the constants.
    Load,
    /// Puts P into the curve's equation.
    Check,
    /// Does that with the result.
    ResultCheck,
    /// Multiplies the ladder's coordinates by a random factor.
    Scale,
    /// A section of the formula set, or a piece of one.
    Section(Section),
    /// Copies the sum into the window's table.
    Store,
    /// The three steps of an inversion modulo p.
    Square,
    Times,
    Keep,
    /// Presents the result.
    Output,
}

/// A routine that has no schedule yet.
#[derive(Clone, Debug)]
pub(crate) struct RoutineSource {
    pub role: Role,
    pub id: &'static str,
    pub title: &'static str,
    pub text: String,
    pub graph: Graph,
}

/// A word of the ROM of constants.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Constant {
    Element(Bits),
    /// Montgomery's R. A product with it takes an ordinary integer into his form, and one with 1/R takes it back.
    Scale,
    InverseScale,
}

/// The id of each operation that goes to the converter, with what it is for.
pub(crate) const EMISSIONS: [(&str, usize); 6] = [
    ("emit-x", emit::X),
    ("emit-y", emit::Y),
    ("flag-a", emit::FLAG_A),
    ("flag-b", emit::FLAG_B),
    ("emit-check", emit::CHECK),
    ("emit-result-check", emit::RESULT_CHECK),
];

/// The numbers of R and 1/R among the constants of a prime field.
const SCALE: usize = 0;
const INVERSE_SCALE: usize = 1;

/// The id and the title of each piece that a section can be cut into.
fn piece_names(section: Section) -> [(&'static str, &'static str); 4] {
    macro_rules! pieces {
        ($id:literal, $title:literal) => {
            [
                ($id, $title),
                (concat!($id, "-2"), concat!($title, ", part 2")),
                (concat!($id, "-3"), concat!($title, ", part 3")),
                (concat!($id, "-4"), concat!($title, ", part 4")),
            ]
        };
    }
    match section {
        Section::In => pieces!("in", "Into coordinates"),
        Section::First => pieces!("first", "First point"),
        Section::Add => pieces!("add", "Addition"),
        Section::Double => pieces!("double", "Doubling"),
        Section::Step => pieces!("step", "Ladder step"),
        Section::Out => pieces!("out", "Back to affine"),
    }
}

/// The routines of one program.
#[derive(Clone, Debug)]
pub(crate) struct Sources {
    pub routines: Vec<RoutineSource>,
    /// The registers through which the set's sections meet.
    pub registers: Registers,
    /// The name of each register that routines share.
    pub names: Vec<String>,
    /// What [`Port::Constant`] stands for, each with its name.
    pub constants: Vec<(String, Constant)>,
    /// The inversion's steps, if the program divides modulo p.
    pub(super) inversion: Vec<Step>,
    /// The inversion's register T. The β that it keeps come right after it.
    pub(super) power: usize,
    /// The sections that set the flags.
    pub(super) testing: Vec<Section>,
    target: Target,
}

/// The curve's equation with all its terms on one side, and with its constants among those of the set.
fn equation_check(role: Role, set: &mut PortableSet, curve: &Curve, target: Target) -> Result<RoutineSource> {
    let Registers { point, result, .. } = &set.registers;
    let (id, title, emission, registers) = match role {
        Role::Check => ("check", "Check P", "emit-check", point.to_vec()),
        _ => ("result-check", "Check kP", "emit-result-check", result.to_vec()),
    };
    let text = if curve.is_prime() { "E = y^2 - (x^2 + a)*x - b" } else { "E = y*(y + x) + (x + a)*x^2 + b" };
    let interface = Interface::default().reads("x y", registers).emits(emission, "E");
    let coefficients = [("a".into(), curve.a), ("b".into(), curve.b)].into();
    let (assignments, interface) =
        set.pool.fold(&parse(text)?, &interface, &coefficients, curve.field(), &[])?;
    let graph = lower(&assignments, &interface, target)?;
    Ok(RoutineSource { role, id, title, text: text.into(), graph })
}

impl Sources {
    pub fn new(set: &FormulaSet, curve: &Curve, parameters: &Parameters) -> Result<Self> {
        let binary = Target::Binary { degree: curve.degree(), squarings: parameters.power };
        let target = if curve.is_prime() { Target::Prime } else { binary };
        let mut portable = PortableSet::new(set, curve)?;
        let mut checks = Vec::new();
        for (role, is_wanted) in
            [(Role::Check, parameters.validate), (Role::ResultCheck, parameters.protection.checks_result)]
        {
            if is_wanted {
                checks.push(equation_check(role, &mut portable, curve, target)?);
            }
        }

        let pooled = portable.pool.constants.iter().map(|constant| constant.name.clone());
        let mut sources = Self {
            routines: checks,
            registers: portable.registers.clone(),
            names: portable.registers.names.iter().cloned().chain(pooled).collect(),
            constants: Vec::new(),
            inversion: Vec::new(),
            power: portable.pool.end(),
            testing: Vec::new(),
            target,
        };
        if curve.is_prime() {
            sources.add_inversion(curve)?;
        }
        for (&section, formula) in &portable.formulas {
            sources.add_section(set.kind(), section, formula).map_err(|problem| formula.locate(problem))?;
        }
        if set.kind() == SetKind::Complete {
            sources.add_store()?;
        }
        if parameters.protection.scales {
            sources.add_scale()?;
        }
        if parameters.protection.masks {
            sources.mask_step()?;
        }
        sources.add_output(curve)?;
        sources.add_load(&portable, curve)?;
        Ok(sources)
    }

    fn add(
        &mut self,
        role: Role,
        id: &'static str,
        title: &'static str,
        text: &str,
        interface: &Interface,
    ) -> Result<()> {
        let graph = compile(text, interface, self.target)?;
        self.routines.push(RoutineSource { role, id, title, text: text.into(), graph });
        Ok(())
    }

    /// Each call of `times` and `keep` has another register in the place of β.
    fn add_inversion(&mut self, curve: &Curve) -> Result<()> {
        self.inversion = inversion::chain(&curve.modulus());
        self.names.push("T".into());
        self.names.extend(inversion::kept(&self.inversion).iter().map(|k| format!("β{k}")));
        let power = self.power;
        let beta = power + 1;
        self.names.resize(self.names.len().max(beta + 1), "β".into());

        let with_power = Interface::default().reads("T", [power]);
        let into_power = with_power.clone().reads("beta", [beta]).writes("T", [power]);
        self.add(Role::Square, "square", "Inversion: square", "T = T^2", &into_power)?;
        self.add(Role::Times, "times", "Inversion: multiply", "T = T*beta", &into_power)?;
        self.add(
            Role::Keep,
            "keep",
            "Inversion: keep a power",
            "beta = T",
            &with_power.writes("beta", [beta]),
        )
    }

    fn add_section(&mut self, kind: SetKind, section: Section, formula: &Formula) -> Result<()> {
        let mut interface = formula.interface.clone();
        for (name, id) in formula.zeros.iter().zip(["flag-a", "flag-b"]) {
            interface.emissions.push(Emission {
                id: id.into(),
                text: format!("test {name}"),
                names: vec![name.clone()],
            });
            self.testing.push(section);
        }
        let mut graph = lower(&formula.assignments, &interface, self.target)?;
        let is_in_loop = matches!(section, Section::Add | Section::Double | Section::Step);
        if is_in_loop && matches!(self.target, Target::Prime) {
            // A base point never changes, and so cannot grow.
            let second = if kind == SetKind::DoubleAndAdd { &[][..] } else { &self.registers.second };
            reduce_sums_of(&[&self.registers.first, second].concat(), &mut graph);
        }

        let mut pieces = cut_at_divisions(&graph, self.power, self.names.len());
        let names = piece_names(section);
        if pieces.len() > 1 && is_in_loop && kind != SetKind::DoubleAndAdd {
            let cause = format!(
                "[{}] divides, and a loop of fixed time has no room for an inversion.",
                section.name()
            );
            return Err(Problem::new(
                "formula",
                cause,
                "Keep the divisor as a coordinate, and divide in [out].",
            ));
        }
        if pieces.len() > names.len() {
            let cause = format!(
                "[{}] divides {} times, and each takes an inversion.",
                section.name(),
                pieces.len() - 1
            );
            return Err(Problem::new("formula", cause, "Invert a common denominator once."));
        }
        // The editors open on the routine that repeats.
        pieces[0].repeats = section == kind.sections()[0];
        if section == Section::Step {
            pieces[0].overlap_iterations(&self.registers.exchanged(kind));
        }
        for (graph, (id, title)) in pieces.into_iter().zip(names) {
            let registers = graph.values.iter().filter_map(|value| Some(value.home? + 1)).max().unwrap_or(0);
            self.names.resize(self.names.len().max(registers), "spare".into());
            self.routines.push(RoutineSource {
                role: Role::Section(section),
                id,
                title,
                text: formula.text.clone(),
                graph,
            });
        }
        Ok(())
    }

    fn add_store(&mut self) -> Result<()> {
        let Registers { first, second, names, .. } = &self.registers;
        let mut interface = Interface::default();
        let mut text = String::new();
        for (&from, &to) in first.iter().zip(second) {
            interface = interface.reads(&names[from], [from]).writes(&names[to], [to]);
            text += &format!("{} = {}\n", names[to], names[from]);
        }
        self.add(Role::Store, "store", "Into the table", &text, &interface)
    }

    /// (X : Z) and (λX : λZ) are one point.
    fn add_scale(&mut self) -> Result<()> {
        let Registers { first, second, names, .. } = &self.registers;
        let mut interface = Interface::default().given("lambda", Source::Port(Port::Random));
        let mut text = String::new();
        for &register in first.iter().chain(second) {
            let name = &names[register];
            interface = interface.reads(name, [register]).writes(name, [register]);
            text += &format!("{name} = {name}*lambda\n");
        }
        self.add(Role::Scale, "scale", "Random coordinates", &text, &interface)
    }

    /// A masked step may leave either point where the other one lay.
    fn mask_step(&mut self) -> Result<()> {
        let step = self.with_role(Role::Section(Section::Step))[0];
        if self.routines[step].graph.write_either_twin(&self.registers.exchanged(SetKind::Ladder)) {
            return Ok(());
        }
        let cause = "Your step reads a coordinate of an old point after it has used a new one. Under a mask, the new one may have overwritten it.";
        Err(Problem::new(
            "addresses",
            cause,
            "Give the intermediate value a name of its own, or leave the addresses plain.",
        ))
    }

    fn add_output(&mut self, curve: &Curve) -> Result<()> {
        let back = if curve.is_prime() { "*R_inverse" } else { "" };
        let mut text = format!("x_o = x3{back}");
        let mut interface = Interface::default()
            .reads("x3 y3", self.registers.result)
            .given("R_inverse", Source::Port(Port::Constant(INVERSE_SCALE)))
            .emits("emit-x", "x_o");
        if !curve.is_x_only() {
            text += &format!("\ny_o = y3{back}");
            interface = interface.emits("emit-y", "y_o");
        }
        self.add(Role::Output, "output", "Output", &text, &interface)
    }

    fn add_load(&mut self, portable: &PortableSet, curve: &Curve) -> Result<()> {
        let Registers { point, lowest_bit, .. } = self.registers;
        let (mut text, written) = match (curve.is_prime(), curve.is_x_only()) {
            (true, true) => ("x = x_i*R\n".to_owned(), "x"),
            (true, false) => ("x = x_i*R\ny = y_i*R\ns = 0 - y\n".to_owned(), "x y s"),
            (false, _) => ("x = x_i\ny = y_i\ns = x + y\n".to_owned(), "x y s"),
        };
        let mut interface = Interface::default().with_point_ports().writes(written, point);
        if curve.is_prime() {
            self.constants = vec![("R".into(), Constant::Scale), ("1/R".into(), Constant::InverseScale)];
            interface = interface.given("R", Source::Port(Port::Constant(SCALE)));
        }
        if self.routines.iter().any(|routine| reads(&routine.graph, lowest_bit)) {
            text += "k0 = k0_i\n";
            interface = interface.given("k0_i", Source::Port(Port::LowestBit)).writes("k0", [lowest_bit]);
        }
        for (number, constant) in (1..).zip(&portable.pool.constants) {
            let port = Source::Port(Port::Constant(self.constants.len()));
            self.constants.push((constant.name.clone(), Constant::Element(constant.value)));
            // A port goes by its first name, which here is the one for a reader.
            interface.inputs.push((constant.name.clone(), port));
            interface = interface
                .given(&format!("c{number}_i"), port)
                .writes(&format!("c{number}"), [constant.register]);
            text += &format!("c{number} = c{number}_i  # {}\n", constant.name);
        }
        self.add(Role::Load, "load", "Load", &text, &interface)?;
        self.routines.rotate_right(1);
        Ok(())
    }

    /// The routines that have a role, in the order in which they run.
    pub fn with_role(&self, role: Role) -> Vec<usize> {
        (0..self.routines.len()).filter(|&index| self.routines[index].role == role).collect()
    }

    /// The register that takes the place of the result's x, and of its y, where kP is −P.
    pub(super) fn negated_twins(&self) -> [[usize; 2]; 2] {
        let Registers { point: [x, _, negated_y], result, .. } = self.registers;
        [[result[0], x], [result[1], negated_y]]
    }
}

fn reads(graph: &Graph, register: usize) -> bool {
    let mut operands = graph.operations.iter().flat_map(|operation| &operation.operands);
    operands.any(|&operand| graph.values[operand].home == Some(register))
}
