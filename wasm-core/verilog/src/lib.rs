//! A small emitter for constants, ROMs and XOR networks.
