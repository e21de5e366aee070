  // A job stays at the head of its queue, and so at the core's inputs, until its result has been queued.
  reg  started_q;
  wire busy, unused_done;
  wire start = job_valid && !started_q && awake_q[1];

  assign result_valid = started_q && !busy;
  assign result_tag   = job_tag;
  assign job_ready    = result_valid && result_ready;

  always @(posedge fap_clk_i) started_q <= fap_rst_n && (start || (started_q && !job_ready));

  @ENGINE_MODULE@ engine (
    @ENGINE_CLOCKS@.clk_i(fap_clk_i), .rst_ni(fap_rst_n),
    .start_i(start), .k_i(k), .x_i(x), .y_i(y), .busy_o(busy), .done_o(unused_done),
    .infinity_o(infinity), .error_o(error), .x_o(result_x), .y_o(result_y)
  );
