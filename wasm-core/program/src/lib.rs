//! From formula text to a checked schedule with registers.
