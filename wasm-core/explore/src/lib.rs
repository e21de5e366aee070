//! What a researcher does with the designs: edit their schedules, sweep their parameters, and check their papers.
//!
//! Long work comes in small pieces, so that a host can show progress and cancel: a search advances by a budget, and
//! a sweep or a paper is a list whose entries are measured one at a time.

mod advice;
mod area;
mod board;
mod fpga;
mod leakage;
mod measure;
mod optimize;
mod papers;
mod recovery;
mod sweep;
mod templates;

pub use advice::{Change, advice};
pub use area::{Area, Fit, area, fits};
pub use board::{Board, BoardFormat, board, export_board, read_schedules, room, tighten};
pub use fpga::{BoardFit, board_fits};
pub use leakage::{Leakage, Reading};
pub use measure::{Measurement, measure};
pub use optimize::{Optimizer, Progress};
pub use papers::{Ours, PaperEntry, Publication, ours, papers, publications};
pub use sweep::{Candidates, candidates};
