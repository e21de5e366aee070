//! How one formula meets the routines around it: the names that it is given, and those that it must leave behind.

use crate::Port;

/// What a name means before a formula assigns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The content of a register.
    Register(usize),
    /// A port or constant, which must be loaded before it is used.
    Port(Port),
    /// A curve coefficient that is known to be 0.
    Zero,
    /// A curve coefficient that is known to be 1.
    One,
}

/// An operation that presents values at the output ports, after the formula's last line.
#[derive(Clone, Debug)]
pub struct Emission {
    /// The operation's id.
    pub id: String,
    /// The operation for a reader.
    pub text: String,
    /// The names of the values.
    pub names: Vec<String>,
}

/// How one formula meets the routines around it. Its methods take several names at once, with spaces between them.
#[derive(Clone, Debug, Default)]
pub struct Interface {
    /// The names that it may read. Several may mean one register; its value goes by the first.
    pub inputs: Vec<(String, Source)>,
    /// The names that it must assign, and the register in which each is left.
    pub outputs: Vec<(String, usize)>,
    /// The names whose being zero is latched, and the machine's flag for each.
    pub flags: Vec<(String, usize)>,
    /// What is presented at the output ports in the end.
    pub emissions: Vec<Emission>,
    /// The name of the controller's squaring count: the `d` that `x^(2^d)` may use.
    pub counter: Option<&'static str>,
    /// Whether it is a loop's body.
    pub repeats: bool,
}

fn paired(names: &str, numbers: impl IntoIterator<Item = usize>) -> impl Iterator<Item = (String, usize)> {
    names.split_whitespace().map(String::from).zip(numbers)
}

impl Interface {
    /// Lets all these names mean one source.
    #[must_use]
    pub fn given(mut self, names: &str, source: Source) -> Self {
        self.inputs.extend(names.split_whitespace().map(|name| (name.into(), source)));
        self
    }

    /// Lets each name mean its register.
    #[must_use]
    pub fn reads(mut self, names: &str, registers: impl IntoIterator<Item = usize>) -> Self {
        self.inputs
            .extend(paired(names, registers).map(|(name, register)| (name, Source::Register(register))));
        self
    }

    /// Lets `x_i` and `y_i` mean the point at the input ports.
    #[must_use]
    pub fn with_point_ports(self) -> Self {
        self.given("x_i", Source::Port(Port::X)).given("y_i", Source::Port(Port::Y))
    }

    /// Asks for each name to be left in its register.
    #[must_use]
    pub fn writes(mut self, names: &str, registers: impl IntoIterator<Item = usize>) -> Self {
        self.outputs.extend(paired(names, registers));
        self
    }

    /// Latches in each flag whether its name is zero, in place of any flags before.
    #[must_use]
    pub fn flags(mut self, names: &str, flags: impl IntoIterator<Item = usize>) -> Self {
        self.flags = paired(names, flags).collect();
        self
    }

    /// Presents these names at the output ports, in one operation.
    #[must_use]
    pub fn emits(mut self, id: &str, names: &str) -> Self {
        let names: Vec<String> = names.split_whitespace().map(String::from).collect();
        let text = format!("output {}", names.join(", "));
        self.emissions.push(Emission { id: id.into(), text, names });
        self
    }

    /// Makes it a loop's body.
    #[must_use]
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Whether a name must end up in a register of its own.
    pub(super) fn needs(&self, name: &str) -> bool {
        self.outputs.iter().chain(&self.flags).any(|(needed, _)| needed == name)
    }
}
