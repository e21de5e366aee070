// Holds the core for the AXI wrapper, which knows only the ports that all cores share.
//
// A core with further ports brings a socket of its own. Only random_i is connected here: its bits lie at the top of the
// wrapper's K, which is that much wider than the core.

`default_nettype none

module tauscope_socket #(
`ifdef RANDOM
  parameter integer M = 7,
  parameter integer RANDOM_BITS = 32,
`endif
  parameter integer W = 7                 // the width of the core's ports
) (
  input  wire         clk_i,
  input  wire         rst_ni,    // synchronous, active low
  input  wire         start_i,   // one cycle; ignored while busy
  // Held until done_o.
  input  wire [W-1:0] k_i,
  input  wire [W-1:0] x_i,
  input  wire [W-1:0] y_i,
  output wire         busy_o,
  output wire         done_o,    // one cycle
  // Valid from done_o until the next start, and 0 otherwise.
  output wire         infinity_o,
  output wire         error_o,
  output wire [W-1:0] x_o,
  output wire [W-1:0] y_o
);
`ifdef RANDOM
  wire unused_tops = |{k_i[W-1:M], x_i[W-1:M], y_i[W-1:M]};

  tauscope_core core (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i),
    .k_i(k_i[M-1:0]), .x_i(x_i[M-1:0]), .y_i(y_i[M-1:0]), .random_i(k_i[W-1 -: RANDOM_BITS]),
    .busy_o(busy_o), .done_o(done_o), .infinity_o(infinity_o), .error_o(error_o), .x_o(x_o[M-1:0]), .y_o(y_o[M-1:0])
  );

  assign x_o[W-1:M] = 0;
  assign y_o[W-1:M] = 0;
`else
  tauscope_core core (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .k_i(k_i), .x_i(x_i), .y_i(y_i),
    .busy_o(busy_o), .done_o(done_o), .infinity_o(infinity_o), .error_o(error_o), .x_o(x_o), .y_o(y_o)
  );
`endif
endmodule

`default_nettype wire
