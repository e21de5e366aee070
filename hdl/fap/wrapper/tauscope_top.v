// The top level of Jarvinen and Skytta, Fig. 4: the interface, the processors and the converters each
// have a clock, and dual-clock queues lie between them. The clocks may be unrelated.
//
// Hold rst_ni low for five cycles of the slowest clock. Latency depends on the ratios of the clocks.

`default_nettype none

module tauscope_top #(
  parameter integer M = 7                 // the field is GF(2^M)
) (
  input  wire         clk_i,             // of the job and result ports
  input  wire         rst_ni,            // synchronous to clk_i, active low
  input  wire         fap_clk_i,
  input  wire         converter_clk_i,   // a core without a converter ignores it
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
  wire         fap_rst_n, converter_rst_n;
  wire         job_valid, job_ready, result_valid, result_ready, infinity, error;
  wire [7:0]   job_tag, result_tag;
  wire [M-1:0] k, x, y, result_x, result_y;

  reset_sync fap_reset (.clk_i(fap_clk_i), .rst_ni(rst_ni), .rst_no(fap_rst_n));
  reset_sync converter_reset (.clk_i(converter_clk_i), .rst_ni(rst_ni), .rst_no(converter_rst_n));

  async_fifo #(.WIDTH(8 + 3 * M), .INDEX_BITS(2)) jobs (
    .write_clk_i(clk_i), .write_rst_ni(rst_ni), .valid_i(job_valid_i), .ready_o(job_ready_o),
    .data_i({job_tag_i, job_k_i, job_x_i, job_y_i}),
    .read_clk_i(fap_clk_i), .read_rst_ni(fap_rst_n), .valid_o(job_valid), .ready_i(job_ready),
    .data_o({job_tag, k, x, y})
  );

  async_fifo #(.WIDTH(10 + 2 * M), .INDEX_BITS(2)) results (
    .write_clk_i(fap_clk_i), .write_rst_ni(fap_rst_n), .valid_i(result_valid), .ready_o(result_ready),
    .data_i({result_tag, infinity, error, result_x, result_y}),
    .read_clk_i(clk_i), .read_rst_ni(rst_ni), .valid_o(result_valid_o), .ready_i(result_ready_i),
    .data_o({result_tag_o, result_infinity_o, result_error_o, result_x_o, result_y_o})
  );

  // No job is started before the converters have left their reset.
  reg [1:0] awake_q;
  always @(posedge fap_clk_i) awake_q <= fap_rst_n ? {awake_q[0], converter_rst_n} : 2'b00;

  wire awake = awake_q[1];
  wire engine_ready;

  assign job_ready = engine_ready && awake;

  fap_engine engine (
    .converter_clk_i(converter_clk_i), .converter_rst_ni(converter_rst_n), .clk_i(fap_clk_i), .rst_ni(fap_rst_n),
    .job_valid_i(job_valid && awake), .job_ready_o(engine_ready), .job_tag_i(job_tag),
    .job_k_i(k), .job_x_i(x), .job_y_i(y),
    .result_valid_o(result_valid), .result_ready_i(result_ready), .result_tag_o(result_tag),
    .result_infinity_o(infinity), .result_error_o(error), .result_x_o(result_x), .result_y_o(result_y)
  );
endmodule

`default_nettype wire
