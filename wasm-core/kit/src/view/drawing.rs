//! A datapath as boxes and wires, placed by hand on a grid of about one pixel.

use serde::Serialize;
use tauscope_program::Class;
use tsify::Tsify;

/// A kind of part. Each has one colour in every view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    /// Adders.
    Adder,
    /// Squarers.
    Squarer,
    /// Dividers.
    Divider,
    /// Multipliers.
    Multiplier,
    /// Memories, and the ways into and out of them.
    Memory,
    /// Controllers.
    Control,
    /// Scalar converters and their digits.
    Converter,
}

impl From<Class> for Tone {
    fn from(class: Class) -> Self {
        match class {
            Class::Adder => Self::Adder,
            Class::Squarer => Self::Squarer,
            Class::Multiplier => Self::Multiplier,
            Class::Divider => Self::Divider,
            Class::Input | Class::Output => Self::Memory,
        }
    }
}

/// A rectangle.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Rect {
    /// Its left edge.
    pub x: usize,
    /// Its top edge.
    pub y: usize,
    /// Its width.
    pub width: usize,
    /// Its height.
    pub height: usize,
}

impl Rect {
    /// From its left, top, width and height.
    pub fn new(x: usize, y: usize, width: usize, height: usize) -> Self {
        Self { x, y, width, height }
    }

    /// Its right edge.
    pub fn right(&self) -> usize {
        self.x + self.width
    }

    /// Its bottom edge.
    pub fn bottom(&self) -> usize {
        self.y + self.height
    }

    /// Halfway between its left and right edges.
    pub fn centre(&self) -> usize {
        self.x + self.width / 2
    }
}

/// A signal's live value inside a block.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Readout {
    /// The signal's name.
    pub signal: String,
    /// Its short name.
    pub label: &'static str,
    /// Its place.
    pub rect: Rect,
    /// For a shift register, the bits that it moves left in a cycle; else 0.
    pub shift: usize,
}

/// A unit.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Block {
    /// Its key in a scene.
    pub id: String,
    /// Its title.
    pub title: String,
    /// What it does.
    pub help: &'static str,
    /// The Verilog module that holds it.
    pub module: &'static str,
    /// Its kind.
    pub tone: Tone,
    /// Its place.
    pub rect: Rect,
    /// Whether it is drawn as a multiplexer.
    pub selects: bool,
    /// The values shown in it.
    pub readouts: Vec<Readout>,
}

impl Block {
    /// A plain box with no readouts.
    pub fn new(
        id: impl Into<String>,
        title: impl Into<String>,
        tone: Tone,
        rect: Rect,
        help: &'static str,
    ) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            help,
            module: "",
            tone,
            rect,
            selects: false,
            readouts: Vec::new(),
        }
    }

    /// Adds a row of readouts, each `(signal, label)`, `top` below the block's top edge.
    #[must_use]
    pub fn row(mut self, top: usize, shift: usize, readouts: &[(&str, &'static str)]) -> Self {
        const MARGIN: usize = 7;
        const HEIGHT: usize = 21;
        let pitch = (self.rect.width - MARGIN) / readouts.len();
        for (column, &(signal, label)) in readouts.iter().enumerate() {
            let left = self.rect.x + MARGIN + column * pitch;
            let rect = Rect::new(left, self.rect.y + top, pitch - MARGIN, HEIGHT);
            self.readouts.push(Readout { signal: signal.to_owned(), label, rect, shift });
        }
        self
    }
}

/// A connection, with an arrow at its end.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Wire {
    /// Its key in a scene.
    pub id: String,
    /// Its corners, from source to sink.
    pub points: Vec<(usize, usize)>,
    /// The kind of part that lends it its colour.
    pub tone: Tone,
}

impl Wire {
    /// A wire through these corners.
    pub fn new(id: impl Into<String>, tone: Tone, points: &[(usize, usize)]) -> Self {
        Self { id: id.into(), points: points.to_vec(), tone }
    }
}

/// A word beside a wire.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Label {
    /// The text.
    pub text: &'static str,
    /// The middle of its baseline.
    pub at: (usize, usize),
}

/// A count of the machine that can be changed on its drawing.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Knob {
    /// The parameter's name.
    pub parameter: &'static str,
    /// Its name for a reader.
    pub label: &'static str,
    /// Its place.
    pub rect: Rect,
}

/// A datapath.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Drawing {
    /// Its width and height.
    pub size: (usize, usize),
    /// Outlines around blocks that belong together.
    pub regions: Vec<Rect>,
    /// Pipeline registers, each a bar across the datapath.
    pub cuts: Vec<Rect>,
    /// The units.
    pub blocks: Vec<Block>,
    /// The connections.
    pub wires: Vec<Wire>,
    /// The names of ports and buses.
    pub labels: Vec<Label>,
    /// The signals that the register view lists first, each with its short name.
    pub registers: Vec<(String, String)>,
    /// The counts that can be changed here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub knobs: Vec<Knob>,
}

/// The block that holds a signal: that of the first pair whose text is part of the signal's name.
pub fn block_by_name(signal: &str, pairs: &[(&str, &str)]) -> Option<String> {
    let (_, block) = pairs.iter().find(|(text, _)| signal.contains(text))?;
    Some((*block).to_owned())
}
