//! Graphs, schedules and scheduling problems in the formats of other tools.

mod dot;
mod solver;
mod tikz;
