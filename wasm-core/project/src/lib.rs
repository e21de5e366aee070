//! Projects, links, validation, vector files and traces.
//!
//! Everything starts from a [`Project`]. A link, a file, the command line and the app's store are four ways
//! to hold one, and a [`Session`] is one that has been checked and is being run.

mod catalog;
mod clock;
mod exploration;
mod export;
mod key;
mod link;
mod maths;
mod measured;
mod project;
mod reload;
mod report;
mod rsp;
mod sample;
mod session;
mod trace;
mod verify;

pub use catalog::{About, Catalog, InputFields, catalog, form};
pub use clock::{Clock, ClockFit};
pub use exploration::{Exploration, Goal, Question, Variant};
pub use key::{Key, read_key};
pub use link::LINK_LIMIT;
pub use maths::{Race, RealSum, real_sum, squares};
pub use measured::rebuild;
pub use project::course::{Constraint, Exercise, HandIn, Lecture, ScoreTier, Slide, Worksheet};
pub use project::{Basis, LaterCurve, Project, Selection, VERSION, View};
pub use report::{Report, State, Summary};
pub use sample::{Breakdown, breakdown, sample};
pub use session::{Checked, Session, Setup};
pub use trace::{Trace, TraceFormat};
pub use verify::{Verdict, Verification, verify};
