//! Every signal in every cycle, as VCD or CSV, produced a piece at a time so that it can stream.

use std::io;
use std::io::Write;

use serde::Deserialize;
use tauscope_arith::Bits;
use tauscope_base::{Order, Result};
use tauscope_kit::Signal;
use tauscope_kit::engine::{Cursor, Run};
use tsify::Tsify;
use vcd::{IdCode, ReferenceIndex, TimescaleUnit, Value, VarType, Writer};

/// About how many bytes each piece has.
const PIECE: usize = 1 << 20;
/// The clock period in a VCD file, in nanoseconds. It is nominal: cycle n starts at time 10·n.
const PERIOD: u64 = 10;

/// A trace's file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TraceFormat {
    /// A value change dump, for a waveform viewer.
    Vcd,
    /// A row for each cycle and a column for each signal, in `0x` hex; empty before the first write.
    Csv,
}

/// A trace being written.
pub struct Trace {
    format: TraceFormat,
    signals: Vec<Signal>,
    /// The next cycle to write; none after the last.
    cursor: Option<Cursor>,
    /// The clock's VCD code, then each signal's.
    codes: Vec<IdCode>,
    /// The values that a VCD file has last given.
    previous: Vec<Option<Bits>>,
}

/// Writes a signal's new value. One that has not been written yet is x.
fn vcd_change(
    vcd: &mut Writer<&mut Vec<u8>>,
    code: IdCode,
    width: usize,
    value: Option<Bits>,
) -> io::Result<()> {
    if width == 1 {
        return vcd.change_scalar(code, value.map_or(Value::X, |value| value.bit(0).into()));
    }
    // The writer's own method formats each bit apart, which would take most of a trace's time.
    let out = vcd.writer();
    out.push(b'b');
    match value {
        Some(value) => {
            let significant_bits = (0..value.bit_length().max(1)).rev();
            out.extend(significant_bits.map(|at| b'0' + u8::from(value.bit(at))));
        }
        None => out.push(b'x'),
    }
    writeln!(out, " {code}")
}

impl Trace {
    /// The trace of a run, from cycle 0.
    pub fn new(run: &Run, format: TraceFormat) -> Result<Self> {
        let signals = run.hardware().signals().to_vec();
        Ok(Self { format, signals, cursor: Some(run.seek(0)?), codes: Vec::new(), previous: Vec::new() })
    }

    /// The cycle that the next piece starts with; none after the last.
    pub fn position(&self) -> Option<usize> {
        self.cursor.as_ref().map(Cursor::cycle)
    }

    /// Declares the signals in the scopes that their names spell out.
    fn vcd_header(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        let mut vcd = Writer::new(out);
        vcd.version("Tauscope")?;
        vcd.timescale(1, TimescaleUnit::NS)?;
        vcd.add_module("tauscope_core")?;
        self.codes = vec![vcd.add_wire(1, "clk_i")?; self.signals.len() + 1];

        // A scope is opened only once, so its signals must be declared together.
        let mut sorted: Vec<(&Signal, usize)> = self.signals.iter().zip(1..).collect();
        sorted.order_by_key(|(signal, _)| signal.name.rfind('.').map(|dot| &signal.name[..=dot]));
        let mut open: Vec<&str> = Vec::new();
        for (signal, code) in sorted {
            let mut scopes: Vec<&str> = signal.name.split('.').collect();
            let leaf = scopes.pop().unwrap_or_default();
            let shared = open.iter().zip(&scopes).take_while(|(a, b)| a == b).count();
            for _ in shared..open.len() {
                vcd.upscope()?;
            }
            for scope in &scopes[shared..] {
                vcd.add_module(scope)?;
            }
            open = scopes;

            let width = u16::try_from(signal.width).map_err(io::Error::other)?;
            let range = (width > 1).then(|| ReferenceIndex::Range(i32::from(width) - 1, 0));
            self.codes[code] = vcd.add_var(VarType::Wire, width.into(), leaf, range)?;
        }
        // One more closes the core itself.
        for _ in 0..=open.len() {
            vcd.upscope()?;
        }
        vcd.enddefinitions()
    }

    fn vcd_cycle(&mut self, out: &mut Vec<u8>, cycle: usize, values: Vec<Option<Bits>>) -> io::Result<()> {
        if cycle == 0 {
            self.vcd_header(out)?;
        }
        let mut vcd = Writer::new(out);
        vcd.timestamp(PERIOD * cycle as u64)?;
        vcd.change_scalar(self.codes[0], true)?;
        for (index, value) in values.iter().enumerate() {
            if self.previous.get(index) != Some(value) {
                vcd_change(&mut vcd, self.codes[index + 1], self.signals[index].width, *value)?;
            }
        }
        self.previous = values;
        vcd.timestamp(PERIOD * cycle as u64 + PERIOD / 2)?;
        vcd.change_scalar(self.codes[0], false)
    }

    /// Signal names hold no comma or quote, so nothing needs escaping.
    fn csv_cycle(&self, out: &mut Vec<u8>, cycle: usize, values: &[Option<Bits>]) -> io::Result<()> {
        if cycle == 0 {
            let names: Vec<&str> = self.signals.iter().map(|signal| signal.name.as_str()).collect();
            writeln!(out, "cycle,{}", names.join(","))?;
        }
        write!(out, "{cycle}")?;
        for (signal, value) in self.signals.iter().zip(values) {
            out.push(b',');
            if let Some(value) = value {
                write!(out, "0x{}", value.hex(signal.width))?;
            }
        }
        writeln!(out)
    }
}

impl Iterator for Trace {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        let mut out = Vec::new();
        while out.len() < PIECE {
            let Some(mut cursor) = self.cursor.take() else { break };
            let values = cursor.probe(self.signals.len());
            let written = match self.format {
                TraceFormat::Vcd => self.vcd_cycle(&mut out, cursor.cycle(), values),
                TraceFormat::Csv => self.csv_cycle(&mut out, cursor.cycle(), &values),
            };
            written.expect("writing to memory succeeds");
            if !cursor.machine().finished() {
                cursor.advance(1);
                self.cursor = Some(cursor);
            }
        }
        (!out.is_empty()).then_some(out)
    }
}
