//! The cycle models, and the engine that runs and seeks them.
