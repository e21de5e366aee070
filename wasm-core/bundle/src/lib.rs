//! Assembles a download from the Verilog sources and a design's generated parts.
