//! One operation of a graph: what it does, and when it reads and writes.

/// How many times a squaring squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// A number fixed in the program.
    Fixed(usize),
    /// The number that the controller holds when the routine runs.
    Variable,
}

/// What a machine can take in from outside its registers. Each design has its own codes for those that it offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    /// The constant 0.
    Zero,
    /// The constant 1.
    One,
    /// x of the point at the input ports.
    X,
    /// Its y.
    Y,
    /// Its third coordinate, if it is projective.
    Z,
    /// The curve's a.
    A,
    /// The curve's b.
    B,
    /// The square root of b, in a binary field.
    RootB,
    /// The field polynomial, or p.
    Modulus,
    /// The lowest bit of k, as 0 or 1.
    LowestBit,
    /// A random element that is not 0.
    Random,
    /// One of a program's constants, by its number.
    Constant(usize),
}

/// What an operation does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The sum of two values.
    Add,
    /// The first value less the second.
    Subtract,
    /// The product of two values.
    Multiply,
    /// The first value over the second.
    Divide,
    /// Repeated squaring.
    Square(Shift),
    /// The same value, in another register.
    Copy,
    /// Takes in a port or a constant.
    Load(Port),
    /// Presents its operands at the output ports.
    Emit,
}

/// A [`Kind`] without its details, which is what decides the units that can execute it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the kind of the same name")]
pub enum Opcode {
    Add,
    Subtract,
    Multiply,
    Divide,
    Square,
    Copy,
    Load,
    Emit,
}

impl Kind {
    /// Itself without its details.
    pub fn opcode(self) -> Opcode {
        match self {
            Self::Add => Opcode::Add,
            Self::Subtract => Opcode::Subtract,
            Self::Multiply => Opcode::Multiply,
            Self::Divide => Opcode::Divide,
            Self::Square(_) => Opcode::Square,
            Self::Copy => Opcode::Copy,
            Self::Load(_) => Opcode::Load,
            Self::Emit => Opcode::Emit,
        }
    }

    /// Whether its operands may change places.
    pub fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }
}

/// When an operation uses its unit and the registers, in cycles after its issue.
#[derive(Clone, Debug)]
pub struct Timing {
    /// How long before the same unit can take another operation.
    pub busy: usize,
    /// When each operand is read.
    pub reads: Vec<usize>,
    /// When each result is written: the first cycle in which a read returns it.
    pub writes: Vec<usize>,
}

impl Timing {
    /// That of an operation that reads all its operands when it is issued, and has one result or none.
    pub fn new(operands: usize, busy: usize, write: Option<usize>) -> Self {
        Self { busy, reads: vec![0; operands], writes: write.into_iter().collect() }
    }
}

/// One use of one unit.
#[derive(Clone, Debug)]
pub struct Operation {
    /// Its name in schedules: `C` for the last operation of the line `C = …`, and `C.1`, `C.2` … for those
    /// before it. Editing one line leaves the ids of the other lines alone.
    pub id: String,
    /// What it does.
    pub kind: Kind,
    /// The values that it reads.
    pub operands: Vec<usize>,
    /// The values that it writes.
    pub results: Vec<usize>,
    /// The operation as a reader would write it: `C = B·Z1`.
    pub text: String,
    /// When it reads and writes, if that is not what its unit says of its opcode.
    pub timing: Option<Timing>,
}

impl Operation {
    /// Its operands, each once. A square needs only one read port.
    pub fn distinct_operands(&self) -> Vec<usize> {
        let mut operands = self.operands.clone();
        operands.dedup();
        operands
    }
}
