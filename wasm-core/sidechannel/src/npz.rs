//! Traces with their inputs as NumPy's `.npz`, which is a zip file of `.npy` arrays.

use std::io::{Cursor, Write};

use tauscope_arith::Bits;
use tauscope_base::{Problem, Result};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use crate::bench::Bench;
use crate::campaign::Test;
use crate::draw::Draw;

/// The most samples of a file: 256 MB of them. It is put together in memory.
const MOST_SAMPLES: usize = 64_000_000;

/// An array as NumPy stores it: little-endian, one row after the other.
struct Array {
    name: &'static str,
    /// NumPy's name for the type of an item.
    item: &'static str,
    /// As Python writes a tuple.
    shape: String,
    bytes: Vec<u8>,
}

impl Array {
    /// Version 1.0 of the format: a magic string, the length of a header, and that header as a Python literal.
    fn header(&self) -> Vec<u8> {
        // With the 10 bytes before it, the header ends on a multiple of 64.
        const LENGTH: u8 = 118;
        let literal =
            format!("{{'descr': '{}', 'fortran_order': False, 'shape': {}}}", self.item, self.shape);
        let padded = format!("{literal:<width$}\n", width = usize::from(LENGTH) - 1);
        [b"\x93NUMPY\x01\x00", &[LENGTH, 0][..], padded.as_bytes()].concat()
    }

    /// Numbers too wide for NumPy: a row of big-endian bytes for each trace.
    fn of_numbers(name: &'static str, bits: usize, draws: &[Draw], number: impl Fn(&Draw) -> Bits) -> Self {
        let width = bits.div_ceil(8);
        let row = |draw| {
            let little_endian: Vec<u8> =
                number(draw).words(bits).iter().flat_map(|word| word.to_le_bytes()).collect();
            little_endian.into_iter().take(width).rev()
        };
        Self {
            name,
            item: "|u1",
            shape: format!("({}, {width})", draws.len()),
            bytes: draws.iter().flat_map(row).collect(),
        }
    }
}

impl Bench {
    /// Refuses a campaign whose traces cannot be exported, before any is made.
    pub fn check_export(&self) -> Result<()> {
        if matches!(self.campaign.test, Test::Timing | Test::Faults) {
            return Err(Problem::new(
                "out",
                "This test records no traces.",
                "Export those of a t-test or of an attack.",
            ));
        }
        if self.campaign.traces.saturating_mul(self.window.len()) > MOST_SAMPLES {
            let cause =
                format!("A file holds 64 million samples at most, and each trace has {}.", self.window.len());
            let mend = format!("Take at most {} traces, or fewer cycles.", MOST_SAMPLES / self.window.len());
            return Err(Problem::new("traces", cause, mend));
        }
        Ok(())
    }
}

/// The file for the [samples](Bench::samples) of a campaign's first traces.
pub fn npz(bench: &Bench, samples: Vec<f32>) -> Vec<u8> {
    let cycles = bench.window.len();
    let traces = samples.len() / cycles;
    let draws: Vec<Draw> = (0..traces).map(|trace| bench.draw(trace)).collect();
    let width = bench.hardware().curve().degree();
    let mut arrays = vec![
        Array {
            name: "traces",
            item: "<f4",
            shape: format!("({traces}, {cycles})"),
            bytes: samples.into_iter().flat_map(f32::to_le_bytes).collect(),
        },
        Array {
            name: "cycles",
            item: "<u8",
            shape: format!("({cycles},)"),
            bytes: bench.window.clone().flat_map(|cycle| (cycle as u64).to_le_bytes()).collect(),
        },
        Array::of_numbers("scalar", width, &draws, |draw| draw.job.scalar),
        Array::of_numbers("x", width, &draws, |draw| draw.job.point.coordinates().0),
        Array::of_numbers("y", width, &draws, |draw| draw.job.point.coordinates().1),
        Array::of_numbers("random", bench.hardware().random_width(), &draws, |draw| draw.job.random),
    ];
    if bench.campaign.test == Test::Tvla {
        let bytes = draws.iter().map(|draw| u8::from(draw.group == 1)).collect();
        arrays.push(Array { name: "group", item: "|u1", shape: format!("({traces},)"), bytes });
    }

    // Noise does not compress.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::default());
    let write = || -> ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for array in arrays {
            archive.start_file(format!("{}.npy", array.name), options)?;
            archive.write_all(&array.header())?;
            archive.write_all(&array.bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().expect("distinct names can be written to memory")
}
