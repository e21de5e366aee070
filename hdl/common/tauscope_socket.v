// Holds the core for the AXI wrapper, which knows only the ports that all cores share.
//
// This core has no others. One that has brings a socket of its own, which connects them.

`default_nettype none

module tauscope_socket #(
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
  tauscope_core core (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .k_i(k_i), .x_i(x_i), .y_i(y_i),
    .busy_o(busy_o), .done_o(done_o), .infinity_o(infinity_o), .error_o(error_o), .x_o(x_o), .y_o(y_o)
  );
endmodule

`default_nettype wire
