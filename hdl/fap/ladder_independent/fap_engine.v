// tauscope_core as tauscope_top needs it: with its stream ports alone. A ladder has no converter, and ignores that clock.

`default_nettype none

module fap_engine #(
  parameter integer M = 7                 // the field is GF(2^M)
) (
  input  wire         converter_clk_i,
  input  wire         converter_rst_ni,
  input  wire         clk_i,
  input  wire         rst_ni,   // synchronous, active low
  // Jobs, taken at an edge where both valid and ready are high.
  input  wire         job_valid_i,
  output wire         job_ready_o,
  input  wire [7:0]   job_tag_i,
  input  wire [M-1:0] job_k_i,
  input  wire [M-1:0] job_x_i,
  input  wire [M-1:0] job_y_i,
  // Results, each with its job's tag.
  output wire         result_valid_o,
  input  wire         result_ready_i,
  output wire [7:0]   result_tag_o,
  output wire         result_infinity_o,
  output wire         result_error_o,
  output wire [M-1:0] result_x_o,
  output wire [M-1:0] result_y_o
);
  wire         unused_converter = &{converter_clk_i, converter_rst_ni};
  wire         unused_busy, unused_done, unused_infinity, unused_error;
  wire [M-1:0] unused_x, unused_y;

  tauscope_core core (
    .job_valid_i(job_valid_i), .job_ready_o(job_ready_o), .job_tag_i(job_tag_i),
    .job_k_i(job_k_i), .job_x_i(job_x_i), .job_y_i(job_y_i),
    .result_valid_o(result_valid_o), .result_ready_i(result_ready_i), .result_tag_o(result_tag_o),
    .result_infinity_o(result_infinity_o), .result_error_o(result_error_o),
    .result_x_o(result_x_o), .result_y_o(result_y_o),
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(1'b0), .k_i({M{1'b0}}), .x_i({M{1'b0}}), .y_i({M{1'b0}}),
    .busy_o(unused_busy), .done_o(unused_done),
    .infinity_o(unused_infinity), .error_o(unused_error), .x_o(unused_x), .y_o(unused_y)
  );
endmodule

`default_nettype wire
