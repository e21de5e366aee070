  wire         ready;
  wire [3:0]   unused_flags;
  wire [M-1:0] unused_x, unused_y;

  assign job_ready = ready && awake_q[1];

  @ENGINE_MODULE@ engine (
    @ENGINE_CLOCKS@.clk_i(fap_clk_i), .rst_ni(fap_rst_n),
    .job_valid_i(job_valid && awake_q[1]), .job_ready_o(ready), .job_tag_i(job_tag), .job_k_i(k), .job_x_i(x), .job_y_i(y),
    .result_valid_o(result_valid), .result_ready_i(result_ready), .result_tag_o(result_tag),
    .result_infinity_o(infinity), .result_error_o(error), .result_x_o(result_x), .result_y_o(result_y),
    .start_i(1'b0), .k_i({M{1'b0}}), .x_i({M{1'b0}}), .y_i({M{1'b0}}), .busy_o(unused_flags[0]), .done_o(unused_flags[1]),
    .infinity_o(unused_flags[2]), .error_o(unused_flags[3]), .x_o(unused_x), .y_o(unused_y)
  );
