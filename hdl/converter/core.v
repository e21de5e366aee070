// The reduced tau-NAF of a scalar on the Koblitz curve @CURVE@, as a stream of its nonzero digits, lowest first.
//
// Latency is the same for every k.

`default_nettype none

module tauscope_core (
  input  wire clk_i,
  input  wire rst_ni,    // synchronous, active low
  input  wire start_i,   // one cycle; ignored while busy
  input  wire [@MSB@:0] k_i,
  output wire busy_o,
  output wire done_o,    // one cycle, after the last digit
  output wire valid_o,   // the digit at position_o is 1, or -1 if negative_o
  output wire negative_o,
  output wire [@POSITION_MSB@:0] position_o
);
@CONSTANTS@

  wire idle, valid;

  @CONVERTER@ #(.M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS), @FORM@) converter[0:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i && !busy_o), .k_i(k_i),
    .idle_o(idle), .valid_o(valid), .digit_o({done_o, negative_o, position_o})
  );

  assign busy_o  = !idle && !done_o;
  assign valid_o = valid && !done_o;
endmodule

`default_nettype wire
