// The reduced tau-NAF of a scalar on a Koblitz curve, by the accelerated algorithm.
// It comes as a stream of its nonzero digits, lowest first.
//
// Latency is the same for every k.

`default_nettype none

module tauscope_core #(
  parameter integer M = 7,                // the field is GF(2^M)
  parameter integer TRACE = 1,            // tau^2 = TRACE tau - 2
  parameter integer POSITION_BITS = 6,    // the width of a digit's position
  parameter integer STAGES = 2            // pipeline stages
) (
  input  wire                     clk_i,
  input  wire                     rst_ni,    // synchronous, active low
  input  wire                     start_i,   // one cycle; ignored while busy
  input  wire [M-1:0]             k_i,
  output wire                     busy_o,
  output wire                     done_o,    // one cycle, after the last digit
  output wire                     valid_o,   // the digit at position_o is 1, or -1 if negative_o
  output wire                     negative_o,
  output wire [POSITION_BITS-1:0] position_o
);
  wire idle, valid;

  // An array of one, so that its signals have the names that they have in a core with several converters.
  tnaf_converter #(.M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS), .STAGES(STAGES)) converter[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i && !busy_o), .k_i(k_i),
    .idle_o(idle), .valid_o(valid), .digit_o({done_o, negative_o, position_o})
  );

  // The end mark is no digit, and the next scalar may start beside it.
  assign busy_o  = !idle && !done_o;
  assign valid_o = valid && !done_o;
endmodule

`default_nettype wire
