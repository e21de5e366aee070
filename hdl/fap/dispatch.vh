  wire [M-1:0] k, point_x, point_y;
  wire         direct;

  fap_dispatcher #(.M(M), .PROCESSORS(N), .TAG_BITS(8)) dispatcher (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .direct_i({k_i, x_i, y_i}), .busy_o(busy_o), .direct_o(direct),
    .job_valid_i(job_valid_i), .job_ready_o(job_ready_o), .job_tag_i(job_tag_i), .job_i({job_k_i, job_x_i, job_y_i}),
    .result_valid_o(result_valid_o), .result_ready_i(result_ready_i), .result_tag_o(result_tag_o),
    .result_infinity_o(result_infinity_o), .result_error_o(result_error_o), .result_o({result_x_o, result_y_o}),
    .room_i(room), .launch_o(launch), .k_o(k), .point_o({point_x, point_y}),
    .running_i(busy), .empty_i(empty), .invalid_i(invalid), .x_i(x), .y_i(y)
  );

  // No processor adds another's point.
  wire unused_status = |{round, done, finished};
  wire answers       = direct && finished[0] && !invalid[0];
  assign {peers, ready, infinite} = 0;
  assign {next_x, next_y} = {{N{point_x}}, {N{point_y}}};

  assign done_o     = direct && done[0];
  assign error_o    = direct && finished[0] && invalid[0];
  assign infinity_o = answers && empty[0];
  assign x_o        = answers && !empty[0] ? x[M-1:0] : {M{1'b0}};
  assign y_o        = answers && !empty[0] ? y[M-1:0] : {M{1'b0}};
