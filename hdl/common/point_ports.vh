  input  wire clk_i,
  input  wire rst_ni,    // synchronous, active low
  input  wire start_i,   // one cycle; ignored while busy
  // Held until done_o.
  input  wire [@MSB@:0] k_i,
  input  wire [@MSB@:0] x_i,
  input  wire [@MSB@:0] y_i,
  output wire busy_o,
  output wire done_o,    // one cycle
  // Valid from done_o until the next start, and 0 otherwise.
  output wire infinity_o,
  output wire error_o,
  output wire [@MSB@:0] x_o,
  output wire [@MSB@:0] y_o
