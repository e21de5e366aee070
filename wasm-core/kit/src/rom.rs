//! ROMs as `case` statements. Their contents are inline, since tools disagree about where `$readmem` looks.

use crate::layout::{Layout, padded_literal};
use crate::rtl::Source;
use crate::verilog::{ascii, module, port};

/// One word of a ROM.
#[derive(Clone, Debug)]
pub struct Row<W> {
    /// Where it is.
    pub address: usize,
    /// What it holds.
    pub word: W,
    /// A comment above it, which opens a section.
    pub heading: Option<String>,
    /// A comment beside it.
    pub comment: String,
}

/// A combinational ROM with the ports `address_i` and `word_o`. An address without a row gives 0.
pub struct Rom<'a, W> {
    /// The module's name.
    pub module: &'static str,
    /// What it holds. The header goes on with the table of its fields.
    pub header: &'a str,
    /// The width of an address.
    pub address_bits: usize,
    /// That of its words.
    pub layout: &'a Layout<W>,
}

impl<W: 'static> Rom<'_, W> {
    /// The module, with these rows. The synthesis tool chooses between gates and a block RAM.
    pub fn generate(&self, rows: &[Row<W>]) -> Source {
        self.generate_with("", rows)
    }

    /// The same, kept in gates. That is for a ROM on a long path: a block RAM's output alone takes 4 ns on an ECP5.
    pub fn generate_in_gates(&self, rows: &[Row<W>]) -> Source {
        self.generate_with("    (* rom_style = \"logic\" *)\n", rows)
    }

    fn generate_with(&self, attribute: &str, rows: &[Row<W>]) -> Source {
        let mut body = format!("  always @* begin\n{attribute}    case (address_i)\n");
        for row in rows {
            if let Some(heading) = &row.heading {
                body += &format!("      // {}\n", ascii(heading));
            }
            let address = padded_literal(self.address_bits, &row.address.into());
            let word = self.layout.literal(&row.word);
            body += &format!("      {address}: word_o = {word};  // {}\n", ascii(&row.comment));
        }
        body += &format!("      default: word_o = {}'d0;\n", self.layout.bits());
        body += "    endcase\n  end\n";

        let header = format!(
            "{}\n\nGenerated. Combinational. The bits of a word are:\n\n{}",
            self.header,
            self.layout.describe()
        );
        let ports = [
            port("input  wire", self.address_bits, "address_i"),
            port("output reg ", self.layout.bits(), "word_o"),
        ];
        Source::Generated { module: self.module, text: module(self.module, &header, &ports, &body) }
    }
}

/// A ROM from a controller's state to the first address of the routine that it runs. Each entry is such a state, that
/// address and the routine's title.
pub fn entry_rom<'a>(
    module: &'static str,
    state_bits: usize,
    pc_bits: usize,
    entries: impl Iterator<Item = (usize, usize, &'a str)>,
) -> Source {
    let layout =
        Layout::new("entry").number("start", pc_bits, "the routine's first address", |start: &usize| *start);
    let header = "Where each routine starts in the microcode, by the controller's state.";
    let row = |(state, start, title): (usize, usize, &str)| Row {
        address: state,
        word: start,
        heading: None,
        comment: title.into(),
    };
    let rows: Vec<Row<usize>> = entries.map(row).collect();
    Rom { module, header, address_bits: state_bits, layout: &layout }.generate_in_gates(&rows)
}
