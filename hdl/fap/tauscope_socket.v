// Holds a core with stream ports for the AXI wrapper, which knows only the ports that all cores share.
//
// The stream ports do nothing at 0.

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
  wire         unused_ready, unused_valid, unused_infinity, unused_error;
  wire [7:0]   unused_tag;
  wire [W-1:0] unused_x, unused_y;

  tauscope_core core (
    .job_valid_i(1'b0), .job_ready_o(unused_ready), .job_tag_i(8'd0),
    .job_k_i({W{1'b0}}), .job_x_i({W{1'b0}}), .job_y_i({W{1'b0}}),
    .result_valid_o(unused_valid), .result_ready_i(1'b0), .result_tag_o(unused_tag),
    .result_infinity_o(unused_infinity), .result_error_o(unused_error), .result_x_o(unused_x), .result_y_o(unused_y),
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .k_i(k_i), .x_i(x_i), .y_i(y_i),
    .busy_o(busy_o), .done_o(done_o), .infinity_o(infinity_o), .error_o(error_o), .x_o(x_o), .y_o(y_o)
  );
endmodule

`default_nettype wire
